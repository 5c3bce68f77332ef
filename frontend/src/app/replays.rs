//! Opens a replay to be watched, or to be played up to its end and continued.

use super::App;
use super::replay_viewer::ReplayViewer;
use crate::text::say;
use crate::ui::Screen;
use throng_core::Error;
use throng_core::replay::{Recorder, Replay, SavedReplay};

impl App {
    fn open_viewer(&mut self, viewer: ReplayViewer) {
        self.viewer = Some(viewer);
        self.open(Screen::Watch);
    }

    pub(super) fn watch_replay(&mut self, replay: Replay) -> Result<(), Error> {
        ReplayViewer::new(&self.painter.gpu, replay).map(|viewer| self.open_viewer(viewer))
    }

    pub(super) fn unfinished_run(&self) -> Option<&SavedReplay> {
        SavedReplay::unfinished(&self.replays, &self.options.player(), &self.options.mode)
    }

    pub(super) fn take_up_run(&mut self) -> Result<(), Error> {
        let Some(SavedReplay { replay, path, .. }) = self.unfinished_run().cloned() else { return Ok(()) };
        ReplayViewer::to_continue(&self.painter.gpu, replay, path).map(|viewer| self.open_viewer(viewer))
    }

    fn continue_if_caught_up(&mut self) -> Result<(), Error> {
        let caught_up = self.viewer.take_if(|viewer| viewer.has_caught_up());
        let Some((replay, mut game, path)) = caught_up.and_then(ReplayViewer::into_run) else { return Ok(()) };
        let (opening, tape) = (replay.opening.clone(), self.saves.library.tape_to_continue(path));
        game.record(Recorder::resume(replay, &tape));
        self.enter(game, &opening, tape, 0, 1..opening.wardens as u8)?;
        // She is not thrown straight back into a wave.
        if self.end_screen_opened().is_none() {
            self.open(Screen::Pause);
        } else {
            self.pay(self.battle().owed(0));
        }
        Ok(())
    }

    fn play_replay(&mut self, seconds: f32) -> Result<(), Error> {
        let Some(viewer) = &mut self.viewer else { return Ok(()) };
        viewer.advance(&mut self.painter, (&mut self.controls, &self.options), seconds)?;
        if let Some(divergence) = viewer.news() {
            let (tick, parts) = (divergence.tick.to_string(), divergence.parts.join(", "));
            if viewer.timeline.is_continuing {
                self.close_top();
            }
            self.alert("replays-title", say!(self.text, "replays-differs", tick = tick, parts = parts));
        }
        self.continue_if_caught_up()
    }

    pub(super) fn advance_viewer(&mut self, seconds: f32) -> Result<(), Error> {
        let outcome = self.play_replay(seconds).inspect_err(|_| self.close_top());
        self.alert_on_error("replays-title", outcome)
    }
}
