//! What a warden fights with: a gun, element lines and cards.

use crate::command::Trigger;
use crate::exact::Decimal;
use crate::rules::{CommonRules, Density, Level, Rarity, Stat, Weapon};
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
    pub fn name(self, rules: &CommonRules) -> String {
        match self {
            Self::Stat(card) => rules.cards[card].name.clone(),
            Self::Surge(element) => format!("{}_surge", rules.elements[element].name),
        }
    }
}

impl Loadout {
    pub fn weapon<'a>(&self, rules: &'a CommonRules) -> &'a Weapon {
        &rules.guns[self.gun].tiers[self.tier].weapon
    }

    /// The sum of the cards that raise a stat.
    pub fn bonus(&self, rules: &CommonRules, stat: Stat) -> Decimal {
        let cards =
            self.cards.iter().map(|&(card, rarity)| (&rules.cards[card], rarity)).filter(|(card, _)| card.stat == stat);
        cards.fold(Decimal::ZERO, |sum, (card, rarity)| match card.rarity {
            Some(_) => sum + card.step,
            None => sum + (card.step.exact() * rules.deck.of(rarity).step).to_decimal(),
        })
    }

    pub fn factor(&self, rules: &CommonRules, stat: Stat) -> Decimal {
        Decimal::ONE + self.bonus(rules, stat)
    }

    /// What all element, capstone and reaction damage is multiplied by.
    pub fn power(&self, rules: &CommonRules) -> Decimal {
        self.factor(rules, Stat::Damage) + self.bonus(rules, Stat::Element)
    }

    pub fn has_lance(&self, rules: &CommonRules) -> bool {
        self.bonus(rules, Stat::Lance) > Decimal::ZERO
    }

    /// In thousandths of a shot a second, and never more than one a tick.
    pub fn rate(&self, rules: &CommonRules, density: &Density, trigger: Trigger) -> i32 {
        let (weapon, factor) = match trigger {
            Trigger::Gun => (self.weapon(rules), density.guns[self.gun].rate),
            Trigger::Lance => (&rules.lance, Decimal::ONE),
        };
        let rate = weapon.rate.exact() * factor * (self.factor(rules, Stat::Rate) + weapon.rate_bonus) * 1000;
        rate.round().min(throng_compute::units::FULL_CHARGE as u32) as i32
    }

    pub fn held(&self, card: usize) -> u32 {
        self.cards.iter().filter(|held| held.0 == card).count() as u32
    }

    pub fn holds_element(&self, element: usize) -> bool {
        self.lines.iter().any(|line| line.element == element)
    }

    /// Each line's element, its level counted from 1, and that level's rules.
    pub fn levels<'a>(&self, rules: &'a CommonRules) -> impl Iterator<Item = (usize, usize, &'a Level)> {
        self.lines.iter().map(|line| {
            let element = &rules.elements[line.element];
            let level = element.level_at(line.points);
            (line.element, level, &element.levels[level - 1])
        })
    }

    pub fn add(&mut self, rules: &CommonRules, card: Card) {
        match card.face {
            Face::Stat(stat) => self.cards.push((stat, card.rarity)),
            Face::Surge(element) => {
                for line in self.lines.iter_mut().filter(|line| line.element == element) {
                    line.points =
                        (line.points + rules.deck.of(card.rarity).points).min(rules.elements[element].full_line());
                }
            }
        }
    }
}
