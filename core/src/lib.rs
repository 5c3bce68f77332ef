//! Throng's games with no window: their rules, bots, scenarios and replays, over a [`throng_compute`] world.
//!
//! A [`Game`] is its [`Rules`], its seed and its [`Command`]s. [`Bot`]s give commands as players do,
//! and a [`Scenario`] is a game set up and played from a file.
//!
//! ```
//! use throng_core::{Bot, Game, GameOptions, Rules};
//!
//! let gpu = throng_compute::Gpu::open(&Default::default())?;
//! let mut game = Game::new(&gpu, Rules::night(), &GameOptions::default())?;
//! let mut bot = Bot::new(0);
//! for _ in 0..60 {
//!     game.step_waiting(&bot.play(game.battle()))?;
//! }
//! assert_eq!(game.battle().tick(), 60);
//! # Ok::<(), throng_core::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Write a bot of your own | [`Battle`] and its [views](view), [`Command`], and `examples/own_bot.rs` |
//! | Change the rules | [`Rules::with_changes`] |
//! | Record a game, or run one again | [`replay`] |
//! | Read a result | [`summary`] |
//!
//! Everything in this reference keeps working in later versions. What is hidden from it is there for Throng's own
//! crates, and may change in any release.

#![warn(missing_docs)]

mod battle;
mod bot;
mod command;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod content;
mod error;
mod exact;
mod game;
mod heroes;
#[doc(hidden)]
pub mod modes;
#[doc(hidden)]
pub mod net;
mod notice;
mod packing;
#[doc(hidden)]
pub mod progress;
pub mod replay;
mod rules;
mod scenario;
#[doc(hidden)]
pub mod store;
pub mod summary;
pub mod view;

pub use battle::{Battle, Outcome, Phase};
pub use bot::Bot;
pub use command::{Command, Gifts, Occasion, Play, Prize, Refusal, Trigger};
pub use config::InputError;
pub use error::Error;
pub use game::{Game, Step};
pub use modes::GameOptions;
pub use modes::horde::Venture;
pub use modes::siege::Difficulty;
pub use notice::Notice;
pub use rules::Rules;
pub use scenario::{Failure, Scenario, ScenarioRun};
#[doc(hidden)]
pub use {command::DebugCommand, net::stand_in::StandIn};
