//! One layer of a look: some pieces, where they start, and how they change over their life.

use crate::render::enums::{EmitterShape, Form, Layer, LayerFlag, Mesh};
use crate::render::palette::{self, Colour};
use bytemuck::{Pod, Zeroable};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

/// For the start and the end of a piece's life. One number serves for both.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Deserialize)]
#[serde(from = "OneOrTwo")]
struct Pair([f32; 2]);

#[derive(Deserialize)]
#[serde(untagged, expecting = "one number or two are wanted")]
enum OneOrTwo {
    One(f32),
    Two([f32; 2]),
}

/// A layer as it is written: these keys, and the fields of [`EmitterLayer`] that are not skipped.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LayerKeys {
    /// A `Form` or a `Mesh`.
    draw: Option<String>,
    on: Option<EmitterShape>,
    colour: Option<Colour>,
    bright: Option<f32>,
    /// The share of what is behind it.
    hides: f32,
    /// The shares of its life over which it comes and goes. With 0 for the second it stays.
    fade: Option<Pair>,
    // Each sets the `LayerFlag` of its name.
    at_start: bool,
    over: bool,
    upright: bool,
    flash: bool,
    by_level: bool,
    #[serde(flatten)]
    rest: EmitterLayer,
}

/// The shaders' `EmitterLayer`, in metres, seconds and radians.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable, Deserialize)]
#[serde(default)]
pub struct EmitterLayer {
    #[serde(skip)]
    light: [f32; 4],
    #[serde(skip)]
    form: u32,
    #[serde(skip)]
    list: u32,
    #[serde(skip)]
    shape: u32,
    #[serde(skip)]
    flags: u32,
    /// Shares of the radius, or of the way along a front.
    out: Pair,
    up: Pair,
    /// Toward the right of the screen.
    aside: Pair,
    /// Half of a sprite's width or a mesh's scale, to which `span` adds a share of the radius.
    size: Pair,
    span: Pair,
    /// A sprite's progress.
    fill: Pair,
    lean: Pair,
    #[serde(skip)]
    fade: Pair,
    count: f32,
    /// In place of the instance's.
    radius: f32,
    /// Round the centre, in a second.
    spin: f32,
    /// How fast a mesh's limbs beat.
    flap: f32,
    /// A beam or a flame stands this high, or else trails over the last `streak` of its life.
    tall: f32,
    streak: f32,
    /// How far a beam's kinks stray, which makes it lightning.
    stray: f32,
    /// The height of a throw.
    arc: f32,
    /// A life comes round again in a `cycle`, or `lasts` once. With neither, it is the instance's progress.
    cycle: f32,
    lasts: f32,
    /// When the first piece starts, and how much later the last does.
    delay: f32,
    stagger: f32,
    /// Above 1 a piece slows as it goes, and below -1 it gathers speed.
    ease: f32,
    /// By chance: how far a piece is from its place, and the shares that it lacks of its size and of its reach.
    scatter: f32,
    vary: f32,
    short: f32,
}

impl From<OneOrTwo> for Pair {
    fn from(written: OneOrTwo) -> Self {
        match written {
            OneOrTwo::One(both) => Self([both; 2]),
            OneOrTwo::Two(pair) => Self(pair),
        }
    }
}

impl Default for EmitterLayer {
    fn default() -> Self {
        Self { out: Pair([1.0; 2]), count: 1.0, ease: 1.0, ..Self::zeroed() }
    }
}

impl EmitterLayer {
    /// In seconds, for one that plays once.
    pub fn ends(&self) -> f32 {
        self.delay + self.stagger + self.lasts
    }
}

impl TryFrom<LayerKeys> for EmitterLayer {
    type Error = Error;

    fn try_from(keys: LayerKeys) -> Result<Self, Error> {
        let (rest, drawn) = (keys.rest, keys.draw.as_deref().unwrap_or("glow"));
        let layer = |form| match form {
            Form::Light => Layer::Lights,
            _ if keys.over => Layer::Marks,
            _ if form as u32 >= Form::Lane as u32 && rest.up == Pair([0.0; 2]) => Layer::Decals,
            _ => Layer::Effects,
        };
        let (form, list) = match Form::deserialize(drawn.into_deserializer()) {
            Ok(form) => (form as u32, Mesh::ALL.len() as u32 + layer(form) as u32),
            Err::<_, Error>(_) => (0, Mesh::deserialize(drawn.into_deserializer())? as u32),
        };
        let flags = [
            (keys.at_start, LayerFlag::AtStart),
            (keys.over, LayerFlag::Over),
            (keys.upright, LayerFlag::Upright),
            (keys.flash, LayerFlag::Flash),
            (keys.by_level, LayerFlag::ByLevel),
        ];
        let usual_fade = match (rest.cycle > 0.0, rest.lasts > 0.0) {
            (true, _) => [0.15, 0.5],
            (_, true) => [0.0, 0.7],
            _ => [0.0; 2],
        };
        let light = keys.colour.unwrap_or(palette::STEAM).linear() * keys.bright.unwrap_or(1.0);
        Ok(Self {
            light: light.extend(keys.hides).into(),
            form,
            list,
            shape: keys.on.unwrap_or(EmitterShape::Centre) as u32,
            flags: flags.into_iter().map(|(is_set, flag)| u32::from(is_set) << flag as u32).sum(),
            fade: keys.fade.unwrap_or(Pair(usual_fade)),
            ..rest
        })
    }
}
