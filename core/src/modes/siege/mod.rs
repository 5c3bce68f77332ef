//! `siege`: wardens salvage and build by day, and hold a walled core by night.

mod blessings;
mod building;
mod campaign;
mod check;
mod chores;
mod fort;
mod garrison;
mod phases;
mod raids;
mod repairs;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod view;

pub use view::*;

pub(crate) use building::Building;
pub use campaign::{Campaign, CampaignFile};
pub(crate) use chores::{Chore, Crew, Wreck};
pub(crate) use fort::{Part, WALLS, Wall, turned};
pub(crate) use garrison::LABELS;
pub(crate) use repairs::Morning;

use crate::battle::arena::Arena;
use crate::battle::{Battle, Mode, Phase};
use crate::command::{Command, Refusal};
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Aid, Favour};
use crate::rules::{Book, Density, Difficulty, Hazard, Omen, SCRAP, SiegeBook};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{Health, METRE, Ticks};
use throng_compute::{Capacity, Content, Report, Setup, Spawn, Structure, Vec2};

/// What would take the stock past this is lost, which keeps its sums from wrapping under any rules.
const MOST_SCRAP: u64 = 1_000_000_000 * SCRAP;

#[derive(Clone, Debug)]
pub struct Siege {
    pub(crate) book: Arc<SiegeBook>,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub difficulty: Difficulty,
    /// The one being fought, or the one that this day leads to.
    pub night: u32,
    /// In parts of [`SCRAP`], as are all amounts of it here.
    pub scrap: u64,
    pub core: Health,
    pub walls: [Wall; WALLS],
    /// Oldest first.
    pub buildings: Vec<Building>,
    pub wrecks: Vec<Wreck>,
    /// By seat.
    pub crew: [Crew; MAX_HEROES as usize],
    pub hazard: Option<Hazard>,
    pub omens: Vec<Omen>,
    /// The stock as the wave opened.
    pub opening_scrap: u64,
    /// What this night's waves have lasted, and how much last night's speed has cut from them.
    pub fought: Ticks,
    pub cut: Decimal,
    /// What this night has cost and paid so far, and what the last one did.
    pub tonight: Morning,
    pub morning: Option<Morning>,
    /// By the structures' labels.
    pub damage: [u64; LABELS.len()],
    pub kills: u64,
    /// Of the walls and then the core, once a spell has been near.
    pub favours: Vec<Favour>,
}

impl Siege {
    pub(crate) fn new(book: Arc<SiegeBook>, difficulty: Difficulty) -> Self {
        let state = State {
            difficulty,
            night: 1,
            scrap: u64::from(book.fort.scrap) * SCRAP,
            core: book.fort.core,
            walls: [Wall { health: book.fort.wall, ..Wall::default() }; WALLS],
            ..State::default()
        };
        Self { book, state }
    }

    /// At this difficulty.
    pub(crate) fn price(&self, listed: u32) -> u32 {
        (Exact::from(listed) * self.book.hardness[self.state.difficulty as usize].prices).floor().max(1)
    }

    fn afford(&self, price: u32) -> Result<u32, Refusal> {
        if self.state.scrap < u64::from(price) * SCRAP { Err(Refusal::TooFewCoins) } else { Ok(price) }
    }

    fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.afford(price).map(|price| self.state.scrap -= u64::from(price) * SCRAP)
    }

    fn gain(&mut self, scrap: u64) {
        self.state.scrap = self.state.scrap.saturating_add(scrap).min(MOST_SCRAP);
    }

    /// Its amount while it is in force.
    fn suffering(&self, hazard: Hazard) -> Decimal {
        if self.state.hazard == Some(hazard) { self.book.hazards.amount(hazard) } else { Decimal::ZERO }
    }

    /// This factor under the omen, and otherwise 1.
    pub(crate) fn under(&self, omen: Omen, factor: Decimal) -> Decimal {
        if self.state.omens.contains(&omen) { factor } else { Decimal::ONE }
    }
}

impl Mode for Siege {
    fn arena(&self, _: &Book, _: &Density, _: u64) -> Arena {
        Arena::open((self.book.fort.half_side / METRE) as u32)
    }

    fn begin(&mut self, battle: &mut Battle) {
        self.open_day(battle);
    }

    fn take_aid(&mut self, battle: &mut Battle, aids: &[Aid]) {
        self.bless(battle, aids);
    }

    fn wants_repair(&self, from: Vec2) -> Result<bool, Refusal> {
        Ok(self.nearest_damaged(from).is_some())
    }

    fn repair_nearest(&mut self, from: Vec2, amount: Health) -> Option<Vec2> {
        self.feed_apple(from, amount)
    }

    fn setup(&self, battle: &Battle, shared: Setup) -> Setup {
        // Survivors of one wave may make the next one's raiders wait.
        let largest =
            self.raider_count(battle, self.book.raids.nights, self.book.raids.templates.len() as u32, MAX_HEROES);
        let bodies = largest.saturating_add(16);
        Setup {
            capacity: Capacity { bodies, projectiles: bodies / 2, zones: 128 + bodies / 16, ..shared.capacity },
            structures: self.places().end,
            ..shared
        }
    }

    fn content(&self, battle: &Battle) -> Content {
        let mut content = self.raiders(battle);
        self.arm_garrison(battle, &mut content);
        content
    }

    fn content_mark(&self, _: &Battle) -> u32 {
        2 * self.state.night + u32::from(self.state.omens.contains(&Omen::BloodMoon))
    }

    fn structures(&self, battle: &Battle) -> Vec<Option<Structure>> {
        self.garrison(&battle.density)
    }

    fn agrees_with(&self, battle: &Battle) -> bool {
        let waves = self.book.raids.templates.len() as u32;
        let most = self.raider_count(battle, self.state.night, waves, MAX_HEROES).saturating_add(1);
        battle.waves_held().max(battle.wave()) <= self.state.night * waves
            && battle.state.waves.iter().all(|record| record.monsters <= most)
    }

    fn obey(&mut self, battle: &mut Battle, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Build { design, at } => self.build(battle, seat, design.into(), at),
            Command::Upgrade { at } => self.upgrade(battle, seat, at),
            Command::Sell { at } => self.dismantle(battle, seat, at),
            Command::Brace => self.brace(battle, seat),
            Command::Work(is_working) => {
                self.state.crew[seat].is_working = is_working;
                Ok(())
            }
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, battle: &mut Battle, report: &Report) {
        if battle.phase().is_final() {
            return;
        }
        self.gather_drops(battle, report);
        self.take_harm(battle, report);
        if self.state.core == 0 {
            battle.end(Phase::Lost);
        } else if self.has_cleared_wave(battle) {
            self.close_wave(battle);
        }
    }

    fn advance(&mut self, battle: &mut Battle) -> Vec<Spawn> {
        for seat in 0..battle.state.wardens.len() {
            self.tend(battle, seat);
        }
        self.lower_braces(battle.tick());
        self.level_casters(battle);
        self.move_phase_on(battle);
        let spawns = self.send_raiders(battle);
        self.suffer_hazard(battle);
        spawns
    }

    fn unsent(&self, battle: &Battle) -> u64 {
        let record = battle.state.waves.last().filter(|_| battle.phase() == Phase::Wave);
        record.map_or(0, |record| u64::from(record.monsters - self.sent_in(record.monsters, record.ticks)))
    }

    fn progress_to_rise(&self, _: &Battle, _: usize) -> u32 {
        self.book.fort.rise_after
    }

    fn parts_of_a_coin(&self, _: &Battle) -> u128 {
        SCRAP.into()
    }
}
