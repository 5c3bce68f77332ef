//! Groups that march, hold and charge.

use super::*;

fn order(world: &mut World, order: GroupOrder) {
    obey(world, Orders { groups: vec![order], ..Orders::default() });
}

fn places_of(world: &mut World, group: u8) -> Vec<Vec2> {
    bodies(world).iter().filter(|body| body.group == group).map(|body| body.position.to_place()).collect()
}

#[test]
fn a_march_forms_a_line_from_end_to_end() {
    let spawns = vec![Spawn { group: 1, ..army(SWORDSMAN, 1, 120, metres(0, -15)) }];
    let mut world = populated(usual_field(), &[], spawns);
    order(&mut world, GroupOrder::new(1, Tactic::March { from: metres(-20, 10), to: metres(20, 10) }));
    run(&mut world, 12 * SECOND);
    let places = places_of(&mut world, 1);
    assert!(places.iter().all(|at| (at.y - 10 * METRE).abs() < 3 * METRE && at.x.abs() < 22 * METRE));
    for quarter in -2..2 {
        let count = places.iter().filter(|at| at.x.div_euclid(10 * METRE) == quarter).count();
        assert!((24..=36).contains(&count), "{quarter}: {count}");
    }
}

#[test]
fn a_march_finds_its_way_round_a_wall() {
    let setup = Setup { terrain: Some(walled()), half_side: 24, ..usual_field() };
    let mut world = populated(setup, &[], vec![army(SWORDSMAN, 0, 20, metres(-12, -8))]);
    order(&mut world, GroupOrder::new(0, Tactic::March { from: metres(-12, 10), to: metres(-12, 10) }));
    run(&mut world, 20 * SECOND);
    assert!(places_of(&mut world, 0).iter().all(|&at| (at - metres(-12, 10)).is_within(4 * METRE)));
}

#[test]
fn a_group_that_holds_stands_and_fights_until_its_time_is_up() {
    let dummy = |east| Spawn { still: true, ..soldier(SWORDSMAN, 2, metres(east, 0)) };
    let spawns = vec![Spawn { group: 1, ..soldier(SWORDSMAN, 1, Vec2::ZERO) }, dummy(1), dummy(-6)];
    let mut world = populated(usual_field(), &[], spawns);
    order(&mut world, GroupOrder { lasts: Some(3 * SECOND), ..GroupOrder::new(1, Tactic::Hold) });
    assert_eq!(run(&mut world, 3 * SECOND - 1).last().unwrap().alive_in(2), 1);
    assert_eq!(places_of(&mut world, 1), [Vec2::ZERO]);
    run(&mut world, 1);
    assert!(places_of(&mut world, 1)[0].x < 0);
    assert_eq!(run(&mut world, 3 * SECOND).last().unwrap().alive_in(2), 0);
}

#[test]
fn what_a_world_has_no_room_for_is_refused_by_name() {
    let refusal =
        |setup: Setup, orders: Orders| World::new(&GPU, setup).unwrap().step(&orders).unwrap_err().to_string();
    let spawning = |spawn: Spawn| Orders { spawns: vec![spawn], ..Orders::default() };
    let ordering = |order: GroupOrder| Orders { groups: vec![order], ..Orders::default() };
    let plain = || setup_of(usual_field().content);
    let far = Tactic::March { from: Vec2::ZERO, to: metres(65, 0) };
    for (setup, orders, cause) in [
        (plain(), spawning(soldier(SWORDSMAN, 2, Vec2::ZERO)), "`teams`"),
        (plain(), ordering(GroupOrder::new(0, Tactic::Hold)), "`teams`"),
        (plain(), spawning(soldier(ARCHER, 1, Vec2::ZERO)), "`capacity.arrows`"),
        (usual_field(), spawning(soldier(SWORDSMAN, 4, Vec2::ZERO)), "team is 4"),
        (usual_field(), spawning(Spawn { owner: Some(0), ..one_at(0, Vec2::ZERO) }), "on team 0"),
        (usual_field(), ordering(GroupOrder::new(32, Tactic::Hold)), "group is 32"),
        (usual_field(), ordering(GroupOrder::new(0, far)), "outside the world"),
    ] {
        let refusal = refusal(setup, orders);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
