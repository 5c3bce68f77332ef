//! `throng bench --kernel`: runs one load with the built-in kernels and with a user's, in turn.

use super::args::{BenchArgs, Shared};
use super::compare::judge;
use super::paired::{self, REMEDY, USUAL_TICKS};
use crate::platform::{AppError, output, signal};
use std::path::Path;
use throng_bench::internal::Rounds;
use throng_bench::model::read_wgsl;
use throng_bench::{Comparison, Difference, Request, Workload, first_difference, measure};
use throng_compute::Gpu;
use throng_compute::internal::Kernel;

/// The stages that the replacements ran in. If there is none, the same hash would say nothing of them.
fn stages_reached(edited: &Gpu, workload: &str, file: &Path) -> Result<Vec<&'static str>, AppError> {
    let kernels = edited.edited_kernels();
    let mut stages = Vec::from_iter(kernels.iter().filter(|(_, is_used)| *is_used).map(|(kernel, _)| kernel.stage()));
    stages.dedup();
    let names = Vec::from_iter(kernels.iter().map(|(kernel, _)| kernel.name())).join(", ");
    match (stages.is_empty(), names.is_empty()) {
        (false, _) => Ok(stages),
        (_, true) => Err(AppError::BadInput(format!("{} changes no kernel", file.display()))),
        _ => Err(AppError::BadInput(format!(
            "{workload} runs none of the kernels that {} changes: {names}",
            file.display()
        ))),
    }
}

fn check_hashes(comparison: &Comparison) -> Result<(), AppError> {
    let Some(pair) = comparison.pairs.iter().find(|pair| pair.hashes_differ == Some(true)) else {
        output::note("The hash is the same.");
        return Ok(());
    };
    Err(AppError::Failed(match &pair.first_difference {
        Some(Difference { tick, parts, .. }) => {
            format!("the hash differs, first after tick {tick}, in: {}", parts.join(", "))
        }
        None => "the hash differs at the end of a timed run".into(),
    }))
}

/// `request` has the ticks that were asked for, if any.
pub fn compare_kernels(
    shared: &Shared,
    arguments: &BenchArgs,
    (workload, request): (&dyn Workload, Request),
    path: &Path,
    is_file: bool,
) -> Result<(), AppError> {
    let file = read_wgsl(path)?;
    let built_in = shared.open_gpu()?;
    let edited = built_in.with_kernels(&file)?;
    match edited.changed_declarations() {
        [] => output::warn(format!("nothing in {} differs from the built-in WGSL.", path.display())),
        names => output::note(format!("Replacing {}.", names.join(", "))),
    }
    let (gpus, sizes) = ([&built_in, &edited], paired::sizes(arguments, is_file));
    let ticks = if is_file { request.ticks } else { arguments.ticks.unwrap_or(USUAL_TICKS) };
    let request = |size: Option<u32>| Request { monsters: size.unwrap_or(0), ticks, repeats: 1, ..request };
    signal::listen();
    let differences: Result<Vec<_>, _> =
        sizes.iter().map(|&size| first_difference(gpus, workload, &request(size))).collect();
    signal::check("before any round")?;
    let differences = differences?;
    // That one runs only when stages are timed.
    if edited.edited_kernels().iter().all(|(kernel, _)| *kernel != Kernel::SeparateBodies) {
        stages_reached(&edited, workload.name(), path)?;
    }

    let run = |side: usize, size| Ok(measure(gpus[side], workload, &request(size), |_, _| ())?);
    // A wrong kernel is not worth a long wait.
    let rounds = arguments.repeats.or(differences.iter().any(Option::is_some).then_some(1));
    let all = paired::rounds_by_size(&sizes, rounds, "A has the built-in kernels, and B has yours", run)?;
    let (mut comparison, stages) = (Rounds::compare(&all, false), stages_reached(&edited, workload.name(), path)?);
    for ((pair, rounds), difference) in comparison.pairs.iter_mut().zip(&all).zip(differences) {
        pair.stages = stages.iter().filter_map(|stage| rounds.stage(stage)).collect();
        pair.hashes_differ = pair.hashes_differ.map(|differ| differ || difference.is_some());
        pair.first_difference = difference;
    }
    let judged = judge(shared, &comparison, [built_in.info(); 2], arguments.fail_over, REMEDY);
    AppError::gather([check_hashes(&comparison), judged])
}
