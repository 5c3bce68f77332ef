//! Keeps a mixer on a device that may come and go. kira gives up for good if no other is there when one is unplugged.

use super::mixer::Mixer;
use kira::backend::Backend;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Between tries, and how long a device may take no sound before it counts as gone.
const RETRY_PERIOD: Duration = Duration::from_secs(3);

type Opened<B> = Result<Mixer<B>, String>;

#[derive(Debug, PartialEq, Eq)]
pub enum Change {
    Opened,
    /// Told once, however many tries fail.
    Silent(String),
}

pub struct Connection<B: Backend> {
    pub mixer: Option<Mixer<B>>,
    open: Arc<dyn Fn() -> Opened<B> + Send + Sync>,
    /// A driver can take many frames to answer.
    opening: Option<JoinHandle<Opened<B>>>,
    checked: Option<Instant>,
    has_told: bool,
}

impl<B: Backend + Send + 'static> Connection<B> {
    pub fn new(open: impl Fn() -> Opened<B> + Send + Sync + 'static) -> Self {
        Self { mixer: None, open: Arc::new(open), opening: None, checked: None, has_told: false }
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    fn fall_silent(&mut self, cause: String) -> Option<Change> {
        (!std::mem::replace(&mut self.has_told, true)).then_some(Change::Silent(cause))
    }

    pub fn poll(&mut self, now: Instant) -> Option<Change> {
        if let Some(opening) = self.opening.take_if(|opening| opening.is_finished()) {
            self.checked = Some(now);
            return match opening.join().unwrap_or_else(|_| Err("its driver failed".into())) {
                Ok(mixer) => {
                    self.mixer = Some(mixer);
                    Some(Change::Opened)
                }
                Err(cause) => self.fall_silent(format!("no audio device could be opened: {cause}")),
            };
        }
        if self.is_opening() || self.checked.is_some_and(|checked| now - checked < RETRY_PERIOD) {
            return None;
        }
        self.checked = Some(now);
        if self.mixer.as_ref().is_some_and(Mixer::has_been_heard) {
            self.has_told = false;
            return None;
        }
        let (open, was_open) = (self.open.clone(), self.mixer.take().is_some());
        self.opening = thread::Builder::new().name("audio device".into()).spawn(move || open()).ok();
        if was_open { self.fall_silent("the audio device has stopped".into()) } else { None }
    }
}
