//! The Elementalist's automatic weapons. They are heard all the time, so they are short and quiet.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{doubled, knock, pluck, thump, whoosh};

pub fn dart() -> Recipe {
    Recipe::new(-30.0, [noise().band(2800.0, 6500.0, 5.0).swell(0.03).fade(0.07), knock(1900.0).fade(0.02).gain(0.5)])
}

pub fn blade() -> Recipe {
    Recipe::new(-30.0, [bell(4300.0, 1.41).swell(0.015).fade(0.2), whoosh(7500.0, 5000.0, 0.02, 0.06).gain(0.6)])
}

/// Three stitches, and the cloth pulled tight.
pub fn sigil() -> Recipe {
    Recipe::new(-26.0, [triangle(hz("G4"), hz("G4")).after(0.2).swell(0.05).fade(0.5).flutter(11.0, 0.7).gain(0.6)])
        .notes("G5 D5 Bb5", 0.07, |pitch| [pluck(pitch).fade(0.08)])
        .echo(0.2, 0.6)
}

/// A cord that twangs, and a heartbeat down it.
pub fn tether() -> Recipe {
    Recipe::new(
        -27.0,
        [
            saw(196.0, 262.0).band(600.0, 1100.0, 5.0).fade(0.22).vibrato(24.0, 1.0),
            thump(120.0, 90.0, 0.08).after(0.14).gain(0.6),
            thump(130.0, 100.0, 0.08).after(0.28).gain(0.4),
        ],
    )
}

pub fn trail() -> Recipe {
    Recipe::new(
        -33.0,
        [sine(170.0, 260.0).swell(0.02).fade(0.16).drive(2.0), sparks(300.0).band(1400.0, 2400.0, 3.0).fade(0.14)],
    )
}

pub fn gust() -> Recipe {
    Recipe::new(
        -25.0,
        [
            noise().band(400.0, 1500.0, 4.0).swell(0.08).hold(0.1).fade(0.3).pan(-0.4),
            noise().band(700.0, 2400.0, 4.0).after(0.1).swell(0.1).fade(0.35).pan(0.4).gain(0.7),
        ],
    )
}

pub fn link() -> Recipe {
    Recipe::new(-27.0, [])
        .notes("D4 A4", 0.0, |pitch| doubled(sine(pitch, pitch).swell(0.03).hold(0.12).fade(0.2).flutter(40.0, 0.9)))
}
