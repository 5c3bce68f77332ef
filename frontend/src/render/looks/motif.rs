//! One layer of a look: some pieces, where they start, and how they change over their life.

use crate::render::items::{Form, Layer, Mesh, Spread, Trait};
use crate::render::palette::{self, Colour};
use bytemuck::{Pod, Zeroable};
use std::fmt::Debug;
use toml_edit::{InlineTable, Value};

/// The shaders' `Motif`. Each field from `count` on is the key of its name, in metres, seconds and radians. A pair is
/// for the start and the end of a piece's life, and one number serves for both.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Motif {
    /// From `colour` and `bright`, and then how much it `hides`.
    light: [f32; 4],
    /// From `draw`, which names a `Form` or a `Mesh`.
    form: u32,
    list: u32,
    /// From `on`.
    spread: u32,
    /// A bit for each `Trait` that is set to true.
    traits: u32,
    /// Shares of the radius, or of the way along a front.
    out: [f32; 2],
    up: [f32; 2],
    /// Toward the right of the screen.
    aside: [f32; 2],
    /// Half of a sprite's width or a mesh's scale, to which `span` adds a share of the radius.
    size: [f32; 2],
    span: [f32; 2],
    /// A sprite's progress.
    fill: [f32; 2],
    lean: [f32; 2],
    /// The shares of its life over which it comes and goes. With 0 for the second it stays.
    fade: [f32; 2],
    count: f32,
    /// In place of the display's.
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
    /// A life comes round again in a `cycle`, or `lasts` once. With neither, it is the display's progress.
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

pub fn number(value: &Value) -> Result<f32, String> {
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    number.map(|number| number as f32).ok_or(format!("`{value}` is not a number"))
}

pub fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or(format!("`{value}` is not true or false"))
}

/// One of the palette's by its name, or any as a number.
pub fn colour(value: &Value) -> Result<Colour, String> {
    let name = value.as_str().unwrap_or_default();
    let written = value.as_integer().map(|rgb| Colour::hex(rgb as u32));
    written.or(palette::named(name)).ok_or(format!("`{name}` is not a colour"))
}

fn pair(value: &Value) -> Result<[f32; 2], String> {
    match value.as_array().map(|both| both.iter().collect::<Vec<_>>()).as_deref() {
        Some([first, last]) => Ok([number(first)?, number(last)?]),
        _ => number(value).map(|both| [both; 2]),
    }
}

fn variant<T: Copy + Debug>(all: &[T], name: &str) -> Result<T, String> {
    let is_named = |each: &&T| format!("{each:?}").eq_ignore_ascii_case(&name.replace('_', ""));
    all.iter().find(is_named).copied().ok_or(format!("`{name}` is unknown"))
}

impl Motif {
    /// In seconds, for one that plays once.
    pub fn ends(&self) -> f32 {
        self.delay + self.stagger + self.lasts
    }

    fn has(&self, it: Trait) -> bool {
        (self.traits >> it as u32) & 1 != 0
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        macro_rules! by_name {
            ($($read:ident: $($field:ident)*;)*) => {
                match key {
                    $($(stringify!($field) => self.$field = $read(value)?,)*)*
                    "hides" => self.light[3] = number(value)?,
                    "on" => self.spread = variant(Spread::ALL, value.as_str().unwrap_or_default())? as u32,
                    _ => {
                        let it = variant(Trait::ALL, key)?;
                        self.traits |= u32::from(flag(value)?) << it as u32;
                    }
                }
            };
        }
        by_name! {
            pair: out up aside size span fill lean fade;
            number: count radius spin flap tall streak stray arc cycle lasts delay stagger ease scatter vary short;
        }
        Ok(())
    }

    fn draw(&mut self, name: &str) -> Result<(), String> {
        let Ok(form) = variant(Form::ALL, name) else {
            self.list = variant(Mesh::ALL, name)? as u32;
            return Ok(());
        };
        let layer = match form {
            Form::Light => Layer::Lights,
            _ if self.has(Trait::Over) => Layer::Marks,
            _ if form as u32 >= Form::Lane as u32 && self.up == [0.0; 2] => Layer::Stains,
            _ => Layer::Effects,
        };
        (self.form, self.list) = (form as u32, Mesh::ALL.len() as u32 + layer as u32);
        Ok(())
    }

    pub fn read(table: &InlineTable) -> Result<Self, String> {
        let mut motif = Self { out: [1.0; 2], count: 1.0, ease: 1.0, ..Self::zeroed() };
        if table.contains_key("cycle") {
            motif.fade = [0.15, 0.5];
        } else if table.contains_key("lasts") {
            motif.fade = [0.0, 0.7];
        }
        let (mut hue, mut bright, mut drawn) = (palette::STEAM, 1.0, "glow");
        for (key, value) in table {
            match key {
                "colour" => hue = colour(value)?,
                "bright" => bright = number(value)?,
                "draw" => drawn = value.as_str().unwrap_or_default(),
                _ => motif.set(key, value)?,
            }
        }
        motif.light = (hue.linear() * bright).extend(motif.light[3]).into();
        motif.draw(drawn).map(|()| motif)
    }
}
