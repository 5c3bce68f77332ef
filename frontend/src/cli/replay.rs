//! `throng replay`: runs a replay and checks its hashes.

use super::args::{ReplayArgs, Shared};
use super::dump::Dump;
use super::play::open_window;
use super::run::game_time;
use super::screenshot::{self, Screenshot};
use crate::app::Start;
use crate::options::DEFAULT_MODE;
use crate::platform::{AppError, log, output, signal};
use crate::text::table::counted;
use crate::window::WindowRequest;
use serde::Serialize;
use throng_compute::units::SECOND;
use throng_core::replay::{Desync, Divergence, Playback, Replay};
use throng_core::summary::Summary;

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    replay: Findings<'a>,
}

#[derive(Serialize)]
struct Findings<'a> {
    version: &'a str,
    hashes: usize,
    divergence: Option<&'a Divergence>,
    desyncs: &'a [Desync],
    /// `None` if the game was left or cut short.
    recorded: Option<&'a serde_json::Value>,
}

fn what_was_recorded(replay: &Replay) -> String {
    let ending = replay.result.as_ref().map_or("has no result".into(), |result| {
        let [outcome, waves, hash] =
            ["outcome", "waves_held", "hash"].map(|key| result[key].to_string().replace('"', ""));
        format!("ended {outcome}, with {waves} waves held and the hash {hash}")
    });
    format!("It was recorded by Throng {}, and {ending}.", replay.opening.version)
}

pub fn replay(shared: &Shared, arguments: &ReplayArgs) -> Result<(), AppError> {
    shared.refuse_rules("a replay holds its own rules")?;
    log::name_replay(&arguments.file);
    let replay = Replay::load(&arguments.file)?;
    if arguments.watch {
        return open_window(shared, WindowRequest::new(shared.rules(DEFAULT_MODE)?, Start::Watch(Box::new(replay))));
    }
    let (end, ticks) = (arguments.to.unwrap_or(replay.ticks), replay.ticks);
    if end > ticks {
        return Err(AppError::BadInput(format!("--to {end} is past the end of this replay, which has {ticks} ticks")));
    }
    arguments.picture.screenshot.as_deref().map_or(Ok(()), screenshot::prepare)?;
    let mut dump = Dump::open(&arguments.dumping)?;
    signal::listen();
    let (bar, gpu) = (output::progress_bar(end.into()), shared.open_gpu()?);
    let (mut playback, mut game) = Playback::start(&gpu, replay)?;
    let mut screenshot = Screenshot::new(&gpu, &game, &arguments.picture)?;
    Dump::observe(&mut dump, &mut game)?;
    while game.battle().tick() < end
        && let Some(step) = playback.step(&mut game)?
    {
        if let Some(screenshot) = &mut screenshot {
            screenshot.observe(&game, &step)?;
            arguments.frames_from.map_or(Ok(()), |first| screenshot.save_frame(&game, first))?;
        }
        Dump::observe(&mut dump, &mut game)?;
        signal::check("before the replay's end, so it has not been checked")?;
        if game.battle().tick().is_multiple_of(SECOND) {
            bar.set_position(game.battle().tick().into());
            bar.set_message(format!("wave {}, {}", game.battle().wave(), game_time(game.battle())));
        }
    }
    drop(bar);
    screenshot.as_mut().map_or(Ok(()), |screenshot| screenshot.take(&game))?;
    let dumped = Dump::finish(dump, &mut game);
    // Only the whole replay has a recorded result to check.
    let summary = &if end == ticks { playback.finish(game) } else { game.finish() }?;
    let (replay, divergence) = (playback.replay(), playback.divergence());
    let (version, hashes, desyncs) = (&replay.opening.version, replay.check_count(), &replay.desyncs);
    let findings = Findings { version, hashes, divergence, desyncs, recorded: replay.result.as_ref() };
    let told = shared.print(&Checked { summary, replay: findings }, summary);
    for Desync { tick, seat, parts, .. } in desyncs.iter().filter(|desync| desync.tick <= end) {
        output::note(format!(
            "note: at tick {tick} the game in seat {seat} differed from the host's ({parts}), and was restored"
        ));
    }
    if replay.result.is_none() && end == ticks {
        output::note(format!(
            "note: the game was left or cut short after {} ticks, and was run up to there",
            replay.ticks
        ));
    }
    let judged = match divergence {
        Some(divergence) => Err(AppError::Failed(format!("{divergence}\n{}", what_was_recorded(replay)))),
        None if end < ticks => {
            output::note(format!("The first {end} of its {ticks} ticks ran as they were recorded."));
            Ok(())
        }
        None => {
            output::note(format!("The replay ran as it was recorded: {} matched.", counted(hashes as u64, "check")));
            Ok(())
        }
    };
    AppError::gather([told, judged, dumped, screenshot.map_or(Ok(()), Screenshot::save)])
}
