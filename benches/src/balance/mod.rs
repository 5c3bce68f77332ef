//! Whole games played by bots, as `throng sweep --json` prints them.

#[doc(hidden)]
pub(crate) mod sweep;

use crate::results::files::{MOST_MIB, parse};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use throng_compute::Gpu;
use throng_compute::internal::hash_fields;
use throng_compute::units::SECOND;
use throng_core::{Bot, Difficulty, Error, Game, GameOptions, Notice, Outcome, Rules};

const FORMAT: u32 = 1;
/// A game still going after this is counted as neither won nor lost.
const LONGEST_SECONDS: u32 = 3 * 3600;

/// What games must share to be counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setting {
    /// Such as `night`.
    pub mode: String,
    /// How many played.
    pub bots: u32,
    /// How many times the usual monsters came.
    pub density: u32,
    /// For a mode that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// For a horde: its arena, and any of `infinity` and `rupture`. For a siege: its map, unless that is the first.
    /// Above the first level of danger, also such as `danger_3`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<String>,
    /// A hash of the rules in force.
    pub rules: String,
    /// Of Throng.
    pub version: String,
}

/// One game, and one line of a sweep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Played {
    /// The version of the line's format.
    pub format: u32,
    /// What was played.
    #[serde(flatten)]
    pub setting: Setting,
    /// The game's.
    pub seed: u64,
    /// Still running if it was cut off after three hours of game time.
    pub outcome: Outcome,
    /// How far it got.
    pub waves_held: u32,
    /// How long it lasted.
    pub ticks: u32,
    /// Of its last state, in hexadecimal.
    pub hash: String,
    /// One warden's share of each wave held, with no bonus.
    pub coins: Vec<f64>,
    /// In points, over all wardens and structures, by source.
    pub damage: BTreeMap<String, f64>,
    /// How often each was set off.
    pub reactions: BTreeMap<String, u64>,
    /// In the order reached.
    pub levels: Vec<Level>,
    /// Each Elementalist's picks, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub schools: Vec<Vec<String>>,
}

/// When a warden's element reached a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level {
    /// The warden's seat.
    pub hero: u8,
    /// Its name in the rules.
    pub element: String,
    /// Counted from 1.
    pub level: u8,
    /// By then.
    pub waves_held: u32,
    /// Of game time.
    pub seconds: f64,
}

impl Played {
    /// Plays a game with a bot in every seat, until it is won or lost.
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
        let summary = game.finish()?;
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
                difficulty: summary.siege.as_ref().map(|siege| siege.difficulty),
                terms: terms
                    .chain(summary.siege.iter().map(|siege| siege.map.as_deref()))
                    .flatten()
                    .map(Into::into)
                    .chain((summary.danger > 1).then(|| format!("danger_{}", summary.danger)))
                    .collect(),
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
    pub(crate) fn builds(&self) -> BTreeSet<String> {
        let opened = |picks: &Vec<String>| Vec::from_iter(BTreeSet::from_iter(picks.iter().cloned())).join(" + ");
        self.schools.iter().filter(|picks| !picks.is_empty()).map(opened).collect()
    }

    /// Reads JSON Lines, from any number of sweeps in any order.
    pub fn load_all(path: &Path) -> Result<Vec<Self>, Error> {
        let text = throng_core::config::read_text(path, MOST_MIB)?;
        // Each of the joined files may have had a byte-order mark.
        let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).zip(1..);
        let read = |(line, number): (&str, u32)| {
            parse(line, FORMAT, &format!("{}:{number}", path.display()), "a line of `throng sweep --json`")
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

pub(crate) fn totals<'a>(amounts: impl Iterator<Item = (&'a String, f64)>) -> BTreeMap<String, f64> {
    let mut totals = BTreeMap::new();
    amounts.for_each(|(name, amount)| *totals.entry(name.clone()).or_default() += amount);
    totals
}
