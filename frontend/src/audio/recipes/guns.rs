//! The guns, and what their shots do.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, triangle};
use crate::audio::synth::timbre::{doubled, mallet, ping, roar, snap, thump, whoosh};

pub fn blaster() -> Recipe {
    Recipe::new(
        -21.0,
        [
            saw(1700.0, 190.0).low(6500.0, 700.0).fade(0.17).drive(1.5).gain(0.7),
            sine(950.0, 260.0).fade(0.12).gain(0.5),
            thump(210.0, 65.0, 0.11).gain(0.7),
            snap(3400.0, 0.025).gain(0.5),
        ],
    )
    .echo(0.1, 0.4)
}

pub fn scattergun() -> Recipe {
    Recipe::new(
        -17.0,
        [
            roar(7000.0, 450.0, 0.4),
            thump(220.0, 70.0, 0.16).gain(0.6),
            snap(1900.0, 0.09).gain(0.7),
            sparks(500.0).band(3600.0, 1800.0, 1.5).fade(0.22).gain(0.5),
            // The pump.
            snap(1300.0, 0.04).after(0.3).gain(0.2),
            snap(2300.0, 0.035).after(0.39).gain(0.24),
        ],
    )
    .echo(0.16, 0.7)
}

pub fn rail() -> Recipe {
    Recipe::new(
        -17.0,
        [
            snap(5200.0, 0.05),
            sine(4600.0, 330.0).fade(0.3).drive(2.0).gain(0.5),
            thump(140.0, 40.0, 0.35).gain(0.25),
            bell(620.0, 2.41).fade(0.75).gain(0.35),
            noise().band(7500.0, 1500.0, 5.0).fade(0.65).gain(0.45),
        ],
    )
    .with(doubled(saw(240.0, 75.0).low(4200.0, 300.0).fade(0.45).gain(0.5)))
    .echo(0.2, 0.9)
}

pub fn lance() -> Recipe {
    Recipe::new(
        -22.0,
        [
            sine(1320.0, 880.0).swell(0.01).hold(0.05).vibrato(48.0, 0.9).gain(0.3),
            whoosh(2600.0, 4600.0, 0.015, 0.2).gain(0.35),
            sine(147.0, 110.0).swell(0.006).hold(0.06).drive(2.0).gain(0.45),
        ],
    )
    .with(doubled(saw(262.0, 220.0).band(2300.0, 900.0, 2.5).swell(0.008).hold(0.08).drive(2.0)))
    .echo(0.1, 0.4)
}

pub fn hit() -> Recipe {
    Recipe::new(
        -29.0,
        [triangle(1900.0, 1400.0).fade(0.055), snap(2800.0, 0.02).gain(0.6), sine(420.0, 300.0).fade(0.04).gain(0.4)],
    )
}

pub fn weak_hit() -> Recipe {
    Recipe::new(
        -24.0,
        [
            bell(2093.0, 1.41).fade(0.2),
            ping(3136.0).after(0.018).gain(0.4),
            snap(5000.0, 0.018).gain(0.6),
            sine(700.0, 450.0).fade(0.05).gain(0.5),
        ],
    )
}

pub fn kill() -> Recipe {
    Recipe::new(
        -24.0,
        [
            thump(380.0, 130.0, 0.09),
            snap(1900.0, 0.03).gain(0.6),
            mallet(784.0).fade(0.08).gain(0.6),
            mallet(1175.0).after(0.045).fade(0.14).gain(0.7),
        ],
    )
}

pub fn death() -> Recipe {
    Recipe::new(
        -26.0,
        [
            thump(270.0, 70.0, 0.12).gain(0.4),
            noise().band(1900.0, 380.0, 2.0).fade(0.2).drive(2.0),
            sparks(350.0).band(1700.0, 800.0, 3.0).fade(0.24).gain(0.5),
        ],
    )
    .debris(3, 0.15, (280.0, 560.0), |pitch| sine(pitch, pitch * 2.0).after(0.03).fade(0.05).gain(0.3))
}

pub fn boss_death() -> Recipe {
    Recipe::new(
        -14.0,
        [
            thump(130.0, 30.0, 1.3),
            roar(5000.0, 130.0, 2.0),
            snap(1500.0, 0.15).gain(0.7),
            sparks(130.0).band(2400.0, 600.0, 2.0).swell(0.2).fade(1.9).gain(0.4),
        ],
    )
    .with(doubled(
        saw(230.0, 42.0)
            .band(1100.0, 220.0, 2.5)
            .swell(0.06)
            .hold(0.5)
            .fade(1.3)
            .vibrato(11.0, 1.2)
            .drive(2.5)
            .gain(0.6),
    ))
    .debris(5, 1.1, (900.0, 2400.0), |pitch| roar(pitch, 150.0, 0.45).after(0.2).gain(0.7))
    .echo(0.25, 1.6)
}
