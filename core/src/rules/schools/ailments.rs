//! What a monster can suffer, and the doses that lay it.

use super::{Names, Read};
use crate::config::{Field, Table, Value};
use crate::exact::Decimal;
use crate::rules::names;
use serde::{Deserialize, Serialize};
use throng_compute::Hold;
use throng_compute::limits::MAX_AILMENTS;
use throng_compute::units::Ticks;

const LONGEST: f64 = 30.0;

/// Lists go by the world's statures.
#[derive(Debug)]
pub(crate) struct AilmentRule {
    pub name: String,
    pub most: [u32; 4],
    pub lasts: Ticks,
    pub lasts_on: [Decimal; 4],
    pub becomes: Option<usize>,
    pub overload: Option<usize>,
    pub barred_by: Option<usize>,
    pub rest: Ticks,
    pub hold: Hold,
    pub takes_more: Decimal,
    pub deals_less: Decimal,
    /// For each level and second.
    pub damage: Decimal,
    pub share: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DoseRule {
    pub ailment: usize,
    pub amount: u32,
    pub lasts: Ticks,
    pub chance: Decimal,
}

fn lasts(field: Field) -> Read<Ticks> {
    field.decimal(0.01..=LONGEST).map(Decimal::ticks)
}

/// One value for all statures, or a list.
fn by_stature<T: Copy>(field: Field, read: impl Fn(Field) -> Read<T>) -> Read<[T; 4]> {
    if let Value::List(_) = field.node.value { field.array(read) } else { read(field).map(|value| [value; 4]) }
}

impl AilmentRule {
    fn read(name: &str, ailment: &Table, known: &Names) -> Read<Self> {
        let other = |key| ailment.optional(key, |field| field.choice(known.ailments.iter().copied()));
        let amount = |key, most: f64| ailment.or(key, Decimal::ZERO, |field| field.decimal(0.0..=most));
        let holds = [("nothing", Hold::Free), ("walking", Hold::Rooted), ("acting", Hold::Stunned)];
        Ok(Self {
            name: name.into(),
            most: ailment.or("most", [1; 4], |most| by_stature(most, |level| level.count(1..=4000)))?,
            lasts: lasts(ailment.get("lasts")?)?,
            lasts_on: ailment.or("lasts_on", [Decimal::ONE; 4], |all| by_stature(all, |share| share.fraction()))?,
            becomes: other("becomes")?,
            overload: ailment.optional("overload", |effect| effect.choice(known.effects.iter().copied()))?,
            barred_by: other("barred_by")?,
            rest: ailment.or("rest", 0, |rest| rest.decimal(0.0..=LONGEST).map(Decimal::ticks))?,
            hold: ailment.or("holds", Hold::Free, |hold| hold.one_of(&holds))?,
            takes_more: amount("takes_more", 4.0)?,
            deals_less: amount("deals_less", 1.0)?,
            damage: amount("damage", 1000.0)?,
            share: amount("share", 1.0)?,
        })
    }

    pub fn read_all(field: Field, known: &Names) -> Read<Vec<Self>> {
        field.rows(0..=MAX_AILMENTS as usize, |name, row| Self::read(name, row, known))
    }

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
                    lasts: dose.or("lasts", plain.lasts, lasts)?,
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
