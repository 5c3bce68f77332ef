//! `throng run`: bots play a mode, or a scenario runs.

use crate::cli::{Run, Shared};
use crate::fault::Fault;
use crate::table::counted;
use crate::{output, story};
use etcetera::BaseStrategy;
use std::path::Path;
use std::time::SystemTime;
use throng_compute::units::{SECOND, Ticks};
use throng_core::summary::Summary;
use throng_core::{Bot, CareerFile, Game, GameOptions, Night, Notice, Phase, Rules, Scenario};

const DEFAULT_BOTS: u32 = 2;

fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

fn show(shared: &Shared, summary: &Summary) -> Result<(), Fault> {
    if shared.json { output::json(summary) } else { output::text(&story::tell(summary)) }
}

fn game_time(night: &Night) -> String {
    story::clock(f64::from(night.tick()) / f64::from(SECOND))
}

/// The first warden's career, which a run adds to as it pays her.
struct Ledger {
    file: CareerFile,
    run: String,
}

impl Ledger {
    /// Reads the file first, so that a damaged one stops the run before it starts.
    fn open(shared: &Shared, name: &str) -> Result<Self, Fault> {
        let platform_dir =
            || etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir().join("throng"));
        let folder = shared.data_dir.clone().map_or_else(platform_dir, Ok);
        let file =
            CareerFile::new(&folder.map_err(|error| Fault::Machine(format!("{error}; give --data-dir")))?, name)?;
        file.load()?;
        Ok(Self {
            file,
            run: format!("{}-{}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis(), std::process::id()),
        })
    }

    fn record(&self, rules: &Rules, notices: &[Notice]) -> Result<(), Fault> {
        for notice in notices {
            if let Notice::Paid { seat: 0, payout } = *notice {
                let (level, lacking) = self.file.add(&self.run, payout)?.level(rules);
                output::note(format!(
                    "Career saved: {} XP added, level {level}, {lacking} XP short of the next.",
                    payout.xp
                ));
            }
        }
        Ok(())
    }
}

fn play_mode(shared: &Shared, arguments: &Run, mode: &str) -> Result<(), Fault> {
    let rules = shared.rules(mode)?;
    let ledger = arguments.name.as_deref().map(|name| Ledger::open(shared, name)).transpose()?;
    let options = GameOptions {
        seed: arguments.seed.unwrap_or(1),
        wardens: arguments.bots.unwrap_or(DEFAULT_BOTS),
        density: arguments.density.unwrap_or(1),
    };
    let mut game = Game::new(&shared.open_gpu()?, rules.clone(), &options)?;
    let mut bots: Vec<Bot> =
        (0..options.wardens as u8).map(|seat| Bot::new(seat).with_endless(arguments.endless)).collect();
    let last_tick = ticks(arguments.seconds.unwrap_or(Scenario::MOST_SECONDS));
    let is_over = |night: &Night| {
        night.tick() >= last_tick
            || night.phase() == Phase::Lost
            || (night.phase() == Phase::Dawn && !arguments.endless)
    };

    // A save that fails is reported after the result, which would otherwise be lost with it.
    let mut saved = Ok(());
    let mut record = |notices: &[Notice]| {
        if let Some(Err(fault)) = ledger.as_ref().map(|ledger| ledger.record(&rules, notices)) {
            saved = Err(fault);
        }
    };
    let bar = output::progress_bar(rules.waves().into());
    while !is_over(game.night()) {
        let plays: Vec<_> = bots.iter_mut().flat_map(|bot| bot.play(game.night())).collect();
        let notices = game.step_waiting(&plays)?.notices;
        let night = game.night();
        if !notices.is_empty() {
            bar.suspend(|| record(&notices));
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
    let (summary, notices) = game.finish()?;
    record(&notices);
    show(shared, &summary).and(saved)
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
    let mut scenario = Scenario::load(path, shared.rules.as_deref())?;
    scenario.seed = arguments.seed.unwrap_or(scenario.seed);
    scenario.ticks = arguments.seconds.map_or(scenario.ticks, ticks);
    let mut run = scenario.start(&shared.open_gpu()?)?;
    let bar = output::progress_bar(scenario.ticks.into());
    while run.step()? {
        if run.night().tick().is_multiple_of(SECOND) {
            bar.set_position(run.night().tick().into());
            bar.set_message(format!("{}, {} alive", game_time(run.night()), run.night().alive()));
        }
    }
    drop(bar);
    let (summary, failures) = run.finish()?;
    show(shared, &summary)?;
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
    let what = arguments.what.as_deref().unwrap_or(Path::new("night"));
    let name = what.to_string_lossy();
    let looks_like_file = what.exists() || what.extension().is_some() || what.components().count() > 1;
    if Rules::of_mode(&name).is_ok() || !looks_like_file {
        play_mode(shared, arguments, &name)
    } else {
        play_scenario(shared, arguments, what)
    }
}
