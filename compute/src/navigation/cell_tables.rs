//! Tables by cell of what stands still, so that a body finds it in one read.

use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::MAX_HEROES;
use crate::units::{Length, METRE};

/// How far past a cover's edge a cell's centre can be while a body in the cell still feels it.
const COVER_RANGE: Length = 5 * METRE;

/// The cells whose centres are within `reach` of `place`, with each centre's offset from it.
fn cells_near(half_side: u32, place: Vec2, reach: Length) -> impl Iterator<Item = (usize, Vec2)> {
    let half = half_side as i32;
    let span = move |at: i32| ((at - reach) >> 10).max(-half)..=((at + reach) >> 10).min(half);
    let cells = span(place.y).flat_map(move |y| span(place.x).map(move |x| (x, y)));
    cells.filter_map(move |(x, y)| {
        let offset = Vec2::new(x * METRE + METRE / 2, y * METRE + METRE / 2) - place;
        offset.is_within(reach).then_some((((y + half) * (2 * half + 1) + x + half) as usize, offset))
    })
}

fn cell_count(setup: &Setup) -> usize {
    (setup.half_side as usize * 2 + 1).pow(2)
}

/// The emitter that each cell's bodies go for, as an attacker, or 0. Empty if there are no emitters.
pub(crate) fn cell_emitters(setup: &Setup) -> Vec<u32> {
    let mut nearest = vec![(i64::MAX, 0); if setup.emitters.is_empty() { 0 } else { cell_count(setup) }];
    for (emitter, attacker) in setup.emitters.iter().zip(MAX_HEROES..) {
        for (cell, offset) in cells_near(setup.half_side, emitter.at, setup.lure_range) {
            nearest[cell] = nearest[cell].min((offset.square(), attacker));
        }
    }
    nearest.into_iter().map(|(_, attacker)| attacker).collect()
}

/// Each cell's four nearest covers, a byte each counted from 1. Empty if there are no covers.
pub(crate) fn cell_covers(setup: &Setup) -> Vec<u32> {
    let mut near: Vec<(usize, Length, u32)> = Vec::new();
    for (cover, number) in setup.covers.iter().zip(1..) {
        let cells = cells_near(setup.half_side, cover.at, cover.radius + COVER_RANGE);
        near.extend(cells.map(|(cell, offset)| (cell, offset.heading().length - cover.radius, number)));
    }
    near.sort_unstable();
    let mut cells = vec![0; if setup.covers.is_empty() { 0 } else { cell_count(setup) }];
    // Furthest first, so that each nearer one pushes the rest up and the fifth falls off.
    for (cell, _, number) in near.into_iter().rev() {
        cells[cell] = cells[cell] << 8 | number;
    }
    cells
}
