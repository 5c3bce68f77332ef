//! Carries a tick's builds and summonses to the GPU.

use super::World;
use super::placed_structures::PlacedStructures;
use crate::error::Error;
use crate::navigation::plots::Plots;
use crate::orders::builds::Build;
use crate::orders::casts::Summons;
use crate::shaders::rows::{Attacker, MinionAi, MinionRow, Row};

impl World {
    /// If they are refused, nothing has changed.
    pub(super) fn build(&mut self, builds: &[Build]) -> Result<(), Error> {
        if builds.is_empty() {
            return Ok(());
        }
        self.set_structures(self.placed.after(&self.setup, builds)?);
        for build in builds {
            let first_word = (self.layout.config.first_structure + build.place) * Attacker::WORDS;
            let (row, runs) = build.patch(self.tick);
            runs.for_each(|run| self.buffers.write("attackers", first_word + run.start as u32, &row.words()[run]));
        }
        Ok(())
    }

    /// Works the plots out anew if any bulk has changed. With none, no kernel reads them.
    pub(super) fn set_structures(&mut self, placed: PlacedStructures) {
        if placed.obstacles != self.placed.obstacles && !placed.obstacles.is_empty() {
            self.buffers.write("grid", self.layout.config.plots, &Plots::new(&self.setup, &placed.obstacles).table());
        }
        self.placed = placed;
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
