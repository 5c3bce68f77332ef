//! Narrow lines, and networks that change under a guest.

use super::*;

/// Four thousand rise at once, and walk in.
const THRONG: &str = "pace = { gathering = 0, first_wave = 0 }\nwaves = { first = 1000, batch = 40 }";

/// A host with a crowd, and a guest to whom the game has begun to come over a narrow line.
fn joining_a_crowd() -> Table {
    let mut table = Table::new(Weather::NARROW, 100, 0, true);
    table.start(THRONG, 1);
    table.wait_until(20.0, |peers| peers[0].battle().alive() > 3000);
    table.wait(0.5);
    // The crowd costs the test nothing while it stands still.
    table.peers[0].company.pause(true);
    table.join(&player("Lia"), true);
    table.wait_until(2.0, |peers| loaded(&peers[1]) > 0.0);
    table
}

/// Plays a little more, and ends the run.
fn assert_one_hash_and_no_restore(table: &mut Table) {
    table.peers[0].company.pause(false);
    table.wait(1.0);
    table.end_run();
    assert_eq!((table.peers[1].restores, table.peers[1].finish().0), (0, table.peers[0].finish().0));
}

#[test]
fn a_crowd_crosses_a_narrow_line_once_and_leaves_its_queue_short() {
    let mut table = joining_a_crowd();
    table.wait_until(15.0, |peers| peers[1].run.is_some());
    let (snapshot, alive) = (table.peers[0].game().snapshot().unwrap().len() as u64, table.peers[0].battle().alive());
    // A place alone has 46 bits, and 15 s of this line carry 20 bytes for each of 90,000.
    assert!((5..20).contains(&(snapshot / u64::from(alive))), "{snapshot} for {alive}");
    let line = table.peers[1].line();
    assert!(line.host_bytes < snapshot * 5 / 4, "{} for {snapshot}", line.host_bytes);
    assert!(line.longest_wait.as_millis() < 200, "{:?}", line.longest_wait);
    assert_one_hash_and_no_restore(&mut table);
}

#[test]
fn a_game_that_a_change_of_network_cuts_off_is_sent_again() {
    let mut table = joining_a_crowd();
    table.peers[1].line().change_network();
    table.wait_until(15.0, |peers| peers[1].run.is_some());
    assert_eq!((table.peers[1].seat(), table.peers[0].battle().wardens().len()), (Some(1), 2));
    assert_one_hash_and_no_restore(&mut table);
}

#[test]
fn a_guest_whose_network_changes_plays_on_in_her_seat() {
    let mut table = playing(Weather::FOUL, 1, true, ENDLESS_WAVE);
    // At once, and then with no network at all for a while.
    for outage in [0.0, 5.0] {
        table.wait(1.0);
        table.peers[1].line().change_network();
        table.peers[1].line().weather.loss_percent = 100;
        table.wait(outage);
        table.peers[1].line().weather = Weather::FOUL;
        let tick = table.peers[0].battle().tick();
        table.wait_until(3.5, |peers| peers[1].battle().tick() > tick + SECOND);
    }
    // Long enough for the connections that she left to time out.
    table.wait(10.0);
    let plays = table.peers[0].hands.steps.iter().flat_map(|step| &step.plays);
    assert_eq!(plays.filter(|play| play.command == Command::Leave).count(), 0);
    table.peers[1].company.pause(true);
    table.wait_until(1.0, |peers| peers[0].company.paused_by() == Some("Guest"));
    assert_one_hash_and_no_restore(&mut table);
}

#[test]
fn what_happened_while_her_network_changed_still_reaches_her() {
    let mut table = playing(Weather::default(), 1, true, BRISK);
    table.peers[1].line().change_network();
    table.peers[0].company.pause(true);
    table.wait_until(3.0, |peers| peers[1].company.paused_by() == Some("Host"));

    table.peers[1].line().change_network();
    assert_one_hash_and_no_restore(&mut table);

    // One run ends and the next begins, and the end of that one is not mistaken for the end of this.
    table.start(BRISK, 2);
    table.wait_until(4.0, |peers| peers[1].run.is_some());
    table.peers[1].line().change_network();
    table.peers[1].is_stalled = true;
    table.end_run();
    table.start(BRISK, 3);
    table.peers[1].is_stalled = false;
    table.wait_until(4.0, |peers| peers[1].is_over);
    table.wait_until(4.0, |peers| peers[1].battle().seed() == 3);
    table.peers[1].line().change_network();
    table.wait(3.0);
    assert!(!table.peers[1].is_over);
    assert_one_hash_and_no_restore(&mut table);
}

#[test]
fn a_host_who_stalls_keeps_her_guest() {
    let mut table = playing(Weather::FOUL, 1, true, BRISK);
    table.peers[0].is_stalled = true;
    table.wait(6.0);
    table.peers[0].is_stalled = false;
    table.wait(3.0);
    assert_eq!((table.peers[0].battle().wardens().len(), &table.peers[1].parting), (2, &None));
    assert_one_hash_and_no_restore(&mut table);
}
