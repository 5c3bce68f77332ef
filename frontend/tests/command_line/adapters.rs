//! Checking an adapter, and the commands that describe it and its kernels.

use crate::DUEL;
use crate::program::{Ran, command, folder_with, read, run};
use serde_json::{Value, json};

#[test]
fn a_new_adapter_is_checked_once_and_one_that_failed_gives_no_result_until_the_doctor_clears_it() {
    let folder = folder_with(&[("duel.toml", DUEL)]);
    let run = |arguments: &str| run(&folder, &format!("{arguments} --data-dir new"));
    let adapter = run("run duel.toml --json").json()["adapter"].clone();
    let mut verdicts: Value = serde_json::from_str(&read(&folder, "new/adapters.json")).unwrap();
    assert_eq!((&verdicts[0]["adapter"], &verdicts[0]["ok"]), (&adapter, &json!(true)));

    let adapters = run("doctor --json").json()["adapters"].clone();
    let failed = |adapter: &Value| json!({ "adapter": adapter, "version": verdicts[0]["version"], "ok": false });
    verdicts = adapters.as_array().unwrap().iter().map(failed).collect();
    std::fs::write(folder.path().join("new/adapters.json"), verdicts.to_string()).unwrap();
    for arguments in ["run duel.toml", "bench", "sweep", "host --headless --bind 127.0.0.1:0"] {
        run(arguments).check_refused(3, &["computes the known fight wrongly", adapter["name"].as_str().unwrap()]);
    }

    let found = run("doctor --json").json();
    let names = Vec::from_iter(found["checks"].as_array().unwrap().iter().map(|check| &check["name"]));
    assert_eq!(
        (&found["ok"], json!(names)),
        (&json!(true), json!(["night", "stair", "siege", "horde", "combat", "maze", "armies"]))
    );
    assert_eq!(run("run duel.toml").status, 0);
}

#[test]
fn a_backend_is_chosen_by_the_flag_or_by_wgpus_variable() {
    let folder = folder_with(&[("duel.toml", DUEL)]);
    let backend = run(&folder, "run duel.toml --json").json()["adapter"]["backend"].as_str().unwrap().to_owned();
    assert_eq!(run(&folder, &format!("run duel.toml --adapter {}", backend.to_uppercase())).status, 0);
    let under = |backend: &str| Ran::of(command(&folder, "run duel.toml").env("WGPU_BACKEND", backend));
    assert_eq!([under(&backend).status, under("").status], [0, 0]);
    under(if cfg!(target_os = "macos") { "dx12" } else { "metal" }).check_refused(3, &["no usable GPU"]);
}

#[test]
fn kernels_are_listed_printed_and_written_out_with_no_adapter() {
    let folder = folder_with(&[]);
    let no_driver = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];
    let run = |arguments: &str| Ran::of(command(&folder, arguments).envs(no_driver));
    let listed = run("kernels --json").json();
    assert!(listed["kernels"].as_array().unwrap().iter().any(|kernel| kernel["name"] == "trace_rays"));
    let printed = run("kernels Trace_Rays").out;
    assert!(printed.contains("fn trace_rays(") && printed.matches("@compute").count() == 1);
    run("kernels walk").check_refused(2, &["unknown kernel `walk`", "trace_rays"]);

    assert_eq!([run("kernels --out shaders").status, run("kernels --out shaders").status], [0, 0]);
    assert!(read(&folder, "shaders/simulation.wgsl").contains("fn trace_rays("));
    assert!(read(&folder, "shaders/draw_lists.wgsl").contains("fn gather_particles("));
    std::fs::write(folder.path().join("shaders/draw_post.wgsl"), "// Mine.").unwrap();
    run("kernels --out shaders").check_refused(2, &["draw_post.wgsl", "will not be written over"]);
}

#[test]
fn a_night_builds_fewer_pipelines_than_there_are() {
    let folder = folder_with(&[]);
    let [night, all] = ["kernels --json --build night", "kernels --json --build"]
        .map(|arguments| run(&folder, arguments).json()["pipelines"].as_u64().unwrap());
    assert!(0 < night && night < all, "{night} of {all}");
}
