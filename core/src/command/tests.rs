//! Replays keep commands as postcard's bytes, so those may never change.
//!
//! In postcard a variant is its place, and then its fields in order. A `u8` or a `bool` is one byte. A wider number is
//! seven bits a byte, lowest first, with the top bit set on all but the last. A signed `n` goes as `2n` or `-2n - 1`.

use super::*;
use crate::packing::encode;

const AT: Vec2 = Vec2::new(1, -2);

fn stored() -> Vec<(Command, &'static [u8])> {
    let gifts = Gifts {
        schools: 300,
        spells: 2,
        might: 3,
        breadth: 4,
        signature: 200,
        mastery: 6,
        half_steps: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22],
        arsenal: 7,
        ascension: 8,
        mystic_card: Some(9),
        can_revive: true,
    };
    let (point, other) = (AT.at_height(3), AT.at_height(4));
    vec![
        (Command::Walk { east: 1024, north: -1 }, &[0, 0x80, 0x10, 1]),
        (Command::Fire { trigger: Trigger::Gun, aim: Aim::Point(point), back: 200 }, &[1, 0, 0, 2, 3, 6, 200]),
        (Command::fire(Trigger::Lance, Aim::Camera { origin: point, toward: other }), &[1, 1, 1, 2, 3, 6, 2, 3, 8, 0]),
        (Command::fire(Trigger::Gun, Aim::Body { slot: 300 }), &[1, 0, 2, 0xac, 2, 0]),
        (Command::fire(Trigger::Gun, Aim::WeakSpot { slot: 300 }), &[1, 0, 3, 0xac, 2, 0]),
        (Command::Buy { gun: 200 }, &[2, 200]),
        (Command::Feed { held: true }, &[3, 1]),
        (Command::PickElement { element: 200 }, &[4, 200]),
        (Command::TakeCard { place: 200 }, &[5, 200]),
        (Command::Reroll, &[6]),
        (Command::Ready(true), &[7, 1]),
        (Command::Join, &[8]),
        (Command::Leave, &[9]),
        (Command::GiveUp, &[10]),
        (Command::Ping { at: AT }, &[11, 2, 3]),
        (Command::Build { design: 200, at: AT }, &[12, 200, 2, 3]),
        (Command::Sell { at: AT }, &[13, 2, 3]),
        (Command::Upgrade { at: AT }, &[14, 2, 3]),
        (Command::Work(true), &[15, 1]),
        (Command::Brace, &[16]),
        (Command::StartWave, &[17]),
        (
            Command::Attune(gifts),
            &[18, 0xac, 2, 2, 3, 4, 200, 6, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 7, 8, 1, 9, 1],
        ),
        (Command::Choose { place: 200 }, &[19, 200]),
        (Command::Pass, &[20]),
        (Command::Cast { slot: 200, at: AT }, &[21, 200, 2, 3]),
        (Command::Release, &[22]),
        (Command::Use { consumable: 200 }, &[23, 200]),
        (Command::Carry, &[24]),
        (Command::Debug(DebugCommand::Proc), &[25, 0]),
        (Command::Debug(DebugCommand::NextTier), &[25, 1]),
        (Command::Debug(DebugCommand::NextSignature), &[25, 2]),
        (Command::ClearHistory, &[26]),
        (Command::Dash { east: 1, north: -2 }, &[27, 2, 3]),
        (Command::Banish { place: 2 }, &[28, 2]),
        (Command::Withhold { weapons: 129 }, &[29, 129, 1]),
    ]
}

#[test]
fn each_command_keeps_its_stored_bytes() {
    for (command, bytes) in stored() {
        let (play, bytes) = (Play { seat: 3, command }, [&[3], bytes].concat());
        assert_eq!((encode(&play), postcard::from_bytes(&bytes)), (bytes.clone(), Ok(play)));
    }
}

/// Zeros after a variant's place are always a sound value of it.
#[test]
fn no_command_is_left_out_of_the_stored_ones() {
    for place in 0..128 {
        let is_a_command = postcard::from_bytes::<Command>(&[&[place][..], &[0; 64]].concat()).is_ok();
        assert_eq!(is_a_command, stored().iter().any(|(_, bytes)| bytes[0] == place), "{place}");
    }
}
