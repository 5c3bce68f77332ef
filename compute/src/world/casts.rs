//! Carries a tick's casts and summonses to the GPU.

use super::World;
use crate::cast::{Cast, Summons};
use crate::missile_ring::Stretch;
use crate::rows::{CastRow, Hunt, MinionRow, Row};

impl World {
    /// Returns the places of the earlier missiles that may still fly.
    pub(super) fn cast(&mut self, casts: &[Cast]) -> Stretch {
        let mut rows: Vec<CastRow> = casts.iter().map(|cast| cast.row(&self.setup)).collect();
        let flying = self.missiles.launch(&mut rows, self.tick);
        self.buffers.write("grid", self.layout.plan.casts, &rows);
        flying
    }

    pub(super) fn summon(&self, summonses: &[Summons]) {
        let plan = &self.layout.plan;
        for summons in summonses {
            let (row, hunt) = summons.rows(&self.setup, self.tick);
            self.buffers.write("grid", plan.minions + summons.place * MinionRow::WORDS, &[row]);
            self.buffers.write("grid", plan.hunts + summons.place * Hunt::WORDS, &[hunt]);
        }
    }
}
