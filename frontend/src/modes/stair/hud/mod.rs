//! What lies over the tower: gold and lives, the chosen tile's cards, and the buttons that run the waves.

pub mod cards;

use super::{StairMode, state};
use crate::modes::prelude::*;
use crate::ui::hud::hints::gave;
use glam::Vec2;
use throng_core::modes::stair::Stair;

const BAR: egui::Vec2 = vec2(900.0, 112.0);
/// A click at this height on a defender chooses the defender's tile, and not the one behind it.
const CHEST: f32 = 1.1;

fn lines(hud: &HudContext, stair: &Stair) -> (String, String) {
    let (text, battle) = (hud.keys.text, hud.battle);
    let (next, of) = (battle.waves_held() + 1, battle.rules().waves());
    let left = banner::monsters_left(hud);
    match battle.phase() {
        Phase::Building => {
            let sent: Vec<String> =
                stair.wave(next).iter().map(|(beast, count)| format!("{} ×{count}", text.name(beast.name))).collect();
            (say!(text, "stair-next", wave = next, of = of), sent.join("   "))
        }
        Phase::Wave => (say!(text, "banner-wave", wave = next, of = of), left),
        _ => (String::new(), left),
    }
}

/// Returns its lower edge.
fn standing(ui: &mut Ui, stair: &Stair, top: f32) -> f32 {
    let panel = Rect::from_min_size(pos2(MARGIN, top), vec2(204.0, 56.0));
    let (mut area, (lives, most)) = (ui.panel(panel, 10.0), stair.lives());
    ui.price(area.cut_left(100.0), stair.gold(), bold(25.0).tinted(GOLD));
    let colour = if lives < most / 3 { RED } else { HEALTH };
    ui.meter(area.cut_bottom(5.0), lives as f32 / most as f32, colour);
    ui.icon(area.cut_left(24.0).center() - vec2(2.0, 1.0), Icon::Heart, 18.0, colour);
    ui.line(area, &ui.text.count(lives), bold(22.0).right());
    panel.bottom()
}

fn buttons(ui: &mut Ui, hud: &HudContext, mut area: Rect) -> Response {
    let (text, can_start) = (ui.text, hud.battle.phase() == Phase::Building);
    let (start, speed) = (area.cut_top(54.0), area.cut_bottom(34.0));
    let key = if hud.keys.is_pad { hud.keys.of(Action::Ready) } else { hud.keys.key_of(Action::Fire) };
    let label = ui.keyed_button(start, &key, can_start);
    ui.label(label, "stair-start", heading(14.0).tinted(if can_start { PAPER } else { MUTED }).centred());
    let label = ui.keyed_button(speed, &hud.keys.key_of(Action::Lance), false);
    let style = heading(13.0).tinted(if hud.speed > 1 { AMBER } else { PAPER }).centred();
    ui.line(label, &say!(text, "stair-speed", times = hud.speed), style);
    (ui.focus.clicks(start).then_some(UiAction::Command(Command::StartWave)))
        .or(ui.focus.clicks(speed).then_some(UiAction::Faster))
}

fn clicked_tile(ui: &mut Ui, hud: &HudContext, stair: &Stair) -> Response {
    let pointer = ui.overlay.pointer.filter(|_| !ui.focus.holds_pointer && ui.focus.clicks(ui.screen))?;
    let tile_at = |height| stair.tile(hud.camera.ground_at(pointer, ui.screen.aspect_ratio(), height)?.into());
    let [ground, chest] = [0.0, CHEST].map(tile_at);
    let is_held = |tile: &[f32; 2]| stair.defenders().iter().any(|defender| defender.at == *tile);
    chest.filter(is_held).or(ground).map(|tile| UiAction::Choose(Vec2::from(tile)))
}

const HINTS: &[Hint] = &[
    Hint::new("hint-tile", |battle, _| battle.phase() == Phase::Building)
        .until(gave!(Command::Build { .. }, Command::StartWave)),
    Hint::new("hint-defender", |battle, _| state(battle).pops() > 0),
    Hint::new("hint-immune", |battle, _| {
        let is_immune = |name: &str| {
            let mut kinds = battle.rules().breeds().into_iter().zip(battle.kinds());
            kinds.any(|(breed, kind)| breed.monster == name && kind.guard.immune != 0)
        };
        state(battle).wave(battle.waves_held() + 1).iter().any(|sent| is_immune(sent.0.name))
    }),
];

impl ModeHud for StairMode {
    fn paint(&self, ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) -> Response {
        let stair = state(hud.battle);
        let below = standing(ui, stair, top);
        banner::paint(ui, hud);
        if hud.is_replay {
            labels::numbers(ui, hud);
            return None;
        }
        let whole = ui.screen.shrink(MARGIN);
        let mut area = ui.console(Align2::CENTER_BOTTOM.align_size_within_rect(BAR.min(whole.size()), whole), 9.0);
        let pressed = buttons(ui, hud, area.cut_right(190.0));
        area.cut_right(10.0);
        let bought = cards::paint(ui, hud, stair, area);
        hints::paint(ui, hud, hint, below + 8.0);
        labels::numbers(ui, hud);
        pressed.or(bought).or_else(|| clicked_tile(ui, hud, stair))
    }

    fn hints(&self) -> &'static [Hint] {
        HINTS
    }

    fn end_titles(&self) -> [&'static str; 2] {
        ["end-stair_won", "end-stair_lost"]
    }

    fn headline(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext) {
        banner::headline(ui, column, hud, || Some(lines(hud, state(hud.battle))));
    }

    fn refusal(&self, _: &Battle, why: Refusal) -> Option<&'static str> {
        Some(match why {
            Refusal::TooFewCoins => "refusal-gold",
            Refusal::NotNow => "refusal-wave_on",
            Refusal::OffLimits => "refusal-stair",
            _ => return None,
        })
    }
}
