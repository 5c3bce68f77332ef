//! The party in the tower, and the chosen tile with its ranges.

use crate::content;
use crate::input::cursor::TILE;
use crate::presentation::{Scene, fading};
use crate::render::palette::{Colour, GOLD, STEAM};
use crate::render::{Form, Items, Mesh, Model, Sprite};
use glam::Vec2;
use throng_core::Refusal;
use throng_core::modes::stair::Stair;

pub fn looks_of(class: &str) -> (Mesh, Colour) {
    let row = content::row("defender", class);
    (row.mesh, row.colour)
}

fn range(items: &mut Items, at: Vec2, radius: f32, colour: Colour, strength: f32) {
    items.effect(
        Sprite::new(Form::Reach, at.extend(0.0), radius, colour.linear() * 1.3 * strength).hiding(0.8 * strength),
    );
}

pub fn draw(items: &mut Items, scene: &Scene, stair: &Stair, now: f32) {
    let (classes, defenders) = (stair.classes(), stair.defenders());
    for defender in &defenders {
        let (at, pose, (mesh, cloth)) =
            (Vec2::from(defender.at), scene.structures.pose(defender.place), looks_of(classes[defender.class].name));
        let swing = fading(now, pose.attacked, 0.35);
        let model = Model {
            scale: scene.structures.risen(at, now),
            lean: -0.12 * swing,
            ..Model::new(at.extend(0.0), pose.facing)
        };
        items.model(mesh, model.clothed(cloth).raising(swing));
    }
    let Some(cursor) = scene.cursor else { return };
    if let Some(tile) = stair.tile(cursor.at.into()).map(Vec2::from).filter(|&tile| tile != cursor.chosen) {
        items.effect(Sprite::new(Form::Square, tile.extend(0.0), TILE / 2.0, STEAM.linear() * 0.35));
    }
    let chosen = cursor.chosen;
    items.effect(
        Sprite::new(Form::Square, chosen.extend(0.0), TILE / 2.0, GOLD.linear() * 1.6).hiding(0.6).at_progress(0.4),
    );
    if let Some(defender) = defenders.iter().find(|defender| Vec2::from(defender.at) == chosen) {
        let class = &classes[defender.class];
        range(items, chosen, class.range, looks_of(class.name).1, 1.0);
    } else if stair.objection(0, chosen.into()) != Some(Refusal::OffLimits) {
        for (class, nth) in classes.iter().zip(0..).filter(|&(_, nth)| cursor.design.is_none_or(|shown| shown == nth)) {
            let (mesh, colour) = looks_of(class.name);
            range(items, chosen, class.range, colour, if cursor.design == Some(nth) { 1.0 } else { 0.6 });
            if cursor.design == Some(nth) {
                items.model(mesh, Model::new(chosen.extend(0.0), Vec2::NEG_Y).ghostly(colour));
            }
        }
    }
}
