//! The heroes' bodies, and the wardens' guns.

use super::{NEVER, elementalist, fading, spells};
use crate::content;
use crate::render::{
    Angles, EffectInstance, EffectLook, Form, Layer, Mesh, Model, Picture, Sprite, in_metres, palette,
};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use throng_compute::Aim;
use throng_core::view::WardenView;
use throng_core::{Battle, Rules, Step};

/// A hero faces the last shot for this long, and then the way of the walk.
const AIMS_FOR: f32 = 1.2;
/// From this high, a warden is drawn in front of the crowd that she stands in.
const CLEAR_OF_HEADS: f32 = 6.0;
const STREAK_LASTS: f32 = 0.4;

pub struct HeroModel {
    before: Vec2,
    at: Vec2,
    pub angles: Angles,
    wanted: Angles,
    phase: f32,
    stride: f32,
    fallen: f32,
    pub last_shot: f32,
    /// Where the last dash began and ended, and when it ended.
    dash: (Vec2, Vec2, f32),
}

fn metres(point: throng_compute::Vec3) -> Vec3 {
    in_metres(point.ground()).extend(point.z as f32 / throng_compute::units::METRE as f32)
}

fn direction_of(aim: Aim, warden: &WardenView) -> Option<Vec3> {
    let from = Vec2::from(warden.at);
    match aim {
        Aim::Camera { toward, .. } => Some(metres(toward)),
        Aim::Point(point) => Some(metres(point) - from.extend(1.0)),
        Aim::Body { slot } | Aim::WeakSpot { slot } => warden
            .senses
            .nearest
            .iter()
            .find(|body| body.slot == slot)
            .map(|body| (in_metres(body.at) - from).extend(0.0)),
    }
}

impl HeroModel {
    pub fn new(warden: &WardenView) -> Self {
        let (at, angles) = (warden.at.into(), Angles::default());
        let (last_shot, dash) = (NEVER, (at, at, NEVER));
        Self { before: at, at, angles, wanted: angles, phase: 0.0, stride: 0.0, fallen: 0.0, last_shot, dash }
    }

    pub fn turn_to(&mut self, angles: Angles) {
        (self.angles, self.wanted) = (angles, angles);
    }

    pub fn step_to(&mut self, at: Vec2) {
        self.before = std::mem::replace(&mut self.at, at);
        let walked = self.at - self.before;
        self.phase = (self.phase + walked.length() * 2.4) % TAU;
        self.stride += ((walked.length() * 14.0).min(1.0) - self.stride) * 0.25;
    }

    /// `gesture` is the way that an Elementalist has just cast.
    pub fn follow(&mut self, warden: &WardenView, step: &Step, gesture: Option<Vec2>, now: f32) {
        let walked = self.at - self.before;
        if warden.is_dashing {
            self.dash = (if now - self.dash.2 > STREAK_LASTS { self.before } else { self.dash.0 }, self.at, now);
        }
        self.fallen += (f32::from(warden.health <= 0.0) - self.fallen) * 0.15;
        if let Some(shot) = step.shots.iter().find(|shot| usize::from(shot.seat) == warden.seat && shot.weapon < 2) {
            self.last_shot = now;
            self.wanted = direction_of(shot.aim, warden).map_or(self.wanted, Angles::toward);
        } else if let Some(way) = gesture {
            self.last_shot = now;
            self.wanted = way.try_normalize().map_or(self.wanted, |way| Angles::toward(way.extend(0.0)));
        } else if now - self.last_shot > AIMS_FOR && walked != Vec2::ZERO {
            self.wanted = Angles::toward(walked.extend(0.0));
        }
        self.angles.yaw += self.angles.turn_to(self.wanted) * 0.35;
        self.angles.pitch += (self.wanted.pitch - self.angles.pitch) * 0.35;
    }

    pub fn place(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.at, blend)
    }

    fn draw_gun(&self, picture: &mut Picture, rules: &Rules, warden: &WardenView, now: f32) {
        let (colour, at, ahead) = (palette::WARDENS[warden.seat], self.place(picture.blend), self.angles.ahead());
        let &content::Row { mesh: gun, shot_radius, .. } = content::row("gun", rules.guns()[warden.gun]);
        picture.shots[warden.seat][3] = shot_radius;
        let (kick, items) = (fading(now, self.last_shot, 0.12), &mut picture.items);
        let lean = (self.angles.pitch + 0.12).clamp(-0.4, 0.6) + 0.15 * kick;
        let grip = (at + self.angles.right() * 0.27 + ahead * (0.28 - 0.1 * kick - 0.7 * self.fallen))
            .extend(1.0 - 0.4 * self.fallen);
        items.model(gun, Model { lean, scale: 1.15, ..Model::new(grip, ahead) }.clothed(colour));

        let flash = fading(now, self.last_shot, 0.07) * (0.3 + 0.7 * picture.quality.flashes);
        if flash > 0.0 {
            let muzzle =
                grip + Angles { pitch: lean, ..self.angles }.forward() * if gun == Mesh::Rail { 1.15 } else { 0.75 };
            items.effect(Sprite::new(Form::Star, muzzle, 0.55, (colour.linear() + 0.4) * 2.5 * flash));
            items.light(muzzle, 4.5, colour.linear() * 0.5 * flash * picture.quality.flashes);
        }
    }

    pub fn draw(&self, picture: &mut Picture, battle: &Battle, warden: &WardenView, now: f32) {
        let (colour, at) = (palette::WARDENS[warden.seat], self.place(picture.blend));
        picture.shots[warden.seat] = colour.linear().extend(0.0).into();
        picture.items.shadow(at, 0.3, 1.8 - 1.2 * self.fallen);
        picture.items.light(at.extend(0.0), 5.0, Vec3::new(0.16, 0.16, 0.17) + colour.linear() * 0.05);

        let streak = fading(now, self.dash.2, STREAK_LASTS);
        if streak > 0.0 {
            let (tail, head) = (self.dash.1.lerp(self.dash.0, streak).extend(0.9), self.dash.1.extend(0.9));
            picture.items.effect(Sprite::new(Form::Beam, tail, 0.6, colour.linear() * 1.5 * streak).to(head));
        }
        let feet = at.extend(0.1 * self.fallen);
        let body = Model {
            phase: self.phase,
            stride: self.stride,
            lean: 1.2 * self.fallen + 0.03 * fading(now, self.last_shot, 0.12),
            ..Model::new(feet, self.angles.ahead()).clothed(colour)
        };
        if let Some(caster) = battle.caster(warden.seat) {
            elementalist::draw(picture, battle.rules(), &caster, body, fading(now, self.last_shot, 0.3), now);
        } else {
            // With the warden's back to a stone, the camera is inside the hood.
            if picture.camera.eye.distance(at.extend(1.6)) > 1.3 {
                let is_in_a_crowd = picture.crowding > 0.0 && picture.camera.eye.z > CLEAR_OF_HEADS;
                picture.items.model(Mesh::Warden, if is_in_a_crowd { body.foremost() } else { body });
                if is_in_a_crowd {
                    let ring = Sprite::new(Form::Reach, feet, 0.95, colour.linear() * 1.6).hiding(0.5);
                    picture.items.sprite(Layer::Warnings, ring);
                }
            }
            self.draw_gun(picture, battle.rules(), warden, now);
        }
        if warden.shield > 0.0 {
            picture.items.instance(EffectInstance::new(EffectLook::named("shielded").stands, at, 1.7));
        }
        if warden.carries_apple {
            spells::apple(picture, at.extend(3.9), now);
        }
        if warden.health <= 0.0 {
            picture
                .items
                .effect(Sprite::new(Form::Ring, feet, 2.2, palette::HEALTH.linear()).at_progress(warden.rising));
        }
    }
}
