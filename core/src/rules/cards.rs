//! The cards that raise a warden's stats, and the deck that deals them.

use super::Read;
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use serde::{Deserialize, Serialize};
use throng_compute::Chance;

/// How good a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rarity {
    /// The weakest and cheapest.
    Common,
    /// Between the two.
    Rare,
    /// The strongest and dearest.
    Epic,
}

impl Rarity {
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("common", Self::Common), ("rare", Self::Rare), ("epic", Self::Epic)];
}

/// What a card, a passive or a buff raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stat {
    /// All damage.
    Damage,
    /// Shots a second.
    Rate,
    /// Damage to weak spots.
    WeakSpot,
    /// The damage of elements and reactions.
    Element,
    /// Walking speed.
    Speed,
    /// Greatest health, in points.
    Health,
    /// The hero's share of the coins.
    Coins,
    /// Points healed a second.
    Healing,
    /// How quickly the hero helps a teammate up.
    Revive,
    /// It gives the warden the lance.
    Lance,
    /// Points of armour.
    Armour,
    /// The size of spells.
    Radius,
    /// Greatest mana, in points.
    Mana,
    /// How far off pickups are taken, in metres.
    PickupReach,
    /// The share that is added to all healing.
    ExtraHealing,
}

/// Those that a card can raise.
const STATS: [(&str, Stat); 10] = [
    ("damage", Stat::Damage),
    ("rate", Stat::Rate),
    ("weak_spot", Stat::WeakSpot),
    ("element", Stat::Element),
    ("speed", Stat::Speed),
    ("health", Stat::Health),
    ("coins", Stat::Coins),
    ("healing", Stat::Healing),
    ("revive", Stat::Revive),
    ("lance", Stat::Lance),
];

table! {
    #[derive(Debug)]
    pub(crate) struct CardRule[name](table) {
        pub stat: Stat => one_of(&STATS),
        pub step: Decimal => decimal(0.0..=stat.limits().0),
        pub limit: u32 => count(0..=100),
        /// The rarity that it always has.
        pub rarity: Option<Rarity> = table.optional("rarity", |rarity| rarity.one_of(&Rarity::NAMED))?,
    }
}

impl Stat {
    /// Those that an Elementalist's build can raise. Their order is part of stored hashes.
    pub(crate) const OF_BUILDS: [(&'static str, Self); 9] = [
        ("damage", Self::Damage),
        ("rate", Self::Rate),
        ("health", Self::Health),
        ("speed", Self::Speed),
        ("armour", Self::Armour),
        ("radius", Self::Radius),
        ("mana", Self::Mana),
        ("pickup_reach", Self::PickupReach),
        ("healing", Self::ExtraHealing),
    ];

    /// The most that one card adds, and that all of them do. The second keeps exact products within their words.
    fn limits(self) -> (f64, f64) {
        if matches!(self, Self::Health | Self::Healing) { (1000.0, 1e6) } else { (10.0, 1000.0) }
    }
}

impl CardRule {
    pub fn read_all(field: Field, deck: &Deck) -> Read<Vec<Self>> {
        let greatest_step = deck.rarities.iter().map(|rarity| rarity.step).fold(Decimal::ONE, Decimal::max);
        let mut totals = [Decimal::ZERO; STATS.len()];
        field.rows(0..=64, |name, row| {
            let card = Self::read(name, row)?;
            let (total, most) = (&mut totals[card.stat as usize], card.stat.limits().1);
            *total += (card.step.exact() * greatest_step * card.limit).to_decimal();
            if total.to_f64() > most {
                let (total, stat) = (total.to_f64(), STATS[card.stat as usize].0);
                return Err(row.field.error(format!("cards could add {total} to `{stat}`, and the limit is {most}")));
            }
            Ok(card)
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RarityRule {
    pub chance: Decimal,
    pub step: Decimal,
    pub points: u32,
    pub price: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Deck {
    pub hand: usize,
    pub surge_chance: Chance,
    pub reroll: u32,
    /// Otherwise a hand is gone with its free pick.
    pub is_sold: bool,
    /// No card is dealt that would do nothing for its holder.
    pub only_useful: bool,
    pub second_element: u32,
    pub second_element_alone: u32,
    rarities: [RarityRule; 3],
}

impl Deck {
    pub fn read(deck: &Table) -> Read<Self> {
        let mut chances = Vec::new();
        let mut rarity = |name: &'static str| {
            deck.get(name)?.table(|rarity| {
                chances.push(rarity.get("chance")?);
                Ok(RarityRule {
                    chance: rarity.get("chance")?.fraction()?,
                    step: rarity.get("step")?.decimal(0.0..=10.0)?,
                    points: rarity.get("points")?.count(1..=1000)?,
                    price: rarity.get("price")?.price()?,
                })
            })
        };
        let rarities = [rarity("common")?, rarity("rare")?, rarity("epic")?];
        let total = rarities.iter().fold(Decimal::ZERO, |total, rarity| total + rarity.chance);
        if total != Decimal::ONE {
            let changed = chances.into_iter().find(|chance| !chance.node.at.is_in_same_file(&deck.field.node.at));
            let message =
                format!("the chances of common, rare and epic add up to {}, and must add up to 1", total.to_f64());
            return Err(changed.unwrap_or(deck.field).error(message));
        }
        Ok(Self {
            hand: deck.get("hand")?.count(2..=8)? as usize,
            surge_chance: deck.get("surge_chance")?.fraction()?.exact().chance(),
            reroll: deck.get("reroll")?.count(1..=10_000)?,
            second_element: deck.get("second_element")?.count(1..=1000)?,
            second_element_alone: deck.get("second_element_alone")?.count(1..=1000)?,
            is_sold: false,
            only_useful: deck.flag("only_useful")?,
            rarities,
        })
    }

    pub fn of(&self, rarity: Rarity) -> &RarityRule {
        &self.rarities[rarity as usize]
    }
}
