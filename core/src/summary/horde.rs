//! The parts of a result that only the Elementalist and his run have.

use super::{metres, points, seconds};
use crate::battle::Battle;
use crate::heroes::elementalist::MANA;
use crate::modes::horde::{Horde, Occasion, Telemetry};
use crate::rules::Named;
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::Snapshot;

/// The Elementalist.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CasterSummary {
    /// From 1.
    pub level: u32,
    /// What he has.
    pub mana: f64,
    /// What he can hold.
    pub greatest_mana: f64,
    /// In the order picked.
    pub schools: Vec<String>,
    /// In the order of their slots.
    pub spells: Vec<String>,
    /// How many of each kind stand.
    pub summons: BTreeMap<String, usize>,
    /// What he has to choose now.
    pub choice: Option<Occasion>,
}

/// What one hero has gathered in a horde run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BuildSummary {
    /// Each of the rules', with its level.
    pub weapons: BTreeMap<String, u32>,
    /// Each of the rules', with its level.
    pub passives: BTreeMap<String, u32>,
    /// Each of the rules', with how many he holds.
    pub consumables: BTreeMap<String, u32>,
    /// Oldest first.
    pub runes: Vec<String>,
    /// The one that he holds.
    pub relic: Option<String>,
    /// How often he has gained it.
    pub transcendence: u32,
    /// His longest string of kills.
    pub best_combo: u64,
    /// The one that he carries.
    pub signature: String,
    /// His signature's, from 1.
    pub tier: u32,
    /// The kills toward its next proc.
    pub meter: u32,
    /// What it has done.
    pub telemetry: Telemetry,
}

/// A horde run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HordeSummary {
    /// Where it is played.
    pub arena: String,
    /// As [`Venture::infinity`](crate::Venture::infinity).
    pub infinity: bool,
    /// As [`Venture::rupture`](crate::Venture::rupture).
    pub rupture: bool,
    /// Since the first wave opened.
    pub seconds: f64,
    /// The party's, from 1.
    pub level: u32,
    /// The party's.
    pub xp: f64,
    /// The party's.
    pub kills: u64,
    /// Those not yet used, and where they are.
    pub sites: BTreeMap<String, [f64; 2]>,
    /// By seat.
    pub builds: Vec<BuildSummary>,
}

fn name_of<T: Named>(rows: &[T], index: usize) -> String {
    rows[index].name().into()
}

fn by_name<T: Named, V>(rows: &[T], value: impl Fn(usize) -> V) -> BTreeMap<String, V> {
    (0..rows.len()).map(|index| (name_of(rows, index), value(index))).collect()
}

impl CasterSummary {
    pub(super) fn of(battle: &Battle, seat: usize, world: &Snapshot) -> Option<Self> {
        let (caster, lore) = (battle.state.wardens[seat].caster.as_deref()?, battle.lore());
        let looks: Vec<usize> = (world.minions().filter(|minion| usize::from(minion.seat) == seat))
            .map(|minion| battle.content.minions[usize::from(minion.minion)].look.into())
            .collect();
        Some(Self {
            level: caster.level,
            mana: f64::from(caster.mana) / f64::from(MANA),
            greatest_mana: f64::from(caster.greatest_mana(lore)) / f64::from(MANA),
            schools: caster.picks.iter().map(|&school| name_of(&lore.schools, school)).collect(),
            spells: caster.known().map(|known| name_of(&lore.spells, known.spell)).collect(),
            summons: by_name(&lore.summons, |summon| looks.iter().filter(|&&look| look == summon).count()),
            choice: battle.choice(seat).map(|choice| choice.occasion),
        })
    }
}

pub(super) fn damage_by(battle: &Battle, seat: usize) -> BTreeMap<String, f64> {
    battle.damage_by_source(seat).map(|(name, amount)| (name.into(), points(amount))).collect()
}

impl HordeSummary {
    pub(super) fn of(horde: &Horde, battle: &Battle) -> Self {
        use crate::modes::horde::Prize::{Consumable, Passive, Weapon};
        let Horde { book, state } = horde;
        let builds = state.heroes.iter().enumerate().map(|(seat, hero)| BuildSummary {
            weapons: by_name(&book.weapons, |weapon| hero.build.level_of(Weapon(weapon))),
            passives: by_name(&book.passives, |passive| hero.build.level_of(Passive(passive))),
            consumables: by_name(&book.consumables, |consumable| hero.build.level_of(Consumable(consumable))),
            runes: hero.build.runes.iter().map(|&rune| name_of(&book.runes, rune)).collect(),
            relic: hero.build.relic.map(|held| name_of(&book.relics, held.relic)),
            transcendence: hero.build.transcendence,
            best_combo: hero.best_combo,
            signature: name_of(&book.signatures, hero.meter.signature),
            tier: hero.meter.tier,
            meter: hero.meter.kills,
            telemetry: horde.telemetry(battle, seat),
        });
        let unused = state.sites.iter().zip(&book.sites.kinds).filter(|(site, _)| !site.is_used);
        Self {
            arena: horde.ground().name.clone(),
            infinity: state.venture.infinity,
            rupture: state.venture.rupture,
            seconds: seconds(state.time),
            level: horde.level(),
            xp: horde.xp(),
            kills: state.slain.iter().sum(),
            sites: unused.map(|(site, kind)| (kind.name.clone(), metres(site.at.to_position()))).collect(),
            builds: builds.collect(),
        }
    }
}
