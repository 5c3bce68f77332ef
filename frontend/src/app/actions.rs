//! Performs what a screen or a press has asked for, and shows why if that fails.

use super::App;
use super::stress::Stress;
use crate::options::DEFAULT_MODE;
use crate::platform::log;
use crate::saves::SaveJob;
use crate::ui::screens::help;
use crate::ui::screens::replace::RunStart;
use crate::ui::{PartyAction, Screen, UiAction};
use throng_core::Error;
use throng_core::replay::SavedReplay;

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        self.screens.push(screen, &mut self.painter.canvas.focus);
        self.controls.release_all();
    }

    fn open_as_asked(&mut self, screen: Screen) -> Result<(), Error> {
        let mode = if self.run.is_some() { self.battle().rules().mode() } else { &self.options.mode };
        let tab = if screen == Screen::Help { help::tab_of(&self.modes, mode) } else { 0 };
        if screen == Screen::Stress {
            let rules = &self.modes.of(DEFAULT_MODE).rules;
            self.screens.stress = Some(Stress::new(&mut self.painter, rules, &self.player.saves.result_store)?);
        }
        self.open(screen);
        let focus = &mut self.painter.canvas.focus;
        focus.tab = tab;
        match screen {
            Screen::Pause => self.party.net.pause(true),
            Screen::Options => focus.layout = self.session.layout(),
            Screen::Page(kind, page) => {
                focus.index = self.modes.pages(kind).first_focus(page, self.player.view(&self.modes));
            }
            Screen::Replays => self.player.saves.order(SaveJob::ListReplays),
            Screen::Coop => self.party.form.find_addresses(),
            _ => {}
        }
        Ok(())
    }

    fn close_as_asked(&mut self) {
        if self.alerts.queue.pop_front().is_some() {
            return;
        }
        match self.screens.top() {
            Some(Screen::Pause) => self.party.net.pause(false),
            Some(Screen::Lobby) => self.party.leave(),
            _ => {}
        }
        self.screens.pop(&mut self.painter.canvas.focus);
    }

    fn try_performing(&mut self, action: UiAction) -> Result<(), Error> {
        match action {
            UiAction::Party(PartyAction::Host | PartyAction::Join) | UiAction::Measure if !self.is_trusted => {
                return Err(Error::Invalid(self.text.get("trouble-untrusted")));
            }
            UiAction::Play => self.start_run(RunStart::New, false)?,
            UiAction::StartAnyway(start) => self.start_run(start, true)?,
            UiAction::Continue => self.start_run(RunStart::Continue, false)?,
            UiAction::ResumeCampaign => self.start_run(RunStart::Resume, false)?,
            UiAction::Watch(nth) => self.open_viewer(self.player.replays[nth].replay.clone(), None)?,
            UiAction::Pin(nth) => {
                let SavedReplay { path, is_pinned, .. } = &self.player.replays[nth];
                self.player.saves.order(SaveJob::Pin { path: path.clone(), is_pinned: !is_pinned });
            }
            UiAction::Party(action) => self.perform_in_party(action)?,
            UiAction::Open(screen) => self.open_as_asked(screen)?,
            UiAction::Close => self.close_as_asked(),
            UiAction::GiveUp => self.give_up()?,
            UiAction::ToMenu => self.go_to_menu()?,
            UiAction::ToHome(kind) => {
                self.go_to_menu()?;
                self.options.mode = kind.name().into();
                self.open(Screen::Page(kind, 0));
            }
            UiAction::ProfileAction(action) => {
                let cue = self.player.change_profile(self.modes.profile_rules.clone(), action);
                self.painter.canvas.focus.cues.push(cue);
            }
            UiAction::Quit => self.has_quit = true,
            UiAction::Measure => self.screens.stress.iter_mut().for_each(|stress| stress.toggle_job(&self.painter)),
            in_game => self.painter.canvas.focus.cues.extend(self.session.perform(in_game)),
        }
        Ok(())
    }

    /// One that fails says why. It is an error only if the GPU is lost.
    pub fn perform(&mut self, action: UiAction) -> Result<(), Error> {
        self.verbose.log(action);
        let title = match action {
            UiAction::ResumeCampaign | UiAction::StartAnyway(RunStart::Resume) => "menu-campaign",
            UiAction::Continue | UiAction::StartAnyway(RunStart::Continue) | UiAction::Watch(_) => "replays-title",
            UiAction::Party(_) => "coop-title",
            _ => "trouble-failed",
        };
        let outcome = self.try_performing(action);
        self.show_warnings();
        self.alert_on_error(title, outcome)
    }

    /// `title` is a message's key.
    pub(super) fn alert(&mut self, title: &'static str, message: String) {
        // What is tried again each frame fails again each frame.
        if self.alerts.queue.iter().all(|waiting| waiting.1 != message) {
            self.alerts.queue.push_back((title, message));
            self.painter.canvas.focus.reset(0);
            self.controls.release_all();
        }
    }

    /// Goes on after a failure that has left the GPU whole, such as a crowd too large for it.
    pub(super) fn alert_on_error(&mut self, title: &'static str, outcome: Result<(), Error>) -> Result<(), Error> {
        if let Err(error) = outcome {
            self.painter.gpu.check_when_idle()?;
            log::write(format!("error: {error}"));
            self.alert(title, error.to_string());
        }
        Ok(())
    }

    /// Not during a party's fight, which would go on behind them.
    pub(super) fn show_warnings(&mut self) {
        if self.party.is_alone() || !self.is_in_control() {
            std::mem::take(&mut self.alerts.unread).into_iter().for_each(|each| self.alert("trouble-title", each));
        }
    }
}
