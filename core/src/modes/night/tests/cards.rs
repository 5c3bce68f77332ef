//! Offers, the rack and the fire.

use super::*;

fn holding(elements: usize) -> Loadout {
    Loadout { lines: (0..elements).map(|element| Line { element, points: 0 }).collect(), ..Loadout::default() }
}

fn dealt(rules: &CommonRules, loadout: &Loadout, seed: u64, tick: u32) -> Vec<Card> {
    let mut hand = Hand::default();
    let party = vec![crate::heroes::Hero::new(rules, Default::default(), loadout.clone()); 2];
    hand.deal(rules, &party[0], &party, Dice::new(seed, tick), 0);
    hand.cards.into_iter().map(|(card, _)| card).collect()
}

#[test]
fn rerolls_cost_more_each_time_and_start_again() {
    let mut battle = in_breather(1, 1);
    battle.common.party.heroes[0].purse = Purse::holding(70);
    for _ in 0..3 {
        let before = hand(&battle, 0);
        obeyed(&mut battle, 0, Command::Reroll);
        let is_repeat =
            |card: &Card| matches!(card.face, Face::Stat(_)) && before.cards.iter().any(|old| old.0.face == card.face);
        assert!(!hand(&battle, 0).cards.iter().any(|(card, _)| is_repeat(card)));
    }
    assert_eq!(
        (battle.common.party.heroes[0].purse.coins, refusal(&mut battle, 0, Command::Reroll)),
        (10, Some(Refusal::TooFewCoins))
    );
    hold_through(&mut battle, 2);
    wait(&mut battle, 2 * SECOND);
    obeyed(&mut battle, 0, Command::Reroll);
    assert_eq!(battle.common.party.heroes[0].purse.coins, 0);
}

#[test]
fn the_odds_of_an_offer() {
    const DEALS: u32 = 100_000;
    let rules = Rules::night().common;
    let check = |elements: usize, chance: f64, holds: &dyn Fn(&[Card]) -> bool| {
        let found = (0..DEALS).filter(|&tick| holds(&dealt(&rules, &holding(elements), 1, tick))).count() as f64
            / f64::from(DEALS);
        assert!(
            (found - chance).abs() < 4.0 * (chance * (1.0 - chance) / f64::from(DEALS)).sqrt(),
            "{found} against {chance}"
        );
    };
    let surges = |cards: &[Card]| cards.iter().filter(|card| matches!(card.face, Face::Surge(_))).count();
    check(1, 0.042, &|cards| cards.contains(&Card { face: Face::Surge(0), rarity: Rarity::Epic }));
    check(1, 0.154, &|cards| cards.contains(&Card { face: Face::Surge(0), rarity: Rarity::Rare }));
    check(1, 0.23, &|cards| {
        cards.contains(&Card { face: Face::Stat(card(&rules, Stat::Lance)), rarity: Rarity::Common })
    });
    check(2, 0.49, &|cards| surges(cards) == 2);
    check(2, 0.09, &|cards| surges(cards) == 0);
}

#[test]
fn levels_come_around_waves_5_and_12_over_301_nights() {
    let rules = Rules::night().common;
    let first_wave_at = |level: usize, seed: u64| {
        let mut loadout = holding(1);
        let mut has_reached = |held: &u32| {
            // The deal after wave 10 is the second element's.
            let surge = dealt(&rules, &loadout, seed, *held)
                .into_iter()
                .find(|card| card.face == Face::Surge(0) && *held != 10);
            surge.into_iter().for_each(|surge| loadout.add(&rules, surge));
            rules.elements[0].level_at(loadout.lines[0].points) >= level
        };
        (1..).find(&mut has_reached).unwrap() + 1
    };
    for (level, wave) in [(2, 5), (3, 12)] {
        let mut waves: Vec<u32> = (1..=301).map(|seed| first_wave_at(level, seed)).collect();
        waves.sort_unstable();
        assert!(waves[150].abs_diff(wave) <= 1, "level {level} comes on wave {}", waves[150]);
    }
}

#[test]
fn cards_at_their_limit_and_full_lines_are_not_offered() {
    let rules = Rules::night().common;
    let midas = card(&rules, Stat::Coins);
    let mut loadout = Loadout { lines: vec![Line { element: 0, points: 10 }], ..Loadout::default() };
    for (index, rule) in rules.cards.iter().enumerate() {
        loadout.cards.extend(vec![(index, Rarity::Common); rule.limit as usize - usize::from(index == midas)]);
    }
    assert!(
        (0..50)
            .all(|tick| dealt(&rules, &loadout, 1, tick) == [Card { face: Face::Stat(midas), rarity: Rarity::Rare }])
    );
}

#[test]
fn one_card_is_free_and_the_others_cost_their_rarity() {
    let mut battle = in_breather(1, 1);
    obeyed(&mut battle, 0, Command::TakeCard { place: 1 });
    assert_eq!(refusal(&mut battle, 0, Command::TakeCard { place: 1 }), Some(Refusal::NotOffered));
    let price = [20, 40, 80][hand(&battle, 0).cards[2].0.rarity as usize];
    battle.common.party.heroes[0].purse = Purse::holding(price - 1);
    assert_eq!(refusal(&mut battle, 0, Command::TakeCard { place: 2 }), Some(Refusal::TooFewCoins));
    battle.common.party.heroes[0].purse = Purse::holding(price);
    obeyed(&mut battle, 0, Command::TakeCard { place: 2 });
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    assert_eq!((battle.common.party.heroes[0].purse.coins, battle.common.party.heroes[0].loadout.cards.len()), (0, 2));
    assert_eq!(refusal(&mut battle, 0, Command::TakeCard { place: 0 }), Some(Refusal::NotNow));
}

#[test]
fn a_warden_who_takes_nothing_gets_one_card_free() {
    let mut battle = in_breather(1, 1);
    battle.common.party.heroes[0].purse = Purse::holding(500);
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    let Hero { loadout, purse, .. } = &battle.common.party.heroes[0];
    assert_eq!((loadout.cards.len() + usize::from(loadout.lines[0].points > 0), purse.coins), (1, 500));
}

#[test]
fn iron_heart_heals_and_fleet_foot_stops_at_twice_the_speed() {
    let mut battle = in_breather(1, 1);
    let [heart, foot] = [Stat::Health, Stat::Speed].map(|stat| card(&battle.common.rules, stat));
    stand_at(&mut battle, 0, 0, -12);
    let hero = &mut battle.common.party.heroes[0];
    hero.health = 50 * POINT;
    hero.offer = Some(Offer::Cards(Hand {
        cards: vec![(Card { face: Face::Stat(heart), rarity: Rarity::Epic }, false)],
        ..Hand::default()
    }));
    obeyed(&mut battle, 0, Command::TakeCard { place: 0 });
    assert_eq!(
        (battle.common.party.heroes[0].health, battle.common.party.heroes[0].greatest_health(&battle.common.rules)),
        (86 * POINT, 136 * POINT)
    );
    for (cards, metres_a_second) in [(1, 5.84), (7, 10.0)] {
        battle.common.party.heroes[0].loadout.cards.extend(vec![(foot, Rarity::Epic); cards]);
        assert_eq!(
            battle.common.party.heroes[0].top_step(&battle.common.rules),
            (metres_a_second * 65536.0 / 60.0_f64).round() as i32
        );
    }
}

#[test]
fn the_second_element_comes_after_wave_10_or_alone_after_wave_5() {
    let is_offered = |wardens, held| in_breather(wardens, held).common.party.heroes[0].offer == Some(Offer::Element);
    assert_eq!(
        [(1, 4), (1, 5), (2, 9), (2, 10), (2, 12)].map(|(wardens, held)| is_offered(wardens, held)),
        [false, true, false, true, true]
    );

    let mut battle = in_breather(1, 5);
    let held = battle.common.party.heroes[0].loadout.lines[0].element as u8;
    assert_eq!(refusal(&mut battle, 0, Command::PickElement { element: held }), Some(Refusal::NotOffered));
    assert_eq!(refusal(&mut battle, 0, Command::Reroll), Some(Refusal::NotNow));
    obeyed(&mut battle, 0, Command::PickElement { element: (held + 1) % 3 });
    hold_through(&mut battle, 12);
    assert_eq!(battle.common.party.heroes[0].loadout.lines.len(), 2);
}

#[test]
fn the_rack_checks_phase_place_health_and_purse() {
    let buy = Command::Buy { gun: 0 };
    let mut battle = fighting(2, 0);
    battle.common.party.heroes[0].purse = Purse::holding(300);
    stand_at(&mut battle, 0, 0, 5);
    assert_eq!(refusal(&mut battle, 0, buy), Some(Refusal::NotNow));
    hold_through(&mut battle, 1);
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    assert_eq!(refusal(&mut battle, 0, Command::Buy { gun: 2 }), Some(Refusal::TooFar));
    assert_eq!(refusal(&mut battle, 0, Command::Feed { held: false }), Some(Refusal::TooFar));
    assert_eq!(refusal(&mut battle, 0, Command::Buy { gun: 9 }), Some(Refusal::NotOffered));
    (0..3).for_each(|_| obeyed(&mut battle, 0, buy));
    assert_eq!(refusal(&mut battle, 0, buy), Some(Refusal::TopTier));
    stand_at(&mut battle, 0, 2, 5);
    assert_eq!(refusal(&mut battle, 0, Command::Buy { gun: 2 }), Some(Refusal::TooFewCoins));
    strike(&mut battle, 0, 1000);
    assert_eq!(refusal(&mut battle, 0, Command::Buy { gun: 2 }), Some(Refusal::Down));
    assert_eq!(battle.common.party.heroes[0].purse.coins, 40);
}

#[test]
fn a_bot_takes_an_element_card_first_and_buys_only_past_what_it_saves() {
    let bought =
        |held: u32, coins: u64| {
            let mut battle = in_breather(2, held);
            let hero = &mut battle.common.party.heroes[0];
            let faces = [
                (Face::Stat(0), Rarity::Common),
                (Face::Stat(1), Rarity::Rare),
                (Face::Surge(hero.loadout.lines[0].element), Rarity::Common),
            ];
            hero.offer = Some(Offer::Cards(Hand {
                cards: faces.map(|(face, rarity)| (Card { face, rarity }, false)).to_vec(),
                ..Hand::default()
            }));
            // It is saving 80 for the next tier.
            (hero.loadout.tier, hero.purse) = (1, Purse::holding(coins));
            let mut bot = crate::Bot::new(0);
            let mut taken = Vec::new();
            while battle.phase() != Phase::Wave {
                let plays = bot.play(&battle);
                taken.extend(plays.iter().filter_map(|play| {
                    if let Command::TakeCard { place } = play.command { Some(place) } else { None }
                }));
                battle.advance(
                    &plays.into_iter().filter(|play| !matches!(play.command, Command::Buy { .. })).collect::<Vec<_>>(),
                );
            }
            taken
        };
    assert_eq!(
        [bought(1, 99), bought(1, 100), bought(1, 500), bought(5, 500)],
        [vec![2], vec![2, 0], vec![2, 1], vec![2, 1, 0]]
    );
}

#[test]
fn no_card_is_dealt_that_would_do_nothing_for_its_holder() {
    let (rules, [storm, ember, frost]) = (Rules::night().common, [0, 1, 2]);
    let holding = |element, cards: Vec<(usize, Rarity)>| {
        Hero::new(&rules, Vec2::ZERO, Loadout { lines: vec![Line { element, points: 0 }], cards, ..Loadout::default() })
    };
    let dealt = |party: &[Hero]| {
        [Stat::Revive, Stat::Element, Stat::Speed].map(|stat| {
            (0..200).any(|tick| {
                let mut hand = Hand::default();
                hand.deal(&rules, &party[0], party, Dice::new(1, tick), 0);
                hand.cards.iter().any(|held| held.0.face == Face::Stat(card(&rules, stat)))
            })
        })
    };
    assert_eq!(dealt(&[holding(frost, vec![])]), [false, false, true]);
    assert_eq!(dealt(&[holding(frost, vec![]), holding(storm, vec![])]), [true, false, true]);
    assert_eq!(dealt(&[holding(frost, vec![]), holding(ember, vec![])]), [true, true, true]);
    assert_eq!(dealt(&[holding(storm, vec![(card(&rules, Stat::Speed), Rarity::Epic); 6])]), [false, true, false]);
}
