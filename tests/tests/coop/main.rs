//! Parties, on a clean line and on one with 150 ms round trip, jitter and 5% loss.

mod networks;

use throng_bench::internal::pinned;
use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, EventKind, Side, Vec2};
use throng_core::net::{Code, Identity, NetSession, Parting};
use throng_core::replay::Playback;
use throng_core::{Command, Gifts, Notice, Phase, Play, Refusal, Trigger};
use throng_tests::GPU;
use throng_tests::forwarder::{NetConditions, Uplink};
use throng_tests::peers::{LocalParty, Peer, identity};

const QUICK_WAVES: &str = "pace = { gathering = 0.5, first_wave = 0, cards = 0, ready = 0.5 }\n\
    waves = { first = 4, more = 1, batch = 8, nearest = 8, furthest = 12 }";
/// The first wave never ends.
const ENDLESS_WAVE: &str =
    "pace = { gathering = 0, first_wave = 0 }\nwaves.first = 1000\nmonsters.husk.attack.damage = 0";

/// The host and so many guests, all in the run.
fn playing(conditions: NetConditions, guests: usize, are_bots: bool, rules: &str) -> LocalParty {
    let mut party = LocalParty::new(conditions, 1, 0, are_bots);
    (0..guests).for_each(|_| _ = party.join(&identity("Guest"), are_bots));
    party.wait_until(5.0, |peers| {
        peers.iter().all(|peer| peer.session.party().is_some_and(|party| party.members.len() > guests))
    });
    party.start(rules, 1);
    party.wait_until(5.0, |peers| peers.iter().all(|peer| peer.run.is_some()));
    party
}

fn coins(peer: &Peer, seat: usize) -> u64 {
    peer.battle().warden(seat).unwrap().coins
}

/// How much of a game that is on its way has come.
fn loaded(peer: &Peer) -> f32 {
    if let NetSession::Guest(guest) = &peer.session { guest.loading().unwrap_or(0.0) } else { 0.0 }
}

#[test]
fn four_end_with_one_hash_though_one_comes_late_and_one_drops_and_returns() {
    let (mut party, returner) = (LocalParty::new(NetConditions::LOSSY, 1, 0, true), identity("Rita"));
    let (steady, dropper) = (party.join(&identity("Sam"), true), party.join(&returner, true));
    party.wait(2.0);
    party.start(QUICK_WAVES, 3);
    party.wait_until(60.0, |peers| peers[0].battle().waves_held() == 1 && peers[0].battle().phase() == Phase::Wave);

    let (seat, purse) = (usize::from(party.peers[dropper].seat().unwrap()), coins(&party.peers[0], 1));
    party.peers[dropper].is_stalled = true;
    party.wait_until(12.0, |peers| !peers[0].battle().warden(seat).unwrap().is_present);
    let late = party.join(&identity("Rita"), true);
    party.wait_until(5.0, |peers| peers[late].run.is_some());
    let (newcomer, deals) = (party.peers[late].battle().warden(3).unwrap(), party.peers[late].battle().waves_held());
    assert!(party.peers[late].seat() == Some(3) && newcomer.shelter.is_some() && deals > 0);
    let (stranger, back) = (party.join(&identity("Rita"), true), party.join(&returner, true));
    party.wait_until(5.0, |peers| peers[stranger].parting.is_some() && peers[back].run.is_some());
    assert_eq!((&party.peers[stranger].parting, party.peers[back].seat()), (&Some(Parting::Full), Some(seat as u8)));
    assert!(purse > 0 && party.peers[back].battle().warden(seat).unwrap().earned >= purse);

    party.wait_until(90.0, |peers| peers[0].battle().waves_held() >= deals + 2);
    assert!(
        party.peers[0]
            .battle()
            .wardens()
            .iter()
            .all(|warden| warden.is_present && warden.kills > 0 && !warden.lines.is_empty())
    );
    let pings = party.peers[steady].session.party().unwrap().members.iter().filter_map(|member| member.ping_ms);
    assert_eq!(pings.filter(|ms| (140..220).contains(ms)).count(), 3);
    party.end_run();
    let ends = [0, steady, late, back].map(|nth| (party.peers[nth].restores, party.peers[nth].finish()));
    assert!(ends.iter().all(|(restores, (hash, _))| *restores == 0 && *hash == ends[0].1.0));

    let (hash, replay) = ends[2].1.clone();
    let names: Vec<_> = replay.seats.iter().map(|seated| seated.name.as_deref().unwrap()).collect();
    assert_eq!((names[0], names[seat], names[3], replay.own_seat), ("Host", "Rita", "Rita 2", 3));
    let (mut playback, mut game) = Playback::start(&GPU, replay).unwrap();
    while playback.step(&mut game).unwrap().is_some() {}
    assert_eq!((playback.divergence(), game.finish().unwrap().hash), (None, hash));
}

#[test]
fn a_siege_ends_with_one_hash_though_one_comes_by_night_and_builds_by_day() {
    let mut party = LocalParty::new(NetConditions::LOSSY, 1, 0, true);
    party.start_under(&pinned::siege::rules(), 2);
    party.wait_until(20.0, |peers| peers[0].battle().waves_held() == 3);
    let late = party.join(&identity("Rita"), false);
    party.wait_until(5.0, |peers| peers[late].run.is_some());
    assert!(party.peers[late].battle().phase().is_fight());
    party.wait_until(60.0, |peers| matches!(peers[late].battle().phase(), Phase::Day { .. }));
    let at = Vec2::new(5 * METRE, -5 * METRE);
    party.peers[late].player.told = vec![Command::Build { design: 0, at }, Command::Upgrade { at }];
    party.wait_until(20.0, |peers| peers[0].battle().waves_held() == 5);
    party.end_run();
    for peer in &party.peers {
        let notices: Vec<_> = peer.player.steps.iter().flat_map(|step| &step.notices).collect();
        assert!(
            notices.contains(&&Notice::Built { seat: 1, at }) && notices.contains(&&Notice::Upgraded { seat: 1, at })
        );
    }
    let [host, guest] = [0, late].map(|nth| (party.peers[nth].restores, party.peers[nth].finish().0));
    assert_eq!((guest.0, &guest), (0, &host));
}

#[test]
fn a_horde_run_on_the_hosts_own_map_ends_with_one_hash_though_a_latecomer_brings_gifts() {
    let mut party = LocalParty::new(NetConditions::LOSSY, 1, 0, true);
    let rows = ["........", ".##..W..", ".....W..", ".#......", "......#.", ".SS...#.", ".SS.#...", "........"];
    let map = format!("arenas.ashen_heath.terrain = {{ tile = 6, rows = {rows:?} }}");
    party.start_under(&pinned::horde::rules().with_changes("a map", &map).unwrap(), 2);
    party.wait_until(20.0, |peers| peers[0].battle().waves_held() == 1);
    let late = party.join(&identity("Rita"), false);
    party.wait_until(5.0, |peers| peers[late].run.is_some());
    let gifts = Gifts { schools: 1 << 3, half_steps: [5; Gifts::MOST_PASSIVES], ..Gifts::default() };
    party.peers[late].player.told =
        vec![Command::Attune(gifts), Command::Choose { place: 3 }, Command::Cast { slot: 0, at: Vec2::ZERO }];
    party.wait_until(20.0, |peers| peers[0].battle().waves_held() == 3);
    party.end_run();
    for peer in &party.peers {
        let (warden, caster) = (peer.battle().warden(1).unwrap(), peer.battle().caster(1).unwrap());
        assert_eq!((warden.greatest_health, caster.picks), (2037.5, vec![3]));
        assert_eq!(peer.battle().arena().terrain.unwrap().size(), Vec2::new(8, 8));
    }
    let [host, guest] = [0, late].map(|nth| (party.peers[nth].restores, party.peers[nth].finish().0));
    assert_eq!((guest.0, &guest), (0, &host));
}

#[test]
fn one_who_drops_from_a_horde_run_comes_back_to_the_same_gifts_and_to_the_choices_that_waited() {
    let (mut party, rita) = (LocalParty::new(NetConditions::default(), 1, 0, true), identity("Rita"));
    let first = party.join(&rita, false);
    party.wait(0.5);
    party.start_under(&pinned::horde::rules().with_changes("near", "run.distance = 4").unwrap(), 2);
    party.wait_until(2.0, |peers| peers[first].run.is_some());
    let gifts = Gifts { schools: 1 << 3, half_steps: [5; Gifts::MOST_PASSIVES], ..Gifts::default() };
    party.peers[first].player.told = vec![Command::Attune(gifts), Command::Choose { place: 3 }];
    let waiting = |peer: &Peer| peer.battle().choice(1).map_or(0, |choice| choice.queued + 1);
    party.wait_until(20.0, |peers| peers[0].battle().phase() == Phase::Wave && waiting(&peers[0]) > 0);

    party.peers[first].session.part();
    party.peers[first].is_stalled = true;
    party.wait_until(1.0, |peers| !peers[0].battle().warden(1).unwrap().is_present);
    let waited = waiting(&party.peers[0]);
    party.wait_until(20.0, |peers| waiting(&peers[0]) > waited);

    let back = party.join(&rita, false);
    party.wait_until(5.0, |peers| peers[back].run.is_some() && peers[back].battle().warden(1).unwrap().is_present);
    let (warden, choice) = (party.peers[back].battle().warden(1).unwrap(), party.peers[back].battle().choice(1));
    assert_eq!((party.peers[back].seat(), warden.greatest_health, warden.shelter), (Some(1), 2037.5, None));
    assert!(waiting(&party.peers[back]) > waited);
    // The guest's program may well offer other gifts, bought meanwhile.
    party.peers[back].player.told = vec![Command::Attune(Gifts::default()), Command::Choose { place: 0 }];
    party.wait(0.5);
    party.end_run();
    let prize = choice.unwrap().options[0].prize;
    for peer in [0, back].map(|nth| &party.peers[nth]) {
        let notices: Vec<_> = peer.player.steps.iter().flat_map(|step| &step.notices).collect();
        assert!(notices.contains(&&Notice::Refused { seat: 1, why: Refusal::NotNow }));
        assert!(notices.contains(&&Notice::Gained { seat: 1, prize }));
        assert!(peer.battle().warden(1).unwrap().greatest_health >= 2037.5);
    }
    let [host, guest] = [0, back].map(|nth| (party.peers[nth].restores, party.peers[nth].finish().0));
    assert_eq!((guest.0, &guest), (0, &host));
}

/// One skitter that cannot be killed, on bare ground.
const CHASE: &str = "pace = { gathering = 0, first_wave = 0 }\nhero.speed = 5.4\n\
    waves = { first = 1, more = 0, party = [1, 1, 1, 1], nearest = 3, furthest = 4 }\n\
    monsters = { husk.weight = 0.0001, skitter = { from_wave = 1, health = 100000, attack.damage = 0 } }\n\
    arena = { stones.count = 0, wilds = 0, hearth.height = 0.1, stands.height = 0.1 }";

fn walk(way: Vec2) -> Command {
    let way = way.heading().unit.stretched(METRE);
    Command::Walk { east: way.x as i16, north: way.y as i16 }
}

fn place(peer: &Peer, seat: usize) -> Vec2 {
    let [x, y] = peer.battle().warden(seat).unwrap().at.map(|metres| (metres * METRE as f32) as i32);
    Vec2::new(x, y)
}

#[test]
fn a_shot_at_a_running_skitter_hits_where_it_was_on_target_on_the_guests_screen() {
    let (mut party, centre) = (playing(NetConditions::LOSSY, 0, false, CHASE), Vec2::new(0, 13 * METRE));
    party.peers[0].player.told =
        vec![Command::PickElement { element: 0 }, Command::Ready(true), walk(Vec2::new(-1, 2))];
    party.wait(1.5);
    party.join(&identity("Guest"), false);
    party.wait_until(3.0, |peers| peers[1].run.is_some());
    party.peers[1].player.told = vec![Command::PickElement { element: 0 }];
    let mut shots = 0;
    for tick in 0..40 * SECOND {
        // The host runs rings with the skitter close behind, 12 to 24 m from the guest.
        let out = place(&party.peers[0], 0) - centre;
        party.peers[0].player.told.push(walk(
            out.heading().unit.left().stretched(METRE) - out.heading().unit.stretched(out.heading().length - 6 * METRE),
        ));
        let seen = party.peers[1].game().world_snapshot().unwrap().bodies().next();
        if let Some(skitter) = seen.filter(|body| tick % 15 == 0 && tick > 5 * SECOND && body.facing.x.abs() > 12_000) {
            let origin = (place(&party.peers[1], 1) - Vec2::new(0, 2 * METRE)).at_height(2 * METRE);
            let toward = (skitter.position.to_place() - origin.ground()).at_height(METRE / 2 - origin.z);
            assert!(toward.y > 10 * METRE, "it has gone for the guest");
            party.peers[1].player.told.push(Command::fire(Trigger::Gun, Aim::Camera { origin, toward }));
            shots += 1;
        }
        party.wait(1.0 / 60.0);
    }
    party.wait(0.5);
    let steps = &party.peers[0].player.steps;
    let events = steps.iter().flat_map(|step| &step.report).flat_map(|report| &report.events);
    let hits = events.filter(|event| matches!(event.kind, EventKind::Hit { by: Side::Hero(1), label: 0, .. })).count();
    let backs: Vec<u8> = steps.iter().flat_map(|step| &step.shots).map(|shot| shot.back).collect();
    // In nine ticks it crosses the line of fire by twice its radius, so in the present each would miss.
    assert!(shots > 40 && backs.len() == shots && backs.iter().all(|&back| back >= 9), "{shots}: {backs:?}");
    assert_eq!(hits, shots, "{backs:?}");
}

#[test]
fn a_guests_own_walk_and_flash_do_not_wait_for_the_host_and_end_as_on_the_host() {
    let mut party = playing(NetConditions::LOSSY, 1, false, "");
    party.wait(1.0);
    let start = party.peers[1].battle().warden(1).unwrap().at;
    party.peers[1].player.told =
        vec![walk(Vec2::new(1, 0)), Command::fire(Trigger::Gun, Aim::Point(Default::default()))];
    party.wait(1.0 / 60.0);
    assert_eq!(party.peers[1].player.prediction.unwrap().fired, [true, false]);
    party.wait(5.0 / 60.0);
    assert!((party.peers[1].player.prediction.unwrap().at[0] - start[0] - 0.5).abs() < 0.01);
    assert_eq!(party.peers[1].battle().warden(1).unwrap().at, start);
    party.wait(0.9);
    party.peers[1].player.told = vec![walk(Vec2::ZERO)];
    party.wait(1.0);
    let end = party.peers[0].battle().warden(1).unwrap().at;
    assert!(party.peers[1].player.prediction.unwrap().at == end && (end[0] - start[0] - 5.0).abs() < 0.3, "{end:?}");
}

#[test]
fn a_guests_traffic_is_small_and_does_not_follow_the_crowd() {
    let (clean, lossy) = (NetConditions::default(), NetConditions::LOSSY);
    let [sparse, dense, worst] = [(clean, 1), (clean, 100), (lossy, 100)].map(|(conditions, density)| {
        let mut party = LocalParty::new(conditions, density, 2, true);
        party.join(&identity("Guest"), true);
        party.wait(1.0);
        party.start(ENDLESS_WAVE, 1);
        party.wait_until(20.0, |peers| peers[0].battle().phase() == Phase::Wave);
        party.wait(4.0);
        party.peers[1].forwarder.as_mut().unwrap().bytes = 0;
        party.wait(6.0);
        (party.peers[1].forwarder.as_ref().unwrap().bytes / 6, party.peers[1].battle().alive())
    });
    assert!(dense.1 > 10 * sparse.1, "{sparse:?} {dense:?}");
    assert!(
        worst.0.max(dense.0) <= 16_000 && sparse.0.abs_diff(dense.0) * 10 <= sparse.0,
        "{sparse:?} {dense:?} {worst:?}"
    );
}

#[test]
fn a_stalled_guest_slows_nobody_and_catches_up() {
    let mut party = playing(NetConditions::LOSSY, 2, true, ENDLESS_WAVE);
    party.wait(3.0);
    let before = [0, 1, 2].map(|nth| party.peers[nth].battle().tick());
    party.peers[2].is_stalled = true;
    party.wait(8.0);
    let gained = [0, 1, 2].map(|nth| party.peers[nth].battle().tick() - before[nth]);
    assert!(gained[0].abs_diff(480) <= 1 && gained[1].abs_diff(480) <= 8 && gained[2] == 0, "{gained:?}");
    party.peers[2].is_stalled = false;
    party.wait_until(5.0, |peers| peers[0].battle().tick() - peers[2].battle().tick() < 12);
    party.end_run();
    assert_eq!((party.peers[2].restores, party.peers[2].finish().0), (0, party.peers[0].finish().0));
}

#[test]
fn a_guest_who_differs_is_restored_and_both_replays_say_so() {
    let mut party = playing(NetConditions::LOSSY, 1, true, ENDLESS_WAVE);
    party.wait(4.0);
    party.peers[1].game().step_waiting(&[Play { seat: 0, command: walk(Vec2::new(1, 1)) }]).unwrap();
    party.wait_until(4.0, |peers| peers[1].restores == 1);
    party.wait(4.0);
    party.end_run();
    let [host, guest] = [0, 1].map(|nth| party.peers[nth].finish());
    assert_eq!((party.peers[1].restores, &host.0, &host.1.desyncs), (1, &guest.0, &guest.1.desyncs));
    assert!(matches!(&host.1.desyncs[..], [desync] if desync.seat == 1 && desync.parts.contains("wardens")));
    let (mut playback, mut game) = Playback::start(&GPU, guest.1).unwrap();
    while playback.step(&mut game).unwrap().is_some() {}
    assert_eq!(playback.divergence(), None);
}

#[test]
fn a_guest_can_do_only_what_the_rules_let_one_warden_do() {
    let mut party = playing(NetConditions::default(), 1, false, "");
    let start = place(&party.peers[0], 1);
    let (aim, sure_aim) = (Aim::Point(Default::default()), Aim::WeakSpot { slot: 0 });
    for aim in [aim, sure_aim] {
        for _ in 0..SECOND {
            let cheats = [Command::GiveUp, Command::Leave, Command::Buy { gun: 2 }, Command::Feed { held: false }];
            let haste = [
                Command::Walk { east: i16::MAX, north: 0 },
                Command::fire(Trigger::Gun, aim),
                Command::fire(Trigger::Lance, aim),
            ];
            party.peers[1].player.told =
                [&cheats[..], &haste, &[Command::Ping { at: Vec2::new(i32::MAX, i32::MIN) }]].concat();
            party.wait(1.0 / 60.0);
        }
    }
    let (host, walked) = (&party.peers[0], place(&party.peers[0], 1) - start);
    let warden = host.battle().warden(1).unwrap();
    assert!(warden.is_present && warden.gun == 0 && host.battle().phase() != Phase::Lost);
    assert!((9 * METRE..=10 * METRE).contains(&walked.x), "{walked:?}");
    let shots: Vec<_> =
        host.player.steps.iter().flat_map(|step| &step.shots).map(|shot| (shot.seat, shot.weapon)).collect();
    assert_eq!(shots, [(1, 0); 6]);
    let notices = host.player.steps.iter().flat_map(|step| &step.notices);
    assert!(
        notices.filter(|notice| matches!(notice, Notice::Refused { .. } | Notice::Pinged { .. })).count() <= 2 * 20 + 8
    );
}

#[test]
fn anyone_can_pause_and_the_party_plays_again_from_its_lobby_until_the_host_leaves() {
    let mut party = playing(NetConditions::LOSSY, 2, true, QUICK_WAVES);
    party.wait(1.0);
    party.peers[1].session.pause(true);
    party.wait(1.0);
    let tick = party.peers[0].battle().tick();
    party.wait(15.0);
    assert!(
        party.peers[0].battle().tick() == tick
            && party.peers[2].session.paused_by().is_some_and(|name| name.starts_with("Guest"))
    );
    party.peers[2].session.pause(false);
    party.wait_until(2.0, |peers| peers.iter().all(|peer| peer.battle().tick() > tick));
    for seed in [2, 3] {
        party.end_run();
        let hashes = [0, 1, 2].map(|nth| party.peers[nth].finish().0);
        assert!(hashes.iter().all(|hash| *hash == hashes[0]));
        party.start(QUICK_WAVES, seed);
        party.wait(4.0);
        assert!(party.peers.iter().all(|peer| peer.battle().seed() == seed && peer.battle().tick() > SECOND));
    }
    party.end_run();
    let _farewell = party.peers[0].session.part();
    // The host says its farewell on a thread, by the real clock.
    while party.peers[1..].iter().any(|peer| peer.parting.is_none()) {
        std::thread::sleep(std::time::Duration::from_millis(17));
        party.wait(1.0 / 60.0);
    }
    assert!(party.peers[1..].iter().all(|peer| peer.parting == Some(Parting::HostLeft)));
}

#[test]
fn a_wrong_code_gets_no_answer_and_another_version_is_refused_by_name() {
    let mut party = playing(NetConditions::default(), 1, true, QUICK_WAVES);
    let newer = party.join(&Identity::new("2.0\u{1b}", "Nia", 1), true);
    party.invite.code = Code::generate();
    let stranger = party.join(&identity("Sid"), true);
    party.wait_until(12.0, |peers| peers[stranger].parting.is_some());
    let told = [newer, stranger].map(|nth| party.peers[nth].parting.as_ref().unwrap().to_string());
    assert!(told[0].contains("Throng 1.0, and this is 2.0"), "{}", told[0]);
    assert!(["code", "port", "firewall", "VPN"].iter().all(|word| told[1].contains(word)), "{}", told[1]);
    assert_eq!((party.peers[0].battle().wardens().len(), &party.peers[1].parting), (2, &None));
}

#[test]
fn one_who_restarts_takes_the_seat_back_from_a_dead_link_but_not_from_a_live_one() {
    let (mut party, same) = (LocalParty::new(NetConditions::default(), 1, 0, false), identity("Ann"));
    party.start("", 1);
    let first = party.join(&same, false);
    party.wait(1.0);
    let twin = party.join(&same, false);
    party.wait(3.0);
    party.peers[first].is_stalled = true;
    let again = party.join(&same, false);
    party.wait(3.0);
    assert_eq!([first, twin, again].map(|nth| party.peers[nth].seat()), [Some(1), Some(2), Some(1)]);
    assert!(party.peers[0].battle().wardens().iter().all(|warden| warden.is_present));
}

#[test]
fn one_who_comes_during_a_pause_is_seated_and_all_are_told_if_the_host_then_dies() {
    let mut party = playing(NetConditions::LOSSY, 1, true, QUICK_WAVES);
    party.wait(1.0);
    party.peers[0].session.pause(true);
    party.wait(0.5);
    let (tick, late) = (party.peers[0].battle().tick(), party.join(&identity("Lia"), true));
    party.wait_until(3.0, |peers| peers[late].run.is_some());
    assert!(party.peers[0].battle().tick() <= tick + 2 && party.peers[late].session.paused_by() == Some("Host"));
    party.peers[0].is_stalled = true;
    party.wait_until(12.0, |peers| peers[1..].iter().all(|peer| peer.parting == Some(Parting::Lost)));
}

#[test]
fn a_run_that_ends_while_a_guest_is_away_still_ends_for_that_guest_and_pays() {
    let mut party = playing(NetConditions::default(), 1, true, QUICK_WAVES);
    party.wait_until(40.0, |peers| peers[0].battle().waves_held() == 1);
    let late = party.join(&identity("Lia"), true);
    party.peers[late].line().conditions.uplink = Some(Uplink { bytes_a_second: 32_000, queue_bytes: 64_000 });
    party.wait_until(3.0, |peers| loaded(&peers[late]) > 0.8);
    // The rest of the game and its end reach the guest together.
    [1, late].into_iter().for_each(|nth| party.peers[nth].is_stalled = true);
    party.wait(0.2);
    party.end_run();
    party.wait(0.2);
    [1, late].into_iter().for_each(|nth| party.peers[nth].is_stalled = false);
    party.wait_until(2.0, |peers| peers.iter().all(|peer| peer.is_over));
    assert!(party.peers[1].granted >= 10 && party.peers[1].granted == party.peers[0].battle().warden(1).unwrap().xp);
}
