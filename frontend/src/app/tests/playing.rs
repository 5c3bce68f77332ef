//! Presses, and what comes of them.

use super::rig::{Rig, with_rig};
use crate::input::Control::{Key, Pad as Button};
use crate::input::{Action, Layout, Pad};
use crate::options::Effects;
use crate::render::Angles;
use crate::ui::{Screen, UiAction};
use glam::{Vec2, Vec3};
use throng_core::Phase;
use winit::keyboard::KeyCode::*;

#[test]
fn a_shot_lands_under_the_crosshair_at_any_range() {
    with_rig(|rig| {
        for (range, field_of_view) in [(2.0, 60.0), (5.0, 100.0), (20.0, 45.0), (65.0, 60.0)] {
            // A husk's weak spot is 0.26 m in radius, 1.36 m up and 0.18 m ahead, and doubles the rail's 55.
            let targets = [(Vec3::new(0.0, range - 0.18, 1.36), 110.0), (Vec3::new(0.0, range, 0.6), 55.0)];
            for (target, damage) in targets.into_iter().chain([(Vec3::new(0.9, range, 1.0), 0.0)]) {
                rig.start(&format!(
                    "[[hero]]\ngun = 'rail'\n[[monster]]\nkind = 'husk'\nat = [0, {range}]\nhealth = 500\nstill = true"
                ));
                (rig.app.options.field_of_view, rig.app.options.aim_assist) = (field_of_view, false);
                for _ in 0..30 {
                    rig.app.session.angles = Angles::toward(target - rig.app.camera().eye);
                }
                assert!(rig.app.camera().project(target, 1.5).unwrap().abs_diff_eq(Vec2::splat(0.5), 1e-3));
                rig.tap(&[Key(Space)]);
                rig.wait(0.1);
                assert_eq!(rig.warden().damage, damage, "at {target}");
            }
        }
    });
}

#[test]
fn no_option_and_no_drawing_changes_the_fight() {
    let fight = "arena = 'standard'\nwaves = true\nwave = 9\n[[hero]]\nelements = { storm = 3 }\nat = [0, -6]\n\
        [[hero]]\nelements = { frost = 3 }\nat = [3, 3]\n[[crowd]]\nkind = 'husk'\ncount = 200\nat = [0, 14]\nradius = 6";
    with_rig(|rig| {
        let hashes = [None, Some(Effects::Off), Some(Effects::Full)].map(|drawn| {
            rig.start(fight);
            rig.app.options.aim_assist = false;
            rig.app.press(Key(Space)).unwrap();
            for _ in 0..8 {
                rig.wait(0.25);
                if let Some(effects) = drawn {
                    let options = &mut rig.app.options;
                    (options.effects, options.performance_panel, options.field_of_view) = (effects, true, 90.0);
                    rig.frame();
                }
            }
            assert!(rig.warden().kills > 0);
            rig.app.session.game.hash().unwrap()
        });
        assert_eq!(hashes, [hashes[0]; 3]);
    });
}

#[test]
fn a_gamepad_alone_sets_up_a_run_plays_it_and_comes_back() {
    with_rig(|rig| {
        let tap = |rig: &mut Rig, pads: &[Pad]| rig.tap(&pads.iter().copied().map(Button).collect::<Vec<_>>());
        tap(rig, &[Pad::Down, Pad::Down, Pad::Right, Pad::Up, Pad::Up, Pad::South]);
        assert_eq!(rig.battle().wardens().len(), 3);
        tap(rig, &[Pad::Right]);
        rig.wait(0.1);
        assert_eq!(rig.battle().rules().elements()[rig.warden().lines[0].element], "frost");

        let (start, ahead) = (Vec2::from(rig.warden().at), rig.app.session.angles.ahead());
        rig.app.tilt_sticks([Vec2::NEG_Y, Vec2::ZERO]);
        rig.wait(1.0);
        rig.app.tilt_sticks([Vec2::ZERO; 2]);
        assert!(Vec2::from(rig.warden().at).abs_diff_eq(start - ahead * 5.0, 0.1));
        tap(rig, &[Pad::RightTrigger]);
        rig.wait(0.05);
        assert!(rig.app.rumble() > 0.0);

        tap(rig, &[Pad::Start, Pad::Down, Pad::Down, Pad::Down, Pad::South]);
        assert!(rig.says("Press again") && rig.battle().phase() != Phase::Lost);
        tap(rig, &[Pad::South]);
        assert_eq!(rig.battle().phase(), Phase::Lost);
        rig.wait(1.5);
        tap(rig, &[Pad::Right, Pad::South]);
        assert!(rig.says("Hold the fire until dawn"));
    });
}

#[test]
fn the_mouse_alone_changes_an_option_and_shops() {
    with_rig(|rig| {
        ["Options", "Controls", "Invert up and down", "Back"].into_iter().for_each(|words| rig.click(words));
        assert!(rig.app.options.invert_look && rig.app.screens.open.is_empty());
        rig.start("breather = true\n[[hero]]\ncoins = 15\nelements = { storm = 1 }");
        rig.wait(4.0);
        for words in ["10", "Free"] {
            rig.click(words);
            rig.wait(2.0);
        }
        assert_eq!((rig.warden().coins, rig.battle().offer(0).unwrap().has_free_pick), (5, false));
    });
}

#[test]
fn a_gamepad_takes_the_fifth_card_that_changed_rules_deal() {
    with_rig(|rig| {
        rig.start("breather = true\nrules.deck.hand = 5\n[[hero]]\nelements = { storm = 1 }");
        rig.wait(0.05);
        [Pad::East, Pad::Up, Pad::East].into_iter().for_each(|pad| rig.app.press(Button(pad)).unwrap());
        rig.wait(0.05);
        let taken: Vec<bool> = rig.battle().offer(0).unwrap().cards.iter().map(|card| card.taken).collect();
        assert_eq!((taken, rig.app.scene().hand.is_folded), (vec![false, false, false, false, true], true));
    });
}

#[test]
fn unaffordable_cards_shake_once_the_free_one_is_taken() {
    with_rig(|rig| {
        rig.start("breather = true\n[[hero]]\nelements = { storm = 1 }");
        rig.wait(1.0);
        let shaken =
            |rig: &Rig| Vec::from_iter(rig.app.scene().hand.places.iter().map(|place| place.became_too_dear > 0.0));
        assert_eq!(shaken(rig), [false; 3]);
        rig.tap(&[Key(Digit2)]);
        rig.wait(0.05);
        assert_eq!(shaken(rig), [true, false, true]);
    });
}

#[test]
fn a_rebound_key_works_and_its_old_one_does_not() {
    with_rig(|rig| {
        rig.app.perform(UiAction::Open(Screen::Options)).unwrap();
        rig.tap(&[ArrowLeft, ArrowDown, Enter, KeyI, Escape].map(Key));
        assert_eq!(rig.app.options.bindings.action(Layout::Warden, Key(KeyI)), Some(Action::Forward));
        for (key, walked) in [(KeyW, 0.0), (KeyI, 2.5)] {
            rig.start("[[hero]]");
            rig.app.press(Key(key)).unwrap();
            rig.wait(0.5);
            assert!((rig.warden().at[1] - walked).abs() < 0.1);
        }
    });
}

#[test]
fn lost_focus_pauses_the_run_and_lets_go_of_every_key() {
    with_rig(|rig| {
        rig.start("[[hero]]");
        rig.app.press(Key(KeyW)).unwrap();
        rig.wait(0.2);
        rig.app.interrupt();
        let (tick, at) = (rig.battle().tick(), rig.warden().at);
        rig.wait(0.5);
        assert!(rig.battle().tick() == tick && rig.app.wants_cursor() && rig.says("Paused"));
        rig.tap(&[Key(Escape)]);
        rig.wait(0.5);
        assert_eq!((rig.battle().tick(), rig.warden().at, rig.app.wants_cursor()), (tick + 30, at, false));
    });
}

#[test]
fn the_menu_warns_one_who_would_play_a_dense_night_alone() {
    with_rig(|rig| {
        for (bots, density, warns) in [(0, 10, true), (1, 10, false), (0, 1, false)] {
            (rig.app.options.bots, rig.app.options.density) = (bots, Some(density));
            rig.wait(0.1);
            assert_eq!(rig.says("Very hard alone"), warns);
        }
    });
}

#[test]
fn the_menu_names_the_version() {
    with_rig(|rig| assert!(rig.says(env!("CARGO_PKG_VERSION"))));
}
