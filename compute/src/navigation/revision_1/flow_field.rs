//! A flow field with line-of-sight smoothing: the cheapest route from every plot to a goal.

use super::plots::Plots;
use crate::math::Vec2;
use crate::navigation::plots::Obstacle;
use crate::orders::builds::PLOT;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
const DIAGONAL: u64 = (2 * (PLOT as u64).pow(2)).isqrt();
/// In plots along either axis. It bounds the work for each plot.
const LONGEST_STRAIGHT: i32 = 64;
/// The most by which rounding can make a straight line seem longer than its own parts.
const ROUNDING: u64 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Route<'a> {
    /// A later plot of the route, whose centre can be reached in a straight line from anywhere in this one.
    pub waypoint: Vec2,
    /// The first in the way, which may be the goal.
    pub quarry: &'a Obstacle,
    /// Its cost from waypoint to waypoint, which chooses among routes whose steps cost the same.
    pulled_cost: u64,
}

/// By plot.
pub(crate) struct FlowField<'a> {
    pub costs: Vec<u64>,
    pub routes: Vec<Option<Route<'a>>>,
}

impl Plots<'_> {
    /// The neighbours that a body can step to or from, and each step's length.
    fn steps(&self, plot: Vec2) -> impl Iterator<Item = (Vec2, u64)> {
        STEPS.into_iter().filter_map(move |(x, y)| {
            let (next, is_straight) = (plot + Vec2::new(x, y), x == 0 || y == 0);
            let is_free = |x, y| self.obstacle(plot + Vec2::new(x, y)).is_none();
            let is_open = self.contains(next) && (is_straight || (is_free(x, 0) && is_free(0, y)));
            is_open.then_some((next, if is_straight { PLOT as u64 } else { DIAGONAL }))
        })
    }

    /// The cost of entering a plot, on top of the step, if a route may lead into it.
    fn entry_cost(&self, plot: Vec2) -> Option<u64> {
        self.obstacle(plot).map(|obstacle| obstacle.bulk.detour as u64).or(self.is_within_edge(plot).then_some(0))
    }

    /// Whether one plot's square can slide straight onto another's and overlap no other that is filled.
    fn is_open_between(&self, from: Vec2, to: Vec2) -> bool {
        let offset = to - from;
        let (east, north) = (Vec2::new(offset.x.signum(), 0), Vec2::new(0, offset.y.signum()));
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let (long, ahead, short, aside) = if x >= y { (x, east, y, north) } else { (y, north, x, east) };
        long <= LONGEST_STRAIGHT
            && (0..=long).all(|step| {
                let (first, last) =
                    (short * (step - 1).max(0) / long, (short * (step + 1).min(long) + long - 1) / long);
                let mut swept = (first..=last).map(|across| from + ahead * step + aside * across);
                swept.all(|plot| self.obstacle(plot).is_none() || plot == from || plot == to)
            })
    }
}

impl<'a> FlowField<'a> {
    /// Dijkstra's search, outward from the goals.
    pub fn over(plots: &Plots<'a>) -> Self {
        let mut flow = Self { costs: vec![u64::MAX; plots.count()], routes: vec![None; plots.count()] };
        let mut frontier = BinaryHeap::new();
        for goal in plots.obstacles.iter().filter(|obstacle| obstacle.bulk.is_goal) {
            let index = plots.index(goal.plot);
            flow.costs[index] = 0;
            flow.routes[index] = Some(Route { waypoint: goal.plot, quarry: goal, pulled_cost: 0 });
            frontier.push(Reverse((0, index)));
        }
        while let Some(Reverse((cost, index))) = frontier.pop() {
            if cost > flow.costs[index] {
                continue;
            }
            let plot = plots.at(index);
            flow.routes[index] = flow.routes[index].or_else(|| flow.straightest_route(plots, plot, cost));
            let Some(entry_cost) = plots.entry_cost(plot) else { continue };
            for (before, length) in plots.steps(plot) {
                let (index, cost) = (plots.index(before), cost + entry_cost + length);
                if cost < flow.costs[index] {
                    flow.costs[index] = cost;
                    frontier.push(Reverse((cost, index)));
                }
            }
        }
        flow
    }

    /// Each cheapest step offers two waypoints: its own plot, and that plot's waypoint if nothing is between.
    fn straightest_route(&self, plots: &Plots<'a>, plot: Vec2, cost: u64) -> Option<Route<'a>> {
        let mut best: Option<Route> = None;
        for (next, length) in plots.steps(plot) {
            let (Some(onward), Some(entry_cost)) = (self.routes[plots.index(next)], plots.entry_cost(next)) else {
                continue;
            };
            if self.costs[plots.index(next)] + entry_cost + length != cost {
                continue;
            }
            let obstacle = plots.obstacle(next);
            let further = obstacle.is_none().then_some(onward.waypoint);
            for waypoint in further.into_iter().chain([next]) {
                let rest = self.routes[plots.index(waypoint)]?.pulled_cost + plots.entry_cost(waypoint)?;
                let pulled_cost = rest + ((waypoint - plot) * PLOT).square().isqrt() as u64;
                let is_better = best.is_none_or(|best| pulled_cost + ROUNDING < best.pulled_cost);
                if is_better && plots.is_open_between(plot, waypoint) {
                    best = Some(Route { waypoint, quarry: obstacle.unwrap_or(onward.quarry), pulled_cost });
                }
            }
        }
        best
    }
}
