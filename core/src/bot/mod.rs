//! A computer player.

mod aim;
mod cards;
mod caster;
mod footwork;
mod horde;
mod night;
mod siege;
mod stair;
#[doc(hidden)]
mod stand_in;

pub use stand_in::StandIn;

use crate::battle::{Battle, Course};
use crate::command::{Command, Play};
use throng_compute::Vec2;
use throng_compute::units::Length;

/// Where a bot means to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Stay,
    GoTo(Vec2),
    /// It keeps out of harm's way, and within this distance of a place if it can. The last is how much it minds.
    Fight(Vec2, Length, i64),
}

type Thought = (Errand, Option<Command>);

/// How a bot plays one mode.
trait Tactics {
    fn think(&self, battle: &Battle, bot: &Bot) -> Thought;

    /// What the ground adds to the cost of a walk that ends here. The tilts are this walk's and the last one's.
    fn peril(&self, battle: &Battle, end: Vec2, _tilts: [Vec2; 2]) -> i64 {
        footwork::near_the_edge(battle, end)
    }

    /// How many an Elementalist has to choose from.
    fn signatures(&self) -> u64 {
        1
    }
}

fn tactics(battle: &Battle) -> &dyn Tactics {
    match battle.course() {
        Course::Night(night) => night,
        Course::Siege(siege) => &**siege,
        Course::Stair(stair) => stair,
        Course::Horde(horde) => &**horde,
    }
}

/// A computer player for any mode. It knows only what a player could, and acts only through commands.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: u8,
    goes_endless: bool,
    focus: Option<aim::Focus>,
    walk: Vec2,
}

impl Bot {
    /// For this seat. It stops at a night's dawn.
    pub fn new(seat: u8) -> Self {
        Self { seat, goes_endless: false, focus: None, walk: Vec2::ZERO }
    }

    /// Whether it is ready for Endless when dawn comes.
    pub fn with_endless(self, goes_endless: bool) -> Self {
        Self { goes_endless, ..self }
    }

    /// Its commands for the next tick.
    pub fn play(&mut self, battle: &Battle) -> Vec<Play> {
        let seat = usize::from(self.seat);
        if !battle.is_seated(seat) || battle.phase().is_final() {
            return Vec::new();
        }
        let mut commands = Vec::new();
        // Bots think on different ticks, so that each sees what the last one picked.
        let pace = battle.book.bots.think_every;
        if (battle.tick() + u32::from(self.seat) * pace.div_ceil(4)).is_multiple_of(pace) {
            self.think(battle, seat, &mut commands);
        }
        if battle.state.wardens.get(seat).is_some_and(|warden| warden.caster.is_some()) {
            commands.extend(caster::attack(battle, seat));
        } else {
            self.focus = aim::keep_focus(battle, seat, self.focus);
            commands.extend(self.focus.iter().flat_map(|focus| focus.fire(battle, seat)));
        }
        commands.into_iter().map(|command| Play { seat: self.seat, command }).collect()
    }

    fn think(&mut self, battle: &Battle, seat: usize, commands: &mut Vec<Command>) {
        let (errand, command) = tactics(battle).think(battle, self);
        if !battle.rules.has_wardens() {
            return commands.extend(command);
        }
        commands.extend(caster::prepare(battle, seat).or(command).into_iter().chain(caster::cast(battle, seat)));
        let walk = match errand {
            Errand::Fight(place, near, urge) => footwork::fight(battle, seat, (place, near, urge), self.walk),
            Errand::GoTo(place) => footwork::approach(battle, seat, place),
            Errand::Stay => Vec2::ZERO,
        };
        if walk != self.walk {
            self.walk = walk;
            commands.push(Command::Walk { east: walk.x as i16, north: walk.y as i16 });
        }
        self.focus = aim::choose_focus(battle, seat, self.focus);
    }
}
