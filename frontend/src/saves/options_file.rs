//! Reads `options.json` as a person may have edited it. A value that makes no sense costs only itself.

use crate::options::Options;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};
use throng_core::config::normalised;

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct OptionsFile {
    pub options: Options,
    /// The keys whose values could not be read.
    #[serde(skip)]
    pub ignored: Vec<String>,
}

/// As a rules file is read: `"Hard"` is `"hard"`, and `3.0` is `3`.
fn as_meant(value: &Value) -> Value {
    match (value, value.as_f64()) {
        (Value::String(text), _) => normalised(text).into(),
        (_, Some(number)) if number.fract() == 0.0 => (number as i64).into(),
        _ => value.clone(),
    }
}

/// Puts each of `written` that the options can take into the object at `pointer` in `good`.
fn absorb(good: &mut Value, pointer: &str, written: &Map<String, Value>, ignored: &mut Vec<String>) {
    // Throng writes its own spelling, which is then the later word.
    let mut entries = Vec::from_iter(written);
    entries.sort_by_key(|(key, _)| normalised(key) == **key);
    for (key, value) in entries {
        let key = if pointer.is_empty() { normalised(key) } else { key.clone() };
        let with = |value: Value| {
            let mut trial = good.clone();
            trial.pointer_mut(pointer)?.as_object_mut()?.insert(key.clone(), value);
            Options::deserialize(&trial).is_ok().then_some(trial)
        };
        let inner = format!("{pointer}/{key}");
        // An empty table may have been left out of `good`.
        let with_table =
            || if good.pointer(&inner).is_some_and(Value::is_object) { Some(good.clone()) } else { with(json!({})) };
        if let Some(trial) = with(value.clone()).or_else(|| with(as_meant(value))) {
            *good = trial;
        } else if let Some((parts, trial)) = value.as_object().zip(with_table()) {
            *good = trial;
            absorb(good, &inner, parts, ignored);
        } else {
            ignored.push(inner[1..].replace('/', "."));
        }
    }
}

impl<'a> Deserialize<'a> for OptionsFile {
    fn deserialize<D: Deserializer<'a>>(source: D) -> Result<Self, D::Error> {
        let (mut written, mut good, mut ignored) = (Map::deserialize(source)?, json!(Options::default()), Vec::new());
        written.retain(|key, _| good.get(normalised(key)).is_some());
        absorb(&mut good, "", &written, &mut ignored);
        Ok(Self { options: Options::deserialize(good).expect("each part was tried"), ignored })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use throng_core::Difficulty;

    #[test]
    fn values_are_read_as_they_were_meant_and_a_bad_one_costs_only_itself() {
        let text =
            r#"{"difficulty": "Hard", "bots": 3.0, "Volume": 0.25, "vsync": "often", "name": "Ann Lee", "x": 1}"#;
        let OptionsFile { options, ignored } = serde_json::from_str(text).unwrap();
        let (difficulty, name) = (Difficulty::Hard, "Ann Lee".into());
        assert_eq!(options, Options { difficulty, bots: 3, volume: 0.25, name, ..Options::default() });
        assert_eq!(ignored, ["vsync"]);
        let text = r#"{"bindings": {"caster_pad": {"use": 7}}}"#;
        assert_eq!(serde_json::from_str::<OptionsFile>(text).unwrap().ignored, ["bindings.caster_pad.use"]);
    }
}
