//! Layers that many recipes share.

use super::layer::{Layer, bell, noise, saw, sine, triangle};

/// The weight of a blow.
pub fn thump(from: f32, to: f32, seconds: f32) -> Layer {
    sine(from, to).fade(seconds).drive(1.8)
}

/// The edge of a blow.
pub fn snap(pitch: f32, seconds: f32) -> Layer {
    noise().band(pitch, pitch * 0.7, 1.0).swell(0.001).fade(seconds).drive(1.5)
}

/// The body of an explosion.
pub fn roar(from: f32, to: f32, seconds: f32) -> Layer {
    noise().low(from, to).fade(seconds).drive(2.5)
}

pub fn whoosh(from: f32, to: f32, swell: f32, fade: f32) -> Layer {
    noise().band(from, to, 1.6).swell(swell).fade(fade)
}

pub fn ping(pitch: f32) -> Layer {
    sine(pitch, pitch).fade(0.15)
}

pub fn chime(pitch: f32) -> Layer {
    bell(pitch, if pitch < 1500.0 { 3.0 } else { 2.0 }).fade(0.7)
}

pub fn mallet(pitch: f32) -> Layer {
    triangle(pitch, pitch).low(pitch * 7.0, pitch * 1.5).fade(0.18)
}

pub fn pluck(pitch: f32) -> Layer {
    saw(pitch, pitch).low((pitch * 10.0).min(9000.0), pitch * 1.3).fade(0.45)
}

pub fn horn(pitch: f32) -> Layer {
    saw(pitch, pitch).low(1500.0 + pitch * 4.0, 250.0 + pitch * 2.5).swell(0.05).vibrato(5.2, 0.06).fade(0.5)
}

pub fn strings(pitch: f32) -> Layer {
    saw(pitch, pitch).low(500.0 + pitch * 2.0, 500.0 + pitch * 2.0).swell(0.35).fade(1.1)
}

/// The layer twice, a little out of tune and apart, so that it sounds like several players.
pub fn doubled(layer: Layer) -> [Layer; 2] {
    [(0.997, -0.55), (1.003, 0.55)].map(|(detune, pan)| {
        let mut player = layer.pan(pan).gain(0.7);
        player.pitch.0 *= detune;
        player.pitch.1 *= detune;
        player
    })
}

/// A sung "ah".
pub fn choir(pitch: f32) -> Layer {
    let vowel = (pitch * 2.0).max(750.0);
    saw(pitch, pitch).band(vowel, vowel, 2.0).swell(0.15).vibrato(5.5, 0.15).fade(0.9)
}

/// Wood or bone.
pub fn knock(pitch: f32) -> Layer {
    noise().band(pitch, pitch, 14.0).swell(0.001).fade(0.05).drive(1.5)
}

pub fn glass(pitch: f32) -> Layer {
    bell(pitch, 2.76).fade(0.3)
}

/// An electric arc, heard round these pitches.
pub fn buzz(from: f32, to: f32) -> Layer {
    saw(120.0, 105.0).band(from, to, 2.0).vibrato(61.0, 5.0).drive(3.0)
}

/// Flames in a draught.
pub fn blaze(from: f32, to: f32) -> Layer {
    noise().band(from, to, 1.0).flutter(17.0, 0.45).drive(2.0)
}
