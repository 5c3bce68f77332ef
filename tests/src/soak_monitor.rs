//! Watches a long game's results for a sum that has wrapped, and for a game that has stopped moving.

use serde_json::Value;

/// Wherever a result has one of these keys, every number under it can only grow.
const TALLIES: [&str; 14] = [
    "waves_held",
    "kills",
    "damage",
    "damage_by",
    "coins_earned",
    "earned",
    "collected",
    "reactions",
    "shots",
    "falls",
    "revives",
    "leaks",
    "fed",
    "best_combo",
];
/// A tally that has wrapped below zero is above this, and an honest one never is.
const ABSURD: f64 = 1e15;
/// The longest rest in any mode is a siege's day of 90 s.
const MOST_IDLE_TICKS: u64 = 3 * 60 * 60;

fn gather(value: &Value, path: &str, is_tally: bool, found: &mut Vec<(String, f64)>) {
    let mut visit =
        |key: &str, inner| gather(inner, &format!("{path}/{key}"), is_tally || TALLIES.contains(&key), found);
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, inner)| visit(key, inner)),
        Value::Array(items) => items.iter().enumerate().for_each(|(place, inner)| visit(&place.to_string(), inner)),
        _ => found.extend(value.as_f64().filter(|_| is_tally).map(|number| (path.to_owned(), number))),
    }
}

#[derive(Default)]
pub struct SoakMonitor {
    tallies: Vec<(String, f64)>,
    /// The phase, and the tallies that count as progress.
    progress: (String, f64),
    progressed_on: u64,
}

impl SoakMonitor {
    /// Takes each result of one game in turn, as JSON.
    pub fn check(&mut self, result: &Value) -> Result<(), String> {
        let tick = result["ticks"].as_u64().ok_or("the result has no `ticks`")?;
        for (path, before) in &self.tallies {
            // An evolution takes over the damage of the weapon that it replaces.
            let if_gone = if path.contains("/damage_by/") { *before } else { 0.0 };
            let now = result.pointer(path).and_then(Value::as_f64).unwrap_or(if_gone);
            if now < *before {
                return Err(format!("by tick {tick}, {path} fell from {before} to {now}"));
            }
        }
        self.tallies.clear();
        gather(result, "", false, &mut self.tallies);
        if let Some((path, now)) = self.tallies.iter().find(|tally| tally.1 >= ABSURD) {
            return Err(format!("by tick {tick}, {path} is {now}"));
        }
        // A bot that fires at nothing is still stuck.
        let harm = self.tallies.iter().filter(|tally| !tally.0.ends_with("/shots")).map(|tally| tally.1).sum();
        let progress = (result["phase"].to_string(), harm);
        if progress != self.progress {
            (self.progress, self.progressed_on) = (progress, tick);
        }
        if tick - self.progressed_on > MOST_IDLE_TICKS {
            return Err(format!("nothing has happened in phase {} since tick {}", self.progress.0, self.progressed_on));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn verdict(results: &[(u64, &str, u64, u64)]) -> Result<(), String> {
        let mut monitor = SoakMonitor::default();
        results.iter().try_for_each(|&(minutes, phase, damage, shots)| {
            let hero = json!({ "health": 100 - minutes, "shots": shots, "damage_by": { "gun": damage } });
            monitor.check(&json!({ "ticks": minutes * 3600, "phase": phase, "heroes": [hero] }))
        })
    }

    #[test]
    fn a_game_that_moves_passes() {
        assert_eq!(verdict(&[(0, "wave", 0, 0), (3, "wave", 5, 1), (6, "day", 5, 1), (9, "day", 5, 1)]), Ok(()));
    }

    #[test]
    fn a_sum_that_wraps_either_way_is_named() {
        for wrapped in [3, u64::MAX] {
            let fault = verdict(&[(0, "wave", 1 << 32, 0), (1, "wave", wrapped, 0)]).unwrap_err();
            assert!(fault.contains("/heroes/0/damage_by/gun"), "{fault}");
        }
    }

    #[test]
    fn firing_at_nothing_for_four_minutes_is_stuck() {
        let fault = verdict(&[(1, "wave", 5, 1), (3, "wave", 5, 2), (5, "wave", 5, 3)]).unwrap_err();
        assert!(fault.ends_with("since tick 3600"), "{fault}");
    }
}
