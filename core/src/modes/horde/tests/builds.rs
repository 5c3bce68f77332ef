//! Starter weapons, evolutions, rare cards and banishing.

use super::*;

fn weapon(battle: &Battle, name: &str) -> Prize {
    Prize::Weapon(horde(battle).rules.weapons.iter().position(|rule| rule.name == name).expect(name))
}

fn passive(battle: &Battle, name: &str) -> Prize {
    Prize::Passive(horde(battle).rules.passives.iter().position(|rule| rule.name == name).expect(name))
}

fn give(battle: &mut Battle, prize: Prize, levels: u32) {
    with_horde(battle, |horde, common| (0..levels).for_each(|_| horde.give(common, 0, prize)));
}

fn held(battle: &Battle) -> Vec<(Prize, u32)> {
    let weapons = horde(battle).hero(battle, 0).unwrap().weapons;
    weapons.into_iter().map(|(weapon, level)| (Prize::Weapon(weapon), level)).collect()
}

/// Of one level, dealt again and again.
fn cards_of(battle: &mut Battle, hands: u32) -> Vec<crate::command::OptionView> {
    with_horde(battle, |horde, _| horde.state.heroes[0].build.dust = hands);
    let next = |_| {
        obeyed(battle, 0, Command::Reroll);
        choice(battle).options
    };
    (0..hands).flat_map(next).collect()
}

#[test]
fn no_two_signatures_start_with_the_same_weapon() {
    let first = |signature| held(&solo("", Gifts { signature, ..Gifts::default() }));
    let all = Vec::from_iter((0..11).map(first));
    assert!((0..11).all(|nth| all[nth].len() == 1 && all[nth][0].1 == 1 && !all[..nth].contains(&all[nth])));
}

#[test]
fn an_evolution_needs_the_top_level_and_its_passive_and_then_always_comes() {
    for (levels, with, is_earned) in [(5, "fury", false), (6, "power", false), (6, "fury", true)] {
        let mut battle = run_of(1);
        let [darts, needles, with] =
            [weapon(&battle, "darts"), weapon(&battle, "needle_storm"), passive(&battle, with)];
        give(&mut battle, darts, levels);
        give(&mut battle, with, 1);
        collect(&mut battle, Item::Gem, 10);
        let dealt = cards_of(&mut battle, 40).iter().filter(|card| card.prize == needles).count();
        assert_eq!(dealt, if is_earned { 40 } else { 0 });
    }
}

#[test]
fn an_evolution_takes_its_weapons_slot_for_good() {
    let mut battle = run_of(1);
    let [darts, needles, fury] = [weapon(&battle, "darts"), weapon(&battle, "needle_storm"), passive(&battle, "fury")];
    give(&mut battle, darts, 6);
    give(&mut battle, fury, 1);
    collect(&mut battle, Item::Gem, 30);
    let place = choice(&battle).options.iter().position(|card| card.prize == needles).unwrap() as u8;
    obeyed(&mut battle, 0, Command::Choose { place });
    assert_eq!(held(&battle), [(needles, 1)]);
    assert!(cards_of(&mut battle, 100).iter().all(|card| card.prize != darts && card.prize != needles));
}

#[test]
fn cards_are_rare_and_epic_at_the_rules_odds_and_give_their_levels() {
    let mut battle = run_of(1);
    collect(&mut battle, Item::Gem, 10);
    let cards = cards_of(&mut battle, 2000);
    let share = |steps: u32| cards.iter().filter(|card| card.steps == steps).count() as f64 / 6000.0;
    assert!((share(2) - 0.22).abs() < 0.02 && (share(3) - 0.06).abs() < 0.012, "{} and {}", share(2), share(3));

    let mut battle = solo("build = { rare = 0, epic = 1 }", Gifts::default());
    collect(&mut battle, Item::Gem, 10);
    let prize = choose_all(&mut battle)[0].1;
    let had = u32::from(prize == weapon(&battle, "darts"));
    assert_eq!(horde(&battle).state.heroes[0].build.level_of(prize), had + 3);
}

#[test]
fn three_cards_can_be_banished_and_never_come_again() {
    let mut battle = run_of(1);
    check_refused(&battle, 0, Command::Banish { place: 0 }, Refusal::NotNow);
    collect(&mut battle, Item::Gem, 10);
    check_refused(&battle, 0, Command::Banish { place: 3 }, Refusal::NotOffered);
    let banished = [3, 2, 1].map(|left| {
        let before = choice(&battle);
        obeyed(&mut battle, 0, Command::Banish { place: 0 });
        let after = choice(&battle).options;
        assert_eq!((before.banishes, after.len(), &after[..2]), (left, 3, &before.options[1..]));
        before.options[0].prize
    });
    check_refused(&battle, 0, Command::Banish { place: 0 }, Refusal::NotHeld);
    assert!(cards_of(&mut battle, 100).iter().all(|card| !banished.contains(&card.prize)));
}

#[test]
fn a_locked_weapon_is_dealt_only_to_one_who_holds_it() {
    let mut battle = gathered("", GameOptions::default());
    obeyed(&mut battle, 0, Command::Withhold { weapons: u64::MAX });
    let mut battle = begun(battle, Gifts::default());
    check_refused(&battle, 0, Command::Withhold { weapons: 0 }, Refusal::NotNow);
    collect(&mut battle, Item::Gem, 10);
    let mut weapons = Vec::from_iter(cards_of(&mut battle, 100).iter().map(|card| card.prize));
    weapons.retain(|prize| matches!(prize, Prize::Weapon(_)));
    weapons.dedup();
    assert_eq!(weapons, [weapon(&battle, "darts")]);
}

#[test]
fn five_minutes_pay_for_an_upgrade_and_each_danger_pays_more() {
    let wages = [1, 2, 3, 4, 5].map(|danger| {
        let options = GameOptions { danger, ..GameOptions::default() };
        let mut battle = begun(gathered("", options), Gifts::default());
        with_horde(&mut battle, |horde, _| horde.state.time = 330 * SECOND);
        horde(&battle).result(&battle, 0).unwrap().wage
    });
    // A first level in the shop costs 3,000.
    assert!(wages[0] == 3000 && wages.is_sorted_by(|less, more| less < more), "{wages:?}");
}
