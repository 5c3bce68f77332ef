//! What a world tells the CPU about one tick. It never carries the crowd.

use crate::constants::*;
use crate::content::{Mark, Verdict};
use crate::math::Vec2;
use crate::structure::StructureReport;
use crate::units::{Health, Ticks};
use serde::{Deserialize, Serialize};

/// Who a tally is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Hero(u8),
    /// And structures.
    Emitters,
}

impl Side {
    fn of(index: u32) -> Self {
        if index < MAX_HEROES { Self::Hero(index as u8) } else { Self::Emitters }
    }

    pub fn seat(self) -> Option<usize> {
        if let Self::Hero(seat) = self { Some(seat.into()) } else { None }
    }
}

/// Tallies are exact at any crowd size, and list only what is above zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    pub tick: Ticks,
    pub alive: u32,
    /// The dead that still owe a burst or children.
    pub pending: u32,
    pub kills: Vec<Kills>,
    /// The bodies that reached the path's end.
    pub leaks: Vec<Leaks>,
    pub damage: Vec<Damage>,
    pub reactions: Vec<Reactions>,
    pub collected: Vec<Collected>,
    /// By seat.
    pub blows: [Blows; MAX_HEROES as usize],
    pub senses: [Senses; MAX_HEROES as usize],
    pub boss: Option<Sensed>,
    /// The damage that bodies dealt to emitters.
    pub emitter_harm: u64,
    /// Those that attacked or were harmed, by place.
    pub structures: Vec<StructureReport>,
    /// The places of the living minions, rising.
    pub minions: Vec<u8>,
    /// The seats that killed with the [watched label](crate::Content::watched_label), and how often.
    pub watched_kills: Vec<(u8, u32)>,
    pub work: Work,
    /// For sounds and floating numbers only: their order, and which of them a full list keeps, can
    /// differ from run to run.
    pub events: Vec<Event>,
    pub events_left_out: u64,
    pub(crate) spawned: u32,
    pub(crate) roll_length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kills {
    pub by: Side,
    pub kind: u8,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaks {
    pub kind: u8,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub by: Side,
    pub label: u8,
    /// Overkill included.
    pub amount: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reactions {
    pub hitter: Side,
    pub builder: Side,
    pub reaction: u8,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collected {
    pub seat: u8,
    pub item: u8,
    pub count: u32,
    pub value: u64,
}

/// The heaviest blows that reached a hero, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blows {
    /// Of strikes and projectiles.
    pub direct: Health,
    pub pulse: Health,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Senses {
    /// Up to eight within 64 m, nearest first.
    pub nearest: Vec<Sensed>,
    /// Within 20 m, the nearest body with each mark that has settled for this hero.
    pub marked: Vec<Sensed>,
    /// The nearest projectile that is coming closer.
    pub threat: Option<SensedShot>,
    /// The nearest pickup that she would take.
    pub pickup: Option<SensedPickup>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sensed {
    pub slot: u32,
    pub id: u32,
    pub kind: u8,
    pub at: Vec2,
    pub facing: Vec2,
    pub health: Health,
    pub greatest_health: Health,
    pub frozen: bool,
    /// It is warning of an attack.
    pub winding: bool,
    /// A mark that has settled for this hero.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SensedShot {
    pub at: Vec2,
    /// In 1/65536 m a tick.
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SensedPickup {
    pub item: u8,
    pub at: Vec2,
}

/// How much the kernels did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    pub rays: u64,
    /// Launched, missiles included.
    pub projectiles: u64,
    /// Each time a ray, a chain or an area struck a body.
    pub hits: u64,
    /// Leaps of chains.
    pub arcs: u64,
    pub burn_ticks: u64,
    /// Dropped.
    pub pickups: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EventKind {
    /// By a hero's ray, chain, missile or minion, and by her areas too once there are ailments, payloads or minions.
    Hit {
        by: Side,
        body: u32,
        label: u8,
        amount: Health,
        weak: bool,
    },
    Death {
        by: Side,
        body: u32,
        kind: u8,
    },
    /// A hero's dose has left this many steps of burn.
    Kindle {
        by: Side,
        kind: u8,
        burn: u32,
    },
    /// One beat of a hero's burn or ailment.
    Burn {
        by: Side,
        body: u32,
        kind: u8,
        amount: Health,
    },
    /// By a hero's chill.
    Freeze {
        by: Side,
    },
    Roll {
        by: Side,
        body: u32,
        /// 0 for a [sure](crate::Test::Sure) roll.
        d20: u8,
        verdict: Verdict,
        amount: Health,
    },
    Reaction {
        hitter: Side,
        builder: Side,
        reaction: u8,
    },
    Warning {
        body: u32,
        kind: u8,
    },
    /// Its place is where the blow came from.
    Blow {
        seat: u8,
        body: u32,
        amount: Health,
    },
    Pickup {
        seat: u8,
        item: u8,
    },
}

fn place(words: &[u32]) -> Vec2 {
    Vec2::new(words[0] as i32, words[1] as i32)
}

fn sensed(words: &[u32]) -> Option<Sensed> {
    Some(Sensed {
        slot: words[0].checked_sub(1)?,
        id: words[1],
        at: place(&words[2..]),
        facing: Vec2::unpacked(words[4]),
        kind: words[5] as u8,
        frozen: words[5] & FROZEN != 0,
        winding: words[5] & WINDING != 0,
        mark: Mark::from_bits(words[5] >> 8 & MARK_MASK),
        health: words[6],
        greatest_health: words[7],
    })
}

fn senses(words: &[u32]) -> Senses {
    let (bodies, rest) = words.split_at((SENSED_BODIES * BODY_WORDS) as usize);
    let (nearest, marked) = bodies.split_at((NEAREST_SENSED * BODY_WORDS) as usize);
    let list = |words: &[u32]| words.chunks(BODY_WORDS as usize).filter_map(sensed).collect();
    Senses {
        nearest: list(nearest),
        marked: list(marked),
        threat: (rest[0] != 0).then(|| SensedShot { at: place(&rest[1..]).to_place(), velocity: place(&rest[3..]) }),
        pickup: rest[5].checked_sub(1).map(|item| SensedPickup { item: item as u8, at: place(&rest[6..]) }),
    }
}

fn event(words: &[u32]) -> Option<Event> {
    let [kind, side, detail, more] = words[0].to_le_bytes();
    let (by, amount, body) = (Side::of(side.into()), words[3], words[4]);
    let kind = match kind.into() {
        EVENT_HIT => EventKind::Hit { by, body, label: detail, amount, weak: more != 0 },
        EVENT_DEATH => EventKind::Death { by, body, kind: detail },
        EVENT_KINDLE => EventKind::Kindle { by, kind: detail, burn: amount },
        EVENT_BURN => EventKind::Burn { by, body, kind: detail, amount },
        EVENT_FREEZE => EventKind::Freeze { by },
        EVENT_ROLL => EventKind::Roll { by, body, d20: more, verdict: Verdict::from_code(detail.into())?, amount },
        EVENT_REACTION => EventKind::Reaction { hitter: by, builder: Side::of(more.into()), reaction: detail },
        EVENT_WARNING => EventKind::Warning { body, kind: detail },
        EVENT_BLOW => EventKind::Blow { seat: side, body, amount },
        EVENT_PICKUP => EventKind::Pickup { seat: side, item: detail },
        _ => return None,
    };
    Some(Event { kind, at: place(&words[1..]) })
}

impl Report {
    /// Whether its tallies and senses keep to what a world with this many kinds and places can report.
    pub(crate) fn names_only(&self, kinds: usize, places: u32, minions: u32) -> bool {
        let is_side = |side: Side| side.seat().is_none_or(|seat| seat < MAX_HEROES as usize);
        let sensed = self.senses.iter().flat_map(|senses| senses.nearest.iter().chain(&senses.marked));
        sensed.chain(&self.boss).all(|body| usize::from(body.kind) < kinds)
            && self.kills.iter().all(|kills| usize::from(kills.kind) < kinds && is_side(kills.by))
            && self.leaks.iter().all(|leaks| usize::from(leaks.kind) < kinds)
            && self.damage.iter().all(|dealt| u32::from(dealt.label) < MAX_LABELS && is_side(dealt.by))
            && self.reactions.iter().all(|made| is_side(made.hitter) && is_side(made.builder))
            && self.structures.iter().all(|news| news.place < places)
            && self.structures.iter().filter_map(|news| news.strike).all(|strike| usize::from(strike.kind) < kinds)
            && self.minions.iter().all(|&place| u32::from(place) < minions)
            && self.watched_kills.iter().all(|&(seat, _)| u32::from(seat) < MAX_HEROES)
            && self.events.is_empty()
    }

    pub(crate) fn decode(tick: Ticks, words: &[u32]) -> Self {
        let word = |index: u32| words[index as usize];
        let from = |index: u32| &words[index as usize..];
        let tally =
            |index: u32| u64::from(word(OUT_TALLIES + index * 2)) | u64::from(word(OUT_TALLIES + index * 2 + 1)) << 32;
        // The entries above zero of a table of tallies, as (row, column, sum).
        let table = |first: u32, rows: u32, columns: u32| {
            (0..rows * columns)
                .map(move |i| (i / columns, (i % columns) as u8, tally(first + i)))
                .filter(|entry| entry.2 > 0)
        };
        let event_count = word(OUT_EVENT_COUNT).min(MAX_EVENTS);
        Self {
            tick,
            alive: word(HEAD_ALIVE),
            pending: tally(WORK_PENDING) as u32,
            kills: table(TALLY_KILLS, SIDES, MAX_KINDS)
                .map(|(side, kind, count)| Kills { by: Side::of(side), kind, count: count as u32 })
                .collect(),
            leaks: table(TALLY_LEAKS, 1, MAX_KINDS)
                .map(|(_, kind, count)| Leaks { kind, count: count as u32 })
                .collect(),
            damage: table(TALLY_DAMAGE, SIDES, MAX_LABELS)
                .map(|(side, label, amount)| Damage { by: Side::of(side), label, amount })
                .collect(),
            reactions: table(TALLY_REACTIONS, SIDES * SIDES, MAX_REACTIONS)
                .map(|(pair, reaction, count)| Reactions {
                    hitter: Side::of(pair / SIDES),
                    builder: Side::of(pair % SIDES),
                    reaction,
                    count: count as u32,
                })
                .collect(),
            collected: table(TALLY_PICKUPS, MAX_HEROES * MAX_ITEMS, 2)
                .filter(|entry| entry.1 == 0)
                .map(|(row, _, count)| Collected {
                    seat: (row / MAX_ITEMS) as u8,
                    item: (row % MAX_ITEMS) as u8,
                    count: count as u32,
                    value: tally(TALLY_PICKUPS + row * 2 + 1),
                })
                .collect(),
            blows: [0, 1, 2, 3]
                .map(|seat| Blows { direct: word(OUT_BLOWS + seat * 2), pulse: word(OUT_BLOWS + seat * 2 + 1) }),
            senses: [0, 1, 2, 3].map(|seat| senses(from(OUT_SENSES + seat * SENSE_WORDS))),
            boss: sensed(from(OUT_BOSS)),
            emitter_harm: tally(WORK_EMITTER_HARM),
            structures: StructureReport::decode_all(from(REPORT_WORDS)),
            minions: (0..=u8::MAX)
                .filter(|&place| word(OUT_MINIONS + u32::from(place / 32)) >> (place % 32) & 1 == 1)
                .collect(),
            watched_kills: table(TALLY_WATCHED, 1, MAX_HEROES).map(|(_, seat, count)| (seat, count as u32)).collect(),
            work: Work {
                rays: tally(WORK_RAYS),
                projectiles: tally(WORK_PROJECTILES),
                hits: tally(WORK_HITS),
                arcs: tally(WORK_ARCS),
                burn_ticks: tally(WORK_BURN_TICKS),
                pickups: tally(WORK_PICKUPS),
            },
            events: from(OUT_EVENTS)
                .chunks(EVENT_WORDS as usize)
                .take(event_count as usize)
                .filter_map(event)
                .collect(),
            events_left_out: tally(WORK_EVENTS).saturating_sub(event_count.into()),
            spawned: word(HEAD_SPAWNED),
            roll_length: word(HEAD_ROLL_LENGTH),
        }
    }

    /// The part of the report that is the same on every driver.
    pub fn without_events(&self) -> Self {
        Self { events: Vec::new(), events_left_out: 0, ..self.clone() }
    }
}
