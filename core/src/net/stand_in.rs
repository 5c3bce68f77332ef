//! A bot in a player's seat.

use crate::battle::Battle;
use crate::bot::Bot;
use crate::command::Command;
use crate::error::Error;
use crate::game::{Game, Step};
use crate::modes::siege::Campaign;
use crate::net::live::Player;
use crate::notice::Notice;
use std::time::Duration;
use throng_compute::units::{SECOND, Ticks};

/// A guest sees its choice late, and would make it twice if it did not wait this long.
const WAITS_TO_SEE: Ticks = SECOND / 2;

/// It thinks after each tick, and acts on its latest thoughts when it is asked to.
pub struct StandIn {
    /// For its owner to take.
    pub notices: Vec<Notice>,
    /// A siege as its last dawn left it, for its owner to take too.
    pub dawn: Option<Campaign>,
    bot: Bot,
    commands: Vec<Command>,
    next_choice: Ticks,
}

impl StandIn {
    pub fn new(bot: Bot) -> Self {
        Self { notices: Vec::new(), dawn: None, bot, commands: Vec::new(), next_choice: 0 }
    }
}

impl Player for StandIn {
    fn commands(&mut self, _: &Battle) -> Vec<Command> {
        let commands = self.commands.clone();
        self.commands.retain(|command| matches!(command, Command::Fire { .. }));
        commands
    }

    fn observe(&mut self, game: &Game, step: &Step, _: Duration) -> Result<(), Error> {
        let battle = game.battle();
        self.notices.extend(&step.notices);
        self.dawn = Campaign::at_dawn(battle, &step.notices).or(self.dawn.take());
        self.commands.retain(|command| !matches!(command, Command::Fire { .. }));
        for play in self.bot.play(battle) {
            let is_choice = !matches!(play.command, Command::Fire { .. } | Command::Walk { .. });
            if !is_choice || battle.tick() >= self.next_choice {
                self.next_choice = if is_choice { battle.tick() + WAITS_TO_SEE } else { self.next_choice };
                self.commands.push(play.command);
            }
        }
        Ok(())
    }
}
