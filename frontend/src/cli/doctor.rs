//! `throng doctor`: can this machine compute the same fight as every other, and how fast?

use super::args::{DoctorArgs, Shared};
use super::{destination, reports};
use crate::platform::adapter::{self, run_check};
use crate::platform::{AppError, log, output};
use crate::text::table::{grouped, table};
use serde_json::{Value, json};
use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use throng_bench::Report;
use throng_bench::Results;
use throng_bench::internal::pinned::{Check, KNOWN_FIGHT, PINNED_FIGHTS, PinnedFight};
use throng_bench::internal::{Targets, write_file};
use throng_compute::{AdapterInfo, Gpu, GpuOptions};
use throng_core::Error;

/// Of the eight minutes that are promised, the rest is for a measurement to come to a stop.
const TIME_LIMIT: Duration = Duration::from_secs(440);

/// What both kinds of examination start from.
struct Machine {
    adapters: Vec<AdapterInfo>,
    gpu: Gpu,
}

impl Machine {
    /// `checks` starts with the known fight's.
    fn document(&self, checks: &[Check]) -> Value {
        json!({
            "adapters": self.adapters,
            "adapter": self.gpu.info(),
            "most_monsters": self.gpu.most_bodies(),
            "hash": checks[0].found,
            "ok": checks.iter().all(|check| check.ok),
            "checks": checks,
        })
    }

    fn describe(&self) -> String {
        let row = |adapter: &AdapterInfo| {
            let chosen = if adapter == self.gpu.info() { "*" } else { "" };
            let kind = if adapter.software { "software" } else { "GPU" };
            [chosen, &adapter.name, kind, &adapter.backend, &adapter.driver].map(String::from).to_vec()
        };
        let adapters = table(&["<", "<Adapter", "<Kind", "<Backend", "<Driver"], self.adapters.iter().map(row));
        format!(
            "{adapters}\nThe chosen adapter (*) has room for {} monsters.\n",
            grouped(self.gpu.most_bodies().into())
        )
    }
}

fn judge(checks: &[Check]) -> Result<(), AppError> {
    let failures = checks.iter().filter(|check| !check.ok).map(|check| format!("\n  {}: {}", check.name, check.found));
    match failures.collect::<String>() {
        lines if lines.is_empty() => Ok(()),
        lines => {
            Err(AppError::Failed(format!("this driver fails its checks; try a newer one, or another --adapter{lines}")))
        }
    }
}

fn examine_briefly(shared: &Shared, machine: &Machine) -> Result<(), AppError> {
    // It may have failed on a fight that only the full examination plays.
    let has_failed = shared.check_cache().recall(machine.gpu.info()) == Some(false);
    let fights = if has_failed { &PINNED_FIGHTS[..] } else { &[KNOWN_FIGHT][..] };
    let checks =
        fights.iter().map(|fight| run_check(fight, &machine.gpu, &mut |_| Ok(()))).collect::<Result<Vec<_>, _>>()?;
    shared.check_cache().remember(machine.gpu.info(), checks.iter().all(|check| check.ok));
    let told = if shared.json {
        output::json(&machine.document(&checks))
    } else {
        let (hash, verdict) = (&checks[0].found, if checks[0].ok { "is correct" } else { "is WRONG" });
        output::text(&format!(
            "{}Its hash of the known fight, {hash}, {verdict}.{}\n",
            machine.describe(),
            log::mention()
        ))
    };
    AppError::gather([told, judge(&checks)])
}

/// Whatever goes wrong is a failed check, since a report of that is worth the most.
fn check_and_time(shared: &Shared, gpu: &Gpu, deadline: Instant) -> (Vec<Check>, Targets) {
    let failed = |name: &str, error: Error| Check { name: name.into(), ok: false, found: error.to_string() };
    let bar = output::progress_bar(TIME_LIMIT.as_secs());
    let show = |what: &str| {
        bar.set_position((TIME_LIMIT - deadline.saturating_duration_since(Instant::now())).as_secs());
        if bar.is_hidden() { output::note(what) } else { bar.set_message(what.to_owned()) }
    };
    let mut in_time =
        |_| if Instant::now() < deadline { Ok(()) } else { Err(Error::Invalid("it ran out of time".into())) };
    let check = |fight: &PinnedFight| {
        show(&format!("checking {}", fight.name));
        let outcome = run_check(fight, gpu, &mut in_time);
        // Any wrong hash is reason enough not to trust the adapter.
        if let Some(check) = outcome.as_ref().ok().filter(|check| !check.ok || fight.name == KNOWN_FIGHT.name) {
            shared.check_cache().remember(gpu.info(), check.ok);
        }
        outcome.unwrap_or_else(|error| failed(fight.name, error))
    };
    let mut checks = Vec::from_iter(PINNED_FIGHTS.iter().map(check));
    let mut targets = Targets::default();
    if checks.iter().all(|check| check.ok) {
        match Targets::measure(gpu, deadline, &|what| show(&format!("timing {what}"))) {
            Ok(measured) => targets = measured,
            Err(error) => checks.push(failed("timing", error)),
        }
    }
    checks.append(&mut targets.checks);
    (checks, targets)
}

fn report_path(shared: &Shared, arguments: &DoctorArgs) -> Result<PathBuf, AppError> {
    let folder = arguments.report.clone().map_or_else(|| shared.data_dir().map(|folder| folder.join("reports")), Ok)?;
    arguments.report.as_deref().map_or_else(|| destination::prepare_folder(&folder), destination::prepare_report)?;
    Ok(folder.join(format!("throng-doctor-{}.json", chrono::Utc::now().format("%F-%H%M%S"))))
}

fn examine_fully(
    shared: &Shared,
    arguments: &DoctorArgs,
    machine: &Machine,
    deadline: Instant,
) -> Result<(), AppError> {
    let path = match report_path(shared, arguments) {
        Err(failure) if arguments.report.is_some() => return Err(failure),
        found => found,
    };
    let adapter = Some(machine.gpu.info().label());
    let gpu = Gpu::open(&GpuOptions { adapter, default_limits: true, ..GpuOptions::default() })?;
    let (checks, targets) = check_and_time(shared, &gpu, deadline);
    let mut results = Results::new(gpu.info());
    targets.measurements.iter().for_each(|found| results.add(found.clone(), env!("THRONG_COMMIT")));
    let mut document = machine.document(&checks);
    for (key, value) in [
        ("format", json!(results.format)),
        ("version", json!(results.version)),
        ("commit", json!(env!("THRONG_COMMIT"))),
        ("platform", json!(format!("{OS} {ARCH}"))),
        ("rounds", json!(targets.rounds)),
        ("targets", json!(targets.figures)),
        ("results", json!(results.results)),
    ] {
        document[key] = value;
    }
    let report = Report::of_checkup(&checks, &targets, &results);
    let told = if shared.json {
        output::json(&document)
    } else {
        output::text(&(machine.describe() + "\n")).and(reports::print(&report))
    };
    let mut kept = path.and_then(|path| {
        write_file(&path, &format!("{document:#}\n"))?;
        output::note(format!("The report to send us is {}.", path.display()));
        Ok(())
    });
    // As with every command, a data folder that cannot be written is no error.
    if let (Err(failure), None) = (&mut kept, &arguments.report) {
        output::warn(format!("{}; give --report DIR to keep the report", failure.message()));
        kept = Ok(());
    }
    AppError::gather([judge(&checks), told, kept, reports::write(&report, arguments.report.as_deref())])
}

/// Passes over those that cannot run a fight at all, as a game does. The last is examined whatever is wrong with it.
fn first_usable(shared: &Shared, adapters: &[AdapterInfo]) -> Result<Gpu, AppError> {
    let candidates = adapter::candidates(adapters, shared.adapter.as_deref(), None)?;
    let choice = adapter::choose(&candidates, |candidate| {
        let gpu = adapter::open(candidate)?;
        if candidates.last() != Some(candidate) {
            run_check(&KNOWN_FIGHT, &gpu, &mut |_| Ok(()))?;
        }
        Ok::<_, Error>((gpu, true))
    })?;
    choice.failures.iter().for_each(output::warn);
    Ok(choice.gpu)
}

pub fn doctor(shared: &Shared, arguments: &DoctorArgs) -> Result<(), AppError> {
    let deadline = Instant::now() + TIME_LIMIT;
    shared.refuse_rules("the known fight uses the built-in rules")?;
    let adapters = Gpu::adapters();
    let machine = Machine { gpu: first_usable(shared, &adapters)?, adapters };
    adapter::announce(machine.gpu.info());
    if arguments.full {
        examine_fully(shared, arguments, &machine, deadline)
    } else {
        examine_briefly(shared, &machine)
    }
}
