//! The pause screen's account of what a hero's gun and cards add up to.

use super::pause_spells;
use crate::ui::prelude::*;
use throng_core::view::BuildView;

const MOST_SOURCES: usize = 5;
const MOST_CARDS: usize = 10;

pub const ROW: f32 = 22.0;
pub fn title(ui: &mut Ui, column: &mut Rect, words: &str) {
    ui.line(column.cut_top(28.0), words, heading(12.0).tinted(AMBER));
}

pub fn figure(ui: &mut Ui, column: &mut Rect, name: &str, value: &str) {
    ui.figure(column.cut_top(ROW), name, value, 14.0);
}

fn stats(ui: &mut Ui, mut column: Rect, hud: &HudContext, warden: &WardenView, build: &BuildView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    title(ui, &mut column, &hud.gun_name(warden.gun, warden.tier));
    let times = |factor: f32| format!("×{}", text.decimal(factor));
    let pellets = if build.pellets > 1 { format!("{} × ", build.pellets) } else { String::new() };
    let figures = [
        ("build-damage", pellets + &text.decimal(build.damage)),
        ("build-rate", text.decimal(build.shots_a_second)),
        ("build-weak_spot", times(build.weak_spot_factor)),
        ("build-element", times(build.element_power)),
        ("build-health", text.decimal(warden.greatest_health)),
        ("build-healing", text.decimal(build.healing_a_second)),
        ("build-speed", format!("{} m/s", text.decimal(build.speed))),
        ("build-coins", times(build.coin_factor)),
    ];
    let figures = &figures[..figures.len() - usize::from(!hud.mode.features().has_shop)];
    figures.iter().for_each(|(key, value)| figure(ui, &mut column, &text.get(key), value));
    column.cut_top(10.0);
    title(ui, &mut column, &text.get("build-dealt"));
    let mut sources: Vec<(&str, f32)> =
        rules.labels().into_iter().zip(build.damage_by.iter().copied()).filter(|source| source.1 > 0.0).collect();
    sources.sort_by(|one, other| other.1.total_cmp(&one.1));
    for &(label, dealt) in sources.iter().take(MOST_SOURCES) {
        figure(ui, &mut column, &text.name(label), &text.count(dealt as u64));
        ui.meter(column.cut_top(6.0).shrink2(vec2(0.0, 1.5)), dealt / sources[0].1, AMBER);
    }
    if sources.is_empty() {
        ui.label(column.cut_top(ROW), "build-none", muted(14.0));
    }
}

fn cards(ui: &mut Ui, mut column: Rect, hud: &HudContext, warden: &WardenView) {
    let (text, rules) = (ui.text, hud.battle.rules());
    if !warden.is_caster {
        title(ui, &mut column, &text.get("tab-elements"));
    }
    for line in &warden.lines {
        let (element, mut row) = (rules.elements()[line.element], column.cut_top(ROW + 2.0));
        let icon = theme::element_icon(element);
        ui.icon(row.cut_left(24.0).left_center() + vec2(8.0, 0.0), icon, 16.0, theme::of_element(element));
        ui.line(row, &hud.level_name(line.element, line.level), bold(14.0).tinted(theme::of_element(element)));
    }
    column.cut_top(10.0);
    title(ui, &mut column, &text.get("build-cards"));
    for &(card, count) in warden.cards.iter().take(MOST_CARDS) {
        let (name, stat) = rules.cards()[card];
        let mut row = column.cut_top(ROW + 2.0);
        ui.icon(row.cut_left(24.0).left_center() + vec2(8.0, 0.0), theme::of_stat(stat).0, 15.0, theme::MUTED);
        ui.line(row.cut_right(34.0), &format!("×{count}"), bold(14.0).right());
        ui.line(row, &text.name(name), plain(14.0));
    }
    if warden.cards.is_empty() {
        ui.label(column.cut_top(ROW), "build-none", muted(14.0));
    }
}

pub fn paint(ui: &mut Ui, area: Rect, hud: &HudContext) {
    let Some(hero) = hud.hero() else { return };
    if let Some((_, area)) = pause_spells::tabs(ui, area, hud, &[]) {
        cards(ui, area.column(0, 2, 28.0), hud, &hero);
    } else if let Some(build) = hud.battle.build(hero.seat).filter(|_| !hero.is_caster) {
        stats(ui, area.column(0, 2, 28.0), hud, &hero, &build);
        cards(ui, area.column(1, 2, 28.0), hud, &hero);
    }
}
