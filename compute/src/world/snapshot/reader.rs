//! Bodies and pickups as plain values, read out of a snapshot.

use super::Snapshot;
use crate::content::{Mark, Pool};
use crate::math::{Vec2, Vec3};
use crate::orders::builds::Structure;
use crate::setup::Pickup;
use crate::shaders::constants::*;
use crate::shaders::rows::{Motion, Vitals};
use crate::units::{Health, Ticks};

/// A body as the last tick left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Body {
    /// Its own for life.
    pub slot: u32,
    /// Ids rise in spawn order, from 0.
    pub id: u32,
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// As it was [spawned](crate::Spawn::team).
    pub team: u8,
    /// As it was [spawned](crate::Spawn::group).
    pub group: u8,
    /// In 1/65536 m.
    pub position: Vec2,
    /// Of length [`UNIT`](crate::units::UNIT).
    pub facing: Vec2,
    /// What it has left.
    pub health: Health,
    /// What it rose with.
    pub greatest_health: Health,
    /// The tick on which it died.
    pub died: Option<Ticks>,
    /// In steps, up to its kind's full burn.
    pub burn: u32,
    /// In steps, up to its kind's full chill.
    pub chill: u32,
    /// The part of its speed that it has lost, out of [`WHOLE`](crate::units::WHOLE).
    pub slow: u32,
    /// It neither walks nor attacks.
    pub frozen: bool,
    /// A mark that has settled for all but its builder.
    pub mark: Option<Mark>,
    /// Its mark was spent, and it can take no other yet.
    pub resting: bool,
    /// It is warning of an attack.
    pub winding: bool,
    /// By [id](crate::AilmentId): each one's level, and the ticks that it has left.
    pub ailments: [(u32, Ticks); MAX_AILMENTS as usize],
}

/// A minion as the last tick left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MinionState {
    /// The one that its [summons](crate::Summons) filled.
    pub place: u32,
    /// Its owner.
    pub seat: u8,
    /// A row of [`Content::minions`](crate::Content::minions).
    pub minion: u8,
    /// In 1/65536 m.
    pub position: Vec2,
    /// 0 for one that cannot be hurt.
    pub health: Health,
}

impl Snapshot {
    fn body(&self, slot: usize, motion: &Motion, vitals: &Vitals) -> Body {
        let clock = &self.setup.clock;
        let kind = self.setup.content.kinds[(motion.flags & KIND_MASK) as usize].row(clock);
        let died = (motion.flags & ALIVE == 0).then_some(vitals.death_tick);
        let now = self.tick.saturating_sub(1);
        // The dead keep no statuses.
        let lasts = |until: Ticks| died.is_none() && until > now;
        let faded = |level: u32, laid: Ticks, delay: Ticks, loss: u32| {
            let lost = self.tick.saturating_sub(laid.saturating_add(delay)).saturating_mul(loss);
            if died.is_none() { level.saturating_sub(lost) } else { 0 }
        };
        let mark = Mark::from_bits(vitals.mark & MARK_MASK).filter(|&mark| {
            let until = if mark == Mark::Frozen { vitals.frozen_until } else { vitals.mark_until };
            lasts(until) && now.saturating_sub(vitals.mark_tick) >= clock.mark_settles
        });
        Body {
            slot: slot as u32,
            id: motion.id,
            kind: motion.flags as u8,
            team: ((motion.flags & TEAM_MASK) >> TEAM_SHIFT) as u8 ^ 1,
            group: self.army_state.fighters.get(slot).map_or(0, |fighter| fighter.role as u8),
            position: Vec2::new(motion.x, motion.y),
            facing: Vec2::unpacked(motion.facing),
            health: vitals.health,
            greatest_health: vitals.greatest_health,
            died,
            burn: faded(vitals.burn, vitals.burn_tick, clock.burn_delay, kind.burn_loss),
            chill: faded(vitals.chill, vitals.chill_tick, clock.chill_delay, kind.chill_loss),
            slow: motion.slow,
            frozen: lasts(vitals.frozen_until),
            mark,
            resting: lasts(vitals.rest_until),
            winding: motion.flags & WINDING != 0,
            ailments: if died.is_none() { self.cast_state.ailments_of(slot, now) } else { Default::default() },
        }
    }

    /// The living and the [kept](crate::Spawn::kept) dead, by slot.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        let slots = self.motion.iter().zip(&self.vitals).enumerate();
        slots
            .filter(|(_, (motion, _))| motion.flags & (ALIVE | KEPT) != 0)
            .map(|(slot, (motion, vitals))| self.body(slot, motion, vitals))
    }

    /// Those that lie, pool by pool.
    pub fn pickups(&self) -> impl Iterator<Item = Pickup> {
        Pool::ALL.into_iter().flat_map(move |pool| {
            self.pickups[pool.places()].iter().filter_map(move |row| {
                Some(Pickup {
                    pool,
                    item: row.item.checked_sub(1)? as u8,
                    at: Vec2::new(row.x, row.y),
                    value: u64::from(row.value_high) << 32 | u64::from(row.value_low),
                    until: (row.until != 0).then_some(row.until),
                })
            })
        })
    }

    /// The positions of the projectiles in flight, in 1/65536 m.
    pub fn projectiles(&self) -> impl Iterator<Item = Vec2> {
        self.projectiles.iter().filter(|shot| shot.until != 0).map(|shot| Vec2::new(shot.x, shot.y))
    }

    /// The positions of the missiles in flight, in 1/65536 m.
    pub fn missiles(&self) -> impl Iterator<Item = Vec2> {
        self.cast_state.missiles.iter().filter(|row| row.source != 0).map(|row| Vec2::new(row.x, row.y))
    }

    /// The positions of the arrows in flight, in 1/65536 m.
    pub fn arrows(&self) -> impl Iterator<Item = Vec3> {
        self.army_state.arrows.iter().filter(|row| row.until != 0).map(|row| Vec2::new(row.x, row.y).at_height(row.z))
    }

    /// The living, by place.
    pub fn minions(&self) -> impl Iterator<Item = MinionState> {
        self.cast_state.minions.iter().zip(0..).filter_map(|(row, place)| {
            let minion = row.kind.checked_sub(1)? as u8;
            Some(MinionState {
                place,
                seat: row.seat as u8,
                minion,
                position: Vec2::new(row.x, row.y),
                health: row.health,
            })
        })
    }

    /// By place.
    pub fn structures(&self) -> &[Option<Structure>] {
        &self.structures
    }

    /// The places of the zones that stood in the last tick.
    pub fn zones(&self) -> impl Iterator<Item = Vec2> {
        self.zones.iter().filter(|zone| zone.source != 0).map(|zone| Vec2::new(zone.x, zone.y))
    }
}
