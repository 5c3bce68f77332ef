//! Starting a run, playing it and leaving it.

use super::replay_viewer::ReplayViewer;
use super::run::Run;
use super::session::Session;
use super::{App, GameView};
use crate::input::Controls;
use crate::modes;
use crate::options::LastLook;
use crate::platform::log;
use crate::render::Angles;
use crate::saves::{SaveJob, SaveKind};
use crate::text::say;
use crate::ui::Screen;
use crate::ui::screens::replace::{AtStake, RunStart};
use std::ops::Range;
use std::path::PathBuf;
use std::time::SystemTime;
use throng_compute::units::SECOND;
use throng_core::net::NetSession;
use throng_core::progress::Payout;
use throng_core::replay::{Opening, Recorder, Replay, Seated, Tape};
use throng_core::{Error, Game, GameOptions, Notice};

impl App {
    pub(super) fn enter(
        &mut self,
        game: Game,
        opening: &Opening,
        tape: Tape,
        seat: u8,
        bots: Range<u8>,
    ) -> Result<(), Error> {
        self.session = Session::new(&mut self.painter, game, seat, bots)?;
        self.session.is_cursor_free = self.session.view.scene.hand.is_open();
        log::name_replay(tape.path());
        let run = Run::new(&self.session, opening, tape, (&self.player, &self.modes), &self.options);
        self.run.insert(run).send_upgrades(&mut self.session);
        self.screens.clear(&mut self.painter.canvas.focus);
        self.controls.release_all();
        Ok(())
    }

    /// Alone, the player has the first seat, and bots have the rest.
    pub(super) fn play(&mut self, opening: &Opening) -> Result<(), Error> {
        if let NetSession::Host(host) = &mut self.party.net {
            let tape = self.player.saves.library.tape(opening, 0);
            let (game, bots) = host.start(&self.painter.gpu, opening, &tape)?;
            return self.enter(game, opening, tape, 0, bots);
        }
        let mut game = opening.start(&self.painter.gpu)?;
        self.leave_run(true);
        let tape = self.player.saves.library.tape(opening, 0);
        let seated = Seated::player(&self.options.player(), self.player.level(&self.modes));
        game.record(Recorder::new(opening, &tape).with_seats([seated]));
        self.enter(game, opening, tape, 0, 1..opening.wardens as u8)
    }

    fn opening(&mut self) -> Opening {
        let by_clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 1_000_000;
        let seed = self.seed.unwrap_or_else(by_clock);
        if let NetSession::Host(host) = &mut self.party.net {
            return host.opening(&self.modes.of(&host.party().plan.mode).rules, seed);
        }
        let (rules, options) = (&self.modes.of(&self.options.mode).rules, &self.options);
        let options = GameOptions {
            seed,
            wardens: (options.bots + 1).min(rules.seats()),
            density: options.density_among(&rules.densities(), self.painter.is_software()),
            danger: options.danger_up_to(self.player.career.profile.open_danger(rules)),
            difficulty: options.difficulty,
            map: options.map_among(&rules.maps()),
            venture: modes::of(rules.kind()).venture(self.player.view(&self.modes)),
            ..GameOptions::default()
        };
        self.scenario.as_ref().map_or_else(|| Opening::new(rules, &options), Opening::of_scenario)
    }

    pub(super) fn at_stake(&self, start: RunStart) -> AtStake {
        let chosen = self.party.net.party().map_or(&self.options.mode, |party| &party.plan.mode);
        let with_campaigns = self.modes.with_campaigns().rules.mode();
        let mode = if start == RunStart::Resume { with_campaigns } else { chosen };
        // In a run, the player was asked about it before that one.
        let run =
            self.player.unfinished_run(&self.options, mode).filter(|_| self.party.is_alone() && self.run.is_none());
        let campaign = self.player.campaign.as_ref().filter(|_| mode == with_campaigns);
        let paid = campaign.and_then(|campaign| campaign.paid.as_ref());
        let is_one_run = run.zip(paid).is_some_and(|(run, paid)| paid.0 == run.replay.opening.paid(0).0);
        let (run_seconds, campaign_day) = (run.map(|run| run.replay.ticks / SECOND), campaign.map(|saved| saved.night));
        match start {
            RunStart::New if self.scenario.is_none() => AtStake { run_seconds, campaign_day },
            RunStart::Continue if !is_one_run => AtStake { run_seconds: None, campaign_day },
            RunStart::Resume if !is_one_run => AtStake { run_seconds, campaign_day: None },
            _ => AtStake::default(),
        }
    }

    /// It first asks before it replaces a run that could go on, unless the player `has_agreed`.
    pub(super) fn start_run(&mut self, start: RunStart, has_agreed: bool) -> Result<(), Error> {
        if let Some(Screen::Replace(_)) = self.screens.top() {
            self.screens.pop(&mut self.painter.canvas.focus);
        }
        match start {
            _ if !has_agreed && self.at_stake(start) != AtStake::default() => self.open(Screen::Replace(start)),
            RunStart::New => {
                let opening = self.opening();
                self.play(&opening)?;
            }
            RunStart::Continue => {
                if let Some(saved) = self.player.unfinished_run(&self.options, &self.options.mode).cloned() {
                    self.open_viewer(saved.replay, Some(saved.path))?;
                }
            }
            RunStart::Resume => self.resume_campaign()?,
        }
        Ok(())
    }

    /// Alone, a bot takes each companion's seat. A campaign that cannot be resumed is kept all the same.
    fn resume_campaign(&mut self) -> Result<(), Error> {
        let Some(campaign) = self.player.campaign.clone() else { return Ok(()) };
        if self.party.is_alone() {
            self.options.mode = campaign.rules()?.mode().into();
        }
        let mut opening = self.opening();
        if self.party.is_alone() {
            opening.wardens = campaign.warden_count().max(1);
        }
        self.play(&opening.taking_up(&campaign)?)
    }

    /// With the `path` of its file, the replay is played to its end and then continued.
    pub(super) fn open_viewer(&mut self, replay: Replay, path: Option<PathBuf>) -> Result<(), Error> {
        self.screens.viewer = Some(ReplayViewer::new(&self.painter.gpu, replay, path)?);
        self.open(Screen::Watch);
        Ok(())
    }

    pub(super) fn advance_viewer(&mut self, seconds: f32) -> Result<(), Error> {
        let Some(viewer) = &mut self.screens.viewer else { return Ok(()) };
        viewer.advance(&mut self.painter, (&mut self.controls, &self.options), seconds)?;
        if let Some(divergence) = viewer.news() {
            let (tick, parts) = (divergence.tick.to_string(), divergence.parts.join(", "));
            if viewer.timeline.is_continuing {
                self.screens.pop(&mut self.painter.canvas.focus);
            }
            self.alert("replays-title", say!(self.text, "replays-differs", tick = tick, parts = parts));
        }
        let caught_up = self.screens.viewer.take_if(|viewer| viewer.has_caught_up());
        let Some((replay, mut game, path)) = caught_up.and_then(ReplayViewer::into_run) else { return Ok(()) };
        let (opening, tape) = (replay.opening.clone(), self.player.saves.library.tape_to_continue(path));
        game.record(Recorder::resume(replay, &tape));
        self.enter(game, &opening, tape, 0, 1..opening.wardens as u8)?;
        if let Some(&LastLook { yaw, pitch, .. }) = self.options.last_look.as_ref().filter(|it| it.run == opening.run) {
            self.session.look(Angles { yaw, pitch });
        }
        // The player is not thrown straight back into a wave.
        if self.end_screen_opened().is_none() {
            self.open(Screen::Pause)
        } else {
            self.pay(Payout::default())
        }
        Ok(())
    }

    pub(super) fn pay(&mut self, granted: Payout) {
        self.run.iter_mut().for_each(|run| run.pay(&mut self.session, granted, &mut self.player, &self.modes));
    }

    fn handle_notices(&mut self, notices: &[Notice]) {
        let own = self.session.seat() as u8;
        for &notice in notices {
            self.verbose.log(notice);
            match notice {
                Notice::Dealt { seat, rerolled: false } if seat == own => self.session.is_cursor_free = true,
                Notice::Paid { seat, .. } if seat == own => self.painter.canvas.focus.reset(0),
                _ => {}
            }
        }
        self.run.iter_mut().for_each(|run| run.follow(&mut self.session, notices, &mut self.player, &self.modes));
    }

    pub(super) fn advance_run(&mut self, seconds: f32) -> Result<(), Error> {
        let (is_in_control, is_alone) = (self.is_in_control(), self.party.is_alone());
        let Some(run) = &mut self.run else { return Ok(()) };
        if let Err(error) = run.tape.check() {
            self.alerts.save_failed(&self.text, SaveKind::Records, error);
        }
        run.send_upgrades(&mut self.session);
        if is_in_control {
            self.session.turn(&mut self.controls, &self.options, seconds);
        }
        if is_alone && (self.is_covered() || (is_in_control && self.scene().has_map_open)) {
            self.controls.forget_taps();
            return Ok(());
        }
        let (was_open, mut untouched) = (self.scene().hand.is_open(), Controls::default());
        let controls = if is_in_control { &mut self.controls } else { &mut untouched };
        let controls = (!self.session.game.battle().phase().is_final()).then_some((controls, &self.options));
        let notices =
            self.session.advance((&mut self.painter, &mut self.stats), &mut self.party.net, seconds, controls)?;
        self.handle_notices(&notices);
        let (battle, GameView { mode, scene, .. }) = (self.session.game.battle(), &mut self.session.view);
        scene.picker.follow((&**mode, battle, scene.seat), is_alone, seconds, &mut scene.sounds);
        self.session.is_cursor_free &= !was_open || scene.hand.is_open();
        Ok(())
    }

    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        self.party.net.pause(false);
        if self.run.is_some() && self.end_screen_opened().is_none() {
            let notices = self.session.give_up(&mut self.painter, &mut self.party.net, &mut self.stats)?;
            self.handle_notices(&notices);
        }
        self.screens.clear(&mut self.painter.canvas.focus);
        Ok(())
    }

    /// Pays and closes the replay, even with the GPU lost. A solo run that is not ended can be continued.
    pub(super) fn leave_run(&mut self, ends_it: bool) {
        // A restore may have passed over the dawn that paid, and a career takes no XP twice.
        self.pay(Payout::default());
        let (Some(run), game) = (self.run.take(), &mut self.session.game) else { return };
        if let NetSession::Host(host) = &mut self.party.net {
            host.end_run(game, self.player.level(&self.modes));
        }
        if ends_it || !run.members.is_empty() {
            _ = game.end_recording();
        } else if self.session.view.scene.cursor.is_none() {
            let Angles { yaw, pitch } = self.session.angles;
            self.options.last_look = Some(LastLook { run: run.name, yaw, pitch });
        }
        game.stop_recording();
        if let Err(error) = run.tape.close() {
            self.alerts.save_failed(&self.text, SaveKind::Records, error);
        }
        self.player.saves.order(SaveJob::ListReplays);
    }

    /// To the lobby in a party, and otherwise to the menu.
    pub(super) fn go_back(&mut self) -> Result<(), Error> {
        if self.run.is_some() {
            self.leave_run(true);
            (self.session, self.scenario) = (Session::backdrop(&mut self.painter)?, None);
        }
        self.screens.clear(&mut self.painter.canvas.focus);
        if !self.party.is_alone() {
            self.open(Screen::Lobby);
        }
        Ok(())
    }

    pub(super) fn go_to_menu(&mut self) -> Result<(), Error> {
        self.go_back()?;
        self.party.leave();
        self.screens.clear(&mut self.painter.canvas.focus);
        Ok(())
    }
}
