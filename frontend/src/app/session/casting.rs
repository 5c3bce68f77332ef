//! Spells that go off with no fresh press: those whose key is held, and those that the game casts for the player.

use crate::input::{Action, Controls, Cursor};
use throng_compute::units::{SECOND, Ticks};
use throng_core::view::place;
use throng_core::{Battle, Command};

/// Over the network a cast takes a while to show, and a second one could end the first.
const ASKS_AGAIN_AFTER: Ticks = SECOND / 2;

#[derive(Default)]
pub struct Recasts {
    /// By slot: the first tick on which it may be asked for again.
    next: [Ticks; Action::SPELLS.len()],
}

impl Recasts {
    /// Adds to this tick's commands.
    pub fn add(
        &mut self,
        commands: &mut Vec<Command>,
        (battle, seat): (&Battle, usize),
        (controls, cursor): (&Controls, Cursor),
        is_automatic: bool,
    ) {
        let Some(caster) = battle.caster(seat) else { return };
        let is_standing = battle.warden(seat).is_some_and(|own| own.health > 0.0 && own.shelter.is_none());
        let is_ready = |slot: usize| {
            caster.slots[slot].is_some_and(|known| {
                let is_charged = battle.rules().spells()[known.spell].is_charged;
                known.wait == 0.0 && known.is_affordable && !known.can_end && !is_charged
            })
        };
        let is_held = |key: Action| controls.is_active(key) && !controls.was_tapped(key);
        let held = (0..self.next.len()).filter(|&slot| is_held(Action::SPELLS[slot]) && is_ready(slot));
        let mut wanted = (held.map(|slot| Command::Cast { slot: slot as u8, at: place(cursor.at.into()) }))
            .chain(battle.advised_cast(seat).filter(|_| is_automatic));
        let slot_of = |command: &Command| if let &Command::Cast { slot, .. } = command { Some(slot) } else { None };
        let is_free = is_standing && caster.charge.is_none() && cursor.design.is_none();
        if is_free && !commands.iter().any(|command| slot_of(command).is_some()) {
            let is_due = |slot: u8| battle.tick() >= self.next[usize::from(slot)];
            commands.extend(wanted.find(|command| slot_of(command).is_some_and(is_due)));
        }
        for slot in commands.iter().filter_map(slot_of) {
            self.next[usize::from(slot)] = battle.tick() + ASKS_AGAIN_AFTER;
        }
        let is_unheld = |slot: usize| is_automatic && !controls.is_active(Action::SPELLS[slot]);
        commands.extend(caster.charge.filter(|it| it.is_flashing && is_unheld(it.slot)).map(|_| Command::Release));
    }
}
