//! What a bot picks and buys.

use crate::arena;
use crate::command::Command;
use crate::loadout::{Card, Face};
use crate::night::{Counter, Hand, Night, Offer, Phase};
use crate::rules::Stat;
use throng_compute::Vec2;
use throng_compute::math::Dice;

const FOR_ELEMENT: u32 = 2200;
const FOR_GUN: u32 = 2201;
/// From this wave on it buys two cards a breather, and before it one.
const TWO_CARDS_FROM: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    None,
    GoTo(Vec2),
    Do(Command),
}

/// One that the fewest teammates hold, since reactions need different elements.
fn pick_element(night: &Night, seat: usize) -> Option<Command> {
    let holders =
        |element: usize| night.state.wardens.iter().filter(|warden| warden.loadout.holds_element(element)).count();
    let taste = |element: usize| night.dice().draw(FOR_ELEMENT, (seat * 16 + element) as u32);
    let element = night.elements_lacked(seat).into_iter().min_by_key(|&element| (holders(element), taste(element)))?;
    Some(Command::PickElement { element: element as u8 })
}

/// The gun whose stand it is saving for, and the price there.
fn saving_for(night: &Night, seat: usize) -> Option<(usize, u32)> {
    let held = &night.state.wardens[seat].loadout;
    let favourite = Dice::new(night.state.seed, 0).below(FOR_GUN, seat as u32, night.book.guns.len() as u32) as usize;
    // It keeps a gun that someone has already put coins into.
    let gun = if held.gun == 0 && held.tier == 0 { favourite } else { held.gun };
    night.rack_offer(seat, gun).ok().map(|(price, _)| (gun, price))
}

/// An element's card first, then the rarest, then what helps a fight most.
fn appeal(night: &Night, card: &Card) -> impl Ord {
    let stat = if let Face::Stat(card) = card.face { Some(night.book.cards[card].stat) } else { None };
    let liking = [Stat::Element, Stat::Healing, Stat::Health, Stat::Rate, Stat::Damage, Stat::Lance]
        .iter()
        .position(|&liked| Some(liked) == stat);
    (stat.is_none(), card.rarity, liking)
}

fn pick_card(night: &Night, seat: usize, hand: &Hand) -> Option<Command> {
    let bought = hand.cards.iter().filter(|(_, taken)| *taken).count().saturating_sub(1);
    if bought > usize::from(night.waves_held() >= TWO_CARDS_FROM) {
        return None;
    }
    let spare = night.state.wardens[seat]
        .purse
        .coins
        .saturating_sub(saving_for(night, seat).map_or(0, |(_, price)| price.into()));
    let within_means = |card: &Card| !hand.free_taken || u64::from(night.book.deck.of(card.rarity).price) <= spare;
    let open = hand.cards.iter().enumerate().filter(|(_, (card, taken))| !taken && within_means(card));
    open.max_by_key(|(_, (card, _))| appeal(night, card)).map(|(place, _)| Command::TakeCard { place: place as u8 })
}

fn spend(night: &Night, seat: usize) -> Option<Errand> {
    let coins = night.state.wardens[seat].purse.coins;
    let fire = &night.book.fire;
    let level = fire.level(night.state.fire_fed);
    let (counter, place, command) = match saving_for(night, seat) {
        Some((gun, price)) if coins >= price.into() => {
            (Counter::Stand(gun), arena::stand(&night.book, gun), Command::Buy { gun: gun as u8 })
        }
        None if coins >= fire.feed.into() && fire.heals(level + 1) > fire.heals(level) => {
            (Counter::Fire, Vec2::ZERO, Command::Feed { held: false })
        }
        _ => return None,
    };
    Some(if night.within_use(seat) == Some(counter) { Errand::Do(command) } else { Errand::GoTo(place) })
}

/// It heals in the fire's ring before it says that it is ready.
fn rest(night: &Night, seat: usize) -> Option<Errand> {
    let warden = &night.state.wardens[seat];
    let fire = &night.book.fire;
    let is_in_ring = warden.place().is_within(fire.ring(fire.level(night.state.fire_fed)).length() * 9 / 10);
    let is_hurt = warden.health < warden.greatest_health(&night.book) / 4 * 3;
    if is_in_ring { is_hurt.then_some(Errand::None) } else { Some(Errand::GoTo(Vec2::ZERO)) }
}

pub(super) fn errand(night: &Night, seat: usize, goes_endless: bool) -> Errand {
    let warden = &night.state.wardens[seat];
    let choice = match &warden.offer {
        Some(Offer::Element) => pick_element(night, seat),
        Some(Offer::Cards(hand)) => pick_card(night, seat, hand),
        None => None,
    };
    let ready = if warden.ready { Errand::None } else { Errand::Do(Command::Ready(true)) };
    choice.map(Errand::Do).unwrap_or_else(|| match night.phase() {
        Phase::Gathering { .. } => ready,
        Phase::Dawn if goes_endless => ready,
        Phase::Held { .. } => rest(night, seat).unwrap_or(Errand::None),
        Phase::Breather { .. } => spend(night, seat).or_else(|| rest(night, seat)).unwrap_or(ready),
        _ => Errand::None,
    })
}
