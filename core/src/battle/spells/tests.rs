//! The Elementalist's rules that need no GPU, in a siege. The tests make up the reports.

use super::casting;
use crate::battle::test_support::*;
use crate::battle::{Battle, Phase, offers};
use crate::command::{Command, Gifts, Refusal};
use crate::heroes::elementalist::MANA;
use crate::modes::GameOptions;
use crate::modes::siege::Campaign;
use crate::rules::{Rules, Stat};
use crate::view::CardFace;
use throng_compute::Vec2;
use throng_compute::units::{POINT, SECOND};

const HOLY: u8 = 4;
const ALL: Gifts = Gifts {
    schools: u16::MAX,
    spells: u64::MAX,
    might: 0,
    breadth: 0,
    signature: 0,
    mastery: 0,
    half_steps: [0; Gifts::MOST_PASSIVES],
    arsenal: 0,
    ascension: 0,
    mystic_card: None,
    can_revive: false,
};

fn attuned() -> Battle {
    let mut battle = Battle::start(Rules::siege(), &GameOptions::default()).unwrap();
    obeyed(&mut battle, 0, Command::Attune(ALL));
    battle
}

/// At level 15, in a fight.
fn with_picks(schools: &[u8]) -> Battle {
    let mut battle = attuned();
    (battle.common.clock.waves_held, battle.common.clock.phase) = (28, Phase::Skirmish);
    wait(&mut battle, 1);
    schools.iter().for_each(|&place| obeyed(&mut battle, 0, Command::Choose { place }));
    battle
}

fn cast(slot: u8) -> Command {
    Command::Cast { slot, at: Vec2::ZERO }
}

#[test]
fn aegis_goes_twice_as_far_in_its_first_thirty_ticks() {
    for (ticks, shield, health) in [(10, 10, 100), (29, 10, 100), (30, 0, 90), (40, 0, 90)] {
        let mut battle = with_picks(&[HOLY; 3]);
        obeyed(&mut battle, 0, cast(2));
        wait(&mut battle, ticks - 1);
        strike(&mut battle, 0, 40);
        let hero = &battle.common.party.heroes[0];
        assert_eq!((hero.buffs.shield.amount, hero.health), (shield * POINT, health * POINT), "after {ticks}");
    }
}

#[test]
fn sanctuary_gives_thirty_armour() {
    let mut battle = with_picks(&[HOLY; 2]);
    stand_at(&mut battle, 0, 3, 0);
    obeyed(&mut battle, 0, cast(1));
    strike(&mut battle, 0, 26);
    assert_eq!(battle.common.party.heroes[0].health, 80 * POINT);
}

#[test]
fn a_spell_that_is_refused_costs_nothing() {
    let mut battle = with_picks(&[0; 4]);
    check_refused(&battle, 0, cast(4), Refusal::NotHeld);
    check_refused(&battle, 0, cast(200), Refusal::NotHeld);
    obeyed(&mut battle, 0, cast(0));
    check_refused(&battle, 0, cast(3), Refusal::TooLittleMana);
    wait(&mut battle, 88);
    check_refused(&battle, 0, cast(0), Refusal::CoolingDown);
    wait(&mut battle, 1);
    obeyed(&mut battle, 0, cast(0));
    strike(&mut battle, 0, 100);
    check_refused(&battle, 0, cast(1), Refusal::Down);
}

#[test]
fn an_aim_out_of_range_is_brought_within_it() {
    for place in ABSURD_PLACES {
        let mut battle = with_picks(&[0; 2]);
        obeyed(&mut battle, 0, Command::Cast { slot: 1, at: place });
        let reach = (battle.common.effects.active[0].aim - battle.common.party.heroes[0].place()).heading().length;
        assert!((reach - at(25, 0).x).abs() < 8, "{place:?} gave {reach}");
    }
}

#[test]
fn a_charge_that_is_held_on_goes_off_by_itself() {
    let mut battle = with_picks(&[0; 3]);
    obeyed(&mut battle, 0, cast(2));
    assert_eq!(ticks_until(&mut battle, |battle| battle.caster(0).unwrap().charge.is_none()), 3 * SECOND);
}

#[test]
fn the_elementalist_is_chosen_before_an_element_and_only_where_there_are_schools() {
    let mut battle = Battle::start(Rules::siege(), &GameOptions::default()).unwrap();
    obeyed(&mut battle, 0, Command::PickElement { element: 0 });
    check_refused(&battle, 0, Command::Attune(ALL), Refusal::NotNow);
    let night = Battle::start(Rules::night(), &GameOptions::default()).unwrap();
    check_refused(&night, 0, Command::Attune(ALL), Refusal::NotOffered);
    check_refused(&night, 0, Command::Carry, Refusal::NotOffered);
}

#[test]
fn one_who_has_no_school_as_the_first_wave_opens_is_given_one() {
    let mut battle = attuned();
    ticks_until(&mut battle, |battle| battle.phase() == Phase::Wave);
    assert_eq!(battle.caster(0).unwrap().picks.len(), 1);
}

#[test]
fn the_elementalist_is_dealt_no_card_for_a_gun() {
    let mut battle = with_picks(&[0]);
    for _ in 0..50 {
        wait(&mut battle, 1);
        offers::deal(&mut battle.common, false);
        for card in battle.offer(0).unwrap().cards {
            assert!(
                matches!(card.face, CardFace::Stat { stat, .. } if ![Stat::WeakSpot, Stat::Element, Stat::Lance].contains(&stat))
            );
        }
    }
}

#[test]
fn a_saved_campaign_keeps_schools_and_gifts() {
    let battle = with_picks(&[5, HOLY, 2]);
    let text = serde_json::to_string(&Campaign::of(&battle).unwrap()).unwrap();
    let mut again = Battle::start(Rules::siege(), &GameOptions::default()).unwrap();
    serde_json::from_str::<Campaign>(&text).unwrap().take_up(&mut again).unwrap();
    let [before, after] = [&battle, &again].map(|battle| {
        (
            battle.common.party.heroes[0].caster().gifts,
            battle.common.party.heroes[0].caster().spells,
            battle.active_effects().len(),
        )
    });
    assert_eq!((after, after.1.iter().flatten().count()), (before, 4));
}

#[test]
fn every_spell_takes_its_mana_and_cooldown_and_an_ultimate_builds_up_for_ninety_ticks() {
    let costs = [
        [("fireball", 12, 1.5), ("flame_wall", 30, 10.0), ("flame_burst", 35, 8.0), ("phoenix", 100, 60.0)],
        [("healing_tree", 30, 20.0), ("entangle", 20, 8.0), ("carnivorous_plant", 30, 10.0), ("gaia", 100, 90.0)],
        [("frost_bolt", 10, 1.5), ("water_wave", 25, 8.0), ("glacial_prison", 40, 14.0), ("arctic_storm", 100, 90.0)],
        [
            ("chain_lightning", 15, 2.0),
            ("lightning_spear", 25, 5.0),
            ("thunder_strike", 35, 8.0),
            ("stormcaller", 160, 75.0),
        ],
        [("sunray", 10, 2.0), ("sanctuary", 35, 18.0), ("divine_aegis", 35, 18.0), ("heavens_gate", 100, 75.0)],
        [
            ("raise_skeleton", 25, 4.0),
            ("shadow_bolt", 15, 2.0),
            ("curse_of_decay", 35, 12.0),
            ("undead_army", 100, 90.0),
        ],
    ];
    let check = |mut battle: Battle, slot: usize, cost: (&str, u32, f32)| {
        battle.common.caster_mut(0).mana = 200 * MANA;
        casting::cast(&mut battle.common, 0, slot, Vec2::ZERO).unwrap();
        casting::release(&mut battle.common, 0);
        let caster = battle.caster(0).unwrap();
        let known = caster.slots[slot].unwrap();
        assert_eq!((battle.rules.spells()[known.spell].name, 200 - caster.mana as u32, known.wait), cost);
        battle.common.effects.active.last().unwrap().begins - battle.tick()
    };
    for (school, ranks) in (0..).zip(costs) {
        let battle = with_picks(&[school; 4]);
        let delays: Vec<_> = (0..4).map(|slot| check(battle.clone(), slot, ranks[slot])).collect();
        assert_eq!(delays[3], 90, "{ranks:?}");
    }
    check(with_picks(&[5, HOLY]), 4, ("eclipse", 60, 40.0));
}
