//! The pipelines of a world's kernels, each built when a world first needs it.

use super::pipelines::{Module, Pipeline};
use crate::gpu::Gpu;
use crate::shaders;
use crate::shaders::kernels::Kernel;
use std::sync::OnceLock;

/// The pipelines that a device has built so far.
#[derive(Default)]
pub(crate) struct KernelCache {
    module: OnceLock<Module>,
    pipelines: [OnceLock<Pipeline>; Kernel::ALL.len()],
}

impl Gpu {
    /// Builds it if no world has yet.
    pub(crate) fn pipeline(&self, kernel: Kernel) -> &Pipeline {
        let compile =
            || Module::new(&self.device, "throng", shaders::assemble(self.threads)).expect("our WGSL is valid");
        self.kernels.pipelines[kernel as usize].get_or_init(|| {
            let module = self.kernels.module.get_or_init(compile);
            module.build(&self.device, kernel.name(), false).expect("each kernel has an entry point")
        })
    }

    /// Builds those that are missing side by side, so that no tick has to wait for one.
    #[doc(hidden)]
    pub fn build_kernels(&self, kernels: impl IntoIterator<Item = Kernel>) {
        let is_missing = |&kernel: &Kernel| self.kernels.pipelines[kernel as usize].get().is_none();
        self.build_each(kernels.into_iter().filter(is_missing), |kernel| _ = self.pipeline(kernel));
    }

    #[cfg(test)]
    pub(crate) fn built_kernels(&self) -> Vec<Kernel> {
        Kernel::ALL.iter().copied().filter(|&kernel| self.kernels.pipelines[kernel as usize].get().is_some()).collect()
    }
}
