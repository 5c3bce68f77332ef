//! Carries a tick's builds to the GPU.

use super::World;
use crate::error::Error;
use crate::rows::{Attacker, Row};
use crate::structure::plots::Plots;
use crate::structure::{Build, Standing};

impl World {
    /// If they are refused, nothing has changed.
    pub(super) fn build(&mut self, builds: &[Build]) -> Result<(), Error> {
        if builds.is_empty() {
            return Ok(());
        }
        self.stand(self.standing.after(&self.setup, builds)?);
        for build in builds {
            let first_word = (self.layout.plan.first_structure + build.place) * Attacker::WORDS;
            let (row, runs) = build.patch(self.tick);
            runs.for_each(|run| self.buffers.write("attackers", first_word + run.start as u32, &row.words()[run]));
        }
        Ok(())
    }

    /// Works the plots out anew if any bulk has changed. With none, no kernel reads them.
    pub(super) fn stand(&mut self, standing: Standing) {
        if standing.fillers != self.standing.fillers && !standing.fillers.is_empty() {
            self.buffers.write("grid", self.layout.plan.plots, &Plots::new(&self.setup, &standing.fillers).table());
        }
        self.standing = standing;
    }
}
