//! The Elementalist's mana and spells, in any mode.

use crate::ui::prelude::*;
use egui::Vec2;
use throng_core::view::{CasterView, SlotView};

pub const HEIGHT: f32 = 94.0;
const SLOT: Vec2 = vec2(62.0, 52.0);
const GAP: f32 = 6.0;
const PADDING: f32 = 7.0;
const FIZZLES_FOR: f32 = 1.3;

/// How brightly this slot shows that it has just been refused.
fn fizzle(hud: &HudContext, slot: usize) -> f32 {
    let feedback = &hud.scene.feedback;
    fading(hud.now(), feedback.fizzle.1, FIZZLES_FOR) * f32::from(feedback.slot_tried == slot && !hud.is_replay)
}

fn known(ui: &mut Ui, hud: &HudContext, rect: Rect, nth: usize, slot: &SlotView, is_charging: bool) {
    let spell = &hud.battle.rules().spells()[slot.spell];
    let ((icon, colour), is_waiting) = (content_icon("spell", spell.name), slot.wait > 0.0 && !slot.can_end);
    let is_lit = slot.can_end || is_charging;
    let is_ready = is_lit || (!is_waiting && slot.is_affordable);
    if is_lit || (is_ready && spell.is_ultimate) {
        let beat = 0.55 + 0.2 * (hud.now() * 5.0).sin() * ui.motion;
        ui.glow(rect.center(), rect.size() * 0.95, colour.gamma_multiply(beat));
    }
    let edge = if is_ready { colour } else { EDGE }.lerp_to_gamma(RED, fizzle(hud, nth));
    ui.plate(rect, NIGHT.lerp_to_gamma(colour, if is_ready { 0.26 } else { 0.06 }), (1.5, edge));
    let centre = rect.center() - vec2(0.0, 1.0);
    if is_waiting {
        let risen = rect.shrink(4.0).lerp_inside(vec2(0.0, (slot.wait / spell.cooldown).min(1.0))).y;
        ui.painter.rect_filled(rect.shrink(4.0).with_min_y(risen), 2.0, colour.gamma_multiply(0.22));
        let left = if slot.wait < 3.0 { (slot.wait * 10.0).ceil() / 10.0 } else { slot.wait.ceil() };
        ui.line(Rect::from_center_size(centre, vec2(44.0, 22.0)), &ui.text.decimal(left), bold(18.0).centred());
        ui.icon(rect.left_top() + vec2(12.0, 10.0), icon, 11.0, colour.gamma_multiply(0.8));
    } else {
        let icon = if slot.can_end { Icon::ArrowDownToDot } else { icon };
        ui.icon(centre + vec2(0.0, 1.0), icon, 24.0, if is_ready { colour } else { MUTED.gamma_multiply(0.6) });
    }
    let cost = bold(10.0).tinted(if slot.is_affordable { MANA.lerp_to_gamma(PAPER, 0.35) } else { RED }).right();
    ui.line(rect.shrink2(vec2(4.0, 2.0)).with_max_y(rect.top() + 13.0), &spell.mana.to_string(), cost);
    let paths = [(slot.has_might, "might"), (slot.has_breadth, "breadth")].into_iter().filter(|path| path.0);
    for (path, step) in paths.zip([0.0, 8.0]) {
        ui.painter.circle_filled(rect.left_bottom() + vec2(6.0, -7.0 - step), 2.5, content_icon("path", path.1).1);
    }
    if !hud.is_replay {
        ui.keycap(rect.center_bottom() + vec2(0.0, 1.0), &hud.keys.of(Action::SPELLS[nth]));
    }
}

fn empty(ui: &mut Ui, hud: &HudContext, mut rect: Rect, nth: usize) {
    ui.plate(rect, WELL.gamma_multiply(0.5), (1.0, EDGE.gamma_multiply(0.6)));
    ui.icon(rect.cut_top(32.0).center() + vec2(0.0, 3.0), Icon::Lock, 14.0, EDGE.lerp_to_gamma(MUTED, 0.3));
    if let Some(&level) = hud.battle.rules().pick_levels().get(nth) {
        ui.line(rect.translate(vec2(0.0, -3.0)), &say!(ui.text, "run-level", level = level), muted(10.0).centred());
    }
}

fn why_not(ui: &mut Ui, hud: &HudContext, caster: &CasterView, bar: Rect) {
    let (feedback, text) = (&hud.scene.feedback, ui.text);
    let (left, Some(slot)) = (fizzle(hud, feedback.slot_tried), caster.slots[feedback.slot_tried]) else { return };
    let spell = &hud.battle.rules().spells()[slot.spell];
    let (name, seconds) = (text.title("spell", spell.name), text.decimal((slot.wait * 10.0).ceil() / 10.0));
    let (words, colour) = match feedback.fizzle.0 {
        _ if left == 0.0 => return,
        Refusal::CoolingDown if slot.wait > 0.0 => (say!(text, "run-cooling", name = name, seconds = seconds), AMBER),
        Refusal::TooLittleMana if !slot.is_affordable => {
            (say!(text, "run-no_mana", name = name, mana = spell.mana), MANA.lerp_to_gamma(PAPER, 0.35))
        }
        _ => return,
    };
    let size = vec2(ui.width_of(&words, bold(14.0)) + 20.0, 22.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(bar.center_top() - vec2(0.0, 2.0), size);
    ui.claimed.push(rect);
    ui.faded((left * 5.0).min(1.0), |ui| {
        ui.plate(rect, PANEL, Stroke::NONE);
        ui.line(rect, &words, bold(14.0).tinted(colour).centred());
    });
}

/// Under the hero's feet, where the player is looking while timing it.
fn charge(ui: &mut Ui, hud: &HudContext, caster: &CasterView) {
    let Some((charge, slot)) = caster.charge.and_then(|charge| Some((charge, caster.slots[charge.slot]?))) else {
        return;
    };
    let colour = content_icon("spell", hud.battle.rules().spells()[slot.spell].name).1;
    let whole = Rect::from_center_size(hud.anchor(ui.screen) + vec2(0.0, 58.0), vec2(150.0, 34.0));
    ui.claimed.push(whole);
    let mut area = whole;
    let mut track = area.cut_top(12.0);
    ui.painter.rect_filled(track.expand(2.0), 3.0, NIGHT);
    let flash = track.cut_right(22.0);
    ui.meter(track, charge.fullness, if charge.is_flashing { Color32::WHITE } else { colour });
    ui.painter.rect_filled(flash, 2.0, if charge.is_flashing { Color32::WHITE } else { PAPER.gamma_multiply(0.4) });
    if charge.is_flashing {
        ui.glow(track.center(), vec2(130.0, 34.0), PAPER.gamma_multiply(0.7 * hud.options.flashes));
    }
    let key = match () {
        () if hud.is_replay => return,
        () if charge.is_flashing => "run-now",
        () if charge.fullness < 1.0 => "run-hold",
        () => "run-let_go",
    };
    ui.label(area, key, heading(13.0).centred().shadowed());
}

/// At the foot of `gap`, and as near to the middle of the screen as that allows. Returns its box.
pub fn paint(ui: &mut Ui, hud: &HudContext, gap: Rect) -> Option<Rect> {
    let caster = hud.battle.caster(hud.scene.seat)?;
    let last = caster.slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let slots = hud.battle.rules().pick_levels().len().max(last).min(caster.slots.len());
    let width = (SLOT.x + GAP) * slots.max(3) as f32 - GAP + 2.0 * PADDING;
    let left = (ui.screen.center().x - width / 2.0).min(gap.right() - width).max(gap.left());
    let bar = Rect::from_min_size(pos2(left, gap.bottom() - HEIGHT), vec2(width, HEIGHT));
    let mut area = ui.panel(bar, PADDING);
    let mut mana = area.cut_top(14.0);
    ui.icon(mana.cut_left(18.0).center(), Icon::Droplet, 13.0, MANA);
    let reading = format!("{:.0} / {:.0}", caster.mana.floor(), caster.greatest_mana);
    ui.line(mana.cut_right(62.0), &reading, bold(12.0).right());
    ui.meter(mana.shrink2(vec2(0.0, 2.5)), caster.mana / caster.greatest_mana, MANA);
    area.cut_top(4.0);
    for (nth, slot) in caster.slots[..slots].iter().enumerate() {
        let rect = area.with_max_y(area.top() + SLOT.y).column(nth, slots, GAP);
        match slot {
            Some(slot) => known(ui, hud, rect, nth, slot, caster.charge.is_some_and(|charge| charge.slot == nth)),
            None => empty(ui, hud, rect, nth),
        }
    }
    why_not(ui, hud, &caster, bar);
    charge(ui, hud, &caster);
    Some(bar)
}
