//! The grid of plots, and the table from which a body gets its route in one read.

use super::flow_field::FlowField;
use crate::math::Vec2;
use crate::navigation::plots::{Obstacle, plot_width};
use crate::orders::builds::{Bulk, PLOT};
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::units::Length;

impl Obstacle {
    fn handle(&self) -> u32 {
        packed(self.plot) | self.place << (2 * PLOT_BITS)
    }
}

fn packed(plot: Vec2) -> u32 {
    (plot.x | plot.y << PLOT_BITS) as u32
}

pub(crate) struct Plots<'a> {
    width: i32,
    edge: Length,
    /// In the order of their plots.
    pub obstacles: &'a [Obstacle],
    filled: Vec<Option<&'a Obstacle>>,
}

impl<'a> Plots<'a> {
    pub fn new(setup: &Setup, obstacles: &'a [Obstacle]) -> Self {
        let width = plot_width(setup) as i32;
        let mut plots = Self { width, edge: setup.edge, obstacles, filled: vec![None; (width * width) as usize] };
        for obstacle in obstacles {
            let index = plots.index(obstacle.plot);
            plots.filled[index] = Some(obstacle);
        }
        plots
    }

    pub fn count(&self) -> usize {
        self.filled.len()
    }

    pub fn index(&self, plot: Vec2) -> usize {
        (plot.y * self.width + plot.x) as usize
    }

    pub fn at(&self, index: usize) -> Vec2 {
        Vec2::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub fn contains(&self, plot: Vec2) -> bool {
        (0..self.width).contains(&plot.x) && (0..self.width).contains(&plot.y)
    }

    pub fn obstacle(&self, plot: Vec2) -> Option<&'a Obstacle> {
        self.filled[self.index(plot)]
    }

    /// Whether a body can reach its centre.
    pub fn is_within_edge(&self, plot: Vec2) -> bool {
        let to_centre = PLOT / 2 - self.width / 2 * PLOT;
        self.edge == 0 || (plot * PLOT + Vec2::new(to_centre, to_centre)).is_within(self.edge)
    }

    /// For each plot, the nearest wanted obstacle between centres, and of those the lowest place.
    fn nearest(&self, is_wanted: fn(&Bulk) -> bool) -> Vec<Option<&'a Obstacle>> {
        let mut wanted: Vec<&Obstacle> = self.obstacles.iter().filter(|obstacle| is_wanted(&obstacle.bulk)).collect();
        wanted.sort_by_key(|obstacle| obstacle.plot.x);
        let best = |among: &[&'a Obstacle], plot: Vec2| {
            among.iter().copied().min_by_key(|obstacle| ((obstacle.plot - plot).square(), obstacle.place))
        };
        let mut nearest = Vec::with_capacity(self.count());
        for y in 0..self.width {
            // Of one column, the same obstacle is nearest to all of a row.
            let columns = wanted.chunk_by(|a, b| a.plot.x == b.plot.x);
            let rivals: Vec<&Obstacle> = columns.filter_map(|column| best(column, Vec2::new(0, y))).collect();
            nearest.extend((0..self.width).map(|x| best(&rivals, Vec2::new(x, y))));
        }
        nearest
    }

    /// `PLOT_WORDS` for each plot, as `plots.wgsl` reads them.
    pub fn table(&self) -> Vec<u32> {
        let flow = FlowField::over(self);
        let (goals, prey) = (self.nearest(|bulk| bulk.is_goal), self.nearest(|bulk| bulk.is_prey));
        let handle = |obstacle: Option<&Obstacle>| obstacle.map_or(NONE, Obstacle::handle);
        let mut table = vec![0; self.count() * PLOT_WORDS as usize];
        for (index, words) in table.chunks_mut(PLOT_WORDS as usize).enumerate() {
            // Where the edge cuts a plot off from every goal, bodies make straight for one.
            let route = flow.routes[index].map(|route| (route.waypoint, route.quarry));
            let route = route.or(goals[index].map(|goal| (goal.plot, goal)));
            words[PLOT_ROUTE as usize] = route.map_or(0, |(waypoint, _)| packed(waypoint) << AROUND_BITS);
            words[PLOT_QUARRY as usize] = handle(route.map(|(_, quarry)| quarry));
            words[PLOT_GOAL as usize] = handle(goals[index]);
            words[PLOT_PREY as usize] = handle(prey[index]);
            words[PLOT_OBSTACLE as usize] = handle(self.filled[index]);
        }
        for obstacle in self.obstacles {
            for bit in 0..AROUND_BITS as i32 {
                let neighbour = obstacle.plot - Vec2::new(bit % 3 - 1, bit / 3 - 1);
                if self.contains(neighbour) {
                    table[self.index(neighbour) * PLOT_WORDS as usize + PLOT_ROUTE as usize] |= 1 << bit;
                }
            }
        }
        table
    }
}
