//! Everything that is heard. All of it is synthesised at start-up, so there are no sound files.

mod bank;
mod connection;
mod cue;
#[cfg_attr(not(feature = "desktop"), path = "no_device.rs")]
mod device;
mod mixer;
mod music;
mod recipes;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::Cue;
pub use music::Track;

use bank::Bank;
use connection::{Change, Connection};
use mixer::Mixer;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// From -1, the left, to 1, the right.
    pub pan: f32,
    /// Linear, from 0 to 1.
    pub gain: f32,
    pub semitones: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { pan: 0.0, gain: 1.0, semitones: 0.0 }
    }
}

/// Sliders from 0, which is silence, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

pub struct Audio {
    connection: Connection<device::Device>,
    /// Until a device first opens, since a silent machine need synthesise nothing.
    unfilled: Option<Arc<Bank>>,
}

impl Audio {
    /// Plays on the default device whenever there is one. It is silent until the volumes are set, and skips cues
    /// still being synthesised.
    pub fn open() -> Self {
        let bank = Arc::new(Bank::empty());
        Self { unfilled: Some(bank.clone()), connection: Connection::new(move || device::open(bank.clone())) }
    }

    /// To be called at every step, before the volumes and the music are set. Returns a warning when sound is lost.
    pub fn follow_device(&mut self) -> Option<String> {
        self.mixer().map(Mixer::backend).into_iter().for_each(device::log_errors);
        let cause = match self.connection.poll(Instant::now())? {
            Change::Silent(cause) => cause,
            Change::Opened => {
                // Never on the caller's thread: fundsp's reverb changes how its thread treats the smallest floats.
                let bank = self.unfilled.take()?;
                let error = thread::Builder::new().name("synthesis".into()).spawn(move || bank.fill()).err()?;
                format!("the sounds could not be synthesised: {error}")
            }
        };
        Some(format!("playing without sound: {cause}"))
    }

    /// `None` while there is no device.
    pub fn mixer(&mut self) -> Option<&mut Mixer<device::Device>> {
        self.connection.mixer.as_mut()
    }
}
