//! The rules in force: the built-in TOML, with any changes laid over it.

mod cards;
mod charter;
mod density;
mod elements;
mod horde;
mod monsters;
mod pickups;
mod place;
mod progress;
mod schools;
mod siege;
mod stair;
mod wardens;
mod waves;
mod weapons;

pub(crate) use cards::{CardRule, Deck};
pub use cards::{Rarity, Stat};
pub(crate) use density::Density;
pub(crate) use elements::{ArcRule, Element, Level, Reaction, ReactionShape};
pub(crate) use horde::{Cadence, Curse, Ground, HordeBook};
pub(crate) use monsters::{Class, Elite, Elites, Monster};
pub(crate) use pickups::{Drop, Item, POOLS, Pickups};
pub(crate) use place::{ArenaRules, Fire, Pillar};
pub(crate) use progress::{Achievement, Mission, ProgressBook};
pub(crate) use schools::{
    AilmentRule, Anchor, DoseRule, EffectRule, Lore, MINION_ROWS, MOST_PICKS, Motion, Part, ROWS, Repertoire, School,
    Shape, Zone,
};
pub(crate) use siege::{Arm, SCRAP, SiegeBook, Stage};
pub use siege::{Difficulty, Hazard, Omen};
pub(crate) use stair::{DiceAttack, Group, StairBook};
pub(crate) use wardens::{Bots, CareerRules, Downs, HeroRules, steps_paid};
pub(crate) use waves::{Pace, Waves};
pub(crate) use weapons::{Gun, Weapon};

use crate::bestiary::{self, Breed};
use crate::horde::Venture;
use crate::input::{Field, InputError, Node, Table, read_file};
use charter::Charter;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use throng_compute::StatusClock;
use throng_compute::limits::MAX_HEROES;

type Read<T> = Result<T, InputError>;

const FORMAT: u32 = 1;
/// Each costs a reading of the rules.
const MOST_SUSPECTS: usize = 200;

/// What stands in for the tables that a mode has no use for.
static NIGHT: LazyLock<Rules> = LazyLock::new(Rules::night);

/// A mode's rules. Clones share them.
#[derive(Clone, Debug)]
pub struct Rules {
    charter: &'static Charter,
    tree: Arc<Node>,
    text: Arc<str>,
    pub(crate) book: Arc<Book>,
    pub(crate) own: OwnBook,
}

/// The tables that only one mode has, beside the night's.
#[derive(Clone, Debug)]
pub(crate) enum OwnBook {
    Night,
    Siege(Arc<SiegeBook>),
    Stair(Arc<StairBook>),
    Horde(Arc<HordeBook>),
}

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

/// A row of the rules that files refer to by name.
pub(crate) trait Named {
    fn name(&self) -> &str;
}

macro_rules! named {
    ($($row:ty),*) => { $(impl Named for $row { fn name(&self) -> &str { &self.name } })* };
}
named!(Monster, Elite, Gun, Element, Reaction, CardRule, siege::Design, stair::Beast, stair::Class, DiceAttack);
named!(AilmentRule, EffectRule, School, schools::Spell, schools::SummonRule);
named!(
    Ground,
    horde::SiteKind,
    horde::WeaponRule,
    horde::Passive,
    horde::Rune,
    horde::Relic,
    horde::Consumable,
    horde::Signature
);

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
    fn read(file: &Table, charter: &Charter) -> Read<Self> {
        let table = |key: &'static str| match charter.uses(key) {
            true => file.get(key),
            false => Ok(NIGHT.tree.field(key).expect("the night has every table")),
        };
        let monsters = Monster::read_all(table("monsters")?, charter.uses("waves") || !charter.uses("monsters"))?;
        let elements = Element::read_all(table("elements")?)?;
        let hero = table("hero")?.table(HeroRules::read)?;
        let lance = table("lance")?.table(|lance| Weapon::read(lance, &hero))?;
        let elites = table("elites")?.table(|elites| Elites::read(elites, &monsters))?;
        let waves = table("waves")?.table(|waves| Waves::read(waves, &monsters))?;
        let mut breeds = bestiary::breeds(&monsters, &elites, waves.boss.monster);
        breeds.truncate(if charter.uses("elites") { usize::MAX } else { monsters.len() });
        let mut densities = Density::read_all(table("densities")?)?;
        densities.truncate(if charter.uses("densities") { usize::MAX } else { 1 });
        Ok(Self {
            downs: table("downs")?.table(Downs::read)?,
            pace: table("pace")?.table(Pace::read)?,
            arena: table("arena")?.table(ArenaRules::read)?,
            guns: Gun::read_all(table("guns")?, &hero)?,
            clock: table("statuses")?.table(elements::read_clock)?,
            reactions: Reaction::read_all(table("reactions")?, &elements)?,
            deck: table("deck")?.table(Deck::read)?,
            cards: CardRule::read_all(table("cards")?)?,
            crowd_factor: table("coins")?.table(|coins| crowd_factor(coins.get("crowd_factor")?))?,
            fire: table("fire")?.table(Fire::read)?,
            career: table("career")?.table(CareerRules::read)?,
            pickups: table("pickups")?.table(Pickups::read)?,
            drops: Drop::read_all(table("drops")?)?,
            bots: table("bots")?.table(Bots::read)?,
            lore: charter.has_schools.then(|| Lore::read(file)).transpose()?,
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

impl Rules {
    /// The modes that can be played.
    pub const MODES: &[&str] = &["night", "siege", "stair", "horde"];

    /// The built-in rules of `night`.
    pub fn night() -> Self {
        Self::built_in(&charter::NIGHT)
    }

    /// The built-in rules of `siege`.
    pub fn siege() -> Self {
        Self::built_in(&charter::SIEGE)
    }

    /// The built-in rules of `stair`.
    pub fn stair() -> Self {
        Self::built_in(&charter::STAIR)
    }

    /// The built-in rules of `horde`.
    pub fn horde() -> Self {
        Self::built_in(&charter::HORDE)
    }

    /// The built-in rules of a mode, named in any case.
    pub fn of_mode(mode: &str) -> Result<Self, InputError> {
        let mode = crate::input::normalised(mode);
        let charter = charter::ALL.into_iter().find(|charter| charter.mode == mode);
        charter.map(Self::built_in).ok_or_else(|| {
            InputError::general(format!("unknown mode `{mode}`; {}", crate::input::suggestion(&mode, Self::MODES)))
        })
    }

    fn built_in(charter: &'static Charter) -> Self {
        let text = charter.text();
        let read = Node::parse("the built-in rules", &text).and_then(|tree| Self::read(charter, tree, &text));
        read.unwrap_or_else(|error| panic!("the built-in rules are coherent: {error}"))
    }

    fn read(charter: &'static Charter, tree: Node, text: &str) -> Read<Self> {
        let (book, own) = Field { name: "the file", node: &tree }.table(|file| {
            file.check_format(FORMAT)?;
            let book = Book::read(file, charter)?;
            (charter.read_own)(file, &book).map(|own| (Arc::new(book), own))
        })?;
        Ok(Self { charter, tree: Arc::new(tree), text: text.into(), book, own })
    }

    /// One of [`MODES`](Self::MODES).
    pub fn mode(&self) -> &'static str {
        self.charter.mode
    }

    /// Whether its players have wardens to walk and fight with.
    #[doc(hidden)]
    pub fn has_wardens(&self) -> bool {
        self.charter.uses("hero")
    }

    /// How many can play at once.
    pub fn seats(&self) -> u32 {
        if self.has_wardens() { MAX_HEROES } else { 1 }
    }

    #[doc(hidden)]
    pub fn has_difficulties(&self) -> bool {
        self.tree.field("difficulties").is_some()
    }

    /// Otherwise every hero is the Elementalist, and has no gun, elements or cards.
    #[doc(hidden)]
    pub fn has_guns(&self) -> bool {
        self.charter.uses("guns")
    }

    /// Otherwise a hand is gone with its free pick.
    #[doc(hidden)]
    pub fn sells_cards(&self) -> bool {
        self.charter.uses("fire")
    }

    /// These rules with the keys in `text` changed. Messages call it `name`.
    pub fn with_changes(&self, name: &str, text: &str) -> Result<Self, InputError> {
        self.overlaid(&Node::parse(name, text)?)
    }

    /// These rules with the keys in a TOML file changed.
    pub fn with_file(&self, path: &Path) -> Result<Self, InputError> {
        self.with_changes(&path.display().to_string(), &read_file(path)?)
    }

    fn read_with(&self, changes: &Node) -> Read<Self> {
        let mut tree = Node::clone(&self.tree);
        tree.overlay(changes);
        Self::read(self.charter, tree, "")
    }

    /// A change can put an unchanged key at fault. Its author is then shown the change.
    fn traced(&self, error: InputError, changes: &Node) -> InputError {
        if changes.at.is_in_file_of(&error) {
            return error;
        }
        let is_cause = |leaf: &&Node| self.read_with(&changes.without(leaf)).err().as_ref() != Some(&error);
        let cause = changes.leaves().into_iter().rev().take(MOST_SUSPECTS).find(is_cause);
        cause.map_or(error.clone(), |leaf| leaf.at.error(format!("with this change, {}", error.message())))
    }

    pub(crate) fn overlaid(&self, changes: &Node) -> Read<Self> {
        let mut rules = self.read_with(changes).map_err(|error| self.traced(error, changes))?;
        bestiary::check_coherence(&rules.book, self.charter.uses("waves")).map_err(|fault| changes.at.error(fault))?;
        let mut document: toml_edit::DocumentMut = self.text.parse().expect("this text has been parsed before");
        changes.write_over(document.as_item_mut());
        rules.text = document.to_string().into();
        Ok(rules)
    }

    /// The whole rules, with their comments, ready to edit.
    pub fn to_toml(&self) -> &str {
        &self.text
    }

    /// The whole rules, with every list in the order that numbers it.
    pub fn to_json(&self) -> serde_json::Value {
        self.tree.to_json()
    }

    /// Refuses a density that these rules do not have.
    #[doc(hidden)]
    pub fn check_density(&self, times: u32) -> Result<(), InputError> {
        crate::battle::density(&self.book, times).map(drop).map_err(InputError::general)
    }

    /// Refuses an arena that these rules do not have.
    pub(crate) fn check_venture(&self, venture: Venture) -> Result<(), InputError> {
        match &self.own {
            OwnBook::Horde(horde) if usize::from(venture.arena) >= horde.arenas.len() => Err(InputError::general(
                format!("there is no arena {}; the rules have {}", venture.arena, names(&horde.arenas).join(", ")),
            )),
            _ => Ok(()),
        }
    }

    /// Their names, in the order that commands number them.
    pub fn guns(&self) -> Vec<&str> {
        names(&self.book.guns)
    }

    /// Their names, in the order that commands number them.
    pub fn elements(&self) -> Vec<&str> {
        names(&self.book.elements)
    }

    /// The number of waves that win a run.
    pub fn waves(&self) -> u32 {
        match &self.own {
            OwnBook::Night => self.book.waves.count,
            OwnBook::Siege(siege) => siege.raids.nights * siege.raids.templates.len() as u32,
            OwnBook::Stair(stair) => stair.waves.len() as u32,
            OwnBook::Horde(horde) => horde.run.waves,
        }
    }
}
