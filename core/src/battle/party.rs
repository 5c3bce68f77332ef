//! The heroes, and what they have done together.

use crate::heroes::Hero;
use serde::{Deserialize, Serialize};
use throng_compute::Report;

/// How often two wardens, or one alone, made one reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairCount {
    /// Lower first.
    pub seats: [usize; 2],
    pub reaction: usize,
    pub count: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Party {
    /// By seat.
    #[serde(rename = "wardens")]
    pub heroes: Vec<Hero>,
    /// How many times cards have been dealt.
    pub deals: u32,
    pub reactions: Vec<PairCount>,
}

impl Party {
    pub fn connected_count(&self) -> usize {
        self.heroes.iter().filter(|hero| hero.connected).count()
    }

    pub fn all_connected(&self, holds: impl Fn(&Hero) -> bool) -> bool {
        self.connected_count() > 0 && self.heroes.iter().filter(|hero| hero.connected).all(holds)
    }

    pub fn has_casters(&self) -> bool {
        self.heroes.iter().any(|hero| hero.caster.is_some())
    }

    pub(super) fn count_last_standing(&mut self) {
        let has_company = self.connected_count() > 1;
        let mut standing = self.heroes.iter_mut().filter(|hero| hero.is_standing());
        if let (true, Some(last), None) = (has_company, standing.next(), standing.next()) {
            last.record.ticks_alone += 1;
        }
    }

    /// Credits a report's kills, damage and reactions. Returns how many reactions there were.
    pub(super) fn credit(&mut self, report: &Report) -> u64 {
        for kills in &report.kills {
            if let Some(hero) = kills.by.seat().and_then(|seat| self.heroes.get_mut(seat)) {
                hero.record.kills += u64::from(kills.count);
            }
        }
        for damage in &report.damage {
            if let Some(hero) = damage.by.seat().and_then(|seat| self.heroes.get_mut(seat)) {
                let total = &mut hero.record.damage[usize::from(damage.label)];
                *total = total.saturating_add(damage.amount);
            }
        }
        let mut reactions = 0;
        for made in &report.reactions {
            let (Some(hitter), Some(builder)) = (made.hitter.seat(), made.builder.seat()) else { continue };
            let (seats, reaction) = ([hitter.min(builder), hitter.max(builder)], made.reaction.into());
            let found = self.reactions.binary_search_by_key(&(seats, reaction), |pair| (pair.seats, pair.reaction));
            let index = found.unwrap_or_else(|index| {
                self.reactions.insert(index, PairCount { seats, reaction, count: 0 });
                index
            });
            self.reactions[index].count += u64::from(made.count);
            reactions += u64::from(made.count);
        }
        reactions
    }
}
