//! What lies on the ground.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, saw, sine, sparks};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, mallet, ping, roar, snap, thump, whoosh};

pub fn coin() -> Recipe {
    Recipe::new(
        -26.0,
        [
            snap(6500.0, 0.012).gain(0.25),
            bell(hz("A5"), 2.0).fade(0.08).gain(0.7),
            bell(hz("D6"), 2.0).after(0.045).fade(0.24),
            ping(hz("D7")).after(0.045).gain(0.2),
        ],
    )
}

pub fn health() -> Recipe {
    Recipe::new(-21.0, [sine(260.0, 700.0).swell(0.01).fade(0.12).gain(0.6)])
        .notes("F4 A4 C5 F5", 0.06, |pitch| [mallet(pitch).swell(0.015).fade(0.45).after(0.04)])
        .echo(0.25, 0.7)
}

pub fn magnet() -> Recipe {
    Recipe::new(
        -21.0,
        [
            saw(90.0, 520.0).band(350.0, 2600.0, 4.0).swell(0.12).hold(0.25).fade(0.2).flutter(21.0, 0.7),
            sine(294.0, 1400.0).swell(0.2).hold(0.17).fade(0.2).vibrato(21.0, 0.8).gain(0.5),
            chime(hz("A6")).after(0.42).fade(0.3).gain(0.4),
        ],
    )
    .echo(0.2, 0.6)
}

pub fn beacon() -> Recipe {
    Recipe::new(-19.0, [bell(hz("D4"), 2.0).fade(1.1).gain(0.6), whoosh(900.0, 5000.0, 0.08, 0.5).gain(0.2)])
        .with(
            [(0.0, 1.0), (0.25, 0.5), (0.5, 0.25)]
                .map(|(delay, gain)| chime(hz("A5")).fade(0.5).after(delay).gain(gain)),
        )
        .echo(0.35, 1.2)
}

pub fn bomb() -> Recipe {
    Recipe::new(
        -14.0,
        [
            sine(1200.0, 2800.0).swell(0.03).fade(0.05).gain(0.3),
            snap(2400.0, 0.12).after(0.06).gain(0.8),
            thump(190.0, 29.0, 1.0).after(0.06),
            roar(8000.0, 170.0, 1.5).after(0.06),
            sparks(90.0).band(3000.0, 900.0, 2.0).after(0.2).fade(1.2).gain(0.4),
        ],
    )
    .echo(0.25, 1.4)
}

pub fn gem() -> Recipe {
    Recipe::new(-21.0, [whoosh(6000.0, 9500.0, 0.05, 0.35).gain(0.12)])
        .notes("D6 A6 E7 D7", 0.05, |pitch| doubled(chime(pitch).fade(0.55)))
        .echo(0.35, 0.9)
}
