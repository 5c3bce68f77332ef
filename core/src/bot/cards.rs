//! Which element and cards a bot takes.

use crate::battle::Common;
use crate::command::Command;
use crate::heroes::warden::deck::{Hand, Offer};
use crate::heroes::warden::loadout::{Card, Face};
use crate::rules::Stat;

const FOR_ELEMENT: u32 = 2200;
/// From this wave on it buys two cards a breather, and before it one.
const TWO_CARDS_FROM: u32 = 5;

/// One that the fewest teammates hold, since reactions need different elements.
fn pick_element(common: &Common, seat: usize) -> Option<Command> {
    let holders =
        |element: usize| common.party.heroes.iter().filter(|hero| hero.loadout.holds_element(element)).count();
    let taste = |element: usize| common.dice().draw(FOR_ELEMENT, (seat * 16 + element) as u32);
    let element = common.party.heroes[seat]
        .elements_lacked(&common.rules)
        .into_iter()
        .min_by_key(|&element| (holders(element), taste(element)))?;
    Some(Command::PickElement { element: element as u8 })
}

/// An element's card first, then the rarest, then what helps a fight most.
fn appeal(common: &Common, card: &Card) -> impl Ord {
    let stat = if let Face::Stat(card) = card.face { Some(common.rules.cards[card].stat) } else { None };
    let liking = [Stat::Element, Stat::Healing, Stat::Health, Stat::Rate, Stat::Damage, Stat::Lance]
        .iter()
        .position(|&liked| Some(liked) == stat);
    (stat.is_none(), card.rarity, liking)
}

fn pick_card(common: &Common, hand: &Hand, spare: u64) -> Option<Command> {
    let bought = hand.cards.iter().filter(|(_, taken)| *taken).count().saturating_sub(1);
    if bought > usize::from(common.clock.waves_held >= TWO_CARDS_FROM) {
        return None;
    }
    let within_means = |card: &Card| !hand.free_taken || u64::from(common.rules.deck.of(card.rarity).price) <= spare;
    let open = hand.cards.iter().enumerate().filter(|(_, (card, taken))| !taken && within_means(card));
    open.max_by_key(|(_, (card, _))| appeal(common, card)).map(|(place, _)| Command::TakeCard { place: place as u8 })
}

/// With this many coins to spare.
pub(crate) fn choose(common: &Common, seat: usize, spare: u64) -> Option<Command> {
    match common.party.heroes[seat].offer.as_ref()? {
        Offer::Element => pick_element(common, seat),
        Offer::Cards(hand) => pick_card(common, hand, spare),
    }
}
