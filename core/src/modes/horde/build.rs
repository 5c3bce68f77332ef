//! What a hero has gathered, and what it adds up to.

use super::{Horde, Prize};
use crate::battle::Battle;
use crate::command::{Notice, Refusal};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Boon, Boons, Gifts, Growth, Rider, Shield, WEAPON_LABELS};
use crate::rules::{Cadence, DoseRule, HordeBook};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldWeapon {
    pub weapon: usize,
    pub level: u32,
    pub art: usize,
    /// Toward its next firing: thousandths of a tick, or a distance walked.
    pub charge: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldRelic {
    pub relic: usize,
    pub ready: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stock {
    pub count: u32,
    pub works_until: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub weapons: Vec<HeldWeapon>,
    /// Each with its level.
    pub passives: Vec<(usize, u32)>,
    /// By passive, in half-steps.
    pub charms: Vec<u32>,
    /// Oldest first.
    pub runes: Vec<usize>,
    pub relic: Option<HeldRelic>,
    pub consumables: Vec<Stock>,
    pub dust: u32,
    pub transcendence: u32,
    /// Where he stood a tick ago.
    pub stood: Option<throng_compute::Vec2>,
}

impl HordeBook {
    /// What so many half-steps of a passive give. A level in a run is two.
    pub(crate) fn half_steps(&self, passive: usize, halves: u32) -> (Boon, Decimal) {
        let (boon, step) = self.passives[passive].step;
        (boon, (step.exact() * halves / 2).to_decimal())
    }
}

impl Build {
    pub fn new(book: &HordeBook, gifts: &Gifts) -> Self {
        let charm = |passive: usize| 2 * u32::from(gifts.mystic_card.map(usize::from) == Some(passive));
        Self {
            charms: (0..book.passives.len()).map(charm).collect(),
            consumables: vec![Stock::default(); book.consumables.len()],
            ..Self::default()
        }
    }

    pub fn level_of(&self, prize: Prize) -> u32 {
        match prize {
            Prize::Weapon(weapon) => {
                self.weapons.iter().find(|held| held.weapon == weapon).map_or(0, |held| held.level)
            }
            Prize::Passive(passive) => self.passives.iter().find(|held| held.0 == passive).map_or(0, |held| held.1),
            Prize::Consumable(consumable) => self.consumables[consumable].count,
            Prize::Transcendence => self.transcendence,
            _ => 0,
        }
    }

    pub fn has_room_for(&self, book: &HordeBook, prize: Prize) -> bool {
        let (rules, level) = (&book.build, self.level_of(prize));
        match prize {
            Prize::Weapon(_) => level < rules.weapon_levels && (level > 0 || self.weapons.len() < rules.weapon_slots),
            Prize::Passive(_) => {
                level < rules.passive_levels && (level > 0 || self.passives.len() < rules.passive_slots)
            }
            Prize::Consumable(_) => level < rules.most_consumables,
            Prize::Relic(relic) => self.relic.is_none_or(|held| held.relic != relic),
            _ => true,
        }
    }

    fn add_weapon(&mut self, book: &HordeBook, battle: &mut Battle, seat: usize, weapon: usize) {
        let rule = &book.weapons[weapon];
        let slot = self.weapons.iter().position(|held| held.weapon == weapon).unwrap_or(self.weapons.len());
        let art = battle.caster_mut(seat).art(rule.effect, WEAPON_LABELS[slot], Rider::Runes);
        if slot == self.weapons.len() {
            let charge = if let Cadence::Every(ticks, _) = rule.cadence { ticks * 1000 } else { 0 };
            self.weapons.push(HeldWeapon { weapon, level: 0, art, charge });
            if rule.cadence == Cadence::Always {
                battle.start(seat, art, battle.state.wardens[seat].place(), 0);
            }
        }
        self.weapons[slot].level += 1;
        let growth = book.build.growth(&battle.lore().effects[rule.effect], self.weapons[slot].level);
        let caster = battle.caster_mut(seat);
        let arsenal = if rule.has_arsenal { caster.gifts.arsenal.min(Gifts::MOST_ARSENAL).into() } else { 0 };
        caster.arts[art].growth = Growth { more: growth.more + arsenal, ..growth };
    }

    /// A card that was dealt before a site or a find filled its place gives Transcendence.
    pub fn add(&mut self, book: &HordeBook, battle: &mut Battle, seat: usize, prize: Prize) {
        match prize {
            Prize::Relic(relic) => self.relic = Some(HeldRelic { relic, ready: battle.tick() }),
            _ if !self.has_room_for(book, prize) => self.transcendence += 1,
            Prize::Weapon(weapon) => self.add_weapon(book, battle, seat, weapon),
            Prize::Passive(passive) => match self.passives.iter_mut().find(|held| held.0 == passive) {
                Some(held) => held.1 += 1,
                None => self.passives.push((passive, 1)),
            },
            Prize::LesserCharm(passive) => self.charms[passive] += 1,
            Prize::GreaterCharm(passive) => self.charms[passive] += 2,
            Prize::Consumable(consumable) => self.consumables[consumable].count += 1,
            Prize::Rune(rune) => {
                self.runes.push(rune);
                self.runes.drain(..self.runes.len().saturating_sub(book.build.rune_slots));
                let doses = self.runes.iter().filter_map(|&rune| book.runes[rune].lays);
                battle.caster_mut(seat).runes =
                    doses.map(|dose| DoseRule { chance: book.build.rune_chance, ..dose }).collect();
            }
            _ => self.transcendence += 1,
        }
    }

    fn boons(&self, book: &HordeBook, gifts: &Gifts, tick: Ticks) -> Boons {
        let mut boons = Boons::default();
        for passive in 0..book.passives.len() {
            let bought = u32::from(gifts.half_steps[passive].min(Gifts::MOST_HALF_STEPS));
            let halves = 2 * self.level_of(Prize::Passive(passive)) + self.charms[passive] + bought;
            let (boon, amount) = book.half_steps(passive, halves);
            boons[boon as usize] += amount;
        }
        let working = book.consumables.iter().zip(&self.consumables).filter(|(_, stock)| tick < stock.works_until);
        working.filter_map(|(rule, _)| rule.boon).for_each(|(boon, amount)| boons[boon as usize] += amount);
        let ascension = u32::from(gifts.ascension.min(Gifts::MOST_ASCENSION));
        boons[Boon::Damage as usize] +=
            book.build.transcendence * self.transcendence + book.build.ascension * ascension;
        boons
    }
}

impl Horde {
    /// Health that he gains room for is given to him.
    pub(crate) fn refresh_boons(&self, battle: &mut Battle, seat: usize) {
        let hero = &self.state.heroes[seat];
        let mut boons = hero.build.boons(&self.book, &battle.caster_in(seat).gifts, battle.tick());
        hero.meter.tide(&self.book).into_iter().for_each(|(boon, amount)| boons[boon as usize] += amount);
        let before = battle.state.wardens[seat].greatest_health(&battle.book);
        battle.caster_mut(seat).boons = boons;
        let warden = &mut battle.state.wardens[seat];
        warden.restore(&battle.book, warden.greatest_health(&battle.book).saturating_sub(before));
    }

    pub(super) fn consume(&mut self, battle: &mut Battle, seat: usize, consumable: usize) -> Result<(), Refusal> {
        let stocks = &mut self.state.heroes[seat].build.consumables;
        let stock = stocks.get_mut(consumable).filter(|stock| stock.count > 0).ok_or(Refusal::NotHeld)?;
        let (rule, tick, warden) = (&self.book.consumables[consumable], battle.tick(), &mut battle.state.wardens[seat]);
        let only_heals = rule.heal > Decimal::ZERO && rule.lasts == 0 && rule.xp == 0;
        if warden.is_down() {
            return Err(Refusal::Down);
        }
        if only_heals && warden.health >= warden.greatest_health(&battle.book) {
            return Err(Refusal::NotNow);
        }
        *stock = Stock { count: stock.count - 1, works_until: tick + rule.lasts };
        warden.heal(&battle.book, rule.heal.exact().health());
        let shield = Shield { amount: rule.shield.exact().health(), until: tick + rule.lasts, ..Shield::default() };
        warden.favour.raise_shield(tick, shield);
        battle.notices.push(Notice::Used { seat: seat as u8, consumable: consumable as u8 });
        self.gain_xp(battle, rule.xp.into());
        Ok(())
    }
}
