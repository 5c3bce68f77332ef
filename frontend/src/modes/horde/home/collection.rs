//! All that can be held or used in a run, once it has been.

use super::Home;
use super::parts::{cell, say_note};
use crate::modes::prelude::*;
use throng_core::view::Figures;

const TABS: [&str; 5] = ["shelf-spells", "shelf-build", "shelf-runes", "shelf-items", "shelf-sites"];

/// By tab: each thing's category and name.
fn categories<'a>(home: &Home<'a>) -> [Vec<(&'static str, &'a str)>; TABS.len()] {
    let catalogue = home.standing.catalogue();
    let on = |category: &'static str, names: &[&'a str]| names.iter().map(|&name| (category, name)).collect::<Vec<_>>();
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

pub fn all<'a>(home: &Home<'a>) -> Vec<(&'static str, &'a str)> {
    categories(home).concat()
}

/// As it is when first gained.
fn figures_of<'a>(home: &Home<'a>, category: &str, name: &str) -> Figures<'a> {
    let nth = all(home).into_iter().filter(|each| each.0 == category).take_while(|each| each.1 != name).count();
    let prize = match category {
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

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, profile) = (ui.text, home.standing.profile());
    let things = &categories(home)[ui.tabs(area.cut_top(30.0), &TABS.map(|key| text.get(key)))];
    area.cut_top(12.0);
    let (columns, mut focused) = (if things.len() > 28 { 5 } else { 4 }, None);
    for (nth, &(category, name)) in things.iter().enumerate() {
        let tile = cell(area, nth, [columns, things.len().div_ceil(columns).max(5)]);
        let is_focused = ui.tile(tile, false).is_focused;
        let thing =
            Named::on(text, category, name).hidden_unless(profile.has_seen(category, name), text.get("shelf-unseen"));
        thing.label(ui, tile);
        focused = if is_focused { Some((thing, category, name)) } else { focused };
    }
    match focused {
        Some((mut thing, category, name)) => {
            if profile.has_seen(category, name) {
                thing.about += &format!("\n{}", figures::summary(text, &figures_of(home, category, name), 4));
            }
            thing.describe(ui, home.note);
        }
        None => {
            let seen = things.iter().filter(|(category, name)| profile.has_seen(category, name)).count();
            say_note(ui, home.note, &crate::text::say!(text, "shelf-found", seen = seen, all = things.len()));
        }
    }
    None
}
