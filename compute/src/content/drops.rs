//! What bodies drop as they die.

use super::Chance;
use crate::shaders::constants::{POOL_0, POOL_1, POOL_2, POOL_3};
use crate::units::Ticks;
use serde::{Deserialize, Serialize};

/// Where pickups lie. No pool takes another's places. When one is full a drop replaces its oldest, except in the
/// first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pool {
    /// 260 places. When it is full, a drop adds its value to the nearest pickup, so no value is lost.
    #[default]
    Merging,
    /// 256 places.
    Large,
    /// 64 places.
    Small,
    /// 128 places.
    Medium,
}

impl Pool {
    /// In the order that a [`Watcher`](crate::Watcher) numbers them.
    pub const ALL: [Self; 4] = [Self::Merging, Self::Large, Self::Small, Self::Medium];

    /// How many places it has.
    pub const fn capacity(self) -> u32 {
        [POOL_0, POOL_1, POOL_2, POOL_3][self as usize]
    }

    pub(crate) fn places(self) -> std::ops::Range<usize> {
        let first: u32 = Self::ALL[..self as usize].iter().map(|pool| pool.capacity()).sum();
        first as usize..(first + self.capacity()) as usize
    }
}

/// One roll that every death makes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropRule {
    /// Where the drop lies.
    pub pool: Pool,
    /// It drops either, at even odds.
    pub items: [u8; 2],
    /// Until it can be taken.
    pub delay: Ticks,
    /// With 0 it stays until it is taken or replaced.
    pub lifetime: Ticks,
    /// By kind. A kind past the list's end drops nothing.
    pub odds: Vec<DropOdds>,
}

/// What one kind of body drops under a [`DropRule`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropOdds {
    /// That it drops.
    pub chance: Chance,
    /// The [pickup's](crate::Pickup::value).
    pub value: u32,
}
