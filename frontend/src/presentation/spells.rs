//! The effects that the rules time on the CPU: warnings, zones, and what shows once as something happens.

use super::{Scene, fading, progress};
use crate::content;
use crate::render::{EffectInstance, EffectLook, Mesh, Model, Picture, in_metres, random};
use glam::{Vec2, Vec3};
use throng_compute::units::SECOND;
use throng_core::view::ActiveEffectView;
use throng_core::{Battle, Notice, Step};

const MOST_ONE_SHOTS: usize = 128;
/// A spell further off than this neither shakes nor dims the view.
const FELT_WITHIN: f32 = 30.0;
/// The monsters with which a crowd starts to be thick, and is wholly so.
const CROWD: (f32, f32) = (200.0, 1500.0);
/// In a thick crowd, only the monsters this near have their finest meshes.
const FINE_WITHIN: f32 = 11.0;

/// A look's beginning, which plays once.
struct OneShot {
    instance: EffectInstance,
    is_signature: bool,
    born: f32,
}

pub struct Spells {
    /// By the rules' looks.
    looks: Vec<EffectLook>,
    /// By look: a caster turns to it and raises the staff.
    is_aimed: Vec<bool>,
    one_shots: Vec<OneShot>,
    /// What the sky's light is multiplied by.
    light_tint: Vec3,
}

/// From 1 to 0 as a zone ends.
fn presence(look: &EffectLook, effect: &ActiveEffectView) -> f32 {
    effect.left.filter(|_| look.lingers > 0.0).map_or(1.0, |left| (left / look.lingers).min(1.0))
}

pub fn apple(picture: &mut Picture, at: Vec3, now: f32) {
    let bob = Vec3::Z * 0.1 * (now * 3.0).sin();
    picture.items.model(Mesh::Apple, Model { scale: 1.4, ..Model::new(at + bob, Vec2::from_angle(now)) });
}

impl Spells {
    pub fn new(battle: &Battle) -> Self {
        let (rules, spells) = (battle.rules(), battle.rules().spells());
        let is_aimed = |name: &str| name == "staff" || spells.iter().any(|spell| spell.name == name);
        Self {
            looks: content::effect_looks(rules),
            is_aimed: rules.looks().into_iter().map(is_aimed).collect(),
            one_shots: Vec::new(),
            light_tint: Vec3::ONE,
        }
    }

    /// The way that a caster cast in this tick, which is zero for a spell on the caster.
    pub fn gesture(&self, step: &Step, caster: usize) -> Option<Vec2> {
        step.notices.iter().find_map(|notice| match *notice {
            Notice::Worked { seat, look, from, at, .. }
                if usize::from(seat) == caster && self.is_aimed[usize::from(look)] =>
            {
                Some(in_metres(at - from))
            }
            Notice::Cast { seat, .. } if usize::from(seat) == caster => Some(Vec2::ZERO),
            _ => None,
        })
    }

    fn begin(&mut self, look: EffectLook, instance: EffectInstance, now: f32) {
        if look.begins.lasts > 0.0 && self.one_shots.len() < MOST_ONE_SHOTS {
            let instance = EffectInstance { seed: (random(now.to_bits()) * 65535.0) as u32, ..instance };
            self.one_shots.push(OneShot { instance, is_signature: look.is_signature, born: now });
        }
    }

    /// Plays the beginning of a look that is no effect's.
    pub fn play_once(&mut self, name: &str, at: Vec2, radius: f32, now: f32) {
        let look = EffectLook::named(name);
        self.begin(look, EffectInstance::new(look.begins, at, radius), now);
    }

    /// Returns how hard the view from `viewer` shakes.
    pub fn observe(&mut self, battle: &Battle, step: &Step, viewer: Vec2, now: f32) -> f32 {
        self.one_shots.retain(|each| fading(now, each.born, each.instance.phase.lasts) > 0.0);
        let is_felt = |at: Vec2| at.distance(viewer) < FELT_WITHIN;
        let mut shake = 0.0_f32;
        for notice in &step.notices {
            match *notice {
                Notice::Worked { look, from, at, radius, .. } => {
                    let (look, from, at) = (self.looks[usize::from(look)], in_metres(from), in_metres(at));
                    let radius = in_metres(throng_compute::Vec2::new(radius, 0)).x;
                    let (start, toward) = (from.extend(0.0), (at - from).normalize_or(Vec2::Y));
                    self.begin(
                        look,
                        EffectInstance { start, toward, ..EffectInstance::new(look.begins, at, radius) },
                        now,
                    );
                    shake = shake.max(look.shakes * f32::from(is_felt(at)));
                }
                Notice::AppleEaten { at } => self.play_once("apple_eaten", in_metres(at), 1.2, now),
                _ => {}
            }
        }
        let dims = |effect: &ActiveEffectView| {
            let look = &self.looks[effect.look];
            let is_near = effect.places.iter().any(|&at| is_felt(at.into()));
            (look.dims * effect.warning.unwrap_or(presence(look, effect)) * f32::from(is_near), look.sky)
        };
        let strongest = battle.active_effects().iter().map(dims).max_by(|one, other| one.0.total_cmp(&other.0));
        let (share, sky) = strongest.unwrap_or_default();
        // The light comes back slowly, or it would be a flash.
        self.light_tint = self.light_tint.lerp(Vec3::ONE.lerp(sky, share), if share > 0.0 { 0.15 } else { 0.03 });
        shake
    }

    fn draw_effect(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, effect: &ActiveEffectView) {
        let (look, toward) = (&self.looks[effect.look], Vec2::from(effect.toward));
        let phase = if effect.warning.is_some() { look.warns } else { look.stands };
        let (caster, behind) = (scene.place_of(effect.seat, picture.blend), (1.0 - picture.blend) / SECOND as f32);
        // It is drawn between two ticks, as its caster is.
        let shift = match battle.warden(effect.seat).filter(|_| effect.follows) {
            Some(warden) => caster - Vec2::from(warden.at),
            None => -toward * effect.speed * behind.min(effect.age),
        };
        let begun = if effect.warning.is_some() { 0.0 } else { ((scene.now - effect.age) * SECOND as f32).round() };
        for (&at, nth) in effect.places.iter().zip(0..) {
            let at = Vec2::from(at) + shift;
            let (start, end, radius) = match effect.strip {
                Some([length, width]) => {
                    let half = toward.perp() * length / 2.0;
                    (at - half, at + half, width / 2.0)
                }
                None => (caster, at, effect.radius),
            };
            picture.items.instance(EffectInstance {
                phase,
                start: start.extend(0.0),
                end: end.extend(0.0),
                radius,
                toward: if effect.follows && effect.warning.is_none() { Vec2::Y } else { toward },
                age: (effect.age - behind).max(0.0),
                progress: effect.warning.unwrap_or(1.0),
                strength: presence(look, effect) * picture.quality.strength(look.is_signature),
                seed: begun as u32 + nth * 7 + effect.seat as u32 * 101,
            });
        }
    }

    pub fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, now: f32) {
        picture.light_tint *= self.light_tint;
        if picture.has_spells {
            picture.crowding = progress(battle.alive() as f32, CROWD.0, CROWD.1 - CROWD.0);
            let reach = if picture.crowding > 0.5 { FINE_WITHIN } else { f32::MAX };
            picture.focus = Some((scene.place_of(scene.seat, picture.blend), reach));
        }
        battle.active_effects().iter().for_each(|effect| self.draw_effect(picture, scene, battle, effect));
        for &OneShot { instance, is_signature, born } in &self.one_shots {
            let strength = picture.quality.strength(is_signature);
            picture.items.instance(EffectInstance { age: now - born, strength, ..instance });
        }
        let lying = EffectLook::named("lying_apple").stands;
        for at in battle.apples().into_iter().map(Vec2::from) {
            apple(picture, at.extend(0.6), now + at.x);
            picture.items.instance(EffectInstance::new(lying, at, 1.0));
        }
    }
}
