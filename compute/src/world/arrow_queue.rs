//! The heroes' arrows that no report has yet shown to be launched.

use crate::content::Content;
use crate::orders::{Aim, Orders, Shot};
use crate::shaders::constants::{DRAWN_WINDOW, MAX_HEROES, NONE};
use crate::shaders::rows::{DrawnArrow, WorldConfig};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::VecDeque;

/// Arrows are numbered in the order that they were shot, and the GPU counts those it has launched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ArrowQueue {
    /// The number of the oldest.
    pub first: u32,
    arrows: VecDeque<DrawnArrow>,
}

impl ArrowQueue {
    /// Queues the shots that are arrows, and gives the orders without them.
    pub fn take_from<'a>(&mut self, orders: &'a Orders, content: &Content, config: &WorldConfig) -> Cow<'a, Orders> {
        let is_arrow = |shot: &Shot| content.effect(shot.effect).arrow().is_some();
        let mut rest = Cow::Borrowed(orders);
        for shot in orders.shots.iter().filter(|shot| is_arrow(shot)) {
            let (row, from) = (shot.row(config, 0), orders.heroes[usize::from(shot.seat)].at);
            self.arrows.push_back(DrawnArrow {
                source: row.seat << 10 | row.effect,
                from_x: from.x,
                from_y: from.y,
                slot: if matches!(shot.aim, Aim::Point(_)) { NONE } else { row.slot },
                x: row.x,
                y: row.y,
                z: row.z,
            });
            rest.to_mut().shots.retain(|shot| !is_arrow(shot));
        }
        rest
    }

    pub fn confirm(&mut self, loosed: u32) {
        self.arrows.drain(..self.arrows.len().min(loosed.wrapping_sub(self.first) as usize));
        self.first = loosed;
    }

    /// The rows that the GPU works from.
    pub fn window(&self) -> Vec<DrawnArrow> {
        self.arrows.iter().take(DRAWN_WINDOW as usize).copied().collect()
    }

    /// `loosed` is the GPU's count.
    pub fn fits(&self, loosed: u32, content: &Content, slots: usize) -> bool {
        let is_valid = |arrow: &DrawnArrow| {
            arrow.source >> 10 < MAX_HEROES
                && (arrow.source & 0x3ff) as usize <= content.effects.len()
                && (arrow.slot == NONE || (arrow.slot as usize) < slots)
        };
        loosed.wrapping_sub(self.first) as usize <= self.window().len() && self.arrows.iter().all(is_valid)
    }
}
