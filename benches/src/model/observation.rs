//! A run of a model that is watched instead of timed.

use super::Model;
use super::fields::Agents;
use super::file::{RADIUS, hash_text};
use super::simulation::{Census, Simulation};
use super::space::root;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use throng_compute::Gpu;
use throng_compute::units::Ticks;
use throng_core::Error;

const CHECKED_AGENTS: u32 = 4096;
/// The second check comes after this many steps, or at the end.
const CHECKED_AFTER: Ticks = 200;
const SAMPLES: Ticks = 40;
/// About this many agents are in a picture.
const SHOWN: f64 = 1500.0;
/// A picture is at most this many times as wide as it is high.
const WIDEST: f64 = 10.0;

/// What is known of a model's run, apart from its times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Observation {
    /// As they were set.
    pub parameters: BTreeMap<String, f64>,
    /// A hash of its TOML and WGSL, which tells two models of one name apart.
    pub source: String,
    /// Whether each cell was ordered by id.
    pub ordered: bool,
    /// The space's length along each axis.
    pub size: Vec<f64>,
    /// The largest difference from a step over all pairs, as the model's tolerance measures it.
    pub all_pairs_difference: f64,
    /// Over the start and up to 40 evenly spaced steps.
    pub mean: Census,
    /// After the last step.
    pub last: Census,
    /// Each column's mean over the agents, after the last step.
    pub means: BTreeMap<String, f64>,
    /// The start, and those steps.
    pub samples: Vec<Sample>,
    /// Files leave it out.
    #[serde(skip)]
    pub(crate) animation: Animation,
}

/// A model's figures after some number of steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sample {
    /// How many had been taken.
    pub step: Ticks,
    /// The mean number that an agent has.
    pub neighbours: f64,
    /// Each column's mean over the agents.
    pub means: BTreeMap<String, f64>,
}

/// The agents in a part of the space, seen from above.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Animation {
    /// Of that part, which is in the middle. In three dimensions it is a slab.
    pub sides: Vec<f64>,
    /// Each step that is shown, with the agents' places from the part's corner.
    pub frames: Vec<(Ticks, Vec<[f32; 2]>)>,
}

impl Animation {
    fn of_part(space: &[f64], count: u32, radius: f64) -> Self {
        let depth = space.get(2).map(|side| side.min(2.0 * radius));
        let area = SHOWN * space.iter().product::<f64>() / f64::from(count) / depth.unwrap_or(1.0);
        let height = space[1].min((area / 2.0).sqrt().max(area / space[0]));
        let width = space[0].min(area / height).min(WIDEST * height);
        Self { sides: [width, height.min(2.0 * width)].into_iter().chain(depth).collect(), frames: Vec::new() }
    }

    fn add(&mut self, step: Ticks, space: &[f64], agents: &Agents) {
        let shown = agents.rows().filter_map(|row| {
            let mut place = [0.0; 3];
            for (axis, (at, side)) in row.zip(&self.sides).enumerate() {
                place[axis] = Some(at - (space[axis] - side) / 2.0).filter(|within| (0.0..=*side).contains(within))?;
            }
            Some([place[0] as f32, place[1] as f32])
        });
        self.frames.push((step, shown.take(4 * SHOWN as usize).collect()));
    }
}

fn means(agents: &Agents) -> BTreeMap<String, f64> {
    let mut sums = vec![0.0; agents.columns.len()];
    agents.rows().for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value));
    agents
        .columns
        .iter()
        .zip(sums)
        .map(|(column, sum)| (column.name.clone(), sum / agents.rows().len() as f64))
        .collect()
}

/// `progress` is told of each step, and may end the run with an error.
pub(super) fn observe(
    gpu: &Gpu,
    model: &Model,
    (count, seed, steps): (u32, u64, Ticks),
    progress: &mut dyn FnMut(Ticks, Ticks) -> Result<(), Error>,
) -> Result<Observation, Error> {
    let (checked, mut shrunk) = (count.min(CHECKED_AGENTS), model.clone());
    // A space of a fixed size shrinks with the crowd, so that each agent has as many neighbours.
    if !model.file.sides.contains(&None) {
        let scale = root(f64::from(checked) / f64::from(count), model.file.sides.len());
        shrunk.file.sides.iter_mut().flatten().for_each(|side| *side *= scale);
    }
    let mut small = Simulation::new(gpu, &shrunk, checked, seed)?;
    let at_first = small.check()?;
    (1..steps.min(CHECKED_AFTER)).try_for_each(|_| small.step().and_then(|()| progress(0, steps)))?;
    let all_pairs_difference = small.check()?.max(at_first);

    let mut run = Simulation::new(gpu, model, count, seed)?;
    let (parameters, size) = (model.parameters().clone(), run.sides().to_vec());
    let animation = Animation::of_part(&size, count, parameters[RADIUS]);
    let (ordered, source) =
        (model.file.is_ordered, format!("{:016x}", model.file.hash.wrapping_add(hash_text(model.wgsl.text()))));
    let mut observation =
        Observation { parameters, source, ordered, size, all_pairs_difference, animation, ..Observation::default() };
    let samples = steps.min(SAMPLES);
    for sample in 0..=samples {
        while u64::from(run.steps()) < u64::from(steps) * u64::from(sample) / u64::from(samples) {
            run.step().and_then(|()| progress(run.steps(), steps))?;
        }
        let agents = run.agents()?;
        agents.check_finite(&model.name, run.steps())?;
        observation.animation.add(run.steps(), &observation.size, &agents);
        (observation.last, observation.means) = (run.census()?, means(&agents));
        observation.samples.push(Sample {
            step: run.steps(),
            neighbours: observation.last.neighbours,
            means: observation.means.clone(),
        });
        observation.mean.candidates += observation.last.candidates / f64::from(samples + 1);
        observation.mean.neighbours += observation.last.neighbours / f64::from(samples + 1);
    }
    Ok(observation)
}
