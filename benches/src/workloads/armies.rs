//! `armies`: two teams of warriors and archers, drawn up in lines and kept at full strength.

use super::Fight;
use super::scene::{Arrangement, Switches, part_of};
use throng_compute::units::{Length, METRE, Ticks};
use throng_compute::{Capacity, Kills, Placement, Setup, Spawn, Vec2};
use throng_core::content::ContentBuilder;
use throng_core::{Error, Rules};

/// Of the deepest line. Each side of a front has one of warriors, and one of archers behind it.
const DEEPEST: Length = 25 * METRE;
/// From each army to the front.
const GAP: Length = 3 * METRE;

impl Fight {
    /// Two armies at one body to a square metre, half of them archers, with each death replaced. A large battle has
    /// several fronts, so that every archer has a target.
    pub fn armies(rules: &Rules) -> Self {
        Self::new("armies", rules, Arrangement::Armies, Switches::ALL)
    }
}

/// The fronts run from west to east, and the lines between two of them are of one team.
pub(super) struct Armies {
    /// Of the warriors, and of the archers.
    kinds: [u8; 2],
    bodies: u32,
    /// It is odd, so that one front runs through the centre.
    fronts: u32,
    depth: Length,
    half_width: Length,
}

impl Armies {
    pub fn new(builder: &ContentBuilder, bodies: u32) -> Result<Self, Error> {
        let side = (u64::from(bodies) * (METRE as u64).pow(2)).isqrt() as Length;
        let depth = (side / 6).clamp(METRE, DEEPEST);
        let fronts = (side / (4 * depth)) as u32 | 1;
        let half_width = (i64::from(side).pow(2) / (8 * i64::from(depth) * i64::from(fronts))) as Length;
        Ok(Self { kinds: [builder.kind("warrior")?, builder.kind("archer")?], bodies, fronts, depth, half_width })
    }

    fn half_pitch(&self) -> Length {
        2 * self.depth + GAP
    }

    pub fn setup(&self, shared: Setup) -> Setup {
        let half_side = self.half_width.max(self.half_pitch() * self.fronts as Length) / METRE + 8;
        let capacity = Capacity { bodies: self.bodies, arrows: 16 + self.bodies * 3 / 10, ..Capacity::default() };
        let mut setup = Setup { half_side: half_side as u32, teams: true, capacity, ..shared };
        setup.content.drops.clear();
        setup
    }

    /// `rank` is 0 for the warriors.
    fn line(&self, front: u32, team: u8, rank: usize, count: u32) -> Spawn {
        let side = if (front + self.fronts / 2 + u32::from(team)).is_multiple_of(2) { 1 } else { -1 };
        let middle = (2 * front as Length + 1 - self.fronts as Length) * self.half_pitch();
        let centre = Vec2::new(0, middle + side * (GAP + self.depth / 2 + rank as Length * self.depth)).to_position();
        let half_size = Vec2::new(self.half_width, self.depth / 2).to_position();
        Spawn { team, ..Spawn::new(self.kinds[rank], count, Placement::Rectangle { centre, half_size }) }
    }

    pub fn first_crowd(&self) -> Vec<Spawn> {
        let lines = 4 * self.fronts;
        let line = |nth: u32| {
            self.line(nth / 4, 1 + nth as u8 % 2, nth as usize / 2 % 2, part_of(self.bodies, lines, nth..nth + 1))
        };
        (0..lines).map(line).collect()
    }

    /// Each tick's go to the next front.
    pub fn replacements(&self, kills: &Kills, tick: Ticks) -> Spawn {
        self.line(tick % self.fronts, 3 - kills.by.team(), usize::from(kills.kind == self.kinds[1]), kills.count)
    }
}
