//! The saves of a game that has no window.

use super::args::Shared;
use super::destination;
use crate::platform::{AppError, output};
use crate::saves::{self, Campaign, CampaignFile};
use crate::text::table::counted;
use throng_core::progress::{Career, CareerFile, Payout, RunLedger};
use throng_core::store::Loaded;
use throng_core::{Battle, Error, Notice};

fn told_of_damage<T>(Loaded { value, recovery }: Loaded<T>) -> T {
    if let Some(recovery) = recovery {
        let instead = if recovery.restored { "the last good save is in use" } else { "it starts afresh" };
        output::warn(format!(
            "a damaged save was set aside as {} ({}), and {instead}",
            recovery.set_aside.display(),
            recovery.cause
        ));
    }
    value
}

pub struct HeadlessSaves {
    name: String,
    careers: CareerFile,
    campaigns: CampaignFile,
    /// As it was before the run.
    before: Career,
    pub career: Career,

    /// The name that this run's campaign is saved under, from its first dawn.
    campaign_name: Option<String>,
    /// The last save's. A failure is reported after the result, which would otherwise be lost with it.
    saved: [Result<(), Error>; 2],
}

impl HeadlessSaves {
    /// A data folder that could not take the career is refused before the game is played, and not after.
    pub fn open(shared: &Shared, name: &str) -> Result<Self, AppError> {
        let folder = shared.data_dir()?;
        destination::prepare_folder(&folder)?;
        let careers = CareerFile::new(&folder, name)?;
        let career = told_of_damage(careers.load()?);
        Ok(Self {
            name: name.trim().into(),
            campaigns: CampaignFile::new(&folder),
            before: career.clone(),

            campaign_name: None,
            saved: [Ok(()), Ok(())],
            careers,
            career,
        })
    }

    fn pay(&mut self, ledger: &mut RunLedger, battle: &Battle, granted: Payout) {
        let payment = ledger.pay(battle, granted, None, saves::today());
        self.saved[0] =
            self.careers.change(|career| _ = payment(career)).map(|loaded| self.career = told_of_damage(loaded));
    }

    /// After each tick, or each few.
    pub fn follow(&mut self, ledger: &mut RunLedger, battle: &Battle, notices: &[Notice]) {
        if ledger.is_due(battle, notices) {
            self.pay(ledger, battle, Payout::default());
        }
    }

    /// For a host, at each dawn. With no one to ask, it replaces no other campaign, and takes a name such as `Ann 2`.
    pub fn keep_campaign(&mut self, ledger: &RunLedger, battle: &Battle, mut dawn: Campaign) {
        dawn.paid = Some(ledger.paid(battle));
        self.saved[1] = self.save_campaign(dawn);
    }

    fn free_name(&self) -> Result<String, Error> {
        let (mut name, mut nth) = (self.name.clone(), 1);
        while told_of_damage(self.campaigns.load(&name)?).is_some() {
            nth += 1;
            name = format!("{} {nth}", format!("{:.27}", self.name).trim_end());
        }
        Ok(name)
    }

    fn save_campaign(&mut self, dawn: Campaign) -> Result<(), Error> {
        let (name, day) = (self.campaign_name.clone().map_or_else(|| self.free_name(), Ok)?, dawn.night);
        told_of_damage(self.campaigns.keep(&name, Some(dawn))?);
        output::note(format!("Campaign saved at day {day}, under the name {name}."));
        self.campaign_name = Some(name);
        Ok(())
    }

    /// Pays for the last time, and says what the run has added.
    pub fn close(mut self, ledger: &mut RunLedger, battle: &Battle, granted: Payout) -> Result<(), AppError> {
        self.pay(ledger, battle, granted);
        if let Some(name) = self.campaign_name.as_ref().filter(|_| battle.phase().is_final()) {
            self.saved[1] = self.campaigns.keep(name, None).map(drop);
        }
        let Self { before, career, saved, .. } = self;
        if career.xp > before.xp {
            let (added, (level, lacking)) = (career.xp - before.xp, career.level(battle.rules()));
            output::note(format!("Career saved: {added} XP added, level {level}, {lacking} XP short of the next."));
        }
        if career.profile != before.profile {
            let added = career.profile.balance().less(before.profile.balance());
            let (coins, cores) = (counted(added.coins, "coin"), counted(added.cores, "Core"));
            output::note(format!("Rewards saved: {coins}, {} Essence and {cores}.", added.essence));
        }
        AppError::gather(saved.map(|saved| Ok(saved?)))
    }
}
