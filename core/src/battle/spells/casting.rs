//! Casting spells and swinging the staff, and the Elementalist's part of a tick.

use super::{apples, effects};
use crate::battle::{Common, Mode};
use crate::command::{Refusal, Trigger};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Charging, Known, MANA};
use crate::notice::Notice;
use throng_compute::math::Heading;
use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, Vec2};

fn within_range(common: &Common, seat: usize, aim: Vec2) -> Vec2 {
    let (from, range) = (common.party.heroes[seat].place(), common.rules.spell_rules().hero.aim_range);
    let offset = aim.bounded(10_000 * METRE) - from;
    let at = from + if offset.is_within(range) { offset } else { offset.heading().unit.stretched(range) };
    // A spell that fell inside a wall would reach nothing, so it falls short.
    let Heading { unit, length } = (at - from).heading();
    let nearer = (0..=length).step_by(METRE as usize / 4).map(|back| at - unit.stretched(back));
    nearer.into_iter().find(|&at| !common.arena.is_hidden(at, at)).unwrap_or(from)
}

pub(crate) fn cast(common: &mut Common, seat: usize, slot: usize, aim: Vec2) -> Result<(), Refusal> {
    let hero = &common.party.heroes[seat];
    let caster = hero.caster.as_ref().ok_or(Refusal::NotHeld)?;
    let known = caster.spells.get(slot).copied().flatten().ok_or(Refusal::NotHeld)?;
    let (spell, tick) = (&common.rules.spell_rules().spells[known.spell], common.clock.tick);
    if let Some(flying) = effects::in_flight(common, seat, known.ability) {
        common.effects.active[flying].ends = Some(tick);
        return Ok(());
    }
    match () {
        () if hero.is_down() => return Err(Refusal::Down),
        () if hero.is_sheltered() => return Err(Refusal::Sheltered),
        () if caster.charging.is_some_and(|charging| charging.slot == slot || spell.charge.is_some()) => {
            return Err(Refusal::NotNow);
        }
        () if known.wait > 0 => return Err(Refusal::CoolingDown),
        () if caster.mana < spell.mana * MANA => return Err(Refusal::TooLittleMana),
        () => {}
    }
    let (mana, is_ultimate, is_charged) = (spell.mana * MANA, spell.build_up > 0, spell.charge.is_some());
    let at = within_range(common, seat, aim);
    let caster = common.caster_mut(seat);
    caster.mana -= mana;
    caster.ultimates_cast += u32::from(is_ultimate);
    if is_charged {
        caster.charging = Some(Charging { slot, since: tick, at });
    } else {
        loose(common, seat, slot, at, Decimal::ZERO);
    }
    common.notices.push(Notice::Cast { seat: seat as u8, spell: known.spell as u8 });
    Ok(())
}

fn loose(common: &mut Common, seat: usize, slot: usize, at: Vec2, gain: Decimal) {
    let Some(known) = common.party.heroes[seat].caster().spells[slot] else { return };
    let spell = &common.rules.spell_rules().spells[known.spell];
    let (wait, build_up) = (spell.cooldown * 1000, spell.build_up);
    common.caster_mut(seat).spells[slot] = Some(Known { wait, ..known });
    if let Some(active) = effects::start(common, seat, known.ability, at, build_up) {
        active.gain = gain;
    }
}

/// A key that comes up with nothing charged is no mistake, so it is not refused.
pub(crate) fn release(common: &mut Common, seat: usize) {
    let caster = common.party.heroes[seat].caster.as_mut();
    let Some(Charging { slot, since, at }) = caster.and_then(|caster| caster.charging.take()) else { return };
    let Some(spell) =
        common.party.heroes[seat].caster().spells[slot].map(|known| &common.rules.spell_rules().spells[known.spell])
    else {
        return;
    };
    let damage = common.rules.spell_rules().effects[spell.effect].damage;
    let gain = spell.charge.map_or(Decimal::ZERO, |charge| charge.gain(damage, common.clock.tick - since));
    loose(common, seat, slot, at, gain);
}

fn recover(common: &mut Common, seat: usize) {
    let (spell_rules, tick) =
        (common.rules.spell_rules.as_ref().expect("this hero is the Elementalist"), common.clock.tick);
    let hero = &mut common.party.heroes[seat];
    let pace = (Decimal::ONE + hero.buffs.aura.haste).exact();
    let Some(caster) = &mut hero.caster else { return };
    let regained = (pace * spell_rules.hero.mana_a_second * MANA / SECOND).round();
    // A scenario may give the Elementalist more than it can hold.
    caster.mana = caster.mana.saturating_add(regained).min(caster.greatest_mana(spell_rules).max(caster.mana));
    caster.spells.iter_mut().flatten().for_each(|known| known.wait = known.wait.saturating_sub((pace * 1000).round()));
    let is_overheld = caster.charging.is_some_and(|Charging { slot, since, .. }| {
        let charge = caster.spells[slot].and_then(|known| spell_rules.spells[known.spell].charge);
        charge.is_none_or(|charge| tick - since >= charge.longest)
    });
    if is_overheld {
        release(common, seat);
    }
}

/// The staff aims at a place on the ground. Any other aim is a gun's.
fn swing_staff(common: &mut Common, seat: usize, aim: Option<Aim>) {
    let at = if let Some(Aim::Point(point)) = aim { Some(point.ground()) } else { None };
    if let (true, Some(at)) =
        (common.party.heroes[seat].pull(&common.rules, &common.density, Trigger::Gun, at.is_some()), at)
    {
        effects::start(common, seat, 0, within_range(common, seat, at), 0);
    }
}

/// `aims` is by seat.
pub(crate) fn advance(common: &mut Common, mode: &mut dyn Mode, aims: impl Iterator<Item = Option<Aim>>) {
    if !common.party.has_casters() || common.clock.phase.is_final() {
        return;
    }
    for (seat, aim) in aims.enumerate().take(common.party.heroes.len()) {
        if common.party.heroes[seat].caster.is_some() {
            recover(common, seat);
            swing_staff(common, seat, aim);
        }
    }
    effects::run(common);
    apples::eat_apples(common);
    let (pulses, tick) = (std::mem::take(&mut common.pending.pulses), common.clock.tick);
    for hero in &mut common.party.heroes {
        let place = hero.place();
        let (heal, _) = hero.buffs.receive(tick, pulses.iter().filter(|aid| (aid.at - place).is_within(aid.radius)));
        hero.heal(&common.rules, heal);
    }
    mode.take_support(common, &pulses);
}
