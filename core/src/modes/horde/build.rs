//! What a hero has gathered, and what it adds up to.

use super::Horde;
use super::rules::{Cadence, HordeRules};
use crate::battle::Common;
use crate::battle::spells::effects;
use crate::command::{Gifts, Prize, Refusal};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Bonuses, Growth, Rider, Shield, WEAPON_LABELS};
use crate::notice::Notice;
use crate::rules::{DoseRule, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldWeapon {
    pub weapon: usize,
    pub level: u32,
    #[serde(rename = "art")]
    pub ability: usize,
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
    /// Where the hero stood a tick ago.
    pub stood: Option<throng_compute::Vec2>,
    /// The cards that the hero has put out of the run.
    pub banished: Vec<Prize>,
    /// A bit for each weapon that the player has yet to unlock.
    pub withheld: u64,
}

impl HordeRules {
    /// What so many half-steps of a passive give. A level in a run is two.
    pub(crate) fn half_steps(&self, passive: usize, halves: u32) -> (Stat, Decimal) {
        let (stat, step) = self.passives[passive].step;
        (stat, (step.exact() * halves / 2).to_decimal())
    }
}

impl Build {
    pub fn new(rules: &HordeRules, gifts: &Gifts) -> Self {
        let charm = |passive: usize| 2 * u32::from(gifts.mystic_card.map(usize::from) == Some(passive));
        Self {
            charms: (0..rules.passives.len()).map(charm).collect(),
            consumables: vec![Stock::default(); rules.consumables.len()],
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

    /// The slot of this weapon, of what it came from, or of what it has become.
    fn slot_of(&self, rules: &HordeRules, weapon: usize) -> Option<usize> {
        let base = |weapon: usize| rules.weapons[weapon].evolves.map_or(weapon, |way| way.from);
        self.weapons.iter().position(|held| base(held.weapon) == base(weapon))
    }

    /// How many more levels of a weapon or a passive the hero can take.
    pub fn levels_left(&self, rules: &HordeRules, prize: Prize) -> u32 {
        let (build, level) = (&rules.build, self.level_of(prize));
        let (top, has_slot) = match prize {
            Prize::Weapon(weapon) => {
                let held = self.slot_of(rules, weapon).map(|slot| &rules.weapons[self.weapons[slot].weapon]);
                let has_slot = held.map_or(self.weapons.len() < build.weapon_slots, |held| held.evolves.is_none());
                (rules.levels_of(weapon), has_slot)
            }
            Prize::Passive(_) => (build.passive_levels, level > 0 || self.passives.len() < build.passive_slots),
            _ => return 1,
        };
        if has_slot { top.saturating_sub(level) } else { 0 }
    }

    pub fn has_room_for(&self, rules: &HordeRules, prize: Prize) -> bool {
        match prize {
            Prize::Consumable(_) => self.level_of(prize) < rules.build.most_consumables,
            Prize::Relic(relic) => self.relic.is_none_or(|held| held.relic != relic),
            _ => self.levels_left(rules, prize) > 0,
        }
    }

    pub fn can_be_dealt(&self, rules: &HordeRules, prize: Prize) -> bool {
        let is_earned = |weapon: usize| match rules.weapons[weapon].evolves {
            Some(way) => {
                self.level_of(Prize::Weapon(way.from)) == rules.build.weapon_levels
                    && self.level_of(Prize::Passive(way.with)) > 0
            }
            None => self.withheld >> weapon & 1 == 0 || self.level_of(prize) > 0,
        };
        self.has_room_for(rules, prize)
            && !self.banished.contains(&prize)
            && !matches!(prize, Prize::Weapon(weapon) if !is_earned(weapon))
    }

    fn add_weapon(&mut self, rules: &HordeRules, common: &mut Common, seat: usize, weapon: usize) {
        let rule = &rules.weapons[weapon];
        let slot = self.slot_of(rules, weapon).unwrap_or(self.weapons.len());
        let ability = common.caster_mut(seat).ability(rule.effect, WEAPON_LABELS[slot], Rider::Runes);
        if self.level_of(Prize::Weapon(weapon)) == 0 {
            if let Some(old) = self.weapons.get(slot).filter(|old| rules.weapons[old.weapon].cadence == Cadence::Always)
            {
                common.effects.active.retain(|active| (active.seat, active.ability) != (seat, old.ability));
            }
            let charge = if let Cadence::Every(ticks, _) = rule.cadence { ticks * 1000 } else { 0 };
            let held = HeldWeapon { weapon, level: 0, ability, charge };
            match self.weapons.get_mut(slot) {
                Some(old) => *old = held,
                None => self.weapons.push(held),
            }
            if rule.cadence == Cadence::Always {
                effects::start(common, seat, ability, common.party.heroes[seat].place(), 0);
            }
        }
        self.weapons[slot].level += 1;
        let growth = rules.build.growth(&common.rules.spell_rules().effects[rule.effect], self.weapons[slot].level);
        let caster = common.caster_mut(seat);
        let arsenal = if rule.has_arsenal { caster.gifts.arsenal.min(Gifts::MOST_ARSENAL).into() } else { 0 };
        caster.abilities[ability].growth = Growth { more: growth.more + arsenal, ..growth };
    }

    /// A card that was dealt before a site or a find filled its place gives Transcendence.
    pub fn add(&mut self, rules: &HordeRules, common: &mut Common, seat: usize, prize: Prize) {
        match prize {
            Prize::Relic(relic) => self.relic = Some(HeldRelic { relic, ready: common.clock.tick }),
            _ if !self.has_room_for(rules, prize) => self.transcendence += 1,
            Prize::Weapon(weapon) => self.add_weapon(rules, common, seat, weapon),
            Prize::Passive(passive) => match self.passives.iter_mut().find(|held| held.0 == passive) {
                Some(held) => held.1 += 1,
                None => self.passives.push((passive, 1)),
            },
            Prize::LesserCharm(passive) => self.charms[passive] += 1,
            Prize::GreaterCharm(passive) => self.charms[passive] += 2,
            Prize::Consumable(consumable) => self.consumables[consumable].count += 1,
            Prize::Rune(rune) => {
                self.runes.push(rune);
                self.runes.drain(..self.runes.len().saturating_sub(rules.build.rune_slots));
                let doses = self.runes.iter().filter_map(|&rune| rules.runes[rune].lays);
                common.caster_mut(seat).runes =
                    doses.map(|dose| DoseRule { chance: rules.build.rune_chance, ..dose }).collect();
            }
            _ => self.transcendence += 1,
        }
    }

    fn bonuses(&self, rules: &HordeRules, gifts: &Gifts, tick: Ticks) -> Bonuses {
        let mut bonuses = Bonuses::default();
        for passive in 0..rules.passives.len() {
            let bought = u32::from(gifts.half_steps[passive].min(Gifts::MOST_HALF_STEPS));
            let halves = 2 * self.level_of(Prize::Passive(passive)) + self.charms[passive] + bought;
            let (stat, amount) = rules.half_steps(passive, halves);
            bonuses.add(stat, amount);
        }
        let active = rules.consumables.iter().zip(&self.consumables).filter(|(_, stock)| tick < stock.works_until);
        active.filter_map(|(rule, _)| rule.stat).for_each(|(stat, amount)| bonuses.add(stat, amount));
        let ascension = u32::from(gifts.ascension.min(Gifts::MOST_ASCENSION));
        bonuses.add(Stat::Damage, rules.build.transcendence * self.transcendence + rules.build.ascension * ascension);
        bonuses
    }
}

impl Horde {
    /// A rise in greatest health heals by the same amount.
    pub(crate) fn refresh_bonuses(&self, common: &mut Common, seat: usize) {
        let progress = &self.state.heroes[seat];
        let mut bonuses =
            progress.build.bonuses(&self.rules, &common.party.heroes[seat].caster().gifts, common.clock.tick);
        progress.meter.tide(&self.rules).into_iter().for_each(|(stat, amount)| bonuses.add(stat, amount));
        let before = common.party.heroes[seat].greatest_health(&common.rules);
        common.caster_mut(seat).bonuses = bonuses;
        let hero = &mut common.party.heroes[seat];
        hero.restore(&common.rules, hero.greatest_health(&common.rules).saturating_sub(before));
    }

    pub(super) fn consume(&mut self, common: &mut Common, seat: usize, consumable: usize) -> Result<(), Refusal> {
        let stocks = &mut self.state.heroes[seat].build.consumables;
        let stock = stocks.get_mut(consumable).filter(|stock| stock.count > 0).ok_or(Refusal::NotHeld)?;
        let (rule, tick, hero) =
            (&self.rules.consumables[consumable], common.clock.tick, &mut common.party.heroes[seat]);
        let only_heals = rule.heal > Decimal::ZERO && rule.lasts == 0 && rule.xp == 0;
        if hero.is_down() {
            return Err(Refusal::Down);
        }
        if only_heals && hero.health >= hero.greatest_health(&common.rules) {
            return Err(Refusal::NotNow);
        }
        *stock = Stock { count: stock.count - 1, works_until: tick + rule.lasts };
        hero.heal(&common.rules, rule.heal.exact().health());
        let shield = Shield { amount: rule.shield.exact().health(), until: tick + rule.lasts, ..Shield::default() };
        hero.buffs.raise_shield(tick, shield);
        common.notices.push(Notice::Used { seat: seat as u8, consumable: consumable as u8 });
        self.gain_xp(common, rule.xp.into());
        Ok(())
    }
}
