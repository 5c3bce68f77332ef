//! Everything that is heard. All of it is synthesised at start-up, so there are no sound files.

mod bank;
mod cue;
mod mixer;
mod music;
mod recipes;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::Cue;
pub use music::Track;

use bank::Bank;
use kira::DefaultBackend;
use mixer::Mixer;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// From -1, the left, to 1, the right.
    pub pan: f32,
    /// Linear, from 0 to 1.
    pub gain: f32,
    pub semitones: f32,
}

impl Default for Placing {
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

pub struct Sound {
    mixer: Mixer<DefaultBackend>,
}

impl Sound {
    /// Opens the default device. It is silent until the volumes are set, and skips cues still being synthesised.
    pub fn open() -> Result<Sound, String> {
        let bank = Arc::new(Bank::empty());
        let mixer = Mixer::new(bank.clone()).map_err(|cause| format!("no audio device could be opened: {cause}"))?;
        // Never on the caller's thread: fundsp's reverb changes how its thread treats the smallest floats.
        thread::Builder::new()
            .name("synthesis".into())
            .spawn(move || bank.fill())
            .map_err(|cause| format!("the sounds could not be synthesised: {cause}"))?;
        Ok(Self { mixer })
    }

    pub fn play(&mut self, cue: Cue, placing: Placing) {
        self.mixer.play(cue, placing, Instant::now());
    }

    /// A change crossfades from the next beat.
    pub fn set_music(&mut self, track: Option<Track>) {
        self.mixer.set_music(track);
    }

    /// As [`set_music`](Self::set_music), with a crossfade of this length. Asking again for the same track changes nothing.
    pub fn set_music_over(&mut self, track: Option<Track>, seconds: f32) {
        self.mixer.set_music_over(track, seconds);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }
}
