//! The Elementalist's choices, as a hand that fills the screen or as a queue beside the fight.

mod face;
pub mod queue;
mod wording;

use super::card::{blank, flying};
use crate::presentation::hand::{FLIGHT, FLY_IN};
use crate::presentation::picker::{Answer, Aside};
use crate::ui::prelude::*;
use egui::Vec2;
use throng_core::Occasion;
use throng_core::view::ChoiceView;

const GAP: f32 = 12.0;
const NARROWEST: f32 = 190.0;
const TITLE: f32 = 76.0;
const NOTE: f32 = 48.0;
const BUTTON: f32 = 38.0;

struct ChoiceLayout {
    title: Rect,
    cards: Rect,
    note: Rect,
    button: Rect,
    card: Vec2,
    columns: usize,
}

impl ChoiceLayout {
    /// In one row if there is room, and otherwise in two.
    fn new(screen: Rect, cards: usize, is_school: bool) -> Self {
        let across = |columns: usize| (screen.width() - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
        let (columns, card) = match across(cards) {
            width if width >= NARROWEST => (cards, vec2(width.min(220.0), if is_school { 364.0 } else { 330.0 })),
            _ => (cards.div_ceil(2), vec2(across(cards.div_ceil(2)).min(290.0), 204.0)),
        };
        let size = (card + Vec2::splat(GAP)) * vec2(columns as f32, cards.div_ceil(columns) as f32) - Vec2::splat(GAP);
        let mut area = Rect::from_center_size(screen.center(), vec2(size.x.max(560.0), TITLE + size.y + NOTE + BUTTON));
        let (title, cards) = (area.cut_top(TITLE), Rect::from_center_size(area.cut_top(size.y).center(), size));
        let note = area.cut_top(NOTE);
        Self { title, cards, note, button: Rect::from_center_size(area.center(), vec2(300.0, BUTTON)), card, columns }
    }

    fn slot(&self, nth: usize) -> Rect {
        let cell = vec2((nth % self.columns) as f32, (nth / self.columns) as f32);
        Rect::from_min_size(self.cards.min + cell * (self.card + Vec2::splat(GAP)), self.card)
    }
}

/// Its title, the key of what the player is asked, and its colour.
fn heading_of(hud: &HudContext, choice: &ChoiceView) -> (String, &'static str, Color32) {
    let (text, caster) = (hud.keys.text, hud.battle.caster(hud.scene.seat));
    let is_first = caster.as_ref().is_none_or(|caster| caster.picks.is_empty());
    match choice.occasion {
        Occasion::School if is_first => (text.get("choice-school"), "choice-school_first", AMBER),
        Occasion::School => (text.get("choice-school"), "choice-school_next", AMBER),
        Occasion::Chest => (text.title("other", "chest"), "choice-take", GOLD),
        Occasion::Merchant => (text.get("choice-merchant"), "choice-buy", GOLD),
        Occasion::Revive => (text.get("choice-fallen"), "choice-rise", RED),
        _ if hud.scene.picker.is_banishing => (text.get("choice-banishing"), "choice-banish_which", RED),
        _ => (say!(text, "run-level", level = caster.map_or(1, |caster| caster.level)), "choice-take", XP),
    }
}

fn aside_label(hud: &HudContext, choice: &ChoiceView, aside: Aside) -> String {
    let text = hud.keys.text;
    match aside {
        Aside::Reroll => say!(text, "choice-reroll", dust = hud.mode.rerolls_left(hud)),
        Aside::Pass if choice.occasion == Occasion::Revive => text.get("choice-stay_down"),
        Aside::Pass => text.get("choice-leave"),
        Aside::NextPage => text.get("choice-more"),
    }
}

fn banish_label(hud: &HudContext, choice: &ChoiceView) -> String {
    match hud.scene.picker.is_banishing {
        true => hud.keys.text.get("choice-keep"),
        false => say!(hud.keys.text, "choice-banish", count = choice.banishes),
    }
}

fn title(ui: &mut Ui, hud: &HudContext, choice: &ChoiceView, mut area: Rect) {
    let (picker, (title, asks, colour)) = (&hud.scene.picker, heading_of(hud, choice));
    let (landed, top) = (ui.moving(eased(progress(picker.now, picker.dealt, 0.4))), area.cut_top(36.0));
    let turn = picker.now * 0.15 * ui.motion;
    ui.rays(top.center(), vec2(420.0, 150.0) * landed, colour.gamma_multiply(0.3), 16, 0.45, turn);
    ui.line(top, &title, heading(36.0 - 8.0 * landed).tinted(colour).centred().shadowed());
    let mut asks = ui.text.get(asks);
    if choice.queued > 0 && choice.occasion != Occasion::Revive {
        asks = format!("{asks} · {}", say!(ui.text, "choice-queued", count = choice.queued));
    }
    ui.line(area.cut_top(22.0), &asks, plain(15.0).centred().shadowed());
    if let Some(warden) = hud.hero().filter(|_| choice.occasion == Occasion::Merchant) {
        ui.price(top, warden.coins, bold(24.0).tinted(GOLD).right());
    }
}

/// The one that fills the screen.
pub fn paint(ui: &mut Ui, hud: &HudContext) -> Response {
    let (picker, is_pad) = (&hud.scene.picker, hud.keys.is_pad);
    let (choice, page, now) = (picker.choice.as_ref()?, picker.page(), picker.now);
    let layout = ChoiceLayout::new(ui.screen, page.len(), choice.occasion == Occasion::School);
    ui.dim(0.74 * ui.moving(progress(now, picker.opened, 0.2)));
    ui.focus.holds_pointer = true;
    ui.claimed.extend([layout.title, layout.cards, layout.note, layout.button]);
    title(ui, hud, choice, layout.title);

    let mut action = None;
    for (nth, place) in page.clone().enumerate() {
        let (card, slot, is_pointed_at) = (&picker.cards[place], layout.slot(nth), picker.pointed == place);
        let arrived = ui.moving(eased(progress(now, picker.dealt + nth as f32 * 0.04, FLY_IN - 0.15)));
        let from = pos2(ui.screen.center().x, -200.0) - slot.center();
        let rect = slot.translate(from * (1.0 - arrived) - vec2(0.0, 3.0) * f32::from(is_pointed_at));
        let key = if is_pad { is_pointed_at.then(|| "A".into()) } else { Some(hud.keys.of(Action::LARGE_CARDS[nth])) };
        let state = face::FaceState {
            key: key.filter(|_| !card.is_bought),
            is_pointed_at,
            is_short: layout.columns < page.len(),
        };
        let wording = wording::of(hud, card);
        ui.faded(arrived, |ui| face::paint(ui, hud, rect, card, &wording, &state));
        if is_pointed_at && now >= card.turns {
            let style = plain(14.0).centred().shadowed();
            ui.paragraph(layout.note.with_min_y(layout.note.top() + 10.0), &wording.note, style);
        }
        action = (!is_pointed_at && ui.focus.comes_over(slot)).then_some(UiAction::Point(place)).or(action);
        action = ui.focus.clicks(slot).then_some(UiAction::Answer(Answer::Card(place))).or(action);
    }
    let mut button = layout.button;
    if picker.can_banish() {
        let shift = vec2((button.width() + GAP) / 2.0, 0.0) * f32::from(picker.aside().is_some());
        let banish = button.translate(shift);
        let area = ui.keyed_button(banish, &hud.keys.of(Action::Sell), picker.is_banishing);
        ui.line(area, &banish_label(hud, choice), bold(15.0).tinted(PAPER).centred());
        action = ui.focus.clicks(banish).then_some(UiAction::Answer(Answer::Banish)).or(action);
        button = button.translate(-shift);
    }
    if let Some(aside) = picker.aside() {
        let is_pointed_at = picker.pointed_at() == Answer::Aside;
        let key = if is_pad && is_pointed_at { "A".into() } else { hud.keys.of(Action::Reroll) };
        let area = ui.keyed_button(button, &key, is_pointed_at);
        ui.line(area, &aside_label(hud, choice, aside), bold(15.0).tinted(PAPER).centred());
        action = ui.focus.clicks(button).then_some(UiAction::Answer(Answer::Aside)).or(action);
    } else if choice.occasion == Occasion::LevelUp && !picker.can_banish() {
        let dust = content_icon("other", "dust").1.lerp_to_gamma(MUTED, 0.6);
        ui.label(button.expand2(vec2(120.0, 0.0)), "choice-no_dust", plain(13.0).tinted(dust).centred());
    }
    action
}

/// A taken card, on its way to where it will be shown.
pub fn flight(ui: &mut Ui, hud: &HudContext) {
    let (picker, screen) = (&hud.scene.picker, ui.screen);
    let Some(flight) = picker.flight.filter(|flight| ui.moving(progress(picker.now, flight.born, FLIGHT)) < 1.0) else {
        return;
    };
    let (flown, prize, (nth, of)) = (progress(picker.now, flight.born, FLIGHT), flight.card.option.prize, flight.place);
    let from = if flight.was_large {
        ChoiceLayout::new(screen, of, matches!(prize, Prize::School(_))).slot(nth)
    } else {
        Rect::from_center_size(screen.right_center() - vec2(120.0, 0.0), vec2(70.0, 96.0))
    };
    let to = match prize {
        Prize::School(_) | Prize::Might(_) | Prize::Breadth(_) => screen.center_bottom() - vec2(0.0, 56.0),
        Prize::Consumable(_) => screen.right_bottom() - vec2(90.0, 200.0),
        Prize::Revive => screen.center(),
        _ => screen.left_bottom() + vec2(110.0, -70.0),
    };
    let (rect, wording) = (flying(from, to, flown, 200.0), wording::of(hud, &flight.card));
    blank(ui, rect, wording.frame);
    ui.icon(rect.center(), wording.thing.icon, (rect.width() / 10.0).ceil() * 4.0, wording.thing.colour);
}
