//! Long and late games, none of which may panic, stick, wrap a sum or grow in memory.
//!
//! `./run soak` builds these with overflow checks, which cover the CPU's sums. A [`SoakMonitor`] covers the GPU's.

use sysinfo::{ProcessesToUpdate, System};
use throng_compute::units::{SECOND, Ticks};
use throng_core::{Bot, Difficulty, GameOptions, Rules, Scenario, Venture};
use throng_tests::soak_monitor::SoakMonitor;
use throng_tests::{BotGame, GPU, late_games};

const MINUTE: Ticks = 60 * SECOND;
const CHECKS_EVERY: Ticks = 5 * SECOND;
/// A siege, the longest game, takes about 45 minutes.
const LONGEST_GAME: Ticks = 120 * MINUTE;
/// What the allocator and the driver may keep as they settle.
const MOST_GROWTH_MIB: u64 = 24;

fn resident_mib() -> u64 {
    let (mut system, own) = (System::new(), sysinfo::get_current_pid().unwrap());
    system.refresh_processes(ProcessesToUpdate::Some(&[own]), false);
    system.process(own).unwrap().memory() >> 20
}

/// The first half of the samples has the driver's compiling and the pools' filling, so it sets the level.
fn is_level(samples: &[u64]) -> bool {
    let (early, late) = samples.split_at(samples.len().div_ceil(2));
    let [early, late] = [early, late].map(|half| half.iter().copied().max().unwrap_or(0));
    println!("  memory: at most {early} MiB in the first half, and {late} in the second");
    late <= early + MOST_GROWTH_MIB
}

/// Plays until the game ends or the ticks do. Gives the memory in use at each check.
fn watch(name: &str, bots: &mut BotGame, ticks: Ticks) -> Vec<u64> {
    let (mut monitor, mut memory, mut most_alive) = (SoakMonitor::default(), Vec::new(), 0);
    while bots.game.battle().tick() < ticks && !bots.game.battle().phase().is_end() {
        bots.play(CHECKS_EVERY);
        let summary = bots.game.summary().unwrap();
        monitor.check(&serde_json::to_value(&summary).unwrap()).unwrap_or_else(|fault| panic!("{name}: {fault}"));
        most_alive = most_alive.max(summary.alive);
        memory.push(resident_mib());
    }
    let battle = bots.game.battle();
    let (phase, wave, seconds) = (battle.phase().name(), battle.wave(), battle.tick() / SECOND);
    println!("{name}: `{phase}` at wave {wave} after {seconds} s, with up to {most_alive} monsters");
    memory
}

fn staged(scenario: &str) -> BotGame {
    let scenario = Scenario::parse("the soak's", scenario, None).unwrap_or_else(|error| panic!("{error}"));
    let bots = (0..scenario.hero_count().max(1) as u8).map(Bot::new).collect();
    BotGame { game: scenario.start(&GPU).unwrap().into_game(), bots }
}

pub fn endless_holds() -> bool {
    let mut bots = staged(&late_games::endless());
    let memory = watch("Endless from wave 30 at density 100", &mut bots, 20 * MINUTE);
    is_level(&memory) && bots.game.battle().tick() == 20 * MINUTE
}

/// One for each density, with other parties, difficulties and arenas, as far as the mode has them.
pub fn whole_games_hold(mode: &str) -> bool {
    let rules = Rules::of_mode(mode).unwrap();
    let games = [(4, 1), (2, 10), (1, 100)].into_iter().zip(Difficulty::NAMED).zip(0..);
    let verdicts = games.map(|(((wardens, density), (_, difficulty)), nth): (_, u8)| {
        let mut options = GameOptions { seed: 21 + u64::from(nth), difficulty, ..GameOptions::default() };
        if rules.seats() > 1 {
            (options.wardens, options.density) = (wardens, density);
        }
        if rules.catalogue().is_some() {
            options.venture = Venture { arena: 2 - nth, ..Venture::default() };
        }
        let name = format!("A whole {mode}, of {} at density {}", options.wardens, options.density);
        let mut bots = BotGame::new(&GPU, rules.clone(), &options);
        is_level(&watch(&name, &mut bots, LONGEST_GAME)) && bots.game.battle().phase().is_end()
    });
    verdicts.filter(|holds| !holds).count() == 0
}

pub fn late_games_hold(mode: &str) -> bool {
    let memory_after = |seed| {
        watch(&format!("Late {mode} {seed}"), &mut staged(&late_games::game(mode, seed)), 45 * SECOND);
        resident_mib()
    };
    is_level(&Vec::from_iter((1..=20).map(memory_after)))
}
