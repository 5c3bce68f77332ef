//! What Throng needs of the machine that it runs on.

pub mod adapter;
pub mod console;
pub mod environment;
mod error;
pub mod log;
pub mod memory;
pub mod output;
pub mod profiler;
pub mod signal;

pub use error::AppError;

use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};

pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("THRONG_COMMIT"), ")");
/// Two builds with the same one compute the same fights, whatever their commits.
pub const FIGHT_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (fight ", env!("THRONG_FINGERPRINT"), ")");

/// `given` is what `--data-dir` says.
pub fn data_dir(given: Option<&Path>) -> Result<PathBuf, AppError> {
    let usual = || etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir().join("throng"));
    given
        .map(Path::to_owned)
        .map_or_else(usual, Ok)
        .map_err(|error| AppError::Machine(format!("{error}; give --data-dir")))
}
