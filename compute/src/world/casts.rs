//! Carries a tick's casts and summonses to the GPU.

use super::World;
use super::missile_ring::RingSpan;
use crate::orders::casts::{Cast, Summons};
use crate::shaders::rows::{CastRow, MinionAi, MinionRow, Row};

impl World {
    /// Returns the places of the earlier missiles that may still fly.
    pub(super) fn cast(&mut self, casts: &[Cast]) -> RingSpan {
        let mut rows: Vec<CastRow> = casts.iter().map(|cast| cast.row(&self.setup)).collect();
        let flying = self.missiles.launch(&mut rows, self.tick);
        self.buffers.write("grid", self.layout.config.casts, &rows);
        flying
    }

    pub(super) fn summon(&self, summonses: &[Summons]) {
        let config = &self.layout.config;
        for summons in summonses {
            let (row, ai) = summons.rows(&self.setup, self.tick);
            self.buffers.write("grid", config.minions + summons.place * MinionRow::WORDS, &[row]);
            self.buffers.write("grid", config.minion_ais + summons.place * MinionAi::WORDS, &[ai]);
        }
    }
}
