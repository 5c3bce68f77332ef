//! Narrow lines, and networks that change under a guest.

use super::*;

/// Four thousand rise at once, and walk in.
const THRONG: &str = "pace = { gathering = 0, first_wave = 0 }\nwaves = { first = 1000, batch = 40 }";

/// A host with a crowd, and a guest to whom the game has begun to come over a narrow line.
fn joining_a_crowd() -> LocalParty {
    let mut party = LocalParty::new(NetConditions::NARROW, 100, 0, true);
    party.start(THRONG, 1);
    party.wait_until(20.0, |peers| peers[0].battle().alive() > 3000);
    party.wait(0.5);
    // The crowd costs the test nothing while it stands still.
    party.peers[0].session.pause(true);
    party.join(&identity("Lia"), true);
    party.wait_until(2.0, |peers| loaded(&peers[1]) > 0.0);
    party
}

/// Plays a little more, and ends the run.
fn assert_one_hash_and_no_restore(party: &mut LocalParty) {
    party.peers[0].session.pause(false);
    party.wait(1.0);
    party.end_run();
    assert_eq!((party.peers[1].restores, party.peers[1].finish().0), (0, party.peers[0].finish().0));
}

#[test]
fn a_crowd_crosses_a_narrow_line_once_and_leaves_its_queue_short() {
    let mut party = joining_a_crowd();
    party.wait_until(15.0, |peers| peers[1].run.is_some());
    let (snapshot, alive) = (party.peers[0].game().snapshot().unwrap().len() as u64, party.peers[0].battle().alive());
    // A place alone has 46 bits, and 15 s of this line carry 20 bytes for each of 90,000.
    assert!((5..20).contains(&(snapshot / u64::from(alive))), "{snapshot} for {alive}");
    let line = party.peers[1].line();
    assert!(line.host_bytes < snapshot * 5 / 4, "{} for {snapshot}", line.host_bytes);
    assert!(line.longest_wait.as_millis() < 200, "{:?}", line.longest_wait);
    assert_one_hash_and_no_restore(&mut party);
}

#[test]
fn a_game_that_a_change_of_network_cuts_off_is_sent_again() {
    let mut party = joining_a_crowd();
    party.peers[1].line().change_network();
    party.wait_until(15.0, |peers| peers[1].run.is_some());
    assert_eq!((party.peers[1].seat(), party.peers[0].battle().wardens().len()), (Some(1), 2));
    assert_one_hash_and_no_restore(&mut party);
}

#[test]
fn a_guest_whose_network_changes_plays_on_in_the_same_seat() {
    let mut party = playing(NetConditions::LOSSY, 1, true, ENDLESS_WAVE);
    // At once, and then with no network at all for a while.
    for outage in [0.0, 5.0] {
        party.wait(1.0);
        party.peers[1].line().change_network();
        party.peers[1].line().conditions.loss_percent = 100;
        party.wait(outage);
        party.peers[1].line().conditions = NetConditions::LOSSY;
        let tick = party.peers[0].battle().tick();
        party.wait_until(3.5, |peers| peers[1].battle().tick() > tick + SECOND);
    }
    // Long enough for the connections that the guest left to time out.
    party.wait(10.0);
    let plays = party.peers[0].player.steps.iter().flat_map(|step| &step.plays);
    assert_eq!(plays.filter(|play| play.command == Command::Leave).count(), 0);
    party.peers[1].session.pause(true);
    party.wait_until(1.0, |peers| peers[0].session.paused_by() == Some("Guest"));
    assert_one_hash_and_no_restore(&mut party);
}

#[test]
fn what_happened_while_a_guests_network_changed_still_arrives() {
    let mut party = playing(NetConditions::default(), 1, true, QUICK_WAVES);
    party.peers[1].line().change_network();
    party.peers[0].session.pause(true);
    party.wait_until(3.0, |peers| peers[1].session.paused_by() == Some("Host"));

    party.peers[1].line().change_network();
    assert_one_hash_and_no_restore(&mut party);

    // One run ends and the next begins, and the end of that one is not mistaken for the end of this.
    party.start(QUICK_WAVES, 2);
    party.wait_until(4.0, |peers| peers[1].run.is_some());
    party.peers[1].line().change_network();
    party.peers[1].is_stalled = true;
    party.end_run();
    party.start(QUICK_WAVES, 3);
    party.peers[1].is_stalled = false;
    party.wait_until(4.0, |peers| peers[1].is_over);
    party.wait_until(4.0, |peers| peers[1].battle().seed() == 3);
    party.peers[1].line().change_network();
    party.wait(3.0);
    assert!(!party.peers[1].is_over);
    assert_one_hash_and_no_restore(&mut party);
}

#[test]
fn a_host_who_stalls_keeps_the_guest() {
    let mut party = playing(NetConditions::LOSSY, 1, true, QUICK_WAVES);
    party.peers[0].is_stalled = true;
    party.wait(6.0);
    party.peers[0].is_stalled = false;
    party.wait(3.0);
    assert_eq!((party.peers[0].battle().wardens().len(), &party.peers[1].parting), (2, &None));
    assert_one_hash_and_no_restore(&mut party);
}
