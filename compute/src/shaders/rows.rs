//! The structs that live in GPU buffers. Each is declared once, and its WGSL is made from that.

use crate::hash::{added, field_name, hash_field};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// A struct of 32-bit integers, with their names and types.
pub(crate) trait Row: Pod {
    const DECLARATION: Declaration;
    const WORDS: u32 = Self::DECLARATION.fields.len() as u32;
    /// In words, in a uniform array.
    const STRIDE: u32 = Self::WORDS.next_multiple_of(4);

    fn words(&self) -> &[u32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }
}

/// Where a row is kept, which decides its alignment and whether it is hashed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    /// In a buffer of its own, and hashed.
    State,
    /// As words in `grid`, which costs a kernel no buffer of its own, and hashed.
    Packed,
    Scratch,
    Uniform,
}

pub(crate) struct Declaration {
    pub name: &'static str,
    pub storage: Storage,
    pub fields: &'static [(&'static str, &'static str)],
    hash_name: &'static str,
    field_hash_names: &'static [&'static str],
}

impl Declaration {
    /// What each field's value is hashed under.
    pub fn hash_keys(&self) -> impl Iterator<Item = u32> {
        self.field_hash_names.iter().map(|field| field_name(self.hash_name, field))
    }
}

/// The names of hashed rows and their fields feed the state hash. `as "name"` pins one, so that it can be renamed.
macro_rules! rows {
    ($(
        $(#[$doc:meta])* $storage:ident $name:ident $(as $hash_name:literal)?
        { $($(#[$field_doc:meta])* $field:ident $(as $field_hash_name:literal)?: $ty:ident,)* }
    )*) => {
        $(
            $(#[$doc])*
            #[repr(C)]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
            pub(crate) struct $name { $($(#[$field_doc])* pub $field: $ty,)* }

            impl Row for $name {
                const DECLARATION: Declaration = Declaration {
                    name: stringify!($name),
                    storage: Storage::$storage,
                    fields: &[$((stringify!($field), stringify!($ty)),)*],
                    hash_name: [$($hash_name,)? stringify!($name)][0],
                    field_hash_names: &[$([$($field_hash_name,)? stringify!($field)][0],)*],
                };
            }
        )*

        pub(crate) const DECLARATIONS: &[Declaration] = &[$($name::DECLARATION,)*];
    };
}

/// The sum that `hash_state` makes of these rows, each given with its index.
pub(crate) fn hash_rows<'a, R: Row>(rows: impl Iterator<Item = (usize, &'a R)>) -> [u32; 2] {
    let names: Vec<u32> = R::DECLARATION.hash_keys().collect();
    let fields = rows.flat_map(|(entity, row)| {
        names.iter().zip(row.words()).map(move |(&name, &value)| hash_field(name, entity as u32, value))
    });
    fields.fold([0; 2], added)
}

/// A uniform array of `count` rows, each padded to 16 bytes, and zero past the rows given.
pub(crate) fn uniform_array<R: Row>(rows: impl IntoIterator<Item = R>, count: u32, out: &mut Vec<u32>) {
    let stride = R::STRIDE as usize;
    let start = out.len();
    out.resize(start + stride * count as usize, 0);
    for (row, place) in rows.into_iter().zip(out[start..].chunks_mut(stride)) {
        place[..R::WORDS as usize].copy_from_slice(row.words());
    }
}

rows! {
    /// What a body needs every tick.
    State Motion {
        x: i32, y: i32,
        /// Its kind and flags.
        flags as "look": u32,
        facing: u32,
        /// Ticks left of its attack's warning or rest.
        timer: u32,
        slow: u32,
        id: u32,
        /// Along the path. For any other body in a world with arrows, its mean step in 1/32768 m, by which they lead it.
        travelled: u32,
    }

    /// What a body needs only when something has reached it.
    State Vitals {
        health: u32, greatest_health: u32,
        burn: u32, burn_tick: u32, burn_source: u32,
        chill: u32, chill_tick: u32,
        frozen_until: u32, freeze_source: u32,
        /// Two bits of mark, then its builder.
        mark: u32, mark_tick: u32, mark_until: u32, rest_until: u32,
        /// Where and when it last made headway.
        anchor: u32, anchor_tick: u32,
        death_tick: u32,
    }

    /// Where a slot's body stood as a recent tick began, in 1/1024 m. Ids count from 1 here.
    Packed HistorySample as "Past" { x: i32, y: i32, facing: u32, id: u32, }

    /// A body's ailments and knock-back.
    Packed AilmentState as "Plight" {
        /// A bit for each that it has, and the tick on which the first of them ends.
        ailments: u32, wake: u32,
        /// A bit for each overload that it owes, and `ONSET` for the pulse whose source is `onset`.
        owed: u32, onset: u32,
        shove_left: i32, shove_bearing: u32, shover: u32,
    }

    /// One ailment of one body as it was last laid: its level, owner and ticks, and the tick.
    Packed AilmentStack as "Malady" { dose: u32, laid: u32, }

    Packed MissileRow {
        /// 0 for a free place.
        source: u32,
        x: i32, y: i32, bearing: u32,
        /// Of its range, in 1/65536 m.
        left: i32,
        struck_0: u32, struck_1: u32, struck_2: u32, struck_3: u32,
    }

    /// An arrow in flight. Its position and its next step are in 1/65536 m.
    Packed ArrowRow {
        /// Its last tick, or 0 for a free place.
        until: u32,
        x: i32, y: i32, z: i32, step_x: i32, step_y: i32, step_z: i32,
        /// Its gravity, under its radius.
        shape: u32,
        source: u32, damage: u32,
    }

    /// A hero's arrow that waits for a place. It goes to the body in `slot`, or with `NONE` to the point.
    Packed DrawnArrow { source: u32, from_x: i32, from_y: i32, slot: u32, x: i32, y: i32, z: i32, }

    /// What a body keeps while armies fight.
    Packed Fighter {
        /// Its group, its owner counted from 1, and `HAS_STRUCK`.
        role: u32,
        /// The tick on which it leaves, or 0.
        until: u32,
        /// The id counts from 1.
        target_slot: u32, target_id: u32,
    }

    Packed GroupRow { tactic: u32, from_x: i32, from_y: i32, to_x: i32, to_y: i32, }

    Packed DeathRow {
        id: u32,
        /// A byte each of kind, team, the killer's side and its label.
        facts: u32,
        x: i32, y: i32,
    }

    /// What others read of a minion.
    Packed MinionRow {
        /// Counted from 1, with 0 for a free place.
        kind: u32,
        seat: u32, x: i32, y: i32, health: u32, born: u32, until: u32,
    }

    /// What a minion decides. Its prey's id and the tick of its last attack count from 1.
    Packed MinionAi as "Hunt" {
        step_x: i32, step_y: i32, facing: u32,
        prey_slot: u32, prey_id: u32, strikes: u32, ready: u32, attacked: u32, shots: u32,
    }

    Uniform CastRow {
        source: u32, from_x: i32, from_y: i32, x: i32, y: i32, bonus: u32,
        /// The reach is -1 if it does not seek.
        seek_rank: u32, seek_reach: i32,
        /// The last `places` of its `count` missiles have a place in the ring.
        count: u32, fan: i32, first_place: u32, places: u32,
    }

    /// The heroes by seat, then the emitters, then the places for structures.
    State Attacker {
        x: i32, y: i32, weapon: u32,
        // A structure as it was built, then its clock, then its salvo. A build writes these in runs.
        reach: i32, period: u32, reserve: u32, reserve_shots: u32, aura: u32, traits: u32, detour: i32,
        ready_tick: u32,
        salvo: u32, salvo_shots: u32, salvo_fired: u32, target_slot: u32, target_id: u32,
        /// The effect of an arrow that waits for a place.
        drawn: u32,
        rate: i32, charge: i32,
        echo: u32, echo_period: u32, echo_until: u32, echo_ready: u32,
        victim_slot: u32, victim_id: u32, victim_x: i32, victim_y: i32,
    }

    State Projectile {
        x: i32, y: i32, step_x: i32, step_y: i32,
        /// Its last tick, or 0 for a free place.
        until: u32,
        damage: u32, kind: u32, owner: u32,
    }

    State Zone { x: i32, y: i32, source: u32, until: u32, }

    State PickupRow {
        /// Counted from 1, with 0 for a free place.
        item: u32,
        x: i32, y: i32, value_low: u32, value_high: u32, serial: u32, ready: u32, until: u32,
        /// The seat, counted from 1, that is drawing it in.
        puller: u32,
    }

    /// A body counted into a cell, and not yet sorted.
    Scratch CellEntry { x_radius: u32, y_thaw: u32, tag: u32, rank: u32, }

    /// A body, in the order of cells.
    Scratch SortedBody { x_radius: u32, y_thaw: u32, tag: u32, }

    Scratch Ray {
        source: u32, order: u32, x: i32, y: i32, z: i32, bearing: u32, pitch: u32,
        /// How far over the ground it went.
        end: i32,
        /// The sorted index of the last body that it harmed.
        last_body: u32,
        back: u32,
        /// The sorted index of the body that it strikes whatever stands between, or `NONE`.
        sure_body: u32,
    }

    Scratch Chain { source: u32, order: u32, x: i32, y: i32, origin: u32, amount: u32, cause: u32, }

    Scratch Hit {
        next: u32, sorted_index: u32, source: u32, amount: u32, order: u32, cause: u32, verdict: u32,
        /// For watchers: the way back to where a leap came from, in 1/256 m.
        back: u32,
    }

    Scratch Area {
        x: i32, y: i32, reach_key: u32, next: u32, source: u32,
        /// The largest of the amounts that make the total.
        single: u32,
        total_low: u32, total_high: u32,
        /// The slot that it came from, the zone that it is, a lane's bearing, or a number under a `BY_` flag.
        origin: u32,
        cause: u32,
    }

    Scratch SpawnRow {
        /// How many bodies were ordered before this order's first.
        first: u32,
        count: u32, flags: u32, health: u32, placement: u32, x: i32, y: i32, size_x: i32, size_y: i32,
        role: u32, lasts: u32,
    }

    Uniform Frame {
        tick: u32, salt: u32, seed_salt: u32, is_beat: u32, hero_count: u32, shot_count: u32,
        first_spawn: u32, spawn_orders: u32, spawn_end: u32, has_bulk: u32, watched_label: u32,
        has_fields: u32, counts_jams: u32, is_parting: u32,
        cast_count: u32, first_flying: u32, flying_missiles: u32,
        has_armies: u32, sights_teams: u32, first_drawn: u32, drawn_arrows: u32,
        /// Where in `grid` this tick's list of deaths starts, or 0.
        first_death: u32,
        // The rest only say how far to look, and never change a result.
        crowd_bound: u32, stripes: u32, sector_shift: u32, largest_radius: u32, overhang: i32, protrusion: i32,
        minion_bound: u32, has_retreating_kinds: u32, ails: u32, ailment_count: u32, tallest: i32,
        /// Some kind has a shield, charges or self-destructs.
        has_special_kinds: u32,
        /// A bit for each number of ticks that a shot is judged back.
        backs: u32,
        // How many workgroups take each job, in the kernels that have several.
        pile_groups: u32, pickup_groups: u32, merge_groups: u32, zone_groups: u32,
    }

    Uniform HeroRow {
        x: i32, y: i32, exposed: u32, pickup_reach: i32, collects: u32, pulls: u32,
        parts: i32, heading_x: i32, heading_y: i32, velocity_x: i32, velocity_y: i32,
    }

    Uniform ShotRow {
        seat: u32, weapon: u32, effect: u32, aim: u32, slot: u32, back: u32,
        x: i32, y: i32, z: i32, toward_x: i32, toward_y: i32, toward_z: i32,
    }

    /// A world's settings, and where its arrays lie in `grid` and `counters`.
    Uniform WorldConfig {
        half_side: i32, edge: i32, width: u32, sector_width: u32, block_count: u32,
        slot_count: u32, attacker_count: u32, projectile_count: u32, zone_count: u32, cover_count: u32, leg_count: u32, path_length: u32,
        emitter_shot_limit: u32, first_structure: u32, aggro_range: i32, plot_width: u32,
        hero_radius: i32, muzzle_height: i32, muzzle_ahead: i32, emitter_radius: i32,
        rise_nearest: i32, rise_furthest: i32, rise_within: i32, stuck_ticks: u32, stuck_beyond: i32,
        burn_delay: u32, chill_delay: u32, chill_slow: u32,
        mark_settles: u32, mark_settles_for_builder: u32, mark_rest: u32, blazing_lasts: u32,
        block_starts: u32, neighbours: u32, strays: u32, owing_piles: u32, cell_emitters: u32, cell_covers: u32, plots: u32,
        slot_words: u32, projectile_words: u32, zone_words: u32, attacker_words: u32,
        splitters: u32, launchers: u32, zone_origins: u32, ready_attackers: u32, drops: u32, drop_stride: u32,
        piles: u32, area_lists: u32, area_masks: u32, sector_radii: u32, last_rays: u32, zone_claims: u32,
        resting: u32, ready_structures: u32, structure_reports: u32,
        cell_counts: u32, block_counts: u32, listed_blocks: u32, listed_count: u32,
        hit_lists: u32, used_slots: u32, used_projectiles: u32, used_zones: u32,
        history_depth: u32, history: u32,
        ailing_slots: u32, ailment_states: u32, ailment_stacks: u32, ring_length: u32, missile_count: u32, missiles: u32,
        minion_count: u32, minions: u32, minion_ais: u32, minion_harm: u32, cell_minions: u32,
        // The map's south-west corner and its size in tiles. With no terrain, the plots' corner.
        map_x: i32, map_y: i32, map_width: i32, map_height: i32, tile_size: i32,
        /// A place on open ground, for a body that finds no other.
        refuge_x: i32, refuge_y: i32,
        node_size: i32, nodes_wide: i32, nodes_high: i32, jams: u32,
        solid_tiles: u32, wall_tiles: u32,
        /// 0 if there is no swamp.
        swamp_tiles: u32,
        plot_bits: u32,
        /// `fighters` is 0 in a world with no teams.
        fighters: u32, groups: u32, sorted_indices: u32, aims: u32, team_tallies: u32, sightings: u32,
        region_width: u32, region_row_words: u32, region_counts: u32, champions: u32, enemy_rows: u32, nearest_regions: u32,
        arrow_count: u32, arrows: u32, drawn_arrows: u32, wall_height: i32,
        arrow_words: u32, used_arrows: u32, archer_words: u32, archers: u32,
        /// Always 2, where a compiler cannot see it.
        two: u32,
    }

    Uniform KindRow {
        flags: u32, radius: i32, height: i32, weak_height: i32, weak_ahead: i32, weak_radius: i32,
        health: u32, speed: u32, hold: i32,
        attack: u32, damage: u32, attack_range: i32, attack_radius: i32,
        first_delay: u32, warning: u32, cooldown: u32,
        shot_speed: i32, shot_ticks: u32, shot_height: i32,
        full_burn: u32, burn_loss: u32, full_chill: u32, chill_loss: u32, freeze_permille: u32,
        first_child: u32, second_child: u32, child_offset: i32, drop_columns: u32,
        path_speed: u32, gait: u32, armour: i32, save: i32, resists: u32, immune: u32, stature: u32, attack_nearest: i32,
        effect: u32, stagger: u32, shield: u32, self_destructs: u32,
    }

    /// Effects and statuses are numbered from 1 here, so that 0 means none.
    Uniform EffectRow {
        shape: u32, flags: u32, label: u32, reach: i32, targets: u32,
        damage: u32, weak_damage: u32, share: u32, origin_share: u32,
        pellets: u32, fan: i32,
        /// Between pellets, or an arrow's gravity.
        spacing: i32,
        first_follow_up: u32, first_chance: u32, second_follow_up: u32, second_chance: u32,
        echo: u32, echo_period: u32, echo_window: u32, then: u32,
        duration: u32, slow: u32,
        burn: u32, burn_dose: u32, chill: u32, chill_dose: u32, freeze: u32,
        on_blazing: u32, on_frozen: u32, spends: u32, reaction: u32,
        test: u32, test_number: i32, dice: u32, sides: u32, damage_types: u32,
        look: u32, rank: u32, speed: i32,
        /// A missile's or arrow's radius, or half of a lane's width.
        width: i32,
    }

    Uniform PayloadRow {
        afflictions: u32, slow: u32, shove: i32,
        /// An ailment above the ten bits of a pulse.
        onset: u32,
    }

    Uniform AfflictionRow { ailment: u32, amount: u32, ticks: u32, chance: u32, }

    /// An ailment as it is for one stature. `barred_by` is a bit, and `hold` a body's flag.
    Uniform AilmentRow {
        most: u32, lasts_permille: u32, resets: u32, becomes: u32, becomes_ticks: u32, barred_by: u32, rest: u32,
        hold: u32, takes_more: u32, deals_less: u32,
    }

    Uniform PotencyRow { label: u32, flat: u32, share: u32, overload: u32, }

    Uniform MinionKindRow {
        flags: u32, health: u32, speed: i32, radius: i32, leash: i32, range: i32, period: u32, weapon: u32,
        devours: u32, look: u32,
    }

    Uniform StatusRow { rank: u32, label: u32, flat: u32, share: u32, freeze_ticks: u32, trigger: u32, on_death: u32, }

    Uniform DropRow { item: u32, other_item: u32, delay: u32, lifetime: u32, }

    /// A pool's two columns share a row, since a row of a uniform takes 16 bytes.
    Uniform OddsRow { chance: u32, value: u32, second_chance: u32, second_value: u32, }

    /// One straight part of the path.
    Uniform LegRow { x: i32, y: i32, bearing: u32, start: u32, }

    Uniform CoverRow { x: i32, y: i32, radius: i32, height: i32, }
}
