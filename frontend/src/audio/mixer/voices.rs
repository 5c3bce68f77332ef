//! Keeps one bus within its limits.

use super::limiter::Limiter;
use super::limits::{Bus, CueLimits};
use crate::audio::Cue;
use kira::Tween;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use std::time::{Duration, Instant};

const GIVING_WAY: Duration = Duration::from_millis(30);
/// A repeat this many times louder need not wait, so a far sound cannot hide a near one.
const MUCH_LOUDER: f32 = 2.0;

struct Voice {
    cue: Cue,
    gain: f32,
    started: Instant,
    seconds: f32,
    handle: StaticSoundHandle,
}

impl Voice {
    /// Roughly how much of it is still to be heard.
    fn worth(&self, now: Instant) -> f32 {
        self.gain * (self.seconds - (now - self.started).as_secs_f32())
    }
}

pub struct Voices {
    pub track: TrackHandle,
    limit: usize,
    playing: Vec<Voice>,
    last_start: [Option<(Instant, f32)>; Cue::ALL.len()],
}

impl Voices {
    pub fn track_for(bus: Bus) -> TrackBuilder {
        // Voices that gave way need a place while they fade.
        let track = TrackBuilder::new().sound_capacity(bus.voices() * 4);
        match bus.ceiling() {
            Some(ceiling) => track.with_built_effect(Limiter::boxed(ceiling)),
            None => track,
        }
    }

    pub fn new(track: TrackHandle, bus: Bus) -> Self {
        Self { track, limit: bus.voices(), playing: Vec::new(), last_start: [None; _] }
    }

    pub fn is_due(&self, cue: Cue, gain: f32, now: Instant) -> bool {
        self.last_start[cue as usize]
            .is_none_or(|(then, last_gain)| now - then >= CueLimits::of(cue).gap || gain >= last_gain * MUCH_LOUDER)
    }

    /// At a limit, the voice with least left to be heard gives way to the new one.
    pub fn start(&mut self, cue: Cue, sound: StaticSoundData, gain: f32, now: Instant) {
        self.last_start[cue as usize] = Some((now, gain));
        let seconds = sound.duration().as_secs_f32();
        // The track fills up only when the device has stopped taking sound.
        let Ok(handle) = self.track.play(sound) else { return };
        self.playing.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if self.playing.iter().filter(|voice| voice.cue == cue).count() >= CueLimits::of(cue).voices {
            self.stop_least(now, |voice| voice.cue == cue);
        } else if self.playing.len() >= self.limit {
            self.stop_least(now, |_| true);
        }
        self.playing.push(Voice { cue, gain, started: now, seconds, handle });
    }

    fn stop_least(&mut self, now: Instant, among: impl Fn(&Voice) -> bool) {
        let candidates = self.playing.iter().enumerate().filter(|(_, voice)| among(voice));
        if let Some((index, _)) = candidates.min_by(|(_, a), (_, b)| a.worth(now).total_cmp(&b.worth(now))) {
            self.playing.remove(index).handle.stop(Tween { duration: GIVING_WAY, ..Tween::default() });
        }
    }
}
