//! Discs and lines on a terrain, for what moves on the CPU.

use super::{Terrain, Tile};
use crate::math::Vec2;
use crate::shaders::constants::CONTACT_SLACK;
use crate::units::{Length, METRE};

const MOST_PUSHES: usize = 3;
/// Across the largest world.
const FURTHEST_SEARCH: Length = 3000 * METRE;

impl Terrain {
    /// The offset from the nearest solid tile that is nearer than `reach`.
    fn nearest_solid(&self, at: Vec2, reach: Length) -> Option<Vec2> {
        let [first, last] = [-reach, reach].map(|aside| self.square_at(at + Vec2::new(aside, aside)));
        let solid = first.squares_to(last).filter(|&square| self.tile(square).is_solid());
        let offsets =
            solid.map(|square| at.offset_from_square(self.corner() + square * self.tile_size, self.tile_size));
        offsets.min_by_key(|offset| offset.square()).filter(|offset| offset.square() < i64::from(reach).pow(2))
    }

    /// Whether a disc at this place is clear of walls and water.
    pub fn fits(&self, at: Vec2, radius: Length) -> bool {
        self.nearest_solid(at, (radius - CONTACT_SLACK).max(1)).is_none()
    }

    /// A place at which a disc fits: this one, or where it is pushed out to, or the nearest centre or corner of a tile
    /// within `reach`.
    pub fn nearest_fit(&self, at: Vec2, radius: Length, reach: Length) -> Option<Vec2> {
        let pushed = self.swept(at.to_position(), at.to_position(), radius).to_place();
        if let Some(place) = [at, pushed].into_iter().find(|&place| self.fits(place, radius)) {
            return Some(place);
        }
        let half = Vec2::new(self.tile_size / 2, self.tile_size / 2);
        let within = |reach: Length| {
            let [low, high] = [-reach, reach].map(|aside| self.square_at(at + Vec2::new(aside, aside)));
            let (low, high) =
                (Vec2::new(low.x.max(0), low.y.max(0)), Vec2::new(high.x.min(self.size.x), high.y.min(self.size.y)));
            let open = low.squares_to(high).filter(|&square| !self.tile(square).is_solid());
            let places = open.flat_map(|square| [self.centre_of(square), self.centre_of(square) + half]);
            let fitting = places.filter(|&place| (place - at).is_within(reach) && self.fits(place, radius));
            fitting.min_by_key(|&place| (place - at).square())
        };
        let reach = reach.min(FURTHEST_SEARCH);
        std::iter::successors(Some(reach.min(self.tile_size)), |&last| (last < reach).then(|| reach.min(4 * last)))
            .find_map(within)
    }

    /// Where a disc ends that means to move between two positions, in 1/65536 m. It slides along what stops it.
    pub fn swept(&self, start: Vec2, wanted: Vec2, radius: Length) -> Vec2 {
        let (radius, run) = (radius.max(4 * CONTACT_SLACK), wanted - start);
        let steps = run.heading().length / (radius * 16) + 1;
        let (mut position, step) = (start, Vec2::new(run.x / steps, run.y / steps));
        for nth in 0..steps {
            let mut trial = position + if nth == 0 { run - step * (steps - 1) } else { step };
            for _ in 0..MOST_PUSHES {
                let Some(apart) = self.nearest_solid(trial.to_place(), radius).map(Vec2::heading) else { break };
                trial += apart.unit.stretched(radius - apart.length).to_position();
            }
            if !self.fits(trial.to_place(), radius) {
                break;
            }
            position = trial;
        }
        position
    }

    /// Whether the line between two places meets a tile of these.
    pub fn is_crossed(&self, start: Vec2, end: Vec2, stops: impl Fn(Tile) -> bool) -> bool {
        let (mut square, last, run) = (self.square_at(start), self.square_at(end), end - start);
        while !stops(self.tile(square)) {
            if square == last {
                return false;
            }
            let ahead = square + Vec2::new((run.x >= 0).into(), (run.y >= 0).into());
            let gap = self.corner() + ahead * self.tile_size - start;
            let is_sooner = (i64::from(gap.x) * i64::from(run.y)).abs() <= (i64::from(gap.y) * i64::from(run.x)).abs();
            if square.y == last.y || (square.x != last.x && is_sooner) {
                square.x += run.x.signum();
            } else {
                square.y += run.y.signum();
            }
        }
        true
    }
}
