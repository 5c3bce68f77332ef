//! The tower's party and its bubble-beasts.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, mallet, ping, pluck, snap, strings, thump, whoosh};

pub fn sword() -> Recipe {
    Recipe::new(
        -23.0,
        [
            whoosh(900.0, 4200.0, 0.06, 0.05),
            snap(3400.0, 0.04).after(0.06).gain(0.7),
            bell(2350.0, 1.41).after(0.06).fade(0.28).gain(0.4),
        ],
    )
}

pub fn fire_bolt() -> Recipe {
    Recipe::new(
        -23.0,
        [
            noise().band(350.0, 1400.0, 1.2).swell(0.1).fade(0.08).flutter(38.0, 0.5).drive(2.0),
            thump(260.0, 90.0, 0.14).after(0.13).gain(0.6),
            sparks(160.0).band(2800.0, 1800.0, 2.0).after(0.13).fade(0.25).drive(2.0).gain(0.5),
        ],
    )
}

pub fn magic_missile() -> Recipe {
    let dart = |pitch: f32| [sine(pitch * 0.6, pitch * 1.5).swell(0.02).hold(0.03).fade(0.1).vibrato(45.0, 1.2)];
    Recipe::new(-24.0, [whoosh(3000.0, 7000.0, 0.1, 0.15).gain(0.15)]).notes("A5 D6 F6", 0.055, dart).echo(0.25, 0.6)
}

pub fn sacred_flame() -> Recipe {
    Recipe::new(-24.0, [whoosh(6000.0, 1200.0, 0.03, 0.25).gain(0.4), chime(hz("C6")).after(0.05).fade(0.5).gain(0.4)])
        .notes("F4 C5 A5", 0.0, |pitch| doubled(triangle(pitch, pitch).swell(0.06).hold(0.08).fade(0.4).gain(0.5)))
        .echo(0.35, 0.9)
}

pub fn miss() -> Recipe {
    Recipe::new(-31.0, [noise().band(1500.0, 420.0, 3.0).swell(0.07).fade(0.16)])
}

pub fn critical() -> Recipe {
    Recipe::new(
        -19.0,
        [thump(220.0, 70.0, 0.16).gain(0.7), snap(4200.0, 0.05), bell(hz("A5"), 2.76).fade(0.45).gain(0.6)],
    )
    .notes("A6 D7", 0.07, |pitch| doubled(chime(pitch).after(0.03).fade(0.5).gain(0.6)))
    .echo(0.25, 0.7)
}

pub fn pop() -> Recipe {
    Recipe::new(
        -25.0,
        [
            sine(420.0, 1500.0).hold(0.025).fade(0.035),
            snap(2200.0, 0.008).gain(0.4),
            ping(1900.0).after(0.05).fade(0.04).gain(0.15),
        ],
    )
}

pub fn leak() -> Recipe {
    Recipe::new(
        -18.0,
        [
            thump(140.0, 60.0, 0.25).gain(0.6),
            saw(440.0, 147.0).low(2200.0, 500.0).hold(0.15).fade(0.35).vibrato(11.0, 0.8).gain(0.4),
        ],
    )
    .notes("Bb4 E4", 0.14, |pitch| {
        [bell(pitch, 1.41).fade(0.6).gain(0.7), strings(pitch / 2.0).swell(0.02).fade(0.5).gain(0.4)]
    })
    .echo(0.25, 0.9)
}

pub fn place() -> Recipe {
    Recipe::new(
        -22.0,
        [
            thump(170.0, 110.0, 0.07).gain(0.6),
            snap(650.0, 0.04).gain(0.6),
            mallet(hz("F3")).after(0.09).gain(0.8),
            pluck(hz("C4")).after(0.09).fade(0.25).gain(0.6),
            snap(1100.0, 0.03).after(0.09).gain(0.6),
        ],
    )
}

pub fn sell() -> Recipe {
    Recipe::new(-23.0, [whoosh(2400.0, 700.0, 0.02, 0.14).gain(0.4)])
        .notes("A6 F6 C6 A5", 0.05, |pitch| [bell(pitch, 2.4).fade(0.18).gain(0.7)])
        .echo(0.15, 0.5)
}
