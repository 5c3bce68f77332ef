//! The game as a player has it: a menu over a fight of bots, or a run. It knows of no window.

mod actions;
mod alerts;
mod compose;
mod coop;
mod frame;
mod lifecycle;
mod painter;
mod party;
mod player;
mod presses;
mod replay_viewer;
mod run;
mod screens;
mod session;
mod sound;
mod stress;
#[cfg(test)]
mod tests;
mod view;
mod warm_up;

pub use painter::Painter;
pub use party::{Hosting, announce};
pub use stress::skirmish::Preset;
pub use view::GameView;
pub use warm_up::WarmUp;

use crate::audio::Audio;
use crate::input::Controls;
use crate::modes;
use crate::options::Options;
use crate::platform::output;
use crate::presentation::Scene;
use crate::presentation::music::MusicSelector;
use crate::saves::Saves;
use crate::text::{Language, Text, say};
use crate::ui::hud::frame_stats::FrameStats;
use crate::ui::screens::ModeList;
use crate::ui::screens::replace::RunStart;
use alerts::Alerts;
use party::Party;
use player::PlayerData;
use replay_viewer::ReplayViewer;
use run::Run;
use screens::ScreenStack;
use session::Session;
use sound::SoundOutput;
use stress::Stress;
use throng_compute::Gpu;
use throng_core::net::{Invite, NetSession};
use throng_core::replay::Replay;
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

#[derive(Clone, Copy)]
pub struct Verbose(bool);

impl Verbose {
    fn log(self, what: impl std::fmt::Debug) {
        if self.0 {
            output::note(format!("{what:?}"));
        }
    }
}

/// Each part owns its state. What is left here is how they work together.
pub struct App {
    pub options: Options,
    pub stats: FrameStats,
    pub has_quit: bool,
    painter: Painter,
    sound: Option<SoundOutput>,
    controls: Controls,
    text: Text,
    modes: ModeList,
    player: PlayerData,
    party: Party,
    screens: ScreenStack,
    alerts: Alerts,
    session: Session,
    run: Option<Run>,
    /// Played in place of a mode, until the player goes to the menu.
    scenario: Option<Scenario>,
    seed: Option<u64>,
    verbose: Verbose,
    system_language: Language,
    adapters: Vec<String>,
    /// The adapter has computed the known fight rightly.
    is_trusted: bool,
}

impl App {
    pub fn new(mut painter: Painter, launch: Launch) -> Result<Self, Error> {
        let Launch { rules, saves, mut options, name, sound, seed, is_verbose } = launch;
        // Only later changes are saved, so that name is for this sitting alone.
        options.name = name.unwrap_or(options.name);
        let system_language = Language::of_system();
        Ok(Self {
            stats: FrameStats::new(painter.is_software()),
            has_quit: false,
            sound: sound.map(|audio| SoundOutput { audio, music: MusicSelector::default() }),
            controls: Controls::default(),
            text: Text::new(options.language.unwrap_or(system_language)),
            modes: modes::list(&rules),
            player: PlayerData::new(saves, &options),
            party: Party::alone(),
            screens: ScreenStack::default(),
            alerts: Alerts::default(),
            session: Session::backdrop(&mut painter)?,
            run: None,
            scenario: None,
            verbose: Verbose(is_verbose),
            adapters: Gpu::adapters().into_iter().map(|adapter| adapter.label()).collect(),
            is_trusted: true,
            seed,
            system_language,
            options,
            painter,
        })
    }

    pub fn start(&mut self, start: Start) -> Result<(), Error> {
        // What the player brings to a run is in the save.
        self.player.saves.catch_up();
        self.poll_saves();
        match start {
            Start::Menu => {}
            Start::Play(mode) => {
                self.options.mode = mode.into();
                self.start_run(RunStart::New, false)?;
            }
            Start::Scenario(scenario) => {
                self.scenario = Some(*scenario);
                self.start_run(RunStart::New, false)?;
            }
            Start::Watch(replay) => self.open_viewer(*replay, None)?,
            Start::Host(hosting) => self.host(hosting)?,
            Start::Join(invite) => self.join(&invite)?,
            Start::AfterLoss(cause) => self.alert("trouble-gpu_title", say!(self.text, "trouble-gpu", cause = cause)),
        }
        Ok(())
    }

    /// `failures` says what was wrong with each adapter that failed.
    pub fn warn_of_adapters(&mut self, failures: &[String], is_trusted: bool) {
        self.is_trusted = is_trusted;
        failures.iter().for_each(output::warn);
        let key = if is_trusted { "trouble-other_adapter" } else { "trouble-wrong_driver" };
        let message = say!(self.text, key, adapter = self.painter.gpu.info().label(), faults = failures.join("; "));
        if !is_trusted || !failures.is_empty() {
            self.alert("trouble-driver_title", message);
        }
    }

    /// What happened to the GPU, if it was lost in a run.
    pub fn loss_in_run(&self) -> Option<String> {
        self.painter.gpu.check_when_idle().err().filter(|_| self.run.is_some()).map(|error| error.to_string())
    }

    /// The run's, or else that of the fight behind the menu.
    fn battle(&self) -> &Battle {
        self.session.game.battle()
    }

    fn scene(&self) -> &Scene {
        &self.session.view.scene
    }

    fn is_covered(&self) -> bool {
        !(self.screens.open.is_empty() && self.alerts.queue.is_empty())
    }

    /// On the game's clock.
    fn end_screen_opened(&self) -> Option<f32> {
        (self.run.is_some() && self.battle().phase().is_end()).then_some(self.scene().feedback.ended)
    }

    /// Whether presses go to the game, and not to a menu.
    fn is_in_control(&self) -> bool {
        self.run.is_some() && !self.is_covered() && self.end_screen_opened().is_none()
    }

    pub fn wants_cursor(&self) -> bool {
        !self.is_in_control() || self.session.is_cursor_free || self.scene().cursor.is_some()
    }

    /// How hard the gamepad should shake.
    pub fn rumble(&self) -> f32 {
        self.scene().feedback.trauma * f32::from(self.options.vibration && self.controls.is_pad && self.is_in_control())
    }

    pub fn is_measuring(&self) -> bool {
        self.screens.stress.as_ref().is_some_and(Stress::is_measuring)
    }

    /// For work that fails if another thread submits meanwhile. A measurement starts again, since a pause would spoil it.
    pub fn with_gpu_alone<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let Some(stress) = self.screens.stress.as_mut().filter(|stress| stress.is_measuring()) else { return work() };
        stress.toggle_job(&self.painter);
        let outcome = work();
        stress.toggle_job(&self.painter);
        outcome
    }

    fn poll_saves(&mut self) {
        self.player.poll(&mut self.alerts, &self.text, self.verbose);
        self.show_warnings();
    }

    /// The fight behind the menu is silent.
    fn play_sound(&mut self, seconds: f32) {
        let (camera, is_heard) = (self.camera(), self.run.is_some() || self.screens.viewer.is_some());
        let watched = self.screens.viewer.as_mut().and_then(ReplayViewer::shown_mut);
        let ((game, view), cues) =
            (watched.unwrap_or((&self.session.game, &mut self.session.view)), &mut self.painter.canvas.focus.cues);
        if let Some(sound) = &mut self.sound {
            sound.play(is_heard.then_some((game.battle(), camera)), view, cues, &self.options, seconds);
        }
        view.scene.sounds.clear();
        cues.clear();
    }

    /// Lets time pass. It does not depend on frames, which a hidden window does not get.
    pub fn advance(&mut self, seconds: f32) -> Result<(), Error> {
        self.poll_saves();
        self.player.follow_options(&self.options, seconds);
        let language = self.options.language.unwrap_or(self.system_language);
        if language != self.text.language {
            self.text = Text::new(language);
        }
        self.poll_party(seconds)?;
        self.show_warnings();
        if let Some(stress) = &mut self.screens.stress {
            stress.fly(&mut self.controls, &self.options, seconds);
            // The screen outlasts a crowd too large or a full disk, but not a fight that cannot go on.
            let outcome = match stress.follow(&mut self.painter, seconds) {
                Ok(true) => stress
                    .play(&mut self.painter, seconds)
                    .inspect_err(|_| self.screens.pop(&mut self.painter.canvas.focus)),
                other => other.map(drop),
            };
            self.alert_on_error("stress-title", outcome)?;
        } else if self.screens.viewer.is_some() {
            let outcome =
                self.advance_viewer(seconds).inspect_err(|_| self.screens.pop(&mut self.painter.canvas.focus));
            self.alert_on_error("replays-title", outcome)?;
        } else if self.run.is_some() {
            self.advance_run(seconds)?;
        } else {
            self.session.advance((&mut self.painter, &mut self.stats), &mut NetSession::Alone, seconds, None)?;
            if self.battle().phase().is_end() {
                self.session = Session::backdrop(&mut self.painter)?;
            }
        }
        self.party.net.send();
        self.play_sound(seconds);
        Ok(())
    }

    /// Leaves any run and party, and waits until all is saved.
    pub fn close(&mut self) {
        self.leave_run(false);
        self.party.leave();
        self.player.close(&self.options);
        self.poll_saves();
    }
}
