//! The tune and its chords. In a line of either kind, `-` holds a note and `.` is a rest.

use crate::audio::synth::pitch::hz;

pub const BARS: usize = 16;
pub const STEPS_A_BAR: usize = 16;

/// Each bar's bass note and chord, and its tune in quavers.
const SCORE: [([&str; 4], &str); BARS] = [
    (["D2", "A3", "D4", "F4"], "D5 - - A4 D5 - E5 F5"),
    (["D2", "A3", "D4", "F4"], "E5 - D5 - A4 - - ."),
    (["Bb1", "Bb3", "D4", "F4"], "D5 - - Bb4 D5 - E5 F5"),
    (["Bb1", "Bb3", "D4", "F4"], "G5 - F5 - D5 - - ."),
    (["G1", "Bb3", "D4", "G4"], "Bb4 - - G4 Bb4 - C5 D5"),
    (["G1", "Bb3", "D4", "G4"], "F5 - D5 - Bb4 - - ."),
    (["A1", "A3", "C4", "E4"], "C5 - - A4 C5 - D5 E5"),
    (["A1", "A3", "C4", "E4"], "E5 - - - - - . ."),
    (["D2", "A3", "D4", "F4"], "D5 - - A4 D5 - E5 F5"),
    (["F2", "A3", "C4", "F4"], "A5 - - - F5 - G5 A5"),
    (["C2", "G3", "C4", "E4"], "G5 - - E5 C5 - D5 E5"),
    (["G1", "G3", "Bb3", "D4"], "D5 - - - Bb4 - - ."),
    (["Bb1", "Bb3", "D4", "F4"], "D5 - - Bb4 D5 - F5 G5"),
    (["G1", "Bb3", "D4", "G4"], "Bb5 - A5 - G5 - D5 -"),
    (["A1", "A3", "D4", "E4"], "E5 - - - D5 - - -"),
    (["A1", "A3", "C4", "E4"], "C5 - - - A4 - C5 ."),
];

pub struct Note {
    pub step: usize,
    pub steps: usize,
    pub pitch: f32,
    pub accent: f32,
}

pub enum Line {
    /// The tune, from this bar on.
    Tune(usize),
    /// Bars of semiquavers, repeated. `b` is the bass note and `B` its octave, `1` to `3` are the chord's notes and
    /// `4` the first's octave, `c` is the whole chord, and `X` and `x` are a hard and a soft drum stroke.
    Pattern(&'static [&'static str]),
}

impl Line {
    pub fn notes(&self) -> Vec<Note> {
        match *self {
            Self::Tune(first_bar) => (first_bar..BARS).flat_map(tune).collect(),
            Self::Pattern(bars) => (0..BARS).flat_map(|bar| pattern(bar, bars[bar % bars.len()])).collect(),
        }
    }
}

fn tune(bar: usize) -> Vec<Note> {
    let signs: Vec<&str> = SCORE[bar].1.split(' ').collect();
    read(bar, &signs, |name| vec![hz(name)])
}

fn pattern(bar: usize, pattern: &str) -> Vec<Note> {
    let signs: Vec<&str> = pattern.split_inclusive(|_| true).collect();
    let [bass, first, second, third] = SCORE[bar].0.map(hz);
    read(bar, &signs, |sign| match sign {
        "b" => vec![bass],
        "B" => vec![bass * 2.0],
        "1" => vec![first],
        "2" => vec![second],
        "3" => vec![third],
        "4" => vec![first * 2.0],
        "c" => vec![first, second, third],
        "X" | "x" => vec![0.0],
        _ => panic!("{sign} means nothing in a pattern"),
    })
}

fn read(bar: usize, signs: &[&str], pitches: impl Fn(&str) -> Vec<f32>) -> Vec<Note> {
    assert!(STEPS_A_BAR.is_multiple_of(signs.len()), "{signs:?} does not fill a bar");
    let steps_a_sign = STEPS_A_BAR / signs.len();
    let mut notes = Vec::new();
    for (index, &sign) in signs.iter().enumerate().filter(|(_, sign)| !matches!(**sign, "-" | ".")) {
        let step = bar * STEPS_A_BAR + index * steps_a_sign;
        let held = signs[index + 1..].iter().take_while(|&&next| next == "-").count();
        let accent = match sign {
            "x" => 0.5,
            "X" => 1.0,
            _ if step.is_multiple_of(4) => 1.0,
            _ => 0.8,
        };
        let steps = (1 + held) * steps_a_sign;
        notes.extend(pitches(sign).into_iter().map(|pitch| Note { step, steps, pitch, accent }));
    }
    notes
}
