//! The replays in a data folder: the latest twenty, and those that are pinned.

use super::{Opening, Replay, Tape, tape};
use crate::career::RUNS_REMEMBERED;
use crate::error::Error;
use crate::store::fault;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "replay";

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kept {
    pub path: PathBuf,
    pub is_pinned: bool,
    pub replay: Replay,
}

/// Newest first, without those that a game is writing.
fn paths_in(folders: &[&Path]) -> Vec<PathBuf> {
    let entries = folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let mut found: Vec<_> = (entries
        .map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path())))
    .filter(|(_, path)| path.extension().is_some_and(|extension| extension == EXTENSION) && !tape::is_in_use(path))
    .collect();
    found.sort();
    found.into_iter().rev().map(|(_, path)| path).collect()
}

impl Library {
    pub const MOST_UNPINNED: usize = 20;

    pub fn in_data_folder(folder: &Path) -> Self {
        Self { folder: folder.join("replays") }
    }

    fn pinned(&self) -> PathBuf {
        self.folder.join("pinned")
    }

    /// A place for one seat's copy of a run. The oldest unpinned replays make room.
    pub fn tape(&self, opening: &Opening, seat: u8) -> Tape {
        let path = self.folder.join(format!("{}-{}-{seat}.{EXTENSION}", opening.run, opening.seed));
        let others = paths_in(&[&self.folder]).into_iter().filter(|other| *other != path);
        others.skip(Self::MOST_UNPINNED - 1).for_each(|old| _ = tape::remove(&old));
        Tape::new(path)
    }

    /// Newest first. It passes over files that it cannot read.
    pub fn latest(&self) -> impl Iterator<Item = Kept> {
        let pinned = self.pinned();
        paths_in(&[&self.folder, &pinned]).into_iter().filter_map(move |path| {
            Some(Kept { is_pinned: path.starts_with(&pinned), replay: Replay::load(&path).ok()?, path })
        })
    }

    /// Gives the replay's new path.
    pub fn pin(&self, path: &Path, is_pinned: bool) -> Result<PathBuf, Error> {
        let folder = if is_pinned { self.pinned() } else { self.folder.clone() };
        let moved = folder.join(path.file_name().unwrap_or_default());
        std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::rename(path, &moved))
            .map_err(|error| fault(path, error))?;
        Ok(moved)
    }
}

impl Kept {
    /// Of replays that are newest first: this player's last solo run, if it has not ended and her career remembers it.
    pub fn unfinished<'a>(latest: &'a [Self], name: &str) -> Option<&'a Self> {
        let is_hers = |Self { replay, .. }: &&Self| {
            let is_solo = !replay.opening.is_shared && !replay.opening.is_scenario();
            is_solo && replay.seats.first().is_some_and(|seated| seated.name.as_deref() == Some(name))
        };
        latest.iter().take(RUNS_REMEMBERED).find(is_hers).filter(|kept| kept.replay.result.is_none())
    }
}
