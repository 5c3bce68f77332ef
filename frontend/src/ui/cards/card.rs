//! One card: its back, its turn and its face.

use crate::input::Action;
use crate::presentation::hand::{GATHER, TURN};
use crate::presentation::{eased, fading, progress};
use crate::render::chance;
use crate::text::say;
use crate::ui::hud::HudContext;
use crate::ui::theme::{self, AMBER, GOLD, HEALTH, MUTED, NIGHT, PAPER, WELL, bold, heading, muted, plain};
use crate::ui::toolkit::painter::{Cut, Ui, chamfered};
use egui::epaint::Mesh;
use egui::{Color32, Rect, Shape, Stroke, Vec2, vec2};
use lucide_icons::Icon;
use std::f32::consts::{PI, TAU};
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
        let (icon, ink, job) = (theme::element_icon(name), theme::of_name(name), format!("job-{name}"));
        let raises = if text.has(&job) { text.get(&job) } else { String::new() };
        let (number, why) = Default::default();
        HandWording {
            icon,
            ink,
            frame: ink,
            name: text.name(name),
            number,
            raises,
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

pub fn back(ui: &Ui, rect: Rect, ink: Color32) {
    ui.plate(rect, WELL, (1.5, ink));
    for share in [0.36, 0.22] {
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| rect.center() + way * rect.size() * share);
        ui.painter.add(Shape::convex_polygon(corners.into(), ink.gamma_multiply(0.14), (1.0, ink.gamma_multiply(0.7))));
    }
}

pub fn blank(ui: &Ui, rect: Rect, frame: Color32) {
    let mut mesh = Mesh::default();
    for corner in chamfered(rect) {
        mesh.colored_vertex(
            corner,
            NIGHT.lerp_to_gamma(frame, 0.05 + 0.24 * (rect.bottom() - corner.y) / rect.height()),
        );
    }
    (1..5).for_each(|corner| mesh.add_triangle(0, corner, corner + 1));
    ui.painter.add(mesh);
    ui.plate(rect, Color32::TRANSPARENT, (2.0, frame));
}

/// A card in flight, with only its picture.
pub fn token(ui: &mut Ui, hud: &HudContext, rect: Rect, card: &CardView) {
    let Some(wording) = wording(hud, card) else { return };
    blank(ui, rect, wording.frame);
    ui.icon(rect.center(), wording.icon, (rect.width() / 12.0).round() * 4.0, wording.ink);
}

fn gilded_edge(ui: &Ui, rect: Rect, now: f32) {
    let corners = chamfered(rect);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        for piece in 0..8 {
            let ends = [piece, piece + 1].map(|mark| from.lerp(*to, mark as f32 / 8.0));
            let gold = ((ends[0] - rect.center()).angle() * 2.0 - now * 3.0).sin() * 0.5 + 0.5;
            ui.painter.line_segment(ends, (3.0, theme::of_rarity(Rarity::Epic).lerp_to_gamma(GOLD, gold)));
        }
    }
}

fn price(ui: &mut Ui, mut area: Rect, card: &CardView, coins: u64, frame: Color32) {
    if card.price == 0 {
        let free = ui.line(area, &ui.text.get("card-free").to_uppercase(), heading(12.0).tinted(HEALTH).right());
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
    ui.line(area.cut_bottom(14.0), &wording.footer.to_uppercase(), heading(10.0).tinted(wording.frame).centred());
    if card.taken {
        return;
    }
    if !wording.number.is_empty() {
        ui.line(
            area.cut_top(27.0 + 5.0 * tall),
            &wording.number,
            bold(24.0 + 4.0 * tall).tinted(wording.ink).centred(),
        );
    }
    ui.line(area.cut_top(16.0), &wording.raises, bold(12.0).tinted(wording.ink).centred());
    area.cut_top(2.0 + 3.0 * tall);
    if !state.is_short && !wording.why.is_empty() {
        ui.line(area.cut_bottom(17.0), &wording.why, muted(11.0).centred());
    }
    ui.paragraph(area, &wording.sentence, plain(12.0 + tall).centred());
}

/// What a rare or an epic throws off as it turns, from age 0 to 1.
fn reveal(ui: &Ui, hud: &HudContext, rect: Rect, rarity: Rarity, age: f32) {
    let (colour, reach) = if rarity == Rarity::Epic { (GOLD, 260.0) } else { (theme::of_rarity(rarity), 160.0) };
    let (centre, light) = (rect.center(), colour.gamma_multiply(1.0 - age));
    ui.painter.circle_stroke(centre, reach * eased(age), (4.0 * (1.0 - age), light));
    for spark in 0..24 {
        let place = centre + Vec2::angled(chance(spark) * TAU) * reach * (0.5 + 0.7 * chance(spark + 99)) * eased(age);
        ui.painter.circle_filled(place, 3.0 * (1.0 - age), light);
    }
    if rarity == Rarity::Epic {
        ui.rays(centre, Vec2::splat(420.0), light.gamma_multiply(0.7), 12, 0.4, age);
        ui.glow(centre, Vec2::splat(380.0), PAPER.gamma_multiply((1.0 - age * 3.0).max(0.0) * hud.options.flashes));
    }
}

/// What a card is printed on, in any kind of hand.
pub struct Stock {
    pub rarity: Rarity,
    pub frame: Color32,
    pub back: Color32,
}

impl Stock {
    /// `turned` and the `age` of its reveal run from 0 to 1. Returns whether it lies face up.
    pub fn turn(&self, ui: &Ui, hud: &HudContext, rect: Rect, turned: f32, age: f32) -> bool {
        let width = (turned * PI).cos().abs().max(0.02);
        let edge_on = Rect::from_center_size(rect.center(), rect.size() * vec2(width, 1.0));
        if turned < 0.5 {
            back(ui, edge_on, self.back);
            return false;
        }
        if self.rarity > Rarity::Common && age < 1.0 {
            reveal(ui, hud, rect, self.rarity, age);
        }
        if turned < 1.0 {
            blank(ui, edge_on, self.frame);
        }
        turned >= 1.0
    }

    pub fn face_up(&self, ui: &mut Ui, rect: Rect, is_greyed: bool, now: f32, face: impl FnOnce(&mut Ui)) {
        ui.plate(rect, NIGHT, Stroke::NONE);
        ui.faded(if is_greyed { 0.45 } else { 1.0 }, |ui| {
            blank(ui, rect, if is_greyed { MUTED } else { self.frame });
            if self.rarity == Rarity::Epic && !is_greyed {
                gilded_edge(ui, rect, now * ui.motion);
            }
            face(ui);
        });
    }
}

pub fn band(ui: &mut Ui, rect: Rect, was_bought: bool) {
    let band = Rect::from_center_size(rect.lerp_inside(vec2(0.5, 0.66)), vec2(rect.width(), 30.0));
    ui.painter.rect_filled(band, 0.0, if was_bought { GOLD } else { HEALTH });
    let words = ui.text.get(if was_bought { "card-bought" } else { "card-taken" }).to_uppercase();
    let written = ui.line(band.translate(vec2(10.0, 0.0)), &words, heading(14.0).tinted(NIGHT).centred());
    ui.icon(written.left_center() - vec2(13.0, 0.0), Icon::Check, 17.0, NIGHT);
}

pub fn paint(ui: &mut Ui, hud: &HudContext, mut rect: Rect, card: &CardView, state: State) {
    let (Some(wording), Some(place), now) = (wording(hud, card), hud.scene.hand.places.get(state.place), hud.now())
    else {
        return;
    };
    let turned = ui.moving(progress(now, place.turns - TURN / 2.0, TURN));
    let gathered = if card.rarity > Rarity::Common { progress(now, place.turns - GATHER, GATHER) } else { 0.0 };
    let trembling =
        if card.rarity == Rarity::Epic && turned < 0.5 { gathered } else { fading(now, place.became_too_dear, 0.35) };
    rect = rect.translate(vec2((now * 55.0).sin() * 4.0 * trembling * ui.motion, 0.0));
    if turned < 0.5 {
        ui.glow(rect.center(), rect.size() * 0.95, wording.frame.gamma_multiply(gathered));
    }
    let stock = Stock { rarity: card.rarity, frame: wording.frame, back: MUTED.lerp_to_gamma(wording.frame, gathered) };
    let age = if card.taken { 1.0 } else { ui.moving(progress(now, place.turns, 0.7)) };
    if !stock.turn(ui, hud, rect, turned, age) {
        return;
    }
    rect = rect.shrink(6.0 * f32::from(card.taken) * ui.moving(progress(now, place.taken.0, 0.2)));
    let is_greyed = card.taken || (state.coins < card.price.into() && trembling == 0.0);
    stock.face_up(ui, rect, is_greyed, now, |ui| face(ui, hud, rect, card, &wording, state));
    if state.is_hovered {
        ui.plate(rect.expand(3.0), Color32::TRANSPARENT, (1.5, AMBER));
    }
    if card.taken {
        band(ui, rect, place.taken.1 > 0);
    }
}
