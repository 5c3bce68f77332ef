//! None of these needs an audio device. Set `THRONG_SOUNDS_DIR` to keep the WAV files and listen to them.

mod measure;
mod mixing;
mod music;
mod reopening;
mod rig;
mod sounds;

use super::bank::Bank;
use std::sync::{Arc, LazyLock};

static BANK: LazyLock<Arc<Bank>> = LazyLock::new(|| {
    let bank = Bank::empty();
    bank.fill();
    Arc::new(bank)
});
