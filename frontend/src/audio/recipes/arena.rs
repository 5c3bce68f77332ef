//! An arena: what is found in it, and its events.

use crate::audio::synth::Recipe;
use crate::audio::synth::layer::{bell, noise, saw, sine, sparks, square, triangle};
use crate::audio::synth::pitch::hz;
use crate::audio::synth::timbre::{
    blaze, chime, choir, doubled, glass, horn, knock, mallet, ping, pluck, roar, snap, strings, thump, whoosh,
};

/// Each of a stream is played a step higher.
pub fn mote() -> Recipe {
    Recipe::new(-29.0, [sine(hz("C6"), hz("F6")).fade(0.03).gain(0.5), ping(hz("F6")).after(0.02).fade(0.1)])
}

pub fn rune() -> Recipe {
    Recipe::new(-20.0, [knock(500.0), noise().band(900.0, 1500.0, 3.0).swell(0.02).fade(0.12).gain(0.4)])
        .notes("G4 D5", 0.16, |pitch| doubled(bell(pitch, 3.5).after(0.08).fade(0.7).flutter(12.0, 0.5)))
        .echo(0.3, 1.0)
}

/// The latch, the hinge and the hoard.
pub fn chest() -> Recipe {
    Recipe::new(
        -19.0,
        [
            knock(950.0),
            saw(45.0, 110.0).band(700.0, 1300.0, 8.0).after(0.06).swell(0.05).hold(0.25).fade(0.05).gain(0.6),
        ],
    )
    .notes("F5 A5 C6 F6 A6", 0.05, |pitch| doubled(chime(pitch).after(0.42).fade(0.9).gain(0.6)))
    .echo(0.3, 1.1)
}

/// A wheel is spun, and the bolts go back. The chest is heard over it.
pub fn vault() -> Recipe {
    Recipe::new(-20.0, (0..7).map(|nth| knock(2600.0).after(0.045 * nth as f32).gain(0.5)))
        .with([thump(120.0, 80.0, 0.25).after(0.36), roar(200.0, 320.0, 0.6).after(0.45).swell(0.2).gain(0.6)])
        .echo(0.25, 1.0)
}

/// A shop's bell, and a tune to haggle by.
pub fn merchant() -> Recipe {
    Recipe::new(-21.0, [0.0, 0.07, 0.15].map(|delay| glass(hz("G6")).after(delay).gain(0.5)))
        .notes("D4 F4 E4 A3", 0.13, |pitch| doubled(pluck(pitch).after(0.25).fade(0.3)))
        .echo(0.2, 0.7)
}

pub fn spring() -> Recipe {
    Recipe::new(-21.0, [whoosh(2500.0, 4500.0, 0.2, 0.7).gain(0.15)])
        .debris(18, 0.8, (700.0, 1700.0), |pitch| sine(pitch, pitch * 1.6).fade(0.06))
        .notes("A4 F5", 0.2, |pitch| [mallet(pitch).after(0.3).fade(0.7).gain(0.6)])
        .echo(0.3, 1.0)
}

/// Pages riffle, and something is understood.
pub fn library() -> Recipe {
    Recipe::new(
        -21.0,
        [noise().band(3000.0, 4500.0, 1.2).swell(0.03).hold(0.25).fade(0.08).flutter(19.0, 1.0).gain(0.7)],
    )
    .notes("G5 G6", 0.1, |pitch| [chime(pitch).after(0.32).fade(0.8)])
    .echo(0.25, 0.9)
}

pub fn forge() -> Recipe {
    let stroke = |delay: f32| [bell(hz("C6"), 2.76).after(delay).fade(0.35), snap(3000.0, 0.02).after(delay)];
    Recipe::new(-19.0, [0.0, 0.28, 0.56].into_iter().flat_map(stroke))
        .with([noise().band(6500.0, 4000.0, 1.2).after(0.75).swell(0.05).fade(0.6).gain(0.4)])
        .echo(0.25, 0.9)
}

pub fn altar() -> Recipe {
    Recipe::new(
        -18.0,
        [bell(hz("E3"), 1.41).fade(1.8), noise().band(5000.0, 2500.0, 5.0).swell(0.5).fade(0.8).gain(0.2)],
    )
    .notes("Bb5 A5 E5", 0.22, |pitch| doubled(choir(pitch).hold(0.2).gain(0.35)))
    .echo(0.4, 1.6)
}

/// Three snarls.
pub fn lair() -> Recipe {
    let snarl = |(delay, pitch, pan): (f32, f32, f32)| {
        let throat = saw(pitch, pitch * 0.8).band(pitch * 4.0, pitch * 7.0, 3.0).flutter(31.0, 0.8).drive(3.0);
        throat.after(delay).swell(0.05).hold(0.12).fade(0.2).pan(pan)
    };
    Recipe::new(-18.0, [(0.0, 95.0, -0.5), (0.3, 130.0, 0.5), (0.6, 70.0, 0.0)].map(snarl)).echo(0.3, 1.0)
}

pub fn inscription() -> Recipe {
    Recipe::new(
        -22.0,
        [noise().band(1800.0, 2600.0, 4.0).swell(0.02).hold(0.08).fade(0.03).flutter(45.0, 0.8).gain(0.4)],
    )
    .with(doubled(sine(hz("D5"), hz("D5")).after(0.1).swell(0.08).hold(0.15).fade(0.7)))
    .echo(0.35, 1.0)
}

pub fn resonance() -> Recipe {
    Recipe::new(-18.0, [])
        .notes("D4 A4 D5 A5 D6", 0.14, |pitch| doubled(sine(pitch, pitch).swell(0.15).hold(0.6).fade(1.0)))
        .echo(0.4, 1.6)
}

/// A far flute.
pub fn landmark() -> Recipe {
    Recipe::new(-21.0, doubled(strings(hz("D3")).hold(0.5).fade(1.2).gain(0.3)))
        .notes("A5 G5 D6", 0.3, |pitch| [triangle(pitch, pitch).swell(0.06).hold(0.18).fade(0.6).vibrato(5.0, 0.15)])
        .echo(0.45, 1.8)
}

/// The ground ticks faster and higher for the second that the player has.
pub fn ground_warning() -> Recipe {
    let ticks = [0.0, 0.28, 0.5, 0.67, 0.8, 0.9].map(|delay: f32| {
        let pitch = 520.0 * (1.0 + delay);
        square(pitch, pitch * 1.15).low(2600.0, 2600.0).after(delay).hold(0.04).fade(0.04)
    });
    Recipe::new(-19.0, ticks).with([roar(120.0, 400.0, 0.08).swell(0.9).gain(0.4)])
}

pub fn ground_bursts() -> Recipe {
    Recipe::new(
        -19.0,
        [
            snap(600.0, 0.1),
            thump(210.0, 140.0, 0.12).gain(0.6),
            noise().band(500.0, 2800.0, 2.5).swell(0.03).fade(0.35),
        ],
    )
    .debris(7, 0.3, (500.0, 1300.0), |pitch| knock(pitch).after(0.3).gain(0.5))
}

/// A roll of drums under a horn that climbs.
pub fn climax() -> Recipe {
    Recipe::new(
        -15.0,
        (0..8).map(|nth| thump(170.0, 110.0, 0.12).after(0.09 * nth as f32).gain(0.3 + 0.08 * nth as f32)),
    )
    .notes("A3 Bb3 E4", 0.36, |pitch| doubled(horn(pitch).hold(0.3).fade(0.7).drive(2.0).gain(0.6)))
    .with([noise().band(7000.0, 4500.0, 0.9).after(0.72).fade(1.5).gain(0.4)])
    .echo(0.35, 1.5)
}

/// A cork, and three gulps.
pub fn potion() -> Recipe {
    Recipe::new(-22.0, [sine(700.0, 1300.0).fade(0.03).gain(0.7)])
        .notes("A3 C4 F4", 0.13, |pitch| [sine(pitch, pitch * 1.7).after(0.12).swell(0.02).hold(0.03).fade(0.06)])
        .with([chime(hz("C6")).after(0.52).fade(0.4).gain(0.3)])
}

/// It fizzes, and goes to the head.
pub fn elixir() -> Recipe {
    Recipe::new(-22.0, [sparks(1200.0).band(3000.0, 7000.0, 3.0).swell(0.05).hold(0.15).fade(0.2).gain(0.6)])
        .with([triangle(hz("A5"), hz("A6")).after(0.15).swell(0.1).hold(0.15).fade(0.25).flutter(22.0, 0.8)])
        .echo(0.2, 0.6)
}

pub fn vigor() -> Recipe {
    Recipe::new(-20.0, [thump(150.0, 100.0, 0.1).gain(0.6), blaze(600.0, 2400.0).swell(0.2).fade(0.3).gain(0.4)])
        .with(doubled(saw(hz("A2"), hz("A3")).low(500.0, 3000.0).swell(0.08).hold(0.25).fade(0.2).drive(2.5)))
        .echo(0.2, 0.6)
}

pub fn ward() -> Recipe {
    Recipe::new(-21.0, [sine(hz("G4"), hz("G5")).swell(0.12).hold(0.05).fade(0.05).gain(0.6)])
        .with(doubled(bell(hz("G5"), 1.5).after(0.17).fade(0.7).flutter(18.0, 0.6)))
        .echo(0.25, 0.8)
}
