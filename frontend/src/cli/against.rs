//! `throng bench --against`: runs one load in this program and another, in turn.

use super::args::{BenchArgs, Shared};
use super::compare::judge;
use super::paired::{self, REMEDY, USUAL_TICKS};
use crate::platform::{AppError, output, signal};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use throng_bench::internal::Rounds;
use throng_bench::{Measurement, Results};

/// Both programs run as children, so that they are treated alike.
struct Contender {
    program: PathBuf,
    /// Its own, so that the user's gets none of these results.
    data: TempDir,
    /// All its runs.
    results: Option<Results>,
}

/// What both programs are asked. It keeps to the flags that every release has, unless others were given.
fn load(shared: &Shared, arguments: &BenchArgs, size: Option<u32>) -> Vec<OsString> {
    let numbers = [
        ("--monsters", size.map(u64::from)),
        ("--ticks", arguments.ticks.or(size.map(|_| USUAL_TICKS)).map(u64::from)),
        ("--seed", arguments.seed),
        ("--from", arguments.from.map(u64::from)),
        ("--to", arguments.to.map(u64::from)),
        ("--repeats", Some(1)),
    ];
    let numbers = numbers.map(|(flag, number)| (flag, number.map(|number| number.to_string().into())));
    let others =
        [("--adapter", shared.adapter.clone().map(Into::into)), ("--rules", shared.rules.clone().map(Into::into))];
    let settings =
        arguments.settings.iter().map(|set| ("--set", Some(format!("{}={}", set.key, set.values[0]).into())));
    let flags =
        numbers.into_iter().chain(others).chain(settings).filter_map(|(flag, value)| Some([flag.into(), value?]));
    flags.flatten().chain(["--json".into(), "--".into(), arguments.what.clone().into()]).collect()
}

impl Contender {
    fn new(program: PathBuf) -> Result<Self, AppError> {
        let data =
            TempDir::new().map_err(|error| AppError::Machine(format!("cannot make a temporary folder: {error}")))?;
        Ok(Self { program, data, results: None })
    }

    fn run(&mut self, load: &[OsString]) -> Result<Measurement, AppError> {
        let name = self.program.display();
        let mut command = Command::new(&self.program);
        command.arg("bench").arg("--data-dir").arg(self.data.path()).args(load).stdin(Stdio::null());
        let ran = command.output().map_err(|error| AppError::BadInput(format!("cannot run {name}: {error}")))?;
        if !ran.status.success() {
            let failure = if ran.status.code() == Some(2) { AppError::BadInput } else { AppError::Machine };
            return Err(failure(format!(
                "{name} failed ({}):\n{}",
                ran.status,
                String::from_utf8_lossy(&ran.stderr).trim_end()
            )));
        }
        let results = Results::parse(&String::from_utf8_lossy(&ran.stdout), &format!("what {name} printed"))?;
        let found = results.measurements().next().cloned();
        self.results.get_or_insert_with(|| Results::new(&results.adapter)).results.extend(results.results);
        found.ok_or_else(|| AppError::BadInput(format!("{name} measured nothing")))
    }
}

pub fn compare_programs(shared: &Shared, arguments: &BenchArgs, other: &Path, is_file: bool) -> Result<(), AppError> {
    let own =
        std::env::current_exe().map_err(|error| AppError::Machine(format!("cannot find this program: {error}")))?;
    // A bare name means the file here if there is one, and otherwise a program on the path.
    let other = if other.is_file() { Path::new(".").join(other) } else { other.into() };
    let mut sides = [Contender::new(other)?, Contender::new(own)?];
    signal::listen();
    let run = |side: usize, size| sides[side].run(&load(shared, arguments, size));
    let sizes = paired::sizes(arguments, is_file);
    let all = paired::rounds_by_size(&sizes, arguments.repeats, "A is the other program, and B is this one", run)?;
    let [before, after] = sides.map(|side| side.results.expect("every size has had a round"));
    after.load_warning().inspect(|warning| output::warn(warning));
    let comparison = Rounds::compare(&all, before.adapter != after.adapter);
    judge(shared, &comparison, [&before.adapter, &after.adapter], arguments.fail_over, REMEDY)
}
