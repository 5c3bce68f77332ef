//! The course of a hand of cards: its deal, what is taken from it, and its folding.

use super::{NEVER, SoundEvent, progress};
use crate::audio::Cue;
use crate::input::Action;
use throng_core::view::{CardFace, CardView, OfferView, Rarity};
use throng_core::{Battle, Notice, Phase, Step};

pub const FLY_IN: f32 = 0.4;
pub const TURN: f32 = 0.22;
/// An epic gathers light for this long before it turns.
pub const GATHER: f32 = 0.5;
pub const SETTLE: f32 = 0.35;
pub const SWEEP: f32 = 0.3;
pub const FLIGHT: f32 = 0.55;
const FOLDS_AFTER: f32 = 0.8;
const PURSE_RUNS_FOR: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Place {
    pub turns: f32,
    /// When it was taken, and for how much.
    pub taken: (f32, u32),
    pub became_too_dear: f32,
}

/// A card on its way to the health panel.
pub struct HandFlight {
    pub card: CardView,
    pub place: usize,
    pub of: usize,
    pub born: f32,
}

#[derive(Default)]
pub struct Hand {
    seat: usize,
    has_shop: bool,
    pub offer: Option<OfferView>,
    pub places: Vec<Place>,
    pub dealt: f32,
    pub is_reroll: bool,
    /// A pick on arrival, or in a mode that sells no cards. It has no shop, and leaves the crosshair alone.
    pub is_bare_pick: bool,
    /// When it leaves the middle of the screen for its panel.
    pub settles: f32,
    /// The cards that a reroll or a wave is sweeping away, and since when.
    pub swept: (Vec<CardView>, f32),
    pub flights: Vec<HandFlight>,
    /// The last card to reach the health panel, and when.
    pub landed: Option<(CardFace, f32)>,
    pub is_folded: bool,
    /// The place of the first card that has a key.
    pub keyed: usize,
    folds: Option<f32>,
    /// When coins last brought a card or a reroll within reach.
    pub lifted: f32,
    coins: u64,
    /// The coins before they last changed, and when that was.
    pub purse_was: (u64, f32),
    now: f32,
}

pub fn turning(rarity: Rarity) -> SoundEvent {
    SoundEvent::new([Cue::TurnCommon, Cue::TurnRare, Cue::TurnEpic][rarity as usize])
}

fn prices(offer: &OfferView) -> impl Iterator<Item = u64> {
    offer.cards.iter().filter(|card| !card.taken).map(|card| card.price).chain(offer.reroll).map(u64::from)
}

impl Hand {
    pub fn new(battle: &Battle, seat: usize, has_shop: bool, now: f32) -> Self {
        let coins = battle.warden(seat).map_or(0, |warden| warden.coins);
        let mut hand = Self { seat, has_shop, lifted: NEVER, coins, purse_was: (coins, NEVER), now, ..Self::default() };
        hand.deal(battle, false, now);
        hand
    }

    pub fn is_open(&self) -> bool {
        self.offer.is_some() && !self.is_folded
    }

    pub fn is_in_the_middle(&self) -> bool {
        self.is_open() && self.now < self.settles + SETTLE
    }

    /// The first of the cards that come after those with keys, which only changed rules deal.
    pub fn next_keyed(&self) -> Option<usize> {
        Some(self.keyed + Action::CARDS.len()).filter(|&next| self.is_open() && next < self.places.len())
    }

    /// The coins to show, which run to their new number.
    pub fn purse(&self, now: f32) -> u64 {
        let (before, share) = (self.purse_was.0 as f32, progress(now, self.purse_was.1, PURSE_RUNS_FOR));
        if share < 1.0 { (before + (self.coins as f32 - before) * share).round() as u64 } else { self.coins }
    }

    /// Opened again, it is in its place and face up.
    pub fn fold(&mut self, is_folded: bool) {
        (self.is_folded, self.folds, self.keyed) = (is_folded, None, 0);
        self.end_deal();
    }

    fn end_deal(&mut self) {
        self.settles = self.settles.min(self.now);
        for place in self.places.iter_mut().filter(|place| place.turns > self.now) {
            place.turns = self.now - TURN;
        }
    }

    /// The cards turn in rising rarity, so that the best is last.
    fn deal(&mut self, battle: &Battle, is_reroll: bool, now: f32) {
        let old = std::mem::replace(&mut self.offer, battle.offer(self.seat));
        let cards = self.offer.as_ref().map_or(&[][..], |offer| &offer.cards);
        let mut order: Vec<usize> = (0..cards.len()).collect();
        order.sort_by_key(|&place| cards[place].rarity);
        self.places = vec![Place { turns: now, taken: (NEVER, 0), became_too_dear: NEVER }; cards.len()];
        let mut time = now + FLY_IN;
        for place in order {
            time += if cards[place].rarity == Rarity::Epic { TURN + GATHER } else { TURN };
            self.places[place].turns = time;
        }
        let is_late = battle.warden(self.seat).is_some_and(|warden| warden.shelter.is_some());
        self.is_bare_pick = is_late || matches!(battle.phase(), Phase::Gathering { .. }) || !self.has_shop;
        self.settles = if is_reroll || self.is_bare_pick { NEVER } else { time + 0.6 };
        self.swept = (old.filter(|_| is_reroll).map_or(Vec::new(), |offer| offer.cards), now);
        (self.dealt, self.is_reroll, self.is_folded, self.folds, self.keyed) = (now, is_reroll, false, None, 0);
    }

    fn take(&mut self, is_it: impl Fn(usize, &CardView) -> bool, price: u32, now: f32) {
        let Some(offer) = &mut self.offer else { return };
        let of = offer.cards.len();
        if let Some((place, card)) = offer.cards.iter_mut().enumerate().find(|(place, card)| is_it(*place, card)) {
            card.taken = true;
            self.places[place].taken = (now, price);
            self.flights.push(HandFlight { card: *card, place, of, born: now });
        }
        self.end_deal();
    }

    /// A card goes out of reach as the player spends, or as it stops being free.
    fn follow_offer(&mut self, offer: Option<OfferView>, coins: u64, now: f32) {
        match (std::mem::replace(&mut self.offer, offer), &self.offer) {
            (Some(old), None) => self.swept = (if self.is_folded { Vec::new() } else { old.cards }, now),
            (Some(old), Some(new)) if self.dealt < now => {
                for ((was, card), place) in old.cards.iter().zip(&new.cards).zip(&mut self.places) {
                    if !card.taken && u64::from(was.price) <= self.coins && u64::from(card.price) > coins {
                        place.became_too_dear = now;
                    }
                }
            }
            _ => {}
        }
    }

    fn count_coins(&mut self, coins: u64, now: f32) {
        let before = std::mem::replace(&mut self.coins, coins);
        let Some(offer) = self.offer.as_ref().filter(|_| coins != before) else { return };
        self.purse_was = (before, now);
        if prices(offer).any(|price| (before + 1..=coins).contains(&price)) {
            self.lifted = now;
        }
    }

    fn add_sounds(&self, since: f32, sounds: &mut Vec<SoundEvent>) {
        let is_due = |time: f32| since < time && time <= self.now;
        for (card, place) in self.offer.iter().flat_map(|offer| &offer.cards).zip(&self.places) {
            sounds.extend(is_due(place.turns).then_some(turning(card.rarity)));
            sounds.extend(
                (card.rarity == Rarity::Epic && is_due(place.turns - GATHER))
                    .then_some(SoundEvent::new(Cue::GatherEpic)),
            );
        }
    }

    pub fn observe(&mut self, battle: &Battle, step: &Step, now: f32, sounds: &mut Vec<SoundEvent>) {
        let since = std::mem::replace(&mut self.now, now);
        let (own, mut has_spent) = (self.seat as u8, false);
        for &notice in &step.notices {
            match notice {
                Notice::Dealt { seat, rerolled } if seat == own => {
                    self.deal(battle, rerolled, now);
                    sounds.push(SoundEvent::new(if rerolled { Cue::Reroll } else { Cue::Deal }));
                }
                Notice::Joined { seat } if seat == own && self.places.is_empty() => self.deal(battle, false, now),
                Notice::CardTaken { seat, place, price } if seat == own => {
                    self.take(|each, _| each == usize::from(place), price, now);
                    sounds.push(SoundEvent::new(if price > 0 { Cue::Buy } else { Cue::Click }));
                }
                Notice::ElementPicked { seat, element } if seat == own => {
                    self.take(|_, card| card.face == CardFace::Element(element.into()), 0, now);
                }
                _ => continue,
            }
            has_spent = true;
        }
        let coins = battle.warden(self.seat).map_or(0, |warden| warden.coins);
        self.follow_offer(battle.offer(self.seat), coins, now);
        self.count_coins(coins, now);
        let is_spent = |offer: &OfferView| !offer.has_free_pick && prices(offer).all(|price| price > self.coins);
        if has_spent && self.offer.as_ref().is_some_and(is_spent) {
            self.folds = Some(now + FOLDS_AFTER);
        }
        if self.folds.is_some_and(|time| now >= time) {
            self.fold(true);
            sounds.push(SoundEvent::new(Cue::Fold));
        }
        self.add_sounds(since, sounds);
        for flight in self.flights.extract_if(.., |flight| now >= flight.born + FLIGHT) {
            self.landed = Some((flight.card.face, now));
            sounds.push(SoundEvent::new(Cue::CardLands).pitched([0.0, 4.0, 7.0][flight.card.rarity as usize]));
        }
    }
}
