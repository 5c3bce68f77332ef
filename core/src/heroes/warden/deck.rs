//! Dealing a hand of cards.

use crate::exact::Decimal;
use crate::heroes::Hero;
use crate::heroes::warden::loadout::{Card, Face};
use crate::rules::{CommonRules, Rarity, Stat};
use serde::{Deserialize, Serialize};
use throng_compute::Mark;
use throng_compute::math::Dice;

const FOR_SURGE: u32 = 1200;
const FOR_STAT: u32 = 1210;
const FOR_RARITY: u32 = 1220;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Offer {
    /// Any element that the hero lacks.
    Element,
    Cards(Hand),
}

impl Offer {
    pub fn has_free_pick(&self) -> bool {
        match self {
            Self::Element => true,
            Self::Cards(hand) => !hand.free_taken && !hand.cards.is_empty(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hand {
    /// Each card, and whether the hero has it.
    pub cards: Vec<(Card, bool)>,
    pub free_taken: bool,
    pub rerolls: u32,
}

fn draw_rarity(rules: &CommonRules, dice: Dice, purpose: u32, subject: u32) -> Rarity {
    let mut left = i64::from(dice.below(purpose, subject, Decimal::SCALE as u32));
    let rarities = Rarity::NAMED.into_iter().map(|named| named.1);
    let passed = |rarity: &Rarity| {
        left -= rules.deck.of(*rarity).chance.ten_thousandths();
        left < 0
    };
    rarities.into_iter().find(passed).unwrap_or(Rarity::Common)
}

/// Whether the hero's elements deal any damage, by themselves or on a mark that someone in the party makes.
fn has_harmful_element(rules: &CommonRules, hero: &Hero, party: &[Hero]) -> bool {
    let is_made = |mark: Mark| {
        let mut levels = party.iter().flat_map(|mate| mate.loadout.levels(rules));
        levels.any(|(.., level)| if mark == Mark::Blazing { level.burn.is_some() } else { level.chill.is_some() })
    };
    let mut triggers = rules.reactions.iter().flat_map(|reaction| &reaction.triggers);
    hero.loadout.levels(rules).any(|(.., level)| level.is_harmful())
        || triggers.any(|&(element, mark)| hero.loadout.holds_element(element) && is_made(mark))
}

fn is_of_use(rules: &CommonRules, hero: &Hero, party: &[Hero], stat: Stat) -> bool {
    match stat {
        Stat::WeakSpot | Stat::Element | Stat::Lance if hero.caster.is_some() => false,
        _ if !rules.deck.only_useful => true,
        Stat::Element => has_harmful_element(rules, hero, party),
        Stat::Revive => party.iter().filter(|mate| mate.connected).count() > 1,
        Stat::Speed => hero.top_step(rules) < rules.hero.top_speed.exact().speed(),
        _ => true,
    }
}

impl Hand {
    /// Deals in place of this hand's cards, avoiding its stat cards while enough others remain.
    /// `subject` must differ between deals of one tick.
    pub fn deal(&mut self, rules: &CommonRules, hero: &Hero, party: &[Hero], dice: Dice, subject: u32) {
        let loadout = &hero.loadout;
        let unfilled =
            loadout.lines.iter().zip(0..).filter(|(line, _)| line.points < rules.elements[line.element].full_line());
        let surges = unfilled.filter(|&(_, nth)| rules.deck.surge_chance.admits(dice.draw(FOR_SURGE + nth, subject)));
        let mut faces: Vec<Face> = surges.map(|(line, _)| Face::Surge(line.element)).collect();

        let is_of_use = |stat| is_of_use(rules, hero, party, stat);
        let is_open = |&card: &usize| loadout.held(card) < rules.cards[card].limit && is_of_use(rules.cards[card].stat);
        let open = (0..rules.cards.len()).filter(is_open).map(Face::Stat);
        let (mut seen, mut fresh): (Vec<Face>, Vec<Face>) =
            open.partition(|&face| self.cards.iter().any(|(card, _)| card.face == face));
        for place in faces.len()..rules.deck.hand {
            let pile = if fresh.is_empty() { &mut seen } else { &mut fresh };
            if !pile.is_empty() {
                faces.push(pile.remove(dice.below(FOR_STAT + place as u32, subject, pile.len() as u32) as usize));
            }
        }
        let card = |(face, place): (Face, u32)| {
            let fixed = if let Face::Stat(card) = face { rules.cards[card].rarity } else { None };
            (
                Card { face, rarity: fixed.unwrap_or_else(|| draw_rarity(rules, dice, FOR_RARITY + place, subject)) },
                false,
            )
        };
        self.cards = faces.into_iter().zip(0..).map(card).collect();
    }

    pub fn reroll_price(&self, rules: &CommonRules) -> u32 {
        rules.deck.reroll.saturating_mul(self.rerolls + 1)
    }
}
