//! The arena, its fire and its rack.

use super::{Counter, in_metres, metres};
use crate::arena;
use crate::battle::Battle;
use crate::command::Refusal;
use crate::night::{check_use, rack_offer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoverKind {
    Hearth,
    Stand,
    Stone,
    Rock,
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoverView {
    pub kind: CoverKind,
    pub at: [f32; 2],
    pub radius: f32,
    pub height: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ArenaView {
    /// How far from the centre anyone can walk.
    pub reach: f32,
    /// Whether that is a circle's radius, or half a square's side.
    pub is_round: bool,
    pub covers: Vec<CoverView>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FireView {
    pub level: u32,
    pub ring: f32,
    /// A second, during a wave.
    pub heals: f32,
    pub price: u32,
    pub coins_to_next_level: u64,
}

/// What a gun's stand offers one warden.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StandView {
    pub at: [f32; 2],
    pub tier: usize,
    /// `None` once she holds this gun's last tier.
    pub price: Option<u32>,
    pub is_upgrade: bool,
    pub is_open: bool,
}

impl Battle {
    pub fn arena(&self) -> ArenaView {
        let (arena, rules) = (&self.state.arena, &self.book.arena);
        let pillars = [
            (rules.hearth, CoverKind::Hearth),
            (rules.stand, CoverKind::Stand),
            (rules.rock, CoverKind::Rock),
            (rules.tree, CoverKind::Tree),
        ];
        let covers = arena.covers.iter().map(|cover| {
            let alike =
                pillars.iter().find(|(pillar, _)| (pillar.radius, pillar.height) == (cover.radius, cover.height));
            CoverView {
                kind: alike.map_or(CoverKind::Stone, |alike| alike.1),
                at: in_metres(cover.at),
                radius: metres(cover.radius),
                height: metres(cover.height),
            }
        });
        let is_round = arena.edge > 0;
        ArenaView {
            reach: if is_round { metres(arena.edge) } else { arena.half_side as f32 },
            is_round,
            covers: covers.collect(),
        }
    }

    /// Only a night has one.
    pub fn fire(&self) -> Option<FireView> {
        let (fire, fed) = (&self.book.fire, self.night()?.fire_fed);
        let level = fire.level(fed);
        Some(FireView {
            level,
            ring: fire.ring(level).to_f64() as f32,
            heals: fire.heals(level).to_f64() as f32,
            price: fire.feed,
            coins_to_next_level: fire.next_level_lacks(fed),
        })
    }

    /// By gun. Empty for an empty seat, and outside a night.
    pub fn stands(&self, seat: usize) -> Vec<StandView> {
        let Some(warden) = self.night().and(self.state.wardens.get(seat)) else { return Vec::new() };
        let stand = |gun: usize| {
            let offer = rack_offer(self, seat, gun).ok();
            StandView {
                at: in_metres(arena::stand(&self.book, gun)),
                tier: offer.map_or(warden.loadout.tier, |offer| offer.1),
                price: offer.map(|offer| offer.0),
                is_upgrade: gun == warden.loadout.gun,
                is_open: check_use(self, seat, Counter::Stand(gun)) != Err(Refusal::NotNow),
            }
        };
        (0..self.book.guns.len()).map(stand).collect()
    }
}
