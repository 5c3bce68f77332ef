//! The spawn orders that no report has yet shown to be used up.

use crate::orders::spawns::Spawn;
use crate::shaders::constants::SPAWN_WINDOW;
use crate::shaders::rows::SpawnRow;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Bodies are numbered in the order that they were asked for, and the GPU counts those it has raised.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SpawnQueue {
    /// The number of the first order's first body.
    first: u32,
    /// How many of the first order's bodies have risen.
    risen: u32,
    orders: VecDeque<Spawn>,
}

impl SpawnQueue {
    pub fn extend(&mut self, spawns: &[Spawn]) {
        self.orders.extend(spawns.iter().filter(|spawn| spawn.count > 0));
    }

    pub fn confirm(&mut self, spawned: u32) {
        self.risen = spawned.wrapping_sub(self.first);
        while let Some(done) = self.orders.pop_front_if(|order| order.count <= self.risen) {
            self.first = self.first.wrapping_add(done.count);
            self.risen -= done.count;
        }
    }

    pub fn orders(&self) -> impl Iterator<Item = &Spawn> {
        self.orders.iter()
    }

    pub fn waiting(&self) -> u64 {
        self.orders.iter().map(|order| u64::from(order.count)).sum::<u64>().saturating_sub(self.risen.into())
    }

    /// The rows that the GPU works from, and the number after their last body.
    pub fn window(&self) -> (Vec<SpawnRow>, u32) {
        let mut end = self.first;
        let mut rows = Vec::new();
        for order in self.orders.iter().take(SPAWN_WINDOW) {
            // The kernel compares numbers by their signed difference.
            if end.wrapping_sub(self.first) >= 1 << 30 {
                break;
            }
            rows.push(order.row(end));
            end = end.wrapping_add(order.count);
        }
        (rows, end)
    }
}
