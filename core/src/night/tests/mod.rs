//! The rules that need no GPU. The tests make up the reports.

use super::muster::{draw_breed, wave_count};
use super::*;
use crate::bestiary::{Variant, health_permille};
use crate::career::{Career, Payout};
use crate::loadout::{Card, Face, Line};
use crate::rules::{Rarity, Stat};
use throng_compute::units::{METRE, POINT, SECOND};
use throng_compute::{Blows, Damage, Kills, Reactions, Report, Side};

fn gathered(wardens: u32) -> Night {
    Night::gather(Rules::night(), 1, wardens, 1).unwrap()
}

/// Wardens with an element each, after `held` waves, in the next one.
fn fighting(wardens: u32, held: u32) -> Night {
    let mut night = gathered(wardens);
    (night.state.waves_held, night.state.deals) = (held, held);
    night.open_wave();
    night
}

fn refusal(night: &mut Night, seat: u8, command: Command) -> Option<Refusal> {
    night.take_notices();
    night.advance(&[Play { seat, command }]);
    night.notices.iter().find_map(|notice| if let Notice::Refused { why, .. } = notice { Some(*why) } else { None })
}

fn obeyed(night: &mut Night, seat: u8, command: Command) {
    assert_eq!(refusal(night, seat, command), None, "{command:?}");
}

fn wait(night: &mut Night, ticks: u32) {
    (0..ticks).for_each(|_| drop(night.advance(&[])));
}

fn ticks_until(night: &mut Night, is_done: impl Fn(&Night) -> bool) -> u32 {
    (1..100_000)
        .find(|_| {
            is_done({
                night.advance(&[]);
                night
            })
        })
        .unwrap()
}

fn report(night: &mut Night, fill: impl FnOnce(&mut Report)) {
    let mut report = Report::default();
    (report.tick, report.alive) = (night.tick(), 1);
    fill(&mut report);
    night.apply(&report, 0);
}

fn kill(night: &mut Night, seat: u8, count: u32) {
    report(night, |report| report.kills = vec![Kills { by: Side::Hero(seat), kind: 0, count }]);
}

fn strike(night: &mut Night, seat: usize, points: u32) {
    report(night, |report| report.blows[seat] = Blows { direct: points * POINT, pulse: 0 });
}

/// Plays on until this wave is held, with every monster gone as it rises.
fn hold_through(night: &mut Night, wave: u32) {
    while night.waves_held() < wave {
        night.advance(&[]);
        report(night, |report| report.alive = 0);
    }
}

fn in_breather(wardens: u32, held: u32) -> Night {
    let mut night = fighting(wardens, held - 1);
    hold_through(&mut night, held);
    ticks_until(&mut night, |night| matches!(night.phase(), Phase::Breather { .. }));
    night
}

fn payouts(night: &mut Night, seat: u8) -> Vec<Payout> {
    let paid =
        |notice| if let Notice::Paid { seat: paid, payout } = notice { (paid == seat).then_some(payout) } else { None };
    night.take_notices().into_iter().filter_map(paid).collect()
}

fn career_after(night: &mut Night, seat: u8) -> Career {
    let mut career = Career::default();
    payouts(night, seat).into_iter().for_each(|payout| career.add("run", payout));
    career
}

fn hand(night: &Night, seat: usize) -> Hand {
    let Some(Offer::Cards(hand)) = &night.state.wardens[seat].offer else { panic!("no cards are on offer") };
    hand.clone()
}

fn card(book: &Book, stat: Stat) -> usize {
    book.cards.iter().position(|card| card.stat == stat).unwrap()
}

fn stand_at(night: &mut Night, seat: usize, east: i32, north: i32) {
    night.state.wardens[seat].position = Vec2::new(east * METRE, north * METRE).to_position();
}

mod cards;
mod careers;
mod falls;
mod waves;
