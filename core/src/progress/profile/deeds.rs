//! What a player does to her profile between runs.

use super::standing::{Standing, Terms};
use super::{Profile, PurchaseError, ShopItem, Upgrade, Wallet};
use crate::modes::horde::Venture;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProfileAction {
    /// Its next level.
    Buy(ShopItem),
    /// Its last level, for all that it cost.
    Sell(ShopItem),
    /// An upgrade that is disabled is still owned.
    Enable(ShopItem, bool),
    /// The Mystic Card of this achievement, or none.
    Equip(Option<usize>),
    ChooseSignature(usize),
    ChooseVenture(Venture),
}

impl Standing<'_> {
    /// Gives what the deed would cost or refund.
    pub fn check(&self, deed: ProfileAction) -> Result<Wallet, PurchaseError> {
        let allowed = |is_allowed: bool, denial: PurchaseError| if is_allowed { Ok(Wallet::NONE) } else { Err(denial) };
        match deed {
            ProfileAction::Buy(ware) => self.check_purchase(ware),
            ProfileAction::Sell(ware) => self.check_sale(ware),
            ProfileAction::Enable(ware, is_on) => self.check_switch(ware, is_on).map(|()| Wallet::NONE),
            ProfileAction::Equip(card) => {
                let is_earned = |nth: usize| self.achievements().get(nth).is_some_and(|each| each.is_earned);
                allowed(card.is_none_or(is_earned), PurchaseError::Locked)
            }
            ProfileAction::ChooseSignature(nth) => {
                allowed(nth < self.terms.catalogue.signatures.len(), PurchaseError::NotInTheRules)
            }
            ProfileAction::ChooseVenture(venture) => allowed(self.is_open(venture.arena.into()), PurchaseError::Locked),
        }
    }
}

impl Profile {
    fn upgrade_mut(&mut self, terms: &Terms, ware: ShopItem) -> &mut Upgrade {
        match ware {
            ShopItem::Passive(nth) => self.upgrades.entry(terms.catalogue.passives[nth].into()).or_default(),
            _ => &mut self.arsenal,
        }
    }

    /// A deed that is denied changes nothing.
    pub fn act(&mut self, rules: &Rules, deed: ProfileAction) -> Result<(), PurchaseError> {
        let (amount, terms) = (self.under(rules).check(deed)?, Terms::of(rules));
        self.sanitise(rules);
        match deed {
            ProfileAction::Buy(ware) => {
                self.spend(amount);
                match terms.talent_name(ware) {
                    Some(name) => _ = self.talents.insert(name),
                    None if ware == ShopItem::Ascension => self.ascension += 1,
                    None => self.upgrade_mut(&terms, ware).level += 1,
                }
            }
            ProfileAction::Sell(ware) => {
                self.receive(amount);
                self.upgrade_mut(&terms, ware).level -= 1;
                self.sanitise(rules);
            }
            ProfileAction::Enable(ware, is_on) => self.upgrade_mut(&terms, ware).is_disabled = !is_on,
            ProfileAction::Equip(card) => {
                self.choices.mystic_card = card.map(|nth| terms.book.achievements[nth].name.clone())
            }
            ProfileAction::ChooseSignature(nth) => {
                self.choices.signature = Some(terms.catalogue.signatures[nth].into())
            }
            ProfileAction::ChooseVenture(Venture { arena, infinity, rupture, .. }) => {
                self.choices.arena = Some(terms.catalogue.arenas[usize::from(arena)].name.into());
                (self.choices.infinity, self.choices.rupture) = (infinity, rupture);
            }
        }
        Ok(())
    }
}
