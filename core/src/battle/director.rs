//! Draws a dense wave's events, and says what each sends. The wave's ordinary monsters wait while one is under way.

use super::Common;
use crate::exact::{Decimal, Exact, draw_weighted};
use crate::notice::Notice;
use crate::rules::{CommonRules, Director, EventRule};
use serde::{Deserialize, Serialize};
use throng_compute::units::{Length, METRE, TURN, Ticks};
use throng_compute::{Band, Vec2};

const FOR_EVENT: u32 = 1450;
const FOR_BEARING: u32 = 1451;
const BEARING_TRIES: u32 = 8;
const DEEPEST: Length = 120 * METRE;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Events {
    /// How many of this wave's cues have passed.
    cues: usize,
    /// The last one drawn, counted from 1.
    last: usize,
    pub current: Option<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub rule: usize,
    /// The tick of its warning.
    pub began: Ticks,
    pub count: u32,
    pub bearing: u32,
}

/// Where a wave stands.
pub(crate) struct WaveProgress {
    /// From 0 to 1.
    pub done: Decimal,
    /// What an event's share is a share of.
    pub count: u32,
    pub is_last: bool,
}

/// What an event sends in one tick.
pub(crate) struct Surge {
    pub count: u32,
    pub monster: Option<usize>,
    pub band: Band,
}

impl Events {
    pub(super) fn open_wave(&mut self) {
        (self.cues, self.current) = (0, None);
    }

    pub(super) fn fits(&self, rules: &CommonRules, tick: Ticks) -> bool {
        let known = rules.director.as_ref().map_or(0, |director| director.events.len());
        self.current.is_none_or(|event| event.rule < known && event.began <= tick)
    }
}

impl Event {
    pub fn band(&self, rule: &EventRule) -> Band {
        // A band of angle a between radii r and R covers a (R² - r²) / 2, and a turn is 710/113 radians.
        let spread = Exact::from(self.count) / rule.packing * TURN / rule.width * 113 / 355;
        let square = (spread * (METRE * METRE) as u32).wide_floor() + (rule.distance as u128).pow(2);
        let furthest = square.isqrt().min(DEEPEST as u128) as Length;
        Band { nearest: rule.distance, furthest, bearing: self.bearing, width: rule.width }
    }

    /// How many it has sent by the start of this tick.
    fn sent_by(&self, rule: &EventRule, tick: Ticks) -> u32 {
        let lasts = rule.lasts.max(1);
        (Exact::from(self.count) * tick.saturating_sub(self.began + rule.warning).min(lasts) / lasts).floor()
    }
}

impl Common {
    /// If this density's waves have events.
    pub fn director(&self) -> Option<&Director> {
        self.rules.director.as_ref().filter(|director| self.density.times >= director.from_density)
    }

    pub fn event(&self) -> Option<(Event, &EventRule)> {
        let event = self.events.current?;
        Some((event, &self.director()?.events[event.rule]))
    }
}

/// The event whose cue has come, which is never the same twice running if there is a choice.
fn cued(common: &Common, director: &Director, wave: &WaveProgress) -> Option<Option<usize>> {
    let events = &common.events;
    if let Some((finale, cue)) = director.finale().filter(|_| wave.is_last) {
        return (events.cues == 0 && wave.done >= cue).then_some(Some(finale));
    }
    director.cues.get(events.cues).filter(|&&cue| wave.done >= cue)?;
    let is_open = |rule: &EventRule| rule.from_wave <= common.clock.wave && rule.weight > 0;
    let open = director.events.iter().filter(|rule| is_open(rule)).count();
    let weights = (director.events.iter().zip(1..))
        .map(|(rule, nth)| if is_open(rule) && (nth != events.last || open == 1) { rule.weight } else { 0 });
    Some((open > 0).then(|| draw_weighted(common.dice(), FOR_EVENT, 0, weights)))
}

/// One on which the first hero has room, if there is any.
fn bearing(common: &Common, rule: &EventRule) -> u32 {
    let from = common.party.heroes.iter().find(|hero| hero.is_exposed()).map_or(Vec2::ZERO, |hero| hero.place());
    let has_room = |&bearing: &u32| {
        let at = from + Vec2::direction(bearing).stretched(rule.distance * 5 / 4);
        at.is_within(common.arena.spawns_within) && at.bounded(common.arena.half_side as Length * METRE) == at
    };
    let first = common.dice().below(FOR_BEARING, 0, TURN);
    (0..BEARING_TRIES).map(|nth| (first + nth * 3 * TURN / BEARING_TRIES) % TURN).find(has_room).unwrap_or(first)
}

/// In each tick of a wave. Returns `None` while no event is under way.
pub(crate) fn direct(common: &mut Common, wave: &WaveProgress) -> Option<Surge> {
    let tick = common.clock.tick;
    if common.event().is_none_or(|(event, rule)| tick >= event.began + rule.length()) {
        common.events.current = None;
        let director = common.director()?;
        let event = cued(common, director, wave)?.map(|nth| {
            let rule = &director.events[nth];
            let count = (rule.share.exact() * wave.count).round();
            Event { rule: nth, began: tick, count, bearing: bearing(common, rule) }
        });
        common.events.cues += 1;
        (common.events.last, common.events.current) = (event?.rule + 1, event);
        common.notices.push(Notice::Announced(event?.rule as u8));
    }
    let (event, rule) = common.event()?;
    let count = event.sent_by(rule, tick + 1) - event.sent_by(rule, tick);
    Some(Surge { count, monster: rule.monster, band: event.band(rule) })
}
