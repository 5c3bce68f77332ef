use super::*;
use crate::shaders::constants::{BLOCK_BITS, SLOT_MASK};
use crate::shaders::rows::SortedBody;

/// Steps once, and checks that the grid lists each body once, in its own cell.
fn check_sort(world: &mut World, heroes: &[Hero]) {
    let places: Vec<Vec2> = bodies(world).iter().map(|body| body.position.to_place()).collect();
    tick(world, heroes, Vec::new());
    let config = world.layout.config;
    let cell =
        |at: Vec2| ((at.y + config.half_side) / METRE * config.width as i32 + (at.x + config.half_side) / METRE) as u32;
    let mut expected: Vec<(u32, u32)> = places.iter().zip(0..).map(|(&at, slot)| (cell(at), slot)).collect();
    expected.sort_unstable();

    let in_block: Vec<u32> = world.read("grid", 0, config.width * config.width + 1).unwrap();
    let blocks: Vec<u32> = world.read("grid", config.block_starts, config.block_count).unwrap();
    let starts = Vec::from_iter(in_block.iter().zip(0..).map(|(start, cell)| start + blocks[cell >> BLOCK_BITS]));
    let sorted_bodies: Vec<SortedBody> = world.read("sorted_bodies", 0, places.len() as u32).unwrap();
    let in_cell = |(ends, cell): (&[u32], u32)| {
        sorted_bodies[ends[0] as usize..ends[1] as usize].iter().map(move |spot| (cell, spot.tag & SLOT_MASK))
    };
    let mut found: Vec<(u32, u32)> = starts.windows(2).zip(0..).flat_map(in_cell).collect();
    found.sort_unstable();
    assert!(found == expected);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn bodies_are_sorted_into_their_cells((half_side, mut places) in (1..90).prop_flat_map(|half| (Just(half), places(half)))) {
        places.extend([metres(half_side, half_side), metres(-half_side, -half_side)]);
        check_sort(&mut populated(Setup { half_side: half_side as u32, ..setup_of(sturdy_content()) }, &[], dummies(&places)), &[]);
    }

    #[test]
    fn the_blocks_that_runners_leave_are_emptied(places in prop::collection::vec(place(150), 1..40), goal in place(150)) {
        let content = Content { kinds: vec![Kind { speed: 60_000, ..Kind::default() }], ..Content::default() };
        let (heroes, spawns) = (heroes_at(&[goal]), places.iter().map(|&at| one_at(0, at)).collect());
        let mut world = populated(Setup { half_side: 150, ..setup_of(content) }, &heroes, spawns);
        (0..4).for_each(|_| check_sort(&mut world, &heroes));
        let listed: u32 = world.read("counters", world.layout.config.listed_count, 1).unwrap()[0];
        prop_assert!(listed as usize <= 2 * places.len());
    }

    #[test]
    fn heroes_sense_the_eight_nearest(places in places(60), heroes in prop::collection::vec(place(60), 1..=4)) {
        let heroes = heroes_at(&heroes);
        let report = tick(&mut populated(setup_of(sturdy_content()), &heroes, dummies(&places)), &heroes, Vec::new());
        for (hero, senses) in heroes.iter().zip(&report.senses) {
            let mut expected: Vec<usize> = (0..places.len()).filter(|&id| (places[id] - hero.at).is_within(64 * METRE)).collect();
            expected.sort_by_key(|&id| (places[id] - hero.at).square());
            expected.truncate(8);
            prop_assert_eq!(senses.nearest.iter().map(|body| body.id as usize).collect::<Vec<_>>(), expected);
            prop_assert!(senses.nearest.iter().all(|body| body.at == places[body.id as usize] && body.health == STURDY));
        }
    }
}

#[test]
fn a_dispatch_of_more_than_65535_workgroups_is_folded() {
    let gpu = Gpu::open(&GpuOptions { workgroup_size: 16, default_limits: true, ..GpuOptions::default() }).unwrap();
    let count = 16 * 65_536 + 100;
    let capacity = Capacity { bodies: count, ..Capacity::default() };
    let mut world = World::new(&gpu, Setup { half_side: 300, capacity, ..setup_of(sturdy_content()) }).unwrap();
    let crowd =
        Spawn { still: true, ..Spawn::new(0, count, Placement::Square { centre: Vec2::ZERO, half_side: 300 << 16 }) };
    assert_eq!(world.populate(&Orders { spawns: vec![crowd], ..Orders::default() }), Ok(count));
    check_sort(&mut world, &[]);
}
