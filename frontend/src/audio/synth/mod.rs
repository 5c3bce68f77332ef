//! The synthesiser: a recipe is a list of layers, and a layer is a source, a filter and an envelope.

pub mod layer;
pub mod level;
pub mod pitch;
mod recipe;
mod render;
pub mod reverb;
pub mod timbre;

pub use recipe::Recipe;

/// Little here lies above 12 kHz, so a higher rate would only cost memory and time.
pub const SAMPLE_RATE: u32 = 32_000;

pub fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
