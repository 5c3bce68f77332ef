//! The party in the tower, its sounds, and the chosen tile with its ranges.

use super::{StairMode, state};
use crate::input::TILE;
use crate::modes::prelude::*;
use crate::presentation::numbers::Harm;
use crate::render::palette::{Colour, GOLD, STEAM};
use crate::render::{Form, Items, Mesh, Model, Sprite};
use glam::Vec2;
use throng_compute::{StructureReport, Verdict};
use throng_core::modes::stair::Stair;

/// A defender turns back this many seconds after the last attack.
const WATCHES_FOR: f32 = 2.5;

pub fn mesh_and_colour(class: &str) -> (Mesh, Colour) {
    let row = content::row("defender", class);
    (row.mesh, row.colour)
}

pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Hit => "stair-hit",
        Verdict::Critical => "stair-critical",
        Verdict::Saved => "stair-saved",
        Verdict::Immune => "stair-immune",
        Verdict::Miss => "stair-miss",
    }
}

fn range(items: &mut Items, at: Vec2, radius: f32, colour: Colour, strength: f32) {
    items.effect(
        Sprite::new(Form::Reach, at.extend(0.0), radius, colour.linear() * 1.3 * strength).hiding(0.8 * strength),
    );
}

fn sounds_of(stair: &Stair, row: &StructureReport) -> Option<impl Iterator<Item = SoundEvent>> {
    let (strike, defender) = (row.strike?, stair.defenders().into_iter().find(|each| each.place == row.place)?);
    let verdict = match strike.verdict {
        Verdict::Hit => None,
        Verdict::Critical => Some(Cue::Critical),
        Verdict::Miss | Verdict::Saved | Verdict::Immune => Some(Cue::Miss),
    };
    let cues = verdict.into_iter().chain(content::row("attack", stair.roll(defender.class, &strike).attack.name).sound);
    Some(cues.map(move |cue| SoundEvent::at(cue, in_metres(strike.at))))
}

impl ModeScene for StairMode {
    fn features(&self) -> Features {
        Features { has_heroes: false, previews_designs: true, ..Features::USUAL }
    }

    fn environment(&self, battle: &Battle) -> Environment {
        let tower = state(battle).tower();
        Environment::Tower { half: tower.half.into(), corners: tower.corners.into_iter().map(Vec2::from).collect() }
    }

    fn camera(&self, battle: &Battle, _: usize) -> CameraRig {
        CameraRig::Room { half: state(battle).tower().half.into() }
    }

    fn draw(&self, picture: &mut Picture, scene: &Scene, battle: &Battle, now: f32) {
        let (stair, items) = (state(battle), &mut picture.items);
        let (classes, defenders) = (stair.classes(), stair.defenders());
        for defender in &defenders {
            let (at, pose, (mesh, cloth)) = (
                Vec2::from(defender.at),
                scene.structures.pose(defender.place),
                mesh_and_colour(classes[defender.class].name),
            );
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
            range(items, chosen, class.range, mesh_and_colour(class.name).1, 1.0);
        } else if stair.objection(0, chosen.into()) != Some(Refusal::OffLimits) {
            for (class, nth) in
                classes.iter().zip(0..).filter(|&(_, nth)| cursor.design.is_none_or(|shown| shown == nth))
            {
                let (mesh, colour) = mesh_and_colour(class.name);
                range(items, chosen, class.range, colour, if cursor.design == Some(nth) { 1.0 } else { 0.6 });
                if cursor.design == Some(nth) {
                    items.model(mesh, Model::new(chosen.extend(0.0), Vec2::NEG_Y).ghostly(colour));
                }
            }
        }
    }

    fn observe(&mut self, scene: &mut Scene, battle: &Battle, step: &Step, sounds: &mut Vec<SoundEvent>) {
        let (stair, rows) = (state(battle), step.report.iter().flat_map(|report| &report.structures));
        sounds.extend(rows.filter_map(|row| sounds_of(stair, row)).flatten());
        let defenders = stair.defenders();
        scene
            .structures
            .turn(WATCHES_FOR, scene.now, |place| Some(defenders.iter().find(|each| each.place == place)?.at));
    }

    fn harm_of(&self, verdict: Verdict) -> Harm {
        Harm::Rolled(verdict, verdict_key(verdict))
    }

    fn danger(&self, battle: &Battle, _: usize) -> usize {
        let (lives, most) = state(battle).lives();
        1 + usize::from(lives < most / 2)
    }
}
