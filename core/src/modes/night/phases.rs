//! The course of a night, from gathering to dawn and on into Endless.

use super::Night;
use super::waves::WaveQueue;
use crate::battle::{Common, MOST_WAVES, Mode, Phase, damage, offers};
use crate::exact::Decimal;

/// Once all are sent, fewer than one in so many of the most that can stand are stragglers.
const STRAGGLERS: u64 = 4;

impl Night {
    pub(super) fn has_stragglers(&self, Common { clock, crowd, density, .. }: &Common) -> bool {
        let few = u64::from(self.rules.waves.most_standing * density.standing) / STRAGGLERS;
        density.rush > Decimal::ONE
            && clock.phase == Phase::Wave
            && self.state.queue.unsent() == 0
            && crowd.standing < few
    }

    pub(super) fn hold_wave(&self, common: &mut Common) {
        common.hold_wave();
        let wave = common.clock.wave;
        damage::raise_the_fallen(common, common.rules.downs.held_wave_health);
        for hero in &mut common.party.heroes {
            hero.has_risen_alone &= !wave.is_multiple_of(self.rules.waves.boss.every);
        }
        if wave == self.rules.waves.count {
            common.win(Phase::Dawn);
        } else if wave >= MOST_WAVES {
            common.end(Phase::Won);
        } else {
            common.enter(Phase::Held { until: common.clock.tick + self.rules.pace.cards });
        }
    }

    pub(crate) fn open_wave(&mut self, common: &mut Common) {
        self.state.queue = WaveQueue::of_next_wave(&self.rules.waves, common);
        common.open_wave(self.state.queue.unsent().try_into().unwrap_or(u32::MAX));
    }

    pub(crate) fn open_breather(&self, common: &mut Common) {
        let deck = &common.rules.deck;
        let is_early = common.party.connected_count() == 1 && common.clock.waves_held >= deck.second_element_alone;
        let is_element_due = is_early || common.clock.waves_held >= deck.second_element;
        common.enter(Phase::Breather { until: common.clock.tick + self.rules.pace.breather });
        offers::deal(common, is_element_due);
    }

    pub(super) fn move_phase_on(&mut self, common: &mut Common) {
        let (tick, pace) = (common.clock.tick, &self.rules.pace);
        let all_ready = common.party.all_connected(|hero| self.is_ready(common, hero));
        match common.clock.phase {
            Phase::Gathering { until: Some(until) } if tick >= until => {
                common.enter(Phase::Prelude { until: tick + pace.first_wave });
                offers::close_unsheltered_offers(common);
            }
            Phase::Gathering { until } => {
                common.clock.phase =
                    Phase::Gathering { until: all_ready.then(|| until.unwrap_or(tick + pace.gathering)) };
            }
            Phase::Prelude { until } | Phase::Breather { until } if tick >= until => self.open_wave(common),
            Phase::Breather { until } if all_ready => {
                common.clock.phase = Phase::Breather { until: until.min(tick + pace.ready) }
            }
            Phase::Held { until } if tick >= until => self.open_breather(common),
            Phase::Dawn if all_ready => self.open_breather(common),
            _ => {}
        }
    }
}
