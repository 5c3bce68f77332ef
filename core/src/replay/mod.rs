//! A game as its rules, seed and commands, with hashes to show that it runs the same again.
//!
//! ```
//! use throng_core::replay::{Opening, Playback, Recorder, Replay, Tape};
//! use throng_core::{Bot, GameOptions, Rules};
//!
//! let (gpu, folder) = (throng_compute::Gpu::open(&Default::default())?, tempfile::tempdir().unwrap());
//! let (path, opening) = (folder.path().join("a.replay"), Opening::new(&Rules::night(), &GameOptions::default()));
//! let (mut game, tape, mut bot) = (opening.start(&gpu)?, Tape::new(path.clone()), Bot::new(0));
//! game.record(Recorder::new(&opening, &tape));
//! for _ in 0..90 {
//!     game.step_waiting(&bot.play(game.battle()))?;
//! }
//! let played = game.finish()?;
//! tape.close()?;
//!
//! let (mut playback, mut again) = Playback::start(&gpu, Replay::load(&path)?)?;
//! while playback.step(&mut again)?.is_some() {}
//! assert_eq!((playback.divergence(), again.finish()?.hash), (None, played.hash));
//! # Ok::<(), throng_core::Error>(())
//! ```

mod file;
#[doc(hidden)]
pub(crate) mod library;
mod opening;
mod playback;
mod recorder;
pub(crate) mod tape;
#[cfg(test)]
mod tests;

pub use file::{Desync, Replay, Seated};
pub use opening::Opening;
pub use playback::{Divergence, Playback};
pub use recorder::Recorder;
pub use tape::Tape;

pub(crate) use file::Remark;
#[doc(hidden)]
pub use {library::Library, library::SavedReplay, tape::Claim};
