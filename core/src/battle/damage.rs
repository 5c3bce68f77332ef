//! Wardens are struck, fall, heal and rise.

use super::Common;
use crate::exact::{Decimal, Exact};
use crate::heroes::Hero;
use crate::heroes::elementalist::SIGNATURE_LABEL;
use crate::notice::Notice;
use crate::rules::Stat;
use throng_compute::Blows;
use throng_compute::units::{Health, SECOND, Ticks};

/// Of one tick's claws and spit, whose heaviest is `direct`: what the hero's shield lets through. Only the heaviest blow
/// of all that fall while one shield lasts lands in full.
fn past_shield(hero: &Hero, tick: Ticks, direct: Health, total: u64, through: Decimal) -> Health {
    let rise = direct.saturating_sub(if tick < hero.shield_until { hero.heaviest_blow } else { 0 });
    rise.saturating_add((Exact::new(total.saturating_sub(rise.into()).into(), 1) * through).floor())
}

/// `tick` is when the blows were struck, which is earlier than now. `total` is the sum of the direct ones.
pub(crate) fn take_blows(common: &mut Common, seat: usize, tick: Ticks, blows: Blows, total: u64) {
    let (hero, rules) = (&mut common.party.heroes[seat], &common.rules.hero);
    let is_shielded = tick < hero.shield_until;
    let damage = match rules.through_shield {
        Some(through) => blows.pulse.saturating_add(past_shield(hero, tick, blows.direct, total, through)),
        None => blows.pulse.max(if is_shielded { 0 } else { blows.direct }),
    };
    if damage == 0 || tick < hero.grace_until || !hero.is_exposed() || !common.clock.phase.is_fight() {
        return;
    }
    if rules.through_shield.is_some() {
        hero.heaviest_blow = blows.direct.max(if is_shielded { hero.heaviest_blow } else { 0 });
    }
    if rules.through_shield.is_none() || !is_shielded {
        hero.shield_until = tick + rules.shield;
    }
    if rules.heals_after > 0 {
        hero.heals_from = tick + rules.heals_after;
    }
    let (damage, shielded) = hero.buffs.soften(tick, damage, hero.bonus(&common.rules, Stat::Armour));
    if let Some(caster) = hero.caster.as_mut().filter(|_| hero.buffs.shield.label == SIGNATURE_LABEL) {
        caster.avoided += u64::from(shielded);
    }
    hero.health = hero.health.saturating_sub(damage);
    if hero.is_down() {
        hero.record.falls += 1;
        if let Some(record) = common.clock.waves.last_mut() {
            record.falls += 1;
        }
        common.notices.push(Notice::Fell { seat: seat as u8 });
    }
}

pub(crate) fn raise(common: &mut Common, seat: usize, part: Decimal) {
    let hero = &mut common.party.heroes[seat];
    hero.health = (Exact::from(hero.greatest_health(&common.rules)) * part).floor().max(1);
    hero.revive_progress = 0;
    hero.grace_until = common.clock.tick + common.rules.downs.grace;
    common.notices.push(Notice::Rose { seat: seat as u8 });
}

pub(crate) fn raise_the_fallen(common: &mut Common, part: Decimal) {
    for seat in 0..common.party.heroes.len() {
        if common.party.heroes[seat].is_down() {
            raise(common, seat, part);
        }
    }
}

/// One tick of the hero's cards' healing, and of this much more a second.
pub(crate) fn mend(common: &mut Common, seat: usize, more: Decimal) {
    let hero = &mut common.party.heroes[seat];
    if common.clock.tick < hero.heals_from {
        return;
    }
    let a_second = hero.loadout.bonus(&common.rules, Stat::Healing) + more;
    let sixtieths = hero.heal_carry.saturating_add(a_second.exact().health());
    hero.heal_carry = sixtieths % SECOND;
    hero.heal(&common.rules, sixtieths / SECOND);
}
