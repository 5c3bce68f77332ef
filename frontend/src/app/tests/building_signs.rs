//! What the stair and the siege show and play of their fights.

use super::rig::{Rig, with_rig};
use crate::audio::Track;
use crate::input::Control::Key;
use crate::presentation::music::MusicSelector;
use crate::presentation::numbers::NUMBER_LASTS;
use winit::keyboard::KeyCode::{KeyB, KeyR};

#[test]
fn a_miss_a_save_and_an_immunity_are_each_written_over_the_beast() {
    with_rig(|rig| {
        for (class, word) in [("fighter", "MISS"), ("cleric", "SAVED"), ("wizard", "IMMUNE")] {
            rig.start(&format!(
                "mode = 'stair'\nmonster = [{{ kind = 'ember', still = true, health = 900 }}]\n\
                structure = [{{ kind = '{class}', at = [-13, -4] }}]"
            ));
            let is_written = (0..60).any(|_| {
                rig.wait(0.5);
                rig.frame();
                rig.texts().any(|text| text.galley.text() == word)
            });
            assert!(is_written, "{word}");
        }
    });
}

#[test]
fn a_forts_damage_numbers_are_few_and_soon_gone() {
    with_rig(|rig| {
        let turrets: Vec<_> =
            (0..20).map(|nth| format!("{{ kind = 'turret', at = [{}, 15] }}", nth * 2 - 19)).collect();
        rig.start(&format!(
            "mode = 'siege'\nhero = [{{}}]\nstructure = [{}]\n\
            monster = [{{ kind = 'husk', at = [-19, 18], count = 20, step = [2, 0], still = true, health = 20 }}]",
            turrets.join(", ")
        ));
        let shown = |rig: &Rig| rig.app.session.view.scene.numbers.shown.len();
        rig.wait(0.2);
        assert!((1..20).contains(&shown(rig)), "{}", shown(rig));
        rig.until(|rig| rig.battle().alive() == 0);
        rig.wait(NUMBER_LASTS + 0.1);
        assert_eq!(shown(rig), 0);
    });
}

#[test]
fn with_no_wreck_in_view_a_signpost_says_how_far_the_nearest_is() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nday = true\nhero = [{ elements = { storm = 1 } }]\nrules.wrecks.nearest = 50");
        rig.wait(0.1);
        assert!(rig.says("Wreck  50 m"));
    });
}

#[test]
fn a_braced_wall_glows_until_the_brace_ends() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nhero = [{ at = [0, 8] }]");
        let blue = |rig: &mut Rig| {
            let image = rig.picture();
            let wall = rig.app.camera().project(glam::vec3(-7.0, 11.0, 1.5), rig.app.session.view.aspect).unwrap();
            let pixel = (wall * image.size.as_vec2()).as_uvec2();
            i32::from(image.rgb[3 * (pixel.y * image.size.x + pixel.x) as usize + 2])
        };
        let plain = blue(rig);
        rig.tap(&[Key(KeyB)]);
        rig.wait(1.0);
        assert!(blue(rig) > plain + 15);
        rig.wait(9.5);
        assert!((blue(rig) - plain).abs() < 5);
    });
}

#[test]
fn the_nights_music_comes_in_over_the_whole_dusk() {
    with_rig(|rig| {
        rig.start("mode = 'siege'\nday = true\nhero = [{ elements = { storm = 1 } }]");
        let music = |rig: &Rig| {
            (
                MusicSelector::default().track(
                    &*rig.app.session.view.mode,
                    Some((rig.battle(), 0)),
                    &rig.app.options,
                    0.0,
                ),
                rig.app.session.view.mode.crossfade(rig.battle()),
            )
        };
        assert_eq!(music(rig), (Some(rig.app.options.track), None));
        rig.tap(&[Key(KeyR)]);
        rig.wait(0.1);
        assert_eq!(music(rig), (Some(Track::ALL[1]), Some(5.0)));
    });
}
