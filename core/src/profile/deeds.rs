//! What a player does to her profile between runs.

use super::standing::{Standing, Terms};
use super::{Denial, Profile, Upgrade, Ware, Wealth};
use crate::horde::Venture;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// Its next level.
    Buy(Ware),
    /// Its last level, for all that it cost.
    Sell(Ware),
    /// An upgrade that is disabled is still owned.
    Enable(Ware, bool),
    /// The Mystic Card of this achievement, or none.
    Equip(Option<usize>),
    ChooseSignature(usize),
    ChooseVenture(Venture),
}

impl Standing<'_> {
    /// Gives what the deed would cost or refund.
    pub fn check(&self, deed: Deed) -> Result<Wealth, Denial> {
        let allowed = |is_allowed: bool, denial: Denial| if is_allowed { Ok(Wealth::NONE) } else { Err(denial) };
        match deed {
            Deed::Buy(ware) => self.check_purchase(ware),
            Deed::Sell(ware) => self.check_sale(ware),
            Deed::Enable(ware, is_on) => self.check_switch(ware, is_on).map(|()| Wealth::NONE),
            Deed::Equip(card) => {
                let is_earned = |nth: usize| self.achievements().get(nth).is_some_and(|each| each.is_earned);
                allowed(card.is_none_or(is_earned), Denial::Locked)
            }
            Deed::ChooseSignature(nth) => allowed(nth < self.terms.catalogue.signatures.len(), Denial::NotInTheRules),
            Deed::ChooseVenture(venture) => allowed(self.is_open(venture.arena.into()), Denial::Locked),
        }
    }
}

impl Profile {
    fn upgrade_mut(&mut self, terms: &Terms, ware: Ware) -> &mut Upgrade {
        match ware {
            Ware::Passive(nth) => self.upgrades.entry(terms.catalogue.passives[nth].into()).or_default(),
            _ => &mut self.arsenal,
        }
    }

    /// A deed that is denied changes nothing.
    pub fn act(&mut self, rules: &Rules, deed: Deed) -> Result<(), Denial> {
        let (amount, terms) = (self.under(rules).check(deed)?, Terms::of(rules));
        self.sanitise(rules);
        match deed {
            Deed::Buy(ware) => {
                self.spend(amount);
                match terms.talent_name(ware) {
                    Some(name) => _ = self.talents.insert(name),
                    None if ware == Ware::Ascension => self.ascension += 1,
                    None => self.upgrade_mut(&terms, ware).level += 1,
                }
            }
            Deed::Sell(ware) => {
                self.receive(amount);
                self.upgrade_mut(&terms, ware).level -= 1;
                self.sanitise(rules);
            }
            Deed::Enable(ware, is_on) => self.upgrade_mut(&terms, ware).is_disabled = !is_on,
            Deed::Equip(card) => self.choices.mystic_card = card.map(|nth| terms.book.achievements[nth].name.clone()),
            Deed::ChooseSignature(nth) => self.choices.signature = Some(terms.catalogue.signatures[nth].into()),
            Deed::ChooseVenture(Venture { arena, infinity, rupture, .. }) => {
                self.choices.arena = Some(terms.catalogue.arenas[usize::from(arena)].name.into());
                (self.choices.infinity, self.choices.rupture) = (infinity, rupture);
            }
        }
        Ok(())
    }
}
