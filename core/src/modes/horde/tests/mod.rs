//! The rules that need no GPU. The tests make up the reports.

use super::*;
use crate::battle::Battle;
use crate::battle::test_support::*;
use crate::battle::{Common, Outcome};
use crate::command::ChoiceView;
use crate::modes::GameOptions;
use crate::rules::Rules;
use throng_compute::units::{POINT, SECOND};
use throng_compute::{Collected, Kills, Side};

mod builds;
mod choices;
mod field;
mod waves;

fn gathered(changes: &str, options: GameOptions) -> Battle {
    Battle::start(Rules::horde().with_changes("the test's rules", changes).unwrap(), &options).unwrap()
}

/// Each hero has these gifts and the first school.
fn begun(mut battle: Battle, gifts: Gifts) -> Battle {
    for seat in 0..battle.common.party.heroes.len() as u8 {
        obeyed(&mut battle, seat, Command::Attune(gifts));
        obeyed(&mut battle, seat, Command::Choose { place: 0 });
    }
    battle
}

fn run_of(wardens: u32) -> Battle {
    begun(gathered("", GameOptions { wardens, ..GameOptions::default() }), Gifts::default())
}

fn solo(changes: &str, gifts: Gifts) -> Battle {
    begun(gathered(changes, GameOptions::default()), gifts)
}

fn horde(battle: &Battle) -> &Horde {
    battle.horde().unwrap()
}

fn with_horde<T>(battle: &mut Battle, act: impl FnOnce(&mut Horde, &mut Common) -> T) -> T {
    let (horde, common) = battle.parts_mut();
    act(horde, common)
}

fn collect(battle: &mut Battle, item: Item, value: u64) {
    report(battle, |report| report.collected.push(Collected { seat: 0, item: item as u8, count: 1, value }));
    wait(battle, 1);
}

fn kind(battle: &Battle, monster: &str) -> usize {
    battle.common.rules.monsters.iter().position(|rule| rule.name == monster).unwrap()
}

fn kill(battle: &mut Battle, monster: &str, count: u32) {
    let kind = kind(battle, monster) as u8;
    report(battle, |report| report.kills.push(Kills { by: Side::Hero(0), kind, count }));
}

fn choice(battle: &Battle) -> ChoiceView {
    battle.choice(0).unwrap()
}

/// Takes the first of every choice. Returns what each was.
fn choose_all(battle: &mut Battle) -> Vec<(Occasion, Prize)> {
    let mut taken = Vec::new();
    while let Some(choice) = battle.choice(0) {
        taken.push((choice.occasion, choice.options[0].prize));
        obeyed(battle, 0, Command::Choose { place: 0 });
    }
    taken
}

#[test]
fn nine_procs_in_six_minutes() {
    let mut battle = solo("climax.hazard.damage = 0", Gifts { signature: 9, ..Gifts::default() });
    for _ in 0..9 {
        wait(&mut battle, 30 * SECOND);
        kill(&mut battle, "husk", 100);
    }
    let left = 360 * SECOND - horde(&battle).state.time;
    wait(&mut battle, left);
    let telemetry = horde(&battle).telemetry(&battle.common, 0);
    assert_eq!((telemetry.procs, telemetry.procs_a_minute, telemetry.uptime), (9, 1.5, 0.15));
    // The first took 30 s, and each other what the 6 active seconds left of 30.
    assert!((telemetry.charge_time - (30.0 + 8.0 * 24.0) / 9.0).abs() < 0.01);
}

#[test]
fn a_signatures_tier_follows_its_mastery() {
    let tiers = [0, 9, 10, 30, 159, 160, 240, u16::MAX].map(|mastery| {
        let battle = solo("", Gifts { mastery, ..Gifts::default() });
        let signature = horde(&battle).hero(&battle, 0).unwrap().signature;
        (signature.tier, signature.is_supreme)
    });
    assert_eq!(tiers, [(1, false), (1, false), (2, false), (3, false), (5, false), (6, true), (7, true), (7, true)]);
}

#[test]
fn gifts_count_up_to_their_caps() {
    let gifts = Gifts { half_steps: [200; 12], ascension: 200, mystic_card: Some(0), ..Gifts::default() };
    let battle = solo("", gifts);
    // Five half-steps of Vitality and of Focus. Of Power, those and a whole step, beside five Ascensions.
    assert_eq!((battle.warden(0).unwrap().health, battle.caster(0).unwrap().mana), (137.5, 150.0));
    assert_eq!(battle.common.party.heroes[0].caster().bonus(crate::rules::Stat::Damage).to_f64(), 0.38);
    check_refused(&battle, 0, Command::Attune(Gifts::default()), Refusal::NotNow);
}

#[test]
fn a_combo_lapses_after_half_a_second() {
    let mut battle = run_of(1);
    for (gap, combo) in [(0, 3), (29, 6), (30, 3)] {
        wait(&mut battle, gap);
        kill(&mut battle, "husk", 3);
        assert_eq!(horde(&battle).hero(&battle, 0).unwrap().combo, combo);
    }
}

#[test]
fn spoils_are_counted_at_any_density_and_not_after_tinkering() {
    let mut battle = begun(gathered("", GameOptions { density: 10, ..GameOptions::default() }), Gifts::default());
    kill(&mut battle, "skitter", 259);
    let result = horde(&battle).result(&battle, 0).unwrap();
    assert_eq!((result.kills, result.slain), (25, vec![("skitter".into(), 259)]));
    assert_eq!(result.seen, ["spell.fireball", "weapon.darts"]);
    obeyed(&mut battle, 0, Command::Debug(crate::command::DebugCommand::NextTier));
    assert_eq!(horde(&battle).result(&battle, 0), None);
    check_refused(&run_of(2), 0, Command::Debug(crate::command::DebugCommand::Proc), Refusal::NotNow);
}
