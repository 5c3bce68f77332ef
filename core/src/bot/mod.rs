//! A computer player. It knows only what a report tells its warden, and acts only through commands.

mod aim;
mod footwork;
mod shopping;
mod stand_in;

pub use stand_in::StandIn;

use crate::command::{Command, Play};
use crate::night::{Night, Phase};
use throng_compute::Vec2;

#[derive(Clone, Debug)]
pub struct Bot {
    seat: u8,
    goes_endless: bool,
    focus: Option<aim::Focus>,
    walk: Vec2,
}

impl Bot {
    pub fn new(seat: u8) -> Self {
        Self { seat, goes_endless: false, focus: None, walk: Vec2::ZERO }
    }

    /// Whether it is ready for Endless when dawn comes.
    pub fn with_endless(self, goes_endless: bool) -> Self {
        Self { goes_endless, ..self }
    }

    /// Its commands for the next tick.
    pub fn play(&mut self, night: &Night) -> Vec<Play> {
        let seat = usize::from(self.seat);
        if night.state.wardens.get(seat).is_none_or(|warden| !warden.connected) || night.phase() == Phase::Lost {
            return Vec::new();
        }
        let mut commands = Vec::new();
        // Bots think on different ticks, so that each sees what the last one picked.
        let pace = night.book.bots.think_every;
        if (night.tick() + u32::from(self.seat) * pace.div_ceil(4)).is_multiple_of(pace) {
            self.think(night, seat, &mut commands);
        }
        self.focus = aim::keep_focus(night, seat, self.focus);
        commands.extend(self.focus.iter().flat_map(|focus| focus.fire(night, seat)));
        commands.into_iter().map(|command| Play { seat: self.seat, command }).collect()
    }

    fn think(&mut self, night: &Night, seat: usize, commands: &mut Vec<Command>) {
        let errand = shopping::errand(night, seat, self.goes_endless);
        let walk = match errand {
            _ if night.phase().is_fight() => footwork::fight(night, seat, self.walk),
            shopping::Errand::GoTo(place) => footwork::approach(night, seat, place),
            _ => Vec2::ZERO,
        };
        if let shopping::Errand::Do(command) = errand {
            commands.push(command);
        }
        if walk != self.walk {
            self.walk = walk;
            commands.push(Command::Walk { east: walk.x as i16, north: walk.y as i16 });
        }
        self.focus = aim::choose_focus(night, seat, self.focus);
    }
}
