//! Each monster that the player has seen fall, with its figures.

use super::Home;
use super::parts::{self, GAP, UNKNOWN, figure, say_note, well};
use crate::modes::prelude::*;
use crate::render::portrait;
use throng_core::modes::horde::MonsterView;

type Reading = fn(&MonsterView) -> f32;

fn named(text: &Text, home: &Home, name: &str) -> Named {
    Named {
        icon: content::row("monster", name).icon,
        colour: RED,
        name: text.name(name),
        about: text.blurb("bestiary", name),
    }
    .hidden_unless(home.standing.profile().slain(name) > 0, text.get("bestiary-unseen"))
}

/// One that has not been slain is only an outline.
fn model(ui: &Ui, rect: Rect, name: &str, is_known: bool) {
    let (mut mesh, half) = (egui::Mesh::default(), rect.size().min_elem() / 2.0);
    for (corners, [red, green, blue]) in portrait(content::row("monster", name).mesh) {
        let (first, ink) =
            (mesh.vertices.len() as u32, if is_known { Color32::from_rgb(red, green, blue) } else { NIGHT });
        corners.into_iter().for_each(|at| mesh.colored_vertex(rect.center() + vec2(at.x, -at.y) * half, ink));
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter.add(mesh);
}

fn entry(ui: &Ui, rect: Rect, home: &Home, monster: &MonsterView) {
    let (text, slain, mut area) = (ui.text, home.standing.profile().slain(monster.name), well(ui, rect, 20.0));
    let (thing, mut top) = (named(text, home, monster.name), area.cut_top(area.height() * 0.5));
    let portrait = top.cut_left(top.height().min(top.width() * 0.45)).shrink(6.0);
    ui.glow(portrait.center(), portrait.size() * 0.7, thing.colour.gamma_multiply(0.25));
    model(ui, portrait, monster.name, slain > 0);
    top.cut_left(16.0);
    ui.line(top.cut_top(46.0), &thing.name, heading(24.0).tinted(thing.colour));
    ui.paragraph(top, &thing.about, plain(15.0));
    let known = |value: String| if slain > 0 { value } else { UNKNOWN.into() };
    let figures: [(&str, Reading, &str); 3] = [
        ("bestiary-health", |each| each.health, ""),
        ("bestiary-damage", |each| each.damage, ""),
        ("bestiary-speed", |each| each.speed, " m/s"),
    ];
    for (nth, (key, part, unit)) in figures.into_iter().enumerate() {
        let mut line = parts::row(area, nth, 5, 0.0);
        let most = home.standing.catalogue().monsters.iter().map(part).fold(0.0, f32::max);
        figure(ui, line.cut_top(24.0), key, &known(text.decimal(part(monster)) + unit));
        // By its root, or a boss's health would leave nothing of any other's.
        ui.meter(line.cut_top(6.0), if slain > 0 { (part(monster) / most).sqrt() } else { 0.0 }, RED);
    }
    figure(ui, parts::row(area, 3, 5, 0.0), "bestiary-wave", &known(monster.from_wave.to_string()));
    figure(ui, parts::row(area, 4, 5, 0.0), "bestiary-slain", &text.count(slain));
}

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, list, mut monsters) =
        (ui.text, area.cut_left(area.width() * 0.42), home.standing.catalogue().monsters.clone());
    monsters.sort_by_key(|monster| monster.from_wave);
    for (nth, monster) in monsters.iter().enumerate() {
        let tile = parts::cell(list, nth, [2, monsters.len().div_ceil(2)]);
        if ui.tile(tile, false).is_focused {
            ui.focus.tab = nth;
        }
        named(text, home, monster.name).label(ui, tile);
    }
    area.cut_left(GAP * 2.0);
    entry(ui, area, home, monsters.get(ui.focus.tab)?);
    say_note(ui, home.note, &text.get("bestiary-about"));
    None
}
