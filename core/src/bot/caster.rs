//! A bot as the Elementalist: which schools it picks, and when it casts.

use crate::battle::Battle;
use crate::command::{Command, Trigger};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Gifts, Known, MANA};
use crate::modes::horde::{Occasion, Prize};
use crate::rules::{Anchor, EffectRule, Motion, Shape};
use throng_compute::units::{Length, METRE, SECOND};
use throng_compute::{Aim, Sensed, Vec2};

const FOR_STRAY: u32 = 2300;
/// It saves its mana for an ultimate that is ready within this many thousandths of a tick.
const SAVES_FOR: u32 = 10 * SECOND * 1000;

/// The school for each pick.
fn plan(battle: &Battle, seat: usize) -> Vec<usize> {
    let lore = battle.lore();
    let favourite = ((battle.seed() % lore.schools.len() as u64) as usize + seat) % lore.schools.len();
    if lore.tactics.picks.is_empty() { vec![favourite; lore.hero.picks.len()] } else { lore.tactics.picks.clone() }
}

/// It has paid for the schools of its plan, and for nothing that makes it stronger.
fn gifts(battle: &Battle, seat: usize) -> Gifts {
    let signatures = super::tactics(battle).signatures();
    Gifts {
        schools: plan(battle, seat).into_iter().fold(0, |mask, school| mask | 1 << school),
        spells: u64::MAX,
        signature: ((battle.seed() % signatures + seat as u64) % signatures) as u8,
        ..Gifts::default()
    }
}

/// Becomes him where it may and should, or picks a school.
pub(super) fn prepare(battle: &Battle, seat: usize) -> Option<Command> {
    let (lore, warden) = (battle.book.lore.as_ref()?, &battle.state.wardens[seat]);
    let Some(caster) = warden.caster.as_deref() else {
        return (lore.tactics.plays_him && warden.is_undecided()).then(|| Command::Attune(gifts(battle, seat)));
    };
    // One that a scenario or a player has given gifts keeps them.
    if warden.is_undecided() && caster.gifts == Gifts::default() && battle.state.has_waves {
        return Some(Command::Attune(gifts(battle, seat)));
    }
    let choice = battle.choice(seat).filter(|choice| choice.occasion == Occasion::School)?;
    let wanted = plan(battle, seat).get(caster.picks.len()).map(|&school| Prize::School(school));
    Some(Command::Choose {
        place: choice.options.iter().position(|option| Some(option.prize) == wanted).unwrap_or(0) as u8,
    })
}

/// A little beyond the middle of those that it senses near the nearest, since the rest follow them.
fn throng(from: Vec2, nearest: &[Sensed]) -> Option<Vec2> {
    let first = nearest.first()?.at;
    let near: Vec<Vec2> = nearest.iter().map(|body| body.at).filter(|&at| (at - first).is_within(6 * METRE)).collect();
    let sum = near.iter().fold(Vec2::ZERO, |sum, &at| sum + at);
    let middle = Vec2::new(sum.x / near.len() as i32, sum.y / near.len() as i32);
    Some(middle + (middle - from).heading().unit.stretched(METRE / 2))
}

/// How far from him a monster must be for an effect to be worth casting.
fn reach(battle: &Battle, effect: &EffectRule) -> Length {
    match effect.shape {
        Shape::Ray { length, .. } => length * 2 / 3,
        Shape::Zone(zone) if zone.motion == Motion::Follows => effect.radius.max(10 * METRE),
        _ if effect.at == Anchor::Caster => effect.radius,
        _ => battle.lore().hero.aim_range * 3 / 5,
    }
}

/// Where to cast this spell now, if at all.
fn target(battle: &Battle, seat: usize, known: &Known) -> Option<Vec2> {
    let (lore, warden) = (battle.lore(), &battle.state.wardens[seat]);
    let (spell, place, nearest) = (&lore.spells[known.spell], warden.place(), &warden.senses.nearest);
    let (effect, repertoire) = (&lore.effects[spell.effect], &lore.repertoires[spell.effect]);
    let within = |reach: Length| nearest.iter().filter(|body| (body.at - place).is_within(reach)).count();
    if repertoire.rows.is_empty() {
        let is_hurt = warden.health < warden.greatest_health(&battle.book) / 10 * 8;
        return (if effect.shield.is_some() { within(3 * METRE) > 0 } else { is_hurt }).then_some(place);
    }
    if let Shape::Summon { limit: Some(most) } = effect.shape {
        let raised = battle.caster_in(seat).minions.iter().filter(|raised| raised.effect == spell.effect).count();
        return (raised < most[usize::from(known.has_breadth)] as usize).then_some(place);
    }
    let boss = battle.boss().filter(|boss| (boss.at - place).is_within(reach(battle, effect)));
    let wanted = if spell.build_up > 0 {
        6
    } else if spell.cooldown > 4 * SECOND {
        3
    } else {
        1
    };
    if effect.heal > Decimal::ZERO && effect.zone().is_some() && within(reach(battle, effect)) >= wanted {
        return Some(place);
    }
    boss.map(|boss| boss.at)
        .filter(|_| wanted > 1)
        .or(throng(place, nearest).filter(|_| within(reach(battle, effect)) >= wanted))
}

/// The highest rank that is ready and has a use.
pub(super) fn cast(battle: &Battle, seat: usize) -> Option<Command> {
    let (warden, caster) = (&battle.state.wardens[seat], battle.state.wardens[seat].caster.as_deref()?);
    let mana = |known: &Known| battle.lore().spells[known.spell].mana * MANA;
    let is_due = |known: &&Known| {
        let soon = if battle.lore().spells[known.spell].build_up > 0 { SAVES_FOR } else { SAVES_FOR / 4 };
        known.wait < soon && mana(known) <= caster.greatest_mana(battle.lore())
    };
    // A lower rank leaves enough for any higher one that is nearly ready.
    let saved = |slot: usize| caster.spells[slot + 1..].iter().flatten().filter(is_due).map(mana).max().unwrap_or(0);
    let slots = caster.spells.iter().enumerate().rev().filter(|_| warden.is_exposed() && caster.charging.is_none());
    slots.filter_map(|(slot, known)| Some((slot, known.as_ref()?))).find_map(|(slot, known)| {
        let is_ready = known.wait == 0 && caster.mana >= mana(known) + saved(slot);
        Some(Command::Cast { slot: slot as u8, at: target(battle, seat, known).filter(|_| is_ready)? })
    })
}

/// Each tick: the staff at the nearest monster, a little astray, and a charge let go at its flash.
pub(super) fn attack(battle: &Battle, seat: usize) -> impl Iterator<Item = Command> {
    let warden = &battle.state.wardens[seat];
    let nearest =
        warden.senses.nearest.first().filter(|body| (body.at - warden.place()).is_within(battle.lore().hero.aim_range));
    let staff = nearest.filter(|_| !warden.is_sheltered()).map(|body| {
        let error =
            (battle.book.bots.aim_error.exact() * (body.at - warden.place()).heading().length as u32 / 2).floor();
        let stray = Vec2::direction(battle.dice().draw(FOR_STRAY, seat as u32)).stretched(error as Length);
        Command::fire(Trigger::Gun, Aim::Point((body.at + stray).at_height(0)))
    });
    let caster = battle.caster_in(seat);
    let is_flashing = caster.charging.is_some_and(|charging| {
        let charge = caster.spells[charging.slot].and_then(|known| battle.lore().spells[known.spell].charge);
        charge.is_some_and(|charge| battle.tick() - charging.since > charge.flash[0])
    });
    staff.into_iter().chain(is_flashing.then_some(Command::Release))
}
