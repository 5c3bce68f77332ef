//! A scenario that is played a tick at a time.

use crate::Gpu;
use crate::errors::OrRaise;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use std::path::PathBuf;
use throng_compute::units::{FINE_METRE, POINT};
use throng_core::ScenarioRun;

self_cell::self_cell!(
    struct Playing {
        owner: throng_core::Scenario,
        #[covariant]
        dependent: ScenarioRun,
    }
);

#[pyclass(unsendable)]
pub struct Scenario(Playing);

#[pymethods]
impl Scenario {
    #[new]
    fn new(gpu: &Gpu, path: PathBuf, rules: Option<PathBuf>, seed: Option<u64>) -> PyResult<Self> {
        let mut scenario = throng_core::Scenario::load(&path, rules.as_deref()).or_raise()?;
        scenario.seed = seed.unwrap_or(scenario.seed);
        Playing::try_new(scenario, |scenario| scenario.start(&gpu.0)).map(Self).or_raise()
    }

    /// False, with nothing done, once the time is up.
    fn step(&mut self) -> PyResult<bool> {
        self.0.with_dependent_mut(|_, run| run.step()).map(|step| step.is_some()).or_raise()
    }

    fn tick(&self) -> u32 {
        self.0.borrow_dependent().battle().tick()
    }

    fn kinds(&self) -> Vec<String> {
        self.0.borrow_dependent().battle().rules().breeds().iter().map(|breed| breed.monster.into()).collect()
    }

    /// The id, kind, east, north, health and team of each that lives, as f64.
    fn bodies<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let snapshot = self.0.with_dependent_mut(|_, run| run.game_mut().world_snapshot()).or_raise()?;
        let mut living = Vec::from_iter(snapshot.bodies().filter(|body| body.died.is_none()));
        living.sort_by_key(|body| body.id);
        let rows = living.iter().map(|body| {
            let [east, north] = [body.position.x, body.position.y].map(|part| f64::from(part) / f64::from(FINE_METRE));
            [body.id.into(), body.kind.into(), east, north, f64::from(body.health) / f64::from(POINT), body.team.into()]
        });
        Ok(PyByteArray::new(py, bytemuck::cast_slice(&Vec::from_iter(rows))))
    }

    fn summary(&mut self) -> PyResult<String> {
        let summary = self.0.with_dependent_mut(|_, run| run.game_mut().summary()).or_raise()?;
        Ok(serde_json::to_string(&summary).expect("a summary has only named fields"))
    }
}
