//! The screens of a horde run and of the Elementalist in a siege, and how to come to them.

use super::building::point_at;
use super::choosing::{STUDENT, at_site, fallen, levelled_together};
use super::rig::Rig;
use super::screen_cases::ScreenCase;
use crate::input::Control::Key;
use crate::ui::{Screen, UiAction};
use throng_core::{Command, Gifts};
use winit::keyboard::KeyCode::{ArrowLeft, ArrowRight, Digit1, Digit2, Digit5, Digit6, Digit7, F5, KeyM, KeyR, KeyT};

const VETERAN: &str = "mode = 'horde'
arena = 'ashen_heath'
waves = true
wave = 10
level = 16
rules.run.xp_a_level = 100
crowd = [{ kind = 'husk', count = 70, health = 900, at = [9, 4], radius = 5 }]
[[hero]]
schools = ['fire', 'shadow', 'holy', 'fire']
might = ['fireball']
coins = 1240
health = 96
signature = 'verdict'
tier = 6
weapons = { darts = 7, orbital_blades = 3, patchwork_sigil = 2, crimson_tether = 1 }
passives = { power = 5, vitality = 2, swiftness = 1, focus = 3, attraction = 1 }
consumables = { health = 3, vigor = 2, ward = 1 }
runes = ['ember_rune', 'spark_rune']
relic = 'holy_ring'";

fn fighting(rig: &mut Rig) {
    rig.start(VETERAN);
    rig.wait(0.1);
    point_at(rig, [8.0, 4.0]);
    rig.tap(&[Digit5, Digit6, KeyR].map(Key));
    rig.wait(0.7);
}

fn paused(rig: &mut Rig, tab: usize) {
    fighting(rig);
    rig.app.interrupt();
    rig.app.painter.canvas.focus.tab = tab;
}

pub const IN_THE_ARENA: [ScreenCase; 12] = [
    ("horde_evolution", "Needle Storm", |rig| {
        rig.start(&format!("{STUDENT}\nweapons = {{ darts = 7, gust = 4 }}\npassives = {{ fury = 1 }}"));
        rig.tap(&[Key(Digit7)]);
        rig.wait(1.5);
    }),
    ("horde_start", "Contract 1", |rig| {
        (rig.app.options.mode, rig.app.options.bots) = ("horde".into(), 0);
        rig.app.perform(UiAction::Play).unwrap();
        rig.wait(1.0);
        rig.tap(&[Key(Digit1)]);
        rig.wait(1.0);
    }),
    ("horde_climax", "Raise Skeleton is ready in", |rig| {
        fighting(rig);
        rig.tap(&[Key(KeyR)]);
        rig.wait(0.1);
    }),
    ("horde_site", "Stay inside", |rig| {
        at_site(rig, "altar", "spells = ['flame_burst', 'phoenix']");
        rig.app.press(Key(KeyR)).unwrap();
        rig.wait(0.35);
    }),
    ("horde_map", "Runic Resonance", |rig| {
        fighting(rig);
        rig.tap(&[Key(KeyM)]);
    }),
    ("horde_telemetry", "Uptime", |rig| {
        rig.start(STUDENT);
        rig.tap(&[KeyT, F5].map(Key));
        rig.wait(0.5);
    }),
    ("horde_pause", "Fireball + Might", |rig| paused(rig, 0)),
    ("horde_build", "Orbital Blades", |rig| paused(rig, 1)),
    ("horde_damage", "Darts", |rig| paused(rig, 2)),
    ("horde_signature", "Damage avoided", |rig| paused(rig, 3)),
    ("horde_keys", "Combo spell", |rig| {
        rig.start(STUDENT);
        rig.app.perform(UiAction::Open(Screen::Options)).unwrap();
        rig.tap(&[Key(ArrowLeft)]);
    }),
    ("siege_caster", "Shoots the nearest raider", |rig| {
        rig.start("mode = 'siege'\nday = true\n[[hero]]\nat = [0, 5]\nschools = ['nature']\nspells = ['sanctuary']");
        rig.wait(0.1);
        rig.tap(&[KeyR, Digit2].map(Key));
        point_at(rig, [-5.0, 7.0]);
    }),
];

pub const CHOICES: [ScreenCase; 7] = [
    ("choice_school", "Burning Soul", |rig| {
        rig.start("mode = 'horde'\narena = 'ashen_heath'\n[[hero]]");
        rig.wait(1.5);
    }),
    ("choice_six_schools", "Raise Skeleton", |rig| {
        rig.start("mode = 'horde'\narena = 'pale_summit'\n[[hero]]");
        rig.app.perform(UiAction::Command(Command::Attune(Gifts { schools: u16::MAX, ..Gifts::default() }))).unwrap();
        rig.wait(1.5);
    }),
    ("choice_level", "Take a card", |rig| {
        rig.start(&format!(
            "{STUDENT}\nweapons = {{ darts = 6, gust = 3, orbital_blades = 3 }}\npassives = {{ power = 2 }}"
        ));
        rig.tap(&[Key(Digit7)]);
        rig.wait(1.5);
        rig.tap(&[Key(ArrowRight)]);
    }),
    ("choice_chest", "Chest", |rig| {
        at_site(rig, "vault", "");
        rig.wait(2.5);
    }),
    ("choice_merchant", "Bought", |rig| {
        at_site(rig, "market", "coins = 240");
        rig.wait(1.5);
        rig.tap(&[Key(Digit1)]);
        rig.wait(1.0);
    }),
    ("choice_revive", "Rise Again", fallen),
    ("choice_queue", "Arcane Link", |rig| {
        rig.app.perform(UiAction::ToMenu).unwrap();
        let folder = tempfile::tempdir().unwrap();
        levelled_together(rig, &mut Rig::new(folder.path()));
    }),
];
