//! A choice in a party, which waits at the side of the screen while the fight goes on.

use super::{aside_label, banish_label, face, heading_of, wording};
use crate::presentation::picker::{Answer, Card};
use crate::ui::prelude::*;

const WIDTH: f32 = 224.0;
const TITLE: f32 = 24.0;
const CARD: f32 = 56.0;
const BUTTON: f32 = 26.0;

fn card(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &Card, key: &str) {
    let wording = wording::of(hud, card);
    let edge = if ui.focus.is_over(rect) { AMBER } else { wording.frame };
    ui.plate(rect, NIGHT.lerp_to_gamma(wording.frame, 0.14), (1.2, edge));
    let mut area = rect.shrink2(vec2(5.0, 3.0));
    let mut side = area.cut_left(ui.keycap_width(key).max(24.0));
    ui.icon(side.cut_top(26.0).center(), wording.thing.icon, 19.0, wording.thing.colour);
    area.cut_left(6.0);
    let mut top = area.cut_top(18.0);
    if card.is_bought {
        ui.label(area, "card-bought", muted(12.0));
    } else {
        ui.keycap(side.center(), key);
        let said = figures::in_a_line(&wording.rows, 2);
        let said = wording.spell.as_ref().map_or(said.clone(), |(spell, _)| format!("{}: {said}", spell.name));
        ui.paragraph(area, &said, muted(12.0));
        if card.option.price > 0 {
            let width = if card.option.prize == throng_core::Prize::Revive { 84.0 } else { 42.0 };
            face::price(ui, top.cut_right(width), card, 13.0);
        }
    }
    ui.line(top, &wording.thing.name, bold(13.0));
}

/// `foot` is the lowest that it may reach.
pub fn paint(ui: &mut Ui, hud: &HudContext, foot: f32) -> Response {
    let picker = &hud.scene.picker;
    let (choice, is_open) = (picker.choice.as_ref()?, picker.is_open());
    let (page, aside) = if is_open { (picker.page(), picker.aside()) } else { (0..0, None) };
    let buttons = f32::from(aside.is_some()) + f32::from(picker.can_banish());
    let height = 10.0 + TITLE + (CARD + 3.0) * page.len() as f32 + BUTTON * buttons;
    let slid = (1.0 - ui.moving(eased(progress(picker.now, picker.opened, 0.3)))) * WIDTH;
    let panel = Align2::RIGHT_BOTTOM.anchor_size(pos2(ui.screen.right() - MARGIN + slid, foot), vec2(WIDTH, height));
    let (title, _, colour) = heading_of(hud, choice);
    ui.glow(panel.center(), panel.size(), colour.gamma_multiply(0.6 * fading(picker.now, picker.dealt, 1.2)));
    let mut area = ui.console(panel, 5.0);
    let (whole, fold) = (area.cut_top(TITLE), hud.keys.of(Action::Fold));
    let mut top = whole.shrink2(vec2(3.0, 0.0)).translate(vec2(0.0, -1.0));
    ui.keycap(top.cut_right(ui.keycap_width(&fold)).center(), &fold);
    let icon = if is_open { lucide_icons::Icon::ChevronDown } else { lucide_icons::Icon::ChevronUp };
    ui.icon(top.cut_right(18.0).center(), icon, 13.0, MUTED);
    let title = if choice.queued > 0 { format!("{title} +{}", choice.queued) } else { title };
    ui.line(top, &title, heading(12.0).tinted(colour));

    let mut action = ui.focus.clicks(whole).then_some(UiAction::Fold);
    for (place, key) in page.zip(Action::CARDS) {
        let rect = area.cut_top(CARD + 3.0).shrink2(vec2(0.0, 1.5));
        card(ui, hud, rect, &picker.cards[place], &hud.keys.of(key));
        action = ui.focus.clicks(rect).then_some(UiAction::Answer(Answer::Card(place))).or(action);
    }
    if picker.can_banish() {
        let button = area.cut_bottom(BUTTON);
        let label = ui.keyed_button(button.shrink2(vec2(0.0, 1.0)), &hud.keys.of(Action::Sell), picker.is_banishing);
        ui.line(label, &banish_label(hud, choice), bold(12.0));
        action = ui.focus.clicks(button).then_some(UiAction::Answer(Answer::Banish)).or(action);
    }
    if let Some(aside) = aside {
        let label = ui.keyed_button(area.shrink2(vec2(0.0, 1.0)), &hud.keys.of(Action::Reroll), false);
        ui.line(label, &aside_label(hud, choice, aside), bold(12.0));
        action = ui.focus.clicks(area).then_some(UiAction::Answer(Answer::Aside)).or(action);
    }
    action
}
