//! Every mesh.

mod beasts;
mod bosses;
mod defenders;
mod elementalist;
mod fortress;
mod late_monsters;
mod monsters;
mod props;
mod sites;
mod spell_meshes;
mod structures;

use super::enums::Mesh;
use super::palette::Colour;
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

/// Its fine mesh, its height as modelled, its colour, and what builds both its meshes.
type Monster = (Mesh, f32, u32, fn(&mut Shape, Colour));

const MONSTERS: [Monster; Mesh::Warden as usize / 2] = [
    (Mesh::Husk, 1.5, 0x8a8f86, monsters::husk),
    (Mesh::Skitter, 0.8, 0x9a5a48, monsters::skitter),
    (Mesh::Spitter, 1.5, 0x8662a6, monsters::spitter),
    (Mesh::Brute, 2.3, 0x96756a, monsters::brute),
    (Mesh::Colossus, 4.2, 0x66708c, monsters::colossus),
    (Mesh::Sapper, 1.3, 0xa8a05c, monsters::sapper),
    (Mesh::InkWraith, 2.6, 0x665490, monsters::ink_wraith),
    (Mesh::Warrior, 1.9, 0xd8d0b8, elementalist::warrior),
    (Mesh::Archer, 1.9, 0xb8b098, elementalist::archer),
    (Mesh::Charger, 1.4, 0xb4643c, late_monsters::charger),
    (Mesh::Bomber, 1.3, 0x6c5450, late_monsters::bomber),
    (Mesh::ShieldBearer, 2.1, 0x687c94, late_monsters::shield_bearer),
    (Mesh::Summoner, 2.4, 0x3c8c78, late_monsters::summoner),
    (Mesh::CinderHound, 3.4, 0x6c5050, bosses::cinder_hound),
    (Mesh::DrownedAbbess, 5.0, 0x4c8890, bosses::drowned_abbess),
    (Mesh::WinterWyrm, 4.6, 0x7ca4d8, bosses::winter_wyrm),
    (Mesh::Mote, 0.7, 0x8fd4ff, beasts::mote),
    (Mesh::Wisp, 0.9, 0x52e878, beasts::wisp),
    (Mesh::Glimmer, 1.1, 0xffc836, beasts::glimmer),
    (Mesh::Ember, 1.3, 0xff4030, beasts::ember),
];

fn monster(mesh: Mesh) -> Option<Monster> {
    MONSTERS.into_iter().find(|monster| monster.0 as usize / 2 == mesh as usize / 2)
}

pub fn monster_height_and_colour(mesh: Mesh) -> (f32, Colour) {
    let (_, height, colour, _) = monster(mesh).expect("a monster has a monster's mesh");
    (height, Colour::hex(colour))
}

pub fn build(mesh: Mesh) -> Vec<Vertex> {
    if let Some((fine, _, colour, build)) = monster(mesh) {
        let mut shape = Shape::new(mesh != fine);
        build(&mut shape, Colour::hex(colour));
        return shape.vertices;
    }
    let mut shape = Shape::new(false);
    match mesh {
        Mesh::Fighter => defenders::fighter(&mut shape),
        Mesh::Wizard => defenders::wizard(&mut shape),
        Mesh::Cleric => defenders::cleric(&mut shape),
        Mesh::Barricade => structures::barricade(&mut shape),
        Mesh::TurretBase => structures::turret_base(&mut shape),
        Mesh::TurretHead => structures::turret_head(&mut shape),
        Mesh::MortarHead => structures::mortar_head(&mut shape),
        Mesh::Trap => structures::trap(&mut shape),
        Mesh::Lamp => structures::lamp(&mut shape),
        Mesh::Wall => fortress::wall(&mut shape),
        Mesh::Rubble => fortress::rubble(&mut shape),
        Mesh::Core => fortress::core(&mut shape),
        Mesh::Wreck => fortress::wreck(&mut shape),
        Mesh::Elementalist => elementalist::elementalist(&mut shape),
        Mesh::Staff => elementalist::staff(&mut shape),
        Mesh::BoneDragon => elementalist::bone_dragon(&mut shape),
        Mesh::Plant => elementalist::plant(&mut shape),
        Mesh::Tree => elementalist::tree(&mut shape),
        Mesh::Apple => elementalist::apple(&mut shape),
        Mesh::Crystal => spell_meshes::crystal(&mut shape),
        Mesh::Thorn => spell_meshes::thorn(&mut shape),
        Mesh::Blade => spell_meshes::blade(&mut shape),
        Mesh::Wave => spell_meshes::wave(&mut shape),
        Mesh::Phoenix => spell_meshes::phoenix(&mut shape),
        Mesh::Wings => spell_meshes::wings(&mut shape),
        Mesh::Gate => spell_meshes::gate(&mut shape),
        Mesh::Avatar => spell_meshes::avatar(&mut shape),
        Mesh::Spring => sites::spring(&mut shape),
        Mesh::Library => sites::library(&mut shape),
        Mesh::Vault => sites::vault(&mut shape),
        Mesh::Market => sites::market(&mut shape),
        Mesh::Forge => sites::forge(&mut shape),
        Mesh::Altar => sites::altar(&mut shape),
        Mesh::Lair => sites::lair(&mut shape),
        Mesh::Resonator => sites::resonator(&mut shape),
        Mesh::Chest => sites::chest(&mut shape),
        Mesh::Tablet => sites::tablet(&mut shape),
        Mesh::Skull => elementalist::skull(&mut shape, Vec3::ZERO, 1.0),
        _ => props::build(&mut shape, mesh),
    }
    shape.vertices
}
