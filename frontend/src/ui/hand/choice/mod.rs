//! The Elementalist's choices, as a hand that fills the screen or as a queue beside the fight.

mod face;
pub mod queue;
mod wording;

use super::card::blank;
use crate::input::Action;
use crate::presentation::choosing::{Answer, Aside};
use crate::presentation::hand::{FLIGHT, FLY_IN};
use crate::presentation::{eased, progress};
use crate::text::say;
use crate::ui::Wish;
use crate::ui::hud::Seen;
use crate::ui::icons::{XP, emblem};
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{AMBER, GOLD, MARGIN, MUTED, PAPER, RED, bold, heading, plain};
use egui::{Color32, Rect, Vec2, pos2, vec2};
use throng_core::view::ChoiceView;
use throng_core::{Occasion, Prize};

const GAP: f32 = 12.0;
const NARROWEST: f32 = 190.0;
const TITLE: f32 = 76.0;
const NOTE: f32 = 48.0;
const BUTTON: f32 = 38.0;

struct Layout {
    title: Rect,
    cards: Rect,
    note: Rect,
    button: Rect,
    card: Vec2,
    columns: usize,
}

impl Layout {
    /// In one row if there is room, and otherwise in two.
    fn new(screen: Rect, cards: usize, is_school: bool) -> Self {
        let across = |columns: usize| (screen.width() - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
        let (columns, card) = match across(cards) {
            width if width >= NARROWEST => (cards, vec2(width.min(220.0), if is_school { 364.0 } else { 330.0 })),
            _ => (cards.div_ceil(2), vec2(across(cards.div_ceil(2)).min(290.0), 204.0)),
        };
        let size = (card + Vec2::splat(GAP)) * vec2(columns as f32, cards.div_ceil(columns) as f32) - Vec2::splat(GAP);
        let mut room = Rect::from_center_size(screen.center(), vec2(size.x.max(560.0), TITLE + size.y + NOTE + BUTTON));
        let (title, cards) = (room.cut_top(TITLE), Rect::from_center_size(room.cut_top(size.y).center(), size));
        let note = room.cut_top(NOTE);
        Self { title, cards, note, button: Rect::from_center_size(room.center(), vec2(300.0, BUTTON)), card, columns }
    }

    fn slot(&self, nth: usize) -> Rect {
        let cell = vec2((nth % self.columns) as f32, (nth / self.columns) as f32);
        Rect::from_min_size(self.cards.min + cell * (self.card + Vec2::splat(GAP)), self.card)
    }
}

/// Its title, the key of what he is asked, and its colour.
fn heading_of(seen: &Seen, choice: &ChoiceView) -> (String, &'static str, Color32) {
    let (text, caster) = (seen.keys.text, seen.battle.caster(seen.show.seat));
    let is_first = caster.as_ref().is_none_or(|caster| caster.picks.is_empty());
    match choice.occasion {
        Occasion::School if is_first => (text.get("choice-school"), "choice-school_first", AMBER),
        Occasion::School => (text.get("choice-school"), "choice-school_next", AMBER),
        Occasion::Chest => (text.title("other", "chest"), "choice-take", GOLD),
        Occasion::Merchant => (text.get("choice-merchant"), "choice-buy", GOLD),
        Occasion::Revive => (text.get("choice-fallen"), "choice-rise", RED),
        _ => (say!(text, "run-level", level = caster.map_or(1, |caster| caster.level)), "choice-take", XP),
    }
}

fn aside_label(seen: &Seen, choice: &ChoiceView, aside: Aside) -> String {
    let (text, battle) = (seen.keys.text, seen.battle);
    let dust = || battle.horde().and_then(|horde| horde.hero(battle, seen.show.seat)).map_or(0, |hero| hero.dust);
    match aside {
        Aside::Reroll => say!(text, "choice-reroll", dust = dust()),
        Aside::Pass if choice.occasion == Occasion::Revive => text.get("choice-stay_down"),
        Aside::Pass => text.get("choice-leave"),
        Aside::NextPage => text.get("choice-more"),
    }
}

fn title(pen: &mut Pen, seen: &Seen, choice: &ChoiceView, mut room: Rect) {
    let (choosing, (title, asks, colour)) = (&seen.show.choosing, heading_of(seen, choice));
    let (landed, top) = (pen.moving(eased(progress(choosing.now, choosing.dealt, 0.4))), room.cut_top(36.0));
    let turn = choosing.now * 0.15 * pen.motion;
    pen.rays(top.center(), vec2(420.0, 150.0) * landed, colour.gamma_multiply(0.3), 16, 0.45, turn);
    pen.line(top, &title.to_uppercase(), heading(36.0 - 8.0 * landed).tinted(colour).centred().shadowed());
    let mut asks = pen.text.get(asks);
    if choice.queued > 0 && choice.occasion != Occasion::Revive {
        asks = format!("{asks} · {}", say!(pen.text, "choice-queued", count = choice.queued));
    }
    pen.line(room.cut_top(22.0), &asks, plain(15.0).centred().shadowed());
    if let Some(warden) = seen.battle.warden(seen.show.seat).filter(|_| choice.occasion == Occasion::Merchant) {
        pen.price(top, warden.coins, bold(24.0).tinted(GOLD).right());
    }
}

/// The one that fills the screen.
pub fn paint(pen: &mut Pen, seen: &Seen) -> Option<Wish> {
    let (choosing, is_pad) = (&seen.show.choosing, seen.keys.is_pad);
    let (choice, page, now) = (choosing.choice.as_ref()?, choosing.page(), choosing.now);
    let layout = Layout::new(pen.screen, page.len(), choice.occasion == Occasion::School);
    pen.dim(0.74 * pen.moving(progress(now, choosing.opened, 0.2)));
    pen.focus.holds_pointer = true;
    pen.claimed.extend([layout.title, layout.cards, layout.note, layout.button]);
    title(pen, seen, choice, layout.title);

    let mut wish = None;
    for (nth, place) in page.clone().enumerate() {
        let (card, slot, is_pointed_at) = (&choosing.cards[place], layout.slot(nth), choosing.pointed == place);
        let arrived = pen.moving(eased(progress(now, choosing.dealt + nth as f32 * 0.04, FLY_IN - 0.15)));
        let from = pos2(pen.screen.center().x, -200.0) - slot.center();
        let rect = slot.translate(from * (1.0 - arrived) - vec2(0.0, 3.0) * f32::from(is_pointed_at));
        let key = if is_pad { is_pointed_at.then(|| "A".into()) } else { Some(seen.keys.of(Action::LARGE_CARDS[nth])) };
        let state =
            face::State { key: key.filter(|_| !card.is_bought), is_pointed_at, is_short: layout.columns < page.len() };
        let wording = wording::of(seen, card);
        pen.faded(arrived, |pen| face::paint(pen, seen, rect, card, &wording, &state));
        if is_pointed_at && now >= card.turns {
            pen.paragraph(
                layout.note.with_min_y(layout.note.top() + 10.0),
                &wording.note,
                plain(14.0).centred().shadowed(),
            );
        }
        wish = (!is_pointed_at && pen.focus.comes_over(slot)).then_some(Wish::Point(place)).or(wish);
        wish = pen.focus.clicks(slot).then_some(Wish::Answer(Answer::Card(place))).or(wish);
    }
    if let Some(aside) = choosing.aside() {
        let is_pointed_at = choosing.pointed_at() == Answer::Aside;
        let key = if is_pad && is_pointed_at { "A".into() } else { seen.keys.of(Action::Reroll) };
        let room = pen.keyed_button(layout.button, &key, is_pointed_at);
        pen.line(room, &aside_label(seen, choice, aside), bold(15.0).tinted(PAPER).centred());
        wish = pen.focus.clicks(layout.button).then_some(Wish::Answer(Answer::Aside)).or(wish);
    } else if choice.occasion == Occasion::LevelUp {
        let dust = emblem("other", "dust").1.lerp_to_gamma(MUTED, 0.6);
        pen.line(
            layout.button.expand2(vec2(120.0, 0.0)),
            &pen.text.get("choice-no_dust"),
            plain(13.0).tinted(dust).centred(),
        );
    }
    wish
}

/// A taken card, on its way to where it will be shown.
pub fn flight(pen: &mut Pen, seen: &Seen) {
    let (choosing, screen) = (&seen.show.choosing, pen.screen);
    let Some(flight) = choosing.flight.filter(|flight| pen.moving(progress(choosing.now, flight.born, FLIGHT)) < 1.0)
    else {
        return;
    };
    let (flown, prize, (nth, of)) =
        (progress(choosing.now, flight.born, FLIGHT), flight.card.option.prize, flight.place);
    let from = if flight.was_large {
        Layout::new(screen, of, matches!(prize, Prize::School(_))).slot(nth)
    } else {
        Rect::from_center_size(screen.right_center() - vec2(120.0, 0.0), vec2(70.0, 96.0))
    };
    let to = match prize {
        Prize::School(_) | Prize::Might(_) | Prize::Breadth(_) => screen.center_bottom() - vec2(0.0, 56.0),
        Prize::Consumable(_) => screen.right_bottom() - vec2(90.0, 200.0),
        Prize::Revive => screen.center(),
        _ => screen.left_bottom() + vec2(110.0, -70.0),
    };
    let centre = from.center().lerp(to, flown * flown) - vec2(0.0, 200.0 * flown * (1.0 - flown));
    let (rect, wording) =
        (Rect::from_center_size(centre, from.size() * (0.6 - 0.48 * flown)), wording::of(seen, &flight.card));
    blank(pen, rect, wording.frame);
    pen.icon(centre, wording.thing.icon, (rect.width() / 10.0).ceil() * 4.0, wording.thing.colour);
}
