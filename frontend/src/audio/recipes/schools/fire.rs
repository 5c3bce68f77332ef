//! Fire roars and crackles.

use super::gathering;
use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{saw, sine, sparks};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{blaze, doubled, ping, roar, snap, thump, whoosh};

pub fn fireball() -> Recipe {
    Recipe::new(
        -22.0,
        [
            blaze(1100.0, 260.0).swell(0.05).hold(0.08).fade(0.35),
            sine(150.0, 330.0).swell(0.03).fade(0.12).drive(2.0).gain(0.5),
            sparks(120.0).band(3200.0, 2000.0, 2.0).swell(0.05).fade(0.35).gain(0.4),
        ],
    )
}

pub fn fireball_burst() -> Recipe {
    Recipe::new(-21.0, [thump(260.0, 130.0, 0.16).gain(0.6), blaze(1600.0, 600.0).fade(0.4)]).debris(
        9,
        0.4,
        (1400.0, 3800.0),
        |pitch| snap(pitch, 0.025).after(0.06).gain(0.7),
    )
}

/// It catches from one end to the other.
pub fn flame_wall() -> Recipe {
    let catching = [(0.0, 300.0, -0.6), (0.14, 420.0, -0.2), (0.28, 580.0, 0.2), (0.42, 800.0, 0.6)];
    Recipe::new(-20.0, [sparks(90.0).band(2400.0, 2000.0, 2.0).swell(0.4).hold(0.8).fade(0.8).drive(2.0).gain(0.5)])
        .with(catching.map(|(delay, pitch, pan)| blaze(pitch * 2.0, pitch).after(delay).swell(0.04).fade(0.3).pan(pan)))
        .with([blaze(420.0, 380.0).after(0.4).swell(0.2).hold(0.5).fade(0.9).gain(0.6)])
}

/// One breath of many, each played higher than the last.
pub fn flame_charge() -> Recipe {
    Recipe::new(
        -25.0,
        [
            blaze(330.0, 380.0).swell(0.06).hold(0.04).fade(0.12),
            saw(hz("D3"), hz("D3")).low(700.0, 700.0).swell(0.06).hold(0.04).fade(0.12).gain(0.7),
        ],
    )
}

pub fn flame_flash() -> Recipe {
    Recipe::new(
        -17.0,
        [ping(hz("D7")).hold(0.12).fade(0.1), ping(hz("A7")).hold(0.12).gain(0.5), snap(6000.0, 0.03).gain(0.6)],
    )
}

pub fn flame_burst() -> Recipe {
    Recipe::new(-16.5, [thump(200.0, 100.0, 0.2).gain(0.6), snap(1500.0, 0.06).gain(0.6)])
        .with(doubled(blaze(450.0, 3800.0).swell(0.02).hold(0.18).fade(0.55)))
        .echo(0.2, 0.8)
}

/// Wingbeats that quicken.
pub fn phoenix_forms() -> Recipe {
    let beats = [(0.0, 0.4), (0.42, 0.55), (0.76, 0.7), (1.02, 0.85), (1.22, 1.0), (1.36, 1.0)];
    Recipe::new(-18.0, [gathering(sparks(160.0).band(1800.0, 4500.0, 2.0)).gain(0.4)])
        .with(beats.map(|(delay, gain)| blaze(220.0, 700.0).after(delay).swell(0.06).fade(0.16).gain(gain)))
        .with([gathering(saw(hz("D3"), hz("A4")).low(500.0, 2500.0)).gain(0.2)])
}

/// Its cry.
pub fn phoenix() -> Recipe {
    Recipe::new(
        -16.0,
        [
            saw(900.0, 1750.0).band(1800.0, 2800.0, 2.5).swell(0.04).hold(0.12).fade(0.05),
            saw(1750.0, 1100.0)
                .band(2800.0, 1900.0, 2.5)
                .after(0.15)
                .swell(0.03)
                .hold(0.3)
                .fade(0.6)
                .vibrato(27.0, 0.7),
            blaze(500.0, 350.0).swell(0.1).hold(0.6).fade(1.2).flutter(4.0, 0.8).gain(0.7),
        ],
    )
    .echo(0.35, 1.4)
}

pub fn phoenix_dive() -> Recipe {
    Recipe::new(
        -14.0,
        [
            saw(2400.0, 500.0).band(3000.0, 900.0, 2.0).hold(0.1).fade(0.1).gain(0.6),
            thump(170.0, 60.0, 0.7).after(0.1).gain(0.7),
            whoosh(5000.0, 900.0, 0.01, 0.5).after(0.1).gain(0.6),
            sparks(130.0).band(3000.0, 1500.0, 2.0).after(0.3).hold(0.5).fade(1.2).drive(2.0).gain(0.4),
            roar(900.0, 150.0, 1.8).after(0.1).gain(0.5),
        ],
    )
    .with(doubled(blaze(1300.0, 450.0).after(0.1).hold(0.45).fade(1.3)))
    .echo(0.3, 1.5)
}
