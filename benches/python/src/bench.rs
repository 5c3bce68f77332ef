//! The lab's measurements and reports.

use crate::Gpu;
use crate::errors::OrRaise;
use crate::model::Model;
use pyo3::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use throng_bench::{Report, Request, Results, Workload, measure, workloads};
use throng_core::Rules;

#[derive(FromPyObject)]
pub enum Load<'py> {
    Named(String),
    Model(PyRef<'py, Model>),
}

fn hand_over(results: &Results, report: Option<&Path>) -> PyResult<String> {
    report.map(|folder| Report::of_results(results).write(folder)).transpose().or_raise()?;
    Ok(serde_json::to_string(results).expect("results have only named fields"))
}

/// With 0 ticks or repeats, the usual number.
#[pyfunction]
pub fn time_loads(
    py: Python,
    gpu: &Gpu,
    loads: Vec<Load>,
    sizes: Vec<u32>,
    request: (u32, u32, u64),
    report: Option<PathBuf>,
) -> PyResult<String> {
    let (ticks, repeats, seed) = request;
    let workload = |load: &Load| match load {
        Load::Named(name) => workloads::named(&Rules::night(), &name.to_lowercase()),
        Load::Model(model) => Ok(Box::new(model.0.clone()) as Box<dyn Workload>),
    };
    let loads = loads.iter().map(workload).collect::<Result<Vec<_>, _>>().or_raise()?;
    let runs = loads.iter().flat_map(|workload| sizes.iter().map(move |&size| (&**workload, size)));
    runs.clone().try_for_each(|(workload, size)| workload.admit(&gpu.0, size).map(drop)).or_raise()?;
    report.as_deref().map_or(Ok(()), Report::check_folder).or_raise()?;

    let (mut results, stop) = (Results::new(gpu.0.info()), AtomicBool::new(false));
    for (workload, size) in runs {
        let request = Request { ticks, repeats, seed, to_compare: true, stop: Some(&stop), ..Request::new(size) };
        let mut signal = Ok(());
        let found = measure(&gpu.0, workload, &request, |_, _| {
            signal = py.check_signals();
            stop.store(signal.is_err(), Relaxed);
        });
        signal?;
        results.add(found.or_raise()?, "unknown");
    }
    hand_over(&results, report.as_deref())
}

#[pyfunction]
pub fn join_results(paths: Vec<PathBuf>, report: Option<PathBuf>) -> PyResult<String> {
    hand_over(&Results::load_all(&paths).or_raise()?, report.as_deref())
}
