//! The fire, the rack and the cover's shadows.

use super::NightMode;
use crate::modes::prelude::*;
use crate::render::palette::{EMBER, FIRELIGHT};
use crate::render::{Form, Items, Model, Sprite, random};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use throng_core::view::CoverKind;

fn flames(items: &mut Items, size: f32, now: f32) {
    for tongue in 0..7 {
        let out = if tongue == 0 { 0.0 } else { 0.42 };
        let root = (Vec2::from_angle(tongue as f32 * TAU / 6.0) * out).extend(0.25);
        let height = size * (2.3 - out * 2.4) * (0.9 + 0.1 * (now * 5.0 + tongue as f32 * 2.0).sin());
        let flame = Sprite::new(Form::Flame, root, (0.62 - out * 0.45) * size.sqrt(), EMBER.linear() * 0.75);
        items.effect(flame.to(root * 0.7 + Vec3::Z * height).hiding(0.3).at_progress(random(tongue)));
    }
    items.effect(Sprite::new(Form::Glow, Vec3::Z * size, 2.6 * size.sqrt(), FIRELIGHT.linear() * 0.35));
    for spark in 0..(16.0 * size) as u32 {
        let climb = (now * (0.25 + 0.2 * random(spark + 50)) + random(spark + 100)).fract();
        let drift = Vec2::from_angle(random(spark + 150) * TAU + climb * 3.0) * (0.3 + climb * 1.1);
        items.effect(Sprite::new(
            Form::Glow,
            drift.extend(0.8 + climb * 5.0 * size),
            0.07,
            FIRELIGHT.linear() * 9.0 * (1.0 - climb),
        ));
    }
}

fn rack(items: &mut Items, battle: &Battle, warden: &WardenView, now: f32) {
    for (stand, gun) in battle.stands(warden.seat).iter().zip(battle.rules().guns()) {
        let (at, facing) = (Vec2::from(stand.at), Vec2::from_angle(now * 0.9));
        let is_affordable = stand.is_open && stand.price.is_some_and(|price| warden.coins >= price.into());
        let light = FIRELIGHT.linear() * if is_affordable { 0.42 } else { 0.09 };
        let grip = (at - facing * 0.25).extend(1.35 + 0.05 * (now * 2.0).sin());
        items.model(
            content::row("gun", gun).mesh,
            Model { scale: 1.2, lean: 0.2, ..Model::new(grip, facing) }.clothed(FIRELIGHT),
        );
        items.effect(Sprite::new(Form::Beam, at.extend(0.9), 0.5, light).to(at.extend(4.5)).at_progress(1.0));
        items.light(at.extend(0.0), 2.4, light * 1.5);
    }
}

impl ModeScene for NightMode {
    fn features(&self) -> Features {
        Features { has_shop: true, ..Features::USUAL }
    }

    fn environment(&self, battle: &Battle) -> Environment {
        Environment::Camp(battle.arena())
    }

    fn camera(&self, battle: &Battle, _: usize) -> CameraRig {
        CameraRig::Shoulder { lift: crowd_between(battle, 45.0, 2000.0) }
    }

    fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, now: f32) {
        picture.crowding = 0.6 * crowd_between(battle, 100.0, 2000.0);
        let has = |kind| scene.arena.covers.iter().any(|cover| cover.kind == kind);
        for cover in scene.arena.covers.iter().filter(|cover| cover.kind != CoverKind::Hearth) {
            picture.items.shadow(cover.at.into(), cover.radius, cover.height.min(5.0));
        }
        if let Some(fire) = battle.fire().filter(|_| has(CoverKind::Hearth)) {
            let size = 1.0 + 0.11 * fire.level.min(12) as f32;
            let flicker = 1.0 + 0.04 * picture.quality.flashes * ((now * 7.0).sin() + (now * 11.3).sin());
            picture.fire = (size * flicker, fire.ring);
            flames(&mut picture.items, size, now);
        }
        if let Some(warden) = battle.warden(scene.seat).filter(|_| has(CoverKind::Stand)) {
            rack(&mut picture.items, battle, &warden, now);
        }
    }
}
