//! Bad input: damaged files and snapshots, and a guest who breaks the protocol.

use super::host::input_queue::InputQueue;
use super::link::{self, BATCHES, MESSAGES};
use super::protocol::{AimedShot, Batch, Frame, GuestMessage, HostMessage, MOST_SNAPSHOT_BYTES, Turn, decode};
use super::{Live, *};
use crate::battle::Battle;
use crate::command::{Command, Gifts};
use crate::game::snapshot;
use crate::modes::siege::Campaign;
use crate::packing::{encode, pack};
use crate::replay::{Library, Opening, Recorder, Replay, Tape};
use crate::rules::Rules;
use crate::{Bot, GameOptions, Play, Scenario, StandIn, Trigger};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use proptest::sample::Index;
use std::sync::LazyLock;
use throng_compute::units::METRE;
use throng_compute::{Aim, Report, Vec2};

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).expect("the tests need an adapter"));

/// A replay and a snapshot from the middle of a wave.
static SAMPLES: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let rules = Rules::night().with_changes("brisk", "pace = { gathering = 0, first_wave = 0 }").unwrap();
    let (folder, mut opening) = (tempfile::tempdir().unwrap(), Opening::new(&rules, &GameOptions::default()));
    // The seeded cases must meet the same bytes each time.
    (opening.run, opening.started) = ("1".into(), 0);
    let (mut game, mut bot) = (opening.start(&GPU).unwrap(), Bot::new(0));
    game.record(Recorder::new(&opening, &Tape::new(folder.path().join("a.replay"))));
    (0..400).for_each(|_| drop(game.step_waiting(&bot.play(game.battle())).unwrap()));
    (game.recorder().unwrap().so_far(), game.snapshot().unwrap())
});

/// A snapshot of each mode but the night in a wave, and how many bytes at its end hold the CPU's state.
static BUILT_SAMPLES: LazyLock<[(Vec<u8>, usize); 3]> = LazyLock::new(|| {
    let siege = "mode = 'siege'\nnight = 6\nwave = 3\nhazard = 'corrosion'\nevents = ['blood_moon']\nhero = [{ bot = true }, { schools = ['ice'] }]\n\
        structure = [{ kind = 'trap', at = [1, 15] }, { kind = 'beacon', tier = 1, at = [5, 5] }]";
    let horde = "mode = 'horde'\nwave = 5\nlevel = 6\narena = 'pale_summit'\naction = [{ cast.spell = 'raise_skeleton' }, { cast.spell = 'healing_tree' }]\n\
        hero = [{ schools = ['shadow', 'nature'], weapons = { orbital_blades = 4, darts = 1 }, relic = 'glade', runes = ['sun_rune'] }]";
    [siege, horde, "mode = 'stair'\nwave = 7\nbot = true\nstructure = [{ kind = 'wizard', at = [-13, -4] }]"].map(
        |text| {
            let scenario = Scenario::parse("sample", &format!("seconds = 2\nwaves = true\n{text}"), None).unwrap();
            let mut run = scenario.start(&GPU).unwrap();
            while run.step().unwrap().is_some() {}
            let length = encode(&run.battle().mode.save()).len() + encode(&run.battle().common.state()).len();
            (run.game_mut().snapshot().unwrap(), length)
        },
    )
});

/// Has bots play on and asks for every view. Returns how many things stand.
fn play_and_show(battle: &mut Battle) -> usize {
    for tick in 0..40 {
        let mut plays: Vec<_> = (0..4).flat_map(|seat| Bot::new(seat).play(battle)).collect();
        let at = Vec2::new(5 * METRE, 5 * METRE);
        let commands = [Command::Brace, Command::Work(true), Command::Upgrade { at }, Command::Sell { at }];
        plays.extend(commands.get(tick).map(|&command| Play { seat: 0, command }));
        battle.advance(&plays);
        battle.apply(&Report::default(), 0);
    }
    let in_siege = battle.siege().map(|siege| {
        _ = (siege.raid_view(battle), siege.crew(battle, 0), siege.walls(), siege.morning(), Campaign::of(battle));
        assert_eq!(siege.buildings(battle).len(), siege.state.buildings.len());
        siege.state.buildings.len()
    });
    _ = (battle.wardens(), battle.monsters_left(), battle.stair().map(|stair| stair.wave(battle.wave())));
    _ = (battle.caster(0), battle.caster(1), battle.choice(0), battle.active_effects());
    _ = battle.horde().map(|horde| (horde.view(battle), horde.hero(battle, 0), horde.result(battle, 0)));
    in_siege.or(battle.stair().map(|stair| stair.defenders().len())).unwrap_or(0)
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_spoilt_byte_is_refused_or_changes_nothing(at: Index, flip in 1..=255u8) {
        let (mut replay, mut saved) = SAMPLES.clone();
        *at.get_mut(&mut replay) ^= flip;
        *at.get_mut(&mut saved) ^= flip;
        let whole = Replay::from_bytes(SAMPLES.0.clone()).unwrap();
        prop_assert!(Replay::from_bytes(replay).ok().is_none_or(|read| (read.ticks, read.opening) == (400, whole.opening)));
        let open = |bytes| snapshot::open(bytes, MOST_SNAPSHOT_BYTES).ok().map(|(battle, world, _)| (battle.common.state(), world));
        prop_assert!(open(&saved).is_none_or(|read| Some(read) == open(&SAMPLES.1)));
    }

    /// The state is at a snapshot's end. Here the checksum is no help.
    #[test]
    fn a_forged_state_is_refused_or_can_be_played_and_shown(changes in prop::collection::vec((1..420usize, any::<u8>()), 1..3)) {
        let mut plain = miniz_oxide::inflate::decompress_to_vec_zlib(&SAMPLES.1).unwrap();
        let length = plain.len();
        changes.into_iter().for_each(|(from_end, byte)| plain[length - from_end] = byte);
        if let Ok((mut battle, world, _)) = snapshot::open(&compress_to_vec_zlib(&plain, 1), MOST_SNAPSHOT_BYTES) {
            world.reports().iter().for_each(|report| battle.apply(report, 0));
            (0..5).for_each(|_| drop(battle.advance(&[])));
            prop_assert_eq!(battle.wardens().len(), (0..4).filter(|&seat| battle.build(seat).is_some() | battle.offer(seat).is_some()).count());
        }
    }

    #[test]
    fn a_forged_state_of_another_mode_is_refused_or_can_be_played_and_shown(changes in prop::collection::vec(any::<(Index, u8)>(), 1..3)) {
        for (sample, forged) in &*BUILT_SAMPLES {
            let mut plain = miniz_oxide::inflate::decompress_to_vec_zlib(sample).unwrap();
            let start = plain.len() - forged;
            changes.iter().for_each(|(at, byte)| *at.get_mut(&mut plain[start..]) = *byte);
            if let Ok((mut battle, world, _)) = snapshot::open(&compress_to_vec_zlib(&plain, 1), MOST_SNAPSHOT_BYTES) {
                world.reports().iter().for_each(|report| battle.apply(report, 0));
                prop_assert!(play_and_show(&mut battle) <= world.setup().structures as usize);
            }
        }
    }

    #[test]
    fn no_packet_is_taken_for_more_than_it_is(bytes in prop::collection::vec(prop_oneof![0..8u8, any::<u8>()], 0..40)) {
        prop_assert!(decode_all_ways(&bytes) <= 4);
        prop_assert!(decode::<Batch<Turn>>(&bytes).is_none_or(|batch| batch.items.len() <= bytes.len()));
        prop_assert!(decode::<HostMessage>(&bytes).is_none_or(|message| decode(&encode(&message)) == Some(message)));
    }
}

#[test]
fn what_unpacks_to_too_much_is_refused_by_its_limit() {
    let bomb = pack(&vec![0u8; 1 << 20]);
    assert!(snapshot::open(&bomb, 1 << 20).err().unwrap().to_string().contains("limit of 1048576"));
    let length = bomb.len() as u32;
    let replay = [&SAMPLES.0[..], &length.to_le_bytes(), &(!length).to_le_bytes(), b"T", &bomb].concat();
    assert!(Replay::from_bytes(replay).unwrap_err().to_string().contains("after tick 400: it unpacks to more"));
    assert_eq!(Replay::from_bytes([&SAMPLES.0[..], &[0; 5000]].concat()).unwrap().ticks, 400);
    assert!(Replay::from_bytes(b"throng replay 2\n...".into()).unwrap_err().to_string().contains("newer"));
}

#[test]
fn the_largest_built_in_game_is_within_what_a_guest_will_unpack() {
    // A body with its ailments and its columns is 402 bytes. A 32-bit word is written as five bytes at most.
    let most_a_slot = 402 * 5 / 4;
    for rules in Rules::MODES.iter().map(|mode| Rules::of_mode(mode).unwrap()) {
        let density = rules.densities().into_iter().max().unwrap();
        let options = GameOptions { wardens: rules.seats(), density, ..GameOptions::default() };
        let slots = Battle::start(rules.clone(), &options).unwrap().setup().capacity.bodies as usize;
        assert!(slots * most_a_slot <= MOST_SNAPSHOT_BYTES, "{}: {slots}", rules.mode());
    }
}

#[test]
fn a_tick_of_the_longest_commands_that_three_guests_can_give_fits_a_packet() {
    let battle = Battle::start(Rules::siege(), &GameOptions { wardens: 4, ..GameOptions::default() }).unwrap();
    let (at, all) = (Vec2::new(i32::MIN, i32::MIN), u64::MAX);
    let gifts = Gifts { spells: all, might: all, breadth: all, mystic_card: Some(0), ..Gifts::default() };
    let aim = Aim::Camera { origin: at.at_height(i32::MIN), toward: at.at_height(i32::MIN) };
    let shots = [Trigger::Gun, Trigger::Lance].map(|trigger| AimedShot { trigger, aim, seen: 0 });
    let frames = [Command::Attune(gifts), Command::Cast { slot: 0, at }, Command::Walk { east: -900, north: -900 }]
        .map(|command| Frame { commands: vec![command; 8], shots: shots.into() });
    let plays = (1..4).flat_map(|seat| {
        let mut inputs = InputQueue::default();
        // It keeps the last two frames in hand.
        let items = [&frames[..], &[Frame::default(), Frame::default()]].concat();
        inputs.accept(Batch { epoch: 0, wanted: 0, first: 0, items });
        inputs.take(&battle, seat, 0).0.into_iter().map(move |command| Play { seat, command })
    });
    let turn = Turn { taken: 3, plays: plays.collect() };
    assert_eq!((turn.plays.len(), Batch::of(0, 0, 0, [&turn].into_iter()).items.len()), (3 * (8 + 1 + 2), 1));
}

#[test]
fn a_guest_cannot_clear_the_history_or_aim_before_its_start() {
    let mut battle = Battle::start(Rules::night(), &GameOptions::default()).unwrap();
    (0..100).for_each(|_| drop(battle.advance(&[])));
    let (trigger, aim) = (Trigger::Gun, Aim::Point(Vec2::ZERO.at_height(0)));
    for (seen, history_from, back) in [(90, 0, 10), (50, 0, 15), (90, 96, 4), (90, 100, 0)] {
        let frame = Frame { commands: vec![Command::ClearHistory], shots: vec![AimedShot { trigger, aim, seen }] };
        let mut inputs = InputQueue::default();
        inputs.accept(Batch { epoch: 0, wanted: 0, first: 0, items: vec![frame] });
        assert_eq!(inputs.take(&battle, 0, history_from).0, [Command::Fire { trigger, aim, back }]);
    }
}

#[test]
fn a_siege_whose_wave_is_larger_or_later_than_its_night_allows_is_refused() {
    let forgeries: [fn(&mut Battle); 3] = [
        |_| (),
        |battle| battle.common.clock.waves[0].monsters = u32::MAX,
        |battle| battle.common.clock.waves_held = 9000,
    ];
    let opens = forgeries.map(|forge| {
        let mut game = Game::restore(&GPU, &BUILT_SAMPLES[0].0).unwrap();
        forge(&mut game.battle);
        snapshot::open(&game.snapshot().unwrap(), MOST_SNAPSHOT_BYTES).is_ok()
    });
    assert_eq!(opens, [true, false, false]);
}

/// Has a guest with the right code send these each tick for a second. Returns the shots made, and whether it is still
/// in.
fn after(messages: impl Fn(u32) -> Vec<(u8, Vec<u8>)>) -> (usize, bool) {
    const TICK: Duration = Duration::from_micros(16_667);
    let (folder, plan) = (tempfile::tempdir().unwrap(), Plan::default());
    let mut host =
        Host::open(([127, 0, 0, 1], 0).into(), Code::generate(), &Identity::new("1", "Host", 1), plan).unwrap();
    let opening = host.opening(&Rules::night().with_changes("", "hero.shelter = 0").unwrap(), 1);
    let (mut game, _) = host.start(&GPU, &opening, &Library::in_data_folder(folder.path()).tape(&opening, 0)).unwrap();
    let ((mut client, mut transport), address) = (link::dial(host.invite()).unwrap(), host.invite().address);
    client.send_message(MESSAGES, "1");
    client.send_message(
        MESSAGES,
        encode(&GuestMessage::Hello { name: "Eve".into(), level: 1, token: [0; 16], ticket: [0; 16] }),
    );
    let (mut company, mut live, mut own) =
        (NetSession::Host(Box::new(host)), Live::new(0, []), StandIn::new(Bot::new(0)));
    let noise = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    for tick in 0..150u32 {
        noise.send_to(&vec![tick as u8; tick as usize * 10], address).unwrap();
        client.update(TICK);
        _ = transport.update(TICK, &mut client);
        for (channel, bytes) in tick.checked_sub(60).filter(|&nth| nth < 60).map(&messages).unwrap_or_default() {
            client.send_message(channel, bytes);
        }
        _ = transport.send_packets(&mut client);
        company.receive(&GPU, TICK, Some(&mut game)).unwrap();
        live.advance(&mut game, &mut company, TICK.as_secs_f32(), &mut own).unwrap();
        company.send();
    }
    assert!(game.battle().tick() >= 148);
    let hero = &game.battle.common.party.heroes[1];
    (hero.record.shots.iter().sum::<u32>() as usize, hero.connected)
}

#[test]
fn a_guest_who_breaks_the_protocol_is_dropped_and_the_game_goes_on() {
    assert_eq!(after(|_| Vec::new()), (0, true));
    assert_eq!(after(|_| vec![(MESSAGES, vec![0xff; 20])]), (0, false));
    assert_eq!(after(|_| vec![(BATCHES, vec![0; 5000])]), (0, false));
    assert_eq!(after(|_| vec![(MESSAGES, encode(&GuestMessage::Pause(false)))]), (0, false));
}

#[test]
fn a_new_connection_takes_a_guests_place_only_with_its_ticket() {
    const TICK: Duration = Duration::from_micros(16_667);
    let identity = Identity::new("1", "Host", 1);
    let mut host = Host::open(([127, 0, 0, 1], 0).into(), Code::generate(), &identity, Plan::default()).unwrap();
    let hello = GuestMessage::Hello { name: "Ann".into(), level: 1, token: [0; 16], ticket: [1; 16] };
    let mut lines = Vec::new();
    let connected = [hello, GuestMessage::Resume([2; 16], None), GuestMessage::Resume([1; 16], None)].map(|message| {
        let (mut client, transport) = link::dial(host.invite()).unwrap();
        client.send_message(MESSAGES, "1");
        client.send_message(MESSAGES, encode(&message));
        lines.push((client, transport));
        for _ in 0..60 {
            for (client, transport) in &mut lines {
                link::update(client, transport, TICK);
                _ = transport.send_packets(client);
            }
            host.receive(TICK, None).unwrap();
            host.send();
        }
        assert_eq!(host.party().members.len(), 2);
        Vec::from_iter(lines.iter().map(|(client, _)| client.is_connected()))
    });
    assert_eq!(connected, [vec![true], vec![true, false], vec![false, false, true]]);
}

#[test]
fn a_guest_with_a_fast_clock_fires_no_faster() {
    let shot = |trigger| AimedShot { trigger, aim: Aim::Point(Default::default()), seen: u32::MAX };
    let frame = Frame { commands: vec![Command::Reroll; 3], shots: vec![shot(Trigger::Gun), shot(Trigger::Lance)] };
    let batch = |nth| encode(&Batch { epoch: 1, wanted: u32::MAX, first: nth * 20, items: vec![frame.clone(); 20] });
    // Six in the second, and the one that was waiting at its end.
    assert_eq!(after(|nth| vec![(BATCHES, batch(nth))]), (7, true));
}
