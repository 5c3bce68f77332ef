//! Plays a battle with no GPU, for the tests of each mode. They make up the reports.

use super::Battle;
use crate::command::{Command, Play, Refusal};
use crate::notice::{Notice, Payout};
use throng_compute::units::{METRE, POINT};
use throng_compute::{Blows, Report, Vec2};

pub fn at(east: i32, north: i32) -> Vec2 {
    Vec2::new(east * METRE, north * METRE)
}

/// Far off every map.
pub const ABSURD_PLACES: [Vec2; 4] = [
    Vec2 { x: i32::MAX, y: i32::MAX },
    Vec2 { x: i32::MIN, y: i32::MIN },
    Vec2 { x: i32::MIN, y: 0 },
    Vec2 { x: METRE, y: 1 << 30 },
];

/// The command is refused for this reason, and the tick ends as it would have without it.
#[track_caller]
pub fn check_refused(battle: &Battle, seat: u8, command: Command, why: Refusal) {
    let (mut asked, mut left_alone) = (battle.clone(), battle.clone());
    assert_eq!(refusal(&mut asked, seat, command), Some(why), "{command:?}");
    left_alone.advance(&[]);
    assert_eq!(
        (asked.mode.save(), asked.common.state()),
        (left_alone.mode.save(), left_alone.common.state()),
        "{command:?}"
    );
}

pub fn refusal(battle: &mut Battle, seat: u8, command: Command) -> Option<Refusal> {
    battle.take_notices();
    battle.advance(&[Play { seat, command }]);
    battle
        .common
        .notices
        .iter()
        .find_map(|notice| if let Notice::Refused { why, .. } = notice { Some(*why) } else { None })
}

#[track_caller]
pub fn obeyed(battle: &mut Battle, seat: u8, command: Command) {
    assert_eq!(refusal(battle, seat, command), None, "{command:?}");
}

pub fn wait(battle: &mut Battle, ticks: u32) {
    (0..ticks).for_each(|_| drop(battle.advance(&[])));
}

pub fn ticks_until(battle: &mut Battle, is_done: impl Fn(&Battle) -> bool) -> u32 {
    (1..100_000)
        .find(|_| {
            is_done({
                battle.advance(&[]);
                battle
            })
        })
        .unwrap()
}

pub fn report(battle: &mut Battle, fill: impl FnOnce(&mut Report)) {
    let mut report = Report::default();
    (report.tick, report.alive) = (battle.tick(), 1);
    fill(&mut report);
    battle.apply(&report, 0);
}

pub fn strike(battle: &mut Battle, seat: usize, points: u32) {
    report(battle, |report| {
        report.blows[seat] = Blows { direct: points * POINT, ..Blows::default() };
        report.blow_totals = vec![(seat as u8, (points * POINT).into())];
    });
}

pub fn payouts(battle: &mut Battle, seat: u8) -> Vec<Payout> {
    let paid =
        |notice| if let Notice::Paid { seat: paid, payout } = notice { (paid == seat).then_some(payout) } else { None };
    battle.take_notices().into_iter().filter_map(paid).collect()
}

pub fn stand_at(battle: &mut Battle, seat: usize, east: i32, north: i32) {
    battle.common.party.heroes[seat].position = at(east, north).to_position();
}
