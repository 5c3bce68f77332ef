//! All that one effect can lead to, and the checks that it has an end and fits the world's tables.

use super::{EffectRule, MOST_PICKS, Read, Shape, SpellRules};
use crate::config::Field;
use crate::exact::Decimal;

/// One hero's share of the world's effects, and of its kinds of minion.
pub(crate) const ROWS: usize = 52;
pub(crate) const MINION_ROWS: usize = 15;
const DEEPEST: usize = 8;

/// What a row in the world is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Hit,
    /// What a zone does on every tick.
    Presence,
}

#[derive(Debug, Default)]
pub(crate) struct EffectGraph {
    pub effects: Vec<usize>,
    pub rows: Vec<(usize, Part)>,
    pub summons: Vec<usize>,
}

fn row(table: Field, index: usize) -> Field {
    table.entries().ok().and_then(|entries| entries.get(index)).map_or(table, Field::from)
}

impl EffectRule {
    /// Those that it starts by the clock.
    fn timed_links(&self) -> impl Iterator<Item = usize> {
        let timers = self.every.iter().map(|timer| timer.0).chain(self.each_metres.iter().map(|trail| trail.0));
        timers.chain(self.with).chain(self.then)
    }
}

impl EffectGraph {
    pub(super) fn of(spell_rules: &SpellRules, root: usize) -> Self {
        let (mut all, mut next) = (Self { effects: vec![root], ..Self::default() }, 0);
        while let Some(&index) = all.effects.get(next) {
            let effect = &spell_rules.effects[index];
            let is_kept_on = |ailment: usize| effect.zone().is_some() && !spell_rules.ailments[ailment].builds_up();
            let hits = effect.damage > Decimal::ZERO
                || effect.knock_back > 0
                || effect.lays.iter().any(|dose| !is_kept_on(dose.ailment))
                || matches!(effect.shape, Shape::Projectile { .. } | Shape::Strike);
            let is_present = effect.slow > Decimal::ZERO
                || effect.on_new.is_some()
                || effect.lays.iter().any(|dose| is_kept_on(dose.ailment));
            all.rows.extend(hits.then_some((index, Part::Hit)));
            all.rows.extend(is_present.then_some((index, Part::Presence)));
            for &(summon, _) in &effect.raises {
                all.summons.extend((!all.summons.contains(&summon)).then_some(summon));
            }
            for link in spell_rules.links(effect) {
                all.effects.extend((!all.effects.contains(&link)).then_some(link));
            }
            next += 1;
        }
        all
    }
}

impl SpellRules {
    fn links(&self, effect: &EffectRule) -> impl Iterator<Item = usize> {
        let attacks = effect.raises.iter().map(|&(summon, _)| self.summons[summon].attack);
        effect.timed_links().chain(effect.on_new.map(|pair| pair.1)).chain(attacks)
    }

    /// An ailment and all that it becomes, cut off one past the longest run that does not go round.
    fn stages(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&ailment| self.ailments[ailment].becomes).take(self.ailments.len() + 1)
    }

    /// Its links, and the overloads that its doses can set off.
    fn triggers(&self, effect: usize) -> Vec<usize> {
        let effect = &self.effects[effect];
        let laid = effect.lays.iter().chain(&effect.pinned).flat_map(|dose| self.stages(dose.ailment));
        self.links(effect).chain(laid.filter_map(|ailment| self.ailments[ailment].overload)).collect()
    }

    /// The longest run of effects from the last of `path`. An error is the path that goes round or too deep.
    fn depth(&self, path: &mut Vec<usize>, known: &mut [usize]) -> Result<usize, String> {
        let last = path[path.len() - 1];
        let named =
            |path: &[usize]| Vec::from_iter(path.iter().map(|&each| self.effects[each].name.as_str())).join(" → ");
        if path[..path.len() - 1].contains(&last) {
            return Err(format!("these effects trigger each other without end: {}", named(path)));
        }
        if known[last] == 0 && path.len() <= DEEPEST {
            let mut deepest = 0;
            for next in self.triggers(last) {
                path.push(next);
                deepest = deepest.max(self.depth(path, known)?);
                path.pop();
            }
            known[last] = deepest + 1;
        }
        if path.len() - 1 + known[last].max(1) > DEEPEST {
            return Err(format!("effects may follow each other {DEEPEST} deep at most: {}", named(path)));
        }
        Ok(known[last])
    }

    /// What the GPU sets off by itself has no timer there, and must have something to do.
    fn check_instant(&self, effect: usize, field: Field, what: &str, is_allowed: fn(Shape) -> bool) -> Read<()> {
        let rule = &self.effects[effect];
        let is_projectile = matches!(rule.shape, Shape::Projectile { .. });
        let is_timed = rule.warning > 0 || rule.with.is_some() || (rule.then.is_some() && !is_projectile);
        let pulses = rule.heal + rule.repair > Decimal::ZERO || rule.shield.is_some();
        let hits = self.graphs[effect].rows.contains(&(effect, Part::Hit));
        if is_allowed(rule.shape) && hits && !is_timed && !pulses {
            return Ok(());
        }
        Err(field.error(format!("`{}` must be {what} that strikes monsters at once, and does no more", rule.name)))
    }

    pub(super) fn check_links(&self, [effects, summons, ailments]: [Field; 3]) -> Read<()> {
        let mut depths = vec![0; self.effects.len()];
        for index in 0..self.effects.len() {
            self.depth(&mut vec![index], &mut depths).map_err(|fault| row(effects, index).error(fault))?;
        }
        let is_pulse = |shape| shape == Shape::Pulse;
        for (index, ailment) in self.ailments.iter().enumerate() {
            if self.stages(index).count() > self.ailments.len() {
                return Err(
                    row(ailments, index).error(format!("`{}` becomes other ailments without end", ailment.name))
                );
            }
            ailment
                .overload
                .map_or(Ok(()), |pulse| self.check_instant(pulse, row(ailments, index), "a pulse", is_pulse))?;
        }
        for (index, effect) in self.effects.iter().enumerate() {
            let field = row(effects, index);
            if let (Shape::Projectile { .. }, Some(then)) = (effect.shape, effect.then) {
                let is_burst = |shape| matches!(shape, Shape::Pulse | Shape::Chain { .. });
                self.check_instant(then, field, "a pulse or a chain", is_burst)?;
            }
            effect.on_new.map_or(Ok(()), |(_, pulse)| self.check_instant(pulse, field, "a pulse", is_pulse))?;
            effect.timed_links().try_for_each(|link| self.passing(link, field).map(drop))?;
        }
        self.summons.iter().enumerate().try_for_each(|(index, summon)| {
            let is_weapon = |shape| matches!(shape, Shape::Strike | Shape::Pulse | Shape::Projectile { .. });
            self.check_instant(summon.attack, row(summons, index), "a strike, a pulse or a projectile", is_weapon)
        })
    }

    /// Whether the Elementalist's staff, its largest spells and all these further effects fit one hero's share of the
    /// world.
    pub fn check_room(&self, field: Field, further: &[usize]) -> Read<()> {
        let overloads = self.ailments.iter().filter_map(|ailment| ailment.overload);
        let auras = self.schools.iter().filter_map(|school| school.aura);
        let fixed: Vec<usize> =
            overloads.chain(auras).chain([self.hero.staff]).chain(further.iter().copied()).collect();
        let check = |what: &str, most: usize, size: fn(&EffectGraph) -> usize| {
            let mut spells: Vec<usize> = self.spells.iter().map(|spell| size(&self.graphs[spell.effect])).collect();
            spells.sort_unstable_by(|a, b| b.cmp(a));
            let needed = spells.iter().take(MOST_PICKS + 1).sum::<usize>()
                + fixed.iter().map(|&root| size(&self.graphs[root])).sum::<usize>();
            if needed > most {
                return Err(
                    field.error(format!("one hero could need {needed} {what} at once, and the limit is {most}"))
                );
            }
            Ok(())
        };
        check("effects", ROWS, |all| all.rows.len())?;
        check("kinds of summon", MINION_ROWS, |all| all.summons.len())
    }
}
