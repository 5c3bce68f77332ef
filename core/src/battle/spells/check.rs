//! Whether casters and effects that came from elsewhere are ones that these rules could have reached.

use super::{ActiveEffect, apples, effects, minions};
use crate::battle::{CommonState, MOST_COUNTED};
use crate::exact::Decimal;
use crate::heroes::elementalist::{Buffs, Caster, Rider, SLOTS};
use crate::rules::{MINION_ROWS, MOST_PICKS, ROWS, SpellRules};
use throng_compute::Vec2;
use throng_compute::limits::{MAX_HALF_SIDE, MAX_LABELS};
use throng_compute::units::{FINE_METRE, METRE, UNIT};

fn are_modest(amounts: impl IntoIterator<Item = Decimal>) -> bool {
    amounts.into_iter().all(|amount| (Decimal::ZERO..=Decimal::ONE * 1_000_000).contains(&amount))
}

fn is_near(place: Vec2, unit: i32) -> bool {
    place.bounded((MAX_HALF_SIDE as i32 + 200) * unit) == place
}

impl Buffs {
    pub fn fits(&self) -> bool {
        are_modest(self.aura.parts())
    }
}

impl Caster {
    fn fits(&self, spell_rules: &SpellRules, seat: usize, state: &CommonState) -> bool {
        let size = |of: fn(&crate::rules::EffectGraph) -> usize| -> usize {
            self.abilities.iter().map(|ability| of(&spell_rules.graphs[ability.root])).sum()
        };
        let is_rider = |rider: Rider| !matches!(rider, Rider::School(school) if school >= spell_rules.schools.len());
        (1..=256).contains(&self.abilities.len())
            && self.abilities.iter().all(|ability| {
                ability.root < spell_rules.effects.len()
                    && u32::from(ability.label) < MAX_LABELS
                    && is_rider(ability.rider)
                    && ability.growth.more <= 64
                    && are_modest([ability.growth.amounts, ability.growth.size, ability.growth.duration])
            })
            && size(|all| all.rows.len()) <= ROWS
            && size(|all| all.summons.len()) <= MINION_ROWS
            && are_modest(self.bonuses.0)
            && self.level.max(self.ultimates_cast) < MOST_COUNTED
            && self.picks.len() <= MOST_PICKS
            && self.picks.iter().all(|&school| school < spell_rules.schools.len())
            && self.known().all(|known| known.spell < spell_rules.spells.len() && known.ability < self.abilities.len())
            && self.runes.iter().all(|dose| dose.ailment < spell_rules.ailments.len() && are_modest([dose.chance]))
            && self
                .charging
                .is_none_or(|held| held.slot < SLOTS && held.since <= state.clock.tick && is_near(held.at, METRE))
            && self.minions.len() <= minions::PLACES_A_HERO as usize
            && self.minions.iter().all(|raised| (raised.place / minions::PLACES_A_HERO) as usize == seat)
    }
}

impl ActiveEffect {
    fn fits(&self, spell_rules: &SpellRules, state: &CommonState) -> bool {
        let ability =
            state.party.heroes.get(self.seat).and_then(|hero| hero.caster.as_ref()?.abilities.get(self.ability));
        ability.is_some_and(|ability| spell_rules.graphs[ability.root].effects.contains(&self.effect))
            && self.source.into_iter().chain([self.aim]).all(|place| is_near(place, METRE))
            && is_near(self.position, FINE_METRE)
            && self.toward.bounded(2 * UNIT) == self.toward
            && self.ordered <= self.begins.min(state.clock.tick)
            && self.begins < MOST_COUNTED
            && (self.ends.is_some() || self.begins >= state.clock.tick || !spell_rules.effects[self.effect].flies())
            && self.ends.is_none_or(|ends| ends.saturating_sub(state.clock.tick) < 1 << 20)
            && are_modest([self.gain])
    }
}

impl CommonState {
    pub(crate) fn spells_fit(&self, spell_rules: Option<&SpellRules>) -> bool {
        let casters =
            || self.party.heroes.iter().enumerate().filter_map(|(seat, hero)| Some((seat, hero.caster.as_ref()?)));
        let Some(spell_rules) = spell_rules else {
            return casters().count() + self.effects.active.len() + self.effects.apples.len() == 0;
        };
        casters().all(|(seat, caster)| caster.fits(spell_rules, seat, self))
            && self.effects.active.len() <= effects::MOST_ACTIVE
            && self.effects.active.iter().all(|active| active.fits(spell_rules, self))
            && self.effects.apples.len() <= apples::MOST_APPLES
            && self.effects.apples.iter().all(|apple| is_near(apple.at, METRE))
    }
}
