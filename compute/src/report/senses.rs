//! What a hero knows of the crowd nearby.

use crate::content::Mark;
use crate::math::Vec2;
use crate::units::Health;
use serde::{Deserialize, Serialize};

/// What is near one hero as a tick ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Senses {
    /// Up to eight within 64 m, nearest first.
    pub nearest: Vec<Sensed>,
    /// Within 20 m, the nearest body with each mark that has settled for this hero.
    pub marked: Vec<Sensed>,
    /// The nearest projectile that is coming closer.
    pub threat: Option<SensedShot>,
    /// The nearest pickup that the hero would take.
    pub pickup: Option<SensedPickup>,
}

/// A living body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sensed {
    /// For [aiming](crate::Aim::Body) at it. Another body may have the slot once it is dead.
    pub slot: u32,
    /// Ids rise in spawn order, from 0.
    pub id: u32,
    /// A row of [`Content::kinds`](crate::Content::kinds).
    pub kind: u8,
    /// In 1/1024 m.
    pub at: Vec2,
    /// Of length [`UNIT`](crate::units::UNIT).
    pub facing: Vec2,
    /// What it has left.
    pub health: Health,
    /// What it rose with.
    pub greatest_health: Health,
    /// It neither walks nor attacks.
    pub frozen: bool,
    /// It is warning of an attack.
    pub winding: bool,
    /// A mark that has settled for this hero.
    pub mark: Option<Mark>,
}

/// A body's projectile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SensedShot {
    /// In 1/1024 m.
    pub at: Vec2,
    /// In 1/65536 m a tick.
    pub velocity: Vec2,
}

/// A pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SensedPickup {
    /// What it is.
    pub item: u8,
    /// In 1/1024 m.
    pub at: Vec2,
}
