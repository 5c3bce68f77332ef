//! The hand of cards: dealt in the middle of the screen, shopped from its panel, or folded to a chip.

mod bar;
mod face;

use super::card;
use crate::presentation::hand::{FLIGHT, FLY_IN, SETTLE, SWEEP};
use crate::ui::hud::health::Landings;
use crate::ui::prelude::*;
use egui::Vec2;
use throng_core::view::{CardFace, OfferView};

const WIDEST: f32 = 620.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 10.0;
const TITLE: f32 = 30.0;
const BAR: f32 = 44.0;
const CLEARED_FOR: f32 = 3.0;

struct HandLayout {
    panel: Rect,
    title: Rect,
    cards: Rect,
    bar: Rect,
    is_short: bool,
}

impl HandLayout {
    /// It keeps below the crosshair, and to the right of the health panel.
    fn new(screen: Rect, health: Rect, has_bar: bool) -> Self {
        let is_short = screen.height() < 700.0;
        let (card, lift) = if is_short { (172.0, 6.0) } else { (214.0, 20.0) };
        let left = (screen.center().x - WIDEST / 2.0).max(health.right() + GAP);
        let height = TITLE + card + if has_bar { BAR + 8.0 } else { 0.0 } + PADDING + 4.0;
        let right = (left + WIDEST).min(screen.right() - MARGIN);
        let panel = Rect::from_x_y_ranges(left..=right, screen.bottom() - lift - height..=screen.bottom() - lift);
        let mut area = panel.shrink2(vec2(PADDING, 0.0));
        area.cut_bottom(PADDING);
        area.cut_top(2.0);
        Self { panel, title: area.cut_top(TITLE), cards: area.cut_top(card), bar: area.cut_bottom(BAR), is_short }
    }

    fn slot(&self, place: usize, of: usize) -> Rect {
        let width = self.cards.column(0, of.max(3), GAP).width();
        let row =
            Rect::from_center_size(self.cards.center(), vec2((width + GAP) * of as f32 - GAP, self.cards.height()));
        row.column(place, of, GAP)
    }
}

/// From 1, while it is dealt in the middle of the screen, to 0 in its panel.
pub fn in_the_middle(ui: &Ui, hud: &HudContext) -> f32 {
    let hand = &hud.scene.hand;
    if hand.is_open() { 1.0 - ui.moving(eased(progress(hud.now(), hand.settles, SETTLE))) } else { 0.0 }
}

fn title(ui: &mut Ui, hud: &HudContext, offer: &OfferView, mut strip: Rect) -> Response {
    let (text, hand) = (ui.text, &hud.scene.hand);
    let is_late = hud.hero().is_some_and(|warden| warden.shelter.is_some());
    let key = match offer.cards.first().filter(|card| !matches!(card.face, CardFace::Element(_))) {
        None if hand.is_bare_pick => "hand-element",
        None => "hand-second_element",
        Some(_) if is_late => "hand-missed",
        Some(_) if offer.has_free_pick => "hand-take",
        Some(_) => "hand-buy",
    };
    let (cap, label) = (hud.keys.of(Action::Fold), text.get(hand.next_keyed().map_or("hand-hide", |_| "hand-more")));
    let hide = strip.cut_right(ui.keycap_width(&cap) + ui.width_of(&label, plain(13.0)) + 10.0);
    ui.line(hide, &label, plain(13.0).tinted(if ui.focus.is_over(hide) { AMBER } else { MUTED }));
    ui.keycap(hide.right_center() - vec2(ui.keycap_width(&cap) / 2.0, 0.0), &cap);
    strip.cut_left(hide.width());
    ui.label(strip, key, heading(16.0).centred());
    ui.focus.clicks(hide).then_some(UiAction::Fold)
}

fn cards(
    ui: &mut Ui,
    hud: &HudContext,
    warden: &WardenView,
    offer: &OfferView,
    layout: &HandLayout,
    aloft: Vec2,
) -> Response {
    let (hand, mut action) = (&hud.scene.hand, None);
    for (place, each) in offer.cards.iter().enumerate() {
        let arrived = ui.moving(eased(progress(hud.now(), hand.dealt + place as f32 * 0.07, FLY_IN - 0.1)));
        let slot = layout.slot(place, offer.cards.len()).translate(aloft);
        let from = if hand.is_reroll { vec2(0.0, -50.0) } else { pos2(ui.screen.center().x, -150.0) - slot.center() };
        let is_hovered = !each.taken && ui.focus.is_over(slot);
        let rect = slot.translate(from * (1.0 - arrived) - vec2(0.0, 3.0) * f32::from(is_hovered));
        let state = face::State { place, is_hovered, is_short: layout.is_short, coins: warden.coins };
        ui.faded(arrived, |ui| face::paint(ui, hud, rect, each, state));
        action = offer.taking(place).filter(|_| ui.focus.clicks(slot)).map(UiAction::Command).or(action);
    }
    action
}

fn open(ui: &mut Ui, hud: &HudContext, warden: &WardenView, offer: &OfferView, layout: &HandLayout) -> Response {
    let (hand, middle) = (&hud.scene.hand, in_the_middle(ui, hud));
    let aloft = (ui.screen.center() - layout.cards.center()) * middle;
    ui.focus.holds_pointer |= ui.focus.is_over(layout.panel.union(layout.panel.translate(aloft)));
    let framed = ui.faded(1.0 - middle, |ui| {
        ui.panel(layout.panel, 0.0);
        let from_bar = if hand.is_bare_pick { None } else { bar::paint(ui, hud, offer, warden, layout.bar) };
        title(ui, hud, offer, layout.title).or(from_bar)
    });
    let cleared = Rect::from_center_size(
        layout.cards.center_top() + aloft - vec2(0.0, 52.0 + 22.0 * (1.0 - middle)),
        vec2(420.0, 34.0),
    );
    if !hand.is_bare_pick
        && !hand.is_reroll
        && fading(hud.now(), hand.dealt, CLEARED_FOR) > 0.0
        && ui.claim(cleared.shrink2(vec2(60.0, 0.0)))
    {
        ui.faded((fading(hud.now(), hand.dealt, CLEARED_FOR) * 5.0).min(1.0), |ui| {
            ui.shade(cleared);
            let words = say!(ui.text, "banner-cleared", wave = hud.battle.waves_held());
            ui.line(cleared.shrink2(vec2(60.0, 0.0)), &words, heading(24.0).tinted(HEALTH).centred().shadowed());
        });
    }
    cards(ui, hud, warden, offer, layout, aloft).or(framed.filter(|_| middle == 0.0))
}

fn chip(ui: &mut Ui, hud: &HudContext, offer: &OfferView) -> Response {
    let lift = (fading(hud.now(), hud.scene.hand.lifted, 0.5) * std::f32::consts::PI).sin() * 12.0 * ui.motion;
    let (key, left) = (hud.keys.of(Action::Fold), hud.battle.countdown().filter(|&left| left <= bar::HURRY));
    let size = vec2(84.0 + ui.keycap_width(&key) + if left.is_some() { 26.0 } else { 0.0 }, 54.0);
    let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, ui.screen.shrink(MARGIN)).translate(vec2(0.0, -lift));
    let mut area = ui.panel(rect, 8.0);
    let backs = area.cut_left(60.0);
    for nth in 0..3 {
        let back = Rect::from_min_size(backs.min + vec2(2.0 + 13.0 * nth as f32, 0.0), vec2(27.0, backs.height()));
        let is_lit = nth == 2 && offer.has_free_pick;
        if is_lit {
            ui.glow(back.center(), Vec2::splat(40.0), GOLD.gamma_multiply(0.8));
        }
        card::back(ui, back, if is_lit { GOLD } else { MUTED });
    }
    ui.keycap(area.cut_left(ui.keycap_width(&key) + 6.0).center(), &key);
    if let Some(left) = left {
        ui.line(area, &format!("{:.0}", left.ceil()), bold(24.0).tinted(RED).centred());
    }
    ui.focus.holds_pointer |= ui.focus.is_over(rect);
    ui.focus.clicks(rect).then_some(UiAction::Fold)
}

/// Old cards on their way out, and taken ones on their way to the health panel.
fn leaving(ui: &mut Ui, hud: &HudContext, layout: &HandLayout, landings: &Landings) {
    let (hand, now) = (&hud.scene.hand, hud.now());
    let swept = ui.moving(progress(now, hand.swept.1, SWEEP));
    for (place, each) in hand.swept.0.iter().enumerate().filter(|_| swept < 1.0) {
        let rect = layout.slot(place, hand.swept.0.len()).translate(vec2(0.0, 260.0 * swept * swept));
        ui.faded(1.0 - swept, |ui| face::token(ui, hud, rect, each));
    }
    for flight in hand.flights.iter().filter(|_| ui.motion > 0.0).collect::<Vec<_>>() {
        let (flown, slot) = (progress(now, flight.born, FLIGHT), layout.slot(flight.place, flight.of));
        face::token(ui, hud, card::flying(slot, landings.of(flight.card.face), flown, 280.0), &flight.card);
    }
}

pub fn paint(ui: &mut Ui, hud: &HudContext, warden: &WardenView, landings: &Landings) -> Response {
    let hand = &hud.scene.hand;
    let layout = HandLayout::new(ui.screen, landings.panel, !hand.is_bare_pick);
    let action = hand
        .offer
        .as_ref()
        .and_then(|offer| if hand.is_folded { chip(ui, hud, offer) } else { open(ui, hud, warden, offer, &layout) });
    leaving(ui, hud, &layout, landings);
    action
}
