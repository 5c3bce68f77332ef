//! The shop, Ascension and the talent tree: what each thing costs, and what stands in its way.

use super::standing::{ProfileRules, Standing};
use super::{Upgrade, Wallet};
use crate::command::Gifts;
use crate::rules::Stat;

/// A thing that is bought for good. A path goes by its spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopItem {
    Passive(usize),
    Arsenal,
    Ascension,
    School(usize),
    Spell(usize),
    Might(usize),
    Breadth(usize),
}

/// Why a [`ProfileAction`](super::ProfileAction) was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurchaseError {
    /// This much more.
    Lacks(Wallet),
    /// There is no more of it to buy.
    Complete,
    Needs(ShopItem),
    NeededBy(ShopItem),
    NotOwned,
    /// Only the shop's upgrades are sold or disabled.
    Permanent,
    /// The arena is not open, or the Mystic Card is not earned.
    Locked,
    NotInTheRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShopItemView {
    /// A talent's is 0 or 1.
    pub level: u32,
    pub most: u32,
    /// The player owns it, and it counts in a run.
    pub is_enabled: bool,
    /// Of the next level.
    pub price: Option<Wallet>,
    /// Of the level that the player has, if it is of a kind that can be sold.
    pub refund: Option<Wallet>,
}

impl ProfileRules<'_> {
    fn most(&self, item: ShopItem) -> u32 {
        match item {
            ShopItem::Passive(nth) if nth < self.catalogue.passives.len() => Gifts::MOST_HALF_STEPS.into(),
            ShopItem::Passive(_) => 0,
            ShopItem::Arsenal => Gifts::MOST_ARSENAL.into(),
            ShopItem::Ascension => Gifts::MOST_ASCENSION.into(),
            ShopItem::School(nth) => (nth < self.schools.len()).into(),
            ShopItem::Spell(nth) => (nth < self.spells.len()).into(),
            ShopItem::Might(nth) => self.spells.get(nth).is_some_and(|spell| spell.paths[0]).into(),
            ShopItem::Breadth(nth) => self.spells.get(nth).is_some_and(|spell| spell.paths[1]).into(),
        }
    }

    /// Of a level that it has, counted from 1.
    fn price(&self, item: ShopItem, level: u32) -> Wallet {
        match item {
            ShopItem::Passive(_) => Wallet::coins(self.progress.shop.half_step_price.into()).times(level.into()),
            ShopItem::Arsenal => Wallet::coins(self.progress.shop.arsenal[level as usize - 1].into()),
            ShopItem::Ascension => self.progress.ascension,
            ShopItem::School(nth) => Wallet::essence(self.schools[nth].price.into()),
            ShopItem::Spell(nth) => Wallet::essence(self.spells[nth].price.into()),
            ShopItem::Might(_) | ShopItem::Breadth(_) => Wallet::essence(self.path_price.into()),
        }
    }

    /// What must be owned before it.
    fn needs(&self, item: ShopItem) -> Vec<ShopItem> {
        match item {
            ShopItem::Passive(nth) => {
                let needs = self.progress.shop.needs.iter();
                needs.filter(|pair| pair.0 == nth).map(|pair| ShopItem::Passive(pair.1)).collect()
            }
            ShopItem::Spell(nth) => {
                let (own, combined) = (self.spells[nth].rank.map(|rank| rank.0), self.spells[nth].combo);
                own.into_iter().chain(combined.into_iter().flatten()).map(ShopItem::School).collect()
            }
            ShopItem::Might(nth) | ShopItem::Breadth(nth) => vec![ShopItem::Spell(nth)],
            ShopItem::Arsenal | ShopItem::Ascension | ShopItem::School(_) => Vec::new(),
        }
    }

    /// As a profile saves it.
    pub fn talent_name(&self, item: ShopItem) -> Option<String> {
        Some(match item {
            ShopItem::School(nth) => format!("school.{}", self.schools[nth].name),
            ShopItem::Spell(nth) => format!("spell.{}", self.spells[nth].name),
            ShopItem::Might(nth) => format!("might.{}", self.spells[nth].name),
            ShopItem::Breadth(nth) => format!("breadth.{}", self.spells[nth].name),
            ShopItem::Passive(_) | ShopItem::Arsenal | ShopItem::Ascension => return None,
        })
    }
}

impl Standing<'_> {
    /// `None` for what is not the shop's.
    fn upgrade(&self, item: ShopItem) -> Option<Upgrade> {
        match item {
            ShopItem::Passive(nth) => {
                let name = self.tables.catalogue.passives.get(nth)?;
                Some(self.profile.upgrades.get(*name).copied().unwrap_or_default())
            }
            ShopItem::Arsenal => Some(self.profile.arsenal),
            _ => None,
        }
    }

    /// The first thing that it needs and the player lacks. A school comes before the free spells in it.
    fn wanting(&self, item: ShopItem) -> Option<ShopItem> {
        let lacking = self.tables.needs(item).into_iter().find(|&needed| self.level(needed) == 0)?;
        Some(self.wanting(lacking).unwrap_or(lacking))
    }

    pub(super) fn level(&self, item: ShopItem) -> u32 {
        let most = self.tables.most(item);
        let saved = match self.upgrade(item) {
            _ if most == 0 => 0,
            Some(upgrade) => upgrade.level,
            None => self.tables.talent_name(item).map_or(self.profile.ascension, |name| {
                let is_paid = self.tables.price(item, 1) == Wallet::NONE || self.profile.talents.contains(&name);
                (is_paid && self.wanting(item).is_none()).into()
            }),
        };
        saved.clamp(0, most.into()) as u32
    }

    pub(super) fn is_enabled(&self, item: ShopItem) -> bool {
        self.level(item) > 0 && self.wanting(item).is_none() && !self.upgrade(item).is_some_and(|own| own.is_disabled)
    }

    pub fn item(&self, item: ShopItem) -> ShopItemView {
        let (level, most) = (self.level(item), self.tables.most(item));
        ShopItemView {
            level,
            most,
            is_enabled: self.is_enabled(item),
            price: (level < most).then(|| self.tables.price(item, level + 1)),
            refund: self.upgrade(item).filter(|_| level > 0).map(|_| self.tables.price(item, level)),
        }
    }

    /// What so many levels of a passive or of Ascension give in a run. `None` for any other item.
    pub fn bonus(&self, item: ShopItem, levels: u32) -> Option<(Stat, f32)> {
        let horde = self.tables.horde;
        let (stat, amount) = match item {
            ShopItem::Passive(nth) if nth < horde.passives.len() => horde.half_steps(nth, levels),
            ShopItem::Ascension => (Stat::Damage, horde.build.ascension * levels),
            _ => return None,
        };
        Some((stat, amount.to_f64() as f32))
    }

    /// The shop's, in its order.
    pub fn upgrades(&self) -> Vec<ShopItem> {
        (0..self.tables.catalogue.passives.len()).map(ShopItem::Passive).chain([ShopItem::Arsenal]).collect()
    }

    pub fn talents(&self) -> Vec<ShopItem> {
        let of_spell = |nth| [ShopItem::Spell(nth), ShopItem::Might(nth), ShopItem::Breadth(nth)];
        let all = (0..self.tables.schools.len())
            .map(ShopItem::School)
            .chain((0..self.tables.spells.len()).flat_map(of_spell));
        all.filter(|&item| self.tables.most(item) > 0).collect()
    }

    /// Gives the price.
    pub(super) fn check_purchase(&self, item: ShopItem) -> Result<Wallet, PurchaseError> {
        let view = self.item(item);
        let price =
            view.price.ok_or(if view.most == 0 { PurchaseError::NotInTheRules } else { PurchaseError::Complete })?;
        self.wanting(item).map_or(Ok(()), |needed| Err(PurchaseError::Needs(needed)))?;
        let lacking = price.less(self.profile.balance());
        if lacking == Wallet::NONE { Ok(price) } else { Err(PurchaseError::Lacks(lacking)) }
    }

    /// Gives the refund for an upgrade that the player owns.
    fn check_owned(&self, item: ShopItem) -> Result<Wallet, PurchaseError> {
        let view = self.item(item);
        view.refund.ok_or(if view.level == 0 { PurchaseError::NotOwned } else { PurchaseError::Permanent })
    }

    /// Gives the refund.
    pub(super) fn check_sale(&self, item: ShopItem) -> Result<Wallet, PurchaseError> {
        let refund = self.check_owned(item)?;
        let rests_on_it = |&other: &ShopItem| self.level(other) > 0 && self.tables.needs(other).contains(&item);
        let dependant = self.upgrades().into_iter().find(rests_on_it).filter(|_| self.level(item) == 1);
        dependant.map_or(Ok(refund), |other| Err(PurchaseError::NeededBy(other)))
    }

    pub(super) fn check_switch(&self, item: ShopItem, is_on: bool) -> Result<(), PurchaseError> {
        self.check_owned(item)?;
        self.wanting(item).filter(|_| is_on).map_or(Ok(()), |needed| Err(PurchaseError::Needs(needed)))
    }
}
