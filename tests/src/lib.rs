//! What the whole-program tests share.

pub mod crowd;
pub mod forwarder;
pub mod late_games;
pub mod peers;
pub mod soak_monitor;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use throng_bench::internal::pinned::ShortGame;
use throng_compute::Gpu;
use throng_core::{Bot, Game, GameOptions, Play, Rules, Step};

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).expect("the tests need an adapter"));

/// A path from the repository's root.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A game, and a bot in every seat.
pub struct BotGame {
    pub game: Game,
    pub bots: Vec<Bot>,
}

impl BotGame {
    pub fn new(gpu: &Gpu, rules: Rules, options: &GameOptions) -> Self {
        Self { game: Game::new(gpu, rules, options).unwrap(), bots: (0..options.wardens as u8).map(Bot::new).collect() }
    }

    pub fn short(short: &ShortGame) -> Self {
        let bots = (0..short.opening.wardens as u8).map(Bot::new).collect();
        Self { game: short.opening.start(&GPU).unwrap(), bots }
    }

    pub fn step_as(&mut self, short: &ShortGame) -> Step {
        let plays = short.plays(self.game.battle(), &mut self.bots);
        self.game.step_waiting(&plays).unwrap()
    }

    pub fn plays(&mut self) -> Vec<Play> {
        self.bots.iter_mut().flat_map(|bot| bot.play(self.game.battle())).collect()
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let plays = self.plays();
            self.game.step_waiting(&plays).unwrap();
        }
    }
}
