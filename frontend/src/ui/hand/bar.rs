//! The bar under the cards: her coins, the reroll, the clock and Ready.

use crate::input::Action;
use crate::presentation::{fading, progress};
use crate::text::say;
use crate::ui::Wish;
use crate::ui::hud::Seen;
use crate::ui::pen::{Cut, Pen};
use crate::ui::theme::{EDGE, GOLD, MUTED, NIGHT, PAPER, RED, bold, muted};
use egui::{Rect, vec2};
use lucide_icons::Icon;
use throng_core::Command;
use throng_core::view::{OfferView, WardenView};

/// The clock is red for this many seconds.
pub const HURRY: f32 = 5.0;
const NARROW: f32 = 560.0;

fn purse(pen: &mut Pen, seen: &Seen, room: Rect) {
    let (hand, now) = (&seen.show.hand, seen.now());
    let bump = fading(now, hand.purse_was.1, 0.3) * pen.motion;
    let written = pen.price(room, hand.purse(now), bold(23.0 + 4.0 * bump).tinted(GOLD));
    for &(time, price) in hand.places.iter().map(|place| &place.taken).filter(|taken| taken.1 > 0) {
        let risen = written.translate(vec2(0.0, -24.0 - 30.0 * progress(now, time, 0.6)));
        let style = bold(20.0).tinted(RED).centred().shadowed();
        pen.faded(fading(now, time, 0.6) * pen.motion, |pen| {
            pen.line(risen.expand2(vec2(16.0, 0.0)), &format!("−{price}"), style)
        });
    }
}

fn reroll(pen: &mut Pen, seen: &Seen, rect: Rect, price: u64, coins: u64, is_narrow: bool) {
    let (hand, lacking) = (&seen.show.hand, price.saturating_sub(coins));
    let mut room = pen.keyed_button(rect, &seen.keys.of(Action::Reroll), false);
    let ink = if lacking > 0 { MUTED } else { PAPER };
    pen.icon(room.cut_left(22.0).left_center() + vec2(8.0, 0.0), Icon::RefreshCw, 15.0, ink);
    if lacking > 0 {
        pen.line(
            room.cut_bottom(14.0).translate(vec2(0.0, -1.0)),
            &say!(pen.text, "hand-short", coins = lacking),
            muted(11.0).tinted(RED),
        );
    }
    let bump = fading(seen.now(), hand.dealt, 0.35) * f32::from(hand.is_reroll) * pen.motion;
    pen.price(
        room.cut_right(46.0),
        price,
        bold(15.0 + 5.0 * bump).tinted(if lacking > 0 { MUTED } else { GOLD }).right(),
    );
    if !is_narrow {
        pen.line(room, &pen.text.get("hand-reroll"), bold(14.0).tinted(ink));
    }
}

pub fn paint(pen: &mut Pen, seen: &Seen, offer: &OfferView, warden: &WardenView, bar: Rect) -> Option<Wish> {
    let (text, is_narrow, mut wish) = (pen.text, bar.width() < NARROW, None);
    pen.plate(bar, NIGHT, (1.0, EDGE));
    let mut room = bar.shrink2(vec2(10.0, 5.0));
    purse(pen, seen, room.cut_left(92.0));
    if let Some(price) = offer.reroll {
        let button = room.cut_left(if is_narrow { 128.0 } else { 172.0 });
        reroll(pen, seen, button, price.into(), warden.coins, is_narrow);
        wish = pen.focus.clicks(button).then_some(Wish::Command(Command::Reroll));
    }
    let wardens: Vec<_> = seen.battle.wardens().into_iter().filter(|each| each.is_present).collect();
    if wardens.len() > 1 {
        let count = say!(
            text,
            "hand-ready_count",
            ready = wardens.iter().filter(|each| each.ready).count(),
            of = wardens.len()
        );
        pen.line(room.cut_right(72.0), &count, muted(12.0).right());
    }
    let button = room.cut_right(98.0);
    let label = pen.keyed_button(button, &seen.keys.of(Action::Ready), warden.ready);
    pen.line(label, &text.get("action-ready"), bold(14.0).centred());
    wish = pen.focus.clicks(button).then_some(Wish::Command(Command::Ready(true))).or(wish);

    let Some(left) = seen.battle.countdown() else { return wish };
    let (mut clock, colour) = (room.shrink2(vec2(8.0, 0.0)), if left <= HURRY { RED } else { PAPER });
    if is_narrow {
        pen.line(clock.cut_right(26.0), &format!("{:.0}", left.ceil()), bold(16.0).tinted(colour).right());
        pen.icon(clock.cut_right(18.0).center(), Icon::Timer, 16.0, colour);
    } else {
        pen.line(
            clock,
            &say!(text, "banner-next", wave = seen.battle.waves_held() + 1, seconds = left.ceil()),
            bold(14.0).tinted(colour).right(),
        );
    }
    wish
}
