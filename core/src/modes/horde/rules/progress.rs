//! What is earned and bought between horde runs.

use crate::command::Gifts;
use crate::config::{Field, Read, Table, table};
use crate::modes::horde::profile::{Contract, Measure, Period, Wallet};
use crate::rules::Rules;

const MOST_AMOUNT: u32 = 100_000_000;
const MOST_TIERS: usize = 9;
const MOST_MISSIONS: usize = 4;
const MOST_ACHIEVEMENTS: usize = 48;

/// The names that these rules refer to.
pub(crate) struct Known<'a> {
    pub passives: Vec<&'a str>,
    pub weapons: Vec<&'a str>,
    pub signatures: Vec<&'a str>,
    pub monsters: Vec<&'a str>,
}

table! {
    #[derive(Debug)]
    pub(crate) struct ProgressRules(table, known: &Known) {
        /// At density 1.
        pub contracts: Vec<Contract> => table(contracts),
        pub farms: Farms => table(Farms::read),
        pub shop: Shop => table(|shop| Shop::read(shop, &known.passives)),
        pub ascension: Wallet => table(|ascension| price(ascension.get("price")?)),
        pub missions: Vec<Mission> => rows(0..=MOST_MISSIONS, Mission::read),
        pub achievements: Vec<Achievement> =>
            rows(0..=MOST_ACHIEVEMENTS, |name, row| Achievement::read(name, row, known, contracts.len() as u32)),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Farms(table) {
        pub first: Wallet = wealth(table.get("first")?)?,
        /// The farms of an arena that pay a Core.
        pub cores_at: Vec<u32> = rising(table.get("cores_at")?, 0..=20, 1000)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Shop(table, passives: &[&str]) {
        pub half_step_price: u32 = positive(table.get("a_level")?)?,
        pub arsenal: [u32; Gifts::MOST_ARSENAL as usize] => array(positive),
        /// A passive, and the one that must be owned before it.
        pub needs: Vec<(usize, usize)> = needs(table.get("needs")?, passives)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Mission[name](table) {
        pub period: Period = table.get("each")?.one_of(&[("day", Period::Day), ("week", Period::Week)])?,
        /// Not contracts, which no one run adds up.
        pub measure: Measure = table.get("counts")?.one_of(&Measure::NAMED[..Measure::Contracts as usize])?,
        pub goal: u64 = positive(table.get("goal")?)?.into(),
        pub reward: Wallet = wealth(table.get("reward")?)?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Achievement[name](table, known: &Known, tiers: u32) {
        pub measure: Measure = table.get("counts")?.one_of(&Measure::NAMED)?,
        pub goal: u64 =
            table.get("goal")?.count(1..=if measure == Measure::Contracts { tiers } else { MOST_AMOUNT })?.into(),
        /// The mode or the monster that it counts in, for the measures that have one.
        pub subject: Option<String> = match measure {
            Measure::Waves | Measure::Danger | Measure::Reactions => Some(name_among(table.get("in")?, Rules::MODES)?),
            Measure::Slain => Some(name_among(table.get("of")?, &known.monsters)?),
            _ => None,
        },
        /// The passive of its Mystic Card.
        pub card: Option<usize> = table.optional("card", |card| card.choice(known.passives.iter().copied()))?,
        /// These are locked until it is earned.
        pub weapon: Option<usize> = table.optional("weapon", |weapon| weapon.choice(known.weapons.iter().copied()))?,
        pub signature: Option<usize> = table.optional("signature", |own| own.choice(known.signatures.iter().copied()))?,
        pub reward: Wallet = table.or("reward", Wallet::NONE, wealth)?,
    }
}

fn name_among(field: Field, known: &[&str]) -> Read<String> {
    Ok(known[field.choice(known.iter().copied())?].into())
}

fn positive(field: Field) -> Read<u32> {
    field.count(1..=MOST_AMOUNT)
}

fn wealth(field: Field) -> Read<Wallet> {
    field.table(|table| {
        let amount = |key| table.or(key, 0, |amount| amount.count(0..=MOST_AMOUNT)).map(u64::from);
        Ok(Wallet { coins: amount("coins")?, essence: amount("essence")?, cores: amount("cores")? })
    })
}

fn rising(field: Field, length: std::ops::RangeInclusive<usize>, most: u32) -> Read<Vec<u32>> {
    let counts = field.list(length, |count| count.count(1..=most))?;
    match counts.is_sorted_by(|one, next| one < next) {
        true => Ok(counts),
        false => Err(field.error(format!("each of `{}` must be more than the one before", field.name))),
    }
}

fn contracts(table: &Table) -> Read<Vec<Contract>> {
    let kills = rising(table.get("kills")?, 1..=MOST_TIERS, MOST_AMOUNT)?;
    let a_tier = wealth(table.get("a_tier")?)?;
    let cores_at = rising(table.get("cores_at")?, 0..=MOST_TIERS, kills.len() as u32)?;
    let reward = |tier: u32| a_tier.times(tier.into()) + Wallet::cores(cores_at.contains(&tier).into());
    let dangers = table.or("dangers", Vec::new(), |all| all.list(0..=MOST_TIERS, |level| level.count(1..=9)))?;
    // A tier needs as much as any before it.
    let danger = |tier: u32| dangers.iter().take(tier as usize).copied().max().unwrap_or(1);
    let contract =
        |(kills, tier): (u32, u32)| Contract { tier, kills: kills.into(), danger: danger(tier), reward: reward(tier) };
    Ok(kills.into_iter().zip(1..).map(contract).collect())
}

fn needs(field: Field, passives: &[&str]) -> Read<Vec<(usize, usize)>> {
    let entries = field.keyed_by("passive", passives)?;
    let read = |&(passive, entry): &(usize, Field)| {
        let needed = entry.choice(passives.iter().copied())?;
        if entries.iter().any(|other| other.0 == needed) {
            return Err(entry.error(format!("`{}` is needed, so it cannot itself need a passive", passives[needed])));
        }
        Ok((passive, needed))
    };
    entries.iter().map(read).collect()
}

fn price(field: Field) -> Read<Wallet> {
    let price = wealth(field)?;
    if price == Wallet::default() { Err(field.error("`price` must be more than nothing")) } else { Ok(price) }
}
