//! Starting a run, after asking if that would replace another which could go on.

use super::App;
use crate::ui::Screen;
use crate::ui::screens::replace::{AtStake, RunStart};
use throng_compute::units::SECOND;
use throng_core::Error;
use throng_core::replay::SavedReplay;

impl App {
    pub(super) fn at_stake(&self, start: RunStart) -> AtStake {
        let chosen = self.net.party().map_or(&self.options.mode, |party| &party.plan.mode);
        let mode = if start == RunStart::Resume { "siege" } else { chosen };
        // In a run, she was asked about it before that one.
        let run = SavedReplay::unfinished(&self.replays, &self.options.player(), mode)
            .filter(|_| self.is_alone() && self.run.is_none());
        let campaign = self.campaign.as_ref().filter(|_| mode == "siege");
        let is_one_siege = run.zip(campaign).is_some_and(|(run, campaign)| {
            campaign.paid.as_ref().is_some_and(|paid| paid.0 == run.replay.opening.paid(0).0)
        });
        let (run_seconds, siege_day) = (run.map(|run| run.replay.ticks / SECOND), campaign.map(|saved| saved.night));
        match start {
            RunStart::New if self.scenario.is_none() => AtStake { run_seconds, siege_day },
            RunStart::Continue if !is_one_siege => AtStake { run_seconds: None, siege_day },
            RunStart::Resume if !is_one_siege => AtStake { run_seconds, siege_day: None },
            _ => AtStake::default(),
        }
    }

    pub(super) fn ask_to_start(&mut self, start: RunStart) -> Result<(), Error> {
        self.close_question();
        if self.at_stake(start) == AtStake::default() {
            return self.start_run(start);
        }
        self.open(Screen::Replace(start));
        Ok(())
    }

    pub(super) fn start_run(&mut self, start: RunStart) -> Result<(), Error> {
        self.close_question();
        match start {
            RunStart::New => self.play_anew(),
            RunStart::Continue => self.take_up_run(),
            RunStart::Resume => self.resume_campaign(),
        }
    }

    fn close_question(&mut self) {
        if matches!(self.screens.last(), Some(Screen::Replace(_))) {
            self.close_top();
        }
    }
}
