//! The Elementalist's abilities as rows of the world's tables, with every amount worked out exactly and rounded once.

use crate::exact::{Decimal, Exact};
use crate::heroes::Hero;
use crate::heroes::elementalist::{AILMENT_LABEL, Ability, Bonuses, Caster, Rider, SIGNATURE_LABEL, Scale, each_time};
use crate::rules::{
    self, AilmentRule, CommonRules, Density, DoseRule, EffectRule, MINION_ROWS, Part, ROWS, SpellRules,
};
use throng_compute::limits::{MAX_HEROES, MAX_LEAPS};
use throng_compute::units::{Length, METRE, SECOND, WHOLE, WHOLE_SHARE};
use throng_compute::{
    Affliction, Ailment, AilmentId, Attack, AttackStyle, Chain, Content, Effect, EffectId, Kind, Minion, Missile,
    Payload, Potency, Ray, Shape,
};

const MISSILE_RADIUS: Length = METRE / 4;
const TROOP_HEIGHT: Length = 2 * METRE;
const MOST_PIERCED: u32 = 5;
const MOST_AFFLICTIONS: usize = 4;
/// Of a dose's level, and of its ticks.
const MOST_DOSED: u32 = 4095;

/// All of a caster that its rows are made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kit(Vec<Ability>, Bonuses, Vec<DoseRule>, Vec<usize>, Vec<[bool; 2]>);

impl Caster {
    pub fn kit(&self) -> Kit {
        Kit(self.abilities.clone(), self.bonuses, self.runes.clone(), self.picks.clone(), self.paths().collect())
    }

    pub fn has_kit(&self, Kit(abilities, bonuses, runes, picks, paths): &Kit) -> bool {
        (&self.abilities, &self.bonuses, &self.runes, &self.picks) == (abilities, bonuses, runes, picks)
            && self.paths().eq(paths.iter().copied())
    }

    fn paths(&self) -> impl Iterator<Item = [bool; 2]> {
        self.known().map(|known| [known.has_might, known.has_breadth])
    }

    fn riders(&self, spell_rules: &SpellRules, rider: Rider) -> Vec<DoseRule> {
        match rider {
            Rider::Schools => self.open_schools(spell_rules).flat_map(|school| school.lays.clone()).collect(),
            Rider::School(school) if self.rank(school) > 0 && spell_rules.schools[school].lays_in_spells => {
                spell_rules.schools[school].lays.clone()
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

/// Each seat has a block of rows from `first_row` on, so that none moves as another's grow.
pub(crate) struct SpellCompiler<'a> {
    pub rules: &'a CommonRules,
    pub density: &'a Density,
    pub heroes: &'a [Hero],
    pub first_row: usize,
}

impl SpellCompiler<'_> {
    fn scale_of(&self, seat: usize, ability: usize) -> Scale {
        self.heroes[seat].scale(self.rules, self.density, ability)
    }

    pub(crate) fn effect_id(&self, seat: usize, ability: usize, effect: usize, part: Part) -> Option<EffectId> {
        let row = self.heroes[seat].caster().row(self.rules.spell_rules(), ability, effect, part)?;
        Some(EffectId((self.first_row + seat * ROWS + row) as u16))
    }

    fn payload(&self, seat: usize, ability: usize, (rule, part): (&EffectRule, Part), scale: &Scale) -> Payload {
        let (spell_rules, caster) = (self.rules.spell_rules(), self.heroes[seat].caster());
        let is_kept_on = |dose: &DoseRule| rule.zone().is_some() && !spell_rules.ailments[dose.ailment].builds_up();
        let scaled = |dose: &DoseRule| {
            let amount = if is_kept_on(dose) { Exact::ONE } else { each_time(rule, dose.amount) * scale.potency };
            let lasts = if rule.zone().is_some() { dose.lasts } else { scale.time(dose.lasts) };
            affliction(&DoseRule { amount: amount.round(), lasts, ..*dose })
        };
        let own = rule.lays.iter().filter(|dose| is_kept_on(dose) == (part == Part::Presence)).map(scaled);
        if part == Part::Presence {
            let onset = |(ailment, pulse): (usize, usize)| {
                Some((AilmentId(ailment as u8), self.effect_id(seat, ability, pulse, Part::Hit)?))
            };
            return Payload {
                afflictions: own.collect(),
                slow: (rule.slow.exact() * WHOLE).round(),
                on_onset: rule.on_new.and_then(onset),
                ..Payload::default()
            };
        }
        let riders = if rule.damage > Decimal::ZERO {
            caster.riders(spell_rules, caster.abilities[ability].rider)
        } else {
            Vec::new()
        };
        Payload {
            afflictions: own.chain(riders.iter().map(affliction)).take(MOST_AFFLICTIONS).collect(),
            shove: rule.knock_back,
            when_pinned: rule.pinned.as_ref().map(affliction),
            is_once: rule.is_once,
            ..Payload::default()
        }
    }

    fn effect_row(&self, seat: usize, ability: usize, (effect, part): (usize, Part)) -> Effect {
        let (rule, scale) = (&self.rules.spell_rules().effects[effect], self.scale_of(seat, ability));
        let (shape, reach) = match rule.shape {
            rules::Shape::Ray { length, width, stops_at_aim } => {
                (Shape::Lane { width: scale.size(width), stops_at_aim }, scale.size(length))
            }
            rules::Shape::Zone(rules::Zone { strip: Some([length, width]), .. }) => {
                (Shape::Lane { width: scale.size(width), stops_at_aim: false }, scale.size(length))
            }
            rules::Shape::Projectile { speed, range, pierce, stops_at_aim, .. } => {
                let then = rule.then.and_then(|then| self.effect_id(seat, ability, then, Part::Hit));
                let targets = ((pierce + 1) * if then.is_some() { 1 } else { self.density.pierce }).min(MOST_PIERCED);
                (Shape::Missile(Missile { speed, radius: MISSILE_RADIUS, targets, stops_at_aim, then }), range)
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
            label: self.heroes[seat].caster().abilities[ability].label,
            look: effect as u8 + 1,
            damage: if part == Part::Hit { scale.damage(rule, rule.damage) } else { 0 },
            is_grounded: rule.is_ground,
            payload: self.payload(seat, ability, (rule, part), &scale),
            ..Effect::default()
        }
    }

    fn minion_row(&self, seat: usize, ability: usize, summon: usize) -> Minion {
        let rule = &self.rules.spell_rules().summons[summon];
        Minion {
            health: rule.health.map(|health| health.exact().health()),
            speed: rule.speed,
            radius: rule.radius,
            flies: rule.flies,
            leash: self.rules.spell_rules().hero.leash,
            range: self.scale_of(seat, ability).size(rule.range),
            period: rule.every,
            weapon: self.effect_id(seat, ability, rule.attack, Part::Hit).expect("the rules give every attack a row"),
            keeps_prey: rule.keeps_prey,
            devours: rule.devours,
            look: summon as u8,
        }
    }

    /// A summon as a body. A seat that cannot raise it still has the kind, so that no kind ever moves.
    fn troop_kind(&self, seat: usize, summon: usize, content: &Content) -> Kind {
        let spell_rules = self.rules.spell_rules();
        let (rule, caster) =
            (&spell_rules.summons[summon], self.heroes.get(seat).and_then(|hero| hero.caster.as_deref()));
        let raises_it = |ability: &Ability| {
            let graph = &spell_rules.graphs[ability.root];
            graph.summons.contains(&summon) && graph.effects.iter().any(|&effect| spell_rules.effects[effect].grows)
        };
        let minion = caster.and_then(|caster| caster.abilities.iter().position(raises_it));
        let attack = minion.map(|ability| self.minion_row(seat, ability, summon)).map(|minion| {
            let weapon = &content.effects[usize::from(minion.weapon.0)];
            let style = match weapon.shape {
                Shape::Missile(Missile { speed, radius, .. }) => AttackStyle::Projectile {
                    radius,
                    height: METRE,
                    speed,
                    lasts: (weapon.reach * 64 / speed).max(1) as u32,
                },
                _ => AttackStyle::Strike,
            };
            let (range, cooldown, effect) = (minion.range, minion.period, Some(minion.weapon));
            Attack { style, damage: weapon.damage, range, cooldown, stagger: cooldown, effect, ..Attack::default() }
        });
        Kind {
            radius: rule.radius,
            height: TROOP_HEIGHT,
            health: rule.health.map_or(1, |health| health.exact().health()),
            speed: rule.speed,
            hold: attack.filter(|attack| attack.style != AttackStyle::Strike).map_or(0, |attack| attack.range),
            attack,
            ..Kind::default()
        }
    }

    /// An ailment that one of the Elementalist's spells lays counts as that spell's, and grows with it.
    fn potency(&self, seat: usize, index: usize, rule: &AilmentRule) -> Potency {
        let (spell_rules, Some(caster)) =
            (self.rules.spell_rules(), self.heroes.get(seat).and_then(|hero| hero.caster.as_deref()))
        else {
            return Potency::default();
        };
        let lays_it = |&ability: &usize| {
            let mut effects =
                spell_rules.graphs[caster.abilities[ability].root].rows.iter().map(|row| &spell_rules.effects[row.0]);
            effects.any(|effect| effect.lays.iter().any(|dose| dose.ailment == index))
        };
        let spell = caster.known().map(|known| known.ability).find(lays_it);
        let a_beat = |amount: Decimal| {
            amount.exact() * self.scale_of(seat, spell.unwrap_or(0)).damage * self.rules.clock.beat / SECOND
        };
        let overload = |pulse: usize| {
            let ability =
                caster.abilities.iter().position(|ability| (ability.root, ability.label) == (pulse, AILMENT_LABEL))?;
            self.effect_id(seat, ability, pulse, Part::Hit)
        };
        Potency {
            label: spell.map_or(AILMENT_LABEL, |ability| caster.abilities[ability].label),
            flat: a_beat(rule.damage).health(),
            share: (a_beat(rule.share) * WHOLE_SHARE).floor().min(WHOLE_SHARE),
            overload: rule.overload.and_then(overload),
        }
    }

    fn ailment_row(&self, (index, rule): (usize, &AilmentRule)) -> Ailment {
        Ailment {
            most: rule.most,
            lasts_permille: rule.lasts_on.map(permille),
            resets: rule.becomes.is_some() || rule.overload.is_some(),
            becomes: rule.becomes.map(|next| (AilmentId(next as u8), self.rules.spell_rules().ailments[next].lasts)),
            barred_by: rule.barred_by.map(|other| AilmentId(other as u8)),
            rest: rule.rest,
            hold: rule.hold,
            takes_more: permille(rule.takes_more),
            deals_less: permille(rule.deals_less),
            by_seat: std::array::from_fn(|seat| self.potency(seat, index, rule)),
        }
    }

    pub fn add_rows(&self, content: &mut Content) {
        for (seat, hero) in self.heroes.iter().enumerate() {
            let Some(caster) = &hero.caster else { continue };
            content.effects.resize(self.first_row + seat * ROWS, Effect::default());
            content.minions.resize(seat * MINION_ROWS, Minion::default());
            for (ability, graph) in
                caster.abilities.iter().map(|ability| &self.rules.spell_rules().graphs[ability.root]).enumerate()
            {
                content.effects.extend(graph.rows.iter().map(|&row| self.effect_row(seat, ability, row)));
                content.minions.extend(graph.summons.iter().map(|&summon| self.minion_row(seat, ability, summon)));
            }
            content.effects.resize(self.first_row + (seat + 1) * ROWS, Effect::default());
            content.minions.resize((seat + 1) * MINION_ROWS, Minion::default());
        }
        for seat in 0..MAX_HEROES as usize {
            for summon in self.rules.troops() {
                content.kinds.push(self.troop_kind(seat, summon, content));
            }
        }
        if self.heroes.iter().any(|hero| hero.caster.is_some()) {
            content.ailments =
                self.rules.spell_rules().ailments.iter().enumerate().map(|row| self.ailment_row(row)).collect();
            content.watched_label = Some(SIGNATURE_LABEL);
        }
    }
}
