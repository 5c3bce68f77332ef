//! A set-up as the rows that a new world starts with.

use super::Setup;
use crate::content::{EffectId, Pool};
use crate::shaders::constants::*;
use crate::shaders::rows::{Attacker, CoverRow, PickupRow, uniform_array};

impl Setup {
    /// In the order of `Rules` in `bindings.wgsl`.
    pub(crate) fn rules_uniform(&self) -> Vec<u32> {
        let covers = (self.covers.iter()).map(|cover| CoverRow {
            x: cover.at.x,
            y: cover.at.y,
            radius: cover.radius,
            height: cover.height,
        });
        let mut words = Vec::new();
        self.content.encode_tables(&self.clock, &mut words);
        uniform_array(covers, MAX_COVERS, &mut words);
        uniform_array(self.leg_rows(), MAX_CORNERS, &mut words);
        self.content.encode_payloads(&mut words);
        words
    }

    pub(crate) fn attacker_rows(&self) -> Vec<Attacker> {
        let emitters = self.emitters.iter().map(|emitter| Attacker {
            x: emitter.at.x,
            y: emitter.at.y,
            weapon: emitter.weapon.map_or(0, EffectId::row),
            rate: emitter.rate,
            charge: emitter.charge,
            ..Attacker::default()
        });
        [Attacker::default(); MAX_HEROES as usize].into_iter().chain(emitters).collect()
    }

    pub(crate) fn pickup_rows(&self) -> Vec<PickupRow> {
        let mut rows = vec![PickupRow::default(); PICKUP_PLACES as usize];
        for pool in Pool::ALL {
            let lying = self.pickups.iter().filter(|pickup| pickup.pool == pool);
            // Serials count on from 0, so those just below it are older than any drop.
            for ((row, pickup), serial) in
                rows[pool.places()].iter_mut().zip(lying).zip(pool.capacity().wrapping_neg()..=u32::MAX)
            {
                *row = PickupRow {
                    item: u32::from(pickup.item) + 1,
                    x: pickup.at.x,
                    y: pickup.at.y,
                    value_low: pickup.value as u32,
                    value_high: (pickup.value >> 32) as u32,
                    serial,
                    until: pickup.until.unwrap_or(0),
                    ..PickupRow::default()
                };
            }
        }
        rows
    }
}
