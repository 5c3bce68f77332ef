//! Parties, on a clean line and on one with 150 ms round trip, jitter and 5% loss.

mod lines;

use throng_compute::units::{METRE, SECOND};
use throng_compute::{Aim, EventKind, Side, Vec2};
use throng_core::net::{Code, Identity, NetSession, Parting};
use throng_core::replay::Playback;
use throng_core::{Command, Gifts, Notice, Phase, Play, Refusal, Trigger};
use throng_tests::forwarder::{Uplink, Weather};
use throng_tests::peers::{Peer, Table, player};
use throng_tests::{GPU, brisk};

const BRISK: &str = "pace = { gathering = 0.5, first_wave = 0, cards = 0, ready = 0.5 }\n\
    waves = { first = 4, more = 1, batch = 8, nearest = 8, furthest = 12 }";
/// The first wave never ends.
const ENDLESS_WAVE: &str =
    "pace = { gathering = 0, first_wave = 0 }\nwaves.first = 1000\nmonsters.husk.attack.damage = 0";

/// The host and so many guests, all in the run.
fn playing(weather: Weather, guests: usize, are_bots: bool, rules: &str) -> Table {
    let mut table = Table::new(weather, 1, 0, are_bots);
    (0..guests).for_each(|_| _ = table.join(&player("Guest"), are_bots));
    table.wait_until(5.0, |peers| {
        peers.iter().all(|peer| peer.company.party().is_some_and(|party| party.members.len() > guests))
    });
    table.start(rules, 1);
    table.wait_until(5.0, |peers| peers.iter().all(|peer| peer.run.is_some()));
    table
}

fn coins(peer: &Peer, seat: usize) -> u64 {
    peer.battle().warden(seat).unwrap().coins
}

/// How much of a game that is on its way has come.
fn loaded(peer: &Peer) -> f32 {
    if let NetSession::Guest(guest) = &peer.company { guest.loading().unwrap_or(0.0) } else { 0.0 }
}

#[test]
fn four_end_with_one_hash_though_one_comes_late_and_one_drops_and_returns() {
    let (mut table, returner) = (Table::new(Weather::FOUL, 1, 0, true), player("Rita"));
    let (steady, dropper) = (table.join(&player("Sam"), true), table.join(&returner, true));
    table.wait(2.0);
    table.start(BRISK, 3);
    table.wait_until(60.0, |peers| peers[0].battle().waves_held() == 1 && peers[0].battle().phase() == Phase::Wave);

    let (seat, purse) = (usize::from(table.peers[dropper].seat().unwrap()), coins(&table.peers[0], 1));
    table.peers[dropper].is_stalled = true;
    table.wait_until(12.0, |peers| !peers[0].battle().warden(seat).unwrap().is_present);
    let late = table.join(&player("Rita"), true);
    table.wait_until(5.0, |peers| peers[late].run.is_some());
    let (newcomer, deals) = (table.peers[late].battle().warden(3).unwrap(), table.peers[late].battle().waves_held());
    assert!(table.peers[late].seat() == Some(3) && newcomer.shelter.is_some() && deals > 0);
    let (stranger, back) = (table.join(&player("Rita"), true), table.join(&returner, true));
    table.wait_until(5.0, |peers| peers[stranger].parting.is_some() && peers[back].run.is_some());
    assert_eq!((&table.peers[stranger].parting, table.peers[back].seat()), (&Some(Parting::Full), Some(seat as u8)));
    assert!(purse > 0 && table.peers[back].battle().warden(seat).unwrap().earned >= purse);

    table.wait_until(90.0, |peers| peers[0].battle().waves_held() >= deals + 2);
    assert!(
        table.peers[0]
            .battle()
            .wardens()
            .iter()
            .all(|warden| warden.is_present && warden.kills > 0 && !warden.lines.is_empty())
    );
    let pings = table.peers[steady].company.party().unwrap().members.iter().filter_map(|member| member.ping_ms);
    assert_eq!(pings.filter(|ms| (140..220).contains(ms)).count(), 3);
    table.end_run();
    let ends = [0, steady, late, back].map(|nth| (table.peers[nth].restores, table.peers[nth].finish()));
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
    let mut table = Table::new(Weather::FOUL, 1, 0, true);
    table.start_under(&brisk::siege_rules(), 2);
    table.wait_until(20.0, |peers| peers[0].battle().waves_held() == 3);
    let late = table.join(&player("Rita"), false);
    table.wait_until(5.0, |peers| peers[late].run.is_some());
    assert!(table.peers[late].battle().phase().is_fight());
    table.wait_until(60.0, |peers| matches!(peers[late].battle().phase(), Phase::Day { .. }));
    let at = Vec2::new(5 * METRE, -5 * METRE);
    table.peers[late].hands.told = vec![Command::Build { design: 0, at }, Command::Upgrade { at }];
    table.wait_until(20.0, |peers| peers[0].battle().waves_held() == 5);
    table.end_run();
    for peer in &table.peers {
        let notices: Vec<_> = peer.hands.steps.iter().flat_map(|step| &step.notices).collect();
        assert!(
            notices.contains(&&Notice::Built { seat: 1, at }) && notices.contains(&&Notice::Upgraded { seat: 1, at })
        );
    }
    let [host, guest] = [0, late].map(|nth| (table.peers[nth].restores, table.peers[nth].finish().0));
    assert_eq!((guest.0, &guest), (0, &host));
}

#[test]
fn a_horde_run_ends_with_one_hash_though_a_latecomer_brings_gifts() {
    let mut table = Table::new(Weather::FOUL, 1, 0, true);
    table.start_under(&brisk::horde_rules(), 2);
    table.wait_until(20.0, |peers| peers[0].battle().waves_held() == 1);
    let late = table.join(&player("Rita"), false);
    table.wait_until(5.0, |peers| peers[late].run.is_some());
    let gifts = Gifts { schools: 1 << 3, half_steps: [5; Gifts::MOST_PASSIVES], ..Gifts::default() };
    table.peers[late].hands.told =
        vec![Command::Attune(gifts), Command::Choose { place: 3 }, Command::Cast { slot: 0, at: Vec2::ZERO }];
    table.wait_until(20.0, |peers| peers[0].battle().waves_held() == 3);
    table.end_run();
    for peer in &table.peers {
        let (warden, caster) = (peer.battle().warden(1).unwrap(), peer.battle().caster(1).unwrap());
        assert_eq!((warden.greatest_health, caster.picks), (2037.5, vec![3]));
    }
    let [host, guest] = [0, late].map(|nth| (table.peers[nth].restores, table.peers[nth].finish().0));
    assert_eq!((guest.0, &guest), (0, &host));
}

#[test]
fn one_who_drops_from_a_horde_run_comes_back_to_her_gifts_and_to_the_choices_that_waited() {
    let (mut table, rita) = (Table::new(Weather::default(), 1, 0, true), player("Rita"));
    let first = table.join(&rita, false);
    table.wait(0.5);
    table.start_under(&brisk::horde_rules().with_changes("near", "run.distance = 4").unwrap(), 2);
    table.wait_until(2.0, |peers| peers[first].run.is_some());
    let gifts = Gifts { schools: 1 << 3, half_steps: [5; Gifts::MOST_PASSIVES], ..Gifts::default() };
    table.peers[first].hands.told = vec![Command::Attune(gifts), Command::Choose { place: 3 }];
    let waiting = |peer: &Peer| peer.battle().choice(1).map_or(0, |choice| choice.queued + 1);
    table.wait_until(20.0, |peers| peers[0].battle().phase() == Phase::Wave && waiting(&peers[0]) > 0);

    table.peers[first].company.part();
    table.peers[first].is_stalled = true;
    table.wait_until(1.0, |peers| !peers[0].battle().warden(1).unwrap().is_present);
    let waited = waiting(&table.peers[0]);
    table.wait_until(20.0, |peers| waiting(&peers[0]) > waited);

    let back = table.join(&rita, false);
    table.wait_until(5.0, |peers| peers[back].run.is_some() && peers[back].battle().warden(1).unwrap().is_present);
    let (warden, choice) = (table.peers[back].battle().warden(1).unwrap(), table.peers[back].battle().choice(1));
    assert_eq!((table.peers[back].seat(), warden.greatest_health, warden.shelter), (Some(1), 2037.5, None));
    assert!(waiting(&table.peers[back]) > waited);
    // Her program may well offer other gifts, bought meanwhile.
    table.peers[back].hands.told = vec![Command::Attune(Gifts::default()), Command::Choose { place: 0 }];
    table.wait(0.5);
    table.end_run();
    let prize = choice.unwrap().options[0].prize;
    for peer in [0, back].map(|nth| &table.peers[nth]) {
        let notices: Vec<_> = peer.hands.steps.iter().flat_map(|step| &step.notices).collect();
        assert!(notices.contains(&&Notice::Refused { seat: 1, why: Refusal::NotNow }));
        assert!(notices.contains(&&Notice::Gained { seat: 1, prize }));
        assert!(peer.battle().warden(1).unwrap().greatest_health >= 2037.5);
    }
    let [host, guest] = [0, back].map(|nth| (table.peers[nth].restores, table.peers[nth].finish().0));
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
fn a_shot_at_a_running_skitter_hits_where_it_was_on_target_on_her_screen() {
    let (mut table, centre) = (playing(Weather::FOUL, 0, false, CHASE), Vec2::new(0, 13 * METRE));
    table.peers[0].hands.told = vec![Command::PickElement { element: 0 }, Command::Ready(true), walk(Vec2::new(-1, 2))];
    table.wait(1.5);
    table.join(&player("Guest"), false);
    table.wait_until(3.0, |peers| peers[1].run.is_some());
    table.peers[1].hands.told = vec![Command::PickElement { element: 0 }];
    let mut shots = 0;
    for tick in 0..40 * SECOND {
        // The host runs rings with the skitter at her heels, 12 to 24 m from the guest.
        let out = place(&table.peers[0], 0) - centre;
        table.peers[0].hands.told.push(walk(
            out.heading().unit.left().stretched(METRE) - out.heading().unit.stretched(out.heading().length - 6 * METRE),
        ));
        let seen = table.peers[1].game().world_snapshot().unwrap().bodies().next();
        if let Some(skitter) = seen.filter(|body| tick % 15 == 0 && tick > 5 * SECOND && body.facing.x.abs() > 12_000) {
            let origin = (place(&table.peers[1], 1) - Vec2::new(0, 2 * METRE)).at_height(2 * METRE);
            let toward = (skitter.position.to_place() - origin.ground()).at_height(METRE / 2 - origin.z);
            assert!(toward.y > 10 * METRE, "it has gone for the guest");
            table.peers[1].hands.told.push(Command::fire(Trigger::Gun, Aim::Camera { origin, toward }));
            shots += 1;
        }
        table.wait(1.0 / 60.0);
    }
    table.wait(0.5);
    let steps = &table.peers[0].hands.steps;
    let events = steps.iter().flat_map(|step| &step.report).flat_map(|report| &report.events);
    let hits = events.filter(|event| matches!(event.kind, EventKind::Hit { by: Side::Hero(1), label: 0, .. })).count();
    let backs: Vec<u8> = steps.iter().flat_map(|step| &step.shots).map(|shot| shot.back).collect();
    // In nine ticks it crosses the line of fire by twice its radius, so in the present each would miss.
    assert!(shots > 40 && backs.len() == shots && backs.iter().all(|&back| back >= 9), "{shots}: {backs:?}");
    assert_eq!(hits, shots, "{backs:?}");
}

#[test]
fn her_own_walk_and_flash_do_not_wait_for_the_host_and_end_where_the_host_has_her() {
    let mut table = playing(Weather::FOUL, 1, false, "");
    table.wait(1.0);
    let start = table.peers[1].battle().warden(1).unwrap().at;
    table.peers[1].hands.told =
        vec![walk(Vec2::new(1, 0)), Command::fire(Trigger::Gun, Aim::Point(Default::default()))];
    table.wait(1.0 / 60.0);
    assert_eq!(table.peers[1].hands.prediction.unwrap().fired, [true, false]);
    table.wait(5.0 / 60.0);
    assert!((table.peers[1].hands.prediction.unwrap().at[0] - start[0] - 0.5).abs() < 0.01);
    assert_eq!(table.peers[1].battle().warden(1).unwrap().at, start);
    table.wait(0.9);
    table.peers[1].hands.told = vec![walk(Vec2::ZERO)];
    table.wait(1.0);
    let end = table.peers[0].battle().warden(1).unwrap().at;
    assert!(table.peers[1].hands.prediction.unwrap().at == end && (end[0] - start[0] - 5.0).abs() < 0.3, "{end:?}");
}

#[test]
fn a_guests_traffic_is_small_and_does_not_follow_the_crowd() {
    let (clean, foul) = (Weather::default(), Weather::FOUL);
    let [sparse, dense, worst] = [(clean, 1), (clean, 100), (foul, 100)].map(|(weather, density)| {
        let mut table = Table::new(weather, density, 2, true);
        table.join(&player("Guest"), true);
        table.wait(1.0);
        table.start(ENDLESS_WAVE, 1);
        table.wait_until(20.0, |peers| peers[0].battle().phase() == Phase::Wave);
        table.wait(4.0);
        table.peers[1].forwarder.as_mut().unwrap().bytes = 0;
        table.wait(6.0);
        (table.peers[1].forwarder.as_ref().unwrap().bytes / 6, table.peers[1].battle().alive())
    });
    assert!(dense.1 > 10 * sparse.1, "{sparse:?} {dense:?}");
    assert!(
        worst.0.max(dense.0) <= 16_000 && sparse.0.abs_diff(dense.0) * 10 <= sparse.0,
        "{sparse:?} {dense:?} {worst:?}"
    );
}

#[test]
fn a_stalled_guest_slows_nobody_and_catches_up() {
    let mut table = playing(Weather::FOUL, 2, true, ENDLESS_WAVE);
    table.wait(3.0);
    let before = [0, 1, 2].map(|nth| table.peers[nth].battle().tick());
    table.peers[2].is_stalled = true;
    table.wait(8.0);
    let gained = [0, 1, 2].map(|nth| table.peers[nth].battle().tick() - before[nth]);
    assert!(gained[0].abs_diff(480) <= 1 && gained[1].abs_diff(480) <= 8 && gained[2] == 0, "{gained:?}");
    table.peers[2].is_stalled = false;
    table.wait_until(5.0, |peers| peers[0].battle().tick() - peers[2].battle().tick() < 12);
    table.end_run();
    assert_eq!((table.peers[2].restores, table.peers[2].finish().0), (0, table.peers[0].finish().0));
}

#[test]
fn a_guest_who_differs_is_restored_and_both_replays_say_so() {
    let mut table = playing(Weather::FOUL, 1, true, ENDLESS_WAVE);
    table.wait(4.0);
    table.peers[1].game().step_waiting(&[Play { seat: 0, command: walk(Vec2::new(1, 1)) }]).unwrap();
    table.wait_until(4.0, |peers| peers[1].restores == 1);
    table.wait(4.0);
    table.end_run();
    let [host, guest] = [0, 1].map(|nth| table.peers[nth].finish());
    assert_eq!((table.peers[1].restores, &host.0, &host.1.desyncs), (1, &guest.0, &guest.1.desyncs));
    assert!(matches!(&host.1.desyncs[..], [desync] if desync.seat == 1 && desync.parts.contains("wardens")));
    let (mut playback, mut game) = Playback::start(&GPU, guest.1).unwrap();
    while playback.step(&mut game).unwrap().is_some() {}
    assert_eq!(playback.divergence(), None);
}

#[test]
fn a_guest_can_do_only_what_the_rules_let_her_own_warden_do() {
    let mut table = playing(Weather::default(), 1, false, "");
    let start = place(&table.peers[0], 1);
    let (aim, sure_aim) = (Aim::Point(Default::default()), Aim::WeakSpot { slot: 0 });
    for aim in [aim, sure_aim] {
        for _ in 0..SECOND {
            let cheats = [Command::GiveUp, Command::Leave, Command::Buy { gun: 2 }, Command::Feed { held: false }];
            let haste = [
                Command::Walk { east: i16::MAX, north: 0 },
                Command::fire(Trigger::Gun, aim),
                Command::fire(Trigger::Lance, aim),
            ];
            table.peers[1].hands.told =
                [&cheats[..], &haste, &[Command::Ping { at: Vec2::new(i32::MAX, i32::MIN) }]].concat();
            table.wait(1.0 / 60.0);
        }
    }
    let (host, walked) = (&table.peers[0], place(&table.peers[0], 1) - start);
    let warden = host.battle().warden(1).unwrap();
    assert!(warden.is_present && warden.gun == 0 && host.battle().phase() != Phase::Lost);
    assert!((9 * METRE..=10 * METRE).contains(&walked.x), "{walked:?}");
    let shots: Vec<_> =
        host.hands.steps.iter().flat_map(|step| &step.shots).map(|shot| (shot.seat, shot.weapon)).collect();
    assert_eq!(shots, [(1, 0); 6]);
    let notices = host.hands.steps.iter().flat_map(|step| &step.notices);
    assert!(
        notices.filter(|notice| matches!(notice, Notice::Refused { .. } | Notice::Pinged { .. })).count() <= 2 * 20 + 8
    );
}

#[test]
fn anyone_can_pause_and_the_party_plays_again_from_its_lobby_until_the_host_leaves() {
    let mut table = playing(Weather::FOUL, 2, true, BRISK);
    table.wait(1.0);
    table.peers[1].company.pause(true);
    table.wait(1.0);
    let tick = table.peers[0].battle().tick();
    table.wait(15.0);
    assert!(
        table.peers[0].battle().tick() == tick
            && table.peers[2].company.paused_by().is_some_and(|name| name.starts_with("Guest"))
    );
    table.peers[2].company.pause(false);
    table.wait_until(2.0, |peers| peers.iter().all(|peer| peer.battle().tick() > tick));
    for seed in [2, 3] {
        table.end_run();
        let hashes = [0, 1, 2].map(|nth| table.peers[nth].finish().0);
        assert!(hashes.iter().all(|hash| *hash == hashes[0]));
        table.start(BRISK, seed);
        table.wait(4.0);
        assert!(table.peers.iter().all(|peer| peer.battle().seed() == seed && peer.battle().tick() > SECOND));
    }
    table.end_run();
    let _farewell = table.peers[0].company.part();
    // The host says its farewell on a thread, by the real clock.
    while table.peers[1..].iter().any(|peer| peer.parting.is_none()) {
        std::thread::sleep(std::time::Duration::from_millis(17));
        table.wait(1.0 / 60.0);
    }
    assert!(table.peers[1..].iter().all(|peer| peer.parting == Some(Parting::HostLeft)));
}

#[test]
fn a_wrong_code_gets_no_answer_and_another_version_is_refused_by_name() {
    let mut table = playing(Weather::default(), 1, true, BRISK);
    let newer = table.join(&Identity::new("2.0\u{1b}", "Nia", 1), true);
    table.invite.code = Code::generate();
    let stranger = table.join(&player("Sid"), true);
    table.wait_until(12.0, |peers| peers[stranger].parting.is_some());
    let told = [newer, stranger].map(|nth| table.peers[nth].parting.as_ref().unwrap().to_string());
    assert!(told[0].contains("Throng 1.0, and this is 2.0"), "{}", told[0]);
    assert!(["code", "port", "firewall", "VPN"].iter().all(|word| told[1].contains(word)), "{}", told[1]);
    assert_eq!((table.peers[0].battle().wardens().len(), &table.peers[1].parting), (2, &None));
}

#[test]
fn one_who_restarts_takes_her_seat_from_her_dead_link_but_not_from_a_live_one() {
    let (mut table, same) = (Table::new(Weather::default(), 1, 0, false), player("Ann"));
    table.start("", 1);
    let first = table.join(&same, false);
    table.wait(1.0);
    let twin = table.join(&same, false);
    table.wait(3.0);
    table.peers[first].is_stalled = true;
    let again = table.join(&same, false);
    table.wait(3.0);
    assert_eq!([first, twin, again].map(|nth| table.peers[nth].seat()), [Some(1), Some(2), Some(1)]);
    assert!(table.peers[0].battle().wardens().iter().all(|warden| warden.is_present));
}

#[test]
fn one_who_comes_during_a_pause_is_seated_and_all_are_told_if_the_host_then_dies() {
    let mut table = playing(Weather::FOUL, 1, true, BRISK);
    table.wait(1.0);
    table.peers[0].company.pause(true);
    table.wait(0.5);
    let (tick, late) = (table.peers[0].battle().tick(), table.join(&player("Lia"), true));
    table.wait_until(3.0, |peers| peers[late].run.is_some());
    assert!(table.peers[0].battle().tick() <= tick + 2 && table.peers[late].company.paused_by() == Some("Host"));
    table.peers[0].is_stalled = true;
    table.wait_until(12.0, |peers| peers[1..].iter().all(|peer| peer.parting == Some(Parting::Lost)));
}

#[test]
fn a_run_that_ends_while_a_guest_is_away_still_ends_for_her_and_pays_her() {
    let mut table = playing(Weather::default(), 1, true, BRISK);
    table.wait_until(40.0, |peers| peers[0].battle().waves_held() == 1);
    let late = table.join(&player("Lia"), true);
    table.peers[late].line().weather.uplink = Some(Uplink { bytes_a_second: 32_000, queue_bytes: 64_000 });
    table.wait_until(3.0, |peers| loaded(&peers[late]) > 0.8);
    // The rest of her game and its end reach her together.
    [1, late].into_iter().for_each(|nth| table.peers[nth].is_stalled = true);
    table.wait(0.2);
    table.end_run();
    table.wait(0.2);
    [1, late].into_iter().for_each(|nth| table.peers[nth].is_stalled = false);
    table.wait_until(2.0, |peers| peers.iter().all(|peer| peer.is_over));
    assert!(table.peers[1].granted >= 10 && table.peers[1].granted == table.peers[0].battle().warden(1).unwrap().xp);
}
