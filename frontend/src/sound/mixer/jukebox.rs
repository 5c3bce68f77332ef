//! Plays the tracks from one shared playhead, so they cannot drift apart.

use crate::sound::Track;
use crate::sound::bank::Bank;
use crate::sound::music::{BEAT_FRAMES, LOOP_FRAMES, Loop};
use crate::sound::synth::SAMPLE_RATE;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const CROSSFADE_BEATS: usize = 4;

/// The track that the game wants, for the audio thread to read.
pub struct Request(AtomicUsize);

impl Request {
    const NONE: usize = usize::MAX;

    pub fn set(&self, track: Option<Track>) {
        self.0.store(track.map_or(Self::NONE, |track| track as usize), Ordering::Relaxed);
    }

    fn get(&self) -> Option<Track> {
        Track::ALL.get(self.0.load(Ordering::Relaxed)).copied()
    }
}

pub struct Jukebox {
    bank: Arc<Bank>,
    request: Arc<Request>,
    chosen: Option<Track>,
    /// Each track's share of the power, which keeps a crossfade from dipping in the middle.
    shares: [f32; Track::ALL.len()],
    playhead: f64,
}

impl Jukebox {
    pub fn new(bank: Arc<Bank>) -> Self {
        let request = Arc::new(Request(AtomicUsize::new(Request::NONE)));
        Self { bank, request, chosen: None, shares: [0.0; _], playhead: 0.0 }
    }

    fn take_request(&mut self) {
        let wanted = self.request.get();
        if wanted.is_none_or(|track| self.bank.track(track).is_some()) {
            self.chosen = wanted;
        }
    }

    fn next_frame(&mut self, advance: f64) -> Frame {
        let fade = advance as f32 / (CROSSFADE_BEATS * BEAT_FRAMES) as f32;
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

impl Sound for Jukebox {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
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

impl SoundData for Jukebox {
    type Error = Infallible;
    type Handle = Arc<Request>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Self::Error> {
        let request = self.request.clone();
        Ok((Box::new(self), request))
    }
}
