//! The Elementalist's choices, alone and in a party, and a run's replay.

use super::casting::{caster, hero};
use super::hearing::play;
use super::parties::{open_lobby_of, toast, until};
use super::rig::{GPU, Rig, with_rig};
use crate::input::Control::{Key, Pad as Button};
use crate::input::Pad;
use crate::options::Options;
use crate::presentation::Scene;
use crate::presentation::picker::Answer;
use crate::ui::hud::hints::Hints;
use crate::ui::{Screen, UiAction};
use glam::Vec2;
use throng_core::view::ChoiceView;
use throng_core::{Battle, Command, Occasion, Phase, Prize, Rules};
use winit::keyboard::KeyCode::*;

/// The hero's consumable is worth two levels.
pub const STUDENT: &str = "mode = 'horde'
rules = { run = { xp_a_level = 10 }, consumables = { xp = { xp = 30 } } }
[[hero]]
schools = ['ice']
consumables = { xp = 1 }";

fn choice(rig: &Rig) -> Option<ChoiceView> {
    rig.battle().choice(rig.app.session.seat())
}

fn holds(rig: &Rig, prize: Prize, level: u32) -> bool {
    match prize {
        Prize::Weapon(weapon) => hero(rig).weapons.contains(&(weapon, level)),
        Prize::Passive(passive) => hero(rig).passives.contains(&(passive, level)),
        _ => panic!("{prize:?} is not among a beginner's cards"),
    }
}

/// `rest` goes on from the hero's keys.
pub fn at_site(rig: &mut Rig, name: &str, rest: &str) {
    let run = "mode = 'horde'\narena = 'ashen_heath'\nrules.sites.stay = 0.5\n[[hero]]\nschools = ['fire']";
    rig.start(run);
    let kind = rig.battle().rules().catalogue().unwrap().sites.iter().position(|&site| site == name).unwrap();
    let [x, y] = rig.battle().horde().unwrap().view(rig.battle()).sites[kind].at;
    rig.start(&format!("{run}\nat = [{x:.2}, {:.2}]\n{rest}", y - 2.5));
}

pub fn fallen(rig: &mut Rig) {
    rig.start("mode = 'horde'\n[[hero]]\nschools = ['fire']\nhealth = 1\ncan_revive = true\n[[monster]]\nkind = 'brute'\nat = [0, 2]");
    rig.until(|rig| choice(rig).is_some());
    rig.wait(1.5);
}

/// Two players, at the first level-up that they share.
pub fn levelled_together(host: &mut Rig, guest: &mut Rig) {
    let short_rules =
        "run = { xp_a_level = 1, distance = 2, a_second = 2 }\nhero.health = 2000\nmonsters.husk.health = 1";
    host.app.modes = crate::modes::list(&Rules::of_mode("horde").unwrap().with_changes("brisk", short_rules).unwrap());
    open_lobby_of(host, "horde");
    toast(host, guest);
    let rigs = &mut [host, guest];
    until(rigs, |rigs| rigs[1].app.party.net.party().is_some_and(|party| party.members.len() == 2));
    rigs[0].app.perform(UiAction::Play).unwrap();
    until(rigs, |rigs| rigs[1].app.run.is_some() && rigs[1].app.session.view.scene.picker.now > 1.2);
    assert!(rigs[1].says("Choose a school"));
    rigs[0].tap(&[Key(Digit1)]);
    rigs[1].tap(&[Key(Digit3)]);
    until(rigs, |rigs| {
        rigs.iter().all(|rig| {
            let picker = &rig.app.session.view.scene.picker;
            choice(rig).is_some_and(|choice| choice.occasion == Occasion::LevelUp) && picker.now > picker.dealt + 0.6
        })
    });
}

#[test]
fn a_solo_game_stands_still_for_each_card_and_a_press_meant_for_the_fight_takes_none() {
    with_rig(|rig| {
        rig.start(STUDENT);
        rig.tap(&[Key(Digit7)]);
        rig.wait(0.1);
        let (tick, first) = (rig.battle().tick(), choice(rig).unwrap());
        rig.tap(&[Space, Digit1, KeyQ].map(Key));
        rig.wait(1.0);
        assert!(rig.battle().tick() == tick && choice(rig) == Some(first.clone()) && rig.says("1 more to come"));

        rig.tap(&[ArrowRight, Space, Space].map(Key));
        rig.wait(1.2);
        assert!(holds(rig, first.options[1].prize, first.options[1].level));
        let second = choice(rig).unwrap().options[2];
        rig.app.press(Key(KeyW)).unwrap();
        rig.click("3");
        rig.wait(0.5);
        assert!(holds(rig, second.prize, second.level) && choice(rig).is_none());
        assert!(rig.warden().at[1] > 2.0 && caster(rig).slots[0].unwrap().wait == 0.0);
    });
}

#[test]
fn a_card_is_banished_by_key_or_by_gamepad() {
    with_rig(|rig| {
        rig.start(STUDENT);
        rig.tap(&[Key(Digit7)]);
        for (presses, left) in [([Key(KeyZ), Key(Digit1)], 2), ([Button(Pad::Select), Button(Pad::South)], 1)] {
            rig.wait(1.2);
            let before = choice(rig).unwrap();
            rig.tap(&presses);
            rig.wait(0.1);
            let after = choice(rig).unwrap();
            assert!(after.options.iter().all(|card| card.prize != before.options[0].prize));
            assert_eq!((after.banishes, after.queued), (left, before.queued));
        }
    });
}

#[test]
fn the_merchants_cards_keep_their_places_and_dust_buys_a_reroll() {
    with_rig(|rig| {
        at_site(rig, "market", "coins = 1000");
        rig.wait(1.5);
        let stock = choice(rig).unwrap().options;
        for key in [Digit1, Digit1, Digit3] {
            rig.tap(&[Key(key)]);
            rig.wait(0.1);
        }
        assert_eq!(rig.warden().coins, u64::from(1000 - stock[0].price - stock[2].price));
        assert!(choice(rig).unwrap().options == [stock[1]] && rig.says("Bought"));
        rig.tap(&[Key(KeyV)]);
        rig.wait(0.1);
        assert_eq!(choice(rig), None);

        at_site(rig, "library", "[rules.sites.kinds]\nlibrary = { xp = 10, dust = 1 }");
        rig.wait(1.5);
        rig.click("Reroll (1 Arcane Dust)");
        rig.wait(0.1);
        assert!(hero(rig).dust == 0 && choice(rig).is_some_and(|choice| !choice.can_reroll));
    });
}

#[test]
fn the_merchant_is_announced_once_the_player_can_pay() {
    with_rig(|rig| {
        rig.start(
            "mode = 'horde'\narena = 'ashen_heath'\npickup = [{ kind = 'coin', at = [0, 4.5] }]\n\
            [[hero]]\nat = [0, 0]\nschools = ['fire']\ncoins = 190",
        );
        rig.wait(0.1);
        assert!(!rig.says("The merchant is waiting"));
        rig.app.press(Key(KeyW)).unwrap();
        rig.until(|rig| rig.warden().coins == 200);
        assert!(rig.says("The merchant is waiting") && rig.says("Follow the sign: Market"));
    });
}

/// Checks a scenario's first choice, as it is shown alone or in a party.
fn offered(scenario: &str, is_alone: bool, mut check: impl FnMut(&Battle, &mut Scene)) {
    let mut times = 0;
    play(&format!("seconds = 0.1\n{scenario}"), |battle, scene| {
        if battle.choice(0).is_some() && times == 0 {
            (0..2).for_each(|_| {
                scene.picker.follow(
                    (&*crate::modes::of(battle.rules().kind()), battle, 0),
                    is_alone,
                    1.0,
                    &mut Vec::new(),
                )
            });
            check(battle, scene);
            times += 1;
        }
    });
    assert_eq!(times, 1);
}

#[test]
fn a_solo_player_with_a_bot_is_not_told_that_cards_wait_at_the_side() {
    let scenario = format!("{STUDENT}\n[[hero]]\nbot = true\n[[action]]\nuse = 'xp'");
    for (is_alone, told) in [(true, None), (false, Some("hint-queue"))] {
        offered(&scenario, is_alone, |battle, scene| {
            let mut options = Options::default();
            options.hints_seen.extend(["hint-staff", "hint-spells"].map(String::from));
            assert_eq!(
                Hints::default()
                    .current(
                        &*crate::modes::of(battle.rules().kind()),
                        battle,
                        (scene, &Default::default()),
                        &mut options
                    )
                    .map(|hint| hint.key),
                told
            );
        });
    }
}

#[test]
fn in_a_party_a_merchant_with_two_pages_of_cards_can_be_left() {
    let scenario = "mode = 'horde'\narena = 'ashen_heath'\n[[hero]]\nat = [0, 0]\nschools = ['fire']\n[rules]\nbuild.hand = 5\n\
        sites = { stay = 0.05, nearest = 0, furthest = 1, kinds.library.xp = 0, kinds.vault.opens = 'merchant' }";
    offered(scenario, false, |_, scene| {
        let answers = [(); 2].map(|()| scene.picker.answer(Answer::Aside, &mut Vec::new()));
        assert_eq!(answers, [None, Some(Command::Pass)]);
    });
}

#[test]
fn a_gamepad_picks_a_school_and_takes_a_revive_or_turns_it_down() {
    with_rig(|rig| {
        rig.start("mode = 'horde'\n[[hero]]");
        rig.wait(1.0);
        rig.tap(&[Button(Pad::Right)]);
        [Vec2::X, Vec2::ZERO].into_iter().for_each(|stick| rig.app.tilt_sticks([stick, Vec2::ZERO]));
        rig.tap(&[Button(Pad::South)]);
        rig.wait(0.1);
        assert!(caster(rig).picks == [2] && rig.says("LT casts it"));

        fallen(rig);
        rig.tap(&[Button(Pad::South)]);
        rig.wait(0.05);
        assert!(rig.warden().health > 1.0);
        fallen(rig);
        rig.tap(&[Button(Pad::Down), Button(Pad::South)]);
        rig.wait(0.1);
        assert_eq!(rig.battle().phase(), Phase::Lost);
    });
}

#[test]
fn in_a_party_cards_wait_beside_the_fight_and_the_replay_shows_the_build() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut host, mut guest] = [0, 1].map(|nth| Rig::on(&GPU, folders[nth].path(), Rules::night()));
    levelled_together(&mut host, &mut guest);
    let (tick, option) = (guest.battle().tick(), choice(&guest).unwrap().options[1]);
    let rigs = &mut [&mut host, &mut guest];
    rigs[1].tap(&[Tab, Digit1, KeyQ].map(Key));
    until(rigs, |rigs| rigs[1].battle().tick() > tick + 30);
    assert!(caster(rigs[1]).slots[0].unwrap().wait > 0.0 && choice(rigs[1]).unwrap().options[1] == option);
    rigs[1].tap(&[Tab, Digit2].map(Key));
    until(rigs, |rigs| holds(rigs[1], option.prize, option.level));
    assert!(rigs[1].says("Arcane Link I"));

    host.app.perform(UiAction::ToMenu).unwrap();
    host.app.perform(UiAction::Open(Screen::Replays)).unwrap();
    host.settle();
    host.app.perform(UiAction::Watch(0)).unwrap();
    host.wait(2.0);
    assert!(host.says("Runes 0/3") && host.says("Wave 1 of") && host.app.alerts.queue.is_empty());
}
