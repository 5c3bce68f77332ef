//! Level-ups, chests, the merchant and the revive: what each offers, and taking it.

use super::{HeroProgress, Horde};
use crate::battle::{Common, Mode, damage};
use crate::command::{ChoiceView, Occasion, OptionView, Prize, Refusal};
use crate::heroes::elementalist::Caster;
use crate::notice::Notice;

const FOR_HAND: u32 = 1700;
const FOR_RARITY: u32 = 1701;

impl Horde {
    /// All that the hero could take on this occasion.
    fn candidates(&self, progress: &HeroProgress, caster: &Caster, occasion: Occasion) -> Vec<Prize> {
        let rules = &self.rules;
        let passives = || 0..rules.passives.len();
        let items = (passives().map(Prize::LesserCharm).chain(passives().map(Prize::GreaterCharm)))
            .chain((0..rules.consumables.len()).map(Prize::Consumable));
        let all: Vec<Prize> = match occasion {
            Occasion::LevelUp => ((0..rules.weapons.len()).map(Prize::Weapon).chain(passives().map(Prize::Passive)))
                .chain(caster.paths_offered())
                .collect(),
            Occasion::Chest => items.chain((0..rules.relics.len()).map(Prize::Relic)).collect(),
            Occasion::Merchant => items.collect(),
            Occasion::Revive => vec![Prize::Revive],
            Occasion::School => Vec::new(),
        };
        all.into_iter().filter(|&prize| progress.build.can_be_dealt(rules, prize)).collect()
    }

    /// Draws until the hand is full. An evolution that has been earned always comes.
    fn fill_hand(&mut self, common: &Common, seat: usize, occasion: Occasion) {
        let mut left = self.candidates(&self.state.heroes[seat], common.party.heroes[seat].caster(), occasion);
        let (rules, progress, dice) = (&*self.rules, &mut self.state.heroes[seat], common.dice());
        left.retain(|prize| !progress.hand.contains(prize));
        let is_evolution = |prize: &Prize| matches!(*prize, Prize::Weapon(nth) if rules.weapons[nth].evolves.is_some());
        progress.rare_cards.retain(|card| progress.hand.contains(&card.0));
        while progress.hand.len() < rules.build.hand && !left.is_empty() {
            let subject = seat as u32 | (progress.hand.len() as u32) << 2 | progress.deals << 6;
            let earned = left.iter().position(is_evolution).filter(|_| !progress.hand.iter().any(is_evolution));
            let prize = left.swap_remove(earned.unwrap_or(dice.below(FOR_HAND, subject, left.len() as u32) as usize));
            let chances = [rules.build.epic, rules.build.epic + rules.build.rare];
            let luck = chances.iter().filter(|chance| chance.exact().chance().admits(dice.draw(FOR_RARITY, subject)));
            let steps = (1 + luck.count() as u32).min(progress.build.levels_left(rules, prize));
            progress.hand.push(prize);
            progress.rare_cards.extend((steps > 1).then_some((prize, steps)));
        }
        progress.deals = (progress.deals + 1) & 0xff_ffff;
    }

    /// Deals for the first choice in the hero's queue. A level with no cards left gives Transcendence.
    pub(super) fn deal(&mut self, common: &mut Common, seat: usize) {
        while let Some(&occasion) = self.state.heroes[seat].choices.first() {
            let (progress, caster) = (&self.state.heroes[seat], common.party.heroes[seat].caster());
            // The paths of the spell that the hero is about to learn belong in this hand.
            if !progress.hand.is_empty() || !caster.schools_offered(common.rules.spell_rules()).is_empty() {
                return;
            }
            self.fill_hand(common, seat, occasion);
            if self.state.heroes[seat].hand.is_empty() {
                self.state.heroes[seat].choices.remove(0);
                self.give(common, seat, Prize::Transcendence);
            }
        }
    }

    fn price(&self, occasion: Occasion, prize: Prize) -> u32 {
        let prices = &self.rules.build.prices;
        match (occasion, prize) {
            (Occasion::Merchant, Prize::LesserCharm(_)) => prices.lesser_charm,
            (Occasion::Merchant, Prize::GreaterCharm(_)) => prices.greater_charm,
            (Occasion::Merchant, _) => prices.consumable,
            (Occasion::Revive, _) => self.rules.run.revive.price,
            _ => 0,
        }
    }

    /// An unused site with a merchant, once the hero has the coins for whatever may be in stock.
    pub(crate) fn affordable_market(&self, common: &Common, seat: usize) -> Option<usize> {
        let prices = &self.rules.build.prices;
        let dearest = prices.consumable.max(prices.lesser_charm).max(prices.greater_charm);
        let mut sites = self.state.sites.iter().zip(&self.rules.sites.kinds);
        let market = sites.position(|(site, kind)| kind.opens == Some(Occasion::Merchant) && !site.is_used);
        market.filter(|_| common.party.heroes[seat].purse.coins >= dearest.into())
    }

    pub(crate) fn open_choice(&self, common: &Common, seat: usize) -> Option<ChoiceView> {
        let progress = self.state.heroes.get(seat).filter(|progress| !progress.hand.is_empty())?;
        let (&occasion, coins) = (progress.choices.first()?, common.party.heroes[seat].purse.coins);
        let option = |&prize: &Prize| {
            let price = self.price(occasion, prize);
            let is_affordable = occasion != Occasion::Merchant || coins >= price.into();
            // A site or a find may have taken some of its levels since the deal.
            let dealt = progress.rare_cards.iter().find(|card| card.0 == prize).map_or(1, |card| card.1);
            let steps = dealt.min(progress.build.levels_left(&self.rules, prize)).max(1);
            OptionView { prize, level: progress.build.level_of(prize) + steps, steps, price, is_affordable }
        };
        Some(ChoiceView {
            occasion,
            options: progress.hand.iter().map(option).collect(),
            can_pass: matches!(occasion, Occasion::Merchant | Occasion::Revive),
            can_reroll: occasion == Occasion::LevelUp && progress.build.dust > 0,
            banishes: match occasion {
                Occasion::LevelUp => self.rules.build.banishes.saturating_sub(progress.build.banished.len() as u32),
                _ => 0,
            },
            queued: self.choices_owed(seat) - 1,
        })
    }

    fn close_choice(&mut self, seat: usize) {
        let progress = &mut self.state.heroes[seat];
        progress.choices.remove(0);
        progress.hand.clear();
    }

    pub(super) fn choose(&mut self, common: &mut Common, seat: usize, place: usize) -> Result<(), Refusal> {
        let choice = self.open_choice(common, seat).ok_or(Refusal::NotNow)?;
        let option = *choice.options.get(place).ok_or(Refusal::NotOffered)?;
        if choice.occasion == Occasion::Merchant {
            common.party.heroes[seat].purse.pay(option.price)?;
            self.state.heroes[seat].hand.remove(place);
        }
        if choice.occasion != Occasion::Merchant || self.state.heroes[seat].hand.is_empty() {
            self.close_choice(seat);
        }
        (1..option.steps).for_each(|_| self.state.heroes[seat].build.add(&self.rules, common, seat, option.prize));
        self.give(common, seat, option.prize);
        Ok(())
    }

    pub(super) fn banish(&mut self, common: &Common, seat: usize, place: usize) -> Result<(), Refusal> {
        let choice = self.open_choice(common, seat).filter(|choice| choice.occasion == Occasion::LevelUp);
        let choice = choice.ok_or(Refusal::NotNow)?;
        let prize = choice.options.get(place).ok_or(Refusal::NotOffered)?.prize;
        if choice.banishes == 0 {
            return Err(Refusal::NotHeld);
        }
        let progress = &mut self.state.heroes[seat];
        progress.build.banished.push(prize);
        progress.hand.remove(place);
        self.fill_hand(common, seat, Occasion::LevelUp);
        Ok(())
    }

    pub(super) fn pass(&mut self, common: &Common, seat: usize) -> Result<(), Refusal> {
        self.open_choice(common, seat).filter(|choice| choice.can_pass).ok_or(Refusal::NotNow)?;
        self.close_choice(seat);
        Ok(())
    }

    pub(super) fn reroll(&mut self, common: &Common, seat: usize) -> Result<(), Refusal> {
        let choice = self.open_choice(common, seat).filter(|choice| choice.occasion == Occasion::LevelUp);
        if !choice.ok_or(Refusal::NotNow)?.can_reroll {
            return Err(Refusal::NotHeld);
        }
        let progress = &mut self.state.heroes[seat];
        progress.build.dust -= 1;
        progress.hand.clear();
        Ok(())
    }

    /// A revive comes before all other choices, and is gone once the hero is up or has waited too long.
    pub(super) fn offer_revive(&mut self, common: &Common, seat: usize) {
        let (progress, hero) = (&mut self.state.heroes[seat], &common.party.heroes[seat]);
        let is_offered = progress.choices.first() == Some(&Occasion::Revive);
        if !hero.is_down() {
            progress.revive_until = 0;
        } else if progress.revive_until == 0
            && !progress.has_revived
            && common.party.heroes[seat].caster().gifts.can_revive
        {
            progress.revive_until = common.clock.tick + self.rules.run.revive.waits;
            progress.choices.insert(0, Occasion::Revive);
            progress.hand = vec![Prize::Revive];
        }
        if is_offered && common.clock.tick >= progress.revive_until {
            self.close_choice(seat);
        }
    }

    pub(crate) fn give(&mut self, common: &mut Common, seat: usize, prize: Prize) {
        let progress = &mut self.state.heroes[seat];
        match prize {
            Prize::Revive => {
                progress.has_revived = true;
                damage::raise(common, seat, self.rules.run.revive.health);
            }
            Prize::Might(_) | Prize::Breadth(_) => common.caster_mut(seat).take_path(prize),
            _ => progress.build.add(&self.rules, common, seat, prize),
        }
        if !progress.seen.contains(&prize) {
            progress.seen.push(prize);
        }
        common.notices.push(Notice::Gained { seat: seat as u8, prize });
    }
}
