//! The ground that a game is played on.

use crate::exact::Decimal;
use crate::rules::{Book, Density, Pillar};
use serde::{Deserialize, Serialize};
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, TURN};
use throng_compute::{Cover, Rising, Vec2};

const FOR_WILD_ANGLE: u32 = 1100;
const FOR_WILD_DISTANCE: u32 = 1101;
const NORTH: u32 = TURN / 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub half_side: u32,
    /// 0 if the whole square is open.
    pub edge: Length,
    pub spawns_within: Length,
    pub covers: Vec<Cover>,
}

fn clockwise_from_north(angle: i32, distance: Length) -> Vec2 {
    Vec2::direction(NORTH.wrapping_sub_signed(angle)).stretched(distance)
}

pub(crate) fn stand(book: &Book, gun: usize) -> Vec2 {
    clockwise_from_north(book.guns[gun].stand, book.arena.stands_out)
}

/// On the diagonals, from the north-east round.
pub(crate) fn start(book: &Book, seat: usize) -> Vec2 {
    clockwise_from_north((TURN / 8 + seat as u32 * TURN / 4) as i32, book.arena.start)
}

impl Arena {
    pub fn open(half_side: u32) -> Self {
        Self { half_side, edge: 0, spawns_within: half_side as Length * METRE, covers: Vec::new() }
    }

    pub fn standard(book: &Book, density: &Density, seed: u64) -> Self {
        let rules = &book.arena;
        let scaled = |metres: Decimal| (metres.exact() * density.arena).length();
        let (edge, spawns_within) = (scaled(rules.edge), scaled(rules.spawns_within));
        let cover = |at: Vec2, pillar: Pillar| Cover { at, radius: pillar.radius, height: pillar.height };

        let mut covers = vec![cover(Vec2::ZERO, rules.hearth)];
        covers.extend((0..book.guns.len()).map(|gun| cover(stand(book, gun), rules.stand)));
        covers.extend((0..rules.stone_count).map(|stone| {
            let angle = (2 * stone + 1) * TURN / (2 * rules.stone_count);
            cover(clockwise_from_north(angle as i32, scaled(rules.stones_out)), rules.stone)
        }));
        // Each keeps to the middle of its own slice of the circle, so no two make a trap.
        let dice = Dice::new(seed, 0);
        covers.extend((0..rules.wilds).map(|wild| {
            let pillar = if wild % 2 == 0 { rules.rock } else { rules.tree };
            let slice = TURN / rules.wilds;
            let angle = wild * slice + dice.below(FOR_WILD_ANGLE, wild, slice / 2);
            let band = (edge - spawns_within - 2 * pillar.radius).max(0);
            let distance = spawns_within + pillar.radius + dice.below(FOR_WILD_DISTANCE, wild, band as u32) as Length;
            cover(clockwise_from_north(angle as i32, distance.min(edge)), pillar)
        }));
        Self { half_side: (edge / METRE + 1) as u32, edge, spawns_within, covers }
    }

    pub fn rising(&self, book: &Book, density: &Density) -> Rising {
        let waves = &book.waves;
        Rising {
            nearest: (waves.nearest.exact() * density.arena).length(),
            furthest: (waves.furthest.exact() * density.arena).length(),
            within: self.spawns_within,
            stuck_ticks: waves.stuck_time,
            stuck_beyond: waves.stuck_beyond,
            ..Rising::default()
        }
    }

    /// The nearest position at which a body of this radius is inside the arena and outside its cover.
    pub fn cleared(&self, position: Vec2, radius: Length) -> Vec2 {
        let clear =
            self.covers.iter().fold(position, |position, cover| position.pushed_clear(cover.at, cover.radius + radius));
        if self.edge > 0 && !clear.to_place().is_within(self.edge - radius) {
            return clear.heading().unit.stretched((self.edge - radius) * 64);
        }
        clear.bounded(self.half_side as i32 * METRE * 64)
    }

    /// Whether no cover taller than `height` stands between two places.
    pub fn is_clear_between(&self, from: Vec2, to: Vec2, height: Length) -> bool {
        let toward = (to - from).heading();
        !self.covers.iter().any(|cover| {
            let offset = cover.at - from;
            let is_between = (0..toward.length).contains(&offset.along(toward.unit));
            cover.height > height && is_between && offset.along(toward.unit.left()).abs() < cover.radius
        })
    }
}
