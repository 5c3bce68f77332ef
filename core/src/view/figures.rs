//! What a spell does, in the numbers that its rules list. No bonus or density is counted.

use super::{metres, seconds};
use crate::exact::Decimal;
use crate::heroes::elementalist::Growth;
use crate::rules::{DoseRule, EffectRule, Motion, Rules, Shape, SpellRules, Stat};

/// What a figure measures. Lengths are metres, times are seconds, and a chance or a change is a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge<'a> {
    /// How many of this kind.
    Summons(&'a str),
    /// The most summons that may stand.
    Limit,
    Damage,
    /// The damage of a charge that is let go in its flash.
    InFlash,
    DamageASecond,
    Healing,
    HealingASecond,
    Shield,
    Stat(Stat),
    /// How much of an ailment that builds up.
    Dose(&'a str),
    /// For how long, of any other.
    Ailment(&'a str),
    Slow,
    Haste,
    /// Of projectiles or blades.
    Count,
    Targets,
    Radius,
    Length,
    KnockBack,
    Repair,
    RepairASecond,
    Lasts,
    Every,
    Chance,
    Xp,
    Coins,
    Dust,
    Elites,
    MonsterHealth,
    MoreXp,
    /// The share of the Elementalist's health that it rises with.
    RisesWith,
}

/// The most telling first.
pub type Figures<'a> = Vec<(Gauge<'a>, f32)>;

pub(crate) fn real(amount: Decimal) -> f32 {
    amount.to_f64() as f32
}

/// Each gauge once, and none that is at nothing.
pub(crate) fn telling<'a>(all: impl IntoIterator<Item = (Gauge<'a>, f32)>) -> Figures<'a> {
    let mut figures = Figures::new();
    for (gauge, amount) in all {
        if amount > 0.0 && figures.iter().all(|earlier| earlier.0 != gauge) {
            figures.push((gauge, amount));
        }
    }
    figures
}

pub(crate) fn of_dose<'a>(spell_rules: &'a SpellRules, dose: &DoseRule) -> (Gauge<'a>, f32) {
    let ailment = &spell_rules.ailments[dose.ailment];
    if ailment.builds_up() {
        (Gauge::Dose(&ailment.name), dose.amount as f32)
    } else {
        (Gauge::Ailment(&ailment.name), seconds(dose.lasts))
    }
}

/// Every effect's list has its gauges in the same places.
fn of_effect<'a>(spell_rules: &'a SpellRules, effect: &EffectRule, growth: Growth) -> Vec<Figures<'a>> {
    let [amounts, size, duration] = [growth.amounts, growth.size, growth.duration].map(|more| 1.0 + real(more));
    let payload = |amount: Decimal, once, in_a_zone| {
        vec![(if effect.zone().is_some() { in_a_zone } else { once }, real(amount) * amounts)]
    };
    let counted = |gauge, count: u32| (gauge, (count + growth.more) as f32 * f32::from(count + growth.more > 1));
    let extent = match effect.shape {
        Shape::Projectile { count, .. } => counted(Gauge::Count, count),
        Shape::Chain { targets, .. } => counted(Gauge::Targets, targets),
        Shape::Ray { length, .. } => (Gauge::Length, metres(length) * size),
        Shape::Summon { limit: Some(limit) } => (Gauge::Limit, limit[usize::from(growth.size > Decimal::ZERO)] as f32),
        Shape::Zone(zone) => match zone.motion {
            Motion::Orbits { count, .. } => counted(Gauge::Count, count),
            _ => (Gauge::Length, zone.strip.map_or(0.0, |strip| metres(strip[0])) * size),
        },
        _ => (Gauge::Count, 0.0),
    };
    let raised = |&(summon, count): &(usize, u32)| (Gauge::Summons(&spell_rules.summons[summon].name), count as f32);
    let aura = effect.aura;
    let bonuses = [(Stat::Armour, aura.armour), (Stat::Rate, aura.staff_rate), (Stat::Speed, aura.pace)];
    vec![
        effect.raises.iter().map(raised).collect(),
        payload(effect.damage, Gauge::Damage, Gauge::DamageASecond),
        payload(effect.heal, Gauge::Healing, Gauge::HealingASecond),
        effect.shield.iter().map(|shield| (Gauge::Shield, real(shield.amount) * amounts)).collect(),
        bonuses.map(|(stat, amount)| (Gauge::Stat(stat), real(amount))).into(),
        effect.lays.iter().map(|dose| of_dose(spell_rules, dose)).collect(),
        vec![(Gauge::Slow, real(effect.slow)), extent, (Gauge::Radius, metres(effect.radius) * size)],
        vec![(Gauge::Lasts, effect.lasts.map_or(0.0, seconds) * duration)],
        vec![(Gauge::KnockBack, metres(effect.knock_back)), (Gauge::Haste, real(aura.haste))],
        payload(effect.repair, Gauge::Repair, Gauge::RepairASecond),
    ]
}

/// It and what comes with it or ends it go first, and then all else that it leads to.
pub(crate) fn of_ability(spell_rules: &SpellRules, root: usize, growth: Growth) -> Figures<'_> {
    let listed = |effect: usize| of_effect(spell_rules, &spell_rules.effects[effect], growth);
    let own = [Some(root), spell_rules.effects[root].with, spell_rules.effects[root].then].into_iter().flatten();
    let mut first: Vec<_> = own.flat_map(|effect| listed(effect).into_iter().enumerate()).collect();
    first.sort_by_key(|group| group.0);
    let rest = spell_rules.graphs[root].effects.iter().flat_map(|&effect| listed(effect));
    telling(first.into_iter().map(|group| group.1).chain(rest).flatten())
}

#[doc(hidden)]
impl Rules {
    pub fn spell_figures(&self, spell: usize, has_might: bool, has_breadth: bool) -> Figures<'_> {
        let Some(spell_rules) = &self.common.spell_rules else { return Figures::new() };
        let (amounts, breadth) =
            (spell_rules.hero.might * u32::from(has_might), spell_rules.hero.breadth * u32::from(has_breadth));
        let rule = &spell_rules.spells[spell];
        let mut figures =
            of_ability(spell_rules, rule.effect, Growth { amounts, size: breadth, duration: breadth, more: 0 });
        if let Some(charge) = rule.charge {
            figures.insert(figures.len().min(1), (Gauge::InFlash, real(charge.in_flash) * (1.0 + real(amounts))));
        }
        figures
    }

    /// The levels at which the Elementalist picks a school.
    pub fn pick_levels(&self) -> &[u32] {
        self.common.spell_rules.as_ref().map_or(&[], |spell_rules| &spell_rules.hero.picks)
    }
}
