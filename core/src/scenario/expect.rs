//! A scenario's expected values, as paths into its result.

use super::{Read, moment};
use crate::config::{Entry, Field, Location, Table, Value, suggestion};
use serde_json::Value as Json;
use throng_compute::units::Ticks;

#[derive(Clone, Debug)]
struct Expectation {
    path: String,
    wanted: Json,
    at: Location,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expectations {
    all: Vec<Expectation>,
    tolerance: f64,
}

/// Expectations of the state that a tick leaves.
#[derive(Clone, Debug)]
pub(super) struct Check {
    pub tick: Ticks,
    pub expectations: Expectations,
}

/// An expected value that the result did not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    place: String,
    path: String,
    wanted: String,
    found: String,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{}: expected {} to be {}, and it is {}",
            self.place,
            self.path.escape_debug(),
            self.wanted,
            self.found
        )
    }
}

fn check_value(field: Field) -> Read<()> {
    match &field.node.value {
        Value::Float(_) => field.number(-1e18..=1e18).map(drop),
        Value::List(_) => field.list(0..=usize::MAX, check_value).map(drop),
        Value::Date | Value::Table(_) => Err(field.wrong_type("a number, text, true, false or a list of them")),
        _ => Ok(()),
    }
}

/// A path may be written in quotes or as nested keys.
fn flatten(prefix: &str, entries: &[Entry], all: &mut Vec<Expectation>) -> Read<()> {
    for entry in entries {
        let path = format!("{prefix}{}", entry.key);
        if let Value::Table(inner) = &entry.node.value {
            flatten(&format!("{path}."), inner, all)?;
        } else {
            check_value(entry.into())?;
            all.push(Expectation { path, wanted: entry.node.to_json(), at: entry.key_at.clone() });
        }
    }
    Ok(())
}

fn matches(wanted: &Json, found: &Json, tolerance: f64) -> bool {
    match (wanted, found) {
        (Json::Number(wanted), Json::Number(found)) => wanted
            .as_f64()
            .zip(found.as_f64())
            .is_some_and(|(wanted, found)| (wanted - found).abs() <= tolerance + 1e-9),
        (Json::Array(wanted), Json::Array(found)) => {
            wanted.len() == found.len()
                && wanted.iter().zip(found).all(|(wanted, found)| matches(wanted, found, tolerance))
        }
        (Json::String(wanted), Json::String(found)) => *wanted == crate::config::normalised(found),
        // TOML has no null.
        (Json::String(wanted), Json::Null) => wanted == "none" || wanted == "null",
        _ => wanted == found,
    }
}

impl Expectation {
    fn failure(&self, found: String) -> Failure {
        let wanted = crate::config::printable(&self.wanted.to_string());
        Failure { place: self.at.name(), path: self.path.clone(), wanted, found }
    }

    /// `None` if a list is too short, which a longer game might mend. A key that no result has is an error.
    fn look_up(&self, result: &Json) -> Read<Option<Json>> {
        let mut here = result;
        for part in self.path.split('.') {
            here = match (here, part.parse::<usize>()) {
                (Json::Array(items), _) if part == "count" => return Ok(Some(items.len().into())),
                (Json::Array(items), Ok(index)) if index >= items.len() => return Ok(None),
                (Json::Array(items), Ok(index)) => &items[index],
                (Json::Object(fields), _) => fields.get(part).ok_or_else(|| {
                    let known: Vec<&str> = fields.keys().map(String::as_str).collect();
                    self.at.error(format!("the result has no `{part}`; {}", suggestion(part, &known)))
                })?,
                (Json::Array(_), _) => {
                    return Err(self.at.error(format!("a list takes a number or `count`, not `{part}`")));
                }
                _ => return Err(self.at.error(format!("the path ends before `{part}`"))),
            };
        }
        Ok(Some(here.clone()))
    }
}

impl Expectations {
    pub fn read(field: Field, tolerance: f64) -> Read<Self> {
        let mut all = Vec::new();
        flatten("", field.entries()?, &mut all)?;
        Ok(Self { all, tolerance })
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// For a check whose time never came.
    pub fn unmet(&self) -> impl Iterator<Item = Failure> {
        self.all
            .iter()
            .map(|expectation| expectation.failure("not known, since the run ended before this check".into()))
    }

    pub fn failures(&self, result: &Json) -> Read<Vec<Failure>> {
        let mut failures = Vec::new();
        for expectation in &self.all {
            let found = expectation.look_up(result)?;
            if !found.as_ref().is_some_and(|found| matches(&expectation.wanted, found, self.tolerance)) {
                failures.push(expectation.failure(found.map_or("missing".into(), |found| found.to_string())));
            }
        }
        Ok(failures)
    }
}

impl Check {
    pub fn read(check: &Table, ticks: Ticks, tolerance: f64) -> Read<Self> {
        let tolerance = check.or("tolerance", tolerance, |tolerance| tolerance.number(0.0..=1e9))?;
        Ok(Self { tick: moment(check, ticks)?, expectations: Expectations::read(check.get("expect")?, tolerance)? })
    }
}
