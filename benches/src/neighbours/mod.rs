//! Checks another neighbour search against brute force, and times it against ours.

use crate::measure::{Request, measure};
use crate::results::measurement::WorkDone;
use crate::results::statistics::Times;
use crate::workload::{Costs, Run, Workload};
use crate::workloads::{Passes, Submitter};
use rayon::prelude::*;
use std::fmt::{self, Display};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Agent, AgentGrid, AgentModel, Gpu, GridShape, wgpu};
use throng_core::Error;

const RADIUS_BITS: u32 = 10;
/// Neighbours are nearer than this.
pub const RADIUS: i32 = 1 << RADIUS_BITS;
/// The most in a race, since brute force costs its square.
pub const MOST_AGENTS: u32 = 200_000;
const AGENTS_A_CELL: f64 = 8.0;
const CLUSTERS: u32 = 16;
const FOR_CLUSTER: u32 = 3300;
const FOR_PLACE: u32 = 3310;
const ROUNDS: usize = 5;
const SEARCHES_A_ROUND: Ticks = 5;

/// For each agent, count the others within [`RADIUS`] and add up their ids, with wrapping.
#[non_exhaustive]
pub struct Problem {
    /// How many agents there are.
    pub count: u32,
    /// Each coordinate is from 0 up to this, which is a multiple of the radius.
    pub side: i32,
    /// `array<vec4i>`: a position, and an id that is also its index.
    pub agents: wgpu::Buffer,
    /// `array<vec2u>` by id, for the count and the sum. It is zeroed before each search.
    pub found: wgpu::Buffer,
}

/// Encodes one whole search, from the unsorted agents.
pub type Search = Box<dyn Fn(&mut wgpu::ComputePass) -> Result<(), throng_compute::Error>>;

/// How a heat's agents lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spread {
    /// At random, eight to a cube of the radius.
    Uniform,
    /// In sixteen bell-shaped heaps.
    Clustered,
}

/// Both searches' times on one spread of agents.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Heat {
    /// How the agents lay.
    pub spread: Spread,
    /// Of an agent.
    pub mean_neighbours: f64,
    /// Throng's search: the median of five alternating rounds.
    pub ours_ms: f64,
    /// Yours, in the same way.
    pub theirs_ms: f64,
}

impl Display for Heat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { spread, mean_neighbours, ours_ms, theirs_ms } = self;
        let ratio = theirs_ms / ours_ms;
        write!(
            out,
            "{spread:?}, {mean_neighbours:.0} neighbours each: correct, in {theirs_ms:.3} ms to Throng's {ours_ms:.3} ({ratio:.2} times)"
        )
    }
}

fn agents(spread: Spread, count: u32, side: i32) -> Vec<Agent> {
    let dice = Dice::new(1, 0);
    let along = |axis: u32, id: u32| match spread {
        Spread::Uniform => dice.below(FOR_PLACE + axis, id, side as u32),
        Spread::Clustered => {
            let stray: u32 = (0..3).map(|draw| dice.below(FOR_PLACE + axis * 3 + draw, id, side as u32 / 12)).sum();
            dice.below(FOR_CLUSTER + axis, id % CLUSTERS, side as u32 / 4 * 3) + stray
        }
    } as i32;
    (0..count).map(|id| [along(0, id), along(1, id), along(2, id), id as i32]).collect()
}

fn brute_force(agents: &[Agent]) -> Vec<[u32; 2]> {
    let square = |one: &Agent, other: &Agent| (0..3).map(|axis| i64::from(one[axis] - other[axis]).pow(2)).sum::<i64>();
    let of = |own: &Agent| {
        let near = agents.iter().filter(|other| other[3] != own[3] && square(own, other) < i64::from(RADIUS).pow(2));
        near.fold([0u32; 2], |[count, sum], other| [count + 1, sum.wrapping_add(other[3] as u32)])
    };
    agents.par_iter().map(of).collect()
}

fn ours(gpu: &Gpu, problem: &Problem) -> Result<Search, throng_compute::Error> {
    let source = format!("const RADIUS = {RADIUS};\n{}", include_str!("neighbours.wgsl"));
    let model = AgentModel { source: &source, kernels: &["find_neighbours"], buffers: &[("found", &problem.found)] };
    let shape = GridShape { cells: [(problem.side / RADIUS) as u32; 3], cell_bits: RADIUS_BITS };
    let grid = AgentGrid::new(gpu, shape, &gpu.read(&problem.agents)?, model)?;
    Ok(Box::new(move |pass| {
        grid.count(pass);
        grid.scan(pass);
        grid.scatter(pass);
        grid.dispatch(pass, "find_neighbours")
    }))
}

#[derive(Clone, Copy)]
struct TimedSearch<'a> {
    name: &'static str,
    gpu: &'a Gpu,
    problem: &'a Problem,
    search: &'a Search,
    expected: &'a [[u32; 2]],
}

impl Passes for TimedSearch<'_> {
    const STAGES: &'static [&'static str] = &["search"];

    fn prepare(&self, encoder: &mut wgpu::CommandEncoder) {
        encoder.clear_buffer(&self.problem.found, 0, None);
    }

    fn encode(&self, _: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        Ok((self.search)(pass)?)
    }

    /// There is only one right answer, so it checks that instead.
    fn hash(&self) -> Result<u64, Error> {
        let found: Vec<[u32; 2]> = self.gpu.read(&self.problem.found)?;
        let Some(id) = found.iter().zip(self.expected).position(|(found, expected)| found != expected) else {
            return Ok(0);
        };
        let (name, found, expected) = (self.name, found[id], self.expected[id]);
        Err(Error::Invalid(format!(
            "{name} gives agent {id} the count and sum {found:?}, and brute force gives {expected:?}"
        )))
    }
}

impl Workload for TimedSearch<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn warm_up(&self) -> Ticks {
        2
    }

    fn start(&self, gpu: &Gpu, _: u32, _: u64) -> Result<Box<dyn Run + '_>, Error> {
        Ok(Box::new(Submitter::new(gpu, *self, WorkDone::default(), Costs::default())))
    }
}

/// Times the search that `theirs` builds against Throng's, on each [`Spread`] of `count` agents.
///
/// A wrong answer is an error that names the first agent to have one.
pub fn race(
    gpu: &Gpu,
    count: u32,
    theirs: impl Fn(&Gpu, &Problem) -> Result<Search, throng_compute::Error>,
) -> Result<Vec<Heat>, Error> {
    if !(1..=MOST_AGENTS).contains(&count) {
        return Err(Error::Invalid(format!("a race has 1 to {MOST_AGENTS} agents, not {count}")));
    }
    let side = (f64::from(count) / AGENTS_A_CELL).cbrt().ceil() as i32 * RADIUS;
    let heat = |spread| {
        let (placed, bytes) = (agents(spread, count, side), u64::from(count) * 8);
        let problem =
            &Problem { count, side, agents: gpu.storage("agents", bytes * 2), found: gpu.storage("found", bytes) };
        gpu.queue().write_buffer(&problem.agents, 0, bytemuck::cast_slice(&placed));
        let (expected, searches) = (&brute_force(&placed), [ours(gpu, problem)?, theirs(gpu, problem)?]);
        let request = Request { ticks: SEARCHES_A_ROUND, repeats: 1, ..Request::new(count) };
        let mut times = [Vec::new(), Vec::new()];
        for (turn, name) in [(0, "Throng's search"), (1, "your search")].repeat(ROUNDS) {
            let timed = TimedSearch { name, gpu, problem, search: &searches[turn], expected };
            times[turn].push(measure(gpu, &timed, &request, |_, _| ())?.tick_ms.median);
        }
        let [ours_ms, theirs_ms] = times.map(|times| Times::of(times).median);
        let mean_neighbours = expected.iter().map(|found| f64::from(found[0])).sum::<f64>() / f64::from(count);
        Ok(Heat { spread, mean_neighbours, ours_ms, theirs_ms })
    };
    [Spread::Uniform, Spread::Clustered].into_iter().map(heat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_search_passes_and_one_that_does_nothing_is_caught() {
        let gpu = Gpu::open(&Default::default()).unwrap();
        let heats = race(&gpu, 600, ours).unwrap();
        assert!(
            heats[0].mean_neighbours > 10.0 && heats[1].mean_neighbours > 2.0 * heats[0].mean_neighbours,
            "{heats:?}"
        );
        let fault = race(&gpu, 600, |_, _| Ok(Box::new(|_| Ok(())))).unwrap_err().to_string();
        assert!(fault.starts_with("your search gives agent 0 the count and sum [0, 0]"), "{fault}");
    }
}
