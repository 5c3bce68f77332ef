//! A scenario that sets off every reaction.

use crate::pinned::{PinnedFight, Progress};
use throng_compute::Gpu;
use throng_core::{Error, Scenario};

pub const KNOWN_FIGHT_TOML: &str = include_str!("night.toml");

/// Every adapter is checked with this one before it is trusted.
pub const KNOWN_FIGHT: PinnedFight = PinnedFight { name: "night", hash: "2c018a754dfec592", play: known_fight };

fn known_fight(gpu: &Gpu, progress: Progress) -> Result<String, Error> {
    let scenario = Scenario::parse("the known fight", KNOWN_FIGHT_TOML, None)?;
    let mut run = scenario.start(gpu)?;
    while run.step()?.is_some() {
        progress(run.battle().tick() as f32 / scenario.ticks as f32)?;
    }
    Ok(run.finish()?.0.hash)
}
