//! The schools side by side, and one more spell from a rules file.

use throng_core::summary::Summary;
use throng_core::{Rules, Scenario};
use throng_tests::{GPU, in_repository};

/// A bot at rank III that stands its ground, with no weapon and a staff that does no harm of its own.
fn trial(school: &str, seconds: u32, monsters: &str) -> Summary {
    let text = format!(
        "mode = 'horde'\nseconds = {seconds}\nrules = {{ hero.speed = 0, effects.staff.damage = 0 }}\n\
        hero = [{{ bot = true, weapons = {{}}, health = 70, schools = ['{school}', '{school}', '{school}'] }}]\n\
        monster = [{monsters}]"
    );
    Scenario::parse(school, &text, None).unwrap().run(&GPU).unwrap().0
}

#[track_caller]
fn check_is_worse(weak: &str, rivals: &[&str], score: impl Fn(&str) -> f64) {
    let own = score(weak);
    for rival in rivals {
        let theirs = score(rival);
        assert!(own < theirs, "{weak} scores {own}, and {rival} {theirs}");
    }
}

fn damage_to(monsters: &str) -> impl Fn(&str) -> f64 {
    move |school| trial(school, 10, monsters).heroes[0].damage
}

#[test]
fn fire_protects_no_one() {
    let husks = "{ kind = 'husk', at = [-3, 9], count = 6, step = [1.2, 0], health = 5000 }";
    check_is_worse("fire", &["nature", "ice", "holy"], |school| trial(school, 10, husks).heroes[0].health);
}

#[test]
fn nature_is_poor_against_flyers_and_bosses() {
    let wraiths = "{ kind = 'ink_wraith', at = [0, 5], count = 3, step = [0, 1], health = 5000, still = true }";
    check_is_worse("nature", &["fire", "ice", "lightning", "holy", "shadow"], damage_to(wraiths));
    let colossus = "{ kind = 'colossus', at = [0, 5], still = true }";
    check_is_worse("nature", &["fire", "lightning", "shadow"], damage_to(colossus));
}

#[test]
fn ice_and_holy_deal_little_damage() {
    let husks = "{ kind = 'husk', at = [0, 4], count = 4, step = [0, 0.8], health = 5000, still = true }";
    for weak in ["ice", "holy"] {
        check_is_worse(weak, &["fire", "lightning", "shadow"], damage_to(husks));
    }
}

#[test]
fn lightnings_ultimate_alone_needs_more_than_a_new_heros_mana() {
    let rules = Rules::horde();
    let refusals = |school: &str| {
        let last = rules.schools().iter().find(|each| each.name == school).unwrap().spells[3];
        let spell = rules.spells()[last].name;
        let text = format!(
            "mode = 'horde'\nseconds = 0.1\nhero = [{{ spells = ['{spell}'] }}]\naction = [{{ cast.spell = '{spell}' }}]"
        );
        -(Scenario::parse(school, &text, None).unwrap().run(&GPU).unwrap().0.refused.len() as f64)
    };
    check_is_worse("lightning", &["fire", "nature", "ice", "holy", "shadow"], refusals);
}

#[test]
fn shadow_is_slow_to_pick_off_one_monster() {
    let spitter = "{ kind = 'spitter', at = [0, 14], health = 15, still = true }";
    let promptness = |school: &str| -f64::from(trial(school, 3, spitter).monsters[0].died_on_tick.unwrap_or(180));
    check_is_worse("shadow", &["fire", "ice", "lightning"], promptness);
}

#[test]
fn the_manuals_new_spell_needs_only_a_rules_file() {
    let page = std::fs::read_to_string(in_repository("docs/schools.md")).unwrap();
    let (folder, rules) = (tempfile::tempdir().unwrap(), page.split("```toml").nth(1).unwrap().split("```").next());
    let path = folder.path().join("meteor.toml");
    std::fs::write(&path, rules.unwrap()).unwrap();
    let text = "mode = 'horde'\nseconds = 5\nhero = [{ schools = ['fire', 'fire'], weapons = {} }]\n\
        monster = [{ kind = 'brute', at = [3, 10], health = 1000, still = true }]\n\
        action = [{ cast = { spell = 'meteor', at = [0, 10] } }]";
    assert!(Scenario::parse("test.toml", text, None).unwrap_err().message().contains("unknown spell `meteor`"));
    let (summary, _) = Scenario::parse("test.toml", text, Some(&path)).unwrap().run(&GPU).unwrap();
    // 100 as it lands and 10 a second for 3 s, with Burning Soul's fifth more.
    assert_eq!(summary.heroes[0].damage_by["meteor"], 156.0);
}
