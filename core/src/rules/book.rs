//! The tables that every mode's rules have, read into numbers.

use super::charter::{self, Charter};
use super::{
    ArenaRules, Bots, CardRule, CareerRules, Deck, Density, Downs, Drop, Element, Elites, Fire, Gun, HeroRules, Lore,
    Monster, Pace, Pickups, Reaction, Read, Waves, Weapon, elements,
};
use crate::config::{Field, Table};
use crate::content::monsters::{self, Breed};
use throng_compute::StatusClock;

#[derive(Debug)]
pub(crate) struct Book {
    pub hero: HeroRules,
    pub downs: Downs,
    pub monsters: Vec<Monster>,
    pub elites: Elites,
    /// By kind.
    pub breeds: Vec<Breed>,
    pub waves: Waves,
    pub pace: Pace,
    pub densities: Vec<Density>,
    pub arena: ArenaRules,
    pub guns: Vec<Gun>,
    pub lance: Weapon,
    pub elements: Vec<Element>,
    pub clock: StatusClock,
    pub reactions: Vec<Reaction>,
    pub deck: Deck,
    pub cards: Vec<CardRule>,
    /// In hundredths, for each warden past the first.
    crowd_factor: u32,
    pub fire: Fire,
    pub career: CareerRules,
    pub pickups: Pickups,
    pub drops: Vec<Drop>,
    pub bots: Bots,
    /// Where a player can be the Elementalist.
    pub lore: Option<Lore>,
}

fn crowd_factor(field: Field) -> Read<u32> {
    let factor = field.decimal(0.0..=2.0)?.ten_thousandths() as u32;
    // Finer steps would make a purse's exact remainder outgrow its word.
    if factor.is_multiple_of(100) {
        Ok(factor / 100)
    } else {
        Err(field.error("`crowd_factor` may have two decimals at most"))
    }
}

impl Book {
    pub(super) fn read(file: &Table, charter: &Charter) -> Read<Self> {
        // The tables that a mode's rules lack never change, so that its replays play as they were recorded.
        let table = |key: &'static str| match charter.uses(key) {
            true => file.get(key),
            false => Ok(charter::FROZEN_NIGHT.field(key).expect("the night has every table")),
        };
        let monsters = Monster::read_all(table("monsters")?, charter.uses("waves") || !charter.uses("monsters"))?;
        let elements = Element::read_all(table("elements")?)?;
        let hero = table("hero")?.table(HeroRules::read)?;
        let lance = table("lance")?.table(|lance| Weapon::read(lance, &hero))?;
        let elites = table("elites")?.table(|elites| Elites::read(elites, &monsters))?;
        let mut waves = table("waves")?.table(|waves| Waves::read(waves, &monsters))?;
        if charter.borrows_scaling() {
            file.optional("waves", |own| own.table(|own| waves.read_scaling(own)))?;
        }
        let mut breeds = monsters::breeds(&monsters, &elites, waves.boss.monster);
        breeds.truncate(if charter.uses("elites") { usize::MAX } else { monsters.len() });
        let mut densities = Density::read_all(table("densities")?)?;
        densities.truncate(if charter.uses("densities") { usize::MAX } else { 1 });
        let deck = table("deck")?.table(Deck::read)?;
        Ok(Self {
            downs: table("downs")?.table(Downs::read)?,
            pace: table("pace")?.table(Pace::read)?,
            arena: table("arena")?.table(ArenaRules::read)?,
            guns: Gun::read_all(table("guns")?, &hero)?,
            clock: table("statuses")?.table(elements::read_clock)?,
            reactions: Reaction::read_all(table("reactions")?, &elements)?,
            cards: CardRule::read_all(table("cards")?, &deck)?,
            crowd_factor: table("coins")?.table(|coins| crowd_factor(coins.get("crowd_factor")?))?,
            fire: table("fire")?.table(Fire::read)?,
            career: table("career")?.table(CareerRules::read)?,
            pickups: table("pickups")?.table(Pickups::read)?,
            drops: Drop::read_all(table("drops")?)?,
            bots: table("bots")?.table(Bots::read)?,
            lore: charter.has_schools.then(|| Lore::read(file)).transpose()?,
            deck,
            hero,
            elites,
            waves,
            breeds,
            densities,
            monsters,
            lance,
            elements,
        })
    }

    /// In hundredths.
    pub fn crowd_factor(&self, wardens: u32) -> u32 {
        100 + self.crowd_factor * wardens.saturating_sub(1)
    }
}
