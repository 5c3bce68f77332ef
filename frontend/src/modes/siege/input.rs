//! Picking, placing and working on structures.

use super::{SiegeMode, state};
use crate::modes::prelude::*;
use glam::Vec2;
use throng_compute::units::{SECOND, Ticks};
use throng_core::modes::siege::BuildingView;
use throng_core::view::place;

/// Over the network, a request to work or to stop takes a while to show.
const ASKS_AGAIN_AFTER: Ticks = SECOND / 3;

/// What the key of the design `first` leaves in hand. Those past the last key share the keys in turn.
fn next_in_hand(first: usize, held: Option<usize>, designs: usize) -> Option<usize> {
    let keys = Action::DESIGNS.len();
    Some(held.filter(|held| held % keys == first).map_or(first, |held| held + keys)).filter(|&next| next < designs)
}

/// Of the buildings beside the hero, the one under the cursor, or else the nearest.
pub fn pointed_building(cursor: Cursor, battle: &Battle, seat: usize) -> Option<BuildingView<'_>> {
    let beside = state(battle).beside(battle, seat);
    let plot = *beside.iter().find(|&&plot| Vec2::from(plot) == cursor.plot()).or(beside.first())?;
    state(battle).buildings(battle).into_iter().find(|building| building.part.at == plot)
}

fn to_builder(press: &Press) -> Response {
    let (battle, seat, cursor) = (press.battle, press.scene.seat, press.scene.cursor?);
    let at = || place(pointed_building(cursor, battle, seat).map_or(cursor.at.into(), |building| building.part.at));
    let is_barred = state(battle).is_barred(battle, seat);
    Some(UiAction::Command(match press.action {
        Action::Fold if cursor.design.is_some() => return Some(UiAction::Design(None)),
        Action::Brace => Command::Brace,
        // A gamepad has one button for both.
        Action::Upgrade if press.is_pad && is_barred => Command::Brace,
        Action::Upgrade => Command::Upgrade { at: at() },
        Action::Sell => Command::Sell { at: at() },
        action if press.scene.hand.is_open() && Action::CARDS.contains(&action) => return None,
        // It is refused, and the player is told why.
        _ if is_barred => Command::Build { design: press.design()? as u8, at: at() },
        _ => {
            return Some(UiAction::Design(next_in_hand(
                press.design()?,
                cursor.design,
                battle.rules().designs().len(),
            )));
        }
    }))
}

impl ModeInput for SiegeMode {
    fn press(&self, press: &Press) -> Response {
        to_builder(press).or_else(|| press.to_hero())
    }

    /// The first press always builds, so that a refusal says why. Held, it builds only where it can.
    fn held(&mut self, cursor: &mut Cursor, battle: &Battle, seat: usize, controls: &Controls) -> Vec<Command> {
        let (siege, plot) = (state(battle), cursor.plot());
        cursor.design.take_if(|_| controls.is_active(Action::Lance) || siege.is_barred(battle, seat));
        let placing = cursor.design.filter(|_| controls.is_active(Action::Fire));
        let before = std::mem::replace(&mut self.placed, placing.map(|_| plot));
        let is_wanted = |&design: &usize| {
            before.is_none_or(|before| before != plot && siege.objection(battle, seat, design, plot.into()).is_none())
        };
        let build = |design| Command::Build { design: design as u8, at: place(plot.into()) };
        let mut commands = Vec::from_iter(placing.filter(is_wanted).map(build));
        let (wants, works) =
            (controls.is_active(Action::Use), siege.crew(battle, seat).is_some_and(|crew| crew.is_working));
        if wants != self.work_asked.0 || (wants != works && battle.tick() >= self.work_asked.1 + ASKS_AGAIN_AFTER) {
            self.work_asked = (wants, battle.tick());
            commands.push(Command::Work(wants));
        }
        commands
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
