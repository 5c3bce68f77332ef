//! The fanfares for waves, levels, victory and defeat, in the music's key.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, sine, sparks};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, horn, mallet, pluck, roar, snap, strings, thump, whoosh};

pub fn wave_opens() -> Recipe {
    Recipe::new(
        -16.0,
        [thump(130.0, 55.0, 0.45), thump(130.0, 49.0, 0.7).after(0.25), roar(1200.0, 200.0, 0.4).after(0.25).gain(0.4)],
    )
    .notes("D3 A3", 0.0, |pitch| doubled(horn(pitch).hold(0.13).fade(0.12).gain(0.6)))
    .notes("D3 A3 D4", 0.0, |pitch| doubled(horn(pitch).after(0.25).hold(0.6).fade(0.7).gain(0.6)))
    .echo(0.35, 1.5)
}

pub fn boss_arrives() -> Recipe {
    Recipe::new(
        -14.0,
        [
            thump(100.0, 36.0, 1.0),
            thump(100.0, 33.0, 1.4).after(1.0),
            bell(hz("D3"), 1.41).fade(2.4).gain(0.5),
            roar(900.0, 90.0, 2.0).after(1.0).gain(0.5),
        ],
    )
    .notes("D2 Bb2 F3", 0.0, |pitch| doubled(horn(pitch).hold(0.75).fade(0.3).drive(2.0).gain(0.45)))
    .notes("D2 A2 D3", 0.0, |pitch| doubled(horn(pitch).after(1.0).hold(0.6).fade(1.2).drive(2.5).gain(0.5)))
    .echo(0.35, 1.8)
}

pub fn wave_held() -> Recipe {
    Recipe::new(
        -17.0,
        [thump(120.0, 58.0, 0.4).after(0.375).gain(0.7), chime(hz("F6")).after(0.375).fade(1.2).gain(0.3)],
    )
    .notes("C4 F4 G4", 0.125, |pitch| doubled(horn(pitch).swell(0.02).hold(0.07).fade(0.15).gain(0.8)))
    .notes("F3 C4 F4 A4", 0.0, |pitch| doubled(horn(pitch).after(0.375).hold(0.35).fade(1.0).gain(0.5)))
    .echo(0.35, 1.4)
}

const DAWN_CHORD: &str = "F3 C4 F4 A4 C5 G5";

pub fn dawn() -> Recipe {
    Recipe::new(
        -16.0,
        [sine(hz("F2"), hz("F2")).swell(0.5).hold(1.8).fade(2.2).gain(0.4), whoosh(2000.0, 8000.0, 1.2, 2.0).gain(0.1)],
    )
    .notes(DAWN_CHORD, 0.12, |pitch| doubled(strings(pitch).swell(0.5).hold(1.5).fade(2.2).gain(0.5)))
    .notes("F5 A5 C6 G6 F6", 0.25, |pitch| [chime(pitch).after(0.5).fade(1.6).gain(0.4)])
    .echo(0.4, 2.2)
}

pub fn defeat() -> Recipe {
    Recipe::new(
        -17.0,
        [
            thump(90.0, 34.0, 1.0).gain(0.8),
            bell(hz("D3"), 2.0).after(1.5).fade(2.0).gain(0.6),
            // The fire goes out.
            noise().band(3500.0, 500.0, 1.0).swell(0.1).fade(1.8).gain(0.2),
        ],
    )
    .notes("A4 F4 E4 D4", 0.5, |pitch| doubled(horn(pitch).hold(0.3).fade(0.8).gain(0.5)))
    .notes("G2 Bb3", 0.0, |pitch| doubled(strings(pitch).hold(0.8).fade(0.8).gain(0.4)))
    .notes("D2 A2 F3", 0.0, |pitch| doubled(strings(pitch).after(1.3).hold(0.5).fade(1.6).gain(0.45)))
    .echo(0.4, 1.8)
}

pub fn countdown() -> Recipe {
    Recipe::new(-22.0, [bell(hz("A4"), 4.0).fade(0.3), mallet(hz("A5")).gain(0.4), snap(1800.0, 0.02).gain(0.4)])
        .echo(0.15, 0.5)
}

pub fn level_up() -> Recipe {
    Recipe::new(-17.0, [whoosh(1500.0, 8000.0, 0.3, 0.5).gain(0.2)])
        .notes("F4 A4 C5 F5 A5", 0.0625, |pitch| doubled(pluck(pitch)))
        .notes("F5 C6 F6", 0.0, |pitch| [chime(pitch).after(0.3125).fade(1.1).gain(0.45)])
        .echo(0.35, 1.2)
}

pub fn capstone() -> Recipe {
    Recipe::new(
        -17.0,
        [
            thump(175.0, 87.0, 0.4).gain(0.6),
            bell(hz("F4"), 2.0).fade(1.8).gain(0.7),
            sparks(120.0).band(7000.0, 9000.0, 8.0).swell(0.3).fade(1.4).gain(0.25),
        ],
    )
    .notes(DAWN_CHORD, 0.02, |pitch| [strings(pitch).swell(0.3).hold(0.6).fade(1.4).gain(0.15)])
    .notes("C6 F6 G6 A6 C7 F7", 0.125, |pitch| doubled(chime(pitch).fade(1.2).gain(0.5)))
    .echo(0.4, 1.6)
}
