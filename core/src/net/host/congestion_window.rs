//! How much of a transfer may be on its way at once.
//!
//! renet sends all that it is given, and again every 300 ms until it is acknowledged. Given more than the line carries
//! in that time, it fills the router's queue with copies. So the window is what the line has just been seen to deliver.

use std::collections::VecDeque;
use std::time::Duration;

const LEAST_BYTES: usize = 4 << 10;
const MOST_BYTES: usize = 96 << 10;
/// The window is what was delivered in this much more than a round trip. It grows until packets queue for so long.
const QUEUES_FOR: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(super) struct CongestionWindow {
    /// The shortest seen, which is that of an empty queue.
    round_trip: Option<Duration>,
    in_flight: usize,
    /// When bytes were acknowledged, and how many.
    delivered: VecDeque<(Duration, usize)>,
}

impl CongestionWindow {
    /// `in_flight` is how many bytes are unacknowledged. A round trip of zero has not been measured yet.
    pub fn update(&mut self, now: Duration, round_trip: Duration, in_flight: usize) {
        self.round_trip = self.round_trip.into_iter().chain(Some(round_trip).filter(|it| !it.is_zero())).min();
        self.delivered.push_back((now, self.in_flight.saturating_sub(in_flight)));
        self.in_flight = in_flight;
        let span = self.round_trip.unwrap_or_default() + QUEUES_FOR;
        self.delivered.retain(|&(at, _)| at + span > now);
    }

    pub fn has_room(&self) -> bool {
        let delivered: usize = self.delivered.iter().map(|&(_, bytes)| bytes).sum();
        self.in_flight < (LEAST_BYTES + delivered).min(MOST_BYTES)
    }

    pub fn add(&mut self, bytes: usize) {
        self.in_flight += bytes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends for ten seconds. Gives the bytes that arrived, and the longest that any of them queued.
    fn transfer(bytes_a_second: u32, round_trip: Duration) -> (u32, Duration) {
        const CHUNK: u32 = 1000;
        let (mut window, mut acknowledged_at) = (CongestionWindow::default(), VecDeque::new());
        let (mut idle_at, mut longest, mut measured, mut arrived) = (Duration::ZERO, Duration::ZERO, round_trip, 0);
        for now in (0..300).map(|turn| Duration::from_secs(turn) / 30) {
            while let Some((at, sent)) = acknowledged_at.pop_front_if(|(at, _)| *at <= now) {
                (measured, arrived) = (at - sent, arrived + CHUNK);
            }
            window.update(now, measured, acknowledged_at.len() * CHUNK as usize);
            while window.has_room() {
                window.add(CHUNK as usize);
                idle_at = idle_at.max(now) + Duration::from_secs(CHUNK.into()) / bytes_a_second;
                longest = longest.max(idle_at - now);
                acknowledged_at.push_back((idle_at + round_trip, now));
            }
        }
        (arrived, longest)
    }

    #[test]
    fn it_fills_a_line_of_any_speed_and_nothing_queues_until_it_would_be_sent_again() {
        for (rate, round_trip) in [(32_000, 20), (125_000, 5), (125_000, 50), (125_000, 150), (500_000, 100)] {
            let round_trip = Duration::from_millis(round_trip);
            let (arrived, longest) = transfer(rate, round_trip);
            assert!(arrived >= rate * 8, "{rate} in {round_trip:?}: {arrived}");
            assert!(round_trip + longest < Duration::from_millis(300), "{rate} in {round_trip:?}: {longest:?}");
        }
    }
}
