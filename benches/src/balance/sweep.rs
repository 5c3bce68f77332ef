//! What many games by bots say of the rules.

use crate::balance::{Level, Played, Setting, totals};
use std::collections::BTreeMap;
use throng_core::Outcome;

/// For 95% of a normal distribution.
const DEVIATIONS: f64 = 1.96;

/// The games of one setting, one for each seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep<'a> {
    pub setting: &'a Setting,
    pub games: Vec<&'a Played>,
}

impl<'a> Sweep<'a> {
    /// A seed that was played twice counts once.
    pub fn all_of(games: &'a [Played]) -> Vec<Self> {
        let mut by_setting: BTreeMap<&Setting, BTreeMap<u64, &Played>> = BTreeMap::new();
        games.iter().for_each(|game| _ = by_setting.entry(&game.setting).or_default().insert(game.seed, game));
        by_setting.into_iter().map(|(setting, games)| Self { setting, games: games.into_values().collect() }).collect()
    }

    pub fn count(&self, outcome: Outcome) -> usize {
        self.games.iter().filter(|game| game.outcome == outcome).count()
    }

    /// Wilson's 95% interval for the chance of a win.
    pub fn win_interval(&self) -> [f64; 2] {
        let (wins, games, square) = (self.count(Outcome::Won) as f64, self.games.len() as f64, DEVIATIONS.powi(2));
        let reach = DEVIATIONS * (wins * (games - wins) / games + square / 4.0).sqrt();
        [-reach, reach].map(|side| ((wins + square / 2.0 + side) / (games + square)).clamp(0.0, 1.0))
    }

    /// The games in which each [build](Played::builds) was played.
    pub fn by_build(&self) -> BTreeMap<String, Self> {
        let mut parts = BTreeMap::new();
        for &game in &self.games {
            for build in game.builds() {
                parts.entry(build).or_insert(Self { setting: self.setting, games: Vec::new() }).games.push(game);
            }
        }
        parts
    }

    /// From the first wave on: the coins of each game that held it.
    pub fn coins_by_wave(&self) -> Vec<Vec<f64>> {
        let of_wave = |wave: usize| self.games.iter().filter_map(|game| game.coins.get(wave).copied()).collect();
        (0..).map(of_wave).take_while(|coins: &Vec<f64>| !coins.is_empty()).collect()
    }

    /// Each source that dealt any, and its share, greatest first.
    pub fn damage_shares(&self) -> Vec<(String, f64)> {
        let dealt = totals(self.games.iter().flat_map(|game| &game.damage).map(|(source, &damage)| (source, damage)));
        let all: f64 = dealt.values().sum();
        let mut shares: Vec<_> =
            dealt.into_iter().filter(|dealt| dealt.1 > 0.0).map(|(name, damage)| (name, damage / all)).collect();
        shares.sort_by(|one, other| other.1.total_cmp(&one.1));
        shares
    }

    pub fn reactions(&self) -> BTreeMap<String, f64> {
        totals(self.games.iter().flat_map(|game| &game.reactions).map(|(name, &count)| (name, count as f64)))
    }

    /// By element and level.
    pub fn levels(&self) -> BTreeMap<(&'a str, u8), Vec<&'a Level>> {
        let mut levels: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for level in self.games.iter().flat_map(|game| &game.levels) {
            levels.entry((level.element.as_str(), level.level)).or_default().push(level);
        }
        levels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Part, Report};

    fn game(seed: u64, bots: u32, outcome: &str, coins: &[f64]) -> Played {
        let line = serde_json::json!({
            "format": 1, "mode": "night", "bots": bots, "density": 1, "rules": "", "version": "", "seed": seed,
            "outcome": outcome, "waves_held": coins.len(), "ticks": 1, "hash": "", "coins": coins,
            "damage": { "gun": 30, "arc": 10 * seed, "burn": 0 }, "reactions": {}, "levels": [],
        });
        serde_json::from_value(line).unwrap()
    }

    #[test]
    fn games_are_grouped_by_setting_and_counted_once() {
        let games = [
            game(8, 2, "won", &[4.0, 9.0]),
            game(1, 3, "won", &[]),
            game(1, 2, "lost", &[6.0]),
            game(8, 2, "won", &[4.0, 9.0]),
        ];
        let sweeps = Sweep::all_of(&games);
        assert_eq!(sweeps.iter().map(|sweep| sweep.games.len()).collect::<Vec<_>>(), [2, 1]);
        assert_eq!(sweeps[0].coins_by_wave(), [vec![6.0, 4.0], vec![9.0]]);
        assert_eq!(sweeps[0].damage_shares(), [("arc".into(), 0.6), ("gun".into(), 0.4)]);
    }

    #[test]
    fn a_hordes_report_has_a_section_for_each_arena_and_wins_by_school() {
        let run = |seed, arena: &str, outcome, picks: [&[&str]; 2]| {
            let mut run = game(seed, 2, outcome, &[0.0; 3]);
            (run.setting.mode, run.setting.terms) = ("horde".into(), vec![arena.into()]);
            run.schools = picks.map(|picks| picks.iter().map(|&school| school.into()).collect()).to_vec();
            serde_json::from_str::<Played>(&serde_json::to_string(&run).unwrap()).unwrap()
        };
        let report = Report::of_games(&[
            run(1, "heath", "won", [&["fire", "fire"], &["fire"]]),
            run(2, "heath", "lost", [&["fire"], &["shadow", "holy", "holy"]]),
            run(1, "mire", "lost", [&[], &[]]),
        ]);
        let (mut words, mut tables) = (Vec::new(), Vec::new());
        for part in report.parts() {
            match part {
                Part::Words(said) => words.push(said),
                Part::Table(table) if table.headings[0] == "<Schools" => tables.push(&table.rows),
                _ => {}
            }
        }
        assert!(words[0].starts_with("horde (heath) for") && words[0].contains("1 of 2 won"), "{words:?}");
        assert!(words[1].starts_with("horde (mire) for") && tables.len() == 1, "{words:?}");
        let counts: Vec<_> = tables[0].iter().map(|row| &row[..3]).collect();
        assert_eq!(counts, [["fire", "2", "1"], ["holy + shadow", "1", "0"]]);
    }

    /// The limits are the roots of (wins / games - p)² = 1.96² p (1 - p) / games.
    #[test]
    fn the_interval_is_wilsons() {
        for wins in [0, 1, 7, 10] {
            let games: Vec<_> =
                (0..10).map(|seed| game(seed, 2, if seed < wins { "won" } else { "lost" }, &[])).collect();
            let [low, high] = Sweep::all_of(&games)[0].win_interval();
            let is_root =
                |p: f64| ((wins as f64 / 10.0 - p).powi(2) - 1.96 * 1.96 * p * (1.0 - p) / 10.0).abs() < 1e-12;
            assert!(low < high && is_root(low) && is_root(high));
        }
    }
}
