//! Menus and buttons.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, saw, sine, square};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{mallet, ping, pluck, snap, thump};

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
