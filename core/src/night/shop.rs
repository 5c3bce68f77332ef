//! What coins buy, and the offers between waves.

use super::{Hand, Night, Offer, Phase};
use crate::arena;
use crate::command::{Notice, Refusal};
use crate::loadout::{Card, Line};

const FOR_FORCED_PICK: u32 = 1300;

/// A place where coins are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Fire,
    /// By gun.
    Stand(usize),
}

impl Night {
    /// The nearest thing that a warden is close enough to use.
    pub(crate) fn within_use(&self, seat: usize) -> Option<Counter> {
        let place = self.state.wardens[seat].place();
        let stands = (0..self.book.guns.len())
            .map(|gun| (arena::stand(&self.book, gun) - place, self.book.arena.stand_range, Counter::Stand(gun)));
        let in_range = stands
            .chain([(place, self.book.fire.range, Counter::Fire)])
            .filter(|(offset, range, _)| offset.is_within(*range));
        in_range.min_by_key(|(offset, ..)| offset.square()).map(|(.., counter)| counter)
    }

    pub(crate) fn check_use(&self, seat: usize, counter: Counter) -> Result<(), Refusal> {
        let is_open = match self.state.phase {
            Phase::Skirmish | Phase::Breather { .. } | Phase::Dawn => true,
            Phase::Wave => self.state.waves_held > 0,
            Phase::Held { .. } => self.state.waves_held > 1,
            Phase::Gathering { .. } | Phase::Prelude { .. } | Phase::Lost => false,
        };
        // The fire can be fed as soon as there are coins to feed it.
        if !is_open && counter != Counter::Fire {
            return Err(Refusal::NotNow);
        }
        if self.state.wardens[seat].is_down() {
            return Err(Refusal::Down);
        }
        if self.within_use(seat) == Some(counter) { Ok(()) } else { Err(Refusal::TooFar) }
    }

    /// What a warden would get at a gun's stand, as its price and tier.
    pub(crate) fn rack_offer(&self, seat: usize, gun: usize) -> Result<(u32, usize), Refusal> {
        let held = &self.state.wardens[seat].loadout;
        let tiers = &self.book.guns.get(gun).ok_or(Refusal::NotOffered)?.tiers;
        if gun == held.gun {
            return Ok((tiers.get(held.tier + 1).ok_or(Refusal::TopTier)?.price, held.tier + 1));
        }
        Ok((tiers[0].price, held.tier.saturating_sub(1).min(tiers.len() - 1)))
    }

    pub(super) fn buy_at_rack(&mut self, seat: usize, gun: usize) -> Result<(), Refusal> {
        let (price, tier) = self.rack_offer(seat, gun)?;
        self.check_use(seat, Counter::Stand(gun))?;
        let warden = &mut self.state.wardens[seat];
        warden.purse.pay(price)?;
        (warden.loadout.gun, warden.loadout.tier) = (gun, tier);
        self.notices.push(Notice::Bought { seat: seat as u8, gun: gun as u8 });
        Ok(())
    }

    pub(super) fn feed(&mut self, seat: usize, held: bool) -> Result<(), Refusal> {
        self.check_use(seat, Counter::Fire)?;
        let warden = &mut self.state.wardens[seat];
        if held && self.state.tick < warden.next_feed {
            return Ok(());
        }
        warden.purse.pay(self.book.fire.feed)?;
        warden.next_feed = self.state.tick + self.book.fire.feed_every;
        self.state.fire_fed += u64::from(self.book.fire.feed);
        self.notices.push(Notice::Fed { seat: seat as u8 });
        Ok(())
    }

    pub(crate) fn elements_lacked(&self, seat: usize) -> Vec<usize> {
        (0..self.book.elements.len())
            .filter(|&element| !self.state.wardens[seat].loadout.holds_element(element))
            .collect()
    }

    pub(super) fn pick_element(&mut self, seat: usize, element: usize) -> Result<(), Refusal> {
        if self.state.wardens[seat].offer != Some(Offer::Element) || !self.elements_lacked(seat).contains(&element) {
            return Err(Refusal::NotOffered);
        }
        self.state.wardens[seat].loadout.lines.push(Line { element, points: 0 });
        self.notices.push(Notice::ElementPicked { seat: seat as u8, element: element as u8 });
        self.offer_next_owed(seat);
        Ok(())
    }

    /// Deals on from `hand`, which is empty unless this is a reroll.
    fn deal_hand(&mut self, seat: usize, mut hand: Hand) {
        let dice = self.dice();
        let warden = &mut self.state.wardens[seat];
        hand.deal(&self.book, &warden.loadout, dice, seat as u32 | hand.rerolls << 2 | warden.deals_owed << 18);
        self.notices.push(Notice::Dealt { seat: seat as u8, rerolled: hand.rerolls > 0 });
        warden.offer = Some(Offer::Cards(hand));
    }

    /// Moves a latecomer on to her next missed deal, and out of shelter after the last.
    fn offer_next_owed(&mut self, seat: usize) {
        while self.state.wardens[seat].deals_owed > 0 {
            self.state.wardens[seat].deals_owed -= 1;
            self.deal_hand(seat, Hand::default());
            if matches!(&self.state.wardens[seat].offer, Some(Offer::Cards(hand)) if !hand.cards.is_empty()) {
                return;
            }
        }
        let warden = &mut self.state.wardens[seat];
        (warden.offer, warden.shelter_until) = (None, 0);
    }

    fn give(&mut self, seat: usize, card: Card) {
        let warden = &mut self.state.wardens[seat];
        let levels_before: Vec<usize> = warden.loadout.levels(&self.book).map(|(_, level, _)| level).collect();
        let health_before = warden.greatest_health(&self.book);
        warden.loadout.add(&self.book, card);
        warden.heal(&self.book, warden.greatest_health(&self.book) - health_before);
        for ((element, level, _), before) in warden.loadout.levels(&self.book).zip(levels_before) {
            if level > before {
                self.notices.push(Notice::LevelReached {
                    seat: seat as u8,
                    element: element as u8,
                    level: level as u8,
                });
            }
        }
    }

    pub(super) fn take_card(&mut self, seat: usize, place: usize) -> Result<(), Refusal> {
        let warden = &mut self.state.wardens[seat];
        let Some(Offer::Cards(hand)) = &mut warden.offer else { return Err(Refusal::NotNow) };
        let (card, taken) = hand.cards.get_mut(place).filter(|(_, taken)| !taken).ok_or(Refusal::NotOffered)?;
        let price = if hand.free_taken { self.book.deck.of(card.rarity).price } else { 0 };
        warden.purse.pay(price)?;
        self.notices.push(Notice::CardTaken { seat: seat as u8, place: place as u8, price });
        (*taken, hand.free_taken) = (true, true);
        let card = *card;
        self.give(seat, card);
        if self.state.wardens[seat].is_sheltered() {
            self.offer_next_owed(seat);
        }
        Ok(())
    }

    pub(super) fn reroll(&mut self, seat: usize) -> Result<(), Refusal> {
        let warden = &mut self.state.wardens[seat];
        let Some(Offer::Cards(hand)) = &warden.offer else { return Err(Refusal::NotNow) };
        warden.purse.pay(hand.reroll_price(&self.book))?;
        let hand = Hand { rerolls: hand.rerolls + 1, ..hand.clone() };
        self.deal_hand(seat, hand);
        Ok(())
    }

    /// A breather's deal: cards, or the second element where it is owed.
    pub(super) fn deal(&mut self) {
        self.state.deals += 1;
        let is_alone = self.connected_count() == 1;
        let second_from = if is_alone {
            self.book.deck.second_element_alone.min(self.book.deck.second_element)
        } else {
            self.book.deck.second_element
        };
        for seat in 0..self.state.wardens.len() {
            let lacks_any = !self.elements_lacked(seat).is_empty();
            let warden = &mut self.state.wardens[seat];
            if warden.is_sheltered() {
                warden.deals_owed += 1;
            } else if warden.connected
                && lacks_any
                && warden.loadout.lines.len() == 1
                && self.state.waves_held >= second_from
            {
                warden.offer = Some(Offer::Element);
                self.notices.push(Notice::Dealt { seat: seat as u8, rerolled: false });
            } else {
                self.deal_hand(seat, Hand::default());
            }
        }
    }

    /// Ends a warden's offer, and any that she is owed, choosing at random what is free and untaken.
    pub(super) fn close_offers(&mut self, seat: usize) {
        loop {
            let warden = &self.state.wardens[seat];
            let any = |count: usize| {
                self.dice().below(FOR_FORCED_PICK, seat as u32 | warden.deals_owed << 2, count as u32) as usize
            };
            let chosen = match &warden.offer {
                Some(Offer::Element) => {
                    let lacked = self.elements_lacked(seat);
                    let element = lacked.get(any(lacked.len())).copied();
                    element.ok_or(Refusal::NotOffered).and_then(|element| self.pick_element(seat, element))
                }
                Some(Offer::Cards(hand)) if !hand.free_taken => self.take_card(seat, any(hand.cards.len())),
                _ => break,
            };
            if chosen.is_err() {
                break;
            }
        }
        let warden = &mut self.state.wardens[seat];
        (warden.offer, warden.shelter_until, warden.deals_owed) = (None, 0, 0);
    }
}
