//! A bot in the tower: it buys its party in turn, each on the tile that sees the most of the stair.

use super::Stair;
use crate::battle::{Common, Decision, Goal, Phase, Tactics};
use crate::command::Command;

fn purchase(stair: &Stair) -> Option<Command> {
    let (rules, bought) = (&stair.rules, stair.state.defenders.len());
    let class = *rules.party.get(bought.checked_rem(rules.party.len())?)?;
    let seen =
        |tile| rules.tower.steps.iter().filter(|&&step| (step - tile).is_within(rules.classes[class].range)).count();
    let at =
        rules.tower.floor().filter(|&tile| stair.check_purchase(class, tile).is_ok()).max_by_key(|&tile| seen(tile))?;
    Some(Command::Build { design: class as u8, at })
}

impl Tactics for Stair {
    fn think(&self, common: &Common, _: usize, _: bool) -> Decision {
        (Goal::Stay, purchase(self).or((common.clock.phase == Phase::Building).then_some(Command::StartWave)))
    }
}
