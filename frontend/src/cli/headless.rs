//! One run of a party, with a bot in this machine's seat.

use super::args::{SeatArgs, Shared};
use super::destination;
use super::run::{game_time, ticks};
use super::saves::HeadlessSaves;
use crate::app::{Hosting, announce};
use crate::options::{DEFAULT_MODE, Options};
use crate::platform::{AppError, FIGHT_VERSION, log, output, signal};
use serde::Serialize;
use std::path::Path;
use std::time::{Duration, Instant};
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::net::{Entry, Guest, Host, Identity, Invite, Live, NetEvent, NetSession, Parting};
use throng_core::progress::{Payout, RunLedger};
use throng_core::replay::{Claim, Library, Opening, Tape};
use throng_core::summary::Summary;
use throng_core::{Bot, Game, Notice, Rules, StandIn};

const NAP: Duration = Duration::from_millis(3);

#[derive(Serialize)]
struct Seated<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    seat: u8,
    /// How often this game was put right from the host's.
    restores: u32,
}

struct HeadlessRun {
    ledger: RunLedger,
    game: Game,
    live: Live,
    stand_in: StandIn,
    tape: Tape,
    /// `None` until the hero has arrived, since `--seconds` counts from then.
    last_tick: Option<Ticks>,
    /// By the host, at the end.
    granted: Payout,
    restores: u32,
}

struct HeadlessParty<'a> {
    arguments: &'a SeatArgs,
    gpu: Gpu,
    net: NetSession,
    saves: Option<HeadlessSaves>,
    run: Option<HeadlessRun>,
    /// On the path of `--record`.
    _claim: Option<Claim>,
}

/// Returns the player's identity too.
fn sit_down<'a>(shared: &Shared, arguments: &'a SeatArgs) -> Result<(HeadlessParty<'a>, Identity), AppError> {
    let claim = arguments.record.as_deref().map(destination::claim_replay).transpose()?;
    if claim.is_some() {
        destination::prepare_folder(&shared.data_dir()?)?;
    }
    let saves = arguments.name.as_deref().map(|name| HeadlessSaves::open(shared, name)).transpose()?;
    let rules = Rules::of_mode(DEFAULT_MODE)?;
    let level = saves.as_ref().map_or(1, |saves| saves.career.level(&rules).0);
    let identity =
        Identity::new(FIGHT_VERSION, arguments.name.as_deref().unwrap_or(&Options::default().name).trim(), level);
    let (gpu, net) = (shared.open_gpu()?, NetSession::Alone);
    Ok((HeadlessParty { arguments, gpu, net, saves, run: None, _claim: claim }, identity))
}

impl HeadlessParty<'_> {
    fn enter(&mut self, opening: &Opening, game: Game, tape: Tape, seat: u8, bots: std::ops::Range<u8>) {
        log::name_replay(tape.path());
        let earlier = self.run.take().filter(|run| run.ledger.run() == opening.run);
        let (ledger, last_tick, restores) = earlier
            .map_or((RunLedger::new(opening, seat), None, 0), |run| (run.ledger, run.last_tick, run.restores + 1));
        let (live, stand_in) = (Live::new(seat, bots), StandIn::new(Bot::new(seat).with_endless(true)));
        self.run =
            Some(HeadlessRun { ledger, game, live, stand_in, tape, last_tick, granted: Payout::default(), restores });
    }

    /// Returns whether the run goes on.
    fn handle_event(&mut self, event: NetEvent) -> Result<bool, AppError> {
        match event {
            NetEvent::Came(name) => output::note(format!("{name} has joined.")),
            NetEvent::Went(name) => output::note(format!("{name} has left.")),
            NetEvent::TurnedAway { version } => output::note(format!("A guest with Throng {version} was turned away.")),
            NetEvent::Desync(desync) => output::warn(format!(
                "at tick {} the game in seat {} differed from this one ({}), and is being restored",
                desync.tick, desync.seat, desync.parts
            )),
            NetEvent::Entered(entry) => {
                let Entry { game, opening, seat, tape, is_restored, .. } = *entry;
                let how = if is_restored { "Restored from the host's game" } else { "Playing" };
                output::note(format!("{how} in seat {seat}, from {}.", game_time(game.battle())));
                self.enter(&opening, game, tape, seat, 0..0);
            }
            NetEvent::RunOver(payout) => {
                self.run.iter_mut().for_each(|run| run.granted = payout);
                output::note("The host has ended the run.");
                return Ok(false);
            }
            NetEvent::Parted(parting) if self.run.is_some() => {
                output::note(format!("The run is over for you, since {parting}."));
                return Ok(false);
            }
            NetEvent::Parted(parting @ (Parting::OtherVersion { .. } | Parting::Full)) => {
                return Err(AppError::BadInput(parting.to_string()));
            }
            NetEvent::Parted(parting) => return Err(AppError::Machine(parting.to_string())),
        }
        Ok(true)
    }

    /// Returns whether the run goes on.
    fn step(&mut self, elapsed: Duration) -> Result<bool, AppError> {
        for event in self.net.receive(&self.gpu, elapsed, self.run.as_mut().map(|run| &mut run.game))? {
            if !self.handle_event(event)? {
                return Ok(false);
            }
        }
        let Some(HeadlessRun { ledger, game, live, stand_in, last_tick, .. }) = &mut self.run else { return Ok(true) };
        if game.battle().wardens().get(usize::from(live.seat())).is_some_and(|warden| warden.is_present) {
            *last_tick = last_tick.or(self.arguments.seconds.map(|seconds| game.battle().tick() + ticks(seconds)));
        }
        live.stop_at(last_tick.unwrap_or(Ticks::MAX), matches!(self.net, NetSession::Host(_)));
        live.advance(game, &mut self.net, elapsed.as_secs_f32(), stand_in)?;
        let (battle, notices) = (game.battle(), std::mem::take(&mut stand_in.notices));
        if let Some(saves) = &mut self.saves {
            saves.follow(ledger, battle, &notices);
            if let Some(dawn) = stand_in.dawn.take().filter(|_| live.seat() == 0) {
                saves.keep_campaign(ledger, battle, dawn);
            }
        }
        for notice in &notices {
            match notice {
                _ if self.arguments.verbose => output::note(format!("{notice:?}")),
                Notice::WaveHeld(wave) => output::note(format!("Wave {wave} held at {}.", game_time(battle))),
                _ => {}
            }
        }
        Ok(!live.has_stopped(battle))
    }

    fn play(&mut self) -> Result<(), AppError> {
        let mut last = Instant::now();
        while !signal::has_come() && self.step(std::mem::replace(&mut last, Instant::now()).elapsed())? {
            self.net.send();
            std::thread::sleep(NAP);
        }
        Ok(())
    }

    /// Whatever ends it, the others are told, and the XP and the replay are kept.
    fn play_and_leave(mut self, shared: &Shared) -> Result<(), AppError> {
        let played = self.play();
        if let (NetSession::Host(host), Some(run)) = (&mut self.net, &self.run) {
            host.end_run(&run.game, 0);
        }
        let _farewell = self.net.part();
        let Some(HeadlessRun { mut ledger, mut game, live, tape, granted, restores, .. }) = self.run else {
            return played.and(signal::check("before a run began"));
        };
        let (seat, finished) = (live.seat(), game.wind_up());
        let saved = self.saves.map_or(Ok(()), |saves| saves.close(&mut ledger, game.battle(), granted));
        let shown = played
            .and(finished.map_err(AppError::from))
            .and_then(|(summary, _)| shared.print(&Seated { summary: &summary, seat, restores }, &summary));
        let kept = keep(tape, self.arguments.record.as_deref());
        AppError::gather([shown, kept, saved])
    }
}

/// Only a replay that was asked for is worth an error.
fn keep(tape: Tape, copy: Option<&Path>) -> Result<(), AppError> {
    let path = tape.path().to_owned();
    if let Some(copy) = copy {
        tape.close()?;
        let unread = |error| AppError::Machine(format!("cannot read {}: {error}", path.display()));
        destination::write(copy, &std::fs::read(&path).map_err(unread)?)?;
    } else if let Err(error) = tape.close() {
        output::warn(format!("the replay is not kept whole: {error}"));
        return Ok(());
    }
    output::note(format!("The replay is kept as {}.", copy.unwrap_or(&path).display()));
    Ok(())
}

pub fn host(shared: &Shared, arguments: &SeatArgs, rules: &Rules, hosting: Hosting, seed: u64) -> Result<(), AppError> {
    let ((mut table, identity), library) = (sit_down(shared, arguments)?, Library::in_data_folder(&shared.data_dir()?));
    let plan = hosting.plan(1);
    let mut host = Host::open(hosting.address, hosting.code, &identity, plan)?;
    let opening = host.opening(rules, seed);
    signal::listen();
    let tape = library.tape(&opening, 0);
    let (game, bots) = host.start(&table.gpu, &opening, &tape)?;
    announce(host.invite());
    table.net = NetSession::Host(Box::new(host));
    table.enter(&opening, game, tape, 0, bots);
    table.play_and_leave(shared)
}

pub fn join(shared: &Shared, arguments: &SeatArgs, invite: &Invite) -> Result<(), AppError> {
    let ((mut table, mut identity), folder) = (sit_down(shared, arguments)?, shared.data_dir()?);
    if let Err(error) = identity.keep_in(&folder) {
        output::warn(format!("this seat cannot be taken again after a restart: {error}"));
    }
    table.net = NetSession::Guest(Box::new(Guest::join(invite, &identity, Library::in_data_folder(&folder))?));
    signal::listen();
    output::note(format!("Joining {}.", invite.address));
    table.play_and_leave(shared)
}
