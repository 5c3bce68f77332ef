//! The course of the Elementalist's choices. It has a clock of its own, since a solo game stands still for them.

use super::hand::{FLY_IN, TURN, turning};
use super::{ModeScene, SoundEvent};
use crate::audio::Cue;
use crate::input::Nav;
use std::ops::Range;
use throng_core::view::{ChoiceView, OptionView, Rarity};
use throng_core::{Battle, Command, Occasion, Prize, Rules};

/// In seconds. A press that comes sooner after a deal was meant for the fight.
const DEAF_FOR: f32 = 0.5;
/// A second answer waits this long for the first to come back from the host, or it would go to the next hand.
const AWAITED_FOR: f32 = 1.0;
const TURNS_EVERY: f32 = 0.09;
const ON_A_LARGE_PAGE: usize = 6;
const ON_A_SMALL_PAGE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// By its place as dealt.
    Card(usize),
    Aside,
    /// The next card is to be banished and not taken, or no longer is.
    Banish,
}

/// What can be done but take a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Reroll,
    Pass,
    NextPage,
}

#[derive(Clone, Copy)]
pub struct Card {
    pub option: OptionView,
    /// How much of a show it makes.
    pub rarity: Rarity,
    pub turns: f32,
    /// It keeps its place at the merchant's, so that the others keep their keys.
    pub is_bought: bool,
    /// When the player last asked for it with too few coins.
    pub refused: Option<f32>,
}

/// A taken card, on its way to the build.
#[derive(Clone, Copy)]
pub struct Flight {
    pub card: Card,
    /// On a page of so many.
    pub place: (usize, usize),
    pub was_large: bool,
    pub born: f32,
}

#[derive(Default)]
pub struct Picker {
    pub now: f32,
    pub choice: Option<ChoiceView>,
    pub cards: Vec<Card>,
    /// When the first of a run of choices came, and when this one did.
    pub opened: f32,
    pub dealt: f32,
    /// The card that has the focus, or one past the last for the aside.
    pub pointed: usize,
    pub is_folded: bool,
    pub is_banishing: bool,
    pub flight: Option<Flight>,
    is_large: bool,
    answered: Option<f32>,
}

fn rarity(mode: &dyn ModeScene, rules: &Rules, option: &OptionView) -> Rarity {
    match option.prize {
        Prize::School(school) => {
            let spell = rules.schools()[school].spells[option.level as usize - 1];
            if rules.spells()[spell].is_ultimate { Rarity::Epic } else { Rarity::Common }
        }
        // Only an evolution has one level.
        Prize::Weapon(_) if mode.top_level(rules, option.prize) == Some(1) => Rarity::Epic,
        _ if option.steps > 2 => Rarity::Epic,
        _ if option.steps == 2 => Rarity::Rare,
        Prize::Relic(_) => Rarity::Epic,
        Prize::Might(_) | Prize::Breadth(_) | Prize::GreaterCharm(_) | Prize::Revive => Rarity::Rare,
        _ => Rarity::Common,
    }
}

impl Picker {
    pub fn fills_screen(&self) -> bool {
        self.choice.is_some() && self.is_large
    }

    pub fn is_open(&self) -> bool {
        self.choice.is_some() && (self.is_large || !self.is_folded)
    }

    pub fn can_pass(&self) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.can_pass)
    }

    pub fn can_banish(&self) -> bool {
        self.is_open() && self.choice.as_ref().is_some_and(|choice| choice.banishes > 0)
    }

    /// The cards that are in view.
    pub fn page(&self) -> Range<usize> {
        let size = if self.is_large { ON_A_LARGE_PAGE } else { ON_A_SMALL_PAGE };
        let first = self.pointed.min(self.cards.len().saturating_sub(1)) / size * size;
        first..(first + size).min(self.cards.len())
    }

    /// There is one key for them all, so a hand of several pages can be left or rerolled from its last.
    pub fn aside(&self) -> Option<Aside> {
        let choice = self.choice.as_ref()?;
        let asides = [
            (self.page().end < self.cards.len(), Aside::NextPage),
            (choice.can_reroll, Aside::Reroll),
            (choice.can_pass, Aside::Pass),
            (self.page().start > 0, Aside::NextPage),
        ];
        asides.into_iter().find(|aside| aside.0).map(|aside| aside.1)
    }

    pub fn pointed_at(&self) -> Answer {
        if self.pointed < self.cards.len() { Answer::Card(self.pointed) } else { Answer::Aside }
    }

    /// Returns whether the focus has moved. It keeps still for one who was only walking.
    pub fn step(&mut self, nav: Nav) -> bool {
        let (before, cards) = (self.pointed, self.cards.len());
        let has_button = self.aside().is_some_and(|aside| aside != Aside::NextPage);
        self.pointed = match nav {
            _ if self.now < self.dealt + DEAF_FOR => before,
            Nav::Left => (before.min(cards - 1) + cards - 1) % cards,
            Nav::Right => (before + 1).min(cards) % cards,
            Nav::Up | Nav::Down if before == cards => 0,
            Nav::Up | Nav::Down if has_button => cards,
            Nav::Up | Nav::Down if cards > ON_A_SMALL_PAGE => (before + cards.div_ceil(2)) % cards,
            _ => before,
        };
        self.pointed != before
    }

    pub fn answer(&mut self, answer: Answer, sounds: &mut Vec<SoundEvent>) -> Option<Command> {
        if self.now < self.dealt + DEAF_FOR || self.answered.is_some_and(|time| self.now < time + AWAITED_FOR) {
            return None;
        }
        let (page, now) = (self.page(), self.now);
        let command = match answer {
            Answer::Banish => {
                self.is_banishing = self.can_banish() && !self.is_banishing;
                sounds.push(SoundEvent::new(Cue::Hover));
                return None;
            }
            Answer::Card(place) if self.is_banishing => {
                page.contains(&place).then_some(Command::Banish { place: place as u8 })?
            }
            Answer::Card(place) => {
                let card = self.cards.get_mut(place).filter(|card| !card.is_bought && page.contains(&place))?;
                if !card.option.is_affordable {
                    card.refused = Some(now);
                    sounds.push(SoundEvent::new(Cue::Refused));
                    return None;
                }
                let (card, on_page) = (*card, (place - page.start, page.len()));
                self.flight = Some(Flight { card, place: on_page, was_large: self.is_large, born: now });
                Command::Choose { place: self.cards[..place].iter().filter(|card| !card.is_bought).count() as u8 }
            }
            Answer::Aside => match self.aside()? {
                Aside::Reroll => Command::Reroll,
                Aside::Pass => Command::Pass,
                Aside::NextPage => {
                    self.pointed = page.end % self.cards.len();
                    sounds.push(SoundEvent::new(Cue::Hover));
                    return None;
                }
            },
        };
        self.answered = Some(now);
        sounds.push(SoundEvent::new(Cue::Click));
        Some(command)
    }

    /// Whether this is the hand that is on the table, less what has been bought from it.
    fn is_dealt(&self, choice: &ChoiceView) -> bool {
        let is_held = |option: &OptionView| self.cards.iter().any(|card| card.option.prize == option.prize);
        self.choice.as_ref().is_some_and(|old| {
            let is_whole = choice.occasion == Occasion::Merchant || old.options.len() == choice.options.len();
            old.occasion == choice.occasion && old.queued <= choice.queued && is_whole
        }) && choice.options.iter().all(is_held)
    }

    fn deal(&mut self, mode: &dyn ModeScene, rules: &Rules, choice: &ChoiceView) {
        let card = |(place, option): (usize, &OptionView)| Card {
            option: *option,
            rarity: rarity(mode, rules, option),
            turns: self.now + FLY_IN - TURN / 2.0 + TURNS_EVERY * (place % ON_A_LARGE_PAGE) as f32,
            is_bought: false,
            refused: None,
        };
        self.cards = choice.options.iter().enumerate().map(card).collect();
        (self.dealt, self.pointed, self.answered, self.is_banishing) = (self.now, 0, None, false);
        if self.choice.is_none() {
            self.opened = self.now;
        }
        self.is_folded &= self.choice.is_some() && choice.occasion != Occasion::Revive;
    }

    /// In a party, only the first pick fills the screen.
    pub fn follow(
        &mut self,
        (mode, battle, seat): (&dyn ModeScene, &Battle, usize),
        is_alone: bool,
        seconds: f32,
        sounds: &mut Vec<SoundEvent>,
    ) {
        let (since, choice) = (self.now, battle.choice(seat));
        self.now += seconds;
        self.is_large = is_alone || battle.warden(seat).is_some_and(|warden| warden.is_undecided);
        match &choice {
            Some(choice) if self.is_dealt(choice) => {
                for card in self.cards.iter_mut().filter(|card| !card.is_bought) {
                    let option = choice.options.iter().find(|option| option.prize == card.option.prize);
                    (card.option, card.is_bought) = (*option.unwrap_or(&card.option), option.is_none());
                }
                // A reroll may deal the same cards in another order.
                let prizes = self.cards.iter().filter(|card| !card.is_bought).map(|card| card.option.prize);
                if !prizes.eq(choice.options.iter().map(|option| option.prize)) {
                    self.deal(mode, battle.rules(), choice);
                }
                self.answered.take_if(|_| self.choice.as_ref().is_some_and(|old| old.options != choice.options));
            }
            Some(choice) => {
                self.deal(mode, battle.rules(), choice);
                sounds.push(SoundEvent::new(Cue::Deal));
            }
            None => self.cards.clear(),
        }
        self.choice = choice;
        // A hand that was put away opens at its first page.
        self.pointed *= usize::from(self.is_open());
        let turned = self.cards.iter().filter(|card| self.is_large && since < card.turns && card.turns <= self.now);
        sounds.extend(turned.map(|card| turning(card.rarity)));
    }
}
