mod achievements;
mod buying;
mod figures;
mod saving;
mod settling;

use super::*;
use crate::modes::horde::{RunResult, Venture};
use serde_json::{Value, json};
use std::sync::LazyLock;

static RULES: LazyLock<Rules> = LazyLock::new(Rules::horde);

fn saved(json: Value) -> Profile {
    serde_json::from_value(json).unwrap()
}

fn holding(coins: u64, essence: u64, cores: u64) -> Profile {
    saved(json!({ "balance": { "coins": coins, "essence": essence, "cores": cores } }))
}

fn place(names: impl IntoIterator<Item = &'static str>, name: &str) -> usize {
    names.into_iter().position(|known| known == name).expect(name)
}

fn passive(name: &str) -> usize {
    place(RULES.catalogue().unwrap().passives, name)
}

fn upgrade(name: &str) -> ShopItem {
    ShopItem::Passive(passive(name))
}

fn school(name: &str) -> usize {
    place(RULES.schools().into_iter().map(|school| school.name), name)
}

fn spell(name: &str) -> usize {
    place(RULES.spells().into_iter().map(|spell| spell.name), name)
}
