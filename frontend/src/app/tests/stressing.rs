//! The Stress screen.

use super::rig::Rig;
use crate::app::Readings;
use crate::input::Control::Key;
use throng_bench::WorkDone;
use winit::keyboard::KeyCode::{ArrowDown, ArrowRight, Escape};

fn readings(rig: &mut Rig) -> &mut Readings {
    &mut rig.app.stress.as_mut().unwrap().readings
}

fn work_after(rig: &mut Rig, seconds: f32) -> WorkDone {
    rig.wait(seconds);
    WorkDone::over(readings(rig).work.make_contiguous())
}

#[test]
fn its_controls_change_the_fight_and_a_measurement_is_there_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(folder.path());
    rig.click("Stress test");
    rig.click("10,000");
    let work = work_after(&mut rig, 1.0);
    assert!(work.alive > 9500.0 && work.arcs > 0 && rig.says("settle"), "{work:?}");

    rig.click("280");
    rig.tap(&[[Key(ArrowDown); 4].as_slice(), &[Key(ArrowRight)]].concat());
    rig.click("Storm");
    rig.click("Pickups");
    let work = work_after(&mut rig, 1.5);
    assert!(work.alive <= 500.0 && work.alive > 400.0 && work.rays > 0 && work.pickups == 0, "{work:?}");

    rig.click("Measure and save");
    while readings(&mut rig).measured.is_some() {
        rig.app.advance(0.0).unwrap();
    }
    rig.tap(&[Key(Escape)]);
    rig.click("Stress test");
    assert!(rig.says("500  combat without storm, drops"));
}
