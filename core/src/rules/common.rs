//! The tables that more than one mode has, read into numbers. Those that a mode does not use stay empty.

use super::{
    Bots, Breed, CardRule, CareerRules, Deck, Density, Director, Downs, Drop, Element, Elites, Gun, HeroRules, Monster,
    MonsterGrowth, Pickups, Reaction, Read, Schema, SpellRules, Variant, Weapon, elements, names,
};
use crate::config::{Field, Node, Table, table};
use crate::content::weapons::LABELS;
use std::sync::LazyLock;
use throng_compute::StatusClock;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{Length, METRE};

static FROZEN: LazyLock<Node> =
    LazyLock::new(|| Node::parse("the frozen rules", include_str!("../../rules/frozen.toml")).expect("it is TOML"));

table! {
    #[derive(Debug)]
    pub(crate) struct CommonRules(file, schema: &Schema) {
        /// 0 where the player has no figure on the map.
        pub most_heroes: u32 = if schema.tables.contains(&"hero") { MAX_HEROES } else { 0 },
        /// How far from the centre a hero starts.
        pub start: Length = 13 * METRE / 2,
        pub monsters: Vec<Monster> =
            schema.read_field(file, "monsters", |all| Monster::read_all(all, schema.tables.contains(&"waves")))?,
        /// By kind. The plain ones come first, so a monster's place in the rules is also its plain kind.
        pub breeds: Vec<Breed> =
            (0..monsters.len()).map(|monster| Breed { monster, variant: Variant::Plain }).collect(),
        /// Those that no wave sends, for scenarios. Their kinds follow the breeds.
        pub soldiers: Vec<Monster> = match schema.tables.contains(&"soldiers") {
            true => file.or("soldiers", Vec::new(), read_soldiers)?,
            false => Vec::new(),
        },
        pub growth: MonsterGrowth = MonsterGrowth::default(),
        pub elements: Vec<Element> = schema.read_field(file, "elements", Element::read_all)?,
        pub hero: HeroRules = schema.read_table(file, "hero", HeroRules::read)?,
        pub deck: Deck = schema.read_table(file, "deck", Deck::read)?,
        pub lance: Weapon = schema.read_table(file, "lance", |lance| Weapon::read_first(lance, &hero))?,
        pub elites: Elites = schema.read_table(file, "elites", |elites| Elites::read(elites, &monsters))?,
        pub downs: Downs = schema.read_table(file, "downs", Downs::read)?,
        pub guns: Vec<Gun> = schema.read_field(file, "guns", |guns| Gun::read_all(guns, &hero))?,
        pub clock: StatusClock = schema.read_table(file, "statuses", elements::read_clock)?,
        pub reactions: Vec<Reaction> = schema.read_field(file, "reactions", |all| Reaction::read_all(all, &elements))?,
        pub densities: Vec<Density> = read_densities(file, schema, &reactions, &guns)?,
        pub director: Option<Director> = match schema.tables.contains(&"director") {
            true => file.part("director", |director| Director::read(director, &monsters))?,
            false => None,
        },
        pub cards: Vec<CardRule> = schema.read_field(file, "cards", |cards| CardRule::read_all(cards, &deck))?,
        /// In hundredths, for each hero past the first.
        crowd_factor: u32 = schema.read_table(file, "coins", |coins| crowd_factor(coins.get("crowd_factor")?))?,
        pub career: CareerRules => table(CareerRules::read),
        pub pickups: Pickups = schema.read_table(file, "pickups", Pickups::read)?,
        pub drops: Vec<Drop> = schema.read_field(file, "drops", Drop::read_all)?,
        pub bots: Bots = schema.read_table(file, "bots", Bots::read)?,
        /// The names of the levels from 2 up.
        pub dangers: Vec<String> = match schema.tables.contains(&"dangers") {
            true => file.or("dangers", Vec::new(), super::danger::read_names)?,
            false => Vec::new(),
        },
        /// The level whose changes these rules already have.
        pub danger: u32 = match dangers.len() as u32 {
            0 => 1,
            more => file.or("danger", 1, |level| level.count(1..=1 + more))?,
        },
        /// Where a player can be the Elementalist.
        pub spell_rules: Option<SpellRules> = schema.has_schools.then(|| SpellRules::read(file)).transpose()?,
    }
}

fn read_soldiers(field: Field) -> Read<Vec<Monster>> {
    let soldiers = Monster::read_all(field, false)?;
    match soldiers.iter().find(|soldier| !soldier.specials.is_empty() || soldier.second_phase.is_some()) {
        Some(Monster { name, .. }) => {
            Err(field.error(format!("`{name}` is a soldier, so it has no specials or phases")))
        }
        None => Ok(soldiers),
    }
}

fn read_densities(file: &Table, schema: &Schema, reactions: &[Reaction], guns: &[Gun]) -> Read<Vec<Density>> {
    let sources = [&LABELS[..], &names(reactions)].concat();
    let densities = schema.read_field(file, "densities", |all| Density::read_all(all, &sources, &names(guns)))?;
    Ok(if densities.is_empty() { vec![Density::PLAIN] } else { densities })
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
    fn read_field<T: Default>(&self, file: &Table, key: &'static str, read: impl FnOnce(Field) -> Read<T>) -> Read<T> {
        match () {
            () if self.tables.contains(&key) => read(file.get(key)?),
            () if self.frozen.contains(&key) => read(frozen(key)),
            () => Ok(T::default()),
        }
    }

    fn read_table<T: Default>(&self, file: &Table, key: &'static str, read: impl FnOnce(&Table) -> Read<T>) -> Read<T> {
        self.read_field(file, key, |field| field.table(read))
    }
}

impl CommonRules {
    /// For a mode whose `[waves]` says only how monsters grow. Rules that were stored without one get the frozen one.
    pub fn read_growth(&mut self, file: &Table) -> Read<()> {
        self.growth = MonsterGrowth::read_alone(file.maybe("waves").unwrap_or_else(|| frozen("waves")))?;
        Ok(())
    }

    /// Adds this boss as a last wave has it, and then every elite.
    pub fn add_variants(&mut self, boss: usize) {
        self.breeds.push(Breed { monster: boss, variant: Variant::Last });
        for monster in (0..self.monsters.len()).filter(|&monster| self.monsters[monster].has_elites) {
            let elites = 0..self.elites.kinds.len();
            self.breeds.extend(elites.map(|elite| Breed { monster, variant: Variant::Elite(elite) }));
        }
    }

    /// The summons that a dense game raises as bodies. Each seat has a kind for each, after the soldiers.
    pub fn troops(&self) -> Vec<usize> {
        self.spell_rules.as_ref().map_or(Vec::new(), SpellRules::troops)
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
