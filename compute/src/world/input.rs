//! What a tick uploads, laid out as the shaders' `Input`, with the spawn rows after it.

use crate::orders::{Hero, Orders};
use crate::shaders::constants::*;
use crate::shaders::rows::{CastRow, Frame, HeroRow, Row, ShotRow, SpawnRow, WorldConfig, uniform_array};

/// The first whole spawn row after this many casts.
fn first_spawn(casts: u32) -> u32 {
    let fixed = Frame::STRIDE + HeroRow::STRIDE * MAX_HEROES + ShotRow::STRIDE * MAX_SHOTS;
    (fixed + CastRow::STRIDE * casts).div_ceil(SpawnRow::WORDS)
}

pub(super) fn buffer_bytes(most_casts: u32) -> u64 {
    (u64::from(first_spawn(most_casts)) + SPAWN_WINDOW as u64) * size_of::<SpawnRow>() as u64
}

pub(super) fn words(
    frame: Frame,
    orders: &Orders,
    config: &WorldConfig,
    casts: &[CastRow],
    spawns: &[SpawnRow],
) -> Vec<u32> {
    let shots = Vec::from_iter(orders.shots.iter().map(|shot| shot.row(config, frame.tick)));
    let backs = shots.iter().fold(0, |backs, shot| backs | 1 << shot.back) & !1;
    let (first_spawn, mut words) = (first_spawn(casts.len() as u32), Vec::new());
    uniform_array([Frame { first_spawn, backs, ..frame }], 1, &mut words);
    uniform_array(orders.heroes.iter().map(Hero::row), MAX_HEROES, &mut words);
    uniform_array(shots, MAX_SHOTS, &mut words);
    uniform_array(casts.iter().copied(), casts.len() as u32, &mut words);
    words.resize((first_spawn * SpawnRow::WORDS) as usize, 0);
    words.extend(bytemuck::cast_slice::<_, u32>(spawns));
    words
}
