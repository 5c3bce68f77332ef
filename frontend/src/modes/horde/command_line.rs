//! The horde on the command line.

use super::{HordeMode, state};
use crate::modes::prelude::*;
use crate::text::Language;
use crate::text::table::{counted, listed, titled};
use throng_core::summary::{BuildSummary, HeroSummary};

fn build((seat, (build, hero)): (usize, (&BuildSummary, &HeroSummary))) -> String {
    let held = build.weapons.iter().chain(&build.passives).filter(|held| *held.1 > 0);
    let mut dealt: Vec<_> = hero.damage_by.iter().filter(|source| *source.1 > 0.0).collect();
    dealt.sort_by(|one, other| other.1.total_cmp(one.1));
    let share = |(name, amount): (&String, &f64)| {
        format!(
            "{} {:.0}%",
            titled(if name == "party" { "link_and_bombs" } else { name }),
            amount / hero.damage * 100.0
        )
    };
    format!(
        "Elementalist {seat}\n  Build: {}.\n  Damage: {}.\n  Signature: {} at rank {}, {}, active {:.0}% of the time.\n",
        listed(held.map(|(name, level)| format!("{} {level}", titled(name)))),
        listed(dealt.into_iter().map(share)),
        titled(&build.signature),
        build.tier,
        counted(build.telemetry.procs.into(), "activation"),
        build.telemetry.uptime * 100.0
    )
}

impl ModeCommandLine for HordeMode {
    /// Its waves are all a minute long and have no reactions, so they get no table.
    fn usage(&self) -> Usage {
        Usage { endless_refusal: Some("; try --infinity"), screenshot_delay: 24, ..Usage::USUAL }
    }

    fn summary_headline(&self, summary: &Summary, _: &Tally) -> Option<String> {
        let horde = summary.horde.as_ref()?;
        let modifiers = [(horde.infinity, "Infinity"), (horde.rupture, "Rupture")];
        let modifiers: Vec<&str> = modifiers.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
        let modifiers = if modifiers.is_empty() { String::new() } else { format!(" ({})", modifiers.join(", ")) };
        let modifiers =
            if summary.danger > 1 { format!("{modifiers} at danger {}", summary.danger) } else { modifiers };
        let how = match summary.outcome {
            Outcome::Won => "The horde is outlasted".into(),
            Outcome::Lost => format!("Overrun in wave {}", summary.waves.last()?.wave),
            _ => format!("Stopped in wave {}", summary.waves.last()?.wave),
        };
        let english = Text::new(Language::English);
        let (arena, time, kills) =
            (english.title("arena", &horde.arena), clock(horde.seconds), counted(horde.kills, "kill"));
        Some(format!("{how} in the {arena}{modifiers}: {time} survived, level {}, {kills}.", horde.level))
    }

    fn summary_details(&self, summary: &Summary) -> Vec<String> {
        summary.horde.iter().flat_map(|run| &run.builds).zip(&summary.heroes).enumerate().map(build).collect()
    }

    fn waves(&self, battle: &Battle) -> u32 {
        state(battle).waves()
    }
}
