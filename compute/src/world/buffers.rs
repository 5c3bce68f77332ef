//! A world's GPU buffers, bound to each kernel by name.

use super::layout::Layout;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::shaders::dispatch_folded;
use crate::shaders::kernels::Kernel;
use bytemuck::Pod;
use std::sync::OnceLock;
use wgpu::BufferUsages;

pub(crate) struct Buffers {
    gpu: Gpu,
    named: Vec<(&'static str, wgpu::Buffer)>,
    /// By kernel, each made when it first runs.
    bind_groups: [OnceLock<wgpu::BindGroup>; Kernel::ALL.len()],
}

impl Buffers {
    pub fn new(gpu: &Gpu, layout: &Layout, uniforms: &[(&'static str, Vec<u32>)]) -> Result<Self, Error> {
        let mut buffers = Self { gpu: gpu.clone(), named: Vec::new(), bind_groups: Default::default() };
        for (name, words) in uniforms {
            let buffer =
                gpu.buffer(name, size_of_val(&words[..]) as u64, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
            buffers.named.push((name, buffer));
            buffers.write(name, 0, words);
        }
        buffers.fit(layout)?;
        Ok(buffers)
    }

    /// Makes each storage buffer that is missing or too small. Only queues ever grow, and they hold
    /// nothing between ticks.
    pub fn fit(&mut self, layout: &Layout) -> Result<(), Error> {
        for (name, size) in layout.storage_sizes() {
            if !self.named.iter().any(|(known, buffer)| *known == name && buffer.size() >= size) {
                self.named.retain(|(known, _)| *known != name);
                self.named.push((name, self.gpu.storage(name, size)));
                self.bind_groups = Default::default();
            }
        }
        self.gpu.check()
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
        }
    }

    pub fn bytes(&self) -> u64 {
        self.named.iter().map(|(_, buffer)| buffer.size()).sum()
    }

    pub fn dispatch(&self, pass: &mut wgpu::ComputePass, kernel: Kernel, groups: u32) {
        let pipeline = self.gpu.pipeline(kernel);
        let find = |name: &str| Some(self.get(name.trim_end_matches("_quads")));
        let bind = || pipeline.bind_group(&self.gpu.device, 0, find).expect("every name has a buffer");
        pass.set_pipeline(&pipeline.pipeline);
        pass.set_bind_group(0, self.bind_groups[kernel as usize].get_or_init(bind), &[]);
        dispatch_folded(pass, groups);
    }
}
