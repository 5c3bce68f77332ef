//! What coins buy by the fire.

use super::Night;
use crate::battle::{Battle, Phase, arena};
use crate::command::{Notice, Refusal};
use crate::exact::Decimal;

/// A place where coins are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Fire,
    /// By gun.
    Stand(usize),
}

/// The nearest thing that a warden is close enough to use.
pub(crate) fn within_use(battle: &Battle, seat: usize) -> Option<Counter> {
    let (book, place) = (&*battle.book, battle.state.wardens[seat].place());
    let stands =
        (0..book.guns.len()).map(|gun| (arena::stand(book, gun) - place, book.arena.stand_range, Counter::Stand(gun)));
    let in_range =
        stands.chain([(place, book.fire.range, Counter::Fire)]).filter(|(offset, range, _)| offset.is_within(*range));
    in_range.min_by_key(|(offset, ..)| offset.square()).map(|(.., counter)| counter)
}

pub(crate) fn check_use(battle: &Battle, seat: usize, counter: Counter) -> Result<(), Refusal> {
    let is_open = match battle.phase() {
        Phase::Skirmish | Phase::Breather { .. } | Phase::Dawn => true,
        Phase::Wave => battle.waves_held() > 0,
        Phase::Held { .. } => battle.waves_held() > 1,
        _ => false,
    };
    // The fire can be fed as soon as there are coins to feed it.
    if !is_open && counter != Counter::Fire {
        return Err(Refusal::NotNow);
    }
    if battle.state.wardens[seat].is_down() {
        return Err(Refusal::Down);
    }
    if within_use(battle, seat) == Some(counter) { Ok(()) } else { Err(Refusal::TooFar) }
}

/// What a warden would get at a gun's stand, as its price and tier.
pub(crate) fn rack_offer(battle: &Battle, seat: usize, gun: usize) -> Result<(u32, usize), Refusal> {
    let held = &battle.state.wardens[seat].loadout;
    let tiers = &battle.book.guns.get(gun).ok_or(Refusal::NotOffered)?.tiers;
    if gun == held.gun {
        return Ok((tiers.get(held.tier + 1).ok_or(Refusal::TopTier)?.price, held.tier + 1));
    }
    Ok((tiers[0].price, held.tier.saturating_sub(1).min(tiers.len() - 1)))
}

pub(super) fn buy_at_rack(battle: &mut Battle, seat: usize, gun: usize) -> Result<(), Refusal> {
    let (price, tier) = rack_offer(battle, seat, gun)?;
    check_use(battle, seat, Counter::Stand(gun))?;
    let warden = &mut battle.state.wardens[seat];
    warden.purse.pay(price)?;
    (warden.loadout.gun, warden.loadout.tier) = (gun, tier);
    battle.notices.push(Notice::Bought { seat: seat as u8, gun: gun as u8 });
    Ok(())
}

impl Night {
    pub(super) fn feed(&mut self, battle: &mut Battle, seat: usize, held: bool) -> Result<(), Refusal> {
        check_use(battle, seat, Counter::Fire)?;
        let (fire, warden) = (&battle.book.fire, &mut battle.state.wardens[seat]);
        if held && battle.state.tick < warden.next_feed {
            return Ok(());
        }
        warden.purse.pay(fire.feed)?;
        warden.next_feed = battle.state.tick + fire.feed_every;
        self.fire_fed += u64::from(fire.feed);
        battle.notices.push(Notice::Fed { seat: seat as u8 });
        Ok(())
    }

    /// What the fire heals her in a second.
    pub(super) fn warmth(&self, battle: &Battle, seat: usize) -> Decimal {
        let fire = &battle.book.fire;
        let level = fire.level(self.fire_fed);
        match battle.state.wardens[seat].place().is_within(fire.ring(level).length()) {
            true if battle.phase().is_fight() => fire.heals(level),
            true => fire.heals_between_waves,
            false => Decimal::ZERO,
        }
    }
}
