//! Where the host checks one guest's commands and puts them into ticks.
//!
//! The rules themselves check weapon, rate, speed, place, phase and purse. A guest names no seat.

use crate::battle::Battle;
use crate::command::{Command, Play};
use crate::net::HISTORY;
use crate::net::protocol::{AimedShot, Batch, Frame};
use std::collections::VecDeque;
use throng_compute::Aim;
use throng_compute::units::{SECOND, Ticks};

/// Later ones are not acknowledged until there is room.
const MOST_FRAMES: usize = 2 * SECOND as usize;
/// Frames come two to a packet. Any more than this are only delay, and are used up at once.
const FRAMES_IN_HAND: usize = 2;
const MOST_COMMANDS_A_FRAME: usize = 8;
/// Of those besides walking and firing. The allowance grows back by one every few ticks.
const MOST_AT_ONCE: u32 = 8;
const TICKS_A_COMMAND: u32 = 3;
/// The guest's last movement is held through a silence of this long, and then the hero stands still.
const HOLDS_FOR: Ticks = SECOND;

#[derive(Default)]
pub(in crate::net) struct InputQueue {
    /// The number of the next frame wanted.
    pub wanted: u32,
    frames: VecDeque<Frame>,
    /// By trigger. Each waits for its weapon to charge.
    shots: [Option<AimedShot>; 2],
    /// In ticks.
    spent: u32,
    silence: Ticks,
}

impl InputQueue {
    pub fn accept(&mut self, batch: Batch<Frame>) {
        for mut frame in batch.items_from(self.wanted).take(MOST_FRAMES - self.frames.len()) {
            // A shot names its own moment, so it need not queue. One that names a body would never miss.
            for shot in frame.shots.drain(..).filter(|shot| matches!(shot.aim, Aim::Camera { .. } | Aim::Point(_))) {
                self.shots[shot.trigger as usize] = Some(shot);
            }
            frame.commands.truncate(MOST_COMMANDS_A_FRAME);
            self.frames.push_back(frame);
            self.wanted = self.wanted.wrapping_add(1);
        }
    }

    fn fire(&mut self, battle: &Battle, seat: u8, history_from: Ticks) -> Vec<Command> {
        let mut commands = Vec::new();
        for waiting in &mut self.shots {
            let Some(AimedShot { trigger, aim, seen }) = *waiting else { continue };
            let back = battle.tick().saturating_sub(seen.max(history_from)).min(HISTORY) as u8;
            let command = Command::Fire { trigger, aim, back };
            if !battle.is_idle(&Play { seat, command }) {
                commands.push(command);
                *waiting = None;
            }
        }
        commands
    }

    /// The guest's commands for the next tick, and how many frames they used up. No shot is aimed before
    /// `history_from`.
    pub fn take(&mut self, battle: &Battle, seat: u8, history_from: Ticks) -> (Vec<Command>, u8) {
        let count = self.frames.len().saturating_sub(FRAMES_IN_HAND).max(1).min(self.frames.len());
        self.silence = if count == 0 { self.silence.saturating_add(1) } else { 0 };
        self.spent = self.spent.saturating_sub(1);
        let mut walk = (self.silence == HOLDS_FOR).then_some(Command::Walk { east: 0, north: 0 });
        let (mut feed, mut others) = (None, Vec::new());
        for command in self.frames.drain(..count).flat_map(|frame| frame.commands) {
            match command {
                Command::Walk { .. } => walk = Some(command),
                Command::Feed { held: true } => feed = Some(command),
                Command::Join | Command::Leave | Command::GiveUp | Command::ClearHistory | Command::Fire { .. } => {}
                // It is the one long command, and a whole party's tick must fit a packet.
                Command::Attune(_) if others.iter().any(|other| matches!(other, Command::Attune(_))) => {}
                _ if self.spent + TICKS_A_COMMAND > MOST_AT_ONCE * TICKS_A_COMMAND => {}
                _ => {
                    self.spent += TICKS_A_COMMAND;
                    others.push(command);
                }
            }
        }
        (walk.into_iter().chain(feed).chain(others).chain(self.fire(battle, seat, history_from)).collect(), count as u8)
    }
}
