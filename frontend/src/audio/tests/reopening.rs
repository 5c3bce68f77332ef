//! Devices that come and go.

use super::BANK;
use super::rig::{Device, FULL};
use crate::audio::connection::{Change, Connection};
use crate::audio::mixer::Mixer;
use crate::audio::{Cue, Playback};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};

struct Computer {
    connection: Connection<Device>,
    /// Whether a headset is plugged in, and how often one was looked for.
    socket: Arc<(AtomicBool, AtomicU32)>,
    now: Instant,
}

impl Computer {
    fn new(is_plugged_in: bool) -> Self {
        let socket = Arc::new((AtomicBool::new(is_plugged_in), AtomicU32::new(0)));
        let own = socket.clone();
        let connection = Connection::new(move || {
            own.1.fetch_add(1, Relaxed);
            if own.0.load(Relaxed) { Mixer::new(BANK.clone()) } else { Err("none".into()) }
        });
        Self { connection, socket, now: Instant::now() }
    }

    /// Gives what changed, and whether a cue could be heard in the last second.
    fn wait(&mut self, seconds: u32) -> (Vec<Change>, bool) {
        let (mut changes, mut is_heard) = (Vec::new(), false);
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            changes.extend(self.connection.poll(self.now));
            while self.connection.is_opening() {
                std::thread::yield_now();
                changes.extend(self.connection.poll(self.now));
            }
            is_heard = self.connection.mixer.as_mut().is_some_and(|mixer| {
                mixer.set_volumes(FULL);
                mixer.play(Cue::Click, Playback::default(), self.now);
                mixer.backend().take(4800).is_some_and(|samples| samples.iter().any(|sample| sample.abs() > 0.001))
            });
        }
        (changes, is_heard)
    }
}

#[test]
fn sound_arrives_with_the_first_device_after_one_warning() {
    let mut computer = Computer::new(false);
    assert_eq!(computer.wait(30), (vec![Change::Silent("no audio device could be opened: none".into())], false));
    assert_eq!(computer.socket.1.load(Relaxed), 10);
    computer.socket.0.store(true, Relaxed);
    assert_eq!(computer.wait(4), (vec![Change::Opened], true));
}

#[test]
fn sound_returns_each_time_that_an_unplugged_device_does() {
    let mut computer = Computer::new(true);
    for _ in 0..2 {
        assert_eq!(computer.wait(10), (vec![Change::Opened], true));
        computer.socket.0.store(false, Relaxed);
        computer.connection.mixer.as_mut().unwrap().backend().unplug();
        assert_eq!(computer.wait(10), (vec![Change::Silent("the audio device has stopped".into())], false));
        computer.socket.0.store(true, Relaxed);
    }
}
