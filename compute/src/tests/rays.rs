//! The oracle is plain 3D geometry in floats. It is run with everything a little larger and a little
//! smaller, and the GPU must agree wherever the two do.

use super::*;

const SLACK: f64 = 14.0;
const MUZZLE: i32 = METRE;

struct Line {
    origin: [f64; 3],
    unit: [f64; 3],
}

fn floats(point: Vec3) -> [f64; 3] {
    [point.x, point.y, point.z].map(f64::from)
}

impl Line {
    fn through(origin: [f64; 3], point: [f64; 3]) -> Self {
        let offset = [0, 1, 2].map(|axis| point[axis] - origin[axis]);
        let length = offset.iter().map(|part| part * part).sum::<f64>().sqrt();
        Self { origin, unit: offset.map(|part| part / length) }
    }

    /// The stretch of the line within `radius` of `centre`, measured over the first `axes` axes.
    fn chord(&self, centre: [f64; 3], radius: f64, axes: usize) -> Option<(f64, f64)> {
        let sum = |term: &dyn Fn(usize) -> f64| (0..axes).map(term).sum::<f64>();
        let a = sum(&|axis| self.unit[axis].powi(2));
        let b = sum(&|axis| self.unit[axis] * (centre[axis] - self.origin[axis]));
        let spare = b * b - a * (sum(&|axis| (centre[axis] - self.origin[axis]).powi(2)) - radius * radius);
        (spare >= 0.0)
            .then(|| (((b - spare.sqrt()) / a).max(0.0), (b + spare.sqrt()) / a))
            .filter(|(entry, exit)| entry <= exit)
    }

    fn enters_cylinder(&self, at: Vec2, radius: f64, height: f64) -> Option<f64> {
        let (entry, exit) = self.chord(floats(at.at_height(0)), radius, 2)?;
        let height_at = |distance: f64| self.origin[2] + self.unit[2] * distance;
        if height_at(entry) <= height {
            Some(entry)
        } else {
            (height_at(exit) <= height).then(|| (height - self.origin[2]) / self.unit[2])
        }
    }

    /// For each body: where the line enters it, and whether it meets the weak spot.
    fn meetings(&self, setup: &Setup, bodies: &[Body], range: i32, slack: f64) -> Vec<Option<(f64, bool)>> {
        let grown = |length: i32, by: f64| f64::from(length) + by;
        let ground = if self.unit[2] < 0.0 { (self.origin[2] + slack) / -self.unit[2] } else { f64::MAX };
        let covers = setup.covers.iter().filter_map(|cover| {
            self.enters_cylinder(cover.at, grown(cover.radius, -slack), grown(cover.height, -slack))
        });
        let end = covers.fold(ground.min(grown(range, slack)), f64::min);
        let meeting = |body: &Body| {
            let (kind, at) = (&setup.content.kinds[usize::from(body.kind)], body.position.to_place());
            let spot = floats((at + body.facing.stretched(kind.weak_spot.ahead)).at_height(kind.weak_spot.height));
            let weak = self
                .chord(spot, grown(kind.weak_spot.radius, slack), 3)
                .map(|chord| chord.0)
                .filter(|&entry| entry < end);
            let trunk = self
                .enters_cylinder(at, grown(kind.radius, slack), grown(kind.height, slack))
                .filter(|&entry| entry < end);
            trunk.into_iter().chain(weak).reduce(f64::min).map(|entry| (entry, weak.is_some()))
        };
        bodies.iter().map(meeting).collect()
    }
}

fn shapes() -> Vec<Kind> {
    let kind = |radius, height, weak_spot| Kind { radius, height, weak_spot, health: STURDY, ..Kind::default() };
    vec![
        kind(410, 1536, WeakSpot { height: 1393, ahead: 184, radius: 266 }),
        kind(307, 819, WeakSpot { height: 317, ahead: 297, radius: 174 }),
        kind(1331, 4300, WeakSpot { height: 1894, ahead: 1200, radius: 430 }),
    ]
}

fn covers() -> impl Strategy<Value = Vec<Cover>> {
    prop::collection::vec(
        (place(20), 200..1500, 300..3000).prop_map(|(at, radius, height)| Cover { at, radius, height }),
        0..6,
    )
}

/// Checks one shot's damage, where a body hit deals 1 and a weak-spot hit 2.
fn check_shot(line: &Line, setup: &Setup, bodies: &[Body], ray: &Effect, dealt: &[u32]) -> Result<(), TestCaseError> {
    let [surely, maybe] = [-SLACK, SLACK].map(|slack| line.meetings(setup, bodies, ray.reach, slack));
    let targets = ray.ray().unwrap().targets as usize;
    let struck = dealt.iter().filter(|&&amount| amount > 0).count();
    prop_assert!(struck <= targets);
    // The latest that a body can be entered, to set against the earliest for each that was struck.
    let passed_over = surely
        .iter()
        .zip(dealt)
        .filter_map(|(met, &amount)| met.filter(|_| amount == 0))
        .map(|met| met.0)
        .reduce(f64::min);
    prop_assert!(passed_over.is_none() || struck == targets, "a body on the line was missed");
    for (id, &amount) in dealt.iter().enumerate().filter(|(_, amount)| **amount > 0) {
        let Some((earliest, may_be_weak)) = maybe[id] else {
            return Err(TestCaseError::fail(format!("body {id} is off the line")));
        };
        prop_assert!(passed_over.is_none_or(|entry| earliest <= entry), "body {} was struck out of turn", id);
        prop_assert!(
            if amount == 2 { may_be_weak } else { amount == 1 && surely[id].is_none_or(|met| !met.1) },
            "body {} took {}",
            id,
            amount
        );
        let is_twin_spared = (0..id).any(|other| {
            dealt[other] == 0 && (bodies[other].position, bodies[other].kind) == (bodies[id].position, bodies[id].kind)
        });
        prop_assert!(!is_twin_spared, "a tie went to the higher id");
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn rays_strike_what_geometry_says(
        places in places(20),
        covers in covers(),
        hero in place(25),
        aims in prop::collection::vec((any::<prop::sample::Index>(), place(1), 0..2500), 12),
        targets in 1..=32u32,
        range in 5 * METRE..70 * METRE,
    ) {
        let mut content = Content { kinds: shapes(), ..Content::default() };
        let ray = Effect { shape: Shape::Ray(Ray { targets, weak_damage: 2, ..Ray::default() }), reach: range, damage: 1, ..Effect::default() };
        let effect = content.add_effect(ray.clone());
        let setup = Setup { covers, hero: HeroShape { radius: 300, muzzle_height: MUZZLE, muzzle_ahead: 0,  }, ..setup_of(content) };
        let spawns = places.iter().zip(0..).map(|(&at, nth)| Spawn { still: true, ..one_at([0, 1, 0, 1, 0, 0, 2][nth % 7], at) }).collect();
        let heroes = heroes_at(&[hero]);
        let mut world = populated(setup.clone(), &heroes, spawns);
        let standing = bodies(&mut world);
        let mut before = vec![0; places.len()];
        for (toward, stray, height) in aims {
            let point = (*toward.get(&places) + stray.scaled_down(1)).at_height(height);
            if (point.ground() - hero).is_within(METRE) {
                continue;
            }
            tick(&mut world, &heroes, vec![Shot::new(0, effect, Aim::Point(point))]);
            let after = harm_taken(&mut world);
            let dealt: Vec<u32> = after.iter().zip(&before).map(|(after, before)| after - before).collect();
            check_shot(&Line::through(floats(hero.at_height(MUZZLE)), floats(point)), &setup, &standing, &ray, &dealt)?;
            before = after;
        }
    }

    #[test]
    fn a_shot_lands_on_what_the_camera_points_at(angle in 0..0x10000u32, distance in 3 * METRE..60 * METRE, aside in -380..380, height in 100..1000) {
        let mut content = Content { kinds: shapes(), ..Content::default() };
        let effect = content.add_effect(Effect { shape: Shape::Ray(Ray::default()), reach: 62 * METRE, damage: 1, ..Effect::default() });
        let (ahead, heroes) = (Vec2::direction(angle), heroes_at(&[Vec2::ZERO]));
        let body = ahead.stretched(distance);
        let origin = (ahead.stretched(-3 * METRE) + ahead.left().stretched(-700)).at_height(2 * METRE);
        let point = body + (body - origin.ground()).heading().unit.left().stretched(aside);
        let aim = Aim::Camera { origin, toward: (point - origin.ground()).at_height(height - origin.z) };
        let mut world = populated(setup_of(content), &heroes, dummies(&[body]));
        prop_assert_eq!(tick(&mut world, &heroes, vec![Shot::new(0, effect, aim)]).work.hits, 1);
    }

    #[test]
    fn an_emitter_fires_at_the_nearest_in_range(places in places(50), at in place(60), range in METRE..100 * METRE) {
        let mut content = sturdy_content();
        // Thin bodies, so that the nearest is also the first on the line.
        content.kinds[0].radius = 32;
        let weapon = Some(content.add_effect(Effect { shape: Shape::Ray(Ray::default()), reach: range, damage: 1, ..Effect::default() }));
        let emitters = vec![Emitter { at, weapon, rate: 1000, charge: units::FULL_CHARGE,  }];
        let mut world = populated(Setup { emitters, ..setup_of(content) }, &[], dummies(&places));
        tick(&mut world, &[], Vec::new());
        prop_assert_eq!(harm_taken(&mut world).iter().position(|&harm| harm > 0), nearest(&places, at, range, |_| true));
    }
}

#[test]
fn emitters_keep_their_rate_and_wait_when_the_volley_is_full() {
    let mut content = sturdy_content();
    let weapon =
        Some(content.add_effect(Effect { shape: Shape::Ray(Ray::default()), reach: 9 * METRE, ..Effect::default() }));
    let emitters = vec![Emitter { at: Vec2::ZERO, weapon, rate: 1000, charge: units::FULL_CHARGE }; 100];
    let mut world = populated(Setup { emitters, ..setup_of(content) }, &[], dummies(&[metres(0, 5)]));
    let fired: Vec<(u32, u64)> =
        (0..70).map(|nth| (nth, tick(&mut world, &[], Vec::new()).work.rays)).filter(|tick| tick.1 > 0).collect();
    assert_eq!(fired, [(0, 66), (1, 34), (60, 66), (61, 34)]);
}
