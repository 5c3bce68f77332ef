//! The fortress: its work by day, and what befalls it by night.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, square};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, horn, mallet, pluck, roar, snap, strings, thump, whoosh};

pub fn turret() -> Recipe {
    Recipe::new(
        -27.0,
        [
            square(520.0, 240.0).band(900.0, 450.0, 1.5).fade(0.06),
            snap(1500.0, 0.05),
            snap(3800.0, 0.015).after(0.07).gain(0.4),
        ],
    )
}

pub fn trap() -> Recipe {
    Recipe::new(
        -20.0,
        [
            snap(3000.0, 0.015).gain(0.8),
            bell(880.0, 2.76).fade(0.1).gain(0.5),
            thump(210.0, 65.0, 0.22).after(0.08).gain(0.8),
            roar(3200.0, 400.0, 0.3).after(0.08),
        ],
    )
    .debris(5, 0.25, (1800.0, 4200.0), |pitch| bell(pitch, 1.41).after(0.14).fade(0.06).gain(0.25))
}

pub fn upgrade() -> Recipe {
    Recipe::new(-20.0, [noise().band(900.0, 2600.0, 3.0).hold(0.2).fade(0.04).flutter(28.0, 1.0).gain(0.7)])
        .notes("D4 A4 D5", 0.07, |pitch| doubled(pluck(pitch).after(0.2)))
        .with([chime(hz("A5")).after(0.41).gain(0.6), thump(180.0, 90.0, 0.1).after(0.2).gain(0.5)])
        .echo(0.25, 0.8)
}

pub fn salvage() -> Recipe {
    Recipe::new(
        -23.0,
        [saw(190.0, 310.0).band(700.0, 1500.0, 5.0).swell(0.04).hold(0.1).fade(0.06).flutter(34.0, 0.8).gain(0.7)],
    )
    .debris(7, 0.3, (600.0, 2100.0), |pitch| bell(pitch, 2.76).after(0.16).fade(0.12))
}

pub fn bank() -> Recipe {
    Recipe::new(-21.0, [thump(150.0, 80.0, 0.12).after(0.28).gain(0.5)])
        .debris(12, 0.28, (1100.0, 3600.0), |pitch| bell(pitch, 1.41).fade(0.07).gain(0.5))
        .notes("F4 C5", 0.08, |pitch| [mallet(pitch).after(0.28).fade(0.4), chime(pitch * 2.0).after(0.28).gain(0.3)])
        .echo(0.15, 0.6)
}

pub fn repair() -> Recipe {
    Recipe::new(
        -27.0,
        [
            bell(1250.0, 2.76).fade(0.09),
            bell(1400.0, 2.76).after(0.13).fade(0.09).gain(0.7),
            sparks(260.0).band(5200.0, 4200.0, 2.0).hold(0.12).fade(0.1).gain(0.4),
        ],
    )
}

pub fn brace() -> Recipe {
    Recipe::new(
        -20.0,
        [
            thump(150.0, 75.0, 0.1).gain(0.7),
            snap(520.0, 0.06),
            bell(hz("A3"), 2.76).fade(0.3).gain(0.5),
            whoosh(600.0, 2400.0, 0.2, 0.25).gain(0.25),
        ],
    )
    .with(doubled(sine(hz("A3"), hz("D4")).swell(0.15).hold(0.1).fade(0.35).flutter(14.0, 0.4).drive(1.5)))
    .echo(0.2, 0.7)
}

pub fn thud() -> Recipe {
    Recipe::new(
        -28.0,
        [
            noise().band(340.0, 240.0, 3.0).fade(0.11).drive(2.0),
            thump(300.0, 190.0, 0.05).gain(0.5),
            snap(1000.0, 0.03).after(0.045).gain(0.25),
        ],
    )
}

pub fn collapse() -> Recipe {
    Recipe::new(
        -18.0,
        [
            snap(1300.0, 0.08),
            noise().band(700.0, 180.0, 0.8).swell(0.18).hold(0.2).fade(0.7).flutter(13.0, 0.6).drive(2.5),
            thump(110.0, 45.0, 0.4).after(0.3).gain(0.7),
        ],
    )
    .debris(14, 0.9, (300.0, 1500.0), |pitch| snap(pitch, 0.06).after(0.08).gain(0.6))
    .echo(0.2, 0.9)
}

pub fn alarm() -> Recipe {
    Recipe::new(-17.0, [])
        .notes("A5 E5 A5 E5", 0.16, |pitch| {
            [square(pitch * 0.94, pitch).low(3200.0, 2400.0).swell(0.01).hold(0.1).fade(0.06)]
        })
        .echo(0.2, 0.6)
}

pub fn dusk() -> Recipe {
    Recipe::new(
        -18.0,
        [
            bell(hz("D4"), 2.4).fade(1.8).gain(0.7),
            noise().band(1400.0, 300.0, 2.0).swell(0.8).fade(1.8).gain(0.25),
            thump(90.0, 38.0, 1.0).after(1.4).gain(0.6),
        ],
    )
    .notes("A4 F4 E4", 0.45, |pitch| doubled(strings(pitch).swell(0.2).fade(0.9).gain(0.4)))
    .notes("D2 A2 D3", 0.0, |pitch| doubled(horn(pitch).after(1.3).swell(0.25).hold(0.3).fade(1.1).gain(0.45)))
    .echo(0.35, 1.4)
}

pub fn hazard() -> Recipe {
    Recipe::new(-18.0, [sparks(90.0).band(1800.0, 4200.0, 3.0).swell(0.3).fade(0.6).gain(0.3)])
        .notes("E4 Bb4", 0.0, |pitch| {
            doubled(saw(pitch * 0.75, pitch).low(700.0, 2600.0).swell(0.25).hold(0.4).fade(0.3).flutter(6.0, 0.8))
        })
        .echo(0.3, 1.0)
}
