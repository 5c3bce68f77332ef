//! The instruments. Each makes the recipe for a note from its pitch and its length in seconds, which a drum ignores.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, square, triangle};
use crate::audio::synth::timbre::{chime, doubled, horn, mallet, pluck, roar, snap, strings, thump};

pub type Instrument = fn(f32, f32) -> Recipe;

/// Every note is made this loud, which leaves the balance to the arrangement.
const LUFS: f32 = -30.0;

pub fn pad(pitch: f32, seconds: f32) -> Recipe {
    Recipe::new(LUFS, doubled(strings(pitch).hold(seconds - 0.35)))
}

pub fn harp(pitch: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, [mallet(pitch).fade(0.9), pluck(pitch).fade(0.5).gain(0.35)])
}

pub fn bells(pitch: f32, seconds: f32) -> Recipe {
    Recipe::new(LUFS, [chime(pitch).swell(0.004).fade(0.8 + seconds)])
}

pub fn flute(pitch: f32, seconds: f32) -> Recipe {
    let tone = triangle(pitch, pitch).swell(0.05).hold(seconds - 0.1).fade(0.3).vibrato(5.0, 0.1);
    Recipe::new(LUFS, [tone, noise().band(pitch * 2.0, pitch * 2.0, 6.0).swell(0.03).fade(0.25).gain(0.15)])
}

pub fn lead(pitch: f32, seconds: f32) -> Recipe {
    let edge = saw(pitch, pitch).low(6000.0, 2600.0).swell(0.01).hold(seconds - 0.06).vibrato(5.5, 0.1);
    let body = square(pitch / 2.0, pitch / 2.0).low(2000.0, 1200.0).swell(0.01).hold(seconds - 0.06).gain(0.35);
    Recipe::new(LUFS, doubled(edge)).with([body])
}

pub fn brass(pitch: f32, seconds: f32) -> Recipe {
    Recipe::new(LUFS, doubled(horn(pitch).swell(0.03).hold(seconds - 0.08).fade(0.25).drive(1.5)))
}

pub fn ostinato(pitch: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, doubled(pluck(pitch).fade(0.26)))
}

pub fn drone(pitch: f32, seconds: f32) -> Recipe {
    Recipe::new(LUFS, [sine(pitch, pitch).swell(0.08).hold(seconds - 0.35).fade(0.5).drive(1.5)])
}

pub fn bass(pitch: f32, seconds: f32) -> Recipe {
    let growl = saw(pitch, pitch).low(1500.0, 260.0).drive(2.0);
    let weight = sine(pitch, pitch).gain(0.5);
    Recipe::new(LUFS, [growl, weight].map(|layer| layer.swell(0.005).hold(seconds - 0.06).fade(0.1)))
}

pub fn kick(_: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, [thump(150.0, 46.0, 0.24), snap(2500.0, 0.015).gain(0.3)])
}

pub fn war_drum(_: f32, _: f32) -> Recipe {
    Recipe::new(
        LUFS,
        [thump(165.0, 73.0, 0.4), sine(260.0, 175.0).fade(0.18).gain(0.4), roar(1800.0, 300.0, 0.16).gain(0.4)],
    )
}

pub fn snare(_: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, [noise().band(3200.0, 2000.0, 0.6).fade(0.22).drive(2.0), thump(280.0, 175.0, 0.1).gain(0.7)])
}

pub fn rim(_: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, [bell(440.0, 2.3).fade(0.07), snap(2000.0, 0.03).gain(0.7)])
}

pub fn hat(_: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, [noise().band(8500.0, 8000.0, 1.5).fade(0.07).drive(1.5)])
}

pub fn cymbal(_: f32, _: f32) -> Recipe {
    Recipe::new(LUFS, doubled(noise().band(7500.0, 5000.0, 0.9).swell(0.004).fade(1.8)))
}

pub fn campfire(_: f32, seconds: f32) -> Recipe {
    Recipe::new(LUFS, doubled(sparks(6.0).band(2300.0, 2300.0, 1.5).hold(seconds)))
}
