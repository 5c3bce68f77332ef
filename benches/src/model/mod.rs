//! Agent models that are written as TOML and WGSL, and run over a grid that finds their neighbours.
//!
//! ```
//! use throng_bench::model::{Model, Simulation};
//!
//! let gpu = throng_compute::Gpu::open(&Default::default())?;
//! let mut boids = Simulation::new(&gpu, &Model::built_in("boids")?.with("radius", 3.0)?, 500, 1)?;
//! boids.step()?;
//! assert_eq!(boids.agents()?.rows().len(), 500);
//! # Ok::<(), throng_bench::Error>(())
//! ```
//!
//! A [`Model`] is also a [`Workload`], so the lab can [time](crate::measure) it.

mod check;
mod fields;
mod file;
mod observation;
mod simulation;
mod source;
mod space;
mod start;
#[cfg(test)]
mod tests;

pub use fields::{AgentField, Agents, Column, Scalar};
pub(crate) use observation::Animation;
pub use observation::{Observation, Sample};
pub use simulation::{Census, Simulation};

use crate::workload::{Progress, Run, Workload};
use file::{LENGTHS, ModelFile, ORDERED, range_of};
use std::collections::BTreeMap;
use std::path::Path;
use throng_compute::internal::Threads;
use throng_compute::units::Ticks;
use throng_compute::{Gpu, WgslFile};
use throng_core::Error;
use throng_core::config::{normalised, read_text, suggestion};

/// Of a model's TOML, and of a file of WGSL.
const MOST_MIB: u64 = 1;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("built_in/", $name, ".toml")), include_str!(concat!("built_in/", $name, ".wgsl")))),*]
    };
}

/// The name, TOML and WGSL of each.
const BUILT_IN: [(&str, &str, &str); 3] = built_in!["circles", "boids", "social_force"];

/// An agent's fields, its parameters, its space and its step.
#[derive(Clone, Debug)]
pub struct Model {
    name: String,
    file: ModelFile,
    wgsl: WgslFile,
}

/// Reads a user's WGSL, of up to 1 MiB.
pub fn read_wgsl(path: &Path) -> Result<WgslFile, Error> {
    Ok(WgslFile::new(&path.display().to_string(), &read_text(path, MOST_MIB)?))
}

/// Of the cube nearest to this number.
pub(crate) fn cube_side(count: u32) -> u32 {
    (f64::from(count).cbrt().round() as u32).max(1)
}

impl Model {
    /// Those that [`built_in`](Self::built_in) takes.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|model| model.0)
    }

    /// The TOML and the WGSL of a built-in model.
    pub fn built_in_files(name: &str) -> Result<[&'static str; 2], Error> {
        let found = BUILT_IN.iter().find(|model| model.0 == normalised(name)).map(|model| [model.1, model.2]);
        let advice = || suggestion(name, &Vec::from_iter(Self::built_in_names()));
        found.ok_or_else(|| Error::Invalid(format!("unknown model `{}`; {}", name.escape_debug(), advice())))
    }

    /// `circles`, `boids` or `social_force`.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let ([toml, wgsl], name) = (Self::built_in_files(name)?, normalised(name));
        Self::parse(&name, toml, WgslFile::new(&format!("{name}.wgsl"), wgsl))
    }

    /// From the text of its TOML, which messages call `name`. So do results, unless the TOML gives another.
    pub fn parse(name: &str, toml: &str, wgsl: WgslFile) -> Result<Self, Error> {
        Self::new(name, ModelFile::parse(name, toml.trim_start_matches('\u{feff}'))?, wgsl)
    }

    fn new(name: &str, file: ModelFile, wgsl: WgslFile) -> Result<Self, Error> {
        let model = Self { name: file.name.clone().unwrap_or_else(|| name.into()), file, wgsl };
        model.whole_source().map(|_| model)
    }

    /// From its TOML file, and the WGSL file that lies beside it or that it names. A folder stands for its `model.toml`.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let path = &if path.is_dir() { path.join("model.toml") } else { path.into() };
        let file = ModelFile::parse(&path.display().to_string(), &read_text(path, MOST_MIB)?)?;
        let wgsl = file.wgsl.as_ref().map_or_else(|| path.with_extension("wgsl"), |named| path.with_file_name(named));
        // Every `model.toml` would have one name, so such a model has its folder's.
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let name = path.file_stem().filter(|stem| *stem != "model").or(whole.parent().and_then(Path::file_name));
        Self::new(&name.unwrap_or("model".as_ref()).to_string_lossy(), file, read_wgsl(&wgsl)?)
    }

    /// A built-in model by its name, or else one that is [loaded](Self::load).
    pub fn named(source: &Path) -> Result<Self, Error> {
        let name = source.to_string_lossy();
        match Self::built_in_files(&name) {
            Ok(_) if source.join("model.toml").exists() => Err(Error::Invalid(format!(
                "`{name}` is both a built-in model and a folder here; write ./{name} for yours, or rename it"
            ))),
            Err(_) if source.exists() || source.extension().is_some() => Self::load(source),
            _ => Self::built_in(&name),
        }
    }

    /// Whether this file or folder is meant as a model, and not as a scenario.
    pub fn is_one(path: &Path) -> bool {
        // A pipe can be read only once.
        path.join("model.toml").exists()
            || (path.is_file() && read_text(path, MOST_MIB).is_ok_and(|text| ModelFile::is_one(&text)))
    }

    /// The same model with another value for a parameter. `ordered` may be set too, as 1 or 0.
    pub fn with(mut self, parameter: &str, value: f64) -> Result<Self, Error> {
        let (name, file) = (normalised(parameter), &mut self.file);
        let range = range_of(&name);
        match file.parameters.get_mut(&name) {
            Some(known) if range.contains(&value) => *known = value,
            Some(_) => {
                let (least, most) = range.into_inner();
                return Err(Error::Invalid(format!("`{name}` is {value}, and must be from {least:e} to {most:e}")));
            }
            None if name == ORDERED && [0.0, 1.0].contains(&value) => file.is_ordered = value == 1.0,
            None if name == ORDERED => return Err(Error::Invalid("`ordered` must be true or false".into())),
            None if name == "seed" => {
                return Err(Error::Invalid("the seed is not a parameter; give it with --seed".into()));
            }
            None => {
                let advice =
                    suggestion(&name, &Vec::from_iter(file.parameters.keys().map(String::as_str).chain([ORDERED])));
                return Err(Error::Invalid(format!("unknown parameter `{}`; {advice}", name.escape_debug())));
            }
        }
        self.whole_source().map(|_| self)
    }

    /// The same model in a space with these sides, whatever its density.
    pub fn with_size(mut self, sides: &[f64]) -> Result<Self, Error> {
        let axes = self.file.sides.len();
        if sides.len() != axes || !sides.iter().all(|side| LENGTHS.contains(side)) {
            let (least, most) = LENGTHS.into_inner();
            return Err(Error::Invalid(format!("the size must be {axes} lengths from {least:e} to {most:e}")));
        }
        self.file.sides = sides.iter().copied().map(Some).collect();
        Ok(self)
    }

    /// The position is the first.
    pub fn fields(&self) -> &[AgentField] {
        &self.file.fields
    }

    /// Each number of each field.
    pub fn columns(&self) -> Vec<Column> {
        let of_field = |(nth, field): (usize, &AgentField)| {
            let (scalar, unit) = (field.scalar, if nth == 0 { self.file.unit() } else { 1.0 });
            field.column_names().into_iter().map(move |name| Column { name, scalar, unit })
        };
        self.fields().iter().enumerate().flat_map(of_field).collect()
    }

    /// By name.
    pub fn parameters(&self) -> &BTreeMap<String, f64> {
        &self.file.parameters
    }

    /// All of the WGSL that is compiled for it.
    #[doc(hidden)]
    pub fn whole_source(&self) -> Result<String, Error> {
        Ok(source::whole_source(&self.file, &self.wgsl, Threads::default())?)
    }

    fn most_agents(&self, gpu: &Gpu) -> u32 {
        let rows = gpu.largest_buffer() / (4 * (self.columns().len() as u64 + 1));
        rows.min(gpu.most_bodies().into()) as u32
    }

    /// Refuses a number of agents that the adapter has no room for.
    fn fit(&self, gpu: &Gpu, wanted: u32) -> Result<u32, Error> {
        match self.most_agents(gpu) {
            _ if wanted == 0 => Err(Error::Invalid("a model needs at least one agent".into())),
            most if wanted > most => Err(throng_compute::Error::TooLarge { wanted, most }.into()),
            _ => Ok(wanted),
        }
    }
}

impl Workload for Model {
    fn name(&self) -> &str {
        &self.name
    }

    fn warm_up(&self) -> Ticks {
        0
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        self.file.steps
    }

    fn size_near(&self, monsters: u32) -> u32 {
        if self.file.has_cubic_sizes { cube_side(monsters).saturating_pow(3) } else { monsters }
    }

    fn admit(&self, gpu: &Gpu, monsters: u32) -> Result<u32, Error> {
        let count = crate::workload::admit(self, monsters, self.most_agents(gpu))?;
        space::Space::new(&self.file, self.fit(gpu, count)?).map(|_| count)
    }

    fn is_exact(&self) -> bool {
        self.file.is_ordered || self.fields().iter().all(|field| field.scalar != Scalar::Float)
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        let mut simulation = Simulation::new(gpu, self, monsters, seed)?;
        simulation.compile()?;
        Ok(Box::new(simulation.run))
    }

    fn observe(&self, gpu: &Gpu, run: (u32, u64, Ticks), progress: Progress) -> Result<Option<Observation>, Error> {
        observation::observe(gpu, self, run, progress).map(Some)
    }
}
