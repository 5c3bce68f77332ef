//! Carries the ground, and a tick's builds, summonses and orders for groups, to the GPU.

use super::World;
use super::buffers::Buffers;
use super::placed_structures::PlacedStructures;
use crate::error::Error;
use crate::navigation::plots::{Obstacle, in_row};
use crate::navigation::revision_1::plots::Plots;
use crate::navigation::{cell_tables, squares};
use crate::orders::Orders;
use crate::orders::builds::Build;
use crate::orders::casts::Summons;
use crate::setup::Setup;
use crate::shaders::rows::{Attacker, MinionAi, MinionRow, Row, WorldConfig};
use crate::terrain::Tile;
use std::collections::BTreeSet;

/// The tables of all that never moves.
pub(super) fn write_ground(buffers: &Buffers, config: &WorldConfig, setup: &Setup) {
    buffers.write("grid", config.cell_emitters, &cell_tables::cell_emitters(setup));
    buffers.write("grid", config.cell_covers, &cell_tables::cell_covers(setup, config.cell_covers));
    if let Some(terrain) = &setup.terrain {
        buffers.write("grid", config.solid_tiles, &squares::tile_words(terrain, Tile::is_solid));
        buffers.write("grid", config.wall_tiles, &squares::tile_words(terrain, |tile| tile == Tile::Wall));
        if config.swamp_tiles != 0 {
            buffers.write("grid", config.swamp_tiles, &squares::tile_words(terrain, |tile| tile == Tile::Swamp));
        }
    }
}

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

    fn write_plot_row(&self, row: i32, obstacles: &[Obstacle]) {
        let (config, width) = (&self.layout.config, self.layout.config.plot_width);
        let mut places = vec![None; width as usize];
        obstacles.iter().for_each(|obstacle| places[obstacle.plot.x as usize] = Some(obstacle.place));
        let bits = squares::row_words(width as i32, |x| places.get(x as usize).is_some_and(Option::is_some));
        let first_bits = config.plot_bits + (row as u32 + 1) * squares::words_in_row(width as i32);
        self.buffers.write("grid", first_bits, &Vec::from_iter(bits));
        let places = Vec::from_iter(places.iter().map(|place| place.unwrap_or(0)));
        self.buffers.write("grid", config.plots + row as u32 * width, &places);
    }

    /// Writes the rows of plots in which a bulk has changed.
    pub(super) fn set_structures(&mut self, placed: PlacedStructures) {
        let (old, new) = (&self.placed.obstacles, &placed.obstacles);
        if old != new && self.setup.revision > 1 {
            let rows = BTreeSet::from_iter(old.iter().chain(new).map(|obstacle| obstacle.plot.y));
            let changed = rows.into_iter().filter(|&row| in_row(old, row) != in_row(new, row));
            changed.for_each(|row| self.write_plot_row(row, in_row(new, row)));
        } else if old != new && !new.is_empty() {
            self.buffers.write("grid", self.layout.config.plots, &Plots::new(&self.setup, new).table());
        }
        self.placed = placed;
    }

    pub(super) fn order_groups(&mut self, orders: &Orders) {
        if self.armies.take_orders(orders) {
            self.buffers.write("grid", self.layout.config.groups, &self.armies.rows());
        }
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
