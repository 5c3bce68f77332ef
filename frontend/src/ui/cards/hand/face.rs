//! What a card in a warden's hand says.

use crate::presentation::hand::GATHER;
use crate::ui::cards::card::{CardWidget, Highlight, blank, turned};
use crate::ui::prelude::*;
use egui::Vec2;
use throng_core::view::{CardFace, CardView, Rarity, Stat};

#[derive(Clone, Copy)]
pub struct State {
    pub place: usize,
    pub is_hovered: bool,
    pub is_short: bool,
    pub coins: u64,
}

/// What a face says.
struct HandWording {
    icon: Icon,
    ink: Color32,
    frame: Color32,
    name: String,
    number: String,
    raises: String,
    sentence: String,
    why: String,
    footer: String,
}

fn amount(hud: &HudContext, stat: Stat, step: f32) -> String {
    let text = hud.keys.text;
    format!("+{}", if matches!(stat, Stat::Health | Stat::Healing) { text.decimal(step) } else { text.percent(step) })
}

fn wording(hud: &HudContext, card: &CardView) -> Option<HandWording> {
    let (text, rules, frame) = (hud.keys.text, hud.battle.rules(), theme::of_rarity(card.rarity));
    let footer = text.get(["rarity-common", "rarity-rare", "rarity-epic"][card.rarity as usize]);
    let why = |step: f32, common: f32, said: String| {
        if step > common {
            say!(text, "card-why", times = text.decimal(step / common), common = said)
        } else {
            String::new()
        }
    };
    let of_element = |element: usize| {
        let name = rules.elements()[element];
        let (icon, ink, job) = (theme::element_icon(name), theme::of_element(name), format!("job-{name}"));

        let (number, why) = Default::default();
        HandWording {
            icon,
            ink,
            frame: ink,
            name: text.name(name),
            number,
            raises: text.optional(&job),
            sentence: text.about(name),
            why,
            footer: text.get("card-element"),
        }
    };
    Some(match card.face {
        CardFace::Element(element) => of_element(element),
        CardFace::Surge { element, points, common } => {
            let plain = of_element(element);
            HandWording {
                name: say!(text, "card-surge", element = plain.name.as_str()),
                number: format!("+{points}"),
                raises: say!(text, "card-points", count = points),
                sentence: say!(text, "card-surge_about", element = plain.name.as_str()),
                why: why(points as f32, common as f32, format!("+{common}")),
                frame,
                footer,
                ..plain
            }
        }
        CardFace::Stat { card, stat, step, common } => {
            let (icon, key) = theme::of_stat(stat);
            HandWording {
                icon,
                ink: frame.lerp_to_gamma(PAPER, 0.45),
                frame,
                name: text.name(rules.cards()[card].0),
                number: if stat == Stat::Lance { String::new() } else { amount(hud, stat, step) },
                raises: text.get(&format!("stat-{key}")),
                sentence: say!(text, &format!("stat-{key}_about"), key = hud.keys.of(Action::Lance)),
                why: why(step, common, amount(hud, stat, common)),
                footer,
            }
        }
        _ => return None,
    })
}

/// A card in flight, with only its picture.
pub fn token(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &CardView) {
    let Some(wording) = wording(hud, card) else { return };
    blank(ui, rect, wording.frame);
    ui.icon(rect.center(), wording.icon, (rect.width() / 12.0).round() * 4.0, wording.ink);
}

fn price(ui: &mut Ui, mut area: Rect, card: &CardView, coins: u64, frame: Color32) {
    if card.price == 0 {
        let free = ui.label(area, "card-free", heading(12.0).tinted(HEALTH).right());
        ui.glow(free.center(), vec2(36.0, 16.0), HEALTH.gamma_multiply(0.3));
    } else if coins >= card.price.into() {
        ui.price(area, card.price.into(), bold(15.0).tinted(frame.lerp_to_gamma(PAPER, 0.3)).right());
    } else {
        ui.icon(area.cut_right(14.0).center(), Icon::Lock, 12.0, MUTED);
        ui.price(area.translate(vec2(-2.0, 0.0)), card.price.into(), bold(15.0).tinted(MUTED).right());
    }
}

fn face(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &CardView, wording: &HandWording, state: State) {
    let mut area = rect.shrink2(vec2(9.0, 7.0));
    let (radius, tall) = if state.is_short { (20.0, 0.0) } else { (26.0, 1.0) };
    let picture = area.cut_top(radius * 2.0 + 4.0 + 4.0 * tall);
    ui.glow(picture.center(), Vec2::splat(radius * 2.2), wording.ink.gamma_multiply(0.25));
    ui.badge(picture.center(), radius, wording.icon, wording.ink);
    let corners = picture.with_max_y(picture.top() + 22.0);
    let action = state.place.checked_sub(hud.scene.hand.keyed).and_then(|nth| Action::CARDS.get(nth));
    if let Some(key) = action.map(|&action| hud.keys.of(action)).filter(|_| !card.taken) {
        ui.keycap(corners.left_center() + vec2(ui.keycap_width(&key) / 2.0, 0.0), &key);
    }
    if !card.taken {
        price(ui, corners.with_min_x(picture.center().x + radius + 2.0), card, state.coins, wording.frame);
    }
    ui.line(area.cut_top(22.0), &wording.name, bold(16.0).centred());
    ui.line(area.cut_bottom(14.0), &wording.footer, heading(10.0).tinted(wording.frame).centred());
    if card.taken {
        return;
    }
    if !wording.number.is_empty() {
        let style = bold(24.0 + 4.0 * tall).tinted(wording.ink).centred();
        ui.line(area.cut_top(27.0 + 5.0 * tall), &wording.number, style);
    }
    ui.line(area.cut_top(16.0), &wording.raises, bold(12.0).tinted(wording.ink).centred());
    area.cut_top(2.0 + 3.0 * tall);
    if !state.is_short && !wording.why.is_empty() {
        ui.line(area.cut_bottom(17.0), &wording.why, muted(11.0).centred());
    }
    ui.paragraph(area, &wording.sentence, plain(12.0 + tall).centred());
}

pub fn paint(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &CardView, state: State) {
    let (Some(wording), Some(place)) = (wording(hud, card), hud.scene.hand.places.get(state.place)) else { return };
    let now = hud.now();
    let gathered = if card.rarity > Rarity::Common { progress(now, place.turns - GATHER, GATHER) } else { 0.0 };
    let is_gathering = card.rarity == Rarity::Epic && turned(ui, now, place.turns) < 0.5;
    let trembling = if is_gathering { gathered } else { fading(now, place.became_too_dear, 0.35) };
    let widget = CardWidget {
        rarity: card.rarity,
        frame: wording.frame,
        turns: place.turns,
        back: MUTED.lerp_to_gamma(wording.frame, gathered),
        gathered,
        shake: 4.0 * trembling,
        pressed: card.taken.then(|| 6.0 * ui.moving(progress(now, place.taken.0, 0.2))),
        is_greyed: card.taken || (state.coins < card.price.into() && trembling == 0.0),
        highlight: state.is_hovered.then_some(Highlight::Hover),
        was_bought: card.taken.then_some(place.taken.1 > 0),
    };
    widget.paint(ui, hud, rect, now, |ui, rect| face(ui, hud, rect, card, &wording, state));
}
