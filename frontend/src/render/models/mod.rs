//! Every mesh, and which of them the names in the rules stand for.

mod beasts;
mod defenders;
mod fortress;
mod mage;
mod monsters;
mod props;
mod shrines;
mod structures;
mod wonders;

use super::items::{Mesh, Part, Style};
use super::palette::{self, Colour};
use super::shape::{Shape, Vertex, up};
use glam::{Vec2, Vec3, vec2};

const WHITE: Colour = Colour::hex(0xffffff);
const LEATHER: Colour = Colour::hex(0x5a4638);
const BONE: Colour = Colour::hex(0xd8d0b8);
const IRON: Colour = Colour::hex(0x5c6472);
const STEEL: Colour = Colour::hex(0xc4cedc);
const RUST: Colour = Colour::hex(0xa85a34);
const SOOT: Colour = Colour::hex(0x30343e);
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

/// A level square, by its height and half side.
fn square(height: f32, half: f32) -> (Vec3, Vec2) {
    (up(height), Vec2::splat(half))
}

/// Directions spread evenly round a circle.
fn hoop(count: u32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |nth| Vec2::from_angle(std::f32::consts::TAU * nth as f32 / count as f32))
}

pub struct Species {
    name: &'static str,
    pub mesh: Mesh,
    /// As modelled.
    pub height: f32,
    pub hide: Colour,
    build: fn(&mut Shape, Colour),
}

const SPECIES: [Species; 11] = [
    Species { name: "husk", mesh: Mesh::Husk, height: 1.5, hide: Colour::hex(0x8a8f86), build: monsters::husk },
    Species {
        name: "skitter",
        mesh: Mesh::Skitter,
        height: 0.8,
        hide: Colour::hex(0x9a5a48),
        build: monsters::skitter,
    },
    Species {
        name: "spitter",
        mesh: Mesh::Spitter,
        height: 1.5,
        hide: Colour::hex(0x8662a6),
        build: monsters::spitter,
    },
    Species { name: "brute", mesh: Mesh::Brute, height: 2.3, hide: Colour::hex(0x96756a), build: monsters::brute },
    Species {
        name: "colossus",
        mesh: Mesh::Colossus,
        height: 4.2,
        hide: Colour::hex(0x66708c),
        build: monsters::colossus,
    },
    Species { name: "sapper", mesh: Mesh::Sapper, height: 1.3, hide: Colour::hex(0xa8a05c), build: monsters::sapper },
    Species {
        name: "ink_wraith",
        mesh: Mesh::InkWraith,
        height: 2.6,
        hide: Colour::hex(0x665490),
        build: monsters::ink_wraith,
    },
    Species { name: "mote", mesh: Mesh::Mote, height: 0.7, hide: Colour::hex(0x8fd4ff), build: beasts::mote },
    Species { name: "wisp", mesh: Mesh::Wisp, height: 0.9, hide: Colour::hex(0x52e878), build: beasts::wisp },
    Species { name: "glimmer", mesh: Mesh::Glimmer, height: 1.1, hide: Colour::hex(0xffc836), build: beasts::glimmer },
    Species { name: "ember", mesh: Mesh::Ember, height: 1.3, hide: Colour::hex(0xff4030), build: beasts::ember },
];

/// A monster that a rules file adds looks like a husk of its own size.
pub fn species(monster: &str) -> &'static Species {
    SPECIES.iter().find(|species| species.name == monster).unwrap_or(&SPECIES[0])
}

pub fn elite_part(elite: &str) -> Part {
    match elite {
        "swift" => Part::Swift,
        "splitting" => Part::Splitting,
        _ => Part::Armoured,
    }
}

/// Its mesh, and half the width of its shots.
pub fn gun(name: &str) -> (Mesh, f32) {
    match name {
        "scattergun" => (Mesh::Scattergun, 0.025),
        "rail" => (Mesh::Rail, 0.09),
        _ => (Mesh::Blaster, 0.045),
    }
}

pub fn item(name: &str) -> (Mesh, Colour) {
    match name {
        "health" => (Mesh::Health, palette::HEALTH),
        "magnet" => (Mesh::Magnet, palette::STEAM),
        "beacon" => (Mesh::Beacon, palette::HEALTH),
        "bomb" => (Mesh::Bomb, palette::FIRELIGHT),
        "coin" => (Mesh::Coin, palette::GOLD),
        "rune" => (Mesh::Tablet, palette::SHADOW),
        _ => (Mesh::Gem, palette::MANA),
    }
}

/// Its mesh, its size, and how high it flies. One that a rules file adds is a warrior.
pub fn summon(name: &str) -> (Mesh, f32, f32) {
    match name {
        "archer" => (Mesh::Archer, 1.15, 0.0),
        "bone_dragon" => (Mesh::BoneDragon, 1.1, 3.6),
        "plant" => (Mesh::Plant, 1.35, 0.0),
        _ => (Mesh::Warrior, 1.2, 0.0),
    }
}

/// For a kind of site.
pub fn shrine(name: &str) -> (Mesh, Colour) {
    match name {
        "spring" => (Mesh::Spring, palette::HEALTH),
        "library" => (Mesh::Library, palette::FROST),
        "vault" => (Mesh::Vault, palette::GOLD),
        "market" => (Mesh::Market, palette::LAMPLIGHT),
        "forge" => (Mesh::Forge, palette::EMBER),
        "altar" => (Mesh::Altar, palette::SHADOW),
        "lair" => (Mesh::Lair, palette::BLOOD),
        _ => (Mesh::Resonator, palette::MANA),
    }
}

/// For one of the labels that damage is tallied under.
pub fn style(label: &str) -> Style {
    match label {
        "lance" => Style::Lance,
        "bounce" => Style::Bounce,
        "arc" => Style::Arc,
        "bolt" => Style::Thunder,
        "eruption" => Style::Eruption,
        "burst" => Style::Shatter,
        "steam_cloud" => Style::Steam,
        "longsword" => Style::Slash,
        "fire_bolt" => Style::FireBolt,
        "magic_missile" => Style::Dart,
        "sacred_flame" => Style::Radiance,
        "turret" => Style::Tracer,
        "trap" => Style::Trap,
        _ => Style::Shot,
    }
}

pub fn build(mesh: Mesh) -> Vec<Vertex> {
    let monster = SPECIES.iter().find(|species| species.mesh as usize / 2 == mesh as usize / 2);
    let mut shape = Shape::new(monster.is_some_and(|species| species.mesh != mesh));
    match (monster, mesh) {
        (Some(species), _) => (species.build)(&mut shape, species.hide),
        (_, Mesh::Fighter) => defenders::fighter(&mut shape),
        (_, Mesh::Wizard) => defenders::wizard(&mut shape),
        (_, Mesh::Cleric) => defenders::cleric(&mut shape),
        (_, Mesh::Barricade) => structures::barricade(&mut shape),
        (_, Mesh::TurretBase) => structures::turret_base(&mut shape),
        (_, Mesh::TurretHead) => structures::turret_head(&mut shape),
        (_, Mesh::Trap) => structures::trap(&mut shape),
        (_, Mesh::Lamp) => structures::lamp(&mut shape),
        (_, Mesh::Wall) => fortress::wall(&mut shape),
        (_, Mesh::Rubble) => fortress::rubble(&mut shape),
        (_, Mesh::Core) => fortress::core(&mut shape),
        (_, Mesh::Wreck) => fortress::wreck(&mut shape),
        (_, Mesh::Mage) => mage::mage(&mut shape),
        (_, Mesh::Staff) => mage::staff(&mut shape),
        (_, Mesh::Warrior) => mage::warrior(&mut shape),
        (_, Mesh::Archer) => mage::archer(&mut shape),
        (_, Mesh::BoneDragon) => mage::bone_dragon(&mut shape),
        (_, Mesh::Plant) => mage::plant(&mut shape),
        (_, Mesh::Tree) => mage::tree(&mut shape),
        (_, Mesh::Apple) => mage::apple(&mut shape),
        (_, Mesh::Crystal) => wonders::crystal(&mut shape),
        (_, Mesh::Thorn) => wonders::thorn(&mut shape),
        (_, Mesh::Blade) => wonders::blade(&mut shape),
        (_, Mesh::Wave) => wonders::wave(&mut shape),
        (_, Mesh::Phoenix) => wonders::phoenix(&mut shape),
        (_, Mesh::Wings) => wonders::wings(&mut shape),
        (_, Mesh::Gate) => wonders::gate(&mut shape),
        (_, Mesh::Avatar) => wonders::avatar(&mut shape),
        (_, Mesh::Spring) => shrines::spring(&mut shape),
        (_, Mesh::Library) => shrines::library(&mut shape),
        (_, Mesh::Vault) => shrines::vault(&mut shape),
        (_, Mesh::Market) => shrines::market(&mut shape),
        (_, Mesh::Forge) => shrines::forge(&mut shape),
        (_, Mesh::Altar) => shrines::altar(&mut shape),
        (_, Mesh::Lair) => shrines::lair(&mut shape),
        (_, Mesh::Resonator) => shrines::resonator(&mut shape),
        (_, Mesh::Chest) => shrines::chest(&mut shape),
        (_, Mesh::Tablet) => shrines::tablet(&mut shape),
        (_, Mesh::Skull) => mage::skull(&mut shape, Vec3::ZERO, 1.0),
        _ => props::build(&mut shape, mesh),
    }
    shape.vertices
}
