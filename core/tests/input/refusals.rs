//! What is wrong in a file is named, with its line. None of this needs a GPU.

use proptest::prelude::*;
use throng_core::{Rules, Scenario};

fn check_refused(error: Option<throng_core::InputError>, text: &str, line: usize, cause: &str) {
    let error = error.unwrap_or_else(|| panic!("{text:?} was accepted"));
    assert!(error.line() == Some(line) && error.message().contains(cause), "{text:?} gave {error}");
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_and_cause() {
    let monster = "seconds = 1\n[[monster]]\nkind = \"husk\"\nat = [0, 1]\n";
    let hero = "seconds = 1\n[[hero]]\n";
    for (start, last_line, cause) in [
        ("", "secnds = 1", "did you mean `seconds`"),
        ("", "seed = 1", "needs `seconds`"),
        ("", "seconds = nan", "NaN"),
        ("", "seconds = -inf", "from 0 to 86400"),
        ("", "seconds = \"2\"", "must be a number, not text"),
        ("", "seconds = 1,5", "expected"),
        ("seconds = 1\n", "Seconds = 2", "given twice"),
        ("seconds = 1\n", "format = 2", "newer"),
        ("seconds = 1\n", "mode = \"nite\"", "unknown mode"),
        ("seconds = 1\n", "density = 7", "the rules have 1, 10, 100"),
        ("seconds = 1\n", "waves = true", "at least one `[[hero]]`"),
        ("seconds = 1\n", "scrap = 5", "`mode = \"siege\"` has it"),
        ("seconds = 1\n", "[hero]", "double brackets"),
        ("seconds = 1\n", "[[monsters]]", "did you mean `monster`"),
        ("seconds = 1\n[[monster]]\nat = [0, 1]\n", "kind = \"hsuk\"", "did you mean `husk`"),
        ("seconds = 1\n[[monster]]\nkind = \"husk\"\n", "at = [0, 2000]", "outside the world"),
        ("seconds = 1\n[[monster]]\nkind = \"husk\"\n", "at = [1]", "must have 2"),
        ("seconds = 1\narena = \"standard\"\n[[hero]]\n", "at = [30, 30]", "outside the arena"),
        ("seconds = 1\n[[crowd]]\nkind = \"husk\"\nat = [0, 0]\nradius = 1\n", "count = 9e9", "from 0 to"),
        (monster, "count = -1", "from 0 to"),
        (monster, "count = 1.5", "whole number"),
        (monster, "helth = 1", "did you mean `health`"),
        (&format!("{monster}count = 600\n"), "step = [2, 0]", "outside the world"),
        (hero, "tier = 4", "from 0 to 3"),
        (hero, "elements = { strom = 1 }", "did you mean `storm`"),
        (hero, "elements = { storm = 1, ember = 1, frost = 1 }", "2 elements at most"),
        (hero, "cards = { lance = 2 }", "from 0 to 1"),
        (&format!("{hero}[[action]]\n"), "fire = { monster = 0 }", "no monster 0"),
        (&format!("{hero}[[action]]\nready = true\n"), "hero = 1", "no hero 1"),
        (&format!("{hero}[[action]]\nready = true\n"), "time = 1", "over after 60 ticks"),
        (&format!("{hero}[[action]]\n"), "fier = {}", "did you mean `fire`"),
        ("seconds = 1\n[expect]\n", "alive = nan", "NaN"),
    ] {
        let text = format!("{start}{last_line}\n");
        check_refused(Scenario::parse("test.toml", &text, None).err(), &text, text.lines().count(), cause);
    }
}

#[test]
fn incoherent_rules_are_refused_with_their_line_and_cause() {
    for (text, cause) in [
        ("guns.rail.price = 0", "from 1 to"),
        ("guns.rial.price = 5", "did you mean `rail`"),
        ("guns.rail.tiers.deadeye.bounces = 1", "both pierce and bounce"),
        ("hero.helth = 5", "did you mean `health`"),
        ("densities.010.health = 1", "a density is named by"),
        ("hero = 5", "must be a table"),
        ("deck.epic.chance = 0.1", "add up to 1.04"),
        ("waves.boss.kind = \"husk\"", "class must be"),
        ("elites.kinds.splitting.split.into = \"imp\"", "unknown into `imp`"),
        ("elements.storm.thunderhead.points = 2", "from 5 to"),
        ("elements.storm.storm.burst = { damage = 1, radius = 1 }", "without `chill`"),
        ("reactions.blast.on_frozen = [\"storm\"]", "already sets off"),
        ("monsters.husk.health = 1e9", "from 1 to 1000000"),
        ("monsters.husk.weight = 0", "no monster to send"),
        ("drops.more = { pool = \"special\", items = [\"gem\"], chance = [0, 0, 0, 1] }", "two kinds of drop"),
    ] {
        check_refused(Rules::night().with_changes("test.toml", text).err(), text, 1, cause);
    }
}

#[test]
fn a_bad_stair_or_siege_is_refused_with_its_line_and_cause() {
    let (stair, siege) = ("seconds = 1\nmode = \"stair\"\n", "seconds = 1\nmode = \"siege\"\n");
    let by_day = format!("{siege}day = true\nhero = [{{}}]\n");
    let trap = format!("{siege}[[structure]]\nkind = \"trap\"\nat = [5, 5]\n");
    for (start, last_line, cause) in [
        (stair, "[[hero]]", "unknown key `hero`"),
        (stair, "scrap = 5", "unknown key `scrap`"),
        (stair, "wave = 11", "from 1 to 10"),
        (stair, "lives = 0", "from 1 to"),
        (stair, "monster = [{ kind = \"husk\" }]", "unknown kind `husk`"),
        (stair, "action = [{ build = { kind = \"wizzard\", at = [1, 1] } }]", "did you mean `wizard`"),
        (siege, "night = 11", "from 1 to 10"),
        (siege, "wave = 5000", "from 1 to 4"),
        (siege, "day = true", "at least one `[[hero]]`"),
        (&by_day, "hazard = \"tremor\"", "starts by `day`"),
        (&by_day, "wave = 2", "starts by `day`"),
        (siege, "core = 1001", "to 1000"),
        (siege, "walls = [1, 2, 3]", "must have 4"),
        (siege, "hazard = \"tremour\"", "did you mean `tremor`"),
        (siege, "hero = [{ at = [61, 0] }]", "outside the map"),
        (&trap, "tier = 2", "from 0 to 1"),
        (&trap, "charges = 3", "from 1 to 2"),
        (&trap, "health = 5", "a trap has no health"),
    ] {
        let text = format!("{start}{last_line}\n");
        check_refused(Scenario::parse("test.toml", &text, None).err(), &text, text.lines().count(), cause);
    }
}

#[test]
fn incoherent_rules_of_a_stair_or_a_siege_are_refused_with_their_line_and_cause() {
    let stair = [
        ("classes.wizard.price = -85", "`price` is -85"),
        ("classes.cleric.attack = \"mace\"", "unknown attack `mace`"),
        ("beasts.mote.pops_into = [\"wisp\", \"wisp\"]", "`wisp`"),
        ("beasts.ember.immune = [\"fyre\"]", "did you mean `fire`"),
        ("tower.corners = [[0, 0], [3, 3]]", "its column or its row"),
        ("tower.corners = [[0, 0], [14, 0]]", "off the floor"),
        ("waves.12 = [{ beast = \"mote\", count = 1, gap = 1 }]", "must be 11"),
        ("tower.columns = 9", "with this change, this corner is off the floor"),
        ("waves.1 = []", "has 0 entries"),
        ("hero.speed = 6", "unknown key `hero`"),
    ];
    let siege = [
        ("templates.probe = { husk = 0, skitter = 0 }", "`probe` has no raider that is unlocked"),
        ("templates.late = { brute = 1 }", "`late` has no raider that is unlocked"),
        ("raiders = { husk.from_night = 2, skitter.from_night = 3 }", "`probe` has no raider that is unlocked"),
        ("templates.probe.hsuk = 1", "did you mean `husk`"),
        ("hazards.tremor.chance = 0.08", "add up to 0.36, past their `cap` of 0.35"),
        ("hazards.cap = 0.3", "add up to 0.35, past their `cap` of 0.3"),
        ("structures.turret.price = -50", "`price` is -50"),
        ("structures.beacon.tiers.amplifier_i.price = 0", "`price` is 0"),
        ("structures.trap.tiers.volatile.charges = 1", "`volatile` may not"),
        ("structures.dart = { price = 5, damage = 9 }", "`dart` has `damage`, so it needs `range`"),
        ("structures.tar = { price = 5, slow = 0.5 }", "so it needs `slow_radius`"),
        ("structures.mast = { price = 5, range_bonus = 0.5 }", "so it needs `light`"),
        ("structures.bait = { price = 5, hunted = true }", "so it needs `health`"),
        ("difficulties.hard.prices = 0", "`prices` is 0"),
        ("repairs.brace_price = 0", "`brace_price` is 0"),
        ("fort.walls_out = 13", "must be even"),
        ("raids.longest = 20", "from 30 to"),
        ("fort.half_side = 40", "with this change, `furthest` is 50"),
        ("fire.feed = 1", "unknown key `fire`"),
    ];
    for (rules, cases) in [(Rules::stair(), &stair[..]), (Rules::siege(), &siege[..])] {
        for (line, cause) in cases {
            let text = format!("format = 1\n{line}\ncareer.wave = 11");
            check_refused(rules.with_changes("test.toml", &text).err(), &text, 2, cause);
        }
    }
}

#[test]
fn incoherent_schools_or_a_horde_run_are_refused_with_their_line_and_cause() {
    for (line, cause) in [
        ("effects.phoenix_dive.then = \"phoenix\"", "without end: phoenix → phoenix_dive → phoenix"),
        ("effects.overload.lays.static = 1", "without end: overload → overload"),
        ("effects.gaia.every.gaia = 1", "without end: gaia → gaia"),
        ("effects.bone_arrow.then = \"undead_army\"", "without end"),
        ("ailments.frozen.becomes = \"frost\"", "becomes other ailments without end"),
        ("effects.fireball.then = \"flame_wall\"", "must be a pulse or a chain"),
        ("effects.fireball.then = \"fireball_bust\"", "did you mean `fireball_burst`"),
        ("effects.fireball.heal = 5", "unknown key `heal`"),
        ("effects.sunray.lays.marc = 1", "did you mean `mark`"),
        ("spells.fireball.effect = \"ice_aura\"", "needs `lasts`"),
        ("effects.water_wave.pinned.root = 1", "one ailment at most"),
        ("effects.arctic_storm.on_new.burn = \"ice_burst\"", "one ailment at most"),
        ("spells.fireball.mana = -1", "`mana` is -1"),
        ("spells.meteor = { mana = 1, cooldown = 1 }", "needs `effect`"),
        ("schools.ice.spells = [\"fireball\"]", "has a rank already"),
        ("elementalist.picks = [2]", "must include level 1"),
        ("spawns.husk.weight = 0", "no monster to send"),
        ("weapons.darts.each_metres = 1", "not both"),
        ("passives.power.luck = 1", "unknown stat `luck`"),
        ("monsters.spitter.attack.nearest = 20", "from 0 to 15.3333"),
        ("guns.rail.price = 1", "unknown key `guns`"),
    ] {
        let text = format!("format = 1\n{line}\ncareer.wave = 11");
        check_refused(Rules::horde().with_changes("test.toml", &text).err(), &text, 2, cause);
    }
}

#[test]
fn a_bad_level_of_danger_is_refused_before_it_is_played() {
    for (rules, line, cause) in [
        (Rules::night(), "dangers.wrath.monsters.husk.speed = -1", "`speed` is -1"),
        (Rules::night(), "dangers.long_legs.monsters.husk.sped = 4", "did you mean `speed`"),
        // The next level sets this again.
        (Rules::horde(), "dangers.early_guests.run.wage = -5", "`wage` is -5"),
        (Rules::horde(), "dangers.wrath.danger = 1", "cannot change `danger`"),
        (Rules::horde(), "dangers.wrath.dangers.more = {}", "cannot change `dangers`"),
    ] {
        let text = format!("format = 1\n{line}");
        check_refused(rules.with_changes("test.toml", &text).err(), &text, 2, cause);
    }
}

#[test]
fn a_bad_horde_scenario_is_refused_with_its_line_and_cause() {
    for (last_line, cause) in [
        ("arena = \"ashen_heth\"", "did you mean `ashen_heath`"),
        ("wave = 16", "from 1 to 15"),
        ("hero = [{ gun = \"rail\" }]", "unknown key `gun`"),
        ("hero = [{ schools = [\"earth\"] }]", "`earth`"),
        ("hero = [{ weapons.darts = 8 }]", "from 0 to 7"),
        (
            "rules.build.weapon_slots = 2\nhero = [{ weapons = { darts = 1, gust = 1, kinetic_trail = 1 } }]",
            "holds 2 weapons",
        ),
        ("hero = [{ tier = 8 }]", "from 1 to 7"),
        ("action = [{ cast.spell = \"firebal\" }]", "did you mean `fireball`"),
    ] {
        let text = format!("seconds = 1\nmode = \"horde\"\n{last_line}\n");
        check_refused(Scenario::parse("test.toml", &text, None).err(), &text, text.lines().count(), cause);
    }
}

#[test]
fn the_one_change_at_fault_is_found_in_a_whole_printed_file() {
    for (mode, key, change, cause) in [
        ("night", "weight = 10", "weight = 0", "no monster to send"),
        ("siege", "light = 7", "light = 7\nslow = 0.5", "needs `slow_radius`"),
        ("horde", "picks = [1, ", "picks = [2, ", "must include level 1"),
    ] {
        let rules = Rules::of_mode(mode).unwrap();
        let text = rules.to_toml().replacen(key, change, 1) + "\n[densities.7]\nhealth = 2";
        let line = text[..text.find(change).unwrap() + change.len()].lines().count();
        check_refused(rules.with_changes("test.toml", &text).err(), change, line, cause);
    }
}

#[test]
fn printed_rules_hold_their_changes_and_read_back_alike() {
    let changes =
        "[Guns.Rail]\nDamage = 70.0\n[guns.\"long bow\"]\ndamage = 9\nrate = 2\nrange = 80\nprice = 5\nstand = 1\n";
    let rules = Rules::night().with_changes("changes.toml", changes).unwrap();
    assert_eq!(rules.to_json()["guns"]["rail"]["damage"], 70.0);
    assert_eq!(rules.to_json()["guns"]["long_bow"]["range"], 80);
    assert!(rules.to_toml().contains("# Guns."));
    assert_eq!(Rules::night().with_changes("printed.toml", rules.to_toml()).unwrap().to_json(), rules.to_json());
}

#[test]
fn deep_nesting_and_control_characters_get_a_plain_message() {
    let nested = format!("seconds = {}", "[".repeat(100_000));
    let dotted = format!("seconds = 1\nexpect{} = 1", ".a".repeat(100_000));
    // The parser's own limit is on each of these alone.
    let both = format!("expect = {}1{}", format!("{{ a{} = ", ".a".repeat(70)).repeat(70), " }".repeat(70));
    let long = format!("seconds = 1\nmode = '{}'", "x".repeat(100_000));
    for text in [&nested, &dotted, &both, &long, "seconds = 1\nmode = \"\\u001b[2J\"", "seconds = 1\n\u{1b}[2J"] {
        let message = Scenario::parse("test.toml", text, None).unwrap_err().to_string();
        assert!(message.len() < 2000 && !message.contains('\u{1b}'), "{message}");
    }
}

const VALUES: [&str; 12] = ["0", "-1", "0.0001", "0.01", "1", "2", "15", "100", "1000000", "nan", "\"husk\"", "[]"];

/// The text with the value after some of its `=` signs replaced.
fn mutated(text: &'static str) -> impl Strategy<Value = String> {
    let numbers: Vec<usize> =
        text.match_indices("= ").map(|(at, _)| at + 2).filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
    (prop::sample::subsequence(numbers, 1..4), prop::collection::vec(prop::sample::select(&VALUES[..]), 3)).prop_map(
        move |(places, values)| {
            places.into_iter().rev().zip(values).fold(text.to_owned(), |mut text, (at, value)| {
                let length = text[at..].find([',', ' ', '\n']).unwrap();
                text.replace_range(at..at + length, value);
                text
            })
        },
    )
}

const SCENARIO: &str = "seconds = 2\nseed = 3\nwave = 4\n[[hero]]\nat = [0, 0]\ntier = 1\ncoins = 5\nhealth = 50\nelements = { storm = 2 }\n\
    [[monster]]\nkind = \"husk\"\nat = [0, 9]\ncount = 3\nhealth = 7\n[[crowd]]\nkind = \"brute\"\nat = [0, 0]\ncount = 9\nradius = 4\n\
    [[action]]\ntime = 1\nhero = 0\nfire = { monster = 2, shots = 2 }\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn changed_rules_are_refused_with_a_line_or_arm_every_gun(text in mutated(include_str!("../../rules/night.toml"))) {
        match Rules::night().with_changes("test.toml", &text) {
            Err(error) => prop_assert!(error.line().is_some()),
            Ok(rules) => {
                let mut armoury = throng_core::content::ContentBuilder::new(&rules);
                for (gun, element) in [("blaster", "storm"), ("scattergun", "ember"), ("rail", "frost")] {
                    armoury.add_gun(gun, 3, Some((element, 3))).unwrap();
                }
                prop_assert_eq!(armoury.into_setup().content.check(), Ok(()));
            }
        }
    }

    #[test]
    fn a_changed_or_cut_scenario_is_read_or_refused_with_a_line(text in mutated(SCENARIO), cut in 0..2 * SCENARIO.len()) {
        let read = Scenario::parse("test.toml", &text[..cut.min(text.len())], None);
        prop_assert!(read.map_or_else(|error| error.line().is_some(), |scenario| scenario.ticks <= 86_400 * 60));
    }
}

#[test]
fn what_the_parser_would_misname_is_named() {
    let nested = format!("seconds = {}", "[".repeat(1000));
    for (text, cause) in [("seconds =\u{a0}1", "U+00A0"), ("seconds\u{a0}= 1", "U+00A0"), (&nested, "32 deep")] {
        check_refused(Scenario::parse("s.toml", text, None).err(), text, 1, cause);
    }
}
