//! What a spell, a prize or a site does, in the numbers that its rules list. No bonus or density is counted.

use super::{metres, seconds};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Boon, Growth};
use crate::modes::horde::Prize;
use crate::rules::{Cadence, DoseRule, EffectRule, HordeBook, Lore, Motion, OwnBook, Rules, Shape};

/// What a figure measures. Lengths are metres, times are seconds, and a chance or a change is a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    Boon(Boon),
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
    /// The share of his health that he rises with.
    RisesWith,
}

/// The most telling first.
pub type Figures<'a> = Vec<(Gauge<'a>, f32)>;

fn real(amount: Decimal) -> f32 {
    amount.to_f64() as f32
}

/// Each gauge once, and none that is at nothing.
fn telling<'a>(all: impl IntoIterator<Item = (Gauge<'a>, f32)>) -> Figures<'a> {
    let mut figures = Figures::new();
    for (gauge, amount) in all {
        if amount > 0.0 && figures.iter().all(|earlier| earlier.0 != gauge) {
            figures.push((gauge, amount));
        }
    }
    figures
}

fn of_dose<'a>(lore: &'a Lore, dose: &DoseRule) -> (Gauge<'a>, f32) {
    let ailment = &lore.ailments[dose.ailment];
    if ailment.builds_up() {
        (Gauge::Dose(&ailment.name), dose.amount as f32)
    } else {
        (Gauge::Ailment(&ailment.name), seconds(dose.lasts))
    }
}

/// Every effect's list has its gauges in the same places.
fn of_effect<'a>(lore: &'a Lore, effect: &EffectRule, growth: Growth) -> Vec<Figures<'a>> {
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
    let raised = |&(summon, count): &(usize, u32)| (Gauge::Summons(&lore.summons[summon].name), count as f32);
    let blessing = effect.blessing;
    let boons = [(Boon::Armour, blessing.armour), (Boon::Rate, blessing.staff_rate), (Boon::Speed, blessing.pace)];
    vec![
        effect.raises.iter().map(raised).collect(),
        payload(effect.damage, Gauge::Damage, Gauge::DamageASecond),
        payload(effect.heal, Gauge::Healing, Gauge::HealingASecond),
        effect.shield.iter().map(|shield| (Gauge::Shield, real(shield.amount) * amounts)).collect(),
        boons.map(|(boon, amount)| (Gauge::Boon(boon), real(amount))).into(),
        effect.lays.iter().map(|dose| of_dose(lore, dose)).collect(),
        vec![(Gauge::Slow, real(effect.slow)), extent, (Gauge::Radius, metres(effect.radius) * size)],
        vec![(Gauge::Lasts, effect.lasts.map_or(0.0, seconds) * duration)],
        vec![(Gauge::KnockBack, metres(effect.knock_back)), (Gauge::Haste, real(blessing.haste))],
        payload(effect.repair, Gauge::Repair, Gauge::RepairASecond),
    ]
}

/// It and what comes with it or ends it go first, and then all else that it leads to.
fn of_art(lore: &Lore, root: usize, growth: Growth) -> Figures<'_> {
    let listed = |effect: usize| of_effect(lore, &lore.effects[effect], growth);
    let own = [Some(root), lore.effects[root].with, lore.effects[root].then].into_iter().flatten();
    let mut first: Vec<_> = own.flat_map(|effect| listed(effect).into_iter().enumerate()).collect();
    first.sort_by_key(|group| group.0);
    let rest = lore.repertoires[root].effects.iter().flat_map(|&effect| listed(effect));
    telling(first.into_iter().map(|group| group.1).chain(rest).flatten())
}

fn of_weapon<'a>(lore: &'a Lore, book: &HordeBook, weapon: usize, level: u32) -> Figures<'a> {
    let rule = &book.weapons[weapon];
    let every = if let Cadence::Every(ticks, _) = rule.cadence { seconds(ticks) } else { 0.0 };
    let growth = book.build.growth(&lore.effects[rule.effect], level);
    telling(of_art(lore, rule.effect, growth).into_iter().chain([(Gauge::Every, every)]))
}

#[doc(hidden)]
impl Rules {
    pub fn spell_figures(&self, spell: usize, has_might: bool, has_breadth: bool) -> Figures<'_> {
        let Some(lore) = &self.book.lore else { return Figures::new() };
        let (amounts, breadth) = (lore.hero.might * u32::from(has_might), lore.hero.breadth * u32::from(has_breadth));
        let rule = &lore.spells[spell];
        let mut figures = of_art(lore, rule.effect, Growth { amounts, size: breadth, duration: breadth, more: 0 });
        if let Some(charge) = rule.charge {
            figures.insert(figures.len().min(1), (Gauge::InFlash, real(charge.in_flash) * (1.0 + real(amounts))));
        }
        figures
    }

    /// At the level of its [option](super::OptionView::level). At 0 a path gives the figures of its spell without it.
    pub fn figures(&self, prize: Prize, level: u32) -> Figures<'_> {
        let Some(lore) = &self.book.lore else { return Figures::new() };
        let book = match (prize, &self.own) {
            (Prize::Might(spell), _) => return self.spell_figures(spell, level > 0, false),
            (Prize::Breadth(spell), _) => return self.spell_figures(spell, false, level > 0),
            _ if level == 0 => return Figures::new(),
            (Prize::School(school), _) => {
                let spell = lore.schools[school].spells.get(level as usize - 1);
                return spell.map_or(Figures::new(), |&spell| self.spell_figures(spell, false, false));
            }
            (_, OwnBook::Horde(book)) => book,
            _ => return Figures::new(),
        };
        let steps = |passive: usize, steps: f32| {
            let (boon, step) = book.passives[passive].step;
            vec![(Gauge::Boon(boon), real(step) * steps)]
        };
        telling(match prize {
            Prize::Weapon(weapon) => of_weapon(lore, book, weapon, level),
            Prize::Passive(passive) => steps(passive, level as f32),
            Prize::LesserCharm(passive) => steps(passive, 0.5),
            Prize::GreaterCharm(passive) => steps(passive, 1.0),
            Prize::Consumable(consumable) => {
                let rule = &book.consumables[consumable];
                let boon = rule.boon.map(|(boon, amount)| (Gauge::Boon(boon), real(amount)));
                let aids = [(Gauge::Healing, real(rule.heal)), (Gauge::Shield, real(rule.shield))];
                boon.into_iter()
                    .chain(aids)
                    .chain([(Gauge::Xp, rule.xp as f32), (Gauge::Lasts, seconds(rule.lasts))])
                    .collect()
            }
            Prize::Relic(relic) => {
                let cast = of_art(lore, book.relics[relic].effect, Growth::default());
                [(Gauge::Every, seconds(book.build.relic_every))].into_iter().chain(cast).collect()
            }
            Prize::Rune(rune) => (book.runes[rune].lays.iter().map(|dose| of_dose(lore, dose)))
                .chain([(Gauge::Chance, real(book.build.rune_chance))])
                .collect(),
            Prize::Revive => vec![(Gauge::RisesWith, real(book.run.revive.health))],
            _ => vec![(Gauge::Boon(Boon::Damage), real(book.build.transcendence) * level as f32)],
        })
    }

    /// Less how long it lasts.
    pub fn signature_figures(&self, signature: usize, tier: u32) -> Figures<'_> {
        let (OwnBook::Horde(book), Some(lore)) = (&self.own, &self.book.lore) else { return Figures::new() };
        let (rule, amounts) = (&book.signatures[signature], book.tier_bonus(tier));
        let grown =
            |listed| real(listed) * (1.0 + real(amounts)) * if book.is_doubled(signature, tier) { 2.0 } else { 1.0 };
        let cast =
            rule.effect.into_iter().flat_map(|effect| of_art(lore, effect, Growth { amounts, ..Growth::default() }));
        let swaps = rule.swaps.iter().map(|&(boon, listed)| (Gauge::Boon(boon), grown(listed)));
        let all = swaps.chain([(Gauge::Healing, grown(rule.heals_a_kill))]).chain(cast);
        telling(all.filter(|figure| figure.0 != Gauge::Lasts))
    }

    /// By the catalogue's [sites](super::horde::Catalogue::sites).
    pub fn site_figures(&self, kind: usize) -> Figures<'_> {
        let OwnBook::Horde(book) = &self.own else { return Figures::new() };
        let (site, curse) = (&book.sites.kinds[kind], book.sites.kinds[kind].curse.unwrap_or_default());
        telling([
            (Gauge::Xp, site.xp as f32),
            (Gauge::Healing, real(site.heal)),
            (Gauge::Coins, site.coins as f32),
            (Gauge::Dust, site.dust as f32),
            (Gauge::Elites, site.elites as f32),
            (Gauge::MonsterHealth, real(curse.health)),
            (Gauge::MoreXp, real(curse.xp)),
        ])
    }

    /// The levels at which he picks a school.
    pub fn pick_levels(&self) -> &[u32] {
        self.book.lore.as_ref().map_or(&[], |lore| &lore.hero.picks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: &str = "mode = 'horde'
seconds = 0
[rules.build]
damage_a_level = 0.5
grows_at = [3]
[rules.elementalist]
might = 0.5
breadth = 0.25
[rules.effects]
dart = { damage = 10 }
fireball_burst = { radius = 4, damage = 30 }
[rules.weapons]
darts = { every = 2 }
[rules.passives]
vitality = { health = 12 }
[[hero]]";

    #[test]
    fn figures_follow_the_rules_and_grow_with_levels_and_paths() {
        let scenario = crate::Scenario::parse("the test's", OWN, None).unwrap();
        let rules = scenario.rules();
        assert_eq!(rules.figures(Prize::Weapon(0), 1), [(Gauge::Damage, 10.0), (Gauge::Every, 2.0)]);
        let third = [(Gauge::Damage, 20.0), (Gauge::Count, 2.0), (Gauge::Every, 2.0)];
        assert_eq!(rules.figures(Prize::Weapon(0), 3), third);
        let fireball = |damage, radius| [(Gauge::Damage, damage), (Gauge::Radius, radius)];
        assert_eq!(rules.figures(Prize::School(0), 1), fireball(30.0, 4.0));
        assert_eq!(rules.figures(Prize::Might(0), 1), fireball(45.0, 4.0));
        assert_eq!(rules.figures(Prize::Breadth(0), 1), fireball(30.0, 5.0));
        assert_eq!(rules.figures(Prize::Passive(2), 3), [(Gauge::Boon(Boon::Health), 36.0)]);
        assert_eq!(rules.figures(Prize::LesserCharm(2), 1), [(Gauge::Boon(Boon::Health), 6.0)]);
    }
}
