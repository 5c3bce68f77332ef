//! What the keys are marked with. The window is told that only of a key that is pressed.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use winit::keyboard::KeyCode::{self, *};

#[rustfmt::skip]
const PLACES: [KeyCode; 27] = [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM,
];
/// By place: QWERTY, AZERTY, QWERTZ, Dvorak and Colemak.
const KEYBOARDS: [&str; 5] = [
    "QWERTYUIOPASDFGHJKL;ZXCVBNM",
    "AZERTYUIOPQSDFGHJKLMWXCVBN,",
    "QWERTZUIOPASDFGHJKL;YXCVBNM",
    "',.PYFGCRLAOEUIDHTNS;QJKXBM",
    "QWFPGJLUY;ARSTDHNEIOZXCVBKM",
];
/// A keyboard for another script has QWERTY's letters on it too.
const LAST_LATIN: char = '\u{24f}';

/// Only those that differ from their names on a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letters(BTreeMap<KeyCode, char>);

fn usual_name(code: KeyCode) -> String {
    format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit").into()
}

impl Letters {
    pub fn name(&self, code: KeyCode) -> String {
        self.0.get(&code).map_or_else(|| usual_name(code), char::to_string)
    }

    /// One key that gives a well-known keyboard away names all of its keys.
    pub fn learn(&mut self, code: KeyCode, typed: &str) {
        let Ok(mark @ '!'..=LAST_LATIN) = typed.to_uppercase().parse::<char>() else { return };
        let is_number = ["Digit", "Numpad"].iter().any(|kind| format!("{code:?}").starts_with(kind));
        if is_number || self.name(code) == mark.to_string() {
            return;
        }
        let keys = |keyboard: &'static str| PLACES.into_iter().zip(keyboard.chars());
        match KEYBOARDS.into_iter().find(|&keyboard| keys(keyboard).any(|key| key == (code, mark))) {
            Some(keyboard) => self.0.extend(keys(keyboard)),
            None => _ = self.0.insert(code, mark),
        }
        self.0.retain(|&code, mark| usual_name(code) != mark.to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_press_names_a_whole_keyboard_and_other_keys_are_named_one_by_one() {
        let mut letters = Letters::default();
        let mut after = |code, typed| {
            letters.learn(code, typed);
            [KeyW, KeyA, KeyS, KeyZ, KeyM, Digit1, Semicolon].map(|code| letters.name(code)).join(" ")
        };
        assert_eq!(after(KeyW, "w"), "W A S Z M 1 Semicolon");
        assert_eq!(after(KeyZ, "w"), "Z Q S W , 1 M");
        assert_eq!(after(Digit1, "&"), "Z Q S W , 1 M");
        assert_eq!(after(KeyY, "z"), "W A S Y M 1 ;");
        assert_eq!(after(KeyS, "ы"), "W A S Y M 1 ;");
        assert_eq!(after(KeyZ, "z"), "W A S Z M 1 ;");
        assert_eq!(after(Semicolon, "ç"), "W A S Z M 1 Ç");
        assert_eq!(after(Semicolon, "ö"), "W A S Z M 1 Ö");
    }
}
