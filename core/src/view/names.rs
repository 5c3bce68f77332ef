//! The names of what commands and reports give by number.

use crate::content::weapons::LABELS;
use crate::rules::{Item, Rules, Stat, Variant, names};
use throng_compute::limits::MAX_HEROES;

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
    /// What damage is tallied under. An Elementalist's labels are [its own](Battle::source).
    #[doc(hidden)]
    pub fn labels(&self) -> Vec<&str> {
        let heroes = LABELS.into_iter().chain(self.reactions()).filter(|_| self.common.most_heroes > 0);
        heroes.chain(self.own.labels()).collect()
    }

    #[doc(hidden)]
    pub fn reactions(&self) -> Vec<&str> {
        names(&self.common.reactions)
    }

    /// Each card, and what it raises.
    pub fn cards(&self) -> Vec<(&str, Stat)> {
        self.common.cards.iter().map(|card| (card.name.as_str(), card.stat)).collect()
    }

    /// The monsters, by the `kind` that a report gives.
    pub fn breeds(&self) -> Vec<BreedView<'_>> {
        let elite = |variant: Variant| match variant {
            Variant::Elite(elite) => Some(self.common.elites.kinds[elite].name.as_str()),
            Variant::Plain | Variant::Last => None,
        };
        let troops = self.common.troops().repeat(MAX_HEROES as usize);
        let troops = troops.into_iter().map(|summon| self.common.spell_rules().summons[summon].name.as_str());
        let others = self.own.monsters().into_iter().chain(names(&self.common.soldiers)).chain(troops);
        (self.common.breeds.iter())
            .map(|breed| BreedView { monster: &self.common.monsters[breed.monster].name, elite: elite(breed.variant) })
            .chain(others.map(|monster| BreedView { monster, elite: None }))
            .collect()
    }

    /// How many times larger than its body an elite looks, as its weak spot is.
    #[doc(hidden)]
    pub fn elite_size(&self) -> f32 {
        self.common.elites.look.to_f64() as f32
    }

    /// What [`Command::Build`](crate::Command::Build) can buy.
    pub fn designs(&self) -> Vec<&str> {
        self.own.designs()
    }

    /// The pickups, by the `item` that a report gives.
    pub fn items(&self) -> Vec<&'static str> {
        Item::NAMED.iter().map(|item| item.0).collect()
    }

    /// Those that a game can [have](crate::GameOptions::density).
    pub fn densities(&self) -> Vec<u32> {
        self.common.densities.iter().map(|density| density.times).collect()
    }

    /// A gun's own name, then each upgrade's.
    #[doc(hidden)]
    pub fn tiers(&self, gun: usize) -> Vec<&str> {
        self.common.guns.get(gun).iter().flat_map(|gun| &gun.tiers).map(|tier| tier.name.as_str()).collect()
    }

    /// Each level's name, and the points that it takes.
    #[doc(hidden)]
    pub fn levels(&self, element: usize) -> Vec<(&str, u32)> {
        let levels = self.common.elements.get(element).into_iter().flat_map(|element| &element.levels);
        levels.map(|level| (level.name.as_str(), level.points)).collect()
    }
}
