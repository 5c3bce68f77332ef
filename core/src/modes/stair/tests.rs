//! The rules that need no GPU. The tests make up the reports.

use super::*;
use crate::battle::Battle;
use crate::battle::Outcome;
use crate::battle::test_support::*;
use crate::command::{Play, Trigger};
use crate::modes::GameOptions;
use crate::notice::Notice;
use crate::rules::Rules;
use std::collections::BTreeSet;
use throng_compute::units::SECOND;
use throng_compute::{Aim, Kills, Leaks, Side, Strike, StructureReport, Vec2, Verdict};

const FIGHTER: u8 = 0;
const WIZARD: u8 = 1;
const CLERIC: u8 = 2;
const MOTE: u8 = 0;
const WISP: u8 = 1;
const GLIMMER: u8 = 2;
const EMBER: u8 = 3;

fn tower(changes: &str) -> Battle {
    let rules = Rules::stair().with_changes("the test's rules", changes).unwrap();
    Battle::start(rules, &GameOptions::default()).unwrap()
}

fn stair(battle: &Battle) -> &Stair {
    battle.stair().unwrap()
}

/// Counted from the top left.
fn tile(column: i32, row: i32) -> Vec2 {
    at(2 * column - 13, 8 - 2 * row)
}

fn buy(design: u8, column: i32, row: i32) -> Command {
    Command::Build { design, at: tile(column, row) }
}

fn leak(battle: &mut Battle, kind: u8, count: u32) {
    report(battle, |report| report.leaks = vec![Leaks { kind, count }]);
}

/// Every beast is gone as it rises. Gives each one's tick and kind.
fn hold_wave(battle: &mut Battle) -> Vec<(u32, u8)> {
    let (mut sent, mut plays) = (Vec::new(), vec![Play { seat: 0, command: Command::StartWave }]);
    for tick in 0.. {
        let spawns = battle.advance(&std::mem::take(&mut plays)).0.spawns;
        sent.extend(spawns.iter().flat_map(|spawn| (0..spawn.count).map(move |_| (tick, spawn.kind))));
        report(battle, |report| report.alive = 0);
        if battle.phase() != Phase::Wave {
            break;
        }
    }
    sent
}

fn blow(place: u32, verdict: Verdict, reserve_shot: u8, is_fatal: bool) -> StructureReport {
    let strike =
        Strike { body: 7, kind: EMBER, at: Vec2::ZERO, reserve_shot, d20: 12, verdict, amount: 9 * POINT, is_fatal };
    StructureReport { place, strike: Some(strike), ..StructureReport::default() }
}

fn tallies(battle: &Battle) -> Vec<[u32; 3]> {
    stair(battle).defenders().iter().map(|defender| [defender.hits, defender.misses, defender.pops]).collect()
}

#[test]
fn four_beasts_three_classes_and_every_floor_tile_to_fill() {
    let mut battle = tower("tower.gold = 10000");
    let beasts: Vec<_> = battle.rules().breeds().iter().map(|breed| breed.monster.to_owned()).collect();
    assert_eq!(beasts, ["mote", "wisp", "glimmer", "ember"]);
    let classes = stair(&battle).classes();
    let figures = classes.iter().map(|class| (class.name, class.price, (class.range * 5.0).round(), class.turn));
    // Ranges are in tenths of a tile.
    assert!(figures.eq([("fighter", 50, 16.0, 0.9), ("wizard", 85, 34.0, 1.4), ("cleric", 65, 30.0, 1.3)]));

    let tiles = (0..14).flat_map(|column| (0..9).map(move |row| (column, row)));
    let refusals: Vec<_> =
        tiles.filter_map(|(column, row)| refusal(&mut battle, 0, buy(FIGHTER, column, row))).collect();
    assert_eq!((refusals, stair(&battle).defenders().len()), (vec![Refusal::OffLimits; 28], 98));
    assert_eq!(stair(&battle).gold(), 10_000 - 98 * 50);
}

#[test]
fn ten_waves_come_as_listed_and_each_held_one_pays() {
    // A beast, how many, and their gap and start in ticks.
    let waves: [&[(u8, u32, u32, u32)]; 10] = [
        &[(MOTE, 12, 54, 0)],
        &[(MOTE, 20, 33, 0)],
        &[(WISP, 6, 60, 0), (MOTE, 12, 30, 120)],
        &[(WISP, 12, 36, 0), (MOTE, 10, 24, 180)],
        &[(GLIMMER, 3, 96, 0), (WISP, 10, 36, 60)],
        &[(GLIMMER, 6, 60, 0), (WISP, 8, 36, 180)],
        &[(EMBER, 3, 120, 0), (GLIMMER, 6, 54, 120)],
        &[(EMBER, 6, 72, 0), (WISP, 12, 30, 240)],
        &[(GLIMMER, 16, 30, 0), (EMBER, 6, 66, 180)],
        &[(EMBER, 10, 54, 0), (GLIMMER, 12, 33, 240), (EMBER, 6, 42, 540)],
    ];
    let mut battle = tower("");
    assert_eq!((stair(&battle).gold(), stair(&battle).lives()), (140, (100, 100)));
    for (groups, wave) in waves.into_iter().zip(1..) {
        wait(&mut battle, 10 * SECOND);
        assert_eq!((battle.phase(), battle.outcome()), (Phase::Building, Outcome::Running));
        let listed =
            groups.iter().flat_map(|&(kind, count, gap, start)| (0..count).map(move |nth| (start + gap * nth, kind)));
        let (mut listed, gold) = (listed.collect::<Vec<_>>(), stair(&battle).gold());
        listed.sort_by_key(|beast| beast.0);
        assert_eq!((hold_wave(&mut battle), stair(&battle).gold() - gold), (listed, 30 + 8 * wave));
    }
    assert_eq!((battle.phase(), battle.outcome()), (Phase::Won, Outcome::Won));
    // Ten for each wave, and a hundred for the win.
    assert!(payouts(&mut battle, 0).iter().map(|payout| (payout.xp, payout.won)).eq([(200, true)]));
}

#[test]
fn a_leak_costs_its_layers_pays_nothing_and_the_last_life_loses_at_once() {
    let mut battle = tower("");
    obeyed(&mut battle, 0, Command::StartWave);
    let lives = [MOTE, WISP, GLIMMER, EMBER].map(|kind| {
        leak(&mut battle, kind, 1);
        stair(&battle).lives().0
    });
    assert_eq!((lives, stair(&battle).gold()), ([99, 96, 89, 78], 140));
    leak(&mut battle, EMBER, 7);
    assert_eq!((stair(&battle).lives().0, battle.phase()), (1, Phase::Wave));
    leak(&mut battle, GLIMMER, 1);
    assert_eq!((stair(&battle).lives().0, battle.outcome()), (0, Outcome::Lost));
    report(&mut battle, |report| report.kills = vec![Kills { by: Side::Emitters, kind: MOTE, count: 1 }]);
    assert_eq!(stair(&battle).gold(), 140);
    check_refused(&battle, 0, buy(FIGHTER, 0, 0), Refusal::NotNow);
}

#[test]
fn the_last_life_lost_to_the_last_beast_is_no_win() {
    let mut battle = tower("tower.lives = 1");
    (1..10).for_each(|_| drop(hold_wave(&mut battle)));
    obeyed(&mut battle, 0, Command::StartWave);
    wait(&mut battle, 20 * SECOND);
    report(&mut battle, |report| (report.alive, report.leaks) = (0, vec![Leaks { kind: MOTE, count: 1 }]));
    assert_eq!((battle.outcome(), battle.waves_held()), (Outcome::Lost, 9));
}

#[test]
fn selling_rounds_down_and_frees_the_tile() {
    for (class, price, refund) in [(FIGHTER, 50, 35), (WIZARD, 85, 59), (CLERIC, 65, 45)] {
        let mut battle = tower("");
        obeyed(&mut battle, 0, buy(class, 1, 6));
        obeyed(&mut battle, 0, Command::Sell { at: tile(1, 6) + Vec2::new(METRE - 1, -METRE) });
        assert!(battle.common.notices.contains(&Notice::Sold { seat: 0, at: tile(1, 6), refund }));
        assert_eq!(stair(&battle).gold(), 140 - price + u64::from(refund));
        obeyed(&mut battle, 0, buy(FIGHTER, 1, 6));
    }
}

#[test]
fn a_pop_goes_to_the_earliest_placed_that_hit_whatever_its_place_in_the_world() {
    let mut battle = tower("tower.gold = 1000");
    (0..3).for_each(|column| obeyed(&mut battle, 0, buy(FIGHTER, column, 0)));
    obeyed(&mut battle, 0, Command::Sell { at: tile(0, 0) });
    obeyed(&mut battle, 0, buy(CLERIC, 0, 0));
    report(&mut battle, |report| {
        report.structures =
            vec![blow(0, Verdict::Hit, 0, true), blow(1, Verdict::Miss, 0, false), blow(2, Verdict::Critical, 0, true)];
    });
    assert_eq!(tallies(&battle), [[0, 1, 0], [1, 0, 1], [1, 0, 0]]);
}

#[test]
fn a_card_shows_the_last_roll_and_none_that_the_tiles_last_defender_made() {
    let mut battle = tower("tower.gold = 1000");
    obeyed(&mut battle, 0, buy(FIGHTER, 0, 0));
    obeyed(&mut battle, 0, Command::Sell { at: tile(0, 0) });
    obeyed(&mut battle, 0, buy(CLERIC, 0, 0));
    obeyed(&mut battle, 0, buy(FIGHTER, 1, 0));
    report(&mut battle, |report| (report.tick, report.structures) = (0, vec![blow(0, Verdict::Hit, 0, true)]));
    assert_eq!(tallies(&battle), [[0; 3]; 2]);
    report(&mut battle, |report| {
        report.structures = vec![blow(0, Verdict::Saved, 0, false), blow(1, Verdict::Hit, 0, false)];
    });
    let rolls = stair(&battle).defenders().into_iter().flat_map(|defender| defender.last);
    let rolls = rolls.map(|roll| (roll.attack.name, roll.d20, roll.bonus, roll.against, roll.verdict));
    assert!(rolls.eq([("sacred_flame", 12, 1, 13, Verdict::Saved), ("longsword", 12, 5, 12, Verdict::Hit)]));
}

#[test]
fn a_missile_takes_one_slot_for_its_three_darts_and_a_wave_refills_them() {
    let mut battle = tower("");
    obeyed(&mut battle, 0, buy(WIZARD, 0, 0));
    let slots = [1, 2, 3, 0, 1].map(|dart| {
        report(&mut battle, |report| report.structures = vec![blow(0, Verdict::Hit, dart, false)]);
        stair(&battle).defenders()[0].slots
    });
    assert_eq!(slots, [1, 1, 1, 1, 0]);
    let has_reserve = |battle: &Battle| {
        stair(battle).structures(&battle.common.density)[0].unwrap().weapon.unwrap().reserve.is_some()
    };
    assert!(!has_reserve(&battle));
    obeyed(&mut battle, 0, Command::StartWave);
    assert!(has_reserve(&battle) && stair(&battle).defenders()[0].slots == 2);
}

#[test]
fn during_a_wave_the_player_can_buy_and_sell_but_not_call_another() {
    let mut battle = tower("");
    obeyed(&mut battle, 0, Command::StartWave);
    obeyed(&mut battle, 0, buy(WIZARD, 13, 8));
    obeyed(&mut battle, 0, Command::Sell { at: tile(13, 8) });
    check_refused(&battle, 0, Command::StartWave, Refusal::NotNow);
}

#[test]
fn a_new_defender_first_waits_a_d20_in_twentieths_of_its_turn() {
    let mut battle = tower("tower.gold = 100000");
    let waits = (0..300).flat_map(|_| {
        let plays = [Command::Sell { at: tile(0, 0) }, buy(WIZARD, 0, 0)].map(|command| Play { seat: 0, command });
        battle.advance(&plays).0.builds.into_iter().filter_map(|build| build.wait)
    });
    assert_eq!(waits.collect::<BTreeSet<_>>(), (1..=20).map(|d20| 84 * d20 / 20).collect());
}

#[test]
fn each_refusal_says_why_and_costs_nothing() {
    let mut battle = tower("");
    obeyed(&mut battle, 0, buy(CLERIC, 0, 0));
    for (command, why) in [
        (buy(WIZARD, 1, 0), Refusal::TooFewCoins),
        (buy(FIGHTER, 0, 0), Refusal::Taken),
        (buy(FIGHTER, 3, 4), Refusal::OffLimits),
        (buy(FIGHTER, 14, 0), Refusal::OffLimits),
        (buy(FIGHTER, 0, -1), Refusal::OffLimits),
        (buy(3, 1, 0), Refusal::NotOffered),
        (buy(u8::MAX, 1, 0), Refusal::NotOffered),
        (Command::Sell { at: tile(1, 0) }, Refusal::NothingThere),
        (Command::Upgrade { at: tile(0, 0) }, Refusal::NotOffered),
        (Command::Walk { east: 1, north: 1 }, Refusal::NotOffered),
        (Command::fire(Trigger::Gun, Aim::Body { slot: 0 }), Refusal::NotOffered),
        (Command::TakeCard { place: 0 }, Refusal::NotOffered),
        (Command::Join, Refusal::NoSuchSeat),
    ] {
        check_refused(&battle, 0, command, why);
    }
    for at in ABSURD_PLACES {
        check_refused(&battle, 0, Command::Build { design: FIGHTER, at }, Refusal::OffLimits);
        check_refused(&battle, 0, Command::Sell { at }, Refusal::NothingThere);
    }
    [1, u8::MAX].into_iter().for_each(|seat| check_refused(&battle, seat, Command::StartWave, Refusal::NoSuchSeat));
}
