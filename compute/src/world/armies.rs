//! The CPU's part of a fight between teams: each group's standing order.

use crate::orders::Orders;
use crate::orders::groups::{GroupOrder, Tactic};
use crate::setup::Setup;
use crate::shaders::constants::MAX_GROUPS;
use crate::shaders::rows::GroupRow;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Armies {
    /// Until a spawn or an order has used the world's teams, it does no more than a world that has none.
    pub are_raised: bool,
    /// By group, all but those that charge. Each has the time that it has left.
    standing: Vec<GroupOrder>,
}

impl Armies {
    /// Returns whether any group's tactic may have changed.
    pub fn take_orders(&mut self, orders: &Orders) -> bool {
        let before = self.standing.len();
        self.standing.retain(|order| order.lasts != Some(0));
        let has_changed = self.standing.len() < before || !orders.groups.is_empty();
        for order in &orders.groups {
            self.standing.retain(|other| other.group != order.group);
            self.standing.extend((order.tactic != Tactic::Charge).then_some(order));
        }
        self.standing.sort_by_key(|order| order.group);
        self.are_raised |= has_changed || orders.spawns.iter().any(|spawn| spawn.is_for_armies());
        has_changed
    }

    pub fn end_tick(&mut self) {
        self.standing.iter_mut().flat_map(|order| &mut order.lasts).for_each(|left| *left -= 1);
    }

    pub fn tactic_of(&self, group: u8) -> Tactic {
        self.standing.iter().find(|order| order.group == group).map_or(Tactic::Charge, |order| order.tactic)
    }

    pub fn rows(&self) -> Vec<GroupRow> {
        (0..MAX_GROUPS as u8).map(|group| self.tactic_of(group).row()).collect()
    }

    pub fn fits(&self, setup: &Setup) -> bool {
        let is_valid = |order: &GroupOrder| GroupOrder { lasts: None, ..*order }.check(setup).is_ok();
        (setup.teams || !self.are_raised) && self.standing.iter().all(is_valid)
    }
}
