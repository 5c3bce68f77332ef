//! Keeps the options, the career and the campaign saved, and hears what the saves hold.

use super::App;
use crate::saves::{SaveEvent, SaveJob};
use crate::text::{Text, say};
use throng_core::modes::siege::Campaign;
use throng_core::progress::Career;

/// While a slider is dragged, the options are saved no more often than this many seconds.
const SAVES_EVERY: f32 = 1.0;

impl App {
    pub(super) fn poll_saves(&mut self) {
        for news in self.saves.news() {
            match news {
                SaveEvent::Career { name, career } if name == self.player => {
                    self.log(&career);
                    self.career = *career;
                }
                SaveEvent::Campaign { name, campaign } if name == self.player => self.campaign = campaign,
                SaveEvent::Career { .. } | SaveEvent::Campaign { .. } => {}
                SaveEvent::Replays(latest) => self.replays = latest,
                SaveEvent::Recovered(recovery) => {
                    let key = if recovery.restored { "trouble-restored" } else { "trouble-afresh" };
                    self.tell(say!(
                        self.text,
                        key,
                        path = format!("{} ({})", recovery.set_aside.display(), recovery.cause)
                    ));
                }
                SaveEvent::IgnoredOptions(keys) => {
                    self.tell(say!(self.text, "trouble-options", keys = format!("{:.200}", keys.join(", "))))
                }
                SaveEvent::Failed(kind, error) => self.tell_of(kind, error),
            }
        }
    }

    /// The screen is right at once, and even if the save fails.
    pub(super) fn change_career<T>(&mut self, change: impl Fn(&mut Career) -> T + Send + 'static) -> T {
        let outcome = change(&mut self.career);
        let change = Box::new(move |career: &mut Career| drop(change(career)));
        self.saves.order(SaveJob::ChangeCareer { name: self.player.clone(), change });
        outcome
    }

    pub(super) fn keep_campaign(&mut self, campaign: Option<Campaign>) {
        self.campaign = campaign.map(Box::new);
        self.saves.order(SaveJob::KeepCampaign { name: self.player.clone(), campaign: self.campaign.clone() });
    }

    /// Takes up her saves if her name has changed, and the text if her language has.
    pub(super) fn follow_options(&mut self) {
        if self.player != self.options.player() {
            (self.player, self.career, self.campaign) = (self.options.player(), Career::default(), None);
            self.saves.order(SaveJob::ReadPlayer { name: self.player.clone() });
        }
        let language = self.options.language.unwrap_or(self.system_language);
        if language != self.text.language {
            self.text = Text::new(language);
        }
    }

    pub(super) fn keep_options(&mut self, seconds: f32) {
        let (saved, age) = &mut self.saved;
        *age += seconds;
        if *age >= SAVES_EVERY && *saved != self.options {
            let before = std::mem::replace(saved, self.options.clone());
            self.saves.order(SaveJob::ChangeOptions([before, self.options.clone()].into()));
            *age = 0.0;
        }
    }

    /// Leaves any run and party, and waits until all is saved.
    pub fn close(&mut self) {
        self.leave_run(false);
        self.part();
        self.keep_options(SAVES_EVERY);
        self.saves.close();
        self.poll_saves();
    }
}
