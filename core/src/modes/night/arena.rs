//! The ground round the fire.

use super::rules::NightRules;
use crate::battle::{Arena, CoverKind};
use crate::exact::{Decimal, clockwise_from_north};
use crate::rules::{CommonRules, Density, Pillar};
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, TURN};
use throng_compute::{Cover, Rising, Vec2};

const FOR_WILD_ANGLE: u32 = 1100;
const FOR_WILD_DISTANCE: u32 = 1101;
const FURTHEST_RISING: Length = 64 * METRE;

impl NightRules {
    /// Where a gun is sold.
    pub fn stand(&self, common: &CommonRules, gun: usize) -> Vec2 {
        clockwise_from_north(common.guns[gun].stand, self.arena.stands.out)
    }

    pub fn lay_out(&self, common: &CommonRules, density: &Density, seed: u64) -> Arena {
        let rules = &self.arena;
        let scaled = |metres: Decimal| (metres.exact() * density.arena).length();
        let (edge, spawns_within) = (scaled(rules.edge), scaled(rules.spawns_within));
        let cover = |at: Vec2, pillar: Pillar| Cover { at, radius: pillar.radius, height: pillar.height };

        let mut covers = vec![cover(Vec2::ZERO, rules.hearth)];
        covers.extend((0..common.guns.len()).map(|gun| cover(self.stand(common, gun), rules.stands.pillar)));
        covers.extend((0..rules.stones.count).map(|stone| {
            let angle = (2 * stone + 1) * TURN / (2 * rules.stones.count);
            cover(clockwise_from_north(angle as i32, scaled(rules.stones.out)), rules.stones.pillar)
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
        Arena { edge, spawns_within, covers, ..Arena::open((edge / METRE + 1) as u32) }
    }

    pub fn rising(&self, arena: &Arena, density: &Density) -> Rising {
        let waves = &self.waves;
        let furthest = (waves.furthest.exact() * density.arena).length().min(FURTHEST_RISING);
        Rising {
            nearest: (waves.nearest.exact() * density.nearest).length().min(furthest),
            furthest,
            within: arena.spawns_within,
            stuck_ticks: waves.stuck_time,
            stuck_beyond: waves.stuck_beyond,
        }
    }

    /// Cover is known by its size.
    pub fn cover_kind(&self, cover: &Cover) -> CoverKind {
        let rules = &self.arena;
        let kinds = [
            (rules.hearth, CoverKind::Hearth),
            (rules.stands.pillar, CoverKind::Stand),
            (rules.rock, CoverKind::Rock),
            (rules.tree, CoverKind::Tree),
        ];
        let alike = kinds.iter().find(|(pillar, _)| (pillar.radius, pillar.height) == (cover.radius, cover.height));
        alike.map_or(CoverKind::Stone, |alike| alike.1)
    }
}
