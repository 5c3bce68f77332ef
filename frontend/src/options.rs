//! What the player has chosen. Nothing here changes a fight.

use crate::audio::{Track, Volumes};
use crate::input::{Bindings, Letters};
use crate::render::Quality;
use crate::text::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use throng_compute::limits::MAX_HEROES;
use throng_core::Difficulty;
use throng_core::net::tidy_name;

pub const FORMAT: u32 = 1;
/// What is played unless another mode is named. Careers and benchmarks go by its rules.
pub const DEFAULT_MODE: &str = "night";
const SOFTWARE_RENDER_SCALE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effects {
    Off,
    Reduced,
    Full,
}

impl Effects {
    pub fn share(self) -> f32 {
        match self {
            Self::Off => 0.0,
            Self::Reduced => 0.58,
            Self::Full => 1.0,
        }
    }
}

/// Which way the player was looking as a run was left, in radians, for Continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastLook {
    pub run: String,
    pub yaw: f32,
    pub pitch: f32,
}

/// `None` leaves a choice to the machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub name: String,
    pub mode: String,
    pub difficulty: Difficulty,
    /// A siege's. With a name that the rules lack, it is their first.
    pub map: String,
    /// In place of a warden, in a mode that offers both.
    pub elementalist: bool,
    pub bots: u32,
    pub density: Option<u32>,
    pub danger: u32,

    pub language: Option<Language>,
    pub subtitles: bool,
    pub damage_numbers: bool,
    pub hints: bool,
    pub hints_seen: BTreeSet<String>,
    pub performance_panel: bool,
    pub last_look: Option<LastLook>,

    pub fullscreen: bool,
    pub vsync: bool,
    pub render_scale: Option<f32>,
    pub interface_scale: f32,
    pub effects: Effects,
    pub signature_effects: Effects,
    pub intensity: f32,
    pub adapter: Option<String>,

    pub field_of_view: f32,
    pub shake: f32,
    pub flashes: f32,
    pub motion: f32,

    pub volume: f32,
    pub music: bool,
    pub music_volume: f32,
    pub track: Track,
    pub adaptive_music: bool,
    pub sounds: bool,
    pub sounds_volume: f32,

    pub mouse_sensitivity: f32,
    pub stick_sensitivity: f32,
    pub invert_look: bool,
    pub aim_assist: bool,
    /// The Elementalist's spells go off as a bot's would.
    pub auto_cast: bool,
    pub vibration: bool,
    pub bindings: Bindings,
    pub letters: Letters,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "Warden".into(),
            mode: DEFAULT_MODE.into(),
            difficulty: Difficulty::Normal,
            map: String::new(),
            elementalist: false,
            bots: 1,
            density: None,
            danger: 1,
            language: None,
            subtitles: true,
            damage_numbers: true,
            hints: true,
            hints_seen: BTreeSet::new(),
            performance_panel: false,
            last_look: None,
            fullscreen: false,
            vsync: true,
            render_scale: None,
            interface_scale: 1.0,
            effects: Effects::Full,
            signature_effects: Effects::Full,
            intensity: 1.0,
            adapter: None,
            field_of_view: 60.0,
            shake: 1.0,
            flashes: 1.0,
            motion: 1.0,
            volume: 0.8,
            music: true,
            music_volume: 0.7,
            track: Track::Embers,
            adaptive_music: true,
            sounds: true,
            sounds_volume: 1.0,
            mouse_sensitivity: 1.0,
            stick_sensitivity: 1.0,
            invert_look: false,
            aim_assist: true,
            auto_cast: false,
            vibration: true,
            bindings: Bindings::default(),
            letters: Letters::default(),
        }
    }
}

/// An option that is a number.
pub struct Dial {
    pub name: &'static str,
    pub range: RangeInclusive<f32>,
    pub step: f32,
    pub value: fn(&mut Options) -> &mut f32,
}

macro_rules! dials {
    ($($constant:ident: $field:ident, $range:expr, $step:expr;)*) => {
        $(pub const $constant: Dial =
            Dial { name: stringify!($field), range: $range, step: $step, value: |options| &mut options.$field };)*
        const DIALS: &[Dial] = &[$($constant),*];
    };
}

dials! {
    INTERFACE_SCALE: interface_scale, 0.75..=1.5, 0.05;
    INTENSITY: intensity, 0.0..=1.5, 0.1;
    FIELD_OF_VIEW: field_of_view, 45.0..=100.0, 5.0;
    SHAKE: shake, 0.0..=1.0, 0.1;
    FLASHES: flashes, 0.0..=1.0, 0.1;
    MOTION: motion, 0.0..=1.0, 0.1;
    VOLUME: volume, 0.0..=1.0, 0.05;
    MUSIC_VOLUME: music_volume, 0.0..=1.0, 0.05;
    SOUNDS_VOLUME: sounds_volume, 0.0..=1.0, 0.05;
    MOUSE_SENSITIVITY: mouse_sensitivity, 0.1..=4.0, 0.1;
    STICK_SENSITIVITY: stick_sensitivity, 0.1..=4.0, 0.1;
}

pub const RENDER_SCALES: [f32; 7] = [0.25, 0.35, 0.5, 0.67, 0.85, 1.0, 1.5];

impl Options {
    pub fn map_among(&self, maps: &[&str]) -> u8 {
        maps.iter().position(|map| map.eq_ignore_ascii_case(&self.map)).unwrap_or(0) as u8
    }

    pub fn danger_up_to(&self, open: u32) -> u32 {
        self.danger.clamp(1, open)
    }

    /// Brings what an edited file may hold back within what the screens offer.
    pub fn within_limits(mut self) -> Self {
        for dial in DIALS {
            let value = (dial.value)(&mut self);
            *value = value.clamp(*dial.range.start(), *dial.range.end());
        }
        let [least, .., most] = RENDER_SCALES;
        self.render_scale = self.render_scale.map(|scale| scale.clamp(least, most));
        self.bots = self.bots.min(MAX_HEROES - 1);
        self.name = tidy_name(&self.name);
        self.mode.make_ascii_lowercase();
        self
    }

    /// The name that the career is kept under, which is never empty.
    pub fn player(&self) -> String {
        if self.name.trim().is_empty() { Self::default().name } else { self.name.trim().into() }
    }

    /// Takes what has changed from `before` to `after`, and keeps the rest as another copy of the game left it.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        let [mut own, before, after] = [&*self, before, after].map(|options| serde_json::json!(options));
        for (key, value) in after.as_object().into_iter().flatten().filter(|(key, value)| before[key] != **value) {
            own[key] = value.clone();
        }
        *self = serde_json::from_value(own).unwrap_or_else(|_| self.clone());
    }

    /// The player's own choice if the rules have it. Otherwise 10 on a real GPU, or the rules' first.
    pub fn density_among(&self, densities: &[u32], is_software: bool) -> u32 {
        let wanted = [self.density, (!is_software).then_some(10)];
        wanted.into_iter().flatten().find(|density| densities.contains(density)).unwrap_or(densities[0])
    }

    /// `thinning` is what is left of the effects while frames run late.
    pub fn quality(&self, is_software: bool, thinning: f32) -> Quality {
        Quality {
            render_scale: self.render_scale.unwrap_or(if is_software { SOFTWARE_RENDER_SCALE } else { 1.0 }),
            effects: self.effects.share() * thinning,
            signatures: self.signature_effects.share() * thinning,
            flashes: self.flashes,
            motion: self.motion,
            bloom: self.intensity,
        }
    }

    pub fn volumes(&self) -> Volumes {
        Volumes {
            master: self.volume,
            music: self.music_volume,
            effects: if self.sounds { self.sounds_volume } else { 0.0 },
        }
    }
}
