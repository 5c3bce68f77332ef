//! The tables that more than one mode has, read into numbers. Those that a mode does not use stay empty.

use super::{
    Bots, Breed, CardRule, CareerRules, Class, Deck, Density, Downs, Drop, Element, Elites, Gun, HeroRules, Monster,
    MonsterGrowth, Pickups, Reaction, Read, Schema, SpellRules, Variant, Weapon, elements,
};
use crate::config::{Field, Node, Table};
use std::sync::LazyLock;
use throng_compute::StatusClock;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{Length, METRE};

static FROZEN: LazyLock<Node> =
    LazyLock::new(|| Node::parse("the frozen rules", include_str!("../../rules/frozen.toml")).expect("it is TOML"));

#[derive(Debug)]
pub(crate) struct CommonRules {
    /// 0 where the player has no figure on the map.
    pub most_heroes: u32,
    pub hero: HeroRules,
    /// How far from the centre a hero starts.
    pub start: Length,
    pub downs: Downs,
    pub monsters: Vec<Monster>,
    pub elites: Elites,
    /// By kind. The plain ones come first, so a monster's place in the rules is also its plain kind.
    pub breeds: Vec<Breed>,
    pub growth: MonsterGrowth,
    pub densities: Vec<Density>,
    pub guns: Vec<Gun>,
    pub lance: Weapon,
    pub elements: Vec<Element>,
    pub clock: StatusClock,
    pub reactions: Vec<Reaction>,
    pub deck: Deck,
    pub cards: Vec<CardRule>,
    /// In hundredths, for each hero past the first.
    crowd_factor: u32,
    pub career: CareerRules,
    pub pickups: Pickups,
    pub drops: Vec<Drop>,
    pub bots: Bots,
    /// Where a player can be the Elementalist.
    pub spell_rules: Option<SpellRules>,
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

pub(crate) fn frozen(table: &'static str) -> Field<'static> {
    FROZEN.field(table).expect("the frozen rules have this table")
}

impl Schema {
    fn read_table<T: Default>(&self, file: &Table, key: &'static str, read: impl FnOnce(Field) -> Read<T>) -> Read<T> {
        match () {
            () if self.tables.contains(&key) => read(file.get(key)?),
            () if self.frozen.contains(&key) => read(frozen(key)),
            () => Ok(T::default()),
        }
    }
}

impl CommonRules {
    pub(super) fn read(file: &Table, schema: &Schema) -> Read<Self> {
        let is_for_waves = schema.tables.contains(&"waves");
        let monsters = schema.read_table(file, "monsters", |all| Monster::read_all(all, is_for_waves))?;
        let elements = schema.read_table(file, "elements", Element::read_all)?;
        let hero = schema.read_table(file, "hero", |hero| hero.table(HeroRules::read))?;
        let deck = schema.read_table(file, "deck", |deck| deck.table(Deck::read))?;
        let densities = schema.read_table(file, "densities", Density::read_all)?;
        let read_coins = |coins: Field| coins.table(|coins| crowd_factor(coins.get("crowd_factor")?));
        Ok(Self {
            most_heroes: if schema.tables.contains(&"hero") { MAX_HEROES } else { 0 },
            start: 13 * METRE / 2,
            breeds: (0..monsters.len()).map(|monster| Breed { monster, variant: Variant::Plain }).collect(),
            growth: MonsterGrowth::default(),
            densities: if densities.is_empty() { vec![Density::PLAIN] } else { densities },
            lance: schema.read_table(file, "lance", |lance| lance.table(|lance| Weapon::read(lance, &hero)))?,
            elites: schema.read_table(file, "elites", |all| all.table(|all| Elites::read(all, &monsters)))?,
            downs: schema.read_table(file, "downs", |downs| downs.table(Downs::read))?,
            guns: schema.read_table(file, "guns", |guns| Gun::read_all(guns, &hero))?,
            clock: schema.read_table(file, "statuses", |statuses| statuses.table(elements::read_clock))?,
            reactions: schema.read_table(file, "reactions", |all| Reaction::read_all(all, &elements))?,
            cards: schema.read_table(file, "cards", |cards| CardRule::read_all(cards, &deck))?,
            crowd_factor: schema.read_table(file, "coins", read_coins)?,
            career: file.get("career")?.table(CareerRules::read)?,
            pickups: schema.read_table(file, "pickups", |pickups| pickups.table(Pickups::read))?,
            drops: schema.read_table(file, "drops", Drop::read_all)?,
            bots: schema.read_table(file, "bots", |bots| bots.table(Bots::read))?,
            spell_rules: schema.has_schools.then(|| SpellRules::read(file)).transpose()?,
            deck,
            hero,
            monsters,
            elements,
        })
    }

    /// For a mode whose `[waves]` says only how monsters grow. Rules that were stored without one get the frozen one.
    pub fn read_growth(&mut self, file: &Table) -> Read<()> {
        self.growth = MonsterGrowth::read_alone(file.maybe("waves").unwrap_or_else(|| frozen("waves")))?;
        Ok(())
    }

    /// Adds this boss as a last wave has it, and then every elite.
    pub fn add_variants(&mut self, boss: usize) {
        self.breeds.push(Breed { monster: boss, variant: Variant::Last });
        for monster in (0..self.monsters.len()).filter(|&monster| self.monsters[monster].class != Class::Boss) {
            let elites = 0..self.elites.kinds.len();
            self.breeds.extend(elites.map(|elite| Breed { monster, variant: Variant::Elite(elite) }));
        }
    }

    /// Only where there can be an Elementalist.
    pub fn spell_rules(&self) -> &SpellRules {
        self.spell_rules.as_ref().expect("these rules have the schools")
    }

    pub fn density(&self, times: u32) -> Result<Density, String> {
        self.densities.iter().copied().find(|density| density.times == times).ok_or_else(|| {
            let known: Vec<String> = self.densities.iter().map(|density| density.times.to_string()).collect();
            format!("there is no density {times}; the rules have {}", known.join(", "))
        })
    }

    /// In hundredths.
    pub fn crowd_factor(&self, heroes: u32) -> u32 {
        100 + self.crowd_factor * heroes.saturating_sub(1)
    }
}
