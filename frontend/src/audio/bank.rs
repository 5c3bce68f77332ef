//! The finished sounds, filled by one thread while others play what is ready.

use super::music::{self, Loop};
use super::synth::SAMPLE_RATE;
use super::{Cue, Track};
use kira::sound::static_sound::StaticSoundData;
use std::sync::OnceLock;

pub struct Bank {
    cues: [OnceLock<StaticSoundData>; Cue::ALL.len()],
    tracks: [OnceLock<Loop>; Track::ALL.len()],
}

impl Bank {
    pub fn empty() -> Self {
        Self { cues: [const { OnceLock::new() }; _], tracks: [const { OnceLock::new() }; _] }
    }

    /// Begins with what the first screen needs: the interface's cues, which are listed last, and the calm track.
    /// The Elementalist's come after the music, so that a game without spells does not wait for them.
    pub fn fill(&self) {
        let (others, interface) = Cue::ALL.split_at(Cue::Hover as usize);
        interface.iter().for_each(|&cue| self.fill_cue(cue));
        self.fill_track(Track::Embers);
        let (shared, later) = others.split_at(Cue::Staff as usize);
        shared.iter().for_each(|&cue| self.fill_cue(cue));
        Track::ALL.into_iter().for_each(|track| self.fill_track(track));
        later.iter().for_each(|&cue| self.fill_cue(cue));
    }

    pub fn cue(&self, cue: Cue) -> Option<&StaticSoundData> {
        self.cues[cue as usize].get()
    }

    pub fn track(&self, track: Track) -> Option<&Loop> {
        self.tracks[track as usize].get()
    }

    fn fill_cue(&self, cue: Cue) {
        self.cues[cue as usize].get_or_init(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: cue.recipe().render(cue as u64).into(),
            settings: Default::default(),
            slice: None,
        });
    }

    fn fill_track(&self, track: Track) {
        self.tracks[track as usize].get_or_init(|| music::render(track));
    }
}
