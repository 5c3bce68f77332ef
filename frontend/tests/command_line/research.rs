//! A researcher's own kernels and models.

use crate::program::{folder_with, read, run};
use serde_json::{Value, json};

const LOAD: &str = "bench crowd --monsters 280 --ticks 3 --repeats 1 --json --kernel mine.wgsl";

#[test]
fn a_right_kernel_a_wrong_one_and_one_that_does_not_compile_each_get_their_verdict() {
    let folder = folder_with(&[]);
    let printed = run(&folder, "kernels separate_bodies").out;
    let tried = |old: &str, new: &str| {
        assert!(printed.contains(old), "{old}");
        std::fs::write(folder.path().join("mine.wgsl"), printed.replace(old, new)).unwrap();
        run(&folder, LOAD)
    };
    assert!(tried("fn ", "fn ").errors.contains("The hash is the same"));
    let right = tried("bits.x | bits.y | bits.z | bits.w", "bits.x + bits.y + bits.z + bits.w");
    let pair = &right.json()["pairs"][0];
    assert_eq!((right.status, &pair["hashes_differ"]), (0, &json!(false)), "{}", right.errors);
    assert!(right.errors.contains("Replacing contacts_among.") && right.errors.contains("The hash is the same"));
    let stages = pair["stages"].as_array().unwrap();
    assert_eq!(Vec::from_iter(stages.iter().map(|stage| &stage["name"])), ["separation", "move"]);
    assert!(stages.iter().chain([&pair["median"]]).all(|change| change["after_ms"].as_f64() > Some(0.0)));

    let bound = "pressure.push = bounded2(pressure.push, MAX_PUSH);";
    let wrong = tried(bound, &format!("{bound} pressure.push.x += i32(input.frame.tick == 7u);"));
    assert_eq!(
        (wrong.status, &wrong.json()["pairs"][0]["first_difference"]),
        (1, &json!({ "tick": 7, "parts": ["bodies"] }))
    );
    assert!(wrong.errors.contains("first after tick 7, in: bodies"), "{}", wrong.errors);

    let line = 1 + printed.lines().position(|line| line.contains(bound)).unwrap();
    tried(bound, "pressure.push = bounded3();").check_refused(2, &[&format!("mine.wgsl:{line}\n"), "bounded3"]);
}

#[test]
fn a_kernel_that_would_never_run_is_refused_and_not_called_the_same() {
    for (wgsl, cause) in [
        ("fn presure_on() {}", "replaces nothing"),
        ("@compute @workgroup_size(GROUP) fn trace_rays() {}", "crowd runs none of the kernels"),
        ("@compute @workgroup_size(999) fn scan_cells() {}", "with mine.wgsl, `scan_cells` cannot be built"),
        ("fn scan_cells() {}", "`@compute`"),
        ("\n@group(0) @binding(30) var<storage> mine: array<u32>;", "mine.wgsl:2"),
    ] {
        run(&folder_with(&[("mine.wgsl", wgsl)]), LOAD).check_refused(2, &[cause]);
    }
}

#[test]
fn a_model_is_written_out_timed_reported_and_dumped() {
    let folder = folder_with(&[]);
    assert_eq!(run(&folder, "model boids flock").status, 0);
    assert!(read(&folder, "flock/model.toml").lines().count() + read(&folder, "flock/model.wgsl").lines().count() < 60);
    run(&folder, "model circles flock").check_refused(2, &["model.toml is already there"]);

    let flags = "--monsters 50 --ticks 4 --repeats 2 --set speed=0.5 --report page --trace trace.json --dump agents.csv --every 2";
    let result = &run(&folder, &format!("bench flock/model.toml {flags} --json")).json()["results"][0];
    assert_eq!(
        (&result["workload"], &result["model"]["size"], &result["stages"][1]["name"]),
        (&json!("flock"), &json!([5.0, 5.0]), &json!("update"))
    );
    assert!(
        read(&folder, "page/index.html").matches("<animate").count() == 5
            && read(&folder, "trace.json").contains("update")
    );
    let dump = read(&folder, "agents.csv");
    assert_eq!((dump.lines().next(), dump.lines().count()), (Some("tick,id,x,y,velocity_x,velocity_y"), 1 + 3 * 50));
    let last = Vec::from_iter(dump.lines().last().unwrap().split(',').map(|cell| cell.parse::<f64>().unwrap()));
    assert!(last[..2] == [4.0, 49.0] && (last[4].hypot(last[5]) - 0.5).abs() < 1e-5, "{last:?}");

    run(&folder, "bench flock --set sped=1").check_refused(2, &["did you mean `speed`"]);
    std::fs::write(folder.path().join("typo.toml"), "[fields]\nposition = vec2f").unwrap();
    run(&folder, "bench typo.toml --agents 50").check_refused(2, &["typo.toml:2"]);
    run(&folder, "run flock/model.toml").check_refused(2, &["`throng bench`"]);
    run(&folder, "model boids boids");
    run(&folder, "bench boids").check_refused(2, &["./boids"]);
    run(&folder, "bench combat --set speed=1").check_refused(2, &["--set is for a model"]);
    run(&folder, "bench flock --set speed=1,2 --dump agents.csv").check_refused(2, &["one value"]);
}

#[test]
fn the_parts_of_a_sweep_join_to_what_one_process_gives() {
    let folder = folder_with(&[]);
    let sweep = |radii: &str| {
        run(&folder, &format!("bench circles --monsters 125 --ticks 3 --repeats 1 --json --set radius={radii}"))
    };
    std::fs::write(folder.path().join("parts.json"), sweep("3").out + &sweep("1.5").out).unwrap();
    let (whole, joined) = (sweep("1.5,3"), run(&folder, "report parts.json --json --report page"));
    let facts = |results: Value| [0, 1].map(|nth| ["hash", "model"].map(|key| results["results"][nth][key].clone()));
    let found = facts(joined.json());
    assert!(found == facts(whole.json()) && found[0][0] != found[1][0] && joined.json()["sixty_hertz"].is_null());
    assert!(
        read(&folder, "page/index.html").contains("True neighbours by radius")
            && read(&folder, "page/results.csv").contains("set_radius")
    );

    std::fs::write(folder.path().join("whole.json"), sweep("3,1.5").out).unwrap();
    std::fs::write(folder.path().join("joined.json"), joined.out).unwrap();
    let pairs = run(&folder, "compare whole.json joined.json --json").json()["pairs"].clone();
    assert_eq!([0, 1].map(|nth| pairs[nth]["hashes_differ"].clone()), [false, false]);
}
