//! `throng run`: bots play a mode, or a scenario runs.

use crate::cli::{Run, Shared};
use crate::fault::Fault;
use crate::ledger::Ledger;
use crate::screenshot::{self, Photographer};
use crate::table::counted;
use crate::{output, reports, story};
use std::path::Path;
use throng_compute::units::{SECOND, Ticks};
use throng_core::replay::{Opening, Recorder, Replay, Tape};
use throng_core::summary::Summary;
use throng_core::{Bot, Game, GameOptions, Night, Notice, Phase, Rules, Scenario};

pub const DEFAULT_BOTS: u32 = 2;
/// A whole night ends on an empty field, so its picture is taken this long into each wave.
const PICTURE_AFTER: Ticks = 8 * SECOND;

/// What a command is asked to play.
pub enum Subject<'a> {
    Mode(String),
    File(&'a Path),
}

pub fn looks_like_file(what: &Path) -> bool {
    what.exists() || what.extension().is_some() || what.components().count() > 1
}

impl<'a> Subject<'a> {
    pub fn of(what: &'a Path) -> Self {
        let name = what.to_string_lossy();
        if Rules::of_mode(&name).is_ok() || !looks_like_file(what) { Self::Mode(name.into()) } else { Self::File(what) }
    }
}

pub fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

fn show(shared: &Shared, summary: &Summary) -> Result<(), Fault> {
    if shared.json { output::json(summary) } else { output::text(&story::tell(summary)) }
}

pub fn game_time(night: &Night) -> String {
    story::clock(f64::from(night.tick()) / f64::from(SECOND))
}

/// Starts the replay that was asked for, if any. A file that cannot be written stops the run before it starts.
fn record(game: &mut Game, opening: &Opening, path: Option<&Path>) -> Result<Option<Tape>, Fault> {
    let Some(path) = path else { return Ok(None) };
    check_replay_path(path)?;
    let tape = Tape::new(path.into());
    game.record(Recorder::new(opening, &tape));
    Ok(Some(tape))
}

pub fn check_replay_path(path: &Path) -> Result<(), Fault> {
    reports::prepare_file(path, "replay", Replay::START)
}

fn close(tape: Option<Tape>) -> Result<(), Fault> {
    let Some(tape) = tape else { return Ok(()) };
    let saved = format!("Saved {}.", tape.path().display());
    Ok(tape.close().map(|()| output::note(saved))?)
}

fn play_mode(shared: &Shared, arguments: &Run, mode: &str) -> Result<(), Fault> {
    let rules = shared.rules(mode)?;
    let mut ledger = arguments.name.as_deref().map(|name| Ledger::open(shared, name)).transpose()?;
    let options = GameOptions {
        seed: arguments.seed.unwrap_or(1),
        wardens: arguments.bots.unwrap_or(DEFAULT_BOTS),
        density: arguments.density.unwrap_or(1),
        ..GameOptions::default()
    };
    let gpu = shared.open_gpu()?;
    let (mut game, opening) = (Game::new(&gpu, rules.clone(), &options)?, Opening::new(&rules, &options));
    let tape = record(&mut game, &opening, arguments.record.as_deref())?;
    let (mut photographer, mut picture_due) = (Photographer::hire(&gpu, &game, arguments)?, None);
    let mut bots: Vec<Bot> =
        (0..options.wardens as u8).map(|seat| Bot::new(seat).with_endless(arguments.endless)).collect();
    let last_tick = ticks(arguments.seconds.unwrap_or(Scenario::MOST_SECONDS));
    let is_over = |night: &Night| {
        night.tick() >= last_tick
            || night.phase() == Phase::Lost
            || (night.phase() == Phase::Dawn && !arguments.endless)
    };

    let mut pay =
        |notices: &[Notice]| ledger.iter_mut().for_each(|ledger| ledger.record(&opening.run, 0, &rules, notices));
    let bar = output::progress_bar(rules.waves().into());
    while !is_over(game.night()) {
        let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.night())).collect();
        let step = game.step_waiting(&plays)?;
        let (night, notices) = (game.night(), &step.notices);
        if notices.iter().any(|notice| matches!(notice, Notice::WaveOpened(_))) {
            picture_due = arguments.seconds.is_none().then_some(night.tick() + PICTURE_AFTER);
        }
        if let Some(photographer) = &mut photographer {
            photographer.observe(&game, &step)?;
            if picture_due == Some(night.tick()) {
                photographer.take(&game)?;
            }
        }
        if !notices.is_empty() {
            bar.suspend(|| pay(notices));
        }
        if bar.is_hidden() && notices.iter().any(|notice| matches!(notice, Notice::WaveHeld(_))) {
            output::note(format!("Wave {} held at {}.", night.wave(), game_time(night)));
        }
        if night.tick().is_multiple_of(SECOND) {
            bar.set_position(night.waves_held().into());
            bar.set_message(format!("wave {}, {}, {} alive", night.wave(), game_time(night), night.alive()));
        }
    }
    drop(bar);
    if let Some(photographer) = photographer.as_mut().filter(|photographer| !photographer.has_picture()) {
        photographer.take(&game)?;
    }
    let (summary, notices) = game.finish()?;
    pay(&notices);
    if ledger.is_some() && !matches!(summary.phase, "dawn" | "lost") {
        output::note("warning: a career is paid at dawn and at defeat, so the XP since then is not saved");
    }
    show(shared, &summary)
        .and(photographer.map_or(Ok(()), Photographer::save))
        .and(close(tape))
        .and(ledger.map_or(Ok(()), |ledger| ledger.saved))
}

fn play_scenario(shared: &Shared, arguments: &Run, path: &Path) -> Result<(), Fault> {
    let Run { bots, density, endless, name, .. } = arguments;
    let for_modes = [
        ("--bots", bots.is_some()),
        ("--density", density.is_some()),
        ("--endless", *endless),
        ("--name", name.is_some()),
    ];
    if let Some((flag, _)) = for_modes.iter().find(|(_, is_given)| *is_given) {
        return Err(Fault::BadInput(format!("{flag} is for a mode; a scenario sets up its own game")));
    }
    if Replay::is_one(path) {
        return Err(Fault::BadInput(format!("{} is a replay, which `throng replay` runs", path.display())));
    }
    let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
    scenario.seed = arguments.seed.unwrap_or(scenario.seed);
    scenario.ticks = arguments.seconds.map_or(scenario.ticks, ticks);
    let gpu = shared.open_gpu()?;
    let mut run = scenario.start(&gpu)?;
    let tape = record(run.game_mut(), &Opening::of_scenario(&scenario), arguments.record.as_deref())?;
    let mut photographer = Photographer::hire(&gpu, run.game(), arguments)?;
    let bar = output::progress_bar(scenario.ticks.into());
    while let Some(step) = run.step()? {
        if let Some(photographer) = &mut photographer {
            photographer.observe(run.game(), &step)?;
        }
        if run.night().tick().is_multiple_of(SECOND) {
            bar.set_position(run.night().tick().into());
            bar.set_message(format!("{}, {} alive", game_time(run.night()), run.night().alive()));
        }
    }
    drop(bar);
    if let Some(photographer) = &mut photographer {
        photographer.take(run.game())?;
    }
    let (summary, failures) = run.finish()?;
    show(shared, &summary).and(photographer.map_or(Ok(()), Photographer::save)).and(close(tape))?;
    let expected = counted(scenario.expectation_count() as u64, "expectation");
    if !failures.is_empty() {
        let lines: String = failures.iter().map(|failure| format!("\n  {failure}")).collect();
        return Err(Fault::Failed(format!("{} of {expected} failed{lines}", failures.len())));
    }
    if scenario.expectation_count() > 0 {
        output::note(format!("{expected} met."));
    }
    Ok(())
}

pub fn run(shared: &Shared, arguments: &Run) -> Result<(), Fault> {
    arguments.screenshot.as_deref().map_or(Ok(()), screenshot::check_path)?;
    match Subject::of(arguments.what.as_deref().unwrap_or(Path::new("night"))) {
        Subject::Mode(mode) => play_mode(shared, arguments, &mode),
        Subject::File(path) => play_scenario(shared, arguments, path),
    }
}
