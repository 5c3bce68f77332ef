//! What a mode adds to a battle: its map, its monsters, its waves and what its players can buy.

use super::{Arena, Common, CoverKind, Hazard, Phase, revival};
use crate::command::{ChoiceView, Command, Refusal};
use crate::heroes::elementalist::SupportPulse;
use crate::heroes::{Hero, purse};
use crate::rules::{CommonRules, Density};
use serde_json::Value;
use std::any::Any;
use throng_compute::units::{Health, Length, Ticks};
use throng_compute::{Content, Cover, Report, Setup, Spawn, Structure, Terrain, Vec2};

/// A mode as it is being played: its own rules and state. It is lent the part that all modes have.
pub(crate) trait Mode: Tactics + CloneMode + Any + std::fmt::Debug + Send + Sync {
    /// A scenario may give a terrain in place of any that the rules have.
    fn arena(&self, rules: &CommonRules, density: &Density, seed: u64, terrain: Option<&Terrain>) -> Arena;

    /// Before a new run's first tick.
    fn begin(&mut self, _common: &mut Common) {}

    /// A latecomer has taken this seat.
    fn welcome(&mut self, _common: &mut Common, _seat: usize) {}

    /// This seat has become the Elementalist, or has brought other gifts.
    fn attuned(&mut self, _common: &mut Common, _seat: usize) {}

    /// What an Elementalist has here beside its spells, each with its label.
    fn sources(&self, _seat: usize) -> Vec<(&str, u8)> {
        Vec::new()
    }

    /// This tick's help from spells, for whatever it has built.
    fn take_support(&mut self, _common: &mut Common, _aids: &[SupportPulse]) {}

    /// Whether something damaged is within use of this place. With nothing to repair, no apple is carried.
    fn wants_repair(&self, _from: Vec2) -> Result<bool, Refusal> {
        Err(Refusal::NotOffered)
    }

    /// Returns where it stands.
    fn repair_nearest(&mut self, _from: Vec2, _amount: Health) -> Option<Vec2> {
        None
    }

    /// Adds its own needs to those that all modes have.
    fn setup(&self, common: &Common, shared: Setup) -> Setup;

    /// Its kinds, drops and effects. The wardens' effects are added after them.
    fn content(&self, common: &Common) -> Content;

    /// Changes whenever the content does.
    fn content_mark(&self, common: &Common) -> u32;

    /// All that stands, by place. It is asked for only after [`rebuild`](super::structures::Structures::rebuild).
    fn structures(&self, _density: &Density) -> Vec<Option<Structure>> {
        Vec::new()
    }

    /// Those of its own, which no monster has laid.
    fn hazards(&self) -> Vec<Hazard> {
        Vec::new()
    }

    /// Those that a player can see: the mode's and the monsters'.
    fn warned_hazards(&self, common: &Common) -> Vec<Hazard> {
        let all = self.hazards().into_iter().chain(common.specials.hazards.iter().copied());
        all.filter(|hazard| hazard.warned <= common.clock.tick).collect()
    }

    /// Its state, for a snapshot.
    fn save(&self) -> Vec<u8>;

    /// Takes a saved state. Gives `None` unless these rules could have reached it.
    fn load(&mut self, common: &Common, saved: &[u8]) -> Option<()>;

    /// Of its state and the common one together. Replays store it, so a field keeps its serde name for good.
    fn hash(&self, common: &Value) -> u64;

    /// A command that is not about a warden's own walk, weapons or cards.
    fn obey(&mut self, common: &mut Common, seat: usize, command: Command) -> Result<(), Refusal>;

    /// After the battle has taken the wardens' share of the report.
    fn apply(&mut self, common: &mut Common, report: &Report);

    /// One tick, after its commands. Returns the monsters that rise.
    fn advance(&mut self, common: &mut Common) -> Vec<Spawn>;

    /// Those that the wave has still to send.
    fn unsent(&self, common: &Common) -> u64;

    /// A wave is open, and all of it has come and gone.
    fn has_cleared_wave(&self, common: &Common) -> bool {
        common.clock.phase == Phase::Wave && common.crowd.standing + self.unsent(common) == 0
    }

    fn is_ready(&self, _common: &Common, hero: &Hero) -> bool {
        hero.ready
    }

    /// The progress at which a fallen warden gets up.
    fn progress_to_rise(&self, common: &Common, seat: usize) -> u32 {
        revival::progress_to_rise(common, seat)
    }

    /// The wait for the first wave, once the party has gathered.
    fn first_wave_delay(&self) -> Ticks {
        0
    }

    fn cover_kind(&self, _cover: &Cover) -> CoverKind {
        CoverKind::Stone
    }

    /// Whether to give up now is to admit a defeat.
    fn is_beaten(&self, _common: &Common) -> bool {
        false
    }

    /// What it asks this Elementalist, once no school is waiting to be picked.
    fn choice(&self, _common: &Common, _seat: usize) -> Option<ChoiceView> {
        None
    }

    /// How many of its choices wait for this seat.
    fn choices_owed(&self, _seat: usize) -> u32 {
        0
    }

    /// What its purses count their remainders in.
    fn parts_of_a_coin(&self, common: &Common) -> u128 {
        purse::parts_of_a_coin(&common.rules, common.density.monsters)
    }
}

pub(crate) trait CloneMode {
    fn clone_mode(&self) -> Box<dyn Mode>;
}

impl<T: Mode + Clone> CloneMode for T {
    fn clone_mode(&self) -> Box<dyn Mode> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Mode> {
    fn clone(&self) -> Self {
        (**self).clone_mode()
    }
}

/// Where a bot means to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Stay,
    GoTo(Vec2),
    /// It keeps out of harm's way, and within this distance of a place if it can. The last is how much it minds.
    Fight(Vec2, Length, i64),
}

pub(crate) type Decision = (Goal, Option<Command>);

/// How a bot plays one mode.
pub(crate) trait Tactics {
    fn think(&self, common: &Common, seat: usize, goes_endless: bool) -> Decision;

    /// What the ground adds to the cost of a walk that ends here. The tilts are this walk's and the last one's.
    fn peril(&self, _common: &Common, _end: Vec2, _tilts: [Vec2; 2]) -> i64 {
        0
    }

    /// How many an Elementalist has to choose from.
    fn signatures(&self) -> u64 {
        1
    }
}
