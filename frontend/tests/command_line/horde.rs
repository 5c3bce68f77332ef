//! The horde's flags, its summary, and what it pays a name.

use crate::program::{Running, folder_with, run};
use serde_json::{Value, json};

const SHORT: &str = "run = { waves = 1, infinity_waves = 2, wave_lasts = 3, a_second = 3, distance = 6 }\n\
    monsters.husk.health = 5\nmonsters.cinder_hound = { health = 1, radius = 0.2, speed = 9, attack.range = 0 }\n\
    arenas.pale_summit.boss = 'cinder_hound'\n\
    drops.coin.active = false\nprogress.contracts.kills = [1, 100, 200, 300, 400, 500, 600]";

fn profile(folder: &tempfile::TempDir, name: &str) -> Value {
    let file = std::fs::read(folder.path().join("data/careers.json")).unwrap();
    serde_json::from_slice::<Value>(&file).unwrap()["careers"][name]["profile"].take()
}

#[test]
fn the_hordes_flags_are_refused_anywhere_else() {
    let folder = folder_with(&[("duel.toml", "seconds = 1")]);
    for (arguments, cause) in [
        ("run night --arena pale_summit", "--arena is for horde, and not for night"),
        ("sweep siege --infinity", "--infinity is for horde, and not for siege"),
        ("host --headless --bind 127.0.0.1:0 --rupture", "--rupture is for horde, and not for night"),
        ("run duel.toml --infinity", "--infinity is for a mode"),
        ("sweep duel.toml --rupture", "--rupture is for a mode"),
        ("run horde --arena moon", "unknown arena `moon`; the rules have ashen_heath, drowned_cloister, pale_summit"),
        ("run horde --endless", "try --infinity"),
        ("run horde --difficulty hard", "horde has no difficulties"),
    ] {
        run(&folder, arguments).check_refused(2, &[cause]);
    }
}

#[test]
fn a_bot_plays_the_arena_asked_for_and_its_name_is_paid_even_for_a_run_that_is_stopped() {
    let folder = folder_with(&[("short.toml", SHORT)]);
    let won = run(&folder, "run horde --rules short.toml --arena Pale-Summit --infinity --rupture --name Ana");
    for part in ["outlasted in the Pale Summit (Infinity, Rupture): 0:06", "Elementalist 0", "Build: ", "Signature:"] {
        assert!(won.out.contains(part) && !won.out.contains("Elementalist 1"), "{part}: {}{}", won.out, won.errors);
    }
    let stopped = run(&folder, "run horde --rules short.toml --seconds 2.5 --name Ana --json");
    assert!(stopped.json()["outcome"] == "running" && stopped.errors.contains("500 coins, 5 Essence and 0 Cores"));
    assert_eq!(profile(&folder, "Ana")["balance"], json!({ "coins": 500, "essence": 5, "cores": 1 }));
}

#[test]
fn a_sweep_keeps_each_arena_and_its_terms_apart() {
    let folder = folder_with(&[("short.toml", SHORT)]);
    let lines = ["", " --rupture"]
        .map(|more| run(&folder, &format!("sweep horde --rules short.toml --seeds 1 --json{more}")).out);
    std::fs::write(folder.path().join("all.jsonl"), lines.concat()).unwrap();
    let report = run(&folder, "sweep all.jsonl").out;
    assert!(
        ["(ashen_heath) for a party of 1", "(ashen_heath, rupture) for"].iter().all(|part| report.contains(part)),
        "{report}"
    );
}

#[test]
fn a_guest_plays_the_hosts_arena_and_is_paid_on_the_guests_machine() {
    let [own, hers] =
        [(); 2].map(|()| folder_with(&[("short.toml", &SHORT.replace("wave_lasts = 3", "wave_lasts = 60"))]));
    let flags = "--headless --bind 127.0.0.1:0 --arena drowned_cloister --rules short.toml --json";
    let mut host = Running::start(&own, &format!("host horde {flags}"));
    let guest = run(&hers, &format!("join {} --headless --name Bo --seconds 8 --json", host.says("throng join ")));
    assert_eq!(guest.json()["horde"]["arena"], "drowned_cloister");
    assert_eq!(
        profile(&hers, "Bo")["arenas"]["drowned_cloister"]["runs"],
        1,
        "{}{}",
        guest.errors,
        guest.json()["horde"]
    );
    #[cfg(unix)]
    {
        let left = host.interrupt();
        assert!(
            left.status == 0 && left.json()["seat"] == 0 && left.errors.contains("replay is kept"),
            "{}",
            left.errors
        );
    }
}
