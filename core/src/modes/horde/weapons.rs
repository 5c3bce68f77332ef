//! What fires by itself: weapons, the relic, and the link between heroes.

use super::Horde;
use super::rules::Cadence;
use crate::battle::Common;
use crate::battle::spells::effects;
use crate::exact::Decimal;
use crate::heroes::elementalist::{PARTY_LABEL, RELIC_LABEL, Rider, WEAPON_LABELS};
use crate::rules::{Shape, Stat};
use throng_compute::{Report, Side};

impl Horde {
    /// One that is charged waits for a monster to come within its reach.
    pub(super) fn fire_weapons(&mut self, common: &mut Common, seat: usize) {
        let (hero, build) = (&common.party.heroes[seat], &mut self.state.heroes[seat].build);
        let (place, nearest) = (hero.place(), hero.senses.nearest.first().map(|body| body.at));
        let walked =
            build.stood.replace(hero.position).map_or(0, |stood| (hero.position - stood).heading().length as u32);
        let pace = ((Decimal::ONE + hero.bonus(&common.rules, Stat::Rate)).exact() * 1000).round();
        let target = |reach: i32| nearest.filter(|&at| (at - place).is_within(reach));
        for held in &mut build.weapons {
            let (gained, needed, aim) = match self.rules.weapons[held.weapon].cadence {
                Cadence::Every(ticks, within) => {
                    (pace, ticks * 1000, target(common.scale_of(seat, held.ability).size(within)))
                }
                Cadence::Walked(gap) => (walked, gap as u32 * 64, Some(place)),
                Cadence::Always => continue,
            };
            held.charge = if held.charge < needed { held.charge.saturating_add(gained) } else { needed };
            if let Some(aim) = aim.filter(|_| held.charge >= needed) {
                held.charge -= needed;
                effects::start(common, seat, held.ability, aim, 0);
            }
        }
        let Some(held) = build.relic.as_mut().filter(|held| held.ready <= common.clock.tick) else { return };
        let rule = &self.rules.relics[held.relic];
        if let Some(aim) = if rule.is_on_self { Some(place) } else { target(common.rules.spell_rules().hero.aim_range) }
        {
            held.ready = common.clock.tick + self.rules.build.relic_every;
            let ability = common.caster_mut(seat).ability(rule.effect, RELIC_LABEL, Rider::None);
            effects::start(common, seat, ability, aim, 0);
        }
    }

    pub(super) fn credit_weapons(&self, common: &mut Common, report: &Report) {
        for (seat, progress) in self.state.heroes.iter().enumerate() {
            for (held, label) in progress.build.weapons.iter().zip(WEAPON_LABELS) {
                if report.damage.iter().any(|dealt| (dealt.by, dealt.label) == (Side::Hero(seat as u8), label)) {
                    common.party.heroes[seat]
                        .heal(&common.rules, self.rules.weapons[held.weapon].heals.exact().health());
                }
            }
        }
    }

    pub(crate) fn link_tier(&self) -> u32 {
        (1 + self.level() / self.rules.link.levels_a_tier).min(self.rules.link.tiers)
    }

    pub(super) fn link_heroes(&self, common: &mut Common) {
        let link = &self.rules.link;
        if !self.state.time.is_multiple_of(link.every) {
            return;
        }
        let reach = match common.rules.spell_rules().effects[link.effect].shape {
            Shape::Ray { length, .. } => length,
            _ => common.rules.spell_rules().hero.aim_range,
        };
        let exposed = common.party.heroes.iter().enumerate().filter(|(_, hero)| hero.is_exposed());
        let heroes: Vec<_> = exposed.map(|(seat, hero)| (seat, hero.place())).collect();
        for (nth, &(seat, from)) in heroes.iter().enumerate() {
            for &(_, to) in heroes[nth + 1..].iter().filter(|(_, to)| (*to - from).is_within(reach)) {
                let ability = common.caster_mut(seat).ability(link.effect, PARTY_LABEL, Rider::Plain);
                if let Some(active) = effects::start(common, seat, ability, to, 0) {
                    active.gain = link.damage_a_tier * (self.link_tier() - 1);
                }
            }
        }
    }
}
