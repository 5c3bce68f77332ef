//! Rules as they are printed, and as a later version reads those that were stored.

use super::*;
use crate::exact::Decimal;

/// Every number that was read, with the rows in their order.
fn as_read(rules: &Rules) -> String {
    format!("{:?} {:?}", rules.common, rules.own)
}

#[test]
fn printed_rules_read_back_alone_with_their_rows_in_order() {
    for mode in Rules::MODES {
        // Between them, these add a row to each table that takes one.
        let changes = crate::store::sample(&format!("{mode}-rules-1.toml"));
        let rules = Rules::of_mode(mode).unwrap().with_changes("changes", &changes).unwrap();
        let again = Rules::stored(mode, "printed", rules.to_toml()).unwrap();
        assert!(as_read(&again) == as_read(&rules), "{}", rules.to_toml());
    }
}

#[test]
fn stored_rules_gain_what_has_become_required_and_no_new_content() {
    // As a version would have printed them that had no scattergun, lance card, `hold`, `shelter` or `[career]`.
    let mut old: toml_edit::DocumentMut = Rules::night().to_toml().parse().unwrap();
    let density_guns = ["densities.10.guns", "densities.100.guns"];
    for path in ["guns.scattergun", "cards.lance", "monsters.spitter.hold", "hero.shelter", "career"]
        .into_iter()
        .chain(density_guns)
    {
        let keys: Vec<&str> = path.split('.').collect();
        let table = keys[..keys.len() - 1].iter().fold(old.as_item_mut(), |table, &key| &mut table[key]);
        table.as_table_like_mut().unwrap().remove(keys[keys.len() - 1]).unwrap();
    }
    old["hero"]["speed"] = toml_edit::value(7);
    let stored = Rules::stored("night", "old", &old.to_string()).unwrap();
    // A snapshot stores them again, and a scenario lays its own over them.
    let again = Rules::stored("night", "again", stored.to_toml()).unwrap().with_changes("own", "").unwrap();
    for rules in [stored, again] {
        let tables = &rules.common;
        assert_eq!((rules.guns(), tables.cards.len(), tables.monsters[2].hold), (vec!["blaster", "rail"], 9, 0));
        assert_eq!((tables.hero.speed, tables.hero.shelter, tables.career.dawn), (Decimal::ONE * 7, 20 * 60, 100));
    }
}

#[test]
fn a_siege_and_a_horde_hold_their_growth_and_older_ones_get_the_first_nights() {
    for mode in ["siege", "horde"] {
        let changed = Rules::of_mode(mode).unwrap().with_changes("changes", "waves.growth.health = 0.5").unwrap();
        let health = |text: &str| Rules::stored(mode, "stored", text).unwrap().common.growth.health;
        assert_eq!(health(changed.to_toml()) * 2, Decimal::ONE);
        let mut old: toml_edit::DocumentMut = changed.to_toml().parse().unwrap();
        old.remove("waves").unwrap();
        assert_eq!(health(&old.to_string()) * 1000, Decimal::ONE * 35);
    }
}

#[test]
fn the_stair_loads_no_guns_cards_or_monsters_of_the_night() {
    let rules = Rules::stair();
    assert!(rules.guns().is_empty() && rules.cards().is_empty() && rules.elements().is_empty());
    assert!(rules.common.monsters.is_empty() && rules.common.drops.is_empty());
}

#[test]
fn a_stair_scenario_may_still_try_to_buy_a_gun_or_take_a_card() {
    let text = "mode = 'stair'\nseconds = 1\naction = [{ buy = 'rail' }, { pick = 'storm' }, { take = 2 }]";
    assert_eq!(crate::Scenario::parse("old", text, None).unwrap().rules().mode(), "stair");
}
