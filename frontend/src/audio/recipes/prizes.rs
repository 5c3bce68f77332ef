//! The Elementalist's choices, and the prizes taken at them.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, sine, sparks, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{
    chime, choir, doubled, glass, knock, mallet, ping, pluck, snap, strings, thump, whoosh,
};

/// A question, left open.
pub fn school_offered() -> Recipe {
    Recipe::new(-21.0, [])
        .notes("D4 G4 C5 E5", 0.2, |pitch| doubled(strings(pitch).swell(0.12).hold(0.25).fade(0.8)))
        .echo(0.35, 1.3)
}

/// The staff is planted, and grows.
pub fn school() -> Recipe {
    Recipe::new(-18.0, [knock(260.0), thump(190.0, 110.0, 0.15).gain(0.7)])
        .with([whoosh(800.0, 6000.0, 0.3, 0.3).gain(0.25)])
        .notes("A4 D5 F5", 0.0, |pitch| doubled(choir(pitch).after(0.15).hold(0.3).gain(0.5)))
        .echo(0.35, 1.3)
}

/// Steel is drawn.
pub fn weapon() -> Recipe {
    Recipe::new(-21.0, [noise().band(2500.0, 7000.0, 6.0).swell(0.16).fade(0.03).gain(0.7)])
        .with([snap(1800.0, 0.02).after(0.17).gain(0.6), bell(hz("E7"), 1.41).after(0.17).fade(0.55)])
        .with([mallet(hz("E4")).after(0.17).gain(0.6)])
        .echo(0.2, 0.6)
}

pub fn passive() -> Recipe {
    Recipe::new(-21.0, []).notes("F3 C4 A4", 0.09, |pitch| [mallet(pitch).hold(0.04).fade(0.4)]).echo(0.2, 0.6)
}

/// One note parts in two.
pub fn path() -> Recipe {
    let branch = |to: &str, pan| triangle(hz("A5"), hz(to)).after(0.14).swell(0.02).hold(0.2).fade(0.35).pan(pan);
    Recipe::new(-21.0, [pluck(hz("A5")).fade(0.16), branch("E6", 0.5).gain(0.6), branch("D5", -0.5).gain(0.6)])
        .echo(0.25, 0.8)
}

pub fn transcendence() -> Recipe {
    Recipe::new(-20.0, [sparks(300.0).high(7000.0, 9000.0).swell(0.4).fade(0.6).gain(0.25)])
        .with(doubled(sine(hz("D4"), hz("D7")).swell(0.25).hold(0.35).fade(0.3)))
        .echo(0.35, 1.1)
}

/// Trinkets on a chain. A lesser one is played higher.
pub fn charm() -> Recipe {
    Recipe::new(-23.0, [ping(hz("Bb5")).after(0.22).fade(0.4).gain(0.6)])
        .debris(7, 0.2, (3800.0, 6400.0), |pitch| glass(pitch).fade(0.1))
}

/// Into the pouch.
pub fn stow() -> Recipe {
    Recipe::new(-24.0, [glass(hz("D6")).fade(0.06).gain(0.5), whoosh(1600.0, 600.0, 0.09, 0.1).after(0.04).gain(0.7)])
        .with([thump(300.0, 200.0, 0.07).after(0.2)])
}

/// Something old wakes.
pub fn relic() -> Recipe {
    Recipe::new(-19.0, [bell(hz("D3"), 3.5).swell(0.3).fade(0.9).gain(0.7)])
        .notes("E6 Bb5 E6", 0.18, |pitch| doubled(chime(pitch).after(0.3).fade(0.6).gain(0.6)))
        .echo(0.35, 1.3)
}

/// A heart that is slowing.
pub fn revive_offered() -> Recipe {
    let beat = |delay: f32| [thump(140.0, 85.0, 0.12).after(delay), thump(160.0, 100.0, 0.1).after(delay + 0.17)];
    Recipe::new(-20.0, [0.5, 1.1, 1.9].into_iter().flat_map(beat)).with([sine(hz("A6"), hz("A6"))
        .swell(0.6)
        .hold(0.6)
        .fade(1.0)
        .gain(0.06)])
}
