// `move_bodies` for a world in which teams fight, or groups have orders.

// Within this distance a body sees for itself whether its way is clear.
const SIGHT = 48 << 10u;

fn enemy_quarry(slot: u32, place: vec2i) -> Quarry {
    let aim = aim_of(slot);
    let key = select(distance_key(aim.place - place), NONE, aim.what == NONE);
    return Quarry(aim.what & (ENEMY_BODY | ENEMY_GROUND), aim.place, i32(aim.what & 0xffffu), key);
}

// Each body has a place of its own on its group's line, and any run of ids fills the line evenly.
fn post_on(order: GroupRow, id: u32) -> vec2i {
    let span = vec2i(order.to_x - order.from_x, order.to_y - order.from_y);
    let part = id * GOLDEN_TURN;
    let size = vec2i(vec2u(wide_product(magnitude(span.x), part).y, wide_product(magnitude(span.y), part).y));
    return vec2i(order.from_x, order.from_y) + select(size, -size, span < vec2i(0));
}

// Turns a route toward an enemy that is nearer than its quarry, and by the group's order. Returns where it leads.
fn join_battle(route: ptr<function, Route>, slot: u32, flags: u32, place: vec2i) -> vec2i {
    let team = team_of(flags);
    if team == 0u {
        route.quarry = Quarry(NONE, place, 0, NONE);
        route.way = Way();
        route.is_straight = true;
    }
    let enemy = enemy_quarry(slot, place);
    var field = NONE;
    if enemy.key < route.quarry.key {
        route.quarry = enemy;
        field = team;
    }
    var goal = aim_point(route.quarry, place);
    let group = fighter_in(slot).role & GROUP_MASK;
    let order = load_GroupRow(config.groups + group * GroupRow_WORDS);
    if order.tactic != TACTIC_CHARGE {
        goal = select(post_on(order, motion[slot].id), place, order.tactic == TACTIC_HOLD);
        field = MAX_TEAMS + group;
        route.is_ordered = true;
    }
    if field != NONE {
        route.way = way_at((flags & KIND_MASK) + (field + 1u) * MAX_KINDS, place);
        route.is_straight = route.way.state == WAY_NONE || route.way.state == WAY_CLEAR || order.tactic == TACTIC_HOLD;
        if !route.is_straight && (route.is_ordered || enemy.attacker == ENEMY_BODY) {
            // Only the field knows of structures and cover.
            route.is_straight = !route.way.is_tight && within(goal - place, SIGHT) && !is_barred(place, goal);
            route.is_straight |= within(goal - place, AT_HAND) && !is_barred(place, goal);
        }
        if !route.is_straight && team != 0u && route.way.label != LABEL_MASK {
            let in_the_way = labelled(route.way.label, place, route.quarry);
            if in_the_way.key < route.quarry.key {
                route.quarry = in_the_way;
            }
        }
    }
    return goal;
}

@compute @workgroup_size(GROUP)
fn move_bodies_in_armies(thread: Thread) {
    extended = true;
    in_armies = true;
    move_share(begin_reporting(thread));
}
