//! Shots that are judged in the past.

use super::*;
use crate::units::FINE_METRE;

const DEPTH: u32 = 15;

/// A thin runner that crosses in front of hero 0 toward hero 1, half a metre a tick.
fn runner(history: u32, bystanders: u32) -> (World, Vec<Hero>, EffectId) {
    let mut content = sturdy_content();
    content.kinds[0] = Kind { speed: FINE_METRE / 2, radius: METRE / 5, ..content.kinds[0].clone() };
    let gun = Effect { shape: Shape::Ray(Ray::default()), reach: 40 * METRE, damage: POINT, ..Effect::default() };
    let gun = content.add_effect(gun);
    let heroes = vec![Hero { at: metres(0, -10), ..Hero::default() }, heroes_at(&[metres(60, 0)])[0]];
    let far_off = Placement::Disc { centre: metres(-40, -40).to_position(), radius: 15 * FINE_METRE };
    let spawns = vec![one_at(0, metres(-10, 0)), Spawn { still: true, ..Spawn::new(0, bystanders, far_off) }];
    (populated(Setup { history, ..setup_of(content) }, &heroes, spawns), heroes, gun)
}

fn shot_at(effect: EffectId, at: Vec2, back: u32) -> Shot {
    let origin = metres(0, -12).at_height(METRE / 2);
    let aim = Aim::Camera { origin, toward: (at - origin.ground()).at_height(0) };
    Shot { back: back as u8, ..Shot::new(0, effect, aim) }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_shot_hits_only_where_the_body_stood_that_long_ago(
        back in 0..20u32, aimed_back in 0..20u32, is_true in any::<bool>(), bystanders in prop_oneof![Just(0u32), Just(400)],
    ) {
        let (mut world, heroes, gun) = runner(DEPTH, bystanders);
        (0..24).for_each(|_| drop(tick(&mut world, &heroes, Vec::new())));
        let mut world = World::restore(&GPU, &Snapshot::from_bytes(&world.snapshot().unwrap().to_bytes()).unwrap()).unwrap();
        let aimed_back = if is_true { back.min(DEPTH) } else { aimed_back };
        let then = Vec2::new(-10 * METRE + (24 - aimed_back as i32) * METRE / 2, 0);
        let hits = tick(&mut world, &heroes, vec![shot_at(gun, then, back)]).work.hits;
        prop_assert_eq!(hits, u64::from(aimed_back == back.min(DEPTH)));
    }
}

#[test]
fn a_body_that_has_risen_since_is_not_hit() {
    let (mut world, heroes, gun) = runner(DEPTH, 0);
    (0..5).for_each(|_| drop(tick(&mut world, &heroes, Vec::new())));
    world.step(&Orders { heroes: heroes.clone(), spawns: dummies(&[metres(5, 5)]), ..Orders::default() }).unwrap();
    world.drain().unwrap();
    let hits = [1, 1].map(|back| tick(&mut world, &heroes, vec![shot_at(gun, metres(5, 5), back)]).work.hits);
    assert_eq!(hits, [0, 1]);
}

#[test]
fn the_history_is_hashed_and_a_hash_that_is_not_waited_for_is_the_same() {
    let ((mut world, heroes, _), (mut forgetful, ..)) = (runner(DEPTH, 10), runner(0, 10));
    let play = |world: &mut World| {
        world.wait_for_due().unwrap();
        world.step(&Orders { heroes: heroes.clone(), ..Orders::default() }).unwrap();
    };
    (0..20).for_each(|_| [&mut world, &mut forgetful].into_iter().for_each(play));
    let expected = world.snapshot().unwrap().hash();
    assert_ne!(forgetful.hash().unwrap().bodies, expected.bodies);
    world.begin_hash().unwrap();
    let taken = [(); 4].map(|()| {
        play(&mut world);
        world.take_hash().unwrap()
    });
    assert_eq!(taken, [None, None, Some(expected), None]);
}

/// Enough bystanders that the grid is searched. After four ticks the runner is 2 m on, and from then it is a stray.
#[test]
fn a_piercing_shot_strikes_a_body_once_whether_or_not_it_has_strayed() {
    let (mut world, heroes, gun) = runner(DEPTH, 400);
    let mut content = world.setup().content.clone();
    content.effects[usize::from(gun.0)].shape = Shape::Ray(Ray { targets: 3, ..Ray::default() });
    world.set_content(content).unwrap();
    (0..10).for_each(|_| drop(tick(&mut world, &heroes, Vec::new())));
    for (now, back) in (10..).zip(1..9) {
        let then = Vec2::new(-10 * METRE + (now - back) * METRE / 2, 0);
        assert_eq!(tick(&mut world, &heroes, vec![shot_at(gun, then, back as u32)]).work.hits, 1, "{back} back");
    }
}
