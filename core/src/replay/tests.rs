//! The bytes of format 1, which every later version must read alike.

use super::file::{Stretch, TICKS, Turn, beginning, record};
use super::{Desync, Opening, Remark, Replay, Seated};
use crate::GameOptions;
use crate::command::{Command, DebugCommand, Gifts, Play, Trigger};
use crate::game::Trace;
use crate::rules::Rules;
use throng_compute::{Aim, Vec2, Vec3};

fn decoded<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// Postcard writes a variant's place and then its fields. A signed number is doubled, less one if it is negative.
#[test]
fn every_command_keeps_its_bytes() {
    let (at, point, fire) = (Vec2::new(1, -2), Vec3 { x: 1, y: 2, z: 3 }, Command::fire);
    let gifts = Gifts {
        schools: 1,
        spells: 2,
        might: 3,
        breadth: 4,
        signature: 5,
        mastery: 6,
        half_steps: [7; 12],
        arsenal: 8,
        ascension: 9,
        mystic_card: Some(10),
        can_revive: true,
        ..Gifts::default()
    };
    let commands: &[(&[u8], Command)] = &[
        (&[0, 2, 3], Command::Walk { east: 1, north: -2 }),
        (&[1, 1, 0, 2, 4, 6, 9], Command::Fire { trigger: Trigger::Lance, aim: Aim::Point(point), back: 9 }),
        (&[1, 0, 1, 2, 4, 6, 0, 0, 0, 0], fire(Trigger::Gun, Aim::Camera { origin: point, toward: Vec3::default() })),
        (&[1, 0, 2, 7, 0], fire(Trigger::Gun, Aim::Body { slot: 7 })),
        (&[1, 0, 3, 7, 0], fire(Trigger::Gun, Aim::WeakSpot { slot: 7 })),
        (&[2, 200], Command::Buy { gun: 200 }),
        (&[3, 1], Command::Feed { held: true }),
        (&[4, 200], Command::PickElement { element: 200 }),
        (&[5, 200], Command::TakeCard { place: 200 }),
        (&[6], Command::Reroll),
        (&[7, 1], Command::Ready(true)),
        (&[8], Command::Join),
        (&[9], Command::Leave),
        (&[10], Command::GiveUp),
        (&[11, 2, 3], Command::Ping { at }),
        (&[12, 200, 2, 3], Command::Build { design: 200, at }),
        (&[13, 2, 3], Command::Sell { at }),
        (&[14, 2, 3], Command::Upgrade { at }),
        (&[15, 1], Command::Work(true)),
        (&[16], Command::Brace),
        (&[17], Command::StartWave),
        (&[18, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 9, 1, 10, 1], Command::Attune(gifts)),
        (&[19, 200], Command::Choose { place: 200 }),
        (&[20], Command::Pass),
        (&[21, 200, 2, 3], Command::Cast { slot: 200, at }),
        (&[22], Command::Release),
        (&[23, 200], Command::Use { consumable: 200 }),
        (&[24], Command::Carry),
        (&[25, 0], Command::Debug(DebugCommand::Proc)),
        (&[25, 1], Command::Debug(DebugCommand::NextTier)),
        (&[25, 2], Command::Debug(DebugCommand::NextSignature)),
        (&[26], Command::ClearHistory),
    ];
    for &(bytes, command) in commands {
        assert_eq!(decoded(bytes), Some(command));
    }
    let next = [&[commands[commands.len() - 1].0[0] + 1], &[0; 64][..]].concat();
    assert!(postcard::from_bytes::<Command>(&next).is_err(), "a new command needs a row here");
}

#[test]
fn a_stretch_and_its_remarks_keep_their_bytes() {
    let turns = [1, 1, 3, 6, 200, 201];
    let remarks = [3, 1, 2, 1, 2, b'B', b'o', 5, 2, 3, 3, 60, 1, 1, b'x'];
    let stretch = Stretch {
        turns: vec![Turn { plays: vec![Play { seat: 3, command: Command::Reroll }], trace: Trace([200, 201]) }],
        remarks: vec![
            Remark::Seated(2, Seated::player("Bo", 5)),
            Remark::Own(3),
            Remark::Desync(Desync { tick: 60, seat: 1, parts: "x".into() }),
        ],
    };
    assert_eq!(decoded(&[&turns[..], &remarks].concat()), Some(stretch));
}

#[test]
fn a_command_from_a_later_version_is_refused_with_that_version() {
    let opening = Opening::new(&Rules::stair(), &GameOptions::default());
    let mut later = opening.clone();
    later.version = "99.0.0".into();
    // One turn, of one play, by seat 0, of command 100.
    let ticks = record(TICKS, &[1u8, 1, 0, 100, 0, 0, 0]);
    let [own, later] =
        [opening, later].map(|opening| Replay::from_bytes([beginning(&opening), ticks.clone()].concat()));
    assert!(later.unwrap_err().to_string().contains("Throng 99.0.0 recorded it"));
    assert!(!own.unwrap_err().to_string().contains("recorded it"));
}
