//! The stair's odds, and those of its rules that show only in single attacks.

use std::collections::BTreeMap;
use throng_bench::internal::pinned;
use throng_compute::units::{FINE_METRE, POINT, SECOND, Ticks};
use throng_compute::{Strike, Verdict};
use throng_core::net::{Live, NetSession};
use throng_core::{Bot, Scenario, StandIn};
use throng_tests::GPU;
use throng_tests::peers::TestPlayer;

/// Against each of the four beasts, which makes 100,000 for a class.
const ROLLS: usize = 25_000;
const BEASTS: [&str; 4] = ["mote", "wisp", "glimmer", "ember"];

fn scenario(text: &str) -> Scenario {
    Scenario::parse("test.toml", &format!("mode = 'stair'\n{text}"), None).unwrap()
}

/// Each with its tick and its defender's place.
fn strikes(scenario: &Scenario) -> Vec<(Ticks, u32, Strike)> {
    let mut run = scenario.start(&GPU).unwrap();
    let reports = std::iter::from_fn(|| run.step().unwrap()).flat_map(|step| step.report);
    let rows = reports.flat_map(|report| report.structures.into_iter().map(move |row| (report.tick, row)));
    rows.filter_map(|(tick, row)| Some((tick, row.place, row.strike?))).collect()
}

/// A floor full of one class, with nothing changed but its range, pace and slots, attacks a beast that stands and lasts.
/// Gives each turn's strikes, and the beast's hit points by the rules.
fn turns(class: &str, slots: u32, beast: &str) -> (Vec<Vec<Strike>>, u32) {
    let centres = || (-35..=35).step_by(2);
    let tiles = centres().flat_map(|east: i32| centres().map(move |north: i32| (east, north)));
    let is_free =
        |&(east, north): &(i32, i32)| east * east + north * north < 38 * 38 && !matches!((east, north), (1 | 3, 1));
    let party: Vec<_> = tiles.filter(is_free).collect();
    let seconds = (ROLLS.div_ceil(party.len()) + 1) as f64 * 0.15;
    let party: String =
        party.iter().map(|(east, north)| format!("{{ kind = '{class}', at = [{east}, {north}] }},")).collect();
    let reserve = if class == "wizard" { format!(", reserve.slots = {slots}") } else { String::new() };
    let text = format!(
        "seconds = {seconds}\nstructure = [{party}]\nmonster = [{{ kind = '{beast}', health = 1e6, still = true }}]\n\
        rules.tower = {{ columns = 36, rows = 36, corners = [[18, 17], [19, 17]] }}\n\
        rules.classes.{class} = {{ range = 20, turn = 0.15{reserve} }}"
    );
    let mut turns = BTreeMap::<_, Vec<Strike>>::new();
    for (tick, place, strike) in strikes(&scenario(&text)) {
        turns.entry((tick / 9, place)).or_default().push(strike);
    }
    let scenario = scenario("seconds = 0");
    let kind = BEASTS.iter().position(|&name| name == beast).unwrap();
    (turns.into_values().collect(), scenario.start(&GPU).unwrap().battle().kinds()[kind].health)
}

/// Within four standard deviations.
#[track_caller]
fn check_odds(turns: &[Vec<Strike>], holds: impl Fn(&[Strike]) -> bool, (times, out_of): (u32, u32)) {
    let (all, chance) = (turns.len() as f64, f64::from(times) / f64::from(out_of));
    let found = turns.iter().filter(|turn| holds(turn)).count() as f64 / all;
    assert!(turns.len() >= ROLLS, "there are only {all} turns");
    assert!((found - chance).abs() <= 4.0 * (chance * (1.0 - chance) / all).sqrt(), "{found} is not {times}/{out_of}");
}

fn has_landed(turn: &[Strike]) -> bool {
    matches!(turn[0].verdict, Verdict::Hit | Verdict::Critical)
}

/// Gives the turns against each beast.
fn check_class(class: &str, lands: [(u32, u32); 4], pops: [(u32, u32); 4]) -> [Vec<Vec<Strike>>; 4] {
    std::array::from_fn(|nth| {
        let (turns, health) = turns(class, 0, BEASTS[nth]);
        check_odds(&turns, has_landed, lands[nth]);
        check_odds(&turns, |turn| turn[0].amount >= health, pops[nth]);
        turns
    })
}

/// The least and the most points that these faces of the d20 led to.
fn damage_on(turns: &[Vec<Strike>], faces: std::ops::RangeInclusive<u8>) -> (u32, u32) {
    let points = || turns.iter().filter(|turn| faces.contains(&turn[0].d20)).map(|turn| turn[0].amount / POINT);
    (points().min().unwrap(), points().max().unwrap())
}

#[test]
fn a_longsword_hits_and_pops_at_its_exact_odds() {
    let [mote, ..] =
        check_class("fighter", [(4, 5), (3, 4), (13, 20), (7, 10)], [(4, 5), (3, 4), (23, 40), (581, 1280)]);
    assert_eq!(
        [1..=4, 5..=5, 6..=19, 20..=20].map(|faces| damage_on(&mote, faces)),
        [(0, 0), (4, 11), (4, 11), (5, 19)]
    );
}

#[test]
fn a_fire_bolt_hits_and_pops_at_its_exact_odds() {
    let [mote, .., ember] =
        check_class("wizard", [(4, 5), (3, 4), (13, 20), (0, 1)], [(29, 40), (1077, 2000), (407, 1000), (0, 1)]);
    assert_eq!([5..=19, 20..=20].map(|faces| damage_on(&mote, faces)), [(1, 10), (2, 20)]);
    check_odds(&ember, |turn| turn[0].verdict == Verdict::Immune, (1, 1));
}

#[test]
fn a_sacred_flame_is_saved_against_and_pops_at_its_exact_odds() {
    let [mote, ..] =
        check_class("cleric", [(3, 5), (11, 20), (9, 20), (11, 20)], [(21, 40), (11, 32), (9, 40), (11, 80)]);
    assert_eq!([1..=1, 12..=12, 13..=20].map(|faces| damage_on(&mote, faces)), [(1, 8), (1, 8), (0, 0)]);
}

#[test]
fn magic_missile_pops_an_ember_at_its_exact_odds() {
    let (turns, health) = turns("wizard", 100, "ember");
    let pops = |darts: &[Strike]| darts.iter().map(|dart| dart.amount).sum::<u32>() >= health;
    check_odds(&turns, pops, (63, 64));
    check_odds(&turns, |darts| pops(&darts[..2]), (5, 8));
}

/// A fighter who never misses, and pops whatever it strikes.
const SURE: &str = "rules.attacks.longsword = { roll = 'sure', plus = 100 }\n";

#[test]
fn two_unhurt_children_stand_ahead_and_behind_and_spare_damage_is_lost() {
    let text = format!(
        "seconds = 2\n{SURE}monster = [{{ kind = 'ember' }}]\nstructure = [{{ kind = 'fighter', at = [-9, -4] }}]"
    );
    let scenario = scenario(&text);
    let mut run = scenario.start(&GPU).unwrap();
    let bodies = std::iter::from_fn(|| run.step().unwrap().map(|_| run.game_mut().world_snapshot().unwrap()));
    let family = bodies.map(|world| Vec::from_iter(world.bodies())).find(|bodies| bodies.len() == 3).unwrap();
    let ahead = |position: i32| (f64::from(position - family[0].position.x) / f64::from(FINE_METRE) * 100.0).round();
    let children = family[1..]
        .iter()
        .map(|child| (BEASTS[usize::from(child.kind)], child.health / POINT, ahead(child.position.x)));
    // In centimetres, of a tile's 200.
    assert_eq!(Vec::from_iter(children), [("glimmer", 5, 24.0), ("wisp", 4, -24.0)]);
}

#[test]
fn a_defender_holds_its_turn_until_a_beast_is_in_range_and_takes_the_furthest_up() {
    let beasts = "monster = [{ kind = 'mote', health = 1e6, count = 2 }, { kind = 'glimmer', health = 1e6 }]";
    let found = strikes(&scenario(&format!(
        "seconds = 6\n{SURE}{beasts}\nstructure = [{{ kind = 'fighter', at = [-9, -8] }}]"
    )));
    // The fighter's 3.2 m reach the stair 2.502 m from its foot, which takes a glimmer 47 ticks. It leaves that reach at 7.5 m, on
    // tick 141, and the motes, which are level, on tick 225.
    assert_eq!(
        Vec::from_iter(found.iter().map(|(tick, _, strike)| (*tick, strike.body))),
        [(47, 2), (101, 2), (155, 0), (209, 0)]
    );
}

#[test]
fn darts_land_on_successive_ticks_and_turn_to_the_next_beast_after_a_pop() {
    let found = strikes(&scenario(
        "seconds = 0.5\nmonster = [{ kind = 'ember', health = 2 }]\nstructure = [{ kind = 'wizard', at = [-13, -4] }]\n\
        rules.beasts.glimmer.health = 100",
    ));
    let darts =
        found.iter().map(|(tick, _, dart)| (*tick, dart.reserve_shot, BEASTS[usize::from(dart.kind)], dart.is_fatal));
    assert_eq!(Vec::from_iter(darts), [(0, 1, "ember", true), (1, 2, "glimmer", false), (2, 3, "glimmer", false)]);
}

#[test]
fn more_ticks_a_frame_change_no_result() {
    let [plain, thrice] = [1.0, 3.0].map(|speed: f32| {
        let (mut game, mut live) = (pinned::stair::game().opening.start(&GPU).unwrap(), Live::new(0, []));
        live.stop_at(10 * SECOND, false);
        let bot = Some(StandIn::new(Bot::new(0)));
        let mut player = TestPlayer { bot, told: Vec::new(), steps: Vec::new(), prediction: None };
        while !live.has_stopped(game.battle()) {
            live.advance(&mut game, &mut NetSession::Alone, speed / SECOND as f32, &mut player).unwrap();
        }
        game.finish().unwrap()
    });
    assert!(plain.stair.as_ref().unwrap().pops > 0 && thrice == plain);
}
