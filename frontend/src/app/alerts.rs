//! What has gone wrong, until the player has read it. Only a lost GPU is a reason to stop.

use crate::platform::output;
use crate::saves::SaveKind;
use crate::text::{Text, say};
use std::collections::VecDeque;
use throng_core::Error;

#[derive(Default)]
pub struct Alerts {
    /// Each with its title's key. The first is on the screen.
    pub queue: VecDeque<(&'static str, String)>,
    /// Warnings about the saves that wait for a moment at which they can be read.
    pub unread: Vec<String>,
    given: Vec<String>,
    failed: Vec<SaveKind>,
}

impl Alerts {
    /// Returns whether it is a new one.
    fn log(&mut self, message: &str) -> bool {
        let is_new = !self.given.iter().any(|given| given == message);
        if is_new {
            output::warn(message);
            self.given.push(message.into());
        }
        is_new
    }

    /// Each warning is given once.
    pub fn warn(&mut self, message: String) {
        if self.log(&message) {
            self.unread.push(message);
        }
    }

    /// A full disk fails every file and each new replay, so only the first failure of each kind comes on the screen.
    pub fn save_failed(&mut self, text: &Text, kind: SaveKind, error: Error) {
        if let Error::Newer(path) = error {
            self.warn(say!(text, "trouble-newer", path = path.display().to_string()));
        } else if self.failed.contains(&kind) {
            self.log(&error.to_string());
        } else {
            self.warn(say!(text, "trouble-storage", cause = error.to_string()));
            self.given.push(error.to_string());
            self.failed.push(kind);
        }
    }
}
