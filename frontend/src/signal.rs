//! Ctrl-C or a shutdown ends the game as quitting does, which loses nothing. A second one does not wait.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    _ = ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Relaxed) {
            std::process::exit(130);
        }
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}
