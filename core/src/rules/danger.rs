//! Levels of danger. Each is a table of changes to the rules, laid over those of the levels before it.

use super::{Read, Rules};
use crate::config::{Field, InputError, Node};

pub(super) fn read_names(field: Field) -> Read<Vec<String>> {
    field.named(0..=8, |name, changes| {
        match changes.entries()?.iter().find(|entry| matches!(entry.key.as_str(), "danger" | "dangers")) {
            Some(entry) => Err(entry.key_at.error(format!("a level of danger cannot change `{}`", entry.key))),
            None => Ok(name.into()),
        }
    })
}

impl Rules {
    /// The [level of danger](crate::GameOptions::danger) that these rules are at, from 1.
    pub fn danger(&self) -> u32 {
        self.common.danger
    }

    /// The names of the levels of danger from 2 up. Only a night and a horde have any.
    pub fn dangers(&self) -> Vec<&str> {
        self.common.dangers.iter().map(String::as_str).collect()
    }

    /// Reads each higher level if `earlier` had other levels, so that a fault does not wait until its level is played.
    pub(super) fn check_dangers(&self, earlier: &Self) -> Read<()> {
        let levels = |rules: &Self| rules.tree.field("dangers").map(|levels| levels.node.to_json());
        if levels(self) == levels(earlier) {
            return Ok(());
        }
        let mut higher = self.danger() + 1..=self.common.dangers.len() as u32 + 1;
        higher.try_fold(self.clone(), |rules, level| rules.at_danger(level)).map(drop)
    }

    /// These rules with the changes of each level up to this one.
    #[doc(hidden)]
    pub fn at_danger(&self, level: u32) -> Result<Self, InputError> {
        let top = self.common.dangers.len() as u32 + 1;
        if !(1..=top).contains(&level) {
            let known = if top == 1 { "no levels of danger".into() } else { format!("dangers 1 to {top}") };
            return Err(InputError::general(format!("there is no danger {level}; {} has {known}", self.mode())));
        }
        if level <= self.danger() {
            return Ok(self.clone());
        }
        let levels = self.tree.field("dangers").expect("the names came from it").entries()?;
        let mut changes = Node::parse("the danger", &format!("danger = {level}"))?;
        levels[self.danger() as usize - 1..level as usize - 1].iter().for_each(|each| changes.overlay(&each.node));
        self.overlaid(&changes)
    }
}
