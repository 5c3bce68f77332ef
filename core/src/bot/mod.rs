//! A computer player.

mod aim;
pub(crate) mod cards;
mod caster;
pub(crate) mod movement;
mod way;

use crate::battle::{Battle, Common, Goal, Mode};
use crate::command::{Command, Play};
use throng_compute::Vec2;

/// A computer player for any mode. It knows only what a player could, and acts only through commands.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: u8,
    goes_endless: bool,
    focus: Option<aim::Focus>,
    walk: Vec2,
    map: way::Map,
}

impl Battle {
    /// The spell that a bot would cast now in this Elementalist's place.
    #[doc(hidden)]
    pub fn advised_cast(&self, seat: usize) -> Option<Command> {
        self.common.party.heroes.get(seat).and_then(|_| caster::cast(&self.common, seat))
    }
}

impl Bot {
    /// For this seat. It stops at a night's dawn.
    pub fn new(seat: u8) -> Self {
        Self { seat, goes_endless: false, focus: None, walk: Vec2::ZERO, map: way::Map::default() }
    }

    /// Whether it is ready for Endless when dawn comes.
    pub fn with_endless(self, goes_endless: bool) -> Self {
        Self { goes_endless, ..self }
    }

    /// Its commands for the next tick.
    pub fn play(&mut self, battle: &Battle) -> Vec<Play> {
        let (common, seat) = (&battle.common, usize::from(self.seat));
        if !common.is_seated(seat) || battle.phase().is_final() {
            return Vec::new();
        }
        let mut commands = Vec::new();
        // Bots think on different ticks, so that each sees what the last one picked.
        let pace = common.rules.bots.think_every;
        if (battle.tick() + u32::from(self.seat) * pace.div_ceil(4)).is_multiple_of(pace) {
            self.think(common, &*battle.mode, seat, &mut commands);
        }
        if common.party.heroes.get(seat).is_some_and(|hero| hero.caster.is_some()) {
            commands.extend(caster::attack(common, seat));
        } else {
            self.focus = aim::keep_focus(common, seat, self.focus);
            commands.extend(self.focus.iter().flat_map(|focus| focus.fire(common, seat)));
        }
        commands.into_iter().map(|command| Play { seat: self.seat, command }).collect()
    }

    fn think(&mut self, common: &Common, mode: &dyn Mode, seat: usize, commands: &mut Vec<Command>) {
        let (goal, command) = mode.think(common, seat, self.goes_endless);
        if seat >= common.party.heroes.len() {
            return commands.extend(command);
        }
        commands.extend(caster::prepare(common, mode, seat).or(command).into_iter().chain(caster::cast(common, seat)));
        let walk = match goal {
            Goal::Fight(place, near, urge) => {
                movement::fight(common, mode, seat, (&self.map.way(common, seat, place), near, urge), self.walk)
            }
            Goal::GoTo(place) => movement::approach(common, seat, &self.map.way(common, seat, place)),
            Goal::Stay => Vec2::ZERO,
        };
        if walk != self.walk {
            self.walk = walk;
            commands.push(Command::Walk { east: walk.x as i16, north: walk.y as i16 });
        }
        let dash = movement::escape(common, mode, seat);
        commands.extend(dash.map(|way| Command::Dash { east: way.x as i16, north: way.y as i16 }));
        self.focus = aim::choose_focus(common, seat, self.focus);
    }
}
