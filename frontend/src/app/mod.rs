//! The game as a player has it: a menu over a fight of bots, or a run. It knows of no window.

mod actions;
mod autosave;
mod campaign;
mod casting;
mod compose;
mod errors;
mod frame;
mod home;
mod music;
mod painter;
mod party;
mod presses;
mod replacing;
mod replay_viewer;
mod replays;
mod runs;
mod session;
mod stress;
#[cfg(test)]
mod tests;
mod view;
mod warm_up;

pub use crate::ui::hud::frame_stats::FrameStats;
pub use painter::Painter;
pub use party::CoopForm;
pub use replay_viewer::Timeline;
pub use stress::{Load, StressKind, StressState};
pub use view::GameView;
pub use warm_up::WarmUp;

use crate::audio::{Audio, Cue};
use crate::cli::party::Hosting;
use crate::input::Controls;
use crate::modes::Modes;
use crate::options::Options;
use crate::platform::output;
use crate::presentation::Scene;
use crate::saves::{SaveJob, Saves};
use crate::text::{Language, Text, say};
use crate::ui::Screen;
use crate::ui::screens::replace::RunStart;
use errors::Warnings;
use music::MusicSelector;
use replay_viewer::ReplayViewer;
use runs::Run;
use session::Session;
use std::collections::VecDeque;
use stress::Stress;
use throng_compute::Gpu;
use throng_core::modes::siege::Campaign;
use throng_core::net::{Farewell, Invite, NetSession};
use throng_core::progress::Career;
use throng_core::progress::profile::Date;
use throng_core::replay::{Replay, SavedReplay};
use throng_core::{Battle, Error, Rules, Scenario};

/// What the command line has settled.
pub struct Launch {
    /// Of one mode. The others have their built-in ones.
    pub rules: Rules,
    pub saves: Saves,
    pub options: Options,
    /// In place of the options'.
    pub name: Option<String>,
    pub sound: Option<Audio>,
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
    pub stats: FrameStats,
    pub has_quit: bool,
    painter: Painter,
    modes: Modes,
    /// Played in place of a mode, until she goes to the menu.
    scenario: Option<Scenario>,
    seed: Option<u64>,
    is_verbose: bool,
    adapters: Vec<String>,
    /// The adapter has computed the known fight rightly.
    is_trusted: bool,
    pub text: Text,
    system_language: Language,
    saves: Saves,
    /// The options as last saved, and how many seconds ago.
    saved: (Options, f32),
    /// Whose career and campaign these are.
    player: String,
    pub career: Career,
    pub today: fn() -> Date,
    campaign: Option<Box<Campaign>>,
    sound: Option<Audio>,
    music: MusicSelector,
    pub controls: Controls,
    is_cursor_free: bool,
    /// With a free cursor, since the last frame. Only a frame knows whether it was on a card.
    has_clicked: bool,
    pub session: Session,
    pub run: Option<Run>,
    net: NetSession,
    farewell: Farewell,
    form: CoopForm,
    /// Newest first.
    replays: Vec<SavedReplay>,
    // While its sheet is open, each of these stands in for the session.
    stress: Option<Stress>,
    viewer: Option<ReplayViewer>,
    /// The last is on top. Any of them stops a run that she plays alone.
    screens: Vec<Screen>,
    /// Where the focus was under each sheet.
    focus_below: Vec<usize>,
    /// What the player has yet to be told of, each with its title's key.
    alerts: VecDeque<(&'static str, String)>,
    warnings: Warnings,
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
        options.name = name.unwrap_or(options.name);
        // Only changes from here on are saved, so that name is for this sitting alone.
        let saved = (options.clone(), 0.0);
        saves.order(SaveJob::ReadPlayer { name: options.player() });
        saves.order(SaveJob::ListReplays);
        let system_language = Language::of_system();
        Ok(Self {
            stats: FrameStats::new(painter.gpu.info().software),
            has_quit: false,
            adapters: Gpu::adapters().into_iter().map(|adapter| adapter.label()).collect(),
            is_trusted: true,
            text: Text::new(options.language.unwrap_or(system_language)),
            saved,
            player: options.player(),
            career: Career::default(),
            today: crate::saves::today,
            campaign: None,
            music: MusicSelector::default(),
            controls: Controls::default(),
            is_cursor_free: false,
            has_clicked: false,
            session: backdrop(&mut painter)?,
            run: None,
            net: NetSession::Alone,
            farewell: Farewell::default(),
            form: CoopForm::default(),
            replays: Vec::new(),
            stress: None,
            viewer: None,
            screens: Vec::new(),
            focus_below: Vec::new(),
            alerts: VecDeque::new(),
            warnings: Warnings::default(),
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
        self.poll_saves();
        match start {
            Start::Menu => {}
            Start::Play(mode) => {
                self.options.mode = mode.into();
                self.ask_to_start(RunStart::New)?;
            }
            Start::Scenario(scenario) => {
                self.scenario = Some(*scenario);
                self.ask_to_start(RunStart::New)?;
            }
            Start::Watch(replay) => self.watch_replay(*replay)?,
            Start::Host(hosting) => self.host(hosting)?,
            Start::Join(invite) => self.join(&invite)?,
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

    fn is_alone(&self) -> bool {
        matches!(self.net, NetSession::Alone)
    }

    /// Her run's, or else that of the fight behind the menu.
    pub fn battle(&self) -> &Battle {
        self.session.game.battle()
    }

    pub fn scene(&self) -> &Scene {
        &self.session.view.scene
    }

    /// Of the mode that she is playing, or else has chosen.
    fn rules(&self) -> &Rules {
        if self.run.is_some() { self.battle().rules() } else { self.modes.of(&self.options.mode) }
    }

    fn is_covered(&self) -> bool {
        !(self.screens.is_empty() && self.alerts.is_empty())
    }

    /// On the game's clock.
    fn end_screen_opened(&self) -> Option<f32> {
        let has_ended = self.run.is_some() && self.battle().phase().is_end();
        has_ended.then_some(self.scene().feedback.ended)
    }

    /// Whether presses go to her warden, and not to a menu.
    fn is_in_control(&self) -> bool {
        self.run.is_some() && !self.is_covered() && self.end_screen_opened().is_none()
    }

    pub fn wants_cursor(&self) -> bool {
        !self.is_in_control() || self.is_cursor_free || self.scene().cursor.is_some()
    }

    /// How hard the gamepad should shake.
    pub fn rumble(&self) -> f32 {
        let is_felt = self.options.vibration && self.controls.is_pad && self.is_in_control();
        self.scene().feedback.trauma * f32::from(is_felt)
    }

    fn cue(&mut self, cue: Cue) {
        self.painter.canvas.focus.cues.push(cue);
    }

    fn advance_backdrop(&mut self, seconds: f32) -> Result<(), Error> {
        self.session.advance((&mut self.painter, &mut self.stats), &mut NetSession::Alone, seconds, None)?;
        if self.battle().phase().is_end() {
            self.session = backdrop(&mut self.painter)?;
        }
        Ok(())
    }

    /// Lets time pass. It does not depend on frames, which a hidden window does not get.
    pub fn advance(&mut self, seconds: f32) -> Result<(), Error> {
        self.poll_saves();
        self.follow_options();
        self.keep_options(seconds);
        self.poll_party(seconds)?;
        self.show_warnings();
        if self.stress.is_some() {
            self.advance_stress(seconds)?;
        } else if self.viewer.is_some() {
            self.advance_viewer(seconds)?;
        } else if self.run.is_some() {
            self.advance_run(seconds)?;
        } else {
            self.advance_backdrop(seconds)?;
        }
        self.net.send();
        self.make_sound(seconds);
        Ok(())
    }
}
