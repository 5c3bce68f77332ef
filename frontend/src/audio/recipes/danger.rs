//! What threatens a warden. A warning rises, where nearly all else in a fight falls, so it stands out.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{saw, square, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, pluck, roar, snap, strings, thump, whoosh};

pub fn spit_warning() -> Recipe {
    Recipe::new(
        -17.0,
        [
            triangle(620.0, 1750.0).swell(0.03).hold(0.26).fade(0.1).vibrato(23.0, 1.4),
            saw(155.0, 440.0).band(900.0, 2800.0, 4.0).swell(0.05).hold(0.24).fade(0.1).flutter(23.0, 0.8).gain(0.7),
            whoosh(1500.0, 4500.0, 0.28, 0.1).gain(0.4),
        ],
    )
}

pub fn slam_warning() -> Recipe {
    Recipe::new(
        -15.0,
        [
            square(220.0, 520.0).low(1200.0, 3600.0).swell(0.03).hold(0.6).fade(0.12).flutter(10.0, 0.85).gain(0.7),
            whoosh(300.0, 2200.0, 0.62, 0.12).gain(0.5),
        ],
    )
    .with(doubled(saw(55.0, 130.0).low(450.0, 2000.0).swell(0.12).hold(0.5).fade(0.13).drive(2.5).gain(0.7)))
}

pub fn slam() -> Recipe {
    Recipe::new(
        -15.0,
        [thump(115.0, 33.0, 0.75).drive(3.0), roar(1300.0, 90.0, 0.85).gain(0.8), snap(750.0, 0.1).gain(0.8)],
    )
    .debris(9, 0.55, (450.0, 1700.0), |pitch| snap(pitch, 0.05).after(0.12).gain(0.3))
    .echo(0.2, 1.0)
}

pub fn hurt() -> Recipe {
    Recipe::new(
        -18.0,
        [
            thump(190.0, 58.0, 0.2),
            snap(950.0, 0.09).gain(0.8),
            saw(330.0, 155.0).band(1100.0, 520.0, 2.5).hold(0.03).fade(0.22).drive(3.0).gain(0.7),
            saw(349.0, 165.0).low(1800.0, 500.0).fade(0.22).gain(0.4),
        ],
    )
}

pub fn down() -> Recipe {
    Recipe::new(
        -16.0,
        [
            thump(150.0, 40.0, 0.5),
            roar(1600.0, 120.0, 0.6).gain(0.5),
            // A last heartbeat.
            thump(85.0, 48.0, 0.2).after(0.75).gain(0.6),
            thump(75.0, 44.0, 0.28).after(0.98).gain(0.45),
        ],
    )
    .notes("A4 F4 D4 A3", 0.14, |pitch| doubled(pluck(pitch).fade(0.8).gain(0.6)))
    .echo(0.3, 1.2)
}

pub fn rise() -> Recipe {
    Recipe::new(-18.0, [whoosh(400.0, 4000.0, 0.35, 0.35).gain(0.35), chime(hz("D6")).after(0.36).gain(0.5)])
        .notes("D4 A4 D5 A5", 0.09, |pitch| doubled(strings(pitch).swell(0.12).fade(0.8).gain(0.6)))
        .echo(0.3, 1.1)
}

pub fn dash() -> Recipe {
    Recipe::new(-19.0, [whoosh(5200.0, 700.0, 0.05, 0.3), triangle(340.0, 130.0).fade(0.16).gain(0.5)])
}

/// Drums that quicken, over the rumble of many feet.
pub fn incoming() -> Recipe {
    let drum = |(after, pitch): (f32, f32)| thump(pitch, pitch * 0.55, 0.3).drive(2.0).after(after);
    let beats = [(0.0, 150.0), (0.42, 160.0), (0.76, 175.0), (1.02, 190.0), (1.22, 210.0), (1.38, 240.0)];
    Recipe::new(-16.0, beats.map(drum)).with([whoosh(150.0, 900.0, 1.3, 0.5).flutter(14.0, 0.6).gain(0.6)])
}
