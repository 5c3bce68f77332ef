//! Ctrl-C or a shutdown ends a command in good order, which loses nothing. A later one does not wait.
#![allow(unsafe_code)]

#[cfg(windows)]
mod windows;

use super::error::AppError;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

pub static HAS_COME: AtomicBool = AtomicBool::new(false);

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A closing terminal and a shutdown each send two signals together, which count as one.
const TOGETHER: Duration = Duration::from_millis(500);

/// Makes a write past the limit on a file's size fail as on a full disk, where it would otherwise kill.
pub fn outlive_size_limit() {
    // SAFETY: no handler is installed.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Until this is called a signal kills at once, which is right while there is nothing to keep.
pub fn listen() {
    // SAFETY: neither call installs a handler.
    #[cfg(unix)]
    let is_under_nohup = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } == libc::SIG_IGN;
    let mut first = None;
    _ = ctrlc::set_handler(move || {
        HAS_COME.store(true, Relaxed);
        if first.get_or_insert_with(Instant::now).elapsed() > TOGETHER {
            die();
        }
    });
    #[cfg(windows)]
    windows::listen();
    #[cfg(unix)]
    if is_under_nohup {
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

pub fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}

/// An error if one has come. `when` follows "stopped".
pub fn check(when: &str) -> Result<(), AppError> {
    if has_come() { Err(AppError::Stopped(format!("stopped {when}"))) } else { Ok(()) }
}

/// For long work that has nothing to keep. Gives `None` as soon as one comes, and the program must then end.
pub fn unless_it_comes<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (alive, ended) = channel::<()>();
    let worker = std::thread::spawn(move || {
        let _alive = alive;
        work()
    });
    while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
        if has_come() {
            return None;
        }
    }
    Some(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

/// Ends as if Ctrl-C had not been caught. A shell leaves a loop only for a program that ended so.
pub fn die() -> ! {
    // SAFETY: no handler is installed.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGINT, libc::SIG_DFL);
        libc::raise(libc::SIGINT);
    }
    std::process::exit(130)
}
