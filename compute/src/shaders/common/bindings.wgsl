// Every buffer, by the name that `buffers.rs` gives it. A kernel is bound to those it uses.

// A pipeline is built for one engine revision, and for worlds with terrain or without.
override REVISION: u32 = LATEST_REVISION;
override HAS_TERRAIN: bool = false;
// `Gpu::with_steering` replaces it.
const HAS_STEERING = false;

struct Input {
    frame: Frame,
    heroes: array<HeroRow, MAX_HEROES>,
    shots: array<ShotRow, MAX_SHOTS>,
    casts: array<CastRow, MAX_CASTS>,
}

struct Rules {
    kinds: array<KindRow, MAX_KINDS>,
    ailments: array<AilmentRow, MAX_AILMENTS * STATURES>,
    minions: array<MinionKindRow, MINION_KINDS>,
    potencies: array<PotencyRow, MAX_AILMENTS * MAX_HEROES>,
    statuses: array<StatusRow, MAX_STATUSES>,
    drops: array<DropRow, DROP_COLUMNS>,
    odds: array<OddsRow, MAX_KINDS * POOLS>,
    covers: array<CoverRow, MAX_COVERS>,
    legs: array<LegRow, MAX_CORNERS>,
    payloads: array<PayloadRow, MAX_EFFECTS>,
    afflictions: array<AfflictionRow, MAX_EFFECTS * AFFLICTION_ROWS>,
}

@group(0) @binding(0) var<uniform> input: Input;
@group(0) @binding(1) var<uniform> config: WorldConfig;
@group(0) @binding(2) var<uniform> rules: Rules;
@group(0) @binding(3) var<uniform> effects: array<EffectRow, MAX_EFFECTS>;
// The same buffer as `input`, so that a tick has one upload. Its rows start at `first_spawn`.
@group(0) @binding(4) var<storage, read> spawns: array<SpawnRow>;

// State.
@group(0) @binding(5) var<storage, read_write> motion: array<Motion>;
@group(0) @binding(6) var<storage, read_write> vitals: array<Vitals>;
@group(0) @binding(7) var<storage, read_write> attackers: array<Attacker>;
@group(0) @binding(8) var<storage, read_write> projectiles: array<Projectile>;
@group(0) @binding(9) var<storage, read_write> zones: array<Zone>;
@group(0) @binding(10) var<storage, read_write> pickups: array<PickupRow>;

// Scratch.
@group(0) @binding(11) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(12) var<storage, read_write> grid: array<u32>;
@group(0) @binding(13) var<storage, read_write> cell_entries: array<CellEntry>;
@group(0) @binding(14) var<storage, read_write> sorted_bodies: array<SortedBody>;
@group(0) @binding(15) var<storage, read_write> rays: array<Ray>;
@group(0) @binding(16) var<storage, read_write> chains: array<Chain>;
@group(0) @binding(17) var<storage, read_write> hits: array<Hit>;
@group(0) @binding(18) var<storage, read_write> areas: array<Area>;

@group(0) @binding(19) var<storage, read> fields: array<u32>;

// Whether the kernel minds ailments, lanes and minions. `apply_hits` and `move_bodies` each have an entry
// point that sets it and one that does not, from which the compiler drops all that it guards. Where
// there is nothing to mind, the two give the same result.
var<private> extended: bool;
// The same for teams, in a third entry point of each.
var<private> in_armies: bool;

fn counter(index: u32) -> u32 {
    return atomicLoad(&counters[index]);
}

fn set_counter(index: u32, value: u32) {
    atomicStore(&counters[index], value);
}

fn has(flags: u32, wanted: u32) -> bool {
    return (flags & wanted) != 0u;
}

fn is_beat() -> bool {
    return input.frame.is_beat != 0u;
}
