//! Notes by name. Everything tuned is in D minor, or in F major, which has the same notes.

/// The frequency of a note such as `A4` or `Bb2`. Only the notes of the key have a name.
pub fn hz(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let above_c = match name {
        "C" => 0.0,
        "D" => 2.0,
        "E" => 4.0,
        "F" => 5.0,
        "G" => 7.0,
        "A" => 9.0,
        "Bb" => 10.0,
        _ => panic!("{note} is not in D minor"),
    };
    let octave: f32 = octave.parse().expect("a note ends in its octave");
    440.0 * ratio(12.0 * (octave - 4.0) + above_c - 9.0)
}

pub fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
