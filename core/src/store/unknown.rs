//! Carries the keys that this version does not know from one save to the next.

use crate::config::normalised;
use serde_json::Value::{self, Array, Object};

/// `written` is what the file held, and `known` what this version made of it. Adds the difference to `now`.
pub(super) fn carry_over(written: &Value, known: &Value, now: &mut Value) {
    match (written, known, now) {
        (Object(written), Object(known), Object(now)) => {
            for (key, value) in written {
                match (known.get(key), now.get_mut(key)) {
                    (Some(known), Some(now)) => carry_over(value, known, now),
                    // Another spelling of a known key has been read as that key.
                    (None, None) if !known.contains_key(&normalised(key)) => _ = now.insert(key.clone(), value.clone()),
                    _ => {}
                }
            }
        }
        (Array(written), Array(known), Array(now)) if written != known && written.len() == known.len() => {
            for item in now {
                if let Some(nth) = known.iter().position(|earlier| earlier == item) {
                    carry_over(&written[nth], &known[nth], item);
                }
            }
        }
        _ => {}
    }
}
