//! The keys of a `[[hero]]` who is the Elementalist, and what they do to a battle.

use super::Read;
use crate::battle::{Battle, Course};
use crate::config::{Field, Location, Table};
use crate::heroes::elementalist::{Caster, Gifts, MANA, WEAPON_LABELS};
use crate::modes::horde::{Horde, Prize};
use crate::rules::{HordeBook, Lore, MOST_PICKS, OwnBook, Rules, names};

#[derive(Clone, Debug)]
pub(super) struct CasterSheet {
    gifts: Gifts,
    schools: Vec<usize>,
    spells: Vec<usize>,
    /// Paths, and in a horde run his build, each once for each level.
    prizes: Vec<Prize>,
    /// Without it he has the first weapon, as in a run.
    lists_weapons: bool,
    mana: Option<u32>,
    health: Option<throng_compute::units::Health>,
    written: Location,
}

fn listed(hero: &Table, key: &'static str, most: usize, known: &[&str]) -> Read<Vec<usize>> {
    hero.or(key, Vec::new(), |all| all.list(0..=most, |name| name.choice(known.iter().copied())))
}

/// A table of names and levels, as a prize for each level.
fn levelled(field: Field, known: &[&str], slots: usize, levels: u32, prize: fn(usize) -> Prize) -> Read<Vec<Prize>> {
    let each = |(index, level): (usize, Field)| Ok(vec![prize(index); level.count(0..=levels)? as usize]);
    let held =
        field.keyed_by(field.name.trim_end_matches('s'), known)?.into_iter().map(each).collect::<Read<Vec<_>>>()?;
    if held.iter().filter(|levels| !levels.is_empty()).count() > slots {
        return Err(field.error(format!("he holds {slots} {} at most", field.name)));
    }
    Ok(held.concat())
}

impl CasterSheet {
    fn read_build(&mut self, hero: &Table, book: &HordeBook) -> Read<()> {
        let rules = &book.build;
        let mut hold = |key, known: Vec<&str>, slots, levels, prize: fn(usize) -> Prize| {
            hero.optional(key, |all| levelled(all, &known, slots, levels, prize).map(|held| self.prizes.extend(held)))
        };
        let weapons = hold("weapons", names(&book.weapons), rules.weapon_slots, rules.weapon_levels, Prize::Weapon)?;
        hold("passives", names(&book.passives), rules.passive_slots, rules.passive_levels, Prize::Passive)?;
        hold("consumables", names(&book.consumables), usize::MAX, rules.most_consumables, Prize::Consumable)?;
        self.lists_weapons = weapons.is_some();
        self.prizes.extend(listed(hero, "runes", 16, &names(&book.runes))?.into_iter().map(Prize::Rune));
        self.prizes.extend(hero.optional("relic", |relic| relic.choice(names(&book.relics)))?.map(Prize::Relic));
        let tier = hero.or("tier", 1, |tier| tier.count(1..=book.meter.tiers()))? as usize;
        self.gifts.mastery = book.meter.mastery[..tier - 1].iter().max().map_or(0, |&procs| procs as u16);
        self.gifts.signature = hero.or("signature", 0, |signature| signature.choice(names(&book.signatures)))? as u8;
        self.gifts.arsenal = hero.or("arsenal", 0, |level| level.count(0..=Gifts::MOST_ARSENAL.into()))? as u8;
        self.gifts.can_revive = hero.flag("can_revive")?;
        Ok(())
    }

    /// `None` for a warden. Where he is not the only hero, his `schools` or `spells` make one him.
    pub fn read(hero: &Table, rules: &Rules) -> Read<Option<Self>> {
        let Some(lore) = &rules.book.lore else { return Ok(None) };
        let own = if let OwnBook::Horde(book) = &rules.own { Some(book) } else { None };
        if hero.maybe("schools").or(hero.maybe("spells")).is_none() && own.is_none() {
            return Ok(None);
        }
        let spells = names(&lore.spells);
        let paths = |key, path: fn(usize) -> Prize| {
            listed(hero, key, MOST_PICKS + 1, &spells).map(|all| all.into_iter().map(path))
        };
        let mut sheet = Self {
            gifts: Gifts::default(),
            schools: listed(hero, "schools", MOST_PICKS, &names(&lore.schools))?,
            spells: listed(hero, "spells", MOST_PICKS + 1, &spells)?,
            prizes: paths("might", Prize::Might)?.chain(paths("breadth", Prize::Breadth)?).collect(),
            lists_weapons: false,
            mana: hero.optional("mana", |mana| Ok((mana.decimal(0.0..=50_000.0)?.exact() * MANA).floor()))?,
            health: hero.optional("health", |health| health.points(0.0..=1e6))?,
            written: hero.field.node.at.clone(),
        };
        own.map_or(Ok(()), |book| sheet.read_build(hero, book))?;
        Ok(Some(sheet))
    }

    pub fn caster(&self, lore: &Lore) -> Caster {
        Caster::new(lore, self.gifts)
    }

    fn equip_in_run(&self, horde: &mut Horde, battle: &mut Battle, seat: usize) {
        if self.lists_weapons {
            horde.state.heroes[seat].build.weapons.clear();
            let arts = battle.caster_in(seat).arts.clone();
            battle.state.workings.retain(|each| each.seat != seat || !WEAPON_LABELS.contains(&arts[each.art].label));
        }
        self.prizes.iter().for_each(|&prize| horde.give(battle, seat, prize));
        horde.refresh_boons(battle, seat);
        battle.caster_mut(seat).level = horde.level();
    }

    /// For a battle that has been prepared.
    pub fn equip(&self, battle: &mut Battle, seat: usize) -> Read<()> {
        let book = battle.book.clone();
        let lore = book.lore.as_ref().expect("he was read from it");
        let has_room = self.schools.iter().all(|&school| battle.pick_school(seat, school))
            && self.spells.iter().all(|&spell| battle.caster_mut(seat).learn(lore, spell).is_some());
        if !has_room {
            return Err(self.written.error(format!("he holds {MOST_PICKS} spells and one combo at most")));
        }
        battle.with_course(|course, battle| match course {
            Course::Horde(horde) => self.equip_in_run(horde, battle, seat),
            _ => self.prizes.iter().for_each(|&path| battle.caster_mut(seat).take_path(path)),
        });
        let caster = battle.caster_mut(seat);
        // More than he can hold is kept until it is spent.
        caster.mana = self.mana.unwrap_or(caster.greatest_mana(lore));
        let warden = &mut battle.state.wardens[seat];
        warden.health = self.health.unwrap_or(u32::MAX).min(warden.greatest_health(&book));
        Ok(())
    }
}
