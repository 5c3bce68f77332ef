//! The Elementalist's spells. Each school has its own timbre, and each spell its own contour.

pub mod fire;
pub mod holy;
pub mod ice;
pub mod lightning;
pub mod nature;
pub mod shadow;

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{Layer, noise, sine, square, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, choir, doubled, knock, roar, strings, thump, whoosh};

/// An ultimate's build-up, in seconds.
const BUILD_UP: f32 = 1.5;

/// Grows from wherever it starts until the ultimate acts.
fn gathering(layer: Layer) -> Layer {
    layer.swell(0.55 * (BUILD_UP - layer.start)).hold(0.42 * (BUILD_UP - layer.start)).fade(0.12)
}

pub fn staff() -> Recipe {
    Recipe::new(
        -27.0,
        [
            triangle(1500.0, 560.0).swell(0.008).fade(0.13).vibrato(48.0, 1.0),
            whoosh(2600.0, 1100.0, 0.015, 0.1).gain(0.4),
            knock(420.0).gain(0.3),
        ],
    )
}

/// A spell that gutters out.
pub fn no_mana() -> Recipe {
    Recipe::new(
        -24.0,
        [
            square(700.0, 260.0).low(1500.0, 500.0).hold(0.12).fade(0.25).flutter(13.0, 1.0),
            noise().band(4200.0, 1500.0, 3.0).fade(0.15).gain(0.3),
        ],
    )
}

pub fn conjure() -> Recipe {
    Recipe::new(-23.0, [whoosh(700.0, 3000.0, 0.08, 0.2).gain(0.5)])
        .with(doubled(triangle(hz("F4"), hz("C6")).swell(0.04).hold(0.1).fade(0.25).vibrato(17.0, 1.5)))
        .echo(0.2, 0.6)
}

pub fn build_up() -> Recipe {
    Recipe::new(-18.0, [gathering(whoosh(300.0, 5000.0, 0.0, 0.0)).gain(0.4)])
        .with(doubled(gathering(triangle(hz("D3"), hz("D6")).flutter(12.0, 0.6))))
}

/// The light drains for two seconds.
pub fn eclipse_warning() -> Recipe {
    Recipe::new(-19.0, [sine(hz("D2"), hz("D2")).after(0.7).swell(1.25).fade(0.08).drive(2.0)])
        .notes("A6 F6 D6 A5 F5 D5 A4", 0.26, |pitch| [chime(pitch).fade(0.5).gain(0.45)])
        .notes("D3 E3", 0.0, |pitch| doubled(strings(pitch).after(0.4).swell(1.55).fade(0.08).gain(0.5)))
        .echo(0.2, 0.8)
}

pub fn eclipse() -> Recipe {
    Recipe::new(-14.5, [thump(90.0, 36.0, 1.3).gain(0.7), roar(700.0, 90.0, 1.4).gain(0.4)])
        .notes("D2 A2", 0.0, |pitch| doubled(choir(pitch).swell(0.01).fade(1.8).gain(0.5)))
        .notes("D6 A6 E7", 0.0, |pitch| doubled(chime(pitch).fade(2.0).flutter(7.0, 0.5).gain(0.5)))
        .echo(0.4, 1.8)
}
