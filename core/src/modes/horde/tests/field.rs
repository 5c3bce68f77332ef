//! Sites, finds and landmarks.

use super::*;

fn go(battle: &mut Battle, place: Vec2) {
    battle.common.party.heroes[0].position = place.to_position();
}

fn site(battle: &Battle, name: &str) -> Vec2 {
    let Horde { rules, state } = horde(battle);
    state.sites[rules.sites.kinds.iter().position(|kind| kind.name == name).unwrap()].at
}

/// Returns the monsters that rose at a fixed place.
fn visit(battle: &mut Battle, name: &str) -> Vec<u8> {
    go(battle, site(battle, name));
    let spawns = (0..3 * SECOND).flat_map(|_| battle.advance(&[]).0.spawns);
    spawns.filter(|spawn| spawn.placement != throng_compute::Placement::Rising).map(|spawn| spawn.kind).collect()
}

#[test]
fn a_site_takes_three_seconds_in_one_stay_and_works_once() {
    let mut battle = run_of(1);
    strike(&mut battle, 0, 90);
    let spring = site(&battle, "spring");
    for (place, ticks, health) in
        [(spring, 179, 10), (Vec2::ZERO, 1, 10), (spring, 179, 10), (spring, 1, 50), (spring, 400, 50)]
    {
        go(&mut battle, place);
        wait(&mut battle, ticks);
        assert_eq!(battle.common.party.heroes[0].health, health * POINT);
    }
}

#[test]
fn the_library_the_forge_the_altar_and_the_lair() {
    let mut battle = run_of(1);
    visit(&mut battle, "forge");
    assert_eq!(horde(&battle).hero(&battle, 0).unwrap().weapons, [(0, 2)]);
    visit(&mut battle, "altar");
    visit(&mut battle, "library");
    assert_eq!((horde(&battle).xp(), battle.kinds()[kind(&battle, "husk")].health), (130.0, 36 * POINT));
    let risen = visit(&mut battle, "lair");
    assert_eq!(risen.iter().filter(|&&kind| battle.rules.breeds()[usize::from(kind)].elite.is_some()).count(), 3);
}

#[test]
fn runic_resonance_waits_for_its_inscriptions() {
    let mut battle = run_of(1);
    visit(&mut battle, "runic_resonance");
    assert_eq!(horde(&battle).xp(), 0.0);
    let finds = horde(&battle).state.finds.clone();
    let inscriptions: Vec<_> = finds.iter().filter(|find| find.0 == Find::Inscription).collect();
    assert_eq!(inscriptions.len(), 3);
    for &&(_, place) in &inscriptions {
        go(&mut battle, place);
        wait(&mut battle, 1);
    }
    visit(&mut battle, "runic_resonance");
    assert_eq!((horde(&battle).xp(), horde(&battle).hero(&battle, 0).unwrap().dust), (60.0, 1));
}

#[test]
fn the_merchant_sells_what_can_be_paid_for() {
    let mut battle = run_of(1);
    visit(&mut battle, "market");
    check_refused(&battle, 0, Command::Choose { place: 0 }, Refusal::TooFewCoins);
    collect(&mut battle, Item::Coin, 1000);
    let wares = choice(&battle).options;
    let price = |prize| match prize {
        Prize::Consumable(_) => 50,
        Prize::LesserCharm(_) => 100,
        _ => 200,
    };
    (0..2).for_each(|_| obeyed(&mut battle, 0, Command::Choose { place: 0 }));
    assert_eq!(battle.warden(0).unwrap().coins, 1000 - price(wares[0].prize) - price(wares[1].prize));
    assert_eq!(choice(&battle).options, wares[2..]);
    obeyed(&mut battle, 0, Command::Pass);
    assert_eq!(battle.choice(0), None);
}

#[test]
fn the_market_is_worth_a_visit_from_the_price_of_a_greater_charm_until_it_is_used() {
    let mut battle = run_of(1);
    let market = |battle: &Battle| Some(horde(battle).state.sites[horde(battle).hero(battle, 0)?.market?].at);
    for (coins, place) in [(199, None), (1, Some(site(&battle, "market")))] {
        collect(&mut battle, Item::Coin, coins);
        assert_eq!(market(&battle), place);
    }
    visit(&mut battle, "market");
    assert_eq!(market(&battle), None);
}

#[test]
fn a_boss_leaves_a_chest_for_the_whole_party_and_the_vault_holds_one() {
    let mut battle = run_of(2);
    kill(&mut battle, "colossus", 1);
    wait(&mut battle, 1);
    assert_eq!(
        [0, 1].map(|seat| battle.choice(seat).map(|chest| (chest.occasion, chest.options.len()))),
        [Some((Occasion::Chest, 3)); 2]
    );
    visit(&mut battle, "vault");
    assert_eq!([0, 1].map(|seat| battle.choice(seat).unwrap().queued), [1, 0]);
}

#[test]
fn a_second_weapon_and_three_landmarks_are_there_to_be_found() {
    let mut battle = run_of(1);
    let &(Find::Weapon(weapon), place) = horde(&battle).state.finds.last().unwrap() else { panic!("there is none") };
    for place in [place, at(-42, 34), at(45, 25)] {
        go(&mut battle, place);
        wait(&mut battle, 1);
    }
    assert_eq!(horde(&battle).hero(&battle, 0).unwrap().weapons, [(0, 1), (weapon, 1)]);
    assert_eq!(horde(&battle).result(&battle, 0).unwrap().landmarks, ["broken_mill", "gallows_oak"]);
}

#[test]
fn no_seed_puts_a_pillar_or_a_wall_on_a_site_or_a_find() {
    let rules = Rules::horde();
    for (seed, arena) in (0..60).zip([0, 1, 2].into_iter().cycle()) {
        let options = GameOptions { seed, venture: Venture { arena, ..Venture::default() }, ..GameOptions::default() };
        let battle = Battle::start(rules.clone(), &options).unwrap();
        let (state, ground) = (&horde(&battle).state, horde(&battle).ground());
        assert_eq!(battle.common.arena.covers.len(), 3 + ground.pillars as usize);
        for place in state.sites.iter().map(|site| site.at).chain(state.finds.iter().map(|find| find.1)) {
            assert_eq!(battle.common.arena.cleared(place.to_position(), 512), place.to_position(), "seed {seed}");
            assert!(battle.common.arena.terrain.iter().all(|terrain| terrain.fits(place, 1024)), "seed {seed}");
        }
    }
}
