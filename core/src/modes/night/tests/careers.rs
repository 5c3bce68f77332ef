//! XP, awards, and what the hash sees.

use super::*;
use crate::progress::CareerFile;

#[test]
fn a_whole_night_takes_a_new_player_to_level_4() {
    let mut battle = fighting(1, 0);
    kill(&mut battle, 0, 400);
    hold_through(&mut battle, 15);
    let career = career_after(&mut battle, 0);
    assert_eq!((career.xp, career.level(battle.rules()), career.runs_played, career.nights_won), (650, (4, 350), 1, 1));
}

#[test]
fn a_latecomer_earns_a_share() {
    let mut battle = fighting(1, 9);
    obeyed(&mut battle, 1, Command::Join);
    kill(&mut battle, 1, 120);
    hold_through(&mut battle, 15);
    let career = career_after(&mut battle, 1);
    assert_eq!((career.xp, career.level(battle.rules()).0, career.nights_won), (203, 2, 1));
}

#[test]
fn giving_up_ends_the_run_and_pays_what_it_earned_once() {
    let mut battle = fighting(2, 0);
    kill(&mut battle, 0, 7);
    hold_through(&mut battle, 2);
    assert_eq!(refusal(&mut battle, 1, Command::GiveUp), Some(Refusal::NotNow));
    obeyed(&mut battle, 0, Command::GiveUp);
    let career = career_after(&mut battle, 0);
    assert_eq!((battle.phase(), career.xp, career.runs_played, career.nights_won), (Phase::Lost, 27, 1, 0));
    assert_eq!(refusal(&mut battle, 0, Command::GiveUp), Some(Refusal::NotNow));
}

#[test]
fn one_who_joins_the_last_wave_gets_no_dawn() {
    let mut battle = fighting(1, 14);
    obeyed(&mut battle, 1, Command::Join);
    hold_through(&mut battle, 15);
    assert_eq!(career_after(&mut battle, 1), Career::default());
}

#[test]
fn endless_adds_only_its_own_and_the_run_counts_once() {
    let mut battle = fighting(2, 14);
    hold_through(&mut battle, 15);
    let mut career = career_after(&mut battle, 0);
    obeyed(&mut battle, 0, Command::Ready(true));
    assert_eq!(battle.phase(), Phase::Dawn);
    obeyed(&mut battle, 1, Command::Ready(true));
    hold_through(&mut battle, 16);
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    kill(&mut battle, 0, 7);
    (0..2).for_each(|seat| strike(&mut battle, seat, 1000));
    payouts(&mut battle, 0).into_iter().for_each(|payout| career.add("run", payout));
    assert_eq!((battle.phase(), battle.outcome()), (Phase::Lost, Outcome::Won));
    assert_eq!((career.xp, career.runs_played, career.nights_won), (110 + 17, 1, 1));
}

#[test]
fn a_career_remembers_its_last_thousand_runs() {
    let (mut career, payout) = (Career::default(), Payout { xp: 1, counts: true, won: true, ..Payout::default() });
    for run in (0..1000).chain([0, 1000, 1]) {
        career.add(&run.to_string(), payout);
    }
    assert_eq!((career.xp, career.runs_played, career.nights_won), (1002, 1002, 1002));
}

#[test]
fn a_campaign_is_one_run_however_many_come_between_its_sittings() {
    for between in [0, 1020] {
        let (mut career, payout) = (Career::default(), |xp| Payout { xp, counts: true, ..Payout::default() });
        career.add("campaign", payout(40));
        (0..between).for_each(|nth| career.add(&nth.to_string(), payout(0)));
        [10, 10, 30].into_iter().for_each(|xp| career.add("campaign", payout(xp).bringing(40)));
        assert_eq!((career.xp, career.runs_played), (70, 1 + between));
    }
}

#[test]
fn a_run_that_is_left_and_taken_up_again_pays_each_point_once() {
    let mut career = Career::default();
    // The player leaves twice, sees dawn, sees it again after a crash, and falls in Endless.
    for (earlier, xp, total) in [(0, 5, 5), (0, 40, 40), (0, 600, 600), (0, 600, 600), (600, 70, 670)] {
        career.add("run", Payout { xp, earlier, brought: 0, counts: total > 5, won: total >= 600 });
        assert_eq!(career.xp, total);
    }
    assert_eq!((career.runs_played, career.nights_won), (1, 1));
}

#[test]
fn careers_are_saved_by_name_and_writers_lose_none_of_each_others_xp() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| CareerFile::new(folder.path(), name).unwrap();
    std::thread::scope(|threads| {
        for (copy, name) in ["Ana", "Ana", "Ana", "Bo"].into_iter().enumerate() {
            threads.spawn(move || {
                let payout = Payout { xp: 10, ..Payout::default() };
                (0..5).for_each(|run| {
                    drop(file(name).change(|career| career.add(&format!("{copy}-{run}"), payout)).unwrap())
                })
            });
        }
    });
    assert_eq!(["Ana", "Bo", "Cy"].map(|name| file(name).load().unwrap().value.xp), [150, 50, 0]);
}

#[test]
fn awards() {
    let mut battle = fighting(3, 0);
    let [blast, cloud] = ["blast", "steam_cloud"]
        .map(|name| battle.common.rules.reactions.iter().position(|reaction| reaction.name == name).unwrap());
    let made = |hitter, builder, reaction: usize, count| Reactions {
        hitter: Side::Hero(hitter),
        builder: Side::Hero(builder),
        reaction: reaction as u8,
        count,
    };
    report(&mut battle, |report| {
        report.reactions = vec![made(0, 1, blast, 2), made(1, 0, blast, 3), made(1, 0, cloud, 4), made(2, 2, blast, 7)];
        report.damage = [2, 1].map(|seat| Damage { by: Side::Hero(seat), label: 0, amount: 900 }).to_vec();
    });
    let top = PairCount { seats: [2, 2], reaction: blast, count: 7 };
    assert_eq!(
        battle.awards(),
        [
            Award::BestDuo { seats: [0, 1], reactions: 9 },
            Award::TopReaction(top),
            Award::TopDamage { seat: 1, damage: 900 }
        ]
    );
}

/// Changes the `nth` number or flag in a value, and says whether there was one.
fn change_leaf(value: &mut serde_json::Value, nth: &mut isize) -> bool {
    use serde_json::Value;
    match value {
        Value::Array(items) => return items.iter_mut().any(|item| change_leaf(item, nth)),
        Value::Object(fields) => return fields.values_mut().any(|field| change_leaf(field, nth)),
        _ if *nth > 0 => {}
        Value::Number(number) => *value = (number.as_i64().unwrap() + 1).into(),
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => text.push('x'),
        Value::Null => *value = 1.into(),
    }
    *nth -= 1;
    *nth < 0
}

#[test]
fn every_field_on_the_cpu_changes_the_hash() {
    let mut battle = in_breather(2, 3);
    kill(&mut battle, 0, 3);
    obeyed(&mut battle, 0, Command::TakeCard { place: 2 });
    let state = serde_json::to_value(battle.common.state()).unwrap();
    // No field is left out of what is serialised, and so of what is hashed.
    assert_eq!(serde_json::from_value::<CommonState>(state.clone()).unwrap(), battle.common.state());
    let mut seen =
        std::collections::HashSet::from([throng_compute::internal::hash_fields("night", &battle.common.state())]);
    for nth in 0.. {
        let mut changed = state.clone();
        if !change_leaf(&mut changed, &mut { nth }) {
            break;
        }
        assert!(seen.insert(throng_compute::internal::hash_fields("night", &changed)), "leaf {nth}");
    }
    assert!(seen.len() > 200);
}

#[test]
fn pay_is_due_every_thirty_seconds_by_the_game_or_by_the_clock() {
    let (mut battle, mut payout_timer) = (fighting(1, 0), crate::progress::PayoutTimer::default());
    let due = [1799, 1800, 3599, 3600].map(|tick| {
        battle.common.clock.tick = tick;
        payout_timer.is_due(&battle, &[])
    });
    assert_eq!(due, [false, true, false, true]);
    payout_timer.last_by_clock -= std::time::Duration::from_secs(30);
    assert!(!payout_timer.is_due(&battle, &[]), "nothing has happened since");
    battle.common.clock.tick += 1;
    assert!(payout_timer.is_due(&battle, &[]));
}
