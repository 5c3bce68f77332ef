//! `throng run`: bots play a mode, or a scenario runs.

use super::error::Fault;
use super::ledger::Ledger;
use super::screenshot::{self, Photographer};
use super::subject::{Subject, refuse_flags};
use super::table::counted;
use super::{destination, output, summary};
use crate::cli::{Run, Shared};
use crate::platform::{log, signal};
use std::path::Path;
use throng_compute::units::{SECOND, Ticks};
use throng_core::replay::{Opening, Recorder, Replay, Tape};
use throng_core::summary::Summary;
use throng_core::{Battle, Bot, Game, GameOptions, Notice, Phase, Scenario};

/// A whole game ends on an empty field, so its picture is taken this long into each wave.
const PICTURE_AFTER: Ticks = 8 * SECOND;

pub fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

pub fn game_time(battle: &Battle) -> String {
    summary::clock(f64::from(battle.tick()) / f64::from(SECOND))
}

/// Starts the replay that was asked for, if any.
fn record(game: &mut Game, opening: &Opening, path: Option<&Path>) -> Option<Tape> {
    let tape = Tape::new(path.inspect(|path| log::name_replay(path))?.into());
    game.record(Recorder::new(opening, &tape));
    Some(tape)
}

fn close(tape: Tape) -> Result<(), Fault> {
    let saved = format!("Saved {}.", tape.path().display());
    Ok(tape.close().map(|()| output::note(saved))?)
}

/// The result, the picture and the replay, each whatever becomes of the others.
fn hand_over(
    shared: &Shared,
    summary: &Summary,
    photographer: Option<Photographer>,
    tape: Option<Tape>,
) -> Result<(), Fault> {
    Fault::gather([
        if shared.json { output::json(summary) } else { output::text(&summary::tell(summary)) },
        photographer.map_or(Ok(()), Photographer::save),
        tape.map_or(Ok(()), close),
    ])
}

fn play_mode(shared: &Shared, arguments: &Run, mode: &str) -> Result<(), Fault> {
    let rules = shared.rules(mode)?;
    if arguments.endless && rules.mode() != "night" {
        let instead = if rules.catalogue().is_some() { "; try --infinity" } else { "" };
        return Err(Fault::BadInput(format!("{mode} ends with its last wave, so it takes no --endless{instead}")));
    }
    let mut ledger = arguments.name.as_deref().map(|name| Ledger::open(shared, name)).transpose()?;
    let options = GameOptions { seed: arguments.seed.unwrap_or(1), ..arguments.terms.options(&rules, arguments.bots)? };
    let gpu = shared.open_gpu()?;
    let (mut game, opening) = (Game::new(&gpu, rules.clone(), &options)?, Opening::new(&rules, &options));
    let (mut photographer, mut picture_due) = (Photographer::hire(&gpu, &game, arguments)?, None);
    signal::listen();
    let tape = record(&mut game, &opening, arguments.record.as_deref());
    let mut bots: Vec<Bot> =
        (0..options.wardens as u8).map(|seat| Bot::new(seat).with_endless(arguments.endless)).collect();
    let last_tick = ticks(arguments.seconds.unwrap_or(Scenario::MOST_SECONDS));
    let is_over = |battle: &Battle| {
        battle.tick() >= last_tick || battle.phase().is_final() || (battle.phase() == Phase::Dawn && !arguments.endless)
    };

    let bar = output::progress_bar(game.battle().horde().map_or(rules.waves(), |horde| horde.waves()).into());
    while !is_over(game.battle()) && !signal::has_come() {
        let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect();
        let step = game.step_waiting(&plays)?;
        let (battle, notices) = (game.battle(), &step.notices);
        if notices.iter().any(|notice| matches!(notice, Notice::WaveOpened(_))) {
            // These modes' monsters start further off.
            let march = if battle.siege().is_some() || battle.horde().is_some() { 3 } else { 1 };
            picture_due = arguments.seconds.is_none().then_some(battle.tick() + march * PICTURE_AFTER);
        }
        if let Some(photographer) = &mut photographer {
            photographer.observe(&game, &step)?;
            if picture_due == Some(battle.tick()) {
                photographer.take(&game)?;
            }
        }
        ledger.iter_mut().for_each(|ledger| ledger.follow(&opening.run, battle, 0, notices));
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
    if let Some(photographer) = photographer.as_mut().filter(|photographer| !photographer.has_picture()) {
        photographer.take(&game)?;
    }
    let finished = game.wind_up();
    let saved = ledger.map_or(Ok(()), |ledger| ledger.close(&opening.run, game.battle(), 0, Default::default()));
    let handed = finished.map_err(Fault::from).and_then(|(summary, _)| hand_over(shared, &summary, photographer, tape));
    Fault::gather([reached_end, handed, saved])
}

fn play_scenario(shared: &Shared, arguments: &Run, path: &Path) -> Result<(), Fault> {
    let Run { bots, endless, name, terms, .. } = arguments;
    let for_modes = [("--bots", bots.is_some()), ("--endless", *endless), ("--name", name.is_some())];
    refuse_flags(terms.flags().chain(for_modes), "is for a mode; a scenario sets up its own game")?;
    if Replay::is_one(path) {
        return Err(Fault::BadInput(format!("{} is a replay, which `throng replay` runs", path.display())));
    }
    let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
    scenario.seed = arguments.seed.unwrap_or(scenario.seed);
    scenario.ticks = arguments.seconds.map_or(scenario.ticks, ticks);
    let gpu = shared.open_gpu()?;
    let mut run = scenario.start(&gpu)?;
    let mut photographer = Photographer::hire(&gpu, run.game(), arguments)?;
    signal::listen();
    let tape = record(run.game_mut(), &Opening::of_scenario(&scenario), arguments.record.as_deref());
    let bar = output::progress_bar(scenario.ticks.into());
    while !signal::has_come()
        && let Some(step) = run.step()?
    {
        if let Some(photographer) = &mut photographer {
            photographer.observe(run.game(), &step)?;
        }
        if run.battle().tick().is_multiple_of(SECOND) {
            bar.set_position(run.battle().tick().into());
            bar.set_message(format!("{}, {} alive", game_time(run.battle()), run.battle().alive()));
        }
    }
    drop(bar);
    let reached_end = signal::check(&format!("at {}, so its expectations are not judged", game_time(run.battle())));
    if let Some(photographer) = &mut photographer {
        photographer.take(run.game())?;
    }
    let (summary, failures) = match run.finish() {
        Ok(finished) => finished,
        Err(error) => return Fault::gather([reached_end, Err(error.into()), tape.map_or(Ok(()), close)]),
    };
    let expected = counted(scenario.expectation_count() as u64, "expectation");
    let judged = if failures.is_empty() || reached_end.is_err() {
        Ok(())
    } else {
        let lines: String = failures.iter().map(|failure| format!("\n  {failure}")).collect();
        Err(Fault::Failed(format!("{} of {expected} failed{lines}", failures.len())))
    };
    Fault::gather([reached_end, hand_over(shared, &summary, photographer, tape), judged])?;
    if scenario.expectation_count() > 0 {
        output::note(format!("{expected} met."));
    }
    Ok(())
}

pub fn run(shared: &Shared, arguments: &Run) -> Result<(), Fault> {
    arguments.screenshot.as_deref().map_or(Ok(()), screenshot::prepare)?;
    let _claim = arguments.record.as_deref().map(destination::claim_replay).transpose()?;
    match Subject::of(arguments.what.as_deref().unwrap_or(Path::new("night"))) {
        Subject::Mode(mode) => play_mode(shared, arguments, &mode),
        Subject::File(path) => play_scenario(shared, arguments, path),
    }
}
