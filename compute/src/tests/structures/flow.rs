//! Revision 1's table of plots, against relaxation over every pair of plots.

use super::*;
use crate::navigation::revision_1::flow_field::FlowField;
use crate::navigation::revision_1::plots::Plots;
use crate::shaders::constants::{NONE, PLOT_BITS, PLOT_GOAL, PLOT_PREY, PLOT_WORDS};
use crate::world::placed_structures::PlacedStructures;
use std::collections::BTreeMap;

type Plot = (i32, i32);
type Map = BTreeMap<Plot, Bulk>;

const HALF: i32 = 6;
/// 2 m times the root of two, rounded down.
const DIAGONAL: u64 = 2896;

fn maps() -> impl Strategy<Value = Map> {
    let bulk = (prop_oneof![Just(0), 0..30 * METRE], prop::bool::weighted(0.05), prop::bool::weighted(0.1))
        .prop_map(|(detour, is_goal, is_prey)| Bulk { detour, is_goal, is_prey });
    prop::collection::btree_map((-HALF..HALF, -HALF..HALF), bulk, 1..70)
}

fn all_plots() -> impl Iterator<Item = Plot> {
    (-HALF..HALF).flat_map(|y| (-HALF..HALF).map(move |x| (x, y)))
}

fn placed(map: &Map) -> (Setup, PlacedStructures) {
    let setup = Setup { half_side: 2 * HALF as u32, ..Setup::default() };
    let placed = PlacedStructures::new(&setup, map.iter().map(|(&plot, &bulk)| Some(filling(plot, bulk))).collect());
    (setup, placed.unwrap())
}

fn step_cost(map: &Map, from: Plot, to: Plot) -> Option<u64> {
    let length = match ((to.0 - from.0).abs(), (to.1 - from.1).abs()) {
        (0, 1) | (1, 0) => PLOT as u64,
        (1, 1) if !map.contains_key(&(from.0, to.1)) && !map.contains_key(&(to.0, from.1)) => DIAGONAL,
        _ => return None,
    };
    Some(length + map.get(&to).map_or(0, |bulk| bulk.detour as u64))
}

/// The least cost from each plot to one of the ends, by way of plots that are open.
fn costs_to(map: &Map, ends: &[Plot], is_open: impl Fn(Plot) -> bool) -> BTreeMap<Plot, u64> {
    let mut costs: BTreeMap<Plot, u64> = ends.iter().map(|&end| (end, 0)).collect();
    loop {
        let before = costs.clone();
        for (&to, rest) in before.iter().filter(|(to, _)| ends.contains(to) || is_open(**to)) {
            for (from, cost) in all_plots().filter_map(|from| Some((from, step_cost(map, from, to)? + rest))) {
                costs.entry(from).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
            }
        }
        if costs == before {
            return costs;
        }
    }
}

fn from_centre(plot: Vec2) -> Plot {
    (plot.x - HALF, plot.y - HALF)
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn each_way_is_a_cheapest_one_and_its_quarry_is_the_first_structure_on_it(map in maps()) {
        let (setup, placed) = placed(&map);
        let flow = FlowField::over(&Plots::new(&setup, &placed.obstacles));
        let goals: Vec<Plot> = map.iter().filter(|(_, bulk)| bulk.is_goal).map(|(&plot, _)| plot).collect();
        let costs = costs_to(&map, &goals, |_| true);
        let mut over_open_ground = BTreeMap::new();
        for (index, plot) in all_plots().enumerate() {
            prop_assert_eq!(flow.routes[index].map(|_| flow.costs[index]), costs.get(&plot).copied());
            let Some(route) = flow.routes[index] else { continue };
            let (quarry, waypoint) = (from_centre(route.quarry.plot), from_centre(route.waypoint));
            let approach = over_open_ground.entry(quarry).or_insert_with(|| costs_to(&map, &[quarry], |plot| !map.contains_key(&plot)));
            prop_assert_eq!(approach[&plot] + costs[&quarry], costs[&plot]);
            prop_assert!(costs[&waypoint] < costs[&plot] || goals.contains(&plot));

            for (corner, part) in [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().flat_map(|corner| (0..=100).map(move |part| (corner, part))) {
                let start = centre_of(plot) + Vec2::new(corner.0, corner.1) * (METRE - 8);
                let offset = (centre_of(waypoint) - start) * part;
                let crossed = ((start.x + offset.x / 100).div_euclid(PLOT), (start.y + offset.y / 100).div_euclid(PLOT));
                prop_assert!(!map.contains_key(&crossed) || crossed == plot || crossed == quarry);
            }
        }
    }

    #[test]
    fn each_plot_names_its_nearest_goal_and_prey(map in maps()) {
        let (setup, placed) = placed(&map);
        let table = Plots::new(&setup, &placed.obstacles).table();
        let (centres, bulks): (Vec<Vec2>, Vec<&Bulk>) = map.iter().map(|(&plot, bulk)| (centre_of(plot), bulk)).unzip();
        for (plot, words) in all_plots().zip(table.chunks(PLOT_WORDS as usize)) {
            let named = |word: u32| Some(words[word as usize]).filter(|&post| post != NONE).map(|post| (post >> (2 * PLOT_BITS)) as usize);
            prop_assert_eq!(named(PLOT_GOAL), nearest(&centres, centre_of(plot), 99 * METRE, |place| bulks[place].is_goal));
            prop_assert_eq!(named(PLOT_PREY), nearest(&centres, centre_of(plot), 99 * METRE, |place| bulks[place].is_prey));
        }
    }
}

#[test]
fn in_open_ground_every_plot_heads_straight_for_the_goal() {
    let setup = Setup { half_side: 60, ..Setup::default() };
    let placed = PlacedStructures::new(&setup, vec![Some(goal((3, -7)))]).unwrap();
    let flow = FlowField::over(&Plots::new(&setup, &placed.obstacles));
    assert!(flow.routes.iter().all(|route| route.unwrap().waypoint == Vec2::new(33, 23)));
}

#[test]
fn no_way_goes_round_a_wall_by_leaving_the_edge() {
    let quarry_of = |edge: i32| {
        let setup = Setup { half_side: 12, edge, ..Setup::default() };
        let structures = [goal((2, 0))].into_iter().chain((-4..4).map(|y| wall((0, y), 99 * METRE)));
        let placed = PlacedStructures::new(&setup, structures.map(Some).collect()).unwrap();
        let plots = Plots::new(&setup, &placed.obstacles);
        FlowField::over(&plots).routes[plots.index(Vec2::new(HALF - 2, HALF))].unwrap().quarry.bulk.is_goal
    };
    assert_eq!([quarry_of(0), quarry_of(8 * METRE)], [true, false]);
}
