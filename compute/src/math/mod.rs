//! Integer geometry and random numbers, bit for bit as the shaders compute them.

pub(crate) mod bits;

use crate::units::{Length, UNIT};
use bits::{GOLDEN, scale_down, scramble};
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// East and north. Its arithmetic overflows as `i32`'s does, which nothing within a world comes near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vec2 {
    /// East.
    pub x: i32,
    /// North.
    pub y: i32,
}

/// A point or offset above the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vec3 {
    /// East.
    pub x: i32,
    /// North.
    pub y: i32,
    /// Up.
    pub z: i32,
}

/// A direction and a distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// Of length [`UNIT`], or zero for a zero offset.
    pub unit: Vec2,
    /// In the offset's own units.
    pub length: i32,
}

impl Vec2 {
    /// The world's centre, or no offset.
    pub const ZERO: Self = Self::new(0, 0);

    /// From east and north.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point this far above it.
    pub const fn at_height(self, z: i32) -> Vec3 {
        Vec3 { x: self.x, y: self.y, z }
    }

    /// The place (1/1024 m) of a position (1/65536 m).
    #[inline]
    pub const fn to_place(self) -> Self {
        Self::new(self.x >> 6, self.y >> 6)
    }

    /// The position (1/65536 m) of a place (1/1024 m).
    #[inline]
    pub const fn to_position(self) -> Self {
        Self::new(self.x * 64, self.y * 64)
    }

    #[inline]
    #[doc(hidden)]
    pub const fn scaled_down(self, bits: u32) -> Self {
        Self::new(scale_down(self.x, bits), scale_down(self.y, bits))
    }

    /// With each coordinate kept between `-limit` and `limit`.
    #[inline]
    pub fn bounded(self, limit: i32) -> Self {
        Self::new(self.x.max(-limit).min(limit), self.y.max(-limit).min(limit))
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// How far this offset runs along `unit`.
    #[inline]
    pub const fn along(self, unit: Self) -> i32 {
        ((self.x as i64 * unit.x as i64 + self.y as i64 * unit.y as i64) / UNIT as i64) as i32
    }

    /// The offset of `distance` in the direction of this unit vector.
    #[inline]
    pub const fn stretched(self, distance: i32) -> Self {
        let (distance, unit) = (distance as i64, UNIT as i64);
        Self::new((self.x as i64 * distance / unit) as i32, (self.y as i64 * distance / unit) as i32)
    }

    /// The square of its length.
    #[inline]
    pub const fn square(self) -> i64 {
        self.x as i64 * self.x as i64 + self.y as i64 * self.y as i64
    }

    /// Whether this offset is no longer than `reach`.
    #[inline]
    pub const fn is_within(self, reach: Length) -> bool {
        self.square() <= reach as i64 * reach as i64
    }

    /// Direction and length, to about one part in 5,000. The length stops at `i32::MAX`.
    #[inline]
    pub fn heading(self) -> Heading {
        let (x, y) = (self.x.unsigned_abs(), self.y.unsigned_abs());
        if !(1..1 << 28).contains(&(x | y)) {
            return self.extreme_heading();
        }
        let zeros = (x | y).leading_zeros();
        let (x, y) = ((x << (zeros - 1)) >> 16, (y << (zeros - 1)) >> 16);
        let square = x * x + y * y;
        let halved = square >> 30;
        let area = square >> (14 + 2 * halved);
        let refined = |inverse: u32| (inverse * (98304 - ((area * ((inverse * inverse) >> 15)) >> 14))) >> 16;
        let inverse = refined(refined(43600 - ((area * (13300 - ((area * 1650) >> 14))) >> 14)));
        let part = |scaled: u32, like: i32| ((((scaled * inverse) >> (14 + halved)) + 1) >> 1) as i32 * like.signum();
        Heading {
            unit: Self::new(part(x, self.x), part(y, self.y)),
            length: ((((area * inverse) >> (zeros - 3 - halved)) + 1) >> 1) as i32,
        }
    }

    /// The shaders meet no offset so long.
    #[cold]
    fn extreme_heading(self) -> Heading {
        if self == Self::ZERO {
            return Heading { unit: Self::ZERO, length: 0 };
        }
        let Heading { unit, length } = self.scaled_down(4).heading();
        Heading { unit, length: length.saturating_mul(16) }
    }

    /// The unit vector at `angle`, in 1/65536 of a turn anticlockwise from east.
    #[inline]
    pub fn direction(angle: u32) -> Self {
        let sine = |part: u32| {
            let square = (part * part) >> 14;
            let factor = 102_906 - ((square * (42086 - ((square * 4716) >> 14))) >> 14);
            ((part * factor + 0x8000) >> 16) as i32
        };
        let part = angle & 0x3fff;
        let first = Self::new(sine(0x4000 - part), sine(part));
        let half = if angle & 0x4000 == 0 { first } else { first.left() };
        if angle & 0x8000 == 0 { half } else { -half }
    }

    /// This position, moved straight out from the place `centre` if it is nearer than `clearance`.
    #[inline]
    #[doc(hidden)]
    pub fn pushed_clear(self, centre: Self, clearance: Length) -> Self {
        let offset = self.to_place() - centre;
        if !offset.is_within(clearance - 1) {
            return self;
        }
        let away = if offset == Self::ZERO { Self::new(UNIT, 0) } else { offset.heading().unit };
        (centre + away.stretched(clearance)).to_position()
    }

    /// The squares of a grid of this size, row by row.
    pub(crate) fn squares(self) -> impl Iterator<Item = Self> {
        (0..self.y).flat_map(move |y| (0..self.x).map(move |x| Self::new(x, y)))
    }

    /// The squares from this one to `last`, row by row.
    pub(crate) fn squares_to(self, last: Self) -> impl Iterator<Item = Self> {
        (last - self + Self::new(1, 1)).squares().map(move |square| self + square)
    }

    /// The offset to this place from the nearest point of a square.
    pub(crate) fn offset_from_square(self, corner: Self, side: Length) -> Self {
        let offset = self - corner;
        offset - Self::new(offset.x.clamp(0, side), offset.y.clamp(0, side))
    }

    pub(crate) const fn packed(self) -> u32 {
        (self.x as u32 & 0xffff) | ((self.y as u32) << 16)
    }

    pub(crate) const fn unpacked(bits: u32) -> Self {
        Self::new(bits as i16 as i32, bits as i32 >> 16)
    }
}

impl Vec3 {
    /// The point under it.
    pub const fn ground(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The random numbers of one tick of one game. Each is a hash, so none depends on another's use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub(crate) salt: u32,
}

impl Dice {
    /// Those of one seed and tick.
    pub const fn new(seed: u64, tick: u32) -> Self {
        let game = scramble(scramble((seed as u32).wrapping_add(GOLDEN)) ^ (seed >> 32) as u32);
        Self { salt: scramble(game.wrapping_add(scramble(tick))) }
    }

    /// A random word, for something such as a body's id. Purposes below 1,024 are the world's own.
    #[inline]
    pub const fn draw(self, purpose: u32, subject: u32) -> u32 {
        scramble(scramble(self.salt.wrapping_add(purpose.wrapping_mul(GOLDEN))) ^ subject)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub const fn below(self, purpose: u32, subject: u32, bound: u32) -> u32 {
        ((self.draw(purpose, subject) as u64 * bound as u64) >> 32) as u32
    }
}
