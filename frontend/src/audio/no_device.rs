//! In place of `device.rs` without the `desktop` feature, since cpal links ALSA.

use super::bank::Bank;
use super::mixer::Mixer;
use kira::backend::{Backend, Renderer};
use std::sync::Arc;

const ABSENT: &str = "this build has no sound";

pub struct Device;

impl Backend for Device {
    type Settings = ();
    type Error = &'static str;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Err(ABSENT)
    }

    fn start(&mut self, _: Renderer) -> Result<(), Self::Error> {
        Err(ABSENT)
    }
}

pub fn open(bank: Arc<Bank>) -> Result<Mixer<Device>, String> {
    Mixer::new(bank)
}

pub fn log_errors(_: &mut Device) {}
