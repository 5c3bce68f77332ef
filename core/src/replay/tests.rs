//! The bytes of format 1, which every later version must read alike.

use super::file::{Stretch, TICKS, Turn, beginning, record};
use super::{Desync, Opening, Remark, Replay, Seated};
use crate::GameOptions;
use crate::command::{Command, Play};
use crate::game::Trace;
use crate::rules::Rules;

fn decoded<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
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
