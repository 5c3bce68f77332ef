//! The hazards of a wave, and the events of a night.

use super::*;

/// By seed, the hazard of each wave of a campaign.
fn campaigns() -> Vec<Vec<Option<Hazard>>> {
    let mut battle = first_day(1);
    let of_seed = |seed| {
        battle.common.seed = seed;
        (1..=40).map(|wave| siege(&battle).raid(&battle.common, wave).hazard).collect()
    };
    (0..4000).map(of_seed).collect()
}

#[test]
fn a_campaign_rolls_24_times_for_five_hazards_at_seven_percent_each() {
    let campaigns = campaigns();
    let rolled: Vec<usize> = (0..40).filter(|&wave| campaigns.iter().any(|waves| waves[wave].is_some())).collect();
    assert_eq!((rolled.len(), &rolled), (24, &(8..40).filter(|wave| wave % 4 > 0).collect()));
    let rolls = || campaigns.iter().flat_map(|waves| rolled.iter().map(|&wave| waves[wave]));
    check_odds(rolls().map(|hazard| hazard.is_some()), 8.4 / 24.0);
    Hazard::NAMED.into_iter().for_each(|(_, hazard)| check_odds(rolls().map(|roll| roll == Some(hazard)), 0.07));
    check_odds(campaigns.iter().map(|waves| waves[8..12] == [None; 4]), 0.274_625);
}

#[test]
fn a_hazard_is_announced_before_its_wave_and_ends_with_it() {
    let (mut battle, mut met) = (first_day(1), 0);
    while !battle.phase().is_final() {
        let announced = siege(&battle).raid_view(&battle).unwrap().hazard;
        assert_eq!(siege(&battle).hazard(), None);
        sweep_until(&mut battle, |battle| battle.phase() == Phase::Wave);
        assert_eq!(siege(&battle).hazard(), announced);
        sweep_until(&mut battle, |battle| battle.phase() != Phase::Wave);
        met += u32::from(announced.is_some());
    }
    assert!(met > 0);
}

#[test]
fn a_minute_of_corrosion_costs_six_scrap_for_a_turret_and_writes_off_a_barricade() {
    let mut battle = fighting(3, 4, Some(Hazard::Corrosion));
    let (turret, barricade) = (put(&mut battle, TURRET, 0, 5, 7), put(&mut battle, BARRICADE, 0, 7, 5));
    harm(&mut battle, barricade, 90);
    wait(&mut battle, 60 * SECOND);
    assert_eq!([turret, barricade].map(|part| health(&battle, part)), [80.0, 40.0]);
    sweep_until(&mut battle, is_day);
    assert_eq!(([turret, barricade].map(|part| health(&battle, part)), scrap(&battle)), ([200.0, 40.0], 144.0));
    let morning = siege(&battle).morning().unwrap();
    assert_eq!((morning.repairs, morning.skipped), (6.0, 1));
}

#[test]
fn corrosion_can_destroy_and_spares_the_fort_traps_and_beacons() {
    let mut battle = fighting(3, 2, Some(Hazard::Corrosion));
    let (beacon, _) = (put(&mut battle, BEACON, 0, 5, 7), put(&mut battle, TRAP, 0, 7, 5));
    let turret = put(&mut battle, TURRET, 0, 7, 7);
    harm(&mut battle, turret, 190);
    assert_eq!(ticks_until(&mut battle, |battle| siege(battle).state.buildings.len() == 2), 5 * SECOND);
    assert!(battle.common.notices.contains(&Notice::Destroyed { at: at(7, 7) }));
    assert_eq!([Part::Core, NORTH_WALL, beacon].map(|part| health(&battle, part)), [1000.0, 800.0, 100.0]);
    assert_eq!(siege(&battle).state.buildings[1].charges, 2);
}

#[test]
fn a_minute_of_supply_drain_turns_200_into_140_and_it_stops_at_nothing() {
    let mut battle = first_day(1);
    set_scrap(&mut battle, 200.0);
    open_wave(&mut battle, 3, 2, Some(Hazard::SupplyDrain));
    wait(&mut battle, 30 * SECOND);
    kill(&mut battle, "colossus", 1);
    wait(&mut battle, 30 * SECOND);
    assert_eq!(scrap(&battle), 140.0 + 30.0);
    set_scrap(&mut battle, 0.5);
    wait(&mut battle, 2 * SECOND);
    assert_eq!(scrap(&battle), 0.0);
}

#[test]
fn a_drought_halves_the_drops_and_a_blood_moon_adds_half() {
    let drought = Some(Hazard::ScrapDrought);
    for (hazard, omen, dropped) in
        [(drought, Omen::Fog, 15.0), (None, Omen::BloodMoon, 45.0), (drought, Omen::BloodMoon, 22.5)]
    {
        let mut battle = fighting(3, 2, hazard);
        with_siege(&mut battle, |siege, _| siege.state.omens = vec![omen]);
        kill(&mut battle, "colossus", 1);
        assert_eq!(scrap(&battle), 150.0 + dropped);
    }
}

#[test]
fn from_the_second_dusk_each_event_has_its_own_chance_and_dawn_ends_it() {
    let day = first_day(1);
    let dusk = |night: u32, seed: u64| {
        let mut battle = day.clone();
        battle.common.seed = seed;
        with_siege(&mut battle, |siege, _| siege.state.night = night);
        fall_dusk(&mut battle);
        battle
    };
    let events = |night: u32| (0..3000).map(move |seed| siege(&dusk(night, seed)).omens().to_vec());
    assert!(events(1).take(100).all(|omens| omens.is_empty()));
    let second: Vec<_> = events(2).collect();
    Omen::NAMED.into_iter().for_each(|(_, omen)| check_odds(second.iter().map(|omens| omens.contains(&omen)), 0.15));
    check_odds(second.iter().map(|omens| omens.len() == 2), 0.15 * 0.15);
    let mut battle = dusk(2, second.iter().position(|omens| omens.len() == 2).unwrap() as u64);
    see_dawn(&mut battle, 2);
    assert_eq!((siege(&battle).omens(), battle.kinds()[0].speed), (&[][..], day.kinds()[0].speed));
}
