//! What only the interface asks of any battle.

use super::{Stat, points};
use crate::battle::{Battle, PairCount};
use crate::modes::night::{Counter, check_use};
use throng_compute::units::{FINE_METRE, SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoverKind {
    Hearth,
    Stand,
    Stone,
    Rock,
    Tree,
}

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

/// What her gun and cards add up to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BuildView {
    /// Of one pellet.
    pub damage: f32,
    pub pellets: u32,
    pub shots_a_second: f32,
    pub weak_spot_factor: f32,
    pub element_power: f32,
    pub speed: f32,
    pub healing_a_second: f32,
    pub coin_factor: f32,
    /// Dealt so far, by label.
    pub damage_by: Vec<f32>,
}

#[doc(hidden)]
impl Battle {
    pub fn reactions(&self) -> &[PairCount] {
        &self.state.reactions
    }

    /// Whether she is at the fire, on her feet and with the coins to feed it.
    pub fn can_feed(&self, seat: usize) -> bool {
        self.night().and(self.state.wardens.get(seat)).is_some_and(|warden| {
            warden.purse.coins >= self.book.fire.feed.into() && check_use(self, seat, Counter::Fire).is_ok()
        })
    }

    /// Only a night has one.
    pub fn fire(&self) -> Option<FireView> {
        let (fire, fed) = (&self.book.fire, self.night()?.fire_fed);
        let level = fire.level(fed);
        Some(FireView {
            level,
            ring: fire.ring(level).to_f64() as f32,
            heals: fire.heals(level).to_f64() as f32,
            price: fire.feed,
            coins_to_next_level: fire.next_level_lacks(fed),
        })
    }

    pub fn build(&self, seat: usize) -> Option<BuildView> {
        let warden = self.state.wardens.get(seat)?;
        let (book, loadout) = (&*self.book, &warden.loadout);
        let weapon = loadout.weapon(book);
        let factor = |stat: Stat| loadout.factor(book, stat).to_f64() as f32;
        Some(BuildView {
            damage: (weapon.damage.to_f64() * weapon.damage_factor.to_f64()) as f32 * factor(Stat::Damage),
            pellets: self.density.pellets(weapon.pellets),
            shots_a_second: loadout.rate(book, weapon) as f32 / 1000.0,
            weak_spot_factor: weapon.weak_spot.to_f64() as f32 * factor(Stat::WeakSpot),
            element_power: loadout.power(book).to_f64() as f32,
            speed: (self.top_step(warden) * SECOND as i32) as f32 / FINE_METRE as f32,
            healing_a_second: factor(Stat::Healing) - 1.0,
            coin_factor: factor(Stat::Coins),
            damage_by: warden.record.damage.iter().map(|&amount| points(amount)).collect(),
        })
    }
}
