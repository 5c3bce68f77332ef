//! The rules in force: the built-in TOML, with any changes laid over it.

mod cards;
mod density;
mod elements;
mod monsters;
mod pickups;
mod place;
mod wardens;
mod waves;
mod weapons;

pub(crate) use cards::{CardRule, Deck};
pub use cards::{Rarity, Stat};
pub(crate) use density::Density;
pub(crate) use elements::{ArcRule, Element, Level, Reaction, ReactionShape};
pub(crate) use monsters::{Class, Elite, Elites, Monster};
pub(crate) use pickups::{Drop, Item, POOLS, Pickups};
pub(crate) use place::{ArenaRules, Fire, Pillar};
pub(crate) use wardens::{Bots, CareerRules, Downs, HeroRules};
pub(crate) use waves::{Pace, Waves};
pub(crate) use weapons::{Gun, Weapon};

use crate::input::{Field, InputError, Node, Table, read_file};
use std::path::Path;
use std::sync::Arc;
use throng_compute::StatusClock;

type Read<T> = Result<T, InputError>;

const FORMAT: u32 = 1;
const NIGHT: &str = include_str!("../../rules/night.toml");

/// A mode's rules. Clones share them.
#[derive(Clone, Debug)]
pub struct Rules {
    tree: Arc<Node>,
    text: Arc<str>,
    pub(crate) book: Arc<Book>,
}

#[derive(Debug)]
pub(crate) struct Book {
    pub hero: HeroRules,
    pub downs: Downs,
    pub monsters: Vec<Monster>,
    pub elites: Elites,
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
    pub crowd_factor: u32,
    pub fire: Fire,
    pub career: CareerRules,
    pub pickups: Pickups,
    pub drops: Vec<Drop>,
    pub bots: Bots,
}

/// A row of the rules that files refer to by name.
pub(crate) trait Named {
    fn name(&self) -> &str;
}

macro_rules! named {
    ($($row:ty),*) => { $(impl Named for $row { fn name(&self) -> &str { &self.name } })* };
}
named!(Monster, Elite, Gun, Element, Reaction, CardRule);

pub(crate) fn names<T: Named>(rows: &[T]) -> Vec<&str> {
    rows.iter().map(Named::name).collect()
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
    fn read(file: &Table) -> Read<Self> {
        file.check_format(FORMAT)?;
        let monsters = Monster::read_all(file.get("monsters")?)?;
        let elements = Element::read_all(file.get("elements")?)?;
        let hero = file.get("hero")?.table(HeroRules::read)?;
        let lance = file.get("lance")?.table(|lance| Weapon::read(lance, &hero))?;
        Ok(Self {
            downs: file.get("downs")?.table(Downs::read)?,
            elites: file.get("elites")?.table(|elites| Elites::read(elites, &monsters))?,
            waves: file.get("waves")?.table(|waves| Waves::read(waves, &monsters))?,
            pace: file.get("pace")?.table(Pace::read)?,
            densities: Density::read_all(file.get("densities")?)?,
            arena: file.get("arena")?.table(ArenaRules::read)?,
            guns: Gun::read_all(file.get("guns")?, &hero)?,
            clock: file.get("statuses")?.table(elements::read_clock)?,
            reactions: Reaction::read_all(file.get("reactions")?, &elements)?,
            deck: file.get("deck")?.table(Deck::read)?,
            cards: CardRule::read_all(file.get("cards")?)?,
            crowd_factor: file.get("coins")?.table(|coins| crowd_factor(coins.get("crowd_factor")?))?,
            fire: file.get("fire")?.table(Fire::read)?,
            career: file.get("career")?.table(CareerRules::read)?,
            pickups: file.get("pickups")?.table(Pickups::read)?,
            drops: Drop::read_all(file.get("drops")?)?,
            bots: file.get("bots")?.table(Bots::read)?,
            hero,
            monsters,
            lance,
            elements,
        })
    }
}

impl Rules {
    /// The modes that can be played.
    pub const MODES: &[&str] = &["night"];

    /// The built-in rules of `night`.
    pub fn night() -> Self {
        Self::from_toml("the built-in rules", NIGHT).expect("the built-in rules are coherent")
    }

    /// The built-in rules of a mode, named in any case.
    pub fn of_mode(mode: &str) -> Result<Self, InputError> {
        let mode = crate::input::normalised(mode);
        match mode.as_str() {
            "night" => Ok(Self::night()),
            _ => Err(InputError::general(format!(
                "unknown mode `{mode}`; {}",
                crate::input::suggestion(&mode, Self::MODES)
            ))),
        }
    }

    /// Whole rules, as [`to_toml`](Self::to_toml) gives them.
    pub(crate) fn from_toml(name: &str, text: &str) -> Read<Self> {
        let tree = Node::parse(name, text)?;
        Ok(Self { book: Self::read(&tree)?, tree: Arc::new(tree), text: text.into() })
    }

    fn read(tree: &Node) -> Read<Arc<Book>> {
        Field { name: "the file", node: tree }.table(Book::read).map(Arc::new)
    }

    /// These rules with the keys in `text` changed. Messages call it `name`.
    pub fn with_changes(&self, name: &str, text: &str) -> Result<Self, InputError> {
        self.overlaid(&Node::parse(name, text)?)
    }

    pub fn with_file(&self, path: &Path) -> Result<Self, InputError> {
        self.with_changes(&path.display().to_string(), &read_file(path)?)
    }

    pub(crate) fn overlaid(&self, changes: &Node) -> Read<Self> {
        let mut tree = Node::clone(&self.tree);
        tree.overlay(changes);
        let book = Self::read(&tree)?;
        crate::armoury::check_coherence(&book).map_err(|fault| changes.at.error(fault))?;
        let mut document: toml_edit::DocumentMut = self.text.parse().expect("this text has been parsed before");
        changes.write_over(document.as_item_mut());
        Ok(Self { book, tree: Arc::new(tree), text: document.to_string().into() })
    }

    /// The whole rules, with their comments, ready to edit.
    pub fn to_toml(&self) -> &str {
        &self.text
    }

    pub fn to_json(&self) -> serde_json::Value {
        self.tree.to_json()
    }

    /// Refuses a density that these rules do not have.
    pub fn check_density(&self, times: u32) -> Result<(), InputError> {
        crate::night::density(&self.book, times).map(drop).map_err(InputError::general)
    }

    pub fn guns(&self) -> Vec<&str> {
        names(&self.book.guns)
    }

    pub fn elements(&self) -> Vec<&str> {
        names(&self.book.elements)
    }

    /// The number of waves before dawn.
    pub fn waves(&self) -> u32 {
        self.book.waves.count
    }
}
