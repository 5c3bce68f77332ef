//! Grids of squares that are filled or not, as `squares.wgsl` reads them.

use crate::math::Vec2;
use crate::terrain::{Terrain, Tile};

pub(crate) fn words_in_row(width: i32) -> u32 {
    (width as u32 + 1) / 16 + 1
}

/// With its border.
pub(crate) fn word_count(size: Vec2) -> u32 {
    words_in_row(size.x) * (size.y as u32 + 2)
}

/// It is asked about columns beyond the row's ends too.
pub(crate) fn row_words(width: i32, is_filled: impl Fn(i32) -> bool) -> impl Iterator<Item = u32> {
    let word = move |nth: i32| (0..32).map(|bit| u32::from(is_filled(nth * 16 + bit - 9)) << bit).sum();
    (0..words_in_row(width) as i32).map(word)
}

pub(crate) fn tile_words(terrain: &Terrain, is_filled: fn(Tile) -> bool) -> Vec<u32> {
    let row = |y| row_words(terrain.size().x, move |x| is_filled(terrain.tile(Vec2::new(x, y))));
    (-1..=terrain.size().y).flat_map(row).collect()
}
