//! Where one class of body fits among tiles and covers, which never changes.

use super::class::Class;
use super::lattice::Lattice;
use crate::content::Gait;
use crate::math::Vec2;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::terrain::Tile;
use std::collections::VecDeque;

/// East, north, west and south.
pub(super) const STEPS: [Vec2; 4] = [Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(-1, 0), Vec2::new(0, -1)];

// A node's flags start with a bit for each of the steps that can be taken from it.
const FITS: u8 = 1 << 4;
pub(super) const SWAMP: u8 = 1 << 5;
/// Not all the ways between the nine nodes round it are open.
pub(super) const TIGHT: u8 = 1 << 6;

/// A blocked node that is further than this many from one that fits is given no way out.
const DEEPEST_NOTCH: i32 = 8;

pub(crate) struct Graph {
    pub class: Class,
    pub lattice: Lattice,
    pub(super) flags: Vec<u8>,
    /// The word of each blocked node that has a way out.
    pub(super) exits: Vec<(u32, u32)>,
}

/// As a node's word holds it.
pub(super) fn packed_step(step: Vec2) -> u32 {
    let longer = step.x.abs().max(step.y.abs()).max(1);
    let byte = |part: i32| u32::from((i64::from(part) * 64 / i64::from(longer)) as u8);
    byte(step.x) | byte(step.y) << 8
}

impl Graph {
    pub fn new(setup: &Setup, class: Class) -> Self {
        let lattice = Lattice::of(setup).for_radius(class.radius);
        let mut graph = Self { class, lattice, flags: vec![0; lattice.count()], exits: Vec::new() };
        let terrain = setup.terrain.as_ref().filter(|_| class.gait != Gait::Flies);
        let fits = |at: Vec2| terrain.is_none_or(|terrain| terrain.fits(at, class.radius));
        for node in lattice.nodes() {
            let at = lattice.place(node);
            if setup.holds(at) && fits(at) {
                let is_swamp = terrain.is_some_and(|terrain| terrain.tile_at(at) == Tile::Swamp);
                graph.flags[lattice.index(node)] = FITS | if is_swamp { SWAMP } else { 0 };
            }
        }
        for node in lattice.nodes() {
            // Between two nodes, a tile's corner is nearest halfway.
            for (way, step) in STEPS.into_iter().enumerate().take(2) {
                let halfway = lattice.place(node) + step * (lattice.spacing / 2);
                if graph.fits(lattice.index(node)) && graph.fits(lattice.index(node + step)) && fits(halfway) {
                    graph.flags[lattice.index(node)] |= 1 << way;
                    graph.flags[lattice.index(node + step)] |= 4 << way;
                }
            }
        }
        class.covers(setup).for_each(|cover| graph.close_round(cover.at, cover.radius + class.radius - CONTACT_SLACK));
        for index in lattice.nodes().map(|node| lattice.index(node)) {
            if ![(0, 1), (1, 2), (2, 3), (3, 0)].into_iter().all(|(one, other)| graph.has_square(index, one, other)) {
                graph.flags[index] |= TIGHT;
            }
        }
        graph.find_exits();
        graph
    }

    pub(super) fn fits(&self, index: usize) -> bool {
        self.flags[index] & FITS != 0
    }

    pub(super) fn is_open(&self, index: usize, way: usize) -> bool {
        self.flags[index] >> way & 1 != 0
    }

    /// Whether all four sides of the square between two steps are open.
    pub(super) fn has_square(&self, index: usize, one: usize, other: usize) -> bool {
        let turns =
            |first, then| self.is_open(index, first) && self.is_open(self.lattice.beside(index, STEPS[first]), then);
        turns(one, other) && turns(other, one)
    }

    fn close_round(&mut self, centre: Vec2, clearance: i32) {
        let lattice = self.lattice;
        for node in lattice.nodes_near(centre, clearance + lattice.spacing) {
            let (index, offset) = (lattice.index(node), centre - lattice.place(node));
            if offset.is_within(clearance) {
                self.flags[index] &= !FITS;
            }
            for (way, step) in STEPS.into_iter().enumerate() {
                let nearest = step * (offset.x * step.x + offset.y * step.y).clamp(0, lattice.spacing);
                if (offset - nearest).is_within(clearance) {
                    self.flags[index] &= !(1 << way);
                }
            }
        }
    }

    /// Breadth first, from the nodes that fit into those that do not.
    fn find_exits(&mut self) {
        let lattice = self.lattice;
        let mut is_reached = Vec::from_iter((0..lattice.count()).map(|index| self.fits(index)));
        let is_shore = |node: &Vec2| self.flags[lattice.index(*node)] & (FITS | TIGHT) == FITS | TIGHT;
        let mut frontier = VecDeque::from_iter(lattice.nodes().filter(is_shore).map(|node| (node, node)));
        while let Some((node, exit)) = frontier.pop_front() {
            for next in STEPS.map(|step| node + step) {
                let is_inside = (0..lattice.size.x).contains(&next.x) && (0..lattice.size.y).contains(&next.y);
                let step = exit - next;
                if is_inside && step.bounded(DEEPEST_NOTCH) == step && !is_reached[lattice.index(next)] {
                    is_reached[lattice.index(next)] = true;
                    self.exits.push((lattice.index(next) as u32, packed_step(step) | WAY_BLOCKED << WAY_STATE));
                    frontier.push_back((next, exit));
                }
            }
        }
    }
}
