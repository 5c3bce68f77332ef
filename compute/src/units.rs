//! The simulation's integer units.

/// A length or coordinate in 1/1024 m. A "place" is a pair of these.
pub type Length = i32;
/// A length or coordinate in 1/65536 m, fine enough for a slow walk. A "position" is a pair of these.
pub type FineLength = i32;
/// Health or damage, in 1/1024 of a point.
pub type Health = u32;
/// Sixtieths of a second.
pub type Ticks = u32;

/// One metre, as a [`Length`].
pub const METRE: Length = 1 << 10;
/// One metre, as a [`FineLength`].
pub const FINE_METRE: FineLength = 1 << 16;
/// One point of health or damage.
pub const POINT: Health = 1 << 10;
/// One second.
pub const SECOND: Ticks = 60;
/// The length of a direction vector.
pub const UNIT: i32 = 1 << 14;
/// A full turn.
pub const TURN: u32 = 1 << 16;
/// The whole of a speed, where something slows it by a fraction.
pub const WHOLE: u32 = 1 << 16;
/// The whole of a body's greatest health, where damage is a share of it.
pub const WHOLE_SHARE: u32 = 100_000_000;
/// A weapon fires at this charge, and gains its rate (thousandths of a shot a second) each tick.
pub const FULL_CHARGE: i32 = 60_000;
/// The Earth's, as the [`FineLength`] that a speed in a tick gains in a tick. It is 9.83 m/s².
pub const GRAVITY: FineLength = 179;
