//! `night`: waves rise round a fire until dawn, with cards and guns for sale between them.

mod camp;
mod muster;
mod phases;

#[cfg(test)]
mod tests;

pub use camp::Counter;
pub(crate) use camp::{check_use, rack_offer, within_use};

use crate::battle::arena::Arena;
use crate::battle::{Battle, Mode, Phase, Warden, revival};
use crate::command::{Command, Refusal};
use crate::content::monsters::{self, Strength};
use crate::rules::{Book, Density};
use serde::{Deserialize, Serialize};
use throng_compute::{Capacity, Content, Report, Setup, Spawn};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    muster: muster::Muster,
    pub(crate) fire_fed: u64,
}

impl Night {
    pub(crate) fn fits(&self) -> bool {
        self.fire_fed < 1 << 40
    }
}

impl Mode for Night {
    fn arena(&self, book: &Book, density: &Density, seed: u64) -> Arena {
        Arena::standard(book, density, seed)
    }

    fn setup(&self, battle: &Battle, shared: Setup) -> Setup {
        // Every monster standing may split in two, and its slot is held while it does.
        let bodies = muster::most_standing(battle).saturating_mul(3).saturating_add(16);
        Setup {
            capacity: Capacity { bodies, projectiles: bodies, zones: 128 + bodies / 16, ..shared.capacity },
            rising: battle.state.arena.rising(&battle.book, &battle.density),
            ..shared
        }
    }

    fn content(&self, Battle { book, state, density, .. }: &Battle) -> Content {
        let wardens = state.wardens.len() as u32;
        monsters::content(book, &Strength { wave: state.wave, wardens, has_waves: state.has_waves, density: *density })
    }

    fn content_mark(&self, battle: &Battle) -> u32 {
        battle.wave()
    }

    fn obey(&mut self, battle: &mut Battle, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Buy { gun } => camp::buy_at_rack(battle, seat, gun.into()),
            Command::Feed { held } => self.feed(battle, seat, held),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, battle: &mut Battle, report: &Report) {
        for kills in &report.kills {
            let coins = battle.book.breeds[usize::from(kills.kind)].coins(&battle.book);
            battle.share_out(u64::from(kills.count) * u64::from(coins));
        }
        if self.has_cleared_wave(battle) {
            phases::hold_wave(battle);
        }
        if battle.phase().is_fight() && revival::is_hopeless(battle) {
            battle.end(Phase::Lost);
        }
    }

    fn advance(&mut self, battle: &mut Battle) -> Vec<Spawn> {
        for seat in 0..battle.state.wardens.len() {
            if battle.state.wardens[seat].is_down() {
                revival::help_up(battle, seat);
            } else {
                battle.mend(seat, self.warmth(battle, seat));
            }
        }
        self.move_phase_on(battle);
        self.muster.send_batch(battle)
    }

    fn unsent(&self, _: &Battle) -> u64 {
        self.muster.unsent()
    }

    /// Standing by the fire counts, but not at dawn, where a winner would stumble into Endless, and
    /// not before her free pick, which one who fought there would have no time to read.
    fn is_ready(&self, battle: &Battle, warden: &Warden) -> bool {
        let is_choosing = warden.offer.as_ref().is_some_and(|offer| offer.has_free_pick());
        let is_by_fire = warden.place().is_within(battle.book.pace.ready_range);
        warden.ready || (is_by_fire && !is_choosing && battle.phase() != Phase::Dawn)
    }

    fn counter(&self, battle: &Battle, seat: usize) -> Option<Counter> {
        within_use(battle, seat)
    }
}
