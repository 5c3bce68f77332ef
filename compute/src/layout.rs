//! How large each of a world's buffers is, and where each array lies within the shared ones.

use crate::constants::*;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::queues::Queues;
use crate::rows::{self, Plan, Row};
use crate::setup::Setup;
use crate::structure::plots::plot_width;
use crate::units::METRE;

/// Tiles are at least 4 m across.
pub(crate) const LEAST_TILE_SHIFT: u32 = 12;

/// Hands out runs of words in a shared buffer.
struct Shelf(u32);

impl Shelf {
    /// Runs start on a cache line, which also suits reading them four words at a time.
    fn take(&mut self, words: u32) -> u32 {
        let start = self.0.next_multiple_of(16);
        self.0 = start + words;
        start
    }

    fn roster(&mut self, words: u32) -> u32 {
        self.take(roster_length(words))
    }
}

fn roster_words(members: u32) -> u32 {
    members.max(1).div_ceil(1024) * 32
}

fn roster_length(words: u32) -> u32 {
    words + words / 32 + words.div_ceil(1024)
}

fn settings(setup: &Setup, group: u32) -> Plan {
    let width = setup.half_side * 2 + 1;
    let Setup { hero, rising, clock, capacity, .. } = setup;
    Plan {
        half_side: setup.half_side as i32 * METRE,
        edge: setup.edge,
        width,
        tile_width: width.div_ceil(1 << (LEAST_TILE_SHIFT - 10)),
        // One cell more than the grid has, whose start is the number of spots.
        block_count: (width * width + 1).div_ceil(group * CELLS_A_LANE),
        slot_count: capacity.bodies + CHILD_SLOTS,
        attacker_count: setup.first_structure() + setup.structures,
        first_structure: setup.first_structure(),
        aggro_range: setup.aggro_range,
        plot_width: if setup.structures == 0 { 0 } else { plot_width(setup) },
        projectile_count: capacity.projectiles,
        zone_count: capacity.zones,
        cover_count: setup.covers.len() as u32,
        leg_count: setup.path.len().saturating_sub(1) as u32,
        path_length: setup.path_length(),
        volley: setup.volley(),
        hero_radius: hero.radius,
        muzzle_height: hero.muzzle_height,
        muzzle_ahead: hero.muzzle_ahead,
        emitter_radius: setup.emitter_radius,
        rise_nearest: rising.nearest,
        rise_furthest: rising.furthest,
        rise_within: rising.within,
        stuck_ticks: rising.stuck_ticks,
        stuck_beyond: rising.stuck_beyond,
        burn_delay: clock.burn_delay,
        chill_delay: clock.chill_delay,
        chill_slow: clock.chill_slow,
        mark_settles: clock.mark_settles,
        mark_settles_for_builder: clock.mark_settles_for_builder,
        mark_rest: clock.mark_rest,
        blazing_lasts: clock.blazing_lasts,
        history_depth: setup.history,
        ailing_slots: if setup.ails { capacity.bodies + CHILD_SLOTS } else { 0 },
        ring_length: capacity.missiles,
        missile_count: capacity.missiles + capacity.minions * MISSILES_A_MINION,
        minion_count: capacity.minions,
        two: 2,
        ..Plan::default()
    }
}

impl Plan {
    pub fn history_rows(&self) -> u32 {
        self.history_depth * self.slot_count
    }

    /// Where the structures' part of the report lies among the counters.
    pub fn news_words(&self) -> std::ops::Range<u32> {
        self.news..self.news + (self.attacker_count - self.first_structure) * NEWS_WORDS
    }
}

pub(crate) struct Layout {
    pub plan: Plan,
    pub queues: Queues,
    grid_words: u32,
    counter_words: u32,
}

impl Layout {
    pub fn of(setup: &Setup, group: u32) -> Self {
        let mut plan = settings(setup, group);
        let cells = plan.width * plan.width;
        let scanned = plan.block_count * group * CELLS_A_LANE;
        let piles = plan.slot_count / CELL_LIMIT + 1;
        let tiles = plan.tile_width * plan.tile_width;

        let mut grid = Shelf(scanned);
        plan.block_sums = grid.take(plan.block_count);
        // Neighbours are read eight at a time, which may run past the last.
        plan.neighbours = grid.take(plan.slot_count + 8);
        plan.owing_piles = grid.take(piles);
        plan.lures = grid.take(if setup.emitters.is_empty() { 0 } else { cells });
        plan.cell_covers = grid.take(if setup.covers.is_empty() { 0 } else { cells });
        plan.plots = grid.take(plan.plot_width * plan.plot_width * PLOT_WORDS);
        plan.history = grid.take(plan.history_rows() * rows::Past::WORDS);
        plan.plights = grid.take(plan.ailing_slots * rows::Plight::WORDS);
        plan.maladies = grid.take(plan.ailing_slots * MAX_AILMENTS * rows::Malady::WORDS);
        plan.casts = grid.take(setup.casts * rows::CastRow::WORDS);
        plan.missiles = grid.take(plan.missile_count * rows::MissileRow::WORDS);
        plan.minions = grid.take(plan.minion_count * rows::MinionRow::WORDS);
        plan.hunts = grid.take(plan.minion_count * rows::Hunt::WORDS);

        plan.slot_words = roster_words(plan.slot_count);
        plan.projectile_words = roster_words(plan.projectile_count);
        plan.zone_words = roster_words(plan.zone_count);
        plan.attacker_words = roster_words(plan.attacker_count);
        let mut counters = Shelf(FIXED_COUNTERS);
        plan.splitters = counters.roster(plan.slot_words);
        plan.launchers = counters.roster(plan.slot_words);
        plan.zone_origins = counters.roster(plan.slot_words);
        plan.ready_attackers = counters.roster(plan.attacker_words);
        plan.ready_structures = counters.roster(plan.attacker_words);
        plan.news = counters.take(setup.structures * NEWS_WORDS);
        plan.drop_stride = roster_length(plan.slot_words * 2);
        plan.drops = counters.take(plan.drop_stride * POOLS);
        plan.piles = counters.take(piles * PILE_WORDS);
        plan.area_lists = counters.take(tiles);
        plan.area_masks = counters.take(tiles);
        plan.tile_girths = counters.take(tiles);
        plan.last_rays = counters.take(plan.attacker_count);
        plan.zone_claims = counters.take(plan.zone_count);
        // These two are cleared only once there are minions.
        plan.minion_harm = counters.take(plan.minion_count * 2);
        plan.decoys = counters.take(if plan.minion_count == 0 { 0 } else { cells * 2 });
        // All above is cleared each tick. All below lasts, or is cleared by the kernel that reads it.
        plan.cell_counts = counters.take(scanned);
        plan.hit_lists = counters.take(plan.slot_count);
        plan.used_slots = counters.roster(plan.slot_words);
        plan.used_projectiles = counters.roster(plan.projectile_words);
        plan.used_zones = counters.roster(plan.zone_words);
        Self { queues: Queues::of(setup, &plan), plan, grid_words: grid.take(0), counter_words: counters.take(0) }
    }

    /// Checks the set-up, and that every buffer is one that the adapter can bind.
    pub fn fitted(setup: &Setup, gpu: &Gpu) -> Result<Self, Error> {
        // First, since too many bodies is the cause when other pools are sized by them.
        gpu.admit(setup.capacity.bodies)?;
        setup.check()?;
        let layout = Self::of(setup, gpu.threads.group);
        let limit = gpu.largest_buffer();
        match layout.storage_sizes().into_iter().find(|(_, size)| *size > limit) {
            Some((name, size)) => {
                Err(Error::Invalid(format!("the `{name}` buffer needs {size} bytes, and this adapter allows {limit}")))
            }
            None => Ok(layout),
        }
    }

    /// The rows that the sort, `settle` and `advance` read and write for every body and cell, once for each kernel.
    pub fn streamed_bytes(&self, bodies: u32, settles: bool) -> u64 {
        let [roll, spot, motion] = [size_of::<rows::Enrolment>(), size_of::<rows::Spot>(), size_of::<rows::Motion>()];
        let (scatter, settle, advance) = (roll + spot + 4, spot + 4, spot + 4 + 2 * motion + roll);
        let body = scatter + advance + if settles { settle } else { 0 };
        // A cell's count is summed, scanned, cleared and counted into, and its start is written and read twice.
        u64::from(bodies) * body as u64 + u64::from(self.plan.width).pow(2) * 7 * 4
    }

    /// Each storage buffer's name in the shaders, and its bytes.
    pub fn storage_sizes(&self) -> [(&'static str, u64); 15] {
        fn rows<R>(count: impl Into<u64>) -> u64 {
            count.into().max(1) * size_of::<R>() as u64
        }
        let Self { plan, queues, .. } = self;
        [
            ("spawns", rows::<rows::SpawnRow>(SPAWN_WINDOW as u64)),
            ("motion", rows::<rows::Motion>(plan.slot_count)),
            ("vitals", rows::<rows::Vitals>(plan.slot_count)),
            ("attackers", rows::<rows::Attacker>(plan.attacker_count)),
            ("projectiles", rows::<rows::Projectile>(plan.projectile_count)),
            ("zones", rows::<rows::Zone>(plan.zone_count)),
            ("pickups", rows::<rows::PickupRow>(PICKUP_PLACES)),
            ("counters", rows::<u32>(self.counter_words)),
            ("grid", rows::<u32>(self.grid_words)),
            ("roll", rows::<rows::Enrolment>(plan.slot_count)),
            ("spots", rows::<rows::Spot>(plan.slot_count)),
            ("rays", rows::<rows::Ray>(queues.rays)),
            ("chains", rows::<rows::Chain>(queues.chains)),
            ("hits", rows::<rows::Hit>(queues.hits)),
            ("areas", rows::<rows::Area>(queues.areas)),
        ]
    }
}

impl Gpu {
    /// The most bodies that a world on this adapter has room for.
    pub fn most_bodies(&self) -> u32 {
        let slots = self.largest_buffer() / size_of::<rows::Vitals>() as u64;
        slots.saturating_sub(CHILD_SLOTS.into()).min(MAX_BODIES.into()) as u32
    }

    /// Refuses more than [`most_bodies`](Self::most_bodies).
    #[doc(hidden)]
    pub fn admit(&self, wanted: u32) -> Result<u32, Error> {
        let most = self.most_bodies();
        if wanted > most { Err(Error::TooLarge { wanted, most }) } else { Ok(wanted) }
    }
}
