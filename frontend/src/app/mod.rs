//! The game as a player has it: a menu over a fight of bots, or a run. It knows of no window.

mod director;
mod frame;
mod keeping;
mod pace;
mod painter;
mod presses;
mod scene;
mod session;
mod stress;
#[cfg(test)]
mod tests;
mod trial;

pub use pace::Pace;
pub use painter::Painter;
pub use scene::Scene;
pub use stress::{Load, Readings};

use crate::input::Controls;
use crate::options::Options;
use crate::output;
use crate::saves::{Job, Saves, new_run_id};
use crate::sound::{Cue, Placing, Sound};
use crate::text::{Language, Text};
use crate::ui::{Sheet, Wish};
use director::Director;
use session::{SEAT, Session};
use std::collections::VecDeque;
use std::time::SystemTime;
use stress::Stress;
use throng_compute::Gpu;
use throng_core::{Career, Command, Error, Game, GameOptions, Notice, Phase, Rules, Scenario};

/// What the command line has settled.
pub struct Launch {
    pub rules: Rules,
    /// Played in place of a night, until she goes to the menu.
    pub scenario: Option<Scenario>,
    pub saves: Saves,
    pub options: Options,
    pub sound: Option<Sound>,
    /// Of every run, in place of a new one each time.
    pub seed: Option<u64>,
    /// Says on standard error what happens.
    pub is_verbose: bool,
}

/// The run that the player is in.
struct Run {
    /// `None` for a scenario, which earns nothing.
    id: Option<String>,
    xp: u64,
    level_before: u32,
}

pub struct App {
    pub options: Options,
    pub pace: Pace,
    pub has_quit: bool,
    painter: Painter,
    rules: Rules,
    scenario: Option<Scenario>,
    seed: Option<u64>,
    is_verbose: bool,
    adapters: Vec<String>,
    text: Text,
    system_language: Language,
    saves: Saves,
    /// The options as last saved, and how many seconds ago.
    saved: (Options, f32),
    career: Career,
    sound: Option<Sound>,
    director: Director,
    controls: Controls,
    is_cursor_free: bool,
    /// With a free cursor, since the last frame. Only a frame knows whether it was on a card.
    has_clicked: bool,
    session: Session,
    run: Option<Run>,
    /// While its sheet is open, it stands in for the session.
    stress: Option<Stress>,
    /// The last is on top. Any of them stops a run.
    sheets: Vec<Sheet>,
    /// Where the focus was under each sheet.
    focus_below: Vec<usize>,
    /// What the player has yet to be told of.
    troubles: VecDeque<String>,
    told: Vec<String>,
}

fn backdrop(painter: &mut Painter) -> Result<Session, Error> {
    let scenario = Scenario::parse("the menu's fight", include_str!("backdrop.toml"), None)?;
    let game = scenario.start(&painter.gpu)?.into_game();
    Session::new(painter, game, 0)
}

impl App {
    pub fn new(
        mut painter: Painter,
        Launch { rules, scenario, saves, options, sound, seed, is_verbose }: Launch,
    ) -> Result<Self, Error> {
        saves.order(Job::ReadCareer { name: options.player() });
        let system_language = Language::of_system();
        Ok(Self {
            pace: Pace::new(painter.gpu.info().software),
            has_quit: false,
            adapters: Gpu::adapters().into_iter().map(|adapter| adapter.name).collect(),
            text: Text::new(options.language.unwrap_or(system_language)),
            saved: (options.clone(), 0.0),
            career: Career::default(),
            director: Director::default(),
            controls: Controls::default(),
            is_cursor_free: false,
            has_clicked: false,
            session: backdrop(&mut painter)?,
            run: None,
            stress: None,
            sheets: Vec::new(),
            focus_below: Vec::new(),
            troubles: VecDeque::new(),
            told: Vec::new(),
            system_language,
            options,
            painter,
            rules,
            scenario,
            seed,
            is_verbose,
            saves,
            sound,
        })
    }

    fn log(&self, what: impl std::fmt::Debug) {
        if self.is_verbose {
            output::note(format!("{what:?}"));
        }
    }

    fn is_software(&self) -> bool {
        self.painter.gpu.info().software
    }

    fn is_stopped(&self) -> bool {
        self.run.is_some() && !(self.sheets.is_empty() && self.troubles.is_empty())
    }

    /// On the game's clock.
    fn end_screen_opened(&self) -> Option<f32> {
        let has_ended = self.run.is_some() && matches!(self.session.game.night().phase(), Phase::Dawn | Phase::Lost);
        has_ended.then_some(self.session.scene.show.feedback.ended)
    }

    /// Whether presses go to her warden, and not to a menu.
    fn is_in_control(&self) -> bool {
        self.run.is_some() && !self.is_stopped() && self.end_screen_opened().is_none()
    }

    pub fn wants_cursor(&self) -> bool {
        !self.is_in_control() || self.is_cursor_free
    }

    /// How hard the gamepad should shake.
    pub fn rumble(&self) -> f32 {
        let is_felt = self.options.vibration && self.controls.is_pad && self.is_in_control();
        self.session.scene.show.feedback.trauma * f32::from(is_felt)
    }

    fn open(&mut self, sheet: Sheet) {
        self.sheets.push(sheet);
        self.focus_below.push(self.painter.canvas.focus.index);
        self.painter.canvas.focus.reset(0);
        self.controls.release_all();
    }

    fn close_all(&mut self) {
        self.sheets.clear();
        self.focus_below.clear();
        self.painter.canvas.focus.reset(0);
    }

    /// Puts the player in the first seat, and bots in the rest.
    fn join(&mut self, game: Game, earns: bool) -> Result<(), Error> {
        self.session = Session::new(&mut self.painter, game, SEAT as u8 + 1)?;
        self.run = Some(Run { id: earns.then(new_run_id), xp: 0, level_before: self.career.level(&self.rules).0 });
        self.is_cursor_free = self.session.scene.show.hand.is_open();
        self.close_all();
        self.controls.release_all();
        Ok(())
    }

    fn play(&mut self) -> Result<(), Error> {
        if let Some(scenario) = &self.scenario {
            return self.join(scenario.start(&self.painter.gpu)?.into_game(), false);
        }
        let options = GameOptions {
            seed: self
                .seed
                .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 1_000_000),
            wardens: self.options.bots + 1,
            density: self.options.density_among(&self.rules.densities(), self.is_software()),
        };
        self.join(Game::new(&self.painter.gpu, self.rules.clone(), &options)?, true)
    }

    fn give_up(&mut self) -> Result<(), Error> {
        if self.run.is_some() && self.end_screen_opened().is_none() {
            let notices = self.session.give_up(&mut self.painter)?;
            self.heed(&notices);
        }
        self.close_all();
        Ok(())
    }

    fn fold(&mut self, is_folded: bool) {
        self.session.scene.show.hand.fold(is_folded);
        self.is_cursor_free = self.session.scene.show.hand.is_open();
    }

    pub fn grant(&mut self, wish: Wish) -> Result<(), Error> {
        self.log(wish);
        match wish {
            Wish::Play => self.play()?,
            Wish::Open(Sheet::Stress) => {
                self.stress = Some(Stress::new(&self.painter, &self.rules, &self.saves.shelf)?);
                self.open(Sheet::Stress);
            }
            Wish::Measure => self.stress.iter_mut().for_each(|stress| stress.toggle_trial(&self.painter)),
            Wish::Open(sheet) => self.open(sheet),
            Wish::Close if self.troubles.pop_front().is_some() => {}
            Wish::Close => {
                self.sheets.pop();
                self.stress = None;
                self.painter.canvas.focus.reset(self.focus_below.pop().unwrap_or(0));
            }
            Wish::GiveUp => self.give_up()?,
            Wish::ToMenu => {
                (self.session, self.run, self.scenario) = (backdrop(&mut self.painter)?, None, None);
                self.close_all();
            }
            Wish::Quit => {
                self.has_quit = true;
                self.give_up()?;
            }
            Wish::Fold => {
                self.fold(self.session.scene.show.hand.is_open());
                self.painter.canvas.focus.cues.push(Cue::Fold);
            }
            Wish::Command(command) => {
                self.session.command(command);
                if command == Command::Ready(true) {
                    self.fold(true);
                    self.painter.canvas.focus.cues.push(Cue::Ready);
                }
            }
        }
        Ok(())
    }

    fn heed(&mut self, notices: &[Notice]) {
        for &notice in notices {
            self.log(notice);
            match (notice, &mut self.run) {
                (Notice::Dealt { seat: 0, rerolled: false }, _) => self.is_cursor_free = true,
                (Notice::Paid { seat: 0, payout }, Some(Run { id: Some(id), xp, .. })) => {
                    // The end screen is right at once, and even if the save fails.
                    self.career.add(id, payout);
                    *xp += payout.xp;
                    self.saves.order(Job::Pay { name: self.options.player(), run: id.clone(), payout });
                    self.painter.canvas.focus.reset(0);
                }
                _ => {}
            }
        }
    }

    fn make_sound(&mut self, seconds: f32) {
        let camera = self.camera();
        let (noises, cues) = (self.session.scene.show.noises.drain(..), self.painter.canvas.focus.cues.drain(..));
        let Some(sound) = &mut self.sound else { return };
        sound.set_volumes(self.options.volumes());
        sound.set_music(self.director.track(
            self.run.as_ref().map(|_| (self.session.game.night(), SEAT)),
            &self.options,
            seconds,
        ));
        noises.filter(|_| self.run.is_some()).for_each(|noise| sound.play(noise.cue, noise.heard_from(&camera)));
        cues.for_each(|cue| sound.play(cue, Placing::default()));
    }

    /// Lets time pass. It does not depend on frames, which a hidden window does not get.
    pub fn advance(&mut self, seconds: f32) -> Result<(), Error> {
        self.hear_from_saves();
        self.keep_options(seconds);
        if self.is_in_control() {
            self.session.turn(&mut self.controls, &self.options, seconds);
        }
        if let Some(stress) = &mut self.stress {
            // A crowd too large or a full disk is no reason to close the game.
            if let Err(error) = stress.advance(&mut self.painter, seconds) {
                self.painter.gpu.check()?;
                self.tell(error.to_string());
            }
        } else if !self.is_stopped() {
            let was_open = self.session.scene.show.hand.is_open();
            let is_obeyed = self.run.is_some() && self.session.game.night().phase() != Phase::Lost;
            let mut untouched = Controls::default();
            let controls = if self.is_in_control() { &mut self.controls } else { &mut untouched };
            let player = is_obeyed.then_some((controls, &self.options));
            let notices = self.session.advance(&mut self.painter, seconds, player, |ms| self.pace.note_tick(ms))?;
            if self.run.is_some() {
                self.heed(&notices);
                self.is_cursor_free &= !was_open || self.session.scene.show.hand.is_open();
            } else if matches!(self.session.game.night().phase(), Phase::Dawn | Phase::Lost) {
                self.session = backdrop(&mut self.painter)?;
            }
        }
        self.make_sound(seconds);
        Ok(())
    }
}
