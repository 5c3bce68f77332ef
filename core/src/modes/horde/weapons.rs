//! What fires by itself: weapons, the relic, and the link between heroes.

use super::Horde;
use crate::battle::Battle;
use crate::exact::Decimal;
use crate::heroes::elementalist::{Boon, PARTY_LABEL, RELIC_LABEL, Rider, WEAPON_LABELS};
use crate::rules::{Cadence, Shape};
use throng_compute::{Report, Side};

impl Horde {
    /// One that is charged waits for a monster to come within its reach.
    pub(super) fn fire_weapons(&mut self, battle: &mut Battle, seat: usize) {
        let (warden, build) = (&battle.state.wardens[seat], &mut self.state.heroes[seat].build);
        let (place, nearest) = (warden.place(), warden.senses.nearest.first().map(|body| body.at));
        let walked =
            build.stood.replace(warden.position).map_or(0, |stood| (warden.position - stood).heading().length as u32);
        let pace = ((Decimal::ONE + warden.boon(&battle.book, Boon::Rate)).exact() * 1000).round();
        let target = |reach: i32| nearest.filter(|&at| (at - place).is_within(reach));
        for held in &mut build.weapons {
            let (gained, needed, aim) = match self.book.weapons[held.weapon].cadence {
                Cadence::Every(ticks, within) => {
                    (pace, ticks * 1000, target(battle.scale_of(seat, held.art).size(within)))
                }
                Cadence::Walked(gap) => (walked, gap as u32 * 64, Some(place)),
                Cadence::Always => continue,
            };
            held.charge = if held.charge < needed { held.charge.saturating_add(gained) } else { needed };
            if let Some(aim) = aim.filter(|_| held.charge >= needed) {
                held.charge -= needed;
                battle.start(seat, held.art, aim, 0);
            }
        }
        let Some(held) = build.relic.as_mut().filter(|held| held.ready <= battle.tick()) else { return };
        let rule = &self.book.relics[held.relic];
        if let Some(aim) = if rule.is_on_self { Some(place) } else { target(battle.lore().hero.aim_range) } {
            held.ready = battle.tick() + self.book.build.relic_every;
            let art = battle.caster_mut(seat).art(rule.effect, RELIC_LABEL, Rider::None);
            battle.start(seat, art, aim, 0);
        }
    }

    pub(super) fn credit_weapons(&self, battle: &mut Battle, report: &Report) {
        for (seat, hero) in self.state.heroes.iter().enumerate() {
            for (held, label) in hero.build.weapons.iter().zip(WEAPON_LABELS) {
                if report.damage.iter().any(|dealt| (dealt.by, dealt.label) == (Side::Hero(seat as u8), label)) {
                    battle.state.wardens[seat]
                        .heal(&battle.book, self.book.weapons[held.weapon].heals.exact().health());
                }
            }
        }
    }

    pub(crate) fn link_tier(&self) -> u32 {
        (1 + self.level() / self.book.link.levels_a_tier).min(self.book.link.tiers)
    }

    pub(super) fn link_heroes(&self, battle: &mut Battle) {
        let link = &self.book.link;
        if !self.state.time.is_multiple_of(link.every) {
            return;
        }
        let reach = match battle.lore().effects[link.effect].shape {
            Shape::Ray { length, .. } => length,
            _ => battle.lore().hero.aim_range,
        };
        let exposed = battle.state.wardens.iter().enumerate().filter(|(_, warden)| warden.is_exposed());
        let heroes: Vec<_> = exposed.map(|(seat, warden)| (seat, warden.place())).collect();
        for (nth, &(seat, from)) in heroes.iter().enumerate() {
            for &(_, to) in heroes[nth + 1..].iter().filter(|(_, to)| (*to - from).is_within(reach)) {
                let art = battle.caster_mut(seat).art(link.effect, PARTY_LABEL, Rider::Plain);
                if let Some(working) = battle.start(seat, art, to, 0) {
                    working.gain = link.damage_a_tier * (self.link_tier() - 1);
                }
            }
        }
    }
}
