//! What lies over the tower: gold and lives, the chosen tile's cards, and the buttons that run the waves.

mod cards;

pub(super) use cards::verdict_name;

use super::hints::{self, Hint};
use super::{Seen, banner, labels};
use crate::input::Action;
use crate::text::say;
use crate::ui::Wish;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{AMBER, GOLD, HEALTH, MARGIN, MUTED, PAPER, RED, bold, heading};
use egui::{Align2, Rect, pos2, vec2};
use glam::Vec2;
use lucide_icons::Icon;
use throng_core::modes::stair::Stair;
use throng_core::{Command, Phase};

const BAR: egui::Vec2 = vec2(900.0, 112.0);
/// A click at this height on a defender chooses her tile, and not the one behind it.
const CHEST: f32 = 1.1;

pub(super) fn headline(seen: &Seen, stair: &Stair) -> (String, String) {
    let (text, battle) = (seen.keys.text, seen.battle);
    let (next, of) = (battle.waves_held() + 1, battle.rules().waves());
    let left = say!(text, "banner-left", count = text.count(battle.monsters_left()));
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
pub(super) fn standing(pen: &mut Pen, stair: &Stair, top: f32) -> f32 {
    let panel = Rect::from_min_size(pos2(MARGIN, top), vec2(204.0, 56.0));
    let (mut room, (lives, most)) = (pen.panel(panel, 10.0), stair.lives());
    pen.price(room.cut_left(100.0), stair.gold(), bold(25.0).tinted(GOLD));
    let colour = if lives < most / 3 { RED } else { HEALTH };
    pen.meter(room.cut_bottom(5.0), lives as f32 / most as f32, colour);
    pen.icon(room.cut_left(24.0).center() - vec2(2.0, 1.0), Icon::Heart, 18.0, colour);
    pen.line(room, &pen.text.count(lives), bold(22.0).right());
    panel.bottom()
}

fn buttons(pen: &mut Pen, seen: &Seen, mut room: Rect) -> Option<Wish> {
    let (text, can_start) = (pen.text, seen.battle.phase() == Phase::Building);
    let (start, speed) = (room.cut_top(54.0), room.cut_bottom(34.0));
    let key = if seen.keys.is_pad { seen.keys.of(Action::Ready) } else { seen.keys.key_of(Action::Fire) };
    let label = pen.keyed_button(start, &key, can_start);
    pen.line(
        label,
        &text.get("stair-start").to_uppercase(),
        heading(14.0).tinted(if can_start { PAPER } else { MUTED }).centred(),
    );
    let label = pen.keyed_button(speed, &seen.keys.key_of(Action::Lance), false);
    let style = heading(13.0).tinted(if seen.speed > 1 { AMBER } else { PAPER }).centred();
    pen.line(label, &say!(text, "stair-speed", times = seen.speed).to_uppercase(), style);
    (pen.focus.clicks(start).then_some(Wish::Command(Command::StartWave)))
        .or(pen.focus.clicks(speed).then_some(Wish::Faster))
}

fn clicked_tile(pen: &mut Pen, seen: &Seen, stair: &Stair) -> Option<Wish> {
    let pointer = pen.overlay.pointer.filter(|_| !pen.focus.holds_pointer && pen.focus.clicks(pen.screen))?;
    let tile_at = |height| stair.tile(seen.camera.ground_at(pointer, pen.screen.aspect_ratio(), height)?.into());
    let [ground, chest] = [0.0, CHEST].map(tile_at);
    let is_held = |tile: &[f32; 2]| stair.defenders().iter().any(|defender| defender.at == *tile);
    chest.filter(is_held).or(ground).map(|tile| Wish::Choose(Vec2::from(tile)))
}

pub(super) fn paint(pen: &mut Pen, seen: &Seen, stair: &Stair, hint: Option<Hint>, top: f32) -> Option<Wish> {
    let below = standing(pen, stair, top);
    banner::paint(pen, seen, None);
    let whole = pen.screen.shrink(MARGIN);
    let mut room = pen.console(Align2::CENTER_BOTTOM.align_size_within_rect(BAR.min(whole.size()), whole), 9.0);
    let pressed = buttons(pen, seen, room.cut_right(190.0));
    room.cut_right(10.0);
    let bought = cards::paint(pen, seen, stair, room);
    hint.into_iter().for_each(|hint| hints::paint(pen, seen, hint, below + 8.0));
    labels::numbers(pen, seen);
    pressed.or(bought).or_else(|| clicked_tile(pen, seen, stair))
}
