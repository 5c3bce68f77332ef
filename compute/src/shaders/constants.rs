//! The numbers that the shaders and the CPU must agree on, declared once for both.

use crate::units;

macro_rules! shared {
    ($($(#[$doc:meta])* $name:ident: $ty:ident = $value:expr;)*) => {
        // Some are read by the shaders alone.
        $($(#[$doc])* #[allow(dead_code)] pub const $name: $ty = $value;)*

        pub(crate) fn wgsl() -> String {
            [$(format!("const {}: {} = {};\n", stringify!($name), stringify!($ty), $name)),*].concat()
        }
    };
}

/// The most [bodies](crate::Capacity::bodies) on any adapter. [`Gpu::most_bodies`](crate::Gpu::most_bodies) may be
/// less.
pub const MAX_BODIES: u32 = (1 << SLOT_BITS) - CHILD_SLOTS;
/// The most emitters and places for structures together.
pub const MAX_EMITTERS: u32 = ATTACKER_MASK + 1 - MAX_HEROES;
/// The greatest [half side](crate::Setup::half_side), in metres.
pub const MAX_HALF_SIDE: u32 = 1024;
/// The most tiles along each side of a [terrain](crate::Terrain).
pub const MAX_TILES: u32 = 2048;
/// The most places for [structures](crate::Setup::structures).
pub const MAX_STRUCTURES: u32 = 4096;
/// The longest ring of [missiles](crate::Capacity::missiles).
pub const MAX_MISSILES: u32 = 1 << 20;
/// The most places for [arrows](crate::Capacity::arrows).
pub const MAX_ARROWS: u32 = 1 << 22;
/// How many of the heroes' waiting arrows the GPU sees at once.
pub(crate) const DRAWN_WINDOW: u32 = 256;
/// The most [pellets](crate::Ray::pellets) in a ray.
pub const MAX_PELLETS: u32 = 16;
/// The most [bodies](crate::Ray::targets) that one pellet strikes.
pub const MAX_PIERCED: u32 = 32;
pub(crate) const MAX_WEAPONS: u32 = 3;
pub(crate) const MAX_STRIPES: u32 = 16;
/// How many waiting spawn orders the GPU sees at once.
pub(crate) const SPAWN_WINDOW: usize = 8192;
pub(crate) const REPORT_WORDS: u32 = OUT_TALLIES + TALLY_WORDS;
pub(crate) const FIXED_COUNTERS: u32 = HASHED_HEAD + HEAD_WORDS;
/// A world steps no further, which is after 414 days. It leaves room to add any time to a tick.
pub const LAST_TICK: u32 = i32::MAX as u32;
/// The longest [history](crate::Setup::history), in ticks.
pub const MAX_HISTORY: u32 = 30;

const _: () = assert!(REPORT_WORDS * 4 < 8192);

const _: () = assert!(2 * MAX_HALF_SIDE * units::METRE as u32 <= OFFSET_MASK + 1);

// A plot's coordinates and its structure's place share a word.
const _: () = assert!(MAX_HALF_SIDE <= 1 << PLOT_BITS && MAX_STRUCTURES <= 1 << (32 - 2 * PLOT_BITS));

const _: () = assert!(MAX_HEROES + MAX_STRUCTURES < LABEL_MASK);

shared! {
    /// The latest [engine revision](crate::Setup::revision).
    LATEST_REVISION: u32 = 2;
    NONE: u32 = u32::MAX;
    UNIT: i32 = units::UNIT;
    POINT: u32 = units::POINT;
    WHOLE: u32 = units::WHOLE;
    FULL_CHARGE: i32 = units::FULL_CHARGE;
    // The longest offset whose product with a unit vector fits a word.
    FAR: i32 = 120 * units::METRE;

    /// The most heroes.
    MAX_HEROES: u32 = 4;
    /// The most shots in one tick, over all heroes.
    MAX_SHOTS: u32 = 16;
    /// The most kinds of body.
    MAX_KINDS: u32 = 64;
    MAX_EFFECTS: u32 = 384;
    MAX_STATUSES: u32 = 64;
    /// The most rows of ailments.
    MAX_AILMENTS: u32 = 12;
    /// The most casts in one tick, over all heroes.
    MAX_CASTS: u32 = 1024;
    /// The most places for [minions](crate::Capacity::minions).
    MAX_MINIONS: u32 = 256;
    MAX_LEVEL: u32 = (1 << DOSE_SIDE) - 1;
    MAX_AFFLICTIONS: u32 = 4;
    /// An effect's own, and the one that it lays when it pins.
    AFFLICTION_ROWS: u32 = MAX_AFFLICTIONS + 1;
    /// With row 0, which is none.
    MINION_KINDS: u32 = 64;
    MISSILES_A_MINION: u32 = 4;
    /// The most covers.
    MAX_COVERS: u32 = 255;
    /// The most corners of the [path](crate::Setup::path).
    MAX_CORNERS: u32 = 32;
    // Distances along the path count in this many parts of 1/1024 m, so that a speed a second is whole in a tick.
    PATH_PARTS: u32 = 64 * units::SECOND;
    /// The most leaps of a chain and of all the chains that carry on from it.
    MAX_LEAPS: u32 = 15;
    MAX_DICE: u32 = 16;
    /// [Labels](crate::Effect::label) are below this.
    MAX_LABELS: u32 = 16;
    /// The [tallies of reactions](crate::Effect::reaction) are below this.
    MAX_REACTIONS: u32 = 4;
    /// [Items](crate::Pickup::item) are below this.
    MAX_ITEMS: u32 = 8;
    MAX_EVENTS: u32 = 112;
    MAX_FADE_TICKS: u32 = 1 << 24;
    SIDES: u32 = MAX_HEROES + 1;
    ATTACKER_MASK: u32 = (1 << 17) - 1;
    /// The attacker that a body takes the first minion for.
    FIRST_MINION: u32 = ATTACKER_MASK + 1;
    CHILD_SLOTS: u32 = 8;
    /// [Teams](crate::Spawn::team) are below this.
    MAX_TEAMS: u32 = 4;
    /// [Groups](crate::Spawn::group) are below this.
    MAX_GROUPS: u32 = 32;
    /// The attacker that the bodies of team 0 are.
    FIRST_TEAM: u32 = ATTACKER_MASK + 1 - MAX_TEAMS;
    /// The most ticks that an [arrow](crate::Arrow) flies.
    LONGEST_FLIGHT: u32 = 1024;
    /// An arrow is aimed no further than this along either axis.
    FURTHEST_MARK: i32 = 1024 * units::METRE;

    // A body's `flags` hold its kind and these bits. A sorted body's tag holds its slot and those of `TAG_MASK`.
    KIND_MASK: u32 = 0xff;
    PRESENT: u32 = 1 << 8;
    STILL: u32 = 1 << 9;
    KEPT: u32 = 1 << 10;
    BOSS: u32 = 1 << 11;
    ON_PATH: u32 = 1 << 12;
    WINDING: u32 = 1 << 13;
    SPLITS: u32 = 1 << 14;
    ROOTED: u32 = 1 << 15;
    STUNNED: u32 = 1 << 16;
    HELD: u32 = ROOTED | STUNNED;
    SHOVED: u32 = 1 << 17;
    TEAM_SHIFT: u32 = 18;
    TEAM_MASK: u32 = (MAX_TEAMS - 1) << TEAM_SHIFT;
    /// How much higher a sorted body has its team, above its east.
    SORTED_TEAM_SHIFT: u32 = 3;
    SLOT_BITS: u32 = 22;
    SLOT_MASK: u32 = (1 << SLOT_BITS) - 1;
    TAG_MASK: u32 = !SLOT_MASK;
    ALIVE: u32 = 1 << 22;
    // Its pace changes as a chill fades or a zone ends, so `apply_hits` visits it every tick.
    SLOWED: u32 = 1 << 23;
    BURNING: u32 = 1 << 24;
    SPLASH: u32 = 1 << 25;
    BURST: u32 = 1 << 26;
    OWED: u32 = SPLASH | BURST | AILMENT_PULSE;
    FRESH: u32 = 1 << 27;
    FROZEN: u32 = 1 << 28;
    AILING: u32 = 1 << 29;
    // Its knock-back was stopped short in the last tick.
    PINNED: u32 = 1 << 30;
    // It owes an overload, or the pulse of an onset.
    AILMENT_PULSE: u32 = 1 << 31;
    AFFLICTED: u32 = HELD | SHOVED | AILING | PINNED;

    // A fighter's role.
    GROUP_MASK: u32 = 0xff;
    OWNER_SHIFT: u32 = 8;
    /// Its blow lands as the next tick begins.
    HAS_STRUCK: u32 = 1 << 16;
    TACTIC_CHARGE: u32 = 0;
    TACTIC_HOLD: u32 = 1;
    TACTIC_MARCH: u32 = 2;
    AIM_WORDS: u32 = 3;
    /// A region's side is 2 to this power, in 1/1024 m.
    REGION_BITS: u32 = 13;
    /// A sighting leaves out this many low bits of each coordinate.
    SIGHTING_BITS: u32 = 5;
    /// The side of a death that was no kill.
    NO_KILLER: u32 = 0xff;
    // The teams' part of the report. Damage has two words.
    TEAM_ALIVE: u32 = 0;
    TEAM_KILLS: u32 = MAX_TEAMS;
    TEAM_DAMAGE: u32 = TEAM_KILLS + MAX_TEAMS * MAX_KINDS;
    TEAM_WORDS: u32 = TEAM_DAMAGE + MAX_TEAMS * MAX_LABELS * 2;

    // Where a dose's owner and ticks start, above its level.
    DOSE_SIDE: u32 = 12;
    DOSE_TICKS: u32 = 15;
    ONSET: u32 = 1 << MAX_AILMENTS;
    STATURES: u32 = 4;
    STATURE_SMALL: u32 = 0;
    STATURE_BOSS: u32 = 3;

    // A kind of minion's flags.
    MORTAL: u32 = 1;
    FLYING: u32 = 2;
    KEEPS_PREY: u32 = 4;

    // Which body a search wants. The last adds an ailment.
    RANK_NEAREST: u32 = 0;
    RANK_FURTHEST: u32 = 1;
    RANK_HEALTHIEST: u32 = 2;
    RANK_AILING: u32 = 3;

    // What made a hit or an area that no ray, reaction or status did. Each has its own rolls.
    BY_BLOW: u32 = 1 << 26;
    BY_ARROW: u32 = 1 << 27;
    BY_AILMENT: u32 = 1 << 28;
    BY_MINION: u32 = 1 << 29;
    BY_MISSILE: u32 = 1 << 30;
    BY_CAST: u32 = 1 << 31;

    MARK_BLAZING: u32 = 1;
    MARK_FROZEN: u32 = 2;
    MARK_MASK: u32 = 3;

    SHAPE_RAY: u32 = 1;
    SHAPE_CHAIN: u32 = 2;
    SHAPE_PULSE: u32 = 3;
    SHAPE_ZONE: u32 = 4;
    SHAPE_LANE: u32 = 5;
    SHAPE_MISSILE: u32 = 6;
    SHAPE_ARROW: u32 = 7;
    STRIKES_ORIGIN: u32 = 1;
    SEEKS_FROZEN: u32 = 2;
    HALVES: u32 = 4;
    LAYS_STATUS: u32 = 8;
    GROUNDED: u32 = 16;
    HAS_PAYLOAD: u32 = 32;
    STRIKES_ONCE: u32 = 64;
    STOPS_AT_AIM: u32 = 128;
    LOBS: u32 = 256;
    /// A ray's flags count its flankers from this bit.
    FLANKERS_SHIFT: u32 = 24;

    GAIT_WALKS: u32 = 0;
    GAIT_CLIMBS: u32 = 1;
    GAIT_FLIES: u32 = 2;

    // A structure's traits.
    STANDS: u32 = 1;
    SEEKS_FURTHEST: u32 = 2;
    BULKY: u32 = 4;
    GOAL: u32 = 8;
    PREY: u32 = 16;

    /// The fields start with a word for each kind, and then the same for each team and each group.
    FIELD_WORDS: u32 = MAX_KINDS * (1 + MAX_TEAMS + MAX_GROUPS);
    // A kind's word among the fields.
    FIELD_START: u32 = FIELD_ON_CORNERS - 1;
    FIELD_ON_CORNERS: u32 = 1 << 29;
    FIELD_OVER_PLOTS: u32 = 1 << 30;
    FIELD_TO_HEROES: u32 = 1 << 31;
    // A node's word has a byte each of east and north, the larger of them 64, and then its label and state.
    WAY_LABEL: u32 = 16;
    LABEL_MASK: u32 = (1 << 13) - 1;
    /// An obstacle is near.
    WAY_TIGHT: u32 = 1 << 29;
    WAY_STATE: u32 = 30;
    WAY_NONE: u32 = 0;
    /// The class does not fit here, and the step leads to where it does.
    WAY_BLOCKED: u32 = 1;
    WAY_FOLLOW: u32 = 2;
    /// Nothing is between here and the way's end.
    WAY_CLEAR: u32 = 3;
    /// Jams are counted in blocks of nodes, with 2 to this power along each side.
    JAM_BLOCK_BITS: u32 = 2;
    /// The overlap with an obstacle that rounding may leave.
    CONTACT_SLACK: i32 = 4;

    // The words of a plot in revision 1. The first holds a bit for each of the nine plots round it, and then its waypoint.
    PLOT_ROUTE: u32 = 0;
    PLOT_QUARRY: u32 = 1;
    PLOT_GOAL: u32 = 2;
    PLOT_PREY: u32 = 3;
    PLOT_OBSTACLE: u32 = 4;
    PLOT_WORDS: u32 = 5;
    AROUND_BITS: u32 = 9;
    /// For each of a plot's coordinates.
    PLOT_BITS: u32 = 10;

    // The words of a structure's report.
    STRUCTURE_HARM: u32 = 0;
    /// A byte each of kind, reserve shot, d20 and verdict, under the flags.
    STRUCTURE_OUTCOME: u32 = 1;
    STRUCTURE_BODY: u32 = 2;
    STRUCTURE_X: u32 = 3;
    STRUCTURE_Y: u32 = 4;
    STRUCTURE_AMOUNT: u32 = 5;
    STRUCTURE_WORDS: u32 = 6;
    ATTACKED: u32 = 1 << 29;
    FATAL: u32 = 1 << 30;
    HARM_OVERFLOWED: u32 = 1 << 31;
    OUTCOME_FLAGS: u32 = ATTACKED | FATAL | HARM_OVERFLOWED;

    ATTACK_NONE: u32 = 0;
    ATTACK_STRIKE: u32 = 1;
    ATTACK_PROJECTILE: u32 = 2;
    ATTACK_PULSE: u32 = 3;
    ATTACK_ARROW: u32 = 4;
    ATTACK_CHARGE: u32 = 5;

    TEST_SURE: u32 = 1;
    TEST_ATTACK: u32 = 2;
    TEST_SAVE: u32 = 3;
    VERDICT_HIT: u32 = 0;
    VERDICT_CRITICAL: u32 = 1;
    // From here on, a roll does no harm.
    VERDICT_MISS: u32 = 2;
    VERDICT_SAVED: u32 = 3;
    VERDICT_IMMUNE: u32 = 4;

    AIM_POINT: u32 = 0;
    AIM_CAMERA: u32 = 1;
    AIM_BODY: u32 = 2;
    AIM_WEAK_SPOT: u32 = 3;

    PLACE_LINE: u32 = 0;
    PLACE_DISC: u32 = 1;
    PLACE_RECTANGLE: u32 = 2;
    PLACE_RISING: u32 = 3;
    PLACE_PATH: u32 = 4;
    PLACE_BAND: u32 = 5;

    // A hit's verdict: the reaction that it proposes, and what became of it.
    HIT_REACTION: u32 = 0x3ff;
    HIT_WEAK: u32 = 1 << 10;
    HIT_DROPPED: u32 = 1 << 11;
    HIT_RENEWS: u32 = 1 << 12;
    // The cause of an area that is a standing zone, or an aura. Any less is a hit.
    STANDING: u32 = NONE - 1;
    AURA: u32 = NONE - 2;

    /// A cell with more bodies than this acts as one, from its centroid.
    CELL_LIMIT: u32 = 16;
    /// Bodies up to this coarse radius are felt without being announced.
    COMMON_RADIUS: u32 = 26;
    /// The most that neighbours push a body in a tick along each axis, in 1/65536 m.
    MAX_PUSH: i32 = 5000;
    /// The cosine beyond which a neighbour counts as in front.
    IN_FRONT: i32 = UNIT / 2;
    /// `JAMMED` is 2 to this power.
    JAM_BITS: u32 = 7;
    /// The overlap with a body in front at which walking stops.
    JAMMED: i32 = 1 << JAM_BITS;
    PILE_WORDS: u32 = 3;
    BLOCK_BITS: u32 = 8;
    BLOCK_CELLS: u32 = 1 << BLOCK_BITS;
    // A sorted body's words start with its offset into the grid. One that lies frozen with nothing else to do has
    // `RESTING` above its north, and then the low bits of the tick on which it thaws.
    OFFSET_MASK: u32 = RESTING - 1;
    RESTING: u32 = 1 << 21;
    THAW_SHIFT: u32 = 22;
    SMALL_CROWD: u32 = 256;

    // Purposes of random draws. Some add an index.
    /// The draw that parts bodies on one point.
    FOR_PARTING: u32 = 1;
    FOR_EAST: u32 = 2;
    FOR_NORTH: u32 = 3;
    FOR_CHAMPION: u32 = 4;
    FOR_REGION: u32 = 5;
    FOR_TARGET: u32 = 6;
    FOR_TURN: u32 = 7;
    FOR_STAGGER: u32 = 8;
    FOR_STEERING: u32 = 9;
    FOR_DROP: u32 = 16;
    FOR_ITEM: u32 = 32;
    FOR_RISING: u32 = 48;
    FOR_ROLL: u32 = 64;
    FOR_FOLLOW_UP: u32 = 512;
    FOR_AFFLICTION: u32 = 1000;

    POOLS: u32 = 4;
    POOL_0: u32 = 260;
    POOL_1: u32 = 256;
    POOL_2: u32 = 64;
    POOL_3: u32 = 128;
    LARGEST_POOL: u32 = POOL_0;
    PICKUP_PLACES: u32 = POOL_0 + POOL_1 + POOL_2 + POOL_3;
    DROP_COLUMNS: u32 = POOLS * 2;

    NEAREST_SENSED: u32 = 8;
    SENSED_BODIES: u32 = NEAREST_SENSED + 2;
    SENSE_RANGE: i32 = 64 * units::METRE;
    MARK_SENSE_RANGE: i32 = 20 * units::METRE;
    BODY_WORDS: u32 = 8;
    SENSE_WORDS: u32 = SENSED_BODIES * BODY_WORDS + 8;

    EVENT_WORDS: u32 = 5;
    EVENT_HIT: u32 = 1;
    EVENT_DEATH: u32 = 2;
    EVENT_KINDLE: u32 = 3;
    EVENT_BURN: u32 = 4;
    EVENT_FREEZE: u32 = 5;
    EVENT_ROLL: u32 = 6;
    // Those above come in floods, and may take only this many places, so that those below get through.
    MAX_COMMON_EVENTS: u32 = 72;
    EVENT_REACTION: u32 = 7;
    EVENT_WARNING: u32 = 8;
    EVENT_BLOW: u32 = 9;
    EVENT_PICKUP: u32 = 10;

    // Counts of one word each, by kind.
    COUNT_KILLS: u32 = 0;
    COUNT_LEAKS: u32 = COUNT_KILLS + SIDES * MAX_KINDS;
    // Tallies, of two words each.
    TALLY_DAMAGE: u32 = (COUNT_LEAKS + MAX_KINDS) / 2;
    TALLY_REACTIONS: u32 = TALLY_DAMAGE + SIDES * MAX_LABELS;
    TALLY_PICKUPS: u32 = TALLY_REACTIONS + SIDES * SIDES * MAX_REACTIONS;
    TALLY_WATCHED: u32 = TALLY_PICKUPS + MAX_HEROES * MAX_ITEMS * 2;
    WORK_HITS: u32 = TALLY_WATCHED + MAX_HEROES;
    WORK_EVENTS: u32 = WORK_HITS + 1;
    WORK_EMITTER_HARM: u32 = WORK_HITS + 2;
    // Counts of one word each. They are summed in pairs, as if they were tallies.
    COUNT_RAYS: u32 = (WORK_HITS + 3) * 2;
    COUNT_PROJECTILES: u32 = COUNT_RAYS + 1;
    COUNT_ARCS: u32 = COUNT_RAYS + 2;
    COUNT_BURN_TICKS: u32 = COUNT_RAYS + 3;
    COUNT_PICKUPS: u32 = COUNT_RAYS + 4;
    COUNT_PENDING: u32 = COUNT_RAYS + 5;
    COUNT_IN_FLIGHT: u32 = COUNT_RAYS + 6;
    /// A stripe of this one can fall below zero, so it is second in its pair, where a carry is lost.
    COUNT_WALKING: u32 = COUNT_RAYS + 7;
    TALLIES: u32 = (COUNT_RAYS + 8) / 2;
    TALLY_WORDS: u32 = TALLIES * 2;

    // The counters start with the header, which lasts from tick to tick...
    HEAD_WORDS: u32 = HEAD_ENTRY_COUNT + 1;
    HEAD_NEXT_ID: u32 = 0;
    HEAD_SPAWNED: u32 = 1;
    HEAD_ALIVE: u32 = 2;
    HEAD_SERIALS: u32 = 3;
    /// How many arrows the heroes have launched.
    HEAD_LOOSED: u32 = HEAD_SERIALS + POOLS;
    HEAD_ENTRY_COUNT: u32 = HEAD_LOOSED + 1;
    // ...then the rest of the report...
    OUT_FAULT: u32 = HEAD_WORDS;
    OUT_EVENT_COUNT: u32 = OUT_FAULT + 1;
    OUT_DEATH_COUNT: u32 = OUT_EVENT_COUNT + 1;
    OUT_BLOWS: u32 = OUT_DEATH_COUNT + 1;
    OUT_BLOW_TOTALS: u32 = OUT_BLOWS + MAX_HEROES * 2;
    OUT_BOSS: u32 = OUT_BLOW_TOTALS + MAX_HEROES * 2;
    OUT_SENSES: u32 = OUT_BOSS + BODY_WORDS;
    OUT_MINIONS: u32 = OUT_SENSES + MAX_HEROES * SENSE_WORDS;
    OUT_EVENTS: u32 = OUT_MINIONS + MAX_MINIONS / 32;
    OUT_TALLIES: u32 = OUT_EVENTS + MAX_EVENTS * EVENT_WORDS;
    // ...then the tick's own scratch. `WorldConfig` places whatever follows.
    SORTED_COUNT: u32 = OUT_TALLIES + MAX_STRIPES * TALLY_WORDS;
    // The queues' lengths are written often, so they keep off the cache line above.
    RAY_COUNT: u32 = SORTED_COUNT + 32;
    CHAIN_COUNT: u32 = RAY_COUNT + 1;
    REACTION_CHAIN_COUNT: u32 = RAY_COUNT + 2;
    HIT_COUNT: u32 = RAY_COUNT + 3;
    AREA_COUNT: u32 = RAY_COUNT + 4;
    OWING_PILE_COUNT: u32 = RAY_COUNT + 5;
    PLACED_UNMERGED: u32 = RAY_COUNT + 6;
    BORN_CHILDREN: u32 = RAY_COUNT + 7;
    BORN_ORDERED: u32 = RAY_COUNT + 8;
    COMMON_EVENTS: u32 = RAY_COUNT + 9;
    BROAD_AREAS: u32 = RAY_COUNT + 10;
    STRAY_COUNT: u32 = RAY_COUNT + 11;
    /// The hits before those of casts.
    RESOLVED_HITS: u32 = RAY_COUNT + 12;
    HEROES_LOOSED: u32 = RAY_COUNT + 13;
    BOSS_KEY: u32 = RAY_COUNT + 14;
    THREAT_KEYS: u32 = BOSS_KEY + 1;
    PICKUP_KEYS: u32 = THREAT_KEYS + MAX_HEROES;
    MERGED_VALUES: u32 = PICKUP_KEYS + MAX_HEROES;
    /// A word for each lane of the largest workgroup.
    OCCUPIED_RUNS: u32 = MERGED_VALUES + POOL_0 * 2;
    PART_HASHES: u32 = OCCUPIED_RUNS + 256;
    HASHED_HEAD: u32 = PART_HASHES + PARTS * 2;

    PARTS: u32 = 5;
    PART_BODIES: u32 = 0;
    PART_ATTACKERS: u32 = 1;
    PART_PROJECTILES: u32 = 2;
    PART_ZONES: u32 = 3;
    PART_PICKUPS: u32 = 4;
}
