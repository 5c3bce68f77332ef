//! A game's result as tables for people.

use crate::modes::{self, Mode, Tally};
use crate::text::table::{clock, counted, game_clock, grouped, listed, numbered, table, titled};
use throng_core::Outcome;
use throng_core::modes::ModeKind;
use throng_core::summary::{AwardSummary, HeroSummary, MonsterSummary, Summary, WaveSummary};

const MOST_MONSTER_ROWS: usize = 20;

fn headline(mode: &dyn Mode, summary: &Summary) -> String {
    let tally = Tally {
        outcome: Some(summary.outcome).filter(|_| !summary.given_up),
        held: counted(summary.waves_held.into(), "wave"),
        time: game_clock(summary.ticks),
        last_wave: summary.waves.last().map(|last| last.wave),
    };
    let (Tally { held, time, .. }, alive) = (&tally, counted(summary.alive as u64, "monster"));
    mode.summary_headline(summary, &tally).unwrap_or_else(|| match tally.outcome {
        None => format!("The player ended the run: {held} held in {time}."),
        Some(Outcome::Lost) => format!("Every warden is down, with {alive} alive."),
        _ => format!("Stopped after {time} ({}), with {alive} alive.", counted(summary.ticks.into(), "tick")),
    })
}

fn wave_row(wave: &WaveSummary) -> Vec<String> {
    vec![
        wave.wave.to_string(),
        grouped(wave.monsters.into()),
        clock(wave.seconds),
        grouped(wave.coins),
        wave.reactions.to_string(),
        wave.falls.to_string(),
        if wave.held { "held" } else { "not held" }.into(),
    ]
}

fn warden_row((seat, hero): (usize, &HeroSummary)) -> Vec<String> {
    let elements =
        hero.elements.iter().filter(|(_, level)| **level > 0).map(|(name, level)| numbered(titled(name), *level));
    vec![
        seat.to_string(),
        numbered(titled(&hero.gun), hero.tier),
        listed(elements),
        format!("{}/{}", hero.health.ceil(), hero.greatest_health.ceil()),
        hero.cards.values().sum::<u32>().to_string(),
        grouped(hero.kills as f64),
        grouped(hero.damage),
        grouped(hero.coins as f64),
        hero.falls.to_string(),
        hero.revives.to_string(),
        grouped(hero.xp as f64),
    ]
}

fn caster_row((seat, hero): (usize, &HeroSummary)) -> Option<Vec<String>> {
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

/// `None` if no seat has an Elementalist.
fn casters(heroes: &[HeroSummary]) -> Option<String> {
    let rows: Vec<_> = heroes.iter().enumerate().filter_map(caster_row).collect();
    let headings = ["Elementalist", "<Schools", "Health", "Kills", "Damage", "Coins", "Falls", "XP"];
    (!rows.is_empty()).then(|| table(&headings, rows))
}

fn monster_row((number, monster): (usize, &MonsterSummary)) -> Vec<String> {
    let states = [
        monster.died_on_tick.map(|tick| format!("died on tick {tick}")),
        (monster.burn > 0.0).then(|| format!("burn {:.0}%", monster.burn * 100.0)),
        (monster.chill > 0.0).then(|| format!("chill {:.0}%", monster.chill * 100.0)),
        monster.frozen.then(|| "frozen".into()),
        monster.mark.map(|mark| format!("{mark:?} mark").to_lowercase()),
    ];
    vec![
        number.to_string(),
        titled(&monster.elite.iter().chain([&monster.kind]).cloned().collect::<Vec<_>>().join(" ")),
        format!("{:.2}", monster.health),
        format!("{:.2}, {:.2}", monster.at[0], monster.at[1]),
        states.into_iter().flatten().collect::<Vec<_>>().join(", "),
    ]
}

fn award_row(award: &AwardSummary) -> Vec<String> {
    let seats: Vec<String> = award.heroes.iter().map(usize::to_string).collect();
    let amount = award.amount.round() as u64;
    let what = match (&award.reaction, award.award) {
        (Some(reaction), _) => format!("{} x{amount}", titled(reaction)),
        (_, "best_duo") => counted(amount, "reaction"),
        (_, "most_revives") => counted(amount, "revive"),
        (_, "last_one_standing") => counted(amount, "second"),
        _ => format!("{} damage", grouped(award.amount)),
    };
    vec![titled(award.award), seats.join(" and "), what]
}

pub fn tell(summary: &Summary) -> String {
    let mode = modes::of(ModeKind::ALL.into_iter().find(|kind| kind.name() == summary.mode).expect("it is a mode's"));
    let (mut parts, earnings) =
        (vec![headline(&*mode, summary) + "\n"], mode.usage().earnings_heading.filter(|_| !summary.waves.is_empty()));
    if let Some(earnings) = earnings {
        parts.push(table(
            &["Wave", "Monsters", "Time", earnings, "Reactions", "Falls", "<"],
            summary.waves.iter().map(wave_row),
        ));
    }
    let wardens = || summary.heroes.iter().enumerate().filter(|hero| hero.1.caster.is_none());
    if wardens().next().is_some() {
        let headings = [
            "Warden",
            "<Gun",
            "<Elements",
            "Health",
            "Stat cards",
            "Kills",
            "Damage",
            "Coins",
            "Falls",
            "Revives",
            "XP",
        ];
        parts.push(table(&headings, wardens().map(warden_row)));
    }
    parts.extend(casters(&summary.heroes));
    parts.extend(mode.summary_details(summary));
    if !summary.monsters.is_empty() {
        let rows = table(
            &["Monster", "<Kind", "Health", "At", "<"],
            summary.monsters.iter().enumerate().take(MOST_MONSTER_ROWS).map(monster_row),
        );
        let more = summary.monsters.len().saturating_sub(MOST_MONSTER_ROWS);
        parts.push(if more > 0 {
            format!("{rows}  and {} more, which --json lists\n", grouped(more as f64))
        } else {
            rows
        });
    }
    if earnings.is_some() && !summary.awards.is_empty() {
        parts.push(table(&["<Award", "<Warden", "<For"], summary.awards.iter().map(award_row)));
    }
    let reactions: Vec<String> =
        summary.reactions.iter().map(|(name, count)| format!("{} {}", titled(name), grouped(*count as f64))).collect();
    let reactions =
        if reactions.is_empty() { String::new() } else { format!("Reactions: {}.\n", reactions.join(", ")) };
    parts.push(format!("{reactions}Seed {}, hash {}, on {}.\n", summary.seed, summary.hash, summary.adapter.name));
    parts.join("\n")
}
