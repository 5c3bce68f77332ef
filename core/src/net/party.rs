//! Who is in a party, and what it is to play.

use crate::config::tidy_name;
use crate::modes::horde::Venture;
use crate::modes::siege::rules::Difficulty;
use crate::progress::CareerFile;
use crate::replay::Seated;
use crate::rules::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub mode: String,
    pub density: u32,
    pub danger: u32,
    pub difficulty: Difficulty,
    pub map: u8,
    pub venture: Venture,
    /// As many of these as fit take the seats that people leave empty.
    pub bots: u32,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            mode: Rules::MODES[0].into(),
            density: 1,
            danger: 1,
            difficulty: Difficulty::Normal,
            map: 0,
            venture: Venture::default(),
            bots: 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// `None` for a bot.
    pub name: Option<String>,
    pub level: u32,
    /// The round trip to the host, for a guest who is there.
    pub ping_ms: Option<u32>,
}

impl From<Seated> for Member {
    fn from(Seated { name, level }: Seated) -> Self {
        Self { name, level, ping_ms: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub plan: Plan,
    /// The host first. During a run, by seat.
    pub members: Vec<Member>,
    pub is_playing: bool,
}

/// A tidy name, numbered if it is taken.
pub(super) fn distinct_name(wanted: &str, taken: &[&str]) -> String {
    let tidy = tidy_name(wanted);
    let name = if tidy.is_empty() { "Warden" } else { tidy.trim_end() };
    let stem: String = name.chars().take(CareerFile::LONGEST_NAME - 3).collect();
    let mut names = std::iter::once(name.to_owned()).chain((2..).map(|nth| format!("{stem} {nth}")));
    names.find(|name| !taken.contains(&name.as_str())).expect("the names do not run out")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_plain_text_and_nobody_elses() {
        assert_eq!(distinct_name(" \u{1b}[31mZo\u{202e}ë\r\n", &[]), "[31mZoë");
        assert_eq!(distinct_name("\0", &["Warden", "Warden 2"]), "Warden 3");
        let long = "x".repeat(32);
        assert_eq!(distinct_name(&"x".repeat(900), &[&long]), format!("{} 2", &long[..29]));
    }
}
