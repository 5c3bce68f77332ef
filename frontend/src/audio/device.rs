//! The system's default audio device.

use super::bank::Bank;
use super::mixer::Mixer;
use kira::backend::cpal::CpalBackend;
use std::sync::Arc;

pub type Device = CpalBackend;

pub fn open(bank: Arc<Bank>) -> Result<Mixer<Device>, String> {
    // ALSA would print several lines at every try.
    #[cfg(target_os = "linux")]
    let _unread = alsa::Output::local_error_handler();
    Mixer::new(bank)
}

/// cpal logs nothing by itself.
pub fn log_errors(device: &mut Device) {
    while let Some(error) = device.pop_error() {
        ::log::warn!(target: "cpal", "{error}");
    }
}
