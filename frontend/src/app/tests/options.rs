//! The options that change what a horde run shows. Those of its music and story are tested with them.

use super::rig::{Rig, with_rig};
use crate::options::Effects;
use crate::ui::{Screen, UiAction};

const UNDER_A_PYRE: &str = "mode = 'horde'\n[[hero]]\nschools = ['fire']\nsignature = 'pyre'\n\
    [[monster]]\nkind = 'brute'\nat = [3, 3]\nhealth = 100000\nstill = true";

fn flip(rig: &mut Rig, tab: &str, switch: &str) {
    rig.app.perform(UiAction::Open(Screen::Options)).unwrap();
    [tab, switch].into_iter().for_each(|words| rig.click(words));
    rig.app.perform(UiAction::Close).unwrap();
    rig.frame();
}

fn brightness(rig: &mut Rig) -> u64 {
    rig.picture().rgb.iter().map(|&part| u64::from(part)).sum()
}

#[test]
fn each_option_is_in_force_in_a_horde_run() {
    with_rig(|rig| {
        rig.start(UNDER_A_PYRE);
        rig.app.perform(UiAction::Command(throng_core::Command::Debug(throng_core::DebugCommand::Proc))).unwrap();
        rig.wait(1.2);

        let by_signature = [Effects::Off, Effects::Reduced, Effects::Full].map(|effects| {
            rig.app.options.signature_effects = effects;
            brightness(rig)
        });
        let by_intensity = [0.0, 0.7, 1.5].map(|intensity| {
            rig.app.options.intensity = intensity;
            brightness(rig)
        });
        for levels in [by_signature, by_intensity] {
            assert!(levels.is_sorted_by(|less, more| less < more), "{by_signature:?}, {by_intensity:?}");
        }

        let with_numbers = rig.texts().count();
        flip(rig, "Game", "Damage numbers");
        assert!(rig.texts().count() < with_numbers && !rig.says("Draw calls"));
        flip(rig, "Game", "Performance panel");
        assert!(rig.says("Draw calls"));

        let felt = |rig: &mut Rig| {
            (rig.app.controls.is_pad, rig.app.session.view.scene.feedback.trauma) = (true, 0.5);
            rig.app.rumble()
        };
        assert_eq!(felt(rig), 0.5);
        flip(rig, "Controls", "Gamepad vibration");
        assert_eq!(felt(rig), 0.0);
        flip(rig, "Sound", "Sound effects");
        assert_eq!(rig.app.options.volumes().effects, 0.0);
    });
}
