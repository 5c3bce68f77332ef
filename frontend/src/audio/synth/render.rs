//! Turns a layer into samples.

use super::layer::{Filter, Layer, Pass, Source, Wobble};
use super::pitch::ratio;
use super::{SAMPLE_RATE, frames_in};
use fundsp::prelude32 as dsp;
use fundsp::prelude32::{AudioUnit, Wave};
use std::f32::consts::TAU;

/// Mono samples that peak at 1. The seed picks the noise, and where a wave begins.
pub fn samples(layer: Layer, seed: u64) -> Vec<f32> {
    let seconds = f64::from(layer.seconds());
    let mut wave = Wave::render(SAMPLE_RATE.into(), seconds, source(layer, dsp::rnd1(seed)).as_mut());
    if let Some(filter) = layer.filter {
        wave = wave.filter(seconds, swept(filter, layer.seconds()).as_mut());
    }
    let mut samples = wave.remove_channel(0);
    shape(&mut samples, layer);
    samples
}

fn source(layer: Layer, random: f64) -> Box<dyn AudioUnit> {
    let pitch_at = move |t: f32| layer.pitch.at(t / layer.seconds()) * ratio(swing(layer.vibrato, t));
    let pitch = dsp::lfo(pitch_at);
    let sine = || dsp::sine().phase(0.0);
    let noise = dsp::noise().seed((random * f64::from(u32::MAX)) as u64);
    match layer.source {
        Source::Sine => Box::new(pitch >> sine()),
        Source::Triangle => Box::new(pitch >> dsp::triangle().phase(0.0)),
        Source::Saw => Box::new(pitch >> dsp::saw().phase(random as f32)),
        Source::Square => Box::new(pitch >> dsp::square().phase(random as f32)),
        Source::Bell(overtone) => {
            let modulator = layer.pitch.0 * overtone;
            // The overtones die before the note does, and a high bell has fewer, or they would alias.
            let brightness = (3000.0 / modulator).min(1.5);
            let depth = dsp::lfo(move |t: f32| modulator * brightness * (-5.0 * t / layer.seconds()).exp());
            Box::new((pitch + (dsp::dc(modulator) >> sine()) * depth) >> sine())
        }
        Source::Noise => Box::new(noise),
        Source::Sparks(a_second) => {
            let share = a_second / SAMPLE_RATE as f32;
            Box::new(noise >> dsp::shape_fn(move |x| if x.abs() < share { x / share } else { 0.0 }))
        }
    }
}

fn swept(filter: Filter, seconds: f32) -> Box<dyn AudioUnit> {
    let inputs = dsp::pass() | dsp::lfo(move |t: f32| filter.cutoff.at(t / seconds)) | dsp::dc(filter.q);
    match filter.pass {
        Pass::Low => Box::new(inputs >> dsp::lowpass()),
        Pass::Band => Box::new(inputs >> dsp::bandpass()),
        Pass::High => Box::new(inputs >> dsp::highpass()),
    }
}

fn shape(samples: &mut [f32], layer: Layer) {
    let (swell, fade) = (frames_in(layer.swell) as f32, frames_in(layer.fade) as f32);
    let length = samples.len() as f32;
    let mut peak = f32::MIN_POSITIVE;
    for (index, sample) in samples.iter_mut().enumerate() {
        let index = index as f32;
        let (risen, left) = ((index / swell).min(1.0), ((length - index) / fade).min(1.0));
        *sample *= risen * risen * left * left * left;
        if layer.flutter.depth > 0.0 {
            *sample *= 1.0 + (swing(layer.flutter, index / SAMPLE_RATE as f32) - layer.flutter.depth) / 2.0;
        }
        peak = peak.max(sample.abs());
    }
    let fully_driven = layer.drive.tanh();
    for sample in samples {
        *sample /= peak;
        if layer.drive > 0.0 {
            *sample = (*sample * layer.drive).tanh() / fully_driven;
        }
    }
}

fn swing(wobble: Wobble, seconds: f32) -> f32 {
    wobble.depth * (TAU * wobble.rate * seconds).cos()
}
