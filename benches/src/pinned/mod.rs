//! Short fights whose hashes are known. Three unrelated drivers agree on each.

pub mod brisk;

use crate::measure::{Request, measure};
use crate::workloads::Fight;
use brisk::Brisk;
use serde::Serialize;
use throng_compute::Gpu;
use throng_core::{Bot, Error, Rules, Scenario};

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

pub const KNOWN_FIGHT_TOML: &str = include_str!("known_fight.toml");

/// Every adapter is checked with this one before it is trusted.
pub const KNOWN_FIGHT: PinnedFight = PinnedFight { name: "night", hash: "72c3733574391833", play: known_fight };

pub const PINNED_FIGHTS: [PinnedFight; 5] = [
    KNOWN_FIGHT,
    PinnedFight {
        name: "stair",
        hash: "f48c7dd9392f670a",
        play: |gpu, progress| by_bots(gpu, &Brisk::stair(), progress),
    },
    PinnedFight {
        name: "siege",
        hash: "cf66d127b2e7faa3",
        play: |gpu, progress| by_bots(gpu, &Brisk::siege(), progress),
    },
    PinnedFight {
        name: "horde",
        hash: "5a5355c4a2c65c3a",
        play: |gpu, progress| by_bots(gpu, &Brisk::horde(), progress),
    },
    PinnedFight { name: "combat", hash: "f91a11c686823c45", play: combat },
];

fn known_fight(gpu: &Gpu, progress: Progress) -> Result<String, Error> {
    let scenario = Scenario::parse("the known fight", KNOWN_FIGHT_TOML, None)?;
    let mut run = scenario.start(gpu)?;
    while run.step()?.is_some() {
        progress(run.battle().tick() as f32 / scenario.ticks as f32)?;
    }
    Ok(run.finish()?.0.hash)
}

fn by_bots(gpu: &Gpu, brisk: &Brisk, progress: Progress) -> Result<String, Error> {
    let (mut game, mut bots) =
        (brisk.opening.start(gpu)?, Vec::from_iter((0..brisk.opening.wardens as u8).map(Bot::new)));
    for tick in 0..brisk.ticks {
        let plays = brisk.plays(game.battle(), &mut bots);
        game.step_waiting(&plays)?;
        progress(tick as f32 / brisk.ticks as f32)?;
    }
    Ok(game.finish()?.hash)
}

fn combat(gpu: &Gpu, progress: Progress) -> Result<String, Error> {
    progress(0.0)?;
    let request = Request { ticks: 60, repeats: 1, ..Request::new(3000) };
    Ok(measure(gpu, &Fight::combat(&Rules::night()), &request, |_, _| ())?.hash)
}

impl PinnedFight {
    /// An error means that the fight could not be played, and says nothing of how the adapter computes.
    pub fn check(&self, gpu: &Gpu, progress: Progress) -> Result<Check, Error> {
        let found = (self.play)(gpu, progress)?;
        Ok(Check { name: self.name.into(), ok: found == self.hash, found })
    }
}
