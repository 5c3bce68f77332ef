//! Nature knocks, creaks and rustles.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{Layer, noise, saw, sine, sparks, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{doubled, horn, knock, mallet, snap, thump};

/// A saw so slow that each of its teeth is heard.
fn creak(from: f32, to: f32, wood: f32) -> Layer {
    saw(from, to).band(wood, wood * 1.4, 7.0).drive(2.0)
}

fn leaves() -> Layer {
    sparks(900.0).band(4200.0, 5200.0, 1.0).flutter(7.0, 0.6)
}

fn birdsong(pitch: f32) -> Layer {
    sine(pitch, pitch * 1.35).swell(0.015).hold(0.03).fade(0.04).vibrato(38.0, 1.2)
}

pub fn healing_tree() -> Recipe {
    Recipe::new(
        -20.0,
        [creak(22.0, 48.0, 380.0).swell(0.1).hold(0.3).gain(0.4), leaves().swell(0.6).fade(0.7).gain(0.3)],
    )
    .notes("F3 C4 F4 G4 A4 C5", 0.12, |pitch| [mallet(pitch).fade(0.4)])
    .with([birdsong(2800.0).after(0.8).gain(0.3), birdsong(3100.0).after(0.92).gain(0.3)])
    .echo(0.25, 0.9)
}

pub fn apple_falls() -> Recipe {
    let bounces = [(0.08, 1.0), (0.24, 0.5), (0.33, 0.25)];
    Recipe::new(-29.0, [leaves().fade(0.1).gain(0.3)])
        .with(bounces.map(|(delay, gain)| thump(340.0, 230.0, 0.06).after(delay).gain(gain)))
}

pub fn apple_eaten() -> Recipe {
    let crunch = |pitch| sparks(1500.0).band(pitch, pitch * 0.7, 1.5).hold(0.03).fade(0.06).drive(3.0);
    Recipe::new(-23.0, [crunch(2200.0), crunch(1600.0).after(0.13), mallet(hz("C6")).after(0.24).fade(0.3).gain(0.6)])
}

pub fn entangle() -> Recipe {
    Recipe::new(
        -21.0,
        [
            creak(30.0, 75.0, 620.0).swell(0.05).hold(0.3).fade(0.12).pan(-0.4),
            creak(41.0, 96.0, 900.0).after(0.2).swell(0.05).hold(0.28).fade(0.1).pan(0.4).gain(0.8),
            leaves().swell(0.1).fade(0.6).gain(0.35),
            knock(700.0).after(0.6),
        ],
    )
}

/// It breaks the soil, and growls.
pub fn plant() -> Recipe {
    Recipe::new(
        -21.0,
        [
            noise().low(900.0, 300.0).fade(0.14).drive(2.0).gain(0.6),
            sine(140.0, 520.0).swell(0.03).hold(0.08).fade(0.05).gain(0.7),
            saw(82.0, 70.0).band(350.0, 620.0, 4.0).after(0.18).swell(0.05).hold(0.2).flutter(26.0, 0.8).drive(3.0),
        ],
    )
}

pub fn bite() -> Recipe {
    Recipe::new(
        -26.0,
        [
            sine(300.0, 620.0).swell(0.03).fade(0.03).gain(0.3),
            knock(820.0).after(0.055),
            snap(1700.0, 0.03).after(0.06).gain(0.7),
        ],
    )
}

pub fn gaia_wakes() -> Recipe {
    Recipe::new(-18.0, [gathering(creak(14.0, 70.0, 170.0)), gathering(leaves().after(0.5)).gain(0.35)])
        .with([0.0, 0.2, 0.7, 0.9].map(|delay| thump(130.0, 90.0, 0.16).after(delay).gain(0.7)))
        .with([gathering(triangle(hz("F2"), hz("F3"))).gain(0.3)])
}

pub fn gaia() -> Recipe {
    Recipe::new(-15.0, [thump(140.0, 87.0, 0.4).gain(0.6), leaves().swell(0.1).hold(0.5).fade(1.4).gain(0.3)])
        .notes("F3 C4", 0.0, |pitch| doubled(horn(pitch).low(900.0, 600.0).hold(0.7).fade(1.2).gain(0.7)))
        .notes("F4 A4 C5 F5 C5 F5 A5", 0.1, |pitch| [mallet(pitch).fade(0.35).gain(0.6)])
        .debris(9, 1.3, (2200.0, 3800.0), |pitch| birdsong(pitch).after(0.4).gain(0.4))
        .echo(0.35, 1.5)
}
