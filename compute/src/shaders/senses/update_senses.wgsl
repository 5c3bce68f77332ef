// What each hero knows of the crowd: the nearest bodies, and the nearest of each settled mark.

fn describe_body(first: u32, slot: u32, seeker: u32) {
    let place = place_of(position_of(slot));
    set_counter(first, slot + 1u);
    set_counter(first + 1u, motion[slot].id);
    set_counter(first + 2u, bitcast<u32>(place.x));
    set_counter(first + 3u, bitcast<u32>(place.y));
    set_counter(first + 4u, motion[slot].facing);
    set_counter(first + 5u, (motion[slot].flags & (KIND_MASK | FROZEN | WINDING)) | (settled_mark(slot, seeker) << 8u));
    set_counter(first + 6u, vitals[slot].health);
    set_counter(first + 7u, vitals[slot].greatest_health);
}

// Three workgroups a hero: one for the nearest, and one for each mark.
@compute @workgroup_size(GROUP)
fn update_senses(group: Workgroup, @builtin(local_invocation_index) local_index: u32) {
    let seat = (workgroup_index(group) * 11u) >> 5u;
    let mark = workgroup_index(group) - seat * 3u;
    if seat >= input.frame.hero_count {
        return;
    }
    begin_searching(group, local_index);
    workgroupBarrier();
    search_round(hero_place(seat), select(MARKED_SURVIVOR + mark, SURVIVOR, mark == 0u));
    search.seeker = seat;
    search.sees_through_walls = true;
    search.goes_on = mark == 0u;
    let first = select(NEAREST_SENSED + mark - 1u, 0u, mark == 0u);
    let end = NEAREST_SENSED + mark;
    for (var place = first; place < end; place++) {
        let found = find(select(MARK_SENSE_RANGE, SENSE_RANGE, mark == 0u), place != first);
        if found.key == NONE {
            break;
        }
        search.after = found;
        if lane == 0u {
            describe_body(OUT_SENSES + seat * SENSE_WORDS + place * BODY_WORDS, sorted_slot(found.sorted_index), seat);
        }
    }
    check_loops_ran();
}
