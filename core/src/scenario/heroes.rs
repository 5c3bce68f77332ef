//! A scenario's `[[hero]]` tables.

use super::Read;
use super::field::Ground;
use crate::battle::{Purse, Warden};
use crate::input::{Field, Table, Value};
use crate::loadout::{Card, Face, Line, Loadout};
use crate::rules::{Book, Rarity, names};
use throng_compute::Vec2;

const MOST_ELEMENTS: usize = 2;

fn read_lines(field: Field, book: &Book) -> Read<Vec<Line>> {
    let levels = field.keyed_by("element", &names(&book.elements))?;
    if levels.len() > MOST_ELEMENTS {
        return Err(field.error(format!("a warden holds {MOST_ELEMENTS} elements at most")));
    }
    let line = |(element, level): (usize, Field)| {
        let levels = &book.elements[element].levels;
        Ok(Line { element, points: levels[level.count(1..=levels.len() as u32)? as usize - 1].points })
    };
    levels.into_iter().map(line).collect()
}

/// Each card is given as a count, at its lowest rarity, or as a list of rarities.
fn add_cards(loadout: &mut Loadout, field: Field, book: &Book) -> Read<()> {
    let faces: Vec<Face> =
        (0..book.cards.len()).map(Face::Stat).chain((0..book.elements.len()).map(Face::Surge)).collect();
    let names: Vec<String> = faces.iter().map(|face| face.name(book)).collect();
    for (index, given) in field.keyed_by("card", &names.iter().map(String::as_str).collect::<Vec<_>>())? {
        let (limit, fixed) = match faces[index] {
            Face::Stat(card) => (book.cards[card].limit, book.cards[card].rarity),
            Face::Surge(element) if loadout.holds_element(element) => (100, None),
            Face::Surge(_) => return Err(given.error("she does not hold this card's element")),
        };
        let rarities = match given.node.value {
            Value::List(_) => given.list(0..=limit as usize, |rarity| rarity.one_of(&Rarity::NAMED))?,
            _ => vec![Rarity::Common; given.count(0..=limit)? as usize],
        };
        for rarity in rarities {
            loadout.add(book, Card { face: faces[index], rarity: fixed.unwrap_or(rarity) });
        }
    }
    Ok(())
}

/// The warden, and whether a bot plays her.
pub(super) fn read(hero: &Table, book: &Book, ground: &mut Ground) -> Read<(Warden, bool)> {
    let gun = hero.or("gun", 0, |gun| gun.choice(names(&book.guns)))?;
    let mut loadout = Loadout {
        gun,
        tier: hero.or("tier", 0, |tier| tier.count(0..=book.guns[gun].tiers.len() as u32 - 1))? as usize,
        lines: hero.or("elements", Vec::new(), |elements| read_lines(elements, book))?,
        cards: Vec::new(),
    };
    hero.optional("cards", |cards| add_cards(&mut loadout, cards, book))?;
    let mut warden = Warden::new(book, hero.or("at", Vec2::ZERO, |at| ground.position(at))?, loadout);
    warden.purse = Purse::holding(hero.or("coins", 0, |coins| coins.count(0..=1_000_000_000))?.into());
    let greatest = f64::from(warden.health) / f64::from(throng_compute::units::POINT);
    warden.health = hero.or("health", warden.health, |health| Ok(health.decimal(0.0..=greatest)?.exact().health()))?;
    Ok((warden, hero.or("bot", false, Field::flag)?))
}
