//! Shadow moans, and its bones rattle.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{Layer, bell, noise, saw, sine, sparks};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{choir, doubled, horn, knock, snap, thump};

fn moan(from: f32, to: f32) -> Layer {
    saw(from, to).band(from * 3.0, to * 2.0, 4.0).vibrato(6.5, 0.5)
}

pub fn raise_skeleton() -> Recipe {
    Recipe::new(
        -21.0,
        [noise().low(500.0, 200.0).fade(0.25).gain(0.5), moan(98.0, 147.0).swell(0.2).fade(0.4).gain(0.35)],
    )
    .notes("A4 D5 Bb4 F5 D5 A5 F5 D6", 0.06, |pitch| [knock(pitch * 1.5).after(0.1)])
    .echo(0.2, 0.7)
}

/// A skull that howls as it goes.
pub fn shadow_bolt() -> Recipe {
    Recipe::new(-22.0, [noise().band(2400.0, 1200.0, 4.0).swell(0.1).fade(0.4).gain(0.3)])
        .with(doubled(moan(330.0, 208.0).swell(0.12).hold(0.2).fade(0.45)))
        .echo(0.25, 0.8)
}

/// It sucks in before it bursts.
pub fn shadow_burst() -> Recipe {
    Recipe::new(
        -22.0,
        [
            noise().band(3000.0, 700.0, 3.0).swell(0.08).fade(0.02).gain(0.6),
            saw(147.0, 104.0).low(900.0, 200.0).after(0.08).fade(0.45).flutter(22.0, 0.8).drive(2.0),
        ],
    )
    .echo(0.3, 0.8)
}

/// Flies, over something that bubbles.
pub fn decay() -> Recipe {
    Recipe::new(-21.0, [bell(hz("Bb3"), 1.41).fade(0.7).gain(0.6)])
        .with(doubled(saw(233.0, 220.0).band(1900.0, 1500.0, 2.0).swell(0.3).hold(0.4).fade(0.6).vibrato(9.0, 1.6)))
        .debris(10, 1.0, (110.0, 240.0), |pitch| sine(pitch, pitch * 2.0).after(0.15).fade(0.1).gain(0.5))
        .echo(0.2, 0.9)
}

pub fn graves_stir() -> Recipe {
    let voice =
        |(note, delay): (&str, f32)| doubled(gathering(choir(hz(note)).band(380.0, 640.0, 3.0).after(delay)).gain(0.5));
    Recipe::new(
        -18.0,
        [bell(hz("A2"), 2.4).fade(1.2).gain(0.6), gathering(sparks(45.0).band(800.0, 1500.0, 9.0)).gain(0.7)],
    )
    .with([("D2", 0.0), ("E2", 0.3), ("Bb2", 0.6)].into_iter().flat_map(voice))
    .echo(0.2, 0.8)
}

/// A march, and the dragons over it.
pub fn undead_army() -> Recipe {
    let step = |delay: f32| [thump(150.0, 73.0, 0.2).after(delay).gain(0.8), snap(900.0, 0.07).after(delay).gain(0.6)];
    Recipe::new(-15.0, [0.0, 0.25, 0.5, 0.75].into_iter().flat_map(step))
        .notes("D3 E3 Bb3", 0.0, |pitch| doubled(horn(pitch).hold(0.6).fade(0.9).drive(2.0).gain(0.3)))
        .with([moan(420.0, 190.0).after(0.9).swell(0.1).hold(0.2).fade(0.8).flutter(29.0, 0.7).drive(3.0).gain(0.6)])
        .debris(22, 1.4, (700.0, 1900.0), |pitch| knock(pitch).gain(0.6))
        .echo(0.3, 1.4)
}

pub fn bone_blow() -> Recipe {
    Recipe::new(-29.0, [knock(1250.0), knock(1700.0).after(0.045).gain(0.7), knock(1050.0).after(0.09).gain(0.5)])
}
