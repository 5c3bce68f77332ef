//! `bench`, `compare` and `sweep`.

use crate::program::{folder_with, read, run};
use serde_json::{Value, json};

#[test]
fn a_result_says_where_it_came_from_and_is_kept() {
    let folder = folder_with(&[]);
    let results = run(&folder, "bench crowd --monsters 70,280 --ticks 5 --baseline --json").json();
    let result = &results["results"][1];
    assert_eq!(
        (&result["workload"], &result["monsters"], &result["work"]["alive"]),
        (&json!("crowd"), &json!(280), &json!(280.0))
    );
    assert_eq!(result["baseline_ms"]["samples"].as_array().unwrap().len(), 5);
    assert!(
        ["hash", "seed", "commit", "cpu", "bounds_checks", "stages", "dispatches", "gpu_bytes"]
            .iter()
            .all(|key| !result[key].is_null())
    );
    assert_eq!((&result["adapter"], &result["version"]), (&results["adapter"], &results["version"]));
    let kept = folder.path().join("data/bench").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(serde_json::from_str::<Value>(&read(&folder, kept.to_str().unwrap())).unwrap(), results);
}

#[test]
fn a_frame_takes_the_same_draw_calls_at_any_size_of_crowd() {
    let results = run(&folder_with(&[]), "bench frame --monsters 280,5000 --ticks 2 --repeats 1 --json").json();
    let [few, many] = [0, 1].map(|nth| results["results"][nth]["drawing"]["draw_calls"].as_u64().unwrap());
    assert!(few > 0 && few == many);
}

#[test]
fn a_scenarios_spike_is_among_its_worst_ticks_and_every_tick_is_traced() {
    let volley = "seconds = 1\n[[hero]]\ngun = 'rail'\n[[monster]]\nkind = 'husk'\nat = [0, 5]\ncount = 9\nstep = [0, 1]\nstill = true\n\
        [[action]]\ntick = 7\nfire = { monster = 0 }";
    let folder = folder_with(&[("volley.toml", volley)]);
    let ran = run(&folder, "bench volley.toml --ticks 10 --json --trace out/trace.json --report out").json();
    let (result, worst) = (&ran["results"][0], ran["results"][0]["worst_ticks"].as_array().unwrap());
    assert_eq!((&result["monsters"], &result["work"]["deaths"], worst.len()), (&json!(9), &json!(5), 10));
    assert!(worst.is_sorted_by(|one, other| one["ms"].as_f64() >= other["ms"].as_f64()));
    assert!(worst.iter().all(|tick| tick["work"]["deaths"] == if tick["tick"] == 7 { 5 } else { 0 }));
    let trace: Value = serde_json::from_str(&read(&folder, "out/trace.json")).unwrap();
    let named =
        |name: &str| trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["name"] == name).count();
    assert_eq!([named("tick"), named("grid"), named("rays")], [10, 10, 1]);
    assert!(
        read(&folder, "out/index.html").contains("The worst ticks")
            && read(&folder, "out/results.csv").lines().count() == 2
    );
}

#[test]
fn compare_fails_only_over_its_limit_and_flags_a_hash() {
    let file = |ms: f64, hash: &str| {
        let adapter = json!({ "name": "Abacus", "backend": "vulkan", "driver": "1", "software": true });
        let times = json!({ "median": ms, "p99": ms, "samples": [ms, ms] });
        json!({ "adapter": adapter, "results": [{ "workload": "combat", "monsters": 280, "hash": hash, "tick_ms": times }] }).to_string()
    };
    let folder = folder_with(&[
        ("a.json", &format!("\u{feff}{}\r\n", file(2.0, "a"))),
        ("b.json", &file(2.5, "b")),
        ("c.json", r#"{"format": 2}"#),
        ("grown.json", &file(2.0, "a").replace("\"monsters\"", "\"dispatches\":200,\"monsters\"")),
        ("other.json", &file(2.0, "a").replace("280", "70")),
    ]);
    let statuses = ["", " --fail-over 30", " --fail-over 20%"]
        .map(|flag| run(&folder, &format!("compare a.json b.json{flag}")).status);
    assert_eq!((statuses, run(&folder, "compare b.json a.json --fail-over 0").status), ([0, 0, 1], 0));
    let out = run(&folder, "compare a.json b.json").out;
    assert!(["+25.0%", "SLOWER", "DIFFERS"].iter().all(|part| out.contains(part)), "{out}");
    for (other, cause) in [("grown", "dispatches grew from 0 to 200"), ("other", "no workload at the same size")] {
        let ran = run(&folder, &format!("compare a.json {other}.json --fail-over 30"));
        assert!(ran.status == 1 && ran.errors.contains(cause), "{}", ran.errors);
    }
    run(&folder, "compare a.json c.json").check_refused(2, &["newer Throng"]);
}

#[test]
fn sweeps_of_separate_seeds_join_into_the_same_report_as_one_of_them_all() {
    let folder = folder_with(&[("short.toml", &crate::ONE_KILL.replace("count = 1", "count = 2"))]);
    let sweep = |arguments: &str| run(&folder, &format!("sweep night --rules short.toml {arguments}")).out;
    let (whole, lines) =
        (sweep("--seeds 4..6 --report whole"), [sweep("--seeds 6 --json"), sweep("--seeds 4..5 --json")]);
    assert!(whole.contains("3 of 3 won, 100% (95% interval 44% to 100%)"), "{whole}");
    let line: Value = serde_json::from_str(&lines[0]).unwrap();
    assert_eq!(line["hash"], run(&folder, "run night --rules short.toml --seed 6 --json").json()["hash"]);
    std::fs::write(folder.path().join("games.jsonl"), lines.join("\r\n")).unwrap();
    assert_eq!(run(&folder, "sweep games.jsonl --report joined").out, whole);
    assert_eq!(read(&folder, "joined/index.html"), read(&folder, "whole/index.html"));
}
