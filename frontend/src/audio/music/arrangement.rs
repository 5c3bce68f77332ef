//! Who plays what in each track.

use super::Track;
use super::instruments::*;
use super::score::Line::{self, Pattern, Tune};
use fundsp::math::db_amp;

const REST: &str = "................";
const HELD_CHORD: Line = Pattern(&["c---------------"]);
const EVERY_FOURTH_BAR: Line = Pattern(&["X...............", REST, REST, REST]);

pub struct Part {
    pub instrument: Instrument,
    pub line: Line,
    pub gain: f32,
    pub pitch_ratio: f32,
    pub pan: f32,
    pub echo: f32,
}

fn part(instrument: Instrument, decibels: f32, line: Line) -> Part {
    Part { instrument, line, gain: db_amp(decibels), pitch_ratio: 1.0, pan: 0.0, echo: 0.0 }
}

impl Part {
    fn octave(self, octaves: i32) -> Self {
        Self { pitch_ratio: 2.0_f32.powi(octaves), ..self }
    }

    fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }
}

/// A track's loudness in LUFS, which is below that of the guns, and its parts.
pub fn of(track: Track) -> (f32, Vec<Part>) {
    match track {
        Track::Embers => (-27.0, embers()),
        Track::Prowl => (-25.5, prowl()),
        Track::Onslaught => (-24.0, onslaught()),
        Track::Colossus => (-22.5, colossus()),
    }
}

fn embers() -> Vec<Part> {
    vec![
        part(pad, -9.0, HELD_CHORD).echo(0.4),
        part(drone, -6.0, Pattern(&["b---------------"])),
        part(harp, -4.0, Pattern(&["B...1.2.3...2...", "B...1.2.4...3.2."])).pan(-0.3).echo(0.4),
        part(bells, -1.0, Tune(0)).pan(0.2).echo(0.55),
        part(
            campfire,
            -14.0,
            Pattern(&["X---------------", "x--------X------", "X----x----------", "x-----------X---"]),
        ),
    ]
}

fn prowl() -> Vec<Part> {
    vec![
        part(pad, -11.0, HELD_CHORD).echo(0.4),
        part(bass, -2.0, Pattern(&["b-.b..b-..b.B.b.", "b-.b..b-..b...B."])),
        part(ostinato, -7.0, Pattern(&["..1..2..3..2..1."])).pan(-0.3).echo(0.4),
        part(flute, -3.0, Tune(0)).octave(-1).pan(0.15).echo(0.45),
        part(bells, -8.0, Tune(8)).pan(0.4).echo(0.55),
        part(kick, -1.0, Pattern(&["X.....x.X.......", "X.....x.X.....x."])),
        part(rim, -9.0, Pattern(&["....X.......X...", "....X.......X..x"])).pan(-0.2).echo(0.4),
        part(hat, -17.0, Pattern(&["x.X.x.X.x.X.x.Xx"])).pan(0.35),
    ]
}

fn onslaught() -> Vec<Part> {
    const BACKBEAT: &str = "....X.......X...";
    vec![
        part(pad, -11.0, HELD_CHORD).echo(0.35),
        part(bass, -2.0, Pattern(&["b.bbB.b.b.bbB.bB"])),
        part(ostinato, -8.0, Pattern(&["1231231231234321"])).pan(-0.3).echo(0.3),
        part(lead, -2.0, Tune(0)).pan(0.1).echo(0.35),
        part(kick, 1.0, Pattern(&["X...X...X...X..."])),
        part(snare, -3.0, Pattern(&[BACKBEAT, BACKBEAT, BACKBEAT, "....X.....x.XxXX"])).echo(0.25),
        part(hat, -14.0, Pattern(&["xxXxxxXxxxXxxxXx"])).pan(0.35),
        part(cymbal, -9.0, EVERY_FOURTH_BAR).echo(0.3),
    ]
}

fn colossus() -> Vec<Part> {
    const HALF_TIME: &str = "........X.......";
    vec![
        part(pad, -12.0, HELD_CHORD).octave(1).echo(0.5),
        part(bass, -1.0, Pattern(&["b-bb-bb-b-bb-bBb"])),
        part(brass, -7.0, Pattern(&["c-.c-.c-........", "c-.c-.c-....c-c-"])).octave(-1).echo(0.25),
        part(brass, 0.0, Tune(0)).octave(-1).echo(0.35),
        part(lead, -6.0, Tune(8)).pan(0.2).echo(0.4),
        part(ostinato, -10.0, Pattern(&["4314314314314321"])).octave(1).pan(0.35).echo(0.35),
        part(kick, 1.0, Pattern(&["X..X..X.X..X..X."])),
        part(war_drum, -1.0, Pattern(&["X...Xx....x.X.x.", "X...Xx...xx.XxXX"])).pan(-0.25).echo(0.35),
        part(snare, -1.0, Pattern(&[HALF_TIME, HALF_TIME, HALF_TIME, "........X.xxxxXX"])).echo(0.4),
        part(hat, -14.0, Pattern(&["X.xxX.xxX.xxX.xx"])).pan(0.35),
        part(cymbal, -7.0, Pattern(&["X...............", REST])).echo(0.3),
    ]
}
