//! The icon and colour of each thing that the rules name, from the content table.

use super::theme::colour;
use crate::content;
use crate::render::palette;
use egui::Color32;
use lucide_icons::Icon;

pub const MANA: Color32 = colour(palette::MANA);
pub const XP: Color32 = colour(palette::TEAL);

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
