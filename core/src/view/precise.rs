//! The world's units as a result gives them.

use throng_compute::Vec2;
use throng_compute::units::{FINE_METRE, POINT, SECOND, Ticks};

pub(crate) fn points(health: impl Into<u64>) -> f64 {
    health.into() as f64 / f64::from(POINT)
}

pub(crate) fn seconds(ticks: Ticks) -> f64 {
    f64::from(ticks) / f64::from(SECOND)
}

/// To a tenth of a millimetre, which hides the rounding of a position read from a file.
pub(crate) fn metres(position: Vec2) -> [f64; 2] {
    [position.x, position.y].map(|length| (f64::from(length) / f64::from(FINE_METRE) * 1e4).round() / 1e4 + 0.0)
}
