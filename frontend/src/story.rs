//! A game's result as tables for people.

use crate::table::{counted, grouped, table};
use throng_compute::units::SECOND;
use throng_core::Outcome;
use throng_core::summary::{AwardSummary, HeroSummary, MonsterSummary, Summary, WaveSummary};

const MOST_MONSTER_ROWS: usize = 20;

pub fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn titled(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn with_numeral(name: &str, number: usize) -> String {
    let numeral =
        ["", " I", " II", " III", " IV", " V", " VI", " VII", " VIII"].get(number).copied().unwrap_or_default();
    titled(name) + numeral
}

fn headline(summary: &Summary) -> String {
    let (held, time) =
        (counted(summary.waves_held.into(), "wave"), clock(f64::from(summary.ticks) / f64::from(SECOND)));
    match (summary.outcome, summary.waves.last()) {
        (Outcome::Won, _) if summary.phase == "dawn" => format!("Dawn! The night is won: {held} held in {time}."),
        (Outcome::Won, _) => format!("The night is won, and Endless played: {held} held in {time}."),
        (Outcome::Lost, Some(last)) => format!("The night is lost in wave {}: {held} held in {time}.", last.wave),
        (Outcome::Lost, None) => {
            format!("Every warden is down, with {} alive.", counted(summary.alive as u64, "monster"))
        }
        (Outcome::Running, _) => format!(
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

pub fn tell(summary: &Summary) -> String {
    let mut parts = vec![headline(summary) + "\n"];
    if !summary.waves.is_empty() {
        parts.push(table(
            &["Wave", "Monsters", "Time", "Coins each", "Reactions", "Falls", "<"],
            summary.waves.iter().map(wave_row),
        ));
    }
    if !summary.heroes.is_empty() {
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
        parts.push(table(&headings, summary.heroes.iter().enumerate().map(warden_row)));
    }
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
    if !summary.waves.is_empty() && !summary.awards.is_empty() {
        parts.push(table(&["<Award", "<Warden", "<For"], summary.awards.iter().map(award_row)));
    }
    let reactions: Vec<String> =
        summary.reactions.iter().map(|(name, count)| format!("{} {}", titled(name), grouped(*count as f64))).collect();
    parts.push(format!(
        "Reactions: {}.\nSeed {}, hash {}, on {}.\n",
        reactions.join(", "),
        summary.seed,
        summary.hash,
        summary.adapter.name
    ));
    parts.join("\n")
}
