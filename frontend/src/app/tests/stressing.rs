//! The Stress screen.

use super::rig::{Rig, with_rig};
use super::screen_cases::ScreenCase;
use crate::input::Control::Key;
use crate::ui::screens::stress::StressState;
use throng_bench::WorkDone;
use winit::keyboard::KeyCode::{ArrowDown, ArrowRight, Escape};

pub const SUPREME: ScreenCase = ("stress_supreme", "Effects dropped", |rig| {
    ["Stress test", "Supreme"].into_iter().for_each(|words| rig.click(words));
    rig.wait(2.5);
    let timed = readings(rig).timed.iter_mut();
    timed.flat_map(|tick| &mut tick.stages).for_each(|stage| stage.ms = 1.25);
});

fn readings(rig: &mut Rig) -> &mut StressState {
    &mut rig.app.screens.stress.as_mut().unwrap().readings
}

fn work_after(rig: &mut Rig, seconds: f32) -> WorkDone {
    rig.wait(seconds);
    WorkDone::over(readings(rig).work.make_contiguous())
}

fn measure_and_come_back(rig: &mut Rig) {
    rig.click("Measure and save");
    while readings(rig).measured.is_some() {
        rig.app.advance(0.0).unwrap();
    }
    rig.tap(&[Key(Escape)]);
    rig.click("Stress test");
}

#[test]
fn its_controls_change_the_fight_and_a_measurement_is_there_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(folder.path());
    rig.click("Stress test");
    rig.click("10,000");
    let work = work_after(&mut rig, 1.0);
    assert!(work.alive > 9500.0 && work.arcs > 0 && rig.says("hits"), "{work:?}");

    rig.click("280");
    rig.tap(&[[Key(ArrowDown); 4].as_slice(), &[Key(ArrowRight)]].concat());
    rig.click("Storm");
    rig.click("Pickups");
    let work = work_after(&mut rig, 1.5);
    assert!(work.alive <= 500.0 && work.alive > 400.0 && work.rays > 0 && work.pickups == 0, "{work:?}");

    measure_and_come_back(&mut rig);
    assert!(rig.says("500  combat without storm, drops"));
}

#[test]
fn armies_shoot_and_are_measured() {
    with_rig(|rig| {
        ["Stress test", "Armies"].into_iter().for_each(|words| rig.click(words));
        let work = work_after(rig, 3.0);
        assert!(work.in_flight > 0.0 && work.hits > 0 && rig.says("Arrows in the air"), "{work:?}");
        measure_and_come_back(rig);
        assert!(rig.says("280  armies"));
    });
}

#[test]
fn the_supreme_preset_keeps_four_signatures_active_and_is_saved_with_its_effects() {
    with_rig(|rig| {
        let active = |rig: &Rig| {
            let battle = rig.app.screens.stress.as_ref().unwrap().battle().unwrap();
            let signatures = (0..4).map(|seat| battle.horde().unwrap().hero(battle, seat).unwrap().signature);
            signatures.filter(|signature| signature.is_supreme && signature.active.is_some()).count()
        };
        rig.click("Stress test");
        rig.click("Skirmish");
        assert!(work_after(rig, 1.5).hits > 0 && active(rig) == 0);
        rig.click("Supreme");
        let work = work_after(rig, 1.5);
        assert!((250.0..=280.0).contains(&work.alive), "{work:?}");
        assert_eq!(active(rig), 4);

        measure_and_come_back(rig);
        assert!(rig.says("280  supreme") && rig.says("dropped"));
        let saved = rig.app.player.saves.result_store.latest().next().unwrap().results.remove(0).measurement;
        assert!(saved.work.hits > 0 && saved.drawing.unwrap().effects.unwrap().drawn > 0);
    });
}
