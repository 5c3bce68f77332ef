//! The chosen tile's cards: the classes for sale, or the defender who stands there.

use crate::modes::prelude::*;
use crate::modes::stair::scene::{mesh_and_colour, verdict_key};
use crate::ui::hud::banner::refusal;
use throng_compute::{Test, Verdict};
use throng_core::modes::stair::{AttackView, ClassView, DefenderView, RollView, Stair};
use throng_core::view::place;

fn to_hit(text: &Text, attack: &AttackView) -> String {
    match attack.test {
        Test::Attack { bonus } => say!(text, "stair-to_hit", bonus = bonus),
        Test::Save { difficulty } => say!(text, "stair-save", difficulty = difficulty),
        _ => text.get("stair-sure"),
    }
}

fn damage(text: &Text, attack: &AttackView) -> String {
    let plus = if attack.plus > 0 { format!("+{}", attack.plus) } else { String::new() };
    format!("{}d{}{plus} {}", attack.dice, attack.sides, text.get(&format!("damage-{}", attack.damage_type)))
}

fn for_sale(ui: &mut Ui, hud: &HudContext, card: Rect, (nth, class): (usize, &ClassView), gold: u64) {
    let (text, colour, is_over) = (ui.text, theme::colour(mesh_and_colour(class.name).1), ui.focus.is_over(card));
    let is_affordable = gold >= class.price.into();
    let fill = WELL.lerp_to_gamma(colour, if is_over { 0.22 } else { 0.08 });
    ui.plate(card, fill, (1.0, if is_over { colour } else { EDGE }));
    ui.overlay.previewed = is_over.then_some(nth).or(ui.overlay.previewed);
    let mut area = card.shrink2(vec2(9.0, 6.0));
    let (mut top, mut bottom) = (area.cut_top(24.0), area.cut_bottom(22.0));
    ui.icon(top.cut_left(24.0).left_center() + vec2(9.0, 0.0), content::row("defender", class.name).icon, 18.0, colour);
    ui.line(top, &text.name(class.name), bold(17.0).tinted(if is_affordable { PAPER } else { MUTED }));
    ui.line(area.cut_top(18.0), &to_hit(text, &class.attack), muted(13.0));
    ui.line(area, &damage(text, &class.attack), muted(13.0));
    ui.key_before(&mut bottom, &hud.keys.of(Action::DESIGNS[nth]));
    ui.price(bottom, class.price.into(), bold(18.0).tinted(if is_affordable { GOLD } else { RED }).right());
}

fn last_roll(ui: &mut Ui, mut area: Rect, roll: &RollView) {
    let (text, has_hit) = (ui.text, matches!(roll.verdict, Verdict::Hit | Verdict::Critical));
    let (colour, total) = (if has_hit { HEALTH } else { MUTED }, i32::from(roll.d20) + roll.bonus);
    let die = area.cut_left(46.0).left_center() + vec2(19.0, 0.0);
    let corners =
        (0..6).map(|corner| die + egui::Vec2::angled((corner as f32 + 0.5) * std::f32::consts::FRAC_PI_3) * 20.0);
    ui.painter.add(egui::Shape::convex_polygon(corners.collect(), WELL, (1.5, colour)));
    let face = if roll.d20 > 0 { roll.d20.to_string() } else { "–".into() };
    ui.line(Rect::from_center_size(die, vec2(30.0, 24.0)), &face, bold(18.0).centred());
    let sum = format!("{} + {} = {total}", roll.d20, roll.bonus);
    let test = match roll.attack.test {
        Test::Attack { .. } => say!(text, "stair-against_armour", sum = sum, armour = roll.against),
        Test::Save { .. } => say!(text, "stair-against_difficulty", sum = sum, difficulty = roll.against),
        _ => text.name(roll.attack.name),
    };
    let dealt = if has_hit { format!(" {:.0}", roll.damage) } else { String::new() };
    ui.line(area.cut_top(area.height() / 2.0), &test, plain(13.0));
    let words = format!("{}: {}{dealt}", text.name(roll.beast), text.get(verdict_key(roll.verdict)));
    ui.line(area, &words, bold(13.0).tinted(colour));
}

fn defender_card(
    ui: &mut Ui,
    hud: &HudContext,
    mut area: Rect,
    defender: &DefenderView,
    class: &ClassView,
) -> Response {
    let (text, colour) = (ui.text, theme::colour(mesh_and_colour(class.name).1));
    let mut bottom = area.cut_bottom(28.0);
    let sell = bottom.cut_right(160.0);
    let mut label = ui.keyed_button(sell, &hud.keys.of(Action::Sell), false);
    ui.price(label.cut_right(52.0), class.refund.into(), bold(15.0).tinted(GOLD).right());
    ui.label(label, "stair-sell", heading(13.0));
    let record = say!(text, "stair-record", hits = defender.hits, misses = defender.misses, pops = defender.pops);
    ui.line(bottom.shrink2(vec2(4.0, 0.0)), &record, bold(13.0));

    let roll = area.cut_right(area.width() * 0.43).shrink2(vec2(0.0, 10.0));
    match &defender.last {
        Some(last) => last_roll(ui, roll, last),
        None => _ = ui.label(roll, "stair-no_roll", muted(13.0).centred()),
    }
    area = area.shrink2(vec2(4.0, 0.0));
    let mut top = area.cut_top(24.0);
    ui.icon(top.cut_left(24.0).left_center() + vec2(9.0, 0.0), content::row("defender", class.name).icon, 18.0, colour);
    ui.line(top, &format!("{} · {}", text.name(class.name), text.name(class.attack.name)), bold(16.0).tinted(colour));
    let words = format!("{}, {}", to_hit(text, &class.attack), damage(text, &class.attack));
    ui.line(area.cut_top(19.0), &words, muted(13.0));
    if let Some((reserve, _, most)) = &class.reserve {
        let slots = say!(text, "stair-slots", name = text.name(reserve.name), left = defender.slots, most = most);
        ui.line(area.cut_top(19.0), &slots, muted(13.0));
    }
    ui.focus.clicks(sell).then_some(UiAction::Command(Command::Sell { at: place(defender.at) }))
}

pub fn paint(ui: &mut Ui, hud: &HudContext, stair: &Stair, area: Rect) -> Response {
    let (classes, chosen) = (stair.classes(), hud.scene.cursor.map(|cursor| <[f32; 2]>::from(cursor.chosen)));
    if let Some(defender) = stair.defenders().iter().find(|defender| Some(defender.at) == chosen) {
        return defender_card(ui, hud, area, defender, &classes[defender.class]);
    }
    if chosen.is_some_and(|tile| stair.objection(0, tile) == Some(Refusal::OffLimits)) {
        ui.paragraph(area.shrink2(vec2(12.0, 34.0)), &refusal(hud, Refusal::OffLimits), muted(16.0).centred());
        return None;
    }
    let mut action = None;
    for (nth, class) in classes.iter().enumerate() {
        let card = area.column(nth, classes.len(), 8.0);
        for_sale(ui, hud, card, (nth, class), stair.gold());
        let buy = chosen.map(|tile| UiAction::Command(Command::Build { design: nth as u8, at: place(tile) }));
        action = buy.filter(|_| ui.focus.clicks(card)).or(action);
    }
    action
}
