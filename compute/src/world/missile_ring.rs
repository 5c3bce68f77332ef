//! The CPU's account of the ring of cast missiles: which place is next, and which may still be in flight.

use super::snapshot::cast_state::CastState;
use crate::content::Content;
use crate::shaders::rows::CastRow;
use crate::units::{FINE_METRE, FineLength, METRE, Ticks};
use std::collections::VecDeque;

/// Places in a row, which may go round the ring's end.
pub(crate) struct RingSpan {
    pub first: u32,
    pub count: u32,
}

pub(crate) struct MissileRing {
    length: u32,
    /// The place that the next missile takes.
    pub next: u32,
    /// The tick and number of each launch that may not have ended, oldest first.
    launches: VecDeque<(Ticks, u32)>,
    // Over all content so far, since new content may slow a missile that old content sent far.
    furthest: FineLength,
    slowest: FineLength,
}

impl MissileRing {
    pub fn new(length: u32, content: &Content) -> Self {
        let mut ring = Self { length, next: 0, launches: VecDeque::new(), furthest: 0, slowest: FINE_METRE };
        ring.include_content(content);
        ring
    }

    pub fn include_content(&mut self, content: &Content) {
        for (effect, missile) in content.effects.iter().filter_map(|effect| Some((effect, effect.missile()?))) {
            self.furthest = self.furthest.max(effect.reach * (FINE_METRE / METRE));
            self.slowest = self.slowest.min(missile.speed);
        }
    }

    /// A snapshot does not say when its missiles set out, so any place may be in flight.
    pub fn restore(&mut self, cast_state: &CastState, tick: Ticks) {
        self.next = cast_state.next_missile;
        self.furthest = cast_state.missiles.iter().map(|missile| missile.left).fold(self.furthest, FineLength::max);
        self.launches.extend((!cast_state.missiles.is_empty()).then_some((tick, self.length)));
    }

    /// Gives each of these missiles the next place. Of more than the ring holds, the first get none.
    /// Returns the other places that may be in flight.
    pub fn launch(&mut self, rows: &mut [CastRow], tick: Ticks) -> RingSpan {
        let longest_flight = (self.furthest / self.slowest) as Ticks + 1;
        while self.launches.pop_front_if(|launch| tick - launch.0 > longest_flight).is_some() {}
        let earlier: u64 = self.launches.iter().map(|launch| u64::from(launch.1)).sum();

        let wanted: u32 = rows.iter().map(|row| row.count).sum();
        let placed = wanted.min(self.length);
        let count = earlier.min((self.length - placed).into()) as u32;
        let flying = RingSpan { first: (self.next + self.length - count) % self.length.max(1), count };

        let mut surplus = wanted - placed;
        for row in rows.iter_mut().filter(|row| row.count > 0) {
            row.places = row.count.saturating_sub(surplus);
            surplus -= row.count - row.places;
            row.first_place = self.next;
            self.next = (self.next + row.places) % self.length;
        }
        self.launches.extend((placed > 0).then_some((tick, placed)));
        flying
    }
}
