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

/// With up to this many bodies, one workgroup does all the reactions, if their chains would have had few.
const FEW_BODIES: u32 = 512;
const FEW_LEAPING: u32 = 4;
/// With up to this many blocks of cells, one workgroup does the whole scan.
const FEW_BLOCKS: u32 = 4;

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
            Self::CountTeams | Self::LocateEnemies | Self::EngageEnemies => setup.teams,
            Self::ApplyHitsInArmies | Self::MoveBodiesInArmies => setup.teams,
            Self::FlyArrows | Self::LaunchArrows => setup.capacity.arrows > 0,
            Self::RestoreGrid | Self::SeparateBodies => false,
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
    pub frame: Frame,
    /// Bodies ordered that may not have risen.
    pub waiting: u64,
    pub group: u32,
    pub times_separation: bool,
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

    fn emitters_fire(&self) -> bool {
        self.layout.config.emitter_shot_limit > 0
    }

    fn may_echo(&self) -> bool {
        self.bounds.may_echo(self.frame.tick, self.emitters_fire())
    }

    fn hero_shots(&self) -> impl Iterator<Item = ShotLoad> {
        let content = &self.setup.content;
        self.orders
            .shots
            .iter()
            .filter_map(|shot| content.effect(shot.effect).ray())
            .map(|ray| ShotLoad::of(content, ray))
    }

    /// The workgroups that stride through the hits that may set off a reaction.
    fn hit_groups(&self) -> u32 {
        let hits =
            self.hero_shots().next().is_some() || self.emitters_fire() || self.placed.armed > 0 || self.may_echo();
        if hits { self.striding(self.layout.queues.first_hits as u32) } else { 0 }
    }

    /// Tells the kernels that have several jobs how many workgroups take each.
    pub fn share_out(&mut self) {
        let (bounds, bound) = (self.bounds, self.frame.crowd_bound);
        let may_owe = bounds.has_triggers && bounds.has_fired && bound > CELL_LIMIT;
        let merges = self.setup.content.drops.iter().any(|rule| rule.pool == Pool::Merging);
        self.frame.pile_groups = if may_owe { 1 + bound / 2048 } else { 0 };
        self.frame.pickup_groups = if bounds.has_pickups { POOLS } else { 0 };
        self.frame.merge_groups = if merges { self.striding(bound.div_ceil(4)) } else { 0 };
        self.frame.zone_groups = if bounds.has_zones { self.hit_groups() } else { 0 };
    }

    fn sort(&self) -> [Dispatch; 3] {
        let (blocks, bound) = (self.layout.config.block_count, self.frame.crowd_bound);
        let scanning =
            if blocks <= FEW_BLOCKS { bound.min(1) } else { blocks.min(bound).min(16 + bound / BLOCK_CELLS) };
        [
            (Kernel::ScanCells, scanning),
            (Kernel::ScanBlocks, (scanning > 1).into()),
            (Kernel::ScatterBodies, self.threads(bound)),
        ]
    }

    fn attacks(&self) -> [Dispatch; 7] {
        let Self { bounds, frame, placed, .. } = self;
        let config = &self.layout.config;
        let (hero_rays, hero_chains) =
            self.hero_shots().fold((0, 0), |sum, load| (sum.0 + load.rays as u32, sum.1 + load.chains as u32));
        let (echoes, structure_groups) = (self.may_echo(), self.structure_groups());
        let automatic = config.emitter_shot_limit + structure_groups;
        let begins =
            automatic > 0 || (bounds.has_zones && bounds.has_fired) || placed.has_auras || frame.pile_groups > 0;
        let beginning = self.threads(config.zone_count.max(config.attacker_count));
        [
            (Kernel::BeginAttacks, if begins { frame.pile_groups + beginning } else { 0 }),
            (Kernel::AimHeroes, frame.shot_count),
            (Kernel::AimEmitters, config.emitter_shot_limit),
            (Kernel::AimStructures, structure_groups),
            (Kernel::TraceRays, hero_rays + automatic),
            (Kernel::DropEchoes, if echoes { self.threads(config.attacker_count) } else { 0 }),
            (Kernel::LeapChains, hero_chains.min(32) + u32::from(echoes) + automatic),
        ]
    }

    fn reactions(&self) -> Vec<Dispatch> {
        let leaping = 2 + (self.layout.config.emitter_shot_limit + self.structure_groups()) / 4;
        match self.hit_groups() {
            0 => Vec::new(),
            _ if self.frame.crowd_bound <= FEW_BODIES && leaping <= FEW_LEAPING => vec![(Kernel::LeapReactions, 1)],
            groups => vec![
                (Kernel::ProposeReactions, groups),
                (Kernel::LeapReactions, leaping),
                (Kernel::ResolveReactions, groups),
            ],
        }
    }

    pub fn dispatches(&self) -> Vec<Dispatch> {
        let Self { bounds, frame, setup, .. } = self;
        let (bound, crowd) = (frame.crowd_bound, self.threads(frame.crowd_bound));
        let is_extended = frame.cast_count > 0 || setup.content.watched_label.is_some();
        let (apply_hits, move_bodies) = match () {
            () if bounds.has_armies => (Kernel::ApplyHitsInArmies, Kernel::MoveBodiesInArmies),
            () if bounds.ails => (Kernel::ApplyHitsExtended, Kernel::MoveBodiesExtended),
            () if is_extended => (Kernel::ApplyHitsExtended, Kernel::MoveBodies),
            () => (Kernel::ApplyHits, Kernel::MoveBodies),
        };
        let fighting = if bounds.has_armies { crowd } else { 0 };
        let arrows = if bounds.has_arrows { setup.capacity.arrows } else { 0 };
        let projectiles = if bounds.has_projectiles { self.layout.config.projectile_count } else { 0 };
        let launching = self.striding(projectiles.min(bound.max(1)));
        let rest = [
            (Kernel::RunCasts, frame.cast_count + frame.minion_bound + self.threads(frame.flying_missiles)),
            (Kernel::CountTeams, fighting),
            (Kernel::LocateEnemies, fighting.min(1) * self.threads(self.layout.sightings.len() as u32)),
            (Kernel::EngageEnemies, fighting),
            (Kernel::FlyArrows, self.threads(arrows)),
            (apply_hits, if bounds.has_fired { crowd } else { 0 }),
            (Kernel::SeparateBodies, if self.times_separation { crowd } else { 0 }),
            (move_bodies, if bound > 0 { crowd.max(self.threads(setup.structures)) } else { 0 }),
            (Kernel::UpdatePools, frame.pickup_groups + self.threads(projectiles.div_ceil(4))),
            (Kernel::FillPools, frame.merge_groups + frame.zone_groups + launching),
            (Kernel::LaunchArrows, self.striding(arrows)),
            (Kernel::UpdateSenses, if bound > 0 { frame.hero_count * 3 } else { 0 }),
        ];
        let all = self.sort().into_iter().chain(self.attacks()).chain(self.reactions()).chain(rest);
        all.filter(|&(_, groups)| groups > 0).chain(self.births()).collect()
    }

    /// The end of a tick, which also fills a new world.
    pub fn births(&self) -> Vec<Dispatch> {
        let bound = self.frame.crowd_bound;
        let born = if self.bounds.family > 1 { bound } else { self.waiting.min(bound.into()) as u32 };
        let spawn = (born > 0).then(|| (Kernel::SpawnBodies, self.threads(born)));
        spawn.into_iter().chain([(Kernel::FinishTick, self.threads(TALLIES.max(POOL_0).max(MAX_MINIONS)))]).collect()
    }
}
