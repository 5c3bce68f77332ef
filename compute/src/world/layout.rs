//! How large each of a world's buffers is, and where each array lies within the shared ones.

use super::queues::Queues;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::math::Vec2;
use crate::navigation::cell_tables::cover_words;
use crate::navigation::class::Class;
use crate::navigation::lattice::Lattice;
use crate::navigation::plots::plot_width;
use crate::navigation::squares;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{self, Row, WorldConfig};
use crate::terrain::Tile;
use crate::units::METRE;
use std::ops::Range;

/// Sectors are at least 4 m across.
pub(crate) const LEAST_SECTOR_SHIFT: u32 = 12;

/// Hands out runs of words in a shared buffer.
struct WordAllocator(u32);

impl WordAllocator {
    /// Runs start on a cache line, which also suits reading them four words at a time.
    fn take(&mut self, words: u32) -> u32 {
        let start = self.0.next_multiple_of(16);
        self.0 = start + words;
        start
    }

    fn bitset(&mut self, words: u32) -> u32 {
        self.take(bitset_length(words))
    }
}

fn bitset_words(members: u32) -> u32 {
    members.max(1).div_ceil(1024) * 32
}

fn bitset_length(words: u32) -> u32 {
    // Counts are read eight at a time, which may run past the last.
    words + words / 32 + 1 + words.div_ceil(1024) + 8
}

/// The side of the table of sectors: a power of two, which follows the world's width or its capacity, whichever is less.
fn sector_width(width: u32, bodies: u32) -> u32 {
    let across = width.div_ceil(1 << (LEAST_SECTOR_SHIFT - 10));
    across.min((bodies / 32).isqrt().max(32)).max(8).next_power_of_two()
}

fn settings(setup: &Setup) -> WorldConfig {
    let width = setup.half_side * 2 + 1;
    let Setup { hero, rising, clock, capacity, terrain, .. } = setup;
    let (lattice, terrain) = (Lattice::of(setup), terrain.as_ref());
    let refuge = terrain.and_then(|terrain| {
        terrain.squares().find(|&square| !terrain.tile(square).is_solid()).map(|square| terrain.centre_of(square))
    });
    let (map_size, refuge) = (terrain.map_or(Vec2::ZERO, |terrain| terrain.size()), refuge.unwrap_or_default());
    WorldConfig {
        map_x: lattice.corner.x,
        map_y: lattice.corner.y,
        map_width: map_size.x,
        map_height: map_size.y,
        tile_size: terrain.map_or(0, |terrain| terrain.tile_size()),
        refuge_x: refuge.x,
        refuge_y: refuge.y,
        node_size: lattice.spacing,
        nodes_wide: lattice.size.x,
        nodes_high: lattice.size.y,
        half_side: setup.half_side as i32 * METRE,
        edge: setup.edge,
        width,
        sector_width: sector_width(width, capacity.bodies),
        // One cell more than the grid has, whose start is the number of sorted bodies.
        block_count: (width * width + 1).div_ceil(BLOCK_CELLS),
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
        emitter_shot_limit: setup.emitter_shot_limit(),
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
        arrow_count: capacity.arrows,
        wall_height: setup.wall_height,
        // As many on each side of the centre, with one to spare for the world's last line.
        region_width: if setup.teams { 2 * (((setup.half_side * METRE as u32) >> REGION_BITS) + 1) } else { 0 },
        two: 2,
        ..WorldConfig::default()
    }
}

impl WorldConfig {
    pub fn history_rows(&self) -> u32 {
        self.history_depth * self.slot_count
    }

    /// Where the structures' part of the report lies among the counters.
    pub fn structure_report_words(&self) -> Range<u32> {
        self.structure_reports..self.structure_reports + (self.attacker_count - self.first_structure) * STRUCTURE_WORDS
    }
}

pub(crate) struct Layout {
    pub config: WorldConfig,
    pub queues: Queues,
    /// Among the counters.
    pub jams: Range<u32>,
    pub sightings: Range<u32>,
    pub team_tallies: Range<u32>,
    /// In `grid`, a place for each list of deaths that can be in flight.
    pub death_pages: Vec<u32>,
    grid_words: u32,
    counter_words: u32,
}

impl Layout {
    pub fn of(setup: &Setup) -> Self {
        let mut config = settings(setup);
        let cells = config.width * config.width;
        let scanned = config.block_count * BLOCK_CELLS;
        let piles = config.slot_count / CELL_LIMIT + 1;
        let sectors = config.sector_width * config.sector_width;

        let mut grid = WordAllocator(scanned);
        config.block_starts = grid.take(config.block_count);
        // Neighbours are read eight at a time, which may run past the last.
        config.neighbours = grid.take(config.slot_count + 8);
        config.owing_piles = grid.take(piles);
        config.cell_emitters = grid.take(if setup.emitters.is_empty() { 0 } else { cells });
        config.cell_covers = grid.take(cover_words(setup));
        config.plots = grid.take(config.plot_width.pow(2) * if setup.revision == 1 { PLOT_WORDS } else { 1 });
        config.plot_bits = grid.take(squares::word_count(Vec2::new(1, 1) * config.plot_width as i32));
        if let Some(terrain) = &setup.terrain {
            let words = squares::word_count(terrain.size());
            (config.solid_tiles, config.wall_tiles) = (grid.take(words), grid.take(words));
            config.swamp_tiles = if terrain.has(Tile::Swamp) { grid.take(words) } else { 0 };
        }
        config.history = grid.take(config.history_rows() * rows::HistorySample::WORDS);
        config.strays = grid.take(if setup.history == 0 { 0 } else { config.slot_count });
        config.ailment_states = grid.take(config.ailing_slots * rows::AilmentState::WORDS);
        config.missiles = grid.take(config.missile_count * rows::MissileRow::WORDS);
        config.minions = grid.take(config.minion_count * rows::MinionRow::WORDS);
        config.minion_ais = grid.take(config.minion_count * rows::MinionAi::WORDS);
        let (fighters, regions) =
            (if setup.teams { config.slot_count } else { 0 }, config.region_width.pow(2) * MAX_TEAMS);
        if setup.teams {
            config.fighters = grid.take(fighters * rows::Fighter::WORDS);
            config.groups = grid.take(MAX_GROUPS * rows::GroupRow::WORDS);
            (config.sorted_indices, config.nearest_regions) = (grid.take(fighters), grid.take(regions));
        }
        let archers = if config.arrow_count > 0 { config.slot_count + setup.structures } else { 0 };
        config.aims = grid.take(fighters.max(archers) * AIM_WORDS);
        config.arrows = grid.take(config.arrow_count * rows::ArrowRow::WORDS);
        config.drawn_arrows = grid.take(archers.min(1) * DRAWN_WINDOW * rows::DrawnArrow::WORDS);
        let pages = 0..if setup.lists_deaths { setup.lag } else { 0 };
        let death_pages = pages.map(|_| grid.take(config.slot_count * rows::DeathRow::WORDS)).collect();
        // These come last, since new content may add ailments.
        let stacks = config.ailing_slots * setup.content.ailments.len() as u32;
        config.ailment_stacks = grid.take(stacks * rows::AilmentStack::WORDS);

        config.slot_words = bitset_words(config.slot_count);
        config.projectile_words = bitset_words(config.projectile_count);
        config.zone_words = bitset_words(config.zone_count);
        config.attacker_words = bitset_words(config.attacker_count);
        let mut counters = WordAllocator(FIXED_COUNTERS);
        config.splitters = counters.bitset(config.slot_words);
        config.launchers = counters.bitset(config.slot_words);
        config.zone_origins = counters.bitset(config.slot_words);
        config.ready_attackers = counters.bitset(config.attacker_words);
        config.ready_structures = counters.bitset(config.attacker_words);
        config.structure_reports = counters.take(setup.structures * STRUCTURE_WORDS);
        config.drop_stride = bitset_length(config.slot_words * 2);
        config.drops = counters.take(config.drop_stride * POOLS);
        config.resting = counters.take(config.slot_words);
        config.piles = counters.take(piles * PILE_WORDS);
        config.area_lists = counters.take(sectors);
        config.area_masks = counters.take(sectors);
        config.sector_radii = counters.take(sectors);
        config.last_rays = counters.take(config.attacker_count);
        config.zone_claims = counters.take(config.zone_count);
        config.minion_harm = counters.take(config.minion_count * 2);
        (config.archer_words, config.arrow_words) = (bitset_words(archers), bitset_words(config.arrow_count));
        config.archers = counters.bitset(config.archer_words);
        let team_words = if setup.teams { TEAM_WORDS } else { 0 };
        config.team_tallies = counters.take(team_words);
        // A row's bits are read 32 at a time, which may run past its last.
        config.region_row_words = config.region_width.div_ceil(32);
        config.enemy_rows = counters.take(MAX_TEAMS * config.region_width * config.region_row_words + 1);
        [config.region_counts, config.champions, config.sightings] = [(); 3].map(|()| counters.take(regions));
        // All above is cleared each tick. All below lasts, or is cleared by a kernel.
        config.cell_counts = counters.take(scanned);
        config.block_counts = counters.take(config.block_count);
        config.listed_blocks = counters.take(config.block_count);
        config.listed_count = counters.take(1);
        config.cell_minions = counters.take(if config.minion_count == 0 { 0 } else { cells * 2 });
        config.hit_lists = counters.take(config.slot_count);
        config.used_slots = counters.bitset(config.slot_words);
        config.used_projectiles = counters.bitset(config.projectile_words);
        config.used_arrows = counters.bitset(config.arrow_words);
        config.used_zones = counters.bitset(config.zone_words);
        let blocks = if setup.may_have_fields() { Lattice::of(setup).block_count() as u32 } else { 0 };
        config.jams = counters.take(blocks);
        let jams = config.jams..config.jams + blocks;
        Self {
            queues: Queues::of(setup, &config),
            sightings: config.sightings..config.sightings + regions,
            team_tallies: config.team_tallies..config.team_tallies + team_words,
            death_pages,
            config,
            jams,
            grid_words: grid.take(0),
            counter_words: counters.take(0),
        }
    }

    /// Checks the set-up, and that every buffer is one that the adapter can bind.
    pub fn fitted(setup: &Setup, gpu: &Gpu) -> Result<Self, Error> {
        // First, since too many bodies is the cause when other pools are sized by them.
        gpu.admit(setup.capacity.bodies)?;
        setup.check()?;
        let layout = Self::of(setup);
        let limit = gpu.largest_buffer();
        let fields = if setup.may_have_fields() { Class::most_in(setup) * Lattice::of(setup).count() } else { 0 };
        let fields = ("fields", (fields as u64 + u64::from(FIELD_WORDS)) * 4);
        match layout.storage_sizes().into_iter().chain([fields]).find(|(_, size)| *size > limit) {
            Some((name, size)) => {
                Err(Error::Invalid(format!("the `{name}` buffer needs {size} bytes, and this adapter allows {limit}")))
            }
            None => Ok(layout),
        }
    }

    /// The rows that the sort, `apply_hits` and `move_bodies` read and write for every body.
    pub fn streamed_bytes(&self, bodies: u32, applies_hits: bool) -> u64 {
        let (entry, sorted) = (size_of::<rows::CellEntry>(), size_of::<rows::SortedBody>() + 4);
        let (scattering, moving) = (entry + sorted, sorted + 2 * size_of::<rows::Motion>() + entry);
        let body = scattering + moving + if applies_hits { sorted } else { 0 };
        u64::from(bodies) * body as u64
    }

    /// Each storage buffer's name in the shaders, and its bytes.
    pub fn storage_sizes(&self) -> [(&'static str, u64); 14] {
        fn rows<R>(count: impl Into<u64>) -> u64 {
            count.into().max(1) * size_of::<R>() as u64
        }
        let Self { config, queues, .. } = self;
        [
            ("motion", rows::<rows::Motion>(config.slot_count)),
            ("vitals", rows::<rows::Vitals>(config.slot_count)),
            ("attackers", rows::<rows::Attacker>(config.attacker_count)),
            ("projectiles", rows::<rows::Projectile>(config.projectile_count)),
            ("zones", rows::<rows::Zone>(config.zone_count)),
            ("pickups", rows::<rows::PickupRow>(PICKUP_PLACES)),
            ("counters", rows::<u32>(self.counter_words)),
            ("grid", rows::<u32>(self.grid_words)),
            ("cell_entries", rows::<rows::CellEntry>(config.slot_count)),
            ("sorted_bodies", rows::<rows::SortedBody>(config.slot_count)),
            ("rays", rows::<rows::Ray>(queues.rays)),
            ("chains", rows::<rows::Chain>(queues.chains)),
            ("hits", rows::<rows::Hit>(queues.hits)),
            ("areas", rows::<rows::Area>(queues.areas)),
        ]
    }
}
