//! The hand of cards: dealt in the middle of the screen, shopped from its panel, or folded to a chip.

mod bar;
mod card;
pub mod choice;

use super::Wish;
use super::hud::Seen;
use super::hud::health::Landings;
use super::pen::{Cut, Pen};
use super::theme::{AMBER, GOLD, HEALTH, MARGIN, MUTED, RED, bold, heading, plain};
use crate::input::Action;
use crate::presentation::hand::{FLIGHT, FLY_IN, SETTLE, SWEEP};
use crate::presentation::{eased, fading, progress};
use crate::text::say;
use egui::{Align2, Rect, Vec2, pos2, vec2};
use throng_core::view::{CardFace, OfferView, WardenView};

const WIDEST: f32 = 620.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 10.0;
const TITLE: f32 = 30.0;
const BAR: f32 = 44.0;
const CLEARED_FOR: f32 = 3.0;

struct Layout {
    panel: Rect,
    title: Rect,
    cards: Rect,
    bar: Rect,
    is_short: bool,
}

impl Layout {
    /// It keeps below the crosshair, and to the right of her health.
    fn new(screen: Rect, health: Rect, has_bar: bool) -> Self {
        let is_short = screen.height() < 700.0;
        let (card, lift) = if is_short { (172.0, 6.0) } else { (214.0, 20.0) };
        let left = (screen.center().x - WIDEST / 2.0).max(health.right() + GAP);
        let height = TITLE + card + if has_bar { BAR + 8.0 } else { 0.0 } + PADDING + 4.0;
        let right = (left + WIDEST).min(screen.right() - MARGIN);
        let panel = Rect::from_x_y_ranges(left..=right, screen.bottom() - lift - height..=screen.bottom() - lift);
        let mut room = panel.shrink2(vec2(PADDING, 0.0));
        room.cut_bottom(PADDING);
        room.cut_top(2.0);
        Self { panel, title: room.cut_top(TITLE), cards: room.cut_top(card), bar: room.cut_bottom(BAR), is_short }
    }

    fn slot(&self, place: usize, of: usize) -> Rect {
        let width = self.cards.column(0, of.max(3), GAP).width();
        let row =
            Rect::from_center_size(self.cards.center(), vec2((width + GAP) * of as f32 - GAP, self.cards.height()));
        row.column(place, of, GAP)
    }
}

/// From 1, while it is dealt in the middle of the screen, to 0 in its panel.
pub fn in_the_middle(pen: &Pen, seen: &Seen) -> f32 {
    let hand = &seen.show.hand;
    if hand.is_open() { 1.0 - pen.moving(eased(progress(seen.now(), hand.settles, SETTLE))) } else { 0.0 }
}

fn title(pen: &mut Pen, seen: &Seen, offer: &OfferView, mut strip: Rect) -> Option<Wish> {
    let (text, hand) = (pen.text, &seen.show.hand);
    let is_late = seen.battle.warden(seen.show.seat).is_some_and(|warden| warden.shelter.is_some());
    let key = match offer.cards.first().filter(|card| !matches!(card.face, CardFace::Element(_))) {
        None if hand.is_bare_pick => "hand-element",
        None => "hand-second_element",
        Some(_) if is_late => "hand-missed",
        Some(_) if offer.has_free_pick => "hand-take",
        Some(_) => "hand-buy",
    };
    let (cap, label) = (seen.keys.of(Action::Fold), text.get(hand.next_keyed().map_or("hand-hide", |_| "hand-more")));
    let hide = strip.cut_right(pen.keycap_width(&cap) + pen.width_of(&label, plain(13.0)) + 10.0);
    pen.line(hide, &label, plain(13.0).tinted(if pen.focus.is_over(hide) { AMBER } else { MUTED }));
    pen.keycap(hide.right_center() - vec2(pen.keycap_width(&cap) / 2.0, 0.0), &cap);
    strip.cut_left(hide.width());
    pen.line(strip, &text.get(key).to_uppercase(), heading(16.0).centred());
    pen.focus.clicks(hide).then_some(Wish::Fold)
}

fn cards(
    pen: &mut Pen,
    seen: &Seen,
    warden: &WardenView,
    offer: &OfferView,
    layout: &Layout,
    aloft: Vec2,
) -> Option<Wish> {
    let (hand, mut wish) = (&seen.show.hand, None);
    for (place, each) in offer.cards.iter().enumerate() {
        let arrived = pen.moving(eased(progress(seen.now(), hand.dealt + place as f32 * 0.07, FLY_IN - 0.1)));
        let slot = layout.slot(place, offer.cards.len()).translate(aloft);
        let from = if hand.is_reroll { vec2(0.0, -50.0) } else { pos2(pen.screen.center().x, -150.0) - slot.center() };
        let is_hovered = !each.taken && pen.focus.is_over(slot);
        let rect = slot.translate(from * (1.0 - arrived) - vec2(0.0, 3.0) * f32::from(is_hovered));
        let state = card::State { place, is_hovered, is_short: layout.is_short, coins: warden.coins };
        pen.faded(arrived, |pen| card::paint(pen, seen, rect, each, state));
        wish = offer.taking(place).filter(|_| pen.focus.clicks(slot)).map(Wish::Command).or(wish);
    }
    wish
}

fn open(pen: &mut Pen, seen: &Seen, warden: &WardenView, offer: &OfferView, layout: &Layout) -> Option<Wish> {
    let (hand, middle) = (&seen.show.hand, in_the_middle(pen, seen));
    let aloft = (pen.screen.center() - layout.cards.center()) * middle;
    pen.focus.holds_pointer |= pen.focus.is_over(layout.panel.union(layout.panel.translate(aloft)));
    let framed = pen.faded(1.0 - middle, |pen| {
        pen.panel(layout.panel, 0.0);
        let from_bar = if hand.is_bare_pick { None } else { bar::paint(pen, seen, offer, warden, layout.bar) };
        title(pen, seen, offer, layout.title).or(from_bar)
    });
    let cleared = Rect::from_center_size(
        layout.cards.center_top() + aloft - vec2(0.0, 52.0 + 22.0 * (1.0 - middle)),
        vec2(420.0, 34.0),
    );
    if !hand.is_bare_pick
        && !hand.is_reroll
        && fading(seen.now(), hand.dealt, CLEARED_FOR) > 0.0
        && pen.claim(cleared.shrink2(vec2(60.0, 0.0)))
    {
        pen.faded((fading(seen.now(), hand.dealt, CLEARED_FOR) * 5.0).min(1.0), |pen| {
            pen.shade(cleared);
            let words = say!(pen.text, "banner-cleared", wave = seen.battle.waves_held()).to_uppercase();
            pen.line(cleared.shrink2(vec2(60.0, 0.0)), &words, heading(24.0).tinted(HEALTH).centred().shadowed());
        });
    }
    cards(pen, seen, warden, offer, layout, aloft).or(framed.filter(|_| middle == 0.0))
}

fn chip(pen: &mut Pen, seen: &Seen, offer: &OfferView) -> Option<Wish> {
    let lift = (fading(seen.now(), seen.show.hand.lifted, 0.5) * std::f32::consts::PI).sin() * 12.0 * pen.motion;
    let (key, left) = (seen.keys.of(Action::Fold), seen.battle.countdown().filter(|&left| left <= bar::HURRY));
    let size = vec2(84.0 + pen.keycap_width(&key) + if left.is_some() { 26.0 } else { 0.0 }, 54.0);
    let rect =
        Align2::CENTER_BOTTOM.align_size_within_rect(size, pen.screen.shrink(MARGIN)).translate(vec2(0.0, -lift));
    let mut room = pen.panel(rect, 8.0);
    let backs = room.cut_left(60.0);
    for nth in 0..3 {
        let back = Rect::from_min_size(backs.min + vec2(2.0 + 13.0 * nth as f32, 0.0), vec2(27.0, backs.height()));
        let is_lit = nth == 2 && offer.has_free_pick;
        if is_lit {
            pen.glow(back.center(), Vec2::splat(40.0), GOLD.gamma_multiply(0.8));
        }
        card::back(pen, back, if is_lit { GOLD } else { MUTED });
    }
    pen.keycap(room.cut_left(pen.keycap_width(&key) + 6.0).center(), &key);
    if let Some(left) = left {
        pen.line(room, &format!("{:.0}", left.ceil()), bold(24.0).tinted(RED).centred());
    }
    pen.focus.holds_pointer |= pen.focus.is_over(rect);
    pen.focus.clicks(rect).then_some(Wish::Fold)
}

/// Old cards on their way out, and taken ones on their way to her panel.
fn leaving(pen: &mut Pen, seen: &Seen, layout: &Layout, landings: &Landings) {
    let (hand, now) = (&seen.show.hand, seen.now());
    let swept = pen.moving(progress(now, hand.swept.1, SWEEP));
    for (place, each) in hand.swept.0.iter().enumerate().filter(|_| swept < 1.0) {
        let rect = layout.slot(place, hand.swept.0.len()).translate(vec2(0.0, 260.0 * swept * swept));
        pen.faded(1.0 - swept, |pen| card::token(pen, seen, rect, each));
    }
    for flight in hand.flights.iter().filter(|_| pen.motion > 0.0).collect::<Vec<_>>() {
        let (flown, slot) = (progress(now, flight.born, FLIGHT), layout.slot(flight.place, flight.of));
        let centre =
            slot.center().lerp(landings.of(flight.card.face), flown * flown) - vec2(0.0, 280.0 * flown * (1.0 - flown));
        card::token(pen, seen, Rect::from_center_size(centre, slot.size() * (0.6 - 0.48 * flown)), &flight.card);
    }
}

pub fn paint(pen: &mut Pen, seen: &Seen, warden: &WardenView, landings: &Landings) -> Option<Wish> {
    let hand = &seen.show.hand;
    let layout = Layout::new(pen.screen, landings.panel, !hand.is_bare_pick);
    let wish = hand.offer.as_ref().and_then(|offer| {
        if hand.is_folded { chip(pen, seen, offer) } else { open(pen, seen, warden, offer, &layout) }
    });
    leaving(pen, seen, &layout, landings);
    wish
}
