//! What a monster can suffer, and the doses that lay it.

use super::{Names, Read};
use crate::config::{Field, Value, table};
use crate::exact::Decimal;
use crate::rules::names;
use serde::{Deserialize, Serialize};
use throng_compute::Hold;
use throng_compute::units::Ticks;

const LONGEST: f64 = 30.0;
const HOLDS: [(&str, Hold); 3] = [("nothing", Hold::Free), ("walking", Hold::Rooted), ("acting", Hold::Stunned)];

table! {
    /// Lists go by the world's statures.
    #[derive(Debug)]
    pub(crate) struct AilmentRule[name](table, known: &Names) {
        pub most: [u32; 4] = table.or("most", [1; 4], |most| by_stature(most, |level| level.count(1..=4000)))?,
        pub lasts: Ticks => ticks(0.01..=LONGEST),
        pub lasts_on: [Decimal; 4] =
            table.or("lasts_on", [Decimal::ONE; 4], |all| by_stature(all, |share| share.fraction()))?,
        pub becomes: Option<usize> = table.optional("becomes", |other| known.ailment(other))?,
        pub overload: Option<usize> = table.optional("overload", |effect| known.effect(effect))?,
        pub barred_by: Option<usize> = table.optional("barred_by", |other| known.ailment(other))?,
        pub rest: Ticks => ticks(0.0..=LONGEST) or 0,
        pub hold: Hold = table.or("holds", Hold::Free, |hold| hold.one_of(&HOLDS))?,
        pub takes_more: Decimal => decimal(0.0..=4.0) or Decimal::ZERO,
        pub deals_less: Decimal => fraction() or Decimal::ZERO,
        /// For each level and second.
        pub damage: Decimal => decimal(0.0..=1000.0) or Decimal::ZERO,
        pub share: Decimal => fraction() or Decimal::ZERO,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DoseRule {
    pub ailment: usize,
    pub amount: u32,
    pub lasts: Ticks,
    pub chance: Decimal,
}

/// One value for all statures, or a list.
fn by_stature<T: Copy>(field: Field, read: impl Fn(Field) -> Read<T>) -> Read<[T; 4]> {
    if let Value::List(_) = field.node.value { field.array(read) } else { read(field).map(|value| [value; 4]) }
}

impl AilmentRule {
    /// A zone builds such a one up each period. Any other it keeps on whatever is inside.
    pub fn builds_up(&self) -> bool {
        self.most != [1; 4]
    }
}

impl DoseRule {
    /// By ailment: an amount, or a table of any of `amount`, `lasts` and `chance`.
    pub fn read_all(field: Field, ailments: &[AilmentRule]) -> Read<Vec<Self>> {
        let read = |(ailment, given): (usize, Field)| {
            let plain = Self { ailment, amount: 1, lasts: ailments[ailment].lasts, chance: Decimal::ONE };
            let amount = |field: Field| field.count(0..=1000);
            if !matches!(given.node.value, Value::Table(_)) {
                return Ok(Self { amount: amount(given)?, ..plain });
            }
            given.table(|dose| {
                Ok(Self {
                    ailment,
                    amount: dose.or("amount", plain.amount, amount)?,
                    lasts: dose.or("lasts", plain.lasts, |lasts| lasts.ticks(0.01..=LONGEST))?,
                    chance: dose.or("chance", plain.chance, Field::fraction)?,
                })
            })
        };
        let mut doses = field.keyed_by("ailment", &names(ailments))?.into_iter().map(read).collect::<Read<Vec<_>>>()?;
        // A change cannot take a key away, so 0 does.
        doses.retain(|dose| dose.amount > 0);
        if doses.len() > 3 {
            Err(field.error(format!("`{}` may name three ailments at most", field.name)))
        } else {
            Ok(doses)
        }
    }
}
