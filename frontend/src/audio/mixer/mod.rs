//! Plays cues and music through any of kira's backends.

mod limiter;
pub mod limits;
mod music_player;
mod voices;

use super::bank::Bank;
use super::synth::pitch::ratio;
use super::{Cue, Playback, Track, Volumes};
use fundsp::math::rnd1;
use kira::backend::Backend;
use kira::sound::static_sound::StaticSoundSettings;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use limiter::Limiter;
use limits::{Bus, CueLimits};
use music_player::{MusicPlayer, Request, USUAL_CROSSFADE};
use std::fmt::Display;
use std::sync::Arc;
use std::time::Instant;
use voices::Voices;

const CEILING: f32 = 0.95;
/// A cue placed quieter than this is not worth a voice.
const LEAST_GAIN: f32 = 0.01;
/// Nothing is heard in one ear alone.
const WIDEST_PAN: f32 = 0.9;
const MOST_SEMITONES: f32 = 24.0;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    bank: Arc<Bank>,
    buses: Vec<Voices>,
    music: TrackHandle,
    request: Arc<Request>,
    volumes: Volumes,
    plays: u64,
}

impl<B: Backend<Settings: Default, Error: Display>> Mixer<B> {
    pub fn new(bank: Arc<Bank>) -> Result<Self, String> {
        let main_track_builder =
            MainTrackBuilder::new().volume(Decibels::SILENCE).with_built_effect(Limiter::boxed(CEILING));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<B>::new(settings).map_err(|error| error.to_string())?;
        let mut add = |track: TrackBuilder| {
            manager.add_sub_track(track.volume(Decibels::SILENCE)).map_err(|error| error.to_string())
        };
        let mut buses = Vec::new();
        for bus in Bus::ALL {
            buses.push(Voices::new(add(Voices::track_for(bus))?, bus));
        }
        let mut music = add(TrackBuilder::new())?;
        let request = music.play(MusicPlayer::new(bank.clone())).map_err(|error| error.to_string())?;
        let volumes = Volumes { master: 0.0, music: 0.0, effects: 0.0 };
        Ok(Self { manager, bank, buses, music, request, volumes, plays: 0 })
    }
}

impl<B: Backend> Mixer<B> {
    /// Whether the device has taken any sound, or silence, since this was last asked.
    pub fn has_been_heard(&self) -> bool {
        self.request.has_been_read()
    }

    pub fn play(&mut self, cue: Cue, playback: Playback, now: Instant) {
        let Playback { pan, gain, semitones } = playback;
        // One NaN would stay in the limiter, and silence everything for good.
        if !(pan + gain + semitones).is_finite() || gain < LEAST_GAIN {
            return;
        }
        let (limits, gain) = (CueLimits::of(cue), gain.min(1.0));
        let bus = &mut self.buses[limits.bus as usize];
        let Some(sound) = self.bank.cue(cue).filter(|_| bus.is_due(cue, gain, now)) else { return };
        self.plays += 1;
        let variation = limits.variation * (2.0 * rnd1(self.plays) as f32 - 1.0);
        let settings = StaticSoundSettings::new()
            .volume(decibels(gain))
            .panning(pan.clamp(-1.0, 1.0) * WIDEST_PAN)
            .playback_rate(f64::from(ratio(semitones.clamp(-MOST_SEMITONES, MOST_SEMITONES) + variation)));
        bus.start(cue, sound.with_settings(settings), gain, now);
    }

    /// A change crossfades from the next beat.
    pub fn set_music(&mut self, track: Option<Track>) {
        self.set_music_over(track, USUAL_CROSSFADE);
    }

    /// As [`set_music`](Self::set_music), with a crossfade of this length. Asking again for the same track changes nothing.
    pub fn set_music_over(&mut self, track: Option<Track>, seconds: f32) {
        self.request.set(track, seconds);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes == self.volumes {
            return;
        }
        self.volumes = volumes;
        self.manager.main_track().set_volume(slider(volumes.master), Tween::default());
        self.music.set_volume(slider(volumes.music), Tween::default());
        for bus in &mut self.buses {
            bus.track.set_volume(slider(volumes.effects), Tween::default());
        }
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    #[cfg(test)]
    pub fn voices_sounding(&self) -> usize {
        self.buses.iter().map(|bus| bus.track.num_sounds()).sum()
    }
}

/// Squared, so that half way sounds about half as loud.
fn slider(position: f32) -> Decibels {
    if position > 0.0 { decibels(position.min(1.0).powi(2)) } else { Decibels::SILENCE }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
