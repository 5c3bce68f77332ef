//! What a mode adds to a battle: its map, its monsters, its waves and what its players can buy.

use super::arena::Arena;
use super::{Battle, Phase, Warden, purse, revival};
use crate::command::{Command, Refusal};
use crate::heroes::elementalist::Aid;
use crate::modes::night::Counter;
use crate::rules::{Book, Density};
use throng_compute::units::Health;
use throng_compute::{Content, Report, Setup, Spawn, Structure, Vec2};

/// While a method that changes the battle runs, the battle has no course, so it must not be asked for one.
pub(crate) trait Mode {
    fn arena(&self, book: &Book, density: &Density, seed: u64) -> Arena;

    /// Before a new run's first tick.
    fn begin(&mut self, _battle: &mut Battle) {}

    /// A latecomer has taken this seat.
    fn welcome(&mut self, _battle: &mut Battle, _seat: usize) {}

    /// This seat has become the Elementalist, or brought him other gifts.
    fn attuned(&mut self, _battle: &mut Battle, _seat: usize) {}

    /// What an Elementalist has here beside his spells, each with its label.
    fn sources(&self, _seat: usize) -> Vec<(&str, u8)> {
        Vec::new()
    }

    /// This tick's help from spells, for whatever it has built.
    fn take_aid(&mut self, _battle: &mut Battle, _aids: &[Aid]) {}

    /// Whether something damaged is within use of this place. With nothing to repair, no apple is carried.
    fn wants_repair(&self, _from: Vec2) -> Result<bool, Refusal> {
        Err(Refusal::NotOffered)
    }

    /// Returns where it stands.
    fn repair_nearest(&mut self, _from: Vec2, _amount: Health) -> Option<Vec2> {
        None
    }

    /// Adds its own needs to those that all modes have.
    fn setup(&self, battle: &Battle, shared: Setup) -> Setup;

    /// Its kinds, drops and effects. The wardens' effects are added after them.
    fn content(&self, battle: &Battle) -> Content;

    /// Changes whenever the content does.
    fn content_mark(&self, battle: &Battle) -> u32;

    /// All that stands, by place. It is asked for only after [`Battle::rebuild`].
    fn structures(&self, _battle: &Battle) -> Vec<Option<Structure>> {
        Vec::new()
    }

    /// Whether a battle that came from elsewhere could have been this one's.
    fn agrees_with(&self, _battle: &Battle) -> bool {
        true
    }

    /// A command that is not about a warden's own walk, weapons or cards.
    fn obey(&mut self, battle: &mut Battle, seat: usize, command: Command) -> Result<(), Refusal>;

    /// After the battle has taken the wardens' share of the report.
    fn apply(&mut self, battle: &mut Battle, report: &Report);

    /// One tick, after its commands. Returns the monsters that rise.
    fn advance(&mut self, battle: &mut Battle) -> Vec<Spawn>;

    /// Those that the wave has still to send.
    fn unsent(&self, battle: &Battle) -> u64;

    /// A wave is open, and all of it has come and gone.
    fn has_cleared_wave(&self, battle: &Battle) -> bool {
        battle.phase() == Phase::Wave && battle.state.standing + self.unsent(battle) == 0
    }

    fn is_ready(&self, _battle: &Battle, warden: &Warden) -> bool {
        warden.ready
    }

    /// The progress at which a fallen warden gets up.
    fn progress_to_rise(&self, battle: &Battle, seat: usize) -> u32 {
        revival::progress_to_rise(battle, seat)
    }

    /// The nearest place to spend coins that she is close enough to use.
    fn counter(&self, _battle: &Battle, _seat: usize) -> Option<Counter> {
        None
    }

    /// What its purses count their remainders in.
    fn parts_of_a_coin(&self, battle: &Battle) -> u128 {
        purse::parts_of_a_coin(&battle.book, battle.state.density)
    }
}
