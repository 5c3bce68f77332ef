//! Where the next run is played, and on what terms.

use super::parts::{self, FADED, GAP, middle, pips, say_note, wealth};
use super::{Home, Spread, vista};
use crate::cli::summary::clock;
use crate::options::Options;
use crate::text::say;
use crate::ui::Wish;
use crate::ui::pen::{Cut, Pen};
use crate::ui::set_up::crowd_rows;
use crate::ui::theme::{AMBER, HEALTH, MUTED, PAPER, bold, muted, plain};
use egui::{Rect, vec2};
use lucide_icons::Icon;
use throng_compute::limits::MAX_HEROES;
use throng_core::Venture;
use throng_core::net::Plan;
use throng_core::progress::profile::{ProfileAction, Wallet};

/// The contract to aim for, or the farm in Infinity, and its reward.
fn aim(pen: &Pen, home: &Home, venture: Venture) -> (String, Wallet) {
    let text = pen.text;
    if venture.infinity {
        let farm = home.standing.next_farm(venture.arena.into());
        return farm.map_or((text.get("venture-no_farm"), Wallet::NONE), |(nth, pay)| {
            (say!(text, "venture-farm", nth = nth), pay)
        });
    }
    match home.standing.active_contract(venture, home.density, 0) {
        Some(next) => (say!(text, "venture-contract", tier = next.tier, kills = text.count(next.kills)), next.reward),
        None => (text.get("venture-retired"), Wallet::NONE),
    }
}

pub(super) fn objective(pen: &Pen, row: Rect, home: &Home, venture: Venture) {
    let (words, reward) = aim(pen, home, venture);
    let taken = wealth(pen, row, reward, bold(13.0).right());
    pen.line(row.with_max_x(taken.left() - 6.0), &words, plain(13.0));
}

fn card(pen: &mut Pen, tile: Rect, note: Rect, home: &Home, venture: Venture) -> Option<Wish> {
    let (text, standing, nth) = (pen.text, &home.standing, usize::from(venture.arena));
    let (arenas, is_open, is_chosen) =
        (&standing.catalogue().arenas, standing.is_open(nth), standing.venture() == venture);
    let (arena, touch, mut room) = (&arenas[nth], pen.tile(tile, is_chosen), tile.shrink(9.0));
    let (mut facts, record) =
        (room.cut_bottom(146.0), standing.profile().record(arena.name).cloned().unwrap_or_default());
    vista::paint(pen, room, arena.name, is_open);
    facts.cut_top(4.0);
    let mut title = facts.cut_top(26.0);
    if is_chosen {
        pen.icon(title.cut_right(20.0).center(), Icon::Check, 18.0, AMBER);
    }
    pen.line(title, &text.title("arena", arena.name), bold(17.0).tinted(if is_open { PAPER } else { FADED }));
    let about = if is_open {
        parts::figure(pen, facts.cut_top(20.0), "venture-health", &format!("×{}", text.decimal(arena.health)));
        parts::figure(pen, facts.cut_top(20.0), "archive-longest", &clock(record.longest.into()));
        let tiers = standing.contracts(1).len() as u32;
        pips(pen, facts.cut_top(30.0).shrink2(vec2(0.0, 11.0)), record.contract, tiers, HEALTH);
        let (words, reward) = aim(pen, home, venture);
        pen.line(facts.cut_top(22.0), &words, plain(14.0));
        wealth(pen, facts, reward, bold(14.0));
        text.blurb("arena", arena.name)
    } else {
        pen.icon(room.center(), Icon::Lock, 34.0, MUTED);
        let how = say!(text, "venture-locked", arena = text.title("arena", arenas[nth - 1].name));
        pen.paragraph(facts, &how, muted(14.0));
        how
    };
    if touch.is_focused {
        say_note(pen, note, &about);
    }
    touch.is_pressed.then_some(Wish::ProfileAction(ProfileAction::ChooseVenture(venture)))
}

fn modifier(pen: &mut Pen, tile: Rect, icon: Icon, [name, about]: [String; 2], is_on: bool) -> bool {
    let (touch, mut room) = (pen.tile(tile, is_on), tile.shrink2(vec2(10.0, 5.0)));
    pen.badge(room.cut_left(38.0).center(), 19.0, icon, if is_on { AMBER } else { FADED });
    room.cut_left(8.0);
    let mut title = room.cut_top(20.0);
    pen.toggle(title.cut_right(38.0).center(), is_on);
    pen.line(title, &name, bold(15.0));
    middle(pen, room, &about, muted(13.0));
    touch.is_pressed
}

pub(super) fn paint(
    pen: &mut Pen,
    Spread { mut room, mut note }: Spread,
    home: &Home,
    options: &mut Options,
) -> Option<Wish> {
    let (text, venture, catalogue) = (pen.text, home.standing.venture(), home.standing.catalogue());
    let (start, rows) = (note.cut_right(162.0).translate(vec2(12.0, 0.0)).cut_bottom(38.0), room.cut_bottom(34.0));
    note.cut_right(12.0);
    room.cut_bottom(GAP);
    let modifiers = room.cut_bottom(64.0);
    room.cut_bottom(GAP);
    let (count, mut wish) = (catalogue.arenas.len(), None);
    for nth in 0..count {
        wish = card(pen, room.column(nth, count, GAP), note, home, Venture { arena: nth as u8, ..venture }).or(wish);
    }
    let endless =
        [text.get("venture-infinity"), say!(text, "venture-infinity_about", time = clock(catalogue.infinity.into()))];
    if modifier(pen, modifiers.column(0, 2, GAP), Icon::Infinity, endless, venture.infinity) {
        wish =
            Some(Wish::ProfileAction(ProfileAction::ChooseVenture(Venture { infinity: !venture.infinity, ..venture })));
    }
    let harder =
        [text.get("venture-rupture"), say!(text, "venture-rupture_about", more = text.percent(catalogue.rupture))];
    if modifier(pen, modifiers.column(1, 2, GAP), Icon::HeartCrack, harder, venture.rupture) {
        wish =
            Some(Wish::ProfileAction(ProfileAction::ChooseVenture(Venture { rupture: !venture.rupture, ..venture })));
    }
    let mut plan = Plan { density: home.density, bots: options.bots, ..Plan::default() };
    crowd_rows(pen, [0, 1].map(|nth| rows.column(nth, 2, GAP)), &mut plan, home.rules, MAX_HEROES - 1);
    options.bots = plan.bots;
    options.density = Some(plan.density).filter(|&chosen| chosen != home.density).or(options.density);
    if pen.focus.index >= count {
        say_note(pen, note, &text.get("venture-about"));
    }
    pen.button(start, &text.get("home-start"), true).then_some(Wish::Play).or(wish)
}
