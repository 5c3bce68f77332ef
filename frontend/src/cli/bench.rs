//! `throng bench`.

use super::args::{BenchArgs, Shared};
use super::dump_file::DumpFile;
use super::paired::USUAL_SIZE;
use super::target::looks_like_file;
use super::{against, destination, model, replaced_kernels, reports};
use crate::app::Preset;
use crate::options::DEFAULT_MODE;
use crate::platform::{AppError, log, output, signal};
use crate::text::table::{counted, grouped};
use crate::workloads::frame::Frames;
use std::path::{Path, PathBuf};
use std::time::Instant;
use throng_bench::internal::{ResultStore, Script, Scripted, SizeSweep, trace};
use throng_bench::workloads::{self, Fight};
use throng_bench::{Measurement, Report, Request, Results, Workload, measure};
use throng_compute::Gpu;
use throng_compute::units::SECOND;
use throng_core::replay::Replay;
use throng_core::{Rules, Scenario};

/// Times one size after another, and keeps the results as it goes.
struct Benchmark<'a> {
    gpu: Gpu,
    workload: &'a dyn Workload,
    request: Request<'a>,
    results: Results,
    /// `None` once it has failed.
    kept_at: Option<PathBuf>,
}

fn scripted(shared: &Shared, arguments: &BenchArgs, path: &Path) -> Result<Scripted, AppError> {
    if path.is_dir() {
        return Err(AppError::BadInput(format!("{} is a folder with no model.toml", path.display())));
    }
    let from = arguments.from.unwrap_or(0);
    let end = arguments.to.or(arguments.ticks.map(|ticks| from.saturating_add(ticks)));
    let script = if Replay::is_one(path) {
        log::name_replay(path);
        let replay = Replay::load(path)?;
        if arguments.seed.is_some() || shared.rules.is_some() || end.is_some_and(|end| end > replay.ticks) {
            return Err(AppError::BadInput(format!(
                "a replay has its own seed and rules, and this one {} ticks",
                replay.ticks
            )));
        }
        Script::Replay(Box::new(replay))
    } else {
        let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
        (scenario.seed, scenario.ticks) = (arguments.seed.unwrap_or(scenario.seed), end.unwrap_or(scenario.ticks));
        Script::Scenario(Box::new(scenario))
    };
    let for_workloads = [("--monsters", !arguments.monsters.is_empty()), ("--baseline", arguments.baseline)];
    AppError::refuse_flags(
        for_workloads,
        "is for a workload or a model; a scenario or a replay sets up its own crowd",
    )?;
    let timed = from..end.unwrap_or(script.ticks());
    if timed.is_empty() {
        let span = if from == 0 { String::new() } else { format!(" from tick {from} to tick {}", timed.end) };
        return Err(AppError::BadInput(format!("{} has no ticks to time{span}", path.display())));
    }
    Ok(Scripted { name: path.file_name().unwrap_or_default().to_string_lossy().into(), script, timed })
}

/// `None` if it names a file.
fn built_in(what: &Path, rules: &Rules) -> Result<Option<Box<dyn Workload>>, AppError> {
    let mut all = workloads::all(rules);
    all.push(Box::new(Frames(rules.clone())));
    all.extend([false, true].map(|is_supreme| Box::new(Preset { is_supreme, ticks: 2 * SECOND }) as Box<dyn Workload>));
    match all.iter().position(|workload| what.as_os_str().eq_ignore_ascii_case(workload.name())) {
        Some(found) => Ok(Some(all.swap_remove(found))),
        None if looks_like_file(what) => Ok(None),
        None => {
            let names: Vec<&str> = all.iter().map(|workload| workload.name()).collect();
            Err(AppError::BadInput(format!(
                "unknown workload `{}`; the workloads are {}",
                what.display(),
                names.join(", ")
            )))
        }
    }
}

impl<'a> Benchmark<'a> {
    fn measure(&self, monsters: u32) -> Result<Measurement, AppError> {
        let size = if monsters == 0 { String::new() } else { format!(" at {}", grouped(monsters.into())) };
        let bar = output::progress_bar(1).with_message(format!("{}{size}", self.workload.name()));
        Ok(measure(&self.gpu, self.workload, &Request { monsters, ..self.request }, |done, all| {
            bar.set_length(all.into());
            bar.set_position(done.into());
        })?)
    }

    fn keep(&mut self, found: Measurement) {
        self.results.add(found, env!("THRONG_COMMIT"));
        if let Some(Err(error)) = self.kept_at.as_ref().map(|path| self.results.save(path)) {
            output::warn(error);
            self.kept_at = None;
        }
    }

    fn time_sizes(&mut self, workloads: &[&'a dyn Workload], sizes: &[u32]) -> Result<(), AppError> {
        let mut runs = workloads.iter().flat_map(|&workload| sizes.iter().map(move |&size| (workload, size)));
        runs.clone().try_for_each(|(workload, size)| workload.admit(&self.gpu, size).map(drop))?;
        runs.try_for_each(|(workload, size)| {
            self.workload = workload;
            self.measure(size).map(|found| self.keep(found))
        })
    }

    fn advance(&mut self) -> Result<(), AppError> {
        // Every size gets the ticks of a large one, which leaves time to go further.
        if self.request.ticks == 0 {
            self.request.ticks = self.workload.usual_ticks(u32::MAX);
        }
        let mut sizes = SizeSweep::up_to(self.gpu.most_bodies());
        sizes.size().map(|first| self.workload.admit(&self.gpu, first)).transpose()?;
        while let Some(size) = sizes.size().filter(|&size| self.workload.admit(&self.gpu, size).is_ok()) {
            let (start, found) = (Instant::now(), self.measure(size)?);
            sizes.advance(start.elapsed(), if self.request.repeats == 0 { found.repeats.len() as u32 } else { 1 });
            output::note(format!("{}: {:.3} ms", grouped(found.monsters.into()), found.tick_ms.median));
            self.keep(found);
        }
        Ok(())
    }

    /// Its size is the most that were ever alive.
    fn time_scenario(&mut self) -> Result<(), AppError> {
        let mut found = self.measure(0)?;
        found.monsters = found.profile.iter().map(|tick| tick.work.alive as u32).max().unwrap_or(0);
        self.keep(found);
        Ok(())
    }
}

fn check_baseline(results: &Results) -> Result<(), AppError> {
    let differs = |found: &&Measurement| {
        found.workload == "crowd" && found.baseline_hash.as_ref().is_some_and(|hash| *hash != found.hash)
    };
    results.measurements().find(differs).map_or(Ok(()), |found| {
        Err(AppError::Failed(format!("at {} monsters the CPU and the GPU ended in different states", found.monsters)))
    })
}

/// The terminal's tables, the report and the trace, each whatever becomes of the others.
fn hand_over(shared: &Shared, arguments: &BenchArgs, benchmark: &Benchmark) -> Result<(), AppError> {
    let report = Report::of_results(&benchmark.results);
    let shown = if shared.json { output::json(&benchmark.results) } else { reports::print(&report) };
    benchmark.results.load_warning().filter(|_| shared.json).inspect(|warning| output::warn(warning));
    benchmark.kept_at.as_ref().inspect(|path| output::note(format!("Kept as {}.", path.display())));
    let write_trace = |path: &Path| {
        destination::write(path, trace(&benchmark.results).as_bytes())?;
        output::note(format!("Wrote {}, which Perfetto opens.", path.display()));
        Ok(())
    };
    AppError::gather([
        shown,
        reports::write(&report, arguments.report.as_deref()),
        arguments.trace.as_deref().map_or(Ok(()), write_trace),
        check_baseline(&benchmark.results),
    ])
}

/// Refuses the flags that are not for what is timed.
fn check_flags(
    shared: &Shared,
    arguments: &BenchArgs,
    name: &str,
    is_file: bool,
    models: usize,
) -> Result<(), AppError> {
    let for_files =
        [("--from", arguments.from), ("--to", arguments.to)].map(|(flag, tick)| (flag, tick.is_some() && !is_file));
    AppError::refuse_flags(for_files, "is for a scenario or a replay; a workload takes --ticks")?;
    let dumps = arguments.dumping.dump.is_some();
    if models == 0 {
        AppError::refuse_flags(
            [("--set", !arguments.settings.is_empty()), ("--dump", dumps)],
            "is for a model, such as `boids`",
        )?;
    } else {
        AppError::refuse_flags(
            [("--kernel", arguments.kernel.is_some())],
            "is for the game's kernels; a model has its own WGSL",
        )?;
        let for_one = [("--dump", dumps), ("--against", arguments.against.is_some())];
        AppError::refuse_flags(
            for_one.map(|(flag, is_given)| (flag, is_given && models > 1)),
            "takes one value for each --set",
        )?;
        AppError::refuse_flags([("--dump", dumps && arguments.monsters.len() > 1)], "takes one size")?;
    }
    let has_own_rules = ["skirmish", "supreme"].contains(&name) && !is_file && models == 0;
    if has_own_rules { shared.refuse_rules("this workload has its own") } else { Ok(()) }
}

pub fn bench(shared: &Shared, arguments: &BenchArgs) -> Result<(), AppError> {
    let models = model::named(&arguments.what)?.map(|model| model::with_settings(model, &arguments.settings));
    let models = models.transpose()?.unwrap_or_default();
    // The rules given with a scenario are its own mode's, and need not fit the default one.
    let usual = Rules::of_mode(DEFAULT_MODE)?;
    let is_file = models.is_empty() && built_in(&arguments.what, &usual)?.is_none();
    let rules = if is_file { usual } else { shared.rules(DEFAULT_MODE)? };
    let built_in = if models.is_empty() { built_in(&arguments.what, &rules)? } else { None };
    let scripted = is_file.then(|| scripted(shared, arguments, &arguments.what)).transpose()?;
    let others = built_in.as_deref().or(scripted.as_ref().map(|file| file as &dyn Workload));
    let workloads = Vec::from_iter(models.iter().map(|model| model as &dyn Workload).chain(others));
    let (workload, crowd) = (workloads[0], Fight::crowd(&rules));
    check_flags(shared, arguments, workload.name(), is_file, models.len())?;
    let request = Request {
        ticks: arguments.ticks.unwrap_or(0),
        seed: scripted.as_ref().map(Scripted::seed).or(arguments.seed).unwrap_or(1),
        repeats: arguments.repeats.unwrap_or(0),
        to_compare: is_file || !arguments.monsters.is_empty(),
        baseline: arguments.baseline.then_some(&crowd),
        profiles_all: scripted.is_some() || arguments.trace.is_some(),
        stop: Some(&signal::HAS_COME),
        ..Request::new(0)
    };
    if let Some(other) = &arguments.against {
        return against::compare_programs(shared, arguments, other, is_file);
    }
    if let Some(path) = &arguments.kernel {
        return replaced_kernels::compare_kernels(shared, arguments, (workload, request), path, is_file);
    }
    arguments.report.as_deref().map_or(Ok(()), destination::prepare_report)?;
    arguments.trace.as_deref().map_or(Ok(()), |path| destination::TRACE.prepare(path))?;
    let dump = arguments.dumping.dump.as_deref().map(DumpFile::open).transpose()?;
    let gpu = shared.open_gpu()?;
    let kept_at = Some(ResultStore::in_data_folder(&shared.data_dir()?).new_path(workload.name()));
    let mut benchmark = Benchmark { results: Results::new(gpu.info()), gpu, workload, request, kept_at };
    signal::listen();
    let measured = match &arguments.monsters[..] {
        _ if is_file => benchmark.time_scenario(),
        [] if models.len() > 1 || dump.is_some() => benchmark.time_sizes(&workloads, &[USUAL_SIZE]),
        [] => benchmark.advance(),
        sizes => benchmark.time_sizes(&workloads, sizes),
    };
    // The sizes that were finished stand, whatever ended the next.
    let finished = benchmark.results.measurements().count() as u64;
    let measured = signal::check(&format!("after {}", counted(finished, "size"))).and(measured);
    let handed = (finished > 0).then(|| hand_over(shared, arguments, &benchmark));
    let dumped = dump.zip(benchmark.results.measurements().next()).filter(|_| measured.is_ok());
    let dumped = dumped.map(|(file, run)| model::dump(&benchmark.gpu, &models[0], run, file, arguments.dumping.every));
    AppError::gather([measured].into_iter().chain(handed).chain(dumped))
}
