//! What a guest's own commands will do, worked out before the host has played them.

use crate::battle::{Common, walking};
use crate::command::{Command, Trigger};
use throng_compute::Vec2;

/// The guest's position after these ticks' commands, if nothing else moves meanwhile.
pub(crate) fn predict_walk<'a>(common: &Common, seat: u8, ticks: impl Iterator<Item = &'a [Command]>) -> Option<Vec2> {
    let mut hero = common.party.heroes.get(usize::from(seat))?.clone();
    for commands in ticks {
        for command in commands {
            match *command {
                Command::Walk { east, north } => hero.walk = Vec2::new(east.into(), north.into()),
                Command::Dash { east, north } => {
                    _ = walking::start_dash(&common.rules, &mut hero, Vec2::new(east.into(), north.into()))
                }
                _ => {}
            }
        }
        (hero.position, hero.dash) = walking::walked(common, &hero);
    }
    Some(hero.position)
}

/// Runs the guest's own count of its weapons' charges for a tick. Returns which of them fire.
pub(crate) fn predict_shots(common: &Common, seat: u8, charges: &mut [i32; 2], held: [bool; 2]) -> [bool; 2] {
    let Some(mut hero) = common.party.heroes.get(usize::from(seat)).cloned() else { return [false; 2] };
    hero.charges = *charges;
    let fired = [Trigger::Gun, Trigger::Lance].map(|trigger| {
        let is_armed = !hero.is_sheltered() && (trigger == Trigger::Gun || hero.loadout.has_lance(&common.rules));
        hero.pull(&common.rules, &common.density, trigger, is_armed && held[trigger as usize])
    });
    *charges = hero.charges;
    fired
}
