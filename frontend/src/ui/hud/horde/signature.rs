//! His signature's meter, and what it has done in this run.

use crate::input::Action;
use crate::text::{Text, say};
use crate::ui::hud::{Seen, numbered};
use crate::ui::pen::{Cut, Pen};
use crate::ui::performance::WIDTH;
use crate::ui::prizes::Named;
use crate::ui::theme::{GOLD, MARGIN, MUTED, PAPER, bold, heading, muted};
use egui::{Align2, Rect, pos2, vec2};
use throng_core::Boon;
use throng_core::modes::horde::SignatureView;
use throng_core::summary::Telemetry;

const ROW: f32 = 15.0;
const KEY_ROW: f32 = 23.0;

pub fn of(seen: &Seen) -> Option<SignatureView> {
    Some(seen.battle.horde()?.hero(seen.battle, seen.show.seat)?.signature)
}

pub fn named(seen: &Seen, signature: &SignatureView) -> Named {
    let name = seen.battle.rules().catalogue().map_or("", |catalogue| catalogue.signatures[signature.signature]);
    Named::on(seen.keys.text, "signature", name)
}

pub fn tide(text: &Text, signature: &SignatureView) -> Option<String> {
    signature.tide.map(|boon| text.get(if boon == Boon::Healing { "run-high_tide" } else { "run-low_tide" }))
}

pub(super) fn meter(pen: &mut Pen, seen: &Seen, mut room: Rect, signature: &SignatureView) {
    let (text, Named { icon, colour, name, .. }) = (pen.text, named(seen, signature));
    let (mut words, track) = (room.cut_top(20.0), room.cut_top(8.0));
    if signature.active.is_some() {
        pen.glow(track.center(), vec2(track.width() * 0.7, 24.0), colour.gamma_multiply(0.6));
    }
    pen.meter(track, signature.active.unwrap_or(signature.meter), signature.active.map_or(colour, |_| PAPER));
    pen.icon(words.cut_left(19.0).left_center() + vec2(7.0, 0.0), icon, 14.0, colour);
    let active = signature.active.map(|_| text.get("run-active"));
    let supreme = signature.is_supreme.then(|| text.get("run-supreme"));
    let state = tide(text, signature).or(active).or(supreme).unwrap_or_default();
    let state = pen.line(
        words,
        &state.to_uppercase(),
        heading(10.0).tinted(if signature.is_supreme { GOLD } else { colour }).right(),
    );
    let name = numbered(name, signature.tier as usize);
    pen.line(
        words.with_max_x(state.left() - 4.0),
        &name,
        bold(13.0).tinted(if signature.is_supreme { GOLD } else { PAPER }),
    );
}

/// Each figure's key and its reading. A key also has a `_short` form.
pub fn readings(text: &Text, told: &Telemetry) -> [(&'static str, String); 7] {
    let whole = |amount: f32| text.count(amount.round() as u64);
    let tenths = |number: f32| text.decimal((number * 10.0).round() / 10.0);
    [
        ("telemetry-procs", say!(text, "telemetry-rate", procs = told.procs, rate = tenths(told.procs_a_minute))),
        ("telemetry-charge", if told.procs > 0 { format!("{} s", tenths(told.charge_time)) } else { "—".into() }),
        ("telemetry-uptime", text.percent(told.uptime)),
        ("telemetry-damage", whole(told.damage)),
        ("telemetry-avoided", whole(told.avoided)),
        ("telemetry-healing", whole(told.healing)),
        ("telemetry-kills", text.count(told.kills)),
    ]
}

/// Each figure's name and its reading.
pub fn telemetry(text: &Text, told: &Telemetry) -> [(String, String); 7] {
    readings(text, told).map(|(key, reading)| (text.get(key), reading))
}

/// It comes with the performance panel, and has the keys for trying a signature out.
pub(super) fn panel(pen: &mut Pen, seen: &Seen, top: f32) {
    let Some(signature) = of(seen) else { return };
    let figures = telemetry(pen.text, &signature.telemetry);
    let can_tinker = seen.battle.wardens().len() == 1 && !seen.keys.is_pad;
    let height = 40.0 + ROW * figures.len() as f32 + (3.0 * KEY_ROW + 38.0) * f32::from(can_tinker);
    let rect = Align2::RIGHT_TOP.anchor_size(pos2(pen.screen.right() - MARGIN, top), vec2(WIDTH, height));
    if !pen.claim(rect) {
        return;
    }
    let (mut room, named) = (pen.panel(rect, 10.0), named(seen, &signature));
    pen.line(room.cut_top(20.0), &named.name.to_uppercase(), heading(12.0).tinted(named.colour));
    for (name, value) in &figures {
        pen.figure(room.cut_top(ROW), name, value, 11.0);
    }
    if can_tinker {
        room.cut_top(5.0);
        for action in Action::TINKERS {
            let mut row = room.cut_top(KEY_ROW);
            pen.key_before(&mut row, &seen.keys.of(action));
            pen.line(row, &pen.text.get(&format!("action-{}", action.name())), muted(12.0).tinted(PAPER));
        }
        pen.paragraph(room.translate(vec2(0.0, 3.0)), &pen.text.get("telemetry-tinkering"), muted(11.0).tinted(MUTED));
    }
}
