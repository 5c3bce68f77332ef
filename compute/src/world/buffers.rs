//! A world's GPU buffers, bound to each kernel by name.

use super::layout::Layout;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::kernel_cache::Variant;
use crate::shaders::dispatch_folded;
use crate::shaders::kernels::{ByKernel, Kernel};
use bytemuck::Pod;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use wgpu::BufferUsages;

pub(crate) struct Buffers {
    gpu: Gpu,
    variant: Variant,
    named: Vec<(&'static str, wgpu::Buffer)>,
    /// Each is made when it first runs.
    bind_groups: ByKernel<OnceLock<wgpu::BindGroup>>,
    uploads: AtomicU32,
}

impl Buffers {
    pub fn new(
        gpu: &Gpu,
        variant: Variant,
        layout: &Layout,
        input_bytes: u64,
        uniforms: &[(&'static str, Vec<u32>)],
    ) -> Result<Self, Error> {
        let input =
            gpu.buffer("input", input_bytes, BufferUsages::UNIFORM | BufferUsages::STORAGE | BufferUsages::COPY_DST);
        let named = vec![("input", input), ("fields", gpu.storage("fields", 4))];
        let mut buffers =
            Self { gpu: gpu.clone(), variant, named, bind_groups: Default::default(), uploads: AtomicU32::new(0) };
        for (name, words) in uniforms {
            let buffer =
                gpu.buffer(name, size_of_val(&words[..]) as u64, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
            buffers.named.push((name, buffer));
            buffers.write(name, 0, words);
        }
        buffers.fit(layout)?;
        Ok(buffers)
    }

    /// Makes each storage buffer that is missing or too small. One that grows keeps what it held.
    pub fn fit(&mut self, layout: &Layout) -> Result<(), Error> {
        self.gpu.clone().contained(|| self.grow(layout))?
    }

    fn grow(&mut self, layout: &Layout) -> Result<(), Error> {
        for (name, size) in layout.storage_sizes() {
            match self.named.iter_mut().find(|(known, _)| *known == name) {
                None => self.named.push((name, self.gpu.storage(name, size))),
                Some((_, buffer)) if buffer.size() < size => {
                    let old = std::mem::replace(buffer, self.gpu.storage(name, size));
                    self.bind_groups = Default::default();
                    let mut encoder = self.gpu.encoder(name);
                    encoder.copy_buffer_to_buffer(&old, 0, buffer, 0, old.size());
                    self.gpu.submit(encoder)?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Each set of flow fields comes in a buffer of its own.
    pub fn set_fields(&mut self, fields: Option<wgpu::Buffer>) {
        let Some(fields) = fields else { return };
        self.named.retain(|(name, _)| *name != "fields");
        self.named.push(("fields", fields));
        for kernel in [Kernel::MoveBodies, Kernel::MoveBodiesExtended, Kernel::MoveBodiesInArmies, Kernel::SpawnBodies]
        {
            self.bind_groups[kernel].take();
        }
    }

    pub fn named(&self) -> impl Iterator<Item = (&str, &wgpu::Buffer)> {
        self.named.iter().map(|(name, buffer)| (*name, buffer))
    }

    pub fn get(&self, name: &str) -> &wgpu::Buffer {
        &self.named.iter().find(|(known, _)| *known == name).expect("the shaders name only these buffers").1
    }

    pub fn write<T: Pod>(&self, name: &str, first_word: u32, values: &[T]) {
        if !values.is_empty() {
            self.gpu.queue.write_buffer(self.get(name), u64::from(first_word) * 4, bytemuck::cast_slice(values));
            self.uploads.fetch_add(1, Relaxed);
        }
    }

    pub fn uploads(&self) -> u32 {
        self.uploads.load(Relaxed)
    }

    pub fn bytes(&self) -> u64 {
        self.named.iter().map(|(_, buffer)| buffer.size()).sum()
    }

    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: Kernel, groups: u32) {
        let pipeline = self.gpu.pipeline(kernel, self.variant);
        self.gpu.kernels.note_run(kernel);
        let find = |name: &str| Some(self.get(if name == "spawns" { "input" } else { name }));
        let bind = || pipeline.bind_group(&self.gpu.device, 0, find).expect("every name has a buffer");
        pass.set_pipeline(&pipeline.pipeline);
        pass.set_bind_group(0, self.bind_groups[kernel].get_or_init(bind), &[]);
        dispatch_folded(pass, groups);
    }
}
