//! Times two sides in alternating rounds, for `bench --against` and `bench --kernel`.

use super::args::BenchArgs;
use crate::platform::{AppError, output, signal};
use crate::text::table::counted;
use std::time::{Duration, Instant};
use throng_bench::Measurement;
use throng_bench::internal::Rounds;

/// For a run that is given none, and is not part of a sweep of sizes.
pub const USUAL_SIZE: u32 = 10_000;
/// Short runs are more often undisturbed.
pub const USUAL_TICKS: u32 = 60;
pub const REMEDY: &str = "More rounds with --repeats, or a quieter machine, may tell";
/// After this long, a size gets no more rounds than a verdict needs.
const PATIENCE: Duration = Duration::from_secs(300);

/// A scenario or a replay has no size.
pub fn sizes(arguments: &BenchArgs, is_file: bool) -> Vec<Option<u32>> {
    match &arguments.monsters[..] {
        [] => vec![(!is_file).then_some(USUAL_SIZE)],
        sizes => sizes.iter().copied().map(Some).collect(),
    }
}

/// Adds rounds until there are enough. The side that goes first changes with each.
fn take_turns(
    wanted: Option<u32>,
    rounds: &mut Rounds,
    mut run: impl FnMut(usize) -> Result<Measurement, AppError>,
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
            runs[side] = run(side)?;
        }
        rounds.0.push(runs);
        bar.set_position(wanted.map_or(0, |_| rounds.0.len() as u64));
    }
    Ok(())
}

/// The rounds of each size. `run` is given a side, 0 or 1, and a size. `sides` says what they are.
pub fn rounds_by_size(
    sizes: &[Option<u32>],
    wanted: Option<u32>,
    sides: &str,
    mut run: impl FnMut(usize, Option<u32>) -> Result<Measurement, AppError>,
) -> Result<Vec<Rounds>, AppError> {
    let mut all = vec![Rounds::default(); sizes.len()];
    let measured =
        sizes.iter().zip(&mut all).try_for_each(|(&size, rounds)| take_turns(wanted, rounds, |side| run(side, size)));
    let done = counted(all.iter().map(|rounds| rounds.0.len() as u64).sum(), "round");
    signal::check(&format!("after {done}")).and(measured)?;
    output::note(format!("Ran {done}. {sides}."));
    Ok(all)
}
