//! A night as a player sees it, in metres, seconds and points. Nothing here changes a game.
//!
//! Guns, elements, reactions and the rest go by their names in the rules. Where a command or a
//! report numbers them, it is by their place in the lists here.

mod offer;
mod place;
mod warden;

pub use crate::night::{Award, Counter, PairCount};
pub use crate::rules::{Rarity, Stat};
pub use offer::{CardFace, CardView, OfferView};
pub use place::{ArenaView, CoverKind, CoverView, FireView, StandView};
pub use warden::{BuildView, LineView, WardenView};

use crate::arsenal::LABELS;
use crate::bestiary::{self, Variant};
use crate::night::{Night, Phase};
use crate::rules::{Item, Rules, names};
use throng_compute::units::{METRE, POINT, SECOND};
use throng_compute::{Kind, Sensed, Vec2};

fn metres(length: i32) -> f32 {
    length as f32 / METRE as f32
}

fn in_metres(place: Vec2) -> [f32; 2] {
    [place.x, place.y].map(metres)
}

fn points(health: impl Into<u64>) -> f32 {
    health.into() as f32 / POINT as f32
}

/// What one of the world's kinds is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BreedView<'a> {
    pub monster: &'a str,
    pub elite: Option<&'a str>,
}

impl Rules {
    /// What damage is tallied under.
    pub fn labels(&self) -> Vec<&str> {
        LABELS.into_iter().chain(self.reactions()).collect()
    }

    pub fn reactions(&self) -> Vec<&str> {
        names(&self.book.reactions)
    }

    /// Each card, and what it raises.
    pub fn cards(&self) -> Vec<(&str, Stat)> {
        self.book.cards.iter().map(|card| (card.name.as_str(), card.stat)).collect()
    }

    /// By kind.
    pub fn breeds(&self) -> Vec<BreedView<'_>> {
        let elite = |variant: Variant| match variant {
            Variant::Elite(elite) => Some(self.book.elites.kinds[elite].name.as_str()),
            Variant::Plain | Variant::Last => None,
        };
        (bestiary::breeds(&self.book).iter())
            .map(|breed| BreedView { monster: &self.book.monsters[breed.monster].name, elite: elite(breed.variant) })
            .collect()
    }

    pub fn items(&self) -> Vec<&'static str> {
        Item::NAMED.iter().map(|item| item.0).collect()
    }

    pub fn densities(&self) -> Vec<u32> {
        self.book.densities.iter().map(|density| density.times).collect()
    }

    /// A gun's own name, then each upgrade's.
    pub fn tiers(&self, gun: usize) -> Vec<&str> {
        self.book.guns.get(gun).iter().flat_map(|gun| &gun.tiers).map(|tier| tier.name.as_str()).collect()
    }

    /// Each level's name, and the points that it takes.
    pub fn levels(&self, element: usize) -> Vec<(&str, u32)> {
        let levels = self.book.elements.get(element).into_iter().flat_map(|element| &element.levels);
        levels.map(|level| (level.name.as_str(), level.points)).collect()
    }
}

impl Night {
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    pub fn density(&self) -> u32 {
        self.state.density
    }

    /// As strong as this wave makes them, in the world's own units.
    pub fn kinds(&self) -> &[Kind] {
        &self.content.kinds
    }

    /// Until the next wave opens, where that is settled.
    pub fn countdown(&self) -> Option<f32> {
        let until = match self.state.phase {
            Phase::Gathering { until } => until? + self.book.pace.first_wave,
            Phase::Prelude { until } | Phase::Breather { until } => until,
            _ => return None,
        };
        Some(until.saturating_sub(self.state.tick) as f32 / SECOND as f32)
    }

    /// Those alive, and those that the wave has still to send.
    pub fn monsters_left(&self) -> u64 {
        self.state.standing + self.state.muster.unsent()
    }

    pub fn boss(&self) -> Option<&Sensed> {
        self.state.boss.as_ref()
    }

    pub fn reactions(&self) -> &[PairCount] {
        &self.state.reactions
    }
}
