//! `throng host` and `throng join`.

use super::headless;
use crate::app::Start;
use crate::cli::{self, Seat, Shared};
use crate::platform::error::AppError;
use crate::platform::output;
use crate::window;
use std::net::SocketAddr;
use throng_core::net::{Code, Invite, Plan, own_addresses, parse_address};
use throng_core::progress::CareerFile;
use throng_core::{Difficulty, GameOptions, Rules, Venture};

/// What the command line has settled of a party that is to be hosted.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub address: SocketAddr,
    pub code: Code,
    pub mode: &'static str,
    pub bots: u32,
    pub difficulty: Difficulty,
    pub density: Option<u32>,
    pub venture: Venture,
}

impl Hosting {
    pub fn plan(&self, usual_density: u32) -> Plan {
        Plan {
            mode: self.mode.into(),
            density: self.density.unwrap_or(usual_density),
            difficulty: self.difficulty,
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

fn in_window(shared: &Shared, rules: Rules, seat: &Seat, start: Start) -> Result<window::Request, AppError> {
    seat.name.as_deref().map(|name| CareerFile::new(&shared.data_dir()?, name).map_err(AppError::from)).transpose()?;
    if let Some(reason) = window::why_no_window() {
        return Err(AppError::Machine(format!("{reason}. With --headless, a bot takes the seat")));
    }
    Ok(window::Request { name: seat.name.clone(), is_verbose: seat.verbose, ..window::Request::new(rules, start) })
}

pub fn host(shared: &Shared, arguments: &cli::Host) -> Result<(), AppError> {
    let cli::Host { mode, seed, bots, mode_args, seat, .. } = arguments;
    let rules = shared.rules(mode)?;
    if rules.seats() == 1 {
        return Err(AppError::BadInput(format!("{} is for one player, so it cannot be hosted", rules.mode())));
    }
    let GameOptions { difficulty, venture, .. } = mode_args.options(&rules, None)?;
    let hosting = Hosting {
        address: parse_address(&arguments.bind)?,
        code: seat.code.as_deref().map_or(Ok(Code::generate()), Code::parse)?,
        mode: rules.mode(),
        bots: *bots,
        difficulty,
        density: mode_args.density,
        venture,
    };
    if seat.headless {
        return headless::host(shared, seat, &rules, hosting, seed.unwrap_or(1));
    }
    window::open(shared, window::Request { seed: *seed, ..in_window(shared, rules, seat, Start::Host(hosting))? })
}

pub fn join(shared: &Shared, cli::Join { invite, seat }: &cli::Join) -> Result<(), AppError> {
    shared.refuse_rules("a guest plays by the host's rules")?;
    let invite = Invite::parse(invite, seat.code.as_deref())?;
    if seat.headless {
        return headless::join(shared, seat, &invite);
    }
    window::open(shared, in_window(shared, shared.rules("night")?, seat, Start::Join(invite))?)
}
