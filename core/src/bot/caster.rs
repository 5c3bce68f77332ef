//! A bot as the Elementalist: which schools it picks, and when it casts.

use crate::battle::{Common, Mode};
use crate::command::{Command, Gifts, Trigger};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Known, MANA};
use crate::rules::{Anchor, EffectRule, Motion, Shape};
use throng_compute::units::{Length, METRE, SECOND};
use throng_compute::{Aim, Sensed, Vec2};

const FOR_STRAY: u32 = 2300;
/// It saves its mana for an ultimate that is ready within this many thousandths of a tick.
const SAVES_FOR: u32 = 10 * SECOND * 1000;

/// The school for each pick.
fn plan(common: &Common, seat: usize) -> Vec<usize> {
    let spell_rules = common.rules.spell_rules();
    let favourite = ((common.seed % spell_rules.schools.len() as u64) as usize + seat) % spell_rules.schools.len();
    if spell_rules.tactics.picks.is_empty() {
        vec![favourite; spell_rules.hero.picks.len()]
    } else {
        spell_rules.tactics.picks.clone()
    }
}

/// It has paid for the schools of its plan, and for nothing that makes it stronger.
fn gifts(common: &Common, mode: &dyn Mode, seat: usize) -> Gifts {
    let signatures = mode.signatures();
    Gifts {
        schools: plan(common, seat).into_iter().fold(0, |mask, school| mask | 1 << school),
        spells: u64::MAX,
        signature: ((common.seed % signatures + seat as u64) % signatures) as u8,
        ..Gifts::default()
    }
}

/// Becomes the Elementalist where it may and should, or picks a school.
pub(crate) fn prepare(common: &Common, mode: &dyn Mode, seat: usize) -> Option<Command> {
    let (spell_rules, hero) = (common.rules.spell_rules.as_ref()?, &common.party.heroes[seat]);
    let Some(caster) = hero.caster.as_deref() else {
        return (spell_rules.tactics.plays_him && hero.is_undecided())
            .then(|| Command::Attune(gifts(common, mode, seat)));
    };
    // One that a scenario or a player has given gifts keeps them.
    if hero.is_undecided() && caster.gifts == Gifts::default() && common.clock.has_waves {
        return Some(Command::Attune(gifts(common, mode, seat)));
    }
    let (offered, wanted) = (caster.schools_offered(spell_rules), plan(common, seat).get(caster.picks.len()).copied());
    let place = offered.iter().position(|&school| Some(school) == wanted).unwrap_or(0) as u8;
    (!offered.is_empty()).then_some(Command::Choose { place })
}

/// A little beyond the middle of those that it senses near the nearest, since the rest follow them.
fn throng(from: Vec2, nearest: &[Sensed]) -> Option<Vec2> {
    let first = nearest.first()?.at;
    let near: Vec<Vec2> = nearest.iter().map(|body| body.at).filter(|&at| (at - first).is_within(6 * METRE)).collect();
    let sum = near.iter().fold(Vec2::ZERO, |sum, &at| sum + at);
    let middle = Vec2::new(sum.x / near.len() as i32, sum.y / near.len() as i32);
    Some(middle + (middle - from).heading().unit.stretched(METRE / 2))
}

/// How far from the Elementalist a monster must be for an effect to be worth casting.
fn reach(common: &Common, effect: &EffectRule) -> Length {
    match effect.shape {
        Shape::Ray { length, .. } => length * 2 / 3,
        Shape::Zone(zone) if zone.motion == Motion::Follows => effect.radius.max(10 * METRE),
        _ if effect.at == Anchor::Caster => effect.radius,
        _ => common.rules.spell_rules().hero.aim_range * 3 / 5,
    }
}

/// Where to cast this spell now, if at all.
fn target(common: &Common, seat: usize, known: &Known) -> Option<Vec2> {
    let (spell_rules, hero) = (common.rules.spell_rules(), &common.party.heroes[seat]);
    let (spell, place) = (&spell_rules.spells[known.spell], hero.place());
    let in_sight = |body: &Sensed| !common.arena.is_hidden(place, body.at);
    let nearest = &Vec::from_iter(hero.senses.nearest.iter().copied().filter(in_sight));
    let (effect, graph) = (&spell_rules.effects[spell.effect], &spell_rules.graphs[spell.effect]);
    let within = |reach: Length| nearest.iter().filter(|body| (body.at - place).is_within(reach)).count();
    if graph.rows.is_empty() {
        let is_hurt = hero.health < hero.greatest_health(&common.rules) / 10 * 8;
        return (if effect.shield.is_some() { within(3 * METRE) > 0 } else { is_hurt }).then_some(place);
    }
    if let Shape::Summon { limit: Some(most) } = effect.shape {
        let raised =
            common.party.heroes[seat].caster().minions.iter().filter(|raised| raised.effect == spell.effect).count();
        return (raised < most[usize::from(known.has_breadth)] as usize).then_some(place);
    }
    let boss = common.crowd.boss.filter(in_sight).filter(|boss| (boss.at - place).is_within(reach(common, effect)));
    let wanted = if spell.build_up > 0 {
        6
    } else if spell.cooldown > 4 * SECOND {
        3
    } else {
        1
    };
    if effect.heal > Decimal::ZERO && effect.zone().is_some() && within(reach(common, effect)) >= wanted {
        return Some(place);
    }
    boss.map(|boss| boss.at)
        .filter(|_| wanted > 1)
        .or(throng(place, nearest).filter(|_| within(reach(common, effect)) >= wanted))
}

/// The highest rank that is ready and has a use.
pub(crate) fn cast(common: &Common, seat: usize) -> Option<Command> {
    let (hero, caster) = (&common.party.heroes[seat], common.party.heroes[seat].caster.as_deref()?);
    let mana = |known: &Known| common.rules.spell_rules().spells[known.spell].mana * MANA;
    let is_due = |known: &&Known| {
        let soon = if common.rules.spell_rules().spells[known.spell].build_up > 0 { SAVES_FOR } else { SAVES_FOR / 4 };
        known.wait < soon && mana(known) <= caster.greatest_mana(common.rules.spell_rules())
    };
    // A lower rank leaves enough for any higher one that is nearly ready.
    let saved = |slot: usize| caster.spells[slot + 1..].iter().flatten().filter(is_due).map(mana).max().unwrap_or(0);
    let slots = caster.spells.iter().enumerate().rev().filter(|_| hero.is_exposed() && caster.charging.is_none());
    slots.filter_map(|(slot, known)| Some((slot, known.as_ref()?))).find_map(|(slot, known)| {
        let is_ready = known.wait == 0 && caster.mana >= mana(known) + saved(slot);
        Some(Command::Cast { slot: slot as u8, at: target(common, seat, known).filter(|_| is_ready)? })
    })
}

/// Each tick: the staff at the nearest monster, a little astray, and a charge let go at its flash.
pub(crate) fn attack(common: &Common, seat: usize) -> impl Iterator<Item = Command> {
    let hero = &common.party.heroes[seat];
    let nearest = (hero.senses.nearest.iter())
        .find(|body| !common.arena.is_hidden(hero.place(), body.at))
        .filter(|body| (body.at - hero.place()).is_within(common.rules.spell_rules().hero.aim_range));
    let staff = nearest.filter(|_| !hero.is_sheltered()).map(|body| {
        let error =
            (common.rules.bots.aim_error.exact() * (body.at - hero.place()).heading().length as u32 / 2).floor();
        let stray = Vec2::direction(common.dice().draw(FOR_STRAY, seat as u32)).stretched(error as Length);
        Command::fire(Trigger::Gun, Aim::Point((body.at + stray).at_height(0)))
    });
    let caster = common.party.heroes[seat].caster();
    let is_flashing = caster.charging.is_some_and(|charging| {
        let charge =
            caster.spells[charging.slot].and_then(|known| common.rules.spell_rules().spells[known.spell].charge);
        charge.is_some_and(|charge| common.clock.tick - charging.since > charge.flash[0])
    });
    staff.into_iter().chain(is_flashing.then_some(Command::Release))
}
