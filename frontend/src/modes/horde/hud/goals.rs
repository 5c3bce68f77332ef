//! What a horde run counts toward in the player's profile, for the HUD to show as it goes.

use crate::app::App;
use crate::text::say;
use crate::ui::hud::Goal;
use std::collections::BTreeSet;
use throng_core::modes::horde::RunView;
use throng_core::progress::profile::Measure;

impl App {
    fn earning_run(&self) -> Option<RunView> {
        let battle = self.battle();
        self.run.as_ref().filter(|run| run.earns).and(battle.horde()).map(|horde| horde.view(battle))
    }

    /// The contract to aim for, and a mission that counts time, until each is met.
    pub fn goals(&self) -> Vec<Goal> {
        let Some(run) = self.earning_run() else { return Vec::new() };
        let (text, standing, density) = (&self.text, self.standing(), self.battle().density());
        let contract = standing.active_contract(run.venture, density, run.kills).map(|contract| Goal {
            name: say!(text, "run-contract", tier = contract.tier),
            reading: format!("{}/{}", text.count(run.kills), text.count(contract.kills)),
            share: run.kills as f32 / contract.kills as f32,
        });
        let timed = standing.missions((self.today)()).into_iter().find(|mission| mission.measure == Measure::Seconds);
        let unsettled = run.time.floor() - self.run.as_ref().map_or(0, |run| run.settled_seconds) as f32;
        let mission =
            timed.map(|mission| (mission.progress as f32 + unsettled, mission)).and_then(|(done, mission)| {
                (done < mission.goal as f32).then(|| Goal {
                    name: text.title("mission", mission.name),
                    reading: format!("{}/{} min", done as u64 / 60, mission.goal.div_ceil(60)),
                    share: done / mission.goal as f32,
                })
            });
        contract.into_iter().chain(mission).collect()
    }

    /// Those of this run's arena that earlier runs have found.
    pub fn known_landmarks(&self) -> Option<BTreeSet<String>> {
        let arena = usize::from(self.earning_run()?.venture.arena);
        let name = self.battle().rules().catalogue()?.arenas[arena].name;
        self.career.profile.record(name).map(|record| record.landmarks.clone())
    }
}
