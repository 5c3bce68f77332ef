//! No result depends on the order in which threads run.

use super::random_fight::RandomFight;
use super::*;
use crate::shaders::kernels::Kernel;
use crate::units::FINE_METRE;

const TICKS: u32 = 16;

/// The soak asks for more.
fn fights() -> u32 {
    std::env::var("THRONG_FIGHTS").map_or(24, |count| count.parse().unwrap())
}

/// Each tick's report, and the last hash.
fn play(gpu: &Gpu, seed: u64) -> (Vec<Report>, StateHash) {
    let fight = RandomFight::new(seed);
    let setup = fight.setup();
    let mut world = World::new(gpu, setup.clone()).unwrap();
    let reports = (0..TICKS).map(|tick| obey(&mut world, fight.orders(&setup, tick)).without_events()).collect();
    (reports, world.hash().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(fights()) })]

    #[test]
    fn any_content_gives_one_hash_in_every_order(seed: u64) {
        let (reports, hash) = play(&GPU, seed);
        prop_assert!(reports.iter().any(|report| report.work.hits > 0));
        for gpu in &*REORDERED {
            let (other_reports, other_hash) = play(gpu, seed);
            for (report, other) in reports.iter().zip(&other_reports) {
                prop_assert_eq!(report, other);
            }
            prop_assert_eq!(&hash, &other_hash);
        }
    }
}

/// A ray through a row of frozen bodies. Each hit starts the same chain twice, and that raises a zone.
fn raise_zones(gpu: &Gpu) -> (Report, StateHash) {
    let mut content = sturdy_content();
    let status = content.add_status(Status { freeze_ticks: 100, ..Status::default() });
    let chill = Some(Dose { status, steps: content.kinds[0].full_chill });
    let frost = content.add_effect(Effect { reach: 64 * METRE, chill, ..Effect::default() });
    let zone = Effect { shape: Shape::Zone { duration: 50, slow: 0 }, reach: METRE, ..Effect::default() };
    let shape = Shape::Chain(Chain { targets: 1, strikes_origin: true, ..Chain::default() });
    let on_frozen = Some(content.add_effect(zone));
    let chain = content.add_effect(Effect { shape, reach: METRE, on_frozen, ..Effect::default() });
    let follow_ups = vec![FollowUp { chain, chance: Chance::ALWAYS }; 2];
    let shape = Shape::Ray(Ray { targets: 30, follow_ups, ..Ray::default() });
    let ray = content.add_effect(Effect { shape, reach: 64 * METRE, ..Effect::default() });

    let clock = StatusClock { mark_settles_for_builder: 1, ..StatusClock::default() };
    let mut world = World::new(gpu, Setup { clock, ..setup_of(content) }).unwrap();
    let row = Placement::Line { first: Vec2::new(2 * FINE_METRE, 0), step: Vec2::new(2 * FINE_METRE, 0) };
    let spawns = vec![Spawn { still: true, ..Spawn::new(0, 30, row) }];
    let heroes = heroes_at(&[Vec2::ZERO]);
    obey(&mut world, Orders { spawns, ..Orders::default() });
    tick(&mut world, &heroes, vec![pulse_at(frost, Vec2::ZERO)]);
    let report = tick(&mut world, &heroes, vec![Shot::new(0, ray, Aim::Point(metres(64, 0).at_height(METRE)))]);
    tick(&mut world, &heroes, Vec::new());
    assert_eq!(world.snapshot().unwrap().zones.iter().filter(|zone| zone.source != 0).count(), 30);
    (report, world.hash().unwrap())
}

#[test]
fn two_hits_alike_on_one_body_raise_one_zone() {
    let (_, expected) = raise_zones(&GPU);
    for gpu in [&*GPU; 200].into_iter().chain(&*REORDERED) {
        let (report, hash) = raise_zones(gpu);
        assert_eq!((report.reactions.iter().map(|tally| tally.count).sum::<u32>(), hash), (30, expected));
    }
}

#[test]
fn the_switch_does_reorder_workgroups_and_lanes() {
    let source = "@group(0) @binding(0) var<storage, read_write> doers: array<u32>;
        @compute @workgroup_size(GROUP) fn sign(thread: Thread) {
            doers[thread_index(thread)] = thread.group.x * GROUP + thread.lane;
        }";
    for gpu in &*REORDERED {
        let (group, mut program) = (gpu.threads.group, Program::new(gpu, source, &["sign"]).unwrap());
        let (buffer, mut encoder) = (gpu.storage("", u64::from(11 * group * 4)), gpu.encoder(""));
        program.bind(&[("doers", &buffer)]).unwrap();
        program.dispatch(&mut encoder.begin_compute_pass(&Default::default()), "sign", 11).unwrap();
        gpu.submit(encoder).unwrap();
        let mut doers: Vec<u32> = gpu.read(&buffer).unwrap();
        assert!(!doers[..group as usize].is_sorted() && !doers.iter().map(|doer| doer / group).is_sorted());
        doers.sort_unstable();
        assert_eq!(doers, Vec::from_iter(0..11 * group));
    }
}

#[test]
fn a_world_builds_the_kernels_that_it_can_need_and_no_others() {
    let gpu = Gpu::open(&GpuOptions::default()).unwrap();
    assert_eq!(gpu.built_kernels(), []);
    World::new(&gpu, setup_of(sturdy_content())).unwrap();
    let unneeded = [Kernel::AimEmitters, Kernel::AimStructures, Kernel::RunCasts, Kernel::ApplyHitsExtended];
    assert!(unneeded.iter().all(|kernel| !gpu.built_kernels().contains(kernel)));
    // No tick may stop to build one.
    for seed in [1, 2] {
        World::new(&gpu, RandomFight::new(seed).setup()).unwrap();
        let built = gpu.built_kernels();
        play(&gpu, seed);
        assert_eq!(gpu.built_kernels(), built);
    }
}

/// Workgroups of under 64 threads count one run of bodies into several stripes.
#[test]
fn a_still_crowd_counts_nothing_as_walking_or_in_flight() {
    let crowd = Spawn { still: true, ..Spawn::new(0, 4096, Placement::Disc { centre: Vec2::ZERO, radius: 40 << 16 }) };
    let mut world = World::new(&REORDERED[0], setup_of(sturdy_content())).unwrap();
    world.populate(&Orders { spawns: vec![crowd], ..Orders::default() }).unwrap();
    let work = tick(&mut world, &[], Vec::new()).work;
    assert_eq!([work.walking, work.in_flight], [0, 0]);
}
