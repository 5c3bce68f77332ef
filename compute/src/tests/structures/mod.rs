//! Structures: their weapons, their bulk, and the ways that bodies find among them.

mod bulk;
mod flow;
mod state;
mod weapons;

use super::*;

const FIRE: u8 = 1;

fn put(place: u32, structure: Structure) -> Build {
    Build { place, structure: Some(structure), ..Build::default() }
}

fn take_down(place: u32) -> Build {
    Build { place, ..Build::default() }
}

fn put_all(structures: &[Structure]) -> Vec<Build> {
    structures.iter().zip(0..).map(|(&structure, place)| put(place, structure)).collect()
}

/// A world with a place for each of the structures, and one to spare.
fn built(setup: Setup, structures: &[Structure], spawns: Vec<Spawn>) -> World {
    let mut world = World::new(&GPU, Setup { structures: structures.len() as u32 + 1, ..setup }).unwrap();
    world.populate(&Orders { spawns, builds: put_all(structures), ..Orders::default() }).unwrap();
    world
}

fn build(world: &mut World, builds: Vec<Build>) -> Report {
    obey(world, Orders { builds, ..Orders::default() })
}

fn idle(world: &mut World) -> Report {
    obey(world, Orders::default())
}

fn armed(at: Vec2, weapon: Weapon) -> Structure {
    Structure { at, weapon: Some(weapon), ..Structure::default() }
}

/// A ray whose own range is nothing, with a roll that never misses if it has a type of damage.
fn bolt(damage: u32, damage_types: u8) -> Effect {
    let roll = (damage_types != 0).then_some(Roll { test: Test::Sure, dice: 0, sides: 1, damage_types });
    Effect { shape: Shape::Ray(Ray { roll, ..Ray::default() }), damage, ..Effect::default() }
}

fn zone(reach: i32, slow: u32) -> Effect {
    Effect { shape: Shape::Zone { duration: 1, slow }, reach, ..Effect::default() }
}

/// Plots are counted from the one north-east of the world's centre.
fn centre_of((x, y): (i32, i32)) -> Vec2 {
    metres(2 * x + 1, 2 * y + 1)
}

fn filling(plot: (i32, i32), bulk: Bulk) -> Structure {
    Structure { at: centre_of(plot), bulk: Some(bulk), ..Structure::default() }
}

fn wall(plot: (i32, i32), detour: i32) -> Structure {
    filling(plot, Bulk { detour, ..Bulk::default() })
}

fn goal(plot: (i32, i32)) -> Structure {
    filling(plot, Bulk { is_goal: true, ..Bulk::default() })
}

fn prey(plot: (i32, i32)) -> Structure {
    filling(plot, Bulk { is_prey: true, ..Bulk::default() })
}

fn claws(style: AttackStyle, damage: u32, range: i32) -> Option<Attack> {
    Some(Attack { style, damage, range, cooldown: 10, ..Attack::default() })
}

const SPIT: AttackStyle = AttackStyle::Projectile { radius: METRE / 4, height: METRE, speed: 30_000, lasts: 60 };
