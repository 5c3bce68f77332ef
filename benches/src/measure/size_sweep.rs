//! The sizes of a benchmark that is given none: ever larger, for as long as there is time.

use std::time::Duration;

const SIZES: [u32; 10] = [280, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 2_000_000, 4_000_000];
const BUDGET: Duration = Duration::from_secs(55);

pub struct SizeSweep {
    most: u32,
    done: usize,
    spent: Duration,
    /// For one repeat of the next size.
    expected: Duration,
}

impl SizeSweep {
    pub fn up_to(most: u32) -> Self {
        Self { most, done: 0, spent: Duration::ZERO, expected: Duration::ZERO }
    }

    /// `None` once it would not end in time.
    pub fn size(&self) -> Option<u32> {
        SIZES.get(self.done).copied().filter(|&size| size <= self.most && self.spent + self.expected <= BUDGET)
    }

    /// After a size that took this long for this many repeats.
    pub fn advance(&mut self, took: Duration, repeats: u32) {
        let [size, next] = [0, 1].map(|ahead| f64::from(SIZES[(self.done + ahead).min(SIZES.len() - 1)]));
        self.expected = (took / repeats.max(1)).mul_f64(next / size);
        self.spent += took;
        self.done += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_ends_within_a_minute_on_an_adapter_of_any_speed() {
        for (seconds_a_million, most, largest) in [
            (0.5, 4_194_296, 4_000_000),
            (0.5, 2_097_144, 2_000_000),
            (70.0, 4_000_000, 300_000),
            (9000.0, 4_000_000, 3000),
        ] {
            let (mut sizes, mut last) = (SizeSweep::up_to(most), 0);
            while let Some(size) = sizes.size() {
                sizes.advance(Duration::from_secs_f64(0.1 + seconds_a_million * f64::from(size) / 1e6), 1);
                last = size;
            }
            assert!(sizes.spent <= BUDGET && last == largest, "{last} in {:?}", sizes.spent);
        }
    }
}
