//! `throng run`: bots play a mode, or a scenario runs.

use crate::cli::{Run, Shared, Terms};
use crate::fault::Fault;
use crate::ledger::Ledger;
use crate::screenshot::{self, Photographer};
use crate::table::counted;
use crate::{output, reports, story};
use std::path::Path;
use throng_compute::units::{SECOND, Ticks};
use throng_core::replay::{Opening, Recorder, Replay, Tape};
use throng_core::summary::Summary;
use throng_core::{Battle, Bot, Difficulty, Game, GameOptions, Notice, Phase, Rules, Scenario, Venture};

/// A whole game ends on an empty field, so its picture is taken this long into each wave.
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

/// Refuses a difficulty for a mode that has none.
pub fn difficulty_in(rules: &Rules, wanted: Option<Difficulty>) -> Result<Difficulty, Fault> {
    if wanted.is_some() && !rules.has_difficulties() {
        return Err(Fault::BadInput(format!("{} has no difficulties, so it takes no --difficulty", rules.mode())));
    }
    Ok(wanted.unwrap_or_default())
}

/// Refuses an arena that the rules lack, and any terms for a mode that has none.
pub fn venture_in(rules: &Rules, terms: &Terms) -> Result<Venture, Fault> {
    let Some(catalogue) = rules.catalogue() else {
        let refusal = |flag| Fault::BadInput(format!("{flag} is for horde, and not for {}", rules.mode()));
        return terms.given().map_or(Ok(Venture::default()), |flag| Err(refusal(flag)));
    };
    let names: Vec<&str> = catalogue.arenas.iter().map(|arena| arena.name).collect();
    let wanted = terms.arena.as_deref().unwrap_or(names[0]);
    let arena = names.iter().position(|name| name.eq_ignore_ascii_case(&wanted.trim().replace([' ', '-'], "_")));
    let unknown = || Fault::BadInput(format!("unknown arena `{wanted}`; the rules have {}", names.join(", ")));
    Ok(Venture { arena: arena.ok_or_else(unknown)? as u8, infinity: terms.infinity, rupture: terms.rupture })
}

/// What `--bots` and the other flags of a game ask of a mode. A night's reactions take two.
pub fn for_bots(
    rules: &Rules,
    bots: Option<u32>,
    density: Option<u32>,
    difficulty: Option<Difficulty>,
    terms: &Terms,
) -> Result<GameOptions, Fault> {
    Ok(GameOptions {
        wardens: bots.unwrap_or(if rules.mode() == "night" { 2 } else { 1 }),
        density: density.unwrap_or(1),
        difficulty: difficulty_in(rules, difficulty)?,
        venture: venture_in(rules, terms)?,
        ..GameOptions::default()
    })
}

pub fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

fn show(shared: &Shared, summary: &Summary) -> Result<(), Fault> {
    if shared.json { output::json(summary) } else { output::text(&story::tell(summary)) }
}

pub fn game_time(battle: &Battle) -> String {
    story::clock(f64::from(battle.tick()) / f64::from(SECOND))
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
    if arguments.endless && rules.mode() != "night" {
        let instead = if rules.catalogue().is_some() { "; try --infinity" } else { "" };
        return Err(Fault::BadInput(format!("{mode} ends with its last wave, so it takes no --endless{instead}")));
    }
    let mut ledger = arguments.name.as_deref().map(|name| Ledger::open(shared, name)).transpose()?;
    let options = GameOptions {
        seed: arguments.seed.unwrap_or(1),
        ..for_bots(&rules, arguments.bots, arguments.density, arguments.difficulty, &arguments.terms)?
    };
    let gpu = shared.open_gpu()?;
    let (mut game, opening) = (Game::new(&gpu, rules.clone(), &options)?, Opening::new(&rules, &options));
    let tape = record(&mut game, &opening, arguments.record.as_deref())?;
    let (mut photographer, mut picture_due) = (Photographer::hire(&gpu, &game, arguments)?, None);
    let mut bots: Vec<Bot> =
        (0..options.wardens as u8).map(|seat| Bot::new(seat).with_endless(arguments.endless)).collect();
    let last_tick = ticks(arguments.seconds.unwrap_or(Scenario::MOST_SECONDS));
    let is_over = |battle: &Battle| {
        battle.tick() >= last_tick || battle.phase().is_final() || (battle.phase() == Phase::Dawn && !arguments.endless)
    };

    let mut pay =
        |notices: &[Notice]| ledger.iter_mut().for_each(|ledger| ledger.record(&opening.run, 0, &rules, notices));
    let bar = output::progress_bar(game.battle().horde().map_or(rules.waves(), |horde| horde.waves()).into());
    while !is_over(game.battle()) {
        let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect();
        let step = game.step_waiting(&plays)?;
        let (battle, notices) = (game.battle(), &step.notices);
        if notices.iter().any(|notice| matches!(notice, Notice::WaveOpened(_))) {
            let march = if battle.siege().is_some() || battle.horde().is_some() { 3 } else { 1 };
            picture_due = arguments.seconds.is_none().then_some(battle.tick() + march * PICTURE_AFTER);
        }
        if let Some(photographer) = &mut photographer {
            photographer.observe(&game, &step)?;
            if picture_due == Some(battle.tick()) {
                photographer.take(&game)?;
            }
        }
        if !notices.is_empty() {
            bar.suspend(|| pay(notices));
        }
        if bar.is_hidden() && notices.iter().any(|notice| matches!(notice, Notice::WaveHeld(_))) {
            output::note(format!("Wave {} held at {}.", battle.waves_held(), game_time(battle)));
        }
        if battle.tick().is_multiple_of(SECOND) {
            bar.set_position(battle.waves_held().into());
            bar.set_message(format!("wave {}, {}, {} alive", battle.wave(), game_time(battle), battle.alive()));
        }
    }
    drop(bar);
    if let Some(photographer) = photographer.as_mut().filter(|photographer| !photographer.has_picture()) {
        photographer.take(&game)?;
    }
    let spoils = game.battle().horde().and_then(|horde| horde.spoils(game.battle(), 0));
    let (summary, notices) = game.finish()?;
    pay(&notices);
    ledger.iter_mut().zip(spoils).for_each(|(ledger, spoils)| ledger.settle(&opening.run, &rules, &spoils));
    if ledger.is_some() && !matches!(summary.phase, "dawn" | "won" | "lost") {
        output::note("warning: a career is paid as a run is won or lost, so the XP since then is not saved");
    }
    show(shared, &summary)
        .and(photographer.map_or(Ok(()), Photographer::save))
        .and(close(tape))
        .and(ledger.map_or(Ok(()), |ledger| ledger.saved))
}

fn play_scenario(shared: &Shared, arguments: &Run, path: &Path) -> Result<(), Fault> {
    let Run { bots, density, difficulty, endless, name, terms, .. } = arguments;
    let for_modes = [
        ("--bots", bots.is_some()),
        ("--density", density.is_some()),
        ("--difficulty", difficulty.is_some()),
        ("--endless", *endless),
        ("--name", name.is_some()),
    ];
    if let Some(flag) = for_modes.iter().find(|flag| flag.1).map(|flag| flag.0).or(terms.given()) {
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
        if run.battle().tick().is_multiple_of(SECOND) {
            bar.set_position(run.battle().tick().into());
            bar.set_message(format!("{}, {} alive", game_time(run.battle()), run.battle().alive()));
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
