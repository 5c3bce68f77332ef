//! His arts as rows of the world's tables, with every amount worked out exactly and rounded once.

use super::arts::{Scale, each_time};
use super::{AILMENT_LABEL, Art, Boons, Caster, Rider};
use crate::battle::Battle;
use crate::exact::{Decimal, Exact};
use crate::rules::{self, AilmentRule, DoseRule, EffectRule, Lore, MINION_ROWS, Part, ROWS};
use throng_compute::limits::MAX_LEAPS;
use throng_compute::units::{Length, METRE, SECOND, WHOLE, WHOLE_SHARE};
use throng_compute::{
    Affliction, Ailment, AilmentId, Chain, Content, Effect, EffectId, Minion, Missile, Payload, Potency, Ray, Shape,
};

const MISSILE_RADIUS: Length = METRE / 4;
const MOST_PIERCED: u32 = 5;
const MOST_AFFLICTIONS: usize = 4;
/// Of a dose's level, and of its ticks.
const MOST_DOSED: u32 = 4095;

/// All of a caster that his rows are made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kit(Vec<Art>, Boons, Vec<DoseRule>, Vec<usize>, Vec<[bool; 2]>);

impl Caster {
    pub fn kit(&self) -> Kit {
        Kit(self.arts.clone(), self.boons, self.runes.clone(), self.picks.clone(), self.paths().collect())
    }

    pub fn has_kit(&self, Kit(arts, boons, runes, picks, paths): &Kit) -> bool {
        (&self.arts, &self.boons, &self.runes, &self.picks) == (arts, boons, runes, picks)
            && self.paths().eq(paths.iter().copied())
    }

    fn paths(&self) -> impl Iterator<Item = [bool; 2]> {
        self.known().map(|known| [known.has_might, known.has_breadth])
    }

    fn riders(&self, lore: &Lore, rider: Rider) -> Vec<DoseRule> {
        match rider {
            Rider::Schools => self.open_schools(lore).flat_map(|school| school.lays.clone()).collect(),
            Rider::School(school) if self.rank(school) > 0 && lore.schools[school].lays_in_spells => {
                lore.schools[school].lays.clone()
            }
            Rider::Runes => self.runes.clone(),
            _ => Vec::new(),
        }
    }
}

fn permille(share: Decimal) -> u32 {
    (share.exact() * 1000).round()
}

fn affliction(dose: &DoseRule) -> Affliction {
    Affliction {
        ailment: AilmentId(dose.ailment as u8),
        amount: dose.amount.clamp(1, MOST_DOSED),
        ticks: dose.lasts.min(MOST_DOSED),
        chance: dose.chance.exact().chance(),
    }
}

impl Battle {
    pub(crate) fn effect_id(&self, seat: usize, art: usize, effect: usize, part: Part) -> Option<EffectId> {
        let row = self.caster_in(seat).row(self.lore(), art, effect, part)?;
        Some(EffectId((self.first_art + seat * ROWS + row) as u16))
    }

    fn payload(&self, seat: usize, art: usize, (rule, part): (&EffectRule, Part), scale: &Scale) -> Payload {
        let (lore, caster) = (self.lore(), self.caster_in(seat));
        let is_kept_on = |dose: &DoseRule| rule.zone().is_some() && !lore.ailments[dose.ailment].builds_up();
        let scaled = |dose: &DoseRule| {
            let amount = if is_kept_on(dose) { Exact::ONE } else { each_time(rule, dose.amount) * scale.potency };
            let lasts = if rule.zone().is_some() { dose.lasts } else { scale.time(dose.lasts) };
            affliction(&DoseRule { amount: amount.round(), lasts, ..*dose })
        };
        let own = rule.lays.iter().filter(|dose| is_kept_on(dose) == (part == Part::Presence)).map(scaled);
        if part == Part::Presence {
            let onset = |(ailment, pulse): (usize, usize)| {
                Some((AilmentId(ailment as u8), self.effect_id(seat, art, pulse, Part::Hit)?))
            };
            return Payload {
                afflictions: own.collect(),
                slow: (rule.slow.exact() * WHOLE).round(),
                on_onset: rule.on_new.and_then(onset),
                ..Payload::default()
            };
        }
        let riders = if rule.damage > Decimal::ZERO { caster.riders(lore, caster.arts[art].rider) } else { Vec::new() };
        Payload {
            afflictions: own.chain(riders.iter().map(affliction)).take(MOST_AFFLICTIONS).collect(),
            shove: rule.knock_back,
            when_pinned: rule.pinned.as_ref().map(affliction),
            is_once: rule.is_once,
            ..Payload::default()
        }
    }

    fn effect_row(&self, seat: usize, art: usize, (effect, part): (usize, Part)) -> Effect {
        let (rule, scale) = (&self.lore().effects[effect], self.scale_of(seat, art));
        let (shape, reach) = match rule.shape {
            rules::Shape::Ray { length, width, stops_at_aim } => {
                (Shape::Lane { width: scale.size(width), stops_at_aim }, scale.size(length))
            }
            rules::Shape::Zone(rules::Zone { strip: Some([length, width]), .. }) => {
                (Shape::Lane { width: scale.size(width), stops_at_aim: false }, scale.size(length))
            }
            rules::Shape::Projectile { speed, range, pierce, stops_at_aim, .. } => {
                let then = rule.then.and_then(|then| self.effect_id(seat, art, then, Part::Hit));
                let targets = ((pierce + 1) * if then.is_some() { 1 } else { self.density.pierce }).min(MOST_PIERCED);
                (
                    Shape::Missile(Missile {
                        speed,
                        radius: MISSILE_RADIUS,
                        targets,
                        stops_at_aim,
                        then,
                        ..Missile::default()
                    }),
                    range,
                )
            }
            rules::Shape::Chain { targets, reach, prefers } => {
                let targets = ((targets + scale.more) * self.density.leaps).min(MAX_LEAPS);
                let prefers = prefers.map(|ailment| AilmentId(ailment as u8));
                (Shape::Chain(Chain { targets, prefers, ..Chain::default() }), scale.size(reach))
            }
            rules::Shape::Strike => (Shape::Ray(Ray::default()), 0),
            _ => (Shape::default(), scale.size(rule.radius)),
        };
        Effect {
            shape,
            reach,
            label: self.caster_in(seat).arts[art].label,
            look: effect as u8 + 1,
            damage: if part == Part::Hit { scale.damage(rule, rule.damage) } else { 0 },
            is_grounded: rule.is_ground,
            payload: self.payload(seat, art, (rule, part), &scale),
            ..Effect::default()
        }
    }

    fn minion_row(&self, seat: usize, art: usize, summon: usize) -> Minion {
        let rule = &self.lore().summons[summon];
        Minion {
            health: rule.health.map(|health| health.exact().health()),
            speed: rule.speed,
            radius: rule.radius,
            flies: rule.flies,
            leash: self.lore().hero.leash,
            range: self.scale_of(seat, art).size(rule.range),
            period: rule.every,
            weapon: self.effect_id(seat, art, rule.attack, Part::Hit).expect("the rules give every attack a row"),
            keeps_prey: rule.keeps_prey,
            devours: rule.devours,
            look: summon as u8,
            ..Minion::default()
        }
    }

    /// An ailment that one of his spells lays counts as that spell's, and grows with it.
    fn potency(&self, seat: usize, index: usize, rule: &AilmentRule) -> Potency {
        let (lore, Some(caster)) =
            (self.lore(), self.state.wardens.get(seat).and_then(|warden| warden.caster.as_deref()))
        else {
            return Potency::default();
        };
        let lays_it = |&art: &usize| {
            let mut effects = lore.repertoires[caster.arts[art].root].rows.iter().map(|row| &lore.effects[row.0]);
            effects.any(|effect| effect.lays.iter().any(|dose| dose.ailment == index))
        };
        let spell = caster.known().map(|known| known.art).find(lays_it);
        let a_beat = |amount: Decimal| {
            amount.exact() * self.scale_of(seat, spell.unwrap_or(0)).damage * self.book.clock.beat / SECOND
        };
        let overload = |pulse: usize| {
            let art = caster.arts.iter().position(|art| (art.root, art.label) == (pulse, AILMENT_LABEL))?;
            self.effect_id(seat, art, pulse, Part::Hit)
        };
        Potency {
            label: spell.map_or(AILMENT_LABEL, |art| caster.arts[art].label),
            flat: a_beat(rule.damage).health(),
            share: (a_beat(rule.share) * WHOLE_SHARE).floor().min(WHOLE_SHARE),
            overload: rule.overload.and_then(overload),
            ..Potency::default()
        }
    }

    fn ailment_row(&self, (index, rule): (usize, &AilmentRule)) -> Ailment {
        Ailment {
            most: rule.most,
            lasts_permille: rule.lasts_on.map(permille),
            resets: rule.becomes.is_some() || rule.overload.is_some(),
            becomes: rule.becomes.map(|next| (AilmentId(next as u8), self.lore().ailments[next].lasts)),
            barred_by: rule.barred_by.map(|other| AilmentId(other as u8)),
            rest: rule.rest,
            hold: rule.hold,
            takes_more: permille(rule.takes_more),
            deals_less: permille(rule.deals_less),
            by_seat: std::array::from_fn(|seat| self.potency(seat, index, rule)),
            ..Ailment::default()
        }
    }

    /// Each seat has a block of rows from `first_art` on, so that none moves as another's grow.
    pub(crate) fn add_arts(&self, content: &mut Content) {
        for (seat, warden) in self.state.wardens.iter().enumerate() {
            let Some(caster) = &warden.caster else { continue };
            content.effects.resize(self.first_art + seat * ROWS, Effect::default());
            content.minions.resize(seat * MINION_ROWS, Minion::default());
            for (art, repertoire) in caster.arts.iter().map(|art| &self.lore().repertoires[art.root]).enumerate() {
                content.effects.extend(repertoire.rows.iter().map(|&row| self.effect_row(seat, art, row)));
                content.minions.extend(repertoire.summons.iter().map(|&summon| self.minion_row(seat, art, summon)));
            }
            content.effects.resize(self.first_art + (seat + 1) * ROWS, Effect::default());
            content.minions.resize((seat + 1) * MINION_ROWS, Minion::default());
        }
        if self.has_casters() {
            content.ailments = self.lore().ailments.iter().enumerate().map(|row| self.ailment_row(row)).collect();
            content.watched_label = Some(super::SIGNATURE_LABEL);
        }
    }
}
