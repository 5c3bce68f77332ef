//! The screens between horde runs, and how to come to each.

use super::home::{play_to_the_result, play_until, short_horde};
use super::parties::{gather, until};
use super::rig::Rig;
use super::screen_cases::ScreenCase;
use crate::input::Control::Key;
use crate::modes::horde::home::Page::{self, *};
use crate::ui::UiAction;
use throng_core::Venture;
use throng_core::net::{NetSession, Plan};
use throng_core::progress::profile::{Date, Profile};
use winit::keyboard::KeyCode::{self, ArrowDown, ArrowRight};

const BESET: &str = "mode = 'horde'
arena = 'ashen_heath'
waves = true
level = 16
rules = { run.xp_a_level = 1000, meter.kills = 5, hero.health = 5000 }
crowd = [{ kind = 'husk', count = 80, health = 90, at = [0, 0], radius = 7 }]
[[hero]]
schools = ['fire', 'fire', 'fire', 'fire']
signature = 'pyre'
relic = 'lightning'
runes = ['ember_rune']
weapons = { darts = 4, orbital_blades = 3, patchwork_sigil = 2, crimson_tether = 1, gust = 1 }";

/// The stored save's, some weeks in.
pub fn veteran() -> Profile {
    let bytes = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/stored/careers-2.json")).unwrap();
    let save: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    serde_json::from_value(save["careers"]["Zoë"]["profile"].clone()).unwrap()
}

fn as_veteran(rig: &mut Rig, mode: &str) {
    rig.settle();
    (rig.app.player.career.profile, rig.app.options.mode) = (veteran(), mode.into());
    rig.app.player.today = || Date::from_ymd_opt(2026, 6, 10).unwrap();
}

fn page(rig: &mut Rig, page: Page, keys: &[KeyCode]) {
    as_veteran(rig, "horde");
    rig.app.perform(UiAction::Open(page.screen())).unwrap();
    keys.iter().for_each(|&key| rig.tap(&[Key(key)]));
}

fn lobby(rig: &mut Rig, is_host: bool) {
    rig.app.perform(UiAction::ToMenu).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut other = Rig::new(folder.path());
    other.app.options.name = "Gilberto".into();
    as_veteran(rig, "horde");
    let [host, guest] = if is_host { [rig, &mut other] } else { [&mut other, rig] };
    gather(host, guest);
    host.app.party.form.public_address = "203.0.113.7:27960".into();
    let NetSession::Host(hosting) = &mut host.app.party.net else { panic!() };
    let venture = Venture { arena: 1, infinity: true, rupture: true };
    hosting.set_plan(Plan { mode: "horde".into(), venture, ..Plan::default() });
    until(&mut [host, guest], |rigs| rigs[1].app.party.net.party().unwrap().plan.venture == venture);
}

pub const BETWEEN_RUNS: [ScreenCase; 25] = [
    ("home_new", "No runs yet", |rig| rig.app.perform(UiAction::Open(Hub.screen())).unwrap()),
    ("horde_menu", "come back stronger", |rig| as_veteran(rig, "horde")),
    ("hero_menu", "hasten buildings", |rig| {
        as_veteran(rig, "siege");
        rig.app.options.elementalist = true;
    }),
    ("home", "Ready to buy", |rig| page(rig, Hub, &[])),
    ("home_arenas", "Win in the Drowned Cloister", |rig| page(rig, Arenas, &[])),
    ("home_signatures", "Supreme Tempest", |rig| page(rig, Signatures, &[])),
    ("home_shop", "Damage\u{a0}+12%", |rig| page(rig, Shop, &[])),
    ("home_talents", "12 mana", |rig| page(rig, Talents, &[ArrowDown])),
    ("home_ascension", "Ascension 2 of 5", |rig| page(rig, Ascension, &[])),
    ("home_missions", "afresh in 5 days", |rig| page(rig, Missions, &[])),
    ("home_achievements", "Equipped", |rig| page(rig, Achievements, &[])),
    ("home_bestiary", "21,408", |rig| page(rig, Bestiary, &[])),
    ("home_spells", "Flame Wall", |rig| page(rig, Collection, &[ArrowDown])),
    ("home_items", "Greater Swiftness", |rig| page(rig, Collection, &[ArrowRight; 3])),
    ("home_archive", "Gallows Oak", |rig| page(rig, Archive, &[])),
    ("home_history", "Week of 8 June 2026", |rig| page(rig, History, &[])),
    ("guide_run", "Gather gems", |rig| page(rig, Guide, &[])),
    ("guide_hero", "Four picks", |rig| page(rig, Guide, &[ArrowRight])),
    ("guide_schools", "Hungry for mana", |rig| page(rig, Guide, &[ArrowRight; 2])),
    ("guide_rewards", "Nothing is lost", |rig| page(rig, Guide, &[ArrowRight; 3])),
    ("guide_controls", "Walk", |rig| page(rig, Guide, &[ArrowRight; 4])),
    ("horde_lobby", "Drowned Cloister", |rig| lobby(rig, true)),
    ("horde_lobby_guest", "Infinity + Rupture", |rig| lobby(rig, false)),
    ("horde_result", "Damage by source", |rig| {
        rig.app.perform(UiAction::ToMenu).unwrap();
        (rig.app.modes, rig.app.player.career.profile) = (crate::modes::list(&short_horde()), Profile::default());
        (rig.app.options.mode, rig.app.options.bots) = ("horde".into(), 0);
        rig.app.perform(UiAction::Play).unwrap();
        play_to_the_result(rig);
    }),
    ("horde_defeat", "Orbital Blades", |rig| {
        rig.start(BESET);
        rig.app.press(Key(KeyCode::Space)).unwrap();
        play_until(rig, |rig| rig.battle().tick() > 300);
        rig.app.perform(UiAction::GiveUp).unwrap();
        play_to_the_result(rig);
    }),
];
