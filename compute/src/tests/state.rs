//! Hashes, snapshots, the report's lag, and what a world refuses.

use super::*;
use crate::shaders::constants::STILL;
use crate::shaders::rows::Row;

fn small_world() -> World {
    let pickups = vec![Pickup { pool: Pool::Merging, at: Vec2::ZERO, value: 1, ..Pickup::default() }];
    let setup = Setup {
        half_side: 8,
        capacity: Capacity { bodies: 4, projectiles: 2, zones: 2, ..Capacity::default() },
        pickups,
        ..setup_of(sturdy_content())
    };
    let mut world = populated(setup, &[], dummies(&[metres(1, 2), metres(3, 4)]));
    world.step(&Orders::default()).unwrap();
    world
}

fn restored_hash(snapshot: &Snapshot) -> StateHash {
    World::restore(&GPU, snapshot).unwrap().hash().unwrap()
}

fn check_each_field<R: Row>(rows: fn(&mut Snapshot) -> &mut Vec<R>, part: fn(&StateHash) -> u64) {
    let original = small_world().snapshot().unwrap();
    let mut seen = vec![original.hash().total()];
    for (row, (word, (field, _))) in
        (0..2).flat_map(|row| R::DECLARATION.fields.iter().enumerate().map(move |field| (row, field)))
    {
        let mut changed = original.clone();
        // This bit keeps a body's flags valid.
        bytemuck::cast_slice_mut::<R, u32>(&mut rows(&mut changed)[row..])[word] ^= STILL;
        let hash = restored_hash(&changed);
        assert_eq!(hash, changed.hash(), "{}.{field}", R::DECLARATION.name);
        assert!(
            part(&hash) != part(&original.hash()) && !seen.contains(&hash.total()),
            "{}.{field}",
            R::DECLARATION.name
        );
        seen.push(hash.total());
    }
}

#[test]
fn every_field_on_the_gpu_changes_the_hash_of_its_part() {
    check_each_field(|snapshot| &mut snapshot.motion, |hash| hash.bodies);
    check_each_field(|snapshot| &mut snapshot.vitals, |hash| hash.bodies);
    check_each_field(|snapshot| &mut snapshot.attackers, |hash| hash.attackers);
    check_each_field(|snapshot| &mut snapshot.projectiles, |hash| hash.projectiles);
    check_each_field(|snapshot| &mut snapshot.zones, |hash| hash.zones);
    check_each_field(|snapshot| &mut snapshot.pickups, |hash| hash.pickups);
}

#[test]
fn counts_waiting_spawns_and_untaken_reports_change_the_hash_but_events_do_not() {
    let original = small_world().snapshot().unwrap();
    let changes: [fn(&mut Snapshot); 7] = [
        |snapshot| snapshot.tick += 1,
        |snapshot| snapshot.header.next_id += 1,
        |snapshot| snapshot.header.spawned += 1,
        |snapshot| snapshot.header.alive += 1,
        |snapshot| snapshot.header.serials[3] += 1,
        |snapshot| snapshot.spawns.extend(&[one_at(0, Vec2::ZERO)]),
        |snapshot| snapshot.reports[0].blows[1].pulse += 1,
    ];
    for change in changes {
        let mut changed = original.clone();
        change(&mut changed);
        assert_ne!(restored_hash(&changed).progress, original.hash().progress);
    }
    let mut shown = original.clone();
    shown.reports[0].events.push(Event { kind: EventKind::Pickup { seat: 0, item: 0 }, at: Vec2::ZERO });
    assert_eq!(restored_hash(&shown), original.hash());
}

#[test]
fn a_report_is_due_exactly_its_lag_later() {
    for lag in 1..=3 {
        let mut world = World::new(&GPU, Setup { lag, ..Setup::default() }).unwrap();
        for tick in 0..6u32 {
            // Neither a hash nor a snapshot hands a report over early.
            assert_eq!(world.hash().unwrap(), world.snapshot().unwrap().hash());
            if tick >= lag {
                assert!(world.step(&Orders::default()).is_err());
                assert!(matches!(world.due(), Ok(Due::Report(report)) if report.tick == tick - lag));
            }
            assert_eq!(world.due(), Ok(Due::Nothing));
            world.step(&Orders::default()).unwrap();
        }
    }
}

#[test]
fn a_world_too_large_for_the_adapter_is_refused_with_the_most_that_fits() {
    let capacity = Capacity { bodies: u32::MAX, ..Capacity::default() };
    let refused = World::new(&GPU, Setup { capacity, ..Setup::default() }).err();
    assert_eq!(refused, Some(Error::TooLarge { wanted: u32::MAX, most: GPU.most_bodies() }));
}

#[test]
fn content_that_never_ends_is_refused() {
    let splitting = Kind { split: Some(Split { children: [0, 0], offset: 0 }), ..Kind::default() };
    let looping = Effect {
        shape: Shape::Chain(Chain { targets: 1, then: Some(EffectId(0)), ..Chain::default() }),
        ..Effect::default()
    };
    let fault = |content: Content| content.check().unwrap_err().to_string();
    assert!(fault(Content { kinds: vec![splitting], ..Content::default() }).contains("splits without end"));
    assert!(fault(Content { effects: vec![looping], ..Content::default() }).contains("leaps"));
}

#[test]
fn a_world_stops_at_its_last_tick() {
    let at = |tick| Snapshot::from_bytes(&Snapshot { tick, ..small_world().snapshot().unwrap() }.to_bytes());
    let mut world = World::restore(&GPU, &at(limits::LAST_TICK - 1).unwrap()).unwrap();
    obey(&mut world, Orders::default());
    assert!(world.step(&Orders::default()).unwrap_err().to_string().contains("ticks at most"));
    assert!(at(limits::LAST_TICK + 1).is_err());
}

#[test]
fn a_table_too_long_for_its_ids_is_refused() {
    let mut content = Content::default();
    (0..300).for_each(|_| _ = content.add_ailment(Ailment::default()));
    assert!(content.check().unwrap_err().to_string().contains("ailments is 300"));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_read_without_a_panic(place: prop::sample::Index, byte: u8, is_cut: bool) {
        static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| small_world().snapshot().unwrap().to_bytes());
        let (mut bytes, place) = (BYTES.clone(), place.index(BYTES.len()));
        if is_cut {
            prop_assert!(Snapshot::from_bytes(&bytes[..place]).is_err());
        } else {
            bytes[place % 400] = byte;
            prop_assert!(Snapshot::from_bytes(&bytes).map_or(true, |snapshot| snapshot.bodies().count() <= 12));
        }
    }
}
