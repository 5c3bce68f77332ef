//! Wardens are struck, fall, heal and rise.

use super::Common;
use crate::exact::{Decimal, Exact};
use crate::heroes::elementalist::SIGNATURE_LABEL;
use crate::notice::Notice;
use crate::rules::Stat;
use throng_compute::Blows;
use throng_compute::units::{SECOND, Ticks};

/// `tick` is when the blows were struck, which is earlier than now.
pub(crate) fn take_blows(common: &mut Common, seat: usize, tick: Ticks, blows: Blows) {
    let hero = &mut common.party.heroes[seat];
    let damage = blows.pulse.max(if tick >= hero.shield_until { blows.direct } else { 0 });
    if damage == 0 || tick < hero.grace_until || !hero.is_exposed() || !common.clock.phase.is_fight() {
        return;
    }
    let (damage, shielded) = hero.buffs.soften(tick, damage, hero.bonus(&common.rules, Stat::Armour));
    if let Some(caster) = hero.caster.as_mut().filter(|_| hero.buffs.shield.label == SIGNATURE_LABEL) {
        caster.avoided += u64::from(shielded);
    }
    hero.health = hero.health.saturating_sub(damage);
    hero.shield_until = tick + common.rules.hero.shield;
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
    let a_second = hero.loadout.bonus(&common.rules, Stat::Healing) + more;
    let sixtieths = hero.heal_carry.saturating_add(a_second.exact().health());
    hero.heal_carry = sixtieths % SECOND;
    hero.heal(&common.rules, sixtieths / SECOND);
}
