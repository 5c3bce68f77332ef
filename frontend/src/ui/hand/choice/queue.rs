//! A choice in a party, which waits at the side of the screen while the fight goes on.

use super::{aside_label, face, heading_of, wording};
use crate::input::Action;
use crate::presentation::choosing::{Answer, Card};
use crate::presentation::{eased, fading, progress};
use crate::ui::hud::Seen;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{AMBER, MARGIN, MUTED, NIGHT, bold, heading, muted};
use crate::ui::{Wish, figures};
use egui::{Align2, Rect, pos2, vec2};

const WIDTH: f32 = 224.0;
const TITLE: f32 = 24.0;
const CARD: f32 = 56.0;
const BUTTON: f32 = 26.0;

fn card(pen: &mut Pen, seen: &Seen, rect: Rect, card: &Card, key: &str) {
    let wording = wording::of(seen, card);
    let edge = if pen.focus.is_over(rect) { AMBER } else { wording.frame };
    pen.plate(rect, NIGHT.lerp_to_gamma(wording.frame, 0.14), (1.2, edge));
    let mut room = rect.shrink2(vec2(5.0, 3.0));
    let mut side = room.cut_left(pen.keycap_width(key).max(24.0));
    pen.icon(side.cut_top(26.0).center(), wording.thing.icon, 19.0, wording.thing.colour);
    room.cut_left(6.0);
    let mut top = room.cut_top(18.0);
    if card.is_bought {
        pen.line(room, &pen.text.get("card-bought"), muted(12.0));
    } else {
        pen.keycap(side.center(), key);
        let said = figures::in_a_line(&wording.rows, 2);
        let said = wording.spell.as_ref().map_or(said.clone(), |(spell, _)| format!("{}: {said}", spell.name));
        pen.paragraph(room, &said, muted(12.0));
        if card.option.price > 0 {
            let width = if card.option.prize == throng_core::Prize::Revive { 84.0 } else { 42.0 };
            face::price(pen, top.cut_right(width), card, 13.0);
        }
    }
    pen.line(top, &wording.thing.name, bold(13.0));
}

/// `foot` is the lowest that it may reach.
pub fn paint(pen: &mut Pen, seen: &Seen, foot: f32) -> Option<Wish> {
    let choosing = &seen.show.choosing;
    let (choice, is_open) = (choosing.choice.as_ref()?, choosing.is_open());
    let (page, aside) = if is_open { (choosing.page(), choosing.aside()) } else { (0..0, None) };
    let height = 10.0 + TITLE + (CARD + 3.0) * page.len() as f32 + BUTTON * f32::from(aside.is_some());
    let slid = (1.0 - pen.moving(eased(progress(choosing.now, choosing.opened, 0.3)))) * WIDTH;
    let panel = Align2::RIGHT_BOTTOM.anchor_size(pos2(pen.screen.right() - MARGIN + slid, foot), vec2(WIDTH, height));
    let (title, _, colour) = heading_of(seen, choice);
    pen.glow(panel.center(), panel.size(), colour.gamma_multiply(0.6 * fading(choosing.now, choosing.dealt, 1.2)));
    let mut room = pen.console(panel, 5.0);
    let (whole, fold) = (room.cut_top(TITLE), seen.keys.of(Action::Fold));
    let mut top = whole.shrink2(vec2(3.0, 0.0)).translate(vec2(0.0, -1.0));
    pen.keycap(top.cut_right(pen.keycap_width(&fold)).center(), &fold);
    let icon = if is_open { lucide_icons::Icon::ChevronDown } else { lucide_icons::Icon::ChevronUp };
    pen.icon(top.cut_right(18.0).center(), icon, 13.0, MUTED);
    let title = if choice.queued > 0 { format!("{title} +{}", choice.queued) } else { title };
    pen.line(top, &title.to_uppercase(), heading(12.0).tinted(colour));

    let mut wish = pen.focus.clicks(whole).then_some(Wish::Fold);
    for (place, action) in page.zip(Action::CARDS) {
        let rect = room.cut_top(CARD + 3.0).shrink2(vec2(0.0, 1.5));
        card(pen, seen, rect, &choosing.cards[place], &seen.keys.of(action));
        wish = pen.focus.clicks(rect).then_some(Wish::Answer(Answer::Card(place))).or(wish);
    }
    if let Some(aside) = aside {
        let label = pen.keyed_button(room.shrink2(vec2(0.0, 1.0)), &seen.keys.of(Action::Reroll), false);
        pen.line(label, &aside_label(seen, choice, aside), bold(12.0));
        wish = pen.focus.clicks(room).then_some(Wish::Answer(Answer::Aside)).or(wish);
    }
    wish
}
