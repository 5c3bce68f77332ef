//! The bar under the cards: the coins, the reroll, the clock and Ready.

use crate::ui::prelude::*;
use throng_core::view::OfferView;

/// The clock is red for this many seconds.
pub const HURRY: f32 = 5.0;
const NARROW: f32 = 560.0;

fn purse(ui: &mut Ui, hud: &HudContext, area: Rect) {
    let (hand, now) = (&hud.scene.hand, hud.now());
    let bump = fading(now, hand.purse_was.1, 0.3) * ui.motion;
    let written = ui.price(area, hand.purse(now), bold(23.0 + 4.0 * bump).tinted(GOLD));
    for &(time, price) in hand.places.iter().map(|place| &place.taken).filter(|taken| taken.1 > 0) {
        let risen = written.translate(vec2(0.0, -24.0 - 30.0 * progress(now, time, 0.6)));
        let style = bold(20.0).tinted(RED).centred().shadowed();
        ui.faded(fading(now, time, 0.6) * ui.motion, |ui| {
            ui.line(risen.expand2(vec2(16.0, 0.0)), &format!("−{price}"), style)
        });
    }
}

fn reroll(ui: &mut Ui, hud: &HudContext, rect: Rect, price: u64, coins: u64, is_narrow: bool) {
    let (hand, lacking) = (&hud.scene.hand, price.saturating_sub(coins));
    let mut area = ui.keyed_button(rect, &hud.keys.of(Action::Reroll), false);
    let ink = if lacking > 0 { MUTED } else { PAPER };
    ui.icon(area.cut_left(22.0).left_center() + vec2(8.0, 0.0), Icon::RefreshCw, 15.0, ink);
    if lacking > 0 {
        let words = say!(ui.text, "hand-short", coins = lacking);
        ui.line(area.cut_bottom(14.0).translate(vec2(0.0, -1.0)), &words, muted(11.0).tinted(RED));
    }
    let bump = fading(hud.now(), hand.dealt, 0.35) * f32::from(hand.is_reroll) * ui.motion;
    let style = bold(15.0 + 5.0 * bump).tinted(if lacking > 0 { MUTED } else { GOLD }).right();
    ui.price(area.cut_right(46.0), price, style);
    if !is_narrow {
        ui.label(area, "hand-reroll", bold(14.0).tinted(ink));
    }
}

pub fn paint(ui: &mut Ui, hud: &HudContext, offer: &OfferView, warden: &WardenView, bar: Rect) -> Response {
    let (text, is_narrow, mut action) = (ui.text, bar.width() < NARROW, None);
    ui.plate(bar, NIGHT, (1.0, EDGE));
    let mut area = bar.shrink2(vec2(10.0, 5.0));
    purse(ui, hud, area.cut_left(92.0));
    if let Some(price) = offer.reroll {
        let button = area.cut_left(if is_narrow { 128.0 } else { 172.0 });
        reroll(ui, hud, button, price.into(), warden.coins, is_narrow);
        action = ui.focus.clicks(button).then_some(UiAction::Command(Command::Reroll));
    }
    let wardens: Vec<_> = hud.battle.wardens().into_iter().filter(|each| each.is_present).collect();
    if wardens.len() > 1 {
        let count = say!(
            text,
            "hand-ready_count",
            ready = wardens.iter().filter(|each| each.ready).count(),
            of = wardens.len()
        );
        ui.line(area.cut_right(72.0), &count, muted(12.0).right());
    }
    let button = area.cut_right(98.0);
    let label = ui.keyed_button(button, &hud.keys.of(Action::Ready), warden.ready);
    ui.label(label, "action-ready", bold(14.0).centred());
    action = ui.focus.clicks(button).then_some(UiAction::Command(Command::Ready(true))).or(action);

    let Some(left) = hud.battle.countdown() else { return action };
    let (mut clock, colour) = (area.shrink2(vec2(8.0, 0.0)), if left <= HURRY { RED } else { PAPER });
    if is_narrow {
        ui.line(clock.cut_right(26.0), &format!("{:.0}", left.ceil()), bold(16.0).tinted(colour).right());
        ui.icon(clock.cut_right(18.0).center(), Icon::Timer, 16.0, colour);
    } else {
        let words = say!(text, "banner-next", wave = hud.battle.waves_held() + 1, seconds = left.ceil());
        ui.line(clock, &words, bold(14.0).tinted(colour).right());
    }
    action
}
