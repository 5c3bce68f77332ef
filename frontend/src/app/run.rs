//! The run that the player is in, and what it does to the player's saves.

use super::player::PlayerData;
use super::session::Session;
use crate::options::Options;
use crate::presentation::RewardSounds;
use crate::ui::screens::ModeList;
use crate::ui::{PlayerView, RunProgress};
use throng_core::net::Member;
use throng_core::progress::profile::RunRewards;
use throng_core::progress::{Payout, RunLedger};
use throng_core::replay::{Opening, Tape};
use throng_core::{Command, Gifts, Notice};

pub struct Run {
    /// As its opening has it.
    pub name: String,
    /// A scenario does not.
    pub earns: bool,
    pub tape: Tape,
    /// By seat, in a party.
    pub members: Vec<Member>,
    /// The host has gone back to the lobby.
    pub is_over: bool,
    /// The saved campaign is this run's, and ends with it.
    pub is_saved: bool,
    /// Whether the game has been told of `upgrades`.
    pub has_sent_upgrades: bool,
    /// What the player brings as the Elementalist.
    upgrades: Option<Gifts>,
    locked_weapons: u64,
    ledger: RunLedger,
    rewards: Option<RunRewards>,
    level_before: u32,
}

impl Run {
    pub fn new(
        session: &Session,
        opening: &Opening,
        tape: Tape,
        (player, modes): (&PlayerData, &ModeList),
        options: &Options,
    ) -> Self {
        let (mode, battle, earns) = (&session.view.mode, session.game.battle(), !opening.is_scenario());
        let (profile, rules) = (&player.career.profile, battle.rules());
        let campaign = player.campaign.as_ref().filter(|_| session.seat() == 0 && earns);
        Self {
            name: opening.run.clone(),
            earns,
            tape,
            members: Vec::new(),
            is_over: false,
            is_saved: campaign.is_some_and(|campaign| mode.is_resumed_from(battle, campaign)),
            has_sent_upgrades: false,
            upgrades: (earns && mode.plays_elementalist(options))
                .then(|| profile.gifts(rules, profile.under(rules).signature())),
            locked_weapons: if rules.catalogue().is_some() { profile.under(rules).locked_weapons() } else { 0 },
            ledger: RunLedger::new(opening, session.seat() as u8),
            rewards: None,
            level_before: player.level(modes),
        }
    }

    pub fn progress<'a>(&'a self, player: PlayerView<'a>) -> RunProgress<'a> {
        RunProgress { player, ledger: &self.ledger, rewards: self.rewards.as_ref(), level_before: self.level_before }
    }

    /// Once in a run, as soon as the player has a hero.
    pub fn send_upgrades(&mut self, session: &mut Session) {
        let Some(hero) = session.game.battle().warden(session.seat()) else { return };
        let is_first_time = !std::mem::replace(&mut self.has_sent_upgrades, true);
        if let Some(upgrades) = self.upgrades.filter(|_| is_first_time && hero.is_undecided) {
            session.command(Command::Attune(upgrades));
            if self.locked_weapons != 0 {
                session.command(Command::Withhold { weapons: self.locked_weapons });
            }
        }
    }

    /// Pays what the run has come to, or what a host has `granted`. It can be done any number of times.
    pub fn pay(&mut self, session: &mut Session, granted: Payout, player: &mut PlayerData, modes: &ModeList) {
        let battle = session.game.battle();
        if self.earns {
            self.rewards =
                player.change_career(self.ledger.pay(battle, granted, Some(&modes.profile_rules), (player.today)()));
        }
        if let Some(rewards) = self.rewards.as_ref().filter(|_| battle.phase().is_end()) {
            session.view.scene.rewards = RewardSounds::of(rewards, battle.tick());
        }
    }

    /// Pays when that is due. The first seat also keeps a campaign at each dawn, and forgets it when it is won or lost.
    pub fn follow(&mut self, session: &mut Session, notices: &[Notice], player: &mut PlayerData, modes: &ModeList) {
        let (dawn, battle) = (session.pending.dawn.take(), session.game.battle());
        let is_over = battle.phase().is_final();
        let saves = self.earns && session.seat() == 0 && (dawn.is_some() || (is_over && self.is_saved));
        if self.ledger.is_due(battle, notices) || saves {
            self.pay(session, Payout::default(), player, modes);
        }
        if saves {
            let mut dawn = dawn.filter(|_| !is_over);
            dawn.iter_mut().for_each(|dawn| dawn.paid = Some(self.ledger.paid(session.game.battle())));
            self.is_saved = !is_over;
            player.keep_campaign(dawn);
        }
    }
}
