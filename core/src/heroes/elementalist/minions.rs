//! Which of the world's places his summons stand in. They walk and fight on the GPU.

use super::Working;
use crate::battle::Battle;
use crate::rules::{EffectRule, MINION_ROWS};
use serde::{Deserialize, Serialize};
use throng_compute::limits::{MAX_HEROES, MAX_MINIONS};
use throng_compute::units::{METRE, TURN, Ticks};
use throng_compute::{Report, Summoned, Summons, Vec2};

pub(super) const PLACES_A_HERO: u32 = MAX_MINIONS / MAX_HEROES;
/// The golden angle, which spreads any number evenly.
const NEXT_TURN: u32 = 25_033;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Raised {
    pub place: u32,
    pub since: Ticks,
    /// What raised it.
    pub effect: usize,
}

impl Battle {
    /// At an effect's limit it replaces the oldest of that effect's, and with no place left the oldest of all.
    fn place_for(&mut self, working: &Working, limit: Option<u32>) -> u32 {
        let (tick, first) = (self.tick(), working.seat as u32 * PLACES_A_HERO);
        let minions = &mut self.caster_mut(working.seat).minions;
        let is_alike = |raised: &Raised| raised.effect == working.effect;
        let is_at_limit =
            limit.is_some_and(|most| minions.iter().filter(|raised| is_alike(raised)).count() >= most as usize);
        let vacant =
            crate::battle::vacant_place(first..first + PLACES_A_HERO, minions.iter().map(|raised| raised.place));
        let place = vacant.filter(|_| !is_at_limit).unwrap_or_else(|| {
            minions.remove(minions.iter().position(|raised| !is_at_limit || is_alike(raised)).unwrap_or(0)).place
        });
        minions.push(Raised { place, since: tick, effect: working.effect });
        place
    }

    pub(super) fn raise_minions(&mut self, working: &Working, rule: &EffectRule, limit: Option<[u32; 2]>) {
        let (seat, scale) = (working.seat, self.scale_of(working.seat, working.art));
        let kinds: Vec<usize> =
            rule.raises.iter().flat_map(|&(summon, count)| std::iter::repeat_n(summon, count as usize)).collect();
        for (&summon, nth) in kinds.iter().zip(0u32..) {
            let radius = u64::from(scale.size(rule.radius).unsigned_abs());
            let out = (radius * radius * u64::from(2 * nth + 1) / (2 * kinds.len() as u64)).isqrt() as i32;
            let at = working.position.to_place() + Vec2::direction(nth * NEXT_TURN % TURN).stretched(out);
            let row =
                self.caster_in(seat).minion_row(self.lore(), working.art, summon).expect("it is in the repertoire");
            let summoned = Summoned {
                lasts: rule.lasts.map(|lasts| scale.time(lasts)),
                ..Summoned::new(
                    seat as u8,
                    (seat * MINION_ROWS + row) as u8,
                    at.bounded(self.state.arena.half_side as i32 * METRE),
                )
            };
            let place = self.place_for(working, limit.map(|most| most[usize::from(scale.has_breadth)]));
            self.conjured.summons.retain(|earlier| earlier.place != place);
            self.conjured.summons.push(Summons { place, summoned: Some(summoned) });
        }
    }

    pub(crate) fn count_minions(&mut self, report: &Report) {
        for caster in self.state.wardens.iter_mut().filter_map(|warden| warden.caster.as_mut()) {
            caster.minions.retain(|raised| raised.since > report.tick || report.minions.contains(&raised.place));
        }
    }
}
