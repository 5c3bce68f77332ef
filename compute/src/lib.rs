//! Crowds that fight on the GPU, in integers, so that every driver computes the same fight.
//!
//! A [`World`] holds the crowd. Each tick it takes [`Orders`], and a fixed number of ticks later it
//! gives that tick's [`Report`]. What fights, and with what, is [`Content`]: rows of numbers over a
//! few primitives.
//!
//! ```
//! use throng_compute::units::FINE_METRE;
//! use throng_compute::{Content, Gpu, Kind, Orders, Placement, Setup, Spawn, Vec2, World};
//!
//! let gpu = Gpu::open(&Default::default())?;
//! let content = Content { kinds: vec![Kind::default()], ..Content::default() };
//! let mut world = World::new(&gpu, Setup { content, ..Setup::default() })?;
//! let crowd = Spawn::new(0, 100, Placement::Disc { centre: Vec2::ZERO, radius: 5 * FINE_METRE });
//! world.step(&Orders { spawns: vec![crowd], ..Orders::default() })?;
//! assert_eq!(world.drain()?[0].alive, 100);
//! # Ok::<(), throng_compute::Error>(())
//! ```
//!
//! A [`Watcher`] draws a world from its buffers. [`AgentGrid`] and [`Program`] run models that are not fights.
//!
//! # Words
//!
//! | Word | Means |
//! |---|---|
//! | body | One of the crowd, of some [`Kind`]. It has a *slot* for life, and an *id* that no later body has |
//! | hero | One whom your program moves and bodies chase. A hero's number is called a *seat* |
//! | attacker | A hero, an [`Emitter`] or a [`Structure`], in that order where a tie must be broken |
//! | team | One of up to four sides. Heroes are on [team](Spawn::team) 0, and bodies by default on team 1 |
//! | group | Bodies that follow the same [orders](GroupOrder) |
//! | quarry | What a body chases |
//! | label | A number of your choosing under which damage is tallied |
//! | beat | A tick on which burns, ailments and zones [deal damage](StatusClock::beat) |
//!
//! A [`Vec2`] named `at` is in 1/1024 m, and one named `position` in 1/65536 m. [`units`] has the rest.
//!
//! # Room to grow
//!
//! A later version may add fields to the structs that you fill in, so end their literals in `..Default::default()` or
//! `..Type::new(…)`. A new field's default changes no result, except that a new [engine revision](Setup::revision)
//! corrects how bodies behave.
//!
//! Serde's traits are for passing values between copies of one version, not for keeping them.

#![warn(missing_docs)]

mod agent_grid;
mod content;
mod error;
mod gpu;
mod hash;
pub mod math;
mod navigation;
mod orders;
mod report;
mod setup;
mod shaders;
mod terrain;
pub mod units;
mod watcher;
mod world;

#[cfg(test)]
mod tests;

pub use agent_grid::{Agent, AgentGrid, AgentModel, GridShape};
pub use content::{
    Affliction, Ailment, AilmentId, Arrow, Attack, AttackStyle, Chain, Chance, Content, Dose, DropOdds, DropRule, Echo,
    Effect, EffectId, FollowUp, Gait, Guard, Hold, Kind, Mark, Marks, Minion, Missile, Payload, Pool, Potency, Ray,
    Roll, Shape, Split, Stature, Status, StatusClock, StatusId, Test, Verdict, WeakSpot,
};
pub use error::Error;
pub use gpu::adapter::AdapterInfo;
pub use gpu::program::Program;
pub use gpu::timing::StageTime;
pub use gpu::{Gpu, GpuOptions};
pub use hash::StateHash;
pub use math::{Vec2, Vec3};
pub use orders::builds::{Build, Bulk, PLOT, Reserve, Structure, Target, Weapon};
pub use orders::casts::{Cast, Seek, Summoned, Summons};
pub use orders::groups::{GroupOrder, Tactic};
pub use orders::spawns::{Band, Placement, Spawn};
pub use orders::{Aim, Hero, Orders, Shot};
pub use report::{
    Blows, Collected, Damage, Death, Event, EventKind, Kills, Leaks, Reactions, Report, Sensed, SensedPickup,
    SensedShot, Senses, Side, Strike, StructureReport, Work,
};
pub use setup::{Capacity, Cover, Emitter, HeroShape, Pickup, Rising, Setup};
pub use shaders::user_file::WgslFile;
pub use terrain::{Terrain, Tile};
pub use watcher::Watcher;
pub use wgpu;
pub use world::snapshot::Snapshot;
pub use world::snapshot::reader::{Body, MinionState};
pub use world::{Due, World};

/// The bounds on what a world may hold. A later version may raise one, and with it the length of an array that it sizes.
pub mod limits {
    pub use crate::shaders::constants::{
        LAST_TICK, LATEST_REVISION, LONGEST_FLIGHT, MAX_AILMENTS, MAX_ARROWS, MAX_BODIES, MAX_CASTS, MAX_CORNERS,
        MAX_COVERS, MAX_EMITTERS, MAX_GROUPS, MAX_HALF_SIDE, MAX_HEROES, MAX_HISTORY, MAX_ITEMS, MAX_KINDS, MAX_LABELS,
        MAX_LEAPS, MAX_MINIONS, MAX_MISSILES, MAX_PELLETS, MAX_PIERCED, MAX_REACTIONS, MAX_SHOTS, MAX_STRUCTURES,
        MAX_TEAMS, MAX_TILES,
    };
}

/// For Throng's own crates. Like every hidden item, it is outside the promise, and any version may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::gpu::readback::{Peek, Transfer};
    pub use crate::gpu::timing::{CpuTimes, GpuTimer};
    pub use crate::hash::hash_fields;
    pub use crate::math::bits::{coarse_radius, scale_down, scramble};
    pub use crate::navigation::pathfinder::{Distances, Pathfinder};
    pub use crate::shaders::assemble as simulation_wgsl;
    pub use crate::shaders::constants::{CELL_LIMIT, COMMON_RADIUS, FOR_PARTING, IN_FRONT, JAM_BITS, JAMMED, MAX_PUSH};
    pub use crate::shaders::kernels::Kernel;
    pub use crate::shaders::threads::{ThreadOrder, Threads};
    pub use crate::shaders::tokens::{Token, tokens};
    pub use crate::shaders::user_file::printable;
    pub use crate::world::report_ring::REPORT_BYTES;
    pub use crate::world::retrace::Retracer;
    pub use crate::world::snapshot::Pose;
}
