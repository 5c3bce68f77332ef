//! Horde combat on the GPU, in integers, so that every driver computes the same fight.
//!
//! A [`World`] holds the crowd. Each tick it takes [`Orders`], and a fixed number of ticks later it
//! gives that tick's [`Report`]. What fights, and with what, is [`Content`]: rows of numbers over a
//! few primitives.
//!
//! ```
//! use throng_compute::{Content, Gpu, Kind, Orders, Placement, Setup, Spawn, Vec2, World};
//!
//! let gpu = Gpu::open(&Default::default())?;
//! let content = Content { kinds: vec![Kind::default()], ..Content::default() };
//! let mut world = World::new(&gpu, Setup { content, ..Setup::default() })?;
//! let crowd = Spawn::new(0, 100, Placement::Disc { centre: Vec2::ZERO, radius: 5 << 16 });
//! world.step(&Orders { spawns: vec![crowd], ..Orders::default() })?;
//! assert_eq!(world.drain()?[0].alive, 100);
//! # Ok::<(), throng_compute::Error>(())
//! ```

mod agent_grid;
mod buffers;
mod cast;
mod conjured;
mod constants;
mod content;
mod error;
mod forecast;
mod gpu;
mod hash;
mod layout;
pub mod math;
mod orders;
mod path;
mod pipelines;
mod program;
mod readback;
mod report;
mod retrace;
mod rows;
mod schedule;
mod setup;
mod shader;
mod snapshot;
mod spawn_queue;
mod structure;
mod terrain;
mod timing;
pub mod units;
mod view;
mod watch;
mod world;

#[cfg(test)]
mod tests;

pub use agent_grid::{Agent, AgentGrid, AgentModel, GridShape};
pub use cast::{Cast, Seek, Summoned, Summons};
pub use content::{
    Affliction, Ailment, AilmentId, Attack, AttackStyle, Chain, Chance, Content, Dose, DropOdds, DropRule, Echo,
    Effect, EffectId, FollowUp, Gait, Guard, Hold, Kind, Mark, Marks, Minion, Missile, Payload, Pool, Potency, Ray,
    Roll, Shape, Split, Stature, Status, StatusId, Test, Verdict, WeakSpot,
};
pub use error::Error;
pub use gpu::{AdapterInfo, Gpu, GpuOptions};
pub use hash::{StateHash, hash_fields};
pub use math::{Vec2, Vec3};
pub use orders::{Aim, Hero, Orders, Placement, Shot, Spawn};
pub use program::Program;
pub use readback::{Peek, Transfer};
pub use report::{
    Blows, Collected, Damage, Event, EventKind, Kills, Leaks, Reactions, Report, Sensed, SensedPickup, SensedShot,
    Senses, Side, Work,
};
pub use retrace::Retracer;
pub use setup::{Capacity, Cover, Emitter, HeroShape, Rising, Setup, StatusClock};
pub use snapshot::{Pose, Snapshot};
pub use structure::{Build, Bulk, PLOT, Reserve, Strike, Structure, StructureReport, Target, Weapon};
pub use timing::{StageTime, Stopwatch};
pub use view::{Body, MinionState, Pickup};
pub use watch::Watcher;
pub use wgpu;
pub use world::{Due, World};

/// The bounds on what a world may hold.
pub mod limits {
    pub use crate::constants::{
        MAX_AILMENTS, MAX_BODIES, MAX_CASTS, MAX_CORNERS, MAX_COVERS, MAX_EMITTERS, MAX_HALF_SIDE, MAX_HEROES,
        MAX_HISTORY, MAX_ITEMS, MAX_KINDS, MAX_LABELS, MAX_LEAPS, MAX_MINIONS, MAX_MISSILES, MAX_PELLETS, MAX_PIERCED,
        MAX_REACTIONS, MAX_SHOTS, MAX_STRUCTURES,
    };
}
