//! Where a run stands: its tick, its phase and its waves.

use crate::heroes::Purse;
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub tick: Ticks,
    pub phase: Phase,
    /// False in a scenario's skirmish.
    pub has_waves: bool,
    /// The wave being fought or last fought, and 1 before the first.
    pub wave: u32,
    pub waves_held: u32,
    pub waves: Vec<WaveRecord>,
    #[serde(rename = "saw_dawn")]
    pub is_won: bool,
}

impl Clock {
    pub fn new() -> Self {
        let phase = Phase::Gathering { until: None };
        Self { tick: 0, phase, has_waves: true, wave: 1, waves_held: 0, waves: Vec::new(), is_won: false }
    }

    pub fn outcome(&self) -> Outcome {
        match self.phase {
            _ if self.is_won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    /// Counts this tick toward the open wave. Returns how many came before it, or `None` outside a wave.
    pub fn time_wave(&mut self) -> Option<Ticks> {
        let record = self.waves.last_mut().filter(|_| self.phase == Phase::Wave)?;
        record.ticks += 1;
        Some(record.ticks - 1)
    }

    /// For how many ticks the last wave has been open.
    pub fn wave_time(&self) -> Ticks {
        self.waves.last().map_or(0, |record| record.ticks)
    }
}
