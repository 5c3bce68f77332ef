//! Storm buzzes, Ember roars and Frost rings, alone, as capstones and in reactions.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, square};
use crate::audio::synth::timbre::{ping, roar, snap, thump, whoosh};

pub fn arc() -> Recipe {
    Recipe::new(
        -25.0,
        [
            saw(135.0, 95.0).band(3400.0, 1800.0, 1.5).hold(0.05).fade(0.14).vibrato(67.0, 5.0).drive(3.0),
            sparks(1100.0).high(3500.0, 2500.0).fade(0.2).drive(2.0).gain(0.6),
            sine(3600.0, 1100.0).fade(0.07).gain(0.35),
        ],
    )
}

pub fn crackle() -> Recipe {
    Recipe::new(
        -28.0,
        [
            sparks(110.0).band(2500.0, 1900.0, 2.0).hold(0.15).fade(0.3).drive(2.5),
            noise().band(750.0, 320.0, 0.9).swell(0.04).fade(0.42).flutter(19.0, 0.4).gain(0.6),
            sparks(45.0).band(950.0, 800.0, 4.0).hold(0.1).fade(0.3).gain(0.6),
        ],
    )
}

pub fn freeze() -> Recipe {
    Recipe::new(
        -26.0,
        [
            whoosh(3000.0, 8500.0, 0.09, 0.25).gain(0.5),
            sparks(320.0).band(2500.0, 6500.0, 9.0).hold(0.1).fade(0.25).gain(0.6),
            bell(1480.0, 2.76).after(0.07).fade(0.35).gain(0.45),
        ],
    )
    .debris(5, 0.22, (2600.0, 5200.0), |pitch| ping(pitch).gain(0.3))
    .echo(0.15, 0.5)
}

pub fn thunderhead() -> Recipe {
    Recipe::new(
        -16.0,
        [
            noise().high(3000.0, 600.0).fade(0.22).flutter(43.0, 0.7).drive(3.0).gain(0.7),
            saw(110.0, 55.0).band(3000.0, 700.0, 1.2).fade(0.3).vibrato(53.0, 6.0).drive(3.0).gain(0.5),
            thump(110.0, 38.0, 0.6).after(0.03).gain(0.7),
            roar(1100.0, 140.0, 1.7).swell(0.1).flutter(6.3, 0.6).pan(-0.4).gain(0.8),
            roar(600.0, 110.0, 1.5).swell(0.35).flutter(4.1, 0.6).pan(0.4).gain(0.7),
        ],
    )
    .echo(0.25, 1.3)
}

pub fn meltdown() -> Recipe {
    Recipe::new(
        -17.0,
        [
            whoosh(250.0, 2200.0, 0.1, 0.15).gain(0.6),
            thump(100.0, 42.0, 0.6).after(0.08).gain(0.7),
            noise().band(1500.0, 330.0, 0.8).after(0.07).swell(0.03).hold(0.25).fade(0.9).flutter(15.0, 0.4).drive(2.5),
            sparks(150.0).band(3000.0, 1900.0, 1.5).swell(0.25).hold(0.3).fade(0.8).drive(2.0).gain(0.5),
        ],
    )
    .debris(8, 0.8, (120.0, 300.0), |pitch| sine(pitch, pitch * 2.4).after(0.25).swell(0.01).fade(0.13).gain(0.4))
    .echo(0.15, 0.9)
}

pub fn shatter() -> Recipe {
    Recipe::new(
        -19.0,
        [
            noise().high(4500.0, 2800.0).fade(0.25).drive(1.5).gain(0.7),
            thump(320.0, 110.0, 0.1).gain(0.6),
            bell(1130.0, 2.76).fade(0.3).gain(0.5),
            sparks(420.0).band(6500.0, 4000.0, 6.0).fade(0.7).gain(0.5),
        ],
    )
    .debris(18, 0.55, (1900.0, 6800.0), |pitch| ping(pitch).gain(0.33))
    .echo(0.22, 0.8)
}

pub fn chain_shock() -> Recipe {
    Recipe::new(
        -21.0,
        [thump(240.0, 90.0, 0.09).gain(0.5), sparks(800.0).band(4000.0, 6500.0, 1.2).hold(0.2).gain(0.5)],
    )
    .with([(0.0, 1500.0, -0.4), (0.07, 2000.0, 0.4), (0.14, 2700.0, -0.2), (0.21, 3600.0, 0.2)].map(
        |(delay, pitch, pan)| {
            square(pitch / 3.0, pitch / 9.0)
                .band(pitch * 1.5, pitch, 2.0)
                .after(delay)
                .fade(0.11)
                .vibrato(83.0, 4.0)
                .drive(2.5)
                .pan(pan)
        },
    ))
    .echo(0.15, 0.5)
}

pub fn blast() -> Recipe {
    Recipe::new(
        -19.0,
        [
            thump(150.0, 42.0, 0.42),
            roar(3000.0, 220.0, 0.7),
            snap(1100.0, 0.08).gain(0.6),
            sparks(140.0).band(2200.0, 1100.0, 2.0).swell(0.06).fade(0.6).gain(0.4),
        ],
    )
    .echo(0.15, 0.8)
}

pub fn steam_cloud() -> Recipe {
    Recipe::new(
        -24.0,
        [
            noise().band(6500.0, 3400.0, 1.4).swell(0.04).hold(0.15).fade(0.8).pan(-0.3),
            noise().band(4500.0, 1700.0, 2.2).swell(0.1).hold(0.1).fade(0.8).pan(0.3).gain(0.7),
            noise().low(700.0, 250.0).swell(0.015).fade(0.2).gain(0.8),
        ],
    )
    .debris(6, 0.4, (500.0, 1100.0), |pitch| sine(pitch, pitch * 1.8).fade(0.04).gain(0.2))
}
