//! The shop, Ascension and the talent tree: what each thing costs, and what stands in its way.

use super::standing::{Standing, Terms};
use super::{Upgrade, Wealth};
use crate::caster::{Boon, Gifts};

/// A thing that is bought for good. A path goes by its spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ware {
    Passive(usize),
    Arsenal,
    Ascension,
    School(usize),
    Spell(usize),
    Might(usize),
    Breadth(usize),
}

/// Why a [`Deed`](super::Deed) was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Denial {
    /// This much more.
    Lacks(Wealth),
    /// There is no more of it to buy.
    Complete,
    Needs(Ware),
    NeededBy(Ware),
    NotOwned,
    /// Only the shop's upgrades are sold or disabled.
    Permanent,
    /// The arena is not open, or the Mystic Card is not earned.
    Locked,
    NotInTheRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WareView {
    /// A talent's is 0 or 1.
    pub level: u32,
    pub most: u32,
    /// She owns it, and it counts in a run.
    pub is_enabled: bool,
    /// Of the next level.
    pub price: Option<Wealth>,
    /// Of the level that she has, if it is of a kind that can be sold.
    pub refund: Option<Wealth>,
}

impl Terms<'_> {
    fn most(&self, ware: Ware) -> u32 {
        match ware {
            Ware::Passive(nth) if nth < self.catalogue.passives.len() => Gifts::MOST_HALF_STEPS.into(),
            Ware::Passive(_) => 0,
            Ware::Arsenal => Gifts::MOST_ARSENAL.into(),
            Ware::Ascension => Gifts::MOST_ASCENSION.into(),
            Ware::School(nth) => (nth < self.schools.len()).into(),
            Ware::Spell(nth) => (nth < self.spells.len()).into(),
            Ware::Might(nth) => self.spells.get(nth).is_some_and(|spell| spell.paths[0]).into(),
            Ware::Breadth(nth) => self.spells.get(nth).is_some_and(|spell| spell.paths[1]).into(),
        }
    }

    /// Of a level that it has, counted from 1.
    fn price(&self, ware: Ware, level: u32) -> Wealth {
        match ware {
            Ware::Passive(_) => Wealth::coins(self.book.half_step_price.into()).times(level.into()),
            Ware::Arsenal => Wealth::coins(self.book.arsenal[level as usize - 1].into()),
            Ware::Ascension => self.book.ascension,
            Ware::School(nth) => Wealth::essence(self.schools[nth].price.into()),
            Ware::Spell(nth) => Wealth::essence(self.spells[nth].price.into()),
            Ware::Might(_) | Ware::Breadth(_) => Wealth::essence(self.path_price.into()),
        }
    }

    /// What must be owned before it.
    fn needs(&self, ware: Ware) -> Vec<Ware> {
        match ware {
            Ware::Passive(nth) => {
                self.book.needs.iter().filter(|pair| pair.0 == nth).map(|pair| Ware::Passive(pair.1)).collect()
            }
            Ware::Spell(nth) => {
                let (own, combined) = (self.spells[nth].rank.map(|rank| rank.0), self.spells[nth].combo);
                own.into_iter().chain(combined.into_iter().flatten()).map(Ware::School).collect()
            }
            Ware::Might(nth) | Ware::Breadth(nth) => vec![Ware::Spell(nth)],
            Ware::Arsenal | Ware::Ascension | Ware::School(_) => Vec::new(),
        }
    }

    /// As a profile saves it.
    pub fn talent_name(&self, ware: Ware) -> Option<String> {
        Some(match ware {
            Ware::School(nth) => format!("school.{}", self.schools[nth].name),
            Ware::Spell(nth) => format!("spell.{}", self.spells[nth].name),
            Ware::Might(nth) => format!("might.{}", self.spells[nth].name),
            Ware::Breadth(nth) => format!("breadth.{}", self.spells[nth].name),
            Ware::Passive(_) | Ware::Arsenal | Ware::Ascension => return None,
        })
    }
}

impl Standing<'_> {
    /// `None` for what is not the shop's.
    fn upgrade(&self, ware: Ware) -> Option<Upgrade> {
        match ware {
            Ware::Passive(nth) => {
                let name = self.terms.catalogue.passives.get(nth)?;
                Some(self.profile.upgrades.get(*name).copied().unwrap_or_default())
            }
            Ware::Arsenal => Some(self.profile.arsenal),
            _ => None,
        }
    }

    /// The first thing that it needs and she lacks. A school comes before the free spells in it.
    fn wanting(&self, ware: Ware) -> Option<Ware> {
        let lacking = self.terms.needs(ware).into_iter().find(|&needed| self.level(needed) == 0)?;
        Some(self.wanting(lacking).unwrap_or(lacking))
    }

    pub(super) fn level(&self, ware: Ware) -> u32 {
        let most = self.terms.most(ware);
        let saved = match self.upgrade(ware) {
            _ if most == 0 => 0,
            Some(upgrade) => upgrade.level,
            None => self.terms.talent_name(ware).map_or(self.profile.ascension, |name| {
                let is_paid = self.terms.price(ware, 1) == Wealth::NONE || self.profile.talents.contains(&name);
                (is_paid && self.wanting(ware).is_none()).into()
            }),
        };
        saved.clamp(0, most.into()) as u32
    }

    pub(super) fn is_enabled(&self, ware: Ware) -> bool {
        self.level(ware) > 0 && self.wanting(ware).is_none() && !self.upgrade(ware).is_some_and(|own| own.is_disabled)
    }

    pub fn ware(&self, ware: Ware) -> WareView {
        let (level, most) = (self.level(ware), self.terms.most(ware));
        WareView {
            level,
            most,
            is_enabled: self.is_enabled(ware),
            price: (level < most).then(|| self.terms.price(ware, level + 1)),
            refund: self.upgrade(ware).filter(|_| level > 0).map(|_| self.terms.price(ware, level)),
        }
    }

    /// What so many levels of a passive or of Ascension give in a run. `None` for any other ware.
    pub fn boon(&self, ware: Ware, levels: u32) -> Option<(Boon, f32)> {
        let horde = self.terms.horde;
        let (boon, amount) = match ware {
            Ware::Passive(nth) if nth < horde.passives.len() => horde.half_steps(nth, levels),
            Ware::Ascension => (Boon::Damage, horde.build.ascension * levels),
            _ => return None,
        };
        Some((boon, amount.to_f64() as f32))
    }

    /// The shop's, in its order.
    pub fn upgrades(&self) -> Vec<Ware> {
        (0..self.terms.catalogue.passives.len()).map(Ware::Passive).chain([Ware::Arsenal]).collect()
    }

    pub fn talents(&self) -> Vec<Ware> {
        let of_spell = |nth| [Ware::Spell(nth), Ware::Might(nth), Ware::Breadth(nth)];
        let all =
            (0..self.terms.schools.len()).map(Ware::School).chain((0..self.terms.spells.len()).flat_map(of_spell));
        all.filter(|&ware| self.terms.most(ware) > 0).collect()
    }

    /// Gives the price.
    pub(super) fn check_purchase(&self, ware: Ware) -> Result<Wealth, Denial> {
        let view = self.ware(ware);
        let price = view.price.ok_or(if view.most == 0 { Denial::NotInTheRules } else { Denial::Complete })?;
        self.wanting(ware).map_or(Ok(()), |needed| Err(Denial::Needs(needed)))?;
        let lacking = price.less(self.profile.balance());
        if lacking == Wealth::NONE { Ok(price) } else { Err(Denial::Lacks(lacking)) }
    }

    /// Gives the refund for an upgrade that she owns.
    fn check_owned(&self, ware: Ware) -> Result<Wealth, Denial> {
        let view = self.ware(ware);
        view.refund.ok_or(if view.level == 0 { Denial::NotOwned } else { Denial::Permanent })
    }

    /// Gives the refund.
    pub(super) fn check_sale(&self, ware: Ware) -> Result<Wealth, Denial> {
        let refund = self.check_owned(ware)?;
        let rests_on_it = |&other: &Ware| self.level(other) > 0 && self.terms.needs(other).contains(&ware);
        let dependant = self.upgrades().into_iter().find(rests_on_it).filter(|_| self.level(ware) == 1);
        dependant.map_or(Ok(refund), |other| Err(Denial::NeededBy(other)))
    }

    pub(super) fn check_switch(&self, ware: Ware, is_on: bool) -> Result<(), Denial> {
        self.check_owned(ware)?;
        self.wanting(ware).filter(|_| is_on).map_or(Ok(()), |needed| Err(Denial::Needs(needed)))
    }
}
