//! A bot in the tower: it buys its party in turn, each on the tile that sees the most of the stair.

use super::{Bot, Errand, Tactics, Thought};
use crate::battle::{Battle, Phase};
use crate::command::Command;
use crate::modes::stair::Stair;

fn purchase(stair: &Stair) -> Option<Command> {
    let (book, bought) = (&stair.book, stair.state.defenders.len());
    let class = *book.party.get(bought.checked_rem(book.party.len())?)?;
    let seen =
        |tile| book.tower.steps.iter().filter(|&&step| (step - tile).is_within(book.classes[class].range)).count();
    let at =
        book.tower.floor().filter(|&tile| stair.check_purchase(class, tile).is_ok()).max_by_key(|&tile| seen(tile))?;
    Some(Command::Build { design: class as u8, at })
}

impl Tactics for Stair {
    fn think(&self, battle: &Battle, _: &Bot) -> Thought {
        (Errand::Stay, purchase(self).or((battle.phase() == Phase::Building).then_some(Command::StartWave)))
    }
}
