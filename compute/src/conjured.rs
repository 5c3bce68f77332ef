//! The part of a snapshot that casts and summonses make: ailments, missiles and minions.

use crate::constants::*;
use crate::content::MAX_SHOVE;
use crate::hash::{added, hash_rows};
use crate::math::Vec2;
use crate::rows::{Hunt, Malady, MinionRow, MissileRow, Motion, Plight};
use crate::setup::Setup;
use crate::units::{FINE_METRE, Ticks};
use serde::{Deserialize, Serialize};

const AILMENTS: usize = MAX_AILMENTS as usize;

/// Each list leaves out the blank rows at its end, so that unused room costs a snapshot nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Conjured {
    pub plights: Vec<Plight>,
    pub maladies: Vec<Malady>,
    pub next_missile: u32,
    pub missiles: Vec<MissileRow>,
    pub minions: Vec<MinionRow>,
    pub hunts: Vec<Hunt>,
}

pub(crate) fn trimmed<R: Default + PartialEq>(mut rows: Vec<R>) -> Vec<R> {
    rows.truncate(rows.iter().rposition(|row| *row != R::default()).map_or(0, |last| last + 1));
    rows
}

impl Conjured {
    /// No place from this one on has a minion, or a minion's missile.
    pub fn minion_bound(&self, setup: &Setup) -> u32 {
        let past_ring = (self.missiles.len() as u32).saturating_sub(setup.capacity.missiles);
        past_ring.div_ceil(MISSILES_A_MINION).max(self.minions.len() as u32)
    }

    /// Whether a world of this set-up and these bodies could hold it.
    pub fn fits(&self, setup: &Setup, motion: &[Motion]) -> bool {
        let Setup { capacity, content, .. } = setup;
        let ailing_slots = if setup.ails { motion.len() } else { 0 };
        let is_source =
            |source: u32| (source & 0x3ff) as usize <= content.effects.len() && source >> 10 <= ATTACKER_MASK;
        // The world's round edge can leave a position a little outside its square.
        let is_inside = |at: Vec2| at.bounded((setup.half_side as i32 + 1) * FINE_METRE) == at;
        let ailments = (1 << content.ailments.len()) - 1;
        let is_plight = |plight: &Plight| {
            plight.ailments & !ailments == 0
                && plight.owed & !(ailments | ONSET) == 0
                && [plight.onset, plight.shover].into_iter().all(is_source)
                && (0..=MAX_SHOVE).contains(&plight.shove_left)
        };
        let is_missile = |it: &MissileRow| {
            is_source(it.source) && is_inside(Vec2::new(it.x, it.y)) && (0..=FAR * 64).contains(&it.left)
        };
        let is_minion = |it: &MinionRow| {
            it.kind as usize <= content.minions.len() && it.seat < MAX_HEROES && is_inside(Vec2::new(it.x, it.y))
        };
        self.plights.len() <= ailing_slots
            && self.maladies.len() <= ailing_slots * AILMENTS
            && self.minion_bound(setup) <= capacity.minions
            && self.hunts.len() <= capacity.minions as usize
            && self.next_missile < capacity.missiles.max(1)
            && (setup.ails || motion.iter().all(|body| body.look & (AFFLICTED | OUTBURST) == 0))
            && self.plights.iter().all(is_plight)
            && self.maladies.iter().all(|malady| malady.dose >> DOSE_SIDE & 7 <= MAX_HEROES)
            && self.missiles.iter().all(is_missile)
            && self.minions.iter().all(is_minion)
            && self.hunts.iter().all(|hunt| (hunt.prey_slot as usize) < motion.len())
    }

    pub fn hash_ailments(&self, is_used: impl Fn(usize) -> bool) -> [u32; 2] {
        added(
            hash_rows(self.plights.iter().enumerate().filter(|row| is_used(row.0))),
            hash_rows(self.maladies.iter().enumerate().filter(|row| is_used(row.0 / AILMENTS))),
        )
    }

    pub fn hash_minions(&self) -> [u32; 2] {
        added(hash_rows(self.minions.iter().enumerate()), hash_rows(self.hunts.iter().enumerate()))
    }

    /// Each one's level, and the ticks that it has left after tick `now`.
    pub fn ailments_of(&self, slot: usize, now: Ticks) -> [(u32, Ticks); AILMENTS] {
        let had = self.plights.get(slot).map_or(0, |plight| plight.ailments);
        std::array::from_fn(|ailment| {
            if had >> ailment & 1 == 0 {
                return (0, 0);
            }
            let Malady { dose, laid } = self.maladies.get(slot * AILMENTS + ailment).copied().unwrap_or_default();
            (dose & MAX_LEVEL, laid.saturating_add(dose >> DOSE_TICKS).saturating_sub(now))
        })
    }
}
