//! The kernels, and their pipelines.

use crate::error::Error;
use crate::gpu::GpuOptions;
use crate::shader;

macro_rules! kernels {
    ($($kernel:ident = $entry:literal in $stage:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Kernel { $($kernel,)* }

        /// Each kernel's entry point, and the stage that its time counts in.
        const KERNELS: &[(&str, &str)] = &[$(($entry, $stage),)*];
    };
}

kernels! {
    SumBlocks = "sum_blocks" in "grid",
    ScanCells = "scan_cells" in "grid",
    Scatter = "scatter" in "grid",
    MergePiles = "merge_piles" in "grid",
    Upkeep = "upkeep" in "aim",
    AimHeroes = "aim_heroes" in "aim",
    AimEmitters = "aim_emitters" in "aim",
    AimStructures = "aim_structures" in "aim",
    TraceRays = "trace_rays" in "rays",
    Echo = "echo" in "chains",
    LeapChains = "leap_chains" in "chains",
    React = "react" in "reactions",
    LeapReactions = "leap_reactions" in "reactions",
    Judge = "judge" in "reactions",
    RaiseZones = "raise_zones" in "reactions",
    Conjure = "conjure" in "casts",
    Settle = "settle" in "settle",
    SettleExtended = "settle_extended" in "settle",
    Advance = "advance" in "advance",
    AdvanceExtended = "advance_extended" in "advance",
    Fly = "fly" in "projectiles",
    Launch = "launch" in "projectiles",
    Restock = "restock" in "pickups",
    MergeDrops = "merge_drops" in "pickups",
    Sense = "sense" in "senses",
    Spawn = "spawn" in "spawn",
    Close = "close" in "report",
    Recount = "recount" in "restore",
    HashState = "hash_state" in "hash",
}

impl Kernel {
    pub fn stage(self) -> &'static str {
        KERNELS[self as usize].1
    }
}

pub(crate) struct Pipeline {
    pub name: String,
    pub pipeline: wgpu::ComputePipeline,
    /// Where each buffer that the kernel uses is bound, and its name.
    pub bindings: Vec<(naga::ResourceBinding, String)>,
}

fn bindings_of(
    module: &naga::Module,
    info: &naga::valid::ModuleInfo,
    entry: &str,
) -> Result<Vec<(naga::ResourceBinding, String)>, Error> {
    let index = module.entry_points.iter().position(|point| point.name == entry);
    let uses = info.get_entry_point(index.ok_or_else(|| Error::Invalid(format!("there is no kernel `{entry}`")))?);
    let used = module.global_variables.iter().filter(|(handle, _)| !uses[*handle].is_empty());
    Ok(used.filter_map(|(_, global)| Some((global.binding?, global.name.clone()?))).collect())
}

impl Pipeline {
    /// A world's, in the order of [`Kernel`].
    pub fn build_own(device: &wgpu::Device, options: &GpuOptions) -> Result<Vec<Self>, Error> {
        let names: Vec<&str> = KERNELS.iter().map(|kernel| kernel.0).collect();
        Self::build_all(device, "throng", shader::assemble(options), &names, &[])
    }

    /// Throng's `own` kernels come first. They write their shared memory before they read it, and for the `others` it
    /// is zeroed, as WGSL promises.
    pub fn build_all(
        device: &wgpu::Device,
        label: &str,
        source: String,
        own: &[&str],
        others: &[&str],
    ) -> Result<Vec<Self>, Error> {
        let (reflection, info) = shader::parse(&source).map_err(Error::Invalid)?;
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(label),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let build = |name: &str, zero_initialize_workgroup_memory| {
            Ok(Self {
                name: name.into(),
                bindings: bindings_of(&reflection, &info, name)?,
                pipeline: device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                    label: Some(name),
                    layout: None,
                    module: &module,
                    entry_point: Some(name),
                    compilation_options: wgpu::PipelineCompilationOptions {
                        zero_initialize_workgroup_memory,
                        ..Default::default()
                    },
                    cache: None,
                }),
            })
        };
        own.iter().map(|name| build(name, false)).chain(others.iter().map(|name| build(name, true))).collect()
    }

    /// Binds each buffer of a group that the kernel uses to the one that `find` gives for its name.
    pub fn bind_group<'a>(
        &self,
        device: &wgpu::Device,
        group: u32,
        find: impl Fn(&str) -> Option<&'a wgpu::Buffer>,
    ) -> Result<wgpu::BindGroup, Error> {
        let entries = self.bindings.iter().filter(|(place, _)| place.group == group).map(|(place, name)| {
            let buffer = find(name).ok_or_else(|| Error::Invalid(format!("there is no buffer `{name}`")))?;
            Ok(wgpu::BindGroupEntry { binding: place.binding, resource: buffer.as_entire_binding() })
        });
        Ok(device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(&self.name),
            layout: &self.pipeline.get_bind_group_layout(group),
            entries: &entries.collect::<Result<Vec<_>, Error>>()?,
        }))
    }
}
