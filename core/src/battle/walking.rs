//! Wardens walk on the CPU, so the controls never wait for the GPU.

use super::Common;
use crate::command::{FULL_TILT, Refusal};
use crate::heroes::{Dash, Hero};
use crate::rules::CommonRules;
use throng_compute::Vec2;

/// The hero slides along a body in its way, and stops if that takes it into another. Only a boss is in a dash's way.
fn past_bodies(common: &Common, hero: &Hero, wanted: Vec2) -> Vec2 {
    let touching = hero.senses.nearest.iter().filter_map(|body| {
        let (kind, offset) = (&common.content.rows.kinds[usize::from(body.kind)], body.at - hero.place());
        let is_solid = kind.is_boss || hero.dash.ticks_left == 0;
        let contact = kind.radius + common.rules.hero.shape.radius;
        (is_solid && (offset - wanted.to_place()).is_within(contact)).then(|| offset.heading().unit)
    });
    let slid = touching.clone().fold(wanted, |step, toward| step - toward.stretched(step.along(toward).max(0)));
    let slack = wanted.heading().length / 16;
    if touching.into_iter().any(|toward| slid.along(toward) > slack) { Vec2::ZERO } else { slid }
}

pub(crate) fn start_dash(rules: &CommonRules, hero: &mut Hero, way: Vec2) -> Result<(), Refusal> {
    let rule = rules.hero.dash.as_ref().filter(|rule| rule.lasts > 0).ok_or(Refusal::NotOffered)?;
    match () {
        () if hero.is_down() => Err(Refusal::Down),
        () if hero.dash.cooldown > 0 => Err(Refusal::CoolingDown),
        () if way == Vec2::ZERO => Err(Refusal::NotNow),
        () => {
            hero.dash = Dash { way: way.heading().unit, ticks_left: rule.lasts, cooldown: rule.cooldown };
            Ok(())
        }
    }
}

/// The hero's position and dash a tick later.
pub(crate) fn walked(common: &Common, hero: &Hero) -> (Vec2, Dash) {
    let [ticks_left, cooldown] = [hero.dash.ticks_left, hero.dash.cooldown].map(|ticks| ticks.saturating_sub(1));
    (next_position(common, hero), Dash { ticks_left, cooldown, ..hero.dash })
}

fn wanted_step(rules: &CommonRules, hero: &Hero) -> Vec2 {
    if let Some(dash) = rules.hero.dash.as_ref().filter(|_| hero.dash.ticks_left > 0) {
        return hero.dash.way.stretched(dash.speed.exact().speed());
    }
    let tilt = hero.walk.heading();
    tilt.unit.stretched(hero.top_step(rules) * tilt.length.min(FULL_TILT) / FULL_TILT)
}

/// As far as the hero's own will goes.
pub(super) fn velocity(rules: &CommonRules, hero: &Hero) -> Vec2 {
    if hero.is_down() { Vec2::ZERO } else { wanted_step(rules, hero) }
}

fn next_position(common: &Common, hero: &Hero) -> Vec2 {
    let radius = common.rules.hero.shape.radius;
    // The rules place a hero who starts or gets up, and may have put her in a wall.
    let standing = common.arena.open_ground(hero.place(), radius);
    if standing != hero.place() {
        return standing.to_position();
    }
    if hero.is_down() || (hero.walk == Vec2::ZERO && hero.dash.ticks_left == 0) || common.clock.phase.is_final() {
        return hero.position;
    }
    let wanted = wanted_step(&common.rules, hero);
    common.arena.moved(hero.position, hero.position + past_bodies(common, hero, wanted), radius)
}
