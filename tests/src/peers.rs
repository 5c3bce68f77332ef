//! A party in one process, over real UDP on loopback, by a clock that the test turns.

use crate::GPU;
use crate::forwarder::{Forwarder, NetConditions};
use std::time::Duration;
use tempfile::TempDir;
use throng_core::net::{
    Code, Guest, Host, Identity, Invite, Live, NetEvent, NetSession, Parting, Plan, Player, Prediction,
};
use throng_core::replay::{Library, Replay, Tape};
use throng_core::{Battle, Bot, Command, Error, Game, Rules, StandIn, Step};

/// Several to a tick, so that the polling adds little to the forwarders' delay.
pub const TURN: Duration = Duration::from_nanos(1_000_000_000 / 240 + 1);

/// Plays as a bot does, or does only as told.
pub struct TestPlayer {
    pub bot: Option<StandIn>,
    /// For the next tick.
    pub told: Vec<Command>,
    pub steps: Vec<Step>,
    pub prediction: Option<Prediction>,
}

impl Player for TestPlayer {
    fn commands(&mut self, battle: &Battle) -> Vec<Command> {
        self.told.drain(..).chain(self.bot.iter_mut().flat_map(|bot| bot.commands(battle))).collect()
    }

    fn observe(&mut self, game: &Game, step: &Step, took: Duration) -> Result<(), Error> {
        self.steps.push(step.clone());
        self.bot.as_mut().map_or(Ok(()), |bot| bot.observe(game, step, took))
    }

    fn predict(&mut self, _: &Battle, own: Prediction) {
        self.prediction = Some(own);
    }
}

pub struct PeerRun {
    pub game: Game,
    pub live: Live,
    pub tape: Tape,
}

pub struct Peer {
    pub session: NetSession,
    pub run: Option<PeerRun>,
    pub player: TestPlayer,
    pub is_bot: bool,
    pub is_stalled: bool,
    pub is_over: bool,
    pub restores: u32,
    /// The XP that the host said this peer had earned.
    pub granted: u64,
    pub parting: Option<Parting>,
    pub forwarder: Option<Forwarder>,
}

impl Peer {
    fn new(session: NetSession, is_bot: bool, forwarder: Option<Forwarder>) -> Self {
        let player = TestPlayer { bot: None, told: Vec::new(), steps: Vec::new(), prediction: None };
        Self {
            session,
            run: None,
            player,
            is_bot,
            is_stalled: false,
            is_over: false,
            restores: 0,
            granted: 0,
            parting: None,
            forwarder,
        }
    }

    fn enter(&mut self, game: Game, tape: Tape, seat: u8, bots: std::ops::Range<u8>) {
        self.player.bot = self.is_bot.then(|| StandIn::new(Bot::new(seat)));
        (self.run, self.is_over) = (Some(PeerRun { game, live: Live::new(seat, bots), tape }), false);
    }

    fn turn(&mut self, elapsed: Duration) -> Result<(), Error> {
        for event in self.session.receive(&GPU, elapsed, self.run.as_mut().map(|run| &mut run.game))? {
            match event {
                NetEvent::Entered(entry) => {
                    self.restores += u32::from(entry.is_restored);
                    self.enter(entry.game, entry.tape, entry.seat, 0..0);
                }
                NetEvent::RunOver(payout) => (self.is_over, self.granted) = (true, payout.total()),
                NetEvent::Parted(parting) => (self.parting, self.session) = (Some(parting), NetSession::Alone),
                _ => {}
            }
        }
        if let Some(PeerRun { game, live, .. }) = self.run.as_mut().filter(|_| !self.is_over && self.parting.is_none())
        {
            live.advance(game, &mut self.session, elapsed.as_secs_f32(), &mut self.player)?;
            // However slow this machine is, no tick is put off.
            GPU.poll(Some(&GPU.submit(GPU.encoder("idle"))?))?;
        }
        self.session.send();
        Ok(())
    }

    pub fn game(&mut self) -> &mut Game {
        &mut self.run.as_mut().expect("the peer is in a run").game
    }

    pub fn line(&mut self) -> &mut Forwarder {
        self.forwarder.as_mut().expect("the peer is a guest")
    }

    pub fn battle(&self) -> &Battle {
        self.run.as_ref().expect("the peer is in a run").game.battle()
    }

    pub fn seat(&self) -> Option<u8> {
        self.run.as_ref().map(|run| run.live.seat())
    }

    /// The peer's last hash, and its replay.
    pub fn finish(&mut self) -> (String, Replay) {
        let PeerRun { game, tape, .. } = self.run.take().expect("the peer is in a run");
        let (hash, path) = (game.finish().unwrap().hash, tape.path().to_owned());
        tape.close().unwrap();
        (hash, Replay::load(&path).unwrap())
    }
}

pub struct LocalParty {
    /// The host first.
    pub peers: Vec<Peer>,
    pub invite: Invite,
    conditions: NetConditions,
    folder: TempDir,
    now: Duration,
}

pub fn identity(name: &str) -> Identity {
    Identity::new("1.0", name, 1)
}

impl LocalParty {
    pub fn new(conditions: NetConditions, density: u32, bots: u32, is_bot: bool) -> Self {
        let plan = Plan { mode: "night".into(), density, bots, ..Plan::default() };
        let host = Host::open(([127, 0, 0, 1], 0).into(), Code::generate(), &identity("Host"), plan).unwrap();
        let invite = host.invite().clone();
        let peers = vec![Peer::new(NetSession::Host(Box::new(host)), is_bot, None)];
        Self { peers, invite, conditions, folder: tempfile::tempdir().unwrap(), now: Duration::ZERO }
    }

    fn library(&self) -> Library {
        Library::in_data_folder(&self.folder.path().join(self.peers.len().to_string()))
    }

    /// Through a new forwarder. Returns the guest's place among the peers.
    pub fn join(&mut self, identity: &Identity, is_bot: bool) -> usize {
        let forwarder = Forwarder::new(self.invite.address, self.conditions);
        let guest =
            Guest::join(&Invite { address: forwarder.address(), ..self.invite.clone() }, identity, self.library())
                .unwrap();
        self.peers.push(Peer::new(NetSession::Guest(Box::new(guest)), is_bot, Some(forwarder)));
        self.peers.len() - 1
    }

    /// A night.
    pub fn start(&mut self, changes: &str, seed: u64) {
        self.start_under(&Rules::night().with_changes("the test's rules", changes).unwrap(), seed);
    }

    pub fn start_under(&mut self, rules: &Rules, seed: u64) {
        let library = self.library();
        let NetSession::Host(host) = &mut self.peers[0].session else { panic!("the host has left") };
        let opening = host.opening(rules, seed);
        let tape = library.tape(&opening, 0);
        let (game, bots) = host.start(&GPU, &opening, &tape).unwrap();
        self.peers[0].enter(game, tape, 0, bots);
    }

    /// Waits for each guest who is in the run to reach its end.
    pub fn end_run(&mut self) {
        let Peer { session: NetSession::Host(host), run: Some(run), is_over, .. } = &mut self.peers[0] else {
            panic!("there is no run")
        };
        host.end_run(&run.game, 1);
        *is_over = true;
        self.wait_until(10.0, |peers| peers.iter().all(|peer| peer.is_over || peer.is_stalled || peer.run.is_none()));
    }

    /// Gives each peer one frame of this length.
    pub fn turn(&mut self, elapsed: Duration) {
        self.now += elapsed;
        for nth in 0..self.peers.len() {
            if !self.peers[nth].is_stalled {
                self.peers[nth].turn(elapsed).unwrap();
            }
            self.peers.iter_mut().flat_map(|peer| &mut peer.forwarder).for_each(|forwarder| forwarder.pump(self.now));
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / TURN.as_secs_f32()).round() as u32).for_each(|_| self.turn(TURN));
    }

    #[track_caller]
    pub fn wait_until(&mut self, most_seconds: f32, holds: impl Fn(&[Peer]) -> bool) {
        let deadline = self.now + Duration::from_secs_f32(most_seconds);
        while !holds(&self.peers) {
            assert!(self.now < deadline, "it did not happen in {most_seconds} s");
            self.wait(1.0 / 60.0);
        }
    }
}
