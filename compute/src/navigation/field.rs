//! One class's flow field: a word for each node, as `fields.wgsl` reads them.

use super::graph::{Graph, STEPS, SWAMP, TIGHT, packed_step};
use super::plots::{Obstacle, plot_corner};
use super::survey::Request;
use super::wave::{Costs, GRAIN, Wave, nodes_round};
use crate::math::Vec2;
use crate::orders::builds::PLOT;
use crate::setup::Setup;
use crate::shaders::constants::*;

/// A node's view of its way's end runs from 0 to this. Shadows blur with distance, so a far body walks straight at a
/// small obstacle, and goes round when it is near.
const FULL_VIEW: u32 = 255;
const CLEAR_VIEW: u32 = 200;
/// In grains. A thousand of them still fit a word.
const HIGHEST_TOLL: u32 = 1 << 22;

/// The label of an army's ways, whose ends are too many to name.
const NOBODY: u32 = LABEL_MASK;

fn label_of(obstacle: &Obstacle) -> u32 {
    MAX_HEROES + obstacle.place
}

struct Builder<'a> {
    graph: &'a Graph,
    wave: Wave<'a>,
    words: Vec<u32>,
    views: Vec<u8>,
    /// By label: the south-west corner of what a way can end at, and its side.
    ends: Vec<(Vec2, i32)>,
}

/// Each node that a body would overlap a structure at belongs to the nearest.
fn costs<'a>(setup: &Setup, graph: &Graph, request: &'a Request) -> Costs<'a> {
    let mut costs = Costs { congestion: &request.congestion, ..Costs::default() };
    if request.obstacles.is_empty() {
        return costs;
    }
    let (lattice, clearance) = (&graph.lattice, (graph.class.radius - CONTACT_SLACK).max(0));
    costs.owners = vec![0; lattice.count()];
    let mut corners = vec![Vec2::ZERO; (MAX_HEROES + setup.structures) as usize];
    for obstacle in &request.obstacles {
        let (label, corner) = (label_of(obstacle) as usize, plot_corner(setup, obstacle.plot));
        corners[label] = corner;
        let toll = if request.ends_at(obstacle) { 0 } else { HIGHEST_TOLL.min((obstacle.bulk.detour / GRAIN) as u32) };
        let offset = |node: Vec2, label: usize| lattice.place(node).offset_from_square(corners[label], PLOT);
        let overlaps = |node: &Vec2| offset(*node, label).is_within(clearance);
        for node in lattice.nodes_near(corner + Vec2::new(PLOT / 2, PLOT / 2), PLOT / 2 + clearance).filter(overlaps) {
            let owner = &mut costs.owners[lattice.index(node)];
            if *owner == 0 || offset(node, label).square() < offset(node, (*owner).into()).square() {
                *owner = label as u16;
            }
            for (sum, step) in costs.tolls.entry(lattice.index(node)).or_default().iter_mut().zip(STEPS) {
                *sum += if overlaps(&(node + step)) { 0 } else { toll };
            }
        }
    }
    costs
}

impl Builder<'_> {
    fn start_at(&mut self, index: usize, distance: u32, label: u32) {
        if self.wave.offer(index, distance) {
            let tight = if self.graph.flags[index] & TIGHT == 0 { 0 } else { WAY_TIGHT };
            (self.words[index], self.views[index]) =
                (WAY_CLEAR << WAY_STATE | tight | label << WAY_LABEL, FULL_VIEW as u8);
        }
    }

    fn start(&mut self, setup: &Setup, request: &Request) {
        for &(seat, at) in &request.heroes {
            self.ends[seat as usize] = (at, 0);
            // A hero may stand in a structure, but a way to her must pay for any other.
            let nodes = nodes_round(setup, self.graph, at);
            let nearest = nodes.iter().map(|&(_, distance)| distance).min();
            for (index, distance) in nodes {
                let is_free = self.wave.costs.owner(index) == 0 && !self.is_beside_structure(index);
                if is_free || Some(distance) == nearest {
                    self.start_at(index, distance, seat);
                }
            }
        }
        for (index, distance) in request.places.iter().flat_map(|&at| nodes_round(setup, self.graph, at)) {
            if self.wave.costs.owner(index) == 0 {
                self.start_at(index, distance, NOBODY);
            }
        }
        let lattice = self.graph.lattice;
        for obstacle in request.obstacles.iter().filter(|obstacle| request.ends_at(obstacle)) {
            let (label, corner) = (label_of(obstacle), plot_corner(setup, obstacle.plot));
            self.ends[label as usize] = (corner, PLOT);
            for node in lattice.nodes_near(corner + Vec2::new(PLOT / 2, PLOT / 2), PLOT / 2 + self.graph.class.radius) {
                if u32::from(self.wave.costs.owner(lattice.index(node))) == label
                    && self.graph.fits(lattice.index(node))
                {
                    let distance = lattice.place(node).offset_from_square(corner, PLOT).heading().length / GRAIN;
                    self.start_at(lattice.index(node), distance as u32, label);
                }
            }
        }
    }

    /// A structure that is no way's end.
    fn is_in_the_way(&self, index: usize) -> bool {
        let owner = self.wave.costs.owner(index);
        owner != 0 && self.ends[usize::from(owner)].1 == 0
    }

    fn is_beside_structure(&self, index: usize) -> bool {
        let mut around = Vec2::new(-1, -1).squares_to(Vec2::new(1, 1));
        !self.wave.costs.owners.is_empty()
            && around.any(|step| self.is_in_the_way(self.graph.lattice.beside(index, step)))
    }

    /// From those of the two nodes that the line to the end passes between.
    fn view(&self, index: usize, node: Vec2, label: u32) -> u32 {
        let (lattice, (corner, side)) = (&self.graph.lattice, self.ends[label as usize]);
        let line = -lattice.place(node).offset_from_square(corner, side);
        let ways = [
            (line.x.unsigned_abs(), if line.x < 0 { 2 } else { 0 }),
            (line.y.unsigned_abs(), if line.y < 0 { 3 } else { 1 }),
        ];
        let [(long, ahead), (short, aside)] = if ways[0].0 >= ways[1].0 { ways } else { [ways[1], ways[0]] };
        let seen = |is_open: bool, step| if is_open { u32::from(self.views[lattice.beside(index, step)]) } else { 0 };
        let straight = seen(self.graph.is_open(index, ahead), STEPS[ahead]);
        let slanting = seen(self.graph.has_square(index, ahead, aside), STEPS[ahead] + STEPS[aside]);
        (straight * (long - short) + slanting * short).checked_div(long).unwrap_or(FULL_VIEW)
    }

    /// Its way runs down the slope of the distances.
    fn settle(&mut self, index: usize, node: Vec2) {
        let (lattice, distance) = (&self.graph.lattice, self.wave.distances[index]);
        let falls = [0, 1]
            .map(|axis| self.wave.upwind(index, axis))
            .map(|(way, before)| (way, distance.saturating_sub(before)));
        let [(ahead, steeper), (aside, lesser)] = if falls[0].1 >= falls[1].1 { falls } else { [falls[1], falls[0]] };
        let (flags, owner) = (self.graph.flags[index], u32::from(self.wave.costs.owner(index)));
        let is_beside_structure = self.is_beside_structure(index);
        let is_tight = flags & TIGHT != 0 || is_beside_structure;
        let mut step = STEPS[ahead] * steeper as i32;
        let is_corner_free = || {
            self.graph.has_square(index, ahead, aside)
                && [STEPS[aside], STEPS[ahead] + STEPS[aside]]
                    .iter()
                    .all(|&step| !self.is_in_the_way(lattice.beside(index, step)))
        };
        if !is_tight || is_corner_free() {
            step += STEPS[aside] * lesser as i32;
        }
        let onward = self.words[lattice.beside(index, STEPS[ahead])] >> WAY_LABEL & LABEL_MASK;
        let label = if owner == 0 { onward } else { owner };
        let is_shaded = is_beside_structure
            || flags & SWAMP != 0
            || label == NOBODY
            || (label >= MAX_HEROES && self.ends[label as usize].1 == 0);
        let view = if is_shaded { 0 } else { self.view(index, node, label) };
        let state = match () {
            () if owner != 0 => WAY_BLOCKED,
            () if view >= CLEAR_VIEW => WAY_CLEAR,
            () => WAY_FOLLOW,
        };
        self.views[index] = view as u8;
        self.words[index] =
            state << WAY_STATE | (u32::from(is_tight) * WAY_TIGHT) | label << WAY_LABEL | packed_step(step);
    }
}

pub(crate) fn field(setup: &Setup, graph: &Graph, request: &Request) -> Vec<u32> {
    let count = graph.lattice.count();
    let mut builder = Builder {
        graph,
        wave: Wave::new(graph, costs(setup, graph, request)),
        words: vec![0; count],
        views: vec![0; count],
        ends: vec![(Vec2::ZERO, 0); (MAX_HEROES + setup.structures) as usize],
    };
    builder.start(setup, request);
    while let Some((index, node)) = builder.wave.next() {
        if builder.words[index] == 0 {
            builder.settle(index, node);
        }
    }
    for &(index, word) in &graph.exits {
        builder.words[index as usize] = word;
    }
    builder.words
}
