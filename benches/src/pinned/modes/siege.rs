//! A siege that shows most of its rules in half a minute.

use crate::pinned::{PinnedFight, ShortGame};
use throng_compute::units::SECOND;
use throng_core::replay::Opening;
use throng_core::view::place;
use throng_core::{Command, GameOptions, Rules};

pub const FIGHT: PinnedFight =
    PinnedFight { name: "siege", hash: "34a96718b1c3bfc7", play: |gpu, progress| game().play(gpu, progress) };

const CHANGES: &str = "
fort = { half_side = 22, wall = 15, core = 5000, scrap = 400, rise_after = 2 }
day = { lasts = 6, dusk = 0.2 }
wrecks = { more_a_warden = 0, nearest = 12, furthest = 14, time = 0.2 }
raids = { first = 2, a_night = 1, a_wave = 1, comes_over = 1, longest = 3, lull = 0.2, two_edges_from = 1 }
raiders = { spitter.from_night = 1, sapper.from_night = 1, ink_wraith.from_night = 1 }
hazards = { from_night = 1, cap = 1, corrosion.chance = 0.3, interference.chance = 0.3, tremor.chance = 0.26 }
structures = { beacon.health = 10, turret = { range = 6, tiers.heavy.range = 8 } }
bots = { think_every = 0.2, aim_time = 0.2 }";

pub fn rules() -> Rules {
    Rules::siege().with_changes("a short siege", CHANGES).expect("they are valid")
}

pub fn game() -> ShortGame {
    let extra = |tick| match tick {
        1 => Some(Command::Build { design: 3, at: place([13.0, 13.0]) }),
        2 => Some(Command::Build { design: 0, at: place([5.0, 5.0]) }),
        3 => Some(Command::Sell { at: place([5.0, 5.0]) }),
        4 => Some(Command::Build { design: 0, at: place([5.0, 7.0]) }),
        5 => Some(Command::Upgrade { at: place([5.0, 7.0]) }),
        6 => Some(Command::Build { design: 2, at: place([1.0, 13.0]) }),
        _ => None,
    };
    let options = GameOptions { wardens: 2, ..GameOptions::default() };
    ShortGame { opening: Opening::new(&rules(), &options), ticks: 35 * SECOND, extra }
}
