//! Words that stand in the world. Each gives way to the panels, and to the labels before it.

use super::aim::{arrow, way_to};
use crate::presentation::feedback::{PING_LASTS, WORD_LASTS};
use crate::presentation::numbers::{Harm, NUMBER_LASTS};
use crate::render::{in_metres, palette};
use crate::ui::prelude::*;
use glam::{Vec2, Vec3};
use throng_compute::Verdict;

/// With this few left, each that is off the screen gets an arrow.
const STRAGGLERS: u64 = 3;
/// With this many standing, the camera is high and a hero is easily lost.
const DENSE_CROWD: u32 = 1500;
const HEAVY_HIT: f32 = 100.0;
const FELT_WITHIN: f32 = 5.0;

/// A box standing on a point of the world, if it is in sight and there is room.
pub fn place(ui: &mut Ui, hud: &HudContext, at: Vec3, size: egui::Vec2) -> Option<Rect> {
    let rect = Align2::CENTER_BOTTOM.anchor_size(hud.on_screen(ui.screen, at)?, size);
    ui.claim(rect).then_some(rect)
}

fn words(ui: &mut Ui, hud: &HudContext) {
    for word in hud.scene.feedback.words.iter().rev() {
        let (now, reaction) = (hud.now(), hud.battle.rules().reactions()[word.reaction]);
        let said = format!("{} ×{}", ui.text.name(reaction), ui.text.count(word.count));
        let style = heading(18.0 + 4.0 * fading(now, word.born, 0.2) * ui.motion).tinted(theme::of_element(reaction));
        let size = vec2(ui.width_of(&said, style).max(170.0) + 4.0, 44.0);
        let Some(mut rect) =
            [0.0, 1.5, 3.0].into_iter().find_map(|higher| place(ui, hud, word.at + Vec3::Z * higher, size))
        else {
            continue;
        };
        ui.faded((fading(now, word.born, WORD_LASTS) * 4.0).min(1.0), |ui| {
            ui.shade(rect);
            ui.line(rect.cut_top(27.0), &said, style.centred().shadowed());
            hud.write_names(ui, rect, word.seats, bold(12.0).centred().shadowed());
        });
    }
}

pub fn numbers(ui: &mut Ui, hud: &HudContext) {
    for number in hud.scene.numbers.shown.iter().filter(|_| hud.options.damage_numbers) {
        let style = match number.harm {
            Harm::Body => bold(15.0),
            Harm::WeakSpot => bold(20.0).tinted(theme::colour(palette::WEAK_SPOT)),
            Harm::Source(label) => {
                let source = hud.battle.source(hud.scene.seat, label).unwrap_or_default();
                let colour = Named::source(hud, source).colour;
                bold(if number.points >= HEAVY_HIT { 20.0 } else { 15.0 }).tinted(colour.lerp_to_gamma(PAPER, 0.6))
            }
            Harm::Burn => bold(13.0).tinted(theme::colour(palette::EMBER)),
            Harm::Structure => bold(12.0).tinted(MUTED),
            Harm::Rolled(Verdict::Hit, _) => bold(20.0).tinted(RED),
            Harm::Rolled(Verdict::Critical, _) => bold(28.0).tinted(RED),
            Harm::Rolled(..) => heading(13.0),
            Harm::Gain => bold(19.0).tinted(GOLD),
        };
        let points = ui.text.count(number.points.round().max(1.0) as u64);
        let said = match number.harm {
            Harm::Rolled(Verdict::Critical, _) => format!("{points}!"),
            Harm::Rolled(verdict, key) if verdict != Verdict::Hit => ui.text.get(key),
            Harm::Gain => format!("+{:.0}", number.points),
            _ => points,
        };
        let age = progress(hud.now(), number.born, NUMBER_LASTS);
        let at = number.at + Vec3::Z * (0.3 + eased(age) * 0.6 * ui.motion);
        if let Some(rect) = place(ui, hud, at, vec2(ui.width_of(&said, style) + 3.0, style.size + 4.0)) {
            ui.faded((3.0 - 3.0 * age).min(1.0), |ui| {
                // These stand on a lit floor or on a spell.
                if matches!(number.harm, Harm::Rolled(..) | Harm::Source(_)) {
                    ui.shade(rect);
                }
                ui.line(rect, &said, style.centred().shadowed())
            });
        }
    }
}

/// An arrow round the crosshair, for what is off the screen.
fn point_to(ui: &mut Ui, hud: &HudContext, warden: &WardenView, at: Vec2, colour: egui::Color32) {
    if !hud.is_replay && !hud.is_in_view(ui.screen, at) {
        let way = way_to(hud, warden, at);
        arrow(ui, hud.anchor(ui.screen) + way * 100.0, way, 10.0, colour);
    }
}

fn own_marker(ui: &mut Ui, hud: &HudContext, own: &WardenView) {
    let head = hud.scene.place_of(own.seat, hud.blend).extend(2.6);
    if hud.battle.alive() >= DENSE_CROWD
        && let Some(rect) = place(ui, hud, head, vec2(24.0, 20.0))
    {
        ui.shade(rect);
        arrow(ui, rect.center_bottom(), egui::Vec2::DOWN, 14.0, theme::of_seat(own.seat));
    }
}

fn teammates(ui: &mut Ui, hud: &HudContext, own: &WardenView) {
    for mate in hud.battle.wardens().iter().filter(|mate| mate.is_present && (mate.seat != own.seat || hud.is_replay)) {
        let (at, is_down) = (hud.scene.place_of(mate.seat, hud.blend), mate.health <= 0.0);
        let name =
            if is_down { say!(ui.text, "hud-help_up", name = hud.name_of(mate.seat)) } else { hud.name_of(mate.seat) };
        let style = bold(12.0).tinted(if is_down { HEALTH } else { theme::of_seat(mate.seat) }).centred().shadowed();
        if let Some(mut rect) =
            place(ui, hud, at.extend(if is_down { 1.1 } else { 2.0 }), vec2(ui.width_of(&name, style) + 6.0, 21.0))
        {
            ui.line(rect.cut_top(16.0), &name, style);
            if is_down {
                ui.meter(rect, mate.rising, HEALTH);
            }
        }
        if is_down {
            point_to(ui, hud, own, at, HEALTH);
        }
    }
    for at in own.senses.nearest.iter().map(|monster| in_metres(monster.at)) {
        if at.distance(own.at.into()) < FELT_WITHIN {
            point_to(ui, hud, own, at, DANGER.gamma_multiply(0.7));
        } else if hud.battle.monsters_left() <= STRAGGLERS || at == in_metres(own.senses.nearest[0].at) {
            point_to(ui, hud, own, at, PAPER.lerp_to_gamma(AMBER, 0.3).gamma_multiply(0.55));
        }
    }
}

fn pings(ui: &mut Ui, hud: &HudContext, own: &WardenView) {
    for (seat, &(at, made)) in hud.scene.feedback.pings.iter().enumerate() {
        let (left, colour) = (fading(hud.now(), made, PING_LASTS), theme::of_seat(seat));
        if left == 0.0 {
            continue;
        }
        ui.faded((left * 6.0).min(1.0), |ui| {
            // It gives way to nothing, since it is made under the crosshair.
            if let Some(foot) =
                hud.on_screen(ui.screen, at.extend(0.4)).filter(|&foot| ui.screen.shrink(46.0).contains(foot))
            {
                let mut rect = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(56.0, 46.0));
                let words = format!("{:.0} m", at.distance(own.at.into()));
                ui.line(rect.cut_top(16.0), &words, bold(12.0).centred().shadowed());
                ui.icon(rect.center(), Icon::MapPin, 26.0, colour);
            }
            point_to(ui, hud, own, at, colour);
        });
    }
}

pub fn paint(ui: &mut Ui, hud: &HudContext, warden: &WardenView) {
    hud.mode.prompt(ui, hud, warden);
    own_marker(ui, hud, warden);
    pings(ui, hud, warden);
    words(ui, hud);
    hud.mode.labels(ui, hud, warden);
    teammates(ui, hud, warden);
    numbers(ui, hud);
}
