//! Turns a loadout into rows of effects, with every amount worked out exactly and rounded once.

use super::monsters::DOSE_STEPS;
use crate::exact::{Decimal, Exact};
use crate::heroes::warden::loadout::Loadout;
use crate::rules::{ArcRule, CommonRules, Density, Level, ReactionShape, Stat, Weapon};
use throng_compute::limits::MAX_REACTIONS;
use throng_compute::units::{Health, Length, SECOND, WHOLE_SHARE};
use throng_compute::{
    Chain, Chance, Content, Dose, Echo, Effect, EffectId, FollowUp, Mark, Ray, Shape, Status, StatusId,
};

/// What damage is tallied under. Each reaction follows these with a label of its own.
pub(crate) const LABELS: [&str; 9] = ["gun", "lance", "bounce", "arc", "burn", "bolt", "eruption", "burst", "bomb"];

#[derive(Clone, Copy)]
enum Label {
    Gun,
    Lance,
    Bounce,
    Arc,
    Burn,
    Bolt,
    Eruption,
    Burst,
    Bomb,
}

/// The effects that a loadout's owner can order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Armament {
    pub gun: EffectId,
    pub lance: EffectId,
    pub bomb: EffectId,
}

/// Adds the same rows in the same order for any loadout, leaving blank those that it lacks. So a
/// standing burn or cloud keeps its meaning when its owner takes a card.
struct WeaponCompiler<'a> {
    rules: &'a CommonRules,
    loadout: &'a Loadout,
    content: &'a mut Content,
    power: Decimal,
    density: &'a Density,
    reactions: Vec<EffectId>,
}

impl WeaponCompiler<'_> {
    fn add(&mut self, effect: Option<Effect>) -> Option<EffectId> {
        let is_real = effect.is_some();
        Some(self.content.add_effect(effect.unwrap_or_default())).filter(|_| is_real)
    }

    /// The first line that has this part: its element, its level and the part.
    fn part<T>(&self, part: impl Fn(&Level) -> Option<T>) -> Option<(usize, usize, T)> {
        self.loadout.levels(self.rules).find_map(|(element, level, rules)| Some((element, level, part(rules)?)))
    }

    /// What an element's or a reaction's damage is multiplied by.
    fn power(&self, label: u8) -> Exact {
        self.power.exact() * self.density.sources[usize::from(label)]
    }

    fn damage(&self, label: u8, points: impl Into<Exact>) -> Health {
        (points.into() * self.power(label)).health()
    }

    fn share(&self, label: u8, share: impl Into<Exact>) -> u32 {
        (share.into() * self.power(label) * WHOLE_SHARE).floor()
    }

    fn reach(&self, metres: Decimal) -> Length {
        (metres.exact() * self.density.reach).length()
    }

    /// Turns an amount for a second into one for a beat.
    fn a_beat(&self, amount: Decimal) -> Exact {
        amount.exact() * self.rules.clock.beat / SECOND
    }

    /// An effect with no payload yet that reacts as these elements do, the first first.
    fn reacting(&self, elements: &[usize]) -> Effect {
        let on = |mark: Mark| {
            let reaction = |&element: &usize| {
                self.rules.reactions.iter().position(|reaction| reaction.triggers.contains(&(element, mark)))
            };
            elements.iter().find_map(reaction).map(|index| self.reactions[index])
        };
        Effect { on_blazing: on(Mark::Blazing), on_frozen: on(Mark::Frozen), ..Effect::default() }
    }

    fn add_reactions(&mut self) {
        for (index, reaction) in self.rules.reactions.iter().enumerate() {
            let (shape, damage) = match reaction.shape {
                ReactionShape::Chain { leaps } => {
                    let chain = Chain {
                        targets: self.density.leaps(leaps) + 1,
                        strikes_origin: true,
                        seeks_frozen: true,
                        ..Chain::default()
                    };
                    (Shape::Chain(chain), reaction.damage.exact())
                }
                ReactionShape::Pulse => (Shape::default(), reaction.damage.exact()),
                ReactionShape::Zone { lasts, slow } => {
                    (Shape::Zone { duration: lasts, slow }, self.a_beat(reaction.damage))
                }
            };
            let label = (LABELS.len() + index) as u8;
            let effect = Effect {
                shape,
                reach: self.reach(reaction.reach),
                label,
                damage: self.damage(label, damage),
                origin_share: self.share(label, reaction.share),
                spends: reaction.spends,
                reaction: index as u8,
                ..Effect::default()
            };
            self.reactions.push(self.content.add_effect(effect));
        }
    }

    /// The status, and how much of a dose it takes.
    fn add_burn(&mut self) -> Option<(StatusId, Decimal)> {
        let eruption = self.part(|level| level.eruption).map(|(_, _, eruption)| Effect {
            reach: self.reach(eruption.radius),
            label: Label::Eruption as u8,
            origin_share: self.share(Label::Eruption as u8, eruption.share),
            share: self.share(Label::Eruption as u8, eruption.share.exact() * eruption.splash),
            ..Effect::default()
        });
        let splash = eruption.as_ref().map_or(0, |eruption| eruption.share);
        let trigger = self.add(eruption);
        let burn = self.part(|level| level.burn);
        // A spread burns with the very status that sets it off.
        let own = StatusId(self.content.statuses.len() as u16);
        let on_death = self.density.spread.and_then(|spread| {
            self.add(burn.map(|(_, _, burn)| Effect {
                reach: spread.radius.length(),
                label: Label::Eruption as u8,
                share: splash,
                burn: Some(Dose { status: own, steps: (spread.burn.exact() * burn.dose * DOSE_STEPS).floor() }),
                ..Effect::default()
            }))
        });
        let status = burn.map(|(_, level, burn)| Status {
            rank: level as u8,
            label: Label::Burn as u8,
            flat: (self.a_beat(burn.damage) * self.power(Label::Burn as u8) * 10_000).floor(),
            share: self.share(Label::Burn as u8, self.a_beat(burn.share)),
            trigger,
            on_death,
            ..Status::default()
        });
        self.content.add_status(status.unwrap_or_default());
        burn.map(|(_, _, burn)| (own, burn.dose))
    }

    fn add_chill(&mut self) -> Option<(StatusId, Decimal)> {
        // A burst freezes with the very status that sets it off.
        let own = StatusId(self.content.statuses.len() as u16);
        let burst = self.part(|level| level.burst).map(|(_, _, burst)| Effect {
            reach: self.reach(burst.radius),
            label: Label::Burst as u8,
            damage: self.damage(Label::Burst as u8, burst.damage),
            freeze: Some(own),
            ..Effect::default()
        });
        let chill = self.part(|level| level.chill);
        let spread = self.density.spread.zip(chill).map(|(spread, (_, _, chill))| Effect {
            reach: spread.radius.length(),
            label: Label::Burst as u8,
            damage: (spread.shards.exact() * self.power).health(),
            chill: Some(Dose { status: own, steps: (spread.chill.exact() * chill.dose * DOSE_STEPS).floor() }),
            ..Effect::default()
        });
        let trigger = self.add(burst.or(spread));
        let status = chill.map(|(_, level, chill)| Status {
            rank: level as u8,
            freeze_ticks: chill.freeze,
            trigger,
            ..Status::default()
        });
        self.content.add_status(status.unwrap_or_default());
        chill.map(|(_, _, chill)| (own, chill.dose))
    }

    fn add_arc(&mut self, dose: Exact) -> Option<FollowUp> {
        let arc: Option<(usize, usize, ArcRule)> = self.part(|level| level.arc);
        let chain = self.add(arc.map(|(element, _, arc)| Effect {
            shape: Shape::Chain(Chain { targets: self.density.leaps(arc.leaps), ..Chain::default() }),
            reach: self.reach(arc.reach),
            label: Label::Arc as u8,
            damage: self.damage(Label::Arc as u8, (dose * arc.per_dose).at_least_one() * arc.damage),
            ..self.reacting(&[element])
        }));
        let chance = dose * arc?.2.per_dose;
        Some(FollowUp { chain: chain?, chance: (chance / chance.at_least_one() * self.density.arcs).chance() })
    }

    /// A bolt is a pulse, then a whole dose on one body, then that dose's arc.
    fn add_bolt(&mut self) -> Option<Echo> {
        let bolt = self.part(|level| level.bolt);
        let arc = self.add_arc(Exact::ONE).map(|arc| arc.chain);
        let dose = self.add(bolt.map(|(element, _, bolt)| Effect {
            shape: Shape::Chain(Chain { targets: 1, strikes_origin: true, then: arc, ..Chain::default() }),
            reach: self.reach(bolt.radius),
            label: Label::Bolt as u8,
            ..self.reacting(&[element])
        }));
        let pulse = self.add(bolt.map(|(_, _, bolt)| Effect {
            shape: Shape::Pulse { then: dose },
            reach: self.reach(bolt.radius),
            label: Label::Bolt as u8,
            damage: self.damage(Label::Bolt as u8, bolt.damage),
            ..Effect::default()
        }));
        Some(Echo { pulse: pulse?, period: bolt?.2.every, window: bolt?.2.after_hit })
    }

    fn add_weapon(
        &mut self,
        weapon: &Weapon,
        label: Label,
        gauges: [Option<(StatusId, Decimal)>; 2],
        echo: Option<Echo>,
    ) -> EffectId {
        let dose = Exact::ONE / weapon.rate / weapon.pellets;
        let bounce = self.add((weapon.bounces > 0).then(|| Effect {
            shape: Shape::Chain(Chain { targets: weapon.bounces, halves: true, ..Chain::default() }),
            reach: weapon.bounce_reach,
            label: Label::Bounce as u8,
            ..Effect::default()
        }));
        let follow_ups = [bounce.map(|chain| FollowUp { chain, chance: Chance::ALWAYS }), self.add_arc(dose)];
        let [burn, chill] =
            gauges.map(|gauge| gauge.map(|(status, part)| Dose { status, steps: (dose * part * DOSE_STEPS).floor() }));
        let damage = weapon.damage.exact() * weapon.damage_factor * self.loadout.factor(self.rules, Stat::Damage);
        let of_gun = if let Label::Gun = label { self.density.guns[self.loadout.gun].damage } else { Decimal::ONE };
        let damage = damage * self.density.sources[label as usize] * of_gun;
        let elements: Vec<usize> = self.loadout.lines.iter().map(|line| line.element).collect();
        let flankers = self.density.flankers(weapon.pellets);
        let ray = Ray {
            roll: None,
            targets: self.density.pierced(weapon.targets),
            pellets: weapon.pellets + 2 * flankers,
            flankers: if self.density.sweeps { flankers } else { 0 },
            fan: weapon.fan.max(self.density.fan),
            spacing: weapon.spacing,
            weak_damage: (damage * weapon.weak_spot * self.loadout.factor(self.rules, Stat::WeakSpot)).health(),
            follow_ups: follow_ups.into_iter().flatten().collect(),
            echo,
        };
        let effect = Effect {
            shape: Shape::Ray(ray),
            reach: weapon.range,
            label: label as u8,
            damage: damage.health(),
            burn,
            chill,
            ..self.reacting(&elements)
        };
        self.content.add_effect(effect)
    }
}

/// `players` sizes the bomb.
pub(crate) fn arm(
    content: &mut Content,
    rules: &CommonRules,
    loadout: &Loadout,
    players: u32,
    density: &Density,
) -> Armament {
    let reactions = Vec::with_capacity(MAX_REACTIONS as usize);
    let mut smith = WeaponCompiler { rules, loadout, content, power: loadout.power(rules), density, reactions };
    smith.add_reactions();
    let gauges = [smith.add_burn(), smith.add_chill()];
    let echo = smith.add_bolt();
    Armament {
        gun: smith.add_weapon(loadout.weapon(rules), Label::Gun, gauges, echo),
        lance: smith.add_weapon(&rules.lance, Label::Lance, gauges, echo),
        bomb: content.add_effect(Effect {
            reach: rules.pickups.bomb_radius(players).length(),
            label: Label::Bomb as u8,
            damage: (density.sources[Label::Bomb as usize].exact() * rules.pickups.bomb(players)).floor(),
            ..Effect::default()
        }),
    }
}
