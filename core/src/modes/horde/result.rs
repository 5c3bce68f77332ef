//! What is chosen before a run, and what a run leaves behind.

use super::Horde;
use crate::battle::{Battle, Common, Outcome};
use crate::command::Prize;
use serde::{Deserialize, Serialize};
use throng_compute::units::SECOND;

/// Where a horde run is played, and on what terms. Write it with `..Venture::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Venture {
    /// Its place in the rules.
    pub arena: u8,
    /// It goes on past the last wave, and advances no contract.
    pub infinity: bool,
    /// Monsters are sturdier, and drop more coins.
    pub rupture: bool,
}

/// What one player's run has come to so far. Things go by their names, which outlast a change of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct RunResult {
    pub venture: Venture,
    pub arena: String,
    pub danger: u32,
    /// The last wave was survived, or Infinity's.
    pub is_won: bool,
    pub seconds: u32,
    pub level: u32,
    /// The party's, divided by the density.
    pub kills: u64,
    /// The party's, by monster, as they fell.
    pub slain: Vec<(String, u64)>,
    pub coins: u64,
    /// Coins, for the minutes survived.
    pub wage: u64,
    pub essence_spent: u32,
    pub signature: String,
    pub procs: u32,
    pub ultimates_cast: u32,
    pub landmarks: Vec<String>,
    /// What the hero has held or used: `spell.NAME`, `weapon.NAME`, `passive.NAME`, `rune.NAME`, `relic.NAME`,
    /// `consumable.NAME`, `lesser_charm.PASSIVE`, `greater_charm.PASSIVE` and `site.NAME`.
    pub seen: Vec<String>,
}

impl Horde {
    fn collection_name(&self, common: &Common, prize: Prize) -> Option<String> {
        let rules = &self.rules;
        let (shelf, name) = match prize {
            Prize::Weapon(weapon) => ("weapon", &rules.weapons[weapon].name),
            Prize::Passive(passive) => ("passive", &rules.passives[passive].name),
            Prize::Rune(rune) => ("rune", &rules.runes[rune].name),
            Prize::Relic(relic) => ("relic", &rules.relics[relic].name),
            Prize::Consumable(consumable) => ("consumable", &rules.consumables[consumable].name),
            Prize::LesserCharm(passive) => ("lesser_charm", &rules.passives[passive].name),
            Prize::GreaterCharm(passive) => ("greater_charm", &rules.passives[passive].name),
            Prize::Might(spell) | Prize::Breadth(spell) => ("spell", &common.rules.spell_rules().spells[spell].name),
            Prize::School(_) | Prize::Transcendence | Prize::Revive => return None,
        };
        Some(format!("{shelf}.{name}"))
    }

    /// `None` for an empty seat, and for a run that was [debugged](crate::Command::Debug).
    pub fn result(&self, Battle { common, .. }: &Battle, seat: usize) -> Option<RunResult> {
        let (rules, state) = (&*self.rules, &self.state);
        let (progress, hero) = (state.heroes.get(seat).filter(|_| !state.is_debugged)?, common.party.heroes.get(seat)?);
        let caster = hero.caster.as_deref()?;
        let spells =
            caster.known().map(|known| format!("spell.{}", common.rules.spell_rules().spells[known.spell].name));
        let sites = state.sites.iter().zip(&rules.sites.kinds).filter(|(site, _)| site.is_used);
        let mut seen: Vec<String> = (progress.seen.iter().filter_map(|&prize| self.collection_name(common, prize)))
            .chain(spells)
            .chain(sites.map(|(_, kind)| format!("site.{}", kind.name)))
            .collect();
        seen.sort();
        seen.dedup();
        let slain = common.rules.monsters.iter().zip(&state.slain).filter(|(_, count)| **count > 0);
        Some(RunResult {
            venture: state.venture,
            arena: self.ground().name.clone(),
            danger: common.rules.danger,
            is_won: common.clock.outcome() == Outcome::Won,
            seconds: state.time / SECOND,
            level: self.level(),
            kills: state.slain.iter().sum::<u64>() / u64::from(common.density.monsters),
            slain: slain.map(|(monster, &count)| (monster.name.clone(), count)).collect(),
            coins: hero.purse.coins,
            wage: u64::from(state.time / SECOND / 60) * u64::from(rules.run.wage),
            essence_spent: rules.run.revive.price * u32::from(progress.has_revived),
            signature: rules.signatures[progress.meter.signature].name.clone(),
            procs: progress.meter.procs,
            ultimates_cast: caster.ultimates_cast,
            landmarks: state.found.iter().map(|&landmark| self.ground().landmarks[landmark].0.clone()).collect(),
            seen,
        })
    }
}
