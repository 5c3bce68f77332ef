//! Whether bots win as often as each mode means them to.

use crate::whole_game;
use std::collections::{BTreeMap, BTreeSet};
use throng_bench::balance::Played;
use throng_bench::internal::Sweep;
use throng_core::{Difficulty, GameOptions, Outcome, Rules, Venture};

fn wins(games: &[Played]) -> usize {
    games.iter().filter(|game| game.outcome == Outcome::Won).count()
}

fn waves_held(games: &[Played]) -> Vec<u32> {
    games.iter().map(|game| game.waves_held).collect()
}

pub fn is_stair_balanced() -> bool {
    let [defended, undefended] = ["", "bot.party = []"].map(|changes| {
        let rules = Rules::stair().with_changes("the soak's rules", changes).unwrap();
        Vec::from_iter((1..=10).map(|seed| whole_game(&rules, GameOptions { seed, ..GameOptions::default() })))
    });
    let (defended, undefended) = (wins(&defended), wins(&undefended));
    println!("Stair: {defended} of 10 won (6 or more wanted), and {undefended} with no party (none wanted)");
    defended >= 6 && undefended == 0
}

pub fn is_siege_balanced() -> bool {
    let [easy, normal, hard] = Difficulty::NAMED.map(|(name, difficulty)| {
        let campaign = |seed| whole_game(&Rules::siege(), GameOptions { seed, difficulty, ..GameOptions::default() });
        let campaigns = Vec::from_iter((1..=4).map(campaign));
        println!("Siege at {name}: {} of 4 won, with {:?} waves held", wins(&campaigns), waves_held(&campaigns));
        (wins(&campaigns), waves_held(&campaigns).into_iter().sum::<u32>())
    });
    println!("  wanted: 3 or more at easy, 1 to 3 at normal, 1 at most at hard, and more waves at easy than at hard");
    easy.0 >= 3 && (1..=3).contains(&normal.0) && hard.0 <= 1 && easy.1 > hard.1
}

const ARENAS: u8 = 3;
const MOST_WEAPON_SHARE: f64 = 0.4;

/// Each arena has ten seeds of its own. A bot's school goes by its seed, so each school has five of the thirty.
fn horde_runs(arena: u8, danger: u32) -> Vec<Played> {
    let venture = Venture { arena, ..Venture::default() };
    let options =
        |nth: u64| GameOptions { seed: 10 * u64::from(arena) + nth, venture, danger, ..GameOptions::default() };
    let runs = Vec::from_iter((1..=10).map(|nth| whole_game(&Rules::horde(), options(nth))));
    let (terms, held) = (runs[0].setting.terms.join(" at "), waves_held(&runs));
    println!("Horde in {terms}: {} of 10 won, with {held:?} waves held", wins(&runs));
    runs
}

/// Each weapon that the run ended with, and its share of the damage. An evolution counts as what it came from.
fn weapon_shares(run: &Played) -> BTreeMap<String, f64> {
    let (rules, total) = (Rules::horde().to_json(), run.damage.values().sum::<f64>());
    let share = |(name, damage): (&String, &f64)| {
        let base = rules["weapons"].get(name)?["evolves"]["from"].as_str().unwrap_or(name);
        Some((base.to_owned(), damage / total))
    };
    run.damage.iter().filter_map(share).collect()
}

fn builds_vary(runs: &[Played]) -> bool {
    let sets = BTreeSet::from_iter(runs.iter().map(|run| Vec::from_iter(weapon_shares(run).into_keys())));
    println!("  {} different sets of weapons (6 or more wanted)", sets.len());
    sets.len() >= 6
}

fn no_weapon_dominates(runs: &[Played]) -> bool {
    let mut shares: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    runs.iter().flat_map(weapon_shares).for_each(|(weapon, share)| shares.entry(weapon).or_default().push(share));
    let dominant = shares.iter().filter(|(weapon, shares)| {
        let over = shares.iter().filter(|&&share| share > MOST_WEAPON_SHARE).count();
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        println!(
            "  {weapon} dealt {mean:.2} of the damage on average, and over 0.4 in {over} of {} runs",
            shares.len()
        );
        2 * over > shares.len()
    });
    dominant.count() == 0
}

pub fn is_horde_balanced() -> bool {
    let (mut holds, mut all, mut hard_wins) = (true, Vec::new(), 0);
    for arena in 0..ARENAS {
        let runs = horde_runs(arena, 1);
        holds &= builds_vary(&runs) && (1..=9).contains(&wins(&runs));
        hard_wins += wins(&horde_runs(arena, 3));
        all.extend(runs);
    }
    let sweep = Sweep { setting: &all[0].setting, games: all.iter().collect() };
    let by_school =
        BTreeMap::from_iter(sweep.by_build().into_iter().map(|(name, runs)| (name, runs.count(Outcome::Won))));
    println!("  wins at danger 1: {by_school:?}");
    println!("  wanted: 1 to 9 wins in each arena, fewer at danger 3, and one by each school");
    no_weapon_dominates(&all) && holds && hard_wins < wins(&all) && by_school.values().all(|&wins| wins > 0)
}
