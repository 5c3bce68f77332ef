//! A guest's own commands, until the host has played them. The guest's screen shows them at once.

use super::prediction;
use super::protocol::{AimedShot, Batch, Epoch, Frame};
use crate::battle::Battle;
use crate::command::Command;
use std::collections::VecDeque;
use throng_compute::Vec2;
use throng_compute::units::{FINE_METRE, FULL_CHARGE, SECOND, Ticks};

/// With the host this far behind, the guest's clock stops until it is heard from.
const MOST_FRAMES: usize = 2 * SECOND as usize;
const MOST_FORESEEN: usize = SECOND as usize / 2;
/// So that a frame always fits a packet.
const MOST_COMMANDS: usize = 8;

/// The guest's own hero, as it will be once the host has played all that the guest has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    /// In metres.
    pub at: [f32; 2],
    /// Whether the guest's gun and its lance fire in this tick.
    pub fired: [bool; 2],
}

pub(super) struct PendingInputs {
    /// Those that no tick played so far has used up.
    frames: VecDeque<Frame>,
    /// The number of the first of them.
    first: u32,
    /// The number of the next that the host wants.
    wanted: u32,
    charges: [i32; 2],
    /// The way that the guest means to walk, and whether a frame has said so.
    walk: (Command, bool),
    pub has_shot: bool,
}

impl PendingInputs {
    /// `earlier` is the one that a restore has made useless.
    pub fn new(earlier: Option<Self>) -> Self {
        let walk = earlier.map_or(Command::Walk { east: 0, north: 0 }, |earlier| earlier.walk.0);
        Self {
            frames: VecDeque::new(),
            first: 0,
            wanted: 0,
            charges: [FULL_CHARGE; 2],
            walk: (walk, false),
            has_shot: false,
        }
    }

    fn frame_of(&mut self, battle: &Battle, seat: u8, commands: &[Command]) -> (Frame, [bool; 2]) {
        let (mut frame, mut aims) = (Frame::default(), [None; 2]);
        // The host stops one who has been silent, so a walk is said again now and then.
        let is_due = (self.first as usize + self.frames.len()).is_multiple_of(SECOND as usize / 2);
        frame.commands.extend((!std::mem::replace(&mut self.walk.1, true) || is_due).then_some(self.walk.0));
        for &command in commands {
            match command {
                Command::Fire { trigger, aim, .. } => {
                    aims[trigger as usize] = Some(AimedShot { trigger, aim, seen: battle.tick() })
                }
                Command::Walk { .. } => {}
                _ => frame.commands.push(command),
            }
        }
        frame.commands.truncate(MOST_COMMANDS);
        let fired = prediction::predict_shots(&battle.common, seat, &mut self.charges, aims.map(|aim| aim.is_some()));
        frame.shots.extend(aims.into_iter().zip(fired).filter_map(|(aim, fires)| aim.filter(|_| fires)));
        (frame, fired)
    }

    /// One tick of the guest's own clock.
    pub fn add(&mut self, battle: &Battle, seat: u8, commands: &[Command]) -> Prediction {
        let walk = commands.iter().rfind(|command| matches!(command, Command::Walk { .. }));
        self.walk = walk.filter(|&&walk| walk != self.walk.0).map_or(self.walk, |&walk| (walk, false));
        let mut fired = [false; 2];
        if self.frames.len() < MOST_FRAMES {
            let frame;
            (frame, fired) = self.frame_of(battle, seat, commands);
            self.has_shot |= !frame.shots.is_empty();
            self.frames.push_back(frame);
        }
        let ticks = self.frames.iter().take(MOST_FORESEEN).map(|frame| &frame.commands[..]);
        let position = prediction::predict_walk(&battle.common, seat, ticks).unwrap_or(Vec2::ZERO);
        Prediction { at: [position.x, position.y].map(|length| length as f32 / FINE_METRE as f32), fired }
    }

    pub fn acknowledge(&mut self, wanted: u32) {
        self.wanted = self.wanted.max(wanted.min(self.first + self.frames.len() as u32));
    }

    pub fn use_up(&mut self, taken: u8) {
        let count = usize::from(taken).min(self.frames.len());
        self.frames.drain(..count);
        self.first += count as u32;
    }

    pub fn batch(&self, epoch: Epoch, tick_wanted: Ticks) -> Batch<Frame> {
        let first = self.wanted.max(self.first);
        Batch::of(epoch, tick_wanted, first, self.frames.iter().skip((first - self.first) as usize))
    }
}
