//! Menus and buttons.

use crate::sound::synth::Recipe;
use crate::sound::synth::layer::{bell, saw, sine, square};
use crate::sound::synth::pitch::hz;
use crate::sound::synth::timbre::{chime, doubled, glass, horn, knock, mallet, ping, pluck, snap, thump, whoosh};

pub fn hover() -> Recipe {
    Recipe::new(-35.0, [mallet(hz("A5")).swell(0.004).fade(0.045), snap(4200.0, 0.01).gain(0.2)])
}

pub fn click() -> Recipe {
    Recipe::new(
        -27.0,
        [
            snap(3000.0, 0.012).gain(0.6),
            sine(420.0, 290.0).fade(0.035).gain(0.6),
            bell(hz("D6"), 3.0).after(0.008).fade(0.09),
        ],
    )
}

pub fn back() -> Recipe {
    Recipe::new(-28.0, [snap(1500.0, 0.015).gain(0.4)]).notes("D5 A4", 0.055, |pitch| [mallet(pitch).fade(0.11)])
}

pub fn ready() -> Recipe {
    Recipe::new(-22.0, [thump(220.0, 110.0, 0.08).gain(0.5)])
        .notes("A4 D5 A5", 0.07, |pitch| [pluck(pitch).fade(0.3), ping(pitch).fade(0.35).gain(0.5)])
        .echo(0.2, 0.6)
}

pub fn refused() -> Recipe {
    Recipe::new(-24.0, []).notes("F3 E3", 0.11, |pitch| {
        [
            square(pitch, pitch).low(1400.0, 600.0).hold(0.05).fade(0.06),
            saw(pitch * 1.06, pitch * 1.06).low(1100.0, 600.0).hold(0.05).fade(0.06).gain(0.6),
        ]
    })
}

/// Coins counted out, and a seal pressed.
pub fn purchase() -> Recipe {
    Recipe::new(-21.0, [thump(220.0, 150.0, 0.1).after(0.27).gain(0.7), mallet(hz("A4")).after(0.27).fade(0.4)])
        .notes("E7 D7 E7 G7", 0.06, |pitch| [bell(pitch, 1.41).fade(0.09).gain(0.6)])
        .echo(0.2, 0.6)
}

pub fn achievement() -> Recipe {
    Recipe::new(-18.0, [chime(hz("C7")).after(0.5).fade(1.0).gain(0.3)])
        .notes("C5 C5 C5", 0.125, |pitch| doubled(horn(pitch).swell(0.01).hold(0.04).fade(0.06)))
        .notes("F5 A5", 0.0, |pitch| doubled(horn(pitch).after(0.5).swell(0.01).hold(0.25).fade(0.8).gain(0.7)))
        .echo(0.3, 1.2)
}

/// Something heavy that throbs.
pub fn core() -> Recipe {
    Recipe::new(-18.0, [whoosh(600.0, 4000.0, 0.2, 0.05).gain(0.3), glass(hz("A6")).after(0.2).fade(1.2).gain(0.4)])
        .notes("A2 A3", 0.0, |pitch| [bell(pitch, 2.0).after(0.2).hold(0.2).fade(1.5).flutter(5.0, 0.8)])
        .echo(0.35, 1.4)
}

/// The tumblers fall, and the door gives.
pub fn unlock() -> Recipe {
    Recipe::new(-19.0, [knock(1500.0), knock(1900.0).after(0.09), thump(260.0, 170.0, 0.08).after(0.2).gain(0.7)])
        .notes("Bb4 F5 Bb5 D6", 0.09, |pitch| doubled(chime(pitch).after(0.3).fade(0.9).gain(0.6)))
        .echo(0.3, 1.2)
}
