//! The pipelines of a world's kernels, each built when a world first needs it.

use super::pipelines::{Module, Pipeline};
use crate::gpu::Gpu;
use crate::setup::Setup;
use crate::shaders;
use crate::shaders::constants::LATEST_REVISION;
use crate::shaders::kernels::Kernel;
use std::sync::{LazyLock, OnceLock};

/// The values of the shaders' pipeline constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    revision: u32,
    has_terrain: bool,
}

impl Variant {
    const PLAIN: Self = Self { revision: LATEST_REVISION, has_terrain: false };

    pub fn of(setup: &Setup) -> Self {
        Self { revision: setup.revision, has_terrain: setup.terrain.is_some() }
    }

    /// Without what makes no difference to this kernel, so that worlds share its pipeline.
    fn as_seen_by(self, kernel: Kernel) -> Self {
        static READS: LazyLock<Vec<[bool; 2]>> = LazyLock::new(|| {
            let reads = |wgsl: String| ["override REVISION", "override HAS_TERRAIN"].map(|name| wgsl.contains(name));
            Kernel::ALL.iter().map(|kernel| reads(kernel.wgsl())).collect()
        });
        if self == Self::PLAIN {
            return self;
        }
        let [revision, terrain] = READS[kernel as usize];
        Self {
            revision: if revision { self.revision } else { LATEST_REVISION },
            has_terrain: self.has_terrain && terrain,
        }
    }
}

/// The pipelines that a device has built so far.
#[derive(Default)]
pub(crate) struct KernelCache {
    module: OnceLock<Module>,
    /// By kernel, revision and terrain.
    pipelines: [[[OnceLock<Pipeline>; 2]; LATEST_REVISION as usize]; Kernel::ALL.len()],
}

impl KernelCache {
    fn slot(&self, kernel: Kernel, variant: Variant) -> &OnceLock<Pipeline> {
        let Variant { revision, has_terrain } = variant.as_seen_by(kernel);
        &self.pipelines[kernel as usize][revision as usize - 1][usize::from(has_terrain)]
    }
}

impl Gpu {
    /// Builds it if no world has yet.
    pub(crate) fn pipeline(&self, kernel: Kernel, variant: Variant) -> &Pipeline {
        let compile =
            || Module::new(&self.device, "throng", shaders::assemble(self.threads)).expect("our WGSL is valid");
        self.kernels.slot(kernel, variant).get_or_init(|| {
            let constants = [("REVISION", variant.revision.into()), ("HAS_TERRAIN", variant.has_terrain.into())];
            let module = self.kernels.module.get_or_init(compile);
            module.build(&self.device, kernel.name(), false, &constants).expect("each kernel has an entry point")
        })
    }

    /// Builds those that are missing side by side, so that no tick has to wait for one.
    pub(crate) fn build_variant(&self, kernels: impl IntoIterator<Item = Kernel>, variant: Variant) {
        let is_missing = |&kernel: &Kernel| self.kernels.slot(kernel, variant).get().is_none();
        self.build_each(kernels.into_iter().filter(is_missing), |kernel| _ = self.pipeline(kernel, variant));
    }

    /// Every kernel of the latest revision, for worlds with terrain and without.
    #[doc(hidden)]
    pub fn build_all_kernels(&self) {
        for has_terrain in [false, true] {
            self.build_variant(Kernel::ALL.iter().copied(), Variant { has_terrain, ..Variant::PLAIN });
        }
    }

    /// Once for each variant.
    #[cfg(test)]
    pub(crate) fn built_kernels(&self) -> Vec<Kernel> {
        let variants = |kernel: Kernel| self.kernels.pipelines[kernel as usize].iter().flatten();
        Kernel::ALL
            .iter()
            .flat_map(|&kernel| variants(kernel).filter_map(move |slot| slot.get().map(|_| kernel)))
            .collect()
    }
}
