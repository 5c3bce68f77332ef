//! What a player does to a profile between runs.

use super::standing::{ProfileRules, Standing};
use super::{Profile, PurchaseError, ShopItem, Upgrade, Wallet};
use crate::modes::horde::Venture;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Gives what the action would cost or refund.
    pub fn check(&self, action: ProfileAction) -> Result<Wallet, PurchaseError> {
        let allowed = |is_allowed: bool, error: PurchaseError| if is_allowed { Ok(Wallet::NONE) } else { Err(error) };
        match action {
            ProfileAction::Buy(item) => self.check_purchase(item),
            ProfileAction::Sell(item) => self.check_sale(item),
            ProfileAction::Enable(item, is_on) => self.check_switch(item, is_on).map(|()| Wallet::NONE),
            ProfileAction::Equip(card) => {
                let is_earned =
                    |nth: usize| self.achievements().get(nth).is_some_and(|each| each.is_earned && each.card.is_some());
                allowed(card.is_none_or(is_earned), PurchaseError::Locked)
            }
            ProfileAction::ChooseSignature(nth) => {
                allowed(nth < self.tables.catalogue.signatures.len(), PurchaseError::NotInTheRules)?;
                allowed(self.signature_lock(nth).is_none(), PurchaseError::Locked)
            }
            ProfileAction::ChooseVenture(venture) => allowed(self.is_open(venture.arena.into()), PurchaseError::Locked),
        }
    }
}

impl Profile {
    fn upgrade_mut(&mut self, tables: &ProfileRules, item: ShopItem) -> &mut Upgrade {
        match item {
            ShopItem::Passive(nth) => self.upgrades.entry(tables.catalogue.passives[nth].into()).or_default(),
            _ => &mut self.arsenal,
        }
    }

    /// An action that is denied changes nothing.
    pub fn act(&mut self, rules: &Rules, action: ProfileAction) -> Result<(), PurchaseError> {
        let (amount, tables) = (self.under(rules).check(action)?, ProfileRules::of(rules));
        self.sanitise(rules);
        match action {
            ProfileAction::Buy(item) => {
                self.spend(amount);
                match tables.talent_name(item) {
                    Some(name) => _ = self.talents.insert(name),
                    None if item == ShopItem::Ascension => self.ascension += 1,
                    None => self.upgrade_mut(&tables, item).level += 1,
                }
            }
            ProfileAction::Sell(item) => {
                self.receive(amount);
                self.upgrade_mut(&tables, item).level -= 1;
                self.sanitise(rules);
            }
            ProfileAction::Enable(item, is_on) => self.upgrade_mut(&tables, item).is_disabled = !is_on,
            ProfileAction::Equip(card) => {
                self.choices.mystic_card = card.map(|nth| tables.progress.achievements[nth].name.clone())
            }
            ProfileAction::ChooseSignature(nth) => {
                self.choices.signature = Some(tables.catalogue.signatures[nth].into())
            }
            ProfileAction::ChooseVenture(Venture { arena, infinity, rupture, .. }) => {
                self.choices.arena = Some(tables.catalogue.arenas[usize::from(arena)].name.into());
                (self.choices.infinity, self.choices.rupture) = (infinity, rupture);
            }
        }
        Ok(())
    }
}
