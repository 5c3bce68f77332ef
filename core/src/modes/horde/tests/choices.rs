//! Levels, and what they offer.

use super::*;

#[test]
fn levels_come_at_their_totals_and_four_bring_a_school() {
    let mut battle = run_of(1);
    for (xp, level, schools) in
        [(99, 4, 0), (1, 5, 1), (349, 9, 0), (1, 10, 1), (599, 14, 0), (1, 15, 1), (9000, 45, 0)]
    {
        let before = horde(&battle).level();
        collect(&mut battle, Item::Gem, xp);
        let taken = choose_all(&mut battle);
        let count = |wanted: Occasion| taken.iter().filter(|taken| taken.0 == wanted).count() as u32;
        assert_eq!(
            (horde(&battle).level(), count(Occasion::School), count(Occasion::LevelUp)),
            (level, schools, level - before)
        );
    }
    assert_eq!(battle.caster(0).unwrap().picks, [0; 4]);
}

#[test]
fn hands_are_of_three_different_cards_until_the_build_is_full() {
    let mut battle = solo("build = { rare = 0, epic = 0 }", Gifts::default());
    // Level 80 has 79 choices. Six weapons of 7 levels and six passives of 5 take 71, as the hero had the first
    // already, and each evolution takes one more.
    collect(&mut battle, Item::Gem, 10 * 80 * 79 / 2);
    let mut hands = Vec::new();
    while let Some(choice) = battle.choice(0) {
        hands.extend((choice.occasion == Occasion::LevelUp).then_some(choice.options));
        obeyed(&mut battle, 0, Command::Choose { place: 0 });
    }
    assert!(
        hands
            .iter()
            .all(|hand| (1..hand.len()).all(|nth| hand[..nth].iter().all(|other| other.prize != hand[nth].prize)))
    );
    assert!(hands[..50].iter().all(|hand| hand.len() == 3));
    let progress = horde(&battle).hero(&battle, 0).unwrap();
    let evolved = progress.weapons.iter().filter(|held| held.1 == 1).count();
    let count = |held: &[(usize, u32)], level: u32| held.iter().filter(|held| held.1 == level).count();
    assert_eq!(
        (hands.len(), count(&progress.weapons, 7), count(&progress.passives, 5), progress.transcendence as usize),
        (71 + evolved, 6 - evolved, 6, 8 - evolved)
    );
}

#[test]
fn only_what_the_talent_tree_has_unlocked_is_offered() {
    let schools = |battle: &Battle| choice(battle).options.iter().map(|option| option.prize).collect::<Vec<_>>();
    let mut battle = gathered("", GameOptions::default());
    assert_eq!(schools(&battle), [0, 1, 2].map(Prize::School));
    check_refused(&battle, 0, Command::Choose { place: 3 }, Refusal::NotOffered);
    obeyed(&mut battle, 0, Command::Attune(Gifts { schools: 1 << 4, ..Gifts::default() }));
    assert_eq!(schools(&battle), [0, 1, 2, 4].map(Prize::School));
    // Three ranks of Ice, whose ultimate the hero has not bought.
    for xp in [100, 350, 600] {
        obeyed(&mut battle, 0, Command::Choose { place: 2 });
        collect(&mut battle, Item::Gem, xp);
    }
    assert_eq!(schools(&battle), [0, 1, 4].map(Prize::School));
}

#[test]
fn a_path_is_offered_once_its_spell_is_known() {
    let mut battle = solo("", Gifts { might: u64::MAX, breadth: 1 << 1 | 1 << 4, ..Gifts::default() });
    collect(&mut battle, Item::Gem, 100_000);
    let mut paths: Vec<_> = choose_all(&mut battle).into_iter().map(|taken| taken.1).collect();
    paths.retain(|prize| matches!(prize, Prize::Might(_) | Prize::Breadth(_)));
    let fire = [0, 1, 2, 3].map(Prize::Might).into_iter().chain([Prize::Breadth(1)]);
    assert_eq!((fire.filter(|path| paths.contains(path)).count(), paths.len()), (5, 5));
}

#[test]
fn a_reroll_takes_arcane_dust() {
    let mut battle = run_of(1);
    collect(&mut battle, Item::Gem, 10);
    check_refused(&battle, 0, Command::Reroll, Refusal::NotHeld);
    check_refused(&battle, 0, Command::Pass, Refusal::NotNow);
    with_horde(&mut battle, |horde, _| horde.state.heroes[0].build.dust = 1);
    let before = choice(&battle);
    obeyed(&mut battle, 0, Command::Reroll);
    assert!(before.can_reroll && !choice(&battle).can_reroll && choice(&battle).options != before.options);
}

#[test]
fn a_party_shares_its_xp_and_a_latecomer_catches_up() {
    let mut battle = run_of(2);
    collect(&mut battle, Item::Gem, 30);
    assert_eq!([0, 1].map(|seat| battle.choice(seat).unwrap().queued), [1, 1]);
    obeyed(&mut battle, 2, Command::Join);
    assert_eq!(battle.choice(2).unwrap().occasion, Occasion::School);
    // The hero's time to choose runs out, and a school is chosen for it.
    assert_eq!(ticks_until(&mut battle, |battle| battle.common.party.heroes[2].is_exposed()), 20 * SECOND);
    wait(&mut battle, 1);
    let owed = battle.choice(2).unwrap();
    assert_eq!((battle.caster(2).unwrap().picks.len(), owed.occasion, owed.queued), (1, Occasion::LevelUp, 1));
}

#[test]
fn a_rune_on_the_ground_joins_the_last_two() {
    let mut battle = run_of(1);
    let runes = |battle: &Battle| horde(battle).hero(battle, 0).unwrap().runes;
    (0..3).for_each(|_| collect(&mut battle, Item::Rune, 1));
    let before = runes(&battle);
    collect(&mut battle, Item::Rune, 1);
    assert_eq!((runes(&battle).len(), &runes(&battle)[..2]), (3, &before[1..]));
}
