//! The arena and its rack.

use super::{in_metres, metres};
use crate::battle::{Battle, CoverKind};
use throng_compute::Terrain;

/// An upright cylinder that stops walkers and shots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoverView {
    #[doc(hidden)]
    pub kind: CoverKind,
    /// Its centre.
    pub at: [f32; 2],
    /// In metres.
    pub radius: f32,
    /// In metres.
    pub height: f32,
}

/// The ground, whose centre is at `[0, 0]`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ArenaView {
    /// How far from the centre anyone can walk.
    pub reach: f32,
    /// Whether that is a circle's radius, or half a square's side.
    pub is_round: bool,
    /// They never move.
    pub covers: Vec<CoverView>,
    /// Its places are in 1/1024 m.
    pub terrain: Option<Terrain>,
}

/// What a gun's stand offers one warden.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StandView {
    /// Where it is.
    pub at: [f32; 2],
    /// The tier that the hero would get, from 0.
    pub tier: usize,
    /// In coins. `None` once the hero holds this gun's last tier.
    pub price: Option<u32>,
    /// The hero holds this gun already.
    pub is_upgrade: bool,
    /// It sells in this phase.
    pub is_open: bool,
}

impl Battle {
    /// The ground that the game is played on.
    pub fn arena(&self) -> ArenaView {
        let arena = &self.common.arena;
        let covers = arena.covers.iter().map(|cover| CoverView {
            kind: self.mode.cover_kind(cover),
            at: in_metres(cover.at),
            radius: metres(cover.radius),
            height: metres(cover.height),
        });
        let is_round = arena.edge > 0;
        ArenaView {
            reach: if is_round { metres(arena.edge) } else { arena.half_side as f32 },
            is_round,
            covers: covers.collect(),
            terrain: arena.terrain.clone(),
        }
    }
}
