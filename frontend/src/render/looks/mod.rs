//! How each effect and ailment looks: phases, each made of emitter layers that one kernel expands.
//!
//! The looks are the files in `assets/looks/`. [`LookKeys`] and `emitter_layer.rs` explain their keys.

mod emitter_layer;

pub(super) use emitter_layer::EmitterLayer;

use super::palette::Colour;
use emitter_layer::LayerKeys;
use glam::{Vec2, Vec3};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use std::collections::HashMap;
use std::error::Error;
use std::sync::LazyLock;
use toml_edit::DocumentMut;

/// A phase is packed as its first layer in this many bits, and then its number of layers.
pub(super) const FIRST_BITS: u32 = 10;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let files = [
        include_str!("../../../assets/looks/plain.toml"),
        include_str!("../../../assets/looks/schools.toml"),
        include_str!("../../../assets/looks/ultimates.toml"),
        include_str!("../../../assets/looks/weapons.toml"),
        include_str!("../../../assets/looks/signatures.toml"),
        include_str!("../../../assets/looks/arena.toml"),
    ];
    Library::read(&files).unwrap_or_else(|error| panic!("{error}"))
});

/// The emitter layers that show together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phase {
    pub(super) layers: u32,
    /// When the last of those that play once has ended, in seconds.
    pub lasts: f32,
}

/// A look as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LookKeys {
    /// During a warning or a build-up.
    warns: Vec<LayerKeys>,
    /// Once, as the effect starts.
    begins: Vec<LayerKeys>,
    /// While a zone stands, a missile flies or an ailment lasts.
    stands: Vec<LayerKeys>,
    /// Once, where the world says that a pulse, a lane or a hit fell.
    strikes: Vec<LayerKeys>,
    /// How far it turns the sky's light to its own `sky`, by the end of its warning and while it stands.
    dims: f32,
    sky: Option<Colour>,
    /// The camera, as it begins.
    shakes: f32,
    /// The seconds over which a zone fades at its end.
    lingers: Option<f32>,
    /// The option for signatures scales it.
    signature: bool,
    /// It can come in thousands, and so is kept to a quota.
    thinned: bool,
    /// What an ailment dyes a body, and how far at its greatest level.
    tint: Option<Colour>,
    tinted: f32,
    /// An ailment that puts a body in ice.
    encases: bool,
}

/// A look as it is drawn, from its [`LookKeys`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EffectLook {
    pub warns: Phase,
    pub begins: Phase,
    pub stands: Phase,
    pub strikes: Phase,
    pub dims: f32,
    pub sky: Vec3,
    pub shakes: f32,
    pub lingers: f32,
    pub is_signature: bool,
    pub is_thinned: bool,
    pub(super) tint: u32,
    pub(super) encases: bool,
}

#[derive(Default)]
struct Library {
    layers: Vec<EmitterLayer>,
    looks: HashMap<String, EffectLook>,
}

impl Library {
    fn add_phase(&mut self, layers: Vec<LayerKeys>) -> Result<Phase, Box<dyn Error>> {
        let first = self.layers.len();
        for keys in layers {
            self.layers.push(keys.try_into()?);
        }
        let added = &self.layers[first..];
        if self.layers.len() > 1 << FIRST_BITS || added.len() >= 1 << (16 - FIRST_BITS) {
            return Err("there are too many emitter layers".into());
        }
        let layers = if added.is_empty() { 0 } else { (first | added.len() << FIRST_BITS) as u32 };
        Ok(Phase { layers, lasts: added.iter().map(EmitterLayer::ends).fold(0.0, f32::max) })
    }

    fn add_look(&mut self, item: toml_edit::Item) -> Result<EffectLook, Box<dyn Error>> {
        let keys = LookKeys::deserialize(item.into_value().map_err(|_| "a table is wanted")?.into_deserializer())?;
        Ok(EffectLook {
            warns: self.add_phase(keys.warns)?,
            begins: self.add_phase(keys.begins)?,
            stands: self.add_phase(keys.stands)?,
            strikes: self.add_phase(keys.strikes)?,
            dims: keys.dims,
            sky: keys.sky.map_or(Vec3::ZERO, |sky| sky.linear() * 2.0),
            shakes: keys.shakes,
            lingers: keys.lingers.unwrap_or(0.4),
            is_signature: keys.signature,
            is_thinned: keys.thinned,
            tint: keys.tint.unwrap_or(Colour::hex(0)).packed(keys.tinted),
            encases: keys.encases,
        })
    }

    /// In the order written, since a layer's number seeds its pieces.
    fn read(files: &[&str]) -> Result<Self, Box<dyn Error>> {
        let mut library = Self::default();
        for file in files {
            for (name, item) in file.parse::<DocumentMut>()?.into_table() {
                let look = library.add_look(item).map_err(|error| format!("in the look `{name}`, {error}"))?;
                library.looks.insert(name, look);
            }
        }
        Ok(library)
    }
}

pub(super) fn emitter_layers() -> &'static [EmitterLayer] {
    &LIBRARY.layers
}

impl EffectLook {
    pub fn find(name: &str) -> Option<Self> {
        LIBRARY.looks.get(name).copied()
    }

    /// An unknown one shows nothing.
    pub fn named(name: &str) -> Self {
        Self::find(name).unwrap_or_default()
    }

    pub fn named_or(name: &str, fallback: &str) -> Self {
        Self::find(name).unwrap_or_else(|| Self::named(fallback))
    }
}

/// One phase of a look, somewhere in the world.
#[derive(Clone, Copy, Debug)]
pub struct EffectInstance {
    pub phase: Phase,
    /// Where it came from, and where it is. A strip runs between them.
    pub start: Vec3,
    pub end: Vec3,
    /// Or half of a strip's width.
    pub radius: f32,
    pub toward: Vec2,
    pub age: f32,
    /// From 0 to 1. It is the life of the layers that have none of their own.
    pub progress: f32,
    pub strength: f32,
    pub seed: u32,
}

impl EffectInstance {
    pub fn new(phase: Phase, at: Vec2, radius: f32) -> Self {
        let at = at.extend(0.0);
        Self { phase, start: at, end: at, radius, toward: Vec2::Y, age: 60.0, progress: 1.0, strength: 1.0, seed: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phase_lasts_until_its_last_piece_ends() {
        let file = "[a]\nbegins = [{ draw = 'glow', lasts = 1 }, { draw = 'thorn', lasts = 0.5, delay = 0.25, stagger = 0.5 }]";
        assert_eq!(Library::read(&[file]).unwrap().looks["a"].begins.lasts, 1.25);
    }

    #[test]
    fn an_unknown_key_or_value_is_named_in_the_error() {
        for (layer, named) in [("drew = 'glow'", "`drew`"), ("draw = 'glob'", "`glob`"), ("colour = 'teel'", "`teel`")]
        {
            let error = Library::read(&[&format!("[a]\nstands = [{{ {layer} }}]")]).err().unwrap().to_string();
            assert!(error.contains("`a`") && error.contains(named), "{error}");
        }
    }
}
