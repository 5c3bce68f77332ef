use super::*;
use crate::math::bits::coarse_radius;
use crate::shaders::constants::{CELL_LIMIT, JAMMED, MAX_PUSH};

fn kinds() -> Vec<Kind> {
    [(410, 3277), (307, 5898), (1331, 2512)]
        .map(|(radius, speed)| Kind { radius, speed, height: 1000, ..Kind::default() })
        .to_vec()
}

fn walkers(places: &[Vec2]) -> Vec<Spawn> {
    places.iter().zip(0..).map(|(&at, nth)| one_at(if nth % 29 == 5 { 2 } else { nth as u8 % 2 }, at)).collect()
}

fn unit_and_length(offset: Vec2) -> ([f64; 2], f64) {
    let length = (offset.square() as f64).sqrt();
    ([offset.x, offset.y].map(|part| f64::from(part) / length), length)
}

/// One body's step in 1/65536 m, from all the others, in floats. `None` where it turns on a close call.
fn step_of(body: &Body, all: &[Body], quarry: Vec2) -> Option<[f64; 2]> {
    let kinds = kinds();
    let size = |body: &Body| f64::from(coarse_radius(kinds[usize::from(body.kind)].radius) * 16);
    let (kind, at) = (&kinds[usize::from(body.kind)], body.position.to_place());
    let (course, distance) = unit_and_length(quarry - at);
    let (mut push, mut jam) = ([0.0; 2], 0.0f64);
    for other in all.iter().filter(|other| other.id != body.id) {
        let (apart, gap) = unit_and_length(at - other.position.to_place());
        let overlap = size(body) + size(other) - gap;
        if overlap > 0.0 {
            let facing = -(apart[0] * course[0] + apart[1] * course[1]);
            if gap == 0.0 || (facing - 0.5).abs() < 0.002 {
                return None;
            }
            let give = [8.0, 16.0, 32.0][(size(other).total_cmp(&size(body)) as i8 + 1) as usize];
            push = [0, 1].map(|axis| push[axis] + apart[axis] * overlap * give);
            jam = jam.max(if facing > 0.5 && size(other) >= size(body) { overlap } else { 0.0 });
        }
    }
    let stride = f64::from(kind.speed) * (1.0 - jam / f64::from(JAMMED)).max(0.0);
    let most = f64::from(MAX_PUSH);
    (distance > f64::from(kind.radius + METRE))
        .then(|| [0, 1].map(|axis| course[axis] * stride + push[axis].clamp(-most, most)))
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn bodies_chase_the_nearest_hero_and_keep_apart(places in prop::collection::vec(place(7), 200..500), heroes in prop::collection::vec(place(40), 1..=4)) {
        let is_overfull = |at: &Vec2| places.iter().filter(|mate| (mate.x >> 10, mate.y >> 10) == (at.x >> 10, at.y >> 10)).count() > CELL_LIMIT as usize;
        prop_assume!(!places.iter().any(is_overfull));
        let mut world = populated(setup_of(Content { kinds: kinds(), ..Content::default() }), &[], walkers(&places));
        let before = bodies(&mut world);
        tick(&mut world, &heroes_at(&heroes), Vec::new());
        let mut compared = 0;
        for (body, after) in before.iter().zip(bodies(&mut world)) {
            let quarry = heroes[nearest(&heroes, body.position.to_place(), 200 * METRE, |_| true).unwrap()];
            let Some(expected) = step_of(body, &before, quarry) else { continue };
            let step = after.position - body.position;
            let error = (f64::from(step.x) - expected[0]).hypot(f64::from(step.y) - expected[1]);
            prop_assert!(error < 128.0, "body {} stepped {:?}, not {:?}", body.id, step, expected);
            compared += 1;
        }
        prop_assert!(compared * 10 > places.len() * 7);
    }

    #[test]
    fn bodies_get_round_cover_and_never_stand_in_it(angle in 0..0x10000u32, aside in -1500..1500, radius in 200..2000, kind in 0..3u8) {
        let ahead = Vec2::direction(angle);
        let cover = Cover { at: ahead.stretched(6 * METRE) + ahead.left().stretched(aside * (aside & 1)), radius, height: 2 * METRE };
        let heroes = heroes_at(&[Vec2::ZERO]);
        let setup = Setup { covers: vec![cover], ..setup_of(Content { kinds: kinds(), ..Content::default() }) };
        let mut world = populated(setup, &heroes, vec![one_at(kind, ahead.stretched(11 * METRE))]);
        let own = kinds()[usize::from(kind)].radius;
        let mut at = Vec2::ZERO;
        for _ in 0..420 {
            at = tick(&mut world, &heroes, Vec::new()).senses[0].nearest[0].at;
            prop_assert!(!(at - cover.at).is_within(radius + own - 4));
        }
        prop_assert!(at.is_within(own + METRE / 2));
    }
}

#[test]
fn a_pile_on_one_point_spreads_out() {
    let pile = Spawn::new(0, 400, Placement::Disc { centre: Vec2::ZERO, radius: 0 });
    let mut world = populated(setup_of(sturdy_content()), &[], vec![pile]);
    for _ in 0..600 {
        tick(&mut world, &[], Vec::new());
    }
    let places: Vec<Vec2> = bodies(&mut world).iter().map(|body| body.position.to_place()).collect();
    assert!(places.iter().all(|&at| places.iter().filter(|&&other| (other - at).is_within(METRE / 2)).count() == 1));
}

#[test]
fn a_body_attacks_the_emitter_that_lures_it_and_stays_inside_the_edge() {
    let attack = Attack { style: AttackStyle::Strike, damage: 7, range: 100, cooldown: 600, ..Attack::default() };
    let content = Content { kinds: vec![Kind { attack: Some(attack), ..Kind::default() }], ..Content::default() };
    let emitters = [metres(4, 0), metres(-22, 0)].map(|at| Emitter { at, ..Emitter::default() }).to_vec();
    let starts = [metres(0, 0), metres(-15, 0), metres(0, 18)];
    let mut world = populated(
        Setup { emitters, edge: 19 * METRE, ..setup_of(content) },
        &[],
        starts.map(|at| one_at(0, at)).to_vec(),
    );
    assert_eq!((0..200).map(|_| tick(&mut world, &[], Vec::new()).emitter_harm).sum::<u64>(), 7);
    let ends = [Vec2::new(4 * METRE - 512 - 409, 0), metres(-19, 0), starts[2]];
    assert!(bodies(&mut world).iter().zip(ends).all(|(body, end)| (body.position.to_place() - end).is_within(8)));
}
