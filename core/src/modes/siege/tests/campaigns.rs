//! A campaign saved at a dawn, and taken up again.

use super::*;
use crate::error::Error;
use crate::heroes::warden::deck::Offer;
use serde_json::json;
use std::sync::LazyLock;

/// As the first version that had sieges wrote it.
static STORED: LazyLock<String> = LazyLock::new(|| crate::store::sample("campaigns-1.json"));

/// Two wardens at hard, at the fourth dawn, with too little scrap for its repairs.
fn at_dawn() -> Battle {
    let options = GameOptions { wardens: 2, seed: 9, density: 10, difficulty: Difficulty::Hard, ..Default::default() };
    let mut battle = opened("fort.core = 900", options);
    (1..4).for_each(|night| see_dawn(&mut battle, night));
    let (trap, turret) = (put(&mut battle, TRAP, 1, -21, 3), put(&mut battle, TURRET, 1, 5, -7));
    put(&mut battle, BEACON, 2, 55, 55);
    open_wave(&mut battle, 4, 4, None);
    spring(&mut battle, trap);
    [(turret, 77), (Part::Core, 10), (Part::Wall(3), 800)].into_iter().for_each(|hit| harm(&mut battle, hit.0, hit.1));
    set_scrap(&mut battle, 0.0);
    kill(&mut battle, "husk", 33);
    sweep_until(&mut battle, is_day);
    with_siege(&mut battle, |siege, _| (siege.state.scrap, siege.state.crew[1].carried) = (SCRAP / 3, 7 * SCRAP));
    battle
}

fn taken_up(campaign: &Campaign, wardens: u32) -> Result<Battle, Error> {
    let &Campaign { seed, difficulty, density, .. } = campaign;
    let options = GameOptions { seed, wardens, difficulty, density, ..GameOptions::default() };
    let mut battle = Battle::start(campaign.rules()?, &options)?;
    campaign.take_up(&mut battle).map(|()| battle)
}

fn folder_with(text: &str) -> (tempfile::TempDir, CampaignFile) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("campaigns.json"), text).unwrap();
    let file = CampaignFile::new(folder.path());
    (folder, file)
}

#[test]
fn a_dawn_comes_back_from_its_file_with_the_same_facts_for_any_party() {
    let (saved, folder) = (at_dawn(), tempfile::tempdir().unwrap());
    CampaignFile::new(folder.path()).keep("Zoë", Campaign::of(&saved)).unwrap();
    let campaign = CampaignFile::new(folder.path()).load("Zoë").unwrap().value.unwrap();
    let same_party = taken_up(&campaign, 2).unwrap();
    assert_eq!(
        (Campaign::of(&same_party), siege(&same_party).wrecks()),
        (Campaign::of(&saved), siege(&saved).wrecks())
    );
    let facts = |battle: &Battle| {
        let State { night, core, walls, cut, kills, buildings, .. } = siege(battle).state.clone();
        let buildings: Vec<_> = buildings.into_iter().map(|building| Building { since: 0, ..building }).collect();
        (night, core, walls, cut, kills, buildings, battle.waves_held(), battle.common.party.deals)
    };
    for wardens in 1..=4 {
        let mut battle = taken_up(&campaign, wardens).unwrap();
        assert_eq!((facts(&battle), siege(&battle).state.scrap), (facts(&saved), SCRAP / 3 + 7 * SCRAP));
        for (hero, before) in battle.common.party.heroes.iter().zip(&saved.common.party.heroes) {
            assert_eq!((&hero.loadout, hero.health), (&before.loadout, before.health));
            assert!(matches!(hero.offer, Some(Offer::Cards(_))));
        }
        // A newcomer has an element to pick, and a card for each of the four dawns.
        for seat in 2..wardens as u8 {
            obeyed(&mut battle, seat, Command::PickElement { element: 0 });
            (0..4).for_each(|_| obeyed(&mut battle, seat, Command::TakeCard { place: 0 }));
            check_refused(&battle, seat, Command::TakeCard { place: 0 }, Refusal::NotNow);
        }
        sweep_until(&mut battle, |battle| battle.phase() == Phase::Wave);
        assert_eq!(battle.wave(), 17);
        sweep_until(&mut battle, |battle| battle.outcome() == Outcome::Won);
        let for_the_win = battle.common.party.heroes.iter().map(|hero| hero.record.win_xp);
        assert_eq!(Vec::from_iter(for_the_win), [100, 100, 60, 60][..wardens as usize]);
    }
}

#[test]
fn each_player_keeps_one_campaign_and_forgetting_it_leaves_the_rest() {
    let (_folder, file) = folder_with(&STORED);
    let (own, his) = (file.load("Zoë").unwrap().value, Campaign::of(&at_dawn()));
    file.keep("Bo", his.clone()).unwrap();
    assert!(own.is_some() && file.load("Zoë").unwrap().value == own);
    file.keep("Zoë", None).unwrap();
    assert_eq!(["Zoë", "Bo"].map(|name| file.load(name).unwrap().value), [None, his]);
}

#[test]
fn a_damaged_file_gives_way_to_the_last_save_and_a_newer_one_is_left_alone() {
    let (folder, file) = folder_with(&STORED);
    let (path, kept) = (folder.path().join("campaigns.json"), Campaign::of(&at_dawn()));
    file.keep("Zoë", kept.clone()).unwrap();
    for damaged in [
        &STORED[..300],
        "",
        &STORED.replace("\"hard\"", "\"brutal\""),
        &STORED.replace("\"night\": 5", "\"night\": -5"),
    ] {
        std::fs::write(&path, damaged).unwrap();
        let loaded = file.load("Zoë").unwrap();
        assert!(loaded.value == kept && loaded.recovery.unwrap().restored);
    }
    std::fs::write(&path, STORED.replacen("\"format\": 1", "\"format\": 2", 1)).unwrap();
    assert!(matches!(file.keep("Zoë", None), Err(Error::Newer(_))));
}

#[test]
fn an_edit_that_the_rules_could_not_have_reached_is_refused() {
    let whole = json!(Campaign::of(&at_dawn()));
    for (path, value) in [
        ("/night", json!(0)),
        ("/night", json!(11)),
        ("/night", json!(u32::MAX)),
        ("/density", json!(7)),
        ("/scrap", json!(-1)),
        ("/scrap", json!(1e300)),
        ("/cut", json!(-0.1)),
        ("/cut", json!(1e300)),
        ("/kills", json!(u64::MAX)),
        ("/core", json!(0)),
        ("/core", json!(901)),
        ("/walls/0", json!(-1)),
        ("/walls/0", json!(1e300)),
        ("/structures/0/kind", json!("moat")),
        ("/structures/0/tier", json!(2)),
        ("/structures/0/charges", json!(0)),
        ("/structures/0/charges", json!(6)),
        ("/structures/1/health", json!(0)),
        ("/structures/1/health", json!(201)),
        ("/structures/1/at", json!([-21, 3])),
        ("/structures/1/at", json!([1, 11])),
        ("/structures/1/at", json!([i32::MIN, i32::MAX])),
        ("/wardens/0/elements", json!([["mud", 0]])),
        ("/wardens/0/elements", json!([["storm", u32::MAX]])),
        ("/wardens/0/elements", json!([["storm", 0], ["storm", 0]])),
        ("/wardens/0/cards", json!([["joker", "Rare"]])),
        ("/wardens/0/cards", json!([["lance", "Common"], ["lance", "Common"]])),
        ("/rules", json!("fort.core = ")),
        ("/rules", json!("raids.nights = 2")),
    ] {
        let mut edited = whole.clone();
        *edited.pointer_mut(path).unwrap() = value.clone();
        let campaign: Campaign = serde_json::from_value(edited).unwrap();
        assert!(taken_up(&campaign, 2).is_err(), "{path} = {value}");
    }
}
