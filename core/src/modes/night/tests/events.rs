//! The director's rings, stampedes, lulls and last tide.

use super::*;
use crate::notice::Notice;
use throng_compute::Placement;

type ByTick<T> = Vec<(u32, T)>;

/// A whole wave in which every monster dies as it rises: the events' names, and each tick's spawns.
fn wave(density: u32, wave: u32, seed: u64) -> (ByTick<String>, ByTick<Spawn>, u32) {
    let mut battle = Battle::start(Rules::night(), &GameOptions { density, seed, ..GameOptions::default() }).unwrap();
    battle.common.clock.waves_held = wave - 1;
    with_night(&mut battle, Night::open_wave);
    let (mut events, mut spawns) = (Vec::new(), Vec::new());
    while battle.phase() == Phase::Wave {
        let tick = battle.tick();
        // What summoners raise is beside the wave's count.
        let sent =
            battle.advance(&[]).0.spawns.into_iter().filter(|it| !matches!(it.placement, Placement::Disc { .. }));
        spawns.extend(sent.map(|spawn| (tick, spawn)));
        if battle.take_notices().iter().any(|notice| matches!(notice, Notice::Announced(_))) {
            events.push((tick, battle.event().unwrap().name.to_owned()));
        }
        report(&mut battle, |report| report.alive = 0);
    }
    (events, spawns, battle.common.clock.waves[0].monsters)
}

#[test]
fn events_are_announced_before_they_rise_and_their_monsters_are_among_the_waves() {
    let mut seen = std::collections::BTreeSet::new();
    for (seed, number) in (1..=5).flat_map(|seed| [(seed, 9), (seed, 15)]) {
        let (events, spawns, count) = wave(10, number, seed);
        assert_eq!(spawns.iter().map(|spawn| spawn.1.count).sum::<u32>(), count);
        for (tick, spawn) in spawns.iter().filter(|spawn| matches!(spawn.1.placement, Placement::Band(_))) {
            let (warned, name) = events.iter().rfind(|event| event.0 <= *tick).unwrap();
            assert!(tick - warned >= 2 * SECOND && name != "lull", "{name} {spawn:?}");
        }
        assert!(events.windows(2).all(|pair| pair[0].1 != pair[1].1), "{events:?}");
        assert!(events.iter().all(|event| (event.1 == "last_tide") == (number == 15)), "{events:?}");
        seen.extend(events.into_iter().map(|event| event.1));
    }
    assert_eq!(Vec::from_iter(seen), ["last_tide", "lull", "ring", "stampede"]);
}

#[test]
fn density_one_has_no_events() {
    assert_eq!([9, 15].map(|number| wave(1, number, 1).0.len()), [0, 0]);
}

#[test]
fn a_band_is_as_deep_as_its_monsters_need() {
    let (_, spawns, count) = wave(10, 15, 1);
    let Placement::Band(band) = spawns.iter().rfind(|it| it.1.placement != Placement::Rising).unwrap().1.placement
    else {
        panic!("the last tide rises in a band")
    };
    let rules = Rules::night();
    let tide = rules.common.director.as_ref().unwrap().events.last().unwrap();
    let [inner, outer] = [band.nearest, band.furthest].map(|radius| f64::from(radius) / f64::from(METRE));
    let held = std::f64::consts::PI * (outer * outer - inner * inner) * tide.packing.to_f64();
    assert!((held - f64::from(count) * tide.share.to_f64()).abs() < 2.0, "{held}");
}

#[test]
fn a_dense_waves_stragglers_hurry() {
    let changes = "densities.10 = { speed = 0.5, rush = 3, standing = 10 }";
    let rules = Rules::night().with_changes("the test's rules", changes).unwrap();
    let mut battle = Battle::start(rules, &GameOptions { density: 10, ..GameOptions::default() }).unwrap();
    with_night(&mut battle, Night::open_wave);
    let speed_with = |battle: &mut Battle, alive: u32| {
        report(battle, |report| report.alive = alive);
        wait(battle, 1);
        (f64::from(battle.kinds()[0].speed) * 60.0 / 65536.0 * 10.0).round() / 10.0
    };
    while battle.mode.unsent(&battle.common) > 200 {
        assert_eq!(speed_with(&mut battle, 50), 1.5);
    }
    while battle.mode.unsent(&battle.common) > 0 {
        speed_with(&mut battle, 200);
    }
    assert_eq!([100, 99].map(|alive| speed_with(&mut battle, alive)), [1.5, 4.5]);
}

#[test]
fn an_event_sends_no_more_than_the_world_has_room_for() {
    let changes =
        "waves.first = 10000\ndirector = { cues = [0], events.ring = { from_wave = 1, share = 2, warning = 0 } }";
    let rules = Rules::night().with_changes("the test's rules", changes).unwrap();
    let mut battle = Battle::start(rules, &GameOptions { density: 10, ..GameOptions::default() }).unwrap();
    with_night(&mut battle, Night::open_wave);
    let sent: u32 = (0..10 * SECOND).flat_map(|_| battle.advance(&[]).0.spawns).map(|spawn| spawn.count).sum();
    assert!(sent > 0 && sent < battle.setup().capacity.bodies, "{sent}");
}
