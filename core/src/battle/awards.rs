//! What the end of a run names the wardens for.

use super::{Battle, Warden};
use serde::{Deserialize, Serialize};
use throng_compute::units::{SECOND, Ticks};

/// How often two wardens, or one with herself, made one reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairCount {
    /// Lower first.
    pub seats: [usize; 2],
    pub reaction: usize,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Award {
    BestDuo {
        seats: [usize; 2],
        reactions: u64,
    },
    TopReaction(PairCount),
    /// In 1/1024 point.
    TopDamage {
        seat: usize,
        damage: u64,
    },
    MostRevives {
        seat: usize,
        revives: u64,
    },
    LastOneStanding {
        seat: usize,
        ticks: Ticks,
    },
}

/// The first with the greatest score, if that is at least `least`.
fn leader<T>(scores: impl DoubleEndedIterator<Item = (T, u64)>, least: u64) -> Option<(T, u64)> {
    scores.rev().max_by_key(|entry| entry.1).filter(|entry| entry.1 >= least)
}

#[doc(hidden)]
impl Battle {
    pub fn awards(&self) -> Vec<Award> {
        let pairs = &self.state.reactions;
        let together = |seats: [usize; 2]| pairs.iter().filter(|pair| pair.seats == seats).map(|pair| pair.count).sum();
        let duos =
            pairs.iter().filter(|pair| pair.seats[0] != pair.seats[1]).map(|pair| (pair.seats, together(pair.seats)));
        let best =
            |score: fn(&Warden) -> u64, least: u64| leader(self.state.wardens.iter().map(score).enumerate(), least);
        [
            leader(duos, 1).map(|(seats, reactions)| Award::BestDuo { seats, reactions }),
            leader(pairs.iter().map(|&pair| (pair, pair.count)), 1).map(|(pair, _)| Award::TopReaction(pair)),
            best(|warden| warden.record.total_damage(), 1).map(|(seat, damage)| Award::TopDamage { seat, damage }),
            best(|warden| warden.record.revives.into(), 1).map(|(seat, revives)| Award::MostRevives { seat, revives }),
            best(|warden| warden.record.ticks_alone.into(), SECOND.into())
                .map(|(seat, ticks)| Award::LastOneStanding { seat, ticks: ticks as Ticks }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
