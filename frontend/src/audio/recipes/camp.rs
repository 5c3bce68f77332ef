//! The cards and the stands, between waves.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{chime, doubled, horn, mallet, pluck, snap, thump, whoosh};

pub fn deal() -> Recipe {
    Recipe::new(
        -27.0,
        [
            whoosh(1500.0, 5200.0, 0.05, 0.08),
            snap(2600.0, 0.02).after(0.075).gain(0.6),
            sine(260.0, 170.0).after(0.075).fade(0.04).gain(0.25),
        ],
    )
}

pub fn turn_common() -> Recipe {
    Recipe::new(
        -24.0,
        [
            whoosh(3600.0, 1700.0, 0.025, 0.06).gain(0.6),
            mallet(hz("D5")).after(0.04).fade(0.28),
            mallet(hz("D4")).after(0.04).gain(0.4),
        ],
    )
    .echo(0.15, 0.5)
}

pub fn turn_rare() -> Recipe {
    Recipe::new(
        -21.0,
        [whoosh(4200.0, 2000.0, 0.025, 0.06).gain(0.6), mallet(hz("D4")).after(0.04).fade(0.3).gain(0.5)],
    )
    .notes("D5 A5 E6", 0.06, |pitch| doubled(chime(pitch).after(0.04)))
    .echo(0.3, 0.9)
}

pub fn gather_epic() -> Recipe {
    Recipe::new(
        -20.0,
        [whoosh(500.0, 7000.0, 0.48, 0.05), sine(220.0, 1175.0).swell(0.48).fade(0.05).flutter(24.0, 0.6).gain(0.4)],
    )
    .notes("A3 E4 A4", 0.0, |pitch| doubled(saw(pitch, pitch).low(400.0, 6000.0).swell(0.48).fade(0.05).gain(0.4)))
}

pub fn turn_epic() -> Recipe {
    Recipe::new(-16.0, [thump(170.0, 55.0, 0.5), noise().band(8000.0, 4500.0, 0.8).fade(1.0).gain(0.35)])
        .notes("D3 A3 D4 F4 A4", 0.0, |pitch| doubled(horn(pitch).swell(0.005).hold(0.1).fade(1.1).gain(0.45)))
        .notes("D6 F6 A6 C7 D7", 0.06, |pitch| [chime(pitch).fade(0.9).gain(0.35)])
        .echo(0.35, 1.4)
}

pub fn card_lands() -> Recipe {
    Recipe::new(
        -22.0,
        [
            thump(200.0, 85.0, 0.12),
            snap(1400.0, 0.035).gain(0.6),
            pluck(hz("D4")).fade(0.3).gain(0.6),
            mallet(hz("A4")).gain(0.4),
        ],
    )
    .echo(0.12, 0.5)
}

pub fn buy() -> Recipe {
    Recipe::new(-21.0, [thump(240.0, 120.0, 0.07).gain(0.6), snap(2000.0, 0.03).gain(0.6)])
        .debris(6, 0.14, (3000.0, 5200.0), |pitch| bell(pitch, 1.41).fade(0.07).gain(0.4))
        .notes("C6 F6", 0.08, |pitch| [chime(pitch).after(0.08).fade(0.5).gain(0.7)])
        .echo(0.2, 0.6)
}

pub fn reroll() -> Recipe {
    Recipe::new(-24.0, [noise().band(1300.0, 4200.0, 1.5).swell(0.04).hold(0.2).fade(0.1).flutter(32.0, 1.0)]).notes(
        "G4 A4 C5 D5 G5",
        0.0625,
        |pitch| [mallet(pitch).fade(0.09).gain(0.45)],
    )
}

pub fn feed() -> Recipe {
    Recipe::new(
        -21.0,
        [
            thump(230.0, 130.0, 0.07).gain(0.6),
            snap(700.0, 0.05).gain(0.6),
            noise().band(220.0, 1500.0, 0.9).swell(0.14).fade(0.6).flutter(17.0, 0.3).drive(1.5),
            sparks(100.0).band(2400.0, 3400.0, 2.0).swell(0.15).hold(0.2).fade(0.5).drive(2.0).gain(0.6),
            mallet(hz("D3")).swell(0.1).fade(0.6).gain(0.35),
        ],
    )
}

pub fn fold() -> Recipe {
    Recipe::new(
        -26.0,
        [
            whoosh(4000.0, 600.0, 0.04, 0.22),
            thump(170.0, 95.0, 0.08).after(0.15).gain(0.45),
            snap(900.0, 0.03).after(0.15).gain(0.4),
        ],
    )
}
