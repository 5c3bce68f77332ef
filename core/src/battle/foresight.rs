//! What a guest's own commands will do, worked out before the host has played them.

use super::Battle;
use crate::command::{Command, Trigger};
use throng_compute::Vec2;

impl Battle {
    /// Her position after these ticks' commands, if nothing else moves meanwhile.
    pub(crate) fn foresee_walk<'a>(&self, seat: u8, ticks: impl Iterator<Item = &'a [Command]>) -> Option<Vec2> {
        let mut warden = self.state.wardens.get(usize::from(seat))?.clone();
        for commands in ticks {
            for command in commands {
                if let Command::Walk { east, north } = *command {
                    warden.walk = Vec2::new(east.into(), north.into());
                }
            }
            warden.position = self.walked(&warden);
        }
        Some(warden.position)
    }

    /// Runs her own reckoning of her weapons' charges for a tick. Returns which of them fire.
    pub(crate) fn foresee_shots(&self, seat: u8, charges: &mut [i32; 2], held: [bool; 2]) -> [bool; 2] {
        let Some(mut warden) = self.state.wardens.get(usize::from(seat)).cloned() else { return [false; 2] };
        warden.charges = *charges;
        let fired = [Trigger::Gun, Trigger::Lance].map(|trigger| {
            let is_armed = !warden.is_sheltered() && (trigger == Trigger::Gun || warden.loadout.has_lance(&self.book));
            warden.pull(&self.book, trigger, is_armed && held[trigger as usize])
        });
        *charges = warden.charges;
        fired
    }
}
