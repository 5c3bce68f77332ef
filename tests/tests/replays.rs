//! Games recorded, run again, sought in and kept.

use std::path::Path;
use throng_bench::internal::pinned::{self, ShortGame};
use throng_compute::math::Dice;
use throng_compute::units::{METRE, SECOND, UNIT};
use throng_compute::{Aim, Vec2};
use throng_core::modes::siege::{Campaign, CampaignFile};
use throng_core::replay::{Library, Opening, Playback, Recorder, Replay, SavedReplay, Seated, Tape};
use throng_core::{Command, Game, GameOptions, Notice, Play, Rules, Trigger};
use throng_tests::{BotGame, GPU};

const QUICK_WAVES: &str =
    "pace = { gathering = 0, first_wave = 0, cards = 0 }\nwaves = { nearest = 8, furthest = 12 }\n";

fn rules(changes: &str) -> Rules {
    Rules::night().with_changes("the test's rules", &format!("{QUICK_WAVES}{changes}")).unwrap()
}

/// The replay claims the usual rules, whatever the game is played by. Gives the last hash too.
fn recorded(path: &Path, played_by: &str, ticks: u32) -> (Replay, String) {
    let (options, tape) = (GameOptions { wardens: 2, ..GameOptions::default() }, Tape::new(path.into()));
    let mut bots = BotGame::new(&GPU, rules(played_by), &options);
    bots.game.record(Recorder::new(&Opening::new(&rules(""), &options), &tape));
    bots.play(ticks);
    let hash = bots.game.finish().unwrap().hash;
    tape.close().unwrap();
    (Replay::load(path).unwrap(), hash)
}

fn run_through(replay: Replay) -> (Playback, Game) {
    let (mut playback, mut game) = Playback::start(&GPU, replay).unwrap();
    while playback.step(&mut game).unwrap().is_some() {}
    (playback, game)
}

#[test]
fn a_replay_runs_as_it_was_played_and_seeking_lands_on_the_same_states() {
    let folder = tempfile::tempdir().unwrap();
    let (replay, hash) = recorded(&folder.path().join("a.replay"), "", 25 * SECOND + 7);
    assert_eq!((replay.check_count(), &replay.result.as_ref().unwrap()["hash"]), (26, &hash.clone().into()));
    let (playback, mut game) = Playback::start(&GPU, replay).unwrap();
    let (mut playback, mut hashes) = (playback.with_bookmarks(), Vec::new());
    let mut steps = 0;
    for tick in [100, 700, 1300, 1507, 700, 100, 1300, 1507] {
        game = playback.seek(&GPU, &game, tick).unwrap().unwrap_or(game);
        while game.battle().tick() < tick {
            steps += playback.step(&mut game).unwrap().map_or(0, |_| 1);
        }
        hashes.push(game.hash().unwrap());
    }
    // The second time round, each of the first three is 100 ticks past the start or a bookmark.
    assert_eq!((steps, &hashes[4..]), (1507 + 300 + 207, &[hashes[1], hashes[0], hashes[2], hashes[3]][..]));
    assert_eq!((playback.finish(game).unwrap().hash, playback.divergence()), (hash, None));

    let mut boastful = playback.into_replay();
    boastful.result.as_mut().unwrap()["waves_held"] = 99.into();
    let (mut playback, game) = run_through(boastful);
    playback.finish(game).unwrap();
    assert_eq!(playback.divergence().unwrap().parts, ["result"]);
}

/// Records its stretch, and runs that again.
fn check_runs_again(short: &ShortGame) -> Game {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bots) = (folder.path().join("a.replay"), BotGame::short(short));
    let tape = Tape::new(path.clone());
    bots.game.record(Recorder::new(&short.opening, &tape));
    (0..short.ticks).for_each(|_| drop(bots.step_as(short)));
    let hash = bots.game.finish().unwrap().hash;
    tape.close().unwrap();
    let (playback, mut game) = run_through(Replay::load(&path).unwrap());
    assert_eq!((playback.divergence(), format!("{:016x}", game.final_hash().unwrap())), (None, hash));
    game
}

#[test]
fn a_stair_a_siege_and_a_horde_run_run_again() {
    for short in [pinned::stair::game(), pinned::siege::game(), pinned::horde::game()] {
        assert!(check_runs_again(&short).battle().waves_held() > 1);
    }
}

#[test]
fn a_campaign_taken_up_by_another_party_has_its_dawns_facts_and_runs_again() {
    let (short, folder) = (pinned::siege::game(), tempfile::tempdir().unwrap());
    let mut bots = BotGame::short(&short);
    (0..short.ticks).find(|_| bots.step_as(&short).notices.contains(&Notice::DayBroke(1))).unwrap();
    CampaignFile::new(folder.path()).keep("Zoë", Campaign::of(bots.game.battle())).unwrap();
    let campaign = CampaignFile::new(folder.path()).load("Zoë").unwrap().value.unwrap();
    let facts = |game: &mut Game| {
        let siege = game.summary().unwrap().siege.unwrap();
        (siege.night, siege.scrap, siege.core, siege.walls, siege.structures, siege.wrecks, siege.cut, siege.kills)
    };
    for wardens in [1, 3] {
        let party = Opening::new(&Rules::night(), &GameOptions { wardens, seed: 77, ..GameOptions::default() });
        let resumed = ShortGame { opening: party.taking_up(&campaign).unwrap(), ticks: 10 * SECOND, ..short };
        assert_eq!(facts(&mut BotGame::short(&resumed).game), facts(&mut bots.game));
        let game = check_runs_again(&resumed);
        assert!(game.battle().wave() > 4 && game.battle().wardens().len() == wardens as usize);
    }
}

#[test]
fn a_changed_rule_is_named_at_the_first_tick_that_it_touches() {
    let folder = tempfile::tempdir().unwrap();
    for (change, part) in [("monsters.husk.speed = 2.9", "bodies"), ("hero.speed = 5.1", "wardens and waves")] {
        let options = GameOptions { wardens: 2, ..GameOptions::default() };
        let [mut usual, mut changed] = ["", change].map(|changes| BotGame::new(&GPU, rules(changes), &options));
        while usual.game.hash().unwrap() == changed.game.hash().unwrap() {
            assert!(usual.game.battle().tick() < 20 * SECOND, "{change}");
            [&mut usual, &mut changed].into_iter().for_each(|bots| bots.play(1));
        }
        let first = usual.game.battle().tick() - 1;
        let (playback, _) = run_through(recorded(&folder.path().join("a.replay"), change, first + 2 * SECOND).0);
        let found = playback.divergence().unwrap();
        assert!(found.tick == first && found.parts.contains(&part), "{first}: {found:?}");
    }
}

#[test]
fn one_that_is_cut_anywhere_keeps_its_whole_seconds_and_can_be_continued() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.replay");
    recorded(&path, "", 5 * SECOND);
    let whole = std::fs::read(&path).unwrap();
    let lengths =
        (0..whole.len()).step_by(7).map(|end| Replay::from_bytes(whole[..end].into()).map(|replay| replay.ticks).ok());
    let mut lengths: Vec<_> = lengths.collect();
    lengths.dedup();
    assert_eq!(lengths, [None, Some(0), Some(60), Some(120), Some(180), Some(240), Some(300)]);

    let end = (0..whole.len())
        .rfind(|&end| Replay::from_bytes(whole[..end].into()).is_ok_and(|replay| replay.ticks == 180))
        .unwrap();
    let (playback, mut game) = run_through(Replay::from_bytes(whole[..end].into()).unwrap());
    let tape = Tape::new(path.clone());
    game.record(Recorder::resume(playback.into_replay(), &tape));
    (0..100).for_each(|_| drop(game.step_waiting(&[Play { seat: 0, command: Command::Walk { east: 900, north: 0 } }])));
    let hash = game.finish().unwrap().hash;
    tape.close().unwrap();
    let (playback, game) = run_through(Replay::load(&path).unwrap());
    assert_eq!((playback.divergence(), game.battle().tick(), game.finish().unwrap().hash), (None, 280, hash));
}

#[test]
fn four_who_never_stop_turning_and_firing_record_under_two_megabytes_in_twenty_minutes() {
    let folder = tempfile::tempdir().unwrap();
    let sizes = [0, 30].map(|seconds| {
        let (options, tape) =
            (GameOptions { wardens: 4, ..GameOptions::default() }, Tape::new(folder.path().join("a.replay")));
        let opening = Opening::new(&rules("monsters.husk.attack.damage = 0"), &options);
        let mut game = opening.start(&GPU).unwrap();
        game.record(Recorder::new(&opening, &tape));
        for tick in 0..seconds * SECOND {
            let plays = (0..4).flat_map(|seat: u8| {
                let any =
                    |purpose, size: i32| Vec2::direction(Dice::new(1, tick).draw(purpose, seat.into())).stretched(size);
                let (way, aim) = (
                    any(0, METRE),
                    Aim::Camera {
                        origin: any(1, 20 * METRE).at_height(2100),
                        toward: any(2, UNIT).at_height(any(3, 3000).x),
                    },
                );
                let veer = (tick % 5 == 0).then_some(Command::Walk { east: way.x as i16, north: way.y as i16 });
                veer.into_iter()
                    .chain([Command::Fire { trigger: Trigger::Gun, aim, back: 12 }])
                    .map(move |command| Play { seat, command })
            });
            game.step_waiting(&plays.collect::<Vec<_>>()).unwrap();
        }
        drop(game);
        tape.close().unwrap();
        std::fs::metadata(folder.path().join("a.replay")).unwrap().len()
    });
    assert!(sizes[0] + (sizes[1] - sizes[0]) * 40 < 2_000_000, "{sizes:?}");
}

#[test]
fn the_latest_twenty_are_kept_with_all_that_are_pinned_or_being_played() {
    let folder = tempfile::tempdir().unwrap();
    let (library, rules) = (Library::in_data_folder(folder.path()), Rules::night());
    let begin = |seed: u64| {
        let opening = Opening::new(&rules, &GameOptions { seed, ..GameOptions::default() });
        let tape = library.tape(&opening, 0);
        drop(Recorder::new(&opening, &tape).with_seats([Seated::player(&format!("Player {}", seed % 12), 1)]));
        tape
    };
    let playing = begin(100);
    for seed in 0..25 {
        let tape = begin(seed);
        let path = tape.path().to_owned();
        tape.close().unwrap();
        let date = std::time::SystemTime::now() + std::time::Duration::from_secs(seed);
        std::fs::File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();
        if seed == 1 {
            library.pin(&path, true).unwrap();
        }
    }
    let latest: Vec<SavedReplay> = library.latest().collect();
    let seeds: Vec<_> = latest.iter().map(|kept| (kept.replay.opening.seed, kept.is_pinned)).collect();
    assert_eq!(seeds, (5..25).rev().map(|seed| (seed, false)).chain([(1, true)]).collect::<Vec<_>>());
    let continued = ["Player 0", "Player 5", "Player 4"]
        .map(|name| SavedReplay::unfinished(&latest, name, "night").map(|kept| kept.replay.opening.seed));
    assert_eq!(continued, [Some(24), Some(17), Some(16)]);
    assert!(playing.path().exists());
}

#[test]
fn pruning_spares_what_was_copied_in_or_just_unpinned_and_each_modes_unfinished_run() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::in_data_folder(folder.path());
    let record = |rules: &Rules, seed: u64, name: &str| {
        let opening = Opening::new(rules, &GameOptions { seed, ..GameOptions::default() });
        let tape = library.tape(&opening, 0);
        drop(Recorder::new(&opening, &tape).with_seats([Seated::player(name, 1)]));
        let path = tape.path().to_owned();
        tape.close().unwrap();
        let date = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seed);
        std::fs::File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();
        path
    };
    let night = Rules::night();
    let [replaced, pinned, anns] = [1, 2, 3].map(|seed| record(&night, seed, "Ann"));
    let (stair, pinned) = (record(&Rules::stair(), 4, "Ann"), library.pin(&pinned, true).unwrap());
    // With a name just like Throng's own.
    let copied = replaced.with_file_name("1-1-1-0.replay");
    std::fs::copy(&replaced, &copied).unwrap();
    std::fs::File::options().write(true).open(&copied).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let newer = replaced.with_file_name("a friend's.replay");
    std::fs::write(&newer, std::fs::read(&replaced).unwrap()).unwrap();
    (10..35).for_each(|seed| _ = record(&night, seed, "Bo"));
    let unpinned = library.pin(&pinned, false).unwrap();
    record(&night, 35, "Bo");
    assert_eq!(SavedReplay::unfinished(&Vec::from_iter(library.latest()), "Ann", "night").unwrap().path, anns);
    assert_eq!([replaced, anns, stair, copied, unpinned].map(|path| path.exists()), [false, true, true, true, true]);
}
