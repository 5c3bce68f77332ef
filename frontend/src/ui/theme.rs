//! The interface's colours, type and icons.

use crate::content;
use crate::render::palette::{self, Colour};
use egui::epaint::text::VariationCoords;
use egui::{Align, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use lucide_icons::Icon;
use throng_core::view::{Rarity, Stat};

pub const fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const fn hex(rgb: u32) -> Color32 {
    colour(Colour::hex(rgb))
}

pub const NIGHT: Color32 = hex(0x070a14);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(10, 14, 26, 222);
pub const WELL: Color32 = hex(0x1a2136);
pub const EDGE: Color32 = hex(0x39445f);
pub const PAPER: Color32 = colour(palette::PAPER);
pub const MUTED: Color32 = colour(palette::MUTED);
pub const AMBER: Color32 = colour(palette::AMBER);
pub const RED: Color32 = colour(palette::RED);
pub const GOLD: Color32 = colour(palette::GOLD);
pub const HEALTH: Color32 = colour(palette::HEALTH);
pub const DANGER: Color32 = colour(palette::DANGER);
pub const MANA: Color32 = colour(palette::MANA);
pub const XP: Color32 = colour(palette::TEAL);
pub const MARGIN: f32 = 14.0;

/// A category is the start of a thing's [title](crate::text::Text::title)'s key, such as `spell` or `rune`.
pub fn content_icon(category: &str, name: &str) -> (Icon, Color32) {
    let section = match category {
        "gift" => "school",
        "lesser_charm" | "greater_charm" => "passive",
        _ => category,
    };
    let row = content::row(section, name);
    (row.icon, colour(row.colour))
}

pub fn of_seat(seat: usize) -> Color32 {
    colour(palette::WARDENS[seat])
}

/// For an element or a reaction.
pub fn of_element(name: &str) -> Color32 {
    colour(content::row_among(&["element", "reaction"], name).colour)
}

pub fn of_rarity(rarity: Rarity) -> Color32 {
    match rarity {
        Rarity::Rare => hex(0x4c9bff),
        Rarity::Epic => hex(0xbb72ff),
        _ => hex(0xa9adb3),
    }
}

/// For an element or a reaction.
pub fn element_icon(name: &str) -> Icon {
    content::row_among(&["element", "reaction"], name).icon
}

/// Its icon, and the end of its messages' keys.
pub fn of_stat(stat: Stat) -> (Icon, &'static str) {
    match stat {
        Stat::Damage => (Icon::Weight, "damage"),
        Stat::Rate => (Icon::Gauge, "rate"),
        Stat::WeakSpot => (Icon::Crosshair, "weak_spot"),
        Stat::Speed => (Icon::Footprints, "speed"),
        Stat::Health => (Icon::Heart, "health"),
        Stat::Coins => (Icon::Coins, "coins"),
        Stat::Healing => (Icon::Wind, "healing"),
        Stat::Revive => (Icon::HandHeart, "revive"),
        Stat::Lance => (Icon::Sword, "lance"),
        _ => (Icon::Sparkles, "element"),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Plain,
    Bold,
    Icons,
}

impl Face {
    fn family(self) -> FontFamily {
        match self {
            Self::Plain => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Icons => FontFamily::Monospace,
        }
    }

    /// Sizes are whole, or an animation would fill the font atlas.
    pub fn at(self, size: f32) -> FontId {
        FontId::new(size.round().max(1.0), self.family())
    }
}

pub fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES);
    for (face, name, data) in
        [(Face::Plain, "plain", inter(460.0)), (Face::Bold, "bold", inter(780.0)), (Face::Icons, "icons", icons)]
    {
        fonts.font_data.insert(name.into(), data.into());
        fonts.families.insert(face.family(), vec![name.into()]);
    }
    fonts
}

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub face: Face,
    pub colour: Color32,
    pub align: Align,
    pub spacing: f32,
    pub is_in_capitals: bool,
    /// For text that stands on the world, with no panel behind it.
    pub has_shadow: bool,
}

pub const fn plain(size: f32) -> Type {
    Type {
        size,
        face: Face::Plain,
        colour: PAPER,
        align: Align::Min,
        spacing: 0.0,
        is_in_capitals: false,
        has_shadow: false,
    }
}

pub const fn bold(size: f32) -> Type {
    Type { face: Face::Bold, ..plain(size) }
}

pub const fn muted(size: f32) -> Type {
    plain(size).tinted(MUTED)
}

pub const fn heading(size: f32) -> Type {
    Type { spacing: size * 0.12, is_in_capitals: true, ..bold(size) }
}

impl Type {
    pub const fn tinted(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { has_shadow: true, ..self }
    }
}
