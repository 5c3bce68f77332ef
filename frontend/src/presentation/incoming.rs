//! The warning on the ground of where a ring, a stampede or a tide is about to rise.

use super::{Scene, fading, progress};
use crate::render::{Form, Items, Layer, Sprite, palette};
use glam::Vec2;
use std::f32::consts::PI;
use throng_core::Battle;

/// Between two arrows, along the band's inner edge.
const SPACING: f32 = 4.5;
const ARROW: f32 = 7.0;
const LINGERS: f32 = 0.8;

pub fn draw(items: &mut Items, scene: &Scene, battle: &Battle, blend: f32) {
    let Some(event) = battle.event().filter(|event| event.count > 0) else { return };
    let strength = progress(event.age, 0.0, 0.3).min(fading(event.age.max(event.warning), event.warning, LINGERS));
    let (centre, count) = (scene.place_of(scene.seat, blend), (event.width * event.distance / SPACING).ceil().max(1.0));
    for nth in (0..count as u32).filter(|_| strength > 0.0) {
        let way = Vec2::from_angle(event.bearing + event.width * ((nth as f32 + 0.5) / count - 0.5));
        let start = centre + way * event.distance;
        // A stampede's lanes run on past the hero, so that they are seen whichever way she looks.
        let run = if event.width < PI { -Vec2::from_angle(event.bearing) * 2.0 * event.distance } else { -way * ARROW };
        let lane = Sprite::new(Form::Lane, start.extend(0.0), 0.5, palette::DANGER.linear() * 1.1 * strength);
        let lane = lane.to((start + run).extend(0.0)).hiding(0.4 * strength);
        items.sprite(Layer::Warnings, lane.at_progress(progress(event.age, 0.0, event.warning.max(0.1) / 2.0)));
    }
}
