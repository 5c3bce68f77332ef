//! Lightning buzzes and cracks.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{Layer, noise, saw, sine, sparks, square};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{buzz, doubled, roar, snap, thump};

/// The air tearing.
fn crack(seconds: f32) -> Layer {
    noise().high(2500.0, 900.0).fade(seconds).flutter(47.0, 0.8).drive(3.0)
}

/// A whine that climbs until it pops, and leaves the stunned humming.
pub fn overload() -> Recipe {
    Recipe::new(
        -23.0,
        [
            sine(900.0, 2700.0).hold(0.06).fade(0.02).gain(0.5),
            crack(0.05).after(0.08).gain(0.8),
            square(hz("E4"), hz("D4")).band(650.0, 600.0, 2.0).after(0.1).hold(0.15).fade(0.25).flutter(24.0, 1.0),
        ],
    )
}

/// Five leaps, each lower.
pub fn chain_lightning() -> Recipe {
    let leaps = [(4400.0, 0.0), (3100.0, -0.5), (2200.0, 0.5), (1550.0, -0.3), (1100.0, 0.3)];
    Recipe::new(-21.0, [snap(5200.0, 0.03)])
        .with(
            leaps.into_iter().zip(0..).map(|((pitch, pan), nth)| {
                buzz(pitch, pitch).after(0.085 * nth as f32).hold(0.025).fade(0.04).pan(pan)
            }),
        )
        .echo(0.15, 0.5)
}

pub fn lightning_spear() -> Recipe {
    Recipe::new(
        -19.0,
        [
            crack(0.08).gain(0.8),
            saw(700.0, 4200.0).band(1200.0, 6000.0, 3.0).hold(0.16).fade(0.12).vibrato(90.0, 2.0),
            square(hz("A3"), hz("A3")).band(900.0, 900.0, 1.0).hold(0.1).fade(0.4).flutter(50.0, 0.9).gain(0.5),
        ],
    )
    .echo(0.2, 0.7)
}

/// The charge climbs for as long as the circle shows.
pub fn thunder_warning() -> Recipe {
    Recipe::new(
        -22.0,
        [
            buzz(1500.0, 5500.0).swell(0.3).hold(0.46).fade(0.05).gain(0.7),
            sine(1900.0, 3800.0).swell(0.3).hold(0.46).fade(0.05).flutter(16.0, 1.0).gain(0.4),
            sparks(140.0).high(4000.0, 4000.0).swell(0.5).hold(0.25).fade(0.05).gain(0.5),
        ],
    )
}

pub fn thunder_strike() -> Recipe {
    Recipe::new(
        -15.5,
        [
            crack(0.12),
            crack(0.3).after(0.11),
            thump(220.0, 95.0, 0.3).after(0.11).gain(0.7),
            noise().band(520.0, 240.0, 1.2).after(0.2).swell(0.1).fade(1.3).flutter(7.0, 0.7).drive(2.0).gain(0.7),
        ],
    )
    .echo(0.3, 1.3)
}

pub fn clouds_gather() -> Recipe {
    Recipe::new(-18.0, [gathering(roar(110.0, 420.0, 0.0).flutter(5.0, 0.7))])
        .with([0.35, 0.75, 1.0, 1.17, 1.3].map(|delay| buzz(3000.0, 2400.0).after(delay).fade(0.09).gain(0.45 * delay)))
}

/// The bolt strikes the Elementalist, and a hum stays.
pub fn stormcaller() -> Recipe {
    Recipe::new(-14.5, [crack(0.45), thump(130.0, 45.0, 0.6).gain(0.5), roar(900.0, 120.0, 2.0).gain(0.35)])
        .notes("D4 A4 D5", 0.0, |pitch| {
            doubled(saw(pitch, pitch).low(1500.0, 5000.0).swell(0.25).hold(0.5).fade(0.9).flutter(30.0, 0.8).gain(0.5))
        })
        .echo(0.3, 1.5)
}

pub fn storm_bolt() -> Recipe {
    Recipe::new(
        -19.0,
        [
            crack(0.16),
            buzz(1400.0, 500.0).hold(0.05).fade(0.25).gain(0.7),
            roar(380.0, 160.0, 0.55).after(0.16).swell(0.06).flutter(9.0, 0.6).gain(0.5),
        ],
    )
    .echo(0.2, 0.9)
}
