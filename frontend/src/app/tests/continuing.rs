//! A run outlives a quit and a lost GPU, and can be watched afterwards.

use super::rig::{GPU, Rig};
use crate::input::Control::Key;
use crate::ui::UiAction;
use std::path::Path;
use throng_compute::Gpu;
use throng_core::progress::CareerFile;
use throng_core::{Phase, Rules};
use winit::keyboard::KeyCode::*;

pub fn short_rules() -> Rules {
    let changes =
        "pace = { gathering = 0, first_wave = 0 }\nwaves = { nearest = 6, furthest = 8 }\nmonsters.husk.health = 10";
    Rules::night().with_changes("brisk", changes).unwrap()
}

/// The player holds the trigger and turns on the spot until the first kill.
pub fn in_a_wave(gpu: &Gpu, folder: &Path) -> Rig {
    let mut rig = Rig::on(gpu, folder, short_rules());
    rig.app.perform(UiAction::Play).unwrap();
    rig.tap(&[Key(Digit1), Key(KeyR)]);
    [Space, ArrowLeft].into_iter().for_each(|key| rig.app.press(Key(key)).unwrap());
    while rig.warden().kills == 0 {
        assert!(rig.battle().tick() < 1800);
        rig.wait(0.35);
    }
    assert_eq!(rig.battle().phase(), Phase::Wave);
    rig
}

fn saved_xp(folder: &Path) -> u64 {
    CareerFile::new(folder, "Warden").unwrap().load().unwrap().value.xp
}

fn continued(folder: &Path) -> Rig {
    let mut rig = Rig::new(folder);
    rig.settle();
    rig.click("Continue");
    while rig.app.screens.viewer.is_some() {
        rig.wait(0.05);
    }
    assert!(rig.says("Paused"));
    rig
}

#[test]
fn a_run_that_was_quit_goes_on_from_its_very_tick_and_pays_nothing_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = in_a_wave(&GPU, folder.path());
    let (hash, xp) = (rig.app.session.game.hash().unwrap(), rig.warden().xp);
    let angles = rig.app.session.angles;
    rig.app.close();
    assert_eq!(saved_xp(folder.path()), xp);

    let mut rig = continued(folder.path());
    assert_eq!((rig.app.session.game.hash().unwrap(), rig.app.session.angles), (hash, angles));
    rig.tap(&[Key(Escape)]);
    let start = rig.warden().at;
    rig.app.press(Key(KeyS)).unwrap();
    rig.wait(0.5);
    assert_ne!(rig.warden().at, start);
    rig.app.perform(UiAction::GiveUp).unwrap();
    let xp = rig.warden().xp;
    rig.app.perform(UiAction::ToMenu).unwrap();
    rig.settle();
    assert!(!rig.says("Continue") && rig.app.player.replays.len() == 1 && saved_xp(folder.path()) == xp);
}

#[test]
fn a_device_destroyed_in_mid_wave_costs_no_xp_and_no_tick() {
    let (folder, gpu) = (tempfile::tempdir().unwrap(), Gpu::open(&Default::default()).unwrap());
    let mut rig = in_a_wave(&gpu, folder.path());
    let (tick, xp) = (rig.battle().tick(), rig.warden().xp);
    gpu.device().destroy();
    assert!((0..10).any(|_| rig.app.advance(0.02).is_err()));
    assert!(rig.app.frame(Default::default(), &rig.screen.view, rig.screen.size).is_err());
    assert!(rig.app.loss_in_run().unwrap().contains("lost"));
    rig.app.close();
    assert!(saved_xp(folder.path()) >= xp && continued(folder.path()).battle().tick() >= tick);
}

#[test]
fn a_replay_is_pinned_watched_sought_in_and_flown_through() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = in_a_wave(&GPU, folder.path());
    rig.wait(3.0);
    let ticks = rig.battle().tick();
    rig.app.perform(UiAction::ToMenu).unwrap();
    for words in ["Replays", "Pin"] {
        rig.click(words);
        rig.settle();
    }
    assert!(rig.says("Unpin") && rig.app.player.replays[0].path.parent().unwrap().ends_with("pinned"));
    rig.click("Watch");
    let tick = |rig: &Rig| rig.app.screens.viewer.as_ref().unwrap().timeline.tick;
    rig.wait(0.5);
    rig.tap(&[ArrowDown, ArrowDown, ArrowRight].map(Key));
    let before = tick(&rig);
    rig.wait(0.5);
    assert!((45..=61).contains(&(tick(&rig) - before)) && rig.says("200%"));

    rig.tap(&[Space, ArrowUp, ArrowLeft].map(Key));
    rig.wait(0.5);
    assert!(tick(&rig) < before + 60 && rig.says("Warden"));
    let (paused_at, eye) = (tick(&rig), rig.app.camera().eye);
    rig.app.press(Key(KeyD)).unwrap();
    rig.wait(0.5);
    assert!(tick(&rig) == paused_at && (rig.app.camera().eye.distance(eye) - 8.0).abs() < 0.1 && rig.says("Free"));
    rig.tap(&[Key(Space)]);
    rig.wait(ticks as f32 / 100.0);
    assert!(tick(&rig) == ticks && rig.app.alerts.queue.is_empty());
    rig.click("Back");
    assert!(rig.says("Unpin"));
}

#[test]
fn a_held_wave_is_paid_at_once_and_a_new_run_asks_before_it_replaces_that_one() {
    let folder = tempfile::tempdir().unwrap();
    let rules = short_rules().with_changes("small", "waves = { first = 1, more = 0 }").unwrap();
    let mut rig = Rig::on(&GPU, folder.path(), rules);
    rig.app.perform(UiAction::Play).unwrap();
    rig.tap(&[Key(Digit1), Key(KeyR)]);
    [Space, ArrowLeft].into_iter().for_each(|key| rig.app.press(Key(key)).unwrap());
    rig.until(|rig| rig.battle().waves_held() == 1);
    rig.settle();
    assert!(rig.warden().xp > 0 && saved_xp(folder.path()) == rig.warden().xp);

    rig.app.close();
    let mut rig = Rig::new(folder.path());
    rig.settle();
    rig.app.options.mode = "stair".into();
    rig.app.perform(UiAction::Play).unwrap();
    assert!(rig.battle().stair().is_some() && rig.app.run.is_some());
    rig.app.perform(UiAction::GiveUp).unwrap();
    rig.until(|rig| rig.app.end_screen_opened().is_some());
    rig.wait(1.0);
    assert!(rig.says("Run ended") && !rig.says("fallen"));
    rig.app.perform(UiAction::ToMenu).unwrap();
    rig.app.options.mode = "night".into();
    rig.settle();
    assert_eq!(rig.app.player.replays[0].replay.result.as_ref().unwrap()["given_up"], true);

    rig.app.perform(UiAction::Play).unwrap();
    assert!(rig.says("You have an unfinished run") && rig.app.run.is_none());
    assert_eq!(super::screens::misfits(&rig), [""; 0]);
    rig.click("Continue");
    while rig.app.screens.viewer.is_some() {
        rig.wait(0.05);
    }
    assert_eq!(rig.battle().waves_held(), 1);
}
