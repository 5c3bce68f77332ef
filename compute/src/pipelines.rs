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
    TraceRays = "trace_rays" in "rays",
    Echo = "echo" in "chains",
    LeapChains = "leap_chains" in "chains",
    React = "react" in "reactions",
    LeapReactions = "leap_reactions" in "reactions",
    Judge = "judge" in "reactions",
    RaiseZones = "raise_zones" in "reactions",
    Settle = "settle" in "settle",
    Advance = "advance" in "advance",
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
    pub name: &'static str,
    pub pipeline: wgpu::ComputePipeline,
    /// The binding and name of each buffer that the kernel uses.
    pub bindings: Vec<(u32, String)>,
}

/// In the order of [`Kernel`].
pub(crate) struct Pipelines(pub Vec<Pipeline>);

fn bindings_of(module: &naga::Module, info: &naga::valid::ModuleInfo, entry: &str) -> Vec<(u32, String)> {
    let index =
        module.entry_points.iter().position(|point| point.name == entry).expect("every kernel has an entry point");
    let used = module.global_variables.iter().filter(|(handle, _)| !info.get_entry_point(index)[*handle].is_empty());
    used.filter_map(|(_, global)| Some((global.binding.as_ref()?.binding, global.name.clone()?))).collect()
}

impl Pipelines {
    pub fn build(device: &wgpu::Device, options: &GpuOptions) -> Result<Self, Error> {
        let source = shader::assemble(options);
        let (reflection, info) = shader::parse(&source).map_err(Error::Device)?;
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("throng"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let build = |&(name, _): &(&'static str, &str)| Pipeline {
            name,
            bindings: bindings_of(&reflection, &info, name),
            pipeline: device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: None,
                module: &module,
                entry_point: Some(name),
                // Kernels write their shared memory before they read it.
                compilation_options: wgpu::PipelineCompilationOptions {
                    zero_initialize_workgroup_memory: false,
                    ..Default::default()
                },
                cache: None,
            }),
        };
        Ok(Self(KERNELS.iter().map(build).collect()))
    }
}
