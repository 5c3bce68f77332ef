//! A battle's hash, its snapshots and its list of deaths.

use super::*;
use crate::shaders::kernels::Kernel;

const TICKS: Ticks = 100;

/// Every team and style of attack, on a map, with a hero, a tower, an order and too few places for the arrows.
fn melee(gpu: &Gpu, seed: u64) -> World {
    let mut setup = Setup { seed, terrain: Some(walled()), half_side: 24, structures: 1, ..usual_field() };
    setup.capacity.arrows = 30;
    let content = &mut setup.content;
    let status = content.add_status(Status { flat: 1, ..Status::default() });
    let effect = Some(content.add_effect(Effect { burn: Some(Dose { status, steps: 9000 }), ..Effect::default() }));
    let level = AttackStyle::Projectile { radius: 200, height: METRE, speed: FINE_METRE / 2, lasts: SECOND };
    for style in [AttackStyle::Pulse { radius: 2 * METRE }, level] {
        let attack = Attack { style, damage: 9 * POINT, range: 4 * METRE, cooldown: 20, effect, ..Attack::default() };
        content.kinds.push(Kind { attack: Some(attack), health: 40 * POINT, ..Kind::default() });
    }
    let field = Placement::Rectangle { centre: Vec2::ZERO, half_size: metres(20, 12).to_position() };
    let spawns = (0..16).map(|nth| Spawn { team: nth % 4, group: nth % 3, ..Spawn::new(nth / 4, 25, field) });
    let tower =
        Structure { at: metres(3, -9), weapon: Some(Weapon::new(ARROW, 30 * METRE, 9)), ..Structure::default() };
    let march =
        GroupOrder { lasts: Some(70), ..GroupOrder::new(1, Tactic::March { from: metres(-9, 9), to: metres(9, 9) }) };
    let builds = vec![Build { structure: Some(tower), ..Build::default() }];
    let mut world = World::new(gpu, setup).unwrap();
    world.populate(&Orders { spawns: spawns.collect(), builds, groups: vec![march], ..Orders::default() }).unwrap();
    world
}

fn play(world: &mut World, ticks: Ticks) -> (Vec<Report>, StateHash) {
    let mut reports = Vec::new();
    for _ in 0..ticks {
        reports
            .extend(world.wait_for_due().unwrap().map(|report| Report { entry_count: 0, ..report.without_events() }));
        let shots = vec![Shot::new(0, ARROW, Aim::Body { slot: world.tick() }); (world.tick() % 9 == 4).into()];
        world.step(&Orders { heroes: heroes_at(&[metres(0, -5)]), shots, ..Orders::default() }).unwrap();
    }
    (reports, world.hash().unwrap())
}

#[test]
fn a_melee_has_one_hash_in_every_order_of_threads() {
    for seed in 0..2 {
        let expected = play(&mut melee(&GPU, seed), TICKS);
        assert!(expected.0.iter().map(|report| report.deaths.len()).sum::<usize>() > 50);
        for gpu in &*REORDERED {
            assert!(play(&mut melee(gpu, seed), TICKS) == expected);
        }
    }
}

#[test]
fn a_restored_melee_goes_on_as_it_would_have() {
    let mut world = melee(&GPU, 3);
    play(&mut world, 41);
    let snapshot = Snapshot::from_bytes(&world.snapshot().unwrap().to_bytes()).unwrap();
    assert!(snapshot.arrows().count() > 0);
    let mut restored = World::restore(&GPU, &snapshot).unwrap();
    assert_eq!([snapshot.hash(), restored.hash().unwrap()], [world.hash().unwrap(); 2]);
    assert!(play(&mut restored, TICKS) == play(&mut world, TICKS));
}

#[test]
fn a_world_with_one_team_runs_none_of_it() {
    let heroes = heroes_at(&[Vec2::ZERO]);
    let play = |teams: bool| {
        let setup = Setup { teams, ..setup_of(usual_field().content) };
        let mut world = populated(setup, &heroes, vec![army(SWORDSMAN, 1, 300, metres(0, 12))]);
        (0..30).for_each(|_| _ = tick(&mut world, &heroes, Vec::new()));
        (world.dispatches(), world.hash().unwrap())
    };
    assert_eq!(play(true), play(false));
    let of_armies = Kernel::ALL.iter().filter(|kernel| ["teams", "arrows"].contains(&kernel.stage()));
    assert!(of_armies.into_iter().all(|kernel| !kernel.may_run_in(&Setup::default())));
}

#[test]
fn the_list_has_every_death_of_a_bomb_in_the_order_of_ids() {
    let mut setup = Setup { lists_deaths: true, ..setup_of(sturdy_content()) };
    let bomb = setup.content.add_effect(Effect { reach: 20 * METRE, damage: STURDY, label: 3, ..Effect::default() });
    let spawns = vec![Spawn { still: true, ..army(0, 1, 4000, Vec2::ZERO) }];
    let mut world = populated(setup, &[], spawns);
    let before = bodies(&mut world);
    // Two ticks are in flight, and each has more deaths than come with a report.
    let centres = [metres(-21, 0), metres(21, 0)];
    for at in centres {
        world.step(&Orders { heroes: heroes_at(&[at]), shots: vec![pulse_at(bomb, at)], ..Orders::default() }).unwrap();
    }
    for (report, centre) in world.drain().unwrap().into_iter().zip(centres) {
        let doomed = before.iter().filter(|body| (body.position.to_place() - centre).is_within(20 * METRE));
        let death = |body: &Body| Death {
            id: body.id,
            kind: 0,
            team: 1,
            at: body.position.to_place(),
            killer: Some(Side::Hero(0)),
            label: 3,
        };
        assert!(report.deaths.len() > 808);
        assert_eq!(report.deaths, Vec::from_iter(doomed.map(death)));
    }
}
