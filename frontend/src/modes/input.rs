//! What a mode makes of the player's input, and what every mode with heroes makes of it alike.

use super::prelude::*;
use crate::input::{Aiming, Layout, Pointing};
use crate::presentation::picker::Answer;
use glam::Vec2;

/// A press in a game, and what its meaning depends on.
pub struct Press<'a> {
    pub action: Action,
    pub battle: &'a Battle,
    pub scene: &'a Scene,
    pub options: &'a Options,
    pub is_pad: bool,
    /// Of the ground that is aimed at.
    pub ping: Command,
}

impl Press<'_> {
    /// On a gamepad, one button does the work of several keys.
    pub fn means(&self, meant: Action) -> bool {
        self.action == if self.is_pad { meant.on_pad(Layout::of(self.battle, self.scene.seat)) } else { meant }
    }

    /// The class or structure that it picks.
    pub fn design(&self) -> Option<usize> {
        self.action.design().filter(|&design| design < self.battle.rules().designs().len())
    }

    /// To the Elementalist, before the mode is asked.
    pub fn to_caster(&self) -> Response {
        let picker = &self.scene.picker;
        Some(match self.action {
            Action::Fold if picker.choice.is_some() => UiAction::Fold,
            Action::Reroll if picker.is_open() && picker.aside().is_some() => UiAction::Answer(Answer::Aside),
            Action::Sell if picker.can_banish() => UiAction::Answer(Answer::Banish),
            Action::Ready if self.means(Action::Ping) && !matches!(self.battle.phase(), Phase::Day { .. }) => {
                UiAction::Command(self.ping)
            }
            action if picker.is_open() => {
                UiAction::Answer(Answer::Card(picker.page().start + action.among(&Action::CARDS)?))
            }
            _ => return None,
        })
    }

    /// To any hero.
    pub fn to_hero(&self) -> Response {
        let hand = &self.scene.hand;
        let offer = hand.offer.as_ref().filter(|_| hand.is_open());
        Some(UiAction::Command(match self.action {
            Action::Fold => return hand.offer.as_ref().map(|_| UiAction::Fold),
            Action::Ready if !self.battle.phase().is_fight() => Command::Ready(true),
            Action::Ping => self.ping,
            Action::Reroll => offer?.reroll.map(|_| Command::Reroll)?,
            action => offer?.taking(hand.keyed + action.among(&Action::CARDS)?)?,
        }))
    }
}

pub trait ModeInput {
    fn press(&self, press: &Press) -> Response;

    /// Where the cursor starts, in a game that is seen from above.
    fn first_cursor(&self, _battle: &Battle) -> Vec2 {
        Vec2::ZERO
    }

    /// In each frame of such a game.
    fn move_cursor(&mut self, cursor: &mut Cursor, pointing: &mut Pointing, controls: &mut Controls, aiming: &Aiming) {
        pointing.move_cursor(cursor, controls, aiming);
    }

    /// In each tick of such a game: the commands of what is held down, apart from walking and firing.
    fn held(&mut self, _cursor: &mut Cursor, _battle: &Battle, _seat: usize, _controls: &Controls) -> Vec<Command> {
        Vec::new()
    }
}
