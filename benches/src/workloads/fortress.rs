//! The structures of the `siege` workload: a goal, and outposts all over the field. None ever falls.

use super::Fight;
use super::scene::{Arrangement, Switches, evenly};
use throng_compute::limits::MAX_STRUCTURES;
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, POINT, SECOND, WHOLE};
use throng_compute::{Build, Bulk, Content, Effect, PLOT, Ray, Shape, Structure, Vec2, Weapon};
use throng_core::Rules;

const RAIDERS_A_STRUCTURE: u32 = 100;
/// Short enough that raiders break through the middle of a barricade's line, and go round its ends.
const DETOUR: Length = METRE;
const FOR_WAIT: u32 = 3001;

impl Fight {
    /// Raiders make for a goal through barricades, turrets and traps, one structure to every hundred of them.
    pub fn siege(rules: &Rules) -> Self {
        Self::new("siege", rules, Arrangement::Structures, Switches::ALL)
    }
}

/// Each structure stands at its offset in plots: away from the goal, and to the left of that.
fn outpost(content: &mut Content) -> [Structure; 10] {
    let shot =
        content.add_effect(Effect { shape: Shape::Ray(Ray::default()), damage: 12 * POINT, ..Effect::default() });
    let blast =
        content.add_effect(Effect { reach: METRE * 5 / 2, damage: 60 * POINT, is_grounded: true, ..Effect::default() });
    let shape = Shape::Zone { duration: 1, slow: WHOLE * 3 / 10 };
    let mire = content.add_effect(Effect { shape, reach: 3 * METRE, is_grounded: true, ..Effect::default() });
    let weapon = |effect, reach, period| Some(Weapon::new(effect, reach, period));

    let bulk = Bulk { detour: DETOUR, ..Bulk::default() };
    let barricade = Structure { bulk: Some(bulk), ..Structure::default() };
    let reinforced = Structure { aura: Some(mire), ..barricade };
    let turret = Structure { weapon: weapon(shot, 14 * METRE, SECOND / 2), ..barricade };
    let trap = Structure { weapon: weapon(blast, METRE, SECOND), ..Structure::default() };
    let beacon = Structure { bulk: Some(Bulk { is_prey: true, ..bulk }), ..Structure::default() };
    [
        (turret, 0, 1),
        (reinforced, 1, 0),
        (trap, 2, 0),
        (beacon, -1, 0),
        (barricade, 1, 1),
        (turret, 0, -1),
        (barricade, 1, -1),
        (trap, 1, -2),
        (reinforced, 1, 2),
        (turret, -2, 2),
    ]
    .map(|(structure, out, left)| Structure { at: Vec2::new(out, left), ..structure })
}

/// A build for each place in order, over a square, with the effects that they need added to `content`.
pub(super) fn builds(content: &mut Content, raiders: u32, half_side: Length, seed: u64) -> Vec<Build> {
    let count = raiders.div_ceil(RAIDERS_A_STRUCTURE).clamp(1, MAX_STRUCTURES);
    let goal = Structure { bulk: Some(Bulk { is_goal: true, ..Bulk::default() }), ..Structure::default() };
    let outpost = outpost(content);
    let outposts = evenly(count.div_ceil(outpost.len() as u32), half_side).flat_map(|(site, _)| {
        let side = |at: Length| if at < 0 { -1 } else { 1 };
        let out = if site.x.abs() >= site.y.abs() { Vec2::new(side(site.x), 0) } else { Vec2::new(0, side(site.y)) };
        let plot = Vec2::new(site.x.div_euclid(PLOT), site.y.div_euclid(PLOT));
        outpost.map(|part| Structure { at: (plot + out * part.at.x + out.left() * part.at.y) * PLOT, ..part })
    });
    let build = |(structure, place): (Structure, u32)| Build {
        place,
        structure: Some(Structure { at: structure.at + Vec2::new(PLOT / 2, PLOT / 2), ..structure }),
        wait: structure.weapon.map(|weapon| Dice::new(seed, 0).below(FOR_WAIT, place, weapon.period)),
    };
    std::iter::once(goal).chain(outposts).zip(0..count).map(build).collect()
}
