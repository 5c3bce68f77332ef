// The pulses that bodies owe in an overfull cell become one area for each effect and team, at the cell's
// centroid. Otherwise a pile that shatters would cost the square of its size.

var<workgroup> pile_effect: atomic<u32>;
var<workgroup> pile_total: array<atomic<u32>, 2>;
var<workgroup> pile_largest: atomic<u32>;
var<workgroup> pile_owner: atomic<u32>;

struct Owed {
    total: vec2u,
    largest: u32,
    owner: u32,
    // The least effect after the one summed.
    next_effect: u32,
}

// An effect's row, under the team that is behind it.
fn pile_key(source: u32) -> u32 {
    return source_of(attacker_team(source_attacker(source)) * input.frame.has_armies, source_row(source));
}

fn sum_owed(first: u32, end: u32, effect: u32) -> Owed {
    var sum = Owed(vec2u(0u), 0u, NONE, NONE);
    // Bodies in a pile mostly share their greatest health, and a share of it is slow to work out.
    var known = vec2u(0u);
    for (var sorted_index = first; sorted_index < end; sorted_index += GROUP) {
        let slot = sorted_slot(sorted_index);
        for (var owed = owed_areas(slot, sorted_bodies[sorted_index].tag); owed != 0u; owed &= owed - 1u) {
            let source = owed_source(slot, owed & (0u - owed));
            let key = select(pile_key(source), 0u, source_row(source) == 0u);
            if key > effect {
                sum.next_effect = min(sum.next_effect, key);
            } else if key == effect {
                let health = vitals[slot].greatest_health;
                if health != known.x {
                    known = vec2u(health, area_amount(source_row(effect), health));
                }
                sum.total = wide_sum(sum.total, vec2u(known.y, 0u));
                if known.y > sum.largest || (known.y == sum.largest && source_attacker(source) < sum.owner) {
                    sum.largest = known.y;
                    sum.owner = source_attacker(source);
                }
            }
        }
    }
    return sum;
}

fn merge_pile(cell: u32) {
    let first = bodies_in(cell, cell).x;
    let end = bodies_in(cell, cell).y;
    // No body owes effect 0, so the first round only finds the first effect.
    var effect = 0u;
    while effect != NONE {
        if lane == 0u {
            atomicStore(&pile_effect, NONE);
            atomicStore(&pile_total[0], 0u);
            atomicStore(&pile_total[1], 0u);
            atomicStore(&pile_largest, 0u);
            atomicStore(&pile_owner, NONE);
        }
        workgroupBarrier();
        let own = sum_owed(first + lane, end, effect);
        let before = atomicAdd(&pile_total[0], own.total.x);
        atomicAdd(&pile_total[1], own.total.y + u32(before + own.total.x < before));
        atomicMax(&pile_largest, own.largest);
        atomicMin(&pile_effect, own.next_effect);
        workgroupBarrier();
        if own.largest == atomicLoad(&pile_largest) {
            atomicMin(&pile_owner, own.owner);
        }
        let next_effect = broadcast(atomicLoad(&pile_effect));
        if lane == 0u && effect != 0u {
            let corner = sorted_offset(first) & vec2u(~0x3ffu);
            let place = vec2i(pile_centroid(corner, first, end - first)) - config.half_side;
            var area = area_of(place, source_of(atomicLoad(&pile_owner), source_row(effect)), atomicLoad(&pile_largest), NONE, NONE);
            area.total_low = atomicLoad(&pile_total[0]);
            area.total_high = atomicLoad(&pile_total[1]);
            spread(area);
        }
        effect = next_effect;
    }
}

// This workgroup is the `nth` of those that share the piles out.
fn merge_piles(nth: u32) {
    let count = broadcast(counter(OWING_PILE_COUNT));
    for (var i = nth; i < count; i += input.frame.pile_groups) {
        merge_pile(grid[config.owing_piles + i]);
    }
}
