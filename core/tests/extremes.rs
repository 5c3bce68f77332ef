//! Whatever rules or scenario are accepted can be played, however many of their numbers are at a limit.

use proptest::prelude::*;
use proptest::sample::Index;
use std::ops::Range;
use std::sync::LazyLock;
use throng_compute::Gpu;
use throng_core::{Rules, Scenario};

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).expect("the tests need an adapter"));

const VALUES: [&str; 17] = [
    "0", "0.0001", "0.02", "0.15", "1", "2", "4", "10", "16", "20", "32", "40", "100", "600", "1000", "10000",
    "1000000",
];

const STAIR: &str = "mode = 'stair'\nwave = 10\nwaves = true\nbot = true\ngold = 900\nlives = 20\n\
    monster = [{ kind = 'ember', count = 3, health = 1 }]\n\
    action = [{ tick = 1, build = { kind = 'wizard', at = [-13, -4] } }, { tick = 9, sell = [-13, -4] }]\n";

const SIEGE: &str = "mode = 'siege'\nscrap = 900000\ncore = 1\nhero = [{ at = [3, 3], bot = true }, { at = [3, 5] }]\n\
    crowd = [{ kind = 'sapper', count = 9, at = [0, 3], radius = 4 }, { kind = 'ink_wraith', count = 2, at = [3, 0], radius = 1 }]\n\
    action = [\n\
        { tick = 0, hero = 1, build = { kind = 'turret', at = [3, 3] } }, { tick = 1, hero = 1, upgrade = [3, 3] },\n\
        { tick = 2, hero = 1, build = { kind = 'beacon', at = [1, 3] } }, { tick = 3, hero = 1, upgrade = [1, 3] },\n\
        { tick = 4, hero = 1, build = { kind = 'barricade', at = [-1, 3] } }, { tick = 5, hero = 1, upgrade = [-1, 3] },\n\
        { tick = 6, hero = 1, build = { kind = 'trap', at = [3, 1] } }, { tick = 7, hero = 1, work = true },\n\
        { tick = 8, hero = 1, brace = true }, { tick = 9, hero = 1, sell = [3, 3] },\n\
    ]\n";
const SIEGE_OPENINGS: [&str; 2] = [
    "day = true",
    "waves = true\nwave = 4\ndifficulty = 'hard'\nhazard = 'supply_drain'\nevents = ['fog', 'blood_moon']",
];

/// Heroes with some of everything, who cast four of these spells each.
fn horde_with(spells: &[&str]) -> String {
    let hero = |spells: &[&str]| {
        format!(
            "[[hero]]\nspells = {spells:?}\nmight = {spells:?}\nbreadth = {spells:?}\nmana = 50000\narsenal = 2\nrelic = 'glade'\n\
            runes = ['rime_rune']\nsignature = 'volley'\npassives = {{ power = 1, reach = 1, fury = 1, attraction = 1 }}\n\
            weapons = {{ darts = 1, orbital_blades = 1, gust = 1, crimson_tether = 1, patchwork_sigil = 1 }}\n"
        )
    };
    let cast = |(nth, spell)| format!("[[action]]\nhero = {}\ncast = {{ spell = '{spell}', at = [2, 2] }}\n", nth / 4);
    let start = "mode = 'horde'\nwaves = true\nlevel = 1000\nrupture = true\narena = 'pale_summit'\n\
        crowd = [{ kind = 'brute', count = 9, at = [0, 3], radius = 3 }]\n[[action]]\nproc = true\n";
    start.to_owned() + &String::from_iter(spells.chunks(4).map(hero).chain(spells.iter().enumerate().map(cast)))
}

/// Where the numbers are, outside comments.
fn numbers(text: &str) -> Vec<Range<usize>> {
    let is_in_comment = |at: usize| text[..at].rsplit('\n').next().is_some_and(|line| line.contains('#'));
    let starts = text.match_indices([' ', '[']).map(|(at, _)| at + 1);
    let length = |at: usize| text[at..].find(|letter: char| !letter.is_ascii_digit() && letter != '.').unwrap_or(0);
    starts.map(|at| at..at + length(at)).filter(|number| !number.is_empty() && !is_in_comment(number.start)).collect()
}

type Changes = Vec<(Index, &'static str)>;

fn changes(count: usize) -> impl Strategy<Value = Changes> {
    prop::collection::vec((any::<Index>(), prop::sample::select(&VALUES[..])), count)
}

/// Makes each change in turn, and keeps those that are accepted. One that is refused must be given a line.
fn stretched(text: &str, changes: &Changes, read: impl Fn(&str) -> Option<throng_core::InputError>) -> String {
    changes.iter().fold(text.to_owned(), |kept, (which, value)| {
        let mut text = kept.clone();
        text.replace_range(which.get(&numbers(&kept)).clone(), value);
        let Some(error) = read(&text) else { return text };
        assert!(error.line().is_some(), "{error}");
        kept
    })
}

fn check_plays(text: &str, rules: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    std::fs::write(&path, rules).unwrap();
    let scenario = Scenario::parse("test.toml", &format!("seconds = 0.25\n{text}"), Some(&path)).unwrap();
    assert_eq!(scenario.run(&GPU).unwrap().0.ticks, 15);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 25, max_shrink_iters: 0, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_stair_can_be_played_under_any_rules_that_are_accepted(changes in changes(100)) {
        let built_in = Rules::stair();
        let rules = stretched(include_str!("../rules/stair.toml"), &changes, |text| built_in.with_changes("test.toml", text).err());
        check_plays(STAIR, &rules);
    }

    #[test]
    fn a_siege_can_be_played_under_any_rules_that_are_accepted(changes in changes(100)) {
        let built_in = Rules::siege();
        let rules = stretched(include_str!("../rules/siege.toml"), &changes, |text| built_in.with_changes("test.toml", text).err());
        let last_night = built_in.with_changes("test.toml", &rules).unwrap().waves() / 4;
        for opening in SIEGE_OPENINGS {
            check_plays(&format!("night = {last_night}\n{opening}\n{SIEGE}"), &rules);
        }
    }

    #[test]
    fn a_horde_run_can_be_played_under_any_rules_that_are_accepted(changes in changes(50), first in 0..9usize) {
        let built_in = Rules::horde();
        // With no build-up, the ultimates act within the test's time.
        let text = built_in.to_toml().replace("build_up = 1.5", "build_up = 0");
        let rules = stretched(&text, &changes, |text| built_in.with_changes("test.toml", text).err());
        let spells: Vec<&str> = built_in.spells().iter().skip(first).take(16).map(|spell| spell.name).collect();
        check_plays(&horde_with(&spells), &rules);
    }

    #[test]
    fn a_stair_or_a_siege_that_is_accepted_can_be_played(changes in changes(8)) {
        for text in [STAIR.into(), format!("night = 3\n{}\n{SIEGE}", SIEGE_OPENINGS[1])] {
            let read = |text: &str| Scenario::parse("test.toml", &format!("seconds = 0.25\n{text}"), None).err();
            check_plays(&stretched(&text, &changes, read), "");
        }
    }
}
