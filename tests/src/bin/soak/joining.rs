//! How long a latecomer waits at density 100, when the host's uplink is narrow and its queue deep.

use std::time::{Duration, Instant};
use throng_compute::units::{SECOND, Ticks};
use throng_core::Rules;
use throng_core::net::Identity;
use throng_tests::forwarder::Weather;
use throng_tests::peers::{TURN, Table, player};

const TARGET: Duration = Duration::from_secs(15);
const GIVES_UP_AFTER: Duration = Duration::from_secs(60);
/// By then a wave has sent most of its crowd.
const JOINS_AFTER: Ticks = 20 * SECOND;
/// A guest who is no further behind the host than this has caught up.
const NEAR: Ticks = SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clock {
    /// It counts the line alone, until she has caught up.
    Simulated,
    /// It counts both machines' work too, until she is in the game. A software driver is too slow to catch up.
    Real,
}

/// Joins, and leaves again. Returns whether it was within the target.
fn join(table: &mut Table, identity: &Identity, clock: Clock) -> bool {
    let (standing, snapshot) = (table.peers[0].battle().alive(), table.peers[0].game().snapshot().unwrap().len());
    print!("  {clock:?} clock, {standing} standing, a snapshot of {} KB:", snapshot / 1000);
    let (guest, began) = (table.join(identity, true), Instant::now());
    let (mut waited, mut has_entered, mut is_done) = (Duration::ZERO, false, false);
    while !is_done && waited < GIVES_UP_AFTER && table.peers[guest].parting.is_none() {
        let elapsed = if clock == Clock::Real { began.elapsed() - waited } else { TURN };
        table.turn(elapsed);
        waited =
            if clock == Clock::Real && table.peers[guest].run.is_some() { began.elapsed() } else { waited + elapsed };
        let Some(tick) = table.peers[guest].run.as_ref().map(|run| run.game.battle().tick()) else { continue };
        if !std::mem::replace(&mut has_entered, true) {
            print!(" in the game after {waited:.1?} and {} KB,", table.peers[guest].line().host_bytes / 1000);
        }
        is_done = clock == Clock::Real || table.peers[0].battle().tick() <= tick + NEAR;
    }
    if clock == Clock::Simulated || !is_done {
        print!(" {} after {waited:.1?},", if is_done { "caught up" } else { "NOT playing" });
    }
    let own = &mut table.peers[guest];
    println!(" with up to {:.0?} of queue", own.line().longest_wait);
    own.company.part();
    own.is_stalled = true;
    table.wait(2.0);
    table.peers.pop();
    is_done && waited <= TARGET
}

/// Three bots whom nothing can fell play on, and a fourth joins by each clock in each of these waves.
pub fn is_quick(mode: &str, changes: &str, waves: impl Iterator<Item = u32>) -> bool {
    let rules = Rules::of_mode(mode).unwrap().with_changes("hardy", "hero.health = 1e6").unwrap();
    let (mut table, latecomer, mut holds) = (Table::new(Weather::NARROW, 100, 2, true), player("Lia"), true);
    table.start_under(&rules.with_changes("the changes", changes).unwrap(), 1);
    for wave in waves {
        let mut began = None;
        while began.is_none_or(|began| table.peers[0].battle().tick() < began + JOINS_AFTER) {
            table.turn(Duration::from_millis(100));
            table.peers[0].hands.steps.clear();
            let battle = table.peers[0].battle();
            assert!(!battle.phase().is_end(), "the {mode} ended before wave {wave}");
            began = began.or((battle.wave() >= wave && battle.phase().is_fight()).then(|| battle.tick()));
        }
        println!("{mode}, wave {wave}, {} s in", table.peers[0].battle().tick() / SECOND);
        for clock in [Clock::Simulated, Clock::Real] {
            holds &= join(&mut table, &latecomer, clock);
        }
    }
    holds
}
