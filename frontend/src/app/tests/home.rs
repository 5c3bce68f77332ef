//! From one horde run to the next: alone, in a party, and by each device.

use super::home_screens::veteran;
use super::parties::{gather, until};
use super::rig::{GPU, Rig, with_rig};
use super::screens::misfits;
use crate::input::Control::{self, Key};
use crate::input::Pad;
use crate::modes::horde::home::Page;
use crate::text::{Language, Text};
use crate::ui::UiAction;
use serde_json::json;
use std::collections::BTreeSet;
use std::path::Path;
use throng_core::net::{NetSession, Plan};
use throng_core::progress::CareerFile;
use throng_core::progress::profile::{Profile, ShopItem, Wallet};
use throng_core::{Command, Outcome, Prize, Rules, Venture};
use winit::keyboard::KeyCode::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape};

/// Six seconds of frail husks and a frail boss, of which two meet the first contract and four the second. None drops a coin.
pub fn short_horde() -> Rules {
    let changes = "run = { waves = 2, infinity_waves = 3, wave_lasts = 3, a_second = 2, distance = 6 }\n\
        monsters.husk.health = 5\nmonsters.cinder_hound = { health = 1, radius = 0.2, speed = 9, attack.range = 0 }\n\
        arenas.drowned_cloister.boss = 'cinder_hound'\n\
        spawns.skitter.from_wave = 9\nelites.chance = 0\ndrops.coin.active = false\n\
        meter.kills = 3\nprogress.shop.a_level = 400\nprogress.contracts.kills = [2, 4, 100, 200, 300, 400, 500]";
    Rules::horde().with_changes("short", changes).unwrap()
}

fn saved(folder: &Path, name: &str) -> Profile {
    CareerFile::new(folder, name).unwrap().load().unwrap().value.profile
}

fn folder_with(profile: serde_json::Value) -> tempfile::TempDir {
    let (folder, profile) = (tempfile::tempdir().unwrap(), serde_json::from_value(profile).unwrap());
    CareerFile::new(folder.path(), "Warden").unwrap().change(|career| career.profile = profile).unwrap();
    folder
}

fn opened(folder: &Path) -> Rig {
    let mut rig = Rig::on(&GPU, folder, short_horde());
    rig.settle();
    (rig.app.options.mode, rig.app.options.bots, rig.app.options.density) = ("horde".into(), 0, Some(1));
    rig
}

/// The player stands still, and takes the first of every choice.
pub fn play_until(rig: &mut Rig, holds: impl Fn(&Rig) -> bool) {
    for _ in 0..300 {
        if holds(rig) {
            return;
        }
        if rig.battle().choice(0).is_some() {
            rig.app.perform(UiAction::Command(Command::Choose { place: 0 })).unwrap();
        }
        rig.wait(0.1);
    }
    panic!("it did not happen in 30 s");
}

pub fn play_to_the_result(rig: &mut Rig) {
    play_until(rig, |rig| rig.app.end_screen_opened().is_some_and(|at| rig.app.session.view.scene.now > at + 1.3));
}

fn kills(rig: &Rig) -> u64 {
    rig.battle().horde().unwrap().view(rig.battle()).kills
}

fn schools_offered(rig: &Rig, seat: usize) -> Vec<Prize> {
    rig.battle().choice(seat).iter().flat_map(|choice| &choice.options).map(|option| option.prize).collect()
}

#[test]
fn a_run_pays_into_the_save_and_what_that_buys_is_in_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = opened(folder.path());
    ["Play", "Start run"].into_iter().for_each(|words| rig.click(words));
    rig.wait(0.2);
    assert_eq!(rig.warden().greatest_health, 100.0);
    play_to_the_result(&mut rig);
    assert_eq!(rig.battle().outcome(), Outcome::Won);
    for words in ["Contract 1 → 2", "New arena: Drowned Cloister", "Daily Cull", "Darts", "Uptime"] {
        assert!(rig.says(words), "{words}");
    }
    let telemetry = |rig: &Rig| rig.battle().horde().unwrap().hero(rig.battle(), 0).unwrap().signature.telemetry;
    let at_first = telemetry(&rig);
    rig.wait(0.2);
    assert!(at_first.procs == 1 && at_first == telemetry(&rig), "{at_first:?}");
    rig.settle();
    assert_eq!(saved(folder.path(), "Warden").balance(), Wallet { coins: 1_500, essence: 15, cores: 0 });

    ["Spend and upgrade", "Shop"].into_iter().for_each(|words| rig.click(words));
    rig.tap(&[Key(ArrowDown), Key(ArrowDown), Key(Enter), Key(Enter), Key(Enter), Key(Escape)]);
    ["Talents", "Holy", "Holy"].into_iter().for_each(|words| rig.click(words));
    rig.app.close();
    assert_eq!(saved(folder.path(), "Warden").balance(), Wallet { coins: 300, essence: 5, cores: 0 });

    let mut rig = opened(folder.path());
    ["Play", "Ashen Heath", "Drowned Cloister", "Rupture", "Start run"].into_iter().for_each(|words| rig.click(words));
    rig.wait(0.2);
    let (battle, horde) = (rig.battle(), rig.battle().horde().unwrap());
    assert_eq!(horde.view(battle).venture, Venture { arena: 1, rupture: true, ..Venture::default() });
    // Two half-steps of Vitality, and the first win's card: a whole step of Power.
    assert_eq!((rig.warden().greatest_health, horde.hero(battle, 0).unwrap().charms[0]), (115.0, 2));
    assert_eq!(schools_offered(&rig, 0), [0, 1, 2, 4].map(Prize::School));
}

#[test]
fn a_win_opens_a_danger_that_the_next_run_and_its_replay_have() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = opened(folder.path());
    rig.app.options.danger = 2;
    for danger in [1, 2] {
        rig.app.perform(UiAction::Play).unwrap();
        play_to_the_result(&mut rig);
        assert!(rig.battle().rules().danger() == danger && rig.says(&format!("Danger {} is open", danger + 1)));
        rig.app.perform(UiAction::ToMenu).unwrap();
        rig.settle();
    }
    rig.app.perform(UiAction::Open(crate::ui::Screen::Replays)).unwrap();
    rig.settle();
    rig.app.perform(UiAction::Watch(0)).unwrap();
    rig.wait(3.0);
    let (watched, _) = rig.app.screens.viewer.as_mut().unwrap().shown_mut().unwrap();
    assert!(watched.battle().rules().danger() == 2 && rig.app.alerts.queue.is_empty());
}

#[test]
fn a_run_that_is_left_pays_and_continuing_or_watching_it_pays_nothing_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = opened(folder.path());
    rig.app.perform(UiAction::Play).unwrap();
    play_until(&mut rig, |rig| kills(rig) >= 2);
    let so_far = kills(&rig);
    rig.app.close();
    let left = saved(folder.path(), "Warden");
    assert!(left.slain("husk") == so_far && left.balance().coins >= 500);

    let mut rig = opened(folder.path());
    rig.click("Continue");
    while rig.app.screens.viewer.is_some() {
        rig.wait(0.05);
    }
    rig.app.perform(UiAction::Close).unwrap();
    play_to_the_result(&mut rig);
    let all = kills(&rig);
    rig.app.perform(UiAction::ToMenu).unwrap();
    rig.settle();
    let whole = saved(folder.path(), "Warden");
    assert_eq!(
        (
            whole.balance().coins,
            whole.slain("husk") + whole.slain("cinder_hound"),
            whole.record("ashen_heath").unwrap().runs
        ),
        (1_500, all, 1)
    );

    rig.app.perform(UiAction::Watch(0)).unwrap();
    rig.wait(8.0);
    rig.app.close();
    assert_eq!(saved(folder.path(), "Warden"), whole);
}

#[test]
fn the_host_picks_the_arena_and_each_player_brings_their_own_upgrades_and_is_paid() {
    let folders = [
        folder_with(json!({ "upgrades": { "vitality": { "level": 4 } } })),
        folder_with(json!({ "upgrades": { "vitality": { "level": 2 } }, "choices": { "signature": "pyre" } })),
    ];
    let [mut host, mut guest] = [0, 1].map(|nth| opened(folders[nth].path()));
    gather(&mut host, &mut guest);
    let NetSession::Host(hosting) = &mut host.app.party.net else { panic!() };
    hosting.set_plan(Plan { mode: "horde".into(), ..Plan::default() });
    host.click("Standard");
    let rigs = &mut [&mut host, &mut guest];
    until(rigs, |rigs| rigs[1].app.party.net.party().unwrap().plan.venture.infinity);
    rigs[1].click("Pyre");
    assert!(rigs[1].says("Infinity") && rigs[1].says("Rime"));

    rigs[0].click("Start");
    until(rigs, |rigs| rigs[1].app.run.is_some() && rigs[1].battle().tick() > 60);
    for rig in rigs.iter_mut() {
        let (battle, horde) = (rig.battle(), rig.battle().horde().unwrap());
        let hero = |seat| {
            (battle.warden(seat).unwrap().greatest_health, horde.hero(battle, seat).unwrap().signature.signature)
        };
        assert_eq!(([0, 1].map(hero), horde.view(battle).venture.infinity), ([(130.0, 0), (115.0, 2)], true));
        rig.app.perform(UiAction::Command(Command::Choose { place: 0 })).unwrap();
    }
    until(rigs, |rigs| rigs.iter().all(|rig| rig.app.end_screen_opened().is_some()));
    for (rig, folder) in rigs.iter_mut().zip(&folders).rev() {
        rig.app.close();
        assert_eq!(saved(folder.path(), "Warden").balance().cores, 1);
    }
}

#[test]
fn a_siege_is_played_as_the_hero_that_the_menu_shows() {
    let folder = folder_with(json!({ "talents": ["school.shadow"] }));
    let mut rig = opened(folder.path());
    rig.app.options.mode = "siege".into();
    rig.click("Play");
    rig.wait(0.2);
    assert!(!rig.warden().is_caster);
    rig.app.perform(UiAction::ToMenu).unwrap();
    ["Your hero", "Play"].into_iter().for_each(|words| rig.click(words));
    rig.wait(0.2);
    assert_eq!(schools_offered(&rig, 0), [0, 1, 2, 5].map(Prize::School));
}

#[test]
fn a_gamepad_buys_disables_and_sells_and_a_talent_takes_two_presses() {
    let folder = folder_with(json!({ "balance": { "coins": 1200, "essence": 10 } }));
    let mut rig = opened(folder.path());
    let press = |rig: &mut Rig, pads: &[Pad]| pads.iter().for_each(|&pad| rig.tap(&[Control::Pad(pad)]));
    let power = |rig: &Rig| rig.app.player.view(&rig.app.modes).standing().item(ShopItem::Passive(0));
    rig.app.perform(UiAction::Open(Page::Shop.screen())).unwrap();
    press(&mut rig, &[Pad::South, Pad::South, Pad::South]);
    assert!(power(&rig).level == 2 && rig.says("You are 1,200 coins short"));
    press(&mut rig, &[Pad::Right, Pad::South, Pad::Right, Pad::South, Pad::East]);
    assert_eq!((power(&rig).level, power(&rig).is_enabled, rig.app.screens.open.len()), (1, false, 0));

    rig.app.perform(UiAction::Open(Page::Talents.screen())).unwrap();
    press(&mut rig, &[Pad::Right, Pad::Right, Pad::Right, Pad::South]);
    assert!(rig.says("Press again to spend 10 Essence") && rig.app.player.career.profile.balance().essence == 10);
    press(&mut rig, &[Pad::South]);
    rig.settle();
    assert_eq!(saved(folder.path(), "Warden").balance(), Wallet::coins(800));
}

/// Without painting it, which takes far longer.
fn scene(rig: &mut Rig, page: Page, (tab, index): (usize, usize), key: Option<KeyCode>) {
    rig.app.screens.open = vec![page.screen()];
    rig.app.painter.canvas.focus.reset(index);
    rig.app.painter.canvas.focus.tab = tab;
    key.into_iter().for_each(|key| rig.app.press(Key(key)).unwrap());
    rig.app.compose(Default::default(), rig.screen.size, rig.app.camera());
}

#[test]
fn the_arrows_reach_every_control_of_every_page() {
    with_rig(|rig| {
        rig.settle();
        rig.app.player.career.profile = veteran();
        for &page in Page::ALL {
            let mut reached = vec![0];
            for (nth, key) in (0..).flat_map(|nth| [ArrowUp, ArrowDown, ArrowLeft, ArrowRight].map(|key| (nth, key))) {
                let Some(&from) = reached.get(nth) else { break };
                scene(rig, page, (0, from), Some(key));
                reached.extend(Some(rig.app.painter.canvas.focus.index).filter(|index| !reached.contains(index)));
            }
            scene(rig, page, (0, 0), None);
            assert_eq!(reached.len(), rig.app.painter.canvas.focus.boxes().len(), "{page:?}");
        }
    });
}

#[test]
fn what_is_said_of_each_control_fits_in_both_languages() {
    with_rig(|rig| {
        rig.settle();
        let (rules, mut all_seen, mut failures) = (Rules::horde(), json!(veteran()), BTreeSet::new());
        let known = rules.catalogue().unwrap();
        let shelves = [
            ("spell", rules.spells().iter().map(|spell| spell.name).collect()),
            ("weapon", known.weapons),
            ("rune", known.runes),
            ("relic", known.relics),
            ("consumable", known.consumables),
            ("site", known.sites),
        ];
        let shelves = shelves
            .into_iter()
            .chain(["passive", "lesser_charm", "greater_charm"].map(|shelf| (shelf, known.passives.clone())));
        all_seen["seen"] =
            shelves.flat_map(|(shelf, names)| names.into_iter().map(move |name| format!("{shelf}.{name}"))).collect();
        for (language, profile) in
            Language::ALL.into_iter().flat_map(|each| [(each, json!({})), (each, all_seen.clone())])
        {
            (rig.app.text, rig.app.player.career.profile) =
                (Text::new(language), serde_json::from_value(profile).unwrap());
            let other_tabs = (1..5).map(|tab| (Page::Collection, tab)).chain((1..3).map(|tab| (Page::Archive, tab)));
            for (page, tab) in Page::ALL.iter().map(|&page| (page, 0)).chain(other_tabs) {
                scene(rig, page, (tab, 0), None);
                for index in 0..rig.app.painter.canvas.focus.boxes().len() {
                    scene(rig, page, (tab, index), None);
                    failures.extend(misfits(rig).into_iter().map(|failure| format!("{page:?}: {failure}")));
                }
            }
        }
        assert!(failures.is_empty(), "{failures:#?}");
    });
}

#[test]
fn m_r_c_and_delete_work_at_home() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = opened(folder.path());
    rig.click("Play");
    let mut after = |keys: &[KeyCode]| {
        keys.iter().for_each(|&key| rig.tap(&[Key(key)]));
        (rig.app.screens.open.last().copied(), rig.app.player.view(&rig.app.modes).standing().venture().rupture)
    };
    assert_eq!(after(&[KeyCode::KeyC, KeyCode::KeyR]), (Some(Page::History.screen()), false));
    assert_eq!(after(&[Escape, KeyCode::KeyR]), (Some(Page::Hub.screen()), true));
    assert_eq!(after(&[KeyCode::KeyM, KeyCode::KeyM]), (Some(Page::Arenas.screen()), true));
    assert_eq!(after(&[KeyCode::Delete, Escape]), (Some(Page::Hub.screen()), false));
}

#[test]
fn a_mission_says_how_it_counts_the_kills_of_a_dense_horde() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = opened(folder.path());
    rig.app.options.density = Some(10);
    rig.app.perform(UiAction::Play).unwrap();
    play_to_the_result(&mut rig);
    let counted = kills(&rig) / 10;
    assert!(counted > 0 && rig.says(&format!("Daily Cull: {counted} ")) && rig.says("(10 kills count as 1)"));
    assert_eq!(misfits(&rig), [""; 0]);
}
