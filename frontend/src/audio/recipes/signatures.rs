//! The Signatures. Each one's own sound comes on top of the call that all share.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, square};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{
    blaze, buzz, choir, doubled, glass, horn, knock, mallet, pluck, roar, snap, thump, whoosh,
};

pub fn ready() -> Recipe {
    Recipe::new(-22.0, [])
        .notes("E6 E6 A6", 0.11, |pitch| [bell(pitch, 2.0).fade(0.16), mallet(pitch / 2.0).fade(0.08).gain(0.4)])
        .echo(0.25, 0.7)
}

pub fn call() -> Recipe {
    Recipe::new(-18.0, [snap(2500.0, 0.05).gain(0.6), whoosh(1200.0, 6000.0, 0.05, 0.4).gain(0.3)])
        .notes("A4 E5", 0.0, |pitch| doubled(horn(pitch).swell(0.005).hold(0.05).fade(0.08)))
        .notes("D5 A5", 0.0, |pitch| doubled(horn(pitch).after(0.13).swell(0.005).hold(0.15).fade(0.5)))
        .echo(0.3, 1.0)
}

/// The signature's call, carried on up.
pub fn supreme() -> Recipe {
    Recipe::new(
        -15.5,
        [thump(160.0, 73.0, 0.5).after(0.39).gain(0.8), sparks(200.0).high(6000.0, 8000.0).fade(1.5).gain(0.3)],
    )
    .notes("A4 D5 E5", 0.13, |pitch| doubled(horn(pitch).swell(0.005).hold(0.06).fade(0.1)))
    .notes("D4 A5 D6", 0.0, |pitch| doubled(horn(pitch).after(0.39).swell(0.005).hold(0.35).fade(0.9).gain(0.7)))
    .echo(0.35, 1.4)
}

pub fn volley() -> Recipe {
    Recipe::new(-24.0, [pluck(hz("A3")).fade(0.12).gain(0.6)])
        .debris(12, 0.25, (1800.0, 4200.0), |pitch| noise().band(pitch, pitch * 1.6, 6.0).swell(0.02).fade(0.07))
}

pub fn quake() -> Recipe {
    Recipe::new(-18.0, [roar(260.0, 150.0, 0.7).hold(0.15).flutter(11.0, 0.9), snap(420.0, 0.12).gain(0.8)]).debris(
        10,
        0.6,
        (250.0, 700.0),
        |pitch| knock(pitch).after(0.1).gain(0.7),
    )
}

/// A wave comes in and draws back. Low tide is played lower.
pub fn tide() -> Recipe {
    Recipe::new(-20.0, [noise().band(350.0, 1300.0, 1.2).swell(0.55).fade(0.25)])
        .with([noise().band(5200.0, 3000.0, 1.0).after(0.6).swell(0.15).fade(1.0).gain(0.5)])
        .notes("G4 C5", 0.3, |pitch| [sine(pitch, pitch).after(0.3).swell(0.1).fade(0.6).vibrato(4.0, 0.4).gain(0.5)])
}

/// Kindling, and then the flames go round the hero.
pub fn pyre() -> Recipe {
    Recipe::new(-20.0, [sparks(260.0).band(4500.0, 3000.0, 2.0).hold(0.25).fade(0.5).drive(2.0).gain(0.6)])
        .with(doubled(blaze(180.0, 900.0).after(0.2).swell(0.35).hold(0.4).fade(0.8).flutter(3.5, 0.8)))
}

/// Frost creeps outward.
pub fn rime() -> Recipe {
    Recipe::new(-21.0, [sparks(700.0).band(8000.0, 5000.0, 4.0).swell(0.5).hold(0.3).fade(0.6).gain(0.6)]).notes(
        "D7 C7 A6 G6 F6",
        0.15,
        |pitch| [glass(pitch).after(0.2).swell(0.03).fade(0.4).gain(0.7)],
    )
}

/// A bell tolls twice.
pub fn verdict() -> Recipe {
    Recipe::new(-19.0, [choir(hz("F3")).after(0.2).hold(0.4).gain(0.25)])
        .notes("Bb4 F4", 0.45, |pitch| {
            [bell(pitch, 2.4).after(0.15).fade(1.0), knock(pitch * 4.0).after(0.15).gain(0.4)]
        })
        .echo(0.3, 1.2)
}

/// Each of its arcs, on a gust.
pub fn tempest() -> Recipe {
    Recipe::new(-22.0, [whoosh(500.0, 1100.0, 0.12, 0.3).gain(0.5)])
        .debris(8, 0.35, (2000.0, 6000.0), |pitch| buzz(pitch, pitch).after(0.1).hold(0.015).fade(0.03))
}

/// Four of them fall in, and ground their arms.
pub fn legion() -> Recipe {
    let step = |delay: f32| [snap(1900.0, 0.05).after(delay).gain(0.7), knock(330.0).after(delay)];
    Recipe::new(-20.0, [0.2, 0.34, 0.48, 0.62].into_iter().flat_map(step))
        .with([bell(hz("D6"), 1.41).after(0.85).fade(0.3).gain(0.5), thump(180.0, 120.0, 0.15).after(0.85)])
}

/// Stone grinds up, and is home.
pub fn bulwark() -> Recipe {
    Recipe::new(-19.0, [square(55.0, 110.0).band(300.0, 520.0, 3.0).swell(0.1).hold(0.3).fade(0.05).gain(0.6)])
        .with([thump(150.0, 98.0, 0.3).after(0.42), bell(hz("G3"), 1.41).after(0.42).fade(0.8).gain(0.7)])
        .echo(0.2, 0.8)
}

/// The wind gets behind the hero.
pub fn gale() -> Recipe {
    Recipe::new(-21.0, [noise().band(900.0, 5200.0, 8.0).swell(0.3).hold(0.2).fade(0.35)]).notes(
        "C6 F6 G6 C7",
        0.07,
        |pitch| [mallet(pitch).after(0.35).fade(0.12).gain(0.35)],
    )
}

/// Three long draughts.
pub fn leech() -> Recipe {
    let draught = |(delay, pitch): (f32, f32)| {
        saw(pitch, pitch).band(1500.0, 350.0, 6.0).after(delay).swell(0.14).fade(0.08).flutter(33.0, 0.6)
    };
    Recipe::new(-21.0, [(0.15, 110.0), (0.43, 131.0), (0.71, 147.0)].map(draught)).echo(0.2, 0.7)
}
