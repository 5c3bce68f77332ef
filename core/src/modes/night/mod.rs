//! `night`: waves rise round a fire until dawn, with cards and guns for sale between them.

mod arena;
mod bot;
mod camp;
mod phases;
mod rules;
mod scenario;
mod view;
mod waves;

#[cfg(test)]
mod tests;

pub use camp::Counter;
pub use view::{FireSummary, FireView};

use super::ModeDef;
use crate::battle::{Arena, Common, CoverKind, Mode, Phase, damage, offers, revival, tallies};
use crate::command::{Command, Refusal};
use crate::content::monsters::{self, Strength};
use crate::heroes::Hero;
use crate::packing::encode;
use crate::rules::{CommonRules, Density, Schema};
use rules::NightRules;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::Arc;
use throng_compute::internal::hash_fields;
use throng_compute::units::Ticks;
use throng_compute::{Capacity, Content, Cover, Report, Setup, Spawn, Terrain};

pub(super) static DEF: ModeDef = ModeDef {
    schema: Schema {
        mode: "night",
        tables: &[
            "hero",
            "downs",
            "monsters",
            "soldiers",
            "elites",
            "waves",
            "densities",
            "director",
            "dangers",
            "guns",
            "lance",
            "elements",
            "statuses",
            "reactions",
            "deck",
            "cards",
            "coins",
            "pickups",
            "drops",
            "bots",
        ],
        frozen: &[],
        has_schools: false,
        read: |file, common| Ok(Arc::new(NightRules::read(file, common)?)),
    },
    file: super::built_in::NIGHT,
    new: |rules, _| Ok(Box::new(Night { rules: rules.share_own(), state: State::default() })),
    scenario: scenario::KEYS,
};

#[derive(Clone, Debug)]
pub struct Night {
    rules: Arc<NightRules>,
    state: State,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct State {
    queue: waves::WaveQueue,
    fire_fed: u64,
}

impl Mode for Night {
    fn arena(&self, common: &CommonRules, density: &Density, seed: u64, terrain: Option<&Terrain>) -> Arena {
        self.rules.lay_out(common, density, seed).with_terrain(terrain.or(self.rules.arena.terrain.as_ref()))
    }

    fn setup(&self, common: &Common, shared: Setup) -> Setup {
        // Every monster standing may split in two, and its slot is held while it does.
        let bodies = (self.rules.waves.most_standing * common.density.standing).saturating_mul(3).saturating_add(16);
        Setup {
            capacity: Capacity { bodies, projectiles: bodies, zones: 128 + bodies / 16, ..shared.capacity },
            rising: self.rules.rising(&common.arena, &common.density),
            ..shared
        }
    }

    fn content(&self, common @ Common { rules, clock, party, density, .. }: &Common) -> Content {
        let (heroes, mut density) = (party.heroes.len() as u32, *density);
        if self.has_stragglers(common) {
            density.speed = (density.speed.exact() * density.rush).to_decimal();
        }
        monsters::content(rules, &Strength { wave: clock.wave, heroes, has_waves: clock.has_waves, density })
    }

    fn content_mark(&self, common: &Common) -> u32 {
        common.clock.wave << 1 | u32::from(self.has_stragglers(common))
    }

    fn save(&self) -> Vec<u8> {
        encode(&self.state)
    }

    fn load(&mut self, _: &Common, saved: &[u8]) -> Option<()> {
        self.state = postcard::from_bytes(saved).ok()?;
        (self.state.fire_fed < 1 << 40).then_some(())
    }

    fn hash(&self, common: &Value) -> u64 {
        // Stored replays hash a night's own fields and the common ones as one table.
        let mut whole = common.clone();
        (whole["muster"], whole["fire_fed"]) = (json!(self.state.queue), json!(self.state.fire_fed));
        hash_fields("night", &whole)
    }

    fn obey(&mut self, common: &mut Common, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Buy { gun } => self.buy_at_rack(common, seat, gun.into()),
            Command::Feed { held } => self.feed(common, seat, held),
            Command::Reroll => offers::reroll(common, seat),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, common: &mut Common, report: &Report) {
        for kills in &report.kills {
            let coins = common.rules.breeds[usize::from(kills.kind)].coins(&common.rules);
            tallies::share_coins(common, u64::from(kills.count) * u64::from(coins), common.density.coins);
        }
        if self.has_cleared_wave(common) {
            self.hold_wave(common);
        }
        if common.clock.phase.is_fight() && revival::is_hopeless(common) {
            common.end(Phase::Lost);
        }
    }

    fn advance(&mut self, common: &mut Common) -> Vec<Spawn> {
        for seat in 0..common.party.heroes.len() {
            if common.party.heroes[seat].is_down() {
                revival::help_up(common, seat);
            } else {
                damage::mend(common, seat, self.warmth(common, seat));
            }
        }
        self.move_phase_on(common);
        self.state.queue.send(&self.rules.waves, common)
    }

    fn unsent(&self, _: &Common) -> u64 {
        self.state.queue.unsent()
    }

    /// Standing by the fire counts, but not at dawn, where a winner would stumble into Endless, and
    /// not before the free pick, which a player who fought there would have no time to read.
    fn is_ready(&self, common: &Common, hero: &Hero) -> bool {
        let is_choosing = hero.offer.as_ref().is_some_and(|offer| offer.has_free_pick());
        let is_by_fire = hero.place().is_within(self.rules.pace.ready_range);
        hero.ready || (is_by_fire && !is_choosing && common.clock.phase != Phase::Dawn)
    }

    fn first_wave_delay(&self) -> Ticks {
        self.rules.pace.first_wave
    }

    fn cover_kind(&self, cover: &Cover) -> CoverKind {
        self.rules.cover_kind(cover)
    }
}
