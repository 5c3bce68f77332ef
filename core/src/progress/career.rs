//! What a player keeps from run to run.

use crate::battle::Battle;
use crate::error::Error;
use crate::modes::horde::profile::{Profile, RUNS_REMEMBERED};
use crate::notice::{Notice, Payout};
use crate::rules::Rules;
use crate::store::{Loaded, Store};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;
use throng_compute::units::{SECOND, Ticks};

/// 2 has profiles, which a program that reads only 1 would drop as it saved.
const FORMAT: u32 = 2;
const PAYS_EVERY: Ticks = 30 * SECOND;

/// When to pay a run that is under way, so that a crash costs little.
#[derive(Clone, Copy, Debug)]
pub struct PayoutTimer {
    last: Ticks,
    /// A slow machine takes longer than the game's own time.
    pub(crate) last_by_clock: Instant,
}

impl Default for PayoutTimer {
    fn default() -> Self {
        Self { last: 0, last_by_clock: Instant::now() }
    }
}

impl PayoutTimer {
    /// `notices` are those since it was last asked.
    pub fn is_due(&mut self, battle: &Battle, notices: &[Notice]) -> bool {
        let is_milestone =
            |notice: &Notice| matches!(notice, Notice::WaveHeld(_) | Notice::DayBroke(_) | Notice::Paid { .. });
        let waited = battle.tick().abs_diff(self.last);
        let is_late = waited > 0 && self.last_by_clock.elapsed().as_secs() >= u64::from(PAYS_EVERY / SECOND);
        let is_due = waited >= PAYS_EVERY || is_late || notices.iter().any(is_milestone);
        if is_due {
            (self.last, self.last_by_clock) = (battle.tick(), Instant::now());
        }
        is_due
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub xp: u64,
    pub runs_played: u32,
    pub nights_won: u32,
    #[serde(default = "Profile::of_old_career")]
    pub profile: Profile,
    /// The latest runs, so that one who joins or continues a run is neither counted nor paid twice.
    last_runs: Vec<CountedRun>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct CountedRun {
    run: String,
    won: bool,
    xp: u64,
    /// It has paid XP, but the player has held no wave of it.
    is_uncounted: bool,
}

impl Career {
    /// `run` tells this run from every other, even one with the same seed.
    pub fn add(&mut self, run: &str, payout: Payout) {
        let known =
            self.last_runs.iter().position(|counted| counted.run == run).map(|index| self.last_runs.remove(index));
        // A campaign can wait for longer than runs are remembered.
        let was = known.unwrap_or(CountedRun {
            xp: payout.brought,
            is_uncounted: payout.brought == 0,
            ..CountedRun::default()
        });
        let now = CountedRun {
            run: run.into(),
            won: was.won || payout.won,
            xp: was.xp.max(payout.total()),
            is_uncounted: was.is_uncounted && !payout.counts,
        };
        self.xp = self.xp.saturating_add(now.xp - was.xp);
        self.runs_played = self.runs_played.saturating_add((was.is_uncounted && !now.is_uncounted).into());
        self.nights_won = self.nights_won.saturating_add((now.won && !was.won).into());
        self.last_runs.extend((now.xp > 0 || !now.is_uncounted).then_some(now));
        self.last_runs.drain(..self.last_runs.len().saturating_sub(RUNS_REMEMBERED));
    }

    /// The level, and the XP that the next still needs.
    pub fn level(&self, rules: &Rules) -> (u32, u64) {
        rules.common.career.level(self.xp)
    }

    /// How far it is from this level to the next, from 0 to 1.
    pub fn progress(&self, rules: &Rules) -> f32 {
        let (level, lacking) = self.level(rules);
        1.0 - lacking as f32 / (level as f32 * rules.common.career.level_step as f32)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Careers {
    careers: BTreeMap<String, Career>,
}

/// One player's career in a data folder's `careers.json`.
#[derive(Clone, Debug)]
pub struct CareerFile {
    store: Store,
    name: String,
}

impl CareerFile {
    /// In characters.
    pub const LONGEST_NAME: usize = crate::config::LONGEST_NAME;

    pub fn new(data_dir: &Path, name: &str) -> Result<Self, Error> {
        let (name, longest) = (name.trim(), Self::LONGEST_NAME);
        if name.is_empty() || name.chars().count() > longest || name.chars().any(char::is_control) {
            return Err(Error::Invalid(format!("a name is 1 to {longest} characters, with no control characters")));
        }
        Ok(Self { store: Store::new(data_dir.join("careers.json"), FORMAT), name: name.into() })
    }

    fn own(&self, Loaded { mut value, recovery }: Loaded<Careers>) -> Loaded<Career> {
        Loaded { value: value.careers.remove(&self.name).unwrap_or_default(), recovery }
    }

    pub fn load(&self) -> Result<Loaded<Career>, Error> {
        Ok(self.own(self.store.load()?))
    }

    /// Changes what the file holds now, and saves at once.
    pub fn change(&self, change: impl FnOnce(&mut Career)) -> Result<Loaded<Career>, Error> {
        let change = |all: &mut Careers| change(all.careers.entry(self.name.clone()).or_default());
        Ok(self.own(self.store.update(change)?))
    }
}
