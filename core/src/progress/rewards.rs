//! What a run pays one seat. The window, `run` and headless play all pay through this.

use super::profile::{Date, Feats, RunRewards};
use super::{Career, Payout, PayoutTimer};
use crate::replay::Opening;
use crate::{Battle, Notice, Rules};

/// One seat's account of one run.
#[derive(Clone, Debug)]
pub struct RunLedger {
    run: String,
    seat: usize,
    /// The XP of a campaign's earlier sittings.
    brought: u64,
    timer: PayoutTimer,
    xp: u64,
    settled_seconds: u32,
}

impl RunLedger {
    pub fn new(opening: &Opening, seat: u8) -> Self {
        let (run, brought) = opening.paid(seat);
        Self { run, seat: seat.into(), brought, timer: PayoutTimer::default(), xp: 0, settled_seconds: 0 }
    }

    /// What tells this run from every other.
    pub fn run(&self) -> &str {
        &self.run
    }

    /// All that the run has paid so far.
    pub fn xp(&self) -> u64 {
        self.xp
    }

    /// How much of the run a profile has counted.
    pub fn settled_seconds(&self) -> u32 {
        self.settled_seconds
    }

    /// Whether it is time to pay. `notices` are those since it was last asked.
    pub fn is_due(&mut self, battle: &Battle, notices: &[Notice]) -> bool {
        self.timer.is_due(battle, notices)
    }

    /// What a campaign that is saved now must remember, so that it never pays the same XP again.
    pub fn paid(&self, battle: &Battle) -> (String, u64) {
        (self.run.clone(), battle.owed(self.seat).bringing(self.brought).total())
    }

    /// The change that pays a career all that the run has come to, or what a host has `granted` if that is more. It
    /// can be made any number of times, and returns what the run has done to the profile.
    ///
    /// A host's rules do not decide what a guest's profile may hold, so without `own_rules` a guest's goes by the
    /// built-in ones.
    pub fn pay(
        &mut self,
        battle: &Battle,
        granted: Payout,
        own_rules: Option<&Rules>,
        today: Date,
    ) -> impl Fn(&mut Career) -> Option<RunRewards> + Send + use<> {
        let payout = std::cmp::max_by_key(granted, battle.owed(self.seat), Payout::total).bringing(self.brought);
        let result = battle.horde().and_then(|horde| horde.result(battle, self.seat));
        (self.xp, self.settled_seconds) =
            (self.xp.max(payout.total()), result.as_ref().map_or(0, |result| result.seconds));
        let rules =
            own_rules.or((self.seat == 0).then_some(battle.rules())).unwrap_or(battle.rules().kind().rules()).clone();
        let is_debugged = battle.horde().is_some() && result.is_none();
        let (run, feats) = (self.run.clone(), (!is_debugged).then(|| Feats::of(battle, self.seat)));
        move |career| {
            career.add(&run, payout);
            let settled = result.as_ref().map(|result| career.profile.settle(&rules, &run, result, today));
            feats.and_then(|feats| career.profile.settle_feats(&rules, &run, feats)).or(settled)
        }
    }
}
