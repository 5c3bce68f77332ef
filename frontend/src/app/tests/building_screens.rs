//! The screens of the stair and the siege, and how to come to them.

use super::building::{at_first_dawn, choose, point_at, start_stair};
use super::rig::Rig;
use super::screen_cases::ScreenCase;
use crate::input::Control::Key;
use crate::ui::UiAction;
use throng_core::Phase;
use winit::keyboard::KeyCode::{Digit1, Digit2, KeyB, KeyC, KeyE, KeyR, Space};

const PARTY: &str = "mode = 'stair'
structure = [
    { kind = 'fighter', at = [-5, 2] }, { kind = 'fighter', at = [-9, -4] }, { kind = 'wizard', at = [-3, 0] },
    { kind = 'cleric', at = [-5, -2] }, { kind = 'cleric', at = [3, -2] }, { kind = 'wizard', at = [5, 0] },
]";

const FORT: &str = "mode = 'siege'
structure = [
    { kind = 'turret', at = [-7, 7] }, { kind = 'turret', at = [7, 7], tier = 1 },
    { kind = 'turret', at = [7, -7], health = 90 }, { kind = 'turret', at = [-7, -7] },
    { kind = 'beacon', at = [5, 9], tier = 2 }, { kind = 'beacon', at = [-15, 3] },
    { kind = 'trap', at = [1, 15] }, { kind = 'trap', at = [-1, 15], tier = 1 },
    { kind = 'barricade', at = [3, 15] }, { kind = 'barricade', at = [5, 15] }, { kind = 'barricade', at = [-3, 15], tier = 1 },
]";

const RAIDERS: &str = "crowd = [
    { kind = 'husk', count = 50, at = [-2, 22], radius = 5, health = 90 },
    { kind = 'sapper', count = 4, at = [-20, 8], radius = 2, health = 200 },
    { kind = 'ink_wraith', count = 3, at = [16, 10], radius = 2, health = 200 },
]";

fn climbing(rig: &mut Rig) {
    rig.start(&format!("waves = true\nwave = 10\n{PARTY}"));
    rig.wait(9.0);
    choose(rig, [-3.0, 0.0]);
}

fn at_stairs_end(rig: &mut Rig, setting: &str) {
    let haste = ["mote", "wisp", "glimmer", "ember"].map(|beast| format!("{beast}.speed = 8")).join("\n");
    rig.start(&format!("waves = true\n{setting}\n[rules.beasts]\n{haste}"));
    rig.until(|rig| rig.app.end_screen_opened().is_some());
    rig.wait(4.0);
}

pub const IN_THE_TOWER: [ScreenCase; 7] = [
    ("stair_menu", "Tower defence", |rig| rig.app.options.mode = "stair".into()),
    ("stair_start", "Mote ×12", |rig| {
        start_stair(rig);
        rig.wait(1.5);
    }),
    ("stair_tile", "Not enough gold", |rig| {
        rig.start(&format!("building = true\nwave = 7\ngold = 60\n{PARTY}"));
        choose(rig, [1.0, 6.0]);
        rig.tap(&[Key(Digit2)]);
        rig.wait(0.3);
    }),
    ("stair_wave", "Magic Missile", climbing),
    ("stair_pause", "Paused", |rig| {
        climbing(rig);
        rig.app.interrupt();
    }),
    ("stair_won", "The stair is held", |rig| at_stairs_end(rig, &format!("wave = 10\nlives = 400\n{PARTY}"))),
    ("stair_lost", "The tower has fallen", |rig| at_stairs_end(rig, "mode = 'stair'\nwave = 3\nlives = 3")),
];

fn by_day(rig: &mut Rig, at: [i32; 2]) {
    rig.start(&format!("day = true\nnight = 4\n{FORT}\n[[hero]]\nat = {at:?}\nelements = {{ storm = 1 }}"));
    rig.wait(0.2);
    if rig.app.session.view.scene.hand.is_open() {
        rig.tap(&[Key(KeyC)]);
    }
    rig.wait(1.3);
}

fn by_night(rig: &mut Rig) {
    let night = "waves = true\nnight = 6\nwave = 2\nhazard = 'interference'\nevents = ['blood_moon']";
    rig.start(&format!("{night}\n{FORT}\n{RAIDERS}\n[[hero]]\nat = [0, 8]\nelements = {{ ember = 2 }}"));
    rig.tap(&[Key(KeyB)]);
    point_at(rig, [-2.0, 20.0]);
    rig.app.press(Key(Space)).unwrap();
    rig.wait(3.5);
}

fn at_sieges_end(rig: &mut Rig, setting: &str) {
    rig.start(&format!("waves = true\n{FORT}\n{setting}"));
    rig.until(|rig| rig.app.end_screen_opened().is_some());
    rig.wait(4.0);
}

pub const IN_THE_FORT: [ScreenCase; 11] = [
    ("siege_start", "Day 1 of 10", |rig| {
        rig.app.options.mode = "siege".into();
        rig.app.perform(UiAction::Play).unwrap();
        rig.tap(&[Key(Digit1)]);
        rig.wait(2.0);
    }),
    ("siege_ghost", "Shoots the nearest raider", |rig| {
        by_day(rig, [0, 5]);
        rig.tap(&[Key(Digit2)]);
        point_at(rig, [-3.0, 7.0]);
    }),
    ("siege_upgrade", "Heavy Turret", |rig| by_day(rig, [6, -5])),
    ("siege_salvage", "Hold to salvage", |rig| {
        by_day(rig, [0, 5]);
        let [x, y] = rig.battle().siege().unwrap().wrecks()[0].at;
        by_day(rig, [x as i32, y as i32 - 2]);
        rig.app.press(Key(KeyE)).unwrap();
        rig.wait(1.5);
    }),
    ("siege_dusk", "Night 4 falls", |rig| {
        by_day(rig, [0, 5]);
        rig.tap(&[Key(KeyR)]);
        rig.until(|rig| matches!(rig.battle().phase(), Phase::Dusk { .. }));
        rig.wait(2.5);
    }),
    ("siege_night", "Interference", by_night),
    ("siege_pause", "Paused", |rig| {
        by_night(rig);
        rig.app.interrupt();
    }),
    ("siege_won", "The siege is broken", |rig| {
        let rules = "[rules.raids]\nfirst = 1\na_night = 0\na_wave = 0\ncomes_over = 0.1\nboss_every = 11";
        at_sieges_end(
            rig,
            &format!(
                "night = 10\nwave = 4\n[[hero]]\n{rules}\n[rules.templates]\nall_in = {{ husk = 1000 }}\n[rules.monsters.husk]\nspeed = 20\nhealth = 5"
            ),
        );
    }),
    ("siege_lost", "The core has fallen", |rig| {
        at_sieges_end(rig, "night = 3\ncore = 1\n[[hero]]\nat = [0, -16]\n[[monster]]\nkind = 'brute'\nat = [0, 3]");
    }),
    ("siege_dawn", "Night 1 held", |rig| {
        at_first_dawn(rig);
        rig.wait(3.5);
        rig.tap(&[Key(Digit1)]);
        rig.wait(6.0);
    }),
    ("siege_menu", "Resume at dawn", |rig| {
        rig.app.perform(UiAction::ToMenu).unwrap();
        rig.app.options.mode = "siege".into();
    }),
];
