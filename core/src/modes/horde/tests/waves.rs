//! What rises and when, climaxes, and how a run ends.

use super::*;
use throng_compute::AttackStyle;

const HARMLESS: &str = "climax.hazard.damage = 0\n";

/// By kind, over these ticks. Every monster falls at once.
fn risen(battle: &mut Battle, ticks: u32) -> Vec<u32> {
    let mut counts = vec![0; battle.kinds().len()];
    for _ in 0..ticks {
        battle.common.crowd.standing = 0;
        battle.advance(&[]).0.spawns.iter().for_each(|spawn| counts[usize::from(spawn.kind)] += spawn.count);
    }
    counts
}

fn open(battle: &mut Battle, wave: u32) {
    battle.common.clock.waves_held = wave - 1;
    with_horde(battle, |horde, common| horde.open_wave(common));
    battle.refresh_content();
}

#[test]
fn the_shooters_figures() {
    let figures = |wave: u32, monster: &str| {
        let mut battle = run_of(1);
        open(&mut battle, wave);
        let attack = battle.kinds()[kind(&battle, monster)].attack.unwrap();
        let AttackStyle::Projectile { speed, .. } = attack.style else { panic!("it does not shoot") };
        (attack.warning, attack.cooldown, attack.nearest, attack.range, (speed * 60 + 32) / 64)
    };
    assert_eq!(figures(4, "spitter"), (33, 156, 5973, 15_701, 9728));
    assert_eq!(figures(4, "ink_wraith"), (42, 192, 6485, 17_067, 8021));
    assert_eq!([figures(5, "spitter").1, figures(5, "ink_wraith").1], [117, 144]);
}

#[test]
fn a_solo_run_sends_7200_and_three_bosses_and_is_won_at_fifteen_minutes() {
    // What summoners raise is beside the waves' count.
    let mut battle = solo(&format!("{HARMLESS}monsters.summoner.specials.brood.from_wave = 99"), Gifts::default());
    let counts = risen(&mut battle, 15 * 60 * SECOND - 1);
    assert_eq!(battle.outcome(), Outcome::Running);
    let of = |is_wanted: &dyn Fn(&crate::view::BreedView) -> bool| -> u32 {
        battle.rules.breeds().iter().zip(&counts).filter(|(breed, _)| is_wanted(breed)).map(|(_, count)| count).sum()
    };
    // The first rose as the run began.
    let bosses = ["colossus", "cinder_hound"].map(|boss| of(&|breed| breed.monster == boss));
    assert_eq!((of(&|_| true) + 1, bosses), (7200 + 3, [2, 1]));
    // One in 100, to three standard deviations.
    assert!((47..=97).contains(&of(&|breed| breed.elite.is_some())));
    wait(&mut battle, 1);
    assert_eq!((battle.outcome(), horde(&battle).result(&battle, 0).unwrap().seconds), (Outcome::Won, 900));
}

#[test]
fn a_wave_draws_by_weight_from_those_that_have_come() {
    let changes = format!("{HARMLESS}elites.chance = 0\nrun.a_second = 20");
    for (wave, weights) in [(1, [60, 0, 0, 0, 0]), (4, [60, 25, 5, 0, 0]), (7, [60, 25, 5, 4, 3])] {
        let mut battle = solo(&changes, Gifts::default());
        open(&mut battle, wave);
        let (counts, total) = (risen(&mut battle, 60 * SECOND), f64::from(1200 * wave));
        for (monster, weight) in ["husk", "skitter", "spitter", "brute", "ink_wraith"].into_iter().zip(weights) {
            let expected = total * f64::from(weight) / f64::from(weights.iter().sum::<u32>());
            assert!((f64::from(counts[kind(&battle, monster)]) - expected).abs() <= 4.0 * expected.sqrt(), "{monster}");
        }
    }
}

#[test]
fn a_party_and_a_density_multiply_the_tide() {
    for (wardens, density, count) in [(2, 1, 180), (1, 100, 12_000)] {
        let options = GameOptions { wardens, density, ..GameOptions::default() };
        let mut battle = begun(gathered("coins.crowd_factor = 0.5\ndirector.cues = []", options), Gifts::default());
        open(&mut battle, 2);
        assert_eq!(risen(&mut battle, 60 * SECOND).iter().sum::<u32>(), count);
    }
}

#[test]
fn infinity_goes_on_to_twenty_minutes() {
    let options = GameOptions { venture: Venture { infinity: true, ..Venture::default() }, ..GameOptions::default() };
    let mut battle = begun(gathered(HARMLESS, options), Gifts::default());
    assert_eq!(ticks_until(&mut battle, |battle| battle.phase().is_final()), 20 * 60 * SECOND);
    assert_eq!(battle.outcome(), Outcome::Won);
}

#[test]
fn an_arena_that_the_rules_lack_is_refused() {
    let options = GameOptions { venture: Venture { arena: 3, ..Venture::default() }, ..GameOptions::default() };
    assert!(Battle::start(Rules::horde(), &options).unwrap_err().to_string().contains("no arena 3"));
}

#[test]
fn a_climax_sets_a_hazard_under_each_hero_which_a_step_avoids() {
    let mut battle = run_of(2);
    open(&mut battle, 4);
    wait(&mut battle, 8 * SECOND);
    open(&mut battle, 5);
    assert_eq!(ticks_until(&mut battle, |battle| horde(battle).state.hazards.len() == 2), 6 * SECOND);
    battle.common.party.heroes[1].position += at(0, 3).to_position();
    assert_eq!(ticks_until(&mut battle, |battle| horde(battle).state.hazards.is_empty()), SECOND);
    assert_eq!(battle.wardens().iter().map(|hero| hero.health).collect::<Vec<_>>(), [85.0, 100.0]);
}

#[test]
fn one_revive_a_run_for_one_who_can_pay() {
    let mut battle = solo("", Gifts { can_revive: true, ..Gifts::default() });
    strike(&mut battle, 0, 100);
    wait(&mut battle, 1);
    for (answer, ticks) in [(Some(Command::Pass), 0), (None, 15 * SECOND)] {
        let mut declined = battle.clone();
        answer.into_iter().for_each(|command| obeyed(&mut declined, 0, command));
        wait(&mut declined, ticks);
        assert_eq!(declined.outcome(), Outcome::Lost);
    }
    assert_eq!(choose_all(&mut battle), [(Occasion::Revive, Prize::Revive)]);
    assert_eq!(
        (battle.common.party.heroes[0].health, horde(&battle).result(&battle, 0).unwrap().essence_spent),
        (50 * POINT, 5)
    );
    for mut battle in [battle, run_of(1)] {
        wait(&mut battle, 3 * SECOND);
        strike(&mut battle, 0, 100);
        wait(&mut battle, 1);
        assert_eq!(battle.outcome(), Outcome::Lost);
    }
}

#[test]
fn a_teammate_helps_the_fallen_up() {
    let mut battle = run_of(2);
    [0, 1].into_iter().for_each(|seat| stand_at(&mut battle, seat, seat as i32, 0));
    strike(&mut battle, 0, 100);
    assert_eq!(ticks_until(&mut battle, |battle| !battle.common.party.heroes[0].is_down()), 3 * SECOND);
}

#[test]
fn in_a_dense_run_every_kill_drops_a_gem_worth_its_part_and_they_fly_to_the_heroes_in_turn() {
    let mut battle =
        begun(gathered("", GameOptions { density: 10, wardens: 2, ..GameOptions::default() }), Gifts::default());
    let gems = battle.common.content.rows.drops.iter().find(|rule| rule.items[0] == Item::Gem as u8).unwrap();
    assert_eq!((gems.odds[0].chance, gems.odds[0].value), (throng_compute::Chance::ALWAYS, 1));
    collect(&mut battle, Item::Gem, 25);
    assert_eq!(horde(&battle).xp(), 2.5);
    let pulls = (0..8 * SECOND).filter_map(|_| battle.advance(&[]).0.heroes.iter().position(|hero| hero.pulls != 0));
    assert_eq!(Vec::from_iter(pulls), [1, 0, 1, 0]);
}

#[test]
fn the_densest_arena_is_twice_as_wide_with_its_map_in_the_middle() {
    let venture = Venture { arena: 1, ..Venture::default() };
    let [own, wide] =
        [1, 100].map(|density| gathered("", GameOptions { density, venture, ..GameOptions::default() }).common.arena);
    let (map, widened) = (own.terrain.unwrap(), wide.terrain.unwrap());
    assert_eq!((wide.half_side, widened.half_side()), (120, 120));
    assert!(map.squares().all(|square| widened.tile_at(map.centre_of(square)) == map.tile(square)));
    assert_eq!(widened.tile_at(at(100, -100)), throng_compute::Tile::Open);
}
