//! Short fights whose hashes are known. Three unrelated drivers agree on each.

mod modes;
mod short_game;

pub use modes::*;
pub use short_game::ShortGame;

use crate::measure::{Request, measure};
use crate::workloads::Fight;
use serde::Serialize;
use throng_compute::Gpu;
use throng_core::{Error, Rules};

/// It is told how much of a fight is done, from 0 to 1, and may end it with an error.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> Result<(), Error>;

pub struct PinnedFight {
    pub name: &'static str,
    pub hash: &'static str,
    play: fn(&Gpu, Progress) -> Result<String, Error>,
}

/// Whether one thing came out as it must.
#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub name: String,
    pub ok: bool,
    /// The hash, or what went wrong.
    pub found: String,
}

const COMBAT: PinnedFight = PinnedFight {
    name: "combat",
    hash: "f91a11c686823c45",
    play: |gpu, progress| workload_hash(gpu, &Fight::combat(&Rules::night()), 3000, progress),
};

const MAZE: PinnedFight = PinnedFight {
    name: "maze",
    hash: "75f3b892721c2546",
    play: |gpu, progress| workload_hash(gpu, &Fight::maze(&Rules::night()), 2000, progress),
};

const ARMIES: PinnedFight = PinnedFight {
    name: "armies",
    hash: "ebe05f4a6832d024",
    play: |gpu, progress| workload_hash(gpu, &Fight::armies(&Rules::night()), 1500, progress),
};

fn workload_hash(gpu: &Gpu, fight: &Fight, monsters: u32, progress: Progress) -> Result<String, Error> {
    progress(0.0)?;
    Ok(measure(gpu, fight, &Request { ticks: 60, repeats: 1, ..Request::new(monsters) }, |_, _| ())?.hash)
}

impl PinnedFight {
    /// An error means that the fight could not be played, and says nothing of how the adapter computes.
    pub fn check(&self, gpu: &Gpu, progress: Progress) -> Result<Check, Error> {
        let found = (self.play)(gpu, progress)?;
        Ok(Check { name: self.name.into(), ok: found == self.hash, found })
    }
}
