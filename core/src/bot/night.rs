//! Where a bot goes in a night, and what it buys there.

use super::footwork::{detour, distance, fallen, rescue};
use super::{Bot, Errand, Tactics, Thought, cards};
use crate::battle::{Battle, Phase, arena};
use crate::command::Command;
use crate::modes::night::{Counter, Night, rack_offer, within_use};
use throng_compute::Vec2;
use throng_compute::math::Dice;
use throng_compute::units::Length;

const FOR_GUN: u32 = 2201;

/// The gun whose stand it is saving for, and the price there.
fn saving_for(battle: &Battle, seat: usize) -> Option<(usize, u32)> {
    let held = &battle.state.wardens[seat].loadout;
    let favourite = Dice::new(battle.state.seed, 0).below(FOR_GUN, seat as u32, battle.book.guns.len() as u32) as usize;
    // It keeps a gun that someone has already put coins into.
    let gun = if held.gun == 0 && held.tier == 0 { favourite } else { held.gun };
    rack_offer(battle, seat, gun).ok().map(|(price, _)| (gun, price))
}

fn ring(battle: &Battle, night: &Night) -> Length {
    battle.book.fire.ring(battle.book.fire.level(night.fire_fed)).length()
}

fn fight(battle: &Battle, night: &Night, seat: usize) -> Errand {
    let (book, warden) = (&battle.book, &battle.state.wardens[seat]);
    let nearest_fallen = fallen(battle).min_by_key(|mate| distance(mate.place(), warden.place()));
    let chase = || {
        let (body, range) = (warden.senses.nearest.first()?, warden.loadout.weapon(book).range / 3);
        let is_hidden = !battle.state.arena.is_clear_between(warden.place(), body.at, book.hero.shape.muzzle_height);
        (is_hidden || !(body.at - warden.place()).is_within(range)).then_some(Errand::Fight(
            body.at,
            if is_hidden { 0 } else { range },
            1,
        ))
    };
    (nearest_fallen.map(|mate| rescue(battle, mate)))
        .or_else(|| detour(warden))
        .or_else(chase)
        .unwrap_or(Errand::Fight(Vec2::ZERO, ring(battle, night), 1))
}

fn spend(battle: &Battle, night: &Night, seat: usize) -> Option<Thought> {
    let (coins, fire) = (battle.state.wardens[seat].purse.coins, &battle.book.fire);
    let level = fire.level(night.fire_fed);
    let (counter, place, command) = match saving_for(battle, seat) {
        Some((gun, price)) if coins >= price.into() => {
            (Counter::Stand(gun), arena::stand(&battle.book, gun), Command::Buy { gun: gun as u8 })
        }
        None if coins >= fire.feed.into() && fire.heals(level + 1) > fire.heals(level) => {
            (Counter::Fire, Vec2::ZERO, Command::Feed { held: false })
        }
        _ => return None,
    };
    Some(if within_use(battle, seat) == Some(counter) {
        (Errand::Stay, Some(command))
    } else {
        (Errand::GoTo(place), None)
    })
}

/// It heals in the fire's ring before it says that it is ready.
fn rest(battle: &Battle, night: &Night, seat: usize) -> Option<Thought> {
    let warden = &battle.state.wardens[seat];
    let is_in_ring = warden.place().is_within(ring(battle, night) * 9 / 10);
    let is_hurt = warden.health < warden.greatest_health(&battle.book) / 4 * 3;
    if is_in_ring { is_hurt.then_some((Errand::Stay, None)) } else { Some((Errand::GoTo(Vec2::ZERO), None)) }
}

impl Tactics for Night {
    fn think(&self, battle: &Battle, bot: &Bot) -> Thought {
        let seat = usize::from(bot.seat);
        let warden = &battle.state.wardens[seat];
        let spare = warden.purse.coins.saturating_sub(saving_for(battle, seat).map_or(0, |(_, price)| price.into()));
        let (choice, ready) =
            (cards::choose(battle, seat, spare), (Errand::Stay, (!warden.ready).then_some(Command::Ready(true))));
        match battle.phase() {
            phase if phase.is_fight() => (fight(battle, self, seat), choice),
            _ if choice.is_some() => (Errand::Stay, choice),
            Phase::Gathering { .. } => ready,
            Phase::Dawn if bot.goes_endless => ready,
            Phase::Held { .. } => rest(battle, self, seat).unwrap_or((Errand::Stay, None)),
            Phase::Breather { .. } => spend(battle, self, seat).or_else(|| rest(battle, self, seat)).unwrap_or(ready),
            _ => (Errand::Stay, None),
        }
    }
}
