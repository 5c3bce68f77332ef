//! The foot of a run: the hero's weapons, passives, runes, relic, other effects and consumables.

use super::RunHud;
use crate::modes::prelude::*;

const SIZE: egui::Vec2 = vec2(208.0, 110.0);
const RAIL: f32 = 30.0;
const GAP: f32 = 3.0;
const ACROSS: usize = 6;
const CHIP: f32 = 22.0;

type ColouredIcon = (Icon, Color32);

fn tile(ui: &mut Ui, rect: Rect, held: Option<ColouredIcon>, level: Option<(u32, u32)>) {
    let Some((icon, colour)) = held else { return ui.plate(rect, WELL.gamma_multiply(0.5), Stroke::NONE) };
    let is_full = level.is_some_and(|(level, most)| level >= most);
    ui.plate(rect, NIGHT.lerp_to_gamma(colour, 0.18), (1.0, if is_full { colour } else { EDGE }));
    let lift = vec2(0.0, 2.5) * f32::from(level.is_some());
    ui.icon(rect.center() - lift, icon, (rect.width() - 4.0).min(17.0), colour);
    if let Some((level, most)) = level {
        ui.pips(rect.shrink(3.0).with_min_y(rect.bottom() - 6.0), level, most, colour);
    }
}

fn rail(ui: &mut Ui, strip: Rect, slots: usize, mut held: impl Iterator<Item = (ColouredIcon, u32)>, most: u32) {
    for nth in 0..slots {
        let each = held.next();
        tile(ui, strip.column(nth, slots.max(ACROSS), GAP), each.map(|each| each.0), each.map(|each| (each.1, most)));
    }
}

fn runes_and_relic(ui: &mut Ui, strip: Rect, RunHud { hero, catalogue, .. }: &RunHud) {
    let cell = |nth| strip.column(nth, ACROSS, GAP);
    for nth in 0..catalogue.rune_slots {
        tile(ui, cell(nth), hero.runes.get(nth).map(|&rune| content_icon("rune", catalogue.runes[rune])), None);
    }
    let mut words = cell(catalogue.rune_slots).union(cell(ACROSS - 2)).shrink2(vec2(2.0, 0.0));
    let count = say!(ui.text, "run-runes", held = hero.runes.len(), most = catalogue.rune_slots);
    ui.line(words.cut_top(RAIL / 2.0), &count, muted(10.0));
    let wait = hero.relic.map(|relic| relic.1.ceil()).filter(|&wait| wait > 0.0);
    let relic = wait.map_or(ui.text.title("other", "relic"), |wait| say!(ui.text, "run-relic_in", seconds = wait));
    ui.line(words, &relic, muted(10.0).right());
    tile(ui, cell(ACROSS - 1), hero.relic.map(|relic| content_icon("relic", catalogue.relics[relic.0])), None);
}

/// They stack upward from the panel, as far as there is room.
fn chips(ui: &mut Ui, run: &RunHud, panel: Rect) {
    let (text, hero) = (ui.text, &run.hero);
    let link = run.view.link_tier.map(|tier| ("party", numbered(text.get("run-link"), tier as usize)));
    let counts = [("curse", run.view.curses), ("dust", hero.dust), ("transcendence", hero.transcendence)];
    let counted = counts.into_iter().filter(|each| each.1 > 0);
    let counted = counted.map(|(name, count)| (name, format!("{} ×{count}", text.title("other", name))));
    for ((name, words), nth) in link.into_iter().chain(counted).zip(0..) {
        let (foot, (icon, colour)) =
            (panel.left_top() - vec2(0.0, 3.0 + (CHIP + 2.0) * nth as f32), content_icon("other", name));
        let mut chip = Align2::LEFT_BOTTOM.anchor_size(foot, vec2(ui.width_of(&words, bold(11.0)) + 34.0, CHIP));
        if ui.claim(chip) {
            ui.plate(chip, PANEL, (1.0, EDGE));
            ui.icon(chip.cut_left(25.0).center() + vec2(1.0, 0.0), icon, 13.0, colour);
            ui.line(chip, &words, bold(11.0));
        }
    }
}

/// In the bottom left of `frame`, if nothing else is. Returns its box.
pub fn paint(ui: &mut Ui, run: &RunHud, frame: Rect) -> Option<Rect> {
    let (hero, all) = (&run.hero, &run.catalogue);
    let panel = Some(Align2::LEFT_BOTTOM.align_size_within_rect(SIZE, frame)).filter(|&panel| ui.claim(panel))?;
    let mut area = ui.panel(panel, 7.0);
    let [first, second, third] = [(); 3].map(|()| area.cut_top(RAIL + GAP).with_max_y(area.top() - GAP));
    let weapons = hero.weapons.iter().map(|&(weapon, level)| {
        let level = if all.evolutions[weapon].is_some() { all.weapon_levels } else { level };
        (content_icon("weapon", all.weapons[weapon]), level)
    });
    rail(ui, first, all.weapon_slots, weapons, all.weapon_levels);
    let passives =
        hero.passives.iter().map(|&(passive, level)| (content_icon("passive", all.passives[passive]), level));
    rail(ui, second, all.passive_slots, passives, all.passive_levels);
    runes_and_relic(ui, third, run);
    chips(ui, run, panel);
    Some(panel)
}

/// On top of the minimap. Returns its box, and a click's action.
pub fn consumables(ui: &mut Ui, hud: &HudContext, run: &RunHud, map: Rect) -> (Rect, Option<UiAction>) {
    let size = vec2(map.width(), if hud.is_replay { 40.0 } else { 52.0 });
    let panel = Align2::CENTER_BOTTOM.anchor_size(map.center_top() - vec2(0.0, 5.0), size);
    let (area, mut action) = (ui.panel(panel, 4.0), None);
    for (nth, &(count, works_for)) in run.hero.consumables.iter().enumerate() {
        let cell = area.column(nth, Action::CONSUMABLES.len(), GAP);
        let (icon, colour) = content_icon("consumable", run.catalogue.consumables[nth]);
        let (mut rect, ink) =
            (cell.with_max_y(cell.top() + 32.0), if count > 0 { colour } else { MUTED.gamma_multiply(0.4) });
        let fill = NIGHT.lerp_to_gamma(colour, if works_for > 0.0 { 0.55 } else { 0.18 * f32::from(count > 0) });
        ui.plate(rect, fill, (1.0, if count > 0 { colour } else { EDGE }));
        rect.cut_bottom(7.0);
        if works_for > 0.0 {
            ui.line(rect, &format!("{:.0}s", works_for.ceil()), bold(12.0).centred());
        } else if count > 1 {
            ui.line(rect.cut_right(10.0), &count.to_string(), bold(11.0));
            ui.icon(rect.center() + vec2(1.0, 0.0), icon, 15.0, ink);
        } else {
            ui.icon(rect.center(), icon, 16.0, ink);
        }
        if !hud.is_replay {
            ui.keycap(cell.center_bottom() - vec2(0.0, 9.0), &hud.keys.of(Action::CONSUMABLES[nth]));
            ui.focus.holds_pointer |= count > 0 && ui.focus.is_over(cell);
            action = (count > 0 && ui.focus.clicks(cell))
                .then_some(UiAction::Command(Command::Use { consumable: nth as u8 }))
                .or(action);
        }
    }
    (panel, action)
}
