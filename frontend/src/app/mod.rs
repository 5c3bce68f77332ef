//! The game as a player has it: a menu over a fight of bots, or a run. It knows of no window.

mod casting;
mod director;
mod frame;
mod goals;
mod home;
mod keeping;
mod pace;
mod painter;
mod party;
mod pointing;
mod presses;
mod runs;
mod scene;
mod session;
mod skirmish;
mod stress;
#[cfg(test)]
mod tests;
mod trial;
mod watch;

pub use pace::Pace;
pub use painter::Painter;
pub use party::Gathering;
pub use scene::Scene;
pub use stress::{Contest, Load, Readings};
pub use watch::Deck;

use crate::input::Controls;
use crate::modes::Modes;
use crate::options::Options;
use crate::output;
use crate::party::Hosting;
use crate::saves::{Job, Saves};
use crate::show::Ear;
use crate::sound::{Cue, Placing, Sound};
use crate::text::{Language, Text, say};
use crate::ui::home::Page;
use crate::ui::{Sheet, Wish};
use director::Director;
use runs::Run;
use session::Session;
use std::collections::VecDeque;
use stress::Stress;
use throng_compute::Gpu;
use throng_core::internal::coop::{Company, Farewell, Invite};
use throng_core::internal::profile::Date;
use throng_core::internal::{Campaign, Career, Kept};
use throng_core::replay::Replay;
use throng_core::{Command, Error, Rules, Scenario};
use watch::Watch;

const FASTEST: u32 = 3;

/// What the command line has settled.
pub struct Launch {
    /// Of one mode. The others have their built-in ones.
    pub rules: Rules,
    pub saves: Saves,
    pub options: Options,
    /// In place of the options'.
    pub name: Option<String>,
    pub sound: Option<Sound>,
    /// Of every run, in place of a new one each time.
    pub seed: Option<u64>,
    /// Says on standard error what happens.
    pub is_verbose: bool,
}

/// The screen that the game opens on.
pub enum Start {
    Menu,
    /// By its mode.
    Play(&'static str),
    Scenario(Box<Scenario>),
    Watch(Box<Replay>),
    Host(Hosting),
    Join(Invite),
    /// The menu, with word of how the GPU was lost.
    AfterLoss(String),
}

pub struct App {
    pub options: Options,
    pub pace: Pace,
    pub has_quit: bool,
    painter: Painter,
    modes: Modes,
    /// Played in place of a mode, until she goes to the menu.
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
    today: fn() -> Date,
    campaign: Option<Box<Campaign>>,
    sound: Option<Sound>,
    director: Director,
    controls: Controls,
    is_cursor_free: bool,
    /// With a free cursor, since the last frame. Only a frame knows whether it was on a card.
    has_clicked: bool,
    session: Session,
    run: Option<Run>,
    company: Company,
    farewell: Farewell,
    gathering: Gathering,
    /// Newest first.
    replays: Vec<Kept>,
    // While its sheet is open, each of these stands in for the session.
    stress: Option<Stress>,
    watch: Option<Watch>,
    /// The last is on top. Any of them stops a run that she plays alone.
    sheets: Vec<Sheet>,
    /// Where the focus was under each sheet.
    focus_below: Vec<usize>,
    /// What the player has yet to be told of, each with its title's key.
    troubles: VecDeque<(&'static str, String)>,
    told: Vec<String>,
}

fn backdrop(painter: &mut Painter) -> Result<Session, Error> {
    let scenario = Scenario::parse("the menu's fight", include_str!("backdrop.toml"), None)?;
    let game = scenario.start(&painter.gpu)?.into_game();
    let wardens = game.battle().wardens().len() as u8;
    Session::new(painter, game, 0, 0..wardens)
}

impl App {
    pub fn new(
        mut painter: Painter,
        Launch { rules, saves, mut options, name, sound, seed, is_verbose }: Launch,
    ) -> Result<Self, Error> {
        let saved = (options.clone(), 0.0);
        options.name = name.unwrap_or(options.name);
        saves.order(Job::ReadPlayer { name: options.player() });
        saves.order(Job::ListReplays);
        let system_language = Language::of_system();
        Ok(Self {
            pace: Pace::new(painter.gpu.info().software),
            has_quit: false,
            adapters: Gpu::adapters().into_iter().map(|adapter| adapter.name).collect(),
            text: Text::new(options.language.unwrap_or(system_language)),
            saved,
            career: Career::default(),
            today: crate::saves::today,
            campaign: None,
            director: Director::default(),
            controls: Controls::default(),
            is_cursor_free: false,
            has_clicked: false,
            session: backdrop(&mut painter)?,
            run: None,
            company: Company::Alone,
            farewell: Farewell::default(),
            gathering: Gathering::default(),
            replays: Vec::new(),
            stress: None,
            watch: None,
            sheets: Vec::new(),
            focus_below: Vec::new(),
            troubles: VecDeque::new(),
            told: Vec::new(),
            system_language,
            options,
            painter,
            modes: Modes::with(&rules),
            scenario: None,
            seed,
            is_verbose,
            saves,
            sound,
        })
    }

    pub fn start(&mut self, start: Start) -> Result<(), Error> {
        // What she brings to a run is in her save.
        self.saves.catch_up();
        self.hear_from_saves();
        match start {
            Start::Menu => {}
            Start::Play(mode) => {
                self.options.mode = mode.into();
                self.play()?;
            }
            Start::Scenario(scenario) => {
                self.scenario = Some(*scenario);
                self.play()?;
            }
            Start::Watch(replay) => self.start_watching(Watch::new(&self.painter.gpu, *replay)?),
            Start::Host(hosting) => self.host(hosting)?,
            Start::Join(invite) => self.knock(&invite)?,
            Start::AfterLoss(cause) => self.alert("trouble-gpu_title", say!(self.text, "trouble-gpu", cause = cause)),
        }
        Ok(())
    }

    fn log(&self, what: impl std::fmt::Debug) {
        if self.is_verbose {
            output::note(format!("{what:?}"));
        }
    }

    fn is_software(&self) -> bool {
        self.painter.gpu.info().software
    }

    /// The one that she is playing, or else has chosen.
    fn mode(&self) -> &str {
        self.run.as_ref().map_or(&self.options.mode, |_| self.session.game.battle().rules().mode())
    }

    fn is_covered(&self) -> bool {
        !(self.sheets.is_empty() && self.troubles.is_empty())
    }

    /// On the game's clock.
    fn end_screen_opened(&self) -> Option<f32> {
        let has_ended = self.run.is_some() && self.session.game.battle().phase().is_end();
        has_ended.then_some(self.session.scene.show.feedback.ended)
    }

    /// Whether presses go to her warden, and not to a menu.
    fn is_in_control(&self) -> bool {
        self.run.is_some() && !self.is_covered() && self.end_screen_opened().is_none()
    }

    pub fn wants_cursor(&self) -> bool {
        !self.is_in_control() || self.is_cursor_free || self.session.scene.show.cursor.is_some()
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

    fn close_top(&mut self) {
        self.sheets.pop();
        (self.stress, self.watch) = (None, None);
        self.painter.canvas.focus.reset(self.focus_below.pop().unwrap_or(0));
    }

    fn start_watching(&mut self, watch: Watch) {
        self.watch = Some(watch);
        self.open(Sheet::Watch);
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
                self.stress = Some(Stress::new(&mut self.painter, self.modes.night(), &self.saves.shelf)?);
                self.open(Sheet::Stress);
            }
            Wish::Measure => self.stress.iter_mut().for_each(|stress| stress.toggle_trial(&self.painter)),
            Wish::Open(Sheet::Help) if self.mode() == "horde" => self.open(Sheet::Home(Page::Guide)),
            Wish::Open(sheet) => {
                match sheet {
                    Sheet::Pause => self.company.pause(true),
                    Sheet::Options => self.painter.canvas.focus.layout = self.layout(),
                    Sheet::Replays => self.saves.order(Job::ListReplays),
                    Sheet::Coop => self.gathering.look_round(),
                    _ => {}
                }
                self.open(sheet);
                match sheet {
                    Sheet::Help => self.painter.canvas.focus.tab = crate::ui::pages::tab_of(self.mode()),
                    Sheet::Home(page) => self.painter.canvas.focus.index = page.first_focus(&self.standing()),
                    _ => {}
                }
            }
            Wish::Close if self.troubles.pop_front().is_some() => {}
            Wish::Close => {
                match self.sheets.last() {
                    Some(Sheet::Pause) => self.company.pause(false),
                    Some(Sheet::Lobby) => self.part(),
                    _ => {}
                }
                self.close_top();
            }
            Wish::Continue => self.take_up_run()?,
            Wish::ResumeCampaign => self.resume_campaign()?,
            Wish::Choose(tile) => self.session.scene.show.cursor.iter_mut().for_each(|cursor| cursor.chosen = tile),
            Wish::Design(design) => self.session.scene.show.cursor.iter_mut().for_each(|cursor| cursor.design = design),
            Wish::Faster => self.session.speed = self.session.speed % FASTEST + 1,
            Wish::Watch(nth) => self.watch_kept(nth)?,
            Wish::Pin(nth) => {
                let Kept { path, is_pinned, .. } = &self.replays[nth];
                self.saves.order(Job::Pin { path: path.clone(), is_pinned: !is_pinned });
            }
            Wish::Party(wish) => self.grant_in_party(wish)?,
            Wish::GiveUp => self.give_up()?,
            Wish::ToMenu => self.go_to_menu()?,
            Wish::ToHome => {
                self.go_to_menu()?;
                self.options.mode = "horde".into();
                self.open(Sheet::Home(Page::Hall));
            }
            Wish::Deed(deed) => self.act(deed),
            Wish::Quit => self.has_quit = true,
            Wish::Answer(answer) => self.answer(answer),
            Wish::Point(card) => {
                self.session.scene.show.choosing.pointed = card;
                self.painter.canvas.focus.cues.push(Cue::Hover);
            }
            Wish::Map => {
                self.session.scene.show.has_map_open ^= true;
                self.painter.canvas.focus.cues.push(Cue::Fold);
            }
            Wish::Fold if self.session.scene.show.choosing.choice.is_some() => {
                self.session.scene.show.choosing.is_folded ^= true;
                self.painter.canvas.focus.cues.push(Cue::Fold);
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

    fn make_sound(&mut self, seconds: f32) {
        let (camera, is_heard) = (self.camera(), self.run.is_some() || self.watch.is_some());
        let (battle, show) = match self.watch.as_mut().and_then(Watch::shown_mut) {
            Some((game, scene)) => (game.battle(), &mut scene.show),
            None => (self.session.game.battle(), &mut self.session.scene.show),
        };
        let (noises, cues) = (show.noises.drain(..), self.painter.canvas.focus.cues.drain(..));
        let Some(sound) = &mut self.sound else { return };
        sound.set_volumes(self.options.volumes());
        let track = self.director.track(is_heard.then_some((battle, show.seat)), &self.options, seconds);
        match director::slow_crossfade(battle).filter(|_| is_heard) {
            Some(seconds) => sound.set_music_over(track, seconds),
            None => sound.set_music(track),
        }
        let ear = Ear::of(battle, show.seat, &camera);
        noises.filter(|_| is_heard).for_each(|noise| sound.play(noise.cue, noise.heard_from(ear)));
        cues.for_each(|cue| sound.play(cue, Placing::default()));
    }

    fn advance_backdrop(&mut self, seconds: f32) -> Result<(), Error> {
        self.session.advance((&mut self.painter, &mut self.pace), &mut Company::Alone, seconds, None)?;
        if self.session.game.battle().phase().is_end() {
            self.session = backdrop(&mut self.painter)?;
        }
        Ok(())
    }

    /// Lets time pass. It does not depend on frames, which a hidden window does not get.
    pub fn advance(&mut self, seconds: f32) -> Result<(), Error> {
        self.hear_from_saves();
        self.keep_options(seconds);
        self.hear_from_party(seconds)?;
        if let Some(stress) = &mut self.stress {
            // A crowd too large or a full disk is no reason to close the game.
            if let Err(error) = stress.advance(&mut self.painter, seconds) {
                self.painter.gpu.check()?;
                self.tell(error.to_string());
            }
        } else if self.watch.is_some() {
            self.advance_watch(seconds)?;
        } else if self.run.is_some() {
            self.advance_run(seconds)?;
        } else {
            self.advance_backdrop(seconds)?;
        }
        self.company.send();
        self.make_sound(seconds);
        Ok(())
    }
}
