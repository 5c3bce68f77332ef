//! The rules of elements, their statuses and their reactions.

use super::{Read, names};
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use std::ops::RangeInclusive;
use throng_compute::limits::{MAX_LEAPS, MAX_REACTIONS};
use throng_compute::units::{Ticks, WHOLE};
use throng_compute::{Mark, Marks, StatusClock};

const DAMAGE: RangeInclusive<f64> = 0.0..=10_000.0;
const REACH: RangeInclusive<f64> = 0.0..=16.0;
const DOSE: RangeInclusive<f64> = 0.0..=100.0;
/// One leap is kept for the body that a bolt or a reaction strikes first.
const LEAPS: RangeInclusive<u32> = 1..=MAX_LEAPS - 1;

#[derive(Debug)]
pub(crate) struct Element {
    pub name: String,
    pub levels: Vec<Level>,
}

table! {
    #[derive(Debug)]
    pub(crate) struct Level[name](table, points_before: Option<u32>) {
        /// The first level is free, and each other costs more than the one before.
        pub points: u32 => count(points_before.map_or(0..=0, |before| before + 1..=1000)),
        pub arc: Option<ArcRule> = table.part("arc", ArcRule::read)?,
        pub bolt: Option<Bolt> = table.part("bolt", Bolt::read)?,
        pub burn: Option<Burn> = table.part("burn", Burn::read)?,
        pub eruption: Option<Eruption> = table.part("eruption", Eruption::read)?,
        pub chill: Option<Chill> = table.part("chill", Chill::read)?,
        pub burst: Option<Burst> = table.part("burst", Burst::read)?,
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct ArcRule(table) {
        pub per_dose: Decimal => decimal(0.0..=100.0),
        pub leaps: u32 => count(LEAPS),
        pub reach: Decimal => decimal(REACH),
        pub damage: Decimal => decimal(DAMAGE),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Bolt(table) {
        pub every: Ticks => period(),
        pub after_hit: Ticks => seconds(),
        pub damage: Decimal => decimal(DAMAGE),
        pub radius: Decimal => decimal(REACH),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Burn(table) {
        pub dose: Decimal => decimal(DOSE),
        pub damage: Decimal => decimal(DAMAGE),
        pub share: Decimal => fraction(),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Eruption(table) {
        pub share: Decimal => fraction(),
        pub splash: Decimal => fraction(),
        pub radius: Decimal => decimal(REACH),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Chill(table) {
        pub dose: Decimal => decimal(DOSE),
        pub freeze: Ticks => seconds(),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Burst(table) {
        pub damage: Decimal => decimal(DAMAGE),
        pub radius: Decimal => decimal(REACH),
    }
}

impl Level {
    pub fn is_harmful(&self) -> bool {
        self.arc.is_some() || self.bolt.is_some() || self.burn.is_some() || self.burst.is_some()
    }

    fn check(&self, level: &Table) -> Read<()> {
        for (key, needs, has) in [("eruption", "burn", self.burn.is_some()), ("burst", "chill", self.chill.is_some())] {
            if let Some(field) = level.maybe(key).filter(|_| !has) {
                return Err(field.error(format!("`{key}` does nothing without `{needs}` in the same level")));
            }
        }
        Ok(())
    }
}

impl Element {
    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.named(1..=8, |name, element| {
            let mut points = None;
            let levels = element.rows(1..=8, |name, row| {
                let level = Level::read(name, row, points)?;
                level.check(row)?;
                points = Some(level.points);
                Ok(level)
            })?;
            Ok(Self { name: name.into(), levels })
        })
    }

    /// Counted from 1.
    pub fn level_at(&self, points: u32) -> usize {
        self.levels.iter().filter(|level| level.points <= points).count()
    }

    pub fn full_line(&self) -> u32 {
        self.levels[self.levels.len() - 1].points
    }
}

fn slow(field: Field) -> Read<u32> {
    Ok((field.fraction()?.exact() * WHOLE).round())
}

pub(super) fn read_clock(statuses: &Table) -> Read<StatusClock> {
    Ok(StatusClock {
        beat: statuses.get("beat")?.ticks(0.01..=2.0)?,
        burn_delay: statuses.get("burn_delay")?.seconds()?,
        burn_fades: statuses.get("burn_fades")?.period()?,
        chill_delay: statuses.get("chill_delay")?.seconds()?,
        chill_fades: statuses.get("chill_fades")?.period()?,
        chill_slow: slow(statuses.get("chill_slow")?)?,
        mark_settles: statuses.get("mark_settles")?.period()?,
        mark_settles_for_builder: statuses.get("mark_settles_for_builder")?.period()?,
        mark_rest: statuses.get("mark_rest")?.seconds()?,
        blazing_lasts: statuses.get("blazing_lasts")?.seconds()?,
    })
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ReactionShape {
    Chain { leaps: u32 },
    Pulse,
    Zone { lasts: Ticks, slow: u32 },
}

#[derive(Debug)]
pub(crate) struct Reaction {
    pub name: String,
    /// Each element and mark that set it off.
    pub triggers: Vec<(usize, Mark)>,
    pub shape: ReactionShape,
    pub reach: Decimal,
    pub damage: Decimal,
    pub share: Decimal,
    pub spends: Marks,
}

impl Reaction {
    fn read(name: &str, reaction: &Table, elements: &[Element], taken: &mut Vec<(usize, Mark)>) -> Read<Self> {
        let mut triggers = Vec::new();
        for (key, mark) in [("on_blazing", Mark::Blazing), ("on_frozen", Mark::Frozen)] {
            let Some(list) = reaction.maybe(key) else { continue };
            triggers.extend(list.list(0..=8, |element| {
                let trigger = (element.choice(names(elements))?, mark);
                if taken.contains(&trigger) {
                    return Err(element.error("this element on this mark already sets off a reaction"));
                }
                taken.push(trigger);
                Ok(trigger)
            })?);
        }
        let shape = match reaction.get("shape")?.choice(["chain", "pulse", "zone"])? {
            0 => ReactionShape::Chain { leaps: reaction.get("leaps")?.count(LEAPS)? },
            1 => ReactionShape::Pulse,
            _ => ReactionShape::Zone { lasts: reaction.get("lasts")?.period()?, slow: reaction.or("slow", 0, slow)? },
        };
        // Changes cannot take a key away, so those of the other shapes may remain.
        reaction.allow(&["leaps", "lasts", "slow"]);
        let spent = reaction
            .get("spends")?
            .list(0..=2, |mark| mark.one_of(&[("blazing", Mark::Blazing), ("frozen", Mark::Frozen)]))?;
        Ok(Self {
            name: name.into(),
            triggers,
            shape,
            reach: reaction.get("reach")?.decimal(REACH)?,
            damage: reaction.get("damage")?.decimal(DAMAGE)?,
            share: reaction.or("share", Decimal::ZERO, Field::fraction)?,
            spends: Marks { blazing: spent.contains(&Mark::Blazing), frozen: spent.contains(&Mark::Frozen) },
        })
    }

    pub fn read_all(field: Field, elements: &[Element]) -> Read<Vec<Self>> {
        let mut taken = Vec::new();
        field.rows(0..=MAX_REACTIONS as usize, |name, reaction| Self::read(name, reaction, elements, &mut taken))
    }
}
