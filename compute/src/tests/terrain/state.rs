//! A fight on a map is the same in any order of threads, across a snapshot, and however late its fields are.

use super::*;
use crate::tests::random_fight::RandomFight;

/// Past three surveys, so that jams have been counted, and have changed a field in force.
const TICKS: u32 = 40;

fn play(gpu: &Gpu, seed: u64, restored_at: Option<u32>) -> StateHash {
    let fight = RandomFight::new(seed);
    let setup = Setup { terrain: Some(fight.terrain()), ..fight.setup() };
    let mut world = World::new(gpu, setup.clone()).unwrap();
    for tick in 0..TICKS {
        if restored_at == Some(tick) {
            let bytes = world.snapshot().unwrap().to_bytes();
            world = World::restore(gpu, &Snapshot::from_bytes(&bytes).unwrap()).unwrap();
        }
        while world.due().unwrap() == Due::NotReady {
            std::thread::yield_now();
        }
        world.step(&fight.orders(&setup, tick)).unwrap();
    }
    world.hash().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(8) })]

    #[test]
    fn any_fight_on_any_map_has_one_hash(seed: u64, restored_at in prop_oneof![Just(12), Just(13), 0..TICKS]) {
        let hash = play(&GPU, seed, None);
        prop_assert_eq!(play(&GPU, seed, Some(restored_at)), hash);
        prop_assert_eq!(play(&REORDERED[0], seed, None), hash);
    }
}
