//! The Signatures, and the dossier of the one that has the focus.

use super::parts::{self, FADED, GAP, caption, cell, figure, say_note, well};
use super::words::ascension_bonus;
use super::{Home, Spread};
use crate::text::say;
use crate::ui::pen::{Cut, Pen};
use crate::ui::prizes::Named;
use crate::ui::theme::{AMBER, GOLD, NIGHT, PAPER, WELL, bold, heading, muted, plain};
use crate::ui::{Wish, figures};
use egui::{Color32, Rect, Stroke, vec2};
use lucide_icons::Icon;
use throng_core::progress::profile::{ProfileAction, ShopItem};

fn ladder(pen: &Pen, strip: Rect, home: &Home, reached: u32, colour: Color32) {
    let needs = home.standing.catalogue().mastery;
    for (tier, procs) in (1..).zip(std::iter::once(&0).chain(needs)) {
        let mut step = strip.column(tier as usize - 1, needs.len() + 1, 4.0);
        let (plate, is_reached) = (step.cut_top(24.0), tier <= reached);
        pen.plate(plate, if is_reached { colour } else { WELL }, Stroke::NONE);
        pen.line(plate, &format!("T{tier}"), bold(13.0).tinted(if is_reached { NIGHT } else { FADED }).centred());
        pen.line(step, &pen.text.count(*procs), muted(12.0).centred());
    }
}

fn dossier(pen: &Pen, rect: Rect, home: &Home, signature: usize) {
    let (text, catalogue, mastery) = (pen.text, home.standing.catalogue(), home.standing.mastery(signature));
    let (thing, mut room) = (Named::on(text, "signature", catalogue.signatures[signature]), well(pen, rect, 16.0));
    let spare = (room.height() - 400.0).max(0.0) / 4.0;
    let mut top = room.cut_top(104.0);
    let portrait = top.cut_left(92.0).center();
    pen.glow(portrait, vec2(64.0, 64.0), thing.colour.gamma_multiply(0.35));
    pen.badge(portrait, 44.0, thing.icon, thing.colour);
    top.cut_left(12.0);
    pen.line(top.cut_top(38.0), &thing.name.to_uppercase(), heading(24.0).tinted(thing.colour));
    pen.paragraph(top, &thing.about, plain(15.0));
    let effects = figures::summary(text, &home.rules.signature_figures(signature, mastery.tier), 3);
    pen.line(room.cut_top(20.0), &effects, bold(13.0).tinted(thing.colour));

    room.cut_top(spare + 4.0);
    caption(pen, room.cut_top(22.0), "dossier-mastery");
    ladder(pen, room.cut_top(44.0), home, mastery.tier, thing.colour);
    let next = match mastery.next {
        Some(next) => say!(text, "dossier-next", procs = mastery.procs, next = next, tier = mastery.tier + 1),
        None => say!(text, "dossier-top", procs = text.count(mastery.procs)),
    };
    pen.line(room.cut_top(22.0), &next, plain(14.0));

    room.cut_top(spare + 8.0);
    let supreme = room.cut_top(54.0);
    let (icon, colour) = if mastery.is_supreme { (Icon::Crown, GOLD) } else { (Icon::Lock, FADED) };
    let gain = if mastery.is_doubled { "dossier-supreme_doubled" } else { "dossier-supreme_about" };
    let (name, about) = match mastery.is_supreme {
        true => (say!(text, "dossier-supreme_of", name = thing.name.as_str()), text.get(gain)),
        false => (text.get("dossier-supreme"), say!(text, "dossier-supreme_locked", tier = catalogue.supreme_from)),
    };
    Named { icon, colour, name, about }.describe(pen, supreme);

    room.cut_top(spare + 6.0);
    let ascension = home.standing.ware(ShopItem::Ascension).level;
    let facts = [
        ("dossier-fills", say!(text, "dossier-kills", kills = text.count(catalogue.meter_kills * home.density))),
        ("dossier-lasts", format!("{} s", text.decimal(mastery.lasts))),
        ("dossier-bonus", format!("+{}", text.percent(mastery.bonus))),
        ("dossier-ascension", ascension_bonus(text, &home.standing, ascension)),
        ("dossier-weapon", text.title("weapon", catalogue.weapons[0])),
    ];
    for (nth, (key, value)) in facts.iter().enumerate() {
        figure(pen, parts::row(room, nth, facts.len(), 0.0), key, value);
    }
}

pub(super) fn paint(pen: &mut Pen, Spread { mut room, note }: Spread, home: &Home) -> Option<Wish> {
    let (text, names, chosen) = (pen.text, &home.standing.catalogue().signatures, home.standing.signature());
    let (list, mut shown, mut wish) = (room.cut_left(room.width() * 0.46), chosen, None);
    for (nth, name) in names.iter().enumerate() {
        let tile = cell(list, nth, [2, names.len().div_ceil(2)]);
        let (touch, thing, mastery) =
            (pen.tile(tile, nth == chosen), Named::on(text, "signature", name), home.standing.mastery(nth));
        let mut inside = tile.shrink2(vec2(8.0, 0.0));
        pen.badge(inside.cut_left(38.0).center(), 19.0, thing.icon, thing.colour);
        inside.cut_left(8.0);
        let mut lines = Rect::from_center_size(inside.center(), vec2(inside.width(), 38.0));
        pen.line(lines.cut_top(21.0), &thing.name, bold(15.0).tinted(if nth == chosen { AMBER } else { PAPER }));
        if nth == chosen {
            pen.icon(lines.cut_right(18.0).center(), Icon::Check, 16.0, AMBER);
        }
        let tier = format!("T{}", mastery.tier);
        pen.line(lines, &tier, if mastery.is_supreme { bold(13.0).tinted(GOLD) } else { muted(13.0) });
        shown = if touch.is_focused { nth } else { shown };
        wish = touch.is_pressed.then_some(Wish::ProfileAction(ProfileAction::ChooseSignature(nth))).or(wish);
    }
    room.cut_left(GAP * 2.0);
    dossier(pen, room, home, shown);
    say_note(pen, note, &text.get("home-signatures_about"));
    wish
}
