//! A world's whole state on the CPU, which any driver restores exactly.

pub mod army_state;
pub mod cast_state;
pub mod columns;
pub mod reader;

use super::navigator::Navigation;
use super::placed_structures::PlacedStructures;
use super::spawn_queue::SpawnQueue;
use crate::error::{Error, ensure};
use crate::hash::{StateHash, added, hash_fields};
use crate::math::Vec2;
use crate::orders::builds::Structure;
use crate::report::{Report, Work};
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{Attacker, HistorySample, Motion, PickupRow, Projectile, Vitals, Zone, hash_rows};
use crate::units::Ticks;
use army_state::{ArmyState, Standing};
use cast_state::CastState;
use columns::Columns;
use serde::{Deserialize, Serialize};

/// A snapshot passes between copies of one version, and is not a format for keeping.
const MAGIC: &[u8] = concat!("throng world ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();

/// It has no `Deserialize`, which would be a way round [`Snapshot::check`].
macro_rules! snapshot {
    ($($(#[$doc:meta])* $field:ident: $ty:ty,)*) => {
        /// A world's whole state on the CPU, from [`World::snapshot`](crate::World::snapshot). Any driver
        /// [restores](crate::World::restore) it exactly.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Snapshot {
            $($(#[$doc])* pub(crate) $field: $ty,)*
            pub(crate) motion: Vec<Motion>,
            pub(crate) vitals: Vec<Vitals>,
        }

        impl Snapshot {
            fn parts(&self) -> impl Serialize {
                (($(&self.$field,)*), Columns::of(&self.motion, &self.vitals))
            }

            fn of_parts((($($field,)*), bodies): (($($ty,)*), Columns)) -> Option<Self> {
                bodies.rows().map(|(motion, vitals)| Self { $($field,)* motion, vitals })
            }
        }
    };
}

snapshot! {
    setup: Setup,
    tick: Ticks,
    header: Header,
    spawns: SpawnQueue,
    reports: Vec<Report>,
    attackers: Vec<Attacker>,
    /// The attackers' rows say the same, and it is they that are hashed.
    structures: Vec<Option<Structure>>,
    projectiles: Vec<Projectile>,
    zones: Vec<Zone>,
    pickups: Vec<PickupRow>,
    cast_state: CastState,
    army_state: ArmyState,
    navigation: Navigation,
    /// Without the blank rows at its end.
    history: Vec<HistorySample>,
}

/// The first words of the counters.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Header {
    pub next_id: u32,
    pub spawned: u32,
    pub alive: u32,
    pub serials: [u32; POOLS as usize],
    pub loosed: u32,
}

/// Where a body stands, in 1/65536 m, and the unit vector that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Pose {
    pub slot: u32,
    pub position: Vec2,
    pub facing: Vec2,
}

pub(crate) fn hash_progress(
    tick: Ticks,
    header: &Header,
    spawns: &SpawnQueue,
    next_missile: u32,
    standing: &Standing,
    reports: &[Report],
) -> u64 {
    // These only size dispatches and describe benchmarks, and stored replays' hashes do not cover them.
    let hashed = |report: &Report| {
        let work = Work { walking: 0, in_flight: 0, ..report.work };
        Report { entry_count: 0, work, ..report.without_events() }
    };
    let reports = Vec::from_iter(reports.iter().map(hashed));
    [
        hash_fields("tick", &tick),
        hash_fields("header", header),
        hash_fields("spawns", spawns),
        hash_fields("next missile", &next_missile),
        hash_fields("standing orders", standing),
        hash_fields("reports", &reports),
    ]
    .into_iter()
    .fold(0, u64::wrapping_add)
}

impl Snapshot {
    /// The number of ticks that the world had run.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// The world's, with the content then in force.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Those that the world had not yet given out, oldest first.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// For another copy of this same version. It is not a format for keeping.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(&self.parts(), MAGIC.to_vec()).expect("writing to memory cannot fail")
    }

    /// Refuses bytes that are from another version, or that no world could hold.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let body = bytes
            .strip_prefix(MAGIC)
            .ok_or_else(|| Error::Invalid("this is not a snapshot from this version".into()))?;
        let damaged = |error: &dyn std::fmt::Display| Error::Invalid(format!("the snapshot is damaged: {error}"));
        let snapshot = Self::of_parts(postcard::from_bytes(body).map_err(|error| damaged(&error))?)
            .ok_or_else(|| damaged(&"a row is cut short"))?;
        snapshot.check().map_err(|error| damaged(&error))?;
        Ok(snapshot)
    }

    fn check(&self) -> Result<(), Error> {
        self.setup.check()?;
        let Setup { capacity, content, lag, history, structures, .. } = &self.setup;
        let slots = capacity.bodies as usize + CHILD_SLOTS as usize;
        let placed = PlacedStructures::new(&self.setup, self.structures.clone())?;
        let first_structure = self.setup.first_structure() as usize;
        let is_whole = [self.motion.len(), self.vitals.len()] == [slots; 2]
            && self.tick <= LAST_TICK
            && self.history.len() <= slots * *history as usize
            && self.attackers.len() == first_structure + *structures as usize
            && placed.fits(&self.attackers[first_structure..], content, slots)
            && self.projectiles.len() == capacity.projectiles as usize
            && self.zones.len() == capacity.zones as usize
            && self.pickups.len() == PICKUP_PLACES as usize
            && self.reports.len() <= *lag as usize
            && self.reports.iter().all(|report| report.fits(content.kinds.len(), *structures, capacity.minions))
            && self.cast_state.fits(&self.setup, &self.motion)
            && self.army_state.fits(&self.setup, &self.motion, self.header.loosed)
            && self.navigation.fits(&self.setup)
            && self.spawns.orders().all(|spawn| spawn.check(&self.setup).is_ok())
            && self.projectiles.iter().all(|shot| shot.until == 0 || (shot.kind as usize) < content.kinds.len())
            && self.pickups.iter().all(|pickup| pickup.item <= MAX_ITEMS)
            && self
                .motion
                .iter()
                .all(|body| body.flags == 0 || ((body.flags & KIND_MASK) as usize) < content.kinds.len());
        ensure(is_whole, || "its parts do not fit its world".into())
    }

    /// The hash that [`World::hash`](crate::World::hash) gives this state, worked out on the CPU.
    pub fn hash(&self) -> StateHash {
        let is_used = |slot: usize| self.motion[slot].flags & (PRESENT | KEPT) != 0;
        let parts = [
            [
                hash_rows(self.motion.iter().enumerate().filter(|row| is_used(row.0))),
                hash_rows(self.vitals.iter().enumerate().filter(|row| is_used(row.0))),
                hash_rows(self.history.iter().enumerate()),
                hash_rows(self.army_state.fighters.iter().enumerate().filter(|row| is_used(row.0))),
                self.cast_state.hash_ailments(is_used),
            ]
            .into_iter()
            .fold([0; 2], added),
            added(hash_rows(self.attackers.iter().enumerate()), self.cast_state.hash_minions()),
            added(
                hash_rows(self.projectiles.iter().enumerate()),
                added(
                    hash_rows(self.cast_state.missiles.iter().enumerate()),
                    hash_rows(self.army_state.arrows.iter().enumerate()),
                ),
            ),
            hash_rows(self.zones.iter().enumerate()),
            hash_rows(self.pickups.iter().enumerate()),
        ];
        StateHash::from_parts(
            &parts,
            hash_progress(
                self.tick,
                &self.header,
                &self.spawns,
                self.cast_state.next_missile,
                &self.army_state.standing,
                &self.reports,
            ),
        )
    }

    /// This state `ticks` later, had bodies done nothing but walk to `poses`. Another
    /// implementation of the walk can check itself against a world's hash with it.
    #[doc(hidden)]
    pub fn walked(mut self, ticks: Ticks, poses: impl IntoIterator<Item = Pose>) -> Self {
        self.tick += ticks;
        for pose in poses {
            if let Some(body) = self.motion.get_mut(pose.slot as usize) {
                (body.x, body.y, body.facing) = (pose.position.x, pose.position.y, pose.facing.packed());
            }
        }
        self
    }
}
