//! The fire and the gun stands, as a player sees them and in a result.

use super::camp::rack_offer;
use super::{Counter, Night};
use crate::battle::Battle;
use crate::command::Refusal;
use crate::view::{StandView, in_metres};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FireView {
    pub level: u32,
    pub ring: f32,
    /// A second, during a wave.
    pub heals: f32,
    pub price: u32,
    pub coins_to_next_level: u64,
}

/// A night's fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FireSummary {
    /// The coins that it has had.
    pub fed: u64,
    /// From 0.
    pub level: u32,
    /// The radius within which it heals.
    pub ring: f64,
    /// Points a second, during a wave.
    pub heals: f64,
}

impl Night {
    pub(crate) fn summary(&self) -> FireSummary {
        let (fire, fed) = (&self.rules.fire, self.state.fire_fed);
        let level = fire.level(fed);
        FireSummary { fed, level, ring: fire.ring(level).to_f64(), heals: fire.heals(level).to_f64() }
    }
}

impl Battle {
    /// By gun. Empty for an empty seat, and outside a night.
    pub fn stands(&self, seat: usize) -> Vec<StandView> {
        let common = &self.common;
        let Some((night, hero)) = self.night().zip(common.party.heroes.get(seat)) else { return Vec::new() };
        let stand = |gun: usize| {
            let offer = rack_offer(common, seat, gun).ok();
            StandView {
                at: in_metres(night.rules.stand(&common.rules, gun)),
                tier: offer.map_or(hero.loadout.tier, |offer| offer.1),
                price: offer.map(|offer| offer.0),
                is_upgrade: gun == hero.loadout.gun,
                is_open: night.check_use(common, seat, Counter::Stand(gun)) != Err(Refusal::NotNow),
            }
        };
        (0..common.rules.guns.len()).map(stand).collect()
    }

    /// The nearest place to spend coins that this seat is close enough to use.
    #[doc(hidden)]
    pub fn counter(&self, seat: usize) -> Option<Counter> {
        self.common.party.heroes.get(seat).and(self.night())?.within_use(&self.common, seat)
    }

    /// Whether the hero is at the fire, standing, and has the coins to feed it.
    #[doc(hidden)]
    pub fn can_feed(&self, seat: usize) -> bool {
        self.night().zip(self.common.party.heroes.get(seat)).is_some_and(|(night, hero)| {
            hero.purse.coins >= night.rules.fire.feed.into()
                && night.check_use(&self.common, seat, Counter::Fire).is_ok()
        })
    }

    #[doc(hidden)]
    pub fn fire(&self) -> Option<FireView> {
        let night = self.night()?;
        let (FireSummary { fed, level, ring, heals }, fire) = (night.summary(), &night.rules.fire);
        let (ring, heals) = (ring as f32, heals as f32);
        Some(FireView { level, ring, heals, price: fire.feed, coins_to_next_level: fire.next_level_lacks(fed) })
    }
}
