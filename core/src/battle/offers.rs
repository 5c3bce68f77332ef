//! The elements and cards that wardens are offered.

use super::Common;
use crate::battle::spells::picks;
use crate::command::Refusal;
use crate::heroes::warden::deck::{Hand, Offer};
use crate::heroes::warden::loadout::{Card, Line};
use crate::notice::Notice;

const FOR_FORCED_PICK: u32 = 1300;

pub(super) fn pick_element(common: &mut Common, seat: usize, element: usize) -> Result<(), Refusal> {
    if common.party.heroes[seat].offer != Some(Offer::Element)
        || !common.party.heroes[seat].elements_lacked(&common.rules).contains(&element)
    {
        return Err(Refusal::NotOffered);
    }
    common.party.heroes[seat].loadout.lines.push(Line { element, points: 0 });
    common.notices.push(Notice::ElementPicked { seat: seat as u8, element: element as u8 });
    offer_next_owed(common, seat);
    Ok(())
}

/// Deals on from `hand`, which is empty unless this is a reroll.
fn deal_hand(common: &mut Common, seat: usize, mut hand: Hand) {
    let heroes = &common.party.heroes;
    let subject = seat as u32 | hand.rerolls << 2 | heroes[seat].deals_owed << 18;
    hand.deal(&common.rules, &heroes[seat], heroes, common.dice(), subject);
    common.notices.push(Notice::Dealt { seat: seat as u8, rerolled: hand.rerolls > 0 });
    common.party.heroes[seat].offer = Some(Offer::Cards(hand));
}

/// Moves a latecomer on to its next missed deal, and out of shelter after the last.
pub(crate) fn offer_next_owed(common: &mut Common, seat: usize) {
    while common.party.heroes[seat].deals_owed > 0 {
        common.party.heroes[seat].deals_owed -= 1;
        deal_hand(common, seat, Hand::default());
        if matches!(&common.party.heroes[seat].offer, Some(Offer::Cards(hand)) if !hand.cards.is_empty()) {
            return;
        }
    }
    let hero = &mut common.party.heroes[seat];
    (hero.offer, hero.shelter_until) = (None, 0);
}

fn give(common: &mut Common, seat: usize, card: Card) {
    let hero = &mut common.party.heroes[seat];
    let levels_before: Vec<usize> = hero.loadout.levels(&common.rules).map(|(_, level, _)| level).collect();
    let health_before = hero.greatest_health(&common.rules);
    hero.loadout.add(&common.rules, card);
    hero.heal(&common.rules, hero.greatest_health(&common.rules) - health_before);
    for ((element, level, _), before) in hero.loadout.levels(&common.rules).zip(levels_before) {
        if level > before {
            common.notices.push(Notice::LevelReached { seat: seat as u8, element: element as u8, level: level as u8 });
        }
    }
}

pub(super) fn take_card(common: &mut Common, seat: usize, place: usize) -> Result<(), Refusal> {
    let hero = &mut common.party.heroes[seat];
    let Some(Offer::Cards(hand)) = &mut hero.offer else { return Err(Refusal::NotNow) };
    let (card, taken) = hand.cards.get_mut(place).filter(|(_, taken)| !taken).ok_or(Refusal::NotOffered)?;
    let price = if hand.free_taken { common.rules.deck.of(card.rarity).price } else { 0 };
    hero.purse.pay(price)?;
    common.notices.push(Notice::CardTaken { seat: seat as u8, place: place as u8, price });
    (*taken, hand.free_taken) = (true, true);
    let card = *card;
    give(common, seat, card);
    if common.party.heroes[seat].is_sheltered() || !common.rules.deck.is_sold {
        offer_next_owed(common, seat);
    }
    Ok(())
}

pub(crate) fn reroll(common: &mut Common, seat: usize) -> Result<(), Refusal> {
    let hero = &mut common.party.heroes[seat];
    let Some(Offer::Cards(hand)) = &hero.offer else { return Err(Refusal::NotNow) };
    hero.purse.pay(hand.reroll_price(&common.rules))?;
    let hand = Hand { rerolls: hand.rerolls + 1, ..hand.clone() };
    deal_hand(common, seat, hand);
    Ok(())
}

/// Cards for all, or a second element for each who has only one, if it is due.
pub(crate) fn deal(common: &mut Common, is_element_due: bool) {
    common.party.deals += 1;
    for seat in 0..common.party.heroes.len() {
        let lacks_any = !common.party.heroes[seat].elements_lacked(&common.rules).is_empty();
        let hero = &mut common.party.heroes[seat];
        if hero.is_sheltered() {
            hero.deals_owed += 1;
        } else if hero.connected && lacks_any && hero.loadout.lines.len() == 1 && is_element_due {
            hero.offer = Some(Offer::Element);
            common.notices.push(Notice::Dealt { seat: seat as u8, rerolled: false });
        } else {
            deal_hand(common, seat, Hand::default());
        }
    }
}

pub(crate) fn close_unsheltered_offers(common: &mut Common) {
    for seat in 0..common.party.heroes.len() {
        if !common.party.heroes[seat].is_sheltered() {
            close_offers(common, seat);
        }
    }
}

pub(super) fn end_shelters(common: &mut Common) {
    for seat in 0..common.party.heroes.len() {
        if (1..=common.clock.tick).contains(&common.party.heroes[seat].shelter_until) {
            close_offers(common, seat);
        }
    }
}

/// Ends a warden's offer, and any that it is owed, choosing at random what is free and untaken.
fn close_offers(common: &mut Common, seat: usize) {
    picks::force_first_school(common, seat);
    loop {
        let hero = &common.party.heroes[seat];
        let any = |count: usize| {
            common.dice().below(FOR_FORCED_PICK, seat as u32 | hero.deals_owed << 2, count as u32) as usize
        };
        let chosen = match &hero.offer {
            Some(Offer::Element) => {
                let lacked = common.party.heroes[seat].elements_lacked(&common.rules);
                let element = lacked.get(any(lacked.len())).copied();
                element.ok_or(Refusal::NotOffered).and_then(|element| pick_element(common, seat, element))
            }
            Some(Offer::Cards(hand)) if !hand.free_taken => take_card(common, seat, any(hand.cards.len())),
            _ => break,
        };
        if chosen.is_err() {
            break;
        }
    }
    let hero = &mut common.party.heroes[seat];
    (hero.offer, hero.shelter_until, hero.deals_owed) = (None, 0, 0);
}
