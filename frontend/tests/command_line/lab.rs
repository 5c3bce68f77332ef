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
fn the_default_is_a_battle_whose_cpu_stages_add_up_to_its_mean_tick() {
    let result = &run(&folder_with(&[]), "bench --monsters 280 --ticks 20 --repeats 1 --json").json()["results"][0];
    let stages = result["cpu_stages"].as_array().unwrap();
    let names = json!(Vec::from_iter(stages.iter().map(|stage| &stage["name"])));
    assert_eq!(
        (&result["workload"], names),
        (&json!("battle"), json!(["rules", "bots", "encoding", "submitting", "waiting"]))
    );
    let (sum, times) = (stages.iter().map(|stage| stage["ms"].as_f64().unwrap()).sum::<f64>(), &result["tick_ms"]);
    assert!((sum - times["mean"].as_f64().unwrap()).abs() < 1e-6, "{result}");
    let missed = times["samples"].as_array().unwrap().iter().filter(|ms| ms.as_f64().unwrap() > 1000.0 / 60.0).count();
    assert_eq!(result["missed"], missed as f64 / 20.0);
    assert!((0.0..=1.0).contains(&result["load"].as_f64().unwrap()));
}

#[test]
fn a_skirmish_runs_from_the_command_line_within_its_sizes() {
    let folder = folder_with(&[]);
    let result = &run(&folder, "bench supreme --monsters 280 --ticks 4 --repeats 1 --json").json()["results"][0];
    assert!(result["workload"] == "supreme" && result["cpu_stages"][1]["ms"].as_f64() > Some(0.0), "{result}");
    run(&folder, "bench skirmish --monsters 5").check_refused(2, &["from 280 to 100,000"]);
}

/// The other program is a script that prints one result, whose ticks no real run can match.
#[cfg(unix)]
#[test]
fn against_another_program_one_round_is_no_evidence_but_a_grown_count_fails() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with(&[]);
    let load = "bench copy --monsters 70 --ticks 3";
    let mut quick = run(&folder, &format!("{load} --repeats 1 --json")).json();
    quick["results"][0]["tick_ms"] = json!({ "median": 1e-9, "p99": 1e-9 });
    for (dispatches, status) in [(1, 0), (0, 1)] {
        quick["results"][0]["dispatches"] = json!(dispatches);
        let script = folder.path().join(format!("quick{dispatches}"));
        std::fs::write(&script, format!("#!/bin/sh\ncat <<'END'\n{quick}\nEND\n")).unwrap();
        std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
        let ran = run(&folder, &format!("{load} --against quick{dispatches} --repeats 1 --fail-over 10 --json"));
        let pair = &ran.json()["pairs"][0];
        assert_eq!((ran.status, &pair["median"]["verdict"]), (status, &json!("inconclusive")), "{}", ran.errors);
        assert_eq!((&pair["median"]["before_ms"], &pair["hashes_differ"]), (&json!(1e-9), &json!(false)));
    }
    assert_eq!(folder.path().join("data/bench").read_dir().unwrap().count(), 1);
    run(&folder, "bench --against ./missing").check_refused(2, &["cannot run ./missing"]);
    run(&folder, "bench --fail-over 10").check_refused(2, &["--against"]);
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
    assert_eq!([named("tick"), named("grid"), named("rays"), named("encoding")], [10, 10, 1, 10]);
    let narrowed = &run(&folder, "bench volley.toml --from 6 --to 9 --repeats 1 --json").json()["results"][0];
    let mut ticks =
        Vec::from_iter(narrowed["worst_ticks"].as_array().unwrap().iter().map(|tick| tick["tick"].as_u64().unwrap()));
    ticks.sort_unstable();
    assert_eq!((ticks, &narrowed["ticks"], &narrowed["work"]["deaths"]), (vec![6, 7, 8], &json!(3), &json!(5)));
    run(&folder, "bench volley.toml --from 9 --to 9").check_refused(2, &["no ticks to time"]);
    run(&folder, "bench combat --from 9").check_refused(2, &["--from is for a scenario"]);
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
        let repeats = vec![json!({ "median": ms, "p99": ms }); 3];
        let result =
            json!({ "workload": "combat", "monsters": 280, "hash": hash, "tick_ms": times, "repeats": repeats });
        json!({ "adapter": adapter, "results": [result] }).to_string()
    };
    let folder = folder_with(&[
        ("a.json", &format!("\u{feff}{}\r\n", file(2.0, "a"))),
        ("b.json", &file(2.5, "b")),
        ("once.json", &file(9.0, "a").replace("repeats", "unknown")),
        ("busy.json", &file(2.5, "a").replace("\"monsters\"", "\"load\":0.5,\"monsters\"")),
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
    for (other, said) in [("once", "inconclusive"), ("busy", "up to 50% of the processor")] {
        let ran = run(&folder, &format!("compare a.json {other}.json --fail-over 10 --json"));
        assert_eq!((ran.status, &ran.json()["pairs"][0]["median"]["verdict"]), (0, &json!("inconclusive")));
        assert!(ran.errors.contains(said), "{}", ran.errors);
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
