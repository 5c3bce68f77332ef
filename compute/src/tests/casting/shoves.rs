//! Knock-back.

use super::*;

/// Shoves east along a lane from the west, and lays ailment 0 on what it pins.
fn shoved(setup: impl FnOnce(Content) -> Setup, orders: Orders) -> Vec<Body> {
    let mut content = sturdy_content();
    content.kinds.push(Kind { stature: Stature::Boss, ..Kind::default() });
    content.kinds.push(Kind { gait: Gait::Flies, ..Kind::default() });
    let stun = content.add_ailment(stacking(1));
    let payload = Payload { shove: 6 * METRE, when_pinned: Some(dose(stun, 1, 90)), ..Payload::default() };
    let lane = content.add_effect(Effect {
        shape: Shape::Lane { width: 40 * METRE, stops_at_aim: false },
        ..pulse(14 * METRE, 0, payload)
    });
    let mut world = World::new(&GPU, setup(content)).unwrap();
    world.populate(&orders).unwrap();
    cast(&mut world, &[], &[Cast::new(0, lane, metres(-5, 0), Vec2::ZERO)]);
    wait(&mut world, &[], 20);
    bodies(&mut world)
}

fn east_and_pinned(bodies: &[Body]) -> Vec<(i32, bool)> {
    bodies.iter().map(|body| (body.position.to_place().x, body.ailments[0].0 == 1)).collect()
}

#[test]
fn a_shove_goes_its_length_unless_something_stops_it() {
    let covers = vec![Cover { at: metres(4, 3), radius: METRE, height: 3 * METRE }];
    let wall = Structure { at: metres(5, 7), bulk: Some(Bulk::default()), ..Structure::default() };
    let spawns = vec![
        one_at(0, metres(0, 0)),
        one_at(0, metres(0, 3)),
        one_at(0, metres(0, 7)),
        one_at(0, metres(8, -4)),
        one_at(1, metres(0, -8)),
        Spawn { still: true, ..one_at(0, metres(0, -10)) },
        one_at(2, metres(2, 7)),
    ];
    let builds = vec![Build { structure: Some(wall), ..Build::default() }];
    let setup = |content| Setup { covers, structures: 1, half_side: 12, ..ailing(content) };
    let radius = Kind::default().radius;
    assert_eq!(
        east_and_pinned(&shoved(setup, Orders { spawns, builds, ..Orders::default() })),
        [
            (6 * METRE, false),
            (3 * METRE - radius, true),
            (4 * METRE - radius, true),
            (12 * METRE, true),
            (0, false),
            (0, false),
            (8 * METRE, false)
        ]
    );
}

#[test]
fn the_largest_shove_wins_and_runs_from_its_centre() {
    let mut content = sturdy_content();
    let [gentle, hard] = [1, 3]
        .map(|length| content.add_effect(pulse(6 * METRE, 0, Payload { shove: length * METRE, ..Payload::default() })));
    let mut world = populated(ailing(content), &[], vec![one_at(0, Vec2::ZERO)]);
    cast(&mut world, &[], &[at(gentle, metres(-2, 0)), at(hard, metres(0, 2))]);
    cast(&mut world, &[], &[at(gentle, metres(-2, 0))]);
    wait(&mut world, &[], 10);
    assert_eq!(bodies(&mut world)[0].position, metres(0, -3).to_position());
}
