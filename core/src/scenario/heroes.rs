//! A scenario's `[[hero]]` tables.

use super::Read;
use super::casters::CasterSheet;
use super::ground::Ground;
use crate::battle::{Purse, Warden};
use crate::config::{Field, Table, Value};
use crate::heroes::warden::loadout::{Card, Face, Line, Loadout};
use crate::rules::{Book, Rarity, Rules, names};
use throng_compute::Vec2;

const MOST_ELEMENTS: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Hero {
    pub warden: Warden,
    pub sheet: Option<CasterSheet>,
    pub is_bot: bool,
}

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

fn read_gun(hero: &Table, book: &Book) -> Read<Loadout> {
    let gun = hero.or("gun", 0, |gun| gun.choice(names(&book.guns)))?;
    Ok(Loadout {
        gun,
        tier: hero.or("tier", 0, |tier| tier.count(0..=book.guns[gun].tiers.len() as u32 - 1))? as usize,
        lines: hero.or("elements", Vec::new(), |elements| read_lines(elements, book))?,
        cards: Vec::new(),
    })
}

pub(super) fn read(hero: &Table, rules: &Rules, ground: &mut Ground) -> Read<Hero> {
    let (book, sheet) = (&*rules.book, CasterSheet::read(hero, rules)?);
    let mut loadout = if sheet.is_none() { read_gun(hero, book)? } else { Loadout::default() };
    if rules.has_guns() {
        hero.optional("cards", |cards| add_cards(&mut loadout, cards, book))?;
    }
    let mut warden = Warden::new(book, hero.or("at", Vec2::ZERO, |at| ground.position(at))?, loadout);
    warden.purse = Purse::holding(hero.or("coins", 0, |coins| coins.count(0..=1_000_000_000))?.into());
    warden.caster = sheet.as_ref().zip(book.lore.as_ref()).map(|(sheet, lore)| Box::new(sheet.caster(lore)));
    if sheet.is_none() {
        let greatest = f64::from(warden.health) / f64::from(throng_compute::units::POINT);
        warden.health = hero.or("health", warden.health, |health| health.points(0.0..=greatest))?;
    }
    Ok(Hero { warden, sheet, is_bot: hero.flag("bot")? })
}
