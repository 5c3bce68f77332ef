//! What a press means to one who builds, on the stair or in a siege.

use crate::app::App;
use crate::input::Action;
use crate::input::cursor::Cursor;
use crate::ui::UiAction;
use throng_core::Command;
use throng_core::modes::siege::Siege;
use throng_core::view::place;

/// What the key of the design `first` leaves in her hand. Those past the last key share the keys in turn.
fn next_in_hand(first: usize, held: Option<usize>, designs: usize) -> Option<usize> {
    let keys = Action::DESIGNS.len();
    Some(held.filter(|held| held % keys == first).map_or(first, |held| held + keys)).filter(|&next| next < designs)
}

impl App {
    fn design_of(&self, action: Action) -> Option<usize> {
        action.design().filter(|&design| design < self.battle().rules().designs().len())
    }

    pub fn wish_in_tower(&self, action: Action, cursor: Cursor) -> Option<UiAction> {
        let at = place(cursor.chosen.into());
        Some(UiAction::Command(match action {
            Action::Lance => return Some(UiAction::Faster),
            Action::Ready | Action::Fire => Command::StartWave,
            Action::Sell => Command::Sell { at },
            _ => Command::Build { design: self.design_of(action)? as u8, at },
        }))
    }

    pub fn wish_in_siege(&self, action: Action, cursor: Cursor, siege: &Siege) -> Option<UiAction> {
        let (battle, seat) = (self.battle(), self.session.seat());
        let at = || place(cursor.building(battle, siege, seat).map_or(cursor.at.into(), |building| building.part.at));
        Some(UiAction::Command(match action {
            Action::Fold if cursor.design.is_some() => return Some(UiAction::Design(None)),
            Action::Brace => Command::Brace,
            // A gamepad has one button for both.
            Action::Upgrade if self.controls.is_pad && siege.is_barred(battle, seat) => Command::Brace,
            Action::Upgrade => Command::Upgrade { at: at() },
            Action::Sell => Command::Sell { at: at() },
            _ if self.scene().hand.is_open() && Action::CARDS.contains(&action) => return None,
            // It is refused, and she is told why.
            _ if siege.is_barred(battle, seat) => Command::Build { design: self.design_of(action)? as u8, at: at() },
            _ => {
                let designs = battle.rules().designs().len();
                return Some(UiAction::Design(next_in_hand(self.design_of(action)?, cursor.design, designs)));
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::next_in_hand;

    #[test]
    fn a_key_steps_through_its_structures_and_then_puts_them_away() {
        let presses = |first, designs| {
            std::iter::successors(next_in_hand(first, Some(3), designs), |&held| {
                next_in_hand(first, Some(held), designs)
            })
            .collect::<Vec<_>>()
        };
        assert_eq!([presses(0, 4), presses(0, 6), presses(1, 6), presses(2, 6)], [&[0][..], &[0, 4], &[1, 5], &[2]]);
    }
}
