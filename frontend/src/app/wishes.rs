//! Grants what a screen or a press has asked for, and keeps the sheets that lie over the game.

use super::App;
use super::stress::Stress;
use crate::audio::Cue;
use crate::saves::Job;
use crate::ui::home::Page;
use crate::ui::replace::RunStart;
use crate::ui::{PartyWish, Sheet, Wish, pages};
use throng_core::replay::SavedReplay;
use throng_core::{Command, Error};

/// The most ticks that are played in the time of one.
const FASTEST: u32 = 3;

impl App {
    pub(super) fn open(&mut self, sheet: Sheet) {
        self.sheets.push(sheet);
        self.focus_below.push(self.painter.canvas.focus.index);
        self.painter.canvas.focus.reset(0);
        self.controls.release_all();
    }

    pub(super) fn close_top(&mut self) {
        self.sheets.pop();
        (self.stress, self.watch) = (None, None);
        self.painter.canvas.focus.reset(self.focus_below.pop().unwrap_or(0));
    }

    pub(super) fn close_all(&mut self) {
        self.sheets.clear();
        self.focus_below.clear();
        self.close_top();
    }

    fn open_as_wished(&mut self, sheet: Sheet) -> Result<(), Error> {
        let sheet = match sheet {
            Sheet::Help if self.rules().catalogue().is_some() => Sheet::Home(Page::Guide),
            other => other,
        };
        if sheet == Sheet::Stress {
            self.stress = Some(Stress::new(&mut self.painter, self.modes.night(), &self.saves.shelf)?);
        }
        self.open(sheet);
        match sheet {
            Sheet::Pause => self.company.pause(true),
            Sheet::Options => self.painter.canvas.focus.layout = self.layout(),
            Sheet::Help => self.painter.canvas.focus.tab = pages::tab_of(self.rules().mode()),
            Sheet::Home(page) => self.painter.canvas.focus.index = page.first_focus(&self.standing()),
            Sheet::Replays => self.saves.order(Job::ListReplays),
            Sheet::Coop => self.gathering.look_round(),
            _ => {}
        }
        Ok(())
    }

    fn close_as_wished(&mut self) {
        if self.troubles.pop_front().is_some() {
            return;
        }
        match self.sheets.last() {
            Some(Sheet::Pause) => self.company.pause(false),
            Some(Sheet::Lobby) => self.part(),
            _ => {}
        }
        self.close_top();
    }

    fn fold_hand(&mut self, is_folded: bool) {
        self.session.scene.show.hand.fold(is_folded);
        self.is_cursor_free = self.session.scene.show.hand.is_open();
    }

    /// A hand with more cards than keys first hands the keys on.
    fn fold(&mut self) {
        let show = &mut self.session.scene.show;
        if show.choosing.choice.is_some() {
            show.choosing.is_folded ^= true;
        } else if let Some(next) = show.hand.next_keyed() {
            show.hand.keyed = next;
        } else {
            let is_open = show.hand.is_open();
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

    fn try_granting(&mut self, wish: Wish) -> Result<(), Error> {
        let show = &mut self.session.scene.show;
        match wish {
            Wish::Party(PartyWish::Host | PartyWish::Join) | Wish::Measure if !self.is_trusted => {
                return Err(Error::Invalid(self.text.get("trouble-untrusted")));
            }
            Wish::Play => self.ask_to_start(RunStart::New)?,
            Wish::StartAnyway(start) => self.start_run(start)?,
            Wish::Continue => self.ask_to_start(RunStart::Continue)?,
            Wish::ResumeCampaign => self.ask_to_start(RunStart::Resume)?,
            Wish::Watch(nth) => self.watch_replay(self.replays[nth].replay.clone())?,
            Wish::Pin(nth) => {
                let SavedReplay { path, is_pinned, .. } = &self.replays[nth];
                self.saves.order(Job::Pin { path: path.clone(), is_pinned: !is_pinned });
            }
            Wish::Party(wish) => self.grant_in_party(wish)?,
            Wish::Open(sheet) => self.open_as_wished(sheet)?,
            Wish::Close => self.close_as_wished(),
            Wish::GiveUp => self.give_up()?,
            Wish::ToMenu => self.go_to_menu()?,
            Wish::ToHome => {
                self.go_to_menu()?;
                self.options.mode = self.modes.horde().mode().into();
                self.open(Sheet::Home(Page::Hall));
            }
            Wish::ProfileAction(deed) => self.act(deed),
            Wish::Quit => self.has_quit = true,
            Wish::Command(command) => self.command(command),
            Wish::Fold => self.fold(),
            Wish::Answer(answer) => self.answer(answer),
            Wish::Point(card) => {
                show.choosing.pointed = card;
                self.cue(Cue::Hover);
            }
            Wish::Map => {
                show.has_map_open ^= true;
                self.cue(Cue::Fold);
            }
            Wish::Choose(tile) => show.cursor.iter_mut().for_each(|cursor| cursor.chosen = tile),
            Wish::Design(design) => show.cursor.iter_mut().for_each(|cursor| cursor.design = design),
            Wish::Faster => self.session.speed = self.session.speed % FASTEST + 1,
            Wish::Measure => self.stress.iter_mut().for_each(|stress| stress.toggle_trial(&self.painter)),
        }
        Ok(())
    }

    /// One that cannot be granted says why. It is an error only if the GPU is lost.
    pub fn grant(&mut self, wish: Wish) -> Result<(), Error> {
        self.log(wish);
        let title = match wish {
            Wish::ResumeCampaign | Wish::StartAnyway(RunStart::Resume) => "menu-campaign",
            Wish::Continue | Wish::StartAnyway(RunStart::Continue) | Wish::Watch(_) => "replays-title",
            Wish::Party(_) => "coop-title",
            _ => "trouble-failed",
        };
        let outcome = self.try_granting(wish);
        self.survive(title, outcome)
    }
}
