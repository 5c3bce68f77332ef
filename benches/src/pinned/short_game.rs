//! A game by bots, with a few commands that no bot would give.

use super::Progress;
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::replay::Opening;
use throng_core::{Battle, Bot, Command, Error, Play};

pub struct ShortGame {
    pub opening: Opening,
    /// Long enough to show most of its rules.
    pub ticks: Ticks,
    /// By tick, what the first seat does that its bot never would.
    pub extra: fn(Ticks) -> Option<Command>,
}

impl ShortGame {
    /// The next tick's commands.
    pub fn plays(&self, battle: &Battle, bots: &mut [Bot]) -> Vec<Play> {
        let extra = (self.extra)(battle.tick()).map(|command| Play { seat: 0, command });
        extra.into_iter().chain(bots.iter_mut().flat_map(|bot| bot.play(battle))).collect()
    }

    /// Gives the last hash.
    pub fn play(&self, gpu: &Gpu, progress: Progress) -> Result<String, Error> {
        let (mut game, mut bots) =
            (self.opening.start(gpu)?, Vec::from_iter((0..self.opening.wardens as u8).map(Bot::new)));
        for tick in 0..self.ticks {
            let plays = self.plays(game.battle(), &mut bots);
            game.step_waiting(&plays)?;
            progress(tick as f32 / self.ticks as f32)?;
        }
        Ok(game.finish()?.hash)
    }
}
