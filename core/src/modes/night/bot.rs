//! Where a bot goes in a night, and what it buys there.

use super::camp::rack_offer;
use super::{Counter, Night};
use crate::battle::{Common, Decision, Goal, Phase, Tactics};
use crate::bot::cards;
use crate::bot::movement::{EDGE_MARGIN, detour, distance, fallen, rescue, shortfall};
use crate::command::Command;
use crate::heroes::Hero;
use throng_compute::Vec2;
use throng_compute::math::Dice;
use throng_compute::units::Length;

const FOR_GUN: u32 = 2201;

/// The gun whose stand it is saving for, and the price there.
fn saving_for(common: &Common, seat: usize) -> Option<(usize, u32)> {
    let held = &common.party.heroes[seat].loadout;
    let favourite = Dice::new(common.seed, 0).below(FOR_GUN, seat as u32, common.rules.guns.len() as u32) as usize;
    // It keeps a gun that someone has already put coins into.
    let gun = if held.gun == 0 && held.tier == 0 { favourite } else { held.gun };
    rack_offer(common, seat, gun).ok().map(|(price, _)| (gun, price))
}

fn ring(night: &Night) -> Length {
    night.rules.fire.ring(night.rules.fire.level(night.state.fire_fed)).length()
}

fn fight(common: &Common, night: &Night, seat: usize) -> Goal {
    let (rules, hero) = (&common.rules, &common.party.heroes[seat]);
    let nearest_fallen = fallen(common).min_by_key(|mate| distance(mate.place(), hero.place()));
    let chase = || {
        let (body, range) = (hero.senses.nearest.first()?, hero.loadout.weapon(rules).range / 3);
        let is_hidden = !common.arena.is_clear_between(hero.place(), body.at, rules.hero.shape.muzzle_height);
        // On its way back to the fire, a wall would hide the body again before it had aimed.
        let is_afield = common.arena.is_hidden(hero.place(), Vec2::ZERO);
        (is_hidden || is_afield || !(body.at - hero.place()).is_within(range)).then_some(Goal::Fight(
            body.at,
            if is_hidden { 0 } else { range },
            1,
        ))
    };
    (nearest_fallen.map(|mate| rescue(common, mate))).or_else(|| detour(hero)).or_else(chase).unwrap_or(Goal::Fight(
        Vec2::ZERO,
        ring(night),
        1,
    ))
}

fn spend(common: &Common, night: &Night, seat: usize) -> Option<Decision> {
    let (coins, fire) = (common.party.heroes[seat].purse.coins, &night.rules.fire);
    let level = fire.level(night.state.fire_fed);
    let (counter, place, command) = match saving_for(common, seat) {
        Some((gun, price)) if coins >= price.into() => {
            (Counter::Stand(gun), night.rules.stand(&common.rules, gun), Command::Buy { gun: gun as u8 })
        }
        None if coins >= fire.feed.into() && fire.heals(level + 1) > fire.heals(level) => {
            (Counter::Fire, Vec2::ZERO, Command::Feed { held: false })
        }
        _ => return None,
    };
    Some(if night.within_use(common, seat) == Some(counter) {
        (Goal::Stay, Some(command))
    } else {
        (Goal::GoTo(place), None)
    })
}

/// It heals in the fire's ring before it says that it is ready.
fn rest(common: &Common, night: &Night, seat: usize) -> Option<Decision> {
    let hero = &common.party.heroes[seat];
    let is_in_ring = hero.place().is_within(ring(night) * 9 / 10);
    let is_hurt = hero.health < hero.greatest_health(&common.rules) / 4 * 3;
    if is_in_ring { is_hurt.then_some((Goal::Stay, None)) } else { Some((Goal::GoTo(Vec2::ZERO), None)) }
}

impl Tactics for Night {
    fn think(&self, common: &Common, seat: usize, goes_endless: bool) -> Decision {
        let hero = &common.party.heroes[seat];
        let spare = hero.purse.coins.saturating_sub(saving_for(common, seat).map_or(0, |(_, price)| price.into()));
        let (choice, ready) =
            (cards::choose(common, seat, spare), (Goal::Stay, (!hero.ready).then_some(Command::Ready(true))));
        let is_choosing = |mate: &Hero| mate.connected && mate.is_undecided();
        match common.clock.phase {
            // It picks after those who sit before it, so as to pick an element that reacts with theirs.
            Phase::Gathering { .. } if common.party.heroes[..seat].iter().any(is_choosing) => (Goal::Stay, None),
            phase if phase.is_fight() => (fight(common, self, seat), choice),
            _ if choice.is_some() => (Goal::Stay, choice),
            Phase::Gathering { .. } => ready,
            Phase::Dawn if goes_endless => ready,
            Phase::Held { .. } => rest(common, self, seat).unwrap_or((Goal::Stay, None)),
            Phase::Breather { .. } => spend(common, self, seat).or_else(|| rest(common, self, seat)).unwrap_or(ready),
            _ => (Goal::Stay, None),
        }
    }

    /// At the round arena's edge, it could be cornered.
    fn peril(&self, common: &Common, end: Vec2, _: [Vec2; 2]) -> i64 {
        let edge = common.arena.edge;
        if edge > 0 { shortfall(i64::from(edge) - distance(Vec2::ZERO, end), EDGE_MARGIN) / 2 } else { 0 }
    }
}
