//! The pipelines of a world's kernels, each built when a world first needs it.

use super::pipelines::{Module, Pipeline};
use crate::error::{Error, ensure};
use crate::gpu::Gpu;
use crate::setup::Setup;
use crate::shaders;
use crate::shaders::constants::LATEST_REVISION;
use crate::shaders::edits::{Edited, edited};
use crate::shaders::excerpt::{declarations, used_by};
use crate::shaders::kernels::{ByKernel, Kernel};
use crate::shaders::steering::with_steering;
use crate::shaders::user_file::WgslFile;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, OnceLock};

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
            let whole = shaders::assemble(Default::default());
            let all = declarations(&whole);
            let reads = |kernel: &Kernel| {
                let used = used_by(&all, kernel.name());
                ["REVISION", "HAS_TERRAIN"].map(|name| used.iter().any(|used| used.name() == Some(name)))
            };
            Kernel::ALL.iter().map(reads).collect()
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
    edited: Option<Edited>,
    /// Whether a world has dispatched it.
    has_run: ByKernel<AtomicBool>,
    /// By revision and terrain.
    pipelines: ByKernel<[[OnceLock<Pipeline>; 2]; LATEST_REVISION as usize]>,
}

impl KernelCache {
    pub fn note_run(&self, kernel: Kernel) {
        self.has_run[kernel].store(true, Relaxed);
    }

    fn slot(&self, kernel: Kernel, variant: Variant) -> &OnceLock<Pipeline> {
        let Variant { revision, has_terrain } =
            if self.edited.is_some() { variant } else { variant.as_seen_by(kernel) };
        &self.pipelines[kernel][revision as usize - 1][usize::from(has_terrain)]
    }
}

impl Gpu {
    /// The same device, on which new worlds run the file's functions in place of the built-in ones of the same names.
    ///
    /// The names in Throng's WGSL may change with any version. A fault in the file is an error that quotes its line.
    pub fn with_kernels(&self, file: &WgslFile) -> Result<Self, Error> {
        let edited = edited(self.threads, file)?;
        let changed = edited.kernels.clone();
        self.with_module(edited, file, changed)
    }

    /// The same device, on which the bodies of new worlds walk where the file's function `steer` tells them to.
    ///
    /// It is called for each body that is free to walk, in each tick. The file may declare other functions and constants,
    /// whose names should start with `my_`. So that every GPU still computes the same fight, it may use no floats and no
    /// buffers, and must call `divide`, `divide_signed`, `remainder`, `shift_left` and `shift_right` in place of `/`, `%`
    /// and a shift by a variable. Anything else is an error that quotes its line. It may also call `root(u32)`, and
    /// `heading(offset)`, whose result has a `length` and a `unit` of length [`UNIT`](crate::units::UNIT).
    ///
    /// A snapshot does not hold the function, so restore it on a `Gpu` that has the same one.
    ///
    #[doc = concat!("```wgsl\n", include_str!("../shaders/move/steering_hook.wgsl"), "```")]
    pub fn with_steering(&self, file: &WgslFile) -> Result<Self, Error> {
        ensure(self.kernels.edited.is_none(), || "this `Gpu` already has WGSL of yours".into())?;
        self.with_module(with_steering(self.threads, file)?, file, vec![Kernel::MoveBodies])
    }

    /// Builds the `tried` kernels now.
    fn with_module(&self, edited: Edited, file: &WgslFile, tried: Vec<Kernel>) -> Result<Self, Error> {
        let module = self.validated(|| Module::new(&self.device, "edited", edited.source.clone()))?;
        let kernels = KernelCache { module: module.into(), edited: Some(edited), ..KernelCache::default() };
        let gpu = Self { kernels: Arc::new(kernels), ..self.clone() };
        // What wgpu refuses, such as too large a workgroup, would later count as a fault of the device.
        let build = |kernel: Kernel| {
            gpu.validated(|| Ok(gpu.pipeline(kernel, Variant::PLAIN))).map(drop).map_err(|error| match error {
                Error::Invalid(cause) => {
                    Error::Invalid(format!("with {}, `{}` cannot be built: {cause}", file.name(), kernel.name()))
                }
                other => other,
            })
        };
        gpu.build_each(tried, build).into_iter().collect::<Result<(), _>>()?;
        Ok(gpu)
    }

    /// The declarations that [`with_kernels`](Self::with_kernels) has changed.
    #[doc(hidden)]
    pub fn changed_declarations(&self) -> &[String] {
        self.kernels.edited.as_ref().map_or(&[], |edited| &edited.changed)
    }

    /// The kernels that those changes reach, each with whether any world has run it so far.
    #[doc(hidden)]
    pub fn edited_kernels(&self) -> Vec<(Kernel, bool)> {
        let kernels = self.kernels.edited.iter().flat_map(|edited| &edited.kernels);
        kernels.map(|&kernel| (kernel, self.kernels.has_run[kernel].load(Relaxed))).collect()
    }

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
        let variants = |kernel: Kernel| self.kernels.pipelines[kernel].iter().flatten();
        Kernel::ALL
            .iter()
            .flat_map(|&kernel| variants(kernel).filter_map(move |slot| slot.get().map(|_| kernel)))
            .collect()
    }
}
