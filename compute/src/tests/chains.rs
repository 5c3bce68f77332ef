//! Chains, and the reactions that they and rays set off.

use super::*;

/// The bodies that a chain strikes after `origin`.
fn leaps(places: &[Vec2], origin: usize, count: u32, reach: i32, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut visited = vec![origin];
    for _ in 0..count {
        let last = places[visited[visited.len() - 1]];
        visited.extend(nearest(places, last, reach, |id| wanted(id) && !visited.contains(&id)));
    }
    visited.split_off(1)
}

/// A ray too short to reach anything but the body that its hero stands in.
fn touch(ray: Ray) -> Effect {
    Effect { shape: Shape::Ray(ray), reach: 8, ..Effect::default() }
}

fn chain(chain: Chain, reach: i32, damage: u32) -> Effect {
    Effect { shape: Shape::Chain(chain), reach, damage, ..Effect::default() }
}

fn thin_setup(mut content: Content) -> Setup {
    content.kinds[0].radius = 16;
    Setup { hero: HeroShape { radius: 16, muzzle_height: METRE, muzzle_ahead: 0 }, ..setup_of(content) }
}

fn shot(seat: usize, effect: EffectId, at: Vec2) -> Shot {
    Shot::new(seat as u8, effect, Aim::Point((at + metres(0, 1)).at_height(METRE)))
}

/// The body that a touch at the place of `index` strikes: the first on that point.
fn touched(places: &[Vec2], index: prop::sample::Index) -> usize {
    places.iter().position(|at| at == index.get(places)).unwrap()
}

/// No two closer than a touch, unless they share a point.
fn spaced_places(half_side: i32) -> impl Strategy<Value = Vec<Vec2>> {
    places(half_side).prop_map(|places| places.into_iter().map(|at| at.scaled_down(6) * 64).collect())
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn chains_leap_to_the_nearest_not_yet_struck(
        places in spaced_places(25),
        start: prop::sample::Index,
        count in 1..=15u32,
        reach in METRE..20 * METRE,
        halves: bool,
    ) {
        let mut content = sturdy_content();
        let next = content.add_effect(chain(Chain { targets: count, halves, ..Chain::default() }, reach, 3));
        let follow_ups = vec![FollowUp { chain: next, chance: Chance::ALWAYS }];
        let effect = content.add_effect(Effect { damage: 1 << 16, ..touch(Ray { follow_ups, ..Ray::default() }) });
        let origin = touched(&places, start);
        let heroes = heroes_at(&[places[origin]]);
        let mut world = populated(thin_setup(content), &heroes, dummies(&places));
        tick(&mut world, &heroes, vec![shot(0, effect, places[origin])]);

        let mut expected = vec![0; places.len()];
        expected[origin] = 1 << 16;
        for (id, leap) in leaps(&places, origin, count, reach, |_| true).into_iter().zip(1..) {
            expected[id] = if halves { 1 << 16 >> leap } else { 3 };
        }
        prop_assert_eq!(harm_taken(&mut world), expected);
    }

    /// Everything is frozen and marked. Then each hero's touch and its arcs propose a reaction: a
    /// pulse for even seats, and a chain for odd ones.
    #[test]
    fn a_reaction_stands_unless_an_earlier_one_would_spend_its_mark(
        places in spaced_places(12),
        starts in prop::collection::vec(any::<prop::sample::Index>(), 4),
        radius in 0..3 * METRE,
        shocks in 1..5u32,
    ) {
        const ARC: (u32, i32) = (5, 6 * METRE);
        const DAMAGE: [u32; 2] = [1, 1000];
        let mut content = sturdy_content();
        let status = content.add_status(Status { freeze_ticks: 600, ..Status::default() });
        let frost = content.add_effect(Effect { reach: 30 * METRE, chill: Some(Dose { status, steps: 1 << 20 }), ..Effect::default() });
        let spends = Marks { frozen: true, ..Marks::default() };
        let shock = Chain { targets: shocks + 1, strikes_origin: true, seeks_frozen: true, ..Chain::default() };
        let reactions = [Effect { reach: radius, damage: DAMAGE[0], ..Effect::default() }, chain(shock, radius, DAMAGE[1])];
        let weapons = reactions.map(|reaction| {
            let on_frozen = Some(content.add_effect(Effect { spends, ..reaction }));
            let arc = content.add_effect(Effect { on_frozen, ..chain(Chain { targets: ARC.0, ..Chain::default() }, ARC.1, 0) });
            content.add_effect(Effect { on_frozen, ..touch(Ray { follow_ups: vec![FollowUp { chain: arc, chance: Chance::ALWAYS }], ..Ray::default() }) })
        });
        let origins: Vec<usize> = starts.iter().map(|&start| touched(&places, start)).collect();
        let heroes = heroes_at(&origins.iter().map(|&origin| places[origin]).collect::<Vec<_>>());
        let clock = StatusClock { mark_settles: 1, mark_settles_for_builder: 1, ..StatusClock::default() };
        let mut world = populated(Setup { clock, ..thin_setup(content) }, &heroes, dummies(&places));
        tick(&mut world, &heroes, vec![pulse_at(frost, Vec2::ZERO)]);
        let report = tick(&mut world, &heroes, (0..4).map(|seat| shot(seat, weapons[seat % 2], heroes[seat].at)).collect());

        let (mut proposed, mut claimed) = (Vec::new(), Vec::new());
        let (mut harm, mut spent, mut standing) = (vec![0; places.len()], vec![false; places.len()], 0);
        for (seat, &origin) in origins.iter().enumerate() {
            for id in [origin].into_iter().chain(leaps(&places, origin, ARC.0, ARC.1, |_| true)) {
                if proposed.contains(&id) {
                    continue;
                }
                proposed.push(id);
                let reached: Vec<usize> = match seat % 2 {
                    0 => (0..places.len()).filter(|&other| (places[other] - places[id]).is_within(radius)).collect(),
                    _ => [id].into_iter().chain(leaps(&places, id, shocks, radius, |_| true)).collect(),
                };
                if !claimed.contains(&id) {
                    standing += 1;
                    reached.iter().for_each(|&other| (harm[other], spent[other]) = (harm[other] + DAMAGE[seat % 2], true));
                }
                claimed.extend(reached);
            }
        }
        prop_assert_eq!(report.reactions.iter().map(|made| made.count).sum::<u32>(), standing);
        prop_assert_eq!(harm_taken(&mut world), harm);
        prop_assert_eq!(bodies(&mut world).iter().map(|body| body.resting).collect::<Vec<_>>(), spent.clone());
        let sensed = report.senses[0].marked.first().map(|body| body.id as usize);
        prop_assert_eq!(sensed, nearest(&places, heroes[0].at, 20 * METRE, |id| !spent[id]));
    }
}

#[test]
fn an_echo_falls_by_its_period_while_hits_are_recent() {
    let mut content = sturdy_content();
    let pulse = content.add_effect(Effect { reach: METRE, damage: 1, ..Effect::default() });
    let effect = content.add_effect(touch(Ray { echo: Some(Echo { pulse, period: 7, window: 3 }), ..Ray::default() }));
    let heroes = heroes_at(&[Vec2::ZERO]);
    let mut world = populated(thin_setup(content), &heroes, dummies(&[Vec2::ZERO]));
    let mut falls = |nth: &u32| {
        let shots = [0, 4, 10, 20].contains(nth).then(|| shot(0, effect, Vec2::ZERO));
        !tick(&mut world, &heroes, shots.into_iter().collect()).damage.is_empty()
    };
    assert_eq!((0..40).filter(&mut falls).collect::<Vec<_>>(), [0, 7, 20]);
}
