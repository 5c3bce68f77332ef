//! What is kept between starts, and what the player is told when it cannot be.

use super::rig::Rig;
use crate::input::Control::{self, Key};
use crate::input::{Action, Layout, Pad};
use crate::options::{Effects, Options};
use crate::saves::Saves;
use crate::text::Language;
use crate::ui::UiAction;
use std::path::Path;
use throng_core::progress::CareerFile;
use winit::keyboard::KeyCode::{Enter, KeyI, KeyW, Space};

/// One kill, which is 1 XP.
const DUEL: &str = "[[hero]]\ngun = 'rail'\n[[monster]]\nkind = 'brute'\nat = [1, 6]\nhealth = 1\nstill = true";

fn play_a_run(rig: &mut Rig) {
    rig.start(DUEL);
    kill_and_give_up(rig);
}

fn kill_and_give_up(rig: &mut Rig) {
    rig.tap(&[Key(Space)]);
    rig.wait(0.2);
    rig.app.perform(UiAction::GiveUp).unwrap();
}

fn saved_xp(folder: &Path) -> u64 {
    CareerFile::new(folder, "Warden").unwrap().load().unwrap().value.xp
}

#[test]
fn two_copies_of_the_game_keep_each_others_xp_and_a_damaged_save_gives_way_to_the_last_good_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [Rig::new(folder.path()), Rig::new(folder.path())];
    copies.iter_mut().for_each(play_a_run);
    copies.iter_mut().for_each(|copy| copy.app.close());
    assert_eq!(saved_xp(folder.path()), 2);

    std::fs::write(folder.path().join("careers.json"), "{ \"format\": 1, \"care").unwrap();
    let mut rig = Rig::new(folder.path());
    rig.app.close();
    assert!(rig.says("the last good one is in use") && rig.app.player.career.xp > 0);
    let is_set_aside =
        |entry: std::fs::DirEntry| std::fs::read(entry.path()).is_ok_and(|bytes| bytes.ends_with(b"\"care"));
    assert!(folder.path().read_dir().unwrap().flatten().any(is_set_aside));
    rig.tap(&[Key(Enter)]);
    assert!(rig.says("Hold the fire until dawn"));
}

#[test]
fn saves_from_a_newer_version_are_told_of_and_left_alone() {
    let (folder, newer) = (tempfile::tempdir().unwrap(), "{ \"format\": 99, \"kept\": true }");
    let paths = ["careers.json", "options.json"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| std::fs::write(path, newer).unwrap());
    let mut rig = Rig::new(folder.path());
    assert!(rig.says("from a newer Throng"));
    rig.app.alerts.queue.clear();
    rig.app.options.volume = 0.1;
    play_a_run(&mut rig);
    rig.wait(1.5);
    rig.app.close();
    assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), [newer; 2]);
}

#[test]
fn an_unwritable_folder_warns_once_for_saves_and_once_for_replays_and_xp_is_saved_later() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    std::fs::write(&folder, "").unwrap();
    let mut rig = Rig::new(&folder);
    assert!(rig.says("You can play on"));
    rig.tap(&[Key(Enter)]);
    rig.start(DUEL);
    let is_replay_missed = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        rig.app.advance(0.0).unwrap();
        !rig.app.alerts.queue.is_empty()
    });
    assert!(is_replay_missed && rig.says("You can play on"));
    rig.tap(&[Key(Enter)]);
    kill_and_give_up(&mut rig);
    rig.app.perform(UiAction::ToMenu).unwrap();
    rig.app.player.saves.catch_up();
    rig.app.advance(0.0).unwrap();
    assert_eq!((rig.app.alerts.queue.len(), rig.app.player.career.xp), (0, 1));
    std::fs::remove_file(&folder).unwrap();
    rig.app.close();
    assert_eq!(saved_xp(&folder), 1);
}

#[test]
fn options_are_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut chosen =
        Options { name: "Zoë".into(), language: Some(Language::Portuguese), shake: 0.0, ..Options::default() };
    chosen.bindings.bind(Layout::Warden, Action::Forward, Key(KeyI));
    let mut rig = Rig::new(folder.path());
    rig.app.options = chosen.clone();
    rig.app.close();
    assert_eq!(Saves::open(folder.path().into()).1, chosen);
}

#[test]
fn two_copies_keep_each_others_options_and_a_layout_is_learnt_from_its_keys() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [Rig::new(folder.path()), Rig::new(folder.path())];
    copies[0].app.options.shake = 0.0;
    copies[1].app.options.letters.learn(KeyW, "z");
    copies.iter_mut().for_each(|copy| copy.app.close());
    let letters = copies[1].app.options.letters.clone();
    assert_eq!(Saves::open(folder.path().into()).1, Options { shake: 0.0, letters, ..Options::default() });
    copies[1].click("How to play");
    copies[1].click("Controls");
    assert!(copies[1].says("Z\u{a0}Q\u{a0}S\u{a0}D"));
}

#[test]
fn the_stored_options_of_format_1_open_whole() {
    let (folder, stored) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/stored/options-1.json"));
    std::fs::copy(stored, folder.path().join("options.json")).unwrap();
    let (_, options) = Saves::open(folder.path().into());
    let written: serde_json::Value = serde_json::from_slice(&std::fs::read(stored).unwrap()).unwrap();
    for (key, value) in written.as_object().unwrap().iter().filter(|(key, _)| *key != "format") {
        assert_eq!(&serde_json::json!(options)[key], value, "{key}");
    }
    assert_eq!(
        (options.effects, options.bindings.action(Layout::Warden, Control::Pad(Pad::South))),
        (Effects::Reduced, Some(Action::Use))
    );
    let quality = options.quality(false, 0.5);
    assert_eq!((quality.effects, quality.signatures), (0.29, 0.0));
}

#[test]
fn a_name_from_the_command_line_is_not_saved_with_the_other_options() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::named(folder.path(), "Visitor");
    rig.app.options.volume = 0.25;
    assert_eq!(rig.app.options.player(), "Visitor");
    rig.app.close();
    assert_eq!(Saves::open(folder.path().into()).1, Options { volume: 0.25, ..Options::default() });
}

#[test]
fn a_bad_option_is_told_of_and_costs_only_itself() {
    let (folder, text) = (tempfile::tempdir().unwrap(), r#"{"Volume": 0.25, "vsync": "often", "hat": "red"}"#);
    std::fs::write(folder.path().join("options.json"), text).unwrap();
    let mut rig = Rig::new(folder.path());
    assert!(rig.says("defaults are in use: vsync") && rig.app.options.volume == 0.25);
    rig.app.options.bots = 3;
    rig.app.close();
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("options.json")).unwrap()).unwrap();
    assert!(saved["volume"] == 0.25 && saved["hat"] == "red" && saved["Volume"].is_null());
}
