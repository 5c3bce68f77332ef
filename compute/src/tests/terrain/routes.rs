//! The ways that lone bodies take.

use super::*;
use std::collections::{BTreeMap, BTreeSet};

/// Rooms of one tile, dug depth first, with a few more walls knocked through so that there is a choice of ways.
fn maze(seed: u64, rooms: i32) -> Terrain {
    let (dice, mut open, mut trail) = (Dice::new(seed, 0), BTreeSet::from([(1, 1)]), vec![(1, 1)]);
    while let Some(&(x, y)) = trail.last() {
        let is_new = |&(x, y): &(i32, i32)| x.min(y) > 0 && x.max(y) < 2 * rooms && !open.contains(&(x, y));
        let next = Vec::from_iter([(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)].into_iter().filter(is_new));
        match next.get(dice.below(0, open.len() as u32, next.len() as u32) as usize) {
            Some(&room) => {
                open.extend([room, ((x + room.0) / 2, (y + room.1) / 2)]);
                trail.push(room);
            }
            None => drop(trail.pop()),
        }
    }
    let side = 2 * rooms + 1;
    drawn(Vec2::new(side, side), 2 * METRE, |x, y| {
        wall_if(!open.contains(&(x, y)) && dice.below(1, (x * side + y) as u32, 6) != 0)
    })
}

/// In tiles, by Dijkstra's search over eight-way steps that cut no corner.
fn lengths_from(terrain: &Terrain, start: (i32, i32)) -> BTreeMap<(i32, i32), f64> {
    let is_open = |x, y| !terrain.tile(Vec2::new(x, y)).is_solid();
    let (mut done, mut frontier) = (BTreeMap::new(), vec![(start, 0.0f64)]);
    while let Some(nth) = (0..frontier.len()).min_by(|&a, &b| frontier[a].1.total_cmp(&frontier[b].1)) {
        let ((x, y), length) = frontier.swap_remove(nth);
        if let std::collections::btree_map::Entry::Vacant(unseen) = done.entry((x, y)) {
            unseen.insert(length);
            let steps = Vec2::new(-1, -1).squares_to(Vec2::new(1, 1));
            let steps = steps
                .filter(|step| is_open(x + step.x, y + step.y) && is_open(x + step.x, y) && is_open(x, y + step.y));
            frontier.extend(steps.map(|step| ((x + step.x, y + step.y), length + (step.square() as f64).sqrt())));
        }
    }
    done
}

/// The ticks that a lone body takes to touch a hero, if it does within the limit.
fn ticks_to_reach(setup: Setup, start: Vec2, hero: Vec2, limit: u32) -> Option<u32> {
    let (heroes, touching) = (heroes_at(&[hero]), setup.content.kinds[0].radius + setup.hero.radius + 16);
    let mut world = populated(setup, &heroes, vec![one_at(0, start)]);
    let has_touched = |report: Report| report.senses[0].nearest.iter().any(|body| (body.at - hero).is_within(touching));
    (1..=limit).find(|_| has_touched(tick(&mut world, &heroes, Vec::new())))
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_lone_body_takes_at_most_a_tenth_longer_than_dijkstras_way(seed: u64, is_maze: bool, radius in prop_oneof![Just(410), Just(768)]) {
        let terrain = if is_maze { maze(seed, 8) } else { rubble(seed, 17, 2 * METRE, 4) };
        let start = terrain.square_at(terrain.nearest_fit(metres(-14, -14), METRE, i32::MAX).unwrap());
        let (goal, tiles) = lengths_from(&terrain, (start.x, start.y)).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        // It walks a tile in eight ticks.
        let (setup, limit) = (on_map(&terrain, vec![Kind { speed: 2 * SPEED, ..walker(radius) }]), (1.1 * tiles * 8.0) as u32);
        let ticks = ticks_to_reach(setup, terrain.centre_of(start), terrain.centre_of(Vec2::new(goal.0, goal.1)), limit.max(1));
        prop_assert!(ticks.is_some() || tiles == 0.0, "{tiles} tiles took over {limit} ticks");
    }

    #[test]
    fn a_body_gets_round_any_cluster_of_covers_and_stands_in_none(
        centres in prop::collection::vec((place(2), 200..1100), 2..9), radius in 250..1400, angle in 0..0x10000u32,
    ) {
        let covers = Vec::from_iter(centres.iter().map(|&(at, radius)| Cover { at, radius, height: 4 * METRE }));
        let (hero, start) = (Vec2::direction(angle).stretched(-7 * METRE), Vec2::direction(angle).stretched(7 * METRE));
        let content = Content { kinds: vec![walker(radius)], ..Content::default() };
        let heroes = heroes_at(&[hero]);
        let mut world = populated(Setup { half_side: 12, covers: covers.clone(), ..setup_of(content) }, &heroes, vec![one_at(0, start)]);
        let mut at = start;
        for _ in 0..190 {
            at = tick(&mut world, &heroes, Vec::new()).senses[0].nearest[0].at;
            prop_assert!(covers.iter().all(|cover| !(at - cover.at).is_within(cover.radius + radius - 6)));
        }
        prop_assert!((at - hero).is_within(radius + METRE / 2), "it is at {at:?}");
    }
}

/// A wall with a door of 1 m straight ahead, and one of 3 m far to the north.
fn two_doors() -> Terrain {
    drawn(Vec2::new(15, 21), METRE, |x, y| wall_if(x == 7 && y != 10 && y < 18))
}

#[test]
fn each_size_of_body_takes_the_nearest_door_that_it_fits() {
    let ticks = |radius| ticks_to_reach(on_map(&two_doors(), vec![walker(radius)]), metres(-4, 0), metres(4, 0), 260);
    // It walks a metre in eight ticks. The far door is 9 m to the side.
    assert!(ticks(METRE / 2).unwrap() < 8 * 8);
    for radius in [METRE / 2 + 20, METRE, METRE * 3 / 2] {
        assert!((17 * 8..26 * 8).contains(&ticks(radius).unwrap()), "{radius}");
    }
    assert_eq!(ticks(METRE * 3 / 2 + 20), None);
}

#[test]
fn a_body_follows_a_hero_who_moves_behind_a_wall() {
    let mut world = populated(on_map(&two_doors(), vec![walker(768)]), &[], vec![one_at(0, metres(-4, -8))]);
    run(&mut world, &[metres(-4, -4)], 40);
    run(&mut world, &[metres(4, -4)], 300);
    assert!((places_of(&mut world)[0] - metres(4, -4)).is_within(METRE * 5 / 4));
}

#[test]
fn a_body_makes_for_the_hero_who_is_the_shortest_walk_away() {
    let mut world = populated(on_map(&two_doors(), vec![walker(768)]), &[], vec![one_at(0, metres(-2, -8))]);
    run(&mut world, &[metres(3, -8), metres(-5, 4)], 120);
    assert!((places_of(&mut world)[0] - metres(-5, 4)).is_within(METRE * 5 / 4));
}

#[test]
fn with_a_clear_line_a_body_walks_straight() {
    let terrain = drawn(Vec2::new(40, 40), METRE, |x, y| wall_if(x == 30 && y < 10));
    let (start, hero) = (metres(-17, -6), metres(15, 7));
    let mut world = populated(on_map(&terrain, vec![walker(410)]), &[], vec![one_at(0, start)]);
    for _ in 0..10 {
        run(&mut world, &[hero], 25);
        assert!((places_of(&mut world)[0] - start).along((hero - start).heading().unit.left()).abs() < 32);
    }
}

#[test]
fn swamp_halves_a_walkers_speed_and_is_gone_round_if_that_is_quicker() {
    let ticks = |rows: &[&str], gait| {
        let setup = on_map(&map(rows, 2 * METRE), vec![Kind { gait, ..walker(410) }]);
        ticks_to_reach(setup, metres(-8, 0), metres(8, 0), 300).unwrap()
    };
    let open = ticks(&["........."], Gait::Walks);
    // Ten metres take eighty ticks more.
    assert!(ticks(&["..SSSSS.."], Gait::Walks).abs_diff(open + 80) <= 1);
    assert!(ticks(&[".........", "..SSSSS..", "........."], Gait::Walks) < open + 20);
    assert_eq!(ticks(&["..SW#SS.."], Gait::Flies), open);
}

#[test]
fn a_climber_goes_round_the_terrain_and_over_structures() {
    let attack = Some(Attack { damage: 1, range: 256, cooldown: 10, ..Attack::default() });
    let kind = Kind { gait: Gait::Climbs, attack, ..walker(768) };
    let bulk = |at, is_prey| Structure {
        at,
        bulk: Some(Bulk { detour: 999 * METRE, is_prey, is_goal: false }),
        ..Structure::default()
    };
    let all = [bulk(metres(5, 1), true), bulk(metres(1, 7), false), bulk(metres(1, 9), false)];
    let builds =
        (0..).zip(all).map(|(place, structure)| Build { place, structure: Some(structure), wait: None }).collect();
    let mut world = World::new(&GPU, Setup { structures: 3, ..on_map(&two_doors(), vec![kind]) }).unwrap();
    world.populate(&Orders { builds, spawns: vec![one_at(0, metres(-4, 0))], ..Orders::default() }).unwrap();
    let harmed =
        (0..240).find_map(|_| obey(&mut world, Orders::default()).structures.first().map(|report| report.place));
    assert_eq!(harmed, Some(0));
}

#[test]
fn the_largest_map_is_walked_at_its_furthest_corner() {
    let terrain = drawn(Vec2::new(2048, 2048), METRE, |x, y| wall_if(x.min(y) < 2030 || (x == 2040 && y > 2038)));
    let setup = on_map(&terrain, vec![walker(410)]);
    assert!((20 * 8..26 * 8).contains(&ticks_to_reach(setup, metres(1024, 1024), metres(1008, 1023), 260).unwrap()));
}

#[test]
fn a_flyer_comes_out_of_a_wall_that_its_hero_stands_against() {
    let terrain = drawn(Vec2::new(16, 4), METRE, |x, _| wall_if((5..8).contains(&x)));
    let attack = Some(Attack { damage: 1, range: 256, cooldown: 5, ..Attack::default() });
    let setup = on_map(&terrain, vec![Kind { gait: Gait::Flies, attack, ..walker(460) }]);
    let (mut world, heroes) = (populated(setup, &[], vec![one_at(0, metres(-5, 0))]), heroes_at(&[Vec2::new(345, 0)]));
    let blows = (0..100).filter(|_| tick(&mut world, &heroes, Vec::new()).blows[0] != Blows::default()).count();
    assert!(blows >= 10 && places_of(&mut world)[0].x >= 0, "{blows}");
}

#[test]
fn a_post_closes_no_wide_corridor_whatever_the_size_of_its_tiles() {
    for size in [3379, 4403, 7373] {
        let terrain = map(&[".....", "####.", "....."], size);
        let [start, post, hero] = [(0, 0), (2, 0), (0, 2)].map(|(x, y)| terrain.centre_of(Vec2::new(x, y)));
        let covers = vec![Cover { at: post, radius: 300, height: 9 * METRE }];
        let setup = Setup { covers, ..on_map(&terrain, vec![Kind { speed: 4 * SPEED, ..walker(410) }]) };
        assert!(ticks_to_reach(setup, start, hero, 160).is_some(), "{size}");
    }
}

#[test]
fn a_body_waits_at_the_mouth_of_a_nook_that_is_too_narrow_for_it() {
    // The nook runs east from (2, -2.5), and turns north after 5 m.
    let is_nook = |x, y| (y == 2 && x <= 17) || (x == 17 && (2..9).contains(&y));
    let terrain = drawn(Vec2::new(20, 10), METRE, |x, y| wall_if((x == 5 && y > 2) || (x >= 12 && !is_nook(x, y))));
    let mut world = populated(on_map(&terrain, vec![walker(768)]), &[], vec![one_at(0, metres(-8, 3))]);
    run(&mut world, &[terrain.centre_of(Vec2::new(17, 8))], 200);
    assert!((places_of(&mut world)[0] - Vec2::new(2 * METRE, -2560)).is_within(3 * METRE));
}

#[test]
fn a_body_that_fits_nowhere_rises_on_ground_near_where_it_was_ordered() {
    let terrain = map(&["..........###......."], METRE);
    let at = places_of(&mut populated(on_map(&terrain, vec![walker(768)]), &[], vec![one_at(0, metres(2, 0))]))[0];
    assert!(!terrain.tile_at(at).is_solid() && (at - metres(2, 0)).is_within(3 * METRE), "{at:?}");
}
