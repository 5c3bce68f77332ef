//! What is earned and bought between horde runs.

use crate::command::Gifts;
use crate::config::{Field, Read, Table};
use crate::modes::horde::profile::{Measure, Period, Wallet};

const MOST_AMOUNT: u32 = 100_000_000;
const MOST_TIERS: usize = 9;
const MOST_MISSIONS: usize = 4;
const MOST_ACHIEVEMENTS: usize = 6;

#[derive(Debug)]
pub(crate) struct ProgressRules {
    /// From the first tier: the kills that it needs, and what it pays.
    pub contracts: Vec<(u64, Wallet)>,
    pub first_farm: Wallet,
    /// The farms of an arena that pay a Core.
    pub paying_farms: Vec<u32>,
    pub half_step_price: u32,
    pub arsenal: [u32; Gifts::MOST_ARSENAL as usize],
    /// A passive, and the one that must be owned before it.
    pub needs: Vec<(usize, usize)>,
    pub ascension: Wallet,
    pub missions: Vec<Mission>,
    pub achievements: Vec<Achievement>,
}

#[derive(Debug)]
pub(crate) struct Mission {
    pub name: String,
    pub period: Period,
    pub measure: Measure,
    pub goal: u64,
    pub reward: Wallet,
}

#[derive(Debug)]
pub(crate) struct Achievement {
    pub name: String,
    pub measure: Measure,
    pub goal: u64,
    /// A passive.
    pub card: usize,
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

fn contracts(table: &Table) -> Read<Vec<(u64, Wallet)>> {
    let kills = rising(table.get("kills")?, 1..=MOST_TIERS, MOST_AMOUNT)?;
    let a_tier = wealth(table.get("a_tier")?)?;
    let cores_at = rising(table.get("cores_at")?, 0..=MOST_TIERS, kills.len() as u32)?;
    let reward = |tier: u32| a_tier.times(tier.into()) + Wallet::cores(cores_at.contains(&tier).into());
    Ok(kills.into_iter().zip(1..).map(|(kills, tier)| (kills.into(), reward(tier))).collect())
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

fn mission(name: &str, table: &Table) -> Read<Mission> {
    let (_contracts, of_a_run) = Measure::NAMED.split_last().expect("there are measures");
    Ok(Mission {
        name: name.into(),
        period: table.get("each")?.one_of(&[("day", Period::Day), ("week", Period::Week)])?,
        measure: table.get("counts")?.one_of(of_a_run)?,
        goal: positive(table.get("goal")?)?.into(),
        reward: wealth(table.get("reward")?)?,
    })
}

fn achievement(name: &str, table: &Table, passives: &[&str], tiers: usize) -> Read<Achievement> {
    let measure = table.get("counts")?.one_of(&Measure::NAMED)?;
    let most = if measure == Measure::Contracts { tiers as u32 } else { MOST_AMOUNT };
    Ok(Achievement {
        name: name.into(),
        measure,
        goal: table.get("goal")?.count(1..=most)?.into(),
        card: table.get("card")?.choice(passives.iter().copied())?,
    })
}

impl ProgressRules {
    pub fn read(table: &Table, passives: &[&str]) -> Read<Self> {
        let contracts = table.get("contracts")?.table(contracts)?;
        let (first_farm, paying_farms) = table
            .get("farms")?
            .table(|farms| Ok((wealth(farms.get("first")?)?, rising(farms.get("cores_at")?, 0..=20, 1000)?)))?;
        let (half_step_price, arsenal, needs) = table.get("shop")?.table(|shop| {
            let prices = (positive(shop.get("a_level")?)?, shop.get("arsenal")?.array(positive)?);
            Ok((prices.0, prices.1, needs(shop.get("needs")?, passives)?))
        })?;
        Ok(Self {
            ascension: table.get("ascension")?.table(|ascension| price(ascension.get("price")?))?,
            missions: (table.get("missions")?).rows(0..=MOST_MISSIONS, mission)?,
            achievements: table
                .get("achievements")?
                .rows(0..=MOST_ACHIEVEMENTS, |name, table| achievement(name, table, passives, contracts.len()))?,
            contracts,
            first_farm,
            paying_farms,
            half_step_price,
            arsenal,
            needs,
        })
    }
}
