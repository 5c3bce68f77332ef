//! fundsp's look-ahead limiter as a kira effect. kira's own compressor lets the start of a bang through.

use fundsp::prelude32::{self as dsp, An, U2};
use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const LOOK_AHEAD_SECONDS: f32 = 0.003;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    node: An<dsp::Limiter<U2>>,
    ceiling: f32,
}

impl Limiter {
    pub fn boxed(ceiling: f32) -> Box<dyn Effect> {
        Box::new(Self { node: dsp::limiter_stereo(LOOK_AHEAD_SECONDS, RELEASE_SECONDS), ceiling })
    }
}

impl Effect for Limiter {
    fn init(&mut self, sample_rate: u32, _internal_buffer_size: usize) {
        self.on_change_sample_rate(sample_rate);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.node.set_sample_rate(sample_rate.into());
        // A fresh limiter raises its first input to full scale, so its first input is silence.
        for _ in 0..sample_rate / 20 {
            self.node.filter_stereo(0.0, 0.0);
        }
    }

    fn process(&mut self, frames: &mut [Frame], _dt: f64, _info: &Info) {
        for frame in frames {
            let (left, right) = self.node.filter_stereo(frame.left / self.ceiling, frame.right / self.ceiling);
            *frame = Frame::new(left, right) * self.ceiling;
        }
    }
}
