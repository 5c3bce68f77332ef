//! Each monster that the player has seen fall, with its figures.

use super::Home;
use super::parts::{self, GAP, UNKNOWN, figure, say_note, well};
use crate::modes::prelude::*;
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

fn entry(ui: &Ui, rect: Rect, home: &Home, monster: &MonsterView) {
    let (text, slain, mut area) = (ui.text, home.standing.profile().slain(monster.name), well(ui, rect, 20.0));
    let (thing, mut top) = (named(text, home, monster.name), area.cut_top(136.0));
    let portrait = top.cut_left(112.0).center() - vec2(0.0, 8.0);
    ui.glow(portrait, vec2(76.0, 76.0), thing.colour.gamma_multiply(0.3));
    ui.badge(portrait, 54.0, thing.icon, thing.colour);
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
        (ui.text, area.cut_left(area.width() * 0.36), home.standing.catalogue().monsters.clone());
    monsters.sort_by_key(|monster| monster.from_wave);
    for (nth, monster) in monsters.iter().enumerate() {
        let mut tile = parts::row(list, nth, monsters.len(), GAP);
        if ui.tile(tile, false).is_focused {
            ui.focus.tab = nth;
        }
        let (slain, count) = (home.standing.profile().slain(monster.name), tile.cut_right(84.0));
        if slain > 0 {
            let style = bold(13.0).tinted(theme::MUTED).right();
            ui.line(count.with_max_x(count.right() - 12.0), &text.count(slain), style);
        }
        named(text, home, monster.name).label(ui, tile);
    }
    area.cut_left(GAP * 2.0);
    entry(ui, area, home, monsters.get(ui.focus.tab)?);
    say_note(ui, home.note, &text.get("bestiary-about"));
    None
}
