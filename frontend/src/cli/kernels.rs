//! `throng kernels`.

use super::args::{KernelsArgs, Shared};
use super::destination;
use crate::app::Painter;
use crate::platform::{AppError, output};
use crate::render::{self, Offscreen};
use crate::text::table::{counted, table};
use serde_json::json;
use std::path::Path;
use std::time::Instant;
use throng_bench::internal::lab_modules;
use throng_compute::internal::{Kernel, Threads, simulation_wgsl};
use throng_compute::{Gpu, GpuOptions};
use throng_core::Rules;

fn list(shared: &Shared) -> Result<(), AppError> {
    if shared.json {
        let entry =
            |kernel: &Kernel| json!({ "name": kernel.name(), "stage": kernel.stage(), "does": kernel.purpose() });
        return output::json(&json!({ "kernels": Vec::from_iter(Kernel::ALL.iter().map(entry)) }));
    }
    let row = |kernel: &Kernel| [kernel.name(), kernel.stage(), kernel.purpose()].map(String::from).to_vec();
    output::text(&table(&["<Kernel", "<Stage", "<Does"], Kernel::ALL.iter().map(row)))
}

fn print(shared: &Shared, name: &str) -> Result<(), AppError> {
    let Some(kernel) = Kernel::ALL.iter().find(|kernel| kernel.name().eq_ignore_ascii_case(name.trim())) else {
        let names = Vec::from_iter(Kernel::ALL.iter().map(|kernel| kernel.name()));
        return Err(AppError::BadInput(format!("unknown kernel `{name}`; the kernels are {}", names.join(", "))));
    };
    if shared.json {
        output::json(&json!({ "name": kernel.name(), "wgsl": kernel.wgsl() }))
    } else {
        output::text(&kernel.wgsl())
    }
}

fn write_modules(shared: &Shared, folder: &Path) -> Result<(), AppError> {
    let modules =
        [("simulation", simulation_wgsl(Threads::default()))].into_iter().chain(render::modules()).chain(lab_modules());
    let files = Vec::from_iter(modules.map(|(name, source)| (folder.join(format!("{name}.wgsl")), source)));
    files.iter().try_for_each(|(path, _)| destination::MODULE.prepare(path))?;
    for (path, source) in &files {
        destination::write(path, (destination::MODULE_START.to_owned() + source).as_bytes())?;
    }
    output::note(format!("Wrote {} into {}.", counted(files.len() as u64, "module"), folder.display()));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path.display().to_string()));
    if shared.json { output::json(&json!({ "files": paths })) } else { Ok(()) }
}

/// It gives no result of a fight, so it takes an adapter that has not been checked, or one that can only compile.
fn build(shared: &Shared, mode: &str) -> Result<(), AppError> {
    let is_all = mode.eq_ignore_ascii_case("all");
    let modes = if is_all { Rules::MODES } else { &[mode][..] };
    let rules = modes.iter().map(|mode| Rules::of_mode(mode)).collect::<Result<Vec<_>, _>>()?;
    let gpu = Gpu::open(&GpuOptions { adapter: shared.adapter.clone(), ..GpuOptions::default() })?;
    let start = Instant::now();
    let mut painter = Painter::new(&gpu, Offscreen::FORMAT, gpu.info().software)?;
    rules.iter().try_for_each(|rules| painter.prepare(rules).map(drop))?;
    if is_all {
        gpu.build_all_kernels();
        lab_modules().into_iter().try_for_each(|(_, source)| gpu.build_module(source))?;
    }
    gpu.check()?;
    let (pipelines, seconds) = (gpu.pipelines_built(), start.elapsed().as_secs_f64());
    if shared.json {
        return output::json(&json!({ "adapter": gpu.info(), "pipelines": pipelines, "seconds": seconds }));
    }
    output::text(&format!(
        "Built {} for {} in {seconds:.1} s.\n",
        counted(pipelines.into(), "pipeline"),
        gpu.info().label()
    ))
}

pub fn kernels(shared: &Shared, arguments: &KernelsArgs) -> Result<(), AppError> {
    shared.refuse_rules("the kernels are the same under any rules")?;
    match arguments {
        KernelsArgs { name: Some(name), .. } => print(shared, name),
        KernelsArgs { out: Some(folder), .. } => write_modules(shared, folder),
        KernelsArgs { build: Some(mode), .. } => build(shared, mode),
        _ => list(shared),
    }
}
