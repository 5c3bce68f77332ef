//! What a run counts toward in the player's profile.

use crate::modes::prelude::*;
use throng_core::modes::horde::RunView;
use throng_core::progress::profile::Measure;

pub struct Goal {
    pub name: String,
    pub reading: String,
    pub share: f32,
}

/// The contract to aim for, and a mission that counts time, until each is met.
pub fn of(hud: &HudContext, run: &RunView) -> Vec<Goal> {
    let Some(RunProgress { player, ledger, .. }) = hud.progress else { return Vec::new() };
    let (text, standing) = (hud.keys.text, player.standing());
    let contract = standing.active_contract(run.venture, hud.battle.density(), run.kills).map(|contract| Goal {
        name: say!(text, "run-contract", tier = contract.tier),
        reading: format!("{}/{}", text.count(run.kills), text.count(contract.kills)),
        share: run.kills as f32 / contract.kills as f32,
    });
    let timed = standing.missions(player.today).into_iter().find(|mission| mission.measure == Measure::Seconds);
    let mission = timed.and_then(|mission| {
        let done = mission.progress as f32 + (run.time.floor() - ledger.settled_seconds() as f32);
        (done < mission.goal as f32).then(|| Goal {
            name: text.title("mission", mission.name),
            reading: format!("{}/{} min", done as u64 / 60, mission.goal.div_ceil(60)),
            share: done / mission.goal as f32,
        })
    });
    contract.into_iter().chain(mission).collect()
}
