//! What a prize, a signature or a site does, in the numbers that its rules list.

use super::rules::{Cadence, HordeRules};
use crate::command::Prize;
use crate::heroes::elementalist::Growth;
use crate::rules::{Rules, SpellRules, Stat};
use crate::view::figures::{of_ability, of_dose, real, telling};
use crate::view::{Figures, Gauge, seconds};

fn of_weapon<'a>(spell_rules: &'a SpellRules, rules: &HordeRules, weapon: usize, level: u32) -> Figures<'a> {
    let rule = &rules.weapons[weapon];
    let every = if let Cadence::Every(ticks, _) = rule.cadence { seconds(ticks) } else { 0.0 };
    let growth = rules.build.growth(&spell_rules.effects[rule.effect], level);
    telling(of_ability(spell_rules, rule.effect, growth).into_iter().chain([(Gauge::Every, every)]))
}

#[doc(hidden)]
impl Rules {
    /// At the level of its [option](crate::view::OptionView::level). At 0 a path gives the figures of its spell without
    /// it.
    pub fn figures(&self, prize: Prize, level: u32) -> Figures<'_> {
        let Some(spell_rules) = &self.common.spell_rules else { return Figures::new() };
        let rules = match (prize, self.own::<HordeRules>()) {
            (Prize::Might(spell), _) => return self.spell_figures(spell, level > 0, false),
            (Prize::Breadth(spell), _) => return self.spell_figures(spell, false, level > 0),
            _ if level == 0 => return Figures::new(),
            (Prize::School(school), _) => {
                let spell = spell_rules.schools[school].spells.get(level as usize - 1);
                return spell.map_or(Figures::new(), |&spell| self.spell_figures(spell, false, false));
            }
            (_, Some(rules)) => rules,
            _ => return Figures::new(),
        };
        let steps = |passive: usize, steps: f32| {
            let (stat, step) = rules.passives[passive].step;
            vec![(Gauge::Stat(stat), real(step) * steps)]
        };
        telling(match prize {
            Prize::Weapon(weapon) => of_weapon(spell_rules, rules, weapon, level),
            Prize::Passive(passive) => steps(passive, level as f32),
            Prize::LesserCharm(passive) => steps(passive, 0.5),
            Prize::GreaterCharm(passive) => steps(passive, 1.0),
            Prize::Consumable(consumable) => {
                let rule = &rules.consumables[consumable];
                let stat = rule.stat.map(|(stat, amount)| (Gauge::Stat(stat), real(amount)));
                let pulses = [(Gauge::Healing, real(rule.heal)), (Gauge::Shield, real(rule.shield))];
                stat.into_iter()
                    .chain(pulses)
                    .chain([(Gauge::Xp, rule.xp as f32), (Gauge::Lasts, seconds(rule.lasts))])
                    .collect()
            }
            Prize::Relic(relic) => {
                let cast = of_ability(spell_rules, rules.relics[relic].effect, Growth::default());
                [(Gauge::Every, seconds(rules.build.relic_every))].into_iter().chain(cast).collect()
            }
            Prize::Rune(rune) => (rules.runes[rune].lays.iter().map(|dose| of_dose(spell_rules, dose)))
                .chain([(Gauge::Chance, real(rules.build.rune_chance))])
                .collect(),
            Prize::Revive => vec![(Gauge::RisesWith, real(rules.run.revive.health))],
            _ => vec![(Gauge::Stat(Stat::Damage), real(rules.build.transcendence) * level as f32)],
        })
    }

    /// Less how long it lasts.
    pub fn signature_figures(&self, signature: usize, tier: u32) -> Figures<'_> {
        let (Some(rules), Some(spell_rules)) = (self.own::<HordeRules>(), &self.common.spell_rules) else {
            return Figures::new();
        };
        let (rule, amounts) = (&rules.signatures[signature], rules.tier_bonus(tier));
        let grown =
            |listed| real(listed) * (1.0 + real(amounts)) * if rules.is_doubled(signature, tier) { 2.0 } else { 1.0 };
        let cast = rule
            .effect
            .into_iter()
            .flat_map(|effect| of_ability(spell_rules, effect, Growth { amounts, ..Growth::default() }));
        let swaps = rule.swaps.iter().map(|&(stat, listed)| (Gauge::Stat(stat), grown(listed)));
        let all = swaps.chain([(Gauge::Healing, grown(rule.heals_a_kill))]).chain(cast);
        telling(all.filter(|figure| figure.0 != Gauge::Lasts))
    }

    /// By the catalogue's [sites](super::Catalogue::sites).
    pub fn site_figures(&self, kind: usize) -> Figures<'_> {
        let Some(rules) = self.own::<HordeRules>() else { return Figures::new() };
        let (site, curse) = (&rules.sites.kinds[kind], rules.sites.kinds[kind].curse.unwrap_or_default());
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
        assert_eq!(rules.figures(Prize::Passive(2), 3), [(Gauge::Stat(Stat::Health), 36.0)]);
        assert_eq!(rules.figures(Prize::LesserCharm(2), 1), [(Gauge::Stat(Stat::Health), 6.0)]);
    }
}
