//! What coins buy by the fire.

use super::Night;
use crate::battle::{Common, Phase};
use crate::command::Refusal;
use crate::exact::Decimal;
use crate::notice::Notice;

/// A place where coins are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Fire,
    /// By gun.
    Stand(usize),
}

/// What a warden would get at a gun's stand, as its price and tier.
pub(crate) fn rack_offer(common: &Common, seat: usize, gun: usize) -> Result<(u32, usize), Refusal> {
    let held = &common.party.heroes[seat].loadout;
    let tiers = &common.rules.guns.get(gun).ok_or(Refusal::NotOffered)?.tiers;
    if gun == held.gun {
        return Ok((tiers.get(held.tier + 1).ok_or(Refusal::TopTier)?.price, held.tier + 1));
    }
    Ok((tiers[0].price, held.tier.saturating_sub(1).min(tiers.len() - 1)))
}

impl Night {
    pub(super) fn buy_at_rack(&self, common: &mut Common, seat: usize, gun: usize) -> Result<(), Refusal> {
        let (price, tier) = rack_offer(common, seat, gun)?;
        self.check_use(common, seat, Counter::Stand(gun))?;
        let hero = &mut common.party.heroes[seat];
        hero.purse.pay(price)?;
        (hero.loadout.gun, hero.loadout.tier) = (gun, tier);
        common.notices.push(Notice::Bought { seat: seat as u8, gun: gun as u8 });
        Ok(())
    }

    pub(super) fn check_use(&self, common: &Common, seat: usize, counter: Counter) -> Result<(), Refusal> {
        let is_open = match common.clock.phase {
            Phase::Skirmish | Phase::Breather { .. } | Phase::Dawn => true,
            Phase::Wave => common.clock.waves_held > 0,
            Phase::Held { .. } => common.clock.waves_held > 1,
            _ => false,
        };
        // The fire can be fed as soon as there are coins to feed it.
        if !is_open && counter != Counter::Fire {
            return Err(Refusal::NotNow);
        }
        if common.party.heroes[seat].is_down() {
            return Err(Refusal::Down);
        }
        if self.within_use(common, seat) == Some(counter) { Ok(()) } else { Err(Refusal::TooFar) }
    }

    /// The nearest thing that a warden is close enough to use.
    pub(super) fn within_use(&self, common: &Common, seat: usize) -> Option<Counter> {
        let (rules, place) = (&*common.rules, common.party.heroes[seat].place());
        let stands = (0..rules.guns.len())
            .map(|gun| (self.rules.stand(rules, gun) - place, self.rules.arena.stands.range, Counter::Stand(gun)));
        let in_range = stands
            .chain([(place, self.rules.fire.range, Counter::Fire)])
            .filter(|(offset, range, _)| offset.is_within(*range));
        in_range.min_by_key(|(offset, ..)| offset.square()).map(|(.., counter)| counter)
    }

    pub(super) fn feed(&mut self, common: &mut Common, seat: usize, held: bool) -> Result<(), Refusal> {
        self.check_use(common, seat, Counter::Fire)?;
        let (fire, hero) = (&self.rules.fire, &mut common.party.heroes[seat]);
        if held && common.clock.tick < hero.next_feed {
            return Ok(());
        }
        hero.purse.pay(fire.feed)?;
        hero.next_feed = common.clock.tick + fire.feed_every;
        self.state.fire_fed += u64::from(fire.feed);
        common.notices.push(Notice::Fed { seat: seat as u8 });
        Ok(())
    }

    /// What the fire heals the hero in a second.
    pub(super) fn warmth(&self, common: &Common, seat: usize) -> Decimal {
        let fire = &self.rules.fire;
        let level = fire.level(self.state.fire_fed);
        match common.party.heroes[seat].place().is_within(fire.ring(level).length()) {
            true if common.clock.phase.is_fight() => fire.heals(level),
            true => fire.heals_between_waves,
            false => Decimal::ZERO,
        }
    }
}
