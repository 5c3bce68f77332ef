//! The replays in a data folder: the latest twenty, those that are pinned, and the runs that can be continued.

use super::{Opening, Replay, Tape, tape};
use crate::error::Error;
use crate::store::{Store, fault};
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "replay";
const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
    recorded: Store,
}

#[derive(Clone, Debug)]
pub struct SavedReplay {
    pub path: PathBuf,
    pub is_pinned: bool,
    /// Throng recorded it into this folder, and knows so.
    is_recorded_here: bool,
    pub replay: Replay,
}

/// The unpinned replays that Throng recorded into the folder, oldest first. No other is ever deleted.
#[derive(Default, Serialize, Deserialize)]
struct Recorded {
    names: Vec<String>,
    /// Those that it recorded, and that are pinned now.
    #[serde(default)]
    pinned: Vec<String>,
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

/// Whose solo run it is, if anyone's.
fn soloist(replay: &Replay) -> Option<&str> {
    let is_solo = !replay.opening.is_shared && !replay.opening.is_scenario();
    replay.seats.first().filter(|_| is_solo)?.name.as_deref()
}

impl Library {
    pub const MOST_UNPINNED: usize = 20;

    pub fn in_data_folder(folder: &Path) -> Self {
        Self { folder: folder.join("replays"), recorded: Store::new(folder.join("recorded.json"), FORMAT) }
    }

    fn pinned(&self) -> PathBuf {
        self.folder.join("pinned")
    }

    fn continuable(&self) -> Vec<PathBuf> {
        let latest = Vec::from_iter(self.latest());
        let unfinished = |SavedReplay { replay, .. }: &SavedReplay| {
            SavedReplay::unfinished(&latest, soloist(replay)?, &replay.opening.mode)
        };
        latest.iter().filter_map(unfinished).map(|kept| kept.path.clone()).collect()
    }

    fn make_room(&self, names: &mut Vec<String>) {
        let path_of = |name: &String| self.folder.join(Path::new(name).file_name().unwrap_or_default());
        names.iter().for_each(|name| tape::remove_stale_lock(&path_of(name)));
        names.retain(|name| path_of(name).exists() || tape::is_in_use(&path_of(name)));
        let latest = names.split_off(names.len().saturating_sub(Self::MOST_UNPINNED - 1));
        let continuable = LazyCell::new(|| self.continuable());
        names.retain(|name| {
            let path = path_of(name);
            let is_unfinished = || Replay::load(&path).is_ok_and(|replay| replay.result.is_none());
            tape::is_in_use(&path)
                || (is_unfinished() && continuable.contains(&path))
                || std::fs::remove_file(&path).is_err()
        });
        names.extend(latest);
    }

    /// A place for one seat's copy of a run. The oldest that Throng recorded here make room.
    pub fn tape(&self, opening: &Opening, seat: u8) -> Tape {
        let name = format!("{}-{}-{seat}.{EXTENSION}", opening.run, opening.seed);
        // If the list cannot be kept, the replay only stays for longer.
        _ = self.recorded.update(|Recorded { names, .. }| {
            names.retain(|other| *other != name);
            self.make_room(names);
            names.push(name.clone());
        });
        Tape::new(self.folder.join(name))
    }

    /// A run that goes on counts as the newest.
    pub fn tape_to_continue(&self, path: PathBuf) -> Tape {
        _ = self.recorded.update(|Recorded { names, .. }| names.sort_by_key(|name| path.ends_with(name)));
        Tape::new(path)
    }

    /// Newest first. It passes over files that it cannot read.
    pub fn latest(&self) -> impl Iterator<Item = SavedReplay> {
        let pinned = self.pinned();
        let recorded: Recorded = self.recorded.load().map(|loaded| loaded.value).unwrap_or_default();
        paths_in(&[&self.folder, &pinned]).into_iter().filter_map(move |path| {
            let is_recorded_here = recorded.names.iter().chain(&recorded.pinned).any(|name| path.ends_with(name));
            Some(SavedReplay {
                is_pinned: path.starts_with(&pinned),
                is_recorded_here,
                replay: Replay::load(&path).ok()?,
                path,
            })
        })
    }

    /// Gives the replay's new path. One that is unpinned counts as the newest.
    pub fn pin(&self, path: &Path, is_pinned: bool) -> Result<PathBuf, Error> {
        let (folder, name) =
            (if is_pinned { self.pinned() } else { self.folder.clone() }, path.file_name().unwrap_or_default());
        let moved = folder.join(name);
        if moved != path && moved.exists() {
            return Err(fault(&moved, "another replay has this name"));
        }
        std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::rename(path, &moved))
            .map_err(|error| fault(path, error))?;
        self.recorded.update(|Recorded { names, pinned }| {
            let (from, to) = if is_pinned { (names, pinned) } else { (pinned, names) };
            to.extend(from.extract_if(.., |other| *name == **other));
        })?;
        Ok(moved)
    }
}

impl SavedReplay {
    /// Of replays that are newest first: this player's last solo run of a mode, if it has not ended.
    pub fn unfinished<'a>(latest: &'a [Self], name: &str, mode: &str) -> Option<&'a Self> {
        let is_own = |Self { replay, .. }: &&Self| soloist(replay) == Some(name) && replay.opening.mode == mode;
        // One that was copied in does not hide the player's own.
        latest
            .iter()
            .filter(is_own)
            .min_by_key(|kept| !kept.is_recorded_here)
            .filter(|kept| kept.replay.result.is_none())
    }
}
