//! One seed gives one fight, however it is computed.

use throng_bench::Run;
use throng_bench::internal::pinned::{self, KNOWN_FIGHT_TOML, PINNED_FIGHTS, ShortGame};
use throng_bench::workloads::Fight;
use throng_compute::internal::ThreadOrder;
use throng_compute::{Gpu, GpuOptions, Snapshot, World};
use throng_core::{Game, GameOptions, Notice, Rules, Scenario};
use throng_tests::{BotGame, GPU};

fn check_pinned_fights(gpu: &Gpu) {
    let found = PINNED_FIGHTS.map(|fight| (fight.name, fight.check(gpu, &mut |_| Ok(())).unwrap().found));
    assert_eq!(found, PINNED_FIGHTS.map(|fight| (fight.name, fight.hash.to_owned())));
}

#[test]
fn the_known_fight_has_every_reaction() {
    let (summary, _) = Scenario::parse("the known fight", KNOWN_FIGHT_TOML, None).unwrap().run(&GPU).unwrap();
    assert!(summary.reactions.values().all(|&count| count > 0), "{:?}", summary.reactions);
}

#[test]
fn the_pinned_fights_have_their_hashes() {
    check_pinned_fights(&GPU);
}

#[test]
fn small_workgroups_in_reverse_order_do_not_change_them() {
    let options = GpuOptions { workgroup_size: 16, thread_order: ThreadOrder::Reversed, ..GpuOptions::default() };
    check_pinned_fights(&Gpu::open(&options).unwrap());
}

#[test]
fn large_workgroups_in_shuffled_order_do_not_change_them() {
    let options = GpuOptions { workgroup_size: 256, thread_order: ThreadOrder::Shuffled, ..GpuOptions::default() };
    check_pinned_fights(&Gpu::open(&options).unwrap());
}

/// Quick, crowded waves, so that a short game has cards, purchases and reactions.
fn quick_game(seed: u64) -> BotGame {
    let changes = "pace = { gathering = 0.5, first_wave = 0, cards = 0 }\nwaves = { first = 20, batch = 8, nearest = 8, furthest = 12 }\n\
        elites = { from_wave = 1, chance = 0.4 }\nmonsters.spitter.from_wave = 1";
    BotGame::new(
        &GPU,
        Rules::night().with_changes("quick", changes).unwrap(),
        &GameOptions { seed, wardens: 3, ..GameOptions::default() },
    )
}

#[test]
fn a_game_restored_from_a_snapshot_every_few_ticks_plays_the_same() {
    let (mut whole, mut restored) = (quick_game(5), quick_game(5));
    for _ in 0..40 {
        whole.play(67);
        restored.play(67);
        restored.game = Game::restore(&GPU, &restored.game.snapshot().unwrap()).unwrap();
        assert_eq!(restored.game.hash().unwrap(), whole.game.hash().unwrap());
    }
    assert!(whole.game.battle().waves_held() > 0);
    assert_eq!(restored.game.finish().unwrap(), whole.game.finish().unwrap());
}

/// It is restored every few ticks, and in the midst of each Magic Missile. Gives its notices, and how many of those.
fn check_restoring(short: &ShortGame) -> (Vec<Notice>, u32) {
    let (mut whole, mut restored) = (BotGame::short(short), BotGame::short(short));
    let (mut notices, mut missiles) = (Vec::new(), 0);
    for tick in 0..short.ticks {
        let (step, twin) = (whole.step_as(short), restored.step_as(short));
        assert_eq!(twin.notices, step.notices);
        let report = whole.game.world_mut().peek_report(tick).unwrap().unwrap();
        let is_casting = report.structures.iter().flat_map(|row| row.strike).any(|strike| strike.reserve_shot == 1);
        let has_changed = step.notices.iter().any(|notice| {
            !matches!(
                notice,
                Notice::Refused { .. } | Notice::Worked { .. } | Notice::Gained { .. } | Notice::Cast { .. }
            )
        });
        if tick % 29 == 0 || is_casting || has_changed {
            restored.game = Game::restore(&GPU, &restored.game.snapshot().unwrap()).unwrap();
            assert_eq!(restored.game.hash().unwrap(), whole.game.hash().unwrap(), "on tick {tick}");
        }
        missiles += u32::from(is_casting);
        notices.extend(step.notices);
    }
    assert_eq!(restored.game.finish().unwrap(), whole.game.finish().unwrap());
    (notices, missiles)
}

macro_rules! assert_each_happened {
    ($notices:expr, $($notice:pat),*) => {
        $(assert!($notices.iter().any(|notice| matches!(notice, $notice)), "no {}", stringify!($notice));)*
    };
}

#[test]
fn a_restored_stair_plays_the_same() {
    let (notices, missiles) = check_restoring(&pinned::stair::game());
    assert_each_happened!(notices, Notice::Built { .. }, Notice::Sold { .. }, Notice::WaveHeld(2));
    assert!(missiles > 2);
}

#[test]
fn a_restored_siege_plays_the_same() {
    use Notice::*;
    let (notices, _) = check_restoring(&pinned::siege::game());
    assert_each_happened!(notices, Built { .. }, Upgraded { .. }, Sold { .. }, Banked { .. });
    assert_each_happened!(notices, Destroyed { .. }, Braced { .. }, DayBroke(1), DuskFell(2));
}

#[test]
fn a_restored_horde_run_plays_the_same() {
    use Notice::*;
    let (notices, _) = check_restoring(&pinned::horde::game());
    assert_each_happened!(notices, LevelledUp(4), Procced { .. }, SiteUsed { .. }, HazardStruck { .. });
    // Phoenix, Gaia, Arctic Storm and Undead Army.
    assert_each_happened!(
        notices,
        Cast { spell: 3, .. },
        Cast { spell: 7, .. },
        Cast { spell: 11, .. },
        Cast { spell: 23, .. }
    );
}

#[test]
fn a_report_that_is_not_ready_changes_nothing_and_the_seed_changes_everything() {
    let (mut waiting, mut polling, mut other) = (quick_game(5), quick_game(5), quick_game(6));
    waiting.play(600);
    other.play(600);
    for _ in 0..600 {
        let plays = polling.plays();
        while polling.game.step(&plays).unwrap().is_none() {
            std::thread::yield_now();
        }
    }
    assert_eq!(polling.game.hash().unwrap(), waiting.game.hash().unwrap());
    assert_ne!(other.game.hash().unwrap(), waiting.game.hash().unwrap());
}

#[test]
fn a_world_restored_in_the_thick_of_a_pile_goes_on_the_same() {
    let [mut whole, mut restored] = [(); 2].map(|()| Fight::pile(&Rules::night()).scene(&GPU, 2000, 1).unwrap());
    let mut pending = 0;
    for tick in 0..300 {
        whole.step().and(restored.step()).unwrap();
        let [report, twin] = [&mut whole, &mut restored].map(|scene| scene.world.peek_report(tick).unwrap().unwrap());
        assert_eq!((&report.kills, &report.damage), (&twin.kills, &twin.damage));
        pending += report.pending;
        let bytes = restored.world.snapshot().unwrap().to_bytes();
        restored.world = World::restore(&GPU, &Snapshot::from_bytes(&bytes).unwrap()).unwrap();
    }
    assert!(pending > 0);
    assert_eq!(restored.hash().unwrap(), whole.hash().unwrap());
}
