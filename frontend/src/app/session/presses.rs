//! What a press means in a game.

use crate::app::App;
use crate::input::{Action, Control};
use crate::ui::{Screen, UiAction};
use throng_core::modes::night::Counter;
use throng_core::{Command, Error};
use winit::keyboard::KeyCode;

impl App {
    fn wish_of_warden(&self, action: Action) -> Option<UiAction> {
        let (battle, hand) = (self.battle(), &self.scene().hand);
        let offer = hand.offer.as_ref().filter(|_| hand.is_open());
        Some(UiAction::Command(match action {
            Action::Fold => return hand.offer.as_ref().map(|_| UiAction::Fold),
            Action::Ready if !battle.phase().is_fight() && battle.horde().is_none() => Command::Ready(true),
            Action::Ping => self.session.ping(&self.options),
            Action::Reroll => offer?.reroll.map(|_| Command::Reroll)?,
            Action::Use => match battle.warden(self.session.seat())?.counter? {
                Counter::Fire => Command::Feed { held: false },
                Counter::Stand(gun) => Command::Buy { gun: gun as u8 },
            },
            _ => offer?.taking(hand.keyed + action.among(&Action::CARDS)?)?,
        }))
    }

    fn wish_of(&self, action: Action) -> Option<UiAction> {
        if action == Action::Pause {
            return Some(UiAction::Open(Screen::Pause));
        }
        let battle = self.battle();
        self.wish_of_caster(action).or_else(|| match (self.scene().cursor, battle.siege()) {
            (Some(cursor), Some(siege)) => {
                self.wish_in_siege(action, cursor, siege).or_else(|| self.wish_of_warden(action))
            }
            (Some(cursor), None) if battle.stair().is_some() => self.wish_in_tower(action, cursor),
            _ => self.wish_of_warden(action),
        })
    }

    /// A press that does this does nothing else.
    fn sole_wish_of(&self, control: Control, action: Action) -> Option<UiAction> {
        let (battle, scene) = (self.battle(), self.scene());
        let holds_design = battle.siege().and(scene.cursor).is_some_and(|cursor| cursor.design.is_some());
        match control {
            Control::Key(KeyCode::Escape) if scene.has_map_open => Some(UiAction::Map),
            Control::Key(KeyCode::Escape) if holds_design => Some(UiAction::Design(None)),
            _ => (action == Action::Use && battle.can_carry(scene.seat)).then_some(UiAction::Command(Command::Carry)),
        }
    }

    pub fn press_in_game(&mut self, control: Control) -> Result<(), Error> {
        let is_for_interface = match self.scene().cursor {
            Some(_) => self.painter.canvas.focus.holds_pointer || !self.battle().rules().has_wardens(),
            None => self.is_cursor_free,
        };
        if is_for_interface && matches!(control, Control::Mouse(_)) {
            self.has_clicked = true;
            return Ok(());
        }
        let action = self.options.bindings.action(self.layout(), control);
        if self.press_over_choice(control, action) {
            return Ok(());
        }
        let Some(action) = action else { return Ok(()) };
        if let Some(meaning) = self.sole_wish_of(control, action) {
            return self.perform(meaning);
        }
        self.controls.press(action);
        if let Some(slot) = action.among(&Action::SPELLS) {
            self.cast(slot);
        }
        match action {
            Action::Cursor => self.is_cursor_free ^= true,
            Action::Performance => self.options.performance_panel ^= true,
            // One who walks off wants her aim back, unless she has had no time to see the cards.
            _ if Action::WALKS.contains(&action) => self.is_cursor_free &= self.scene().now < self.scene().hand.settles,
            _ => {}
        }
        self.wish_of(action).map_or(Ok(()), |meaning| self.perform(meaning))
    }
}
