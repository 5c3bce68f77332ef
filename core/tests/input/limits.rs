//! Each limit of a file in `docs/limits.md`, at its edge and one past it. None of this needs a GPU.

use throng_core::{InputError, Rules, Scenario};

/// `#` in a text stands for the number that is tried.
fn numbered(text: &str, number: usize) -> String {
    text.replace('#', &number.to_string())
}

fn check_edge(limit: usize, what: &str, read: impl Fn(usize) -> Option<InputError>) {
    assert_eq!(read(limit), None, "{what}");
    let error = read(limit + 1).unwrap_or_else(|| panic!("{what} was accepted past {limit}"));
    assert!(error.line().is_some() && error.message().contains(&limit.to_string()), "{what}: {error}");
}

fn scenario(text: &str) -> Option<InputError> {
    Scenario::parse("test.toml", &format!("seconds = 1\n{text}"), None).err()
}

fn rules(mode: &str, text: &str) -> Option<InputError> {
    Rules::of_mode(mode).unwrap().with_changes("test.toml", text).err()
}

#[test]
fn a_files_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [at, past] = [0, 1].map(|more| {
        std::fs::write(&file, "#".repeat((4 << 20) + more)).unwrap();
        Rules::night().with_file(file.path()).err()
    });
    assert!(at.is_none() && past.unwrap().message().contains("limit of 4 MiB"));
}

#[test]
fn nesting_and_names() {
    let lists = |depth| format!("expect.alive = {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    check_edge(32, "lists", |depth| scenario(&lists(depth)));
    check_edge(32, "tables", |depth| scenario(&format!("expect{} = 1", ".a".repeat(depth))));
    check_edge(200, "a key", |length| scenario(&format!("expect.'{}' = 1", "é".repeat(length))));
    check_edge(200, "a text", |length| scenario(&format!("expect.mode = '{}'", "é".repeat(length))));
    check_edge(40, "a name", |length| rules("night", &format!("elites.kinds.'{}' = {{}}", "é".repeat(length))));
}

#[test]
fn a_scenarios_numbers() {
    check_edge(86_400, "seconds", |seconds| {
        Scenario::parse("test.toml", &numbered("seconds = #", seconds), None).err()
    });
    for (limit, text) in [
        (950, "hero = [{ at = [#, 0] }]"),
        (32, "arena = 'standard'\nhero = [{ at = [0, #] }]"),
        (60, "mode = 'siege'\nhero = [{ at = [-#, 0] }]"),
        (60, "mode = 'horde'\narena = 'standard'\nhero = [{ at = [-#, 0] }]"),
        (950, "mode = 'horde'\narena = 'open'\nhero = [{ at = [-#, 0] }]"),
        (100_000, "monster = [{ kind = 'husk', at = [0, 0], count = # }]"),
        (4_194_296, "crowd = [{ kind = 'husk', at = [0, 0], radius = 9, count = # }]"),
        (1_000_000, "monster = [{ kind = 'husk', at = [0, 0], health = # }]"),
        (260, "pickup = [{ kind = 'gem', at = [0, 0], count = # }]"),
        (1000, "wave = #"),
        (1000, "mode = 'horde'\nlevel = #"),
        (1_000_000_000, "hero = [{ coins = # }]"),
    ] {
        check_edge(limit, text, |number| scenario(&numbered(text, number)));
    }
}

#[test]
fn a_scenarios_tables() {
    for (limit, start, table) in [
        (4, "", "[[hero]]\n"),
        (4096, "", "[[monster]]\nkind = 'husk'\nat = [0, 0]\n"),
        (4096, "", "[[crowd]]\nkind = 'husk'\nat = [0, 0]\ncount = 1\nradius = 0\n"),
        (200, "", "[[cover]]\nat = [0, 0]\nradius = 1\nheight = 1\n"),
        (8192, "", "[[pickup]]\nkind = 'gem'\nat = [0, 0]\ncount = 0\n"),
        (8192, "[[hero]]\n", "[[action]]\nready = true\n"),
        (8192, "", "[[check]]\nexpect = {}\n"),
    ] {
        check_edge(limit, table, |count| scenario(&(start.to_owned() + &table.repeat(count))));
    }
}

#[test]
fn the_rules_numbers() {
    for (mode, limit, text) in [
        ("night", 100, "guns.rail.range = #"),
        ("night", 60, "guns.rail.rate = #"),
        ("night", 16, "guns.rail.pellets = #"),
        ("night", 32, "guns.rail.targets = #"),
        ("night", 15, "guns.scattergun.bounces = #"),
        ("night", 1000, "waves.count = #"),
        ("night", 1000, "densities.# = {}"),
        ("night", 1_000_000, "monsters.husk.health = #"),
        ("siege", 100, "fort.half_side = #"),
        ("siege", 100, "raids.nights = #"),
        ("stair", 40, "tower.rows = #"),
        ("horde", 100, "run.waves = #"),
        ("horde", 500, "run.half_side = #"),
        ("horde", 30, "effects.gust.radius = #"),
    ] {
        check_edge(limit, text, |number| rules(mode, &numbered(text, number)));
    }
}

#[test]
fn the_rules_rows() {
    let boss = "{ class = 'boss', health = 1, speed = 1, radius = 1, height = 1, weak_spot = { height = 1, ahead = 0, radius = 0 }, \
        attack = { style = 'strike', damage = 1, every = 1, range = 1 }, full_burn = 1, full_chill = 1, freeze = 1, \
        coins = 1, from_wave = 1, weight = 0 }";
    for (mode, limit, table, row) in [
        ("night", 32, "monsters", boss),
        ("night", 8, "elites.kinds", "{}"),
        ("night", 12, "guns", "{ damage = 1, rate = 1, range = 1, price = 1, stand = 0 }"),
        ("night", 8, "guns.rail.tiers", "{ price = 1 }"),
        ("night", 8, "elements", "{ first.points = 0 }"),
        ("night", 8, "elements.storm", "{ points = #0 }"),
        ("night", 4, "reactions", "{ shape = 'pulse', reach = 1, damage = 1, spends = [] }"),
        ("night", 64, "cards", "{ stat = 'rate', step = 0, limit = 1 }"),
        ("night", 16, "densities", "{}"),
        ("siege", 7, "structures", "{ price = 1 }"),
        ("siege", 4, "structures.trap.tiers", "{ price = 1 }"),
        ("siege", 8, "templates", "{ husk = 1 }"),
        ("stair", 64, "beasts", "{ armour = 1, health = 1, save = 1, speed = 1, gold = 1, height = 1 }"),
        ("stair", 16, "attacks", "{ roll = 'sure', dice = 1, sides = 1, damage = 'fire' }"),
        ("stair", 4, "classes", "{ price = 1, range = 1, turn = 1, attack = 'longsword' }"),
        ("stair", 100, "waves", "[{ beast = 'mote', count = 1, gap = 1 }]"),
        ("horde", 12, "ailments", "{ lasts = 1 }"),
        ("horde", 250, "effects", "{ shape = 'cue' }"),
        ("horde", 33, "summons", "{ attack = 'bite', range = 1, every = 1 }"),
        ("horde", 64, "spells", "{ effect = 'gust', mana = 1, cooldown = 1 }"),
        ("horde", 16, "arenas", "{ health = 1, pillars = 1 }"),
        ("horde", 16, "arenas.pale_summit.landmarks", "[#, 0]"),
        ("horde", 16, "sites.kinds", "{}"),
        ("horde", 36, "weapons", "{ effect = 'gale' }"),
        ("horde", 12, "passives", "{ damage = 1 }"),
        ("horde", 16, "runes", "{}"),
        ("horde", 16, "relics", "{ effect = 'gale' }"),
        ("horde", 4, "consumables", "{}"),
        ("horde", 32, "signatures", "{}"),
        ("horde", 4, "progress.missions", "{ each = 'day', counts = 'wins', goal = 1, reward = {} }"),
        ("horde", 48, "progress.achievements", "{ counts = 'wins', goal = 1, card = 'power' }"),
    ] {
        let built_in = Rules::of_mode(mode).unwrap().to_json();
        let present = table.split('.').fold(&built_in, |table, key| &table[key]).as_object().unwrap().len();
        // A stair's waves must be named by their places, and a density by a number that is not taken.
        let name = |nth: usize| if table == "densities" { 100 + nth } else { nth };
        let line = |nth| format!("{table}.{} = {}\n", name(nth), numbered(row, nth));
        check_edge(limit, table, |count| rules(mode, &String::from_iter((present + 1..=count).map(line))));
    }
}

#[test]
fn what_the_rules_add_up_to() {
    let lines = |count: usize, line: &dyn Fn(usize) -> String| String::from_iter((1..=count).map(line));
    check_edge(8, "effects that follow each other", |depth| {
        let cue = |nth| format!("effects.e{nth} = {{ shape = 'cue', then = 'e{}' }}\n", nth + 1);
        rules("horde", &format!("{}effects.e{depth}.shape = 'cue'", lines(depth - 1, &cue)))
    });
    check_edge(16, "schools", |count| {
        let school = "spells.s# = { effect = 'gust', mana = 1, cooldown = 1 }\nschools.s#.spells = ['s#']\n";
        rules("horde", &lines(count - 6, &|nth| numbered(school, nth)))
    });
    check_edge(1000, "what cards add", |total| {
        let thousand = "deck = { rare.step = 1, epic.step = 1 }\ncards.hair_trigger = { step = 10, limit = 100 }";
        rules("night", &format!("{thousand}\ncards.more = {{ stat = 'rate', step = 1, limit = {} }}", total - 1000))
    });
    // Each is named by its layers, which are always odd. A wisp has 3, a glimmer 7 and an ember 11.
    let beast = |(name, children): (&str, [&str; 2])| {
        let body = "armour = 1, health = 1, save = 1, speed = 1, gold = 1, height = 1";
        format!("beasts.{name} = {{ {body}, pops_into = {children:?} }}\n")
    };
    let family = [
        ("b13", ["ember", "mote"]),
        ("b15", ["glimmer"; 2]),
        ("b29", ["b15", "b13"]),
        ("b31", ["b15"; 2]),
        ("b61", ["b31", "b29"]),
        ("b63", ["b31"; 2]),
        ("b125", ["b63", "b61"]),
        ("b127", ["b63"; 2]),
    ];
    let family = String::from_iter(family.map(beast));
    check_edge(253, "layers", |layers| {
        rules("stair", &(family.clone() + &beast(("last", ["b127", if layers > 253 { "b127" } else { "b125" }]))))
    });
}
