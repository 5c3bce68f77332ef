//! The reverb: a small network of delays, far cheaper than fundsp's own reverbs.

use super::SAMPLE_RATE;
use fundsp::prelude32::{U4, allnest_c, db_amp, delay, fdn, fir, highpass_hz, split, stacki};
use kira::Frame;

const DELAYS: [f32; 4] = [0.0437, 0.0571, 0.0719, 0.0893];

/// Adds the echo of `sent` to `frames`. It takes `seconds` to fall by 60 dB.
pub fn add(frames: &mut [Frame], sent: &[f32], seconds: f32) {
    let diffuser = |time: f32| allnest_c(0.65, delay(time));
    let lines = stacki::<U4, _, _>(|line| {
        let time = DELAYS[line as usize];
        let kept = db_amp(-60.0 * time / seconds);
        delay(time) >> fir((0.15 * kept, 0.7 * kept, 0.15 * kept))
    });
    let mut echo = highpass_hz(220.0, 0.7)
        >> diffuser(0.0047)
        >> diffuser(0.0113)
        >> diffuser(0.0199)
        >> split::<U4>()
        >> fdn::<U4, _>(lines);
    echo.set_sample_rate(SAMPLE_RATE.into());
    for (frame, &sample) in frames.iter_mut().zip(sent) {
        let lines = echo.tick(&[sample].into());
        frame.left += 0.5 * (lines[0] - lines[3]);
        frame.right += 0.5 * (lines[1] - lines[2]);
    }
}
