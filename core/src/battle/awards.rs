//! What the end of a run names the wardens for.

use super::{PairCount, Party};
use crate::heroes::Hero;
use throng_compute::units::{SECOND, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Party {
    pub fn awards(&self) -> Vec<Award> {
        let pairs = &self.reactions;
        let together = |seats: [usize; 2]| pairs.iter().filter(|pair| pair.seats == seats).map(|pair| pair.count).sum();
        let duos =
            pairs.iter().filter(|pair| pair.seats[0] != pair.seats[1]).map(|pair| (pair.seats, together(pair.seats)));
        let best = |score: fn(&Hero) -> u64, least: u64| leader(self.heroes.iter().map(score).enumerate(), least);
        [
            leader(duos, 1).map(|(seats, reactions)| Award::BestDuo { seats, reactions }),
            leader(pairs.iter().map(|&pair| (pair, pair.count)), 1).map(|(pair, _)| Award::TopReaction(pair)),
            best(|hero| hero.record.total_damage(), 1).map(|(seat, damage)| Award::TopDamage { seat, damage }),
            best(|hero| hero.record.revives.into(), 1).map(|(seat, revives)| Award::MostRevives { seat, revives }),
            best(|hero| hero.record.ticks_alone.into(), SECOND.into())
                .map(|(seat, ticks)| Award::LastOneStanding { seat, ticks: ticks as Ticks }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
