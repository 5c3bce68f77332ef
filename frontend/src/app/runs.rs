//! A run's life: starting it, playing it, being paid for it and leaving it.

use super::session::Session;
use super::{App, backdrop};
use crate::input::Controls;
use crate::platform::log;
use crate::saves::{SaveJob, SaveKind};
use crate::ui::Screen;
use std::ops::Range;
use std::time::SystemTime;
use throng_core::net::{Member, NetSession};
use throng_core::progress::profile::RunRewards;
use throng_core::progress::{Payout, PayoutTimer};
use throng_core::replay::{Opening, Recorder, Seated, Tape};
use throng_core::{Error, Game, GameOptions, Gifts, Notice};

/// The run that the player is in.
pub struct Run {
    pub(super) id: String,
    /// The XP of a campaign's earlier sittings.
    pub(super) brought: u64,
    /// A scenario does not.
    pub earns: bool,
    tape: Tape,
    pub xp: u64,
    pub level_before: u32,
    /// By seat, in a party.
    pub members: Vec<Member>,
    /// The host has gone back to the lobby.
    pub is_over: bool,
    /// Her saved campaign is this run's, and ends with it.
    pub is_saved: bool,
    payout_timer: PayoutTimer,
    /// How much of a horde run her profile has counted.
    pub settled_seconds: u32,
    /// What she brings as the Elementalist, and whether she has said so.
    pub(super) gifts: Option<Gifts>,
    pub(super) has_attuned: bool,
    /// What a horde run has done to her profile.
    pub rewards: Option<RunRewards>,
}

impl App {
    pub(super) fn level(&self) -> u32 {
        self.career.level(self.modes.night()).0
    }

    pub(super) fn enter(
        &mut self,
        game: Game,
        opening: &Opening,
        tape: Tape,
        seat: u8,
        bots: Range<u8>,
    ) -> Result<(), Error> {
        let ((id, brought), earns, level_before) = (opening.paid(seat), !opening.is_scenario(), self.level());
        let saved = self.campaign.as_ref().filter(|_| seat == 0 && earns).zip(game.battle().siege());
        let is_saved = saved.is_some_and(|(saved, siege)| (saved.seed, saved.night) == (opening.seed, siege.night().0));
        let gifts = self.gifts_for(game.battle()).filter(|_| earns);
        self.session = Session::new(&mut self.painter, game, seat, bots)?;
        log::name_replay(tape.path());
        self.run = Some(Run {
            id,
            brought,
            earns,
            tape,
            xp: 0,
            level_before,
            members: Vec::new(),
            is_over: false,
            is_saved,
            payout_timer: PayoutTimer::default(),
            settled_seconds: 0,
            gifts,
            has_attuned: false,
            rewards: None,
        });
        self.is_cursor_free = self.scene().hand.is_open();
        self.close_all();
        self.controls.release_all();
        self.attune();
        Ok(())
    }

    /// Puts the player in the first seat, and bots in the rest.
    pub(super) fn play_alone(&mut self, opening: &Opening) -> Result<(), Error> {
        let mut game = opening.start(&self.painter.gpu)?;
        self.leave_run(true);
        let tape = self.saves.library.tape(opening, 0);
        game.record(Recorder::new(opening, &tape).with_seats([Seated::player(&self.options.player(), self.level())]));
        self.enter(game, opening, tape, 0, 1..opening.wardens as u8)
    }

    pub(super) fn opening(&mut self) -> Opening {
        let seed = self
            .seed
            .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 1_000_000);
        if let NetSession::Host(host) = &mut self.net {
            return host.opening(self.modes.of(&host.party().plan.mode), seed);
        }
        let (rules, options) = (self.modes.of(&self.options.mode), &self.options);
        let options = GameOptions {
            seed,
            wardens: (options.bots + 1).min(rules.seats()),
            density: options.density_among(&rules.densities(), self.is_software()),
            difficulty: options.difficulty,
            venture: rules.catalogue().map(|_| self.standing().venture()).unwrap_or_default(),
            ..GameOptions::default()
        };
        self.scenario.as_ref().map_or_else(|| Opening::new(rules, &options), Opening::of_scenario)
    }

    pub(super) fn play_from(&mut self, opening: &Opening) -> Result<(), Error> {
        let NetSession::Host(host) = &mut self.net else { return self.play_alone(opening) };
        let tape = self.saves.library.tape(opening, 0);
        let (game, bots) = host.start(&self.painter.gpu, opening, &tape)?;
        self.enter(game, opening, tape, 0, bots)
    }

    pub(super) fn play_anew(&mut self) -> Result<(), Error> {
        let opening = self.opening();
        self.play_from(&opening)
    }

    pub(super) fn pay(&mut self, payout: Payout) {
        let Some(run) = self.run.as_mut().filter(|run| run.earns) else { return };
        let payout = payout.bringing(run.brought);
        run.xp = run.xp.max(payout.total());
        let id = run.id.clone();
        self.change_career(move |career| career.add(&id, payout));
        self.settle();
    }

    fn handle_notices(&mut self, notices: &[Notice]) {
        let is_own = |seat: u8, session: &Session| usize::from(seat) == session.seat();
        for &notice in notices {
            self.log(notice);
            match notice {
                Notice::Dealt { seat, rerolled: false } if is_own(seat, &self.session) => self.is_cursor_free = true,
                Notice::Paid { seat, .. } if is_own(seat, &self.session) => self.painter.canvas.focus.reset(0),
                _ => {}
            }
        }
        if self.run.as_mut().is_some_and(|run| run.payout_timer.is_due(self.session.game.battle(), notices)) {
            self.pay(self.battle().owed(self.session.seat()));
        }
        self.note_campaign();
    }

    pub(super) fn advance_run(&mut self, seconds: f32) -> Result<(), Error> {
        if let Some(Err(error)) = self.run.as_ref().map(|run| run.tape.check()) {
            self.tell_of(SaveKind::Records, error);
        }
        self.attune();
        let is_in_control = self.is_in_control();
        if is_in_control {
            self.session.turn(&mut self.controls, &self.options, seconds);
        }
        let is_alone = self.is_alone();
        if is_alone && (self.is_covered() || (is_in_control && self.scene().has_map_open)) {
            self.controls.forget_taps();
            return Ok(());
        }
        let (was_open, mut untouched) = (self.scene().hand.is_open(), Controls::default());
        let controls = if is_in_control { &mut self.controls } else { &mut untouched };
        let controls = (!self.session.game.battle().phase().is_final()).then_some((controls, &self.options));
        let notices = self.session.advance((&mut self.painter, &mut self.stats), &mut self.net, seconds, controls)?;
        self.handle_notices(&notices);
        let (battle, scene) = (self.session.game.battle(), &mut self.session.view.scene);
        scene.picker.follow((battle, scene.seat), is_alone, seconds, &mut scene.sounds);
        self.is_cursor_free &= !was_open || self.scene().hand.is_open();
        Ok(())
    }

    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        self.net.pause(false);
        if self.run.is_some() && self.end_screen_opened().is_none() {
            let notices = self.session.give_up(&mut self.painter, &mut self.net, &mut self.stats)?;
            self.handle_notices(&notices);
        }
        self.close_all();
        Ok(())
    }

    /// Pays her and closes the replay, even with the GPU lost. A solo run that she does not end can be continued.
    pub(super) fn leave_run(&mut self, ends_it: bool) {
        let owed = self.battle().owed(self.session.seat());
        // A restore may have passed over the dawn that paid her, and a career takes no XP twice.
        self.pay(owed);
        let (level, game) = (self.level(), &mut self.session.game);
        let Some(run) = self.run.take() else { return };
        if let NetSession::Host(host) = &mut self.net {
            host.end_run(game, level);
        }
        if ends_it || !run.members.is_empty() {
            _ = game.end_recording();
        }
        game.stop_recording();
        if let Err(error) = run.tape.close() {
            self.tell_of(SaveKind::Records, error);
        }
        self.saves.order(SaveJob::ListReplays);
    }

    /// To the lobby if she is in a party, and otherwise to the menu.
    pub(super) fn go_back(&mut self) -> Result<(), Error> {
        if self.run.is_some() {
            self.leave_run(true);
            (self.session, self.scenario) = (backdrop(&mut self.painter)?, None);
        }
        self.close_all();
        if !self.is_alone() {
            self.open(Screen::Lobby);
        }
        Ok(())
    }

    pub(super) fn go_to_menu(&mut self) -> Result<(), Error> {
        self.go_back()?;
        self.part();
        self.close_all();
        Ok(())
    }
}
