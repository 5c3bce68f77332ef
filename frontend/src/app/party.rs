//! Hosting and joining, the lobby, and what the network brings.

use super::App;
use super::session::Session;
use crate::audio::Cue;
use crate::cli::party::{Hosting, announce};
use crate::cli::{FIGHT_VERSION, output};
use crate::saves::Filing;
use crate::text::{Text, say};
use crate::ui::{PartyWish, Sheet};
use std::net::IpAddr;
use std::time::Duration;
use throng_core::Error;
use throng_core::net::{
    Code, Entry, Guest, Host, Identity, Invite, NetEvent, NetSession, Parting, USUAL_PORT, own_addresses,
};

/// What the co-op screens show and change.
#[derive(Default)]
pub struct Gathering {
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

impl Gathering {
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
            self.farewell = self.company.part();
        }
    }

    pub(super) fn host(&mut self, hosting: Hosting) -> Result<(), Error> {
        let plan =
            hosting.plan(self.options.density_among(&self.modes.of(hosting.mode).densities(), self.is_software()));
        // The last party may still hold the port.
        self.farewell = Default::default();
        let host = Host::open(hosting.address, hosting.code, &self.identity(), plan)?;
        announce(host.invite());
        self.gathering.public_address = host.invite().address.to_string();
        self.company = NetSession::Host(Box::new(host));
        self.open(Sheet::Lobby);
        Ok(())
    }

    pub(super) fn knock(&mut self, invite: &Invite) -> Result<(), Error> {
        let mut identity = self.identity();
        if let Err(error) = identity.keep_in(&self.saves.folder) {
            self.tell_of(Filing::Records, error);
        }
        self.company = NetSession::Guest(Box::new(Guest::join(invite, &identity, self.saves.library.clone())?));
        self.gathering.invite = invite.to_string();
        self.open(Sheet::Lobby);
        Ok(())
    }

    fn host_as_chosen(&mut self) -> Result<(), Error> {
        let port = self.gathering.port.trim().parse().map_err(|_| Error::Invalid(self.text.get("coop-bad_port")))?;
        let address = (self.gathering.addresses[self.gathering.chosen], port).into();
        let chosen = Some(self.modes.of(&self.options.mode)).filter(|rules| rules.seats() > 1);
        let (mode, difficulty) = (chosen.unwrap_or(self.modes.night()).mode(), self.options.difficulty);
        let venture = self.standing().venture();
        self.host(Hosting { address, code: Code::generate(), mode, bots: 0, density: None, difficulty, venture })
    }

    fn use_clipboard(&mut self, wish: PartyWish) -> Result<(), arboard::Error> {
        let gathering = &mut self.gathering;
        match (&self.company, self.sheets.last()) {
            (NetSession::Host(host), _) if wish == PartyWish::Copy => {
                let invite = gathering.invite_to(host);
                gathering.clipboard()?.set_text(&invite).map(|()| gathering.copied = invite)
            }
            (_, Some(Sheet::Coop)) => gathering.clipboard()?.get_text().map(|pasted| {
                let last_word = pasted.split_whitespace().last().unwrap_or_default();
                gathering.invite =
                    last_word.chars().filter(|letter| !letter.is_control()).take(Gathering::LONGEST_INVITE).collect();
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn grant_in_party(&mut self, wish: PartyWish) -> Result<(), Error> {
        match wish {
            PartyWish::Host => self.host_as_chosen(),
            PartyWish::Join => self.knock(&Invite::parse(&self.gathering.invite, None)?),
            PartyWish::Copy | PartyWish::Paste => self
                .use_clipboard(wish)
                .map_err(|error| Error::Invalid(say!(self.text, "coop-no_clipboard", cause = error.to_string()))),
            PartyWish::ToLobby => self.go_back(),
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

    fn heed_news(&mut self, news: NetEvent) -> Result<(), Error> {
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
                    self.gathering.look_round();
                    self.open(Sheet::Coop);
                }
                self.alert("coop-title", explained(&parting, &self.text));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn hear_from_party(&mut self, seconds: f32) -> Result<(), Error> {
        let game = self.run.as_ref().map(|_| &mut self.session.game);
        for news in self.company.receive(&self.painter.gpu, Duration::from_secs_f32(seconds), game)? {
            self.heed_news(news)?;
        }
        let (Some(run), Some(party)) = (&mut self.run, self.company.party()) else { return Ok(()) };
        if party.is_playing && !run.is_over {
            run.members.clone_from(&party.members);
        }
        match self.company.paused_by() {
            Some(_) if !self.sheets.contains(&Sheet::Pause) => self.open(Sheet::Pause),
            None if self.sheets.last() == Some(&Sheet::Pause) => self.close_top(),
            _ => {}
        }
        Ok(())
    }
}
