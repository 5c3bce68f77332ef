//! Orders for groups of bodies.

use crate::content::MAX_TICKS;
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::GroupRow;
use crate::units::Ticks;
use serde::{Deserialize, Serialize};

/// What the bodies of one [group](crate::Spawn::group) do, from this tick until the group's next order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupOrder {
    /// Below [`MAX_GROUPS`].
    pub group: u8,
    /// Where they walk.
    pub tactic: Tactic,
    /// After this long they charge.
    pub lasts: Option<Ticks>,
}

/// Where a group's bodies walk. Under any of these they attack whatever comes within their range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tactic {
    /// At the nearest enemy.
    #[default]
    Charge,
    /// Nowhere.
    Hold,
    /// To a line, along which they spread evenly. With both ends alike, it is a place. They are in 1/1024 m.
    March {
        /// One end.
        from: Vec2,
        /// The other.
        to: Vec2,
    },
}

impl GroupOrder {
    /// One that stands until the next.
    pub fn new(group: u8, tactic: Tactic) -> Self {
        Self { group, tactic, lasts: None }
    }

    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(setup.teams, || "only a world with `teams` can give a group an order".into())?;
        require("a group", u32::from(self.group), 0..=MAX_GROUPS - 1)?;
        require("an order's time", self.lasts.unwrap_or(1), 1..=MAX_TICKS)?;
        let Tactic::March { from, to } = self.tactic else { return Ok(()) };
        [from, to].into_iter().try_for_each(|end| setup.check_place("the end of a march", end))
    }
}

impl Tactic {
    pub(crate) fn row(self) -> GroupRow {
        match self {
            Self::Charge => GroupRow::default(),
            Self::Hold => GroupRow { tactic: TACTIC_HOLD, ..GroupRow::default() },
            Self::March { from, to } => {
                GroupRow { tactic: TACTIC_MARCH, from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y }
            }
        }
    }
}
