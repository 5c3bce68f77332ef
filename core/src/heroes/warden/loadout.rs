//! What a warden fights with: a gun, element lines and cards.

use crate::exact::Decimal;
use crate::rules::{Book, Level, Rarity, Stat, Weapon};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line {
    pub element: usize,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Face {
    /// One of the rules' cards.
    Stat(usize),
    /// Points for this element's line.
    Surge(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub face: Face,
    pub rarity: Rarity,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loadout {
    pub gun: usize,
    pub tier: usize,
    /// In the order taken, which is the order that they act in.
    pub lines: Vec<Line>,
    /// Stat cards, by their place in the rules.
    pub cards: Vec<(usize, Rarity)>,
}

impl Face {
    pub fn name(self, book: &Book) -> String {
        match self {
            Self::Stat(card) => book.cards[card].name.clone(),
            Self::Surge(element) => format!("{}_surge", book.elements[element].name),
        }
    }
}

impl Loadout {
    pub fn weapon<'a>(&self, book: &'a Book) -> &'a Weapon {
        &book.guns[self.gun].tiers[self.tier].weapon
    }

    /// The sum of the cards that raise a stat.
    pub fn bonus(&self, book: &Book, stat: Stat) -> Decimal {
        let cards =
            self.cards.iter().map(|&(card, rarity)| (&book.cards[card], rarity)).filter(|(card, _)| card.stat == stat);
        cards.fold(Decimal::ZERO, |sum, (card, rarity)| match card.rarity {
            Some(_) => sum + card.step,
            None => sum + (card.step.exact() * book.deck.of(rarity).step).to_decimal(),
        })
    }

    pub fn factor(&self, book: &Book, stat: Stat) -> Decimal {
        Decimal::ONE + self.bonus(book, stat)
    }

    /// What all element, capstone and reaction damage is multiplied by.
    pub fn power(&self, book: &Book) -> Decimal {
        self.factor(book, Stat::Damage) + self.bonus(book, Stat::Element)
    }

    pub fn has_lance(&self, book: &Book) -> bool {
        self.bonus(book, Stat::Lance) > Decimal::ZERO
    }

    /// In thousandths of a shot a second, and never more than one a tick.
    pub fn rate(&self, book: &Book, weapon: &Weapon) -> i32 {
        let rate = weapon.rate.exact() * (self.factor(book, Stat::Rate) + weapon.rate_bonus) * 1000;
        rate.round().min(throng_compute::units::FULL_CHARGE as u32) as i32
    }

    pub fn held(&self, card: usize) -> u32 {
        self.cards.iter().filter(|held| held.0 == card).count() as u32
    }

    pub fn holds_element(&self, element: usize) -> bool {
        self.lines.iter().any(|line| line.element == element)
    }

    /// Each line's element, its level counted from 1, and that level's rules.
    pub fn levels<'a>(&self, book: &'a Book) -> impl Iterator<Item = (usize, usize, &'a Level)> {
        self.lines.iter().map(|line| {
            let element = &book.elements[line.element];
            let level = element.level_at(line.points);
            (line.element, level, &element.levels[level - 1])
        })
    }

    pub fn add(&mut self, book: &Book, card: Card) {
        match card.face {
            Face::Stat(stat) => self.cards.push((stat, card.rarity)),
            Face::Surge(element) => {
                for line in self.lines.iter_mut().filter(|line| line.element == element) {
                    line.points =
                        (line.points + book.deck.of(card.rarity).points).min(book.elements[element].full_line());
                }
            }
        }
    }
}
