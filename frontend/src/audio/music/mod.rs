//! One tune in four arrangements, alike in key, tempo and length, so that any can fade into any other.

mod arrangement;
mod instruments;
mod score;

use super::synth::{SAMPLE_RATE, frames_in, level, reverb};
use arrangement::Part;
use kira::{Frame, Panning};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

const BEATS_A_MINUTE: usize = 120;
pub const BEAT_FRAMES: usize = SAMPLE_RATE as usize * 60 / BEATS_A_MINUTE;
const STEP_FRAMES: usize = BEAT_FRAMES / 4;
pub const LOOP_FRAMES: usize = score::BARS * score::STEPS_A_BAR * STEP_FRAMES;
const ECHO_SECONDS: f32 = 2.2;
/// Room after the last bar for notes and echoes to die away.
const TAIL_SECONDS: f32 = 3.5;

/// From calm to most dangerous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Embers,
    Prowl,
    Onslaught,
    Colossus,
}

impl Track {
    pub const ALL: [Track; 4] = [Self::Embers, Self::Prowl, Self::Onslaught, Self::Colossus];
}

/// A finished track, in 16 bits to halve its memory.
pub struct Loop(Box<[[i16; 2]]>);

impl Loop {
    const FULL_SCALE: f32 = i16::MAX as f32;

    fn new(frames: &[Frame]) -> Self {
        let packed = |sample: f32| (sample * Self::FULL_SCALE) as i16;
        Self(frames.iter().map(|frame| [packed(frame.left), packed(frame.right)]).collect())
    }

    /// An index past the end wraps round.
    pub fn frame(&self, index: usize) -> Frame {
        let [left, right] = self.0[index % LOOP_FRAMES];
        Frame::new(f32::from(left) / Self::FULL_SCALE, f32::from(right) / Self::FULL_SCALE)
    }
}

pub fn render(track: Track) -> Loop {
    let (lufs, parts) = arrangement::of(track);
    let mut frames = vec![Frame::ZERO; LOOP_FRAMES + frames_in(TAIL_SECONDS)];
    let mut sent = vec![0.0; frames.len()];
    for part in &parts {
        perform(part, &mut frames, &mut sent);
    }
    reverb::add(&mut frames, &sent, ECHO_SECONDS);
    // What rings on past the end belongs at the start, and so the loop has no seam.
    let (body, tail) = frames.split_at_mut(LOOP_FRAMES);
    body.iter_mut().zip(tail).for_each(|(frame, ringing)| *frame += *ringing);
    level::set_loudness(body, LOOP_FRAMES, lufs);
    Loop::new(body)
}

fn perform(part: &Part, frames: &mut [Frame], sent: &mut [f32]) {
    let mut rendered = HashMap::new();
    for note in part.line.notes() {
        let sound = rendered.entry((note.pitch.to_bits(), note.steps)).or_insert_with(|| {
            let seconds = (note.steps * STEP_FRAMES) as f32 / SAMPLE_RATE as f32;
            (part.instrument)(note.pitch * part.pitch_ratio, seconds).render(note.step as u64)
        });
        let gains = Frame::from_mono(part.gain * note.accent).panned(Panning(part.pan));
        let start = note.step * STEP_FRAMES;
        for ((frame, sent), played) in frames[start..].iter_mut().zip(&mut sent[start..]).zip(sound.iter()) {
            let (left, right) = (played.left * gains.left, played.right * gains.right);
            frame.left += left;
            frame.right += right;
            *sent += (left + right) / 2.0 * part.echo;
        }
    }
}
