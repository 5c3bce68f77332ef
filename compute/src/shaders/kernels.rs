//! The list of a world's kernels.

use super::excerpt::{declarations, used_by};
use super::threads::Threads;
use std::ops::{Index, IndexMut};

/// Each kernel's WGSL is in the file `STAGE/ENTRY_POINT.wgsl`.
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

            /// The text of its own file.
            pub(crate) fn source(self) -> &'static str {
                [$(include_str!(concat!($stage, "/", $entry, ".wgsl")),)*][self as usize]
            }
        }
    };
}

kernels! {
    ScanCells = "scan_cells" in "grid": "Turns each cell's count into its start within its block",
    ScanBlocks = "scan_blocks" in "grid": "Turns each block's count into its start",
    ScatterBodies = "scatter_bodies" in "grid": "Sorts the bodies by cell, and spreads the pulses that they owe",
    BeginAttacks = "begin_attacks" in "aim": "Spreads zones, auras and piles' pulses, and finds who is ready to attack",
    AimHeroes = "aim_heroes" in "aim": "Turns each hero's shot into rays",
    AimEmitters = "aim_emitters" in "aim": "Finds each ready emitter's target",
    AimStructures = "aim_structures" in "aim": "Finds each ready structure's target",
    TraceRays = "trace_rays" in "rays": "Finds the bodies on each ray",
    DropEchoes = "drop_echoes" in "chains": "Drops a pulse on the body that an attacker hit last",
    LeapChains = "leap_chains" in "chains": "Leaps each chain from body to body",
    ProposeReactions = "propose_reactions" in "reactions": "Proposes a reaction for each marked body that was hit",
    LeapReactions = "leap_reactions" in "reactions": "Leaps the chains of reactions",
    ResolveReactions = "resolve_reactions" in "reactions": "Drops the reactions that an earlier one forestalls",
    RunCasts = "run_casts" in "casts": "Lands casts, steers minions and flies missiles",
    CountTeams = "count_teams" in "teams": "Counts each team's bodies into regions of 8 m",
    LocateEnemies = "locate_enemies" in "teams": "Finds the nearest region with an enemy, for each region and team",
    EngageEnemies = "engage_enemies" in "teams": "Lands each body's blow on another, and chooses its target",
    FlyArrows = "fly_arrows" in "arrows": "Sweeps each arrow against bodies, walls and the ground",
    ApplyHits = "apply_hits" in "hits": "Applies all that reached each body",
    ApplyHitsExtended = "apply_hits_extended" in "hits": "The same, with ailments, lanes and shoves",
    ApplyHitsInArmies = "apply_hits_in_armies" in "hits": "The same, with teams too",
    SeparateBodies = "separate_bodies" in "separation": "Works out the pushes between bodies alone, to time them",
    MoveBodies = "move_bodies" in "move": "Has each body attack and walk",
    MoveBodiesExtended = "move_bodies_extended" in "move": "The same, with ailments, minions and shoves",
    MoveBodiesInArmies = "move_bodies_in_armies" in "move": "The same, with teams and their orders too",
    UpdatePools = "update_pools" in "pools": "Moves projectiles and pickups, and places new pickups",
    FillPools = "fill_pools" in "pools": "Places new projectiles and zones, and merges the drops that found no place",
    LaunchArrows = "launch_arrows" in "pools": "Aims each drawn arrow, and gives it a place",
    UpdateSenses = "update_senses" in "senses": "Finds the bodies nearest to each hero",
    SpawnBodies = "spawn_bodies" in "spawn": "Raises new bodies",
    FinishTick = "finish_tick" in "finish": "Sums the tallies, and finishes the report",
    RestoreGrid = "restore_grid" in "restore": "Rebuilds the grid's counts after a restore",
    HashState = "hash_state" in "hash": "Hashes the whole state",
}

impl Kernel {
    /// A whole module, with only what this one uses.
    pub fn wgsl(self) -> String {
        let whole = super::assemble(Threads::default());
        used_by(&declarations(&whole), self.name()).iter().map(|used| used.text).collect()
    }
}

/// A value for each kernel.
pub(crate) struct ByKernel<T>([T; Kernel::ALL.len()]);

impl<T: Default> Default for ByKernel<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Kernel> for ByKernel<T> {
    type Output = T;

    fn index(&self, kernel: Kernel) -> &T {
        &self.0[kernel as usize]
    }
}

impl<T> IndexMut<Kernel> for ByKernel<T> {
    fn index_mut(&mut self, kernel: Kernel) -> &mut T {
        &mut self.0[kernel as usize]
    }
}
