//! Becoming the Elementalist, and picking its schools.

use super::effects;
use crate::battle::{Common, Mode, offers};
use crate::command::{Gifts, Prize, Refusal};
use crate::heroes::elementalist::{Caster, Rider, STAFF_LABEL};
use crate::notice::Notice;

const FOR_FORCED_SCHOOL: u32 = 1711;

pub(crate) fn attune(common: &mut Common, mode: &mut dyn Mode, seat: usize, gifts: Gifts) -> Result<(), Refusal> {
    let spell_rules = common.rules.spell_rules.as_ref().ok_or(Refusal::NotOffered)?;
    let hero = &mut common.party.heroes[seat];
    if !hero.is_undecided() {
        return Err(Refusal::NotNow);
    }
    (hero.caster, hero.offer) = (Some(Box::new(Caster::new(spell_rules, gifts))), None);
    common.effects.active.retain(|active| active.seat != seat);
    mode.attuned(common, seat);
    Ok(())
}

/// Opens a school or ranks it up. Returns whether the Elementalist had room.
pub(crate) fn pick_school(common: &mut Common, seat: usize, school: usize) -> bool {
    let rules = common.rules.clone();
    let (spell_rules, caster) =
        (rules.spell_rules.as_ref().expect("this hero is the Elementalist"), common.caster_mut(seat));
    let (rule, rank) = (&spell_rules.schools[school], caster.rank(school));
    let Some(slot) = rule.spells.get(rank).and_then(|&spell| caster.learn(spell_rules, spell)) else { return false };
    caster.picks.push(school);
    let is_combined = |pair: [usize; 2]| pair.iter().all(|&school| caster.rank(school) > 0);
    if let Some(combo) = spell_rules.spells.iter().position(|spell| spell.combo.is_some_and(is_combined)) {
        caster.learn(spell_rules, combo);
    }
    if let Some(aura) = rule.aura.filter(|_| rank == 0) {
        let ability = caster.ability(aura, STAFF_LABEL + 1 + slot as u8, Rider::None);
        effects::start(common, seat, ability, common.party.heroes[seat].place(), 0);
    }
    true
}

pub(crate) fn choose_school(common: &mut Common, seat: usize, place: usize) -> Result<(), Refusal> {
    let school = *common.party.heroes[seat]
        .caster()
        .schools_offered(common.rules.spell_rules())
        .get(place)
        .ok_or(Refusal::NotOffered)?;
    pick_school(common, seat, school);
    common.notices.push(Notice::Gained { seat: seat as u8, prize: Prize::School(school) });
    if common.party.heroes[seat].caster().picks.len() == 1 && common.party.heroes[seat].offer.is_none() {
        offers::offer_next_owed(common, seat);
    }
    Ok(())
}

/// For one whose time to make a first pick is up.
pub(crate) fn force_first_school(common: &mut Common, seat: usize) {
    if let Some(caster) = common.party.heroes[seat].caster.as_ref().filter(|caster| caster.known().next().is_none()) {
        let offered = caster.schools_offered(common.rules.spell_rules()).len() as u32;
        _ = choose_school(common, seat, common.dice().below(FOR_FORCED_SCHOOL, seat as u32, offered) as usize);
    }
}
