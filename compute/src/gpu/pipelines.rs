//! Building compute pipelines, and binding their buffers by name.

use crate::error::Error;
use crate::gpu::Gpu;
use crate::shaders;
use rayon::prelude::*;
use std::sync::atomic::Ordering::Relaxed;

/// Compiled WGSL, and what naga knows of it.
pub(crate) struct Module {
    compiled: wgpu::ShaderModule,
    parsed: naga::Module,
    info: naga::valid::ModuleInfo,
}

pub(crate) struct Pipeline {
    pub name: String,
    pub pipeline: wgpu::ComputePipeline,
    pub bindings: Vec<Binding>,
}

/// A buffer that a kernel uses.
pub(crate) struct Binding {
    pub place: naga::ResourceBinding,
    pub name: String,
    /// Only this much of a uniform's buffer is bound, since the whole may be larger than a uniform can be.
    most_bytes: u64,
}

impl Gpu {
    /// Calls `build`, which makes one pipeline, for each item, on all cores. A driver takes up to seconds over each.
    #[doc(hidden)]
    pub fn build_each<I: Send, T: Send>(
        &self,
        items: impl IntoIterator<Item = I>,
        build: impl Fn(I) -> T + Sync,
    ) -> Vec<T> {
        let counted = |item| (build(item), self.built.fetch_add(1, Relaxed)).0;
        Vec::from_iter(items).into_par_iter().with_max_len(1).map(counted).collect()
    }

    /// Builds each kernel of a whole module, to see that the driver can.
    #[doc(hidden)]
    pub fn build_module(&self, source: String) -> Result<(), Error> {
        let module = Module::new(&self.device, "module", source)?;
        let build = |point: &naga::EntryPoint| module.build(&self.device, &point.name, false, &[]).map(drop);
        self.build_each(&module.parsed.entry_points, build).into_iter().collect()
    }

    /// By [`build_each`](Self::build_each), so far.
    #[doc(hidden)]
    pub fn pipelines_built(&self) -> u32 {
        self.built.load(Relaxed)
    }
}

impl Module {
    pub fn new(device: &wgpu::Device, label: &str, source: String) -> Result<Self, Error> {
        let (parsed, info) = shaders::parse(&source).map_err(Error::Invalid)?;
        let source = wgpu::ShaderSource::Wgsl(source.into());
        Ok(Self {
            compiled: device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source }),
            parsed,
            info,
        })
    }

    fn bindings_of(&self, entry: &str) -> Result<Vec<Binding>, Error> {
        let index = self.parsed.entry_points.iter().position(|point| point.name == entry);
        let index = index.ok_or_else(|| Error::Invalid(format!("there is no kernel `{entry}`")))?;
        let uses = self.info.get_entry_point(index);
        let used = self.parsed.global_variables.iter().filter(|(handle, _)| !uses[*handle].is_empty());
        let binding = |global: &naga::GlobalVariable| {
            let size = || self.parsed.types[global.ty].inner.size(self.parsed.to_ctx()).next_multiple_of(16).into();
            let most_bytes = if global.space == naga::AddressSpace::Uniform { size() } else { u64::MAX };
            Some(Binding { place: global.binding?, name: global.name.clone()?, most_bytes })
        };
        Ok(used.filter_map(|(_, global)| binding(global)).collect())
    }

    /// Throng's own kernels write their shared memory before they read it, and need not have it zeroed.
    pub fn build(
        &self,
        device: &wgpu::Device,
        name: &str,
        zeroes_memory: bool,
        constants: &[(&str, f64)],
    ) -> Result<Pipeline, Error> {
        Ok(Pipeline {
            name: name.into(),
            bindings: self.bindings_of(name)?,
            pipeline: device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: None,
                module: &self.compiled,
                entry_point: Some(name),
                compilation_options: wgpu::PipelineCompilationOptions {
                    zero_initialize_workgroup_memory: zeroes_memory,
                    constants,
                },
                cache: None,
            }),
        })
    }
}

impl Pipeline {
    /// Binds each buffer of a group that the kernel uses to the one that `find` gives for its name.
    pub fn bind_group<'a>(
        &self,
        device: &wgpu::Device,
        group: u32,
        find: impl Fn(&str) -> Option<&'a wgpu::Buffer>,
    ) -> Result<wgpu::BindGroup, Error> {
        let entries =
            self.bindings.iter().filter(|it| it.place.group == group).map(|Binding { place, name, most_bytes }| {
                let buffer = find(name).ok_or_else(|| Error::Invalid(format!("there is no buffer `{name}`")))?;
                let part = wgpu::BufferBinding {
                    buffer,
                    offset: 0,
                    size: wgpu::BufferSize::new(buffer.size().min(*most_bytes)),
                };
                Ok(wgpu::BindGroupEntry { binding: place.binding, resource: wgpu::BindingResource::Buffer(part) })
            });
        Ok(device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(&self.name),
            layout: &self.pipeline.get_bind_group_layout(group),
            entries: &entries.collect::<Result<Vec<_>, Error>>()?,
        }))
    }
}
