//! The rules in force: the built-in TOML, with any changes laid over it.

mod book;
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
#[cfg(test)]
mod tests;
mod wardens;
mod waves;
mod weapons;

pub(crate) use book::Book;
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

use crate::config::{Field, InputError, Node, Read, normalised, read_file, suggestion};
use crate::modes::horde::Venture;
use charter::Charter;
use std::path::Path;
use std::sync::Arc;
use throng_compute::limits::MAX_HEROES;

const FORMAT: u32 = 1;
/// Finding the change at fault costs a reading for each that is tried. This many values are read for that in all.
const MOST_TRACED: usize = 500_000;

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

impl Rules {
    /// The modes that can be played.
    pub const MODES: &[&str] = &["night", "siege", "stair", "horde"];

    /// The built-in rules of `night`.
    pub fn night() -> Self {
        charter::NIGHT.rules().clone()
    }

    /// The built-in rules of `siege`.
    pub fn siege() -> Self {
        charter::SIEGE.rules().clone()
    }

    /// The built-in rules of `stair`.
    pub fn stair() -> Self {
        charter::STAIR.rules().clone()
    }

    /// The built-in rules of `horde`.
    pub fn horde() -> Self {
        charter::HORDE.rules().clone()
    }

    /// The built-in rules of a mode, named in any case.
    pub fn of_mode(mode: &str) -> Result<Self, InputError> {
        let mode = normalised(mode);
        let charter = charter::ALL.into_iter().find(|charter| charter.mode == mode);
        let unknown = || InputError::general(format!("unknown mode `{mode}`; {}", suggestion(&mode, Self::MODES)));
        Ok(charter.ok_or_else(unknown)?.rules().clone())
    }

    /// The whole rules that a replay, a campaign or a snapshot holds, from this version or an earlier one.
    /// Of the built-in rules they take only what has since become required, so newer content stays out of an old game.
    pub(crate) fn stored(mode: &str, name: &str, text: &str) -> Read<Self> {
        let (today, mut tree) = (Self::of_mode(mode)?, Node::parse(name, text)?);
        tree.note_newer(&today.tree);
        Self::read(today.charter, tree, text)
    }

    fn read(charter: &'static Charter, tree: Node, text: &str) -> Read<Self> {
        let (book, own) = Field { name: "the file", node: &tree }.table(|file| {
            file.check_format(FORMAT)?;
            let book = Book::read(file, charter)?;
            (charter.read_own)(file, &book).map(|own| (Arc::new(book), own))
        })?;
        crate::content::monsters::check_coherence(&book, charter.uses("waves")).map_err(InputError::general)?;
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
        let suspects = changes.differences(&self.tree).into_iter().rev();
        let tried = suspects.take(MOST_TRACED / (self.tree.size() + changes.size()));
        // The likeliest is one without which the rules are good.
        let cause = (tried.map(|suspect| (suspect, self.read_with(&changes.without(suspect)).err())))
            .filter(|(_, left)| left.as_ref() != Some(&error))
            .min_by_key(|(_, left)| left.is_some());
        match cause {
            Some((change, _)) => change.at.error(format!("with this change, {}", error.message())),
            None => changes.at.error(format!("with these changes, {}", error.message())),
        }
    }

    pub(crate) fn overlaid(&self, changes: &Node) -> Read<Self> {
        let mut rules = self.read_with(changes).map_err(|error| self.traced(error, changes))?;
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
