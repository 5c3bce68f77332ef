//! How long a latecomer waits at density 100, when the host's uplink is narrow and its queue deep.

use std::time::{Duration, Instant};
use throng_compute::units::{SECOND, Ticks};
use throng_core::Rules;
use throng_core::net::Identity;
use throng_tests::forwarder::NetConditions;
use throng_tests::peers::{LocalParty, TURN, identity};

const TARGET: Duration = Duration::from_secs(15);
const GIVES_UP_AFTER: Duration = Duration::from_secs(60);
/// By then a wave has sent most of its crowd.
const JOINS_AFTER: Ticks = 20 * SECOND;
/// A guest who is no further behind the host than this has caught up.
const NEAR: Ticks = SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clock {
    /// It counts the line alone, until the guest has caught up.
    Simulated,
    /// It counts both machines' work too, until the guest is in the game. A software driver is too slow to catch up.
    Real,
}

/// Joins, and leaves again. Returns whether it was within the target.
fn join(party: &mut LocalParty, identity: &Identity, clock: Clock) -> bool {
    print!("  {clock:?} clock, {} standing:", party.peers[0].battle().alive());
    let (guest, began) = (party.join(identity, true), Instant::now());
    let (mut waited, mut has_entered, mut is_done) = (Duration::ZERO, false, false);
    while !is_done && waited < GIVES_UP_AFTER && party.peers[guest].parting.is_none() {
        let elapsed = if clock == Clock::Real { began.elapsed() - waited } else { TURN };
        party.turn(elapsed);
        waited =
            if clock == Clock::Real && party.peers[guest].run.is_some() { began.elapsed() } else { waited + elapsed };
        let Some(tick) = party.peers[guest].run.as_ref().map(|run| run.game.battle().tick()) else { continue };
        if !std::mem::replace(&mut has_entered, true) {
            print!(" in the game after {waited:.1?} and {} KB,", party.peers[guest].line().host_bytes / 1000);
        }
        is_done = clock == Clock::Real || party.peers[0].battle().tick() <= tick + NEAR;
    }
    if clock == Clock::Simulated || !is_done {
        print!(" {} after {waited:.1?},", if is_done { "caught up" } else { "NOT playing" });
    }
    let own = &mut party.peers[guest];
    println!(" with up to {:.0?} of queue", own.line().longest_wait);
    own.session.part();
    own.is_stalled = true;
    party.wait(2.0);
    party.peers.pop();
    is_done && waited <= TARGET
}

/// Three bots whom nothing can fell play on, and a fourth joins by each clock in each of these waves.
pub fn is_quick(mode: &str, changes: &str, waves: impl Iterator<Item = u32>) -> bool {
    let rules = Rules::of_mode(mode).unwrap().with_changes("hardy", "hero.health = 1e6").unwrap();
    let (mut party, latecomer, mut holds) =
        (LocalParty::new(NetConditions::NARROW, 100, 2, true), identity("Lia"), true);
    party.start_under(&rules.with_changes("the changes", changes).unwrap(), 1);
    for wave in waves {
        let mut began = None;
        while began.is_none_or(|began| party.peers[0].battle().tick() < began + JOINS_AFTER) {
            party.turn(Duration::from_millis(100));
            party.peers[0].player.steps.clear();
            let battle = party.peers[0].battle();
            assert!(!battle.phase().is_end(), "the {mode} ended before wave {wave}");
            began = began.or((battle.wave() >= wave && battle.phase().is_fight()).then(|| battle.tick()));
        }
        println!("{mode}, wave {wave}, {} s in", party.peers[0].battle().tick() / SECOND);
        for clock in [Clock::Simulated, Clock::Real] {
            holds &= join(&mut party, &latecomer, clock);
        }
    }
    holds
}
