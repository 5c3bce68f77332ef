//! A game's result as tables for people.

use crate::modes::horde::summary as horde;
use crate::text::table::{counted, grouped, table};
use throng_compute::units::SECOND;
use throng_core::Outcome;
use throng_core::summary::{
    AwardSummary, DefenderSummary, HeroSummary, MonsterSummary, SiegeSummary, StairSummary, Summary, WaveSummary,
};

const MOST_MONSTER_ROWS: usize = 20;

pub fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn titled(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn with_numeral(name: &str, number: usize) -> String {
    let numeral =
        ["", " I", " II", " III", " IV", " V", " VI", " VII", " VIII"].get(number).copied().unwrap_or_default();
    titled(name) + numeral
}

fn headline(summary: &Summary) -> String {
    if let Some(headline) = summary.horde.as_ref().and_then(|run| horde::headline(summary, run)) {
        return headline;
    }
    let (held, time) =
        (counted(summary.waves_held.into(), "wave"), clock(f64::from(summary.ticks) / f64::from(SECOND)));
    let wave = summary.waves.last().map_or(1, |last| last.wave);
    match (summary.outcome, &summary.siege, &summary.stair) {
        _ if summary.given_up => return format!("The player ended the run: {held} held in {time}."),
        (Outcome::Won, Some(_), _) => return format!("The siege is broken: {held} held in {time}."),
        (Outcome::Lost, Some(siege), _) => {
            return format!("The core fell on night {}: {held} held in {time}.", siege.night);
        }
        (Outcome::Won, _, Some(_)) => return format!("The stair is held: {held} in {time}."),
        (Outcome::Lost, _, Some(_)) => return format!("The tower fell in wave {wave}: {held} held in {time}."),
        _ => {}
    }
    match (summary.outcome, summary.waves.last()) {
        (Outcome::Won, _) if summary.phase == "dawn" => format!("Dawn! The night is won: {held} held in {time}."),
        (Outcome::Won, _) => format!("The night is won, and Endless played: {held} held in {time}."),
        (Outcome::Lost, Some(last)) => format!("The night is lost in wave {}: {held} held in {time}.", last.wave),
        (Outcome::Lost, None) => {
            format!("Every warden is down, with {} alive.", counted(summary.alive as u64, "monster"))
        }
        _ => format!(
            "Stopped after {time} ({}), with {} alive.",
            counted(summary.ticks.into(), "tick"),
            counted(summary.alive as u64, "monster")
        ),
    }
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
    let elements: Vec<String> =
        hero.elements.iter().filter(|(_, level)| **level > 0).map(|(name, level)| with_numeral(name, *level)).collect();
    vec![
        seat.to_string(),
        with_numeral(&hero.gun, hero.tier),
        if elements.is_empty() { "none".into() } else { elements.join(", ") },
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

fn party(stair: &StairSummary) -> String {
    let row = |each: &DefenderSummary| {
        let counts = [each.hits, each.misses, each.pops].map(|count| count.to_string());
        [titled(&each.kind), format!("{}, {}", each.at[0], each.at[1])].into_iter().chain(counts).collect()
    };
    let rows = table(&["<Defender", "At", "Hits", "Misses", "Pops"], stair.defenders.iter().map(row));
    let standing = format!("Lives {}, gold {}, pops {}, leaks {}.\n", stair.lives, stair.gold, stair.pops, stair.leaks);
    if stair.defenders.is_empty() { standing } else { format!("{rows}\n{standing}") }
}

fn fort(siege: &SiegeSummary) -> String {
    let mut built = std::collections::BTreeMap::new();
    for structure in &siege.structures {
        let tier = if structure.tier > 0 { format!(" ({})", titled(&structure.name)) } else { String::new() };
        *built.entry(titled(&structure.kind) + &tier).or_insert(0) += 1;
    }
    let built: Vec<String> = built.into_iter().map(|(name, count)| format!("{name} x{count}")).collect();
    format!(
        "Night {} on {}: core {:.0}, walls {}, scrap {:.0}.\nStanding: {}.\n",
        siege.night,
        siege.difficulty.name(),
        siege.core.ceil(),
        siege.walls.map(|wall| wall.ceil().to_string()).join("/"),
        siege.scrap.floor(),
        if built.is_empty() { "nothing".into() } else { built.join(", ") }
    )
}

pub fn tell(summary: &Summary) -> String {
    let mut parts = vec![headline(summary) + "\n"];
    // A horde's waves are all a minute long, and have no reactions.
    if !summary.waves.is_empty() && summary.horde.is_none() {
        let earnings =
            summary.siege.as_ref().map_or(summary.stair.as_ref().map_or("Coins each", |_| "Gold"), |_| "Scrap");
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
    parts.extend(horde::casters(&summary.heroes));
    parts.extend(summary.horde.iter().flat_map(|run| &run.builds).zip(&summary.heroes).enumerate().map(horde::build));
    parts.extend(summary.stair.iter().map(party).chain(summary.siege.iter().map(fort)));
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
    if !summary.waves.is_empty() && !summary.awards.is_empty() && summary.horde.is_none() {
        parts.push(table(&["<Award", "<Warden", "<For"], summary.awards.iter().map(award_row)));
    }
    let reactions: Vec<String> =
        summary.reactions.iter().map(|(name, count)| format!("{} {}", titled(name), grouped(*count as f64))).collect();
    let reactions =
        if reactions.is_empty() { String::new() } else { format!("Reactions: {}.\n", reactions.join(", ")) };
    parts.push(format!("{reactions}Seed {}, hash {}, on {}.\n", summary.seed, summary.hash, summary.adapter.name));
    parts.join("\n")
}
