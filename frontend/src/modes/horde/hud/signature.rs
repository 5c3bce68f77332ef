//! The signature's meter, and what it has done in this run.

use crate::modes::horde::{catalogue, state};
use crate::modes::prelude::*;
use crate::ui::hud::performance::WIDTH;
use throng_core::modes::horde::SignatureView;
use throng_core::summary::Telemetry;
use throng_core::view::Stat;

const ROW: f32 = 15.0;
const KEY_ROW: f32 = 23.0;

pub fn of(hud: &HudContext) -> Option<SignatureView> {
    Some(state(hud.battle).hero(hud.battle, hud.scene.seat)?.signature)
}

pub fn named(hud: &HudContext, signature: &SignatureView) -> Named {
    let name = catalogue(hud.battle.rules()).signatures[signature.signature];
    Named::on(hud.keys.text, "signature", name)
}

pub fn tide(text: &Text, signature: &SignatureView) -> Option<String> {
    signature.tide.map(|stat| text.get(if stat == Stat::ExtraHealing { "run-high_tide" } else { "run-low_tide" }))
}

pub fn meter(ui: &mut Ui, hud: &HudContext, mut area: Rect, signature: &SignatureView) {
    let (text, Named { icon, colour, name, .. }) = (ui.text, named(hud, signature));
    let (mut words, track) = (area.cut_top(20.0), area.cut_top(8.0));
    if signature.active.is_some() {
        ui.glow(track.center(), vec2(track.width() * 0.7, 24.0), colour.gamma_multiply(0.6));
    }
    ui.meter(track, signature.active.unwrap_or(signature.meter), signature.active.map_or(colour, |_| PAPER));
    ui.icon(words.cut_left(19.0).left_center() + vec2(7.0, 0.0), icon, 14.0, colour);
    let active = signature.active.map(|_| text.get("run-active"));
    let supreme = signature.is_supreme.then(|| text.get("run-supreme"));
    let state = tide(text, signature).or(active).or(supreme).unwrap_or_default();
    let state = ui.line(words, &state, heading(10.0).tinted(if signature.is_supreme { GOLD } else { colour }).right());
    let name = numbered(name, signature.tier as usize);
    let style = bold(13.0).tinted(if signature.is_supreme { GOLD } else { PAPER });
    ui.line(words.with_max_x(state.left() - 4.0), &name, style);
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

/// It comes with the performance panel, and has the keys for trying a signature out.
pub fn panel(ui: &mut Ui, hud: &HudContext, top: f32) {
    let Some(signature) = of(hud) else { return };
    let figures = readings(ui.text, &signature.telemetry);
    let can_debug = hud.battle.wardens().len() == 1 && !hud.keys.is_pad;
    let height = 40.0 + ROW * figures.len() as f32 + (3.0 * KEY_ROW + 38.0) * f32::from(can_debug);
    let rect = Align2::RIGHT_TOP.anchor_size(pos2(ui.screen.right() - MARGIN, top), vec2(WIDTH, height));
    if !ui.claim(rect) {
        return;
    }
    let (mut area, named) = (ui.panel(rect, 10.0), named(hud, &signature));
    ui.line(area.cut_top(20.0), &named.name, heading(12.0).tinted(named.colour));
    for (key, value) in &figures {
        ui.figure(area.cut_top(ROW), &ui.text.get(key), value, 11.0);
    }
    if can_debug {
        area.cut_top(5.0);
        for action in Action::DEBUGS {
            let mut row = area.cut_top(KEY_ROW);
            ui.key_before(&mut row, &hud.keys.of(action));
            ui.label(row, &format!("action-{}", action.name()), muted(12.0).tinted(PAPER));
        }
        ui.paragraph(area.translate(vec2(0.0, 3.0)), &ui.text.get("telemetry-tinkering"), muted(11.0).tinted(MUTED));
    }
}
