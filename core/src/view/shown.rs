//! What only the interface asks of any battle.

use super::points;
use crate::battle::{Award, Battle, PairCount};
use crate::command::Trigger;
use crate::rules::Stat;
use throng_compute::units::{FINE_METRE, SECOND};

/// What the hero's gun and cards add up to.
#[derive(Clone, Debug, PartialEq)]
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
    pub fn awards(&self) -> Vec<Award> {
        self.common.party.awards()
    }

    pub fn reactions(&self) -> &[PairCount] {
        &self.common.party.reactions
    }

    pub fn build(&self, seat: usize) -> Option<BuildView> {
        let hero = self.common.party.heroes.get(seat)?;
        let (rules, loadout) = (&*self.common.rules, &hero.loadout);
        let (weapon, density) = (loadout.weapon(rules), &self.common.density);
        let [of_guns, ..] = density.sources;
        let of_gun = (of_guns.exact() * density.guns[loadout.gun].damage).to_decimal();
        let factor = |stat: Stat| loadout.factor(rules, stat).to_f64() as f32;
        Some(BuildView {
            damage: (weapon.damage.to_f64() * weapon.damage_factor.to_f64() * of_gun.to_f64()) as f32
                * factor(Stat::Damage),
            pellets: weapon.pellets + 2 * density.flankers(weapon.pellets),
            shots_a_second: loadout.rate(rules, density, Trigger::Gun) as f32 / 1000.0,
            weak_spot_factor: weapon.weak_spot.to_f64() as f32 * factor(Stat::WeakSpot),
            element_power: loadout.power(rules).to_f64() as f32,
            speed: (hero.top_step(&self.common.rules) * SECOND as i32) as f32 / FINE_METRE as f32,
            healing_a_second: factor(Stat::Healing) - 1.0,
            coin_factor: factor(Stat::Coins),
            damage_by: hero.record.damage.iter().map(|&amount| points(amount)).collect(),
        })
    }
}
