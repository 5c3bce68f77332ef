//! Each mode's built-in rules: a file of its own, the tables that it borrows from the night's, and any schools.

use super::{Book, HordeBook, OwnBook, Read, Rules, SiegeBook, StairBook};
use crate::config::{Node, Table};
use std::sync::{LazyLock, OnceLock};
use toml_edit::{DocumentMut, Item};

#[derive(Debug)]
pub(super) struct Charter {
    pub mode: &'static str,
    file: &'static str,
    /// `None` for the night itself.
    borrows: Option<&'static [&'static str]>,
    pub has_schools: bool,
    pub read_own: fn(&Table, &Book) -> Read<OwnBook>,
}

pub(super) static NIGHT: Charter = Charter {
    mode: "night",
    file: include_str!("../../rules/night.toml"),
    borrows: None,
    has_schools: false,
    read_own: |_, _| Ok(OwnBook::Night),
};

pub(super) static SIEGE: Charter = Charter {
    mode: "siege",
    file: include_str!("../../rules/siege.toml"),
    borrows: Some(&[
        "hero",
        "monsters",
        "densities",
        "guns",
        "lance",
        "elements",
        "statuses",
        "reactions",
        "deck",
        "cards",
        "coins",
        "career",
        "pickups",
        "drops",
        "bots",
    ]),
    has_schools: true,
    read_own: |file, book| SiegeBook::read(file, book).map(|own| OwnBook::Siege(own.into())),
};

pub(super) static STAIR: Charter = Charter {
    mode: "stair",
    file: include_str!("../../rules/stair.toml"),
    borrows: Some(&["career"]),
    has_schools: false,
    read_own: |file, _| StairBook::read(file).map(|own| OwnBook::Stair(own.into())),
};

pub(super) static HORDE: Charter = Charter {
    mode: "horde",
    file: concat!(include_str!("../../rules/horde.toml"), include_str!("../../rules/progress.toml")),
    borrows: Some(&[
        "hero",
        "downs",
        "monsters",
        "elites",
        "densities",
        "statuses",
        "coins",
        "career",
        "pickups",
        "drops",
        "bots",
    ]),
    has_schools: true,
    read_own: |file, book| HordeBook::read(file, book).map(|own| OwnBook::Horde(own.into())),
};

pub(super) const ALL: [&Charter; 4] = [&NIGHT, &SIEGE, &STAIR, &HORDE];

pub(super) static FROZEN_NIGHT: LazyLock<Node> = LazyLock::new(|| {
    Node::parse("the night's first rules", include_str!("../../rules/frozen/night-1.toml")).expect("it is TOML")
});

const SCHOOLS: &str = include_str!("../../rules/schools.toml");
/// A monster's keys that only the night's waves read.
const FOR_WAVES: [&str; 3] = ["coins", "from_wave", "weight"];

/// Adds what the mode's file leaves out of a borrowed table, ahead of what it has.
fn filled_in(mut borrowed: Item, own: Option<Item>) -> Item {
    let Some(own) = own else { return borrowed };
    let (Some(table), Some(changes)) = (borrowed.as_table_like_mut(), own.as_table_like()) else { return own };
    for (key, change) in changes.iter() {
        let entry = table.entry(key).or_insert(Item::None);
        *entry = filled_in(std::mem::take(entry), Some(change.clone()));
    }
    borrowed
}

/// Makes tables print in the order of the tree, and not of the two files that they came from.
fn renumber(table: &mut toml_edit::Table, next: &mut isize) {
    table.set_position(Some(*next));
    *next += 1;
    table.iter_mut().filter_map(|(_, item)| item.as_table_mut()).for_each(|inner| renumber(inner, next));
}

impl Charter {
    /// Whether one of the night's tables counts in this mode.
    pub fn uses(&self, table: &str) -> bool {
        self.borrows.is_none_or(|borrowed| borrowed.contains(&table))
    }

    /// Whether it has the night's monsters without its waves, and so only the part of `[waves]` by which they grow.
    pub fn borrows_scaling(&self) -> bool {
        self.uses("monsters") && !self.uses("waves")
    }

    /// The built-in ones.
    pub fn rules(&'static self) -> &'static Rules {
        static READ: [OnceLock<Rules>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];
        READ[ALL.iter().position(|other| other.mode == self.mode).expect("each is listed")].get_or_init(|| {
            let text = self.text();
            let read = Node::parse("the built-in rules", &text).and_then(|tree| Rules::read(self, tree, &text));
            read.unwrap_or_else(|error| panic!("the built-in rules are coherent: {error}"))
        })
    }

    fn text(&self) -> String {
        let Some(borrows) = self.borrows else { return self.file.into() };
        let [mut own, mut night] = [self.file, NIGHT.file].map(|text| text.parse::<DocumentMut>().expect("it is TOML"));
        for (_, monster) in night["monsters"].as_table_mut().into_iter().flat_map(|monsters| monsters.iter_mut()) {
            monster.as_table_mut().into_iter().for_each(|keys| keys.retain(|key, _| !FOR_WAVES.contains(&key)));
        }
        let waves = night["waves"].as_table_mut().expect("it is a table");
        waves.retain(|key, _| ["boss", "growth"].contains(&key));
        waves.set_implicit(true);
        waves["boss"].as_table_mut().into_iter().for_each(|boss| boss.retain(|key, _| key == "health_a_warden"));
        for &table in borrows.iter().chain(self.borrows_scaling().then_some(&"waves")) {
            own[table] = filled_in(std::mem::take(&mut night[table]), own.remove(table));
        }
        let schools = SCHOOLS.parse::<DocumentMut>().ok().filter(|_| self.has_schools).unwrap_or_default();
        for (table, item) in schools.iter() {
            own[table] = filled_in(item.clone(), own.remove(table));
        }
        renumber(own.as_table_mut(), &mut 0);
        own.to_string()
    }
}
