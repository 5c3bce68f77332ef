//! Keeps the options, the career and the campaign saved, and tells the player what went wrong with them.

use super::App;
use crate::output;
use crate::saves::{Job, News};
use crate::text::{Text, say};
use throng_core::Error;
use throng_core::internal::{Campaign, Career};

/// While a slider is dragged, the options are saved no more often than this many seconds.
const SAVES_EVERY: f32 = 1.0;

impl App {
    pub(super) fn alert(&mut self, title: &'static str, message: String) {
        self.troubles.push_back((title, message));
        self.painter.canvas.focus.reset(0);
        self.controls.release_all();
    }

    /// Each trouble with the saves is told once.
    pub(super) fn tell(&mut self, message: String) {
        if !self.told.contains(&message) {
            output::note(format!("warning: {message}"));
            self.told.push(message.clone());
            self.alert("trouble-title", message);
        }
    }

    pub(super) fn hear_from_saves(&mut self) {
        for news in self.saves.news() {
            match news {
                News::Career { name, career } if name == self.options.player() => {
                    self.log(&career);
                    self.career = *career;
                }
                News::Campaign { name, campaign } if name == self.options.player() => self.campaign = campaign,
                News::Career { .. } | News::Campaign { .. } => {}
                News::Replays(latest) => self.replays = latest,
                News::Recovered(recovery) => {
                    let key = if recovery.restored { "trouble-restored" } else { "trouble-afresh" };
                    self.tell(say!(self.text, key, path = recovery.set_aside.display().to_string()));
                }
                News::Failed(Error::Newer(path)) => {
                    self.tell(say!(self.text, "trouble-newer", path = path.display().to_string()))
                }
                News::Failed(error) => self.tell(say!(self.text, "trouble-storage", cause = error.to_string())),
            }
        }
    }

    pub(super) fn keep_campaign(&mut self, campaign: Option<Campaign>) {
        self.campaign = campaign.map(Box::new);
        self.saves.order(Job::KeepCampaign { name: self.options.player(), campaign: self.campaign.clone() });
    }

    pub(super) fn keep_options(&mut self, seconds: f32) {
        self.saved.1 += seconds;
        if self.options != self.saved.0
            && (self.saved.1 >= SAVES_EVERY || self.options.player() != self.saved.0.player())
        {
            if self.options.player() != self.saved.0.player() {
                (self.career, self.campaign) = (Career::default(), None);
                self.saves.order(Job::ReadPlayer { name: self.options.player() });
            }
            self.saves.order(Job::ChangeOptions([self.saved.0.clone(), self.options.clone()].into()));
            self.saved = (self.options.clone(), 0.0);
        }
        let language = self.options.language.unwrap_or(self.system_language);
        if language != self.text.language {
            self.text = Text::new(language);
        }
    }

    /// Leaves any run and party, and waits until all is saved.
    pub fn close(&mut self) {
        self.leave_run(false);
        self.part();
        self.keep_options(SAVES_EVERY);
        self.saves.close();
        self.hear_from_saves();
    }
}
