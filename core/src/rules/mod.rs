//! The rules in force: a mode's TOML, with any changes laid over it.

mod cards;
mod common;
mod danger;
mod density;
mod director;
mod elements;
mod growth;
mod heroes;
mod monsters;
mod pickups;
mod pillar;
mod schema;
mod schools;
mod specials;
mod terrain;
#[cfg(test)]
mod tests;
mod weapons;

pub(crate) use cards::{CardRule, Deck};
pub use cards::{Rarity, Stat};
pub(crate) use common::{CommonRules, frozen};
pub(crate) use density::Density;
pub(crate) use director::{Director, EventRule};
pub(crate) use elements::{ArcRule, Element, Level, Reaction, ReactionShape};
pub(crate) use growth::MonsterGrowth;
pub(crate) use heroes::{Bots, CareerRules, Downs, HeroRules, steps_paid};
pub(crate) use monsters::{Breed, Class, Elite, Elites, Monster, Variant};
pub(crate) use pickups::{Drop, Item, POOLS, Pickups};
pub(crate) use pillar::Pillar;
pub(crate) use schema::{ModeRules, Schema};
pub(crate) use schools::{
    AilmentRule, Anchor, AuraBuff, DoseRule, EffectGraph, EffectRule, MINION_ROWS, MOST_PICKS, Motion, Part, ROWS,
    School, Shape, SpellRules, Zone,
};
pub(crate) use specials::{SecondPhase, Special};
pub(crate) use terrain::terrain_in;
pub(crate) use weapons::{Gun, Weapon};

use crate::config::{Field, InputError, Node, Read, read_with_maps};
use std::any::Any;
use std::path::Path;
use std::sync::Arc;

const FORMAT: u32 = 1;
/// Finding the change at fault costs a reading for each that is tried. This many values are read for that in all.
const MOST_TRACED: usize = 500_000;

/// A mode's rules. Clones share them.
#[derive(Clone, Debug)]
pub struct Rules {
    schema: &'static Schema,
    tree: Arc<Node>,
    text: Arc<str>,
    pub(crate) common: Arc<CommonRules>,
    pub(crate) own: Arc<dyn ModeRules>,
}

/// A row of the rules that files refer to by name.
pub(crate) trait Named {
    fn name(&self) -> &str;
}

macro_rules! named {
    ($($row:ty),*) => { $(impl $crate::rules::Named for $row { fn name(&self) -> &str { &self.name } })* };
}
pub(crate) use named;
named!(Monster, Elite, Gun, Element, Reaction, CardRule, EventRule);
named!(AilmentRule, EffectRule, School, schools::Spell, schools::SummonRule);

pub(crate) fn names<T: Named>(rows: &[T]) -> Vec<&str> {
    rows.iter().map(Named::name).collect()
}

pub(crate) fn name_of<T: Named>(rows: &[T], index: usize) -> String {
    rows[index].name().into()
}

pub(crate) fn by_name<T: Named, V>(rows: &[T], value: impl Fn(usize) -> V) -> std::collections::BTreeMap<String, V> {
    (0..rows.len()).map(|index| (name_of(rows, index), value(index))).collect()
}

impl Rules {
    /// The whole rules that a replay, a campaign or a snapshot holds, from this version or an earlier one.
    /// Of today's rules they take only what has since become required, so newer content stays out of an old game.
    pub(crate) fn as_stored(&self, name: &str, text: &str) -> Read<Self> {
        let mut tree = Node::parse(name, text)?;
        tree.note_newer(&self.tree);
        Self::read(self.schema, tree, text)
    }

    pub(crate) fn read(schema: &'static Schema, tree: Node, text: &str) -> Read<Self> {
        let (common, own) = Field { name: "the file", node: &tree }.table(|file| {
            file.check_format(FORMAT)?;
            let mut common = CommonRules::read(file, schema)?;
            (schema.read)(file, &mut common).map(|own| (Arc::new(common), own))
        })?;
        own.check(&common)?;
        Ok(Self { schema, tree: Arc::new(tree), text: text.into(), common, own })
    }

    /// One of [`MODES`](Self::MODES).
    pub fn mode(&self) -> &'static str {
        self.schema.mode
    }

    /// The mode's own tables, if they are of this type.
    pub(crate) fn own<T: ModeRules>(&self) -> Option<&T> {
        (&*self.own as &dyn Any).downcast_ref()
    }

    /// The same, for a running mode to keep.
    pub(crate) fn share_own<T: ModeRules>(&self) -> Arc<T> {
        Arc::downcast(self.own.clone()).expect("a mode starts under its own rules")
    }

    /// Whether the file has this top-level table.
    pub(crate) fn holds(&self, table: &str) -> bool {
        self.schema.tables.contains(&table)
    }

    /// How many can play at once.
    pub fn seats(&self) -> u32 {
        self.common.most_heroes.max(1)
    }

    /// These rules with the keys in `text` changed. Messages call it `name`.
    pub fn with_changes(&self, name: &str, text: &str) -> Result<Self, InputError> {
        self.overlaid(&Node::parse(name, text)?)
    }

    /// These rules with the keys in a TOML file changed.
    pub fn with_file(&self, path: &Path) -> Result<Self, InputError> {
        self.with_changes(&path.display().to_string(), &read_with_maps(path)?)
    }

    fn read_with(&self, changes: &Node) -> Read<Self> {
        let mut tree = Node::clone(&self.tree);
        tree.overlay(changes);
        Self::read(self.schema, tree, "")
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
        rules.check_dangers(self).map(|()| rules)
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
        self.common.density(times).map(drop).map_err(InputError::general)
    }

    /// Their names, in the order that commands number them.
    pub fn guns(&self) -> Vec<&str> {
        names(&self.common.guns)
    }

    /// Their names, in the order that commands number them.
    pub fn elements(&self) -> Vec<&str> {
        names(&self.common.elements)
    }

    /// Their names, in the order that [`GameOptions::map`](crate::GameOptions::map) numbers them. Only a siege has any.
    pub fn maps(&self) -> Vec<&str> {
        self.own.maps()
    }

    /// The number of waves that win a run.
    pub fn waves(&self) -> u32 {
        self.own.wave_count()
    }
}
