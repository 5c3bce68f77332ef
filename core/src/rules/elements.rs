//! The rules of elements, their statuses and their reactions.

use super::{Read, names};
use crate::config::{Field, Table};
use crate::exact::Decimal;
use throng_compute::limits::{MAX_LEAPS, MAX_REACTIONS};
use throng_compute::units::{Ticks, WHOLE};
use throng_compute::{Mark, Marks, StatusClock};

#[derive(Debug)]
pub(crate) struct Element {
    pub name: String,
    pub levels: Vec<Level>,
}

#[derive(Debug)]
pub(crate) struct Level {
    pub name: String,
    pub points: u32,
    pub arc: Option<ArcRule>,
    pub bolt: Option<Bolt>,
    pub burn: Option<Burn>,
    pub eruption: Option<Eruption>,
    pub chill: Option<Chill>,
    pub burst: Option<Burst>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArcRule {
    pub leaps: u32,
    pub reach: Decimal,
    pub damage: Decimal,
    pub per_dose: Decimal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bolt {
    pub every: Ticks,
    pub after_hit: Ticks,
    pub damage: Decimal,
    pub radius: Decimal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Burn {
    pub dose: Decimal,
    pub damage: Decimal,
    pub share: Decimal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Eruption {
    pub share: Decimal,
    pub radius: Decimal,
    pub splash: Decimal,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chill {
    pub dose: Decimal,
    pub freeze: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Burst {
    pub damage: Decimal,
    pub radius: Decimal,
}

fn damage(table: &Table) -> Read<Decimal> {
    table.get("damage")?.decimal(0.0..=10_000.0)
}

fn reach(field: Field) -> Read<Decimal> {
    field.decimal(0.0..=16.0)
}

fn dose(table: &Table) -> Read<Decimal> {
    table.get("dose")?.decimal(0.0..=100.0)
}

/// One leap is kept for the body that a bolt or a reaction strikes first.
fn leaps(table: &Table) -> Read<u32> {
    table.get("leaps")?.count(1..=MAX_LEAPS - 1)
}

fn part<T>(level: &Table, key: &'static str, read: impl FnOnce(&Table) -> Read<T>) -> Read<Option<T>> {
    level.optional(key, |field| field.table(read))
}

impl Level {
    /// The first level is free, and each other costs more than the one before.
    fn read(name: &str, level: &Table, points_before: Option<u32>) -> Read<Self> {
        let read = Self {
            name: name.into(),
            points: level.get("points")?.count(points_before.map_or(0..=0, |before| before + 1..=1000))?,
            arc: part(level, "arc", |arc| {
                let per_dose = arc.get("per_dose")?.decimal(0.0..=100.0)?;
                Ok(ArcRule { leaps: leaps(arc)?, reach: reach(arc.get("reach")?)?, damage: damage(arc)?, per_dose })
            })?,
            bolt: part(level, "bolt", |bolt| {
                let (every, after_hit) = (bolt.get("every")?.period()?, bolt.get("after_hit")?.seconds()?);
                Ok(Bolt { every, after_hit, damage: damage(bolt)?, radius: reach(bolt.get("radius")?)? })
            })?,
            burn: part(level, "burn", |burn| {
                Ok(Burn { dose: dose(burn)?, damage: damage(burn)?, share: burn.get("share")?.fraction()? })
            })?,
            eruption: part(level, "eruption", |eruption| {
                let (share, splash) = (eruption.get("share")?.fraction()?, eruption.get("splash")?.fraction()?);
                Ok(Eruption { share, splash, radius: reach(eruption.get("radius")?)? })
            })?,
            chill: part(level, "chill", |chill| {
                Ok(Chill { dose: dose(chill)?, freeze: chill.get("freeze")?.seconds()? })
            })?,
            burst: part(level, "burst", |burst| {
                Ok(Burst { damage: damage(burst)?, radius: reach(burst.get("radius")?)? })
            })?,
        };
        for (key, needs, has) in [("eruption", "burn", read.burn.is_some()), ("burst", "chill", read.chill.is_some())] {
            if let Some(field) = level.maybe(key).filter(|_| !has) {
                return Err(field.error(format!("`{key}` does nothing without `{needs}` in the same level")));
            }
        }
        Ok(read)
    }
}

impl Element {
    pub fn read_all(field: Field) -> Read<Vec<Self>> {
        field.named(1..=8, |name, element| {
            let mut points = None;
            let levels = element.rows(1..=8, |name, level| {
                let level = Level::read(name, level, points)?;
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
        beat: statuses.get("beat")?.decimal(0.01..=2.0)?.ticks(),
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
            0 => ReactionShape::Chain { leaps: leaps(reaction)? },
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
            reach: reach(reaction.get("reach")?)?,
            damage: damage(reaction)?,
            share: reaction.or("share", Decimal::ZERO, Field::fraction)?,
            spends: Marks { blazing: spent.contains(&Mark::Blazing), frozen: spent.contains(&Mark::Frozen) },
        })
    }

    pub fn read_all(field: Field, elements: &[Element]) -> Read<Vec<Self>> {
        let mut taken = Vec::new();
        field.rows(0..=MAX_REACTIONS as usize, |name, reaction| Self::read(name, reaction, elements, &mut taken))
    }
}
