//! Minions: whom they hunt, how they move, and what hurts them.

use super::*;

fn bite(content: &mut Content, damage: u32) -> EffectId {
    let shape = Shape::Ray(Ray::default());
    content.add_effect(Effect { shape, damage, label: 2, is_grounded: true, ..Effect::default() })
}

fn warrior(weapon: EffectId) -> Minion {
    let (health, speed) = (Some(60 * POINT), FINE_METRE / 15);
    Minion { health, speed, leash: 15 * METRE, range: METRE * 3 / 2, weapon, ..Minion::default() }
}

fn raise(world: &mut World, heroes: &[Hero], summons: Vec<Summons>) -> Report {
    obey(world, Orders { heroes: heroes.to_vec(), summons, ..Orders::default() })
}

fn minions(world: &mut World) -> Vec<MinionState> {
    world.snapshot().unwrap().minions().collect()
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_minion_strikes_the_nearest_within_its_owners_leash(places in places(20), owner in place(20), post in place(20), leash in 0..15 * METRE) {
        let mut content = sturdy_content();
        let weapon = bite(&mut content, 9);
        content.minions.push(Minion { leash, range: 90 * METRE, ..warrior(weapon) });
        let heroes = heroes_at(&[metres(50, 50), owner]);
        let mut world = populated(ailing(content), &heroes, dummies(&places));
        let summoned = Some(Summoned::new(1, 0, post));
        let report = raise(&mut world, &heroes, vec![Summons { place: 5, summoned }]);
        let prey = nearest(&places, post, 90 * METRE, |index| (places[index] - owner).is_within(leash));
        prop_assert_eq!(harm_taken(&mut world).iter().position(|&harm| harm == 9), prey);
        prop_assert_eq!(report.damage, Vec::from_iter(prey.map(|_| Damage { by: Side::Hero(1), label: 2, amount: 9 })));
    }
}

#[test]
fn a_standing_minion_keeps_to_its_prey_devours_the_small_and_lasts_its_time() {
    let mut content = sturdy_content();
    let plain = content.kinds[0].clone();
    content.kinds.extend([Kind { stature: Stature::Small, ..plain.clone() }, Kind { gait: Gait::Flies, ..plain }]);
    let weapon = bite(&mut content, 12);
    let plant = Minion { range: 3 * METRE, period: 5, weapon, keeps_prey: true, devours: 3, ..Minion::default() };
    content.minions.push(plant);
    let at_its_edge = Vec2::new(3 * METRE + Kind::default().radius, 0);
    let mut world = populated(ailing(content), &[], vec![one_at(1, at_its_edge), one_at(2, metres(0, 1))]);
    let summoned = Some(Summoned { lasts: Some(35), ..Summoned::new(0, 0, Vec2::ZERO) });
    let (summons, spawns) = (vec![Summons { place: 31, summoned }], dummies(&[metres(-1, 0)]));
    let first = obey(&mut world, Orders { summons, spawns, ..Orders::default() });
    let reports = [vec![first], wait(&mut world, &[], 40)].concat();
    assert_eq!(reports.iter().position(|report| !report.kills.is_empty()), Some(10));
    assert_eq!((&reports[33].minions[..], &reports[34].minions[..]), (&[31][..], &[][..]));
    assert_eq!(harm_taken(&mut world), [STURDY, 0, 4 * 12]);
}

#[test]
fn pulses_and_missiles_serve_as_weapons() {
    let mut content = sturdy_content();
    let weapons = [pulse(3 * METRE, 40, Payload::default()), flying(missile(1, None), 15)];
    for weapon in weapons.map(|weapon| content.add_effect(weapon)) {
        content.minions.push(Minion { range: 12 * METRE, period: 10, weapon, ..Minion::default() });
    }
    let mut world = populated(ailing(content), &[], dummies(&[metres(10, 0), metres(12, 0)]));
    raise(&mut world, &[], vec![summon(0, 0, Vec2::ZERO), summon(1, 1, Vec2::ZERO)]);
    wait(&mut world, &[], 24);
    let dismissals = [0, 1].map(|place| Summons { place, summoned: None });
    assert!(raise(&mut world, &[], dismissals.to_vec()).minions.is_empty());
    wait(&mut world, &[], 20);
    assert_eq!(harm_taken(&mut world), [3 * (40 + 15), 3 * 40]);
}

#[test]
fn minions_spread_round_their_owner_and_their_prey_and_go_round_cover() {
    let mut content = sturdy_content();
    let weapon = bite(&mut content, 1);
    content.minions.push(warrior(weapon));
    let covers = vec![Cover { at: metres(-5, 0), radius: METRE, height: 3 * METRE }];
    let heroes = heroes_at(&[Vec2::ZERO]);
    let mut world = World::new(&GPU, Setup { covers, ..ailing(content) }).unwrap();
    let mut gather = |orders: Orders, centre: Vec2| {
        obey(&mut world, Orders { heroes: heroes.clone(), ..orders });
        wait(&mut world, &heroes, 240);
        let places: Vec<Vec2> = minions(&mut world).iter().map(|minion| minion.position.to_place()).collect();
        assert_eq!(places.iter().filter(|&&place| (place - centre).is_within(4 * METRE)).count(), 6, "{places:?}");
        for (nth, &place) in places.iter().enumerate() {
            assert!(places[..nth].iter().all(|&other| !(other - place).is_within(METRE / 2)), "{places:?}");
        }
    };
    let summons = (0..6).map(|place| summon(place, 0, metres(-9, 0))).collect();
    gather(Orders { summons, ..Orders::default() }, Vec2::ZERO);
    gather(Orders { spawns: dummies(&[metres(10, 0)]), ..Orders::default() }, metres(10, 0));
}

#[test]
fn bodies_turn_on_a_near_minion_and_only_shots_hurt_a_flyer() {
    let slam = AttackStyle::Pulse { radius: 3 * METRE };
    for (style, range) in [(AttackStyle::Strike, METRE / 4), (slam, 2 * METRE), (SPIT, 3 * METRE)] {
        for (health, flies) in [(Some(30), false), (Some(30), true), (None, false)] {
            let kind = Kind { attack: Some(claws(style, 10, range)), ..Kind::default() };
            let mut content = Content { kinds: vec![kind], ..Content::default() };
            let weapon = bite(&mut content, 0);
            content.minions.push(Minion { health, flies, weapon, ..Minion::default() });
            let heroes = heroes_at(&[metres(30, 0)]);
            let mut world = populated(ailing(content), &heroes, vec![one_at(0, Vec2::ZERO)]);
            raise(&mut world, &heroes, vec![summon(0, 0, metres(0, 2)), summon(1, 0, metres(0, -9))]);
            let reports = wait(&mut world, &heroes, 60);
            let is_hurt = health.is_some() && (!flies || style == SPIT);
            assert_eq!(reports[59].minions, if is_hurt { vec![1] } else { vec![0, 1] }, "{style:?} {flies}");
            assert!(minions(&mut world).iter().all(|minion| minion.health == health.unwrap_or(0)));
            assert_eq!(bodies(&mut world)[0].position.y > 0, is_hurt);
        }
    }
}
