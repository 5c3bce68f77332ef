//! The pause screen's account of an Elementalist: what he holds, what has dealt his damage, and his signature.

use super::pause::{figure, title};
use crate::input::Action;
use crate::modes::horde::hud::signature;
use crate::text::say;
use crate::ui::figures;
use crate::ui::hud::{HudContext, numbered};
use crate::ui::prizes::Named;
use crate::ui::theme::{GOLD, bold, muted, plain};
use crate::ui::toolkit::painter::{Cut, Ui};
use egui::{Rect, vec2};
use throng_core::Prize;
use throng_core::modes::horde::HeroView;
use throng_core::view::CasterView;

const TABS: [&str; 4] = ["run-tab_spells", "run-tab_build", "gauge-damage", "run-tab_signature"];
const ROW: f32 = 20.0;

fn entry(ui: &mut Ui, column: &mut Rect, named: &Named, value: &str) {
    if column.height() < ROW {
        return;
    }
    let mut row = column.cut_top(ROW);
    ui.icon(row.cut_left(22.0).left_center() + vec2(8.0, 0.0), named.icon, 14.0, named.colour);
    let written = ui.line(row, value, bold(13.0).right());
    ui.line(row.with_max_x(written.left() - 6.0), &named.name, plain(13.0));
}

fn list(ui: &mut Ui, column: &mut Rect, key: &str, entries: Vec<(Named, String)>) {
    title(ui, column, &ui.text.get(key));
    entries.iter().for_each(|(named, value)| entry(ui, column, named, value));
    if entries.is_empty() {
        ui.line(column.cut_top(ROW), &ui.text.get("build-none"), muted(13.0));
    }
}

fn spells(ui: &mut Ui, mut area: Rect, hud: &HudContext, caster: &CasterView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    for (slot, action) in caster.slots.iter().zip(Action::SPELLS).filter_map(|(slot, action)| Some(((*slot)?, action)))
    {
        let (spell, mut row) = (&rules.spells()[slot.spell], area.cut_top(70.0));
        let (named, side) = (Named::on(text, "spell", spell.name), row.cut_left(48.0));
        ui.badge(side.left_top() + vec2(19.0, 22.0), 18.0, named.icon, named.colour);
        ui.keycap(side.left_top() + vec2(19.0, 52.0), &hud.keys.of(action));
        let paths = [(slot.has_might, "might"), (slot.has_breadth, "breadth")].into_iter().filter(|path| path.0);
        let name = paths.fold(named.name, |name, path| format!("{name} + {}", text.title("path", path.1)));
        let top = row.cut_top(22.0);
        let cost = ui.line(top, &figures::cost(text, spell), muted(12.0).right());
        ui.line(top.with_max_x(cost.left() - 6.0), &name, bold(14.0).tinted(named.colour));
        let figures = rules.spell_figures(slot.spell, slot.has_might, slot.has_breadth);
        ui.line(row.cut_top(18.0), &figures::summary(text, &figures, 3), plain(13.0));
        ui.paragraph(row, &named.about, muted(12.0));
    }
    if caster.slots.iter().all(Option::is_none) {
        ui.line(area.cut_top(ROW), &text.get("build-none"), muted(14.0));
    }
}

fn build(ui: &mut Ui, area: Rect, hud: &HudContext, hero: &HeroView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    let [mut left, mut right] = [0, 1].map(|nth| area.column(nth, 2, 24.0));
    let named = |prize| Named::prize(text, rules, prize);
    let level = |level: u32| say!(text, "run-level", level = level);
    let weapons = hero.weapons.iter().map(|&(weapon, at)| (named(Prize::Weapon(weapon)), level(at)));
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

fn damage(ui: &mut Ui, area: Rect, hud: &HudContext, caster: &CasterView) {
    let mut sources: Vec<&(String, f32)> = caster.damage_by.iter().filter(|source| source.1 > 0.0).collect();
    sources.sort_by(|one, other| other.1.total_cmp(&one.1));
    for (nth, chunk) in sources.chunks(sources.len().div_ceil(2).max(8)).enumerate() {
        let mut column = area.column(nth, sources.len().div_ceil(8).min(2), 24.0);
        for (name, dealt) in chunk {
            let named = Named::source(ui.text, hud.battle.rules(), name);
            column.cut_top(8.0);
            entry(ui, &mut column, &named, &ui.text.count(*dealt as u64));
            ui.meter(column.cut_top(6.0).shrink2(vec2(0.0, 1.0)), dealt / sources[0].1, named.colour);
        }
    }
    if sources.is_empty() {
        ui.line(area.with_max_y(area.top() + ROW), &ui.text.get("build-none"), muted(14.0));
    }
}

fn dossier(ui: &mut Ui, mut area: Rect, hud: &HudContext, hero: &HeroView) {
    let (text, named, mut head) = (ui.text, signature::named(hud, &hero.signature), area.cut_top(84.0));
    ui.badge(head.cut_left(70.0).left_top() + vec2(28.0, 34.0), 28.0, named.icon, named.colour);
    let top = head.cut_top(30.0);
    ui.line(top, &numbered(named.name, hero.signature.tier as usize), bold(18.0).tinted(named.colour));
    if hero.signature.is_supreme {
        ui.line(top, &text.get("run-supreme"), bold(14.0).tinted(GOLD).right());
    }
    ui.paragraph(head, &named.about, plain(14.0));
    for (name, value) in signature::telemetry(text, &hero.signature.telemetry) {
        figure(ui, &mut area, &name, &value);
    }
    area.cut_top(10.0);
    figure(ui, &mut area, &text.get("run-best_combo"), &text.count(hero.best_combo));
}

/// `cards` paints the build that he has in a mode with no weapons.
pub fn paint(ui: &mut Ui, mut area: Rect, hud: &HudContext, caster: &CasterView, cards: impl FnOnce(&mut Ui, Rect)) {
    let hero = hud.battle.horde().and_then(|horde| horde.hero(hud.battle, hud.scene.seat));
    let names: Vec<String> =
        TABS[..TABS.len() - usize::from(hero.is_none())].iter().map(|key| ui.text.get(key)).collect();
    let tab = ui.tabs(area.cut_top(30.0), &names);
    area.cut_top(8.0);
    match (tab, &hero) {
        (0, _) => spells(ui, area, hud, caster),
        (1, Some(hero)) => build(ui, area, hud, hero),
        (1, None) => cards(ui, area.column(0, 2, 28.0)),
        (3, Some(hero)) => dossier(ui, area, hud, hero),
        _ => damage(ui, area, hud, caster),
    }
}
