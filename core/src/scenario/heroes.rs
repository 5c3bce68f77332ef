//! A scenario's `[[hero]]` tables.

use super::Read;
use super::ground::Ground;
use crate::command::{Gifts, Prize};
use crate::config::{Field, Location, Table, Value};
use crate::heroes::elementalist::{Caster, MANA};
use crate::heroes::warden::loadout::{Card, Face, Line, Loadout};
use crate::heroes::{Hero, Purse};
use crate::modes::staging::{CasterSetup, listed};
use crate::rules::{CommonRules, MOST_PICKS, Rarity, Rules, names};
use throng_compute::Vec2;

const MOST_ELEMENTS: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct HeroSetup {
    pub hero: Hero,
    pub caster: Option<CasterSetup>,
    pub is_bot: bool,
    /// Its place, or else its table.
    pub written: Location,
}

fn read_lines(field: Field, tables: &CommonRules) -> Read<Vec<Line>> {
    let levels = field.keyed_by("element", &names(&tables.elements))?;
    if levels.len() > MOST_ELEMENTS {
        return Err(field.error(format!("a warden holds {MOST_ELEMENTS} elements at most")));
    }
    let line = |(element, level): (usize, Field)| {
        let levels = &tables.elements[element].levels;
        Ok(Line { element, points: levels[level.count(1..=levels.len() as u32)? as usize - 1].points })
    };
    levels.into_iter().map(line).collect()
}

/// Each card is given as a count, at its lowest rarity, or as a list of rarities.
fn add_cards(loadout: &mut Loadout, field: Field, tables: &CommonRules) -> Read<()> {
    let faces: Vec<Face> =
        (0..tables.cards.len()).map(Face::Stat).chain((0..tables.elements.len()).map(Face::Surge)).collect();
    let names: Vec<String> = faces.iter().map(|face| face.name(tables)).collect();
    for (index, given) in field.keyed_by("card", &names.iter().map(String::as_str).collect::<Vec<_>>())? {
        let (limit, fixed) = match faces[index] {
            Face::Stat(card) => (tables.cards[card].limit, tables.cards[card].rarity),
            Face::Surge(element) if loadout.holds_element(element) => (100, None),
            Face::Surge(_) => return Err(given.error("this warden does not hold this card's element")),
        };
        let rarities = match given.node.value {
            Value::List(_) => given.list(0..=limit as usize, |rarity| rarity.one_of(&Rarity::NAMED))?,
            _ => vec![Rarity::Common; given.count(0..=limit)? as usize],
        };
        for rarity in rarities {
            loadout.add(tables, Card { face: faces[index], rarity: fixed.unwrap_or(rarity) });
        }
    }
    Ok(())
}

fn read_gun(table: &Table, tables: &CommonRules) -> Read<Loadout> {
    let gun = table.or("gun", 0, |gun| gun.choice(names(&tables.guns)))?;
    Ok(Loadout {
        gun,
        tier: table.or("tier", 0, |tier| tier.count(0..=tables.guns[gun].tiers.len() as u32 - 1))? as usize,
        lines: table.or("elements", Vec::new(), |elements| read_lines(elements, tables))?,
        cards: Vec::new(),
    })
}

/// `None` for a warden. Where there are both classes, `schools` or `spells` makes a hero the Elementalist.
fn read_caster(table: &Table, rules: &Rules) -> Read<Option<CasterSetup>> {
    let (Some(spell_rules), read_own) = (&rules.common.spell_rules, rules.kind().def().scenario.read_caster) else {
        return Ok(None);
    };
    if table.maybe("schools").or(table.maybe("spells")).is_none() && read_own.is_none() {
        return Ok(None);
    }
    let spells = names(&spell_rules.spells);
    let paths = |key, path: fn(usize) -> Prize| {
        listed(table, key, MOST_PICKS + 1, &spells).map(|all| all.into_iter().map(path))
    };
    let mut setup = CasterSetup {
        gifts: Gifts::default(),
        schools: listed(table, "schools", MOST_PICKS, &names(&spell_rules.schools))?,
        spells: listed(table, "spells", MOST_PICKS + 1, &spells)?,
        prizes: paths("might", Prize::Might)?.chain(paths("breadth", Prize::Breadth)?).collect(),
        lists_weapons: false,
        mana: table.optional("mana", |mana| Ok((mana.decimal(0.0..=50_000.0)?.exact() * MANA).floor()))?,
        health: table.optional("health", |health| health.points(0.0..=1e6))?,
        written: table.field.node.at.clone(),
    };
    read_own.map_or(Ok(()), |read| read(table, rules, &mut setup))?;
    Ok(Some(setup))
}

pub(super) fn read(table: &Table, rules: &Rules, ground: &mut Ground) -> Read<HeroSetup> {
    let (tables, caster) = (&*rules.common, read_caster(table, rules)?);
    let mut loadout = if caster.is_none() { read_gun(table, tables)? } else { Loadout::default() };
    if rules.holds("cards") {
        table.optional("cards", |cards| add_cards(&mut loadout, cards, tables))?;
    }
    let mut hero = Hero::new(tables, table.or("at", Vec2::ZERO, |at| ground.position(at))?, loadout);
    hero.purse = Purse::holding(table.or("coins", 0, |coins| coins.count(0..=1_000_000_000))?.into());
    hero.caster = caster.as_ref().map(|setup| Box::new(Caster::new(tables.spell_rules(), setup.gifts)));
    if caster.is_none() {
        let greatest = f64::from(hero.health) / f64::from(throng_compute::units::POINT);
        hero.health = table.or("health", hero.health, |health| health.points(0.0..=greatest))?;
    }
    let written = table.maybe("at").unwrap_or(table.field).node.at.clone();
    Ok(HeroSetup { hero, caster, is_bot: table.flag("bot")?, written })
}
