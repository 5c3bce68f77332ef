//! Structures in hashes and snapshots, and what a world refuses of them.

use super::*;
use crate::units::{FINE_METRE, WHOLE};

const RAY: EffectId = EffectId(0);
const PULSE: EffectId = EffectId(1);
const ZONE: EffectId = EffectId(2);
const FAN: EffectId = EffectId(3);
const DART: EffectId = EffectId(4);

fn fortress_setup() -> Setup {
    let walker = |gait, style, range| Kind { gait, speed: 9000, attack: claws(style, POINT, range), ..Kind::default() };
    let kinds = vec![
        Kind { guard: Guard { immune: FIRE, ..Guard::default() }, ..walker(Gait::Climbs, AttackStyle::Strike, 300) },
        walker(Gait::Walks, AttackStyle::Strike, 300),
        walker(Gait::Flies, AttackStyle::Strike, 300),
        walker(Gait::Walks, SPIT, 8 * METRE),
    ];
    let effects = vec![
        bolt(40 * POINT, FIRE),
        Effect { reach: 2 * METRE, damage: 30 * POINT, is_grounded: true, ..Effect::default() },
        zone(3 * METRE, WHOLE / 3),
        Effect { shape: Shape::Ray(Ray { pellets: 2, ..Ray::default() }), ..Effect::default() },
        bolt(30 * POINT, 0),
    ];
    Setup { half_side: 15, structures: 40, ..setup_of(Content { kinds, effects, ..Content::default() }) }
}

fn fortress() -> Vec<Structure> {
    let gun = Weapon { reserve: Some(Reserve { effect: DART, shots: 5 }), ..Weapon::new(RAY, 9 * METRE, 7) };
    let ring =
        (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))).filter(|(x, y): &(i32, i32)| x.abs().max(y.abs()) == 2);
    let walls = ring.zip(0..).map(|(plot, nth)| Structure {
        weapon: (nth % 3 == 0).then_some(gun),
        aura: (nth % 4 == 1).then_some(ZONE),
        ..wall(plot, nth * METRE)
    });
    let traps = (-4..4).map(|x| armed(centre_of((x, 4)), Weapon::new(PULSE, METRE, 11)));
    [goal((0, 0)), prey((1, 1))].into_iter().chain(walls).chain(traps).collect()
}

/// The reports of these ticks of one fight.
fn fight(world: &mut World, ticks: std::ops::Range<u32>) -> Vec<Report> {
    let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: 15 * FINE_METRE };
    let orders = |now: u32| Orders {
        heroes: heroes_at(&[metres(8, 8)]),
        spawns: (0..4).map(|kind| Spawn::new(kind, if now == 0 { 150 } else { 1 }, anywhere)).collect(),
        builds: match now {
            0 => put_all(&fortress()),
            10 | 45 => vec![take_down(now / 5), Build { wait: Some(30), ..put(2, fortress()[2]) }],
            _ => Vec::new(),
        },
        ..Orders::default()
    };
    let mut reports = Vec::new();
    for now in ticks {
        reports
            .extend(world.wait_for_due().unwrap().map(|report| Report { entry_count: 0, ..report.without_events() }));
        world.step(&orders(now)).unwrap();
    }
    reports
}

#[test]
fn a_fight_is_the_same_across_a_snapshot_and_with_other_workgroups_and_cell_order() {
    let mut world = World::new(&GPU, fortress_setup()).unwrap();
    let early = fight(&mut world, 0..30);
    let snapshot = Snapshot::from_bytes(&world.snapshot().unwrap().to_bytes()).unwrap();
    assert_eq!(snapshot.hash(), world.hash().unwrap());
    let late = fight(&mut world, 30..60);
    let report = || late.iter().flat_map(|report| &report.structures);
    assert!(report().any(|report| report.harm > 0));
    assert!(report().filter_map(|report| report.strike).any(|strike| strike.is_fatal && strike.reserve_shot > 1));

    let other = REORDERED[0].clone();
    let mut again = World::new(&other, fortress_setup()).unwrap();
    assert_eq!(fight(&mut again, 0..30), early);
    for mut twin in [again, World::restore(&GPU, &snapshot).unwrap()] {
        assert_eq!(fight(&mut twin, 30..60), late);
        assert_eq!(twin.hash().unwrap(), world.hash().unwrap());
    }
}

#[test]
fn every_part_of_a_structure_is_hashed_and_empty_places_cost_only_their_own_readback() {
    let (gun, reserve) = (Weapon::new(RAY, METRE, 5), Reserve { effect: DART, shots: 1 });
    let guns = [
        gun,
        Weapon { effect: DART, ..gun },
        Weapon { reach: 0, ..gun },
        Weapon { period: 6, ..gun },
        Weapon { target: Target::Furthest, ..gun },
        Weapon { reserve: Some(reserve), ..gun },
        Weapon { reserve: Some(Reserve { shots: 2, ..reserve }), ..gun },
    ];
    let bare = Structure::default();
    let others = [bare, Structure { aura: Some(ZONE), ..bare }, Structure { at: centre_of((0, 0)), ..bare }];
    let bulks = [wall((0, 0), 0), wall((0, 0), 1), goal((0, 0)), prey((0, 0))];
    let structures = guns.map(|gun| armed(Vec2::ZERO, gun)).into_iter().chain(others).chain(bulks);
    let builds =
        structures.map(|structure| put(0, structure)).chain([put(1, bare), Build { wait: Some(1), ..take_down(0) }]);
    let hash_after = |setup: Setup, builds: Vec<Build>| {
        let mut world = World::new(&GPU, setup).unwrap();
        build(&mut world, builds);
        (world.hash().unwrap().total(), world.readback_bytes())
    };
    let (plain, bytes) = hash_after(Setup { structures: 0, ..fortress_setup() }, Vec::new());
    assert_eq!(bytes, internal::REPORT_BYTES);
    assert_eq!(hash_after(fortress_setup(), Vec::new()), (plain, bytes + 40 * 24));
    let mut seen = std::collections::BTreeSet::from([plain]);
    builds.for_each(|build| assert!(seen.insert(hash_after(fortress_setup(), vec![build]).0), "{build:?}"));
}

#[test]
fn a_bad_build_is_refused_by_name_and_changes_nothing() {
    let mut world = World::new(&GPU, fortress_setup()).unwrap();
    build(&mut world, vec![put(0, wall((0, 0), 0))]);
    let before = world.snapshot().unwrap();
    let gun = |weapon: Weapon| put(1, armed(Vec2::ZERO, weapon));
    let reserve = |effect, shots| gun(Weapon { reserve: Some(Reserve { effect, shots }), ..Weapon::new(RAY, 0, 1) });
    for (build, cause) in [
        (take_down(40), "no place 40"),
        (Build { wait: Some(u32::MAX), ..take_down(1) }, "wait"),
        (put(1, wall((8, 0), 0)), "outside the world"),
        (put(1, wall((1, 0), -1)), "detour"),
        (put(1, Structure { at: Vec2::new(PLOT - 1, 0), ..goal((0, 0)) }), "places 0 and 1 fill the same plot"),
        (put(1, Structure { aura: Some(PULSE), ..Structure::default() }), "must be a zone"),
        (gun(Weapon::new(EffectId(9), 0, 1)), "no effect 9"),
        (gun(Weapon::new(ZONE, 0, 1)), "weapon must be"),
        (gun(Weapon::new(FAN, 0, 1)), "one pellet"),
        (gun(Weapon::new(RAY, 101 * METRE, 1)), "reach"),
        (gun(Weapon::new(RAY, 0, 0)), "period"),
        (reserve(PULSE, 1), "reserve must be a ray"),
        (reserve(DART, 0), "shots"),
        (reserve(DART, 256), "shots"),
    ] {
        let (builds, spawns) = (vec![put(2, goal((3, 3))), build], dummies(&[Vec2::ZERO]));
        let refusal = world.step(&Orders { builds, spawns, ..Orders::default() }).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_eq!(world.snapshot().unwrap(), before);
    // A plot may change hands within a tick, in either order.
    build(&mut world, vec![put(1, goal((0, 0))), take_down(0)]);
    assert_eq!(world.snapshot().unwrap().structures()[..2], [None, Some(goal((0, 0)))]);

    let too_many = Setup { structures: limits::MAX_STRUCTURES + 1, ..Setup::default() };
    for (setup, cause) in
        [(too_many, "places for structures"), (Setup { aggro_range: -1, ..Setup::default() }, "aggro")]
    {
        assert!(World::new(&GPU, setup).err().unwrap().to_string().contains(cause));
    }
}

#[test]
fn new_content_rearms_a_structure_but_may_not_undo_it() {
    let trap = armed(Vec2::ZERO, Weapon::new(PULSE, METRE, 1));
    let mut world = built(fortress_setup(), &[trap], dummies(&[Vec2::ZERO, metres(14, 14)]));
    let mut content = fortress_setup().content;
    content.effects[1] = zone(METRE, 0);
    assert!(world.set_content(content.clone()).unwrap_err().to_string().contains("weapon must be"));
    content.effects[1] = Effect { reach: 30 * METRE, damage: 5, ..Effect::default() };
    world.set_content(content).unwrap();
    idle(&mut world);
    assert_eq!(harm_taken(&mut world), [5, 5]);
}

#[test]
fn a_snapshot_whose_structures_do_not_fit_is_refused() {
    let mut world = World::new(&GPU, fortress_setup()).unwrap();
    fight(&mut world, 0..3);
    let whole = world.snapshot().unwrap();
    let changes: [fn(&mut Snapshot); 7] = [
        |snapshot| snapshot.structures.push(None),
        |snapshot| snapshot.structures[0] = None,
        |snapshot| snapshot.structures[39] = Some(armed(Vec2::ZERO, Weapon::new(EffectId(99), 0, 1))),
        |snapshot| snapshot.attackers[6].reach += 1,
        |snapshot| snapshot.attackers[6].salvo = 99,
        |snapshot| snapshot.attackers[6].target_slot = u32::MAX,
        |snapshot| {
            snapshot.reports[0].structures.push(StructureReport { place: 40, harm: 1, ..StructureReport::default() })
        },
    ];
    for change in changes {
        let mut damaged = whole.clone();
        change(&mut damaged);
        assert!(Snapshot::from_bytes(&damaged.to_bytes()).unwrap_err().to_string().contains("damaged"));
    }
}
