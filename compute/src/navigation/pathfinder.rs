//! Walking distances for one walker on the CPU, such as a bot's hero.

use super::class::Class;
use super::graph::Graph;
use super::wave::{Costs, GRAIN, UNREACHED, Wave, nodes_round};
use crate::content::Gait;
use crate::math::Vec2;
use crate::setup::{Cover, Setup};
use crate::terrain::Terrain;
use crate::units::Length;

#[doc(hidden)]
pub struct Pathfinder {
    setup: Setup,
    graph: Graph,
}

/// To one goal.
#[doc(hidden)]
pub struct Distances<'a> {
    graph: &'a Graph,
    by_node: Vec<u32>,
}

impl std::fmt::Debug for Pathfinder {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.graph.class.fmt(formatter)
    }
}

impl Pathfinder {
    pub fn new(terrain: &Terrain, covers: &[Cover], radius: Length) -> Self {
        let (half_side, terrain) = (terrain.half_side(), Some(terrain.clone()));
        let setup = Setup { half_side, terrain, covers: covers.into(), ..Setup::default() };
        Self { graph: Graph::new(&setup, Class { gait: Gait::Walks, radius, height: -1 }), setup }
    }

    pub fn is_of(&self, terrain: &Terrain, covers: &[Cover]) -> bool {
        self.setup.terrain.as_ref() == Some(terrain) && self.setup.covers == covers
    }

    /// As far out as `from`, and `beyond` it. `None` if there is no way from there.
    pub fn distances(&self, goal: Vec2, from: Vec2, beyond: Length) -> Option<Distances<'_>> {
        let mut wave = Wave::new(&self.graph, Costs::default());
        for (index, distance) in nodes_round(&self.setup, &self.graph, goal) {
            wave.offer(index, distance);
        }
        let own = nodes_round(&self.setup, &self.graph, from);
        let (met, _) = wave.find(|(index, _)| own.iter().any(|(node, _)| node == index))?;
        let last = wave.distances[met].saturating_add(((beyond + 4 * self.graph.lattice.spacing) / GRAIN) as u32);
        while wave.next().is_some_and(|(index, _)| wave.distances[index] <= last) {}
        Some(Distances { graph: &self.graph, by_node: wave.distances })
    }
}

impl Distances<'_> {
    /// In 1/1024 m.
    pub fn at(&self, place: Vec2) -> Option<i64> {
        let lattice = &self.graph.lattice;
        let by_way_of = |node: Vec2| {
            let onward = Some(self.by_node[lattice.index(node)]).filter(|&distance| distance != UNREACHED)?;
            Some(i64::from(onward) * i64::from(GRAIN) + i64::from((lattice.place(node) - place).heading().length))
        };
        lattice.nodes_near(place, lattice.spacing).filter_map(by_way_of).min()
    }
}
