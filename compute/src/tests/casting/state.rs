//! That all of it is the same everywhere, hashed, restored and checked.

use super::*;
use crate::shaders::rows::Row;
use crate::units::{TURN, WHOLE};

const FROZEN: AilmentId = AilmentId(0);
const FROST: AilmentId = AilmentId(1);
const BURST: EffectId = EffectId(0);
const ARC: EffectId = EffectId(1);
const BOLT: EffectId = EffectId(2);
const STORM: EffectId = EffectId(3);
const SWEEP: EffectId = EffectId(4);
const BITE: EffectId = EffectId(5);

fn melee() -> Setup {
    let kind = |style, range| Kind { speed: 9000, attack: Some(claws(style, POINT, range)), ..Kind::default() };
    let by_seat = [Potency { flat: 20, overload: Some(BURST), ..Potency::default() }; 4];
    let chill = laying(&[Affliction { chance: Chance::of(1, 2), ..dose(FROST, 30, 40) }]);
    let storm = Payload { slow: WHOLE / 2, on_onset: Some((FROZEN, BURST)), is_once: true, ..chill.clone() };
    let sweep = Payload { shove: 3 * METRE, when_pinned: Some(dose(FROZEN, 1, 9)), ..Payload::default() };
    let arc = Chain { targets: 3, prefers: Some(FROST), ..Chain::default() };
    let minion = |weapon| Minion {
        health: Some(4 * POINT),
        speed: 5000,
        leash: 9 * METRE,
        range: METRE,
        period: 7,
        weapon,
        ..Minion::default()
    };
    let content = Content {
        kinds: vec![kind(AttackStyle::Strike, 300), kind(SPIT, 5 * METRE)],
        ailments: vec![
            Ailment { hold: Hold::Stunned, takes_more: 500, ..stacking(1) },
            Ailment { resets: true, becomes: Some((FROZEN, 10)), barred_by: Some(FROZEN), by_seat, ..stacking(100) },
        ],
        effects: vec![
            pulse(METRE, POINT, Payload { shove: METRE / 2, ..Payload::default() }),
            Effect { shape: Shape::Chain(arc), ..pulse(3 * METRE, 9 * POINT, chill.clone()) },
            Effect { payload: chill, ..flying(missile(3, Some(ARC)), 9 * POINT) },
            pulse(9 * METRE, 9, storm),
            Effect { shape: Shape::Lane { width: 4 * METRE, stops_at_aim: false }, ..pulse(14 * METRE, POINT, sweep) },
            Effect { shape: Shape::Ray(Ray::default()), damage: 9 * POINT, ..Effect::default() },
        ],
        minions: [BURST, BOLT, BITE].map(minion).to_vec(),
        watched_label: Some(0),
        ..Content::default()
    };
    let covers = vec![Cover { at: metres(5, 0), radius: METRE, height: 3 * METRE }];
    Setup { half_side: 14, covers, ..ailing(content) }
}

/// The reports of these ticks of one fight.
fn fight(world: &mut World, ticks: std::ops::Range<u32>) -> Vec<Report> {
    let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: 14 * FINE_METRE };
    let pile = Placement::Disc { centre: metres(3, 3).to_position(), radius: 0 };
    let mut reports = Vec::new();
    for now in ticks {
        let aim = Vec2::direction(now * 5000);
        let crowd = |kind, placement| Spawn::new(kind, if now == 0 { 250 } else { 1 }, placement);
        let orders = Orders {
            heroes: heroes_at(&[Vec2::ZERO, metres(-6, 4)]),
            spawns: vec![crowd(0, anywhere), crowd(1, anywhere), crowd(0, pile)],
            casts: vec![
                Cast { count: 20, fan: TURN / 20, ..Cast::new(0, BOLT, metres(-12, -12), aim) },
                Cast { seek: Seek::Healthiest(9 * METRE), ..Cast::new(1, BOLT, metres(2, 2), aim) },
                at(STORM, Vec2::ZERO),
                Cast { seat: 1, ..at(STORM, metres(-6, 4)) },
                at(if now % 4 == 0 { SWEEP } else { ARC }, aim),
            ],
            summons: vec![summon(now % 32, (now % 3) as u8, metres(1, 1))],
            ..Orders::default()
        };
        let due = world.wait_for_due().unwrap();
        reports.extend(due.map(|report| Report { entry_count: 0, ..report.without_events() }));
        world.step(&orders).unwrap();
    }
    reports
}

#[test]
fn a_fight_is_the_same_across_a_snapshot_and_with_other_workgroups_and_cell_order() {
    let mut world = World::new(&GPU, melee()).unwrap();
    let early = fight(&mut world, 0..25);
    let snapshot = Snapshot::from_bytes(&world.snapshot().unwrap().to_bytes()).unwrap();
    assert_eq!(snapshot.hash(), world.hash().unwrap());
    assert!(snapshot.missiles().count() > 0 && snapshot.bodies().any(|body| body.ailments[0].0 > 0));
    let late = fight(&mut world, 25..65);
    assert!(late.iter().any(|report| !report.watched_kills.is_empty() && report.work.burn_ticks > 0));

    let other = REORDERED[0].clone();
    let mut again = World::new(&other, melee()).unwrap();
    assert_eq!(fight(&mut again, 0..25), early);
    for mut twin in [again, World::restore(&GPU, &snapshot).unwrap()] {
        assert_eq!(fight(&mut twin, 25..65), late);
        assert_eq!(twin.hash().unwrap(), world.hash().unwrap());
    }
}

fn small_snapshot() -> Snapshot {
    let capacity = Capacity { bodies: 2, missiles: 2, minions: 1, ..Capacity::default() };
    let mut snapshot = populated(Setup { capacity, ..melee() }, &[], dummies(&[Vec2::ZERO])).snapshot().unwrap();
    let cast_state = &mut snapshot.cast_state;
    cast_state.ailment_states.push(Default::default());
    cast_state.ailment_stacks.push(Default::default());
    cast_state.missiles.push(Default::default());
    cast_state.minions.push(Default::default());
    cast_state.minion_ais.push(Default::default());
    snapshot
}

fn check_each_field<R: Row>(rows: fn(&mut Snapshot) -> &mut Vec<R>) {
    let original = small_snapshot();
    for (word, (field, _)) in R::DECLARATION.fields.iter().enumerate() {
        let mut changed = original.clone();
        bytemuck::cast_slice_mut::<R, u32>(rows(&mut changed))[word] ^= 1;
        assert_eq!(
            World::restore(&GPU, &changed).unwrap().hash().unwrap(),
            changed.hash(),
            "{}.{field}",
            R::DECLARATION.name
        );
        assert_ne!(changed.hash(), original.hash(), "{}.{field}", R::DECLARATION.name);
    }
}

#[test]
fn every_field_is_hashed_and_restored() {
    check_each_field(|snapshot| &mut snapshot.cast_state.ailment_states);
    check_each_field(|snapshot| &mut snapshot.cast_state.ailment_stacks);
    check_each_field(|snapshot| &mut snapshot.cast_state.missiles);
    check_each_field(|snapshot| &mut snapshot.cast_state.minions);
    check_each_field(|snapshot| &mut snapshot.cast_state.minion_ais);
    let mut turned = small_snapshot();
    turned.cast_state.next_missile = 1;
    assert_ne!(World::restore(&GPU, &turned).unwrap().hash().unwrap(), small_snapshot().hash());
}

#[test]
fn a_snapshot_whose_rows_name_what_is_not_there_is_refused() {
    let faults: [fn(&mut Snapshot); 9] = [
        |it| it.cast_state.ailment_states[0].ailments = 1 << 2,
        |it| it.cast_state.ailment_states[0].onset = 99,
        |it| it.cast_state.ailment_stacks.resize(121, Default::default()),
        |it| it.cast_state.missiles.resize(7, Default::default()),
        |it| it.cast_state.missiles[0].source = 99,
        |it| it.cast_state.next_missile = 2,
        |it| it.cast_state.minions[0].kind = 4,
        |it| it.cast_state.minions[0].x = i32::MAX,
        |it| it.cast_state.minion_ais[0].prey_slot = 99,
    ];
    let whole = small_snapshot();
    assert_eq!(Snapshot::from_bytes(&whole.to_bytes()), Ok(whole.clone()));
    for fault in faults {
        let mut damaged = whole.clone();
        fault(&mut damaged);
        assert!(Snapshot::from_bytes(&damaged.to_bytes()).unwrap_err().to_string().contains("damaged"));
    }
}

#[test]
fn bad_content_and_orders_are_refused_with_their_cause() {
    type Fault = (fn(&mut Setup), &'static str);
    let faults: [Fault; 11] = [
        (|it| it.ails = false, "ails"),
        (|it| it.capacity.minions = 257, "minions"),
        (|it| it.content.ailments[0].becomes = Some((FROST, 1)), "without end"),
        (|it| it.content.ailments[0].barred_by = Some(AilmentId(2)), "no ailment 2"),
        (|it| it.content.ailments[0].most[3] = 4096, "greatest level"),
        (|it| it.content.ailments[0].by_seat[1].overload = Some(ARC), "must be a pulse"),
        (|it| it.content.effects[0].payload.shove = 17 * METRE, "shove"),
        (|it| it.content.effects[0].payload = laying(&[dose(FROST, 1, 1); 5]), "afflictions"),
        (|it| it.content.effects[2] = flying(missile(6, None), 1), "targets"),
        (|it| it.content.effects[2] = flying(missile(1, Some(BOLT)), 1), "must end in"),
        (|it| it.content.minions[0].weapon = SWEEP, "weapon"),
    ];
    for (fault, cause) in faults {
        let mut setup = melee();
        fault(&mut setup);
        let refusal = World::new(&GPU, setup).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }

    let mut world = World::new(&GPU, melee()).unwrap();
    let (before, bolt) = (world.hash(), at(BOLT, Vec2::ZERO));
    for (casts, summons, cause) in [
        (vec![bolt; 65], vec![], "number of casts"),
        (vec![at(BITE, Vec2::ZERO)], vec![], "a cast must be"),
        (vec![Cast { count: 0, ..bolt }], vec![], "missiles"),
        (vec![Cast { seat: 4, ..bolt }], vec![], "seat"),
        (vec![bolt], vec![summon(32, 0, Vec2::ZERO)], "no place 32"),
        (vec![bolt], vec![summon(0, 3, Vec2::ZERO)], "no minion 3"),
    ] {
        let refusal = world.step(&Orders { casts, summons, ..Orders::default() }).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(world.hash(), before);
}

#[test]
fn placeholder_rows_can_become_anything() {
    let full = melee();
    let (effects, minions) = (vec![Effect::default(); 6], vec![Minion::default(); 3]);
    let content = Content { kinds: full.content.kinds.clone(), effects, minions, ..Content::default() };
    let mut grown = World::new(&GPU, Setup { content, ..melee() }).unwrap();
    grown.set_content(full.content.clone()).unwrap();
    assert_eq!(fight(&mut grown, 0..12), fight(&mut World::new(&GPU, full).unwrap(), 0..12));
}

#[test]
fn a_missile_whose_row_becomes_something_else_is_gone() {
    let mut content = sturdy_content();
    let effect = content.add_effect(flying(missile(5, None), 1));
    let mut world = populated(ailing(content.clone()), &[], dummies(&[metres(1, 0); 9]));
    cast(&mut world, &[], &[Cast::new(0, effect, metres(-1, 0), Vec2::ZERO)]);
    wait(&mut world, &[], 1);
    content.effects[0].shape = Shape::Chain(Chain { targets: 15, ..Chain::default() });
    world.set_content(content).unwrap();
    wait(&mut world, &[], 1);
    assert_eq!((world.snapshot().unwrap().missiles().count(), harm_taken(&mut world)), (0, vec![0; 9]));
}

#[test]
fn what_is_under_way_is_restored_though_its_cause_is_gone() {
    let mut content = sturdy_content();
    let gust = content.add_effect(pulse(3 * METRE, 0, Payload { shove: 6 * METRE, ..Payload::default() }));
    let mut world = populated(ailing(content.clone()), &[], vec![one_at(0, metres(1, 0))]);
    cast(&mut world, &[], &[at(gust, Vec2::ZERO)]);
    content.effects[0].payload = Payload::default();
    world.set_content(content).unwrap();
    let mut twin = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
    assert_eq!(twin.hash(), world.hash());
    wait(&mut twin, &[], 12);
    assert_eq!(bodies(&mut twin)[0].position, metres(7, 0).to_position());

    let mut content = sturdy_content();
    let weapon = content.add_effect(flying(missile(1, None), 15));
    content.minions.push(Minion { range: 12 * METRE, weapon, ..Minion::default() });
    let mut world = populated(ailing(content), &[], dummies(&[metres(5, 0)]));
    for summons in [summon(9, 0, Vec2::ZERO), Summons { place: 9, summoned: None }] {
        obey(&mut world, Orders { summons: vec![summons], ..Orders::default() });
    }
    let mut twin = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
    wait(&mut twin, &[], 12);
    assert_eq!(harm_taken(&mut twin), [15]);
}

/// The second world may ail, and the third has an ailment that nothing lays.
#[test]
fn room_that_is_not_used_changes_nothing() {
    let mut content = sturdy_content();
    content.kinds[0].attack = Some(claws(SPIT, 1, 9 * METRE));
    let pulses = [0, 7].map(|damage| content.add_effect(pulse(5 * METRE, damage, Payload::default())));
    let with_ailment = Content { ailments: vec![stacking(1)], ..content.clone() };
    let [plain, roomy, extended] = [setup_of(content.clone()), ailing(content), ailing(with_ailment)].map(|setup| {
        let (heroes, disc) = (heroes_at(&[Vec2::ZERO]), Placement::Disc { centre: Vec2::ZERO, radius: 9 * FINE_METRE });
        let mut world = populated(setup, &heroes, vec![Spawn::new(0, 300, disc)]);
        let shots = |now: usize| vec![pulse_at(pulses[now % 2], Vec2::ZERO)];
        let reports: Vec<Report> = (0..20).map(|now| tick(&mut world, &heroes, shots(now)).without_events()).collect();
        let mut twin = World::restore(&GPU, &world.snapshot().unwrap()).unwrap();
        tick(&mut twin, &heroes, Vec::new());
        (reports, twin.hash(), [world.dispatches(), twin.dispatches()], twin.snapshot().unwrap().cast_state)
    });
    assert!(plain.0.iter().all(|report| report.work.hits > 0));
    assert_eq!([&roomy, &extended], [&plain; 2]);
}

/// What a kernel called `look` writes to `seen`.
fn watch(world: &World, source: &str, count: u64) -> Vec<f32> {
    let source = format!("@group(1) @binding(0) var<storage, read_write> seen: array<f32>; {source}");
    let (mut watcher, seen) = (Watcher::new(&GPU, &source, &["look"]).unwrap(), GPU.storage("seen", count * 4));
    watcher.bind(world, &[("seen", &seen)]).unwrap();
    let mut encoder = GPU.encoder("look");
    watcher.dispatch(&mut encoder.begin_compute_pass(&Default::default()), "look", 1).unwrap();
    GPU.submit(encoder).unwrap();
    GPU.read(&seen).unwrap()
}

#[test]
fn a_watcher_sees_a_lane_stop_at_its_aim() {
    let source =
        "@compute @workgroup_size(1) fn look() { seen[0] = seen_pulse(0u).end.y; seen[1] = seen_pulse(0u).reach; }";
    let mut content = sturdy_content();
    let shape = Shape::Lane { width: METRE, stops_at_aim: true };
    let lane = content.add_effect(Effect { shape, ..pulse(60 * METRE, 1, Payload::default()) });
    let mut world = World::new(&GPU, ailing(content)).unwrap();
    for (aim, length) in [(5, 5.0), (50, 50.0), (70, 60.0)] {
        cast(&mut world, &[], &[at(lane, metres(0, aim))]);
        let seen = watch(&world, source, 2);
        assert!(seen.iter().all(|seen| (seen - length).abs() < 0.02), "{seen:?}");
    }
}

#[test]
fn a_watcher_sees_ailments_lanes_missiles_and_minions() {
    let source = "@compute @workgroup_size(1) fn look() {
            let lane = seen_pulse(0u);
            let missile = seen_missile(0u);
            let minion = seen_minion(1u);
            var all = array(
                seen_ailment(0u, 1u), seen_ailment(0u, 0u), lane.end.y, lane.width, f32(lane.look), f32(lane.happened),
                missile.at.x, missile.step.x, f32(missile.what), minion.at.y, minion.health, minion.age, f32(minion.look),
            );
            for (var i = 0u; i < 13u; i++) { seen[i] = all[i]; }
        }";
    let mut setup = melee();
    setup.content.effects[4] =
        Effect { look: 7, payload: laying(&[dose(FROST, 25, 9)]), ..setup.content.effects[4].clone() };
    setup.content.effects[2].look = 8;
    setup.content.minions[2] = Minion { look: 9, speed: 0, ..setup.content.minions[2].clone() };
    let mut world = populated(setup, &[], dummies(&[metres(0, 5)]));
    obey(&mut world, Orders { summons: vec![summon(1, 2, metres(0, -3))], ..Orders::default() });
    cast(&mut world, &[], &[at(SWEEP, metres(0, 1)), at(BOLT, metres(1, 0))]);
    assert_eq!(watch(&world, source, 13), [0.25, 0.0, 14.0, 4.0, 7.0, 1.0, 0.5, 0.5, 8.0, -3.0, 1.0, 1.0, 9.0]);
}
