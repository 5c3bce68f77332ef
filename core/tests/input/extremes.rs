//! Whatever rules or scenario are accepted can be played, however many of their numbers are at a limit.

use serde_json::Value;
use std::sync::LazyLock;
use throng_compute::Gpu;
use throng_compute::math::Dice;
use throng_core::{InputError, Rules, Scenario};

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open(&Default::default()).expect("the tests need an adapter"));

/// These only say how large a world is made, which the adapter has its own limit for.
const SIZES: [&str; 5] = ["waves.most_standing", "run.most_standing", "raids.first", "raids.a_night", "raids.a_wave"];

const STAIR: &str = "mode = 'stair'\nwave = 10\nwaves = true\nbot = true\ngold = 900\nlives = 20\n\
    monster = [{ kind = 'ember', count = 3, health = 1 }]\n\
    action = [{ tick = 1, build = { kind = 'wizard', at = [-13, -4] } }, { tick = 9, sell = [-13, -4] }]\n";

const SIEGE: &str = "mode = 'siege'\nscrap = 900000\ncore = 1\nhero = [{ at = [3, 3], bot = true }, { at = [3, 5] }]\n\
    crowd = [{ kind = 'sapper', count = 9, at = [0, 3], radius = 4 }, { kind = 'ink_wraith', count = 2, at = [3, 0], radius = 1 }]\n\
    action = [\n\
        { tick = 0, hero = 1, build = { kind = 'turret', at = [3, 3] } }, { tick = 1, hero = 1, upgrade = [3, 3] },\n\
        { tick = 2, hero = 1, build = { kind = 'beacon', at = [1, 3] } }, { tick = 3, hero = 1, upgrade = [1, 3] },\n\
        { tick = 4, hero = 1, build = { kind = 'barricade', at = [-1, 3] } }, { tick = 5, hero = 1, upgrade = [-1, 3] },\n\
        { tick = 6, hero = 1, build = { kind = 'trap', at = [3, 1] } }, { tick = 7, hero = 1, work = true },\n\
        { tick = 8, hero = 1, brace = true }, { tick = 9, hero = 1, sell = [3, 3] },\n\
    ]\n";
const SIEGE_OPENINGS: [&str; 2] = [
    "day = true",
    "waves = true\nwave = 4\ndifficulty = 'hard'\nhazard = 'supply_drain'\nevents = ['fog', 'blood_moon']",
];

/// Wardens with every card that there is, in a wave and at a deal.
fn nights(rules: &Value) -> Vec<String> {
    let card = |(name, card): (&String, &Value)| {
        format!("{name} = {:?}", vec!["epic"; card["limit"].as_u64().unwrap() as usize])
    };
    let cards = Vec::from_iter(rules["cards"].as_object().unwrap().iter().map(card)).join(", ");
    let hero = |(gun, elements)| {
        format!("[[hero]]\nbot = true\ngun = '{gun}'\ntier = 3\nelements = {{ {elements} }}\ncards = {{ {cards} }}\n")
    };
    let heroes =
        [("blaster", "storm = 3, ember = 3"), ("scattergun", "frost = 3"), ("rail", "ember = 1")].map(hero).concat();
    let field = "arena = 'standard'\ndensity = 10\ncrowd = [{ kind = 'spitter', count = 9, at = [0, 0], radius = 3, elite = 'splitting' }]";
    Vec::from(["waves = true\nwave = 1000", "breather = true"].map(|opening| format!("{opening}\n{field}\n{heroes}")))
}

fn sieges(rules: &Value) -> Vec<String> {
    Vec::from(
        SIEGE_OPENINGS.map(|opening| format!("night = {}\ndensity = 10\n{opening}\n{SIEGE}", rules["raids"]["nights"])),
    )
}

/// Heroes with some of everything, who cast every spell between them.
fn horde_runs(rules: &Value) -> Vec<String> {
    let names = |table: &str| Vec::from_iter(rules[table].as_object().unwrap().keys().map(String::as_str));
    let build = |table: &str, slots: &str, levels: &str| {
        let is_plain = |name: &&str| rules[table][name]["evolves"].is_null();
        let held = names(table).into_iter().filter(is_plain).take(rules["build"][slots].as_u64().unwrap() as usize);
        String::from_iter(held.map(|name| format!("{table}.{name} = {}\n", rules["build"][levels])))
    };
    let build =
        build("weapons", "weapon_slots", "weapon_levels") + &build("passives", "passive_slots", "passive_levels");
    let hero = |spells: &[&str]| {
        format!(
            "[[hero]]\nspells = {spells:?}\nmight = {spells:?}\nbreadth = {spells:?}\nmana = 50000\narsenal = 2\n\
            relic = 'glade'\nrunes = ['rime_rune']\nsignature = 'volley'\ntier = 7\n{build}"
        )
    };
    let cast =
        |seat: usize, spell: &str| format!("[[action]]\nhero = {seat}\ncast = {{ spell = '{spell}', at = [2, 2] }}\n");
    let start = format!(
        "mode = 'horde'\nwaves = true\nwave = {}\nlevel = 1000\nrupture = true\narena = 'pale_summit'\n\
        crowd = [{{ kind = 'brute', count = 9, at = [0, 3], radius = 3 }}]\n[[action]]\nproc = true\n",
        rules["run"]["waves"]
    );
    let run = |spells: &[&str], each: usize| {
        let casts = spells.iter().enumerate().map(|(nth, spell)| cast(nth / each, spell));
        start.clone() + &String::from_iter(spells.chunks(each).map(hero).chain(casts))
    };
    let (combos, others): (Vec<_>, _) =
        names("spells").into_iter().partition(|name| rules["spells"][name]["combo"].is_array());
    others.chunks(16).map(|spells| run(spells, 4)).chain([run(&combos, 1)]).collect()
}

/// A line of a rules file for each number, or list of numbers, with `#` in their places.
fn lines(path: &str, value: &Value) -> Vec<String> {
    match value {
        // These only set the other keys again.
        _ if path == "dangers" => Vec::new(),
        Value::Object(table) => table
            .iter()
            .flat_map(|(key, value)| lines(format!("{path}.{key}").trim_start_matches('.'), value))
            .collect(),
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            vec![format!("{path} = [{}]\n", vec!["#"; items.len()].join(", "))]
        }
        Value::Number(_) if path != "format" && !SIZES.contains(&path) => vec![format!("{path} = #\n")],
        _ => Vec::new(),
    }
}

/// The least and the greatest that can stand for `#`, as a refusal names them. With all four decimals, the greatest
/// makes the longest fractions.
fn edges(text: &str, read: impl Fn(&str) -> Option<InputError>) -> Option<[f64; 2]> {
    let refusal =
        |number: f64| read(&text.replace('#', &format!("{number:?}"))).map(|error| error.message().to_owned());
    let message = refusal(1e17)?;
    let (least, most) = message.rsplit_once("must be from ")?.1.split_once(" to ")?;
    let (least, most): (f64, f64) = (least.parse().ok()?, most.parse().ok()?);
    let is_whole = refusal(most - 0.0001).is_some_and(|message| message.contains("whole number"));
    Some([least, if is_whole { most } else { most - 0.0001 }])
}

/// With as many of these changes as are accepted together.
fn stretched(rules: Rules, changes: &[String]) -> Rules {
    match (rules.with_changes("test.toml", &changes.concat()), changes.split_at(changes.len() / 2)) {
        (Ok(changed), _) => changed,
        (Err(error), ([], _)) => error.line().map(|_| rules).expect("a refusal has a line"),
        (Err(_), (first, second)) => stretched(stretched(rules, first), second),
    }
}

fn check_plays(text: &str, rules: &Rules) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, rules.to_toml()).unwrap();
    let scenario = Scenario::parse("test.toml", &format!("seconds = 0.25\n{text}"), Some(file.path())).unwrap();
    assert_eq!(scenario.run(&GPU).unwrap().0.ticks, 15);
}

/// Every number at its least, every one at its greatest, and two mixtures.
fn check_corners(built_in: Rules, scenarios: fn(&Value) -> Vec<String>) {
    // The unknown key saves printing the rules that are accepted.
    let read = |line: &str| built_in.with_changes("test.toml", &format!("{line}unknown = 0")).err();
    let numbers = lines("", &built_in.to_json());
    let ranged: Vec<_> = numbers.iter().filter_map(|line| Some((line, edges(line, read)?))).collect();
    assert_eq!(ranged.len(), numbers.len(), "each number has a range");
    for corner in 0..4 {
        let edge = |nth| if corner < 2 { corner } else { Dice::new(1, corner).below(0, nth, 2) } as usize;
        let changes =
            ranged.iter().zip(0..).map(|((line, edges), nth)| line.replace('#', &edges[edge(nth)].to_string()));
        let rules = stretched(built_in.clone(), &Vec::from_iter(changes));
        scenarios(&rules.to_json()).iter().for_each(|text| check_plays(text, &rules));
    }
}

#[test]
fn a_night() {
    check_corners(Rules::night(), nights);
}

#[test]
fn a_siege() {
    check_corners(Rules::siege(), sieges);
}

#[test]
fn a_stair() {
    check_corners(Rules::stair(), |_| vec![STAIR.into()]);
}

#[test]
fn a_horde_run() {
    check_corners(Rules::horde(), horde_runs);
}

#[test]
fn a_scenario_with_its_own_numbers_at_their_limits() {
    let hero = "hero = [{ at = [#, 0], coins = #, bot = true }]";
    for text in [
        format!("wave = #\nwaves = true\nseed = #\n{hero}\ncover = [{{ at = [0, 0], radius = #, height = # }}]"),
        format!(
            "{hero}\nmonster = [{{ kind = 'colossus', at = [0, #], health = # }}]\naction = [{{ fire.at = [#, #] }}]"
        ),
        format!("mode = 'siege'\nwaves = true\nnight = #\nscrap = #\ncore = #\nwalls = [#, #, #, #]\n{hero}"),
        "mode = 'stair'\nwaves = true\nbot = true\ngold = #\nlives = #\naction = [{ sell = [#, #] }]".into(),
        "mode = 'horde'\nlevel = #\nhero = [{ schools = ['fire'], mana = #, health = #, weapons.gust = # }]\n\
            action = [{ cast = { spell = 'fireball', at = [#, #] } }]"
            .into(),
    ] {
        let read = |text: &str| Scenario::parse("test.toml", &format!("seconds = 1\n{text}"), None);
        let rules = read(&text.replace('#', "1")).unwrap().rules().clone();
        for edge in 0..2 {
            let mut text = text.clone();
            while let Some((before, after)) = text.split_once('#') {
                let with = |number: &str| format!("{before}{number}{}", after.replace('#', "1"));
                let found = edges(&with("#"), |text| read(text).err()).map(|edges| edges[edge].to_string());
                // A place's limit is its map's.
                let tried = found.into_iter().chain(["950", "60"].map(|far| format!("{}{far}", ["-", ""][edge])));
                let number = tried.into_iter().find(|number| read(&with(number)).is_ok()).unwrap();
                text = format!("{before}{number}{after}");
            }
            check_plays(&text, &rules);
        }
    }
}
