//! Measures and sets how loud a sound is, so that recipes name a loudness and need not guess at a gain.

use super::SAMPLE_RATE;
use fundsp::prelude32::{db_amp, highpass_hz, highshelf_hz};
use kira::Frame;

/// The ear sums a short sound over about this long.
pub const MOMENT: usize = SAMPLE_RATE as usize / 5;
const HIGHEST_PEAK: f32 = 0.8;

pub fn peak(frames: &[Frame]) -> f32 {
    frames.iter().fold(0.0, |peak, frame| frame.left.abs().max(frame.right.abs()).max(peak))
}

/// The loudest stretch of `window` frames, in LUFS, weighted like ITU-R BS.1770 but in mono.
pub fn loudness(frames: &[Frame], window: usize) -> f32 {
    let mut ear = highshelf_hz(1500.0, 0.707, db_amp(4.0)) >> highpass_hz(38.0, 0.5);
    ear.set_sample_rate(SAMPLE_RATE.into());
    let heard: Vec<f32> = frames.iter().map(|frame| ear.filter_mono((frame.left + frame.right) / 2.0)).collect();
    let (mut energy, mut most) = (0.0, 0.0_f64);
    for (index, &sample) in heard.iter().enumerate() {
        energy += f64::from(sample * sample);
        if index >= window {
            energy -= f64::from(heard[index - window] * heard[index - window]);
        }
        most = most.max(energy);
    }
    (10.0 * (2.0 * most / window as f64).log10() - 0.691) as f32
}

/// Falls short of the loudness rather than clip.
pub fn set_loudness(frames: &mut [Frame], window: usize, lufs: f32) {
    let gain = db_amp(lufs - loudness(frames, window)).min(HIGHEST_PEAK / peak(frames));
    for frame in frames {
        frame.left *= gain;
        frame.right *= gain;
    }
}
