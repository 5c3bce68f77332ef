//! Ice is glass, water and wind.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{Layer, noise, sine, sparks};
use crate::audio::synth::timbre::{doubled, glass, ping, snap, thump, whoosh};

fn wind(from: f32, to: f32) -> Layer {
    noise().band(from, to, 9.0)
}

pub fn frost_bolt() -> Recipe {
    Recipe::new(-23.0, [whoosh(8000.0, 4200.0, 0.02, 0.2).gain(0.6), sine(5200.0, 3300.0).fade(0.18).gain(0.5)])
        .notes("A7 E7 A6", 0.035, |pitch| [glass(pitch).fade(0.14).gain(0.5)])
        .echo(0.15, 0.5)
}

pub fn water_wave() -> Recipe {
    Recipe::new(
        -19.0,
        [
            noise().low(250.0, 2600.0).swell(0.16).hold(0.08).fade(0.2),
            noise().band(3600.0, 1900.0, 0.7).after(0.22).swell(0.04).fade(0.9).flutter(9.0, 0.3).gain(0.8),
        ],
    )
    .debris(16, 0.8, (380.0, 1100.0), |pitch| sine(pitch, pitch * 1.9).after(0.1).fade(0.06).gain(0.45))
}

/// It cracks upward, and locks.
pub fn glacial_prison() -> Recipe {
    Recipe::new(
        -19.0,
        [
            sparks(380.0).band(900.0, 6000.0, 5.0).swell(0.02).hold(0.16).fade(0.04).drive(2.5).gain(0.7),
            thump(240.0, 140.0, 0.1).after(0.2).gain(0.5),
            snap(3000.0, 0.04).after(0.2).gain(0.7),
        ],
    )
    .notes("E5 A5 E6", 0.0, |pitch| [glass(pitch).after(0.2).fade(1.3).gain(0.5)])
    .echo(0.3, 1.1)
}

pub fn arctic_gathers() -> Recipe {
    Recipe::new(
        -19.0,
        [gathering(wind(500.0, 1500.0)).pan(-0.4), gathering(wind(750.0, 2300.0).after(0.3)).pan(0.4).gain(0.7)],
    )
    .notes("D6 E6 A6 D7 E7 A7", 0.22, |pitch| [ping(pitch).after(0.1).fade(0.3).gain(0.25)])
}

pub fn arctic_storm() -> Recipe {
    Recipe::new(-15.0, [thump(150.0, 70.0, 0.35).gain(0.5), noise().high(5000.0, 3000.0).hold(0.3).fade(1.8).gain(0.4)])
        .with(doubled(wind(1900.0, 800.0).swell(0.05).hold(0.9).fade(1.6).flutter(2.3, 0.6)))
        .debris(24, 1.5, (1800.0, 5200.0), |pitch| glass(pitch).gain(0.35))
        .echo(0.3, 1.5)
}
