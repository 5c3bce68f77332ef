//! Effects under way. They are timed here, since they reach heroes and buildings too, and the GPU gets each tick's strikes.

use super::favour::Shield;
use super::{Aid, Apple};
use crate::battle::Battle;
use crate::command::Notice;
use crate::exact::Decimal;
use crate::rules::{Anchor, EffectRule, Motion, Part, Shape, Zone};
use serde::{Deserialize, Serialize};
use throng_compute::units::{Health, METRE, TURN, Ticks, UNIT};
use throng_compute::{Cast, Seek, Summons, Vec2};

const FOR_AROUND: u32 = 1710;
/// Past these, what is newest is left out.
pub(super) const MOST_WORKINGS: usize = 512;
pub(crate) const MOST_CASTS: u32 = 512;
/// Between two darts of one throw.
const FAN: u32 = TURN / 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Working {
    pub seat: usize,
    pub art: usize,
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

/// What a tick's workings come to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conjured {
    pub casts: Vec<Cast>,
    pub summons: Vec<Summons>,
    pub aids: Vec<Aid>,
}

impl Battle {
    fn origin(&self, working: &Working) -> Vec2 {
        working.source.unwrap_or(self.state.wardens[working.seat].place())
    }

    fn anchored(&self, working: &Working, rule: &EffectRule) -> Vec2 {
        let (warden, origin) = (&self.state.wardens[working.seat], self.origin(working));
        let around = || {
            let turn = self.dice().draw(FOR_AROUND, (working.seat + 4 * self.state.workings.len()) as u32);
            origin
                + Vec2::direction(turn)
                    .stretched(rule.within / 2 + ((turn >> 16) % (rule.within as u32 / 2 + 1)) as i32)
        };
        let nearest = warden.senses.nearest.first().filter(|body| (body.at - origin).is_within(rule.within));
        let place = match rule.at {
            Anchor::Aim | Anchor::Healthiest => working.aim,
            Anchor::Caster => warden.place(),
            Anchor::Nearest => nearest.map_or_else(around, |body| body.at),
            Anchor::Around => around(),
        };
        place.bounded(self.state.arena.half_side as i32 * METRE)
    }

    fn order(&mut self, mut working: Working, delay: Ticks) -> Option<&mut Working> {
        let rule = &self.lore().effects[working.effect];
        working.aim = self.anchored(&working, rule);
        (working.ordered, working.begins) = (self.tick(), self.tick() + delay + rule.warning);
        self.place(&mut working, rule);
        if self.state.workings.len() >= MOST_WORKINGS {
            return None;
        }
        self.state.workings.push(working);
        self.state.workings.last_mut()
    }

    /// Sets one of his arts to work, after a delay.
    pub(crate) fn start(&mut self, seat: usize, art: usize, aim: Vec2, delay: Ticks) -> Option<&mut Working> {
        let working = Working {
            seat,
            art,
            effect: self.caster_in(seat).arts[art].root,
            source: None,
            aim,
            position: Vec2::ZERO,
            toward: Vec2::new(0, UNIT),
            ordered: 0,
            begins: 0,
            ends: None,
            gain: Decimal::ZERO,
        };
        self.order(working, delay)
    }

    fn follow(&mut self, earlier: &Working, effect: usize) {
        let here = earlier.position.to_place();
        let rule = &self.lore().effects[effect];
        // What has a direction carries on in the earlier one's.
        let is_directed = matches!(rule.shape, Shape::Ray { .. } | Shape::Projectile { .. }) || rule.flies();
        let aim = here + earlier.toward.stretched(if is_directed { self.lore().hero.aim_range } else { 0 });
        self.order(Working { effect, source: Some(here), aim, ends: None, gain: Decimal::ZERO, ..*earlier }, 0);
    }

    /// Puts it where it is until it begins, and where it stays if it does not move.
    fn place(&self, working: &mut Working, rule: &EffectRule) {
        let (origin, own) = (self.origin(working), self.state.wardens[working.seat].position);
        if working.aim != origin {
            working.toward = (working.aim - origin).heading().unit;
        }
        working.position = match rule.zone().map(|zone| zone.motion) {
            Some(Motion::Follows | Motion::Orbits { .. }) => own,
            Some(Motion::Flies { .. }) => origin.to_position(),
            _ if rule.at == Anchor::Caster => own,
            _ => working.aim.to_position(),
        };
    }

    pub(crate) fn positions_of(&self, working: &Working) -> Vec<Vec2> {
        let Some(Zone { motion: Motion::Orbits { out, turn, count }, .. }) = self.lore().effects[working.effect].zone()
        else {
            return vec![working.position];
        };
        let count = count + self.scale_of(working.seat, working.art).more;
        let turned = self.tick().saturating_sub(working.begins) % turn * TURN / turn;
        let blade = |nth: u32| working.position + Vec2::direction(turned + nth * TURN / count).stretched(out * 64);
        (0..count).map(blade).collect()
    }

    fn strike(&mut self, working: &Working, rule: &EffectRule, part: Part) {
        let Some(effect) = self.effect_id(working.seat, working.art, working.effect, part) else { return };
        let (scale, origin) = (self.scale_of(working.seat, working.art), self.origin(working));
        let bonus = if working.gain > Decimal::ZERO {
            scale.damage(rule, rule.damage + working.gain) - scale.damage(rule, rule.damage)
        } else {
            0
        };
        for at in self.positions_of(working).into_iter().map(Vec2::to_place) {
            let seek = if rule.at == Anchor::Healthiest { Seek::Healthiest(rule.within) } else { Seek::None };
            let mut cast = Cast { seek, bonus, ..Cast::new(working.seat as u8, effect, origin, at) };
            match rule.shape {
                Shape::Zone(Zone { strip: Some([length, _]), .. }) => {
                    let half = working.toward.left().stretched(scale.size(length) / 2);
                    (cast.from, cast.at) = (at - half, at + half);
                }
                Shape::Projectile { count, is_ring, .. } => {
                    let flankers = if rule.then.is_some() { 0 } else { 2 * self.density.flankers };
                    cast.count = count + scale.more + flankers;
                    cast.fan = if is_ring { TURN / cast.count } else { FAN };
                }
                _ => {}
            }
            if cast.at == cast.from && matches!(rule.shape, Shape::Ray { .. } | Shape::Projectile { .. }) {
                cast.at = at + working.toward.stretched(METRE);
            }
            self.conjured.casts.push(cast);
        }
    }

    /// `acts` is false between a zone's periods, when only its blessing holds.
    fn aid(&mut self, working: &Working, rule: &EffectRule, acts: bool) {
        let heals = acts && (rule.heal + rule.repair > Decimal::ZERO || rule.shield.is_some());
        if !heals && rule.blessing == Default::default() {
            return;
        }
        let (scale, tick) = (self.scale_of(working.seat, working.art), self.tick());
        let amount = |points: Decimal| -> Health { if acts { scale.aid(rule, points) } else { 0 } };
        let shield = rule.shield.map_or(Shield::default(), |shield| Shield {
            amount: amount(shield.amount),
            until: tick + scale.time(shield.lasts),
            parries_until: tick + shield.parry,
            label: self.caster_in(working.seat).arts[working.art].label,
        });
        let aids: Vec<Aid> = (self.positions_of(working).into_iter())
            .map(|position| Aid {
                at: position.to_place(),
                radius: scale.size(rule.radius),
                heal: amount(rule.heal),
                repair: amount(rule.repair),
                shield,
                blessing: rule.blessing.times(scale.potency),
            })
            .collect();
        self.conjured.aids.extend(aids);
    }

    fn begin(&mut self, working: &mut Working, rule: &EffectRule) {
        let (scale, tick, at) = (self.scale_of(working.seat, working.art), self.tick(), working.position.to_place());
        let (seat, look) = (working.seat as u8, working.effect as u8);
        self.notices.push(Notice::Worked {
            seat,
            look,
            from: self.origin(working),
            at,
            radius: scale.size(rule.radius),
        });
        working.ends = rule.lasts.map(|lasts| tick + scale.time(lasts));
        match rule.shape {
            Shape::Zone(Zone { motion: Motion::Flies { speed }, .. }) => {
                let distance = (working.aim - at).heading().length as u32 * 64;
                working.ends = Some(tick + ((distance + speed as u32 / 2) / speed as u32).max(1));
            }
            Shape::Zone(_) | Shape::Cue => {}
            Shape::Summon { limit } => self.raise_minions(working, rule, limit),
            Shape::Apple => {
                let (heal, repair) = (scale.aid(rule, rule.heal), scale.aid(rule, rule.repair));
                self.drop_apple(Apple { at, until: working.ends, heal, repair });
            }
            _ => {
                self.strike(working, rule, Part::Hit);
                self.aid(working, rule, true);
            }
        }
        rule.with.into_iter().for_each(|effect| self.follow(working, effect));
    }

    /// One tick of a zone. Returns whether it goes on.
    fn keep_zone(&mut self, working: &mut Working, rule: &EffectRule, zone: Zone) -> bool {
        let (age, owner) = (self.tick() - working.begins, &self.state.wardens[working.seat]);
        let goes_on = working.ends.is_none_or(|ends| self.tick() < ends);
        match zone.motion {
            Motion::Follows | Motion::Orbits { .. } => {
                working.position = owner.position;
                if !owner.is_standing() {
                    return goes_on;
                }
            }
            Motion::Flies { speed } if age > 0 => {
                working.position += working.toward.stretched(speed);
                let flown = |ticks: Ticks, gap: i32| i64::from(ticks) * i64::from(speed) / 64 / i64::from(gap);
                for &(effect, _) in rule.each_metres.iter().filter(|&&(_, gap)| flown(age, gap) > flown(age - 1, gap)) {
                    self.follow(working, effect);
                }
            }
            _ => {}
        }
        let is_due = |period: Ticks| age > 0 && age.is_multiple_of(period);
        if is_due(zone.period) {
            self.strike(working, rule, Part::Hit);
        }
        if goes_on {
            self.strike(working, rule, Part::Presence);
        }
        self.aid(working, rule, is_due(zone.period));
        for &(effect, _) in rule.every.iter().filter(|timer| is_due(timer.1)) {
            self.follow(working, effect);
        }
        goes_on
    }

    /// Returns whether it goes on.
    fn work(&mut self, working: &mut Working, rule: &EffectRule) -> bool {
        if self.tick() <= working.begins {
            self.place(working, rule);
        }
        if self.tick() < working.begins {
            return true;
        }
        if self.tick() == working.begins {
            self.begin(working, rule);
        }
        let goes_on = rule.zone().is_some_and(|zone| self.keep_zone(working, rule, zone));
        // A projectile's end is the GPU's to find.
        if !goes_on && !matches!(rule.shape, Shape::Projectile { .. }) {
            rule.then.into_iter().for_each(|effect| self.follow(working, effect));
        }
        goes_on
    }

    /// What one working starts at once has its turn in the same tick.
    pub(super) fn run_workings(&mut self) {
        let book = self.book.clone();
        let (effects, mut kept) = (&book.lore.as_ref().expect("it has casters").effects, Vec::new());
        let mut next = 0;
        while let Some(mut working) = self.state.workings.get(next).copied() {
            let rule = &effects[working.effect];
            if self.work(&mut working, rule) {
                kept.push(working);
            }
            next += 1;
        }
        self.state.workings = kept;
        self.conjured.casts.truncate(MOST_CASTS as usize);
    }

    /// The place among the workings of what this art has in flight.
    pub(crate) fn in_flight(&self, seat: usize, art: usize) -> Option<usize> {
        self.state.workings.iter().position(|working| {
            (working.seat, working.art) == (seat, art)
                && working.begins < self.tick()
                && self.lore().effects[working.effect].flies()
        })
    }
}
