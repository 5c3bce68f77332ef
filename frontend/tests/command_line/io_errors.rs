//! Odd paths, full disks, closed pipes and Ctrl-C, and the log that tells of them.

use crate::program::{Ran, command, folder_with, read, run};
use std::process::Stdio;

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn an_error_is_logged_with_the_build_but_never_a_join_code() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run(&folder, "rules").status == 0 && !folder.path().join("data").exists());
    run(&folder, "replay lost.replay").check_refused(2, &["lost.replay"]);
    run(&folder, "host stair --code sesame").check_refused(2, &["one player"]);
    let (log, version) = (read(&folder, "data/throng.log"), run(&folder, "--version").out);
    let build = format!("{} on {}", version.trim().replace("throng", "Throng"), std::env::consts::OS);
    for part in [&build, "throng replay lost.replay", "replay: lost.replay", "error: stair is for one player"] {
        assert!(log.contains(part) && !log.contains("sesame"), "{part}: {log}");
    }
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let folder = folder_with(&[]);
    for (arguments, status) in [("rules", 0), ("--help", 0), ("rules nigth", 2), ("--nonsense", 2)] {
        assert_eq!(Ran::of(command(&folder, arguments).stdout(closed_pipe()).stderr(closed_pipe())).status, status);
    }
}

#[test]
fn a_sweep_stops_when_its_reader_has_gone() {
    let folder = folder_with(&[("r.toml", crate::ONE_KILL)]);
    let ran = Ran::of(command(&folder, "sweep --rules r.toml --seeds 1..3 --json").stdout(closed_pipe()));
    assert!(ran.status == 0 && ran.errors.contains("Seed 1") && !ran.errors.contains("Seed 2"), "{}", ran.errors);
}

#[test]
fn a_read_only_replay_is_spared() {
    let folder = folder_with(&[("kept.replay", "throng replay 1\n")]);
    let path = folder.path().join("kept.replay");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    run(&folder, "run --record kept.replay").check_refused(2, &["kept.replay is read-only"]);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn a_result_that_cannot_be_written_is_a_fault_of_the_machine() {
        for arguments in ["rules", "--help"] {
            let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
            Ran::of(command(&folder_with(&[]), arguments).stdout(full)).check_refused(3, &["No space left"]);
        }
    }

    #[test]
    fn a_result_that_cannot_be_written_hides_no_failed_expectation() {
        let folder = folder_with(&[("s.toml", "seconds = 0\nexpect.alive = 1")]);
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran = Ran::of(command(&folder, "run s.toml").stdout(full));
        assert!(ran.status == 3 && ran.errors.contains("1 of 1 expectation failed"), "{}", ran.errors);
    }

    #[test]
    fn a_name_need_not_be_utf_8() {
        let (folder, name) = (folder_with(&[]), std::ffi::OsStr::from_bytes(b"r\xe8gles.toml"));
        Ran::of(command(&folder, "run").arg(name)).check_refused(2, &["cannot read r\u{fffd}gles.toml"]);
        Ran::of(command(&folder, "run --name").arg(name)).check_refused(2, &["UTF-8"]);
        std::fs::write(folder.path().join(name), "hero.health = 123").unwrap();
        assert_eq!(Ran::of(command(&folder, "rules --json --rules").arg(name)).json()["hero"]["health"], 123);
    }
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use crate::program::Running;

    /// A limit of nothing on the size of files is a full disk even to root.
    #[test]
    fn on_a_full_disk_each_output_is_refused_before_the_work_and_nothing_is_spoilt() {
        let folder = folder_with(&[("old.replay", "throng replay 1\n")]);
        for (arguments, place) in [
            ("run --record old.replay", "old.replay"),
            ("run --screenshot new.png", "new.png"),
            ("run --name Ann", "data"),
            ("host --headless --bind 127.0.0.1:0 --record new.replay", "new.replay"),
            ("bench --trace new.json", "new.json"),
            ("bench --report .", "write in ."),
            ("sweep --report .", "write in ."),
        ] {
            let mut limited = std::process::Command::new("sh");
            limited.args([
                "-c",
                "ulimit -f 0 && exec \"$@\"",
                "sh",
                env!("CARGO_BIN_EXE_throng"),
                "--data-dir",
                "data",
            ]);
            // No adapter has this name, so reaching the work would be status 2.
            limited.args(arguments.split(' ')).args(["--adapter", "abacus"]).current_dir(&folder);
            Ran::of(&mut limited).check_refused(3, &[place, "File too large"]);
        }
        assert_eq!(read(&folder, "old.replay"), "throng replay 1\n");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2, "only that and the data folder");
    }

    #[test]
    fn ctrl_c_in_a_run_leaves_its_result_and_a_whole_replay() {
        let folder = folder_with(&[("r.toml", &crate::ONE_KILL.replace("count = 1,", "count = 50,"))]);
        let mut running = Running::start(&folder, "run --rules r.toml --record a.replay --json");
        running.says("Wave 1 held");
        let ran = running.interrupt();
        assert!(ran.status == 130 && ran.errors.contains("stopped at 0:"), "{}", ran.errors);
        let replay = throng_core::replay::Replay::load(&folder.path().join("a.replay")).unwrap();
        assert!(ran.json()["outcome"] == "running" && replay.result == Some(ran.json()));
        assert!(!folder.path().join(".a.replay.throng-lock").exists());
    }

    #[test]
    fn ctrl_c_in_a_sweep_reports_the_games_that_ended() {
        let folder = folder_with(&[("r.toml", crate::ONE_KILL)]);
        let mut running = Running::start(&folder, "sweep --rules r.toml --seeds 1..1000000 --json --report out");
        running.says("Seed 1:");
        let ran = running.interrupt();
        assert_eq!((ran.status, read(&folder, "out/results.csv").lines().count()), (130, 1 + ran.out.lines().count()));
    }

    #[test]
    fn ctrl_c_in_a_bench_gives_the_sizes_that_were_timed() {
        let folder = folder_with(&[]);
        let mut running = Running::start(&folder, "bench scan --ticks 20 --repeats 3 --json");
        running.says("280: ");
        let ran = running.interrupt();
        assert!(ran.status == 130 && ran.json()["results"][0]["monsters"] == 280, "{}", ran.errors);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_cap_on_memory_a_huge_file_is_refused_and_too_little_memory_is_status_3() {
    let line = |nth: u32| format!("k{nth}={{{}a=1}}\n", "a.".repeat(70));
    let [past, within] = [27_000, 2800].map(|lines| String::from_iter((0..lines).map(line)));
    let crowd = "seconds = 0\n[[crowd]]\nkind = 'husk'\nat = [0, 0]\nradius = 50\ncount = 2000000";
    let folder = folder_with(&[("past.toml", &past), ("within.toml", &within), ("crowd.toml", crowd)]);
    let capped = |mib: u32, arguments: &str| {
        let script = format!("ulimit -d {}; exec \"$0\" {arguments} --data-dir data", mib << 10);
        Ran::of(
            std::process::Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_throng")]).current_dir(&folder),
        )
    };
    capped(950, "rules --rules past.toml").check_refused(2, &["200,000 tables"]);
    capped(950, "rules --rules within.toml").check_refused(2, &["within.toml"]);
    capped(60, "rules --rules within.toml").check_refused(3, &["out of memory"]);
    // The driver fits and the crowd does not. Lavapipe itself crashes if it runs out while it compiles.
    capped(500, "run crowd.toml").check_refused(3, &[]);
}
