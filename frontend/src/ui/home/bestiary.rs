//! Each monster that she has seen fall, with its figures.

use super::parts::{self, GAP, UNKNOWN, figure, say_note, well};
use super::{Home, Spread};
use crate::text::Text;
use crate::ui::Wish;
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::theme::{self, RED, bold, heading, plain};
use egui::{Rect, vec2};
use throng_core::modes::horde::MonsterView;

type Reading = fn(&MonsterView) -> f32;

fn named(text: &Text, home: &Home, name: &str) -> Named {
    Named { icon: theme::monster_icon(name), colour: RED, name: text.name(name), about: text.blurb("bestiary", name) }
        .hidden_unless(home.standing.profile().slain(name) > 0, text.get("bestiary-unseen"))
}

fn entry(pen: &Pen, rect: Rect, home: &Home, monster: &MonsterView) {
    let (text, slain, mut room) = (pen.text, home.standing.profile().slain(monster.name), well(pen, rect, 20.0));
    let (thing, mut top) = (named(text, home, monster.name), room.cut_top(136.0));
    let portrait = top.cut_left(112.0).center() - vec2(0.0, 8.0);
    pen.glow(portrait, vec2(76.0, 76.0), thing.colour.gamma_multiply(0.3));
    pen.badge(portrait, 54.0, thing.icon, thing.colour);
    top.cut_left(16.0);
    pen.line(top.cut_top(46.0), &thing.name.to_uppercase(), heading(24.0).tinted(thing.colour));
    pen.paragraph(top, &thing.about, plain(15.0));
    let known = |value: String| if slain > 0 { value } else { UNKNOWN.into() };
    let figures: [(&str, Reading, &str); 3] = [
        ("bestiary-health", |each| each.health, ""),
        ("bestiary-damage", |each| each.damage, ""),
        ("bestiary-speed", |each| each.speed, " m/s"),
    ];
    for (nth, (key, part, unit)) in figures.into_iter().enumerate() {
        let mut line = parts::row(room, nth, 5, 0.0);
        let most = home.standing.catalogue().monsters.iter().map(part).fold(0.0, f32::max);
        figure(pen, line.cut_top(24.0), key, &known(text.decimal(part(monster)) + unit));
        // By its root, or a boss's health would leave nothing of any other's.
        pen.meter(line.cut_top(6.0), if slain > 0 { (part(monster) / most).sqrt() } else { 0.0 }, RED);
    }
    figure(pen, parts::row(room, 3, 5, 0.0), "bestiary-wave", &known(monster.from_wave.to_string()));
    figure(pen, parts::row(room, 4, 5, 0.0), "bestiary-slain", &text.count(slain));
}

pub(super) fn paint(pen: &mut Pen, Spread { mut room, note }: Spread, home: &Home) -> Option<Wish> {
    let (text, list, mut monsters) =
        (pen.text, room.cut_left(room.width() * 0.36), home.standing.catalogue().monsters.clone());
    monsters.sort_by_key(|monster| monster.from_wave);
    for (nth, monster) in monsters.iter().enumerate() {
        let mut tile = parts::row(list, nth, monsters.len(), GAP);
        if pen.tile(tile, false).is_focused {
            pen.focus.tab = nth;
        }
        let (slain, count) = (home.standing.profile().slain(monster.name), tile.cut_right(84.0));
        if slain > 0 {
            pen.line(
                count.with_max_x(count.right() - 12.0),
                &text.count(slain),
                bold(13.0).tinted(theme::MUTED).right(),
            );
        }
        named(text, home, monster.name).label(pen, tile);
    }
    room.cut_left(GAP * 2.0);
    entry(pen, room, home, monsters.get(pen.focus.tab)?);
    say_note(pen, note, &text.get("bestiary-about"));
    None
}
