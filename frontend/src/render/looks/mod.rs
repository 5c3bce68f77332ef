//! What each effect, ailment and trimming looks like, as a table of motifs that one kernel expands.
//!
//! The table is the TOML files beside this one, and `motif.rs` explains their keys.

mod motif;

pub(super) use motif::Motif;

use glam::{Vec2, Vec3};
use std::collections::HashMap;
use std::sync::LazyLock;
use throng_core::Rules;
use throng_core::view::Outline;
use toml_edit::{DocumentMut, Item, Table};

/// A run of motifs is packed as its first in this many bits, and then its length.
pub(super) const FIRST_BITS: u32 = 10;

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let files = [
        include_str!("plain.toml"),
        include_str!("schools.toml"),
        include_str!("ultimates.toml"),
        include_str!("horde.toml"),
    ];
    Book::read(&files).unwrap_or_else(|fault| panic!("{fault}"))
});

/// The motifs that show together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phase {
    pub(super) motifs: u32,
    /// When the last of those that play once has ended, in seconds.
    pub lasts: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EffectLook {
    /// During a warning or a build-up.
    pub warns: Phase,
    /// Once, as the rules set it to work.
    pub begins: Phase,
    /// While a zone stands, a missile flies or an ailment lasts.
    pub stands: Phase,
    /// Once, where the world says that a pulse, a lane or a hit fell.
    pub strikes: Phase,
    /// How far it turns the sky's light to its own `sky`, by the end of its warning and while it stands.
    pub dims: f32,
    pub sky: Vec3,
    /// The camera, as it begins.
    pub shakes: f32,
    /// The seconds over which a zone fades at its end.
    pub lingers: f32,
    /// The option for signatures scales it.
    pub is_signature: bool,
    /// It can come in thousands, and so is kept to a quota.
    pub is_thinned: bool,
    /// What an ailment dyes a body, and how far at its greatest level.
    pub(super) tint: [u8; 4],
    /// An ailment that puts a body in ice.
    pub(super) encases: bool,
}

#[derive(Default)]
struct Book {
    motifs: Vec<Motif>,
    looks: HashMap<String, EffectLook>,
}

impl Book {
    fn phase(&mut self, list: &Item) -> Result<Phase, String> {
        let first = self.motifs.len();
        for row in list.as_array().ok_or("a list of motifs is wanted")? {
            self.motifs.push(Motif::read(row.as_inline_table().ok_or("a motif is a table")?)?);
        }
        let added = &self.motifs[first..];
        if self.motifs.len() > 1 << FIRST_BITS || added.len() >= 1 << (16 - FIRST_BITS) {
            return Err("there are too many motifs".into());
        }
        let lasts = added.iter().map(Motif::ends).fold(0.0, f32::max);
        Ok(Phase { motifs: (first | added.len() << FIRST_BITS) as u32, lasts })
    }

    fn look(&mut self, table: &Table) -> Result<EffectLook, String> {
        let mut look = EffectLook { lingers: 0.4, ..EffectLook::default() };
        for (key, item) in table {
            let value = item.as_value().ok_or("a value is wanted")?;
            match key {
                "warns" => look.warns = self.phase(item)?,
                "begins" => look.begins = self.phase(item)?,
                "stands" => look.stands = self.phase(item)?,
                "strikes" => look.strikes = self.phase(item)?,
                "dims" => look.dims = motif::number(value)?,
                "sky" => look.sky = motif::colour(value)?.linear() * 2.0,
                "shakes" => look.shakes = motif::number(value)?,
                "lingers" => look.lingers = motif::number(value)?,
                "signature" => look.is_signature = motif::flag(value)?,
                "thinned" => look.is_thinned = motif::flag(value)?,
                "encases" => look.encases = motif::flag(value)?,
                "tint" => look.tint[..3].copy_from_slice(&motif::colour(value)?.0),
                "tinted" => look.tint[3] = (motif::number(value)? * 255.0) as u8,
                _ => return Err(format!("`{key}` is unknown")),
            }
        }
        Ok(look)
    }

    fn read(files: &[&str]) -> Result<Self, String> {
        let mut book = Self::default();
        for file in files {
            for (name, item) in file.parse::<DocumentMut>().map_err(|fault| fault.to_string())?.iter() {
                let look = item.as_table().ok_or("a table is wanted".into()).and_then(|table| book.look(table));
                book.looks.insert(name.into(), look.map_err(|fault| format!("in the look `{name}`, {fault}"))?);
            }
        }
        Ok(book)
    }
}

pub(super) fn motifs() -> &'static [Motif] {
    &BOOK.motifs
}

impl EffectLook {
    pub fn find(name: &str) -> Option<Self> {
        BOOK.looks.get(name).copied()
    }

    /// By the rules' looks. One that the table lacks takes the look of its shape.
    pub fn of_effects(rules: &Rules) -> Vec<Self> {
        let plain = |outline| match outline {
            Outline::Projectile | Outline::Strike => "plain_projectile",
            Outline::Chain => "plain_chain",
            Outline::Ray => "plain_ray",
            Outline::Pulse => "plain_pulse",
            Outline::Zone => "plain_zone",
            Outline::Strip => "plain_strip",
            _ => "plain_harmless",
        };
        let looks = rules.looks().into_iter().zip(rules.outlines());
        looks.map(|(name, outline)| Self::find(name).unwrap_or_else(|| Self::named(plain(outline)))).collect()
    }

    pub fn of_ailment(name: &str) -> Self {
        Self::find(&format!("ailing_{name}")).unwrap_or_else(|| Self::named("plain_ailment"))
    }

    /// One that the table lacks shows nothing.
    pub fn named(name: &str) -> Self {
        Self::find(name).unwrap_or_default()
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
    /// From 0 to 1. It is the life of the motifs that have none of their own.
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
        assert_eq!(Book::read(&[file]).unwrap().looks["a"].begins.lasts, 1.25);
    }

    #[test]
    fn a_slip_in_the_table_is_named() {
        for (motif, named) in [("drew = 'glow'", "`drew`"), ("draw = 'glob'", "`glob`"), ("colour = 'teel'", "`teel`")]
        {
            let fault = Book::read(&[&format!("[a]\nstands = [{{ {motif} }}]")]).err().unwrap();
            assert!(fault.contains("`a`") && fault.contains(named), "{fault}");
        }
    }
}
