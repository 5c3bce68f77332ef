//! Bodies among filled plots.

use super::*;
use std::collections::BTreeMap;

/// In a tick: 7.5 m/s.
const SPEED: i32 = 8192;

fn walker(gait: Gait) -> Kind {
    Kind { gait, speed: SPEED, attack: claws(AttackStyle::Strike, 1, METRE / 4), ..Kind::default() }
}

fn field(kinds: Vec<Kind>) -> Setup {
    Setup { half_side: 20, ..setup_of(Content { kinds, ..Content::default() }) }
}

fn lone(kind: Kind, start: Vec2, structures: &[Structure]) -> World {
    built(field(vec![kind]), structures, vec![one_at(0, start)])
}

/// Across the way from the west to a goal at (4, 0), from y = -6 m to 8 m.
fn walled_goal(detour: i32) -> Vec<Structure> {
    [goal((4, 0))].into_iter().chain((-3..=3).map(|y| wall((0, y), detour))).collect()
}

const MIDDLE_WALL: u32 = 4;

/// The places that bodies harm, and whether they strike the first hero.
fn victims(world: &mut World, heroes: &[Vec2], ticks: u32) -> (Vec<u32>, bool) {
    let reports: Vec<Report> = (0..ticks).map(|_| tick(world, &heroes_at(heroes), Vec::new())).collect();
    let places: std::collections::BTreeSet<u32> =
        reports.iter().flat_map(|report| &report.structures).map(|report| report.place).collect();
    (places.into_iter().collect(), reports.iter().any(|report| report.blows[0] != Blows::default()))
}

fn where_is(world: &mut World) -> Vec2 {
    bodies(world)[0].position.to_place()
}

/// To within a step, since directions are rounded.
#[track_caller]
fn check_near(world: &mut World, expected: Vec2) {
    let at = where_is(world);
    assert!((at - expected).is_within(SPEED / 64), "{at:?} is not near {expected:?}");
}

fn gap_to(structure: &Structure, at: Vec2) -> Vec2 {
    let offset = at - structure.at;
    offset - offset.bounded(PLOT / 2)
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn in_open_ground_a_walker_goes_straight_and_strikes_from_the_edge_of_its_range(angle in 0..0x10000u32) {
        let target = goal((0, 0));
        let start = target.at + Vec2::direction(angle).stretched(15 * METRE);
        let (mut world, kind) = (lone(walker(Gait::Walks), start, &[target]), walker(Gait::Walks));
        let onlooker = [Hero { at: Vec2::ZERO, ..Hero::default() }];
        let (mut at, mut has_struck) = (start, false);
        // It aims a quarter of a metre inside the plot.
        let line = (target.at + (start - target.at).bounded(PLOT / 2 - METRE / 4) - start).heading().unit;
        for _ in 0..130 {
            let report = tick(&mut world, &onlooker, Vec::new());
            if !has_struck {
                has_struck = !report.structures.is_empty();
                prop_assert_eq!(has_struck, gap_to(&target, at).is_within(kind.radius + METRE / 4));
                prop_assert!((at - start).along(line.left()).abs() < 32);
            }
            at = where_is(&mut world);
        }
        prop_assert!(has_struck);
    }

    #[test]
    fn a_walker_finds_its_way_through_a_maze_and_harms_only_the_goal(
        doors in prop::collection::vec(-5..5, 3), radius in prop_oneof![Just(300), Just(METRE), 100..1000], north in -9 * METRE..9 * METRE,
    ) {
        let walls = doors.iter().zip([-3, -1, 2]).flat_map(|(&door, x)| (-5..5).filter(move |&y| y != door).map(move |y| wall((x, y), 999 * METRE)));
        let structures: Vec<Structure> = [goal((4, 0))].into_iter().chain(walls).collect();
        let setup = Setup { half_side: 10, ..field(vec![Kind { radius, speed: 2 * SPEED, ..walker(Gait::Walks) }]) };
        let mut world = built(setup, &structures, vec![one_at(0, Vec2::new(-9 * METRE, north))]);
        let first_harmed = (0..450).find_map(|_| idle(&mut world).structures.first().map(|report| report.place));
        prop_assert_eq!(first_harmed, Some(0));
    }

    #[test]
    fn no_crowd_presses_a_walker_into_a_filled_plot(
        walls in prop::collection::btree_set((-4..4, -4..4), 10..40), hero in place(6), has_goal: bool,
    ) {
        let mut structures: Vec<Structure> = walls.iter().map(|&plot| wall(plot, 3 * METRE)).collect();
        structures[0].bulk = Some(Bulk { is_goal: has_goal, ..Bulk::default() });
        let kinds = [(100, 0xffff), (400, SPEED), (2000, SPEED)].map(|(radius, speed)| Kind { radius, speed, ..Kind::default() });
        let pile = |kind: u8, count, x, y| Spawn::new(kind, count, Placement::Disc { centre: metres(x, y).to_position(), radius: 30_000 });
        let spawns = vec![pile(0, 200, -10, 0), pile(1, 300, 0, 10), pile(1, 100, 10, -3), pile(2, 4, 3, -11)];
        let setup = Setup { capacity: Capacity { bodies: 604, ..Capacity::default() }, ..field(kinds.to_vec()) };
        let mut world = built(setup, &structures, spawns);
        let (mut before, mut touches) = (bodies(&mut world), 0);
        for _ in 0..60 {
            tick(&mut world, &heroes_at(&[hero]), Vec::new());
            let after = bodies(&mut world);
            for (was, body) in before.iter().zip(&after) {
                let clearance = kinds[usize::from(body.kind)].radius;
                let (at, midway) = (body.position.to_place(), (was.position + body.position).scaled_down(7));
                for structure in &structures {
                    prop_assert!(!gap_to(structure, at).is_within(clearance - 6), "{body:?} in {structure:?}");
                    // A fast body may brush a corner between two ticks, but no more.
                    prop_assert!((midway - structure.at).bounded(METRE * 3 / 4) != midway - structure.at);
                    touches += u32::from(gap_to(structure, at).is_within(clearance + 3));
                }
            }
            before = after;
        }
        prop_assert!(touches > 100);
    }

    #[test]
    fn a_structure_takes_the_sum_of_the_blows_in_range(places in places(9), damage in prop_oneof![1..9999u32, Just(u32::MAX / 7)]) {
        let goals = [goal((-3, 0)), goal((2, 0))];
        let kind = Kind { attack: claws(AttackStyle::Strike, damage, 3 * METRE), ..walker(Gait::Flies) };
        let mut expected = BTreeMap::new();
        for &at in &places {
            let place = usize::from(at.x >= 0);
            if gap_to(&goals[place], at).is_within(kind.radius + 3 * METRE) {
                expected.entry(place as u32).and_modify(|sum| *sum = damage.saturating_add(*sum)).or_insert(damage);
            }
        }
        let mut world = built(field(vec![kind]), &goals, places.iter().map(|&at| one_at(0, at)).collect());
        prop_assert_eq!(idle(&mut world).structures.iter().map(|report| (report.place, report.harm)).collect::<BTreeMap<_, _>>(), expected);
    }
}

/// From (-7, 1) the straight way to the goal is 15 m. The way round passes (0, 8.4) and (2, 8.4), and ends at (8, 2).
#[test]
fn a_walker_goes_round_a_wall_unless_that_is_longer_by_more_than_its_detour() {
    let longer_by = ((7f64.hypot(7.4) + 2.0 + 6f64.hypot(6.4) - 15.0) * 1024.0) as i32;
    for (detour, victim) in [(longer_by + 3 * METRE, 0), (longer_by - METRE, MIDDLE_WALL)] {
        let mut world = lone(walker(Gait::Walks), centre_of((-4, 0)), &walled_goal(detour));
        assert_eq!(victims(&mut world, &[], 240), (vec![victim], false));
    }
}

#[test]
fn a_walker_goes_on_in_the_very_tick_that_its_wall_falls() {
    let mut world = lone(walker(Gait::Walks), centre_of((-2, 0)), &walled_goal(0));
    victims(&mut world, &[], 40);
    let at_wall = where_is(&mut world);
    assert_eq!(at_wall.x, -walker(Gait::Walks).radius);
    build(&mut world, vec![take_down(MIDDLE_WALL)]);
    assert!(where_is(&mut world).x > at_wall.x + SPEED / 64 * 3 / 4);
    assert_eq!(victims(&mut world, &[], 90), (vec![0], false));
}

#[test]
fn a_walker_that_is_built_upon_walks_out() {
    let mut world = lone(walker(Gait::Walks), centre_of((0, 0)), &walled_goal(99 * METRE));
    assert_eq!(victims(&mut world, &[], 90), (vec![0], false));
}

#[test]
fn only_a_hero_within_aggro_range_turns_a_body_from_a_goal() {
    for gait in [Gait::Walks, Gait::Climbs, Gait::Flies] {
        for (north, expected) in [(4, (vec![], true)), (6, (vec![0], false))] {
            let mut world = lone(walker(gait), centre_of((-4, 0)), &[goal((2, 0))]);
            assert_eq!(victims(&mut world, &[metres(-2, north)], 120), expected, "{gait:?}");
        }
    }
}

#[test]
fn a_wall_takes_the_blows_of_a_walker_that_a_hero_behind_it_has_lured_from_a_goal() {
    let mut world = lone(walker(Gait::Walks), metres(-1, 1), &walled_goal(99 * METRE));
    assert_eq!(victims(&mut world, &[Vec2::new(2500, METRE)], 60), (vec![MIDDLE_WALL], false));
}

#[test]
fn a_walker_goes_round_a_wall_to_a_hero_or_breaks_it_as_its_detour_says() {
    for (detour, expected) in
        [(99 * METRE, (vec![], true)), (METRE, (vec![MIDDLE_WALL - 1], false)), (0, (vec![MIDDLE_WALL - 1], false))]
    {
        let mut world = lone(walker(Gait::Walks), metres(-3, 1), &walled_goal(detour)[1..]);
        assert_eq!(victims(&mut world, &[metres(4, 1)], 200), expected, "{detour}");
    }
}

#[test]
fn a_walker_too_large_for_the_only_gap_breaks_a_side_of_it() {
    let walls = (-10..10).filter(|&y| y != 0).map(|y| wall((0, y), 999 * METRE));
    let structures: Vec<Structure> = [goal((4, 0))].into_iter().chain(walls).collect();
    // Straight ahead it would have to break two.
    let mut world = lone(Kind { radius: 1300, ..walker(Gait::Walks) }, metres(-5, 9), &structures);
    let (harmed, _) = victims(&mut world, &[], 120);
    assert!(harmed == [10] || harmed == [11], "{harmed:?}");
    build(&mut world, vec![take_down(harmed[0])]);
    assert!(victims(&mut world, &[], 150).0.contains(&0));
}

#[test]
fn a_climber_crosses_walls_at_half_speed_to_its_prey_and_then_walks() {
    let structures = [walled_goal(0), vec![prey((-9, 9)), prey((2, 0))]].concat();
    let mut world = lone(walker(Gait::Climbs), metres(-1, 1), &structures);
    // A metre to the wall takes 8 ticks, its two metres 32, and the next metre 8.
    assert_eq!(victims(&mut world, &[], 48), (vec![], false));
    check_near(&mut world, metres(3, 1));
    assert_eq!(victims(&mut world, &[], 20), (vec![9], false));
    build(&mut world, vec![take_down(8), put(9, wall((2, 0), 0)), put(0, goal((-4, 0)))]);
    // It has its new field within two periods of twelve ticks.
    victims(&mut world, &[], 24);
    assert_eq!(victims(&mut world, &[], 40), (vec![MIDDLE_WALL], false));
}

#[test]
fn a_flyer_passes_over_walls_prey_and_cover_to_the_nearest_goal() {
    let structures = [walled_goal(0), vec![prey((2, 0)), goal((-9, 0))]].concat();
    let covers = vec![Cover { at: metres(3, 1), radius: METRE, height: 9 * METRE }];
    let mut world =
        built(Setup { covers, ..field(vec![walker(Gait::Flies)]) }, &structures, vec![one_at(0, metres(-1, 1))]);
    assert_eq!(victims(&mut world, &[], 56), (vec![], false));
    check_near(&mut world, metres(6, 1));
    assert_eq!(victims(&mut world, &[], 30), (vec![0], false));
}

#[test]
fn a_spitter_holds_off_and_its_shots_stop_at_the_first_filled_plot_or_a_hero() {
    let spitter = Kind { hold: 6 * METRE, attack: claws(SPIT, 1, 6 * METRE), ..walker(Gait::Walks) };
    let mut world = lone(spitter, metres(-9, 1), &walled_goal(0));
    assert_eq!(victims(&mut world, &[], 60), (vec![MIDDLE_WALL], false));
    check_near(&mut world, metres(-6, 1));
    assert!(world.snapshot().unwrap().projectiles().all(|shot| shot.x < 0));
    // The hero is in the line of fire, but out of aggro range.
    victims(&mut world, &[metres(-1, 1)], 5);
    assert_eq!(victims(&mut world, &[metres(-1, 1)], 40), (vec![], true));
}

#[test]
fn a_shot_that_clips_a_corner_within_one_tick_stops_there() {
    let style = AttackStyle::Projectile { radius: 0, height: METRE, speed: 0xffff, lasts: 20 };
    let sniper = Kind { speed: 0, attack: claws(style, 1, 20 * METRE), ..walker(Gait::Flies) };
    // Its steps end at (-0.2, 0.4) and (0.5, -0.3), either side of the corner at the world's centre.
    for (plot, expected) in [((0, 0), vec![0]), ((-1, -1), vec![])] {
        let mut world = lone(sniper.clone(), Vec2::new(-929, 1134), &[wall(plot, 0)]);
        assert_eq!(victims(&mut world, &[Vec2::new(-929 + 9000, 1134 - 9000)], 5).0, expected);
    }
}

#[test]
fn a_pulse_harms_its_quarry_and_heroes_but_no_other_structure() {
    let giant = Kind { attack: claws(AttackStyle::Pulse { radius: 6 * METRE }, 1, 2 * METRE), ..walker(Gait::Walks) };
    let mut world = lone(giant, metres(-4, 1), &walled_goal(0));
    assert_eq!(victims(&mut world, &[metres(-2, 6)], 40), (vec![MIDDLE_WALL], true));
}

#[test]
fn a_heros_ray_passes_through_a_wall() {
    let mut content = sturdy_content();
    let effect = content.add_effect(Effect { reach: 20 * METRE, ..bolt(POINT, 0) });
    let mut world = built(setup_of(content), &walled_goal(0), dummies(&[metres(-4, 1)]));
    let shot = Shot::new(0, effect, Aim::Body { slot: 0 });
    assert_eq!(tick(&mut world, &heroes_at(&[metres(5, 1)]), vec![shot]).structures, []);
    assert_eq!(harm_taken(&mut world), [POINT]);
}

#[test]
fn a_crowd_files_through_a_gap_of_one_plot_and_spares_the_wall() {
    let walls = (-10..10).filter(|&y| y != 2).map(|y| wall((-3, y), 999 * METRE));
    let structures: Vec<Structure> = [goal((6, -2))].into_iter().chain(walls).collect();
    let kinds = [400, 750, 1000].map(|radius| Kind { radius, ..walker(Gait::Walks) }).to_vec();
    let camp = Placement::Disc { centre: metres(-13, -3).to_position(), radius: 6 << 16 };
    let spawns = [(0, 50), (1, 6), (2, 2)].map(|(kind, count)| Spawn::new(kind, count, camp)).to_vec();
    let mut world = built(field(kinds), &structures, spawns);
    assert_eq!(victims(&mut world, &[], 900), (vec![0], false));
    assert!(bodies(&mut world).iter().all(|body| body.position.x > 0));
}
