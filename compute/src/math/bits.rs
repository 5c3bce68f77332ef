//! The small integer functions that the CPU shares with the shaders.

use crate::units::Length;

pub(crate) const GOLDEN: u32 = 0x9e37_79b9;

/// Divides by a power of two, toward zero.
#[inline]
pub const fn scale_down(value: i32, bits: u32) -> i32 {
    (value + ((value >> 31) & ((1u32 << bits) - 1) as i32)) >> bits
}

/// The multipliers are those of Chris Wellons's public-domain "lowbias32".
#[inline]
pub const fn scramble(value: u32) -> u32 {
    let first = (value ^ (value >> 16)).wrapping_mul(0x7feb_352d);
    let second = (first ^ (first >> 15)).wrapping_mul(0x846c_a68b);
    second ^ (second >> 16)
}

/// A radius in 1/64 m, which is how finely neighbours feel it.
pub const fn coarse_radius(radius: Length) -> u32 {
    (radius + 8) as u32 >> 4
}
