//! Grants what a screen or a press has asked for, and keeps the sheets that lie over the game.

use super::App;
use super::stress::Stress;
use crate::audio::Cue;
use crate::modes::horde::home::Page;
use crate::saves::SaveJob;
use crate::ui::screens::help;
use crate::ui::screens::replace::RunStart;
use crate::ui::{PartyAction, Screen, UiAction};
use throng_core::replay::SavedReplay;
use throng_core::{Command, Error};

/// The most ticks that are played in the time of one.
const FASTEST: u32 = 3;

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        self.screens.push(screen);
        self.focus_below.push(self.painter.canvas.focus.index);
        self.painter.canvas.focus.reset(0);
        self.controls.release_all();
    }

    pub(super) fn close_top(&mut self) {
        self.screens.pop();
        (self.stress, self.viewer) = (None, None);
        self.painter.canvas.focus.reset(self.focus_below.pop().unwrap_or(0));
    }

    pub(super) fn close_all(&mut self) {
        self.screens.clear();
        self.focus_below.clear();
        self.close_top();
    }

    fn open_as_wished(&mut self, screen: Screen) -> Result<(), Error> {
        let screen = match screen {
            Screen::Help if self.rules().catalogue().is_some() => Screen::Home(Page::Guide),
            other => other,
        };
        if screen == Screen::Stress {
            self.stress = Some(Stress::new(&mut self.painter, self.modes.night(), &self.saves.shelf)?);
        }
        self.open(screen);
        match screen {
            Screen::Pause => self.net.pause(true),
            Screen::Options => self.painter.canvas.focus.layout = self.layout(),
            Screen::Help => self.painter.canvas.focus.tab = help::tab_of(self.rules().mode()),
            Screen::Home(page) => self.painter.canvas.focus.index = page.first_focus(&self.standing()),
            Screen::Replays => self.saves.order(SaveJob::ListReplays),
            Screen::Coop => self.form.look_round(),
            _ => {}
        }
        Ok(())
    }

    fn close_as_wished(&mut self) {
        if self.alerts.pop_front().is_some() {
            return;
        }
        match self.screens.last() {
            Some(Screen::Pause) => self.net.pause(false),
            Some(Screen::Lobby) => self.part(),
            _ => {}
        }
        self.close_top();
    }

    fn fold_hand(&mut self, is_folded: bool) {
        self.session.view.scene.hand.fold(is_folded);
        self.is_cursor_free = self.session.view.scene.hand.is_open();
    }

    /// A hand with more cards than keys first hands the keys on.
    fn fold(&mut self) {
        let scene = &mut self.session.view.scene;
        if scene.picker.choice.is_some() {
            scene.picker.is_folded ^= true;
        } else if let Some(next) = scene.hand.next_keyed() {
            scene.hand.keyed = next;
        } else {
            let is_open = scene.hand.is_open();
            self.fold_hand(is_open);
        }
        self.cue(Cue::Fold);
    }

    fn command(&mut self, command: Command) {
        self.session.command(command);
        if command == Command::Ready(true) {
            self.fold_hand(true);
            self.cue(Cue::Ready);
        }
    }

    fn try_performing(&mut self, action: UiAction) -> Result<(), Error> {
        let scene = &mut self.session.view.scene;
        match action {
            UiAction::Party(PartyAction::Host | PartyAction::Join) | UiAction::Measure if !self.is_trusted => {
                return Err(Error::Invalid(self.text.get("trouble-untrusted")));
            }
            UiAction::Play => self.ask_to_start(RunStart::New)?,
            UiAction::StartAnyway(start) => self.start_run(start)?,
            UiAction::Continue => self.ask_to_start(RunStart::Continue)?,
            UiAction::ResumeCampaign => self.ask_to_start(RunStart::Resume)?,
            UiAction::Watch(nth) => self.watch_replay(self.replays[nth].replay.clone())?,
            UiAction::Pin(nth) => {
                let SavedReplay { path, is_pinned, .. } = &self.replays[nth];
                self.saves.order(SaveJob::Pin { path: path.clone(), is_pinned: !is_pinned });
            }
            UiAction::Party(action) => self.perform_in_party(action)?,
            UiAction::Open(screen) => self.open_as_wished(screen)?,
            UiAction::Close => self.close_as_wished(),
            UiAction::GiveUp => self.give_up()?,
            UiAction::ToMenu => self.go_to_menu()?,
            UiAction::ToHome => {
                self.go_to_menu()?;
                self.options.mode = self.modes.horde().mode().into();
                self.open(Screen::Home(Page::Hub));
            }
            UiAction::ProfileAction(action) => self.act(action),
            UiAction::Quit => self.has_quit = true,
            UiAction::Command(command) => self.command(command),
            UiAction::Fold => self.fold(),
            UiAction::Answer(answer) => self.answer(answer),
            UiAction::Point(card) => {
                scene.picker.pointed = card;
                self.cue(Cue::Hover);
            }
            UiAction::Map => {
                scene.has_map_open ^= true;
                self.cue(Cue::Fold);
            }
            UiAction::Choose(tile) => scene.cursor.iter_mut().for_each(|cursor| cursor.chosen = tile),
            UiAction::Design(design) => scene.cursor.iter_mut().for_each(|cursor| cursor.design = design),
            UiAction::Faster => self.session.speed = self.session.speed % FASTEST + 1,
            UiAction::Measure => self.stress.iter_mut().for_each(|stress| stress.toggle_job(&self.painter)),
        }
        Ok(())
    }

    /// One that cannot be granted says why. It is an error only if the GPU is lost.
    pub fn perform(&mut self, action: UiAction) -> Result<(), Error> {
        self.log(action);
        let title = match action {
            UiAction::ResumeCampaign | UiAction::StartAnyway(RunStart::Resume) => "menu-campaign",
            UiAction::Continue | UiAction::StartAnyway(RunStart::Continue) | UiAction::Watch(_) => "replays-title",
            UiAction::Party(_) => "coop-title",
            _ => "trouble-failed",
        };
        let outcome = self.try_performing(action);
        self.alert_on_error(title, outcome)
    }
}
