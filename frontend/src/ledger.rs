//! The career of a game that has no window.

use crate::cli::Shared;
use crate::fault::Fault;
use crate::table::counted;
use crate::{output, saves};
use throng_core::internal::{Career, CareerFile, Loaded, Spoils};
use throng_core::{Notice, Rules};

fn told_of_damage(Loaded { value, recovery }: Loaded<Career>) -> Career {
    if let Some(recovery) = recovery {
        let instead = if recovery.restored { "the last good save is in use" } else { "careers start afresh" };
        output::warn(format!(
            "a damaged save was set aside as {} ({}), and {instead}",
            recovery.set_aside.display(),
            recovery.cause
        ));
    }
    value
}

pub struct Ledger {
    file: CareerFile,
    pub career: Career,
    /// A save that fails is reported after the result, which would otherwise be lost with it.
    pub saved: Result<(), Fault>,
}

impl Ledger {
    /// Reads the file first, so that an unreadable or newer one stops the run before it starts.
    pub fn open(shared: &Shared, name: &str) -> Result<Self, Fault> {
        let file = CareerFile::new(&shared.data_dir()?, name)?;
        Ok(Self { career: told_of_damage(file.load()?), file, saved: Ok(()) })
    }

    /// Pays what a horde run has come to, however it ended.
    pub fn settle(&mut self, run: &str, rules: &Rules, spoils: &Spoils) {
        let settle = |career: &mut Career| _ = career.profile.settle(rules, run, spoils, saves::today());
        match self.file.change(settle).map(told_of_damage) {
            Ok(career) => {
                let added = career.profile.balance().less(self.career.profile.balance());
                let (coins, cores) = (counted(added.coins, "coin"), counted(added.cores, "Core"));
                output::note(format!("Rewards saved: {coins}, {} Essence and {cores}.", added.essence));
                self.career = career;
            }
            Err(error) => self.saved = Err(error.into()),
        }
    }

    /// Adds what these notices pay to one seat of a run.
    pub fn record(&mut self, run: &str, own_seat: u8, rules: &Rules, notices: &[Notice]) {
        for notice in notices {
            let Notice::Paid { seat, payout } = *notice else { continue };
            if seat != own_seat {
                continue;
            }
            match self.file.add(run, payout).map(told_of_damage) {
                Ok(career) if career == self.career => {}
                Ok(career) => {
                    let (added, (level, lacking)) = (career.xp.saturating_sub(self.career.xp), career.level(rules));
                    output::note(format!(
                        "Career saved: {added} XP added, level {level}, {lacking} XP short of the next."
                    ));
                    self.career = career;
                }
                Err(error) => self.saved = Err(error.into()),
            }
        }
    }
}
