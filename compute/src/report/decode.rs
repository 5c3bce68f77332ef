//! Reads a report from the words that the kernels wrote.

use super::{
    Blows, Collected, Damage, Event, EventKind, Kills, Leaks, Reactions, Report, Sensed, SensedPickup, SensedShot,
    Senses, Side, StructureReport, Work,
};
use crate::content::{Mark, Verdict};
use crate::math::Vec2;
use crate::shaders::constants::*;
use crate::units::Ticks;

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
    /// Adds the teams' part, which a tick has while armies fight.
    pub(crate) fn add_teams(&mut self, words: &[u32]) {
        let side = |team: usize| Side::Team(team as u8);
        let (kills, damage) = words[TEAM_KILLS as usize..].split_at((TEAM_DAMAGE - TEAM_KILLS) as usize);
        self.alive_by_team = words[TEAM_ALIVE as usize..][..MAX_TEAMS as usize].into();
        for (team, counts) in kills.chunks(MAX_KINDS as usize).enumerate() {
            let all = counts.iter().zip(0..).map(|(&count, kind)| Kills { by: side(team), kind, count });
            self.kills.extend(all.filter(|kills| kills.count > 0));
        }
        for (team, sums) in damage.chunks(2 * MAX_LABELS as usize).enumerate() {
            let amounts = sums.chunks(2).map(|sum| u64::from(sum[1]) << 32 | u64::from(sum[0]));
            let all = amounts.zip(0..).map(|(amount, label)| Damage { by: side(team), label, amount });
            self.damage.extend(all.filter(|dealt| dealt.amount > 0));
        }
    }

    /// `words` has the fixed part, and then the structures'.
    pub(crate) fn decode(tick: Ticks, words: &[u32]) -> Self {
        let word = |index: u32| words[index as usize];
        let from = |index: u32| &words[index as usize..];
        let tally =
            |index: u32| u64::from(word(OUT_TALLIES + index * 2)) | u64::from(word(OUT_TALLIES + index * 2 + 1)) << 32;
        let count = |index: u32| u64::from(word(OUT_TALLIES + index));
        // The entries above zero of a table of tallies, as (row, column, sum).
        let table = |first: u32, rows: u32, columns: u32| {
            (0..rows * columns)
                .map(move |i| (i / columns, (i % columns) as u8, tally(first + i)))
                .filter(|entry| entry.2 > 0)
        };
        let by_kind = |first: u32, rows: u32| {
            let entry = move |i: u32| (i / MAX_KINDS, (i % MAX_KINDS) as u8, word(OUT_TALLIES + first + i));
            (0..rows * MAX_KINDS).map(entry).filter(|entry| entry.2 > 0)
        };
        let event_count = word(OUT_EVENT_COUNT).min(MAX_EVENTS);
        Self {
            tick,
            alive: word(HEAD_ALIVE),
            pending: count(COUNT_PENDING) as u32,
            kills: by_kind(COUNT_KILLS, SIDES)
                .map(|(side, kind, count)| Kills { by: Side::of(side), kind, count })
                .collect(),
            leaks: by_kind(COUNT_LEAKS, 1).map(|(_, kind, count)| Leaks { kind, count }).collect(),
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
            blow_totals: (0..MAX_HEROES)
                .map(|seat| (seat as u8, [0, 1].map(|half| u64::from(word(OUT_BLOW_TOTALS + seat * 2 + half)))))
                .map(|(seat, [low, high])| (seat, high << 32 | low))
                .filter(|total| total.1 > 0)
                .collect(),
            senses: [0, 1, 2, 3].map(|seat| senses(from(OUT_SENSES + seat * SENSE_WORDS))),
            boss: sensed(from(OUT_BOSS)),
            emitter_harm: tally(WORK_EMITTER_HARM),
            structures: StructureReport::decode_all(from(REPORT_WORDS)),
            minions: (0..MAX_MINIONS)
                .filter(|&place| word(OUT_MINIONS + place / 32) >> (place % 32) & 1 == 1)
                .collect(),
            watched_kills: table(TALLY_WATCHED, 1, MAX_HEROES).map(|(_, seat, count)| (seat, count as u32)).collect(),
            work: Work {
                rays: count(COUNT_RAYS),
                projectiles: count(COUNT_PROJECTILES),
                hits: tally(WORK_HITS),
                arcs: count(COUNT_ARCS),
                burn_ticks: count(COUNT_BURN_TICKS),
                pickups: count(COUNT_PICKUPS),
                walking: count(COUNT_WALKING),
                in_flight: count(COUNT_IN_FLIGHT),
            },
            events: from(OUT_EVENTS)
                .chunks(EVENT_WORDS as usize)
                .take(event_count as usize)
                .filter_map(event)
                .collect(),
            events_left_out: tally(WORK_EVENTS).saturating_sub(event_count.into()),
            deaths: Vec::new(),
            alive_by_team: Vec::new(),
            loosed: word(HEAD_LOOSED),
            spawned: word(HEAD_SPAWNED),
            entry_count: word(HEAD_ENTRY_COUNT),
        }
    }
}
