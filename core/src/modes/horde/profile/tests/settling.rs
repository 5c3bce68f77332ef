//! What a run pays, and that it pays it once.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ARENAS: [&str; 3] = ["ashen_heath", "drowned_cloister", "pale_summit"];

/// The 1st is a Monday.
fn june(day: u32) -> Date {
    Date::from_ymd_opt(2026, 6, day).unwrap()
}

fn run_of(kills: u64, seconds: u32) -> RunResult {
    RunResult { arena: ARENAS[0].into(), signature: "pyre".into(), kills, seconds, danger: 4, ..RunResult::default() }
}

fn won(arena: usize, infinity: bool) -> RunResult {
    let venture = Venture { arena: arena as u8, infinity, rupture: false };
    RunResult { venture, arena: ARENAS[arena].into(), is_won: true, ..run_of(0, 1) }
}

#[test]
fn dying_at_5200_kills_with_t2_done_pays_t3_to_t6() {
    let mut profile = saved(json!({ "arenas": { "ashen_heath": { "contract": 2 } } }));
    let rewards = profile.settle(&RULES, "a", &run_of(5_200, 700), june(1));
    let reward = Wallet { coins: 9_000, essence: 90, cores: 2 };
    assert_eq!(rewards.contracts, Some(ContractsMet { tiers: [3, 6], kills: 5_000, reward, is_last: false }));
    // The day's mission pays too.
    assert_eq!([profile.balance(), rewards.earned()], [reward + Wallet::coins(500); 2]);
}

#[test]
fn a_tier_pays_once_an_arena_and_never_in_infinity() {
    let mut profile = Profile::default();
    let mut tiers = |run, result| profile.settle(&RULES, run, &result, june(1)).contracts.map(|met| met.tiers);
    assert_eq!(tiers("a", RunResult { kills: 9_000, ..won(0, true) }), None);
    assert_eq!(tiers("b", run_of(249, 60)), None);
    assert_eq!(tiers("c", run_of(500, 60)), Some([1, 2]));
    assert_eq!(tiers("d", run_of(999, 60)), None);
    assert_eq!(tiers("e", RunResult { kills: 250, ..won(1, false) }), Some([1, 1]));
    let last = profile.settle(&RULES, "f", &run_of(6_500, 60), june(1));
    assert!(last.contracts.is_some_and(|met| met.is_last && met.reward.cores == 3));
    assert_eq!(last.achievements, ["last_contract"]);
    let low = RunResult { arena: ARENAS[2].into(), danger: 2, ..run_of(9_000, 60) };
    assert_eq!(profile.settle(&RULES, "g", &low, june(1)).contracts.map(|met| met.tiers), Some([1, 5]));
}

#[test]
fn the_active_contract_follows_the_kills_and_the_density() {
    let profile = saved(json!({ "arenas": { "ashen_heath": { "contract": 2 } } }));
    let standing = profile.under(&RULES);
    let active = |venture, density, kills| {
        standing.active_contract(venture, density, kills).map(|contract| (contract.tier, contract.kills))
    };
    let first = Venture::default();
    assert_eq!([0, 1_000, 6_500].map(|kills| active(first, 1, kills)), [Some((3, 1_000)), Some((4, 2_000)), None]);
    assert_eq!(active(first, 100, 99_999), Some((3, 100_000)));
    assert_eq!(active(Venture { arena: 1, ..first }, 1, 0), Some((1, 250)));
    assert_eq!(active(Venture { infinity: true, ..first }, 1, 0), None);
}

#[test]
fn infinity_pays_a_core_for_the_very_first_farm_and_for_each_arenas_sixth_eighth_and_tenth() {
    let mut profile = Profile::default();
    assert_eq!(profile.under(&RULES).next_farm(0), Some((1, Wallet::cores(1))));
    let cores = [0, 1].map(|arena| {
        let farm = |nth| profile.settle(&RULES, &format!("{arena}-{nth}"), &won(arena, true), june(1)).earned().cores;
        Vec::from_iter((1..=11).map(farm))
    });
    // The tenth win earns an achievement's Core too.
    assert_eq!(cores, [[1, 0, 0, 0, 0, 1, 0, 1, 0, 2, 0], [0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0]]);
    assert_eq!([0, 2].map(|arena| profile.under(&RULES).next_farm(arena)), [None, Some((6, Wallet::cores(1)))]);
    assert_eq!(profile.balance().cores, 8);
}

#[test]
fn a_win_opens_the_next_arena_and_gives_a_card_and_choices_are_remembered() {
    let mut profile = Profile::default();
    let rewards = profile.settle(&RULES, "a", &won(0, false), june(1));
    assert_eq!((rewards.opened_arena.as_deref(), rewards.achievements), (Some(ARENAS[1]), vec!["first_win".into()]));
    assert_eq!([0, 1, 2, 3].map(|arena| profile.under(&RULES).is_open(arena)), [true, true, false, false]);
    assert_eq!(profile.gifts(&RULES, 0).mystic_card, Some(passive("power") as u8));
    assert_eq!(profile.settle(&RULES, "b", &won(0, false), june(1)).opened_arena, None);
    let venture = Venture { arena: 1, infinity: true, rupture: true };
    for action in [ProfileAction::ChooseVenture(venture), ProfileAction::ChooseSignature(2), ProfileAction::Equip(None)]
    {
        profile.act(&RULES, action).unwrap();
    }
    let profile = saved(json!(profile));
    assert_eq!((profile.under(&RULES).venture(), profile.under(&RULES).signature()), (venture, 2));
    assert_eq!(profile.gifts(&RULES, 2).mystic_card, None);
}

#[test]
fn missions_add_up_over_runs_pay_once_and_start_afresh_by_the_date() {
    let mut profile = Profile::default();
    let mut changes = |run, day, kills, seconds| {
        let result = RunResult { is_won: false, kills, seconds, ..won(0, true) };
        let changed = profile.settle(&RULES, run, &result, june(day)).missions;
        Vec::from_iter(changed.into_iter().map(|change| (change.progress, change.reward)))
    };
    let (none, daily, weekly) = (Wallet::NONE, Wallet::coins(500), Wallet::essence(20));
    assert_eq!(changes("a", 1, 600, 900), [(600, none), (900, none)]);
    assert_eq!(changes("b", 1, 400, 900), [(1_000, daily), (1_800, none)]);
    assert_eq!(changes("c", 1, 5_000, 899), [(2_699, none)]);
    assert_eq!(changes("d", 7, 999, 30), [(999, none), (2_700, weekly)]);
    assert_eq!(changes("e", 7, 0, 3_000), []);
    assert_eq!(changes("f", 8, 1, 1), [(1, none), (1, none)]);
    let shown = profile.under(&RULES).missions(june(10));
    assert_eq!(Vec::from_iter(shown.iter().map(|mission| (mission.progress, mission.days_left))), [(0, 1), (1, 5)]);
    assert_eq!(profile.balance(), daily + weekly);
}

#[test]
fn each_weeks_longest_run_is_kept_and_ranked() {
    let mut profile = Profile::default();
    let is_longest = [("a", 1, 300), ("b", 7, 500), ("c", 3, 400), ("d", 8, 100), ("e", 21, 900)]
        .map(|(run, day, seconds)| profile.settle(&RULES, run, &run_of(0, seconds), june(day)).is_longest_of_week);
    assert_eq!(is_longest, [true, true, false, true, true]);
    let weeks = Vec::from_iter(profile.history().into_iter().map(|(monday, run, rank)| (monday, run.seconds, rank)));
    assert_eq!(weeks, [(june(15), 900, 1), (june(8), 100, 3), (june(1), 500, 2)]);
}

#[test]
fn mastery_and_discoveries_are_told_of_when_they_are_new() {
    let mut profile = saved(json!({ "mastery": { "pyre": 150 }, "seen": ["weapon.darts"] }));
    let result = RunResult {
        procs: 10,
        slain: vec![("husk".into(), 40)],
        seen: vec!["weapon.darts".into(), "spell.fireball".into()],
        landmarks: vec!["broken_mill".into()],
        ..run_of(40, 60)
    };
    let [first, second] = ["a", "b"].map(|run| profile.settle(&RULES, run, &result, june(1)));
    assert_eq!((first.signature_tier, first.discoveries, first.landmarks), (Some(6), 2, result.landmarks));
    assert_eq!((second.signature_tier, second.discoveries, second.landmarks.len()), (None, 0, 0));
    let supreme =
        Mastery { procs: 170, tier: 6, next: Some(240), is_supreme: true, is_doubled: false, lasts: 12.0, bonus: 0.5 };
    assert_eq!(profile.under(&RULES).mastery(1), supreme);
    assert!(profile.slain("husk") == 80 && profile.has_seen("spell", "fireball") && !profile.has_seen("spell", "gaia"));
}

#[test]
fn coins_that_were_paid_and_then_spent_in_the_run_are_not_hers_twice() {
    let mut profile = holding(2_900, 0, 0);
    let purse = |coins, seconds| RunResult { coins, ..run_of(0, seconds) };
    profile.settle(&RULES, "a", &purse(150, 10), june(1));
    profile.act(&RULES, ProfileAction::Buy(upgrade("power"))).unwrap();
    profile.settle(&RULES, "a", &purse(0, 20), june(1));
    assert_eq!(profile.balance().coins, 0);
    profile.settle(&RULES, "a", &purse(130, 30), june(1));
    assert_eq!(profile.balance().coins, 2_900 + 130 - 3_000);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_run_pays_the_same_however_often_it_is_settled(
        sittings in prop::collection::vec((0..2_000u64, 1..900u32, 0..3_000u64, 0..40u32), 1..6),
        (is_won, infinity) in any::<(bool, bool)>(),
    ) {
        let (mut often, mut once) = (holding(0, 5, 0), holding(0, 5, 0));
        let (mut result, mut earlier) = (RunResult { is_won: false, seconds: 0, ..won(0, infinity) }, Vec::new());
        for (kills, seconds, coins, procs) in sittings {
            (result.kills, result.seconds, result.procs) = (result.kills + kills, result.seconds + seconds, result.procs + procs);
            (result.coins, result.slain) = (coins, vec![("husk".into(), result.kills)]);
            result.essence_spent = result.essence_spent.max(5 * u32::from(procs > 30));
            often.settle(&RULES, "a", &result, june(1));
            earlier.push(result.clone());
        }
        (result.is_won, result.seconds) = (is_won, result.seconds + 1);
        often.settle(&RULES, "a", &result, june(1));
        let mut whole = once.settle(&RULES, "a", &result, june(1));
        prop_assert_eq!(once.balance() + Wallet::essence(whole.essence_spent), whole.earned() + Wallet::essence(5));
        for stale in earlier.iter().chain([&result]) {
            let mut again = often.settle(&RULES, "a", stale, june(9));
            for rewards in [&mut again, &mut whole] {
                rewards.achievements.sort();
                rewards.missions.sort_by_key(|change| change.name.clone());
            }
            prop_assert_eq!(&again, &whole);
        }
        for profile in [&mut often, &mut once] {
            (profile.last_runs, profile.weeks, profile.choices) = Default::default();
        }
        prop_assert_eq!(often, once);
    }
}
