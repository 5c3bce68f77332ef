//! Tables by cell of what stands still, so that a body finds it in one read.

use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::{MAX_HEROES, NONE};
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

/// For each cell, where its list of covers starts or 0, and then the lists, as `cover.wgsl` reads them. The table itself
/// starts at the word `first`. Empty if there are no covers.
pub(crate) fn cell_covers(setup: &Setup, first: u32) -> Vec<u32> {
    let mut near: Vec<(usize, Length, u32)> = Vec::new();
    for (cover, number) in setup.covers.iter().zip(0..) {
        let cells = cells_near(setup.half_side, cover.at, cover.radius + COVER_RANGE);
        near.extend(cells.map(|(cell, offset)| (cell, offset.heading().length - cover.radius, number)));
    }
    near.sort_unstable();
    let most = if setup.revision == 1 { 4 } else { usize::MAX };
    let mut words = vec![0; if setup.covers.is_empty() { 0 } else { cell_count(setup) }];
    for list in near.chunk_by(|a, b| a.0 == b.0) {
        words[list[0].0] = first + words.len() as u32;
        words.extend(list.iter().take(most).map(|&(_, gap, number)| (gap.max(0) as u32) << 8 | number).chain([NONE]));
    }
    words
}

/// No fewer than [`cell_covers`] gives.
pub(crate) fn cover_words(setup: &Setup) -> u32 {
    let cells = |radius: Length| (2 * (radius + COVER_RANGE) / METRE + 2).pow(2) as u32;
    let listed: u32 = setup.covers.iter().map(|cover| cells(cover.radius)).sum();
    if listed == 0 { 0 } else { cell_count(setup) as u32 + listed + listed.min(cell_count(setup) as u32) }
}
