//! A whole sound, as data, and how its layers are mixed.

use super::layer::Layer;
use super::level::{self, MOMENT};
use super::pitch::hz;
use super::{SAMPLE_RATE, frames_in, render, reverb};
use fundsp::prelude32::{dcblock_hz, rnd1, xerp};
use kira::{Frame, Panning};

/// A tail is cut where it is this far below the peak.
const INAUDIBLE: f32 = 0.002;
const LAST_FADE: f32 = 0.02;

pub struct Recipe {
    layers: Vec<Layer>,
    lufs: f32,
    echo_gain: f32,
    echo_seconds: f32,
}

impl Recipe {
    /// `lufs` is the loudness of the sound's loudest moment.
    pub fn new(lufs: f32, layers: impl IntoIterator<Item = Layer>) -> Self {
        Self { layers: layers.into_iter().collect(), lufs, echo_gain: 0.0, echo_seconds: 0.0 }
    }

    pub fn with(mut self, layers: impl IntoIterator<Item = Layer>) -> Self {
        self.layers.extend(layers);
        self
    }

    /// Adds notes `spacing` seconds apart, which at 0 make a chord.
    pub fn notes<const N: usize>(self, notes: &str, spacing: f32, play: impl Fn(f32) -> [Layer; N]) -> Self {
        self.with(
            notes
                .split(' ')
                .enumerate()
                .flat_map(|(index, note)| play(hz(note)).map(|layer| layer.after(index as f32 * spacing))),
        )
    }

    /// Adds ever quieter fragments over `seconds`, each at a pitch and a place of its own.
    pub fn debris(self, count: u64, seconds: f32, pitches: (f32, f32), fragment: impl Fn(f32) -> Layer) -> Self {
        self.with((0..count).map(|index| {
            let [when, pitch, place] = [0, 1, 2].map(|draw| rnd1(count * 1000 + index * 3 + draw) as f32);
            let progress = (index as f32 + when) / count as f32;
            let layer = fragment(xerp(pitches.0, pitches.1, pitch));
            layer.after(progress * progress * seconds).gain(1.0 - 0.8 * progress).pan(place * 1.2 - 0.6)
        }))
    }

    pub fn echo(self, echo_gain: f32, echo_seconds: f32) -> Self {
        Self { echo_gain, echo_seconds, ..self }
    }

    pub fn render(&self, seed: u64) -> Vec<Frame> {
        let mut frames = self.mix(seed);
        if self.echo_gain > 0.0 {
            let sent: Vec<f32> = frames.iter().map(|frame| (frame.left + frame.right) / 2.0 * self.echo_gain).collect();
            reverb::add(&mut frames, &sent, self.echo_seconds);
        }
        remove_offset(&mut frames);
        trim(&mut frames);
        level::set_loudness(&mut frames, MOMENT, self.lufs);
        frames
    }

    fn mix(&self, seed: u64) -> Vec<Frame> {
        let end = self.layers.iter().map(|layer| layer.start + layer.seconds()).fold(0.0, f32::max);
        let mut frames = vec![Frame::ZERO; frames_in(end + 0.6 * self.echo_seconds + LAST_FADE)];
        for (&layer, seed) in self.layers.iter().zip(seed << 16..) {
            let gains = Frame::from_mono(layer.gain).panned(Panning(layer.pan));
            for (frame, sample) in frames[frames_in(layer.start)..].iter_mut().zip(render::samples(layer, seed)) {
                frame.left += sample * gains.left;
                frame.right += sample * gains.right;
            }
        }
        frames
    }
}

fn remove_offset(frames: &mut [Frame]) {
    let mut blockers = dcblock_hz(25.0) | dcblock_hz(25.0);
    blockers.set_sample_rate(SAMPLE_RATE.into());
    for frame in frames {
        (frame.left, frame.right) = blockers.filter_stereo(frame.left, frame.right);
    }
}

fn trim(frames: &mut Vec<Frame>) {
    let floor = level::peak(frames) * INAUDIBLE;
    let audible = frames.iter().rposition(|frame| frame.left.abs().max(frame.right.abs()) > floor).unwrap_or(0);
    let fade = frames_in(LAST_FADE);
    frames.truncate(audible + fade);
    for (from_end, frame) in frames.iter_mut().rev().take(fade).enumerate() {
        *frame *= from_end as f32 / fade as f32;
    }
}
