//! `horde`: Elementalists outlast a rising tide in an arena, and grow with each level.

mod bot;
mod build;
mod check;
mod choices;
mod field;
mod figures;
mod levels;
#[doc(hidden)]
pub mod profile;
mod result;
mod rules;
mod scenario;
mod signature;
mod summary;
#[cfg(test)]
mod tests;
mod view;
mod waves;
mod weapons;

pub use view::*;

pub use field::Find;
pub use result::{RunResult, Venture};
pub use signature::Telemetry;
pub use summary::{BuildSummary, HordeSummary};

use super::ModeDef;
use crate::battle::{Arena, Common, Hazard, Mode, Phase, revival, tallies};
use crate::command::{ChoiceView, Command, Gifts, Occasion, Prize, Refusal};
use crate::config::InputError;
use crate::heroes::Hero;
use crate::heroes::elementalist::{Caster, RELIC_LABEL, SIGNATURE_LABEL, WEAPON_LABELS};
use crate::packing::encode;
use crate::rules::{CommonRules, Density, Item, Schema, names};
use rules::{Ground, HazardRule, HordeRules};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;
use throng_compute::internal::hash_fields;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::Ticks;
use throng_compute::{Capacity, Content, Report, Rising, Setup, Spawn, Terrain, Vec2};

const FOR_RUNE: u32 = 1720;

pub(super) static DEF: ModeDef = ModeDef {
    schema: Schema {
        mode: "horde",
        tables: &[
            "hero",
            "downs",
            "monsters",
            "elites",
            "densities",
            "director",
            "dangers",
            "statuses",
            "coins",
            "career",
            "pickups",
            "drops",
            "bots",
        ],
        frozen: &["guns", "lance", "elements", "reactions", "deck", "cards"],
        has_schools: true,
        read: |file, common| Ok(Arc::new(HordeRules::read_file(file, common)?)),
    },
    file: concat!(
        include_str!("../../../rules/horde.toml"),
        include_str!("../../../rules/progress.toml"),
        include_str!("../../../rules/horde_maps.toml")
    ),
    new: |rules, options| Ok(Box::new(Horde::new(rules.share_own(), &rules.common, options.venture)?)),
    scenario: scenario::KEYS,
};

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Horde {
    pub(crate) rules: Arc<HordeRules>,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub venture: Venture,
    /// Since the first wave opened.
    pub time: Ticks,
    /// The party's, in hundredths.
    pub xp: u64,
    /// By monster.
    pub slain: Vec<u64>,
    /// By seat.
    pub heroes: Vec<HeroProgress>,
    /// By their kind.
    pub sites: Vec<field::Site>,
    pub finds: Vec<(Find, Vec2)>,
    /// Landmarks.
    pub found: Vec<usize>,
    pub curses: u32,
    /// Each with the tick on which it strikes.
    pub hazards: Vec<(Vec2, Ticks)>,
    /// Where a boss was last seen, which is where its chest falls.
    pub boss_at: Option<Vec2>,
    #[serde(rename = "is_tinkered")]
    pub is_debugged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeroProgress {
    pub build: build::Build,
    pub meter: signature::Meter,
    /// The party's levels that the hero has been given a choice for.
    pub level: u32,
    /// What the hero has still to choose, and the hand of the first.
    pub choices: Vec<Occasion>,
    pub hand: Vec<Prize>,
    /// The cards of that hand that give more than one level, and how many.
    pub rare_cards: Vec<(Prize, u32)>,
    pub deals: u32,
    pub has_revived: bool,
    /// While the hero is down: when the offer of a revive ends.
    pub revive_until: Ticks,
    pub combo: u64,
    pub combo_until: Ticks,
    pub best_combo: u64,
    /// The hero's kills that the combo and the meter have had.
    pub kills: u64,
    pub seen: Vec<Prize>,
}

impl Horde {
    fn new(rules: Arc<HordeRules>, common: &CommonRules, venture: Venture) -> Result<Self, InputError> {
        if usize::from(venture.arena) >= rules.arenas.len() {
            let known = names(&rules.arenas).join(", ");
            return Err(InputError::general(format!("there is no arena {}; the rules have {known}", venture.arena)));
        }
        Ok(Self { rules, state: State { venture, slain: vec![0; common.monsters.len()], ..State::default() } })
    }

    pub(crate) fn ground(&self) -> &Ground {
        &self.rules.arenas[usize::from(self.state.venture.arena)]
    }

    /// Those that win this run.
    pub fn waves(&self) -> u32 {
        self.rules.waves(self.state.venture)
    }

    fn take_pickups(&mut self, common: &mut Common, report: &Report) {
        for collected in report.collected.iter().filter(|collected| usize::from(collected.seat) < MAX_HEROES as usize) {
            let seat = usize::from(collected.seat);
            if collected.item == Item::Gem as u8 {
                self.take_gems(common, collected.value);
            } else if collected.item == Item::Coin as u8 && self.state.venture.rupture {
                tallies::share_coins(common, collected.value, self.rules.run.rupture);
            } else if collected.item == Item::Rune as u8 && seat < self.state.heroes.len() {
                for nth in 0..collected.count.min(128) {
                    let rune = common.dice().below(FOR_RUNE, seat as u32 + 4 * nth, self.rules.runes.len() as u32);
                    self.give(common, seat, Prize::Rune(rune as usize));
                }
            }
        }
    }

    fn count_kills(&mut self, common: &mut Common, report: &Report) {
        for kills in &report.kills {
            let monster = common.rules.breeds[usize::from(kills.kind)].monster;
            self.state.slain[monster] += u64::from(kills.count);
            if monster == self.rules.climax.boss || Some(monster) == self.ground().boss {
                let at = self.state.boss_at.or(common.party.heroes.first().map(|hero| hero.place()));
                at.into_iter().for_each(|at| self.drop_chests(at, kills.count));
            }
        }
        self.state.boss_at = report.boss.map(|boss| boss.at);
        for seat in 0..self.state.heroes.len() {
            let (progress, tick) = (&mut self.state.heroes[seat], common.clock.tick);
            let total = common.party.heroes[seat].record.kills;
            let kills = total.saturating_sub(std::mem::replace(&mut progress.kills, total));
            if kills > 0 {
                progress.combo = kills + if tick < progress.combo_until { progress.combo } else { 0 };
                (progress.combo_until, progress.best_combo) =
                    (tick + self.rules.run.combo, progress.best_combo.max(progress.combo));
                self.charge_meter(common, seat, kills);
            }
        }
    }

    /// All are down, and none has a revive to take.
    fn is_hopeless(&self, common: &Common) -> bool {
        let can_revive = |(progress, hero): (&HeroProgress, &Hero)| {
            hero.connected && progress.choices.first() == Some(&Occasion::Revive)
        };
        revival::is_hopeless(common) && !self.state.heroes.iter().zip(&common.party.heroes).any(can_revive)
    }

    fn tend(&mut self, common: &mut Common, seat: usize) {
        let (level, progress) = (self.level(), &mut self.state.heroes[seat]);
        progress.choices.extend((progress.level..level).map(|_| Occasion::LevelUp));
        let gained = level.saturating_sub(progress.level);
        common.party.heroes[seat].heal(&common.rules, self.rules.run.level_heals.saturating_mul(gained));
        (progress.level, common.caster_mut(seat).level) = (level, level);
        if common.party.heroes[seat].is_down() {
            revival::help_up(common, seat);
        }
        self.offer_revive(common, seat);
        self.deal(common, seat);
        self.refresh_bonuses(common, seat);
        if common.party.heroes[seat].is_exposed() && common.clock.phase.is_fight() {
            self.fire_weapons(common, seat);
        }
    }
}

impl Mode for Horde {
    fn arena(&self, _: &CommonRules, density: &Density, seed: u64, terrain: Option<&Terrain>) -> Arena {
        let half_side = self.rules.half_side(density);
        let own = self.ground().terrain.as_ref().map(|own| field::widened(own, half_side - self.rules.run.half_side));
        self.lay_out(half_side, seed, terrain.or(own.as_ref()))
    }

    fn begin(&mut self, common: &mut Common) {
        self.scatter_sites(common);
        (0..common.party.heroes.len()).for_each(|seat| self.welcome(common, seat));
    }

    fn welcome(&mut self, common: &mut Common, seat: usize) {
        let caster = Caster::new(common.rules.spell_rules(), Gifts::default());
        let hero = &mut common.party.heroes[seat];
        hero.caster.get_or_insert(Box::new(caster));
        (hero.offer, hero.has_risen_alone) = (None, true);
        self.state.heroes.push(HeroProgress { level: 1, ..HeroProgress::default() });
        self.attuned(common, seat);
    }

    fn attuned(&mut self, common: &mut Common, seat: usize) {
        let (gifts, progress) = (common.party.heroes[seat].caster().gifts, &mut self.state.heroes[seat]);
        progress.build = build::Build { withheld: progress.build.withheld, ..build::Build::new(&self.rules, &gifts) };
        progress.meter = signature::Meter::new(&self.rules, &gifts);
        let first = Prize::Weapon(self.rules.signatures[progress.meter.signature].weapon);
        progress.build.add(&self.rules, common, seat, first);
        progress.seen = vec![first];
        self.refresh_bonuses(common, seat);
        common.caster_mut(seat).mana = common.party.heroes[seat].caster().greatest_mana(common.rules.spell_rules());
    }

    fn setup(&self, common: &Common, shared: Setup) -> Setup {
        // An elite may split in two, and its slot is held while it does.
        let bodies = self.most_bodies(common).saturating_mul(11) / 10 + 256;
        let distance = self.rules.run.distance;
        Setup {
            capacity: Capacity { bodies, projectiles: 256 + bodies / 16, zones: 0, ..shared.capacity },
            // The square's corners are within this, and its sides hold what would rise past them.
            rising: Rising {
                nearest: distance,
                furthest: distance,
                within: common.arena.spawns_within,
                ..shared.rising
            },
            ..shared
        }
    }

    fn content(&self, common: &Common) -> Content {
        self.monsters(common)
    }

    fn content_mark(&self, common: &Common) -> u32 {
        common.clock.wave << 8 | self.state.curses
    }

    fn sources(&self, seat: usize) -> Vec<(&str, u8)> {
        let Some(progress) = self.state.heroes.get(seat) else { return Vec::new() };
        let weapons = progress.build.weapons.iter().map(|held| self.rules.weapons[held.weapon].name.as_str());
        let signature = self.rules.signatures[progress.meter.signature].name.as_str();
        weapons.zip(WEAPON_LABELS).chain([("relic", RELIC_LABEL), (signature, SIGNATURE_LABEL)]).collect()
    }

    fn hazards(&self) -> Vec<Hazard> {
        let &HazardRule { radius, warning, damage, .. } = &self.rules.climax.hazard;
        let hazard = |&(at, strikes): &(Vec2, Ticks)| Hazard {
            at,
            radius,
            warned: strikes.saturating_sub(warning),
            strikes,
            damage,
            raises: None,
        };
        self.state.hazards.iter().map(hazard).collect()
    }

    fn save(&self) -> Vec<u8> {
        encode(&self.state)
    }

    fn load(&mut self, common: &Common, saved: &[u8]) -> Option<()> {
        self.state = postcard::from_bytes(saved).ok()?;
        (self.state.fits(&self.rules, &common.rules) && self.agrees_with(common)).then_some(())
    }

    fn hash(&self, common: &Value) -> u64 {
        hash_fields("horde", &(common, &self.state))
    }

    fn obey(&mut self, common: &mut Common, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose { place } => self.choose(common, seat, place.into()),
            Command::Pass => self.pass(common, seat),
            Command::Reroll => self.reroll(common, seat),
            Command::Banish { place } => self.banish(common, seat, place.into()),
            Command::Withhold { weapons } if common.party.heroes[seat].is_undecided() => {
                self.state.heroes[seat].build.withheld = weapons;
                Ok(())
            }
            Command::Withhold { .. } => Err(Refusal::NotNow),
            Command::Use { consumable } => self.consume(common, seat, consumable.into()),
            Command::Debug(change) => self.debug(common, seat, change),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, common: &mut Common, report: &Report) {
        if common.clock.phase.is_final() {
            return;
        }
        self.take_pickups(common, report);
        self.credit_weapons(common, report);
        self.credit_signatures(common, report);
        self.count_kills(common, report);
    }

    fn advance(&mut self, common: &mut Common) -> Vec<Spawn> {
        let mut spawns = self.send_monsters(common);
        if common.clock.phase.is_fight() {
            self.state.time += 1;
            spawns.extend(self.visit_sites(common));
            self.take_finds(common);
            self.suffer_hazards(common);
            self.link_heroes(common);
            self.pull_gems(common);
        }
        for seat in 0..self.state.heroes.len() {
            self.tend(common, seat);
        }
        if common.clock.phase.is_fight() && self.is_hopeless(common) {
            common.end(Phase::Lost);
        }
        spawns
    }

    /// To turn a revive down is a defeat.
    fn is_beaten(&self, common: &Common) -> bool {
        !common.party.heroes.iter().any(Hero::is_standing)
    }

    fn choice(&self, common: &Common, seat: usize) -> Option<ChoiceView> {
        self.open_choice(common, seat)
    }

    fn choices_owed(&self, seat: usize) -> u32 {
        self.state.heroes.get(seat).map_or(0, |progress| progress.choices.len() as u32)
    }

    fn unsent(&self, _: &Common) -> u64 {
        0
    }
}
