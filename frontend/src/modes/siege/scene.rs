//! The fort, its buildings and wrecks, their light, and the ghost of what is about to be built.

use super::input::pointed_building;
use super::{SiegeMode, sounds, state};
use crate::input::TILE;
use crate::modes::prelude::*;
use crate::presentation::DAWN_TAKES;
use crate::presentation::structures::Burst;
use crate::render::in_metres;
use crate::render::palette::{Colour, EMBER, FROST, GOLD, HEALTH, LAMPLIGHT, LANCE, STEAM, WARDENS};
use crate::render::{EffectInstance, EffectLook, Form, Items, Mesh, Model, Part, Sprite, random};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use throng_core::modes::siege::{BuildingView, ChoreView, PartView, Siege, StageView};
use throng_core::summary::Omen;

/// By tier.
pub const TRIMS: [Colour; 3] = [WARDENS[0], GOLD, LANCE];
const USUAL_DISTANCE: f32 = 36.0;
const FURTHEST_LEAN: f32 = 9.0;
const UNLIT: Colour = Colour::hex(0x30343c);
const REFUSED: Colour = Colour::hex(0xff5c5c);
/// Below this much daylight, raiders are seen only in the light.
const DARK: f32 = 0.3;

/// The meshes that stand still and that turn. One that a rules file adds looks like what it does.
fn meshes(design: &str, stage: &StageView) -> (Mesh, Option<Mesh>) {
    match content::row("structure", design).mesh {
        _ if stage.lobs => (Mesh::TurretBase, Some(Mesh::MortarHead)),
        _ if stage.is_turret => (Mesh::TurretBase, Some(Mesh::TurretHead)),
        Mesh::Barricade if stage.charges > 0 => (Mesh::Trap, None),
        mesh => (mesh, None),
    }
}

fn reach(items: &mut Items, at: Vec2, radius: f32, colour: Colour) {
    if radius > 0.0 {
        items.effect(Sprite::new(Form::Reach, at.extend(0.0), radius, colour.linear()).hiding(0.8));
    }
}

fn square(items: &mut Items, at: Vec2, colour: Colour) {
    items.effect(Sprite::new(Form::Square, at.extend(0.0), TILE / 2.0, colour.linear()).hiding(0.8).at_progress(0.5));
}

/// What an Elementalist's spells do for a part, on one of its plots.
fn buffs(items: &mut Items, part: &PartView, at: Vec2, radius: f32) {
    let all =
        [(part.shield > 0.0, "shielded_building"), (part.armour > 0.0, "armoured"), (part.is_hastened, "hastened")];
    let stands = part.health > 0.0 || part.greatest_health == 0.0;
    for (_, name) in all.into_iter().filter(|buff| buff.0 && stands) {
        let seed = (random(at.x.to_bits() ^ at.y.to_bits().rotate_left(16)) * 65535.0) as u32;
        items.instance(EffectInstance { seed, ..EffectInstance::new(EffectLook::named(name).stands, at, radius) });
    }
}

fn building(picture: &mut Picture, scene: &Scene, design: &str, building: &BuildingView, now: f32) {
    let (at, pose, (base, head)) =
        (Vec2::from(building.part.at), scene.structures.pose(building.place), meshes(design, &building.stage));
    let trim = match building.tier {
        _ if building.is_off || building.idle_for > 0.0 => UNLIT,
        0 if base == Mesh::Lamp => LAMPLIGHT,
        tier => TRIMS[tier.min(TRIMS.len() - 1)],
    };
    let whole = Model { scale: scene.structures.risen(at, now), ..Model::new(at.extend(0.0), Vec2::Y) }.clothed(trim);
    let whole = if building.tier > 0 { whole.showing(Part::Upgraded) } else { whole };
    let (model, items) =
        (scene.structures.flinching(whole, building.place, now, picture.quality.flashes), &mut picture.items);
    items.model(base, model);
    buffs(items, &building.part, at, 1.4);
    if let Some(head) = head {
        let kicked = at - pose.facing * 0.15 * fading(now, pose.attacked, 0.15);
        items.model(head, Model { at: kicked.extend(0.0).into(), facing: pose.facing.into(), ..model });
    }
    if building.tier > 0 {
        items.effect(
            Sprite::new(Form::Ring, at.extend(0.0), 1.45, trim.linear() * 1.4 * picture.dawn)
                .hiding(0.8 * picture.dawn),
        );
    }
    if base == Mesh::Barricade && building.stage.reach > 0.0 {
        items.effect(Sprite::new(Form::Ring, at.extend(0.0), building.stage.reach, FROST.linear() * 0.12));
    }
}

fn walls_and_core(picture: &mut Picture, scene: &Scene, siege: &Siege, now: f32) {
    let (flashes, items) = (picture.quality.flashes, &mut picture.items);
    let trim = |health: f32, most: f32| if health < most / 3.0 { EMBER } else { TRIMS[0] };
    // Haste does nothing for these.
    let idle = |mut part: PartView| {
        part.is_hastened = false;
        part
    };
    let core = siege.core();
    let model = Model::new(Vec3::ZERO, Vec2::Y).clothed(if core.health > 0.0 {
        trim(core.health, core.greatest_health)
    } else {
        UNLIT
    });
    // The core fills the first four places, and the walls' plots follow in order.
    items.model(Mesh::Core, (0..4).fold(model, |model, place| scene.structures.flinching(model, place, now, flashes)));
    buffs(items, &idle(core), Vec2::ZERO, 3.0);
    let walls = siege.walls();
    let plots = walls.iter().flat_map(|wall| wall.plots.iter().map(move |&plot| (wall, Vec2::from(plot))));
    for ((wall, at), place) in plots.zip(4..) {
        let block = Model::new(at.extend(0.0), Vec2::Y).clothed(trim(wall.part.health, wall.part.greatest_health));
        buffs(items, &idle(wall.part), at, 1.3);
        if wall.part.health <= 0.0 {
            items.model(Mesh::Rubble, block);
        } else if wall.buffer > 0.0 {
            items.model(Mesh::Wall, block.glowing(FROST, 0.05 + 0.03 * wall.braces as f32));
            let climb = (now * 0.9 + random(place)).fract();
            items.effect(Sprite::new(
                Form::Star,
                at.extend(1.4 + 1.6 * climb),
                0.3,
                FROST.linear() * 2.5 * (1.0 - climb),
            ));
        } else {
            items.model(Mesh::Wall, scene.structures.flinching(block, place, now, flashes));
        }
    }
}

fn wrecks(items: &mut Items, siege: &Siege) {
    for at in siege.wrecks().iter().map(|wreck| Vec2::from(wreck.at)) {
        let facing = Vec2::from_angle(random(at.x.to_bits()) * TAU);
        items.model(Mesh::Wreck, Model::new(at.extend(0.0), facing).clothed(GOLD));
    }
}

/// A ring that tells each warden from the ground, and sparks where one works.
fn crew(picture: &mut Picture, scene: &Scene, battle: &Battle, siege: &Siege, now: f32) {
    for warden in battle.wardens().iter().filter(|warden| warden.is_present) {
        let at = scene.place_of(warden.seat, picture.blend);
        picture
            .items
            .effect(Sprite::new(Form::Ring, at.extend(0.0), 0.8, WARDENS[warden.seat].linear() * 1.4).hiding(0.8));
        let (spot, colour) =
            match siege.crew(battle, warden.seat).filter(|crew| crew.is_working).and_then(|crew| crew.chore) {
                Some(ChoreView::Salvage(wreck, done)) if done > 0.0 => (Vec2::from(wreck.at), GOLD),
                Some(ChoreView::Repair(part)) if siege.scrap() > 0 => (Vec2::from(part.at), HEALTH),
                _ => continue,
            };
        picture.items.effect(Sprite::new(Form::Beam, at.extend(1.1), 0.06, colour.linear() * 2.0).to(spot.extend(1.3)));
        for spark in 0..5 {
            let age = (now * 2.5 + random(spark)).fract();
            let flown = (spot + Vec2::from_angle(random(spark + 9) * TAU) * age * 1.2).extend(1.4 + age);
            picture.items.effect(Sprite::new(Form::Star, flown, 0.3, colour.linear() * 3.0 * (1.0 - age)));
        }
    }
}

fn tint_of(omen: Omen) -> Vec3 {
    match omen {
        Omen::Fog => Vec3::new(2.4, 1.25, 0.55),
        Omen::BloodMoon => Vec3::new(4.2, 0.62, 0.36),
        _ => Vec3::ONE,
    }
}

fn light(picture: &mut Picture, scene: &Scene, battle: &Battle, siege: &Siege, buildings: &[BuildingView]) {
    let (of_core, of_warden) = siege.own_lights();
    let wardens = battle
        .wardens()
        .into_iter()
        .filter(|warden| warden.is_present)
        .map(|warden| (scene.place_of(warden.seat, picture.blend), of_warden));
    let lamps = buildings
        .iter()
        .filter(|each| !each.is_off && each.stage.light > 0.0)
        .map(|each| (each.part.at.into(), each.stage.light));
    let circles: Vec<(Vec2, f32)> = lamps.chain(wardens).chain([(Vec2::ZERO, of_core)]).collect();
    for &(at, radius) in circles.iter().filter(|_| picture.dawn < 1.0) {
        picture.items.light(
            at.extend(0.0),
            radius * 1.5,
            LAMPLIGHT.linear() * (1.0 - picture.dawn) * (radius / 10.0).min(0.7),
        );
    }
    let tint: Vec3 = siege.omens().iter().map(|&omen| tint_of(omen)).product();
    picture.light_tint *= tint.lerp(Vec3::ONE, (picture.dawn / DARK).min(1.0));
    picture.lit_circles = (picture.dawn < DARK).then_some(circles);
}

fn pointing(items: &mut Items, scene: &Scene, battle: &Battle, siege: &Siege) {
    let Some(cursor) = scene.cursor.filter(|_| !siege.is_barred(battle, scene.seat)) else {
        return;
    };
    let plot = cursor.plot();
    if let Some((design, stage)) = cursor.design.and_then(|design| Some((design, siege.stage(design, 0, plot.into())?)))
    {
        let colour = if siege.objection(battle, scene.seat, design, plot.into()).is_some() { REFUSED } else { FROST };
        let (base, head) = meshes(battle.rules().designs()[design], &stage);
        for mesh in [base].into_iter().chain(head) {
            items.model(mesh, Model::new(plot.extend(0.0), Vec2::NEG_Y).ghostly(colour));
        }
        square(items, plot, colour);
        reach(items, plot, if base == Mesh::Lamp { stage.light } else { stage.reach }, colour);
    } else if let Some(building) = pointed_building(cursor, battle, scene.seat) {
        let (at, stage) = (building.part.at.into(), &building.stage);
        let (radius, colour) = if stage.reach == 0.0 { (stage.light, LAMPLIGHT) } else { (stage.reach, STEAM) };
        square(items, at, STEAM);
        reach(items, at, radius, colour);
    }
}

impl ModeScene for SiegeMode {
    fn features(&self) -> Features {
        Features { has_campaigns: true, has_repairs: true, ..Features::USUAL }
    }

    fn environment(&self, battle: &Battle) -> Environment {
        Environment::Wasteland { half_side: state(battle).extent().0 }
    }

    /// In a raid it draws back, and leans from the hero toward the fort and the nearest raiders.
    fn camera(&self, battle: &Battle, seat: usize) -> CameraRig {
        let fighter = battle.warden(seat).filter(|_| battle.phase().is_fight() && battle.alive() > 0);
        let Some(hero) = fighter else {
            // The tilt and the build bar both hide ground to the south.
            return CameraRig::Follow { distance: USUAL_DISTANCE, offset: Vec2::NEG_Y * 1.5 };
        };
        let raiders = &hero.senses.nearest;
        let front = raiders.iter().map(|body| in_metres(body.at)).sum::<Vec2>() / raiders.len().max(1) as f32;
        let lean = ((front * 0.6 - Vec2::from(hero.at)) * 0.6).clamp_length_max(FURTHEST_LEAN);
        let distance = USUAL_DISTANCE + lean.length() + 14.0 * crowd_between(battle, 20.0, 2000.0);
        CameraRig::Follow { distance, offset: lean }
    }

    fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, now: f32) {
        let siege = state(battle);
        let (designs, buildings) = (battle.rules().designs(), siege.buildings(battle));
        walls_and_core(picture, scene, siege, now);
        buildings.iter().for_each(|each| building(picture, scene, designs[each.design], each, now));
        wrecks(&mut picture.items, siege);
        crew(picture, scene, battle, siege, now);
        light(picture, scene, battle, siege, &buildings);
        pointing(&mut picture.items, scene, battle, siege);
    }

    fn observe(&mut self, scene: &mut Scene, battle: &Battle, step: &Step, sounds: &mut Vec<SoundEvent>) {
        let (siege, mut rows) = (state(battle), step.report.iter().flat_map(|report| &report.structures));
        if rows.any(|row| row.harm > 0 && siege.plot_of(row.place).is_some_and(|plot| plot.1)) {
            scene.feedback.toast(Toast::Alarm("call-core"), scene.now);
        }
        scene.structures.turn(f32::INFINITY, scene.now, |place| Some(siege.plot_of(place)?.0));
        for notice in &step.notices {
            if let Notice::Braced { wall, .. } = *notice {
                scene.structures.burst(Burst::Braced, siege.walls()[usize::from(wall)].part.at.into(), scene.now);
            }
        }
        sounds::add(battle, step, scene.seat, sounds);
    }

    fn brightening(&self, battle: &Battle) -> f32 {
        match battle.phase() {
            Phase::Dawn | Phase::Day { .. } | Phase::Won => 1.0 / DAWN_TAKES,
            _ => -1.0 / state(battle).dusk_lasts().max(0.1),
        }
    }

    fn alarm(&self, battle: &Battle, notice: Notice) -> Option<(&'static str, f32)> {
        let siege = state(battle);
        let is_wall = |at| siege.walls().iter().any(|wall| in_metres(at) == wall.part.at.into());
        match notice {
            Notice::DuskFell(_) if siege.buildings(battle).iter().any(|each| each.is_off) => {
                Some(("call-no_fuel", 0.0))
            }
            Notice::Destroyed { at } if is_wall(at) => Some(("call-wall", 0.7)),
            _ => None,
        }
    }

    fn crossfade(&self, battle: &Battle) -> Option<f32> {
        matches!(battle.phase(), Phase::Dusk { .. }).then(|| state(battle).dusk_lasts())
    }
}
