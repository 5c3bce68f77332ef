//! The folder that stores every result.

use crate::results::Results;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The results kept in a data folder. Their names sort by age.
#[derive(Clone, Debug)]
pub struct ResultStore(PathBuf);

impl ResultStore {
    pub fn in_data_folder(folder: &Path) -> Self {
        Self(folder.join("bench"))
    }

    pub fn new_path(&self, workload: &str) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let name: String = workload.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        self.0.join(format!("{now}-{}-{name}.json", std::process::id()))
    }

    /// Newest first. It passes over files that it cannot read.
    pub fn latest(&self) -> impl Iterator<Item = Results> {
        let mut paths: Vec<PathBuf> =
            self.0.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths.into_iter().rev().filter_map(|path| Results::load(&path).ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::{results, timed};

    #[test]
    fn the_store_gives_back_what_was_saved_and_passes_over_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        let (result_store, saved) = (ResultStore::in_data_folder(folder.path()), results([timed(280, &[0.5, 0.25])]));
        saved.save(&result_store.new_path("../odd name")).unwrap();
        std::fs::write(folder.path().join("bench/z.json"), "{").unwrap();
        assert_eq!(result_store.latest().collect::<Vec<_>>(), [saved]);
    }
}
