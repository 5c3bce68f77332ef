//! The rules that need no GPU. The tests make up the reports.

use super::waves::{draw_breed, wave_count, weights};
use super::*;
use crate::battle::Battle;
use crate::battle::test_support::*;
use crate::battle::{Award, Common, CommonState, Outcome, PairCount};
use crate::command::Trigger;
use crate::content::monsters::health_permille;
use crate::heroes::Purse;
use crate::heroes::warden::deck::{Hand, Offer};
use crate::heroes::warden::loadout::{Card, Face, Line, Loadout};
use crate::modes::GameOptions;
use crate::notice::Payout;
use crate::progress::Career;
use crate::rules::{Breed, Rarity, Rules, Stat, Variant};
use throng_compute::math::Dice;
use throng_compute::units::{METRE, POINT, SECOND};
use throng_compute::{Aim, Blows, Damage, Kills, Reactions, Side, Vec2};

fn gathered(wardens: u32) -> Battle {
    Battle::start(Rules::night(), &GameOptions { wardens, ..GameOptions::default() }).unwrap()
}

fn with_night<T>(battle: &mut Battle, act: impl FnOnce(&mut Night, &mut Common) -> T) -> T {
    let (night, common) = battle.parts_mut();
    act(night, common)
}

/// Wardens with an element each, after `held` waves, in the next one.
fn fighting(wardens: u32, held: u32) -> Battle {
    let mut battle = gathered(wardens);
    (battle.common.clock.waves_held, battle.common.party.deals) = (held, held);
    with_night(&mut battle, Night::open_wave);
    battle
}

fn kill(battle: &mut Battle, seat: u8, count: u32) {
    report(battle, |report| report.kills = vec![Kills { by: Side::Hero(seat), kind: 0, count }]);
}

/// Plays on until this wave is held, with every monster gone as it rises.
fn hold_through(battle: &mut Battle, wave: u32) {
    while battle.waves_held() < wave {
        battle.advance(&[]);
        report(battle, |report| report.alive = 0);
    }
}

fn in_breather(wardens: u32, held: u32) -> Battle {
    let mut battle = fighting(wardens, held - 1);
    hold_through(&mut battle, held);
    ticks_until(&mut battle, |battle| matches!(battle.phase(), Phase::Breather { .. }));
    battle
}

fn career_after(battle: &mut Battle, seat: u8) -> Career {
    let mut career = Career::default();
    payouts(battle, seat).into_iter().for_each(|payout| career.add("run", payout));
    career
}

fn hand(battle: &Battle, seat: usize) -> Hand {
    let Some(Offer::Cards(hand)) = &battle.common.party.heroes[seat].offer else { panic!("no cards are on offer") };
    hand.clone()
}

fn card(rules: &CommonRules, stat: Stat) -> usize {
    rules.cards.iter().position(|card| card.stat == stat).unwrap()
}

mod cards;
mod careers;
mod events;
mod falls;
mod waves;
