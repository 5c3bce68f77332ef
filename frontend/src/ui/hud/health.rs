//! The player's own panel: health, element lines and cards.

use crate::ui::prelude::*;
use throng_core::view::{CardFace, LineView};

pub const WIDTH: f32 = 244.0;
const MOST_CHIPS: usize = 5;
const POPS_FOR: f32 = 0.9;

/// Where a taken card flies to.
pub struct Landings {
    pub panel: Rect,
    lines: Vec<(usize, Pos2)>,
    chips: Pos2,
}

impl Landings {
    pub fn of(&self, face: CardFace) -> Pos2 {
        match face {
            CardFace::Surge { element, .. } => {
                self.lines.iter().find(|line| line.0 == element).map_or(self.chips, |line| line.1)
            }
            CardFace::Stat { .. } => self.chips,
            _ => self.panel.center(),
        }
    }
}

pub fn level_chip(ui: &mut Ui, area: Rect, level: u32) {
    let chip = Rect::from_center_size(area.center(), vec2(area.width(), 16.0));
    ui.painter.rect_filled(chip, 3.0, WELL);
    ui.line(chip, &say!(ui.text, "career-chip", level = level), bold(10.0).tinted(AMBER).centred());
}

fn line(ui: &mut Ui, mut area: Rect, hud: &HudContext, line: &LineView, is_alone: bool) {
    let rules = hud.battle.rules();
    let (colour, levels) = (theme::of_element(rules.elements()[line.element]), rules.levels(line.element));
    let full = levels.last().map_or(0, |level| level.1).max(1);
    let (mut words, bar) = (area.cut_top(19.0), area.cut_top(7.0));
    let to_go = match levels.get(line.level) {
        Some(&(next, points)) if is_alone => {
            say!(ui.text, "hud-next_level", name = ui.text.name(next), points = points - line.points)
        }
        _ => format!("{}/{full}", line.points),
    };
    if is_alone {
        let icon = theme::element_icon(rules.elements()[line.element]);
        ui.icon(words.cut_left(18.0).left_center() + vec2(7.0, 0.0), icon, 14.0, colour);
    }
    ui.line(words, &hud.level_name(line.element, line.level), bold(13.0).tinted(colour));
    ui.line(area, &to_go, muted(11.0));
    ui.meter(bar, line.points as f32 / full as f32, colour);
    for &(_, points) in levels.iter().filter(|level| (1..full).contains(&level.1)) {
        ui.painter.vline(
            bar.lerp_inside(vec2(points as f32 / full as f32, 0.0)).x,
            bar.y_range().expand(2.0),
            (2.0, PAPER),
        );
    }
    if let Some((CardFace::Surge { element, points, .. }, landed)) = hud.scene.hand.landed {
        ui.faded(fading(hud.now(), landed, POPS_FOR) * f32::from(element == line.element), |ui| {
            ui.glow(bar.center(), vec2(bar.width() * 0.7, 22.0), colour.gamma_multiply(0.7));
            ui.line(area, &format!("+{points}"), bold(15.0).tinted(colour).right());
        });
    }
}

fn chips(ui: &mut Ui, strip: Rect, hud: &HudContext, warden: &WardenView) {
    let cards = hud.battle.rules().cards();
    for (nth, &(card, count)) in warden.cards.iter().take(MOST_CHIPS).enumerate() {
        let lit = match hud.scene.hand.landed {
            Some((CardFace::Stat { card: landed, .. }, time)) if landed == card => fading(hud.now(), time, POPS_FOR),
            _ => 0.0,
        };
        let mut chip = strip.with_max_x(strip.right() - 22.0).column(nth, MOST_CHIPS, 3.0);
        ui.plate(chip, WELL.lerp_to_gamma(AMBER, lit * 0.7), (1.0, EDGE));
        ui.icon(chip.cut_left(21.0).center() + vec2(1.0, 0.0), theme::of_stat(cards[card].1).0, 13.0, PAPER);
        ui.line(chip, &count.to_string(), bold(11.0));
    }
    if warden.cards.len() > MOST_CHIPS {
        ui.line(strip, &format!("+{}", warden.cards.len() - MOST_CHIPS), bold(11.0).tinted(MUTED).right());
    }
}

/// A shield lies over the top of it.
pub fn meter(ui: &Ui, rect: Rect, warden: &WardenView) {
    let share = warden.health / warden.greatest_health;
    ui.meter(rect, share, if share < 0.35 { RED } else { HEALTH });
    if warden.shield > 0.0 {
        let corner = rect.lerp_inside(vec2((warden.shield / warden.greatest_health).min(1.0), 0.5));
        ui.painter.rect_filled(Rect::from_min_max(rect.min, corner), 2.0, PAPER);
    }
}

/// The meter, and its reading.
pub fn bar(ui: &mut Ui, mut area: Rect, warden: &WardenView) {
    let shield = if warden.shield > 0.0 { format!("+{:.0}", warden.shield.ceil()) } else { String::new() };
    let (health, most) = (format!("{:.0}", warden.health.ceil()), format!(" / {:.0}", warden.greatest_health));
    let reading = area.cut_right(if shield.is_empty() { 72.0 } else { 98.0 });
    ui.runs(reading, &[(&health, PAPER), (&shield, AMBER), (&most, PAPER)], bold(14.0).right());
    meter(ui, area.shrink2(vec2(0.0, 3.0)), warden);
}

pub fn paint(ui: &mut Ui, hud: &HudContext, warden: &WardenView) -> Landings {
    // A card that is chosen for the player lands in the wave.
    let hand = &hud.scene.hand;
    let is_landing = !hand.flights.is_empty() || hand.landed.is_some_and(|(_, time)| hud.now() < time + POPS_FOR);
    let has_chips = (is_landing || !hud.battle.phase().is_fight()) && !warden.cards.is_empty();
    let height = 66.0 + 46.0 * f32::from(!warden.lines.is_empty()) + 28.0 * f32::from(has_chips);
    let panel = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(WIDTH, height), ui.screen.shrink(MARGIN));
    let mut area = ui.panel(panel, 11.0);
    let mut top = area.cut_top(20.0);
    level_chip(ui, top.cut_right(40.0), hud.level);
    ui.line(top, &hud.name_of(warden.seat), bold(15.0).tinted(theme::of_seat(warden.seat)));
    area.cut_top(4.0);
    bar(ui, area.cut_top(20.0), warden);

    let mut lines = Vec::new();
    if !warden.lines.is_empty() {
        area.cut_top(4.0);
        let strip = area.cut_top(42.0);
        for (nth, each) in warden.lines.iter().enumerate() {
            let area = strip.column(nth, warden.lines.len(), 10.0);
            line(ui, area, hud, each, warden.lines.len() == 1);
            lines.push((each.element, area.center()));
        }
    }
    let strip = area.cut_bottom(23.0);
    if has_chips {
        chips(ui, strip, hud, warden);
    }
    Landings { panel, lines, chips: strip.center() }
}
