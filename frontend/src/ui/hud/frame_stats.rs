//! How fast the game is running, and how far effects thin out to keep up.

use crate::render::DrawStats;
use std::collections::VecDeque;
use throng_compute::StageTime;

const THINNEST: f32 = 0.2;
/// The share of effects lost in a second of late frames, and won back in a second of good ones.
const THINS: f32 = 0.5;
const RECOVERS: f32 = 0.1;

#[derive(Default)]
pub struct FrameStats {
    /// The latest, in milliseconds.
    pub frames: VecDeque<f32>,
    pub ticks: VecDeque<f32>,
    pub stages: Vec<(&'static str, f32)>,
    pub draw_stats: DrawStats,
    pub draw_calls: u32,
    /// The share of effects that is left.
    pub thinning: f32,
    /// A frame that takes longer than this many seconds is late.
    budget: f32,
}

pub fn remember<T>(latest: &mut VecDeque<T>, sample: T, most: usize) {
    latest.push_back(sample);
    latest.drain(..latest.len().saturating_sub(most));
}

impl FrameStats {
    pub const SAMPLES: usize = 96;

    pub fn new(is_software: bool) -> Self {
        Self { thinning: 1.0, budget: if is_software { 1.0 / 15.0 } else { 1.0 / 45.0 }, ..Self::default() }
    }

    pub fn note_frame(&mut self, seconds: f32) {
        remember(&mut self.frames, seconds * 1000.0, Self::SAMPLES);
        // One long stall, as when a window is dragged, counts for little.
        let change = seconds.min(0.1) * if seconds > self.budget { -THINS } else { RECOVERS };
        self.thinning = (self.thinning + change).clamp(THINNEST, 1.0);
    }

    pub fn note_tick(&mut self, ms: f32) {
        remember(&mut self.ticks, ms, Self::SAMPLES);
    }

    /// A stage that a tick leaves out keeps its row, and its time sinks.
    pub fn note_stages(&mut self, times: &[StageTime]) {
        self.stages.iter_mut().for_each(|stage| stage.1 *= 0.9);
        for timed in times {
            let ms = timed.time.as_secs_f32() * 1000.0;
            match self.stages.iter_mut().find(|stage| stage.0 == timed.name) {
                Some(stage) => stage.1 += ms * 0.1,
                None => self.stages.push((timed.name, ms)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_thin_out_while_frames_are_late_and_come_back() {
        let mut stats = FrameStats::new(false);
        stats.note_frame(3.0);
        assert!(stats.thinning > 0.9);
        (0..60).for_each(|_| stats.note_frame(1.0 / 20.0));
        assert_eq!(stats.thinning, THINNEST);
        (0..600).for_each(|_| stats.note_frame(1.0 / 60.0));
        assert_eq!((stats.thinning, stats.frames.len()), (1.0, FrameStats::SAMPLES));
    }
}
