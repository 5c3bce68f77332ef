//! Between runs: what is bought, and what a run has earned.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{
    chime, choir, doubled, glass, horn, knock, mallet, ping, pluck, snap, thump, whoosh,
};

/// Coins counted out, and a seal pressed.
pub fn purchase() -> Recipe {
    Recipe::new(-21.0, [thump(220.0, 150.0, 0.1).after(0.27).gain(0.7), mallet(hz("A4")).after(0.27).fade(0.4)])
        .notes("E7 D7 E7 G7", 0.06, |pitch| [bell(pitch, 1.41).fade(0.09).gain(0.6)])
        .echo(0.2, 0.6)
}

pub fn achievement() -> Recipe {
    Recipe::new(-18.0, [chime(hz("C7")).after(0.5).fade(1.0).gain(0.3)])
        .notes("C5 C5 C5", 0.125, |pitch| doubled(horn(pitch).swell(0.01).hold(0.04).fade(0.06)))
        .notes("F5 A5", 0.0, |pitch| doubled(horn(pitch).after(0.5).swell(0.01).hold(0.25).fade(0.8).gain(0.7)))
        .echo(0.3, 1.2)
}

/// Something heavy that throbs.
pub fn core() -> Recipe {
    Recipe::new(-18.0, [whoosh(600.0, 4000.0, 0.2, 0.05).gain(0.3), glass(hz("A6")).after(0.2).fade(1.2).gain(0.4)])
        .notes("A2 A3", 0.0, |pitch| [bell(pitch, 2.0).after(0.2).hold(0.2).fade(1.5).flutter(5.0, 0.8)])
        .echo(0.35, 1.4)
}

/// The tumblers fall, and the door gives.
pub fn unlock() -> Recipe {
    Recipe::new(-19.0, [knock(1500.0), knock(1900.0).after(0.09), thump(260.0, 170.0, 0.08).after(0.2).gain(0.7)])
        .notes("Bb4 F5 Bb5 D6", 0.09, |pitch| doubled(chime(pitch).after(0.3).fade(0.9).gain(0.6)))
        .echo(0.3, 1.2)
}

/// Coins slide back over the counter.
pub fn refund() -> Recipe {
    Recipe::new(-23.0, [whoosh(700.0, 1800.0, 0.16, 0.05).gain(0.5)])
        .notes("G7 D7 Bb6 G6", 0.07, |pitch| [bell(pitch, 1.41).after(0.16).fade(0.12)])
}

/// A branch of the tree lights up.
pub fn talent() -> Recipe {
    Recipe::new(-20.0, [])
        .notes("G3 D4 G4 Bb4 D5", 0.05, |pitch| [pluck(pitch).fade(0.2).gain(0.6)])
        .with(doubled(ping(hz("G6")).after(0.3).swell(0.05).fade(0.8).flutter(9.0, 0.6)))
        .echo(0.3, 1.0)
}

pub fn ascension() -> Recipe {
    Recipe::new(-17.0, [thump(110.0, 73.0, 0.5).gain(0.6)])
        .notes("D3 A3 D4 A4 D5 A5", 0.16, |pitch| doubled(choir(pitch).hold(0.15).fade(0.9).gain(0.6)))
        .echo(0.4, 1.6)
}

/// A clasp shuts.
pub fn equip() -> Recipe {
    Recipe::new(-24.0, [knock(2300.0).gain(0.6), snap(900.0, 0.03).after(0.08)])
        .with([mallet(hz("G5")).after(0.08).fade(0.3), mallet(hz("C4")).after(0.08).gain(0.6)])
}

/// It is signed, and stamped.
pub fn contract() -> Recipe {
    Recipe::new(-20.0, [noise().band(3500.0, 5000.0, 3.0).hold(0.28).fade(0.04).flutter(11.0, 1.0).gain(0.4)])
        .with([thump(240.0, 130.0, 0.14).after(0.42), pluck(hz("F4")).after(0.42).fade(0.6).gain(0.7)])
        .echo(0.2, 0.7)
}

/// Ticked off.
pub fn mission() -> Recipe {
    Recipe::new(-21.0, [])
        .notes("C6 G5 C6 E6", 0.12, |pitch| [mallet(pitch).fade(0.25), knock(pitch * 2.0).gain(0.3)])
        .echo(0.2, 0.7)
}
