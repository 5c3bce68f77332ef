//! How far a bot has to walk to its goal.

use super::movement::distance;
use crate::battle::Common;
use std::sync::Arc;
use throng_compute::internal::{Distances, Pathfinder};
use throng_compute::units::{Length, METRE};
use throng_compute::{Tile, Vec2};

/// Above the longest walk that a bot imagines.
const LOOKS_AROUND: Length = 6 * METRE;
/// For a place that is further from the goal than all that were looked at.
const ASTRAY: i64 = 1 << 32;

/// A bot's knowledge of the terrain, which it works out when it first needs it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Map(Option<Arc<Pathfinder>>);

pub(crate) struct Way<'a> {
    goal: Vec2,
    /// `None` where the straight line is open, or nothing is.
    distances: Option<Distances<'a>>,
}

impl Map {
    pub fn way(&mut self, common: &Common, seat: usize, goal: Vec2) -> Way<'_> {
        let (arena, from, radius) = (&common.arena, common.party.heroes[seat].place(), common.rules.hero.shape.radius);
        let barring = arena.terrain.as_ref().filter(|terrain| terrain.is_crossed(from, goal, Tile::is_solid));
        let distances = barring.and_then(|terrain| {
            // One bot may go on to play another game.
            self.0.take_if(|known| !known.is_of(terrain, &arena.covers));
            let pathfinder = self.0.get_or_insert_with(|| Arc::new(Pathfinder::new(terrain, &arena.covers, radius)));
            pathfinder.distances(arena.open_ground(goal, radius), from, LOOKS_AROUND)
        });
        Way { goal, distances }
    }
}

impl Way<'_> {
    pub fn length_from(&self, place: Vec2) -> i64 {
        self.distances.as_ref().map_or(distance(place, self.goal), |distances| distances.at(place).unwrap_or(ASTRAY))
    }
}
