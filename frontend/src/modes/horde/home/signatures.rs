//! The Signatures, and the dossier of the one that has the focus.

use super::Home;
use super::parts::{self, FADED, GAP, caption, cell, figure, say_note, well};
use super::words::{achievement_goal, ascension_bonus};
use crate::modes::prelude::*;
use throng_core::progress::profile::{ProfileAction, ShopItem};

fn ladder(ui: &Ui, strip: Rect, home: &Home, reached: u32, colour: Color32) {
    let needs = home.standing.catalogue().mastery;
    for (tier, procs) in (1..).zip(std::iter::once(&0).chain(needs)) {
        let mut step = strip.column(tier as usize - 1, needs.len() + 1, 4.0);
        let (plate, is_reached) = (step.cut_top(24.0), tier <= reached);
        ui.plate(plate, if is_reached { colour } else { WELL }, Stroke::NONE);
        ui.line(plate, &tier.to_string(), bold(13.0).tinted(if is_reached { NIGHT } else { FADED }).centred());
        ui.line(step, &ui.text.count(*procs), muted(12.0).centred());
    }
}

fn details_panel(ui: &Ui, rect: Rect, home: &Home, signature: usize) {
    let (text, catalogue, mastery) = (ui.text, home.standing.catalogue(), home.standing.mastery(signature));
    let (thing, mut area) = (Named::on(text, "signature", catalogue.signatures[signature]), well(ui, rect, 16.0));
    let spare = (area.height() - 400.0).max(0.0) / 4.0;
    let mut top = area.cut_top(104.0);
    let portrait = top.cut_left(92.0).center();
    ui.glow(portrait, vec2(64.0, 64.0), thing.colour.gamma_multiply(0.35));
    ui.badge(portrait, 44.0, thing.icon, thing.colour);
    top.cut_left(12.0);
    ui.line(top.cut_top(38.0), &thing.name, heading(24.0).tinted(thing.colour));
    ui.paragraph(top, &thing.about, plain(15.0));
    let effects = figures::summary(text, &home.rules.signature_figures(signature, mastery.tier), 3);
    ui.line(area.cut_top(20.0), &effects, bold(13.0).tinted(thing.colour));

    area.cut_top(spare + 4.0);
    caption(ui, area.cut_top(22.0), "dossier-mastery");
    ladder(ui, area.cut_top(44.0), home, mastery.tier, thing.colour);
    let next = match mastery.next {
        Some(next) => say!(text, "dossier-next", procs = mastery.procs, next = next, tier = mastery.tier + 1),
        None => say!(text, "dossier-top", procs = text.count(mastery.procs)),
    };
    ui.line(area.cut_top(22.0), &next, plain(14.0));

    area.cut_top(spare + 8.0);
    let supreme = area.cut_top(54.0);
    let (icon, colour) = if mastery.is_supreme { (Icon::Crown, GOLD) } else { (Icon::Lock, FADED) };
    let gain = if mastery.is_doubled { "dossier-supreme_doubled" } else { "dossier-supreme_about" };
    let (name, about) = match mastery.is_supreme {
        true => (say!(text, "dossier-supreme_of", name = thing.name.as_str()), text.get(gain)),
        false => (text.get("dossier-supreme"), say!(text, "dossier-supreme_locked", tier = catalogue.supreme_from)),
    };
    Named { icon, colour, name, about }.describe(ui, supreme);

    area.cut_top(spare + 6.0);
    let ascension = home.standing.item(ShopItem::Ascension).level;
    let facts = [
        ("dossier-fills", say!(text, "dossier-kills", kills = text.count(catalogue.meter_kills * home.density))),
        ("dossier-lasts", format!("{} s", text.decimal(mastery.lasts))),
        ("dossier-bonus", format!("+{}", text.percent(mastery.bonus))),
        ("dossier-ascension", ascension_bonus(text, &home.standing, ascension)),
        ("dossier-weapon", text.title("weapon", catalogue.weapons[catalogue.starters[signature]])),
    ];
    for (nth, (key, value)) in facts.iter().enumerate() {
        figure(ui, parts::row(area, nth, facts.len(), 0.0), key, value);
    }
}

pub fn paint(ui: &mut Ui, mut area: Rect, home: &Home) -> Response {
    let (text, names, chosen) = (ui.text, &home.standing.catalogue().signatures, home.standing.signature());
    let (list, mut shown, mut action) = (area.cut_left(area.width() * 0.46), chosen, None);
    for (nth, name) in names.iter().enumerate() {
        let tile = cell(list, nth, [2, names.len().div_ceil(2)]);
        let (touch, thing, mastery) =
            (ui.tile(tile, nth == chosen), Named::on(text, "signature", name), home.standing.mastery(nth));
        let (mut inside, is_locked) = (tile.shrink2(vec2(8.0, 0.0)), home.standing.signature_lock(nth).is_some());
        ui.badge(inside.cut_left(38.0).center(), 19.0, thing.icon, if is_locked { FADED } else { thing.colour });
        inside.cut_left(8.0);
        let mut lines = Rect::from_center_size(inside.center(), vec2(inside.width(), 38.0));
        ui.line(lines.cut_top(21.0), &thing.name, bold(15.0).tinted(if nth == chosen { AMBER } else { PAPER }));
        if nth == chosen {
            ui.icon(lines.cut_right(18.0).center(), Icon::Check, 16.0, AMBER);
        }
        let tier = if is_locked { text.get("feat-locked") } else { say!(text, "dossier-rank", tier = mastery.tier) };
        ui.line(lines, &tier, if mastery.is_supreme { bold(13.0).tinted(GOLD) } else { muted(13.0) });
        shown = if touch.is_focused { nth } else { shown };
        action = touch.is_pressed.then_some(UiAction::ProfileAction(ProfileAction::ChooseSignature(nth))).or(action);
    }
    area.cut_left(GAP * 2.0);
    details_panel(ui, area, home, shown);
    let lock =
        home.standing.signature_lock(shown).map(|nth| achievement_goal(text, &home.standing.achievements()[nth]));
    say_note(
        ui,
        home.note,
        &lock.map_or(text.get("home-signatures_about"), |goal| say!(text, "feat-to_unlock", goal = goal)),
    );
    action
}
