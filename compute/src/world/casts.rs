//! Carries a tick's casts and summonses to the GPU.

use super::World;
use crate::cast::{Cast, Summons};
use crate::rows::{CastRow, Hunt, MinionRow, Row};

impl World {
    /// Gives each missile the ring's next place, and returns how many that is. Of more than the ring
    /// holds, the first get none.
    pub(super) fn cast(&mut self, casts: &[Cast]) -> u32 {
        let mut rows: Vec<CastRow> = casts.iter().map(|cast| cast.row(&self.setup)).collect();
        let ring_length = self.layout.plan.ring_length;
        let wanted: u32 = rows.iter().map(|row| row.count).sum();
        let mut surplus = wanted.saturating_sub(ring_length);
        for row in rows.iter_mut().filter(|row| row.count > 0) {
            row.places = row.count.saturating_sub(surplus);
            surplus -= row.count - row.places;
            row.first_place = self.next_missile;
            self.next_missile = (self.next_missile + row.places) % ring_length;
        }
        self.buffers.write("grid", self.layout.plan.casts, &rows);
        wanted.min(ring_length)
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
