//! A horde run's keys in a scenario.

use super::{Horde, HordeRules, Venture};
use crate::battle::{Common, Mode};
use crate::command::{Gifts, Prize};
use crate::config::{Field, Read, Table};
use crate::heroes::elementalist::WEAPON_LABELS;
use crate::modes::GameOptions;
use crate::modes::staging::{self, Bounds, CasterSetup, ScenarioKeys, Staging, Start, listed};
use crate::rules::{Density, Rules, names};

pub(super) const KEYS: ScenarioKeys = ScenarioKeys {
    keys: &["arena", "level", "infinity", "rupture", "cover"],
    pause: None,
    read,
    read_caster: Some(read_build),
};

/// A table of names and levels, as a prize for each level.
fn levelled(field: Field, known: &[&str], slots: usize, levels: u32, prize: fn(usize) -> Prize) -> Read<Vec<Prize>> {
    let each = |(index, level): (usize, Field)| Ok(vec![prize(index); level.count(0..=levels)? as usize]);
    let held =
        field.keyed_by(field.name.trim_end_matches('s'), known)?.into_iter().map(each).collect::<Read<Vec<_>>>()?;
    if held.iter().filter(|levels| !levels.is_empty()).count() > slots {
        return Err(field.error(format!("a hero holds {slots} {} at most", field.name)));
    }
    Ok(held.concat())
}

fn read_build(table: &Table, rules: &Rules, setup: &mut CasterSetup) -> Read<()> {
    let tables = rules.share_own::<HordeRules>();
    let rules = &tables.build;
    let mut hold = |key, known: Vec<&str>, slots, levels, prize: fn(usize) -> Prize| {
        table.optional(key, |all| levelled(all, &known, slots, levels, prize).map(|held| setup.prizes.extend(held)))
    };
    let weapons = hold("weapons", names(&tables.weapons), rules.weapon_slots, rules.weapon_levels, Prize::Weapon)?;
    hold("passives", names(&tables.passives), rules.passive_slots, rules.passive_levels, Prize::Passive)?;
    hold("consumables", names(&tables.consumables), usize::MAX, rules.most_consumables, Prize::Consumable)?;
    setup.lists_weapons = weapons.is_some();
    setup.prizes.extend(listed(table, "runes", 16, &names(&tables.runes))?.into_iter().map(Prize::Rune));
    setup.prizes.extend(table.optional("relic", |relic| relic.choice(names(&tables.relics)))?.map(Prize::Relic));
    let tier = table.or("tier", 1, |tier| tier.count(1..=tables.meter.tiers()))? as usize;
    setup.gifts.mastery = tables.meter.mastery[..tier - 1].iter().max().map_or(0, |&procs| procs as u16);
    setup.gifts.signature = table.or("signature", 0, |signature| signature.choice(names(&tables.signatures)))? as u8;
    setup.gifts.arsenal = table.or("arsenal", 0, |level| level.count(0..=Gifts::MOST_ARSENAL.into()))? as u8;
    setup.gifts.can_revive = table.flag("can_revive")?;
    Ok(())
}

fn give_build(horde: &mut Horde, common: &mut Common, seat: usize, setup: &CasterSetup) {
    // Whatever its signature, a hero who lists none has the first.
    let is_changed = setup.lists_weapons || horde.state.heroes[seat].build.level_of(Prize::Weapon(0)) == 0;
    if is_changed {
        horde.state.heroes[seat].build.weapons.clear();
        let abilities = &common.party.heroes[seat].caster().abilities;
        common
            .effects
            .active
            .retain(|each| each.seat != seat || !WEAPON_LABELS.contains(&abilities[each.ability].label));
    }
    let first = (is_changed && !setup.lists_weapons).then_some(Prize::Weapon(0));
    first.iter().chain(&setup.prizes).for_each(|&prize| horde.give(common, seat, prize));
    horde.refresh_bonuses(common, seat);
    common.caster_mut(seat).level = horde.level();
}

fn read(file: &Table, rules: &Rules, start: Start, density: &Density) -> Read<Staging> {
    let own = rules.share_own::<HordeRules>();
    let level = file.or("level", 1, |level| level.count(1..=1000))?;
    // `standard` is the first of the mode's own.
    let arena =
        file.or("arena", 0, |arena| arena.choice(["open", "standard"].into_iter().chain(names(&own.arenas))))?;
    let (infinity, rupture, is_open) = (file.flag("infinity")?, file.flag("rupture")?, arena == 0);
    let venture = Venture { arena: arena.saturating_sub(2) as u8, infinity, rupture };
    let wave = staging::wave(file, own.waves(venture))?;
    let bounds = if is_open { Bounds::Open } else { Bounds::Square(own.half_side(density).into()) };
    let staging = Staging::new(bounds, move |battle, casters| {
        let (horde, common) = battle.parts_mut::<Horde>();
        if !is_open {
            horde.scatter_sites(common);
        }
        (0..casters.len()).for_each(|seat| horde.welcome(common, seat));
        horde.set_level(level);
        (common.clock.wave, common.clock.waves_held) = (wave, wave - 1);
        staging::equip(common, casters, |common, seat, setup| give_build(horde, common, seat, setup))?;
        if start == Start::Wave {
            horde.state.time = (wave - 1) * horde.rules.run.wave_lasts;
            horde.open_wave(common);
        }
        Ok(())
    });
    Ok(Staging { options: GameOptions { venture, ..staging.options }, ..staging })
}
