//! Whether an adapter computes the known fight, found out once for each driver and each version of Throng.

use crate::platform::FIGHT_VERSION;
use serde::{Deserialize, Serialize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use throng_bench::internal::pinned::{Check, KNOWN_FIGHT, PinnedFight, Progress};
use throng_compute::{AdapterInfo, Gpu};
use throng_core::Error;
use throng_core::config::read_text;
use throng_core::store::write_atomically;

const MOST_KEPT: usize = 32;

#[derive(Serialize, Deserialize)]
struct Entry {
    adapter: AdapterInfo,
    version: String,
    ok: bool,
}

/// The verdicts so far, newest first. It only saves time, so one that cannot be read or written is no error.
#[derive(Clone)]
pub struct CheckCache(Option<PathBuf>);

/// Nonsense from a driver can make the rules panic, which is as wrong as a wrong hash.
pub fn run_check(fight: &PinnedFight, gpu: &Gpu, progress: Progress) -> Result<Check, Error> {
    let panicked = || Check { name: fight.name.into(), ok: false, found: "reports that make no sense".into() };
    catch_unwind(AssertUnwindSafe(|| fight.check(gpu, progress))).unwrap_or_else(|_| Ok(panicked()))
}

impl Entry {
    fn is_of(&self, adapter: &AdapterInfo) -> bool {
        self.adapter == *adapter && self.version == FIGHT_VERSION
    }
}

impl CheckCache {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self(data_folder.map(|folder| folder.join("adapters.json")))
    }

    fn entries(&self) -> Vec<Entry> {
        let text = self.0.as_ref().and_then(|path| read_text(path, 1).ok());
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn recall(&self, adapter: &AdapterInfo) -> Option<bool> {
        self.entries().into_iter().find(|entry| entry.is_of(adapter)).map(|entry| entry.ok)
    }

    pub fn remember(&self, adapter: &AdapterInfo, ok: bool) {
        let Some(path) = &self.0 else { return };
        let others = self.entries().into_iter().filter(|entry| !entry.is_of(adapter));
        let newest = Entry { adapter: adapter.clone(), version: FIGHT_VERSION.into(), ok };
        let entries = Vec::from_iter([newest].into_iter().chain(others).take(MOST_KEPT));
        _ = path.parent().map(std::fs::create_dir_all);
        _ = write_atomically(path, &serde_json::to_vec_pretty(&entries).expect("they have only named fields"));
    }

    pub fn passes(&self, gpu: &Gpu, progress: Progress) -> Result<bool, Error> {
        if let Some(ok) = self.recall(gpu.info()) {
            return Ok(ok);
        }
        let ok = run_check(&KNOWN_FIGHT, gpu, progress)?.ok;
        self.remember(gpu.info(), ok);
        Ok(ok)
    }
}
