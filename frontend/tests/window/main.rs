//! The real window on an X server of its own, with real key and mouse events.
#![cfg(target_os = "linux")]

mod desktops;
mod player;

use player::{Player, start_display, wait_until};

/// One rich husk a wave, and a gun that fires all round.
const RULES: &str = "hero.health = 2000
monsters.husk.coins = 200
guns.blaster = { pellets = 16, fan = 0.39, spacing = 0, damage = 100 }
waves = { first = 1, more = 0, nearest = 6, furthest = 8 }
pace = { gathering = 0.2, first_wave = 0.2, cards = 0.2, breather = 600 }";

#[test]
fn a_player_holds_a_wave_shops_pauses_and_quits_and_finds_the_career_at_the_next_start() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), RULES).unwrap();
    let mut player = Player::start(&display, folder.path(), &[]);
    assert!(player.sees_the_window().contains("xp: 0, runs_played: 0"));

    // No teammates, and then Play.
    player.act("key Down Down Left Up Up Return");
    player.sees("Play");
    player.act("key 2");
    player.sees("ElementPicked { seat: 0, element: 1 }");
    player.act("key r");
    player.sees("WaveOpened(1)");
    player.act("mousemove_relative 40 0 mousedown 1");
    player.sees("Dealt { seat: 0");
    player.act("mouseup 1 key 1");
    player.sees("CardTaken { seat: 0, place: 0, price: 0 }");

    // The middle card now has a price, and may still be on its way down to the panel.
    let click = || drop(player.act("mousemove --window WINDOW 640 540 click 1"));
    assert!(!player.sees_while("CardTaken { seat: 0, place: 1", click).contains("price: 0"));

    player.act("windowsize WINDOW 801 599 windowunmap --sync WINDOW");
    player.sees("Open(Pause)");
    player.act("windowmap --sync WINDOW windowfocus --sync WINDOW key Return");
    player.sees("Close");
    player.act("key Escape");
    player.sees("Open(Pause)");
    player.quits("key Up Return Return");

    // 1 XP for the kill, and 10 for the wave.
    let mut player = Player::start(&display, folder.path(), &[]);
    assert!(player.sees_the_window().contains("xp: 11, runs_played: 1"));
    player.quits("key Up Return");
}

#[test]
fn a_night_named_on_the_command_line_starts_unpaused_and_a_signal_keeps_its_run() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), RULES).unwrap();
    let mut player = Player::start(&display, folder.path(), &["night"]);
    player.sees_the_window();
    player.act("key 2 r keydown space");
    player.sees("WaveHeld(1)");
    player.ends_on("kill GAME");
    assert!(std::fs::read_to_string(folder.path().join("saves/careers.json")).unwrap().contains("\"runs_played\": 1"));
}

#[test]
fn a_window_that_is_killed_has_paid_for_its_wave_and_the_next_run_leaves_no_stray_file() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), RULES).unwrap();
    let mut player = Player::start(&display, folder.path(), &["night"]);
    player.sees_the_window();
    player.act("key 2 r keydown space");
    let careers = || std::fs::read_to_string(folder.path().join("saves/careers.json")).unwrap_or_default();
    wait_until("the wave is paid for", || careers().contains("\"runs_played\": 1"));
    player.act("keyup space");
    drop(player);

    std::fs::write(folder.path().join("rules.toml"), "").unwrap();
    let mut player = Player::start(&display, folder.path(), &["stair"]);
    // The wave pays 10, and a teammate may have had its kills.
    let career = player.sees_the_window();
    assert!((10..=12).any(|xp| career.contains(&format!("xp: {xp}, runs_played: 1"))), "{career}");
    player.ends_on("kill GAME");
    let files = ["saves", "saves/replays"].into_iter().flat_map(|name| folder.path().join(name).read_dir().unwrap());
    let names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.iter().filter(|name| name.ends_with(".replay")).count(), 2);
    assert!(!names.iter().any(|name| name.starts_with('.')), "{names:?}");
}

#[test]
fn an_elementalist_clicks_on_a_school_and_casts_its_spell() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), "hero.health = 2000").unwrap();
    let mut player = Player::start(&display, folder.path(), &["horde"]);
    player.sees_the_window();
    // The middle card, once it has been dealt.
    let click = || drop(player.act("mousemove --window WINDOW 640 340 click 1"));
    player.sees_while("Gained { seat: 0, prize: School(1) }", click);
    player.sees("WaveOpened(1)");
    player.act("key q");
    player.sees("Cast { seat: 0");
    player.act("key q");
    player.sees("Refused { seat: 0, why: CoolingDown }");
    player.act("key Escape");
    player.sees("Open(Pause)");
    player.quits("key Up Up Return Return");
}
