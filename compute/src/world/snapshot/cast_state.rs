//! The part of a snapshot that casts and summonses make: ailments, missiles and minions.

use crate::content::MAX_SHOVE;
use crate::hash::added;
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{AilmentStack, AilmentState, MinionAi, MinionRow, MissileRow, Motion, hash_rows};
use crate::units::{FINE_METRE, Ticks};
use serde::{Deserialize, Serialize};

const AILMENTS: usize = MAX_AILMENTS as usize;

/// Each list leaves out the blank rows at its end, so that unused room costs a snapshot nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CastState {
    pub ailment_states: Vec<AilmentState>,
    /// [`MAX_AILMENTS`] for each slot, as the hash numbers them.
    pub ailment_stacks: Vec<AilmentStack>,
    pub next_missile: u32,
    pub missiles: Vec<MissileRow>,
    pub minions: Vec<MinionRow>,
    pub minion_ais: Vec<MinionAi>,
}

/// As `dose_side` in `ailments.wgsl`.
fn side_of(dose: u32) -> u32 {
    dose >> DOSE_SIDE & 7 | dose >> 28 & 8
}

pub(crate) fn trimmed<R: Default + PartialEq>(mut rows: Vec<R>) -> Vec<R> {
    rows.truncate(rows.iter().rposition(|row| *row != R::default()).map_or(0, |last| last + 1));
    rows
}

/// The GPU keeps a run of all the slots for each of the content's ailments.
pub(crate) fn stacks_by_slot(by_ailment: &[AilmentStack], slots: usize) -> Vec<AilmentStack> {
    let stack = |nth: usize| by_ailment.get(nth % AILMENTS * slots + nth / AILMENTS).copied().unwrap_or_default();
    trimmed((0..slots * AILMENTS).map(stack).collect())
}

impl CastState {
    /// Undoes [`stacks_by_slot`].
    pub fn stacks_by_ailment(&self, slots: usize) -> Vec<AilmentStack> {
        let stack =
            |nth: usize| self.ailment_stacks.get(nth % slots * AILMENTS + nth / slots).copied().unwrap_or_default();
        trimmed((0..self.ailment_stacks.len().min(AILMENTS) * slots).map(stack).collect())
    }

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
        let is_state = |state: &AilmentState| {
            state.ailments & !ailments == 0
                && state.owed & !(ailments | ONSET) == 0
                && [state.onset, state.shover].into_iter().all(is_source)
                && (0..=MAX_SHOVE).contains(&state.shove_left)
        };
        let is_missile = |it: &MissileRow| {
            is_source(it.source) && is_inside(Vec2::new(it.x, it.y)) && (0..=FAR * 64).contains(&it.left)
        };
        let is_minion = |it: &MinionRow| {
            it.kind as usize <= content.minions.len() && it.seat < MAX_HEROES && is_inside(Vec2::new(it.x, it.y))
        };
        self.ailment_states.len() <= ailing_slots
            && self.ailment_stacks.len() <= ailing_slots * AILMENTS
            && self.minion_bound(setup) <= capacity.minions
            && self.minion_ais.len() <= capacity.minions as usize
            && self.next_missile < capacity.missiles.max(1)
            && (setup.ails || motion.iter().all(|body| body.flags & (AFFLICTED | AILMENT_PULSE) == 0))
            && self.ailment_states.iter().all(is_state)
            && self
                .ailment_stacks
                .iter()
                .all(|stack| side_of(stack.dose) < if setup.teams { SIDES + MAX_TEAMS } else { SIDES })
            && (self.ailment_stacks.chunks(AILMENTS))
                .all(|own| own.iter().skip(content.ailments.len()).all(|stack| *stack == AilmentStack::default()))
            && self.missiles.iter().all(is_missile)
            && self.minions.iter().all(is_minion)
            && self.minion_ais.iter().all(|ai| (ai.prey_slot as usize) < motion.len())
    }

    pub fn hash_ailments(&self, is_used: impl Fn(usize) -> bool) -> [u32; 2] {
        added(
            hash_rows(self.ailment_states.iter().enumerate().filter(|row| is_used(row.0))),
            hash_rows(self.ailment_stacks.iter().enumerate().filter(|row| is_used(row.0 / AILMENTS))),
        )
    }

    pub fn hash_minions(&self) -> [u32; 2] {
        added(hash_rows(self.minions.iter().enumerate()), hash_rows(self.minion_ais.iter().enumerate()))
    }

    /// Each one's level, and the ticks that it has left after tick `now`.
    pub fn ailments_of(&self, slot: usize, now: Ticks) -> [(u32, Ticks); AILMENTS] {
        let had = self.ailment_states.get(slot).map_or(0, |state| state.ailments);
        std::array::from_fn(|ailment| {
            if had >> ailment & 1 == 0 {
                return (0, 0);
            }
            let AilmentStack { dose, laid } =
                self.ailment_stacks.get(slot * AILMENTS + ailment).copied().unwrap_or_default();
            (dose & MAX_LEVEL, laid.saturating_add(dose >> DOSE_TICKS & 0xffff).saturating_sub(now))
        })
    }
}
