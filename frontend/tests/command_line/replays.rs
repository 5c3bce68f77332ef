//! `--record`, `replay`, and a process that is killed while it saves.

use crate::program::{Running, folder_with, run};
use crate::{DUEL, ONE_KILL};
use serde_json::json;
use throng_core::progress::CareerFile;
use throng_core::replay::Replay;

#[test]
fn a_mode_and_a_scenario_are_recorded_checked_and_timed() {
    let folder = folder_with(&[("duel.toml", DUEL), ("r.toml", "pace = { gathering = 0, first_wave = 0 }")]);
    for (what, ticks) in [("night --seconds 4.5 --seed 5 --rules r.toml", 270), ("duel.toml", 60)] {
        let played = run(&folder, &format!("run {what} --record new/a.replay --json")).json();
        let again = run(&folder, "replay new/a.replay --json");
        let found = again.json();
        assert_eq!((again.status, &found["ticks"], &found["heroes"]), (0, &json!(ticks), &played["heroes"]));
        assert_eq!([&found["hash"], &found["replay"]["recorded"]["hash"]], [&played["hash"]; 2]);
        let timed = &run(&folder, "bench new/a.replay --repeats 1 --json").json()["results"][0];
        assert_eq!(timed["hash"], played["hash"]);
        assert_eq!((&timed["ticks"], timed["worst_ticks"].as_array().unwrap().len()), (&json!(ticks), 10));
    }
    let [played, again] = ["run duel.toml --seconds 0.5", "replay new/a.replay --to 30"].map(|command| {
        let ran = run(&folder, &format!("{command} --screenshot shot.png --size 320x240 --json")).json();
        std::fs::remove_file(folder.path().join("shot.png")).unwrap();
        (ran["ticks"].clone(), ran["hash"].clone())
    });
    assert_eq!(played, again);
    run(&folder, "replay new/a.replay --to 61").check_refused(2, &["has 60 ticks"]);
    let mut bytes = std::fs::read(folder.path().join("new/a.replay")).unwrap();
    bytes[900] ^= 1;
    std::fs::write(folder.path().join("bad.replay"), bytes).unwrap();
    run(&folder, "replay bad.replay").check_refused(2, &["bad.replay", "damaged"]);
    run(&folder, "replay duel.toml").check_refused(2, &["not a Throng replay"]);
    run(&folder, "run night --record duel.toml").check_refused(2, &["will not be written over"]);
    run(&folder, "bench duel.toml --trace duel.toml").check_refused(2, &["will not be written over"]);
    std::fs::File::create(folder.path().join("huge.replay")).unwrap().set_len(1 << 30).unwrap();
    run(&folder, "replay huge.replay").check_refused(2, &["64 MiB"]);
}

#[test]
fn a_process_killed_while_it_saves_leaves_a_whole_career_and_a_replay_that_runs() {
    // Dawn comes at once, and writes the career, its spare and the replay's end together.
    let (folder, arguments) =
        (folder_with(&[("r.toml", ONE_KILL)]), "run night --rules r.toml --bots 1 --name Ann --record a.replay");
    let career = || CareerFile::new(&folder.path().join("data"), "Ann").unwrap().load().unwrap();
    assert_eq!(run(&folder, arguments).status, 0);
    let (a_run, mut cut_short) = (career().value.xp, 0);
    for microseconds in [0, 0, 300, 1000, 3000] {
        let (before, lock) = (career().value.xp, folder.path().join("data/careers.lock"));
        std::fs::remove_file(&lock).unwrap();
        let running = Running::start(&folder, arguments);
        while !lock.exists() {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_micros(microseconds));
        drop(running);
        let (after, replay) = (career(), Replay::load(&folder.path().join("a.replay")).unwrap());
        assert!(after.recovery.is_none() && [before, before + a_run].contains(&after.value.xp));
        cut_short += u32::from(replay.result.is_none());
    }
    assert!(a_run > 0 && cut_short > 0);
    assert_eq!(run(&folder, "replay a.replay").status, 0);
}
