//! What a player hears and reads as the Elementalist.

use super::home::{play_to_the_result, short_horde};
use super::rig::{GPU, Rig, with_rig};
use crate::audio::{Cue, Track};
use crate::modes::horde::story::Story;
use crate::options::Options;
use crate::presentation::Scene;
use crate::presentation::music::MusicSelector;
use crate::text::{Language, Text};
use crate::ui::UiAction;
use throng_core::progress::profile::{ProfileAction, ShopItem};
use throng_core::{Battle, Rules, Scenario};

const DUMMY: &str = "[[monster]]\nkind = 'brute'\nat = [0, 2.5]\nhealth = 100000\nstill = true\n";

/// `viewer` sees each tick.
pub fn play(scenario: &str, mut viewer: impl FnMut(&Battle, &mut Scene)) {
    let scenario = Scenario::parse("the test's", scenario, None).unwrap();
    let mut run = scenario.start(&GPU).unwrap();
    let mut mode = crate::modes::of(run.battle().rules().kind());
    let mut scene = Scene::new(&*mode, run.battle(), 0);
    while let Some(step) = run.step().unwrap() {
        scene.observe(&mut *mode, run.battle(), &step);
        viewer(run.battle(), &mut scene);
    }
}

/// Each cue with its tick.
fn heard(scenario: &str) -> Vec<(Cue, u32)> {
    let mut heard = Vec::new();
    play(scenario, |battle, scene| heard.extend(scene.sounds.drain(..).map(|sound| (sound.cue, battle.tick()))));
    heard
}

#[track_caller]
fn first(heard: &[(Cue, u32)], cue: Cue) -> u32 {
    heard.iter().find(|each| each.0 == cue).unwrap_or_else(|| panic!("{cue:?} is not among {heard:?}")).1
}

#[test]
fn an_ultimate_is_heard_building_up_and_then_acting_in_a_horde_run_and_in_a_siege() {
    for mode in ["horde", "siege"] {
        let heard = heard(&format!(
            "mode = '{mode}'\nseconds = 2.5\n[[hero]]\nat = [0, 6]\nspells = ['phoenix', 'fireball']\nmana = 100\n\
            [[action]]\ncast = {{ spell = 'phoenix', at = [0, 10] }}\n\
            [[action]]\ntick = 1\ncast = {{ spell = 'fireball' }}\n[[action]]\nfire = {{ at = [0, 10] }}"
        ));
        assert_eq!(first(&heard, Cue::Phoenix) - first(&heard, Cue::PhoenixForms), 90, "{mode}");
        assert!(first(&heard, Cue::PhoenixDive) > first(&heard, Cue::Phoenix));
        assert!(first(&heard, Cue::NoMana).max(first(&heard, Cue::Staff)) < 5);
        assert!(heard.iter().all(|each| ![Cue::Fireball, Cue::Blaster].contains(&each.0)), "{heard:?}");
    }
}

#[test]
fn weapons_signature_flask_gem_and_cards_are_each_heard() {
    let heard = heard(&format!(
        "mode = 'horde'\nseconds = 5\n{DUMMY}[[pickup]]\nkind = 'gem'\nat = [0, 0]\nvalue = 10\n\
        [[hero]]\nschools = ['fire']\nsignature = 'leech'\ntier = 6\nconsumables = {{ ward = 1 }}\n\
        weapons = {{ darts = 1, orbital_blades = 1, patchwork_sigil = 1, crimson_tether = 1, kinetic_trail = 1, gust = 1 }}\n\
        [[action]]\ntick = 10\nproc = true\n[[action]]\ntick = 20\nuse = 'ward'\n\
        [[action]]\ntick = 60\nchoose = 0\n[[action]]\ntick = 200\nmove_to = [3, 0]"
    ));
    let expected = [Cue::Dart, Cue::Blade, Cue::Sigil, Cue::Tether, Cue::Trail, Cue::Gust];
    expected.into_iter().for_each(|weapon| _ = first(&heard, weapon));
    assert_eq!([Cue::Supreme, Cue::Leech, Cue::Ward].map(|cue| first(&heard, cue)), [11, 11, 21]);
    assert_eq!(first(&heard, Cue::Mote), first(&heard, Cue::LevelUp));
    assert!([Cue::Weapon, Cue::Passive].iter().any(|&card| heard.contains(&(card, 61))), "{heard:?}");
}

#[test]
fn an_overload_is_heard_at_the_fifth_hit_and_a_burn_is_not_taken_for_one() {
    let after = |school: &str| {
        heard(&format!(
            "mode = 'horde'\nseconds = 1.7\n{DUMMY}[[hero]]\nschools = ['{school}']\nweapons = {{}}\n\
            [[action]]\nfire = {{ monster = 0, shots = 5 }}\n[rules.schools.fire.lays]\nburn.chance = 1"
        ))
    };
    // The staff fires each 20 ticks.
    assert!(first(&after("lightning"), Cue::Overload) > 4 * 20);
    assert!(after("fire").iter().all(|each| each.0 != Cue::Overload));
}

#[test]
fn a_runs_rewards_are_heard_in_turn_and_a_purchase_is_told_from_a_refusal() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on(&GPU, folder.path(), short_horde());
    rig.settle();
    (rig.app.options.mode, rig.app.options.bots, rig.app.options.density) = ("horde".into(), 0, Some(1));
    rig.app.perform(UiAction::Play).unwrap();
    play_to_the_result(&mut rig);
    let (now, rewards) = (rig.battle().tick(), &mut rig.app.session.view.scene.rewards);
    let by_second =
        [1, 2, 3, 4].map(|second| rewards.due(now + 60 * second).map(|sound| sound.cue).collect::<Vec<_>>());
    assert_eq!(by_second, [&[Cue::Contract][..], &[Cue::Unlock], &[Cue::Achievement], &[]]);

    for action in [
        ProfileAction::Buy(ShopItem::Passive(0)),
        ProfileAction::Sell(ShopItem::Passive(0)),
        ProfileAction::Buy(ShopItem::Ascension),
    ] {
        rig.app.perform(UiAction::ProfileAction(action)).unwrap();
    }
    assert_eq!(rig.app.painter.canvas.focus.cues, [Cue::Purchase, Cue::Refund, Cue::Refused]);
}

#[test]
fn the_music_follows_the_pressure_of_a_horde_run_unless_the_options_say_otherwise() {
    let ring = "[[crowd]]\nkind = 'husk'\ncount = 8\nat = [0, 0]\nradius = 5\nhealth = 1000\nstill = true";
    let fixed = Options { adaptive_music: false, track: Track::Embers, ..Options::default() };
    let all = [Options::default(), fixed, Options { music: false, ..Options::default() }];
    for (wave, near, track) in [(1, "", Track::Prowl), (1, ring, Track::Onslaught), (5, "", Track::Colossus)] {
        let mut tracks = [None; 3];
        let run = format!("mode = 'horde'\nseconds = 0.2\nwaves = true\nwave = {wave}\n[[hero]]\n{near}");
        play(&run, |battle, _| {
            let mode = crate::modes::of(battle.rules().kind());
            tracks =
                all.each_ref().map(|options| MusicSelector::default().track(&*mode, Some((battle, 0)), options, 0.0));
        });
        assert_eq!(tracks, [Some(track), Some(Track::Embers), None]);
    }
}

#[test]
fn every_arena_has_a_line_for_each_turn_and_landmark() {
    let (rules, text) = (Rules::of_mode("horde").unwrap(), Text::new(Language::English));
    for arena in rules.catalogue().unwrap().arenas {
        let turns = ["start", "climax_1", "climax_2", "climax_3", "climax_4", "win", "loss"];
        let turns = turns.map(|turn| format!("story-{}-{turn}", arena.name));
        for key in turns.into_iter().chain(arena.landmarks.iter().map(|landmark| format!("story-{}", landmark.0))) {
            assert!(text.has(&key), "{key}");
        }
    }
}

#[test]
fn a_runs_lines_come_in_order_and_each_stays_for_6_to_20_seconds() {
    let mut shown: Vec<(String, u32)> = Vec::new();
    let run = "mode = 'horde'\narena = 'pale_summit'\nwaves = true\nseconds = 26\n[[hero]]\nschools = ['fire']\n\
        [rules]\nmonsters.winter_wyrm.health = 1\nhero.health = 100000\nclimax.every = 2\nrun = { waves = 2, wave_lasts = 8, a_second = 0 }";
    let scenario = Scenario::parse("the test's", run, None).unwrap();
    let (mut run, mut story) = (scenario.start(&GPU).unwrap(), Story::default());
    while let Some(step) = run.step().unwrap() {
        story.observe(run.battle(), &step);
        match (story.line(), shown.last_mut()) {
            (Some(line), Some(last)) if last.0 == line.key => last.1 += 1,
            (line, _) => shown.extend(line.map(|line| (line.key.clone(), 1))),
        }
    }
    let keys: Vec<_> = shown.iter().map(|line| line.0.rsplit_once('-').unwrap().1).collect();
    assert_eq!(keys, ["start", "climax_1", "win"]);
    assert!(shown.iter().all(|line| (6 * 60..=20 * 60).contains(&line.1)), "{shown:?}");
}

#[test]
fn the_story_is_on_screen_in_the_chosen_language_unless_subtitles_are_off() {
    with_rig(|rig| {
        rig.start("mode = 'horde'\narena = 'ashen_heath'\nwaves = true\n[[hero]]\nschools = ['fire']");
        rig.wait(0.5);
        assert!(rig.says("They burnt the heath"));
        rig.app.options.language = Some(Language::Portuguese);
        rig.wait(0.1);
        assert!(rig.says("Queimaram a charneca"));
        rig.app.options.subtitles = false;
        assert!(!rig.says("Queimaram a charneca"));
        rig.app.options.subtitles = true;
        rig.app.perform(UiAction::GiveUp).unwrap();
        rig.wait(1.5);
        assert!(rig.says("as suas pegadas"));
    });
}
