//! `throng run`: bots play a mode, or a scenario runs.

use super::args::{RunArgs, Shared};
use super::destination;
use super::dump::Dump;
use super::saves::HeadlessSaves;
use super::screenshot::{self, Screenshot};
use super::target::ModeOrFile;
use crate::modes;
use crate::options::DEFAULT_MODE;
use crate::platform::{AppError, log, output, signal};
use crate::text::table::{counted, game_clock};
use std::path::Path;
use throng_compute::units::{SECOND, Ticks};
use throng_core::progress::RunLedger;
use throng_core::replay::{Opening, Recorder, Replay, Tape};
use throng_core::summary::Summary;
use throng_core::{Battle, Bot, Game, GameOptions, Notice, Phase, Scenario};

pub fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

pub fn game_time(battle: &Battle) -> String {
    game_clock(battle.tick())
}

/// Starts the replay that was asked for, if any.
fn record(game: &mut Game, opening: &Opening, path: Option<&Path>) -> Option<Tape> {
    let tape = Tape::new(path.inspect(|path| log::name_replay(path))?.into());
    game.record(Recorder::new(opening, &tape));
    Some(tape)
}

fn close(tape: Tape) -> Result<(), AppError> {
    let saved = format!("Saved {}.", tape.path().display());
    Ok(tape.close().map(|()| output::note(saved))?)
}

/// The result, the picture and the replay, each whatever becomes of the others.
fn hand_over(shared: &Shared, summary: &Summary, shot: Option<Screenshot>, tape: Option<Tape>) -> Result<(), AppError> {
    AppError::gather([
        shared.print(summary, summary),
        shot.map_or(Ok(()), Screenshot::save),
        tape.map_or(Ok(()), close),
    ])
}

fn play_mode(shared: &Shared, arguments: &RunArgs, name: &str, mut dump: Option<Dump>) -> Result<(), AppError> {
    let rules = shared.rules(name)?;
    let mode = modes::of(rules.kind());
    if let Some(instead) = mode.usage().endless_refusal.filter(|_| arguments.endless) {
        return Err(AppError::BadInput(format!("{name} ends with its last wave, so it takes no --endless{instead}")));
    }
    let mut saves = arguments.name.as_deref().map(|name| HeadlessSaves::open(shared, name)).transpose()?;
    let options =
        GameOptions { seed: arguments.seed.unwrap_or(1), ..arguments.mode_args.options(&rules, arguments.bots)? };
    let gpu = shared.open_gpu()?;
    let (mut game, opening) = (Game::new(&gpu, rules.clone(), &options)?, Opening::new(&rules, &options));
    let (mut screenshot, mut picture_due) = (Screenshot::new(&gpu, &game, &arguments.picture)?, None);
    signal::listen();
    let tape = record(&mut game, &opening, arguments.record.as_deref());
    let mut bots: Vec<Bot> =
        (0..options.wardens as u8).map(|seat| Bot::new(seat).with_endless(arguments.endless)).collect();
    let (mut ledger, last_tick) =
        (RunLedger::new(&opening, 0), ticks(arguments.seconds.unwrap_or(Scenario::MOST_SECONDS)));
    let is_over = |battle: &Battle| {
        battle.tick() >= last_tick || battle.phase().is_final() || (battle.phase() == Phase::Dawn && !arguments.endless)
    };

    let bar = output::progress_bar(mode.waves(game.battle()).into());
    let mut dumped = Dump::observe(&mut dump, &mut game);
    while !is_over(game.battle()) && !signal::has_come() && dumped.is_ok() {
        let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect();
        let step = game.step_waiting(&plays)?;
        dumped = Dump::observe(&mut dump, &mut game);
        let (battle, notices) = (game.battle(), &step.notices);
        if notices.iter().any(|notice| matches!(notice, Notice::WaveOpened(_))) {
            // A whole game ends on an empty field, so its picture is taken during each wave.
            picture_due = arguments.seconds.is_none().then_some(battle.tick() + mode.usage().screenshot_delay * SECOND);
        }
        if let Some(screenshot) = &mut screenshot {
            screenshot.observe(&game, &step)?;
            if picture_due == Some(battle.tick()) {
                screenshot.take(&game)?;
            }
        }
        saves.iter_mut().for_each(|saves| saves.follow(&mut ledger, battle, notices));
        if bar.is_hidden() && notices.iter().any(|notice| matches!(notice, Notice::WaveHeld(_))) {
            output::note(format!("Wave {} held at {}.", battle.waves_held(), game_time(battle)));
        }
        if battle.tick().is_multiple_of(SECOND) {
            bar.set_position(battle.waves_held().into());
            bar.set_message(format!("wave {}, {}, {} alive", battle.wave(), game_time(battle), battle.alive()));
        }
    }
    drop(bar);
    let reached_end = signal::check(&format!("at {}", game_time(game.battle())));
    if let Some(screenshot) = screenshot.as_mut().filter(|screenshot| !screenshot.has_picture()) {
        screenshot.take(&game)?;
    }
    let dumped = dumped.and_then(|()| Dump::finish(dump, &mut game));
    let finished = game.wind_up();
    let saved = saves.map_or(Ok(()), |saves| saves.close(&mut ledger, game.battle(), Default::default()));
    let handed =
        finished.map_err(AppError::from).and_then(|(summary, _)| hand_over(shared, &summary, screenshot, tape));
    AppError::gather([reached_end, handed, saved, dumped])
}

fn play_scenario(shared: &Shared, arguments: &RunArgs, path: &Path, mut dump: Option<Dump>) -> Result<(), AppError> {
    let RunArgs { bots, endless, name, mode_args, .. } = arguments;
    let for_modes = [("--bots", bots.is_some()), ("--endless", *endless), ("--name", name.is_some())];
    AppError::refuse_flags(mode_args.flags().chain(for_modes), "is for a mode; a scenario sets up its own game")?;
    if Replay::is_one(path) {
        return Err(AppError::BadInput(format!("{} is a replay, which `throng replay` runs", path.display())));
    }
    let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
    scenario.seed = arguments.seed.unwrap_or(scenario.seed);
    scenario.ticks = arguments.seconds.map_or(scenario.ticks, ticks);
    let gpu = shared.open_gpu()?;
    let mut run = scenario.start(&gpu)?;
    let mut screenshot = Screenshot::new(&gpu, run.game(), &arguments.picture)?;
    signal::listen();
    let tape = record(run.game_mut(), &Opening::of_scenario(&scenario), arguments.record.as_deref());
    let bar = output::progress_bar(scenario.ticks.into());
    Dump::observe(&mut dump, run.game_mut())?;
    while !signal::has_come()
        && let Some(step) = run.step()?
    {
        Dump::observe(&mut dump, run.game_mut())?;
        if let Some(screenshot) = &mut screenshot {
            screenshot.observe(run.game(), &step)?;
        }
        if run.battle().tick().is_multiple_of(SECOND) {
            bar.set_position(run.battle().tick().into());
            bar.set_message(format!("{}, {} alive", game_time(run.battle()), run.battle().alive()));
        }
    }
    drop(bar);
    let reached_end = signal::check(&format!("at {}, so its expectations are not judged", game_time(run.battle())));
    if let Some(screenshot) = &mut screenshot {
        screenshot.take(run.game())?;
    }
    let dumped = Dump::finish(dump, run.game_mut());
    let (summary, failures) = match run.finish() {
        Ok(finished) => finished,
        Err(error) => return AppError::gather([reached_end, Err(error.into()), tape.map_or(Ok(()), close)]),
    };
    let expected = counted(scenario.expectation_count() as u64, "expectation");
    let judged = if failures.is_empty() || reached_end.is_err() {
        Ok(())
    } else {
        let lines: String = failures.iter().map(|failure| format!("\n  {failure}")).collect();
        Err(AppError::Failed(format!("{} of {expected} failed{lines}", failures.len())))
    };
    AppError::gather([reached_end, hand_over(shared, &summary, screenshot, tape), dumped, judged])?;
    if scenario.expectation_count() > 0 {
        output::note(format!("{expected} met."));
    }
    Ok(())
}

pub fn run(shared: &Shared, arguments: &RunArgs) -> Result<(), AppError> {
    arguments.picture.screenshot.as_deref().map_or(Ok(()), screenshot::prepare)?;
    let _claim = arguments.record.as_deref().map(destination::claim_replay).transpose()?;
    let dump = Dump::open(&arguments.dumping)?;
    match ModeOrFile::of(arguments.what.as_deref().unwrap_or(Path::new(DEFAULT_MODE))) {
        ModeOrFile::Mode(mode) => play_mode(shared, arguments, &mode, dump),
        ModeOrFile::File(path) => {
            super::model::refuse(path).and_then(|()| play_scenario(shared, arguments, path, dump))
        }
    }
}
