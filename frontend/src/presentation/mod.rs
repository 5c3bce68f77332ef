//! What a game looks and sounds like over time. It follows the ticks, and never changes them.
//!
//! Times are seconds of the game's own clock, so all of it stops in a pause.

pub mod coins;
pub mod elementalist;
pub mod feedback;
pub mod hand;
mod hazards;
pub mod heroes;
mod incoming;
mod mode;
pub mod music;
pub mod numbers;
pub mod picker;
pub mod sound_events;
pub mod spells;
pub mod structures;

pub use mode::{CameraRig, Features, ModeScene, crowd_between};
pub use sound_events::{Listener, RewardSounds, SoundEvent, of_profile_action};

use crate::input::Cursor;
use crate::render::{Angles, Camera, Form, Picture, Quality, Sprite, palette};
use coins::Coins;
use feedback::Feedback;
use glam::Vec2;
use hand::Hand;
use hazards::Hazards;
use heroes::HeroModel;
use numbers::Numbers;
use sound_events::SoundObserver;
use spells::Spells;
use std::borrow::Cow;
use structures::Structures;
use throng_compute::Shot;
use throng_compute::units::SECOND;
use throng_core::net::Prediction;
use throng_core::view::ArenaView;
use throng_core::{Battle, Phase, Step};

/// A moment that is long past.
pub const NEVER: f32 = -1000.0;
pub const DAWN_TAKES: f32 = 6.0;

/// From 0 at `start` to 1 a span later.
pub fn progress(now: f32, start: f32, span: f32) -> f32 {
    ((now - start) / span).clamp(0.0, 1.0)
}

/// From 1 at `start` to 0 a span later, and 0 before it.
pub fn fading(now: f32, start: f32, span: f32) -> f32 {
    if now < start { 0.0 } else { 1.0 - progress(now, start, span) }
}

pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

pub struct Scene {
    /// Whose eyes it is seen with.
    pub seat: usize,
    /// The time of the last tick.
    pub now: f32,
    pub arena: ArenaView,
    pub camera: CameraRig,
    pub feedback: Feedback,
    pub numbers: Numbers,
    pub hand: Hand,

    pub rewards: RewardSounds,
    pub picker: picker::Picker,
    pub has_map_open: bool,
    /// A player's, in a game that is seen from above.
    pub cursor: Option<Cursor>,
    /// For whoever plays them to take.
    pub sounds: Vec<SoundEvent>,
    heroes: Vec<HeroModel>,
    pub structures: Structures,
    pub spells: Spells,
    pub coins: Coins,
    hazards: Hazards,
    sound_observer: SoundObserver,
    dawn: f32,
    /// The player's own walk and shots are shown as they are made, and not again when the host has played them.
    is_foreseen: bool,
}

fn time_of(battle: &Battle) -> f32 {
    battle.tick() as f32 / SECOND as f32
}

impl Scene {
    pub fn new(mode: &dyn ModeScene, battle: &Battle, seat: usize) -> Self {
        let now = time_of(battle);
        Self {
            seat,
            now,
            arena: battle.arena(),
            camera: mode.camera(battle, seat),
            feedback: Feedback::new(battle, seat),
            numbers: Numbers::default(),
            hand: Hand::new(battle, seat, mode.features().has_shop, now),

            rewards: RewardSounds::default(),
            picker: picker::Picker::default(),
            has_map_open: false,
            sounds: Vec::new(),
            heroes: battle.wardens().iter().map(HeroModel::new).collect(),
            cursor: None,
            structures: Structures::default(),
            spells: Spells::new(battle),
            coins: Coins::new(battle, mode.features().drops_coins),
            hazards: Hazards::default(),
            sound_observer: SoundObserver::default(),
            dawn: f32::from(matches!(battle.phase(), Phase::Day { .. })),
            is_foreseen: false,
        }
    }

    /// For a guest, in each tick of the guest's own clock.
    pub fn predict(&mut self, battle: &Battle, own: Prediction) {
        let Some(model) = self.heroes.get_mut(self.seat) else { return };
        self.is_foreseen = true;
        // Not quite all the way, so that a correction from the host is not a jolt.
        model.step_to(model.place(1.0).lerp(own.at.into(), 0.7));
        for weapon in (0..).zip(own.fired).filter_map(|(weapon, has_fired)| has_fired.then_some(weapon)) {
            model.last_shot = self.now;
            self.feedback.recoil(battle, self.now);
            self.sounds.extend(sound_events::of_shot(battle, self.seat, weapon, self.seat));
        }
    }

    pub fn observe(&mut self, mode: &mut dyn ModeScene, battle: &Battle, step: &Step) {
        let mut step = Cow::Borrowed(step);
        let is_shown = |shot: &Shot| self.is_foreseen && usize::from(shot.seat) == self.seat && shot.weapon < 2;
        if step.shots.iter().any(is_shown) {
            step.to_mut().shots.retain(|shot| !is_shown(shot));
        }
        let step = &*step;
        let (now, wardens) = (time_of(battle), battle.wardens());
        (self.now, self.camera) = (now, self.camera.toward(mode.camera(battle, self.seat)));
        self.heroes.extend(wardens[self.heroes.len()..].iter().map(HeroModel::new));
        for (model, warden) in self.heroes.iter_mut().zip(&wardens) {
            if !self.is_foreseen || warden.seat != self.seat {
                model.step_to(warden.at.into());
            }
            model.follow(warden, step, self.spells.gesture(step, warden.seat), now);
        }
        self.coins.observe(&wardens, step, self.seat, now, &mut self.sounds);
        self.feedback.observe(mode, battle, step, now);
        self.numbers.observe(mode, battle, step, self.seat, now);
        self.hand.observe(battle, step, now, &mut self.sounds);
        if self.hand.is_in_the_middle() || self.feedback.is_in_ceremony(now) {
            self.feedback.hold_levels(now);
        }
        self.structures.observe(step, now);
        self.hazards.observe(step, mode.features().has_spells.then_some(&mut self.spells), now);
        let shake = self.spells.observe(battle, step, self.place_of(self.seat, 1.0), now);
        self.feedback.trauma = self.feedback.trauma.max(shake);
        let mut sounds = self.sound_observer.observe(battle, step, self.seat);
        mode.observe(self, battle, step, &mut sounds);
        self.sounds.extend(sounds.into_iter().chain(self.rewards.due(battle.tick())));
        self.dawn = (self.dawn + mode.brightening(battle) / SECOND as f32).clamp(0.0, 1.0);
    }

    pub fn time(&self, blend: f32) -> f32 {
        self.now + blend / SECOND as f32
    }

    pub fn place_of(&self, seat: usize, blend: f32) -> Vec2 {
        self.heroes.get(seat).map_or(Vec2::ZERO, |model| model.place(blend))
    }

    /// Where the hero's last shot or step went.
    pub fn angles(&self) -> Angles {
        self.heroes.get(self.seat).map_or(Angles::default(), |model| model.angles)
    }

    /// A player's warden turns with the mouse, and not with the ticks.
    pub fn turn_to(&mut self, angles: Angles) {
        if let Some(model) = self.heroes.get_mut(self.seat) {
            model.turn_to(angles);
        }
    }

    /// The player's coins, less those still in the air.
    pub fn purse(&self, battle: &Battle) -> u64 {
        battle.warden(self.seat).map_or(0, |warden| warden.coins.saturating_sub(self.coins.flying_to(self.seat)))
    }

    pub fn picture(
        &self,
        mode: &dyn ModeScene,
        battle: &Battle,
        camera: Camera,
        quality: Quality,
        blend: f32,
    ) -> Picture {
        let now = self.time(blend);

        let mut picture = Picture {
            blend,
            dawn: self.dawn,
            own_seat: self.seat as u32,
            hero: Some(self.place_of(self.seat, blend)),
            has_spells: mode.features().has_spells || battle.wardens().iter().any(|warden| warden.is_caster),
            hurt: self.feedback.hurt(now) * quality.flashes,
            faded: battle.warden(self.seat).map_or(0.0, |warden| if warden.health > 0.0 { 0.0 } else { 0.6 }),
            ..Picture::new(camera, quality)
        };
        self.spells.draw(&mut picture, self, battle, now);
        mode.draw(&mut picture, self, battle, now);
        self.hazards.draw(&mut picture, battle, now);
        incoming::draw(&mut picture.items, self, battle, blend);
        self.structures.draw(&mut picture.items, now);
        for (model, warden) in self.heroes.iter().zip(battle.wardens()).filter(|(_, warden)| warden.is_present) {
            model.draw(&mut picture, battle, &warden, now);
        }
        for (&(at, made), colour) in self.feedback.pings.iter().zip(palette::WARDENS) {
            let left = fading(now, made, feedback::PING_LASTS);
            if left > 0.0 {
                let ring = Sprite::new(Form::Ring, at.extend(0.05), 1.4, colour.linear() * 2.0 * (left * 4.0).min(1.0));
                picture.items.effect(ring.at_progress(left));
            }
        }
        self.coins.draw(&mut picture.items, |seat| self.place_of(seat, blend), now);
        picture
    }
}
