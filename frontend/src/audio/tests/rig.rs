//! The real mixer, on a device that takes sound only when a test asks for some.

use super::BANK;
use crate::audio::bank::Bank;
use crate::audio::mixer::Mixer;
use crate::audio::{Cue, Playback, Volumes};
use kira::Frame;
use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Not the rate of the synthesiser, as on most real devices.
pub const DEVICE_RATE: u32 = 48_000;
pub const FULL: Volumes = Volumes { master: 1.0, music: 1.0, effects: 1.0 };
pub const TICK: f32 = 0.01;

pub struct Device(Option<Renderer>);

impl Device {
    /// Left and right samples in turn, or `None` once it is unplugged.
    pub fn take(&mut self, frames: usize) -> Option<Vec<f32>> {
        let (renderer, mut samples) = (self.0.as_mut()?, vec![0.0; 2 * frames]);
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        Some(samples)
    }

    pub fn unplug(&mut self) {
        self.0 = None;
    }
}

impl Backend for Device {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), DEVICE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct Rig {
    pub mixer: Mixer<Device>,
    pub now: Instant,
}

impl Rig {
    pub fn new(volumes: Volumes) -> Self {
        Self::with_bank(BANK.clone(), volumes)
    }

    pub fn with_bank(bank: Arc<Bank>, volumes: Volumes) -> Self {
        let mut rig = Self { mixer: Mixer::new(bank).unwrap(), now: Instant::now() };
        rig.mixer.set_volumes(volumes);
        rig.listen(2.0 * TICK);
        rig
    }

    pub fn play(&mut self, cue: Cue, playback: Playback) {
        self.mixer.play(cue, playback, self.now);
    }

    pub fn listen(&mut self, seconds: f32) -> Vec<Frame> {
        self.listen_while(seconds, |_| {})
    }

    pub fn listen_while(&mut self, seconds: f32, mut each_tick: impl FnMut(&mut Self)) -> Vec<Frame> {
        let mut frames = Vec::new();
        for _ in 0..(seconds / TICK).round() as usize {
            each_tick(self);
            let buffer = self.mixer.backend().take((DEVICE_RATE as f32 * TICK).round() as usize).unwrap();
            frames.extend(buffer.chunks(2).map(|pair| Frame::new(pair[0], pair[1])));
            self.now += Duration::from_secs_f32(TICK);
        }
        frames
    }

    pub fn unplug(&mut self) {
        self.mixer.backend().unplug();
    }
}

pub fn heard_alone(cue: Cue, playback: Playback) -> Vec<Frame> {
    let mut rig = Rig::new(FULL);
    rig.play(cue, playback);
    rig.listen(0.4)
}
