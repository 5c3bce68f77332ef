//! Takes the warnings and errors of libraries into the log. One that comes every frame must not push all else out.

use ::log::{Level, Metadata, Record};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PERIOD: Duration = Duration::from_secs(60);
const MOST_IN_A_PERIOD: usize = 10;

#[derive(Default)]
struct RateLimit {
    period_began: Option<Instant>,
    /// In this period.
    written: Vec<String>,
    left_out: u64,
}

impl RateLimit {
    /// Gives what to write, unless it is a repeat or one too many for this period.
    fn admit(&mut self, entry: String, now: Instant) -> Option<String> {
        if self.period_began.is_none_or(|began| now - began >= PERIOD) {
            self.period_began = Some(now);
            self.written.clear();
        }
        if self.written.len() == MOST_IN_A_PERIOD || self.written.contains(&entry) {
            self.left_out += 1;
            return None;
        }
        self.written.push(entry.clone());
        Some(match std::mem::take(&mut self.left_out) {
            0 => entry,
            count => format!("{entry} (after {count} left out)"),
        })
    }
}

struct Logger(Mutex<RateLimit>);

impl ::log::Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Warn
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let entry = format!("{} {}: {}", record.level(), record.target(), record.args());
            if let Some(entry) = self.0.lock().ok().and_then(|mut limit| limit.admit(entry, Instant::now())) {
                super::write(entry);
            }
        }
    }

    fn flush(&self) {}
}

pub fn listen() {
    _ = ::log::set_logger(Box::leak(Box::new(Logger(Mutex::default()))));
    ::log::set_max_level(Level::Warn.to_level_filter());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_to_ten_a_minute_and_the_next_entry_counts_the_rest() {
        let (mut limit, start) = (RateLimit::default(), Instant::now());
        let mut admit = |nth: u64| limit.admit(format!("frame {nth}"), start + Duration::from_millis(100 * nth));
        assert_eq!((0..600).filter_map(&mut admit).count(), 10);
        assert_eq!(admit(600).unwrap(), "frame 600 (after 590 left out)");
    }

    #[test]
    fn a_repeated_warning_leaves_room_for_another() {
        let (mut limit, now) = (RateLimit::default(), Instant::now());
        assert_eq!((0..100).filter_map(|_| limit.admit("underrun".into(), now)).count(), 1);
        assert_eq!(limit.admit("lost".into(), now).unwrap(), "lost (after 99 left out)");
    }
}
