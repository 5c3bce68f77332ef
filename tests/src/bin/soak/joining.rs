//! How long a latecomer waits at density 100, when the host's uplink is narrow and its queue deep.

use std::time::{Duration, Instant};
use throng_compute::units::{SECOND, Ticks};
use throng_core::Rules;
use throng_core::internal::coop::Identity;
use throng_tests::forwarder::Weather;
use throng_tests::peers::{TURN, Table, player};

const TARGET: Duration = Duration::from_secs(15);
const GIVES_UP_AFTER: Duration = Duration::from_secs(60);
/// By then a wave has sent most of its crowd.
const JOINS_AFTER: Ticks = 20 * SECOND;
/// A guest who is no further behind the host than this has caught up.
const NEAR: Ticks = SECOND / 2;

/// Joins, plays until she has caught up, and leaves. `clock` gives the length of each frame.
fn join(table: &mut Table, identity: &Identity, name: &str, mut clock: impl FnMut() -> Duration) -> bool {
    let (standing, snapshot) = (table.peers[0].battle().alive(), table.peers[0].game().snapshot().unwrap().len());
    print!("  {name} clock: {standing} standing, a snapshot of {} KB; ", snapshot / 1000);
    let (guest, mut waited, mut entered) = (table.join(identity, true), Duration::ZERO, None);
    clock();
    let has_caught_up = loop {
        let elapsed = clock();
        waited += elapsed;
        let (host, own) = (&table.peers[0], &table.peers[guest]);
        if own.run.is_some() {
            entered.get_or_insert((waited, own.forwarder.as_ref().map_or(0, |line| line.host_bytes)));
            if host.battle().tick() <= own.battle().tick() + NEAR {
                break true;
            }
        }
        if waited > GIVES_UP_AFTER || own.parting.is_some() {
            break false;
        }
        table.turn(elapsed);
    };
    if let Some((waited, bytes)) = entered {
        print!("in the game after {waited:.1?} and {} KB, ", bytes / 1000);
    }
    let (own, outcome) = (&mut table.peers[guest], if has_caught_up { "playing" } else { "NOT playing" });
    println!("{outcome} after {waited:.1?}; the queue reached {:.2?}", own.line().longest_wait);
    own.company.part();
    own.is_stalled = true;
    table.wait(2.0);
    table.peers.pop();
    has_caught_up && waited <= TARGET
}

/// Three bots whom nothing can fell play on, and a fourth joins in each of these waves.
///
/// She joins twice. The simulated clock counts the line alone, and the real one both machines' work too.
pub fn is_quick(mode: &str, waves: impl Iterator<Item = u32>) -> bool {
    let rules = Rules::of_mode(mode).unwrap().with_changes("hardy", "hero.health = 1e6").unwrap();
    let (mut table, latecomer, mut holds) = (Table::new(Weather::NARROW, 100, 2, true), player("Lia"), true);
    table.start_under(&rules, 1);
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
        holds &= join(&mut table, &latecomer, "simulated", || TURN);
        let mut last = Instant::now();
        holds &= join(&mut table, &latecomer, "real", || {
            std::thread::sleep(Duration::from_millis(1));
            std::mem::replace(&mut last, Instant::now()).elapsed()
        });
    }
    holds
}
