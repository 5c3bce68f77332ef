//! The icon and colour of everything that the Elementalist can learn, hold or visit.

use super::theme::{AMBER, GOLD, HEALTH, MUTED, PAPER, RED, colour, hex};
use crate::render::palette;
use egui::Color32;
use lucide_icons::Icon;

const FIRE: Color32 = colour(palette::EMBER);
const NATURE: Color32 = colour(palette::NATURE);
const ICE: Color32 = colour(palette::FROST);
const LIGHTNING: Color32 = colour(palette::STORM);
const HOLY: Color32 = colour(palette::HOLY);
const SHADOW: Color32 = colour(palette::SHADOW);
const STEEL: Color32 = hex(0xc4d3ea);
const TEAL: Color32 = hex(0x52e0cf);
pub const MANA: Color32 = colour(palette::MANA);
pub const XP: Color32 = TEAL;

/// A shelf is the start of a thing's [title](crate::text::Text::title)'s key, such as `spell` or `rune`. What a rules
/// file adds gets a plain emblem.
pub fn emblem(category: &str, name: &str) -> (Icon, Color32) {
    let known = match category {
        "school" | "gift" => school(name),
        "spell" => spell(name),
        "ailment" => ailment(name),
        "passive" | "lesser_charm" | "greater_charm" => passive(name),
        "signature" => signature(name),
        "site" | "arena" | "landmark" => place(name),
        _ => thing(category, name),
    };
    known.unwrap_or(PLAIN)
}

const PLAIN: (Icon, Color32) = (Icon::Sparkles, MUTED);

fn school(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "fire" => (Icon::Flame, FIRE),
        "nature" => (Icon::Leaf, NATURE),
        "ice" => (Icon::Snowflake, ICE),
        "lightning" => (Icon::Zap, LIGHTNING),
        "holy" => (Icon::Sun, HOLY),
        "shadow" => (Icon::Moon, SHADOW),
        _ => return None,
    })
}

fn spell(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "fireball" => (Icon::Flame, FIRE),
        "flame_wall" => (Icon::BrickWallFire, FIRE),
        "flame_burst" => (Icon::Aperture, FIRE),
        "phoenix" => (Icon::Bird, FIRE),
        "healing_tree" => (Icon::TreeDeciduous, NATURE),
        "entangle" => (Icon::Sprout, NATURE),
        "carnivorous_plant" => (Icon::Flower2, NATURE),
        "gaia" => (Icon::Trees, NATURE),
        "frost_bolt" => (Icon::Snowflake, ICE),
        "water_wave" => (Icon::Waves, ICE),
        "glacial_prison" => (Icon::Box, ICE),
        "arctic_storm" => (Icon::CloudSnow, ICE),
        "chain_lightning" => (Icon::Waypoints, LIGHTNING),
        "lightning_spear" => (Icon::MoveUpRight, LIGHTNING),
        "thunder_strike" => (Icon::Zap, LIGHTNING),
        "stormcaller" => (Icon::CloudLightning, LIGHTNING),
        "sunray" => (Icon::Sun, HOLY),
        "sanctuary" => (Icon::Church, HOLY),
        "divine_aegis" => (Icon::ShieldPlus, HOLY),
        "heavens_gate" => (Icon::Sunrise, HOLY),
        "raise_skeleton" => (Icon::Bone, SHADOW),
        "shadow_bolt" => (Icon::Skull, SHADOW),
        "curse_of_decay" => (Icon::Biohazard, SHADOW),
        "undead_army" => (Icon::Tombstone, SHADOW),
        "eclipse" => (Icon::Eclipse, AMBER),
        _ => return None,
    })
}

fn ailment(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "burn" => (Icon::Flame, FIRE),
        "frost" => (Icon::Snowflake, ICE),
        "frozen" => (Icon::Box, ICE),
        "static" => (Icon::Zap, LIGHTNING),
        "stun" => (Icon::Orbit, LIGHTNING),
        "mark" => (Icon::Target, HOLY),
        "judged" => (Icon::Scale, HOLY),
        "weak" => (Icon::TrendingDown, SHADOW),
        "decay" => (Icon::Biohazard, SHADOW),
        "root" => (Icon::Sprout, NATURE),
        _ => return None,
    })
}

fn passive(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "power" => (Icon::BicepsFlexed, RED),
        "fury" => (Icon::Gauge, AMBER),
        "vitality" => (Icon::Heart, HEALTH),
        "swiftness" => (Icon::Footprints, TEAL),
        "armour" => (Icon::ShieldHalf, STEEL),
        "reach" => (Icon::Radius, SHADOW),
        "focus" => (Icon::Droplet, MANA),
        "attraction" => (Icon::Magnet, GOLD),
        _ => return None,
    })
}

fn signature(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "tide" => (Icon::Waves, MANA),
        "pyre" => (Icon::FlameKindling, FIRE),
        "rime" => (Icon::ThermometerSnowflake, ICE),
        "verdict" => (Icon::Scale, HOLY),
        "tempest" => (Icon::CloudLightning, LIGHTNING),
        "volley" => (Icon::BowArrow, STEEL),
        "quake" => (Icon::Activity, AMBER),
        "legion" => (Icon::Swords, SHADOW),
        "bulwark" => (Icon::Shield, PAPER),
        "gale" => (Icon::Tornado, TEAL),
        "leech" => (Icon::HeartPulse, RED),
        _ => return None,
    })
}

fn place(name: &str) -> Option<(Icon, Color32)> {
    Some(match name {
        "spring" => (Icon::Droplets, HEALTH),
        "library" => (Icon::BookOpen, XP),
        "vault" => (Icon::Vault, GOLD),
        "market" => (Icon::Store, GOLD),
        "forge" => (Icon::Anvil, AMBER),
        "altar" => (Icon::Skull, SHADOW),
        "lair" => (Icon::PawPrint, RED),
        "runic_resonance" => (Icon::Atom, MANA),
        "ashen_heath" => (Icon::FlameKindling, AMBER),
        "broken_mill" => (Icon::Fan, AMBER),
        "gallows_oak" => (Icon::TreeDeciduous, AMBER),
        "cairn_of_names" => (Icon::Stone, AMBER),
        "drowned_cloister" => (Icon::Church, TEAL),
        "sunken_bell" => (Icon::Bell, TEAL),
        "dry_font" => (Icon::Amphora, TEAL),
        "blind_saint" => (Icon::EyeOff, TEAL),
        "pale_summit" => (Icon::MountainSnow, ICE),
        "frozen_gate" => (Icon::DoorClosed, ICE),
        "star_dial" => (Icon::Compass, ICE),
        "giant_ribs" => (Icon::Bone, ICE),
        _ => return None,
    })
}

fn thing(category: &str, name: &str) -> Option<(Icon, Color32)> {
    Some(match (category, name) {
        ("path", "might") => (Icon::ChevronsUp, RED),
        ("path", "breadth") => (Icon::Expand, TEAL),
        ("weapon", "darts") => (Icon::Navigation, STEEL),
        ("weapon", "orbital_blades") => (Icon::Orbit, STEEL),
        ("weapon", "patchwork_sigil") => (Icon::Pentagon, SHADOW),
        ("weapon", "crimson_tether") => (Icon::Lasso, RED),
        ("weapon", "kinetic_trail") => (Icon::Route, AMBER),
        ("weapon", "gust") => (Icon::Wind, TEAL),
        ("rune", "ember_rune") => (Icon::Flame, FIRE),
        ("rune", "rime_rune") => (Icon::Snowflake, ICE),
        ("rune", "spark_rune") => (Icon::Zap, LIGHTNING),
        ("rune", "sun_rune") => (Icon::Sun, HOLY),
        ("relic", "lightning") => (Icon::FlaskConical, LIGHTNING),
        ("relic", "ice_shard") => (Icon::Diamond, ICE),
        ("relic", "glade") => (Icon::Clover, NATURE),
        ("relic", "holy_ring") => (Icon::Torus, HOLY),
        ("consumable", "health") => (Icon::HeartPlus, HEALTH),
        ("consumable", "vigor") => (Icon::HandFist, RED),
        ("consumable", "ward") => (Icon::ShieldPlus, STEEL),
        ("consumable", "xp") => (Icon::Gem, XP),
        ("other", "elementalist") => (Icon::WandSparkles, SHADOW),
        ("other", "staff") => (Icon::Wand, PAPER),
        ("other", "ailments") => (Icon::Biohazard, NATURE),
        ("other", "relic") => (Icon::Amphora, GOLD),
        ("other", "party") => (Icon::Link, SHADOW),
        ("other", "transcendence") => (Icon::Infinity, HOLY),
        ("other", "revive") => (Icon::HandHeart, HEALTH),
        ("other", "dust") => (Icon::Sparkles, MANA),
        ("other", "curse") => (Icon::Skull, SHADOW),
        ("other", "chest") => (Icon::Package, GOLD),
        ("other", "inscription") => (Icon::ScrollText, MANA),
        ("other", "apple") => (Icon::Apple, RED),
        _ => return None,
    })
}
