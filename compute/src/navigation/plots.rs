//! The grid of plots that bulky structures fill.

use crate::math::Vec2;
use crate::orders::builds::{Bulk, PLOT};
use crate::setup::Setup;
use crate::units::Length;
use serde::{Deserialize, Serialize};

/// A bulky structure. Plots count east and north from the world's south-west one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Obstacle {
    pub plot: Vec2,
    pub place: u32,
    pub bulk: Bulk,
}

/// In plots.
pub(crate) fn plot_width(setup: &Setup) -> u32 {
    setup.half_side.next_multiple_of(2)
}

/// The world's east and north sides belong to the plots within them.
pub(crate) fn plot_of(setup: &Setup, place: Vec2) -> Vec2 {
    let width = plot_width(setup) as i32;
    let along = |at: Length| (at.div_euclid(PLOT) + width / 2).min(width - 1);
    Vec2::new(along(place.x), along(place.y))
}

/// The south-west one.
pub(crate) fn plot_corner(setup: &Setup, plot: Vec2) -> Vec2 {
    let half = plot_width(setup) as i32 / 2;
    (plot - Vec2::new(half, half)) * PLOT
}

/// Those of one row, from obstacles in the order of their plots.
pub(crate) fn in_row(obstacles: &[Obstacle], row: i32) -> &[Obstacle] {
    let start_of = |row: i32| obstacles.partition_point(|obstacle| obstacle.plot.y < row);
    &obstacles[start_of(row)..start_of(row + 1)]
}
