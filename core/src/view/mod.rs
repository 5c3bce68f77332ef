//! A game as a player sees it, in metres, seconds and points. Nothing here changes a game.
//!
//! Guns, elements, reactions and the rest go by their names in the rules. Where a command or a
//! report numbers them, it is by their place in the lists here.

mod caster;
mod choice;
mod figures;
mod horde;
mod offer;
mod place;
mod siege;
mod stair;
mod warden;

pub use crate::battle::{Award, PairCount};
pub use crate::night::Counter;
pub use crate::rules::{Hazard, Omen, Rarity, Stat};
pub use caster::{CasterView, ChargeView, Outline, SchoolView, SlotView, SpellView, WorkingView};
pub use choice::{ChoiceView, OptionView};
pub use figures::{Figures, Gauge};
pub use horde::{Catalogue, GroundView, HazardView, HeroView, MonsterView, RunView, SignatureView, SiteView};
pub use offer::{CardFace, CardView, OfferView};
pub use place::{ArenaView, CoverKind, CoverView, FireView, StandView};
pub use siege::{BuildingView, ChoreView, CrewView, MorningView, PartView, RaidView, StageView, WallView, WreckView};
pub use stair::{AttackView, BeastView, ClassView, DefenderView, RollView, TowerView};
pub use warden::{BuildView, LineView, WardenView};

use crate::arsenal::LABELS;
use crate::battle::{Battle, Phase};
use crate::bestiary::Variant;
use crate::rules::{Item, OwnBook, Rules, names};
use throng_compute::units::{METRE, POINT, SECOND};
use throng_compute::{Kind, Sensed, Vec2};

fn metres(length: i32) -> f32 {
    length as f32 / METRE as f32
}

fn in_metres(place: Vec2) -> [f32; 2] {
    [place.x, place.y].map(metres)
}

/// Metres, as a command gives a place.
pub fn place(metres: [f32; 2]) -> Vec2 {
    let [x, y] = metres.map(|length| (length * METRE as f32).round() as i32);
    Vec2::new(x, y)
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / SECOND as f32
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
    /// What damage is tallied under. An Elementalist's labels are [his own](Battle::source).
    pub fn labels(&self) -> Vec<&str> {
        let wardens = LABELS.into_iter().chain(self.reactions());
        match &self.own {
            OwnBook::Night | OwnBook::Horde(_) => wardens.collect(),
            OwnBook::Siege(_) => wardens.chain(crate::siege::LABELS).collect(),
            OwnBook::Stair(stair) => names(&stair.attacks),
        }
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
        if let OwnBook::Stair(stair) = &self.own {
            return stair.beasts.iter().map(|beast| BreedView { monster: &beast.name, elite: None }).collect();
        }
        let elite = |variant: Variant| match variant {
            Variant::Elite(elite) => Some(self.book.elites.kinds[elite].name.as_str()),
            Variant::Plain | Variant::Last => None,
        };
        (self.book.breeds.iter())
            .map(|breed| BreedView { monster: &self.book.monsters[breed.monster].name, elite: elite(breed.variant) })
            .collect()
    }

    /// What [`Command::Build`](crate::Command::Build) can buy.
    pub fn designs(&self) -> Vec<&str> {
        match &self.own {
            OwnBook::Night | OwnBook::Horde(_) => Vec::new(),
            OwnBook::Siege(siege) => names(&siege.designs),
            OwnBook::Stair(stair) => names(&stair.classes),
        }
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

impl Battle {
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

    /// Until the next wave opens or the day ends, where that is settled.
    pub fn countdown(&self) -> Option<f32> {
        let until = match self.state.phase {
            Phase::Gathering { until } => until? + self.book.pace.first_wave,
            Phase::Prelude { until } | Phase::Breather { until } | Phase::Day { until } | Phase::Dusk { until } => {
                until
            }
            Phase::Lull { until } if until > self.state.tick => until,
            _ => return None,
        };
        Some(seconds(until.saturating_sub(self.state.tick)))
    }

    /// Those alive, and those that the wave has still to send.
    pub fn monsters_left(&self) -> u64 {
        self.state.standing + self.mode().unsent(self)
    }

    pub fn boss(&self) -> Option<&Sensed> {
        self.state.boss.as_ref()
    }

    pub fn reactions(&self) -> &[PairCount] {
        &self.state.reactions
    }
}
