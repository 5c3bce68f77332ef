//! The pause screen's account of an Elementalist: the spells, and what has dealt the damage.

use crate::ui::prelude::*;
use throng_core::view::CasterView;

const TABS: [&str; 3] = ["run-tab_spells", "run-tab_build", "gauge-damage"];
pub const ROW: f32 = 20.0;

pub fn entry(ui: &mut Ui, column: &mut Rect, named: &Named, value: &str) {
    if column.height() < ROW {
        return;
    }
    let mut row = column.cut_top(ROW);
    ui.icon(row.cut_left(22.0).left_center() + vec2(8.0, 0.0), named.icon, 14.0, named.colour);
    let written = ui.line(row, value, bold(13.0).right());
    ui.line(row.with_max_x(written.left() - 6.0), &named.name, plain(13.0));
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
        ui.label(area.cut_top(ROW), "build-none", muted(14.0));
    }
}

fn damage(ui: &mut Ui, area: Rect, hud: &HudContext, caster: &CasterView) {
    let mut sources: Vec<&(String, f32)> = caster.damage_by.iter().filter(|source| source.1 > 0.0).collect();
    sources.sort_by(|one, other| other.1.total_cmp(&one.1));
    for (nth, chunk) in sources.chunks(sources.len().div_ceil(2).max(8)).enumerate() {
        let mut column = area.column(nth, sources.len().div_ceil(8).min(2), 24.0);
        for (name, dealt) in chunk {
            let named = Named::source(hud, name);
            column.cut_top(8.0);
            entry(ui, &mut column, &named, &ui.text.count(*dealt as u64));
            ui.meter(column.cut_top(6.0).shrink2(vec2(0.0, 1.0)), dealt / sources[0].1, named.colour);
        }
    }
    if sources.is_empty() {
        ui.label(area.with_max_y(area.top() + ROW), "build-none", muted(14.0));
    }
}

/// Paints the tabs, and those of spells and damage. Returns the open one and its area, if it is the caller's to paint.
pub fn tabs(ui: &mut Ui, mut area: Rect, hud: &HudContext, more: &[&str]) -> Option<(usize, Rect)> {
    let caster = hud.battle.caster(hud.scene.seat)?;
    let tab = ui.tabs(area.cut_top(30.0), &Vec::from_iter(TABS.iter().chain(more).map(|key| ui.text.get(key))));
    area.cut_top(8.0);
    match tab {
        0 => spells(ui, area, hud, &caster),
        2 => damage(ui, area, hud, &caster),
        _ => return Some((tab, area)),
    }
    None
}
