//! The circles on the ground that warn of a blow, and their bursts.

use super::spells::Spells;
use super::{eased, fading};
use crate::render::palette::{DANGER, SHADOW};
use crate::render::{Form, Layer, Picture, Sprite, in_metres};
use glam::{Vec2, Vec3};
use throng_core::{Battle, Notice, Step};

const BURST_LASTS: f32 = 0.45;
const FLAMES: u32 = 5;

#[derive(Default)]
pub struct Hazards {
    /// Each with its radius and its time, in a game that draws no spells.
    bursts: Vec<(Vec2, f32, f32)>,
}

impl Hazards {
    pub fn observe(&mut self, step: &Step, mut spells: Option<&mut Spells>, now: f32) {
        self.bursts.retain(|burst| fading(now, burst.2, BURST_LASTS) > 0.0);
        for notice in &step.notices {
            let &Notice::SpecialStruck { at, radius } = notice else { continue };
            let (at, radius) = (in_metres(at), in_metres(throng_compute::Vec2::new(radius, 0)).x);
            match &mut spells {
                Some(spells) => spells.play_once("special", at, radius, now),
                None => self.bursts.push((at, radius, now)),
            }
        }
    }

    pub fn draw(&self, picture: &mut Picture, battle: &Battle, now: f32) {
        let (form, hides) = if picture.has_spells { (Form::Hazard, 0.9) } else { (Form::Slam, 0.55) };
        for hazard in battle.hazards() {
            let light = if hazard.is_summons { SHADOW } else { DANGER }.linear() * 1.6;
            let form = if hazard.is_summons { Form::Sigil } else { form };
            let circle = Sprite::new(form, Vec2::from(hazard.at).extend(0.0), hazard.radius, light);
            picture.items.sprite(Layer::Warnings, circle.hiding(hides).at_progress(hazard.warning));
        }
        for &(at, radius, born) in &self.bursts {
            let (left, feet) = (fading(now, born, BURST_LASTS), at.extend(0.0));
            let light = DANGER.linear() * 2.0 * left;
            picture.items.effect(
                Sprite::new(Form::Ring, feet, radius * (0.5 + 0.7 * eased(1.0 - left)), light).at_progress(1.0),
            );
            for nth in 0..FLAMES {
                let root = feet + (Vec2::from_angle(nth as f32 * 2.4) * radius * 0.15 * nth as f32).extend(0.0);
                let flame = Sprite::new(Form::Flame, root, radius * 0.35, light * 0.5).to(root + Vec3::Z * 2.4 * left);
                picture.items.effect(flame.hiding(0.5 * left).at_progress(nth as f32 / FLAMES as f32));
            }
        }
    }
}
