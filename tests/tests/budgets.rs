//! The benchmark's counts. Its times are not tested.

use std::collections::HashMap;
use throng_bench::workloads::{self, Fight};
use throng_bench::{Measurement, Request, Run, measure};
use throng_compute::{Gpu, GpuOptions, Side};
use throng_core::Rules;
use throng_tests::GPU;

/// A workload and size, and the most dispatches a tick, bytes read back a tick and GPU bytes that it may take.
const BUDGETS: [(&str, u32, u32, u64, u64); 15] = [
    ("battle", 280, 16, 7400 + 2 * 24, 1_330_000),
    ("battle", 10_000, 19, 7400 + 40 * 24, 4_600_000),
    ("maze", 10_000, 19, 7400 + 100 * 24, 4_800_000),
    ("armies", 10_000, 12, 7400 + 1552, 3_900_000),
    ("combat", 280, 14, 7400, 860_000),
    ("combat", 10_000, 17, 7400, 6_350_000),
    ("crowd", 10_000, 5, 7400, 2_600_000),
    ("pile", 1000, 16, 7400, 1_370_000),
    ("siege", 10_000, 16, 7400 + 100 * 24, 2_750_000),
    ("horde", 10_000, 12, 7400, 4_150_000),
    ("scan", 10_000, 2, 4, 460_000),
    ("grid", 10_000, 4, 4, 390_000),
    ("rays", 10_000, 1, 4, 3_150_000),
    ("circles", 1000, 4, 4, 53_500),
    ("boids", 1000, 4, 4, 61_500),
];

fn measured(name: &str, request: Request) -> Measurement {
    let workload = workloads::all(&Rules::night()).into_iter().find(|workload| workload.name() == name).unwrap();
    measure(&GPU, &*workload, &request, |_, _| ()).unwrap()
}

#[test]
fn each_workload_keeps_to_its_budgets_and_ends_alike_twice() {
    for (name, monsters, dispatches, readback_bytes, gpu_bytes) in BUDGETS {
        let found = measured(name, Request { ticks: 10, repeats: 2, ..Request::new(monsters) });
        let (spent, allowed) = (
            [found.dispatches.into(), found.readback_bytes, found.gpu_bytes],
            [dispatches.into(), readback_bytes, gpu_bytes],
        );
        assert!(
            spent.iter().zip(allowed).all(|(spent, most)| (1..=most).contains(spent)),
            "{name} at {monsters}: {spent:?}"
        );
        assert_eq!((found.tick_ms.samples.len(), found.repeats.len()), (10, 2));
    }
}

#[test]
fn combat_does_every_kind_of_work() {
    for monsters in [280, 10_000] {
        let work = measured(
            "combat",
            Request { ticks: if monsters == 280 { 600 } else { 120 }, repeats: 1, ..Request::new(monsters) },
        )
        .work;
        assert!(work.totals().iter().all(|total| total.1 > 0) && work.alive >= 0.95 * f64::from(monsters), "{work:?}");
    }
}

/// Of every ten structures three are turrets, which in such a crowd never wait, and two are traps.
#[test]
fn in_a_siege_every_weapon_fires_and_raiders_strike_back() {
    let mut scene = Fight::siege(&Rules::night()).scene(&GPU, 10_000, 1).unwrap();
    let mut reports = Vec::new();
    for tick in 0..180 {
        scene.step().unwrap();
        reports.extend(scene.world.peek_report(tick).unwrap());
    }
    let snapshot = scene.world.snapshot().unwrap();
    let structures: Vec<_> = snapshot.structures().iter().flatten().collect();
    let rows = |place: usize| {
        reports.iter().flat_map(|report| &report.structures).filter(move |rows| rows.place as usize == place)
    };
    assert_eq!(structures.len(), 100);
    for (place, structure) in structures.iter().enumerate() {
        let attacks = rows(place).filter(|rows| rows.strike.is_some()).count();
        match (structure.weapon, structure.bulk) {
            (Some(_), Some(_)) => assert_eq!(attacks, 6),
            (Some(_), None) => assert!(attacks > 0),
            _ => assert_eq!(attacks, 0),
        }
    }
    let harmed = (0..100).filter(|&place| rows(place).any(|rows| rows.harm > 0)).count();
    let (last, shots) = (&reports[179], reports.iter().map(|report| report.work.projectiles).sum::<u64>());
    assert!(harmed > 50 && shots > 100 && last.alive > 9500, "{harmed} harmed, {shots} shots, {} alive", last.alive);
    assert!(reports.iter().any(|report| !report.kills.is_empty()) && snapshot.bodies().any(|body| body.slow > 0));
}

/// A missile in flight to every ten monsters, in a crowd that stays whole and mostly walks.
#[test]
fn in_a_horde_the_missiles_fly_and_every_ultimate_strikes() {
    let mut scene = Fight::horde(&Rules::night()).scene(&GPU, 10_000, 1).unwrap();
    (0..120).for_each(|_| scene.step().unwrap());
    let mut reports = Vec::new();
    for tick in 120..240 {
        scene.step().unwrap();
        reports.extend(scene.world.peek_report(tick).unwrap());
        if tick % 20 == 0 {
            let snapshot = scene.world.snapshot().unwrap();
            let frozen = snapshot.bodies().filter(|body| body.ailments[1].0 > 0).count();
            let counts = [snapshot.missiles().count(), snapshot.bodies().count(), snapshot.minions().count(), frozen];
            assert!(
                counts[0] >= 1000 && counts[1] >= 9500 && counts[2] > 0 && frozen < 2500,
                "{counts:?} on tick {tick}"
            );
        }
    }
    for seat in 0..4 {
        let mut damage = reports.iter().flat_map(|report| &report.damage);
        assert!(damage.any(|dealt| (dealt.by, dealt.label) == (Side::Hero(seat), 0)), "seat {seat}");
    }
    assert!(reports.iter().all(|report| report.work.hits > report.work.projectiles));
    assert!(reports.iter().any(|report| report.work.burn_ticks > 5000 && report.work.pickups > 0));
}

#[test]
fn armies_stay_whole_with_an_arrow_in_the_air_for_every_five_bodies() {
    let work = measured("armies", Request { ticks: 30, repeats: 1, ..Request::new(20_000) }).work;
    assert!(work.alive >= 19_000.0 && work.in_flight >= 4000.0 && work.deaths > 0, "{work:?}");
}

#[test]
fn a_tick_uploads_once() {
    for fight in [Fight::combat, Fight::battle] {
        let mut scene = fight(&Rules::night()).scene(&GPU, 280, 1).unwrap();
        // The army is summoned on the first tick, and on every thirtieth.
        scene.step().unwrap();
        let before = scene.world.uploads();
        (0..25).for_each(|_| scene.step().unwrap());
        assert_eq!(scene.world.uploads() - before, 25);
    }
}

#[test]
fn a_battle_walks_shoots_and_does_the_same_work_for_each_monster_at_two_sizes() {
    let [small, large] = [10_000, 25_000]
        .map(|monsters| measured("battle", Request { ticks: 120, repeats: 1, ..Request::new(monsters) }));
    for Measurement { work, monsters, .. } in [&small, &large] {
        let monsters = f64::from(*monsters);
        assert!(
            work.alive >= 0.95 * monsters && work.walking >= 0.8 * monsters && work.in_flight >= 0.1 * monsters,
            "{work:?}"
        );
    }
    for ((name, few), (_, many)) in small.work.totals().into_iter().zip(large.work.totals()) {
        // Reactions are few enough for chance to matter.
        let chance = 1.0 / (few as f64).sqrt();
        assert!((many as f64 / 2.5 / few as f64 - 1.0).abs() <= 0.25 + chance, "{name}: {few} and {many}");
    }
}

/// The counts are checked against snapshots.
#[test]
fn in_a_battle_every_hero_fights_and_the_report_counts_what_moved_and_flew() {
    let mut scene = Fight::battle(&Rules::night()).scene(&GPU, 2000, 1).unwrap();
    let (mut reports, mut before) = (Vec::new(), scene.world.snapshot().unwrap());
    for tick in 0..240 {
        scene.step().unwrap();
        let (report, after) = (scene.world.peek_report(tick).unwrap().unwrap(), scene.world.snapshot().unwrap());
        let was = HashMap::<_, _>::from_iter(before.bodies().map(|body| (body.id, body.position)));
        let moved = after.bodies().filter(|body| was.get(&body.id).is_some_and(|at| *at != body.position)).count();
        let flying = after.missiles().count() + after.projectiles().count();
        assert_eq!([report.work.walking, report.work.in_flight], [moved as u64, flying as u64], "tick {tick}");
        reports.push(report);
        before = after;
    }
    let dealers = Vec::from_iter(reports.iter().flat_map(|report| &report.damage).map(|dealt| dealt.by));
    assert!((0..4).map(Side::Hero).chain([Side::Emitters]).all(|side| dealers.contains(&side)));
    assert!(reports[239].senses.iter().all(|senses| senses.nearest.len() == 8));
    assert!(reports.iter().any(|report| !report.collected.is_empty()));
}

#[test]
fn a_horde_or_a_battle_of_any_size_runs() {
    for (name, monsters) in [("horde", 1), ("horde", 280), ("horde", 1921), ("battle", 1), ("battle", 1251)] {
        assert!(measured(name, Request { ticks: 2, repeats: 1, ..Request::new(monsters) }).work.projectiles > 0);
    }
}

#[test]
fn a_siege_of_any_size_has_room_for_its_structures() {
    for raiders in [1, 101, 280, 1000, 1001, 2001, 3001, 7001] {
        let scene = Fight::siege(&Rules::night()).scene(&GPU, raiders, 1).unwrap();
        assert_eq!(scene.world.setup().structures, raiders.div_ceil(100));
    }
}

/// One emitter to 70 monsters, and each three fire a rail, twin bolts and seven pellets.
#[test]
fn rays_traces_every_emitters_shot_on_every_tick() {
    let work = measured("rays", Request { ticks: 4, repeats: 1, ..Request::new(70 * 30) }).work;
    assert!(work.rays == 4 * 10 * (1 + 2 + 7) && work.hits > work.rays, "{work:?}");
}

#[test]
fn the_cpu_baseline_ends_in_the_gpus_hash() {
    let fight = Fight::crowd(&Rules::night());
    for monsters in [1, 280, 5000] {
        let crowd =
            measured("crowd", Request { ticks: 60, repeats: 1, baseline: Some(&fight), ..Request::new(monsters) });
        assert_eq!(crowd.baseline_hash, Some(crowd.hash));
    }
}

#[test]
fn a_million_monsters_fit_the_default_limits_within_their_bytes() {
    let gpu = Gpu::open(&GpuOptions { default_limits: true, ..GpuOptions::default() }).unwrap();
    let rules = Rules::night();
    for (fight, bytes_each) in
        [(Fight::combat(&rules), 256), (Fight::battle(&rules), 320), (Fight::armies(&rules), 320)]
    {
        let mut scene = fight.scene(&gpu, 1_000_000, 1).unwrap();
        (0..2).for_each(|_| scene.step().unwrap());
        let report = scene.world.drain().unwrap().remove(1);
        assert!(report.alive > 990_000 && report.work.rays + report.work.projectiles > 0);
        assert!(scene.costs().gpu_bytes <= bytes_each * 1_000_000, "{:?}", scene.costs());
    }
}
