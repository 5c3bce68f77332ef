//! How many monsters stood during each wave, and how many each team has killed. It is for results only, so no hash covers it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use throng_compute::units::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub median: u32,
    pub most: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CrowdCounts {
    earlier: Vec<Standing>,
    /// For the wave after those: how long each number stood.
    ticks: BTreeMap<u32, Ticks>,
    pub kills_by_team: BTreeMap<u8, u64>,
}

impl CrowdCounts {
    /// One tick of the wave at this place among the run's.
    pub fn note(&mut self, wave: usize, alive: u32) {
        while self.earlier.len() < wave {
            self.earlier.push(self.of(self.earlier.len()));
            self.ticks.clear();
        }
        let ticks = self.ticks.entry(alive).or_default();
        *ticks = ticks.saturating_add(1);
    }

    pub fn of(&self, wave: usize) -> Standing {
        if wave != self.earlier.len() {
            return self.earlier.get(wave).copied().unwrap_or_default();
        }
        let mut left = self.ticks.values().map(|&ticks| i64::from(ticks)).sum::<i64>();
        let middle = self.ticks.iter().find(|&(_, &ticks)| {
            left -= 2 * i64::from(ticks);
            left <= 0
        });
        let [median, most] = [middle, self.ticks.last_key_value()].map(|entry| entry.map_or(0, |entry| *entry.0));
        Standing { median, most }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wave_has_the_median_and_the_greatest_of_its_own_ticks() {
        let mut counts = CrowdCounts::default();
        [9, 0, 4, 4, 700, 5, 6].into_iter().for_each(|alive| counts.note(0, alive));
        [3, 1, 2].into_iter().for_each(|alive| counts.note(2, alive));
        let found = [0, 1, 2, 3].map(|wave| (counts.of(wave).median, counts.of(wave).most));
        assert_eq!(found, [(5, 700), (0, 0), (2, 3), (0, 0)]);
    }
}
