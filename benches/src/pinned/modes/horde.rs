//! A horde run that shows most of its rules in half a minute.

use crate::pinned::{PinnedFight, ShortGame};
use throng_compute::units::SECOND;
use throng_core::replay::Opening;
use throng_core::{GameOptions, Rules};

pub const FIGHT: PinnedFight =
    PinnedFight { name: "horde", hash: "0b8175f989cc0831", play: |gpu, progress| game().play(gpu, progress) };

const CHANGES: &str = "
run = { half_side = 24, waves = 8, wave_lasts = 4, a_second = 3, distance = 12, xp_a_level = 1 }
hero.health = 2000
monsters = { colossus.health = 300, cinder_hound.health = 300 }
climax = { every = 3, hazard.every = 2 }
elites.chance = 0.2
elementalist = { mana = 400, mana_a_second = 60, picks = [1, 2, 3, 4] }
sites = { stay = 0.2, nearest = 6, furthest = 14 }
meter.kills = 10
link.every = 0.5
arenas.ashen_heath = { pillars = 2, landmarks = { broken_mill = [9, 20], gallows_oak = [-20, 9], cairn_of_names = [8, -20] } }
arenas.drowned_cloister.landmarks = { sunken_bell = [0, 20], dry_font = [-20, 0], blind_saint = [20, 0] }
arenas.pale_summit.landmarks = { frozen_gate = [0, 20], star_dial = [-20, 0], giant_ribs = [20, 0] }";

pub fn rules() -> Rules {
    Rules::horde().with_changes("a short horde run", CHANGES).expect("they are valid")
}

/// The seed gives its bots Shadow, Fire, Nature and Ice.
pub fn game() -> ShortGame {
    let options = GameOptions { seed: 5, wardens: 4, ..GameOptions::default() };
    ShortGame { opening: Opening::new(&rules(), &options), ticks: 25 * SECOND, extra: |_| None }
}
