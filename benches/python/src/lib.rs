//! `throng._native`. Arrays cross as bytes and results as JSON, and the Python beside it gives them their types.

#![cfg(feature = "python")]

mod bench;
mod errors;
mod model;
mod scenario;

use errors::OrRaise;
use pyo3::prelude::*;
use throng_compute::GpuOptions;

#[pyclass(frozen)]
pub struct Gpu(throng_compute::Gpu);

#[pymethods]
impl Gpu {
    #[new]
    fn new(adapter: Option<String>) -> PyResult<Self> {
        throng_compute::Gpu::open(&GpuOptions { adapter, ..GpuOptions::default() }).map(Self).or_raise()
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        Gpu,
        bench::{join_results, time_loads},
        errors::{DeviceError, Error, InputError, MismatchError},
        model::{Model, Simulation},
        scenario::Scenario,
    };
}
