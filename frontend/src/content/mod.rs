//! How each thing that the rules name is shown and heard. `assets/content.toml` is the table, and explains its keys.

#[cfg(test)]
mod tests;
mod visuals;

pub use visuals::{arena, effect_looks, visuals};

use crate::audio::Cue;
use crate::render::palette::{self, Colour};
use crate::render::{Ground, Landmark, Mesh, Part, Style};
use lucide_icons::Icon;
use serde::de::{Error, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use std::collections::HashMap;
use std::sync::LazyLock;
use toml_edit::DocumentMut;

/// The row that stands in for a section's missing rows and keys.
const FALLBACK: &str = "*";

type Table = HashMap<String, HashMap<String, Row>>;

static TABLE: LazyLock<Table> =
    LazyLock::new(|| parse(include_str!("../../assets/content.toml")).unwrap_or_else(|error| panic!("{error}")));
static PLAIN: LazyLock<Row> = LazyLock::new(Row::default);

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    #[serde(deserialize_with = "icon")]
    pub icon: Icon,
    pub colour: Colour,
    pub light: Colour,
    pub mesh: Mesh,
    pub shot_radius: f32,
    size: f32,
    hover: f32,
    part: Part,
    pub style: Style,
    look: Option<String>,
    ground: Ground,
    scenery: Landmark,
    #[serde(deserialize_with = "cue")]
    pub sound: Option<Cue>,
    #[serde(deserialize_with = "cue")]
    pub build_up: Option<Cue>,
    #[serde(deserialize_with = "cue")]
    pub hit_sound: Option<Cue>,
    pub hit_gain: f32,
}

impl Default for Row {
    fn default() -> Self {
        Self {
            icon: Icon::Sparkles,
            colour: palette::MUTED,
            light: palette::MUTED,
            mesh: Mesh::Distant,
            shot_radius: 0.0,
            size: 1.0,
            hover: 0.0,
            part: Part::Body,
            style: Style::Shot,
            look: None,
            ground: Ground::Heath,
            scenery: Landmark::CairnOfNames,
            sound: None,
            build_up: None,
            hit_sound: None,
            hit_gain: 1.0,
        }
    }
}

fn icon<'de, D: Deserializer<'de>>(from: D) -> Result<Icon, D::Error> {
    Icon::try_from(&*String::deserialize(from)?).map_err(Error::custom)
}

fn cue<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Cue>, D::Error> {
    let name = String::deserialize(from)?;
    (name != "none").then(|| Cue::deserialize(name.into_deserializer())).transpose()
}

fn parse(text: &str) -> Result<Table, toml_edit::de::Error> {
    let mut document: DocumentMut = text.parse()?;
    for section in document.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        let fallback = section.get(FALLBACK).and_then(|row| row.as_inline_table()).cloned().unwrap_or_default();
        for row in section.iter_mut().filter_map(|(_, item)| item.as_inline_table_mut()) {
            fallback.iter().for_each(|(key, value)| _ = row.get_or_insert(key, value.clone()));
        }
    }
    toml_edit::de::from_document(document)
}

/// Only a name's own row.
pub fn find(section: &str, name: &str) -> Option<&'static Row> {
    TABLE.get(section)?.get(name)
}

pub fn row(section: &str, name: &str) -> &'static Row {
    row_among(&[section], name)
}

/// From the first of these sections that has the name, or else the first section's fallback.
pub fn row_among(sections: &[&str], name: &str) -> &'static Row {
    let own = sections.iter().find_map(|section| find(section, name));
    own.or_else(|| find(sections[0], FALLBACK)).unwrap_or(&PLAIN)
}

/// A spell's row serves the effect of its name too.
pub fn effect(name: &str) -> &'static Row {
    row_among(&["effect", "spell"], name)
}
