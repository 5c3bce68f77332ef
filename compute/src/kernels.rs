//! A world's kernels, whose pipelines are built as they are needed.

use crate::excerpt::excerpt;
use crate::gpu::Gpu;
use crate::pipelines::{Module, Pipeline};
use crate::setup::Setup;
use crate::shader;
use crate::threads::Threads;
use std::sync::OnceLock;

macro_rules! kernels {
    ($($kernel:ident = $entry:literal in $stage:literal: $purpose:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[doc(hidden)]
        pub enum Kernel { $($kernel,)* }

        impl Kernel {
            /// In the order of a tick.
            pub const ALL: &[Self] = &[$(Self::$kernel,)*];

            /// Its entry point.
            pub fn name(self) -> &'static str {
                [$($entry,)*][self as usize]
            }

            /// The stage that its time counts in.
            pub fn stage(self) -> &'static str {
                [$($stage,)*][self as usize]
            }

            pub fn purpose(self) -> &'static str {
                [$($purpose,)*][self as usize]
            }
        }
    };
}

kernels! {
    SumBlocks = "sum_blocks" in "grid": "Sums the counts of each block of cells",
    ScanCells = "scan_cells" in "grid": "Turns each cell's count into its start",
    Scatter = "scatter" in "grid": "Sorts the bodies by cell, and spreads the pulses that they owe",
    MergePiles = "merge_piles" in "grid": "Sums the pulses that an overfull cell owes",
    Upkeep = "upkeep" in "aim": "Spreads zones and auras, and finds who is ready to attack",
    AimHeroes = "aim_heroes" in "aim": "Turns each hero's shot into rays",
    AimEmitters = "aim_emitters" in "aim": "Finds each ready emitter's target",
    AimStructures = "aim_structures" in "aim": "Finds each ready structure's target",
    TraceRays = "trace_rays" in "rays": "Finds the bodies on each ray",
    Echo = "echo" in "chains": "Drops a pulse on the body that an attacker hit last",
    LeapChains = "leap_chains" in "chains": "Leaps each chain from body to body",
    React = "react" in "reactions": "Proposes a reaction for each marked body that was hit",
    LeapReactions = "leap_reactions" in "reactions": "Leaps the chains of reactions",
    Judge = "judge" in "reactions": "Drops the reactions that an earlier one forestalls",
    RaiseZones = "raise_zones" in "reactions": "Gives new zones their places",
    Conjure = "conjure" in "casts": "Lands casts, steers minions and flies missiles",
    Settle = "settle" in "settle": "Applies all that reached each body",
    SettleExtended = "settle_extended" in "settle": "The same, with ailments, lanes and shoves",
    Advance = "advance" in "advance": "Has each body attack and walk",
    AdvanceExtended = "advance_extended" in "advance": "The same, with ailments, minions and shoves",
    Fly = "fly" in "projectiles": "Moves the bodies' projectiles",
    Launch = "launch" in "projectiles": "Gives new projectiles their places",
    Restock = "restock" in "pickups": "Moves pickups, and places new ones",
    MergeDrops = "merge_drops" in "pickups": "Adds the drops that found no place to the nearest pickup",
    Sense = "sense" in "senses": "Finds the bodies nearest to each hero",
    Spawn = "spawn" in "spawn": "Raises new bodies",
    Close = "close" in "report": "Sums the tallies, and finishes the report",
    Recount = "recount" in "restore": "Rebuilds the grid's counts after a restore",
    HashState = "hash_state" in "hash": "Hashes the whole state",
}

impl Kernel {
    /// A whole module, with only what this one uses.
    pub fn wgsl(self) -> String {
        excerpt(&shader::assemble(Threads::default()), self.name())
    }

    /// Whether a tick or a hash of a world with this set-up can come to run it.
    pub(crate) fn may_run_in(self, setup: &Setup) -> bool {
        match self {
            Self::AimEmitters => setup.volley() > 0,
            Self::AimStructures => setup.structures > 0,
            Self::Conjure => setup.casts > 0 || setup.capacity.minions > 0,
            Self::Settle => !setup.content.ails() && setup.content.watched_label.is_none(),
            Self::SettleExtended => setup.ails || setup.casts > 0 || setup.content.watched_label.is_some(),
            Self::Advance => !setup.content.ails(),
            Self::AdvanceExtended => setup.ails,
            Self::Recount => false,
            _ => true,
        }
    }
}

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
            || Module::new(&self.device, "throng", shader::assemble(self.threads)).expect("our WGSL is valid");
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
