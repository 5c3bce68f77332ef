//! Tells the player what went wrong. Only a lost GPU is a reason to stop.

use super::App;
use crate::platform::{log, output};
use crate::saves::SaveKind;
use crate::text::say;
use throng_core::Error;

/// What has gone wrong with the saves since the game began.
#[derive(Default)]
pub struct Warnings {
    given: Vec<String>,
    /// Those that wait for a moment at which she can read them.
    unread: Vec<String>,
    failed: Vec<SaveKind>,
}

impl Warnings {
    /// Returns whether it is a new one.
    fn note(&mut self, message: &str) -> bool {
        let is_new = !self.given.iter().any(|given| given == message);
        if is_new {
            output::warn(message);
            self.given.push(message.into());
        }
        is_new
    }
}

impl App {
    /// `title` is a message's key.
    pub(super) fn alert(&mut self, title: &'static str, message: String) {
        // What is tried again each frame fails again each frame.
        if self.alerts.iter().any(|waiting| waiting.1 == message) {
            return;
        }
        self.alerts.push_back((title, message));
        self.painter.canvas.focus.reset(0);
        self.controls.release_all();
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

    /// `failures` says what was wrong with each adapter that failed.
    pub fn warn_of_adapters(&mut self, failures: &[String], is_trusted: bool) {
        self.is_trusted = is_trusted;
        failures.iter().for_each(output::warn);
        let (adapter, failures) = (self.painter.gpu.info().label(), failures.join("; "));
        if !is_trusted {
            self.alert("trouble-driver_title", say!(self.text, "trouble-wrong_driver", faults = failures));
        } else if !failures.is_empty() {
            let message = say!(self.text, "trouble-other_adapter", adapter = adapter, faults = failures);
            self.alert("trouble-driver_title", message);
        }
    }

    /// Each trouble with the saves is told once.
    pub(super) fn tell(&mut self, message: String) {
        if self.warnings.note(&message) {
            self.warnings.unread.push(message);
            self.show_warnings();
        }
    }

    /// A full disk fails every file and each new replay, so only the first failure of each kind comes on the screen.
    pub(super) fn tell_of(&mut self, kind: SaveKind, error: Error) {
        if let Error::Newer(path) = error {
            self.tell(say!(self.text, "trouble-newer", path = path.display().to_string()));
        } else if self.warnings.failed.contains(&kind) {
            self.warnings.note(&error.to_string());
        } else {
            self.tell(say!(self.text, "trouble-storage", cause = error.to_string()));
            self.warnings.given.push(error.to_string());
            self.warnings.failed.push(kind);
        }
    }

    /// A party's fight would go on behind one.
    pub(super) fn show_warnings(&mut self) {
        if self.is_alone() || !self.is_in_control() {
            std::mem::take(&mut self.warnings.unread).into_iter().for_each(|each| self.alert("trouble-title", each));
        }
    }

    /// What happened to the GPU, if it was lost in a run.
    pub fn loss_in_run(&self) -> Option<String> {
        self.painter.gpu.check_when_idle().err().filter(|_| self.run.is_some()).map(|error| error.to_string())
    }
}
