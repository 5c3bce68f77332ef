//! The player's place in a party: alone, its host or a guest.

use crate::platform::output;
use crate::ui::Role;
use crate::ui::screens::coop::CoopForm;
use std::net::SocketAddr;
use throng_core::net::{Code, Farewell, Guest, Host, Identity, Invite, NetSession, Plan, own_addresses};
use throng_core::replay::Library;
use throng_core::{Difficulty, Error, Venture};

/// A party that is to be hosted.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub address: SocketAddr,
    pub code: Code,
    pub mode: &'static str,
    pub bots: u32,
    pub danger: u32,
    pub difficulty: Difficulty,
    pub map: u8,
    pub density: Option<u32>,
    pub venture: Venture,
}

impl Hosting {
    pub fn plan(&self, usual_density: u32) -> Plan {
        Plan {
            mode: self.mode.into(),
            density: self.density.unwrap_or(usual_density),
            danger: self.danger,
            difficulty: self.difficulty,
            map: self.map,
            bots: self.bots,
            venture: self.venture,
        }
    }
}

pub fn announce(invite: &Invite) {
    output::note(format!("Hosting. Friends join with: throng join {invite}"));
    if invite.address.ip().is_loopback() {
        let others: Vec<String> =
            own_addresses().iter().filter(|ip| !ip.is_loopback()).map(ToString::to_string).collect();
        let offer = if others.is_empty() { "its address".into() } else { others.join(" or ") };
        output::note(format!("note: only this machine can join. For others, give --bind {offer}"));
    } else {
        let port = invite.address.port();
        output::note(format!(
            "note: across the internet, forward UDP port {port} to this machine and give out your public address"
        ));
    }
}

pub struct Party {
    pub net: NetSession,
    pub form: CoopForm,
    farewell: Farewell,
}

impl Party {
    pub fn alone() -> Self {
        Self { net: NetSession::Alone, form: CoopForm::default(), farewell: Farewell::default() }
    }

    pub fn is_alone(&self) -> bool {
        matches!(self.net, NetSession::Alone)
    }

    /// In a run that the host has or has not left.
    pub fn role(&self, is_over: bool) -> Role {
        match self.net {
            NetSession::Alone => Role::Alone,
            NetSession::Host(_) => Role::Host,
            NetSession::Guest(_) => Role::Guest { can_go_back: is_over },
        }
    }

    pub fn leave(&mut self) {
        if !self.is_alone() {
            self.farewell = self.net.part();
        }
    }

    pub fn host(&mut self, hosting: Hosting, usual_density: u32, identity: &Identity) -> Result<(), Error> {
        // The last party may still hold the port.
        self.farewell = Farewell::default();
        let plan = hosting.plan(usual_density);
        let host = Host::open(hosting.address, hosting.code, identity, plan)?;
        announce(host.invite());
        self.form.public_address = host.invite().address.to_string();
        self.net = NetSession::Host(Box::new(host));
        Ok(())
    }

    pub fn join(&mut self, invite: &Invite, identity: &Identity, library: Library) -> Result<(), Error> {
        self.net = NetSession::Guest(Box::new(Guest::join(invite, identity, library)?));
        self.form.invite = invite.to_string();
        Ok(())
    }
}
