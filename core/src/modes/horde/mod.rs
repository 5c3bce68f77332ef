//! `horde`: Elementalists outlast a rising tide in an arena, and grow with each level.

mod build;
mod check;
mod choices;
mod field;
mod levels;
mod signature;
mod spoils;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod view;
mod waves;
mod weapons;

pub use view::*;

pub use choices::{Occasion, Prize};
pub use field::Find;
pub use signature::Telemetry;
pub use spoils::{RunResult, Venture};

use crate::battle::arena::Arena;
use crate::battle::{Battle, Mode, Phase, Warden, revival};
use crate::command::{Command, Refusal};
use crate::heroes::elementalist::{Caster, Gifts, RELIC_LABEL, SIGNATURE_LABEL, WEAPON_LABELS};
use crate::rules::{Book, Density, Ground, HordeBook, Item};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::Ticks;
use throng_compute::{Capacity, Content, Report, Rising, Setup, Spawn, Vec2};

const FOR_RUNE: u32 = 1720;

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Horde {
    pub(crate) book: Arc<HordeBook>,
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
    pub heroes: Vec<Hero>,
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
    pub is_tinkered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub build: build::Build,
    pub meter: signature::Meter,
    /// The party's levels that he has been given a choice for.
    pub level: u32,
    /// What he has still to choose, and the hand of the first.
    pub choices: Vec<Occasion>,
    pub hand: Vec<Prize>,
    pub deals: u32,
    pub has_revived: bool,
    /// While he is down: when the offer of a revive ends.
    pub revive_until: Ticks,
    pub combo: u64,
    pub combo_until: Ticks,
    pub best_combo: u64,
    /// His kills that the combo and the meter have had.
    pub kills: u64,
    pub seen: Vec<Prize>,
}

impl Horde {
    pub(crate) fn new(book: Arc<HordeBook>, shared: &Book, venture: Venture) -> Self {
        Self { book, state: State { venture, slain: vec![0; shared.monsters.len()], ..State::default() } }
    }

    pub(crate) fn ground(&self) -> &Ground {
        &self.book.arenas[usize::from(self.state.venture.arena)]
    }

    /// Those that win this run.
    pub fn waves(&self) -> u32 {
        self.book.waves(self.state.venture)
    }

    fn take_pickups(&mut self, battle: &mut Battle, report: &Report) {
        for collected in report.collected.iter().filter(|collected| usize::from(collected.seat) < MAX_HEROES as usize) {
            let seat = usize::from(collected.seat);
            if collected.item == Item::Gem as u8 {
                self.gain_xp(battle, collected.value);
            } else if collected.item == Item::Coin as u8 && self.state.venture.rupture {
                battle.share_part(collected.value, self.book.run.rupture);
            } else if collected.item == Item::Rune as u8 && seat < self.state.heroes.len() {
                for nth in 0..collected.count.min(128) {
                    let rune = battle.dice().below(FOR_RUNE, seat as u32 + 4 * nth, self.book.runes.len() as u32);
                    self.give(battle, seat, Prize::Rune(rune as usize));
                }
            }
        }
    }

    fn count_kills(&mut self, battle: &mut Battle, report: &Report) {
        for kills in &report.kills {
            let monster = battle.book.breeds[usize::from(kills.kind)].monster;
            self.state.slain[monster] += u64::from(kills.count);
            if monster == self.book.climax.boss {
                let at = self.state.boss_at.or(battle.state.wardens.first().map(|warden| warden.place()));
                at.into_iter().for_each(|at| self.drop_chests(at, kills.count));
            }
        }
        self.state.boss_at = report.boss.map(|boss| boss.at);
        for seat in 0..self.state.heroes.len() {
            let (hero, tick) = (&mut self.state.heroes[seat], battle.tick());
            let total = battle.state.wardens[seat].record.kills;
            let kills = total.saturating_sub(std::mem::replace(&mut hero.kills, total));
            if kills > 0 {
                hero.combo = kills + if tick < hero.combo_until { hero.combo } else { 0 };
                (hero.combo_until, hero.best_combo) = (tick + self.book.run.combo, hero.best_combo.max(hero.combo));
                self.charge_meter(battle, seat, kills);
            }
        }
    }

    /// All are down, and none has a revive to take.
    fn is_hopeless(&self, battle: &Battle) -> bool {
        let can_revive =
            |(hero, warden): (&Hero, &Warden)| warden.connected && hero.choices.first() == Some(&Occasion::Revive);
        revival::is_hopeless(battle) && !self.state.heroes.iter().zip(&battle.state.wardens).any(can_revive)
    }

    fn tend(&mut self, battle: &mut Battle, seat: usize) {
        let (level, hero) = (self.level(), &mut self.state.heroes[seat]);
        hero.choices.extend((hero.level..level).map(|_| Occasion::LevelUp));
        let gained = level.saturating_sub(hero.level);
        battle.state.wardens[seat].heal(&battle.book, self.book.run.level_heals.saturating_mul(gained));
        (hero.level, battle.caster_mut(seat).level) = (level, level);
        if battle.state.wardens[seat].is_down() {
            revival::help_up(battle, seat);
        }
        self.offer_revive(battle, seat);
        self.deal(battle, seat);
        self.refresh_boons(battle, seat);
        if battle.state.wardens[seat].is_exposed() && battle.phase().is_fight() {
            self.fire_weapons(battle, seat);
        }
    }
}

impl Mode for Horde {
    fn arena(&self, _: &Book, _: &Density, seed: u64) -> Arena {
        self.lay_out(seed)
    }

    fn begin(&mut self, battle: &mut Battle) {
        self.strew(battle.seed());
        (0..battle.state.wardens.len()).for_each(|seat| self.welcome(battle, seat));
    }

    fn welcome(&mut self, battle: &mut Battle, seat: usize) {
        let caster = Caster::new(battle.lore(), Gifts::default());
        let warden = &mut battle.state.wardens[seat];
        warden.caster.get_or_insert(Box::new(caster));
        (warden.offer, warden.has_risen_alone) = (None, true);
        self.state.heroes.push(Hero { level: 1, ..Hero::default() });
        self.attuned(battle, seat);
    }

    fn attuned(&mut self, battle: &mut Battle, seat: usize) {
        let (gifts, hero) = (battle.caster_in(seat).gifts, &mut self.state.heroes[seat]);
        (hero.build, hero.meter) = (build::Build::new(&self.book, &gifts), signature::Meter::new(&self.book, &gifts));
        hero.build.add(&self.book, battle, seat, Prize::Weapon(0));
        hero.seen = vec![Prize::Weapon(0)];
        self.refresh_boons(battle, seat);
        battle.caster_mut(seat).mana = battle.caster_in(seat).greatest_mana(battle.lore());
    }

    fn setup(&self, battle: &Battle, shared: Setup) -> Setup {
        // An elite may split in two, and its slot is held while it does.
        let bodies = self.most_standing(battle, MAX_HEROES).saturating_mul(11) / 10 + 256;
        let distance = self.book.run.distance;
        Setup {
            capacity: Capacity { bodies, projectiles: 256 + bodies / 16, zones: 0, ..shared.capacity },
            // The square's corners are within this, and its sides hold what would rise past them.
            rising: Rising {
                nearest: distance,
                furthest: distance,
                within: battle.state.arena.spawns_within,
                ..shared.rising
            },
            ..shared
        }
    }

    fn content(&self, battle: &Battle) -> Content {
        self.monsters(battle)
    }

    fn content_mark(&self, battle: &Battle) -> u32 {
        battle.wave() << 8 | self.state.curses
    }

    fn agrees_with(&self, battle: &Battle) -> bool {
        self.fits_battle(battle)
    }

    fn sources(&self, seat: usize) -> Vec<(&str, u8)> {
        let Some(hero) = self.state.heroes.get(seat) else { return Vec::new() };
        let weapons = hero.build.weapons.iter().map(|held| self.book.weapons[held.weapon].name.as_str());
        let signature = self.book.signatures[hero.meter.signature].name.as_str();
        weapons.zip(WEAPON_LABELS).chain([("relic", RELIC_LABEL), (signature, SIGNATURE_LABEL)]).collect()
    }

    fn obey(&mut self, battle: &mut Battle, seat: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose { place } => self.choose(battle, seat, place.into()),
            Command::Pass => self.pass(battle, seat),
            Command::Reroll => self.reroll(battle, seat),
            Command::Use { consumable } => self.consume(battle, seat, consumable.into()),
            Command::Debug(change) => self.tinker(battle, seat, change),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, battle: &mut Battle, report: &Report) {
        if battle.phase().is_final() {
            return;
        }
        self.take_pickups(battle, report);
        self.credit_weapons(battle, report);
        self.credit_signatures(battle, report);
        self.count_kills(battle, report);
    }

    fn advance(&mut self, battle: &mut Battle) -> Vec<Spawn> {
        let mut spawns = self.send_monsters(battle);
        if battle.phase().is_fight() {
            self.state.time += 1;
            spawns.extend(self.visit_sites(battle));
            self.take_finds(battle);
            self.suffer_hazards(battle);
            self.link_heroes(battle);
        }
        for seat in 0..self.state.heroes.len() {
            self.tend(battle, seat);
        }
        if battle.phase().is_fight() && self.is_hopeless(battle) {
            battle.end(Phase::Lost);
        }
        spawns
    }

    fn unsent(&self, _: &Battle) -> u64 {
        0
    }
}
