//! How what has been built moves: it rises, turns to its target, flinches and falls.

use super::{NEVER, eased, fading, progress};
use crate::render::palette::{Colour, DANGER, FIRELIGHT, FROST, GOLD, STEAM};
use crate::render::{Form, Items, Mesh, Model, Sprite, in_metres, random};
use glam::{Vec2, Vec3};
use std::collections::HashMap;
use std::f32::consts::TAU;
use throng_core::{Notice, Step};

const BURST_LASTS: f32 = 0.9;
const MOST_BURSTS: usize = 64;
const RISES_IN: f32 = 0.3;

/// Times are when it last did each.
#[derive(Clone, Copy)]
pub struct Pose {
    pub facing: Vec2,
    /// Where its last target stood.
    aim: Vec2,
    pub attacked: f32,
    pub harmed: f32,
}

impl Pose {
    /// South, so that its face shows.
    const AT_REST: Self = Self { facing: Vec2::NEG_Y, aim: Vec2::ZERO, attacked: NEVER, harmed: NEVER };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Burst {
    Built,
    Upgraded,
    Gone,
    Braced,
}

#[derive(Default)]
pub struct Structures {
    /// By place in the world's reports.
    poses: HashMap<u32, Pose>,
    bursts: Vec<(Burst, Vec2, f32)>,
}

impl Structures {
    pub fn pose(&self, place: u32) -> Pose {
        self.poses.get(&place).copied().unwrap_or(Pose::AT_REST)
    }

    /// From 0 to 1, as something new springs up on this tile.
    pub fn risen(&self, at: Vec2, now: f32) -> f32 {
        let built = self.bursts.iter().rfind(|burst| (burst.0, burst.1) == (Burst::Built, at));
        built.map_or(1.0, |burst| eased(progress(now, burst.2, RISES_IN)))
    }

    /// Each faces its last target, and turns back `watches_for` seconds after its last attack.
    pub fn turn(&mut self, watches_for: f32, now: f32, position_of: impl Fn(u32) -> Option<[f32; 2]>) {
        for (&place, pose) in self.poses.iter_mut().filter(|(_, pose)| pose.attacked > NEVER) {
            let (Some(at), is_resting) = (position_of(place), now - pose.attacked > watches_for) else { continue };
            let wanted = if is_resting { Pose::AT_REST.facing } else { pose.aim - Vec2::from(at) };
            let turn = wanted.try_normalize().map_or(0.0, |wanted| pose.facing.angle_to(wanted));
            pose.facing = Vec2::from_angle(turn * if is_resting { 0.06 } else { 0.6 }).rotate(pose.facing).normalize();
        }
    }

    pub fn burst(&mut self, kind: Burst, at: Vec2, now: f32) {
        self.bursts.extend((self.bursts.len() < MOST_BURSTS).then_some((kind, at, now)));
    }

    pub fn observe(&mut self, step: &Step, now: f32) {
        for row in step.report.iter().flat_map(|report| &report.structures) {
            let pose = self.poses.entry(row.place).or_insert(Pose::AT_REST);
            if let Some(strike) = row.strike {
                (pose.aim, pose.attacked) = (in_metres(strike.at), now);
            }
            if row.harm > 0 {
                pose.harmed = now;
            }
        }

        self.bursts.retain(|burst| now - burst.2 < BURST_LASTS);
        for notice in &step.notices {
            match *notice {
                Notice::Built { at, .. } => self.burst(Burst::Built, in_metres(at), now),
                Notice::Upgraded { at, .. } => self.burst(Burst::Upgraded, in_metres(at), now),
                Notice::Sold { at, .. } | Notice::Destroyed { at } => self.burst(Burst::Gone, in_metres(at), now),
                _ => {}
            }
        }
    }

    /// A blow shows as a brief blush.
    pub fn flinching(&self, model: Model, place: u32, now: f32, flashes: f32) -> Model {
        let blush = fading(now, self.pose(place).harmed, 0.25) * flashes;
        if blush > 0.0 { model.glowing(DANGER, 0.12 * blush) } else { model }
    }

    pub fn draw(&self, items: &mut Items, now: f32) {
        for &(kind, at, born) in &self.bursts {
            let (age, left) = (now - born, fading(now, born, BURST_LASTS));
            let (colour, reach): (Colour, f32) = match kind {
                Burst::Built => (STEAM, 2.0),
                Burst::Upgraded => (GOLD, 2.6),
                Burst::Gone => (FIRELIGHT, 2.4),
                Burst::Braced => (FROST, 13.0),
            };
            let ring = Sprite::new(Form::Ring, at.extend(0.0), reach * eased(1.0 - left), colour.linear() * 1.5 * left);
            items.effect(ring.at_progress(1.0));
            for piece in 0..(8.0 + reach) as u32 {
                let [turn, speed] = [0, 64].map(|draw| random(piece + draw));
                let way = Vec2::from_angle(turn * TAU);
                let flown = (at + way * reach * (0.3 + speed) * age)
                    .extend((0.8 + (3.0 + 3.0 * speed) * age - 7.0 * age * age).max(0.1));
                if kind == Burst::Gone {
                    let shard = Model { scale: 0.35 * left.sqrt(), lean: age * 9.0, ..Model::new(flown, way) };
                    items.model(Mesh::Shard, shard.clothed(Colour::hex(0x8a8078)));
                } else {
                    items.effect(Sprite::new(Form::Star, flown + Vec3::Z * age, 0.35, colour.linear() * 3.0 * left));
                }
            }
        }
    }
}
