//! Discs and lines on a terrain, for what moves on the CPU.

use super::{Terrain, Tile};
use crate::math::Vec2;
use crate::shaders::constants::CONTACT_SLACK;
use crate::units::Length;

const MOST_PUSHES: usize = 3;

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

    /// This place if a disc fits there, and otherwise the nearest centre or corner of a tile where one does.
    pub fn nearest_fit(&self, at: Vec2, radius: Length) -> Option<Vec2> {
        if self.fits(at, radius) {
            return Some(at);
        }
        let (home, half) = (self.square_at(at), Vec2::new(self.tile_size / 2, self.tile_size / 2));
        let furthest = home.x.abs().max(home.y.abs()) + self.size.x.max(self.size.y);
        let within = |reach: i32| {
            let low = Vec2::new((home.x - reach).max(0), (home.y - reach).max(0));
            let high = Vec2::new((home.x + reach).min(self.size.x - 1), (home.y + reach).min(self.size.y - 1));
            let open = low.squares_to(high).filter(|&square| !self.tile(square).is_solid());
            let places = open.flat_map(|square| [self.centre_of(square), self.centre_of(square) + half]);
            let nearest = places.filter(|&place| self.fits(place, radius)).min_by_key(|&place| (place - at).square());
            nearest.filter(|&place| reach > 2 * furthest || (place - at).is_within(reach * self.tile_size))
        };
        std::iter::successors(Some(2), |&reach| (reach <= 2 * furthest).then_some(reach * 2)).find_map(within)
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
