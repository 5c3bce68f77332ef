//! Plays the tracks from one shared playhead, so they cannot drift apart.

use crate::audio::Track;
use crate::audio::bank::Bank;
use crate::audio::music::{BEAT_FRAMES, LOOP_FRAMES, Loop};
use crate::audio::synth::{SAMPLE_RATE, frames_in};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Four beats, in seconds.
pub const USUAL_CROSSFADE: f32 = (4 * BEAT_FRAMES) as f32 / SAMPLE_RATE as f32;
/// A quicker one would click.
const SHORTEST_CROSSFADE: f32 = 0.05;
const LONGEST_CROSSFADE: f32 = 60.0;

/// The track that the game wants, for the audio thread to read.
pub struct Request {
    track: AtomicUsize,
    crossfade_frames: AtomicUsize,
    is_read: AtomicBool,
}

impl Request {
    const NONE: usize = usize::MAX;

    pub fn set(&self, track: Option<Track>, seconds: f32) {
        let track = track.map_or(Self::NONE, |track| track as usize);
        if track == self.track.load(Ordering::Relaxed) {
            return;
        }
        let seconds = if seconds.is_nan() { USUAL_CROSSFADE } else { seconds };
        self.crossfade_frames.store(frames_in(seconds.clamp(SHORTEST_CROSSFADE, LONGEST_CROSSFADE)), Ordering::Relaxed);
        self.track.store(track, Ordering::Release);
    }

    /// Whether the audio thread has run since this was last asked.
    pub fn has_been_read(&self) -> bool {
        self.is_read.swap(false, Ordering::Relaxed)
    }

    fn get(&self) -> Option<Track> {
        Track::ALL.get(self.track.load(Ordering::Acquire)).copied()
    }
}

pub struct MusicPlayer {
    bank: Arc<Bank>,
    request: Arc<Request>,
    chosen: Option<Track>,
    /// Of the last change, which asking again for the same track leaves alone.
    crossfade_frames: usize,
    /// Each track's share of the power, which keeps a crossfade from dipping in the middle.
    shares: [f32; Track::ALL.len()],
    playhead: f64,
}

impl MusicPlayer {
    pub fn new(bank: Arc<Bank>) -> Self {
        let request =
            Arc::new(Request { track: Request::NONE.into(), crossfade_frames: 1.into(), is_read: false.into() });
        Self { bank, request, chosen: None, crossfade_frames: 1, shares: [0.0; _], playhead: 0.0 }
    }

    fn take_request(&mut self) {
        let wanted = self.request.get();
        if wanted != self.chosen && wanted.is_none_or(|track| self.bank.track(track).is_some()) {
            self.chosen = wanted;
            self.crossfade_frames = self.request.crossfade_frames.load(Ordering::Relaxed);
        }
    }

    fn next_frame(&mut self, advance: f64) -> Frame {
        let fade = advance as f32 / self.crossfade_frames as f32;
        let mut mixed = Frame::ZERO;
        for (track, share) in Track::ALL.into_iter().zip(&mut self.shares) {
            *share = (*share + if self.chosen == Some(track) { fade } else { -fade }).clamp(0.0, 1.0);
            if *share > 0.0
                && let Some(music) = self.bank.track(track)
            {
                mixed += read(music, self.playhead) * share.sqrt();
            }
        }
        let beat = self.playhead as usize / BEAT_FRAMES;
        self.playhead = (self.playhead + advance) % LOOP_FRAMES as f64;
        if self.playhead as usize / BEAT_FRAMES != beat {
            self.take_request();
        }
        mixed
    }
}

fn read(music: &Loop, playhead: f64) -> Frame {
    let before = playhead as usize + LOOP_FRAMES - 1;
    let frame = |offset| music.frame(before + offset);
    interpolate_frame(frame(0), frame(1), frame(2), frame(3), playhead.fract() as f32)
}

impl Sound for MusicPlayer {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
        self.request.is_read.store(true, Ordering::Relaxed);
        // Out of silence there is no beat to wait for, and the tune starts from the top.
        if self.chosen.is_none() && self.shares == [0.0; _] {
            self.playhead = 0.0;
            self.take_request();
        }
        out.fill_with(|| self.next_frame(dt * f64::from(SAMPLE_RATE)));
    }

    fn finished(&self) -> bool {
        false
    }
}

impl SoundData for MusicPlayer {
    type Error = Infallible;
    type Handle = Arc<Request>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Self::Error> {
        let request = self.request.clone();
        Ok((Box::new(self), request))
    }
}
