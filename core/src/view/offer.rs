//! The cards in a warden's hand.

use super::Rarity;
use crate::battle::Battle;
use crate::command::Command;
use crate::heroes::warden::deck::Offer;
use crate::heroes::warden::loadout::{Card, Face, Loadout};
use crate::rules::Stat;

/// What a card gives.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum CardFace {
    /// An element to [take up](crate::Command::PickElement).
    Element(usize),
    /// Points for an element's line. `common` is what a common one gives.
    Surge { element: usize, points: u32, common: u32 },
    /// One of the rules' [cards](crate::Rules::cards), which raises `stat` by `step`. `common` is its step at the
    /// lowest rarity that it can have.
    Stat { card: usize, stat: Stat, step: f32, common: f32 },
}

/// One card of an offer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CardView {
    /// What it gives.
    pub face: CardFace,
    /// A rarer card gives more, and costs more.
    pub rarity: Rarity,
    /// In coins, and 0 while the hero's free pick waits.
    pub price: u32,
    /// The hero has it already.
    pub taken: bool,
}

/// The elements or the cards that a warden can take.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OfferView {
    /// By the place that [`TakeCard`](crate::Command::TakeCard) names.
    pub cards: Vec<CardView>,
    /// If the player leaves it, it is made at random as the wave opens.
    pub has_free_pick: bool,
    /// Its price in coins. An element's pick has no reroll, nor has a hand where cards are not sold.
    pub reroll: Option<u32>,
}

impl OfferView {
    /// What takes the card in this place, unless it is taken or there is none.
    pub fn taking(&self, place: usize) -> Option<Command> {
        Some(match self.cards.get(place).filter(|card| !card.taken)?.face {
            CardFace::Element(element) => Command::PickElement { element: element as u8 },
            _ => Command::TakeCard { place: place as u8 },
        })
    }
}

impl Battle {
    fn card_face(&self, card: Card) -> CardFace {
        match card.face {
            Face::Surge(element) => {
                let [points, common] =
                    [card.rarity, Rarity::Common].map(|rarity| self.common.rules.deck.of(rarity).points);
                CardFace::Surge { element, points, common }
            }
            Face::Stat(index) => {
                let stat = self.common.rules.cards[index].stat;
                let step = |rarity: Rarity| {
                    Loadout { cards: vec![(index, rarity)], ..Loadout::default() }
                        .bonus(&self.common.rules, stat)
                        .to_f64() as f32
                };
                CardFace::Stat { card: index, stat, step: step(card.rarity), common: step(Rarity::Common) }
            }
        }
    }

    /// What this seat is offered now.
    pub fn offer(&self, seat: usize) -> Option<OfferView> {
        let offer = self.common.party.heroes.get(seat)?.offer.as_ref()?;
        let (cards, reroll) = match offer {
            Offer::Element => {
                let card = |element| CardView {
                    face: CardFace::Element(element),
                    rarity: Rarity::Common,
                    price: 0,
                    taken: false,
                };
                (
                    self.common.party.heroes[seat].elements_lacked(&self.common.rules).into_iter().map(card).collect(),
                    None,
                )
            }
            Offer::Cards(hand) => {
                let card = |&(card, taken): &(Card, bool)| CardView {
                    face: self.card_face(card),
                    rarity: card.rarity,
                    price: if hand.free_taken { self.common.rules.deck.of(card.rarity).price } else { 0 },
                    taken,
                };
                (
                    hand.cards.iter().map(card).collect(),
                    self.common.rules.deck.is_sold.then(|| hand.reroll_price(&self.common.rules)),
                )
            }
        };
        Some(OfferView { cards, has_free_pick: offer.has_free_pick(), reroll })
    }
}
