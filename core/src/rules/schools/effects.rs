//! Effects: a shape, a payload, and what follows. Every spell, weapon and signature is a few of them.

use super::{AilmentRule, DoseRule, Names, Read};
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use crate::rules::names;
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_LEAPS;
use throng_compute::units::{FineLength, Length, METRE, SECOND, Ticks};

const WIDEST: f64 = 30.0;

/// Where an effect takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    /// Or, for one that follows another, where that one is.
    Aim,
    Caster,
    /// The monster nearest to the caster, or failing that somewhere around.
    Nearest,
    Healthiest,
    Around,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Stays,
    Follows,
    Orbits {
        out: Length,
        turn: Ticks,
        count: u32,
    },
    /// From the caster to the aim.
    Flies {
        speed: FineLength,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zone {
    /// Its length across the aim, and its width.
    pub strip: Option<[Length; 2]>,
    pub period: Ticks,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Ray {
        length: Length,
        width: Length,
        stops_at_aim: bool,
    },
    Projectile {
        speed: FineLength,
        range: Length,
        pierce: u32,
        count: u32,
        is_ring: bool,
        stops_at_aim: bool,
    },
    Pulse,
    Zone(Zone),
    Chain {
        targets: u32,
        reach: Length,
        prefers: Option<usize>,
    },
    /// With the most that may stand, without Breadth and with it.
    Summon {
        limit: Option<[u32; 2]>,
    },
    /// A summon's sure blow.
    Strike,
    Apple,
    /// It only finds a place for what follows.
    Cue,
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct ShieldRule(table) {
        pub amount: Decimal => decimal(0.0..=10_000.0),
        pub lasts: Ticks => period(),
        /// For this long, blows cost it half.
        pub parry: Ticks => seconds() or 0,
    }
}

#[derive(Debug)]
pub(crate) struct EffectRule {
    pub name: String,
    pub shape: Shape,
    pub at: Anchor,
    pub within: Length,
    pub radius: Length,
    pub warning: Ticks,
    pub lasts: Option<Ticks>,
    /// Summons, each with a count.
    pub raises: Vec<(usize, u32)>,
    /// A dense game raises more of those that can be bodies.
    pub grows: bool,

    pub damage: Decimal,
    pub lays: Vec<DoseRule>,
    pub slow: Decimal,
    pub knock_back: Length,
    pub pinned: Option<DoseRule>,
    /// An ailment, and the pulse that each monster inside owes as it gains it.
    pub on_new: Option<(usize, usize)>,
    pub is_ground: bool,
    pub is_once: bool,

    pub heal: Decimal,
    pub repair: Decimal,
    pub shield: Option<ShieldRule>,
    pub aura: AuraBuff,

    pub with: Option<usize>,
    pub then: Option<usize>,
    pub every: Vec<(usize, Ticks)>,
    pub each_metres: Vec<(usize, Length)>,
}

table! {
    #[derive(Debug)]
    pub(crate) struct SummonRule[name](table, known: &Names) {
        pub health: Option<Decimal> = table.optional("health", |health| health.decimal(1.0..=100_000.0))?,
        pub speed: FineLength = table.or("speed", 0, |speed| Ok(speed.decimal(0.0..=30.0)?.exact().speed()))?,
        pub radius: Length => metres(0.1..=2.0) or METRE * 2 / 5,
        pub flies: bool = table.flag("flies")?,
        pub attack: usize => choice(known.effects.iter().copied()),
        pub range: Length => metres(0.1..=WIDEST),
        pub every: Ticks => turn(),
        pub keeps_prey: bool = table.flag("keeps_prey")?,
        pub devours: u32 => count(0..=100) or 0,
    }
}

fn speed(field: Field) -> Read<FineLength> {
    Ok(field.decimal(0.1..=59.0)?.exact().speed())
}

fn read_zone(zone: &Table) -> Read<Zone> {
    let motion = match zone.or("moves", 0, |moves| moves.choice(["stays", "follows", "orbits", "flies"]))? {
        0 => Motion::Stays,
        1 => Motion::Follows,
        2 => Motion::Orbits {
            out: zone.get("out")?.metres(0.0..=WIDEST)?,
            turn: zone.get("turn")?.period()?,
            count: zone.or("count", 1, |count| count.count(1..=12))?,
        },
        _ => Motion::Flies { speed: speed(zone.get("speed")?)? },
    };
    let strip = |length: Field| Ok([length.metres(0.1..=WIDEST)?, zone.get("width")?.metres(0.1..=WIDEST)?]);
    Ok(Zone { strip: zone.optional("length", strip)?, period: zone.or("period", SECOND / 2, Field::period)?, motion })
}

fn read_shape(effect: &Table, known: &Names) -> Read<Shape> {
    let shapes = ["ray", "projectile", "pulse", "zone", "chain", "summon", "strike", "apple", "cue"];
    Ok(match shapes[effect.get("shape")?.choice(shapes)?] {
        "ray" => Shape::Ray {
            length: effect.get("length")?.metres(0.1..=WIDEST)?,
            width: effect.get("width")?.metres(0.1..=WIDEST)?,
            stops_at_aim: effect.flag("stops_at_aim")?,
        },
        "projectile" => Shape::Projectile {
            speed: speed(effect.get("speed")?)?,
            range: effect.or("range", 25 * METRE, |range| range.metres(0.1..=100.0))?,
            pierce: effect.or("pierce", 0, |pierce| pierce.count(0..=4))?,
            count: effect.or("count", 1, |count| count.count(1..=64))?,
            is_ring: effect.flag("ring")?,
            stops_at_aim: effect.flag("stops_at_aim")?,
        },
        "pulse" => Shape::Pulse,
        "zone" => Shape::Zone(read_zone(effect)?),
        "chain" => Shape::Chain {
            targets: effect.get("targets")?.count(1..=MAX_LEAPS)?,
            reach: effect.get("reach")?.metres(0.1..=WIDEST)?,
            prefers: effect.optional("prefers", |ailment| known.ailment(ailment))?,
        },
        "summon" => Shape::Summon { limit: effect.optional("limit", |limit| limit.array(|most| most.count(1..=32)))? },
        "strike" => Shape::Strike,
        "apple" => Shape::Apple,
        _ => Shape::Cue,
    })
}

/// The keys that a shape has a use for. Any other is refused as unknown.
struct Keys<'a, 'b>(&'b Table<'a>);

impl<'a> Keys<'a, '_> {
    fn maybe<T>(&self, applies: bool, key: &'static str, read: impl FnOnce(Field<'a>) -> Read<T>) -> Read<Option<T>> {
        if applies { self.0.optional(key, read) } else { Ok(None) }
    }

    fn or_none<T: Default>(
        &self,
        applies: bool,
        key: &'static str,
        read: impl FnOnce(Field<'a>) -> Read<T>,
    ) -> Read<T> {
        self.maybe(applies, key, read).map(Option::unwrap_or_default)
    }

    fn amount(&self, applies: bool, key: &'static str, most: f64) -> Read<Decimal> {
        self.or_none(applies, key, |amount| amount.decimal(0.0..=most))
    }
}

fn by_name<T>(field: Field, what: &str, known: &[&str], read: impl Fn(Field) -> Read<T>) -> Read<Vec<(usize, T)>> {
    field.keyed_by(what, known)?.into_iter().map(|(index, value)| Ok((index, read(value)?))).collect()
}

impl EffectRule {
    pub fn read(name: &str, effect: &Table, known: &Names, ailments: &[AilmentRule]) -> Read<Self> {
        let (shape, keys) = (read_shape(effect, known)?, Keys(effect));
        let (is_zone, is_apple, is_summon) =
            (matches!(shape, Shape::Zone(_)), shape == Shape::Apple, matches!(shape, Shape::Summon { .. }));
        let is_round = is_zone || shape == Shape::Pulse;
        let is_area = is_round || matches!(shape, Shape::Ray { .. });
        let strikes = !(is_apple || is_summon || shape == Shape::Cue);
        let flies = matches!(shape, Shape::Zone(Zone { motion: Motion::Flies { .. }, .. }));
        let link = |field: Field| known.effect(field);
        let doses = |field: Field| DoseRule::read_all(field, ailments);
        let anchors = [
            ("aim", Anchor::Aim),
            ("self", Anchor::Caster),
            ("nearest", Anchor::Nearest),
            ("around", Anchor::Around),
            ("healthiest", Anchor::Healthiest),
        ];
        // Only the GPU knows who is healthiest, so only what happens there at once can go to it.
        let is_instant = strikes && !is_zone;
        let at = effect.or("at", Anchor::Aim, |at| at.one_of(&anchors[..anchors.len() - usize::from(!is_instant)]))?;
        let seeks = !matches!(at, Anchor::Aim | Anchor::Caster);
        Ok(Self {
            name: name.into(),
            shape,
            at,
            within: if seeks { effect.get("within")?.metres(0.1..=WIDEST)? } else { 0 },
            radius: keys.or_none(is_round || is_summon, "radius", |radius| radius.metres(0.0..=WIDEST))?,
            warning: effect.or("warning", 0, Field::seconds)?,
            lasts: keys.maybe((is_zone && !flies) || is_apple || is_summon, "lasts", Field::period)?,
            raises: match is_summon {
                true => by_name(effect.get("raises")?, "summon", &known.summons, |count| count.count(0..=32))?,
                false => Vec::new(),
            },
            grows: keys.or_none(is_summon, "grows", Field::flag)?,
            damage: keys.amount(strikes, "damage", 10_000.0)?,
            lays: keys.or_none(strikes, "lays", doses)?,
            slow: keys.amount(is_zone, "slow", 1.0)?,
            knock_back: keys.or_none(is_area, "knock_back", |distance| distance.metres(0.0..=12.0))?,
            pinned: keys.or_none(is_area, "pinned", |field| field.single(doses(field)?, "ailment"))?,
            on_new: keys.or_none(is_zone, "on_new", |field| {
                field.single(by_name(field, "ailment", &names(ailments), link)?, "ailment")
            })?,
            is_ground: keys.or_none(strikes, "ground", Field::flag)?,
            is_once: keys.or_none(is_area, "once", Field::flag)?,
            heal: keys.amount(is_round || is_apple, "heal", 10_000.0)?,
            repair: keys.amount(is_round || is_apple, "repair", 10_000.0)?,
            shield: keys.maybe(is_round, "shield", |shield| shield.table(ShieldRule::read))?,
            aura: AuraBuff {
                armour: keys.amount(is_zone, "armour", 1000.0)?,
                haste: keys.amount(is_zone, "haste", 4.0)?,
                pace: keys.amount(is_zone, "pace", 4.0)?,
                staff_rate: keys.amount(is_zone, "staff_rate", 4.0)?,
            },
            with: effect.optional("with", link)?,
            then: keys.maybe(shape != Shape::Strike, "then", link)?,
            every: keys.or_none(is_zone, "every", |all| by_name(all, "effect", &known.effects, |time| time.turn()))?,
            each_metres: keys.or_none(flies, "each_metres", |all| {
                by_name(all, "effect", &known.effects, |gap| gap.metres(1.0..=WIDEST))
            })?,
        })
    }

    pub fn zone(&self) -> Option<Zone> {
        if let Shape::Zone(zone) = self.shape { Some(zone) } else { None }
    }

    pub fn flies(&self) -> bool {
        self.zone().is_some_and(|zone| matches!(zone.motion, Motion::Flies { .. }))
    }

    pub fn is_endless(&self) -> bool {
        self.zone().is_some() && self.lasts.is_none() && !self.flies()
    }

    /// Whether it comes in a number that can grow: blades, targets or darts.
    pub fn is_counted(&self) -> bool {
        matches!(
            self.shape,
            Shape::Projectile { .. } | Shape::Chain { .. } | Shape::Zone(Zone { motion: Motion::Orbits { .. }, .. })
        )
    }
}

/// What holds while one stands in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AuraBuff {
    pub armour: Decimal,
    pub haste: Decimal,
    pub pace: Decimal,
    pub staff_rate: Decimal,
}
