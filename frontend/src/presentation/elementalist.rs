//! The Elementalist's body and staff, and the spell that is being charged.

use crate::content;
use crate::render::{EffectInstance, EffectLook, Form, Mesh, Model, Picture, Sprite, palette};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;
use throng_core::Rules;
use throng_core::view::CasterView;

/// The Elementalist is drawn larger than life, to be found at a glance.
const STATURE: f32 = 1.3;
/// Of the staff's model.
const HEAD_HEIGHT: f32 = 2.0;

/// It grows with each pick, and gains a crystal of that school's colour. Its head has the last pick's.
fn staff(picture: &mut Picture, rules: &Rules, caster: &CasterView, body: &Model, raised: f32, now: f32) {
    let schools = rules.schools();
    let colour_of = |name| content::find("school", name).map_or(palette::STEAM, |row| row.colour);
    let colours: Vec<_> = caster.picks.iter().map(|&school| colour_of(schools[school].name)).collect();
    let (ahead, picks) = (Vec2::from(body.facing), colours.len() as f32);
    let (colour, scale) = (colours.last().copied().unwrap_or(palette::MANA), STATURE * (0.85 + 0.13 * picks));
    let lean = body.lean - 0.08 - 0.4 * raised;
    let foot = (Vec3::from(body.at).xy() - ahead.perp() * 0.62 * STATURE + ahead * 0.2).extend(0.1 + 0.4 * raised);
    let head = foot + (-ahead * lean.sin()).extend(lean.cos()) * HEAD_HEIGHT * scale;
    let items = &mut picture.items;
    items.model(Mesh::Staff, Model { scale, lean, ..Model::new(foot, ahead) }.clothed(colour).foremost());
    let glow = colour.linear() * (0.9 + 1.5 * raised * picture.quality.flashes);
    items.effect(Sprite::new(Form::Glow, head, 0.9 + 0.2 * picks, glow));
    for (&colour, nth) in colours.iter().zip(0..) {
        let way = Vec2::from_angle(now * 2.0 * picture.quality.motion + TAU * nth as f32 / picks);
        let crystal = Model { scale: 0.6, ..Model::new(head + (way * 0.36 * scale).extend(-0.3), way) };
        items.model(Mesh::Crystal, crystal.clothed(colour).glowing(colour, 0.4).foremost());
    }
}

/// `raised` is how far the arms are raised, from 0 to 1.
pub fn draw(picture: &mut Picture, rules: &Rules, caster: &CasterView, body: Model, raised: f32, now: f32) {
    let (at, raised) = (Vec3::from(body.at).xy(), if caster.charge.is_some() { 1.0 } else { raised });
    picture.items.model(Mesh::Elementalist, Model { scale: STATURE, ..body }.raising(raised).foremost());
    staff(picture, rules, caster, &body, raised, now);
    if let Some(charge) = caster.charge {
        let charging = EffectInstance::new(EffectLook::named("charging").stands, at, 5.0);
        picture.items.instance(EffectInstance { progress: charge.fullness, ..charging });
        if charge.is_flashing {
            picture.items.instance(EffectInstance { phase: EffectLook::named("flashing").stands, ..charging });
        }
    }
}
