//! Which of the world's places the Elementalist's summons stand in. They walk and fight on the GPU.

use super::ActiveEffect;
use crate::battle::Common;
use crate::heroes::elementalist::Raised;
use crate::rules::{EffectRule, MINION_ROWS};
use throng_compute::limits::{MAX_HEROES, MAX_MINIONS};
use throng_compute::units::{METRE, TURN};
use throng_compute::{Placement, Report, Spawn, Summoned, Summons, Vec2};

pub(super) const PLACES_A_HERO: u32 = MAX_MINIONS / MAX_HEROES;
/// The golden angle, which spreads any number evenly.
const NEXT_TURN: u32 = 25_033;

/// At an effect's limit it replaces the oldest of that effect's, and with no place left the oldest of all.
fn place_for(common: &mut Common, active: &ActiveEffect, limit: Option<u32>) -> u32 {
    let (tick, first) = (common.clock.tick, active.seat as u32 * PLACES_A_HERO);
    let minions = &mut common.caster_mut(active.seat).minions;
    let is_alike = |raised: &Raised| raised.effect == active.effect;
    let is_at_limit =
        limit.is_some_and(|most| minions.iter().filter(|raised| is_alike(raised)).count() >= most as usize);
    let vacant = crate::exact::vacant_place(first..first + PLACES_A_HERO, minions.iter().map(|raised| raised.place));
    let place = vacant.filter(|_| !is_at_limit).unwrap_or_else(|| {
        minions.remove(minions.iter().position(|raised| !is_at_limit || is_alike(raised)).unwrap_or(0)).place
    });
    minions.push(Raised { place, since: tick, effect: active.effect });
    place
}

/// The most bodies that a full party's summonses can have standing at once, if none outlasts its next.
pub(crate) fn most_troops(common: &Common) -> u32 {
    let (effects, troops) = (common.rules.spell_rules.iter().flat_map(|rules| &rules.effects), common.rules.troops());
    let raised = effects.filter(|effect| effect.grows).flat_map(|effect| &effect.raises);
    raised.filter(|each| troops.contains(&each.0)).map(|each| each.1).sum::<u32>()
        * (common.density.army - 1)
        * MAX_HEROES
}

/// What a density adds to a summons rises as bodies of team 0, for which there is room in any number.
fn raise_troops(common: &mut Common, active: &ActiveEffect, rule: &EffectRule) {
    let (troops, scale) = (common.rules.troops(), common.scale_of(active.seat, active.ability));
    let first_kind = common.content.rows.kinds.len() - (MAX_HEROES as usize - active.seat) * troops.len();
    let kind_of = |summon: usize| troops.iter().position(|&troop| troop == summon).map(|nth| (first_kind + nth) as u8);
    let counts =
        rule.raises.iter().filter_map(|&(summon, count)| Some((kind_of(summon)?, count * (common.density.army - 1))));
    let counts = Vec::from_iter(counts.filter(|each| each.1 > 0));
    // A square metre each.
    let wanted = (counts.iter().map(|each| each.1).sum::<u32>() / 3).isqrt() as i32 * METRE;
    let half_side = common.arena.half_side as i32 * METRE;
    let radius = wanted.max(scale.size(rule.radius)).min(half_side);
    let centre = active.position.to_place().bounded(half_side - radius).to_position();
    common.pending.troops.extend(counts.into_iter().map(|(kind, count)| Spawn {
        team: 0,
        owner: Some(active.seat as u8),
        lasts: rule.lasts.map(|lasts| scale.time(lasts)),
        ..Spawn::new(kind, count, Placement::Disc { centre, radius: radius * 64 })
    }));
}

pub(crate) fn raise_minions(common: &mut Common, active: &ActiveEffect, rule: &EffectRule, limit: Option<[u32; 2]>) {
    if rule.grows {
        raise_troops(common, active, rule);
    }
    let (seat, scale) = (active.seat, common.scale_of(active.seat, active.ability));
    let kinds: Vec<usize> =
        rule.raises.iter().flat_map(|&(summon, count)| std::iter::repeat_n(summon, count as usize)).collect();
    for (&summon, nth) in kinds.iter().zip(0u32..) {
        let radius = u64::from(scale.size(rule.radius).unsigned_abs());
        let out = (radius * radius * u64::from(2 * nth + 1) / (2 * kinds.len() as u64)).isqrt() as i32;
        let at = active.position.to_place() + Vec2::direction(nth * NEXT_TURN % TURN).stretched(out);
        let row = common.party.heroes[seat]
            .caster()
            .minion_row(common.rules.spell_rules(), active.ability, summon)
            .expect("it is in the graph");
        let summoned = Summoned {
            lasts: rule.lasts.map(|lasts| scale.time(lasts)),
            ..Summoned::new(
                seat as u8,
                (seat * MINION_ROWS + row) as u8,
                at.bounded(common.arena.half_side as i32 * METRE),
            )
        };
        let place = place_for(common, active, limit.map(|most| most[usize::from(scale.has_breadth)]));
        common.pending.summons.retain(|earlier| earlier.place != place);
        common.pending.summons.push(Summons { place, summoned: Some(summoned) });
    }
}

pub(crate) fn count_minions(common: &mut Common, report: &Report) {
    for caster in common.party.heroes.iter_mut().filter_map(|hero| hero.caster.as_mut()) {
        caster.minions.retain(|raised| raised.since > report.tick || report.minions.contains(&raised.place));
    }
}
