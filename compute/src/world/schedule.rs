//! Which kernels run in a tick, in what order, and over how many workgroups.

use super::dispatch_bounds::DispatchBounds;
use super::layout::Layout;
use super::placed_structures::PlacedStructures;
use super::queues::ShotLoad;
use crate::content::Pool;
use crate::orders::Orders;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::kernels::Kernel;
use crate::shaders::rows::Frame;

/// A kernel, and its number of workgroups.
pub(crate) type Dispatch = (Kernel, u32);

impl Kernel {
    /// Whether a tick or a hash of a world with this set-up can come to run it.
    pub(crate) fn may_run_in(self, setup: &Setup) -> bool {
        match self {
            Self::AimEmitters => setup.emitter_shot_limit() > 0,
            Self::AimStructures => setup.structures > 0,
            Self::RunCasts => setup.casts > 0 || setup.capacity.minions > 0,
            Self::ApplyHits => !setup.content.ails() && setup.content.watched_label.is_none(),
            Self::ApplyHitsExtended => setup.ails || setup.casts > 0 || setup.content.watched_label.is_some(),
            Self::MoveBodies => !setup.content.ails(),
            Self::MoveBodiesExtended => setup.ails,
            Self::RestoreGrid => false,
            _ => true,
        }
    }
}

pub(crate) struct Tick<'a> {
    pub setup: &'a Setup,
    pub layout: &'a Layout,
    pub bounds: &'a DispatchBounds,
    pub placed: &'a PlacedStructures,
    pub orders: &'a Orders,
    pub frame: &'a Frame,
    /// Bodies ordered that may not have risen.
    pub waiting: u64,
    pub group: u32,
}

impl Tick<'_> {
    fn threads(&self, count: u32) -> u32 {
        count.div_ceil(self.group)
    }

    /// For a kernel whose threads stride through a list that is mostly far shorter than its bound.
    fn striding(&self, bound: u32) -> u32 {
        self.threads(bound.div_ceil(16))
    }

    /// The workgroups that share out the ready structures. Few are ready in most ticks, though all may be.
    fn structure_groups(&self) -> u32 {
        self.placed.armed.min(64).max(self.placed.armed.div_ceil(8))
    }

    fn attacks(&self) -> [(bool, Kernel, u32); 10] {
        let Self { bounds, frame, setup, placed, .. } = self;
        let config = &self.layout.config;
        let rays = self.orders.shots.iter().filter_map(|shot| setup.content.effect(shot.effect).ray());
        let loads = rays.map(|ray| ShotLoad::of(&setup.content, ray));
        let (hero_rays, hero_chains) =
            loads.fold((0, 0), |sum, load| (sum.0 + load.rays as u32, sum.1 + load.chains as u32));
        let emitters_fire = config.emitter_shot_limit > 0;
        let echoes = bounds.may_echo(frame.tick, emitters_fire);
        let structure_groups = self.structure_groups();
        let hits = hero_rays > 0 || emitters_fire || structure_groups > 0 || echoes;
        let over_hits = self.striding(self.layout.queues.first_hits as u32);
        let zones = bounds.has_zones && bounds.has_fired;
        let begins_attackers = emitters_fire || zones || structure_groups > 0 || placed.has_auras;
        [
            (begins_attackers, Kernel::BeginAttackers, self.threads(config.zone_count.max(config.attacker_count))),
            (true, Kernel::AimHeroes, frame.shot_count),
            (true, Kernel::AimEmitters, config.emitter_shot_limit),
            (true, Kernel::AimStructures, structure_groups),
            (true, Kernel::TraceRays, hero_rays + config.emitter_shot_limit + structure_groups),
            (echoes, Kernel::DropEchoes, self.threads(config.attacker_count)),
            (
                true,
                Kernel::LeapChains,
                hero_chains.min(32) + u32::from(echoes) + config.emitter_shot_limit + structure_groups,
            ),
            (hits, Kernel::ProposeReactions, over_hits),
            (hits, Kernel::LeapReactions, 2 + (config.emitter_shot_limit + structure_groups) / 4),
            (hits, Kernel::ResolveReactions, over_hits),
        ]
    }

    pub fn dispatches(&self) -> Vec<Dispatch> {
        let Self { bounds, frame, setup, .. } = self;
        let config = &self.layout.config;
        let bound = frame.crowd_bound;
        let crowd = self.threads(bound);
        let may_owe = bounds.has_triggers && bounds.has_fired && bound > CELL_LIMIT;
        let sort = [
            (bound > 0 && config.block_count > 1, Kernel::SumBlocks, config.block_count),
            (bound > 0, Kernel::ScanCells, config.block_count),
            (true, Kernel::ScatterBodies, crowd),
            (may_owe, Kernel::MergePiles, 1 + bound / 2048),
        ];
        let attacks = self.attacks();
        let (resolves, _, over_hits) = attacks[attacks.len() - 1];
        let drops = &setup.content.drops;
        let slices = self.threads(frame.flying_missiles);
        let is_extended = bounds.ails || frame.cast_count > 0 || setup.content.watched_label.is_some();
        let apply_hits = if is_extended { Kernel::ApplyHitsExtended } else { Kernel::ApplyHits };
        let move_bodies = if bounds.ails { Kernel::MoveBodiesExtended } else { Kernel::MoveBodies };
        let rest = [
            (resolves && bounds.has_zones, Kernel::SpawnZones, over_hits),
            (true, Kernel::RunCasts, frame.cast_count + frame.minion_bound + slices),
            (bounds.has_fired, apply_hits, crowd),
            (bound > 0, move_bodies, crowd.max(self.threads(setup.structures))),
            (bounds.has_projectiles, Kernel::MoveProjectiles, self.threads(config.projectile_count)),
            (bounds.has_projectiles, Kernel::LaunchProjectiles, self.striding(bound.min(config.projectile_count))),
            (bounds.has_pickups, Kernel::SpawnPickups, POOLS),
            (drops.iter().any(|rule| rule.pool == Pool::Merging), Kernel::MergePickups, self.striding(bound)),
            (bound > 0, Kernel::UpdateSenses, frame.hero_count * 3),
        ];
        let wanted = sort.into_iter().chain(attacks).chain(rest).filter(|&(runs, _, groups)| runs && groups > 0);
        wanted.map(|(_, kernel, groups)| (kernel, groups)).chain(self.births()).collect()
    }

    /// The end of a tick, which also fills a new world.
    pub fn births(&self) -> Vec<Dispatch> {
        let bound = self.frame.crowd_bound;
        let born = if self.bounds.family > 1 { bound } else { self.waiting.min(bound.into()) as u32 };
        let spawn = (born > 0).then(|| (Kernel::SpawnBodies, self.threads(born)));
        spawn.into_iter().chain([(Kernel::FinishTick, self.threads(TALLIES.max(POOL_0).max(MAX_MINIONS)))]).collect()
    }
}
