//! Hosting and joining, and what the network brings.

use super::session::Session;
use super::{App, Hosting};
use crate::audio::Cue;
use crate::options::DEFAULT_MODE;
use crate::platform::{FIGHT_VERSION, output};
use crate::saves::SaveKind;
use crate::text::{Text, say};
use crate::ui::{PartyAction, Screen};
use std::time::Duration;
use throng_core::Error;
use throng_core::net::{Code, Entry, Identity, Invite, NetEvent, NetSession, Parting};

fn explained(parting: &Parting, text: &Text) -> String {
    match parting {
        Parting::NoAnswer(address) => {
            say!(text, "parting-no_answer", address = address.to_string(), port = address.port().to_string())
        }
        Parting::OtherVersion { host, own } => say!(text, "parting-version", host = host.as_str(), own = own.as_str()),
        Parting::Full => text.get("parting-full"),
        Parting::HostLeft => text.get("parting-host_left"),
        Parting::Lost => text.get("parting-lost"),
        other => other.to_string(),
    }
}

impl App {
    fn identity(&self) -> Identity {
        Identity::new(FIGHT_VERSION, &self.options.player(), self.player.level(&self.modes))
    }

    pub(super) fn host(&mut self, hosting: Hosting) -> Result<(), Error> {
        let density =
            self.options.density_among(&self.modes.of(hosting.mode).rules.densities(), self.painter.is_software());
        self.party.host(hosting, density, &self.identity()).map(|()| self.open(Screen::Lobby))
    }

    pub(super) fn join(&mut self, invite: &Invite) -> Result<(), Error> {
        let (mut identity, saves) = (self.identity(), &self.player.saves);
        if let Err(error) = identity.keep_in(&saves.folder) {
            self.alerts.save_failed(&self.text, SaveKind::Records, error);
        }
        self.party.join(invite, &identity, saves.library.clone()).map(|()| self.open(Screen::Lobby))
    }

    fn host_as_chosen(&mut self) -> Result<(), Error> {
        let (form, chosen) = (&self.party.form, &self.modes.of(&self.options.mode).rules);
        let port = form.port.trim().parse().map_err(|_| Error::Invalid(self.text.get("coop-bad_port")))?;
        let (address, mode) =
            ((form.addresses[form.chosen], port).into(), if chosen.seats() > 1 { chosen.mode() } else { DEFAULT_MODE });
        let (difficulty, venture) = (self.options.difficulty, self.player.view(&self.modes).standing().venture());
        let map = self.options.map_among(&self.modes.of(mode).rules.maps());
        let danger = self.options.danger_up_to(self.player.career.profile.open_danger(&self.modes.of(mode).rules));
        self.host(Hosting {
            address,
            code: Code::generate(),
            mode,
            bots: 0,
            density: None,
            danger,
            difficulty,
            map,
            venture,
        })
    }

    pub(super) fn perform_in_party(&mut self, action: PartyAction) -> Result<(), Error> {
        let clipboard = match (action, &self.party.net) {
            (PartyAction::Host, _) => return self.host_as_chosen(),
            (PartyAction::Join, _) => return self.join(&Invite::parse(&self.party.form.invite, None)?),
            (PartyAction::ToLobby, _) => return self.go_back(),
            (PartyAction::Copy, NetSession::Host(host)) => self.party.form.copy(host),
            _ if self.screens.top() == Some(Screen::Coop) => self.party.form.paste(),
            _ => Ok(()),
        };
        clipboard.map_err(|error| Error::Invalid(say!(self.text, "coop-no_clipboard", cause = error.to_string())))
    }

    fn take_seat(&mut self, Entry { game, opening, seat, tape, is_restored, .. }: Entry) -> Result<(), Error> {
        if is_restored && self.run.is_some() {
            let fresh = Session::new(&mut self.painter, game, seat, 0..0)?;
            let earlier = std::mem::replace(&mut self.session, fresh);
            (self.session.angles, self.session.hints) = (earlier.angles, earlier.hints);
            self.session.is_cursor_free = earlier.is_cursor_free;
            // The upgrades may have been among the commands that the restore dropped.
            self.run.iter_mut().for_each(|run| run.has_sent_upgrades = false);
            return Ok(());
        }
        self.leave_run(true);
        self.enter(game, &opening, tape, seat, 0..0)
    }

    fn handle_event(&mut self, event: NetEvent) -> Result<(), Error> {
        match event {
            NetEvent::Came(_) if self.run.is_none() || self.is_covered() => {
                self.painter.canvas.focus.cues.push(Cue::Ready)
            }
            NetEvent::Desync(desync) => output::warn(format!("a guest's game was restored: {desync:?}")),
            NetEvent::TurnedAway { version } => output::note(format!("A guest with Throng {version} was turned away.")),
            NetEvent::Entered(entry) => self.take_seat(*entry)?,
            NetEvent::RunOver(payout) => {
                self.pay(payout);
                self.run.iter_mut().for_each(|run| run.is_over = true);
                if self.end_screen_opened().is_none() {
                    self.go_back()?;
                }
            }
            NetEvent::Parted(parting) => {
                self.verbose.log(&parting);
                self.go_to_menu()?;
                if parting != Parting::HostLeft {
                    self.party.form.find_addresses();
                    self.open(Screen::Coop);
                }
                self.alert("coop-title", explained(&parting, &self.text));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn poll_party(&mut self, seconds: f32) -> Result<(), Error> {
        let game = self.run.as_ref().map(|_| &mut self.session.game);
        for event in self.party.net.receive(&self.painter.gpu, Duration::from_secs_f32(seconds), game)? {
            self.handle_event(event)?;
        }
        let (Some(run), Some(party)) = (&mut self.run, self.party.net.party()) else { return Ok(()) };
        if party.is_playing && !run.is_over {
            run.members.clone_from(&party.members);
        }
        match self.party.net.paused_by() {
            Some(_) if !self.screens.open.contains(&Screen::Pause) => self.open(Screen::Pause),
            None if self.screens.top() == Some(Screen::Pause) => self.screens.pop(&mut self.painter.canvas.focus),
            _ => {}
        }
        Ok(())
    }
}
