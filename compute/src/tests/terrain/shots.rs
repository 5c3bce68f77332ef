//! What walls stop, against lines drawn through every tile.

use super::*;

/// Dummies all over a map of rubble, and a hero among them.
fn range(seed: u64, size: i32, effect: Effect) -> (Terrain, World, EffectId, Vec2, Vec<Vec2>) {
    let terrain = rubble(seed, 24, size, 14);
    let mut setup = on_map(&terrain, vec![Kind { radius: 100, health: STURDY, ..Kind::default() }]);
    let effect = setup.content.add_effect(effect);
    (setup.casts, setup.capacity.missiles, setup.hero.muzzle_ahead) = (1, 4, 0);
    let placement = Placement::Square { centre: Vec2::ZERO, half_side: 12 * size * 64 };
    let mut world = populated(setup, &[], vec![Spawn { still: true, ..Spawn::new(0, 300, placement) }]);
    let (hero, places) = (terrain.nearest_fit(Vec2::new(300, 200), 200, i32::MAX).unwrap(), places_of(&mut world));
    (terrain, world, effect, hero, places)
}

fn sizes() -> impl Strategy<Value = i32> {
    prop_oneof![Just(METRE), METRE / 2..3 * METRE]
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn a_blast_reaches_the_bodies_that_no_wall_hides(seed: u64, size in sizes()) {
        let (terrain, mut world, blast, hero, places) = range(seed, size, Effect { reach: 9 * size, damage: 1, ..Effect::default() });
        tick(&mut world, &heroes_at(&[hero]), vec![pulse_at(blast, hero)]);
        let mut seen = [0; 2];
        for (&at, harm) in places.iter().zip(harm_taken(&mut world)).filter(|(at, _)| (**at - hero).is_within(9 * size)) {
            let Some(is_hidden) = is_walled_off(&terrain, hero, at) else { continue };
            prop_assert_eq!(harm, u32::from(!is_hidden));
            seen[usize::from(is_hidden)] += 1;
        }
        prop_assert!(seen[0] > 0 && seen[1] > 0);
    }

    #[test]
    fn rays_and_missiles_strike_the_body_that_they_are_aimed_at_unless_a_wall_is_first(seed: u64, size in sizes(), is_ray: bool) {
        let missile = Missile { speed: 0xffff, radius: 0, targets: 4, ..Missile::default() };
        let shape = if is_ray { Shape::Ray(Ray { targets: 32, ..Ray::default() }) } else { Shape::Missile(missile) };
        let (terrain, mut world, effect, hero, places) = range(seed, size, Effect { shape, reach: 8 * size, damage: 1, ..Effect::default() });
        let (heroes, mut seen) = (heroes_at(&[hero]), [0; 2]);
        for is_hidden in [false, true] {
            let is_wanted = |at: Vec2| (at - hero).is_within(7 * size) && is_walled_off(&terrain, hero, at) == Some(is_hidden);
            for slot in (0..places.len()).filter(|&slot| is_wanted(places[slot])).take(4) {
                let before = harm_taken(&mut world)[slot];
                if is_ray {
                    tick(&mut world, &heroes, vec![Shot::new(0, effect, Aim::Body { slot: slot as u32 })]);
                } else {
                    obey(&mut world, Orders { casts: vec![Cast::new(0, effect, hero, places[slot])], ..Orders::default() });
                    run(&mut world, &[], 25);
                }
                // A body at a corner may be struck on the side that shows.
                let is_peeping = is_hidden && first_wall(&terrain, hero, places[slot], -0.2).is_none();
                prop_assert!(is_peeping || harm_taken(&mut world)[slot] - before == u32::from(!is_hidden), "{slot}");
                seen[usize::from(is_hidden)] += 1;
            }
        }
        prop_assert!(seen[0] > 0 && seen[1] > 0);
    }
}

/// One tile thick and 0.5 m across, east of the centre.
fn screen(tile: Tile) -> Terrain {
    drawn(Vec2::new(40, 10), METRE / 2, |x, _| if x == 20 { tile } else { Tile::Open })
}

#[test]
fn a_chain_a_turret_and_a_missiles_blast_cross_water_and_not_a_wall() {
    for (tile, expected) in [(Tile::Water, [0, 1 + 2 + 4]), (Tile::Wall, [1 + 2, 0])] {
        let mut setup = on_map(&screen(tile), sturdy_content().kinds);
        let mut add =
            |shape, damage, reach| setup.content.add_effect(Effect { shape, damage, reach, ..Effect::default() });
        let chain = add(Shape::Chain(Chain { targets: 1, ..Chain::default() }), 1, 9 * METRE);
        let bolt = add(Shape::Ray(Ray::default()), 2, 0);
        let then = Some(add(Effect::default().shape, 4, 2 * METRE));
        let missile = add(Shape::Missile(Missile { speed: 0xffff, then, ..Missile::default() }), 0, 9 * METRE);
        (setup.casts, setup.capacity.missiles, setup.structures) = (2, 1, 1);
        let (from, mut world) = (metres(-1, 0), populated(setup, &[], dummies(&[metres(-6, 0), metres(1, 0)])));
        let turret = Structure { at: from, weapon: Some(Weapon::new(bolt, 9 * METRE, 99)), ..Structure::default() };
        let casts = vec![Cast::new(0, chain, from, from), Cast::new(0, missile, from, metres(1, 0))];
        obey(
            &mut world,
            Orders { casts, builds: vec![Build { structure: Some(turret), ..Build::default() }], ..Orders::default() },
        );
        run(&mut world, &[], 5);
        assert_eq!(harm_taken(&mut world), expected, "{tile:?}");
    }
}

#[test]
fn a_bodys_attacks_cross_water_and_not_a_wall() {
    let spit = AttackStyle::Projectile { radius: 2 * METRE, height: METRE, speed: 0xffff, lasts: 20 };
    for style in [AttackStyle::Strike, spit, AttackStyle::Pulse { radius: 9 * METRE }] {
        let is_struck = |tile| {
            let attack = Some(Attack { style, damage: 1, range: 8 * METRE, cooldown: 5, ..Attack::default() });
            let setup = on_map(&screen(tile), vec![Kind { attack, speed: 0, ..Kind::default() }]);
            let mut world = populated(setup, &[], vec![one_at(0, metres(-2, 0))]);
            // The second hero draws the pulse, which only a wall keeps from the first.
            let heroes = heroes_at(
                &[metres(1, 0), metres(-6, 0)][..1 + usize::from(matches!(style, AttackStyle::Pulse { .. }))],
            );
            (0..10).any(|_| tick(&mut world, &heroes, Vec::new()).blows[0] != Blows::default())
        };
        assert_eq!([Tile::Water, Tile::Wall].map(is_struck), [true, false], "{style:?}");
    }
}

#[test]
fn a_shot_in_flight_ends_at_a_wall() {
    let style = AttackStyle::Projectile { radius: 0, height: METRE, speed: 0xffff, lasts: 60 };
    let attack = Some(Attack { style, range: 8 * METRE, cooldown: 99, ..Attack::default() });
    let setup = on_map(&screen(Tile::Wall), vec![Kind { attack, speed: 0, ..Kind::default() }]);
    let mut world = populated(setup, &[], vec![one_at(0, Vec2::new(-6 * METRE - 300, 0))]);
    run(&mut world, &[metres(-1, 0)], 1);
    run(&mut world, &[], 6);
    assert_eq!(world.snapshot().unwrap().projectiles().count(), 1);
    run(&mut world, &[], 1);
    assert_eq!(world.snapshot().unwrap().projectiles().count(), 0);
}

#[test]
fn a_spitter_comes_round_a_wall_before_it_holds_its_ground() {
    let terrain = drawn(Vec2::new(20, 20), METRE, |x, y| wall_if(x == 10 && y < 14));
    let mut world =
        populated(on_map(&terrain, vec![Kind { hold: 9 * METRE, ..walker(410) }]), &[], vec![one_at(0, metres(-2, 0))]);
    run(&mut world, &[metres(3, 0)], 120);
    let at = places_of(&mut world)[0];
    assert!(
        first_wall(&terrain, at, metres(3, 0), -0.02).is_none() && !(at - metres(3, 0)).is_within(4 * METRE),
        "{at:?}"
    );
}

#[test]
fn a_minion_keeps_out_of_walls_and_is_called_past_one_to_its_owner() {
    let mut setup = on_map(&screen(Tile::Wall), sturdy_content().kinds);
    let weapon = setup.content.add_effect(Effect { shape: Shape::Ray(Ray::default()), ..Effect::default() });
    setup.content.minions.push(Minion { speed: 0xffff, weapon, ..Minion::default() });
    (setup.ails, setup.capacity.minions) = (true, 1);
    let mut world = World::new(&GPU, setup).unwrap();
    let summons = vec![Summons { place: 0, summoned: Some(Summoned::new(0, 0, metres(-3, 0))) }];
    obey(&mut world, Orders { summons, ..Orders::default() });
    let mut east_after = |owner| {
        run(&mut world, &[owner], 20);
        world.snapshot().unwrap().minions().next().unwrap().position.to_place().x
    };
    assert!((-METRE..0).contains(&east_after(metres(3, 0))));
    assert!(east_after(metres(9, 0)) > 6 * METRE);
}

#[test]
fn a_hero_senses_a_body_behind_a_wall() {
    let mut world = populated(on_map(&screen(Tile::Wall), sturdy_content().kinds), &[], dummies(&[metres(9, 0)]));
    let sensed = tick(&mut world, &heroes_at(&[metres(-1, 0)]), Vec::new()).senses[0].nearest.clone();
    assert_eq!(Vec::from_iter(sensed.iter().map(|body| body.at)), [metres(9, 0)]);
}
