//! Wardens walk on the CPU, so the controls never wait for the GPU.

use super::Common;
use crate::command::FULL_TILT;
use crate::heroes::Hero;
use throng_compute::Vec2;

/// The hero slides along a body in its way, and stops if that takes it into another.
fn past_bodies(common: &Common, hero: &Hero, wanted: Vec2) -> Vec2 {
    let touching = hero.senses.nearest.iter().filter_map(|body| {
        let offset = body.at - hero.place();
        let contact = common.content.rows.kinds[usize::from(body.kind)].radius + common.rules.hero.shape.radius;
        (offset - wanted.to_place()).is_within(contact).then(|| offset.heading().unit)
    });
    let slid = touching.clone().fold(wanted, |step, toward| step - toward.stretched(step.along(toward).max(0)));
    let slack = wanted.heading().length / 16;
    if touching.into_iter().any(|toward| slid.along(toward) > slack) { Vec2::ZERO } else { slid }
}

/// The hero's position a tick later.
pub(crate) fn walked(common: &Common, hero: &Hero) -> Vec2 {
    let radius = common.rules.hero.shape.radius;
    // The rules place a hero who starts or gets up, and may have put her in a wall.
    let standing = common.arena.open_ground(hero.place(), radius);
    if standing != hero.place() {
        return standing.to_position();
    }
    if hero.is_down() || hero.walk == Vec2::ZERO || common.clock.phase.is_final() {
        return hero.position;
    }
    let tilt = hero.walk.heading();
    let wanted = tilt.unit.stretched(hero.top_step(&common.rules) * tilt.length.min(FULL_TILT) / FULL_TILT);
    common.arena.moved(hero.position, hero.position + past_bodies(common, hero, wanted), radius)
}
