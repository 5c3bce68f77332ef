//! Every screen, and how to come to it.

use super::continuing::in_a_wave;
use super::parties::{gather, open_lobby, toast, until};
use super::rig::{GPU, Rig};
use crate::input::Control::{self, Key};
use crate::ui::{Screen, UiAction};
use throng_core::view::CardFace;
use throng_core::{Command, Rules};
use winit::keyboard::KeyCode::{ArrowRight, Digit1, Digit2, KeyC, KeyQ, KeyR, Space};

const PARTY: &str = r#"
arena = "standard"
[[hero]]
at = [-6, 6]
tier = 2
coins = 75
elements = { storm = 2, ember = 1 }
cards = { heavy_rounds = 3, hair_trigger = 2, marksman = 1, attunement = 1, second_wind = 1, field_medic = 1, lance = 1 }
[[hero]]
at = [4, -3]
gun = "rail"
elements = { frost = 2 }
[[hero]]
at = [-4, -2]
gun = "scattergun"
elements = { ember = 2 }
[[hero]]
at = [-3, -6]
elements = { frost = 1 }
"#;

const HORDE: &str = r#"
[[crowd]]
kind = "husk"
count = 60
health = 120
at = [10, -8]
radius = 6
[[crowd]]
kind = "spitter"
count = 4
health = 400
at = [-3, -9]
radius = 3
[[monster]]
kind = "colossus"
at = [13, -2]
"#;

fn tab(rig: &mut Rig, dialog: Screen, tab: usize) {
    rig.app.perform(UiAction::Open(dialog)).unwrap();
    rig.tap(&vec![Key(ArrowRight); tab]);
}

fn hold(rig: &mut Rig, control: Control, seconds: f32) {
    rig.app.press(control).unwrap();
    rig.wait(seconds);
}

fn fight(rig: &mut Rig) {
    rig.start(&format!("waves = true\nwave = 12\n{PARTY}{HORDE}"));
    hold(rig, Key(Space), 2.4);
}

fn hand(rig: &mut Rig, seconds: f32) {
    let timeline = "[rules.deck]\ncommon.chance = 0.3\nrare.chance = 0.35\nepic.chance = 0.35\n";
    rig.start(&format!("breather = true\nwave = 6\nseed = 4\n{PARTY}{timeline}"));
    rig.wait(seconds);
}

fn capstone(rig: &mut Rig) {
    rig.start(
        "arena = 'standard'\nbreather = true\nwave = 3\n[[hero]]\nat = [0, -9]\nelements = { frost = 2 }\n\
        [rules]\ndeck.surge_chance = 1\nelements.frost.shatter.points = 5",
    );
    let cards = rig.battle().offer(0).unwrap().cards;
    let place = cards.iter().position(|card| matches!(card.face, CardFace::Surge { .. })).unwrap() as u8;
    rig.app.perform(UiAction::Command(Command::TakeCard { place })).unwrap();
    rig.wait(1.6);
}

fn dawn(rig: &mut Rig) {
    let rules =
        "[rules]\nmonsters.colossus.health = 200\nwaves = { first = 1, more = 0, nearest = 8, furthest = 10 }\n";
    rig.start(&format!("waves = true\nwave = 15\n{PARTY}{rules}"));
    while rig.app.end_screen_opened().is_none() {
        assert!(rig.battle().tick() < 60 * 60);
        hold(rig, Key(Space), 0.5);
    }
    rig.wait(5.0);
}

/// Its name, words that it must show in English, and the way there from the menu.
pub type ScreenCase = (&'static str, &'static str, fn(&mut Rig));

pub const OVER_THE_MENU: [ScreenCase; 17] = [
    ("menu", "Hold the fire until dawn", |_| ()),
    ("help_night", "Spend your coins", |rig| tab(rig, Screen::Help, 0)),
    ("help_siege", "Salvage by day", |rig| tab(rig, Screen::Help, 1)),
    ("help_stair", "Every attack is rolled", |rig| tab(rig, Screen::Help, 2)),
    ("help_horde", "Gather gems", |rig| tab(rig, Screen::Help, 3)),
    ("help_controls", "Take a card", |rig| tab(rig, Screen::Help, 4)),
    ("help_elements", "Chain Shock", |rig| tab(rig, Screen::Help, 5)),
    ("help_monsters", "Skitter", |rig| tab(rig, Screen::Help, 6)),
    ("options_game", "Language", |rig| tab(rig, Screen::Options, 0)),
    ("options_display", "Render scale", |rig| tab(rig, Screen::Options, 1)),
    ("options_comfort", "Field of view", |rig| tab(rig, Screen::Options, 2)),
    ("options_sound", "Music volume", |rig| tab(rig, Screen::Options, 3)),
    ("options_controls", "Mouse sensitivity", |rig| tab(rig, Screen::Options, 4)),
    ("options_keys", "Reset all", |rig| tab(rig, Screen::Options, 5)),
    ("credits", "SRD 5.2.1", |rig| tab(rig, Screen::Credits, 0)),
    ("stress", "Measure and save", |rig| {
        rig.click("Stress test");
        rig.wait(1.0);
        let timed = rig.app.screens.stress.as_mut().unwrap().readings.timed.iter_mut();
        timed.flat_map(|tick| &mut tick.stages).for_each(|stage| stage.ms = 1.25);
    }),
    ("trouble", "About your saves", |rig| {
        let path = "C:\\Users\\Player\\AppData\\Roaming\\throng\\careers.damaged-1.json";
        rig.app.alerts.warn(crate::text::say!(rig.app.text, "trouble-restored", path = path));
        rig.app.show_warnings();
    }),
];

pub const IN_A_RUN: [ScreenCase; 14] = [
    ("element_pick", "Pick your element", |rig| {
        rig.app.perform(UiAction::Play).unwrap();
        rig.wait(2.0);
    }),
    ("gathering", "when you are ready", |rig| {
        rig.app.perform(UiAction::Play).unwrap();
        rig.tap(&[Key(Digit1)]);
        rig.wait(1.5);
    }),
    ("wave", "Colossus", fight),
    ("performance", "Draw calls", |rig| {
        rig.app.options.performance_panel = true;
        fight(rig);
        rig.app.stats.ticks.clear();
    }),
    ("pause", "Shots a second", |rig| {
        fight(rig);
        rig.app.interrupt();
    }),
    ("down", "You are down", |rig| {
        rig.start(&format!("waves = true\n{}{HORDE}", PARTY.replacen("coins = 75", "health = 0", 1)));
        rig.wait(1.0);
    }),
    ("deal", "Wave 6 cleared", |rig| hand(rig, 1.4)),
    ("hand", "Take a card", |rig| hand(rig, 4.5)),
    ("shop", "Buy more", |rig| {
        hand(rig, 4.5);
        rig.tap(&[Key(Digit2)]);
        rig.wait(1.2);
    }),
    ("rack", "Drill Bolts", |rig| {
        rig.start(&format!("breather = true\nwave = 6\n{}", PARTY.replace("[-6, 6]", "[0.6, 3.6]")));
        rig.wait(0.1);
        rig.tap(&[Key(KeyC)]);
        rig.app.session.angles.yaw = -0.5;
        rig.wait(0.5);
    }),
    ("capstone", "dies frozen bursts", capstone),
    ("dawn", "On to Endless", dawn),
    ("defeat", "The fire is out", |rig| {
        rig.start("waves = true\n[[hero]]\nhealth = 1\n[[monster]]\nkind = 'brute'\nat = [0, 3]");
        rig.until(|rig| rig.app.end_screen_opened().is_some());
        rig.wait(1.5);
    }),
    ("given_up", "Run ended", |rig| {
        fight(rig);
        rig.app.perform(UiAction::GiveUp).unwrap();
        rig.wait(1.5);
    }),
];

fn with_replays(rig: &mut Rig) {
    let folder = rig.app.player.saves.folder.clone();
    if rig.app.player.replays.is_empty() {
        in_a_wave(&GPU, &folder).app.close();
    }
    rig.app.perform(UiAction::Open(Screen::Replays)).unwrap();
    rig.settle();
}

/// Plays `then` as the host, with a guest who is gone by the time of the picture.
fn hosting(rig: &mut Rig, then: impl FnOnce(&mut [&mut Rig; 2])) {
    rig.app.perform(UiAction::ToMenu).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut guest = Rig::new(folder.path());
    guest.app.options.name = "Gilberto".into();
    gather(rig, &mut guest);
    rig.app.party.form.public_address = "203.0.113.7:27960".into();
    then(&mut [rig, &mut guest]);
}

pub const IN_A_PARTY: [ScreenCase; 7] = [
    ("coop", "Join a party", |rig| {
        rig.app.perform(UiAction::Open(Screen::Coop)).unwrap();
        rig.app.party.form.addresses = vec![[192, 168, 1, 20].into()];
        rig.app.party.form.invite = "203.0.113.7:27960/K7QM-2XRD-9FWB".into();
    }),
    ("replays", "Unfinished", with_replays),
    ("menu_continue", "New run", |_| ()),
    ("watch", "Camera", |rig| {
        rig.app.perform(UiAction::Watch(0)).unwrap();
        rig.wait(1.5);
    }),
    ("lobby", "Gilberto", |rig| hosting(rig, |_| ())),
    ("latecomer", "a card that you missed", |rig| {
        let folder = tempfile::tempdir().unwrap();
        let changes = "pace = { gathering = 0, first_wave = 0, cards = 0, breather = 1 }\nwaves = { first = 1, more = 0, nearest = 6, furthest = 8 }";
        let mut host = Rig::on(&GPU, folder.path(), Rules::night().with_changes("short", changes).unwrap());
        host.app.options.name = "Hana".into();
        open_lobby(&mut host);
        host.app.perform(UiAction::Play).unwrap();
        host.tap(&[Key(Digit1), Key(KeyR)]);
        while host.battle().wave() < 2 {
            assert!(host.battle().tick() < 3600);
            host.wait(0.1);
        }
        toast(&host, rig);
        let rigs = &mut [&mut host, rig];
        until(rigs, |rigs| rigs[1].app.run.is_some());
        rigs[1].tap(&[Key(Digit2), Key(KeyQ)]);
        until(rigs, |rigs| rigs[1].warden().shelter.is_some_and(|left| left < 18.0));
    }),
    ("party_pause", "Paused by Gilberto", |rig| {
        hosting(rig, |rigs| {
            rigs[0].app.perform(UiAction::Play).unwrap();
            until(rigs, |rigs| rigs[1].app.run.is_some() && rigs[1].battle().tick() > 30);
            rigs[1].app.perform(UiAction::Open(Screen::Pause)).unwrap();
            until(rigs, |rigs| !rigs[0].app.screens.open.is_empty());
        });
    }),
];
