//! The program as a script sees it: exit status, standard output and standard error.

mod adapters;
mod dumps;
mod horde;
mod io_errors;
mod lab;
mod parties;
mod program;
mod replays;
mod research;
mod saves;

use program::{Ran, command, folder_with, read, run};
use serde_json::{Value, json};

const DUEL: &str = "seconds = 1\n[[hero]]\n[[monster]]\nkind = \"husk\"\nat = [0, 10]\nstill = true\n[[action]]\nfire = { monster = 0 }\n\
    [expect]\n\"monsters.0.health\" = 20\n";

/// Rules for a night that is won within seconds.
const ONE_KILL: &str = "pace = { gathering = 0, first_wave = 0 }\nmonsters.husk.health = 1\n\
    waves = { count = 1, first = 1, more = 0, nearest = 3, furthest = 4 }";

#[test]
fn a_scenario_prints_its_result_and_fails_on_a_missed_expectation() {
    let folder = folder_with(&[("duel.toml", DUEL), ("strong.toml", "guns.blaster.damage = 12")]);
    let ran = run(&folder, "run duel.toml --json --seed 9");
    let result = ran.json();
    assert_eq!(
        (ran.status, &result["seed"], &result["ticks"], &result["outcome"]),
        (0, &json!(9), &json!(60), &json!("running"))
    );
    for (key, value) in
        [("kind", json!("husk")), ("alive", json!(true)), ("at", json!([0.0, 10.0])), ("mark", Value::Null)]
    {
        assert_eq!(result["monsters"][0][key], value);
    }
    assert_eq!(result["reactions"], json!({ "chain_shock": 0, "blast": 0, "steam_cloud": 0 }));
    assert_eq!(ran.errors.matches("software driver").count(), usize::from(result["adapter"]["software"] == true));

    let missed = run(&folder, "run duel.toml --json --rules strong.toml");
    assert_eq!((missed.status, &missed.json()["heroes"][0]["damage"]), (1, &json!(12.0)));
    assert!(
        missed.errors.contains("duel.toml:10: expected monsters.0.health to be 20, and it is 18.0"),
        "{}",
        missed.errors
    );
}

#[test]
fn bad_input_gets_status_2_and_its_cause() {
    let crowd = "[[crowd]]\nkind = \"husk\"\nat = [0, 0]\nradius = 9\ncount = 4194000\n";
    let folder = folder_with(&[
        ("typo.toml", "seconds = 1\nsede = 2\n"),
        ("huge.toml", &format!("seconds = 1\n{crowd}{crowd}")),
        ("siege.toml", "seconds = 1\nmode = 'siege'"),
        ("day.toml", "day.lasts = 30"),
        ("price.toml", "structures.turret.price = -5"),
        ("path.toml", "seconds = 9000\n[expect]\naliv = 0\n"),
    ]);
    for (arguments, parts) in [
        ("run typo.toml", &["typo.toml:2", "did you mean `seed`"][..]),
        ("run huge.toml", &["huge.toml:", "count = 4194000", "holds at most"]),
        ("run path.toml", &["path.toml:3", "did you mean `alive`"]),
        ("run missing.toml", &["cannot read missing.toml"]),
        ("run nigth", &["did you mean `night`"]),
        ("run night --bots 5", &["--bots"]),
        ("run night --seconds nan", &["--seconds"]),
        ("run night --density 3", &["1, 10, 100"]),
        ("run night --difficulty hard", &["night has no difficulties"]),
        ("run siege --difficulty brutal", &["easy, normal or hard"]),
        ("run siege --endless", &["--endless"]),
        ("run stair --bots 2", &["1 player, not 2"]),
        ("run stair --density 10", &["densit"]),
        ("host stair --headless", &["one player"]),
        ("run siege --rules price.toml", &["price.toml:1", "structures.turret.price"]),
        ("run --rules day.toml", &["unknown key `day`", "fit `siege`"]),
        ("run night --adapter abacus", &["no adapter is called `abacus`"]),
        ("rules --rules typo.toml", &["typo.toml:1", "unknown key"]),
        ("bench --monsters 280,4000000000", &["holds at most"]),
        ("bench melee", &["combat, crowd, pile, scan, grid, rays, circles"]),
        ("bench typo.toml", &["typo.toml:2"]),
        ("bench siege.toml --rules day.toml --ticks 1 --adapter abacus", &["no adapter is called"]),
        ("bench path.toml --monsters 5", &["--monsters"]),
        ("bench --report typo.toml/report", &["cannot make the folder"]),
        ("compare typo.toml typo.toml", &["typo.toml is not the JSON of `throng bench`"]),
        ("compare a.json b.json --fail-over -1", &["from 0 up"]),
        ("sweep night --seeds 9..1", &["lower seed first"]),
        ("sweep typo.toml", &["typo.toml:1", "not a line of `throng sweep --json`"]),
        ("play --json", &["no --json"]),
        ("run night --screenshot night.jpg", &["must end in .png"]),
        ("run night --screenshot typo.toml/night.png", &["cannot make the folder typo.toml"]),
        ("run night --record new/", &["names a folder"]),
        ("compare a.json b.json --rules day.toml", &["--rules does not apply"]),
        ("run night --screenshot night.png --size 9999x10", &["64 to 4096"]),
        ("play nigth", &["did you mean `night`"]),
    ] {
        run(&folder, arguments).check_refused(2, parts);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_adapter_gets_status_3_and_what_to_install() {
    let no_driver = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];
    for arguments in ["run night", "doctor", "bench"] {
        Ran::of(command(&folder_with(&[]), arguments).envs(no_driver))
            .check_refused(3, &["no usable GPU", "mesa-vulkan-drivers"]);
    }
}

#[test]
fn bots_play_a_short_night_to_dawn_and_the_career_is_saved() {
    let folder = folder_with(&[(
        "short.toml",
        "waves = { count = 2, first = 1, more = 1 }\npace = { gathering = 0, first_wave = 0 }",
    )]);
    let ran = run(&folder, "run NIGHT --rules short.toml --name Ana --data-dir saves");
    assert!(ran.status == 0 && ran.errors.contains("Wave 1 held"), "{}", ran.errors);
    assert!(
        ["The night is won: 2 waves held", "Coins each", "Blaster", "Top damage"]
            .iter()
            .all(|part| ran.out.contains(part)),
        "{}",
        ran.out
    );
    let saved: Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("saves/careers.json")).unwrap()).unwrap();
    assert!(saved["careers"]["Ana"]["nights_won"] == 1 && saved["careers"]["Ana"]["xp"].as_u64() >= Some(120));
}

#[test]
fn printed_rules_can_be_given_back() {
    for mode in ["night", "siege", "stair", "horde"] {
        let printed = run(&folder_with(&[]), &format!("rules {mode}")).out;
        assert_eq!(
            run(&folder_with(&[("all.toml", &printed)]), &format!("rules {mode} --rules all.toml")).out,
            printed
        );
    }
}

#[test]
fn a_building_game_has_its_own_part_of_the_result_and_a_replay() {
    let folder = folder_with(&[]);
    let siege = run(&folder, "run siege --difficulty HARD --seconds 1 --json").json();
    assert_eq!((&siege["phase"], &siege["siege"]["difficulty"]), (&json!("day"), &json!("hard")));
    assert_eq!(siege["siege"]["walls"], json!([800.0, 800.0, 800.0, 800.0]));
    let stair = run(&folder, "run stair --seconds 20 --json --record stair.replay").json();
    assert!(stair["stair"]["pops"].as_u64() > Some(0) && stair["siege"].is_null() && stair["fire"].is_null());
    assert_eq!(run(&folder, "replay stair.replay --json").json()["hash"], stair["hash"]);
}

#[test]
fn the_doctor_knows_this_driver() {
    let folder = folder_with(&[]);
    let found = run(&folder, "doctor --json").json();
    assert_eq!(found["ok"], true);
    assert!(read(&folder, "data/throng.log").contains(found["adapter"]["name"].as_str().unwrap()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_points_to_run_and_the_bare_command_leaves_a_picture() {
    let folder = folder_with(&[("short.toml", ONE_KILL)]);
    let no_display = [("DISPLAY", ""), ("WAYLAND_DISPLAY", "")];
    let run = |arguments| Ran::of(command(&folder, arguments).envs(no_display));
    run("play").check_refused(3, &["no display", "throng run"]);
    let ran = run("--rules short.toml");
    assert!(
        ran.status == 0 && ran.out.contains("The night is won") && ran.errors.contains("throng --help"),
        "{}",
        ran.errors
    );
    assert!(std::fs::read(folder.path().join("night.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_screenshot_has_the_size_asked_for_and_leaves_the_result_alone_in_any_folder() {
    let folder = folder_with(&[("duel.toml", DUEL), ("duel à deux.toml", DUEL)]);
    let mut pictured = command(&folder, "run --json --size 333x200 --view above");
    // The data folder cannot be made, so neither can the log.
    pictured.args(["duel à deux.toml", "--screenshot", "São João/戦い.PNG", "--data-dir", "duel.toml/data"]);
    let pictured = Ran::of(&mut pictured);
    assert_eq!((pictured.status, pictured.json()), (0, run(&folder, "run duel.toml --json").json()));
    let file = std::io::Cursor::new(std::fs::read(folder.path().join("São João/戦い.PNG")).unwrap());
    assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (333, 200));
}

/// Haze tints all that is drawn, so pure black is a colour that was not a number.
#[test]
fn a_multisampled_fight_has_no_black_pixel() {
    let folder = folder_with(&[("fight.toml", throng_bench::internal::pinned::KNOWN_FIGHT_TOML)]);
    run(&folder, "run fight.toml --seconds 3 --screenshot fight.png --size 640x360 --view above");
    let file = std::io::Cursor::new(std::fs::read(folder.path().join("fight.png")).unwrap());
    let mut pixels = vec![0; 640 * 360 * 3];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels.chunks(3).filter(|pixel| pixel == &[0; 3]).count(), 0);
}

#[test]
fn a_check_that_never_ran_is_not_met() {
    let folder = folder_with(&[("late.toml", "seconds = 2\n[[check]]\ntime = 1\nexpect = { alive = 0 }")]);
    assert_eq!(run(&folder, "run late.toml").status, 0);
    let cut = run(&folder, "run late.toml --seconds 0.5");
    assert!(cut.status == 1 && cut.errors.contains("ended before this check"), "{}", cut.errors);
}

#[test]
fn a_scenario_that_is_lost_early_replays_to_its_own_end() {
    let scenario = "mode = 'siege'\ncore = 1\nseconds = 2\n[[monster]]\nkind = 'brute'\nat = [3, 0]";
    let folder = folder_with(&[("lost.toml", scenario)]);
    let [ran, again] =
        ["run lost.toml --record a.replay --json", "replay a.replay --json"].map(|line| run(&folder, line).json());
    assert_eq!((&ran["outcome"], &again["ticks"], &again["hash"]), (&json!("lost"), &json!(120), &ran["hash"]));
}
