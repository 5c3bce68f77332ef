//! Hosting and joining, the lobby, and what the network brings.

use super::App;
use super::session::Session;
use crate::audio::Cue;
use crate::cli::FIGHT_VERSION;
use crate::cli::party::{Hosting, announce};
use crate::platform::output;
use crate::saves::SaveKind;
use crate::text::{Text, say};
use crate::ui::{PartyAction, Screen};
use std::net::IpAddr;
use std::time::Duration;
use throng_core::Error;
use throng_core::net::{
    Code, Entry, Guest, Host, Identity, Invite, NetEvent, NetSession, Parting, USUAL_PORT, own_addresses,
};

/// What the co-op screens show and change.
#[derive(Default)]
pub struct CoopForm {
    /// This machine's, and which of them to host on.
    pub addresses: Vec<IpAddr>,
    pub chosen: usize,
    pub port: String,
    /// To join by.
    pub invite: String,
    /// What the host's invite gives as its address, which a forwarded port changes.
    pub public_address: String,
    /// The invite as it was last copied.
    copied: String,
    /// On some systems what is copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
}

impl CoopForm {
    pub const LONGEST_INVITE: usize = 200;

    pub(super) fn look_round(&mut self) {
        self.addresses = own_addresses();
        self.chosen = self.chosen.min(self.addresses.len() - 1);
        if self.port.is_empty() {
            self.port = USUAL_PORT.to_string();
        }
    }

    pub fn invite_to(&self, host: &Host) -> String {
        format!("{}/{}", self.public_address.trim(), host.invite().code)
    }

    pub fn has_copied(&self, host: &Host) -> bool {
        self.copied == self.invite_to(host)
    }

    fn clipboard(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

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
        Identity::new(FIGHT_VERSION, &self.options.player(), self.level())
    }

    pub(super) fn part(&mut self) {
        if !self.is_alone() {
            self.farewell = self.net.part();
        }
    }

    pub(super) fn host(&mut self, hosting: Hosting) -> Result<(), Error> {
        let plan =
            hosting.plan(self.options.density_among(&self.modes.of(hosting.mode).densities(), self.is_software()));
        // The last party may still hold the port.
        self.farewell = Default::default();
        let host = Host::open(hosting.address, hosting.code, &self.identity(), plan)?;
        announce(host.invite());
        self.form.public_address = host.invite().address.to_string();
        self.net = NetSession::Host(Box::new(host));
        self.open(Screen::Lobby);
        Ok(())
    }

    pub(super) fn join(&mut self, invite: &Invite) -> Result<(), Error> {
        let mut identity = self.identity();
        if let Err(error) = identity.keep_in(&self.saves.folder) {
            self.tell_of(SaveKind::Records, error);
        }
        self.net = NetSession::Guest(Box::new(Guest::join(invite, &identity, self.saves.library.clone())?));
        self.form.invite = invite.to_string();
        self.open(Screen::Lobby);
        Ok(())
    }

    fn host_as_chosen(&mut self) -> Result<(), Error> {
        let port = self.form.port.trim().parse().map_err(|_| Error::Invalid(self.text.get("coop-bad_port")))?;
        let address = (self.form.addresses[self.form.chosen], port).into();
        let chosen = Some(self.modes.of(&self.options.mode)).filter(|rules| rules.seats() > 1);
        let (mode, difficulty) = (chosen.unwrap_or(self.modes.night()).mode(), self.options.difficulty);
        let venture = self.standing().venture();
        self.host(Hosting { address, code: Code::generate(), mode, bots: 0, density: None, difficulty, venture })
    }

    fn use_clipboard(&mut self, action: PartyAction) -> Result<(), arboard::Error> {
        let form = &mut self.form;
        match (&self.net, self.screens.last()) {
            (NetSession::Host(host), _) if action == PartyAction::Copy => {
                let invite = form.invite_to(host);
                form.clipboard()?.set_text(&invite).map(|()| form.copied = invite)
            }
            (_, Some(Screen::Coop)) => form.clipboard()?.get_text().map(|pasted| {
                let last_word = pasted.split_whitespace().last().unwrap_or_default();
                form.invite =
                    last_word.chars().filter(|letter| !letter.is_control()).take(CoopForm::LONGEST_INVITE).collect();
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn perform_in_party(&mut self, action: PartyAction) -> Result<(), Error> {
        match action {
            PartyAction::Host => self.host_as_chosen(),
            PartyAction::Join => self.join(&Invite::parse(&self.form.invite, None)?),
            PartyAction::Copy | PartyAction::Paste => self
                .use_clipboard(action)
                .map_err(|error| Error::Invalid(say!(self.text, "coop-no_clipboard", cause = error.to_string()))),
            PartyAction::ToLobby => self.go_back(),
        }
    }

    fn take_seat(&mut self, Entry { game, opening, seat, tape, is_restored, .. }: Entry) -> Result<(), Error> {
        if is_restored && self.run.is_some() {
            let fresh = Session::new(&mut self.painter, game, seat, 0..0)?;
            let earlier = std::mem::replace(&mut self.session, fresh);
            (self.session.angles, self.session.hints) = (earlier.angles, earlier.hints);
            // Her gifts may have been among the commands that the restore dropped.
            self.run.iter_mut().for_each(|run| run.has_attuned = false);
            return Ok(());
        }
        self.leave_run(true);
        self.enter(game, &opening, tape, seat, 0..0)
    }

    fn handle_event(&mut self, news: NetEvent) -> Result<(), Error> {
        match news {
            NetEvent::Came(_) if self.run.is_none() || self.is_covered() => self.cue(Cue::Ready),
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
                self.log(&parting);
                self.go_to_menu()?;
                if parting != Parting::HostLeft {
                    self.form.look_round();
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
        for news in self.net.receive(&self.painter.gpu, Duration::from_secs_f32(seconds), game)? {
            self.handle_event(news)?;
        }
        let (Some(run), Some(party)) = (&mut self.run, self.net.party()) else { return Ok(()) };
        if party.is_playing && !run.is_over {
            run.members.clone_from(&party.members);
        }
        match self.net.paused_by() {
            Some(_) if !self.screens.contains(&Screen::Pause) => self.open(Screen::Pause),
            None if self.screens.last() == Some(&Screen::Pause) => self.close_top(),
            _ => {}
        }
        Ok(())
    }
}
