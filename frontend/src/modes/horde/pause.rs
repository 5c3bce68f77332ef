//! The pause screen's tabs for a build and a signature.

use super::hud::signature;
use crate::modes::prelude::*;
use crate::ui::screens::pause_build::{figure, title};
use crate::ui::screens::pause_spells::{ROW, entry};
use throng_core::modes::horde::HeroView;

fn list(ui: &mut Ui, column: &mut Rect, key: &str, entries: Vec<(Named, String)>) {
    title(ui, column, &ui.text.get(key));
    entries.iter().for_each(|(named, value)| entry(ui, column, named, value));
    if entries.is_empty() {
        ui.label(column.cut_top(ROW), "build-none", muted(13.0));
    }
}

pub fn build(ui: &mut Ui, area: Rect, hud: &HudContext, hero: &HeroView) {
    let text = ui.text;
    let [mut left, mut right] = [0, 1].map(|nth| area.column(nth, 2, 24.0));
    let named = |prize| Named::prize(hud, prize);
    let level = |level: u32| say!(text, "run-level", level = level);
    let evolutions = super::catalogue(hud.battle.rules()).evolutions;
    let weapons = hero.weapons.iter().map(|&(weapon, at)| {
        (
            named(Prize::Weapon(weapon)),
            if evolutions[weapon].is_some() { text.get("choice-evolution") } else { level(at) },
        )
    });
    list(ui, &mut left, "run-weapons", weapons.collect());
    let passives = hero.passives.iter().map(|&(passive, at)| (named(Prize::Passive(passive)), level(at)));
    let transcendence =
        (hero.transcendence > 0).then(|| (named(Prize::Transcendence), format!("×{}", hero.transcendence)));
    list(ui, &mut left, "run-passives", passives.chain(transcendence).collect());
    let held = hero.runes.iter().map(|&rune| Prize::Rune(rune)).chain(hero.relic.map(|relic| Prize::Relic(relic.0)));
    list(ui, &mut right, "run-runes_and_relic", held.map(|prize| (named(prize), String::new())).collect());
    let charms = hero.charms.iter().enumerate().filter(|charm| *charm.1 > 0);
    let charms = charms
        .map(|(passive, &halves)| (named(Prize::Passive(passive)), format!("+{}", text.decimal(halves as f32 / 2.0))));
    list(ui, &mut right, "run-charms", charms.collect());
}

pub fn signature_tab(ui: &mut Ui, mut area: Rect, hud: &HudContext, hero: &HeroView) {
    let (text, named, mut head) = (ui.text, signature::named(hud, &hero.signature), area.cut_top(84.0));
    ui.badge(head.cut_left(70.0).left_top() + vec2(28.0, 34.0), 28.0, named.icon, named.colour);
    let top = head.cut_top(30.0);
    ui.line(top, &numbered(named.name, hero.signature.tier as usize), bold(18.0).tinted(named.colour));
    if hero.signature.is_supreme {
        ui.label(top, "run-supreme", bold(14.0).tinted(GOLD).right());
    }
    ui.paragraph(head, &named.about, plain(14.0));
    for (key, value) in signature::readings(text, &hero.signature.telemetry) {
        figure(ui, &mut area, &text.get(key), &value);
    }
    area.cut_top(10.0);
    figure(ui, &mut area, &text.get("run-best_combo"), &text.count(hero.best_combo));
}
