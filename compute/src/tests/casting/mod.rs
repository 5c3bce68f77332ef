//! Casts, ailments, missiles and minions.

mod ailments;
mod casts;
mod minions;
mod missiles;
mod shoves;
mod state;

use super::*;
use crate::units::{FINE_METRE, Ticks};

fn ailing(content: Content) -> Setup {
    let capacity = Capacity { missiles: 256, minions: 32, ..Setup::default().capacity };
    Setup { ails: true, casts: 64, capacity, ..setup_of(content) }
}

fn cast(world: &mut World, heroes: &[Hero], casts: &[Cast]) -> Report {
    obey(world, Orders { heroes: heroes.to_vec(), casts: casts.to_vec(), ..Orders::default() })
}

fn wait(world: &mut World, heroes: &[Hero], ticks: Ticks) -> Vec<Report> {
    (0..ticks).map(|_| cast(world, heroes, &[])).collect()
}

fn at(effect: EffectId, place: Vec2) -> Cast {
    Cast::new(0, effect, Vec2::ZERO, place)
}

fn stacking(most: u32) -> Ailment {
    Ailment { most: [most; 4], lasts_permille: [1000; 4], ..Ailment::default() }
}

fn dose(ailment: AilmentId, amount: u32, ticks: Ticks) -> Affliction {
    Affliction { ailment, amount, ticks, chance: Chance::ALWAYS }
}

fn laying(afflictions: &[Affliction]) -> Payload {
    Payload { afflictions: afflictions.to_vec(), ..Payload::default() }
}

fn pulse(reach: i32, damage: u32, payload: Payload) -> Effect {
    Effect { reach, damage, payload, ..Effect::default() }
}

fn missile(targets: u32, then: Option<EffectId>) -> Missile {
    Missile { speed: FINE_METRE / 2, radius: METRE / 4, targets, then, ..Missile::default() }
}

fn flying(missile: Missile, damage: u32) -> Effect {
    Effect { shape: Shape::Missile(missile), reach: 25 * METRE, damage, ..Effect::default() }
}

fn claws(style: AttackStyle, damage: u32, range: i32) -> Attack {
    Attack { style, damage, range, cooldown: 10, ..Attack::default() }
}

const SPIT: AttackStyle =
    AttackStyle::Projectile { radius: METRE / 4, height: METRE, speed: FINE_METRE / 4, lasts: 60 };

fn levels(world: &mut World, ailment: AilmentId) -> Vec<u32> {
    bodies(world).iter().map(|body| body.ailments[usize::from(ailment.0)].0).collect()
}

fn summon(place: u32, minion: u8, at: Vec2) -> Summons {
    Summons { place, summoned: Some(Summoned::new(0, minion, at)) }
}
