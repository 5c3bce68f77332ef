//! The Elementalist's presses, and what comes of them.

use super::building::point_at;
use super::rig::{Rig, with_rig};
use crate::input::Control::{Key, Mouse, Pad as Button};
use crate::input::{Action, Layout, Pad};
use crate::ui::{Screen, UiAction};
use glam::Vec2;
use throng_core::Phase;
use throng_core::modes::horde::HeroView;
use throng_core::view::CasterView;
use winit::event::MouseButton;
use winit::keyboard::KeyCode::*;

/// With no weapon, so that all damage is by the player's presses.
const PYROMANCER: &str = "mode = 'horde'\n[[hero]]\nschools = ['fire', 'fire', 'fire', 'fire']\nweapons = {}";

pub fn caster(rig: &Rig) -> CasterView {
    rig.battle().caster(rig.app.session.seat()).unwrap()
}

pub fn hero(rig: &Rig) -> HeroView {
    rig.battle().horde().unwrap().hero(rig.battle(), rig.app.session.seat()).unwrap()
}

fn dealt(rig: &Rig, source: &str) -> f32 {
    caster(rig).damage_by.iter().find(|each| each.0 == source).unwrap().1
}

fn dummy([x, y]: [i32; 2]) -> String {
    format!("[[monster]]\nkind = 'brute'\nat = [{x}, {y}]\nhealth = 5000\nstill = true")
}

/// The first of its listed figures, with Burning Soul's fifth.
fn burning(rig: &Rig, spell: usize, figure: usize) -> f32 {
    rig.battle().rules().spell_figures(spell, false, false)[figure].1 * 1.2
}

#[test]
fn the_mouse_aims_the_staff_and_spells_and_a_refused_spell_says_why() {
    with_rig(|rig| {
        rig.start(&format!("{PYROMANCER}\nmana = 60\n{}", dummy([8, 3])));
        rig.wait(0.1);
        point_at(rig, [8.0, 3.0]);
        rig.tap(&[Mouse(MouseButton::Left), Key(KeyQ)]);
        rig.wait(0.7);
        assert!(dealt(rig, "staff") > 0.0 && (dealt(rig, "fireball") - burning(rig, 0, 0)).abs() < 0.1);

        for (key, words) in [(KeyQ, "Fireball is ready in"), (KeyC, "Not enough mana: Phoenix")] {
            let mana = caster(rig).mana;
            rig.tap(&[Key(key)]);
            rig.wait(0.05);
            assert!(rig.says(words) && caster(rig).mana > mana, "{words}");
        }
    });
}

#[test]
fn a_held_spell_goes_as_its_key_comes_up_or_the_window_is_left_and_a_second_press_ends_the_phoenix() {
    with_rig(|rig| {
        rig.start(&format!("{PYROMANCER}\nmana = 500\n{}", dummy([3, 0])));
        rig.app.press(Key(KeyF)).unwrap();
        rig.wait(0.5);
        assert!(rig.says("Hold") && dealt(rig, "flame_burst") == 0.0);
        rig.until(|rig| caster(rig).charge.unwrap().is_flashing);
        assert!(rig.says("Now!"));
        rig.app.release(Key(KeyF));
        rig.wait(0.2);
        assert!((dealt(rig, "flame_burst") - burning(rig, 2, 1)).abs() < 0.1);

        point_at(rig, [-16.0, 0.0]);
        rig.tap(&[Key(KeyC)]);
        rig.until(|rig| caster(rig).slots[3].unwrap().can_end);
        rig.tap(&[Key(KeyC)]);
        rig.wait(0.2);
        // Had it flown on, its dive would have been out of reach.
        assert!(dealt(rig, "phoenix") >= burning(rig, 3, 0));

        rig.start(PYROMANCER);
        rig.app.press(Key(KeyF)).unwrap();
        rig.wait(0.2);
        rig.app.interrupt();
        rig.tap(&[Key(Escape)]);
        rig.wait(0.05);
        assert!(caster(rig).charge.is_none() && caster(rig).slots[2].unwrap().wait > 0.0);
    });
}

#[test]
fn a_gamepad_aims_by_its_tilt_or_at_the_nearest_and_casts_drinks_and_opens_the_map() {
    with_rig(|rig| {
        let aim = |rig: &Rig| rig.app.session.view.scene.cursor.unwrap().at;
        rig.start(&format!("{PYROMANCER}\nhealth = 10\nconsumables = {{ health = 2 }}\n{}", dummy([-6, -6])));
        rig.app.tilt_sticks([Vec2::ZERO, Vec2::X]);
        rig.wait(0.1);
        let far = aim(rig);
        rig.app.tilt_sticks([Vec2::ZERO, Vec2::X * 0.6]);
        rig.wait(0.1);
        assert!(far.y == 0.0 && (3.0..far.x - 3.0).contains(&aim(rig).x));
        rig.app.tilt_sticks([Vec2::ZERO; 2]);
        rig.wait(0.1);
        assert!(aim(rig).abs_diff_eq(Vec2::splat(-6.0), 0.1));

        rig.tap(&[Button(Pad::LeftTrigger), Button(Pad::Left)]);
        rig.wait(0.05);
        assert!(rig.app.rumble() > 0.0 && rig.warden().health > 10.0 && hero(rig).consumables[0].0 == 1);
        rig.wait(0.7);
        assert!(dealt(rig, "fireball") > 0.0);

        rig.tap(&[Button(Pad::West)]);
        let tick = rig.battle().tick();
        rig.wait(0.2);
        assert!(rig.says("Close the map") && rig.battle().tick() == tick);
        rig.tap(&[Button(Pad::East)]);
        rig.wait(0.2);
        assert_eq!(rig.battle().tick(), tick + 12);
    });
}

#[test]
fn the_keys_that_try_a_signature_out_work_only_beside_the_performance_panel() {
    with_rig(|rig| {
        rig.start(PYROMANCER);
        let state = |rig: &mut Rig| {
            rig.tap(&[F7, F6, F5].map(Key));
            rig.wait(0.1);
            let signature = hero(rig).signature;
            (signature.signature, signature.tier, signature.telemetry.procs)
        };
        assert_eq!(state(rig), (0, 1, 0));
        rig.tap(&[Key(KeyT)]);
        assert_eq!(state(rig), (1, 2, 1));
        assert!(rig.says("Pyre II") && rig.says("earns nothing"));
    });
}

#[test]
fn a_spell_is_rebound_without_moving_the_wardens_keys() {
    with_rig(|rig| {
        rig.start(PYROMANCER);
        rig.app.perform(UiAction::Open(Screen::Options)).unwrap();
        ["Keys", "First spell"].into_iter().for_each(|words| rig.click(words));
        rig.tap(&[KeyE, Escape, KeyQ].map(Key));
        rig.wait(0.1);
        assert_eq!(caster(rig).slots[0].unwrap().wait, 0.0);
        rig.tap(&[Key(KeyE)]);
        rig.wait(0.1);
        assert!(caster(rig).slots[0].unwrap().wait > 0.0);
        assert_eq!(rig.app.options.bindings.action(Layout::Warden, Key(KeyE)), Some(Action::Use));
    });
}

#[test]
fn in_a_siege_the_elementalist_casts_builds_mends_with_an_apple_and_ends_the_day() {
    with_rig(|rig| {
        rig.start(
            "mode = 'siege'\nday = true\nstructure = [{ kind = 'turret', at = [3, 5], health = 10 }]\n\
            [[hero]]\nat = [1, 5]\nschools = ['nature']\n[rules.effects]\napple = { within = 0.1, repair = 25 }\n\
            healing_tree = { every = { apple = 0.5 } }",
        );
        rig.wait(0.1);
        point_at(rig, [0.0, 5.0]);
        let in_hand = |rig: &Rig| rig.app.session.view.scene.cursor.unwrap().design;
        rig.tap(&[Key(Digit2)]);
        assert_eq!(in_hand(rig), Some(1));
        rig.app.press(Key(KeyQ)).unwrap();
        rig.wait(0.1);
        assert!(in_hand(rig).is_none() && caster(rig).slots[0].unwrap().wait == 0.0);

        rig.tap(&[Key(KeyQ), Key(KeyR)]);
        rig.until(|rig| !rig.battle().apples().is_empty());
        for words in ["Take the apple", "Mend it with the apple"] {
            assert!(rig.says(words));
            rig.tap(&[Key(KeyE)]);
            rig.wait(0.1);
        }
        assert_eq!(rig.battle().siege().unwrap().buildings(rig.battle())[0].part.health, 35.0);
        assert!(!rig.warden().ready);
        rig.tap(&[Key(Enter)]);
        rig.until(|rig| matches!(rig.battle().phase(), Phase::Dusk { .. }));
    });
}

#[test]
fn the_arrows_walk_the_elementalist_and_ijkl_aim() {
    with_rig(|rig| {
        rig.start(PYROMANCER);
        rig.wait(0.1);
        let start = Vec2::from(rig.warden().at);
        [ArrowRight, KeyJ].into_iter().for_each(|key| rig.app.press(Key(key)).unwrap());
        rig.wait(0.5);
        let (at, aim) = (Vec2::from(rig.warden().at), rig.app.scene().cursor.unwrap().at);
        assert!(at.x > start.x + 1.0 && at.y == start.y && aim.x < at.x - 1.0, "{start} {at} {aim}");
    });
}

#[test]
fn a_held_key_casts_again_and_the_option_casts_with_no_key() {
    with_rig(|rig| {
        let scenario = format!("mode = 'horde'\n[[hero]]\nschools = ['fire']\nweapons = {{}}\n{}", dummy([6, 0]));
        rig.start(&scenario);
        rig.wait(0.1);
        point_at(rig, [6.0, 0.0]);
        let (cooldown, each) = (rig.battle().rules().spells()[0].cooldown, burning(rig, 0, 0));
        rig.app.press(Key(KeyQ)).unwrap();
        rig.wait(cooldown + 0.8);
        assert_eq!((dealt(rig, "fireball") / each).round(), 2.0);

        rig.start(&scenario);
        rig.wait(1.0);
        assert_eq!(dealt(rig, "fireball"), 0.0);
        rig.app.options.auto_cast = true;
        rig.wait(0.8);
        assert_eq!((dealt(rig, "fireball") / each).round(), 1.0);
    });
}

#[test]
fn either_hero_dashes_by_key_or_button_the_way_that_she_walks() {
    with_rig(|rig| {
        for (scenario, control) in
            [(PYROMANCER, Key(ShiftLeft)), (PYROMANCER, Button(Pad::East)), ("hero = [{}]", Key(ShiftLeft))]
        {
            rig.start(scenario);
            rig.app.press(Key(KeyD)).unwrap();
            rig.tap(&[control]);
            rig.wait(0.3);
            let [east, north] = rig.warden().at;
            assert!((6.9..8.5).contains(&east) && north.abs() < 0.1, "{control:?}: {east}, {north}");
        }
    });
}

#[test]
fn a_hint_goes_as_soon_as_the_player_has_done_what_it_asks() {
    with_rig(|rig| {
        (rig.app.options.hints, rig.app.options.hints_seen) = (true, Default::default());
        rig.start(PYROMANCER);
        rig.tap(&[Key(KeyQ)]);
        rig.wait(0.1);
        assert!(rig.says("Staff, which costs no mana"));
        rig.tap(&[Key(KeyW), Key(Space)]);
        for _ in 0..4 {
            rig.wait(0.05);
            assert!(!rig.says("Staff, which costs no mana") && !rig.says("casts your first spell"));
        }
    });
}
