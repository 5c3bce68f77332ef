//! `stair`: beasts climb a tower, and a party that rolls dice pops them a layer at a time.

mod bot;
mod party;
mod rules;
mod scenario;
mod summary;
#[cfg(test)]
mod tests;
mod view;
mod waves;

pub use summary::{DefenderSummary, StairSummary};
pub use view::*;

pub(crate) use party::Defender;

use super::ModeDef;
use crate::battle::{Arena, Common, MOST_COUNTED, Mode, Phase};
use crate::command::{Command, Refusal};
use crate::packing::encode;
use crate::rules::{CommonRules, Density, Schema};
use rules::StairRules;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;
use throng_compute::internal::hash_fields;
use throng_compute::units::{METRE, POINT};
use throng_compute::{Capacity, Content, Effect, Kind, Ray, Report, Setup, Shape, Spawn, Split, Structure, Terrain};

/// Past this, beasts wait at the cellar door.
const MOST_BEASTS: u32 = 1 << 16;

pub(super) static DEF: ModeDef = ModeDef {
    schema: Schema {
        mode: "stair",
        tables: &["career"],
        frozen: &["bots"],
        has_schools: false,
        read: |file, _| Ok(Arc::new(StairRules::read(file)?)),
    },
    file: include_str!("../../../rules/stair.toml"),
    new: |rules, _| Ok(Box::new(Stair::new(rules.share_own()))),
    scenario: scenario::KEYS,
};

#[derive(Clone, Debug)]
pub struct Stair {
    pub(crate) rules: Arc<StairRules>,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub gold: u64,
    pub lives: u32,
    /// The earliest placed first.
    pub defenders: Vec<Defender>,
    pub pops: u64,
    /// From pops and waves.
    pub earned: u64,
    pub leaks: u64,
    /// By attack.
    pub damage: Vec<u64>,
}

impl State {
    pub fn fits(&self, rules: &StairRules) -> bool {
        let places = rules.tower.floor().count() as u32;
        [self.gold, self.pops, self.earned, self.leaks].iter().all(|&count| count < 1 << 40)
            && self.damage.len() == rules.attacks.len()
            && self.defenders.iter().all(|defender| {
                defender.class < rules.classes.len()
                    && defender.place < places
                    && rules.tower.tile_at(defender.at) == Some(defender.at)
                    && defender.hits.max(defender.misses).max(defender.pops) < MOST_COUNTED
                    && defender.last.is_none_or(|last| usize::from(last.kind) < rules.beasts.len())
            })
    }
}

impl Stair {
    pub(crate) fn new(rules: Arc<StairRules>) -> Self {
        let (gold, lives, damage) = (rules.tower.gold.into(), rules.tower.lives, vec![0; rules.attacks.len()]);
        Self { state: State { gold, lives, damage, ..State::default() }, rules }
    }
}

impl Mode for Stair {
    fn arena(&self, _: &CommonRules, _: &Density, _: u64, _: Option<&Terrain>) -> Arena {
        let half = self.rules.tower.half;
        Arena::open((half.x.max(half.y) / METRE + 1) as u32)
    }

    fn begin(&mut self, common: &mut Common) {
        common.enter(Phase::Building);
    }

    fn setup(&self, _: &Common, shared: Setup) -> Setup {
        let rules = &self.rules;
        let layers = rules
            .waves
            .iter()
            .map(|wave| wave.iter().map(|group| group.count * rules.beasts[group.beast].layers).sum());
        Setup {
            capacity: Capacity {
                bodies: layers.fold(0, u32::max).min(MOST_BEASTS),
                projectiles: 0,
                zones: 0,
                ..Capacity::default()
            },
            path: rules.tower.path.clone(),
            structures: rules.tower.floor().count() as u32,
            ..shared
        }
    }

    /// An attack's place in the rules is its effect and its label.
    fn content(&self, _: &Common) -> Content {
        let kinds = self.rules.beasts.iter().map(|beast| Kind {
            radius: beast.height / 2,
            height: beast.height,
            health: beast.health,
            path_speed: Some(beast.speed),
            guard: beast.guard,
            split: beast.children.map(|children| Split { children, offset: self.rules.tower.child_gap }),
            ..Kind::default()
        });
        let effects = self.rules.attacks.iter().zip(0..).map(|(attack, label)| Effect {
            shape: Shape::Ray(Ray { roll: Some(attack.roll), ..Ray::default() }),
            damage: attack.plus * POINT,
            label,
            ..Effect::default()
        });
        Content { kinds: kinds.collect(), effects: effects.collect(), ..Content::default() }
    }

    fn content_mark(&self, _: &Common) -> u32 {
        0
    }

    fn structures(&self, _: &Density) -> Vec<Option<Structure>> {
        let mut places = vec![None; self.rules.tower.floor().count()];
        for defender in &self.state.defenders {
            places[defender.place as usize] = Some(defender.structure(&self.rules));
        }
        places
    }

    fn save(&self) -> Vec<u8> {
        encode(&self.state)
    }

    fn load(&mut self, _: &Common, saved: &[u8]) -> Option<()> {
        self.state = postcard::from_bytes(saved).ok()?;
        self.state.fits(&self.rules).then_some(())
    }

    fn hash(&self, common: &Value) -> u64 {
        hash_fields("stair", &(common, &self.state))
    }

    fn obey(&mut self, common: &mut Common, _: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Build { design, at } => self.buy(common, design.into(), at),
            Command::Sell { at } => self.sell(common, at),
            Command::StartWave if common.clock.phase == Phase::Building => {
                self.open_wave(common);
                Ok(())
            }
            Command::StartWave => Err(Refusal::NotNow),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, common: &mut Common, report: &Report) {
        if common.clock.phase.is_final() {
            return;
        }
        self.credit_party(common, report);
        self.count_beasts(common, report);
    }

    fn advance(&mut self, common: &mut Common) -> Vec<Spawn> {
        self.send_beasts(common)
    }

    fn unsent(&self, common: &Common) -> u64 {
        let groups = self.groups(common.clock.wave).iter().filter(|_| common.clock.phase == Phase::Wave);
        groups.map(|group| u64::from(group.count - group.sent_in(common.clock.wave_time()))).sum()
    }
}
