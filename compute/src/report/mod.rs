//! What a world tells the CPU about one tick. It never carries the crowd.

mod deaths;
mod decode;
mod events;
mod senses;
mod structures;

pub use deaths::Death;
pub use events::{Event, EventKind};
pub use senses::{Sensed, SensedPickup, SensedShot, Senses};
pub use structures::{Strike, StructureReport};

use crate::shaders::constants::*;
use crate::units::{Health, Ticks};
use serde::{Deserialize, Serialize};

/// Who a tally is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Side {
    /// The hero in this seat, with that hero's casts, minions and [own bodies](crate::Spawn::owner).
    Hero(u8),
    /// All emitters and structures.
    Emitters,
    /// The bodies of this team that have no owner.
    Team(u8),
}

impl Side {
    fn of(index: u32) -> Self {
        match index {
            ..MAX_HEROES => Self::Hero(index as u8),
            MAX_HEROES => Self::Emitters,
            _ => Self::Team((index - SIDES) as u8),
        }
    }

    /// Heroes, emitters and structures are on team 0.
    pub fn team(self) -> u8 {
        if let Self::Team(team) = self { team } else { 0 }
    }

    /// Its seat, if it is a hero.
    pub fn seat(self) -> Option<usize> {
        if let Self::Hero(seat) = self { Some(seat.into()) } else { None }
    }
}

/// What happened in one tick. Tallies are exact at any crowd size, and list only what is above zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The tick that it tells of, counted from 0.
    pub tick: Ticks,
    /// The bodies that lived as it ended.
    pub alive: u32,
    /// The dead that still owe a burst or children.
    pub pending: u32,
    /// By side and kind.
    pub kills: Vec<Kills>,
    /// The bodies that reached the path's end.
    pub leaks: Vec<Leaks>,
    /// By side and label.
    pub damage: Vec<Damage>,
    /// By pair of sides and tally.
    pub reactions: Vec<Reactions>,
    /// By seat and item.
    pub collected: Vec<Collected>,
    /// By seat.
    pub blows: [Blows; MAX_HEROES as usize],
    /// The seats that strikes and projectiles reached, and the sum of all those blows. Empty under revision 1.
    pub blow_totals: Vec<(u8, u64)>,
    /// By seat.
    pub senses: [Senses; MAX_HEROES as usize],
    /// Of the living [bosses](crate::Kind::is_boss) of the last kind, the one in the lowest slot. Under revision 1 the kind
    /// plays no part.
    pub boss: Option<Sensed>,
    /// The damage that bodies dealt to emitters.
    pub emitter_harm: u64,
    /// Those that attacked or were harmed, by place.
    pub structures: Vec<StructureReport>,
    /// The places of the living minions, rising.
    pub minions: Vec<u32>,
    /// The seats that killed with the [watched label](crate::Content::watched_label), and how often.
    pub watched_kills: Vec<(u8, u32)>,
    /// In the order of their ids, if the world [lists them](crate::Setup::lists_deaths). It is exact at any crowd size.
    pub deaths: Vec<Death>,
    /// By team. It is empty until a spawn or an order has used the world's [teams](crate::Setup::teams).
    pub(crate) alive_by_team: Vec<u32>,
    /// How much the kernels did.
    pub work: Work,
    /// For sounds and floating numbers only: their order, and which of them a full list keeps, can
    /// differ from run to run.
    pub events: Vec<Event>,
    /// How many the list had no room for.
    pub events_left_out: u64,
    pub(crate) spawned: u32,
    pub(crate) loosed: u32,
    pub(crate) entry_count: u32,
}

/// The bodies of one kind that one side killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kills {
    /// Who dealt each its largest amount of the tick.
    pub by: Side,
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// How many.
    pub count: u32,
}

/// The bodies of one kind that left by the path's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaks {
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// How many.
    pub count: u32,
}

/// What one side dealt under one label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// Who dealt it.
    pub by: Side,
    /// That of its effect, status or ailment.
    pub label: u8,
    /// In 1/1024 of a point, overkill included.
    pub amount: u64,
}

/// How often one side set off another's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reactions {
    /// Who set them off.
    pub hitter: Side,
    /// Who built the marks.
    pub builder: Side,
    /// The [tally](crate::Effect::reaction) of their effects.
    pub reaction: u8,
    /// How many.
    pub count: u32,
}

/// The pickups of one item that one hero took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collected {
    /// Who took them.
    pub seat: u8,
    /// What they were.
    pub item: u8,
    /// How many.
    pub count: u32,
    /// The sum of their values.
    pub value: u64,
}

/// The heaviest blows that reached a hero, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blows {
    /// Of strikes and projectiles.
    pub direct: Health,
    /// Of [pulses](crate::AttackStyle::Pulse).
    pub pulse: Health,
}

/// How much the kernels did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    /// Traced, with each pellet counted.
    pub rays: u64,
    /// Launched, missiles and arrows included.
    pub projectiles: u64,
    /// Each time a ray, a chain or an area struck a body.
    pub hits: u64,
    /// Leaps of chains.
    pub arcs: u64,
    /// Each time a burn or an ailment dealt damage.
    pub burn_ticks: u64,
    /// Dropped by the dead.
    pub pickups: u64,
    /// The bodies that moved.
    pub walking: u64,
    /// The projectiles, missiles and arrows in the air as the tick ended.
    pub in_flight: u64,
}

impl Report {
    /// Whether its tallies and senses keep to what a world with this many kinds and places can report.
    pub(crate) fn fits(&self, kinds: usize, places: u32, minions: u32) -> bool {
        let is_side = |side: Side| {
            side.seat().is_none_or(|seat| seat < MAX_HEROES as usize) && u32::from(side.team()) < MAX_TEAMS
        };
        let sensed = self.senses.iter().flat_map(|senses| senses.nearest.iter().chain(&senses.marked));
        sensed.chain(&self.boss).all(|body| usize::from(body.kind) < kinds)
            && self.kills.iter().all(|kills| usize::from(kills.kind) < kinds && is_side(kills.by))
            && self.leaks.iter().all(|leaks| usize::from(leaks.kind) < kinds)
            && self.damage.iter().all(|dealt| u32::from(dealt.label) < MAX_LABELS && is_side(dealt.by))
            && self.reactions.iter().all(|made| is_side(made.hitter) && is_side(made.builder))
            && self.structures.iter().all(|report| report.place < places)
            && self.structures.iter().filter_map(|report| report.strike).all(|strike| usize::from(strike.kind) < kinds)
            && self.minions.iter().all(|&place| place < minions)
            && self.watched_kills.iter().all(|&(seat, _)| u32::from(seat) < MAX_HEROES)
            && self.deaths.iter().all(|death| usize::from(death.kind) < kinds && death.killer.is_none_or(is_side))
            && self.events.is_empty()
    }

    /// The bodies of one team that lived as the tick ended.
    pub fn alive_in(&self, team: u8) -> u32 {
        let alone = if self.alive_by_team.is_empty() && team == 1 { self.alive } else { 0 };
        self.alive_by_team.get(usize::from(team)).copied().unwrap_or(alone)
    }

    /// The part of the report that is the same on every driver.
    pub fn without_events(&self) -> Self {
        Self { events: Vec::new(), events_left_out: 0, ..self.clone() }
    }
}
