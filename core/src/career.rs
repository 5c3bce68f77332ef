//! What a player keeps from run to run.

use crate::error::Error;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
const RUNS_REMEMBERED: usize = 8;
const LONGEST_NAME: usize = 32;

/// What a run has added for one warden since it last paid her.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payout {
    pub xp: u64,
    /// She has held a wave, so the run counts as played.
    pub counts: bool,
    /// Dawn paid her a share.
    pub won: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Career {
    pub xp: u64,
    pub runs_played: u32,
    pub nights_won: u32,
    /// The latest runs counted, so that one who joins a run again is not counted twice.
    last_runs: Vec<CountedRun>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CountedRun {
    run: String,
    won: bool,
}

impl Career {
    /// `run` tells this run from every other, even one with the same seed.
    pub fn add(&mut self, run: &str, payout: Payout) {
        self.xp = self.xp.saturating_add(payout.xp);
        if !payout.counts {
            return;
        }
        let earlier =
            self.last_runs.iter().position(|counted| counted.run == run).map(|index| self.last_runs.remove(index));
        let had_won = earlier.as_ref().is_some_and(|counted| counted.won);
        self.runs_played = self.runs_played.saturating_add(earlier.is_none().into());
        self.nights_won = self.nights_won.saturating_add((payout.won && !had_won).into());
        self.last_runs.push(CountedRun { run: run.into(), won: had_won || payout.won });
        self.last_runs.drain(..self.last_runs.len().saturating_sub(RUNS_REMEMBERED));
    }

    /// Her level, and the XP that the next still needs.
    pub fn level(&self, rules: &Rules) -> (u32, u64) {
        rules.book.career.level(self.xp)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    careers: BTreeMap<String, Career>,
}

/// One player's career in a data folder's `careers.json`.
#[derive(Clone, Debug)]
pub struct CareerFile {
    path: PathBuf,
    name: String,
}

impl CareerFile {
    pub fn new(data_dir: &Path, name: &str) -> Result<Self, Error> {
        let name = name.trim();
        if name.is_empty() || name.chars().count() > LONGEST_NAME || name.chars().any(char::is_control) {
            return Err(Error::Invalid(format!(
                "a name is 1 to {LONGEST_NAME} characters, with no control characters"
            )));
        }
        Ok(Self { path: data_dir.join("careers.json"), name: name.into() })
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::Storage(format!("{}: {cause}", self.path.display()))
    }

    fn read(&self) -> Result<Stored, Error> {
        let bytes = match std::fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Stored { format: FORMAT, careers: BTreeMap::new() });
            }
            read => read.map_err(|error| self.fault(error))?,
        };
        let damaged =
            |error: serde_json::Error| self.fault(format!("the file is damaged, and has been left as it is ({error})"));
        let value: serde_json::Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        if value["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(self.fault("the file is from a newer Throng, and has been left as it is"));
        }
        serde_json::from_value(value).map_err(damaged)
    }

    pub fn load(&self) -> Result<Career, Error> {
        Ok(self.read()?.careers.remove(&self.name).unwrap_or_default())
    }

    /// Adds a payout and saves at once. A lock keeps two programs from losing each other's XP.
    pub fn add(&self, run: &str, payout: Payout) -> Result<Career, Error> {
        let _lock = self.lock().map_err(|error| self.fault(error))?;
        let mut stored = self.read()?;
        let career = stored.careers.entry(self.name.clone()).or_default();
        career.add(run, payout);
        let career = career.clone();
        self.write(&stored).map_err(|error| self.fault(error))?;
        Ok(career)
    }

    fn lock(&self) -> std::io::Result<std::fs::File> {
        std::fs::create_dir_all(self.path.parent().unwrap_or(Path::new(".")))?;
        let lock = std::fs::File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn write(&self, stored: &Stored) -> std::io::Result<()> {
        let mut file = atomic_write_file::AtomicWriteFile::open(&self.path)?;
        file.write_all(&serde_json::to_vec_pretty(stored)?)?;
        file.commit()
    }
}
