//! Agent models.

use crate::Gpu;
use crate::errors::OrRaise;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use throng_bench::model;

#[pyclass(frozen)]
pub struct Model(pub model::Model);

#[pymethods]
impl Model {
    #[new]
    fn new(source: PathBuf, parameters: BTreeMap<String, f64>) -> PyResult<Self> {
        let set =
            |model| parameters.iter().try_fold(model, |model: model::Model, (name, &value)| model.with(name, value));
        model::Model::named(&source).and_then(set).map(Self).or_raise()
    }

    fn parameters(&self) -> BTreeMap<String, f64> {
        self.0.parameters().clone()
    }

    /// Each one's name, the type of its numbers, and how many it has.
    fn fields(&self) -> Vec<(String, &'static str, usize)> {
        self.0.fields().iter().map(|field| (field.name.clone(), field.scalar.name(), field.width)).collect()
    }
}

#[pyclass(frozen)]
pub struct Simulation(Mutex<model::Simulation>);

impl Simulation {
    fn locked(&self) -> MutexGuard<'_, model::Simulation> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Simulation {
    #[new]
    fn new(gpu: &Gpu, model: &Model, count: u32, seed: u64, size: Option<Vec<f64>>) -> PyResult<Self> {
        let sized = size.map_or_else(|| Ok(model.0.clone()), |sides| model.0.clone().with_size(&sides));
        sized
            .and_then(|model| model::Simulation::new(&gpu.0, &model, count, seed))
            .map(|run| Self(run.into()))
            .or_raise()
    }

    fn step(&self, py: Python) -> PyResult<()> {
        py.detach(|| self.locked().step()).or_raise()
    }

    fn steps(&self) -> u32 {
        self.locked().steps()
    }

    fn size(&self) -> Vec<f64> {
        self.locked().sides().into()
    }

    /// Every number of every agent, as f64.
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let values = Vec::from_iter(self.locked().agents().or_raise()?.rows().flatten());
        Ok(PyByteArray::new(py, bytemuck::cast_slice(&values)))
    }

    fn set_field(&self, name: &str, values: &[u8]) -> PyResult<()> {
        self.locked().set_field(name, &bytemuck::pod_collect_to_vec(values)).or_raise()
    }

    fn census(&self) -> PyResult<(f64, f64)> {
        self.locked().census().map(|census| (census.candidates, census.neighbours)).or_raise()
    }

    fn check(&self) -> PyResult<f64> {
        self.locked().check().or_raise()
    }
}
