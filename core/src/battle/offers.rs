//! The elements and cards that wardens are offered.

use super::{Battle, Hand, Offer};
use crate::command::{Notice, Refusal};
use crate::heroes::warden::loadout::{Card, Line};

const FOR_FORCED_PICK: u32 = 1300;

impl Battle {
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
        hand.deal(&self.book, warden, dice, seat as u32 | hand.rerolls << 2 | warden.deals_owed << 18);
        self.notices.push(Notice::Dealt { seat: seat as u8, rerolled: hand.rerolls > 0 });
        warden.offer = Some(Offer::Cards(hand));
    }

    /// Moves a latecomer on to her next missed deal, and out of shelter after the last.
    pub(crate) fn offer_next_owed(&mut self, seat: usize) {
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
        if self.state.wardens[seat].is_sheltered() || !self.rules.sells_cards() {
            self.offer_next_owed(seat);
        }
        Ok(())
    }

    pub(super) fn reroll(&mut self, seat: usize) -> Result<(), Refusal> {
        let warden = &mut self.state.wardens[seat];
        let (Some(Offer::Cards(hand)), true) = (&warden.offer, self.rules.sells_cards()) else {
            return Err(Refusal::NotNow);
        };
        warden.purse.pay(hand.reroll_price(&self.book))?;
        let hand = Hand { rerolls: hand.rerolls + 1, ..hand.clone() };
        self.deal_hand(seat, hand);
        Ok(())
    }

    /// Cards for all, or a second element for each who has only one, if it is due.
    pub(crate) fn deal(&mut self, is_element_due: bool) {
        self.state.deals += 1;
        for seat in 0..self.state.wardens.len() {
            let lacks_any = !self.elements_lacked(seat).is_empty();
            let warden = &mut self.state.wardens[seat];
            if warden.is_sheltered() {
                warden.deals_owed += 1;
            } else if warden.connected && lacks_any && warden.loadout.lines.len() == 1 && is_element_due {
                warden.offer = Some(Offer::Element);
                self.notices.push(Notice::Dealt { seat: seat as u8, rerolled: false });
            } else {
                self.deal_hand(seat, Hand::default());
            }
        }
    }

    pub(crate) fn close_unsheltered_offers(&mut self) {
        for seat in 0..self.state.wardens.len() {
            if !self.state.wardens[seat].is_sheltered() {
                self.close_offers(seat);
            }
        }
    }

    pub(super) fn end_shelters(&mut self) {
        for seat in 0..self.state.wardens.len() {
            if (1..=self.state.tick).contains(&self.state.wardens[seat].shelter_until) {
                self.close_offers(seat);
            }
        }
    }

    /// Ends a warden's offer, and any that she is owed, choosing at random what is free and untaken.
    fn close_offers(&mut self, seat: usize) {
        self.force_first_school(seat);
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
