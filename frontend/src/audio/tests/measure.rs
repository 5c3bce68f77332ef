//! Measurements of a sound, for the tests.

use kira::Frame;
use std::f32::consts::TAU;

pub fn mono(frames: &[Frame]) -> Vec<f32> {
    frames.iter().map(|frame| (frame.left + frame.right) / 2.0).collect()
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn rms(samples: &[f32]) -> f32 {
    (dot(samples, samples) / samples.len() as f32).sqrt()
}

/// 1 for the same shape at any scale, and 0 for nothing in common.
pub fn likeness(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// How much of `part` is in `whole`, as a gain.
pub fn share(part: &[f32], whole: &[f32]) -> f32 {
    dot(part, whole) / dot(part, part)
}

/// A coarse spectrogram of the first second: half an octave by 40 ms.
pub fn fingerprint(frames: &[Frame], sample_rate: u32) -> Vec<f32> {
    let mut samples = mono(frames);
    samples.resize(sample_rate as usize, 0.0);
    let mut cells = Vec::new();
    for band in 0..15 {
        let pitch = 70.0 * (band as f32 / 2.0).exp2();
        let mut filter = fundsp::prelude32::bandpass_hz(pitch, 4.0);
        filter.set_sample_rate(sample_rate.into());
        let passed: Vec<f32> = samples.iter().map(|&sample| filter.filter_mono(sample)).collect();
        cells.extend(passed.chunks(samples.len() / 25).map(rms));
    }
    cells
}

/// The strength of one frequency, whatever its phase.
pub fn strength(samples: &[f32], pitch: f32, sample_rate: u32) -> f32 {
    let (mut along, mut across) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * pitch * index as f32 / sample_rate as f32).sin_cos();
        along += sample * cos;
        across += sample * sin;
    }
    f32::hypot(along, across) / samples.len() as f32
}
