//! The course of a night, from gathering to dawn and on into Endless.

use super::{Night, Offer, Warden};
use crate::career::Payout;
use crate::command::{Notice, Refusal};
use crate::exact::Exact;
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::Ticks;

/// `until` is the tick on which a phase ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// Wardens pick their elements. The count starts when all are ready.
    Gathering {
        until: Option<Ticks>,
    },
    Prelude {
        until: Ticks,
    },
    Wave,
    /// The wave is over, and the cards are about to come.
    Held {
        until: Ticks,
    },
    Breather {
        until: Ticks,
    },
    /// The night is won. Endless starts when all are ready.
    Dawn,
    /// All are down, and none can rise.
    Lost,
    /// A scenario's fight, with no waves.
    Skirmish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    /// Dawn came, whatever Endless then did.
    Won,
    Lost,
}

impl Phase {
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Wave | Self::Skirmish)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gathering { .. } => "gathering",
            Self::Prelude { .. } => "prelude",
            Self::Wave => "wave",
            Self::Held { .. } => "held",
            Self::Breather { .. } => "breather",
            Self::Dawn => "dawn",
            Self::Lost => "lost",
            Self::Skirmish => "skirmish",
        }
    }
}

impl Night {
    pub fn outcome(&self) -> Outcome {
        match self.state.phase {
            _ if self.state.saw_dawn => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    pub(super) fn connected_count(&self) -> usize {
        self.state.wardens.iter().filter(|warden| warden.connected).count()
    }

    fn all_connected(&self, holds: impl Fn(&Warden) -> bool) -> bool {
        self.connected_count() > 0 && self.state.wardens.iter().filter(|warden| warden.connected).all(holds)
    }

    /// Standing by the fire counts, but not at dawn, where a winner would stumble into Endless, and
    /// not before her free pick, which one who fought there would have no time to read.
    pub(crate) fn is_ready(&self, warden: &Warden) -> bool {
        let is_choosing = warden.offer.as_ref().is_some_and(Offer::has_free_pick);
        let is_by_fire = warden.place().is_within(self.book.pace.ready_range);
        warden.ready || (is_by_fire && !is_choosing && self.state.phase != Phase::Dawn)
    }

    fn all_ready(&self) -> bool {
        self.all_connected(|warden| self.is_ready(warden))
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        for warden in &mut self.state.wardens {
            warden.ready = false;
        }
    }

    pub(super) fn join(&mut self, seat: usize) -> Result<(), Refusal> {
        if self.state.phase == Phase::Lost {
            return Err(Refusal::NotNow);
        }
        if let Some(warden) = self.state.wardens.get_mut(seat) {
            if !std::mem::replace(&mut warden.connected, true) {
                self.notices.push(Notice::Joined { seat: seat as u8 });
            }
            return Ok(());
        }
        if seat != self.state.wardens.len() || seat >= MAX_HEROES as usize {
            return Err(Refusal::NoSuchSeat);
        }
        let mut warden = Warden::choosing(&self.book, seat);
        if !matches!(self.state.phase, Phase::Gathering { .. }) {
            warden.shelter_until = self.state.tick + self.book.hero.shelter.max(1);
            warden.deals_owed = self.state.deals;
            warden.record.waves_missed = self.state.waves_held + u32::from(self.state.phase == Phase::Wave);
        }
        self.state.wardens.push(warden);
        self.notices.push(Notice::Joined { seat: seat as u8 });
        Ok(())
    }

    fn close_unsheltered_offers(&mut self) {
        for seat in 0..self.state.wardens.len() {
            if !self.state.wardens[seat].is_sheltered() {
                self.close_offers(seat);
            }
        }
    }

    pub(crate) fn open_wave(&mut self) {
        self.close_unsheltered_offers();
        self.state.wave = self.state.waves_held + 1;
        self.enter(Phase::Wave);
        self.muster_wave();
        self.notices.push(Notice::WaveOpened(self.state.wave));
    }

    pub(crate) fn open_breather(&mut self) {
        self.enter(Phase::Breather { until: self.state.tick + self.book.pace.breather });
        self.deal();
    }

    fn hold_wave(&mut self) {
        let wave = self.state.wave;
        self.state.waves_held = wave;
        self.notices.push(Notice::WaveHeld(wave));
        if let Some(record) = self.state.waves.last_mut() {
            record.held = true;
        }
        let night = self.book.waves.count;
        for seat in 0..self.state.wardens.len() {
            if self.state.wardens[seat].is_down() {
                self.raise(seat, self.book.downs.held_wave_health);
            }
            let warden = &mut self.state.wardens[seat];
            warden.has_risen_alone &= !wave.is_multiple_of(self.book.waves.boss.every);
            let was_there = warden.connected && wave > warden.record.waves_missed;
            warden.record.waves_held += u32::from(was_there);
            if was_there && wave == night {
                warden.record.dawn_xp =
                    (Exact::from(self.book.career.dawn) * (night - warden.record.waves_missed) / night).round();
            }
        }
        if wave == night {
            self.state.saw_dawn = true;
            self.enter(Phase::Dawn);
            self.pay_careers();
        } else {
            self.enter(Phase::Held { until: self.state.tick + self.book.pace.cards });
        }
    }

    /// What she has earned since she was last paid, for one who leaves before the run's end.
    pub fn owed(&self, seat: usize) -> Payout {
        self.state.wardens.get(seat).map_or(Payout::default(), |Warden { record, .. }| Payout {
            xp: record.xp(&self.book, self.state.density).saturating_sub(record.xp_paid),
            earlier: record.xp_paid,
            counts: record.waves_held > 0,
            won: record.dawn_xp > 0,
        })
    }

    fn pay_careers(&mut self) {
        for seat in 0..self.state.wardens.len() {
            if self.state.wardens[seat].connected {
                let payout = self.owed(seat);
                self.state.wardens[seat].record.xp_paid += payout.xp;
                self.notices.push(Notice::Paid { seat: seat as u8, payout });
            }
        }
    }

    /// Ends the run if all are down and none can rise.
    pub(super) fn check_loss(&mut self) {
        let can_rise = |warden: &Warden| self.connected_count() == 1 && !warden.has_risen_alone;
        if self.state.phase.is_fight() && self.all_connected(|warden| warden.is_down() && !can_rise(warden)) {
            self.lose();
        }
    }

    pub(super) fn lose(&mut self) {
        self.enter(Phase::Lost);
        self.pay_careers();
    }

    /// Holds the wave if the reports show all of it spent.
    pub(super) fn check_wave(&mut self) {
        if self.state.phase == Phase::Wave && self.state.muster.is_spent() && self.state.standing == 0 {
            self.hold_wave();
        }
    }

    pub(super) fn move_phase_on(&mut self) {
        let (tick, pace) = (self.state.tick, &self.book.pace);
        match self.state.phase {
            Phase::Gathering { until: Some(until) } if tick >= until => {
                self.enter(Phase::Prelude { until: tick + pace.first_wave });
                self.close_unsheltered_offers();
            }
            Phase::Gathering { until } => {
                self.state.phase =
                    Phase::Gathering { until: self.all_ready().then(|| until.unwrap_or(tick + pace.gathering)) };
            }
            Phase::Prelude { until } | Phase::Breather { until } if tick >= until => self.open_wave(),
            Phase::Breather { until } if self.all_ready() => {
                self.state.phase = Phase::Breather { until: until.min(tick + pace.ready) }
            }
            Phase::Held { until } if tick >= until => self.open_breather(),
            Phase::Dawn if self.all_ready() => self.open_breather(),
            _ => {}
        }
        for seat in 0..self.state.wardens.len() {
            if (1..=tick).contains(&self.state.wardens[seat].shelter_until) {
                self.close_offers(seat);
            }
        }
    }
}
