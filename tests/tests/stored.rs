//! A file of each format and version, as it was written then. Each must open whole in every later release.
//!
//! `options.json` belongs to the window, and is opened by the front end's tests.

use serde_json::{Value, json};
use std::path::PathBuf;
use throng_bench::Results;
use throng_bench::balance::Played;
use throng_core::modes::siege::{Campaign, CampaignFile};
use throng_core::net::Identity;
use throng_core::progress::CareerFile;
use throng_core::replay::{Library, Opening, Playback, Replay};
use throng_core::{GameOptions, Rules, Scenario};
use throng_tests::{GPU, in_repository};

fn stored(name: &str) -> PathBuf {
    in_repository("tests/stored").join(name)
}

fn json_in(path: PathBuf) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// `now` may have keys besides.
#[track_caller]
fn check_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(key, field)| check_holds(&now[key], field, &format!("{path}.{key}")))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| check_holds(now, then, path))
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// Puts a stored file in a data folder, has `save` open it and write it again, and checks that nothing was lost.
fn check_survives(kind: &str, format: u32, save: impl FnOnce(&std::path::Path)) {
    let (folder, name) = (tempfile::tempdir().unwrap(), format!("{kind}-{format}.json"));
    std::fs::copy(stored(&name), folder.path().join(format!("{kind}.json"))).unwrap();
    save(folder.path());
    let mut then = json_in(stored(&name));
    then.as_object_mut().unwrap().remove("format");
    // The spare is there only if it was written.
    check_holds(&json_in(folder.path().join(format!("{kind}.spare.json"))), &then, &name);
}

#[test]
fn stored_careers_still_open() {
    for (format, xp) in [(1, 5210), (2, 77)] {
        check_survives("careers", format, |folder| {
            let loaded = CareerFile::new(folder, "Ana").unwrap().change(|_| ()).unwrap();
            // A save keeps keys that were not understood, so what was read is checked too.
            let then = json_in(stored(&format!("careers-{format}.json")));
            check_holds(&json!(loaded.value), &then["careers"]["Ana"], "Ana");
            assert_eq!((loaded.value.xp, loaded.recovery), (xp, None));
        });
    }
}

#[test]
fn a_stored_identity_still_opens() {
    let [mut first, mut second] = [(); 2].map(|()| Identity::new("1", "Ana", 1));
    for identity in [&mut first, &mut second] {
        check_survives("identity", 1, |folder| identity.keep_in(folder).unwrap());
    }
    assert_eq!(first, second);
}

#[test]
fn a_stored_list_of_recorded_replays_still_opens() {
    check_survives("recorded", 1, |folder| {
        let (library, path) = (Library::in_data_folder(folder), folder.join("1798617310874268-25768-1-0.replay"));
        std::fs::write(&path, "").unwrap();
        library.pin(&library.pin(&path, true).unwrap(), false).unwrap();
    });
}

#[test]
fn a_stored_campaign_still_opens() {
    check_survives("campaigns", 1, |folder| {
        let (file, party) = (CampaignFile::new(folder), GameOptions { wardens: 3, ..GameOptions::default() });
        let campaign = file.load("Zoë").unwrap().value.unwrap();
        let game = Opening::new(&Rules::siege(), &party).taking_up(&campaign).unwrap().start(&GPU).unwrap();
        let mut again = Campaign::of(game.battle()).unwrap();
        again.paid = campaign.paid;
        check_holds(&json!(again), &json_in(stored("campaigns-1.json"))["campaigns"]["Zoë"], "Zoë");
        file.keep("Zoë", Some(again)).unwrap();
    });
}

#[test]
fn stored_results_of_a_benchmark_and_a_sweep_still_open() {
    check_holds(&json!(Results::load(&stored("bench-1.json")).unwrap()), &json_in(stored("bench-1.json")), "bench");
    let lines = std::fs::read_to_string(stored("sweep-1.jsonl")).unwrap();
    let then = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    check_holds(&json!(Played::load_all(&stored("sweep-1.jsonl")).unwrap()), &then, "sweep");
}

/// A key that is no longer read would be refused as unknown.
#[test]
fn stored_rules_still_open() {
    for (mode, path, value) in [
        ("night", "/guns/trident/damage", json!(7)),
        ("siege", "/templates/swarm/imp", json!(1)),
        ("stair", "/classes/rogue/attack", json!("dart")),
        ("horde", "/schools/air/spells", json!(["clap", "call"])),
    ] {
        let rules = Rules::of_mode(mode).unwrap().with_file(&stored(&format!("{mode}-rules-1.toml"))).unwrap();
        assert_eq!(rules.to_json().pointer(path), Some(&value));
    }
}

/// Each expects to find what it has set up.
#[test]
fn stored_scenarios_still_open() {
    for mode in ["night", "siege", "stair", "horde"] {
        let scenario = Scenario::load(&stored(&format!("{mode}-scenario-1.toml")), None).unwrap();
        let failures: Vec<String> = scenario.run(&GPU).unwrap().1.iter().map(ToString::to_string).collect();
        assert!(scenario.expectation_count() > 0 && failures.is_empty(), "{failures:#?}");
    }
}

/// Long enough for elements, cards, structures and spells to take part.
#[test]
fn released_fights_in_a_crowd_play_to_their_recorded_hashes() {
    let samples = [("dense-1", 1), ("revision-2", 2)]
        .map(|(name, nth)| ["night", "siege", "horde"].map(|mode| (mode, name, nth)));
    for &(mode, name, revision) in samples.as_flattened() {
        let replay = Replay::load(&stored(&format!("{mode}-{name}.replay"))).unwrap();
        let recorded = replay.result.clone().unwrap();
        assert_eq!(replay.opening.revision, revision);
        let (mut playback, mut game) = Playback::start(&GPU, replay).unwrap();
        while playback.step(&mut game).unwrap().is_some() {}
        let hash = playback.finish(game).unwrap().hash;
        assert_eq!((playback.divergence(), &json!(hash)), (None, &recorded["hash"]), "{mode}");
    }
}

#[test]
fn stored_replays_still_open() {
    let venture = json!({ "arena": 2, "infinity": true, "rupture": true });
    for (mode, ticks, names, opening) in [
        (
            "night",
            1800,
            json!(["Zoë", null, "Bo"]),
            json!({ "seed": 7, "wardens": 2, "history": 15, "is_shared": true }),
        ),
        ("siege", 420, json!([]), json!({ "seed": 3, "wardens": 2, "density": 10, "difficulty": "hard" })),
        ("stair", 180, json!([]), json!({ "seed": 4 })),
        ("horde", 330, json!([]), json!({ "seed": 5, "wardens": 2, "density": 10, "venture": venture })),
    ] {
        let replay = Replay::load(&stored(&format!("{mode}-1.replay"))).unwrap();
        check_holds(&json!(replay.opening), &opening, mode);
        assert_eq!((replay.ticks, json!(Vec::from_iter(replay.seats.iter().map(|seat| &seat.name)))), (ticks, names));
        let recorded = replay.result.clone().unwrap();
        let (mut playback, mut game) = Playback::start(&GPU, replay).unwrap();
        // Its rules are all that `throng rules` printed then, which must still do for `--rules`.
        Rules::of_mode(mode).unwrap().with_changes("printed.toml", game.battle().rules().to_toml()).unwrap();
        while playback.step(&mut game).unwrap().is_some() {}
        let hash = playback.finish(game).unwrap().hash;
        assert_eq!((playback.divergence(), &json!(hash)), (None, &recorded["hash"]), "{mode}");
    }
}

#[test]
fn a_stored_model_keeps_the_meaning_of_every_key() {
    let model = throng_bench::model::Model::load(&in_repository("tests/stored/model-1.toml")).unwrap();
    let request = throng_bench::Request { repeats: 1, ..throng_bench::Request::new(500) };
    let found = throng_bench::measure(&GPU, &model, &request, |_, _| ()).unwrap();
    assert_eq!((&*found.workload, found.monsters, found.ticks, found.hash.len()), ("every key", 512, 3, 16));
    let observation = found.model.unwrap();
    let means = ["same_x", "normal", "seen_x", "seen_y", "seen_z", "seen_w"].map(|column| observation.means[column]);
    assert_eq!((observation.size, means), (vec![8.0, 4.0, 8.0], [-1.0, 7.0, 0.0, 2.0, 3.0, 4.0]));
    assert!((observation.means["between"] - 5.5).abs() < 0.1);
}
