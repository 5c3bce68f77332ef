//! The top middle of a run: its clock, wave, kills and coins, the player's goals, and a climax.

use super::RunHud;
use crate::modes::horde::state;
use crate::modes::prelude::*;
use throng_core::modes::horde::RunView;
use throng_core::progress::profile::Measure;

const WIDTH: f32 = 340.0;
const SIDE: f32 = 96.0;
const GOALS: f32 = 24.0;
/// A climax says what it brings for this long after it opens.
const EXPLAINED_FOR: f32 = 7.0;
const LEAST_COMBO: u64 = 3;

/// What a run counts toward in the player's profile.
struct Goal {
    name: String,
    reading: String,
    share: f32,
}

/// The contract to aim for, and a mission that counts time, until each is met.
fn goals(hud: &HudContext, run: &RunView) -> Vec<Goal> {
    let Some(RunProgress { player, ledger, .. }) = hud.progress else { return Vec::new() };
    let (text, standing) = (hud.keys.text, player.standing());
    let contract = standing.active_contract(run.venture, hud.battle.crowd_scale(), run.kills);
    let contract = contract.filter(|contract| contract.danger <= hud.battle.rules().danger()).map(|contract| Goal {
        name: say!(text, "run-contract", tier = contract.tier),
        reading: format!("{}/{}", text.count(run.kills), text.count(contract.kills)),
        share: run.kills as f32 / contract.kills as f32,
    });
    let timed = standing.missions(player.today).into_iter().find(|mission| mission.measure == Measure::Seconds);
    let mission = timed.and_then(|mission| {
        let done = mission.progress as f32 + (run.time.floor() - ledger.settled_seconds() as f32);
        (done < mission.goal as f32).then(|| Goal {
            name: text.title("mission", mission.name),
            reading: format!("{}/{} min", done as u64 / 60, mission.goal.div_ceil(60)),
            share: done / mission.goal as f32,
        })
    });
    contract.into_iter().chain(mission).collect()
}

fn wave(hud: &HudContext, run: &RunHud) -> String {
    let (text, battle) = (hud.keys.text, hud.battle);
    match (battle.phase(), battle.countdown()) {
        (phase, _) if phase.is_end() => hud.end_title(),
        _ if run.view.is_overtime => text.get("run-overtime"),
        (Phase::Skirmish, _) => banner::monsters_left(hud),
        (_, Some(seconds)) => say!(text, "banner-next", wave = 1, seconds = seconds.ceil()),
        (Phase::Gathering { .. }, _) if !run.warden.is_undecided => text.get("run-waiting"),
        _ => say!(text, "banner-wave", wave = battle.wave().max(1), of = state(battle).waves()),
    }
}

fn goal_meters(ui: &mut Ui, goals: &[Goal], strip: Rect) {
    for (nth, goal) in goals.iter().enumerate() {
        let mut area = strip.column(nth, goals.len(), 10.0);
        let words = area.cut_top(17.0);
        let reading = ui.line(words, &goal.reading, bold(11.0).right());
        ui.line(words.with_max_x(reading.left() - 4.0), &goal.name, muted(11.0));
        ui.meter(area.cut_top(3.0), goal.share, AMBER);
    }
}

fn climax(ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
    let opening = fading(hud.now(), hud.scene.feedback.wave_opened, EXPLAINED_FOR);
    let style = heading(if opening > 0.0 { 20.0 } else { 12.0 }).tinted(DANGER).centred();
    let title = ui.text.get("run-climax");
    let size = vec2(ui.width_of(&title, style) + 30.0, style.size + 10.0);
    let chip = Rect::from_center_size(column.cut_top(size.y + 4.0).center(), size);
    ui.glow(chip.center(), vec2(240.0, 50.0), DANGER.gamma_multiply(0.5 * opening));
    ui.plate(chip, PANEL, (1.0, DANGER));
    ui.line(chip, &title, style);
    if opening > 0.0 {
        let area = column.with_max_y(column.top() + 38.0);
        let written = ui.paragraph(area, &ui.text.get("run-climax_about"), plain(14.0).centred().shadowed());
        column.cut_top(written.height() + 2.0);
    }
}

/// Takes its room off the top of the banner's column.
pub fn headline(ui: &mut Ui, column: &mut Rect, hud: &HudContext, run: &RunHud) {
    let (text, opening) = (ui.text, fading(hud.now(), hud.scene.feedback.wave_opened, 1.6));
    let goals = goals(hud, &run.view);
    let size = vec2(WIDTH.min(column.width()), 60.0 + GOALS * f32::from(!goals.is_empty()));
    let panel = Align2::CENTER_TOP.anchor_size(column.cut_top(size.y + 4.0).center_top(), size);
    let mut area = ui.panel(panel, 0.0).shrink2(vec2(11.0, 5.0));
    let (mut top, mut under) = (area.cut_top(31.0), area.cut_top(18.0));

    let mut kills = top.cut_left(SIDE);
    ui.icon(kills.cut_left(21.0).left_center() + vec2(8.0, 0.0), Icon::Skull, 16.0, MUTED);
    ui.line(kills, &text.count(run.view.kills), bold(17.0));
    ui.price(top.cut_right(SIDE), run.warden.coins, bold(17.0).tinted(GOLD).right());
    ui.line(top, &clock(run.view.time.floor().into()), bold(26.0).centred());

    let (combo, aim) = (under.cut_left(SIDE - 10.0), under.cut_right(SIDE - 10.0));
    if run.hero.combo >= LEAST_COMBO {
        ui.line(combo, &say!(text, "run-combo", count = text.count(run.hero.combo)), bold(12.0).tinted(AMBER));
    }
    ui.line(aim, &say!(text, "run-goal", time = clock(run.view.goal.into())), muted(11.0).right());
    let style = bold(13.0 + 3.0 * opening * ui.motion).tinted(PAPER.lerp_to_gamma(AMBER, opening));
    ui.line(under, &wave(hud, run), style.centred());
    goal_meters(ui, &goals, area);
    if run.view.is_climax && hud.battle.phase() == Phase::Wave {
        climax(ui, column, hud);
    }
}
