//! A replay's file. A thread does the writing, so that a slow disk never holds up a tick.

use crate::error::Error;
use crate::store::{fault, followed, write_atomically};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};

pub(super) enum Job {
    Replace(Vec<u8>),
    Append(Vec<u8>),
    /// The sender is dropped once the file is.
    Close(Sender<()>),
}

/// A replay's file, which a thread writes. Clones share it.
#[derive(Clone, Debug)]
pub struct Tape {
    path: PathBuf,
    jobs: Sender<Job>,
    failure: Arc<OnceLock<String>>,
}

/// A game that is being played holds a lock on this, beside its replay.
fn marker(path: &Path) -> PathBuf {
    let (path, mut name) = (followed(path), std::ffi::OsString::from("."));
    name.push(path.file_name().unwrap_or_default());
    name.push(".throng-lock");
    path.with_file_name(name)
}

/// Keeps other programs from recording to a path, until it is dropped.
pub struct Claim {
    marker: PathBuf,
    _lock: File,
}

impl Claim {
    /// `None` if another has it. The folder must be there.
    pub fn take(path: &Path) -> std::io::Result<Option<Self>> {
        let lock = File::create(marker(path))?;
        // Where a file system has no locks, the replay is written all the same.
        let is_taken = matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        Ok((!is_taken).then(|| Self { marker: marker(path), _lock: lock }))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.marker);
    }
}

pub(super) fn is_in_use(path: &Path) -> bool {
    File::open(marker(path)).is_ok_and(|file| matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)))
}

/// A game that was killed leaves one.
pub(super) fn remove_stale_lock(path: &Path) {
    if marker(path).exists() {
        drop(Claim::take(path));
    }
}

/// Returns at the first `Close`, with its sender.
fn write(path: &Path, jobs: &Receiver<Job>) -> std::io::Result<Option<Sender<()>>> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    // This program may have claimed it already.
    let _claim = Claim::take(path)?;
    for job in jobs {
        match job {
            Job::Replace(bytes) => write_atomically(path, &bytes)?,
            Job::Append(bytes) => {
                let mut file = File::options().append(true).open(path)?;
                file.write_all(&bytes)?;
                file.sync_data()?;
            }
            Job::Close(done) => return Ok(Some(done)),
        }
    }
    Ok(None)
}

impl Tape {
    /// Makes the folder too.
    pub fn new(path: PathBuf) -> Self {
        let (jobs, queue) = channel();
        let tape = Self { path: path.clone(), jobs, failure: Arc::default() };
        let failure = tape.failure.clone();
        std::thread::spawn(move || {
            let closer = write(&path, &queue).map_err(|error| failure.set(error.to_string()));
            drop(closer);
        });
        tape
    }

    /// Where it is written.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn order(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    /// Why writing has stopped, if it has. The game goes on regardless.
    pub fn check(&self) -> Result<(), Error> {
        self.failure.get().map_or(Ok(()), |cause| Err(fault(&self.path, cause)))
    }

    /// Waits until all that was recorded is on the disk. The recorder must have stopped.
    pub fn close(self) -> Result<(), Error> {
        let (done, waiting) = channel();
        self.order(Job::Close(done));
        _ = waiting.recv();
        self.check()
    }
}
