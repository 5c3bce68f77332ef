//! The names of what commands and reports give by number.

use crate::content::monsters::Variant;
use crate::content::weapons::LABELS;
use crate::rules::{Item, OwnBook, Rules, Stat, names};

/// What one of the world's kinds is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BreedView<'a> {
    /// Its name in the rules.
    pub monster: &'a str,
    /// Its kind of elite, if it is one.
    pub elite: Option<&'a str>,
}

impl Rules {
    /// What damage is tallied under. An Elementalist's labels are [his own](Battle::source).
    #[doc(hidden)]
    pub fn labels(&self) -> Vec<&str> {
        let wardens = LABELS.into_iter().chain(self.reactions());
        match &self.own {
            OwnBook::Night | OwnBook::Horde(_) => wardens.collect(),
            OwnBook::Siege(_) => wardens.chain(crate::modes::siege::LABELS).collect(),
            OwnBook::Stair(stair) => names(&stair.attacks),
        }
    }

    #[doc(hidden)]
    pub fn reactions(&self) -> Vec<&str> {
        names(&self.book.reactions)
    }

    /// Each card, and what it raises.
    pub fn cards(&self) -> Vec<(&str, Stat)> {
        self.book.cards.iter().map(|card| (card.name.as_str(), card.stat)).collect()
    }

    /// The monsters, by the `kind` that a report gives.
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

    /// How many times larger than its body an elite looks, as its weak spot is.
    #[doc(hidden)]
    pub fn elite_size(&self) -> f32 {
        self.book.elites.look.to_f64() as f32
    }

    /// What [`Command::Build`](crate::Command::Build) can buy.
    pub fn designs(&self) -> Vec<&str> {
        match &self.own {
            OwnBook::Night | OwnBook::Horde(_) => Vec::new(),
            OwnBook::Siege(siege) => names(&siege.designs),
            OwnBook::Stair(stair) => names(&stair.classes),
        }
    }

    /// The pickups, by the `item` that a report gives.
    pub fn items(&self) -> Vec<&'static str> {
        Item::NAMED.iter().map(|item| item.0).collect()
    }

    /// Those that a game can [have](crate::GameOptions::density).
    pub fn densities(&self) -> Vec<u32> {
        self.book.densities.iter().map(|density| density.times).collect()
    }

    /// A gun's own name, then each upgrade's.
    #[doc(hidden)]
    pub fn tiers(&self, gun: usize) -> Vec<&str> {
        self.book.guns.get(gun).iter().flat_map(|gun| &gun.tiers).map(|tier| tier.name.as_str()).collect()
    }

    /// Each level's name, and the points that it takes.
    #[doc(hidden)]
    pub fn levels(&self, element: usize) -> Vec<(&str, u32)> {
        let levels = self.book.elements.get(element).into_iter().flat_map(|element| &element.levels);
        levels.map(|level| (level.name.as_str(), level.points)).collect()
    }
}
