//! The path that some kinds of body follow, as the kernels read it.

use super::Setup;
use crate::error::{Error, ensure, require};
use crate::shaders::constants::{MAX_CORNERS, PATH_PARTS};
use crate::shaders::rows::LegRow;
use crate::units::{Length, METRE};

/// As far as a unit vector can be stretched.
const LONGEST_LEG: Length = 120 * METRE;
/// In its parts, with room for a step and a child's offset, it fits a word.
const LONGEST_PATH: Length = 900 * METRE;

impl Setup {
    fn leg_lengths(&self) -> impl Iterator<Item = Length> {
        self.path.windows(2).map(|ends| (ends[1] - ends[0]).square().isqrt() as Length)
    }

    pub(super) fn check_path(&self) -> Result<(), Error> {
        require("the number of the path's corners", self.path.len(), 0..=MAX_CORNERS as usize)?;
        self.path.iter().try_for_each(|&corner| self.check_place("a corner of the path", corner))?;
        self.leg_lengths().try_for_each(|length| require("a leg of the path", length, 1..=LONGEST_LEG))?;
        require("the path's length", self.leg_lengths().sum(), 0..=LONGEST_PATH)?;
        let is_followed = self.content.kinds.iter().any(|kind| kind.path_speed.is_some());
        ensure(!is_followed || self.path.len() > 1, || "a kind follows the path, which needs two corners".into())
    }

    pub(crate) fn path_length(&self) -> u32 {
        self.leg_lengths().sum::<Length>() as u32 * PATH_PARTS
    }

    pub(crate) fn leg_rows(&self) -> impl Iterator<Item = LegRow> {
        self.path.windows(2).zip(self.leg_lengths()).scan(0, |travelled, (ends, length)| {
            let start = std::mem::replace(travelled, *travelled + length as u32 * PATH_PARTS);
            Some(LegRow { x: ends[0].x, y: ends[0].y, bearing: (ends[1] - ends[0]).heading().unit.packed(), start })
        })
    }
}
