//! Effects under way. They are timed here, since they reach heroes and buildings too, and the GPU gets each tick's
//! strikes.

use super::{Apple, apples, minions};
use crate::battle::Common;
use crate::exact::Decimal;
use crate::heroes::elementalist::{Shield, SupportPulse};
use crate::notice::Notice;
use crate::rules::{Anchor, EffectRule, Motion, Part, Shape, Zone};
use serde::{Deserialize, Serialize};
use throng_compute::units::{Health, METRE, TURN, Ticks, UNIT};
use throng_compute::{Cast, Seek, Summons, Vec2};

const FOR_AROUND: u32 = 1710;
/// Past these, what is newest is left out.
pub(super) const MOST_ACTIVE: usize = 512;
pub(crate) const MOST_CASTS: u32 = 512;
/// Between two darts of one throw.
const FAN: u32 = TURN / 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ActiveEffect {
    pub seat: usize,
    #[serde(rename = "art")]
    pub ability: usize,
    pub effect: usize,
    /// The place of the effect that it follows from. With none, it comes from wherever its caster is.
    pub source: Option<Vec2>,
    pub aim: Vec2,
    /// In 1/65536 m.
    pub position: Vec2,
    pub toward: Vec2,
    pub ordered: Ticks,
    pub begins: Ticks,
    pub ends: Option<Ticks>,
    /// Points added to its damage.
    pub gain: Decimal,
}

/// What a tick's effects come to.
#[derive(Clone, Debug, Default)]
pub(crate) struct PendingCasts {
    pub casts: Vec<Cast>,
    pub summons: Vec<Summons>,
    pub troops: Vec<throng_compute::Spawn>,
    pub pulses: Vec<SupportPulse>,
}

fn origin_of(common: &Common, active: &ActiveEffect) -> Vec2 {
    active.source.unwrap_or(common.party.heroes[active.seat].place())
}

fn anchored(common: &Common, active: &ActiveEffect, rule: &EffectRule) -> Vec2 {
    let (hero, origin) = (&common.party.heroes[active.seat], origin_of(common, active));
    let around = || {
        let turn = common.dice().draw(FOR_AROUND, (active.seat + 4 * common.effects.active.len()) as u32);
        origin + Vec2::direction(turn).stretched(rule.within / 2 + ((turn >> 16) % (rule.within as u32 / 2 + 1)) as i32)
    };
    let nearest = hero.senses.nearest.first().filter(|body| (body.at - origin).is_within(rule.within));
    let place = match rule.at {
        Anchor::Aim | Anchor::Healthiest => active.aim,
        Anchor::Caster => hero.place(),
        Anchor::Nearest => nearest.map_or_else(around, |body| body.at),
        Anchor::Around => around(),
    };
    place.bounded(common.arena.half_side as i32 * METRE)
}

fn order(common: &mut Common, mut active: ActiveEffect, delay: Ticks) -> Option<&mut ActiveEffect> {
    let rule = &common.rules.spell_rules().effects[active.effect];
    active.aim = anchored(common, &active, rule);
    (active.ordered, active.begins) = (common.clock.tick, common.clock.tick + delay + rule.warning);
    locate(common, &mut active, rule);
    if common.effects.active.len() >= MOST_ACTIVE {
        return None;
    }
    common.effects.active.push(active);
    common.effects.active.last_mut()
}

/// Sets off one of a caster's abilities, after a delay.
pub(crate) fn start(
    common: &mut Common,
    seat: usize,
    ability: usize,
    aim: Vec2,
    delay: Ticks,
) -> Option<&mut ActiveEffect> {
    let active = ActiveEffect {
        seat,
        ability,
        effect: common.party.heroes[seat].caster().abilities[ability].root,
        source: None,
        aim,
        position: Vec2::ZERO,
        toward: Vec2::new(0, UNIT),
        ordered: 0,
        begins: 0,
        ends: None,
        gain: Decimal::ZERO,
    };
    order(common, active, delay)
}

fn follow(common: &mut Common, earlier: &ActiveEffect, effect: usize) {
    let here = earlier.position.to_place();
    let rule = &common.rules.spell_rules().effects[effect];
    // What has a direction carries on in the earlier one's.
    let is_directed = matches!(rule.shape, Shape::Ray { .. } | Shape::Projectile { .. }) || rule.flies();
    let aim = here + earlier.toward.stretched(if is_directed { common.rules.spell_rules().hero.aim_range } else { 0 });
    order(common, ActiveEffect { effect, source: Some(here), aim, ends: None, gain: Decimal::ZERO, ..*earlier }, 0);
}

/// Puts it where it is until it begins, and where it stays if it does not move.
fn locate(common: &Common, active: &mut ActiveEffect, rule: &EffectRule) {
    let (origin, own) = (origin_of(common, active), common.party.heroes[active.seat].position);
    if active.aim != origin {
        active.toward = (active.aim - origin).heading().unit;
    }
    active.position = match rule.zone().map(|zone| zone.motion) {
        Some(Motion::Follows | Motion::Orbits { .. }) => own,
        Some(Motion::Flies { .. }) => origin.to_position(),
        _ if rule.at == Anchor::Caster => own,
        _ => active.aim.to_position(),
    };
}

pub(crate) fn positions_of(common: &Common, active: &ActiveEffect) -> Vec<Vec2> {
    let Some(Zone { motion: Motion::Orbits { out, turn, count }, .. }) =
        common.rules.spell_rules().effects[active.effect].zone()
    else {
        return vec![active.position];
    };
    let count = count + common.scale_of(active.seat, active.ability).more;
    let turned = common.clock.tick.saturating_sub(active.begins) % turn * TURN / turn;
    let blade = |nth: u32| active.position + Vec2::direction(turned + nth * TURN / count).stretched(out * 64);
    (0..count).map(blade).collect()
}

fn strike(common: &mut Common, active: &ActiveEffect, rule: &EffectRule, part: Part) {
    let Some(effect) = common.spell_compiler().effect_id(active.seat, active.ability, active.effect, part) else {
        return;
    };
    let (scale, origin) = (common.scale_of(active.seat, active.ability), origin_of(common, active));
    let bonus = if active.gain > Decimal::ZERO {
        scale.damage(rule, rule.damage + active.gain) - scale.damage(rule, rule.damage)
    } else {
        0
    };
    for at in positions_of(common, active).into_iter().map(Vec2::to_place) {
        let seek = if rule.at == Anchor::Healthiest { Seek::Healthiest(rule.within) } else { Seek::None };
        let mut cast = Cast { seek, bonus, ..Cast::new(active.seat as u8, effect, origin, at) };
        match rule.shape {
            Shape::Zone(Zone { strip: Some([length, _]), .. }) => {
                let half = active.toward.left().stretched(scale.size(length) / 2);
                (cast.from, cast.at) = (at - half, at + half);
            }
            Shape::Projectile { count, is_ring, .. } => {
                let flankers = if rule.then.is_some() { 0 } else { 2 * common.density.flankers };
                cast.count = count + scale.more + flankers;
                cast.fan = if is_ring { TURN / cast.count } else { FAN };
            }
            _ => {}
        }
        if cast.at == cast.from && matches!(rule.shape, Shape::Ray { .. } | Shape::Projectile { .. }) {
            cast.at = at + active.toward.stretched(METRE);
        }
        common.pending.casts.push(cast);
    }
}

/// `acts` is false between a zone's periods, when only its aura holds.
fn support(common: &mut Common, active: &ActiveEffect, rule: &EffectRule, acts: bool) {
    let heals = acts && (rule.heal + rule.repair > Decimal::ZERO || rule.shield.is_some());
    if !heals && rule.aura == Default::default() {
        return;
    }
    let (scale, tick) = (common.scale_of(active.seat, active.ability), common.clock.tick);
    let amount = |points: Decimal| -> Health { if acts { scale.aid(rule, points) } else { 0 } };
    let shield = rule.shield.map_or(Shield::default(), |shield| Shield {
        amount: amount(shield.amount),
        until: tick + scale.time(shield.lasts),
        parries_until: tick + shield.parry,
        label: common.party.heroes[active.seat].caster().abilities[active.ability].label,
    });
    let pulses: Vec<SupportPulse> = (positions_of(common, active).into_iter())
        .map(|position| SupportPulse {
            at: position.to_place(),
            radius: scale.size(rule.radius),
            heal: amount(rule.heal),
            repair: amount(rule.repair),
            shield,
            aura: rule.aura.times(scale.potency),
        })
        .collect();
    common.pending.pulses.extend(pulses);
}

fn begin(common: &mut Common, active: &mut ActiveEffect, rule: &EffectRule) {
    let (scale, tick, at) =
        (common.scale_of(active.seat, active.ability), common.clock.tick, active.position.to_place());
    let (seat, look) = (active.seat as u8, active.effect as u8);
    common.notices.push(Notice::Worked {
        seat,
        look,
        from: origin_of(common, active),
        at,
        radius: scale.size(rule.radius),
    });
    active.ends = rule.lasts.map(|lasts| tick + scale.time(lasts));
    match rule.shape {
        Shape::Zone(Zone { motion: Motion::Flies { speed }, .. }) => {
            let distance = (active.aim - at).heading().length as u32 * 64;
            active.ends = Some(tick + ((distance + speed as u32 / 2) / speed as u32).max(1));
        }
        Shape::Zone(_) | Shape::Cue => {}
        Shape::Summon { limit } => minions::raise_minions(common, active, rule, limit),
        Shape::Apple => {
            let (heal, repair) = (scale.aid(rule, rule.heal), scale.aid(rule, rule.repair));
            apples::drop_apple(common, Apple { at, until: active.ends, heal, repair });
        }
        _ => {
            strike(common, active, rule, Part::Hit);
            support(common, active, rule, true);
        }
    }
    rule.with.into_iter().for_each(|effect| follow(common, active, effect));
}

/// One tick of a zone. Returns whether it goes on.
fn keep_zone(common: &mut Common, active: &mut ActiveEffect, rule: &EffectRule, zone: Zone) -> bool {
    let (age, owner) = (common.clock.tick - active.begins, &common.party.heroes[active.seat]);
    let goes_on = active.ends.is_none_or(|ends| common.clock.tick < ends);
    match zone.motion {
        Motion::Follows | Motion::Orbits { .. } => {
            active.position = owner.position;
            if !owner.is_standing() {
                return goes_on;
            }
        }
        Motion::Flies { speed } if age > 0 => {
            active.position += active.toward.stretched(speed);
            let flown = |ticks: Ticks, gap: i32| i64::from(ticks) * i64::from(speed) / 64 / i64::from(gap);
            for &(effect, _) in rule.each_metres.iter().filter(|&&(_, gap)| flown(age, gap) > flown(age - 1, gap)) {
                follow(common, active, effect);
            }
        }
        _ => {}
    }
    let is_due = |period: Ticks| age > 0 && age.is_multiple_of(period);
    if is_due(zone.period) {
        strike(common, active, rule, Part::Hit);
    }
    if goes_on {
        strike(common, active, rule, Part::Presence);
    }
    support(common, active, rule, is_due(zone.period));
    for &(effect, _) in rule.every.iter().filter(|timer| is_due(timer.1)) {
        follow(common, active, effect);
    }
    goes_on
}

/// Returns whether it goes on.
fn work(common: &mut Common, active: &mut ActiveEffect, rule: &EffectRule) -> bool {
    if common.clock.tick <= active.begins {
        locate(common, active, rule);
    }
    if common.clock.tick < active.begins {
        return true;
    }
    if common.clock.tick == active.begins {
        begin(common, active, rule);
    }
    let goes_on = rule.zone().is_some_and(|zone| keep_zone(common, active, rule, zone));
    // A projectile's end is the GPU's to find.
    if !goes_on && !matches!(rule.shape, Shape::Projectile { .. }) {
        rule.then.into_iter().for_each(|effect| follow(common, active, effect));
    }
    goes_on
}

/// What one effect starts at once has its turn in the same tick.
pub(crate) fn run(common: &mut Common) {
    let rules = common.rules.clone();
    let (effects, mut kept) = (&rules.spell_rules.as_ref().expect("it has casters").effects, Vec::new());
    let mut next = 0;
    while let Some(mut active) = common.effects.active.get(next).copied() {
        let rule = &effects[active.effect];
        if work(common, &mut active, rule) {
            kept.push(active);
        }
        next += 1;
    }
    common.effects.active = kept;
    common.pending.casts.truncate(MOST_CASTS as usize);
}

/// The place among the active effects of what this ability has in flight.
pub(crate) fn in_flight(common: &Common, seat: usize, ability: usize) -> Option<usize> {
    common.effects.active.iter().position(|active| {
        (active.seat, active.ability) == (seat, ability)
            && active.begins < common.clock.tick
            && common.rules.spell_rules().effects[active.effect].flies()
    })
}
