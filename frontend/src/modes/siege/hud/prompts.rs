//! What the player can do where the hero stands or the cursor points, and the marks on wrecks and damaged buildings.

use super::health_meter;
use crate::modes::prelude::*;
use crate::modes::siege::input::pointed_building;
use crate::ui::hud::aim::{arrow, way_to};
use crate::ui::hud::banner::refusal;
use glam::Vec2;
use throng_core::modes::siege::{BuildingView, ChoreView, CrewView, Siege};

const WIDTH: f32 = 260.0;
const ROW: f32 = 24.0;
const ABOVE_SUBTITLES: f32 = 60.0;
const ABOVE_SPELLS: f32 = 134.0;

#[derive(Default)]
struct Prompt {
    action: Option<Action>,
    words: String,
    /// And whether the stock has it.
    scrap: Option<(u64, bool)>,
    note: String,
    progress: Option<f32>,
}

fn of_building(text: &Text, siege: &Siege, building: &BuildingView) -> Vec<Prompt> {
    let state = match (building.stage.charges, building.part) {
        (0, part) => format!("{:.0} / {:.0}", part.health.ceil(), part.greatest_health),
        _ => say!(text, "siege-charges", count = building.charges),
    };
    let title = Prompt { words: format!("{}  ·  {state}", text.name(building.stage.name)), ..Prompt::default() };
    let upgrade = siege.stage(building.design, building.tier + 1, building.part.at).map(|next| Prompt {
        action: Some(Action::Upgrade),
        words: text.name(next.name),
        scrap: Some((next.price.into(), siege.scrap() >= next.price.into())),
        note: text.optional(&format!("design-{}", next.name)),
        ..Prompt::default()
    });
    let words = say!(text, "siege-dismantle", scrap = building.refund);
    [Some(title), upgrade, Some(Prompt { action: Some(Action::Sell), words, ..Prompt::default() })]
        .into_iter()
        .flatten()
        .collect()
}

fn of_chore(text: &Text, siege: &Siege, crew: &CrewView) -> Option<Prompt> {
    let (words, progress) = match crew.chore? {
        ChoreView::Salvage(..) if crew.carried >= crew.most_carried => {
            return Some(Prompt { words: text.get("siege-full"), ..Prompt::default() });
        }
        ChoreView::Salvage(_, done) => (text.get("siege-salvage"), done),
        ChoreView::Repair(_) if siege.scrap() == 0 => {
            return Some(Prompt { words: text.get("siege-no_repair"), ..Prompt::default() });
        }
        ChoreView::Repair(part) => (text.get("siege-repair"), part.health / part.greatest_health),
    };
    Some(Prompt { action: Some(Action::Use), words, progress: Some(progress), ..Prompt::default() })
}

fn of_apple(text: &Text, hud: &HudContext) -> Option<Prompt> {
    let (action, key) = match (hud.battle.can_carry(hud.scene.seat), hud.hero()?.carries_apple) {
        (true, true) => (Some(Action::Use), "run-spend_apple"),
        (true, false) => (Some(Action::Use), "run-take_apple"),
        (false, true) => (None, "run-carry_apple"),
        (false, false) => return None,
    };
    Some(Prompt { action, words: text.get(key), ..Prompt::default() })
}

fn list(ui: &mut Ui, hud: &HudContext, prompts: &[Prompt]) {
    let note_height = |ui: &Ui, prompt: &Prompt| {
        if prompt.note.is_empty() { 0.0 } else { ui.height_of(&prompt.note, muted(12.0), WIDTH - 16.0) + 4.0 }
    };
    let height: f32 =
        prompts.iter().map(|prompt| ROW + note_height(ui, prompt) + 7.0 * f32::from(prompt.progress.is_some())).sum();
    let (size, centre) = (vec2(WIDTH, height + 14.0), hud.anchor(ui.screen));
    let beside_the_hero = [
        Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, 62.0), size),
        Align2::LEFT_CENTER.anchor_size(centre + vec2(90.0, 0.0), size),
    ];
    // In a fight it would hide the raiders at the hero's wall.
    let is_caster = hud.hero().is_some_and(|warden| warden.is_caster);
    let raised = if is_caster { ABOVE_SPELLS } else { ABOVE_SUBTITLES };
    let at_the_foot = Align2::CENTER_BOTTOM.anchor_size(ui.screen.center_bottom() - vec2(0.0, raised), size);
    let is_night = matches!(hud.battle.phase(), Phase::Wave | Phase::Lull { .. });
    let mut spots = is_night.then_some(at_the_foot).into_iter().chain(beside_the_hero);
    let Some(rect) = spots.find(|&rect| !prompts.is_empty() && ui.claim(rect)) else { return };
    let mut area = ui.panel(rect, 7.0);
    for prompt in prompts {
        let mut row = area.cut_top(ROW);
        prompt.action.into_iter().for_each(|action| ui.key_before(&mut row, &hud.keys.of(action)));
        if let Some((scrap, is_affordable)) = prompt.scrap {
            ui.scrap(row.cut_right(52.0), scrap, bold(15.0).tinted(if is_affordable { GOLD } else { RED }).right());
        }
        ui.line(row, &prompt.words, bold(14.0));
        ui.paragraph(area.cut_top(note_height(ui, prompt)), &prompt.note, muted(12.0));
        prompt.progress.into_iter().for_each(|share| ui.meter(area.cut_top(7.0).shrink2(vec2(0.0, 1.5)), share, GOLD));
    }
}

/// Its price, or why it cannot stand there.
fn over_ghost(ui: &mut Ui, hud: &HudContext, siege: &Siege, design: usize, plot: Vec2) {
    let objection = siege.objection(hud.battle, hud.scene.seat, design, plot.into()).map(|why| refusal(hud, why));
    let width = objection.as_ref().map_or(60.0, |words| ui.width_of(words, bold(14.0)) + 18.0);
    let Some(rect) = labels::place(ui, hud, plot.extend(3.0), vec2(width, 24.0)) else { return };
    ui.plate(rect, PANEL, Stroke::NONE);
    match (objection, siege.stage(design, 0, plot.into())) {
        (Some(words), _) => _ = ui.line(rect, &words, bold(14.0).tinted(RED).centred()),
        (None, Some(stage)) => _ = ui.scrap(rect, stage.price.into(), bold(15.0).tinted(GOLD).centred()),
        (None, None) => {}
    }
}

fn marks(ui: &mut Ui, hud: &HudContext, siege: &Siege) {
    let buildings = siege.buildings(hud.battle);
    let fort = siege.walls().map(|wall| wall.part).into_iter().chain([siege.core()]).map(|part| (part, 70.0));
    for (part, width) in fort.chain(buildings.iter().map(|building| (building.part, 30.0))) {
        let is_damaged = part.health > 0.0 && part.health < part.greatest_health;
        if let Some(rect) =
            is_damaged.then(|| labels::place(ui, hud, Vec2::from(part.at).extend(2.2), vec2(width, 5.0))).flatten()
        {
            ui.painter.rect_filled(rect.expand(1.0), 2.0, NIGHT);
            health_meter(ui, rect, &part);
        }
    }
    for building in buildings.iter().filter(|building| building.is_off) {
        if let Some(rect) = labels::place(ui, hud, Vec2::from(building.part.at).extend(2.8), vec2(20.0, 20.0)) {
            ui.icon(rect.center(), Icon::Fuel, 17.0, RED);
        }
    }
    for wreck in siege.wrecks() {
        if let Some(rect) = labels::place(ui, hud, Vec2::from(wreck.at).extend(2.6), vec2(54.0, 22.0)) {
            ui.plate(rect, PANEL, Stroke::NONE);
            ui.scrap(rect, (wreck.scrap as u64).max(1), bold(14.0).tinted(PAPER).centred());
        }
    }
}

/// By day, the way to the nearest wreck while none is in view, or home when no more can be carried.
fn signpost(ui: &mut Ui, hud: &HudContext, siege: &Siege) -> Option<()> {
    let (battle, seat) = (hud.battle, hud.scene.seat);
    let (own, crew) = battle.warden(seat).zip(siege.crew(battle, seat))?;
    let goals: Vec<Vec2> = match battle.phase() {
        Phase::Day { .. } if crew.carried >= crew.most_carried => vec![Vec2::ZERO],
        Phase::Day { .. } => siege.wrecks().iter().map(|wreck| wreck.at.into()).collect(),
        _ => return None,
    };
    let distance = |at: Vec2| at.distance(own.at.into());
    let is_lost = !goals.iter().any(|&at| hud.is_in_view(ui.screen, at));
    let goal =
        goals.into_iter().filter(|_| is_lost).min_by(|&one, &other| distance(one).total_cmp(&distance(other)))?;
    let name = ui.text.get(if goal == Vec2::ZERO { "siege-core" } else { "siege-wreck" });
    let (words, way) = (format!("{name}  {:.0} m", distance(goal)), way_to(hud, &own, goal));
    let size = vec2(ui.width_of(&words, bold(13.0)) + 36.0, 24.0);
    let mut rect = Rect::from_center_size(hud.anchor(ui.screen) + way * ui.screen.size() * vec2(0.2, 0.22), size);
    ui.claim(rect).then(|| {
        ui.plate(rect, PANEL, Stroke::NONE);
        arrow(ui, rect.cut_left(28.0).center() + way * 7.0, way, 11.0, GOLD);
        ui.line(rect, &words, bold(13.0).tinted(GOLD));
    })
}

pub fn paint(ui: &mut Ui, hud: &HudContext, siege: &Siege) {
    let (text, battle, seat) = (ui.text, hud.battle, hud.scene.seat);
    let is_up = battle.warden(seat).is_some_and(|warden| warden.health > 0.0);
    match (hud.scene.cursor, siege.crew(battle, seat).filter(|_| is_up)) {
        (Some(cursor @ Cursor { design: Some(design), .. }), _) => over_ghost(ui, hud, siege, design, cursor.plot()),
        (Some(cursor), Some(crew)) => {
            let building = pointed_building(cursor, battle, seat).filter(|_| !siege.is_barred(battle, seat));
            let mut prompts = building.map(|building| of_building(text, siege, &building)).unwrap_or_default();
            prompts.extend(of_apple(text, hud));
            prompts.extend(of_chore(text, siege, &crew).filter(|_| !battle.can_carry(seat)));
            let scrap = crew.brace.ok().map(|price| (price.into(), true));
            prompts.extend(scrap.map(|_| Prompt {
                action: Some(Action::Brace),
                words: text.get("siege-brace"),
                scrap,
                ..Prompt::default()
            }));
            list(ui, hud, &prompts);
        }
        _ => {}
    }
    marks(ui, hud, siege);
    signpost(ui, hud, siege);
}
