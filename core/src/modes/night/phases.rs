//! The course of a night, from gathering to dawn and on into Endless.

use super::Night;
use super::muster::Muster;
use crate::battle::{Battle, MOST_WAVES, Mode, Phase};

pub(super) fn hold_wave(battle: &mut Battle) {
    battle.hold_wave();
    let wave = battle.wave();
    battle.raise_the_fallen(battle.book.downs.held_wave_health);
    for warden in &mut battle.state.wardens {
        warden.has_risen_alone &= !wave.is_multiple_of(battle.book.waves.boss.every);
    }
    if wave == battle.book.waves.count {
        battle.win(Phase::Dawn);
    } else if wave >= MOST_WAVES {
        battle.end(Phase::Won);
    } else {
        battle.enter(Phase::Held { until: battle.tick() + battle.book.pace.cards });
    }
}

impl Night {
    pub(crate) fn open_wave(&mut self, battle: &mut Battle) {
        self.muster = Muster::of_next_wave(battle);
        battle.open_wave(self.muster.unsent().try_into().unwrap_or(u32::MAX));
    }

    pub(crate) fn open_breather(battle: &mut Battle) {
        let deck = &battle.book.deck;
        let is_early = battle.connected_count() == 1 && battle.waves_held() >= deck.second_element_alone;
        let is_element_due = is_early || battle.waves_held() >= deck.second_element;
        battle.enter(Phase::Breather { until: battle.tick() + battle.book.pace.breather });
        battle.deal(is_element_due);
    }

    pub(super) fn move_phase_on(&mut self, battle: &mut Battle) {
        let (tick, pace) = (battle.tick(), &battle.book.pace);
        let all_ready = battle.all_connected(|warden| self.is_ready(battle, warden));
        match battle.phase() {
            Phase::Gathering { until: Some(until) } if tick >= until => {
                battle.enter(Phase::Prelude { until: tick + pace.first_wave });
                battle.close_unsheltered_offers();
            }
            Phase::Gathering { until } => {
                battle.state.phase =
                    Phase::Gathering { until: all_ready.then(|| until.unwrap_or(tick + pace.gathering)) };
            }
            Phase::Prelude { until } | Phase::Breather { until } if tick >= until => self.open_wave(battle),
            Phase::Breather { until } if all_ready => {
                battle.state.phase = Phase::Breather { until: until.min(tick + pace.ready) }
            }
            Phase::Held { until } if tick >= until => Self::open_breather(battle),
            Phase::Dawn if all_ready => Self::open_breather(battle),
            _ => {}
        }
    }
}
