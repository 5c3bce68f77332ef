//! Level-ups, chests, the merchant and the revive: what each offers, and taking it.

use super::{Hero, Horde};
use crate::battle::Battle;
use crate::command::{Notice, Refusal};
use crate::heroes::elementalist::Caster;
use crate::view::{ChoiceView, OptionView};
use serde::{Deserialize, Serialize};

const FOR_HAND: u32 = 1700;

/// Why the Elementalist has a [choice](crate::Battle::choice).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// He opens a school, or ranks one up.
    School,
    /// The party has gained a level.
    LevelUp,
    /// He has opened a chest.
    Chest,
    /// He can buy, for coins.
    Merchant,
    /// He is down, and can pay to rise.
    Revive,
}

/// What the Elementalist can gain. Each holds a place in one of the rules' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prize {
    /// A school's next spell.
    School(usize),
    /// A weapon, or its next level.
    Weapon(usize),
    /// A passive, or its next level.
    Passive(usize),
    /// This spell's path to greater amounts.
    Might(usize),
    /// This spell's path to a greater size and duration.
    Breadth(usize),
    /// More damage, for a level with nothing else to give.
    Transcendence,
    /// Half a step of this passive.
    LesserCharm(usize),
    /// A whole step of this passive.
    GreaterCharm(usize),
    /// One more to [use](crate::Command::Use).
    Consumable(usize),
    /// It casts by itself, and replaces any other.
    Relic(usize),
    /// It adds an ailment to his weapons.
    Rune(usize),
    /// He rises.
    Revive,
}

impl Horde {
    /// All that he could take on this occasion.
    fn candidates(&self, hero: &Hero, caster: &Caster, occasion: Occasion) -> Vec<Prize> {
        let book = &self.book;
        let passives = || 0..book.passives.len();
        let items = (passives().map(Prize::LesserCharm).chain(passives().map(Prize::GreaterCharm)))
            .chain((0..book.consumables.len()).map(Prize::Consumable));
        let all: Vec<Prize> = match occasion {
            Occasion::LevelUp => ((0..book.weapons.len()).map(Prize::Weapon).chain(passives().map(Prize::Passive)))
                .chain(caster.paths_offered())
                .collect(),
            Occasion::Chest => items.chain((0..book.relics.len()).map(Prize::Relic)).collect(),
            Occasion::Merchant => items.collect(),
            Occasion::Revive => vec![Prize::Revive],
            Occasion::School => Vec::new(),
        };
        all.into_iter().filter(|&prize| hero.build.has_room_for(book, prize)).collect()
    }

    /// Deals for the first choice in his queue. A level with no cards left gives Transcendence.
    pub(super) fn deal(&mut self, battle: &mut Battle, seat: usize) {
        while let Some(&occasion) = self.state.heroes[seat].choices.first() {
            let (hero, caster) = (&self.state.heroes[seat], battle.caster_in(seat));
            // The paths of the spell that he is about to learn belong in this hand.
            if !hero.hand.is_empty() || !caster.schools_offered(battle.lore()).is_empty() {
                return;
            }
            let mut left = self.candidates(hero, caster, occasion);
            let subject = |nth: usize| seat as u32 | (nth as u32) << 2 | hero.deals << 6;
            let hand: Vec<Prize> = (0..self.book.build.hand.min(left.len()))
                .map(|nth| left.swap_remove(battle.dice().below(FOR_HAND, subject(nth), left.len() as u32) as usize))
                .collect();
            let hero = &mut self.state.heroes[seat];
            hero.deals = (hero.deals + 1) & 0xff_ffff;
            if hand.is_empty() {
                hero.choices.remove(0);
                self.give(battle, seat, Prize::Transcendence);
            } else {
                hero.hand = hand;
            }
        }
    }

    fn price(&self, occasion: Occasion, prize: Prize) -> u32 {
        let prices = &self.book.build.prices;
        match (occasion, prize) {
            (Occasion::Merchant, Prize::LesserCharm(_)) => prices.lesser_charm,
            (Occasion::Merchant, Prize::GreaterCharm(_)) => prices.greater_charm,
            (Occasion::Merchant, _) => prices.consumable,
            (Occasion::Revive, _) => self.book.run.revive.price,
            _ => 0,
        }
    }

    /// An unused site with a merchant, once he has the coins for whatever may be in stock.
    pub(crate) fn affordable_market(&self, battle: &Battle, seat: usize) -> Option<usize> {
        let prices = &self.book.build.prices;
        let dearest = prices.consumable.max(prices.lesser_charm).max(prices.greater_charm);
        let mut sites = self.state.sites.iter().zip(&self.book.sites.kinds);
        let market = sites.position(|(site, kind)| kind.opens == Some(Occasion::Merchant) && !site.is_used);
        market.filter(|_| battle.state.wardens[seat].purse.coins >= dearest.into())
    }

    /// Dealt or not: none is dealt while a school is to be picked.
    pub(crate) fn choices_owed(&self, seat: usize) -> u32 {
        self.state.heroes.get(seat).map_or(0, |hero| hero.choices.len() as u32)
    }

    pub(crate) fn choice(&self, battle: &Battle, seat: usize) -> Option<ChoiceView> {
        let hero = self.state.heroes.get(seat).filter(|hero| !hero.hand.is_empty())?;
        let (&occasion, coins) = (hero.choices.first()?, battle.state.wardens[seat].purse.coins);
        let option = |&prize: &Prize| {
            let price = self.price(occasion, prize);
            let is_affordable = occasion != Occasion::Merchant || coins >= price.into();
            OptionView { prize, level: hero.build.level_of(prize) + 1, price, is_affordable }
        };
        Some(ChoiceView {
            occasion,
            options: hero.hand.iter().map(option).collect(),
            can_pass: matches!(occasion, Occasion::Merchant | Occasion::Revive),
            can_reroll: occasion == Occasion::LevelUp && hero.build.dust > 0,
            queued: self.choices_owed(seat) - 1,
        })
    }

    fn close_choice(&mut self, seat: usize) {
        let hero = &mut self.state.heroes[seat];
        hero.choices.remove(0);
        hero.hand.clear();
    }

    pub(super) fn choose(&mut self, battle: &mut Battle, seat: usize, place: usize) -> Result<(), Refusal> {
        let choice = self.choice(battle, seat).ok_or(Refusal::NotNow)?;
        let option = *choice.options.get(place).ok_or(Refusal::NotOffered)?;
        if choice.occasion == Occasion::Merchant {
            battle.state.wardens[seat].purse.pay(option.price)?;
            self.state.heroes[seat].hand.remove(place);
        }
        if choice.occasion != Occasion::Merchant || self.state.heroes[seat].hand.is_empty() {
            self.close_choice(seat);
        }
        self.give(battle, seat, option.prize);
        Ok(())
    }

    pub(super) fn pass(&mut self, battle: &Battle, seat: usize) -> Result<(), Refusal> {
        self.choice(battle, seat).filter(|choice| choice.can_pass).ok_or(Refusal::NotNow)?;
        self.close_choice(seat);
        Ok(())
    }

    pub(super) fn reroll(&mut self, battle: &Battle, seat: usize) -> Result<(), Refusal> {
        let choice = self.choice(battle, seat).filter(|choice| choice.occasion == Occasion::LevelUp);
        if !choice.ok_or(Refusal::NotNow)?.can_reroll {
            return Err(Refusal::NotHeld);
        }
        let hero = &mut self.state.heroes[seat];
        hero.build.dust -= 1;
        hero.hand.clear();
        Ok(())
    }

    /// A revive comes before all other choices, and is gone once he is up or has waited too long.
    pub(super) fn offer_revive(&mut self, battle: &Battle, seat: usize) {
        let (hero, warden) = (&mut self.state.heroes[seat], &battle.state.wardens[seat]);
        let is_offered = hero.choices.first() == Some(&Occasion::Revive);
        if !warden.is_down() {
            hero.revive_until = 0;
        } else if hero.revive_until == 0 && !hero.has_revived && battle.caster_in(seat).gifts.can_revive {
            hero.revive_until = battle.tick() + self.book.run.revive.waits;
            hero.choices.insert(0, Occasion::Revive);
            hero.hand = vec![Prize::Revive];
        }
        if is_offered && battle.tick() >= hero.revive_until {
            self.close_choice(seat);
        }
    }

    pub(crate) fn give(&mut self, battle: &mut Battle, seat: usize, prize: Prize) {
        let hero = &mut self.state.heroes[seat];
        match prize {
            Prize::Revive => {
                hero.has_revived = true;
                battle.raise(seat, self.book.run.revive.health);
            }
            Prize::Might(_) | Prize::Breadth(_) => battle.caster_mut(seat).take_path(prize),
            _ => hero.build.add(&self.book, battle, seat, prize),
        }
        if !hero.seen.contains(&prize) {
            hero.seen.push(prize);
        }
        battle.notices.push(Notice::Gained { seat: seat as u8, prize });
    }
}
