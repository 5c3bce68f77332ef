//! Nothing is lost to a kill, and no one else's file is replaced.

use crate::program::{Running, folder_with, read, run};
use serde_json::Value;
use tempfile::TempDir;

/// Each mode, with rules under which its first wave is soon held and its last is far off.
const BRISK: [(&str, &str); 4] = [
    (
        "night",
        "pace = { gathering = 0, first_wave = 0 }\nwaves = { first = 1, nearest = 3, furthest = 4 }\nhero.health = 1e6",
    ),
    ("siege", SIEGE),
    ("horde", "run = { wave_lasts = 4, distance = 6 }\nhero.health = 1e6"),
    ("stair", ""),
];
const SIEGE: &str = "day = { lasts = 1, dusk = 1 }\nhero.health = 1e6\nfort.core = 1e6\n\
    raids = { first = 1, a_night = 0, a_wave = 0, comes_over = 0.1, lull = 0.5, early_clear.least_raiders = 1 }\n\
    monsters = { husk.speed = 20, skitter.speed = 20, husk.health = 1, skitter.health = 1 }";

fn saved(folder: &TempDir, file: &str) -> Value {
    serde_json::from_str(&read(folder, &format!("data/{file}.json"))).unwrap()
}

fn has_xp(folder: &TempDir, name: &str) -> bool {
    saved(folder, "careers")["careers"][name]["xp"].as_u64() > Some(0)
}

#[test]
fn a_run_that_is_killed_has_been_paid_for_the_waves_that_it_held() {
    for (mode, rules) in BRISK {
        let folder = folder_with(&[("r.toml", rules)]);
        Running::start(&folder, &format!("run {mode} --rules r.toml --name Ann")).says("Wave 1 held");
        assert!(has_xp(&folder, "Ann"), "{mode}");
        let survived = &saved(&folder, "careers")["careers"]["Ann"]["profile"]["lifetime"]["seconds"];
        assert!(mode != "horde" || survived.as_u64() >= Some(4));
    }
}

#[test]
fn a_killed_party_has_been_paid_and_its_host_has_saved_the_siege_at_dawn() {
    let [own, hers] = [(); 2].map(|()| folder_with(&[("r.toml", SIEGE)]));
    let mut host = Running::start(&own, "host siege --headless --bind 127.0.0.1:0 --bots 2 --rules r.toml --name Ann");
    let mut guest = Running::start(&hers, &format!("join {} --headless --name Bo", host.says("throng join ")));
    guest.says(" held at ");
    guest.says(" held at ");
    host.says("Campaign saved at day 2");
    drop((host, guest));
    assert!(has_xp(&own, "Ann") && has_xp(&hers, "Bo"));
    assert!(saved(&own, "campaigns")["campaigns"]["Ann"]["night"].as_u64() >= Some(2));
    assert!(!own.path().join("data/options.json").exists());
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&hers.path().join("data/identity.json").metadata().unwrap()) & 0o777,
        0o600
    );

    let first = saved(&own, "campaigns")["campaigns"]["Ann"].take();
    Running::start(&own, "host siege --headless --bind 127.0.0.1:0 --bots 3 --rules r.toml --name Ann")
        .says("Campaign saved");
    let both = saved(&own, "campaigns")["campaigns"].take();
    assert!(both["Ann"] == first && both["Ann 2"]["night"].as_u64() >= Some(2));
}

#[test]
fn a_report_replaces_only_a_report() {
    for name in ["index.html", "results.csv"] {
        let folder = folder_with(&[(name, "mine")]);
        for command in ["bench scan --monsters 70 --ticks 1", "sweep night --seeds 1", "doctor --full"] {
            run(&folder, &format!("{command} --report .")).check_refused(2, &[name, "Throng wrote"]);
        }
        assert_eq!(read(&folder, name), "mine");
    }
    let folder = folder_with(&[("r.toml", crate::ONE_KILL)]);
    let bench = "bench scan --monsters 70 --ticks 1";
    for command in [bench, "sweep night --rules r.toml --seeds 1", bench] {
        let ran = run(&folder, &format!("{command} --report ."));
        assert_eq!(ran.status, 0, "{}", ran.errors);
    }
}

#[test]
fn a_path_that_is_being_recorded_to_is_refused() {
    let folder = folder_with(&[("a.replay.lock", "mine")]);
    let mut first = Running::start(&folder, "run night --record a.replay");
    first.says("Wave 1 held");
    let second = "run night --seconds 1 --record a.replay";
    run(&folder, second).check_refused(2, &["another Throng is recording to a.replay"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.replay", folder.path().join("link.replay")).unwrap();
        run(&folder, "run night --seconds 1 --record link.replay").check_refused(2, &["another Throng"]);
    }
    drop(first);
    assert_eq!(run(&folder, second).status, 0);
    assert_eq!(run(&folder, "replay a.replay --json").json()["ticks"], 60);
    assert_eq!(read(&folder, "a.replay.lock"), "mine");
}
