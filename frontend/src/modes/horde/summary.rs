//! The parts of a result that only the Elementalist and his run have.

use crate::cli::summary::{clock, titled};
use crate::text::table::{counted, grouped, table};
use crate::text::{Language, Text};
use throng_core::Outcome;
use throng_core::summary::{BuildSummary, HeroSummary, HordeSummary, Summary};

pub fn headline(summary: &Summary, horde: &HordeSummary) -> Option<String> {
    let terms = [(horde.infinity, "Infinity"), (horde.rupture, "Rupture")];
    let terms: Vec<&str> = terms.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
    let terms = if terms.is_empty() { String::new() } else { format!(" ({})", terms.join(", ")) };
    let how = match summary.outcome {
        Outcome::Won => "The horde is outlasted".into(),
        Outcome::Lost => format!("Overrun in wave {}", summary.waves.last()?.wave),
        _ => format!("Stopped in wave {}", summary.waves.last()?.wave),
    };
    let english = Text::new(Language::English);
    let (arena, time, kills) =
        (english.title("arena", &horde.arena), clock(horde.seconds), counted(horde.kills, "kill"));
    Some(format!("{how} in the {arena}{terms}: {time} survived, level {}, {kills}.", horde.level))
}

fn listed(things: impl IntoIterator<Item = String>) -> String {
    let things: Vec<String> = things.into_iter().collect();
    if things.is_empty() { "none".into() } else { things.join(", ") }
}

fn row((seat, hero): (usize, &HeroSummary)) -> Option<Vec<String>> {
    Some(vec![
        seat.to_string(),
        listed(hero.caster.as_ref()?.schools.iter().map(|school| titled(school))),
        format!("{}/{}", hero.health.ceil(), hero.greatest_health.ceil()),
        grouped(hero.kills as f64),
        grouped(hero.damage),
        grouped(hero.coins as f64),
        hero.falls.to_string(),
        grouped(hero.xp as f64),
    ])
}

/// `None` if no seat is his.
pub fn casters(heroes: &[HeroSummary]) -> Option<String> {
    let rows: Vec<_> = heroes.iter().enumerate().filter_map(row).collect();
    let headings = ["Elementalist", "<Schools", "Health", "Kills", "Damage", "Coins", "Falls", "XP"];
    (!rows.is_empty()).then(|| table(&headings, rows))
}

pub fn build((seat, (build, hero)): (usize, (&BuildSummary, &HeroSummary))) -> String {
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
        "Elementalist {seat}\n  Build: {}.\n  Damage: {}.\n  Signature: {} T{}, {}, active {:.0}% of the time.\n",
        listed(held.map(|(name, level)| format!("{} {level}", titled(name)))),
        listed(dealt.into_iter().map(share)),
        titled(&build.signature),
        build.tier,
        counted(build.telemetry.procs.into(), "proc"),
        build.telemetry.uptime * 100.0
    )
}
