//! Holy is voices and bells, in the major.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, sine};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, choir, doubled, horn, pluck, snap, thump, whoosh};

pub fn sunray() -> Recipe {
    Recipe::new(-23.0, [whoosh(5000.0, 9000.0, 0.03, 0.25).gain(0.25)])
        .notes("F6 C7", 0.0, |pitch| doubled(sine(pitch, pitch).swell(0.02).hold(0.16).fade(0.2).flutter(31.0, 0.5)))
        .echo(0.3, 0.7)
}

pub fn sanctuary() -> Recipe {
    Recipe::new(-20.0, [bell(hz("F4"), 2.0).fade(1.5).gain(0.7)])
        .notes("F3 A3 C4", 0.15, |pitch| doubled(choir(pitch).swell(0.35).hold(0.4).fade(1.1).gain(0.6)))
        .echo(0.4, 1.5)
}

/// A shield, struck once and left ringing.
pub fn aegis() -> Recipe {
    Recipe::new(
        -19.0,
        [
            snap(2400.0, 0.03).gain(0.6),
            bell(hz("C5"), 1.41).fade(0.9).flutter(9.0, 0.6),
            chime(hz("G5")).fade(0.8).gain(0.5),
            choir(hz("C5")).swell(0.05).fade(0.5).gain(0.4),
        ],
    )
    .echo(0.3, 1.0)
}

pub fn wings_unfold() -> Recipe {
    Recipe::new(-19.0, [gathering(whoosh(2000.0, 7000.0, 0.0, 0.0).flutter(4.0, 0.8)).gain(0.2)])
        .notes("C4 F4 G4 A4 C5 F5 G5 A5 C6 F6 G6 A6 C7", 0.105, |pitch| [pluck(pitch).fade(0.3).gain(0.7)])
        .with(doubled(gathering(choir(hz("C5")).after(0.6)).gain(0.6)))
        .echo(0.3, 0.9)
}

pub fn heavens_gate() -> Recipe {
    Recipe::new(-15.0, [bell(hz("F3"), 2.0).fade(2.0).gain(0.6), thump(130.0, 87.0, 0.4).gain(0.4)])
        .notes("F4 C5 F5 A5 C6", 0.0, |pitch| doubled(choir(pitch).swell(0.06).hold(1.1).fade(1.5).gain(0.5)))
        .echo(0.45, 2.0)
}

/// Two strokes of a gavel.
pub fn final_judgment() -> Recipe {
    let stroke = [thump(190.0, 80.0, 0.3), snap(1200.0, 0.06)];
    Recipe::new(-14.5, stroke)
        .with(stroke.map(|layer| layer.after(0.22)))
        .with([bell(hz("F4"), 2.4).after(0.22).fade(2.0), noise().high(6000.0, 4000.0).after(0.22).fade(1.0).gain(0.3)])
        .notes("C5 F5", 0.0, |pitch| doubled(horn(pitch).after(0.22).swell(0.01).hold(0.2).fade(1.0).gain(0.5)))
        .echo(0.4, 1.8)
}
