//! The fast marching method: Dijkstra's search, with distances that cut across the lattice as straight lines do.

use super::graph::{Graph, STEPS, SWAMP};
use crate::math::Vec2;
use crate::setup::Setup;
use crate::terrain::Tile;
use crate::units::Length;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Distances count in this many of 1/1024 m, so that the longest way fits a word.
pub(super) const GRAIN: Length = 16;
pub(super) const UNREACHED: u32 = u32::MAX;
/// In tiles searched.
const DEEPEST_NOOK: usize = 512;

/// What a wave meets besides tiles and covers. Each part may be empty.
#[derive(Default)]
pub(super) struct Costs<'a> {
    /// By node, the label of the structure that a body there would overlap, or 0.
    pub owners: Vec<u16>,
    /// For each such node and each step from it, the cost of breaking all that a body overlaps there and not a step away.
    pub tolls: HashMap<usize, [u32; 4]>,
    /// By block, the sixteenths that a jam adds to each step.
    pub congestion: &'a [u8],
}

impl Costs<'_> {
    pub fn owner(&self, index: usize) -> u16 {
        self.owners.get(index).copied().unwrap_or(0)
    }
}

/// It gives the nodes in the order of their distances.
pub(super) struct Wave<'a> {
    graph: &'a Graph,
    pub costs: Costs<'a>,
    /// Of the nodes that it has given.
    pub distances: Vec<u32>,
    least: Vec<u32>,
    /// Each is a distance above an index.
    frontier: BinaryHeap<Reverse<u64>>,
}

impl<'a> Wave<'a> {
    pub fn new(graph: &'a Graph, costs: Costs<'a>) -> Self {
        let unreached = vec![UNREACHED; graph.lattice.count()];
        Self { graph, costs, distances: unreached.clone(), least: unreached, frontier: BinaryHeap::new() }
    }

    /// Returns whether it is the least so far.
    pub fn offer(&mut self, index: usize, distance: u32) -> bool {
        let is_less = distance < self.least[index];
        if is_less {
            self.least[index] = distance;
            self.frontier.push(Reverse(u64::from(distance) << 32 | index as u64));
        }
        is_less
    }

    /// Of an axis's two steps from a node, the one to the lesser distance, and that distance.
    pub fn upwind(&self, index: usize, axis: usize) -> (usize, u32) {
        let [one, other] = [axis, axis + 2].map(|way| match self.graph.is_open(index, way) {
            true => (way, self.distances[self.graph.lattice.beside(index, STEPS[way])]),
            false => (way, UNREACHED),
        });
        if other.1 < one.1 { other } else { one }
    }

    fn step_cost(&self, index: usize, node: Vec2) -> u32 {
        let lattice = &self.graph.lattice;
        let jam = self.costs.congestion.get(lattice.block(node)).copied().unwrap_or(0);
        let sixteenths = if self.graph.flags[index] & SWAMP == 0 { 16 } else { 32 } + u32::from(jam);
        (lattice.spacing / GRAIN) as u32 * sixteenths / 16
    }

    /// `back` is the step from the node to the one that has just been given.
    fn reach(&mut self, index: usize, node: Vec2, back: usize) {
        let cost = self.step_cost(index, node);
        let (before, added) = if self.costs.owner(index) != 0 {
            (self.distances[self.graph.lattice.beside(index, STEPS[back])], cost + self.costs.tolls[&index][back])
        } else {
            let [east, north] = [0, 1].map(|axis| self.upwind(index, axis).1);
            let gap = east.abs_diff(north);
            (
                east.min(north),
                if gap >= cost { cost } else { (gap + (2 * cost * cost - gap * gap).isqrt()).div_ceil(2) },
            )
        };
        self.offer(index, before.saturating_add(added));
    }
}

impl Iterator for Wave<'_> {
    /// An index, and its node.
    type Item = (usize, Vec2);

    fn next(&mut self) -> Option<Self::Item> {
        let mut popped = std::iter::from_fn(|| self.frontier.pop()).map(|Reverse(key)| key as u32 as usize);
        let index = popped.find(|&index| self.distances[index] == UNREACHED)?;
        self.distances[index] = self.least[index];
        let node = self.graph.lattice.node(index);
        for (way, step) in STEPS.into_iter().enumerate() {
            let next = self.graph.lattice.beside(index, step);
            if self.graph.is_open(index, way) && self.distances[next] == UNREACHED {
                self.reach(next, node + step, way ^ 2);
            }
        }
        Some((index, node))
    }
}

/// Where a wave from a place starts, each node with its distance. From deep in a nook, it is at the nook's mouth.
pub(super) fn nodes_round(setup: &Setup, graph: &Graph, at: Vec2) -> Vec<(usize, u32)> {
    let mut nodes = nodes_in_sight(setup, graph, at);
    let Some(terrain) = &setup.terrain else { return nodes };
    let mut squares = vec![terrain.square_at(at)];
    for nth in 0..DEEPEST_NOOK {
        let Some(&square) = squares.get(nth).filter(|_| nodes.is_empty()) else { break };
        nodes = nodes_in_sight(setup, graph, terrain.centre_of(square));
        for next in STEPS.map(|step| square + step) {
            if !terrain.tile(next).is_solid() && !squares.contains(&next) {
                squares.push(next);
            }
        }
    }
    nodes
}

/// The nearest that fit, and that the place has a line to.
fn nodes_in_sight(setup: &Setup, graph: &Graph, at: Vec2) -> Vec<(usize, u32)> {
    let (lattice, radius) = (&graph.lattice, graph.class.radius);
    let reach = radius + 3 * lattice.spacing;
    let covers =
        Vec::from_iter(graph.class.covers(setup).filter(|cover| (cover.at - at).is_within(cover.radius + 2 * reach)));
    let has_line = |to: Vec2| {
        let toward = (to - at).heading();
        let nearest =
            |centre: Vec2| at + toward.unit.stretched((centre - at).along(toward.unit).clamp(0, toward.length));
        covers.iter().all(|cover| !(cover.at - nearest(cover.at)).is_within(cover.radius))
            && !setup.terrain.as_ref().is_some_and(|terrain| terrain.is_crossed(at, to, Tile::is_solid))
    };
    let seen =
        lattice.nodes_near(at, reach).filter(|&node| graph.fits(lattice.index(node)) && has_line(lattice.place(node)));
    let seen = Vec::from_iter(seen.map(|node| (lattice.index(node), (lattice.place(node) - at).heading().length)));
    let furthest = seen.iter().map(|&(_, length)| length).min().unwrap_or(0) + lattice.spacing * 3 / 2;
    seen.into_iter()
        .filter(|&(_, length)| length <= furthest)
        .map(|(index, length)| (index, (length / GRAIN) as u32))
        .collect()
}
