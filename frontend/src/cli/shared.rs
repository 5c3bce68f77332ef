//! What the flags that every command takes come to: the rules, the data folder and the GPU.

use super::args::Shared;
use crate::platform::adapter::{self, CheckCache};
use crate::platform::{self, AppError, output};
use std::path::PathBuf;
use throng_compute::{AdapterInfo, Gpu};
use throng_core::Rules;
use throng_core::summary::Summary;

impl Shared {
    pub fn rules(&self, mode: &str) -> Result<Rules, AppError> {
        let rules = Rules::of_mode(mode)?;
        let Some(path) = self.rules.as_deref() else { return Ok(rules) };
        rules.with_file(path).map_err(|error| {
            // A pipe that is read again is empty, which would fit any mode.
            let fits =
                |mode: &&&str| path.is_file() && Rules::of_mode(mode).is_ok_and(|other| other.with_file(path).is_ok());
            let advice =
                Rules::MODES.iter().find(fits).map(|other| format!("\nThese rules fit `{other}`: name that mode."));
            AppError::BadInput(format!("{error}{}", advice.unwrap_or_default()))
        })
    }

    pub fn refuse_rules(&self, since: &str) -> Result<(), AppError> {
        AppError::refuse_flags([("--rules", self.rules.is_some())], &format!("does not apply, since {since}"))
    }

    /// A game's result: as `json`, or as tables.
    pub fn print(&self, json: &impl serde::Serialize, summary: &Summary) -> Result<(), AppError> {
        if self.json { output::json(json) } else { output::text(&super::summary::tell(summary)) }
    }

    pub fn data_dir(&self) -> Result<PathBuf, AppError> {
        platform::data_dir(self.data_dir.as_deref())
    }

    pub fn check_cache(&self) -> CheckCache {
        CheckCache::new(self.data_dir().ok().as_deref())
    }

    /// One that computes rightly.
    pub fn open_gpu(&self) -> Result<Gpu, AppError> {
        let cache = self.check_cache();
        let check = |adapter: &AdapterInfo| {
            let (gpu, bar) =
                (adapter::open(adapter)?, output::progress_bar(100).with_message("checking the adapter, once"));
            let passes = cache.passes(&gpu, &mut |share| {
                bar.set_position((share * 100.0) as u64);
                Ok(())
            })?;
            Ok::<_, throng_core::Error>((gpu, passes))
        };
        let candidates = adapter::candidates(&Gpu::adapters(), self.adapter.as_deref(), None)?;
        let choice = adapter::choose(&candidates, check)?.require_trust()?;
        choice.failures.iter().for_each(output::warn);
        adapter::announce(choice.gpu.info());
        Ok(choice.gpu)
    }
}
