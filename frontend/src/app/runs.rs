//! A run's life: starting it, playing it, leaving it and taking it up again.

use super::session::Session;
use super::watch::Watch;
use super::{App, backdrop};
use crate::input::Controls;
use crate::saves::Job;
use crate::text::say;
use crate::ui::Sheet;
use std::ops::Range;
use std::time::SystemTime;
use throng_core::internal::coop::{Company, Member};
use throng_core::internal::profile::Reckoning;
use throng_core::internal::{Kept, Payout};
use throng_core::replay::{Opening, Recorder, Seated, Tape};
use throng_core::{Error, Game, GameOptions, Gifts, Notice};

/// The run that the player is in.
pub struct Run {
    pub(super) id: String,
    /// The XP of a campaign's earlier sittings.
    brought: u64,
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
    /// That its first dawn will replace her saved campaign.
    has_warned: bool,
    /// What she brings as the Elementalist, and whether she has said so.
    pub(super) gifts: Option<Gifts>,
    pub(super) has_attuned: bool,
    /// What a horde run has done to her profile.
    pub reckoning: Option<Reckoning>,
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
            has_warned: false,
            gifts: self.gifts_for(game.battle()).filter(|_| earns),
            has_attuned: false,
            reckoning: None,
        });
        self.session = Session::new(&mut self.painter, game, seat, bots)?;
        (self.is_cursor_free, self.stress, self.watch) = (self.session.scene.show.hand.is_open(), None, None);
        self.close_all();
        self.controls.release_all();
        self.attune();
        Ok(())
    }

    /// Puts the player in the first seat, and bots in the rest.
    pub(super) fn play_alone(&mut self, opening: &Opening) -> Result<(), Error> {
        self.leave_run(true);
        let (mut game, tape) = (opening.start(&self.painter.gpu)?, self.saves.library.tape(opening, 0));
        game.record(Recorder::new(opening, &tape).with_seats([Seated::player(&self.options.player(), self.level())]));
        self.enter(game, opening, tape, 0, 1..opening.wardens as u8)
    }

    fn opening(&mut self) -> Opening {
        let seed = self
            .seed
            .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 1_000_000);
        if let Company::Host(host) = &mut self.company {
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

    fn play_from(&mut self, opening: &Opening) -> Result<(), Error> {
        let Company::Host(host) = &mut self.company else { return self.play_alone(opening) };
        let tape = self.saves.library.tape(opening, 0);
        let (game, bots) = host.start(&self.painter.gpu, opening, &tape)?;
        self.enter(game, opening, tape, 0, bots)
    }

    pub(super) fn play(&mut self) -> Result<(), Error> {
        let opening = self.opening();
        self.play_from(&opening)
    }

    /// Alone, she has as many bots as she had companions. A campaign that cannot be taken up is kept all the same.
    pub(super) fn resume_campaign(&mut self) -> Result<(), Error> {
        let Some(campaign) = self.campaign.clone() else { return Ok(()) };
        let mut opening = self.opening();
        if matches!(self.company, Company::Alone) {
            (opening.wardens, self.options.mode) = (campaign.warden_count().max(1), "siege".into());
        }
        if let Err(error) = opening.taking_up(&campaign).and_then(|opening| self.play_from(&opening)) {
            self.alert("menu-campaign", error.to_string());
        }
        Ok(self.painter.gpu.check()?)
    }

    /// The first seat keeps a campaign at each dawn, and forgets it when it is won or lost.
    fn note_campaign(&mut self) {
        let (mut dawn, battle) = (self.session.intent.dawn.take(), self.session.game.battle());
        let (is_over, is_siege, owed) = (battle.phase().is_final(), battle.siege().is_some(), battle.owed(0));
        let Some(run) = self.run.as_mut().filter(|run| run.earns && self.session.seat() == 0) else { return };
        if dawn.is_some() || (is_over && run.is_saved) {
            run.is_saved = !is_over;
            dawn.iter_mut().for_each(|dawn| dawn.paid = Some((run.id.clone(), owed.bringing(run.brought).total())));
            self.pay(owed);
            self.keep_campaign(dawn.filter(|_| !is_over));
        } else if let Some(other) = self.campaign.as_ref().filter(|_| is_siege && !run.is_saved && !run.has_warned) {
            run.has_warned = true;
            self.alert("menu-campaign", say!(self.text, "menu-campaign_at_stake", day = other.night));
        }
    }

    pub(super) fn pay(&mut self, payout: Payout) {
        let Some(run) = self.run.as_mut().filter(|run| run.earns) else { return };
        let payout = payout.bringing(run.brought);
        // The end screen is right at once, and even if the save fails.
        self.career.add(&run.id, payout);
        run.xp = run.xp.max(payout.total());
        self.saves.order(Job::Pay { name: self.options.player(), run: run.id.clone(), payout });
        self.settle();
    }

    fn heed(&mut self, notices: &[Notice]) {
        let is_own = |seat: u8, session: &Session| usize::from(seat) == session.seat();
        for &notice in notices {
            self.log(notice);
            match notice {
                Notice::Dealt { seat, rerolled: false } if is_own(seat, &self.session) => self.is_cursor_free = true,
                Notice::Paid { seat, payout } if is_own(seat, &self.session) => {
                    self.pay(payout);
                    self.painter.canvas.focus.reset(0);
                }
                _ => {}
            }
        }
        self.note_campaign();
    }

    pub(super) fn advance_run(&mut self, seconds: f32) -> Result<(), Error> {
        if let Some(Err(error)) = self.run.as_ref().map(|run| run.tape.check()) {
            self.tell(say!(self.text, "trouble-storage", cause = error.to_string()));
        }
        self.attune();
        let is_in_control = self.is_in_control();
        if is_in_control {
            self.session.turn(&mut self.controls, &self.options, seconds);
        }
        let is_alone = matches!(self.company, Company::Alone);
        if is_alone && (self.is_covered() || (is_in_control && self.session.scene.show.has_map_open)) {
            self.controls.forget_taps();
            return Ok(());
        }
        let (was_open, mut untouched) = (self.session.scene.show.hand.is_open(), Controls::default());
        let controls = if is_in_control { &mut self.controls } else { &mut untouched };
        let controls = (!self.session.game.battle().phase().is_final()).then_some((controls, &self.options));
        let notices =
            self.session.advance((&mut self.painter, &mut self.pace), &mut self.company, seconds, controls)?;
        self.heed(&notices);
        let (battle, show) = (self.session.game.battle(), &mut self.session.scene.show);
        show.choosing.follow((battle, show.seat), is_alone, seconds, &mut show.noises);
        self.is_cursor_free &= !was_open || self.session.scene.show.hand.is_open();
        Ok(())
    }

    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        self.company.pause(false);
        if self.run.is_some() && self.end_screen_opened().is_none() {
            let notices = self.session.give_up(&mut self.painter, &mut self.company, &mut self.pace)?;
            self.heed(&notices);
        }
        self.close_all();
        Ok(())
    }

    /// Pays her and closes the replay, even with the GPU lost. A solo run that she does not end can be continued.
    pub(super) fn leave_run(&mut self, ends_it: bool) {
        let owed = self.session.game.battle().owed(self.session.seat());
        // A restore may have passed over the dawn that paid her, and a career takes no XP twice.
        self.pay(owed);
        let (level, game) = (self.level(), &mut self.session.game);
        let Some(run) = self.run.take() else { return };
        if let Company::Host(host) = &mut self.company {
            host.end_run(game, level);
        }
        if ends_it || !run.members.is_empty() {
            _ = game.end_recording();
        }
        game.stop_recording();
        if let Err(error) = run.tape.close() {
            self.tell(say!(self.text, "trouble-storage", cause = error.to_string()));
        }
        self.saves.order(Job::ListReplays);
    }

    /// To the lobby if she is in a party, and otherwise to the menu.
    pub(super) fn go_back(&mut self) -> Result<(), Error> {
        if self.run.is_some() {
            self.leave_run(true);
            (self.session, self.scenario) = (backdrop(&mut self.painter)?, None);
        }
        self.close_all();
        if !matches!(self.company, Company::Alone) {
            self.open(Sheet::Lobby);
        }
        Ok(())
    }

    pub(super) fn go_to_menu(&mut self) -> Result<(), Error> {
        self.go_back()?;
        self.part();
        self.close_all();
        Ok(())
    }

    /// What happened to the GPU, if it was lost in a run.
    pub fn loss_in_run(&self) -> Option<String> {
        self.painter.gpu.check_when_idle().err().filter(|_| self.run.is_some()).map(|error| error.to_string())
    }

    fn try_watching(&mut self, watch: Result<Watch, Error>) -> Result<(), Error> {
        match watch {
            Ok(watch) => self.start_watching(watch),
            Err(error) => self.alert("replays-title", error.to_string()),
        }
        Ok(self.painter.gpu.check()?)
    }

    pub(super) fn watch_kept(&mut self, nth: usize) -> Result<(), Error> {
        self.try_watching(Watch::new(&self.painter.gpu, self.replays[nth].replay.clone()))
    }

    pub(super) fn take_up_run(&mut self) -> Result<(), Error> {
        let Some(Kept { replay, path, .. }) = Kept::unfinished(&self.replays, &self.options.player()) else {
            return Ok(());
        };
        self.try_watching(Watch::to_continue(&self.painter.gpu, replay.clone(), path.clone()))
    }

    pub(super) fn advance_watch(&mut self, seconds: f32) -> Result<(), Error> {
        let Some(watch) = &mut self.watch else { return Ok(()) };
        watch.advance(&mut self.painter, (&mut self.controls, &self.options), seconds)?;
        if let Some(divergence) = watch.news() {
            let (tick, parts) = (divergence.tick.to_string(), divergence.parts.join(", "));
            if watch.deck.is_continuing {
                self.close_top();
            }
            self.alert("replays-title", say!(self.text, "replays-differs", tick = tick, parts = parts));
        }
        let Some((replay, mut game, path)) =
            self.watch.take_if(|watch| watch.has_caught_up()).and_then(Watch::into_run)
        else {
            return Ok(());
        };
        let (opening, tape) = (replay.opening.clone(), Tape::new(path));
        game.record(Recorder::resume(replay, &tape));
        self.enter(game, &opening, tape, 0, 1..opening.wardens as u8)?;
        // She is not thrown straight back into a wave.
        if self.end_screen_opened().is_none() {
            self.open(Sheet::Pause);
        } else {
            self.pay(self.session.game.battle().owed(0));
        }
        Ok(())
    }
}
