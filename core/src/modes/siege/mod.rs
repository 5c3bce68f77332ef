//! `siege`: wardens salvage and build by day, and hold a walled core by night.

mod bot;
mod buffs;
mod building;
mod campaign;
mod check;
mod content;
mod fort;
mod phases;
mod raids;
mod repairs;
pub(crate) mod rules;
mod salvage;
mod scenario;
mod summary;
#[cfg(test)]
mod tests;
mod view;

pub use rules::{Difficulty, Hazard, Omen};
pub use summary::{SiegeSummary, StructureSummary};
pub use view::*;

pub(crate) use building::Building;
pub use campaign::{Campaign, CampaignFile};
pub(crate) use content::LABELS;
pub(crate) use fort::{Part, WALLS, Wall, turned};
pub(crate) use repairs::Morning;
pub(crate) use salvage::{Chore, Crew, Wreck};

use super::ModeDef;
use crate::battle::{Arena, Common, Mode, Phase};
use crate::command::{Command, Refusal};
use crate::config::InputError;
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::{Buffs, SupportPulse};
use crate::packing::encode;
use crate::rules::{CommonRules, Density, Schema};
use rules::{SCRAP, SiegeRules};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;
use throng_compute::internal::hash_fields;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{Health, METRE, Ticks};
use throng_compute::{Capacity, Content, Report, Setup, Spawn, Structure, Terrain, Vec2};

/// In the air at once. A mortar holds its fire beyond that.
const MOST_SHELLS: u32 = 512;
/// What would take the stock past this is lost, which keeps its sums from wrapping under any rules.
const MOST_SCRAP: u64 = 1_000_000_000 * SCRAP;

pub(super) static DEF: ModeDef = ModeDef {
    schema: Schema {
        mode: "siege",
        tables: &[
            "hero",
            "monsters",
            "densities",
            "guns",
            "lance",
            "elements",
            "statuses",
            "reactions",
            "deck",
            "cards",
            "coins",
            "career",
            "pickups",
            "drops",
            "bots",
        ],
        frozen: &["downs"],
        has_schools: true,
        read: |file, common| {
            common.read_growth(file)?;
            Ok(Arc::new(SiegeRules::read(file, common)?))
        },
    },
    file: concat!(include_str!("../../../rules/siege.toml"), include_str!("../../../rules/siege_maps.toml")),
    new: |rules, options| Ok(Box::new(Siege::new(rules.share_own(), options.difficulty).on_map(options.map)?)),
    scenario: scenario::KEYS,
};

#[derive(Clone, Debug)]
pub struct Siege {
    pub(crate) rules: Arc<SiegeRules>,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub difficulty: Difficulty,
    pub map: u8,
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
    /// By the structures' labels. The third is apart, since stored hashes cover the list's length.
    pub damage: [u64; 2],
    pub shell_damage: u64,
    pub kills: u64,
    /// Of the walls and then the core, once a spell has been near.
    #[serde(rename = "favours")]
    pub buffs: Vec<Buffs>,
}

impl Siege {
    pub(crate) fn new(rules: Arc<SiegeRules>, difficulty: Difficulty) -> Self {
        let state = State {
            difficulty,
            night: 1,
            scrap: u64::from(rules.fort.scrap) * SCRAP,
            core: rules.fort.core,
            walls: [Wall { health: rules.fort.wall, ..Wall::default() }; WALLS],
            ..State::default()
        };
        Self { rules, state }
    }

    /// Rules that were stored with no maps have only open ground.
    fn on_map(mut self, map: u8) -> Result<Self, InputError> {
        if usize::from(map) >= self.rules.maps.len().max(1) {
            return Err(InputError::general(format!(
                "there is no map {map}; the rules have {}",
                self.rules.maps.len()
            )));
        }
        self.state.map = map;
        Ok(self)
    }

    /// At this difficulty.
    pub(crate) fn price(&self, listed: u32) -> u32 {
        (Exact::from(listed) * self.rules.hardness[self.state.difficulty as usize].prices).floor().max(1)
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
        if self.state.hazard == Some(hazard) { self.rules.hazards.amount(hazard) } else { Decimal::ZERO }
    }

    /// This factor under the omen, and otherwise 1.
    pub(crate) fn under(&self, omen: Omen, factor: Decimal) -> Decimal {
        if self.state.omens.contains(&omen) { factor } else { Decimal::ONE }
    }
}

impl Mode for Siege {
    fn arena(&self, _: &CommonRules, _: &Density, _: u64, terrain: Option<&Terrain>) -> Arena {
        let own = self.rules.maps.get(usize::from(self.state.map)).and_then(|map| map.terrain.as_ref());
        Arena::open((self.rules.fort.half_side / METRE) as u32).with_terrain(terrain.or(own))
    }

    fn begin(&mut self, common: &mut Common) {
        self.open_day(common);
    }

    fn take_support(&mut self, common: &mut Common, pulses: &[SupportPulse]) {
        self.bless(common, pulses);
    }

    fn wants_repair(&self, from: Vec2) -> Result<bool, Refusal> {
        Ok(self.nearest_damaged(from).is_some())
    }

    fn repair_nearest(&mut self, from: Vec2, amount: Health) -> Option<Vec2> {
        let (part, at) = self.nearest_damaged(from)?;
        self.mend(part, amount);
        Some(at)
    }

    fn setup(&self, common: &Common, shared: Setup) -> Setup {
        // Survivors of one wave may make the next one's raiders wait.
        let largest =
            self.raider_count(common, self.rules.raids.nights, self.rules.raids.templates.len() as u32, MAX_HEROES);
        let bodies = largest.saturating_add(16);
        let lobs = self
            .rules
            .designs
            .iter()
            .flat_map(|design| &design.tiers)
            .any(|stage| stage.arm() == Some(rules::Arm::Shell));
        Setup {
            capacity: Capacity {
                bodies,
                arrows: if lobs { MOST_SHELLS } else { 0 },
                projectiles: bodies / 2,
                zones: 128 + bodies / 16,
                ..shared.capacity
            },
            structures: self.places().end,
            ..shared
        }
    }

    fn content(&self, common: &Common) -> Content {
        let mut content = self.raiders(common);
        self.add_structure_effects(common, &mut content);
        content
    }

    fn content_mark(&self, _: &Common) -> u32 {
        2 * self.state.night + u32::from(self.state.omens.contains(&Omen::BloodMoon))
    }

    fn structures(&self, density: &Density) -> Vec<Option<Structure>> {
        self.all_structures(density)
    }

    fn save(&self) -> Vec<u8> {
        encode(&self.state)
    }

    fn load(&mut self, common: &Common, saved: &[u8]) -> Option<()> {
        self.state = postcard::from_bytes(saved).ok()?;
        (self.state.fits(&self.rules) && self.agrees_with(common)).then_some(())
    }

    fn hash(&self, common: &Value) -> u64 {
        hash_fields("siege", &(common, &self.state))
    }

    fn obey(&mut self, common: &mut Common, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Build { design, at } => self.build(common, seat, design.into(), at),
            Command::Upgrade { at } => self.upgrade(common, seat, at),
            Command::Sell { at } => self.dismantle(common, seat, at),
            Command::Reroll => Err(Refusal::NotNow),
            Command::Brace => self.brace(common, seat),
            Command::Work(is_working) => {
                self.state.crew[seat].is_working = is_working;
                Ok(())
            }
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, common: &mut Common, report: &Report) {
        if common.clock.phase.is_final() {
            return;
        }
        self.gather_drops(common, report);
        self.take_harm(common, report);
        if self.state.core == 0 {
            common.end(Phase::Lost);
        } else if self.has_cleared_wave(common) {
            self.close_wave(common);
        }
    }

    fn advance(&mut self, common: &mut Common) -> Vec<Spawn> {
        for seat in 0..common.party.heroes.len() {
            self.tend(common, seat);
        }
        self.lower_braces(common.clock.tick);
        self.level_casters(common);
        self.move_phase_on(common);
        let spawns = self.send_raiders(common);
        self.suffer_hazard(common);
        spawns
    }

    fn unsent(&self, common: &Common) -> u64 {
        let record = common.clock.waves.last().filter(|_| common.clock.phase == Phase::Wave);
        record.map_or(0, |record| u64::from(record.monsters - self.sent_in(record.monsters, record.ticks)))
    }

    fn progress_to_rise(&self, _: &Common, _: usize) -> u32 {
        self.rules.fort.rise_after
    }

    fn parts_of_a_coin(&self, _: &Common) -> u128 {
        SCRAP.into()
    }
}
