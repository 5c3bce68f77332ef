//! The phases of a run, its waves, its end, and who is in it.

use super::{Battle, Purse, Record, Warden};
use crate::command::{Notice, Refusal};
use crate::exact::Exact;
use crate::progress::career::Payout;
use serde::{Deserialize, Serialize};
use throng_compute::units::Ticks;

/// Where a run stands. `until` is the tick on which a phase ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`until` is explained once")]
pub enum Phase {
    /// Wardens pick their elements. The count starts when all are ready.
    Gathering { until: Option<Ticks> },
    /// The wait before a night's first wave.
    Prelude { until: Ticks },
    /// A wave is being fought.
    Wave,
    /// The wave is over, and the cards are about to come.
    Held { until: Ticks },
    /// Between a night's waves, with cards and guns for sale.
    Breather { until: Ticks },
    /// The night is won. Endless starts when all are ready.
    Dawn,
    /// The run has ended in defeat, or been given up.
    Lost,
    /// A scenario's fight, with no waves.
    Skirmish,
    /// Nothing comes until a player calls the wave.
    Building,
    /// A siege's time to salvage and build. It ends sooner when all are ready.
    Day { until: Ticks },
    /// The wait before a siege's night.
    Dusk { until: Ticks },
    /// Between two waves, with the first one's survivors still about.
    Lull { until: Ticks },
    /// The run has ended in victory, with nothing to go on to.
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WaveRecord {
    pub wave: u32,
    /// Before any split.
    pub monsters: u32,
    pub ticks: Ticks,
    pub held: bool,
    /// One player's share, with no bonus.
    pub purse: Purse,
    pub falls: u32,
    pub reactions: u64,
}

/// What a run has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It has no result yet.
    Running,
    /// A night stays won, whatever Endless then does.
    Won,
    /// It was lost, or given up.
    Lost,
}

impl Phase {
    /// Players can be hurt.
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Wave | Self::Skirmish | Self::Lull { .. })
    }

    /// Nothing more can happen.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Lost | Self::Won)
    }

    /// The run has its result, though a night may go on from dawn.
    pub fn is_end(self) -> bool {
        self.is_final() || self == Self::Dawn
    }

    /// As a [result](crate::summary::Summary::phase) gives it.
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
            Self::Building => "building",
            Self::Day { .. } => "day",
            Self::Dusk { .. } => "dusk",
            Self::Lull { .. } => "lull",
            Self::Won => "won",
        }
    }
}

impl Battle {
    /// What the run has come to so far.
    pub fn outcome(&self) -> Outcome {
        match self.state.phase {
            _ if self.state.saw_dawn => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    pub(crate) fn connected_count(&self) -> usize {
        self.state.wardens.iter().filter(|warden| warden.connected).count()
    }

    pub(crate) fn all_connected(&self, holds: impl Fn(&Warden) -> bool) -> bool {
        self.connected_count() > 0 && self.state.wardens.iter().filter(|warden| warden.connected).all(holds)
    }

    pub(crate) fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        for warden in &mut self.state.wardens {
            warden.ready = false;
        }
    }

    pub(super) fn join(&mut self, seat: usize) -> Result<(), Refusal> {
        if self.state.phase.is_final() {
            return Err(Refusal::NotNow);
        }
        if let Some(warden) = self.state.wardens.get_mut(seat) {
            if !std::mem::replace(&mut warden.connected, true) {
                self.notices.push(Notice::Joined { seat: seat as u8 });
            }
            return Ok(());
        }
        if seat != self.state.wardens.len() || seat >= self.rules.seats() as usize || !self.rules.has_wardens() {
            return Err(Refusal::NoSuchSeat);
        }
        let mut warden = Warden::choosing(&self.book, seat);
        if !matches!(self.state.phase, Phase::Gathering { .. }) {
            warden.shelter_until = self.state.tick + self.book.hero.shelter.max(1);
            warden.deals_owed = self.state.deals;
            warden.record.waves_missed = self.state.waves_held + u32::from(self.state.phase == Phase::Wave);
        }
        self.state.wardens.push(warden);
        self.with_mode(|mode, battle| mode.welcome(battle, seat));
        self.notices.push(Notice::Joined { seat: seat as u8 });
        Ok(())
    }

    pub(crate) fn open_wave(&mut self, monsters: u32) {
        self.close_unsheltered_offers();
        self.state.wave = self.state.waves_held + 1;
        self.enter(Phase::Wave);
        self.state.waves.push(WaveRecord { wave: self.state.wave, monsters, ..WaveRecord::default() });
        self.notices.push(Notice::WaveOpened(self.state.wave));
    }

    /// Counts this tick toward the open wave. Returns how many came before it, or `None` outside a wave.
    pub(crate) fn time_wave(&mut self) -> Option<Ticks> {
        let record = self.state.waves.last_mut().filter(|_| self.state.phase == Phase::Wave)?;
        record.ticks += 1;
        Some(record.ticks - 1)
    }

    /// For how many ticks the last wave has been open.
    pub(crate) fn wave_time(&self) -> Ticks {
        self.state.waves.last().map_or(0, |record| record.ticks)
    }

    pub(crate) fn hold_wave(&mut self) {
        let wave = self.state.wave;
        self.state.waves_held = wave;
        self.notices.push(Notice::WaveHeld(wave));
        if let Some(record) = self.state.waves.last_mut() {
            record.held = true;
        }
        for warden in &mut self.state.wardens {
            warden.record.waves_held += u32::from(warden.connected && wave > warden.record.waves_missed);
        }
    }

    /// Each who is there gets the win's XP for her share of the waves.
    pub(crate) fn win(&mut self, then: Phase) {
        let waves = self.state.waves_held;
        for warden in self.state.wardens.iter_mut().filter(|warden| warden.connected) {
            let share = waves.saturating_sub(warden.record.waves_missed);
            warden.record.dawn_xp = (Exact::from(self.book.career.dawn) * share / waves.max(1)).round();
        }
        self.state.saw_dawn = true;
        self.end(then);
    }

    /// Pays the careers too.
    pub(crate) fn end(&mut self, phase: Phase) {
        self.enter(phase);
        for seat in 0..self.rules.seats() as usize {
            if self.is_seated(seat) {
                let payout = self.owed(seat);
                if let Some(warden) = self.state.wardens.get_mut(seat) {
                    warden.record.xp_paid += payout.xp;
                }
                self.notices.push(Notice::Paid { seat: seat as u8, payout });
            }
        }
    }

    /// What she has earned since she was last paid, for one who leaves before the run's end.
    #[doc(hidden)]
    pub fn owed(&self, seat: usize) -> Payout {
        let payout = |record: &Record| Payout {
            xp: record.xp(&self.book, self.state.density).saturating_sub(record.xp_paid),
            earlier: record.xp_paid,
            brought: 0,
            counts: record.waves_held > 0,
            won: record.dawn_xp > 0,
        };
        match self.state.wardens.get(seat) {
            Some(warden) => payout(&warden.record),
            // One who has no warden is paid for the waves and the win.
            None if self.is_seated(seat) => {
                let dawn_xp = self.book.career.dawn * u32::from(self.state.saw_dawn);
                payout(&Record { waves_held: self.state.waves_held, dawn_xp, ..Record::default() })
            }
            None => Payout::default(),
        }
    }
}
