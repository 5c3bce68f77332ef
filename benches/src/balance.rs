//! Whole games played by bots, and what many of them say of the rules.

use crate::results::MOST_MIB;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use throng_compute::units::SECOND;
use throng_compute::{Gpu, hash_fields};
use throng_core::{Bot, Difficulty, Error, Game, GameOptions, Notice, Outcome, Rules};

const FORMAT: u32 = 1;
/// A game still going after this is counted as neither won nor lost.
const LONGEST_SECONDS: u32 = 3 * 3600;
/// For 95% of a normal distribution.
const DEVIATIONS: f64 = 1.96;

/// What games must share to be counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setting {
    pub mode: String,
    pub bots: u32,
    pub density: u32,
    /// For a mode that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// For a horde: its arena, and any of `infinity` and `rupture`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<String>,
    /// A hash of the rules in force.
    pub rules: String,
    pub version: String,
}

/// One line of a sweep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Played {
    pub format: u32,
    #[serde(flatten)]
    pub setting: Setting,
    pub seed: u64,
    pub outcome: Outcome,
    pub waves_held: u32,
    pub ticks: u32,
    pub hash: String,
    /// One warden's share of each wave held, with no bonus.
    pub coins: Vec<f64>,
    /// Over all wardens and structures, by source.
    pub damage: BTreeMap<String, f64>,
    pub reactions: BTreeMap<String, u64>,
    pub levels: Vec<Level>,
    /// Each Elementalist's picks, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub schools: Vec<Vec<String>>,
}

/// When a warden's element reached a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level {
    pub hero: u8,
    pub element: String,
    pub level: u8,
    pub waves_held: u32,
    pub seconds: f64,
}

impl Played {
    /// Until it is won or lost.
    pub fn by_bots(gpu: &Gpu, rules: &Rules, options: &GameOptions) -> Result<Self, Error> {
        let mut game = Game::new(gpu, rules.clone(), options)?;
        let (mut bots, mut levels) = ((0..options.wardens as u8).map(Bot::new).collect::<Vec<_>>(), Vec::new());
        while !game.battle().phase().is_end() && game.battle().tick() < LONGEST_SECONDS * SECOND {
            let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect();
            for notice in game.step_waiting(&plays)?.notices {
                if let Notice::LevelReached { seat, element, level } = notice {
                    levels.push(Level {
                        hero: seat,
                        element: rules.elements()[usize::from(element)].into(),
                        level,
                        waves_held: game.battle().waves_held(),
                        seconds: f64::from(game.battle().tick()) / f64::from(SECOND),
                    });
                }
            }
        }
        let (summary, _) = game.finish()?;
        let by_source = (summary.heroes.iter().map(|hero| &hero.damage_by))
            .chain(summary.siege.iter().map(|siege| &siege.damage_by))
            .chain(summary.stair.iter().map(|stair| &stair.damage_by))
            .flatten();
        let terms = summary.horde.iter().flat_map(|run| {
            [Some(run.arena.as_str()), run.infinity.then_some("infinity"), run.rupture.then_some("rupture")]
        });
        Ok(Self {
            format: FORMAT,
            setting: Setting {
                mode: summary.mode.into(),
                bots: options.wardens,
                density: options.density,
                difficulty: rules.has_difficulties().then_some(options.difficulty),
                terms: terms.flatten().map(Into::into).collect(),
                rules: format!("{:016x}", hash_fields("rules", &rules.to_json().to_string())),
                version: env!("CARGO_PKG_VERSION").into(),
            },
            coins: summary.waves.iter().filter(|wave| wave.held).map(|wave| wave.coins).collect(),
            damage: totals(by_source.map(|(source, &damage)| (source, damage))),
            schools: summary.heroes.iter().filter_map(|hero| Some(hero.caster.as_ref()?.schools.clone())).collect(),
            seed: summary.seed,
            outcome: summary.outcome,
            waves_held: summary.waves_held,
            ticks: summary.ticks,
            hash: summary.hash,
            reactions: summary.reactions,
            levels,
        })
    }

    /// What its Elementalists opened, such as `fire` or `holy + shadow`.
    pub fn builds(&self) -> BTreeSet<String> {
        let opened = |picks: &Vec<String>| Vec::from_iter(BTreeSet::from_iter(picks.iter().cloned())).join(" + ");
        self.schools.iter().filter(|picks| !picks.is_empty()).map(opened).collect()
    }

    /// JSON Lines, from any number of sweeps in any order.
    pub fn load_all(path: &Path) -> Result<Vec<Self>, Error> {
        let text = throng_core::read_text(path, MOST_MIB)?;
        // Each of the joined files may have had a byte-order mark.
        let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).zip(1..);
        let read = |(line, number): (&str, u32)| {
            let fault = |cause: String| Error::Invalid(format!("{}:{number}: {cause}", path.display()));
            let unfit =
                |error: serde_json::Error| fault(format!("this is not a line of `throng sweep --json`: {error}"));
            let json: serde_json::Value = serde_json::from_str(line).map_err(unfit)?;
            if json["format"].as_f64().is_some_and(|format| format > FORMAT.into()) {
                return Err(fault("this line is from a newer Throng".into()));
            }
            serde_json::from_value(json).map_err(unfit)
        };
        let games: Vec<Self> = lines.filter(|(line, _)| !line.is_empty()).map(read).collect::<Result<_, _>>()?;
        let mut by_seed: BTreeMap<u64, Vec<&Self>> = BTreeMap::new();
        for game in &games {
            let twins = by_seed.entry(game.seed).or_default();
            if twins.iter().any(|twin| twin.setting == game.setting && twin.hash != game.hash) {
                let (path, seed) = (path.display(), game.seed);
                return Err(Error::Invalid(format!(
                    "{path}: seed {seed} has two different games of one setting, as different builds would give"
                )));
            }
            twins.push(game);
        }
        if games.is_empty() { Err(Error::Invalid(format!("{} holds no games", path.display()))) } else { Ok(games) }
    }
}

fn totals<'a>(amounts: impl Iterator<Item = (&'a String, f64)>) -> BTreeMap<String, f64> {
    let mut totals = BTreeMap::new();
    amounts.for_each(|(name, amount)| *totals.entry(name.clone()).or_default() += amount);
    totals
}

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
