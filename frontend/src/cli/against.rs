//! `throng bench --against`: runs one load in this program and another, in turn.

use super::args::{BenchArgs, Shared};
use super::compare::judge;
use crate::platform::{AppError, output, signal};
use crate::text::table::counted;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use throng_bench::internal::Rounds;
use throng_bench::{Measurement, Results};

const USUAL_SIZE: u32 = 10_000;
/// Short runs are more often undisturbed.
const USUAL_TICKS: u32 = 60;
/// After this long, a size gets no more rounds than a verdict needs.
const PATIENCE: Duration = Duration::from_secs(300);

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
    let flags = numbers.into_iter().chain(others).filter_map(|(flag, value)| Some([flag.into(), value?]));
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

/// Adds rounds until there are enough. The program that goes first changes with each.
fn take_turns(
    sides: &mut [Contender; 2],
    load: &[OsString],
    wanted: Option<u32>,
    rounds: &mut Rounds,
) -> Result<(), AppError> {
    let (began, bar) = (Instant::now(), output::progress_bar(wanted.unwrap_or(1).into()));
    let is_done = |rounds: &Rounds| match wanted {
        Some(wanted) => rounds.0.len() >= wanted as usize,
        None => rounds.are_enough() || (rounds.can_be_judged() && began.elapsed() > PATIENCE),
    };
    while !is_done(rounds) && !signal::has_come() {
        let (first, mut runs) = (rounds.0.len() % 2, <[Measurement; 2]>::default());
        bar.set_message(format!("round {}", rounds.0.len() + 1));
        for side in [first, 1 - first] {
            runs[side] = sides[side].run(load)?;
        }
        rounds.0.push(runs);
        bar.set_position(wanted.map_or(0, |_| rounds.0.len() as u64));
    }
    Ok(())
}

pub fn compare_programs(shared: &Shared, arguments: &BenchArgs, other: &Path, is_file: bool) -> Result<(), AppError> {
    let own =
        std::env::current_exe().map_err(|error| AppError::Machine(format!("cannot find this program: {error}")))?;
    // A bare name means the file here if there is one, and otherwise a program on the path.
    let other = if other.is_file() { Path::new(".").join(other) } else { other.into() };
    let mut sides = [Contender::new(other)?, Contender::new(own)?];
    let sizes = match &arguments.monsters[..] {
        [] => vec![(!is_file).then_some(USUAL_SIZE)],
        sizes => sizes.iter().copied().map(Some).collect(),
    };
    signal::listen();
    let mut all = vec![Rounds::default(); sizes.len()];
    let measured = sizes.into_iter().zip(&mut all).try_for_each(|(size, rounds)| {
        take_turns(&mut sides, &load(shared, arguments, size), arguments.repeats, rounds)
    });
    let done = counted(all.iter().map(|rounds| rounds.0.len() as u64).sum(), "round");
    signal::check(&format!("after {done}")).and(measured)?;

    let [before, after] = sides.map(|side| side.results.expect("every size has had a round"));
    output::note(format!("Ran {done}. A is the other program, and B is this one."));
    after.load_warning().inspect(|warning| output::warn(warning));
    let comparison = Rounds::compare(&all, before.adapter != after.adapter);
    let remedy = "More rounds with --repeats, or a quieter machine, may tell";
    judge(shared, &comparison, [&before.adapter, &after.adapter], arguments.fail_over, remedy)
}
