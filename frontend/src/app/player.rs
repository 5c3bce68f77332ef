//! The player's options, career, campaign and replays, kept in step with the data folder.

use super::Verbose;
use super::alerts::Alerts;
use crate::audio::Cue;
use crate::options::{DEFAULT_MODE, Options};
use crate::presentation::of_profile_action;
use crate::saves::{self, Campaign, SaveEvent, SaveJob, Saves};
use crate::text::{Text, say};
use crate::ui::PlayerView;
use crate::ui::screens::ModeList;
use throng_core::Rules;
use throng_core::progress::Career;
use throng_core::progress::profile::{Date, ProfileAction};
use throng_core::replay::SavedReplay;

/// While a slider is dragged, the options are saved no more often than this many seconds.
const SAVES_EVERY: f32 = 1.0;

pub struct PlayerData {
    pub saves: Saves,
    /// Whose career and campaign these are.
    name: String,
    pub career: Career,
    pub campaign: Option<Box<Campaign>>,
    /// Newest first.
    pub replays: Vec<SavedReplay>,
    pub today: fn() -> Date,
    /// The options as last saved, and how many seconds ago.
    saved: (Options, f32),
}

impl PlayerData {
    /// Only changes to these options are saved.
    pub fn new(saves: Saves, options: &Options) -> Self {
        saves.order(SaveJob::ReadPlayer { name: options.player() });
        saves.order(SaveJob::ListReplays);
        let (career, campaign, replays) = Default::default();
        Self {
            saves,
            name: options.player(),
            career,
            campaign,
            replays,
            today: saves::today,
            saved: (options.clone(), 0.0),
        }
    }

    pub fn view<'a>(&'a self, modes: &'a ModeList) -> PlayerView<'a> {
        let (campaign, today) = (self.campaign.as_deref(), (self.today)());
        PlayerView { career: &self.career, campaign, profile_rules: &modes.profile_rules, today }
    }

    pub fn level(&self, modes: &ModeList) -> u32 {
        self.career.level(&modes.of(DEFAULT_MODE).rules).0
    }

    pub fn poll(&mut self, alerts: &mut Alerts, text: &Text, verbose: Verbose) {
        for event in self.saves.news() {
            match event {
                SaveEvent::Career { name, career } if name == self.name => {
                    verbose.log(&career);
                    self.career = *career;
                }
                SaveEvent::Campaign { name, campaign } if name == self.name => self.campaign = campaign,
                SaveEvent::Career { .. } | SaveEvent::Campaign { .. } => {}
                SaveEvent::Replays(latest) => self.replays = latest,
                SaveEvent::Recovered(recovery) => {
                    let key = if recovery.restored { "trouble-restored" } else { "trouble-afresh" };
                    alerts.warn(say!(
                        text,
                        key,
                        path = format!("{} ({})", recovery.set_aside.display(), recovery.cause)
                    ));
                }
                SaveEvent::IgnoredOptions(keys) => {
                    alerts.warn(say!(text, "trouble-options", keys = format!("{:.200}", keys.join(", "))))
                }
                SaveEvent::Failed(kind, error) => alerts.save_failed(text, kind, error),
            }
        }
    }

    /// The screen is right at once, and even if the save fails.
    pub fn change_career<T>(&mut self, change: impl Fn(&mut Career) -> T + Send + 'static) -> T {
        let outcome = change(&mut self.career);
        let change = Box::new(move |career: &mut Career| drop(change(career)));
        self.saves.order(SaveJob::ChangeCareer { name: self.name.clone(), change });
        outcome
    }

    /// Returns what it sounds like.
    pub fn change_profile(&mut self, rules: Rules, action: ProfileAction) -> Cue {
        let is_allowed = self.career.profile.under(&rules).check(action).is_ok();
        let is_done = is_allowed && self.change_career(move |career| career.profile.act(&rules, action)).is_ok();
        if is_done { of_profile_action(action) } else { Cue::Refused }
    }

    pub fn keep_campaign(&mut self, campaign: Option<Campaign>) {
        self.campaign = campaign.map(Box::new);
        self.saves.order(SaveJob::KeepCampaign { name: self.name.clone(), campaign: self.campaign.clone() });
    }

    /// Reads other saves if the name has changed, and saves the options if they have.
    pub fn follow_options(&mut self, options: &Options, seconds: f32) {
        if self.name != options.player() {
            (self.name, self.career, self.campaign) = (options.player(), Career::default(), None);
            self.saves.order(SaveJob::ReadPlayer { name: self.name.clone() });
        }
        let (saved, age) = &mut self.saved;
        *age += seconds;
        if *age >= SAVES_EVERY && saved != options {
            self.saves
                .order(SaveJob::ChangeOptions([std::mem::replace(saved, options.clone()), options.clone()].into()));
            *age = 0.0;
        }
    }

    /// Waits until all is saved.
    pub fn close(&mut self, options: &Options) {
        self.follow_options(options, SAVES_EVERY);
        self.saves.close();
    }

    pub fn unfinished_run(&self, options: &Options, mode: &str) -> Option<&SavedReplay> {
        SavedReplay::unfinished(&self.replays, &options.player(), mode)
    }
}
