//! All that can be held or used in a run, once she has.

use super::parts::{cell, say_note};
use super::{Home, Spread};
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::{Wish, figures};
use throng_core::Prize;
use throng_core::view::Figures;

const TABS: [&str; 5] = ["shelf-spells", "shelf-build", "shelf-runes", "shelf-items", "shelf-sites"];

/// By tab: each thing's shelf and name.
fn shelves<'a>(home: &Home<'a>) -> [Vec<(&'static str, &'a str)>; TABS.len()] {
    let catalogue = home.standing.catalogue();
    let on = |shelf: &'static str, names: &[&'a str]| names.iter().map(|&name| (shelf, name)).collect::<Vec<_>>();
    let passives = &catalogue.passives;
    [
        home.standing.spells().iter().map(|spell| ("spell", spell.name)).collect(),
        [on("weapon", &catalogue.weapons), on("passive", passives)].concat(),
        [on("rune", &catalogue.runes), on("relic", &catalogue.relics)].concat(),
        [on("consumable", &catalogue.consumables), on("lesser_charm", passives), on("greater_charm", passives)]
            .concat(),
        on("site", &catalogue.sites),
    ]
}

pub(super) fn all<'a>(home: &Home<'a>) -> Vec<(&'static str, &'a str)> {
    shelves(home).concat()
}

/// As it is when first gained.
fn figures_of<'a>(home: &Home<'a>, shelf: &str, name: &str) -> Figures<'a> {
    let nth = all(home).into_iter().filter(|each| each.0 == shelf).take_while(|each| each.1 != name).count();
    let prize = match shelf {
        "spell" => return home.rules.spell_figures(nth, false, false),
        "site" => return home.rules.site_figures(nth),
        "weapon" => Prize::Weapon,
        "passive" => Prize::Passive,
        "rune" => Prize::Rune,
        "relic" => Prize::Relic,
        "consumable" => Prize::Consumable,
        "lesser_charm" => Prize::LesserCharm,
        _ => Prize::GreaterCharm,
    };
    home.rules.figures(prize(nth), 1)
}

pub(super) fn paint(pen: &mut Pen, Spread { mut room, note }: Spread, home: &Home) -> Option<Wish> {
    let (text, profile) = (pen.text, home.standing.profile());
    let things = &shelves(home)[pen.tabs(room.cut_top(30.0), &TABS.map(|key| text.get(key)))];
    room.cut_top(12.0);
    let (columns, mut focused) = (if things.len() > 28 { 5 } else { 4 }, None);
    for (nth, &(shelf, name)) in things.iter().enumerate() {
        let tile = cell(room, nth, [columns, things.len().div_ceil(columns).max(5)]);
        let is_focused = pen.tile(tile, false).is_focused;
        let thing = Named::on(text, shelf, name).hidden_unless(profile.has_seen(shelf, name), text.get("shelf-unseen"));
        thing.label(pen, tile);
        focused = if is_focused { Some((thing, shelf, name)) } else { focused };
    }
    match focused {
        Some((mut thing, shelf, name)) => {
            if profile.has_seen(shelf, name) {
                thing.about += &format!("\n{}", figures::summary(text, &figures_of(home, shelf, name), 4));
            }
            thing.describe(pen, note);
        }
        None => {
            let seen = things.iter().filter(|(shelf, name)| profile.has_seen(shelf, name)).count();
            say_note(pen, note, &crate::text::say!(text, "shelf-found", seen = seen, all = things.len()));
        }
    }
    None
}
