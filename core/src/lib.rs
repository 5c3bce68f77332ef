//! Throng's small CPU layer: the rules, economy, cards and bots, over a [`throng_compute`] world.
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

mod arena;
mod armoury;
mod arsenal;
mod battle;
mod bestiary;
mod bot;
mod career;
mod caster;
mod command;
pub mod coop;
mod error;
mod exact;
mod game;
mod horde;
mod input;
mod live;
mod loadout;
mod night;
mod packing;
pub mod profile;
pub mod replay;
mod rules;
mod scenario;
mod siege;
mod stair;
mod store;
pub mod summary;
pub mod view;

pub use armoury::Armoury;
pub use battle::{Battle, Course, Outcome, Phase};
pub use bot::{Bot, StandIn};
pub use career::{Career, CareerFile, Payout};
pub use caster::{Boon, Gifts};
pub use command::{Command, Notice, Play, Refusal, Tinker, Trigger};
pub use error::Error;
pub use game::{Check, Game, GameOptions, Step};
pub use horde::{Find, Horde, Occasion, Prize, Spoils, Telemetry, Venture};
pub use input::{InputError, read_text};
pub use live::{Live, Player};
pub use night::Night;
pub use rules::{Difficulty, Rules};
pub use scenario::{Failure, Scenario, ScenarioRun};
pub use siege::{Campaign, CampaignFile, Siege};
pub use stair::Stair;
pub use store::{Loaded, Recovery, Store, write_atomically};
