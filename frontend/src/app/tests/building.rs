//! The stair and the siege, by mouse, keys and gamepad.

use super::parties::{toast, until};
use super::rig::{GPU, Rig, with_rig};
use crate::app::Hosting;
use crate::input::Control::{Key, Mouse, Pad as Button};
use crate::input::Pad;
use crate::ui::UiAction;
use glam::Vec2;
use throng_core::net::Code;
use throng_core::{Difficulty, Phase, Rules};
use winit::event::MouseButton::Left;
use winit::keyboard::KeyCode::*;

/// One quick, weak raider a wave.
pub fn short_siege() -> Rules {
    let changes = "raids = { first = 1, a_night = 0, a_wave = 0, comes_over = 0.1, lull = 0.5, early_clear.least_raiders = 1 }\n\
        monsters = { husk.speed = 20, skitter.speed = 20, husk.health = 5, skitter.health = 5 }";
    Rules::siege().with_changes("short", changes).unwrap()
}

/// From (0, 0) at the top left to (1, 1).
fn on_screen(rig: &mut Rig, at: [f32; 2]) -> Vec2 {
    rig.frame();
    rig.app.camera().project(Vec2::from(at).extend(0.0), rig.app.session.view.aspect).unwrap()
}

fn in_points(rig: &mut Rig, at: [f32; 2]) -> egui::Pos2 {
    let share = on_screen(rig, at);
    rig.app.painter.canvas.shapes[0].clip_rect.lerp_inside(egui::vec2(share.x, share.y))
}

pub fn point_at(rig: &mut Rig, at: [f32; 2]) {
    let pos = in_points(rig, at);
    [pos + egui::vec2(1.0, 0.0), pos].into_iter().for_each(|pos| rig.frame_with(vec![egui::Event::PointerMoved(pos)]));
    rig.wait(0.05);
}

pub fn choose(rig: &mut Rig, tile: [f32; 2]) {
    let pos = in_points(rig, tile);
    rig.click_at(pos);
    rig.wait(0.05);
}

pub fn start_stair(rig: &mut Rig) {
    rig.app.options.mode = "stair".into();
    rig.app.perform(UiAction::Play).unwrap();
}

fn pad(rig: &mut Rig, pads: &[Pad]) {
    for &pad in pads {
        rig.tap(&[Button(pad)]);
        rig.wait(0.1);
    }
}

fn keys(rig: &mut Rig, keys: &[winit::keyboard::KeyCode]) {
    for &key in keys {
        rig.tap(&[Key(key)]);
        rig.wait(0.1);
    }
}

fn gold(rig: &Rig) -> u64 {
    rig.battle().stair().unwrap().gold()
}

fn scrap(rig: &Rig) -> u64 {
    rig.battle().siege().unwrap().scrap()
}

fn built(rig: &Rig) -> Vec<(&str, [f32; 2])> {
    let buildings = rig.battle().siege().unwrap().buildings(rig.battle());
    buildings.iter().map(|building| (building.stage.name, building.part.at)).collect()
}

fn is_second_day(rig: &Rig) -> bool {
    matches!(rig.battle().phase(), Phase::Day { .. }) && rig.battle().siege().unwrap().night().0 == 2
}

fn build_two_turrets(rig: &mut Rig) {
    keys(rig, &[Digit2]);
    for plot in [[-3.0, -3.0], [3.0, 3.0]] {
        point_at(rig, plot);
        keys(rig, &[Space]);
    }
}

/// For a rig with the [`short_siege`].
pub fn at_first_dawn(rig: &mut Rig) {
    (rig.app.options.mode, rig.app.options.bots) = ("siege".into(), 0);
    rig.app.perform(UiAction::Play).unwrap();
    keys(rig, &[Digit1]);
    rig.wait(1.5);
    build_two_turrets(rig);
    keys(rig, &[KeyR]);
    rig.until(is_second_day);
}

#[test]
fn the_mouse_alone_buys_sells_and_starts_a_wave_on_the_stair() {
    with_rig(|rig| {
        start_stair(rig);
        choose(rig, [-5.0, 2.0]);
        rig.click("Wizard");
        rig.wait(0.1);
        assert_eq!((gold(rig), rig.battle().stair().unwrap().defenders()[0].at), (140 - 85, [-5.0, 2.0]));
        choose(rig, [3.0, 0.0]);
        rig.click("Cleric");
        rig.wait(0.1);
        assert!(rig.says("Not enough gold") && gold(rig) == 55);
        choose(rig, [-7.0, 0.0]);
        assert!(rig.says("Nobody can stand on the stair"));
        choose(rig, [-5.0, 2.0]);
        for words in ["Sell", "Start wave"] {
            rig.click(words);
            rig.wait(0.1);
        }
        assert_eq!((gold(rig), rig.battle().phase()), (55 + 59, Phase::Wave));
    });
}

#[test]
fn a_gamepad_alone_holds_a_wave_on_the_stair() {
    with_rig(|rig| {
        pad(rig, &[Pad::Right, Pad::Right, Pad::South]);
        let first = rig.app.session.view.scene.cursor.unwrap().chosen;
        pad(rig, &[Pad::Up]);
        rig.app.tilt_sticks([Vec2::NEG_X, Vec2::ZERO]);
        rig.wait(0.1);
        rig.app.tilt_sticks([Vec2::ZERO; 2]);
        pad(rig, &[Pad::Left, Pad::North]);
        let defenders = rig.battle().stair().unwrap().defenders();
        let placed: Vec<_> = defenders.iter().map(|defender| (defender.class, Vec2::from(defender.at))).collect();
        assert_eq!(placed, [(1, first), (0, first - Vec2::X * 2.0)]);
        rig.until(|rig| rig.battle().stair().unwrap().defenders()[0].hits > 0);
        pad(rig, &[Pad::LeftBumper]);
        assert_eq!(rig.battle().stair().unwrap().defenders().len(), 1);
    });
}

#[test]
fn speed_runs_more_ticks_a_frame_and_changes_no_result() {
    with_rig(|rig| {
        let hashes = [1, 2, 3].map(|speed| {
            rig.start("mode = 'stair'\nwaves = true\nwave = 4\n[[structure]]\nkind = 'wizard'\nat = [-9, -4]");
            rig.tap(&vec![Key(KeyF); speed - 1]);
            rig.wait(6.0 / speed as f32);
            assert!(rig.battle().tick() == 360 && rig.battle().stair().unwrap().pops() > 0, "at ×{speed}");
            rig.app.session.game.hash().unwrap()
        });
        assert_eq!(hashes, [hashes[0]; 3]);
    });
}

#[test]
fn a_ghost_says_why_it_cannot_stand_and_is_built_upgraded_and_dismantled() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nday = true\n[[hero]]\nat = [0, 6]\nelements = { storm = 1 }");
        rig.wait(0.1);
        keys(rig, &[Digit2]);
        point_at(rig, [1.0, 11.0]);
        keys(rig, &[Space]);
        assert!(rig.says("Something is in the way") && scrap(rig) == 150);
        point_at(rig, [1.2, 7.4]);
        rig.tap(&[Mouse(Left)]);
        rig.wait(0.1);
        assert_eq!((scrap(rig), built(rig)), (100, vec![("turret", [1.0, 7.0])]));
        keys(rig, &[Escape, KeyG, KeyG]);
        assert_eq!((scrap(rig), built(rig), rig.app.screens.open.len()), (40, vec![("heavy", [1.0, 7.0])], 0));
        keys(rig, &[KeyZ]);
        assert_eq!((scrap(rig), built(rig), rig.warden().damage), (40 + 55, vec![], 0.0));
    });
}

#[test]
fn a_held_button_lays_a_row_of_barricades() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nday = true\n[[hero]]\nat = [0, 6]\nelements = { storm = 1 }");
        rig.wait(0.1);
        keys(rig, &[Digit1]);
        point_at(rig, [-3.0, 15.0]);
        rig.app.press(Mouse(Left)).unwrap();
        [-3.0, -1.0, 1.0, -1.0].into_iter().for_each(|x| point_at(rig, [x, 15.0]));
        assert_eq!(built(rig), [-3.0, -1.0, 1.0].map(|x| ("barricade", [x, 15.0])));
    });
}

#[test]
fn a_gamepad_builds_by_day_and_braces_repairs_and_shoots_by_night() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nday = true\n[[hero]]\nat = [0, -5]\nelements = { storm = 1 }");
        rig.app.tilt_sticks([Vec2::ZERO, Vec2::X]);
        rig.wait(0.1);
        rig.app.tilt_sticks([Vec2::ZERO; 2]);
        pad(rig, &[Pad::Down, Pad::RightTrigger, Pad::East]);
        assert_eq!(built(rig), [("beacon", [9.0, -5.0])]);

        let monster = "[[monster]]\nkind = 'husk'\nat = [1, 16]\nstill = true\nhealth = 500";
        rig.start(&format!(
            "mode = 'siege'\nwaves = true\nwalls = [400, 800, 800, 800]\n[[hero]]\nat = [0, 8.5]\n{monster}"
        ));
        pad(rig, &[Pad::South, Pad::RightTrigger]);
        rig.app.press(Button(Pad::West)).unwrap();
        rig.wait(1.0);
        let wall = &rig.battle().siege().unwrap().walls()[0];
        assert!(wall.buffer == 100.0 && (wall.part.health - 440.0).abs() < 2.0 && rig.warden().damage > 0.0);
    });
}

#[test]
fn a_campaign_left_at_dawn_is_resumed_at_the_next_start_and_forgotten_when_lost() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on(&GPU, folder.path(), short_siege());
    at_first_dawn(&mut rig);
    let left = (scrap(&rig), format!("{:?}", built(&rig)), rig.warden().lines[0].element);
    keys(&mut rig, &[KeyP]);
    rig.click("Leave for now");
    rig.app.close();

    let mut rig = Rig::new(folder.path());
    rig.settle();
    rig.click("Resume at dawn");
    assert!(is_second_day(&rig) && rig.battle().rules().to_toml() == short_siege().to_toml());
    assert_eq!((scrap(&rig), format!("{:?}", built(&rig)), rig.warden().lines[0].element), left);
    [UiAction::GiveUp, UiAction::ToMenu].into_iter().for_each(|action| rig.app.perform(action).unwrap());
    rig.app.close();
    let mut rig = Rig::new(folder.path());
    rig.settle();
    assert!(!rig.says("Resume at dawn"));
}

#[test]
fn a_campaigns_sittings_are_one_run_and_a_new_siege_warns_before_it_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on(&GPU, folder.path(), short_siege());
    at_first_dawn(&mut rig);
    let careers = [(); 2].map(|()| {
        [UiAction::ToMenu, UiAction::ResumeCampaign].into_iter().for_each(|action| rig.app.perform(action).unwrap());
        keys(&mut rig, &[KeyR]);
        rig.until(|rig| rig.battle().waves_held() == 5);
        rig.app.perform(UiAction::ToMenu).unwrap();
        rig.settle();
        (rig.app.player.career.xp, rig.app.player.career.runs_played)
    });
    assert_eq!((careers, rig.app.alerts.queue.len()), ([(5 * 10, 1); 2], 0));
    rig.app.perform(UiAction::Play).unwrap();
    rig.wait(0.1);
    assert!(rig.says("Start a new run?") && rig.app.run.is_none());
    rig.click("New run");
    [UiAction::GiveUp, UiAction::ToMenu].into_iter().for_each(|action| rig.app.perform(action).unwrap());
    rig.settle();
    assert_eq!(rig.app.player.campaign.as_ref().map(|campaign| campaign.night), Some(2));
}

#[test]
fn a_guest_builds_from_the_shared_stock_at_the_hosts_difficulty() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = (Rig::new(folders[0].path()), Rig::new(folders[1].path()));
    guest.app.options.name = "Gil".into();
    let (address, code) = (([127, 0, 0, 1], 0).into(), Code::parse("K7QM-2XRD-9FWB").unwrap());
    let hosting = Hosting {
        danger: 1,
        address,
        code,
        bots: 0,
        density: Some(1),
        mode: "siege",
        difficulty: Difficulty::Easy,
        map: 1,
        venture: Default::default(),
    };
    host.app.host(hosting).unwrap();
    toast(&host, &mut guest);
    let rigs = &mut [&mut host, &mut guest];
    until(rigs, |rigs| rigs[1].app.party.net.party().is_some_and(|party| party.members.len() == 2));
    rigs[0].click("Start");
    until(rigs, |rigs| rigs[1].app.run.is_some());
    rigs[1].tap(&[Key(Digit1)]);
    until(rigs, |rigs| !rigs[1].app.session.view.scene.hand.is_open());
    rigs[1].tap(&[Key(Digit2)]);
    point_at(rigs[1], [5.0, -5.0]);
    rigs[1].tap(&[Key(Space)]);
    until(rigs, |rigs| rigs.iter().all(|rig| scrap(rig) == 150 - 40 && built(rig) == [("turret", [5.0, -5.0])]));
}

#[test]
fn replays_of_both_are_watched_to_their_ends() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on(&GPU, folder.path(), short_siege());
    for play in [at_first_dawn, |rig: &mut Rig| {
        start_stair(rig);
        keys(rig, &[Digit2, Space]);
        rig.until(|rig| rig.battle().stair().unwrap().pops() > 0);
    }] {
        play(&mut rig);
        let (ticks, mode) = (rig.battle().tick(), rig.battle().rules().mode());
        rig.app.perform(UiAction::ToMenu).unwrap();
        rig.settle();
        let kept = rig.app.player.replays.iter().position(|kept| kept.replay.ticks == ticks).expect(mode);
        rig.app.perform(UiAction::Watch(kept)).unwrap();
        rig.wait(ticks as f32 / 60.0 + 0.5);
        assert!(
            rig.app.screens.viewer.as_ref().unwrap().timeline.tick == ticks && rig.app.alerts.queue.is_empty(),
            "{mode}"
        );
        rig.click("Back");
    }
}

#[test]
fn a_saved_siege_and_an_unfinished_one_never_replace_each_other_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let reopened = |mut rig: Rig| {
        rig.app.close();
        let mut rig = Rig::on(&GPU, folder.path(), short_siege());
        rig.settle();
        rig.app.options.mode = "siege".into();
        rig
    };
    let mut rig = Rig::on(&GPU, folder.path(), short_siege());
    at_first_dawn(&mut rig);
    rig = reopened(rig);
    rig.app.perform(UiAction::Play).unwrap();
    assert!(rig.says("saved siege is at day 2") && rig.says("an unfinished run"));
    assert_eq!(super::screens::misfits(&rig), [""; 0]);
    rig.click("New run");
    rig.wait(1.0);

    rig = reopened(rig);
    for (action, at_stake) in
        [(UiAction::Continue, "saved siege is at day 2"), (UiAction::ResumeCampaign, "an unfinished run")]
    {
        rig.app.perform(action).unwrap();
        assert!(rig.says("Replace your other siege?") && rig.says(at_stake) && rig.app.run.is_none());
    }
    rig.click("Resume at dawn");
    assert!(is_second_day(&rig));
}
