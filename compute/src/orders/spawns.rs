//! Orders for new bodies.

use crate::content::{AttackStyle, MAX_TICKS};
use crate::error::{Error, ensure, require};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::SpawnRow;
use crate::units::{FINE_METRE, FineLength, Health, Length, TURN, Ticks};
use serde::{Deserialize, Serialize};

/// An order for new bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// How many.
    pub count: u32,
    /// Where they rise, which must be within the world.
    pub placement: Placement,
    /// In place of its kind's.
    pub health: Option<Health>,
    /// A dummy, which faces hero 0 and never moves or attacks.
    pub still: bool,
    /// Its slot is never used again, so it can be read after its death.
    pub kept: bool,
    /// From 0 to 3, and by default 1. Bodies fight those of every other team. Heroes, emitters and structures are on team 0.
    /// Any but 1 needs a world with [teams](crate::Setup::teams), as do the fields below.
    #[serde(with = "team_1_as_0")]
    pub team: u8,
    /// Which [orders](crate::GroupOrder) they follow. It is below [`MAX_GROUPS`], and may hold several teams.
    pub group: u8,
    /// On team 0: the seat that their damage and kills are tallied for.
    pub owner: Option<u8>,
    /// After this long they leave, unkilled.
    pub lasts: Option<Ticks>,
}

/// A zero adds nothing to a hash, so a spawn on the usual team hashes as it would with no team at all.
mod team_1_as_0 {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(team: &u8, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(team ^ 1)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
        Ok(u8::deserialize(deserializer)? ^ 1)
    }
}

/// Where the bodies of a [`Spawn`] rise, in 1/65536 m.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Placement {
    /// In a row.
    Line {
        /// Where the first stands.
        first: Vec2,
        /// From each to the next.
        step: Vec2,
    },
    /// Spread evenly over a disc.
    Disc {
        /// Its middle.
        centre: Vec2,
        /// With 0 all are on one point.
        radius: FineLength,
    },
    /// At random in a square.
    Square {
        /// Its middle.
        centre: Vec2,
        /// From the middle to a side.
        half_side: FineLength,
    },
    /// Round the heroes, as [`Rising`](crate::Rising) says.
    Rising,
    /// At the start of the path. A kind that follows it rises nowhere else.
    Path,
    /// As [`Rising`](Self::Rising), in a band of the order's own.
    Band(Band),
    /// At random in a rectangle.
    Rectangle {
        /// Its middle.
        centre: Vec2,
        /// From the middle to a corner.
        half_size: Vec2,
    },
}

/// A part of a ring round each hero. Its lengths are in 1/1024 m, and its angles in 1/65536 of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    /// Its inner radius.
    pub nearest: Length,
    /// Its outer radius, up to 120 m.
    pub furthest: Length,
    /// Of its middle, anticlockwise from east.
    pub bearing: u32,
    /// From side to side, up to a whole turn.
    pub width: u32,
}

impl Spawn {
    /// Bodies as their kind has them.
    pub fn new(kind: u8, count: u32, placement: Placement) -> Self {
        Self {
            kind,
            count,
            placement,
            health: None,
            still: false,
            kept: false,
            team: 1,
            group: 0,
            owner: None,
            lasts: None,
        }
    }

    /// Whether it asks for anything that only a world with teams has.
    pub(crate) fn is_for_armies(&self) -> bool {
        (self.team, self.group, self.owner, self.lasts) != (1, 0, None, None)
    }

    fn check_team(&self, setup: &Setup) -> Result<(), Error> {
        require("a spawn's team", u32::from(self.team), 0..=MAX_TEAMS - 1)?;
        require("a spawn's group", u32::from(self.group), 0..=MAX_GROUPS - 1)?;
        require("a spawn's owner", u32::from(self.owner.unwrap_or(0)), 0..=MAX_HEROES - 1)?;
        require("a spawn's time", self.lasts.unwrap_or(1), 1..=MAX_TICKS)?;
        ensure(self.owner.is_none() || self.team == 0, || "only bodies on team 0 can have an owner".into())?;
        ensure(setup.teams || !self.is_for_armies(), || {
            "only a world with `teams` can give a spawn a team, a group, an owner or a time".into()
        })?;
        let family = setup.content.family(self.kind.into()).unwrap_or_default();
        let has_arrows = |kind: &usize| match setup.content.kinds[*kind].attack.map(|attack| attack.style) {
            Some(AttackStyle::Projectile { .. }) => setup.teams,
            style => matches!(style, Some(AttackStyle::Arrow { .. })),
        };
        if family.iter().any(has_arrows) { setup.check_room_for_arrows() } else { Ok(()) }
    }

    pub(crate) fn check(&self, setup: &Setup) -> Result<(), Error> {
        ensure(usize::from(self.kind) < setup.content.kinds.len(), || format!("there is no kind {}", self.kind))?;
        let follows_path = setup.content.kinds[usize::from(self.kind)].path_speed.is_some();
        ensure(follows_path == (self.placement == Placement::Path), || {
            "the kinds that follow the path, and no others, rise on it".into()
        })?;
        self.check_team(setup)?;
        require("a spawn's count", self.count, 0..=MAX_BODIES)?;
        require("a spawn's health", self.health.unwrap_or(1), 1..=u32::MAX)?;
        let limit = i64::from(setup.half_side) * i64::from(FINE_METRE);
        let fits = |at: i32, extent: i64| i64::from(at).abs() <= limit && (i64::from(at) + extent).abs() <= limit;
        let steps = i64::from(self.count.saturating_sub(1));
        let holds = |centre: Vec2, half: Vec2| {
            let sides = [(centre.x, half.x), (centre.y, half.y)];
            sides.iter().all(|&(at, size)| size >= 0 && fits(at, size.into()) && fits(at, -i64::from(size)))
        };
        let is_inside = match self.placement {
            Placement::Line { first, step } => {
                fits(first.x, i64::from(step.x) * steps) && fits(first.y, i64::from(step.y) * steps)
            }
            Placement::Disc { centre, radius: size } | Placement::Square { centre, half_side: size } => {
                holds(centre, Vec2::new(size, size))
            }
            Placement::Rectangle { centre, half_size } => holds(centre, half_size),
            Placement::Band(band) => {
                require("a band's outer radius", band.furthest, 0..=FAR)?;
                require("a band's inner radius", band.nearest, 0..=band.furthest)?;
                return require("a band's width", band.width, 0..=TURN);
            }
            Placement::Rising | Placement::Path => true,
        };
        ensure(is_inside, || "a spawn reaches outside the world".into())
    }

    pub(crate) fn row(&self, first: u32) -> SpawnRow {
        let (placement, at, size) = match self.placement {
            Placement::Line { first, step } => (PLACE_LINE, first, step),
            Placement::Disc { centre, radius } => (PLACE_DISC, centre, Vec2::new(radius, 0)),
            Placement::Square { centre, half_side } => (PLACE_RECTANGLE, centre, Vec2::new(half_side, half_side)),
            Placement::Rectangle { centre, half_size } => (PLACE_RECTANGLE, centre, half_size),
            Placement::Rising => (PLACE_RISING, Vec2::ZERO, Vec2::ZERO),
            Placement::Path => (PLACE_PATH, Vec2::ZERO, Vec2::ZERO),
            Placement::Band(Band { nearest, furthest, bearing, width }) => {
                let start = bearing.wrapping_sub(width / 2) % TURN;
                (PLACE_BAND, Vec2::new(nearest, furthest), Vec2::new(start as i32, width as i32))
            }
        };
        SpawnRow {
            first,
            count: self.count,
            flags: u32::from(self.kind)
                | (u32::from(self.still) * STILL)
                | (u32::from(self.kept) * KEPT)
                | u32::from(self.team ^ 1) << TEAM_SHIFT,
            role: u32::from(self.group) | self.owner.map_or(0, |seat| u32::from(seat) + 1) << OWNER_SHIFT,
            lasts: self.lasts.unwrap_or(0),
            health: self.health.unwrap_or(0),
            placement,
            x: at.x,
            y: at.y,
            size_x: size.x,
            size_y: size.y,
        }
    }
}
