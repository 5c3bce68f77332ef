//! Puts a mode's built-in rules together: a file of its own, the common tables from the night's, and any schools.

use crate::rules::Schema;
use toml_edit::{DocumentMut, Item};

pub(super) const NIGHT: &str = include_str!("../../rules/night.toml");
/// Every mode that has these has its own.
const UNSHARED: [&str; 3] = ["densities", "director", "dangers"];
const SCHOOLS: &str = include_str!("../../rules/schools.toml");
/// A monster's keys that only the night's waves read.
const FOR_WAVES: [&str; 3] = ["coins", "from_wave", "weight"];
/// These are about where a hero walks, so only the modes with levels of danger have them or any monster's specials.
const LATE_MONSTERS: [&str; 4] = ["charger", "bomber", "shield_bearer", "summoner"];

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

pub(super) fn text(file: &str, schema: &Schema) -> String {
    if schema.tables.contains(&"waves") {
        return file.into();
    }
    let [mut own, mut night] = [file, NIGHT].map(|text| text.parse::<DocumentMut>().expect("it is TOML"));
    let (monsters, is_whole) =
        (night["monsters"].as_table_mut().expect("it is a table"), schema.tables.contains(&"dangers"));
    monsters.retain(|name, _| is_whole || !LATE_MONSTERS.contains(&name));
    for keys in monsters.iter_mut().filter_map(|(_, monster)| monster.as_table_mut()) {
        keys.retain(|key, _| !FOR_WAVES.contains(&key) && (is_whole || key != "specials"));
    }
    let waves = night["waves"].as_table_mut().expect("it is a table");
    waves.retain(|key, _| ["boss", "growth"].contains(&key));
    waves.set_implicit(true);
    waves["boss"].as_table_mut().into_iter().for_each(|boss| boss.retain(|key, _| key == "health_a_warden"));
    night.retain(|table, _| !UNSHARED.contains(&table));
    // Whoever has the monsters has the part of `[waves]` by which they grow.
    for &table in schema.tables.iter().chain(schema.tables.contains(&"monsters").then_some(&"waves")) {
        own[table] = filled_in(std::mem::take(&mut night[table]), own.remove(table));
    }
    let schools = SCHOOLS.parse::<DocumentMut>().ok().filter(|_| schema.has_schools).unwrap_or_default();
    for (table, item) in schools.iter() {
        own[table] = filled_in(item.clone(), own.remove(table));
    }
    renumber(own.as_table_mut(), &mut 0);
    own.to_string()
}
