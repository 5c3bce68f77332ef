//! A stair that shows most of its rules in half a minute.

use crate::pinned::{PinnedFight, ShortGame};
use throng_compute::units::SECOND;
use throng_core::replay::Opening;
use throng_core::view::place;
use throng_core::{Command, GameOptions, Rules};

pub const FIGHT: PinnedFight =
    PinnedFight { name: "stair", hash: "f48c7dd9392f670a", play: |gpu, progress| game().play(gpu, progress) };

const CHANGES: &str = "
tower = { gold = 330, corners = [[0, 7], [3, 7], [3, 4]] }
bot.party = ['wizard', 'fighter', 'cleric']
waves.1 = [{ beast = 'ember', count = 3, gap = 0.5 }, { beast = 'wisp', count = 3, gap = 0.2 }]
waves.2 = [{ beast = 'glimmer', count = 2, gap = 0.5 }, { beast = 'ember', count = 3, gap = 0.7 }]";

pub fn rules() -> Rules {
    Rules::stair().with_changes("a short stair", CHANGES).expect("they are valid")
}

pub fn game() -> ShortGame {
    let extra = |tick| match tick {
        0 => Some(Command::Build { design: 1, at: place([-13.0, -4.0]) }),
        300 => Some(Command::Sell { at: place([-13.0, -4.0]) }),
        _ => None,
    };
    ShortGame { opening: Opening::new(&rules(), &GameOptions::default()), ticks: 20 * SECOND, extra }
}
