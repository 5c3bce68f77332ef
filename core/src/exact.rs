//! The rules' numbers, kept exact until one rounding turns them into the simulation's units.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, Mul, Sub};
use throng_compute::math::Dice;
use throng_compute::units::{FINE_METRE, FineLength, Health, Length, METRE, POINT, SECOND, TURN, Ticks};
use throng_compute::{Chance, Vec2};

/// A number with four decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Decimal(i64);

impl Decimal {
    pub const SCALE: i64 = 10_000;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(Self::SCALE);

    pub fn nearest(value: f64) -> Self {
        Self((value * Self::SCALE as f64).round() as i64)
    }

    pub fn ten_thousandths(self) -> i64 {
        self.0
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::SCALE as f64
    }

    /// Its size, without its sign.
    pub fn exact(self) -> Exact {
        Exact::new(self.0.unsigned_abs().into(), Self::SCALE as u128)
    }

    fn signed(self, size: Exact) -> i32 {
        size.round().min(i32::MAX as u32) as i32 * self.0.signum() as i32
    }

    pub fn length(self) -> Length {
        self.signed(self.exact() * METRE as u32)
    }

    pub fn fine_length(self) -> FineLength {
        self.signed(self.exact() * FINE_METRE as u32)
    }

    pub fn ticks(self) -> Ticks {
        (self.exact() * SECOND).round()
    }

    /// Radians, as parts of a [`TURN`].
    pub fn angle(self) -> i32 {
        self.signed(self.exact() * TURN * Exact::new(1_000_000_000, 6_283_185_307))
    }
}

impl Add for Decimal {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Decimal {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Decimal {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Decimal {
    type Output = Self;
    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

/// A fraction that is not negative. The rules' limits keep its terms far below 2^128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exact {
    top: u128,
    bottom: u128,
}

pub(crate) fn greatest_divisor(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

/// A place among these weights, each as likely as it is heavy. Their sum must fit a word.
pub(crate) fn draw_weighted(
    dice: Dice,
    purpose: u32,
    subject: u32,
    weights: impl Iterator<Item = u32> + Clone,
) -> usize {
    let mut left = i64::from(dice.below(purpose, subject, weights.clone().sum()));
    let mut passed = weights.map(|weight| {
        left -= i64::from(weight);
        left < 0
    });
    passed.position(|is_past| is_past).unwrap_or(0)
}

impl Exact {
    pub const ONE: Self = Self { top: 1, bottom: 1 };

    pub fn new(top: u128, bottom: u128) -> Self {
        let common = greatest_divisor(top, bottom);
        Self { top: top / common, bottom: bottom / common }
    }

    pub fn wide_floor(self) -> u128 {
        self.top / self.bottom
    }

    /// Stops at the greatest `u32`.
    pub fn floor(self) -> u32 {
        self.wide_floor().try_into().unwrap_or(u32::MAX)
    }

    pub fn ceiling(self) -> u32 {
        Self { top: self.top + self.bottom - 1, bottom: self.bottom }.floor()
    }

    /// Halves go up.
    pub fn round(self) -> u32 {
        Self { top: self.top * 2 + self.bottom, bottom: self.bottom * 2 }.floor()
    }

    pub fn at_least_one(self) -> Self {
        if self.top < self.bottom { Self::ONE } else { self }
    }

    pub fn health(self) -> Health {
        (self * POINT).floor()
    }

    pub fn length(self) -> Length {
        (self * METRE as u32).round().min(i32::MAX as u32) as Length
    }

    /// Metres a second, as 1/65536 m a tick.
    pub fn speed(self) -> FineLength {
        (self * FINE_METRE as u32 / SECOND).round().min(i32::MAX as u32) as FineLength
    }

    pub fn chance(self) -> Chance {
        Chance::of(self.top as u64, self.bottom as u64)
    }

    pub fn to_decimal(self) -> Decimal {
        Decimal(((self * Decimal::SCALE as u32).wide_floor()) as i64)
    }
}

impl From<u32> for Exact {
    fn from(whole: u32) -> Self {
        Self { top: whole.into(), bottom: 1 }
    }
}

impl From<Decimal> for Exact {
    fn from(decimal: Decimal) -> Self {
        decimal.exact()
    }
}

impl<T: Into<Exact>> Mul<T> for Exact {
    type Output = Self;
    fn mul(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.top * other.top, self.bottom * other.bottom)
    }
}

impl<T: Into<Exact>> Div<T> for Exact {
    type Output = Self;
    fn div(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.top * other.bottom, self.bottom * other.top)
    }
}

/// The lowest of these places that is not taken.
pub(crate) fn vacant_place(places: std::ops::Range<u32>, taken: impl Iterator<Item = u32>) -> Option<u32> {
    let taken: std::collections::BTreeSet<u32> = taken.collect();
    places.into_iter().find(|place| !taken.contains(place))
}

pub(crate) fn clockwise_from_north(angle: i32, distance: Length) -> Vec2 {
    Vec2::direction((TURN / 4).wrapping_sub_signed(angle)).stretched(distance)
}
