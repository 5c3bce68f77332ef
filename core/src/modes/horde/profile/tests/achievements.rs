//! What achievements unlock, and the levels of danger that wins open.

use super::*;

fn today() -> Date {
    Date::from_ymd_opt(2026, 6, 1).unwrap()
}

fn feats(mode: &'static str, waves: u32, won_at: Option<u32>) -> Feats {
    Feats { mode, waves, reactions: 0, won_at, top_danger: 5 }
}

fn locked_signatures(profile: &Profile) -> usize {
    (0..11).filter(|&nth| profile.under(&RULES).signature_lock(nth).is_some()).count()
}

#[test]
fn the_best_first_win_earns_four_contracts_and_under_a_third_of_the_achievements() {
    let catalogue = RULES.catalogue().unwrap();
    let weapons = catalogue.weapons.iter().map(|name| format!("weapon.{name}"));
    let result = RunResult {
        arena: "ashen_heath".into(),
        is_won: true,
        danger: 1,
        // Fifteen waves send 7,200, and a summoner's brood is more.
        kills: 9_000,
        seconds: 960,
        ultimates_cast: 9,
        slain: vec![("colossus".into(), 2), ("cinder_hound".into(), 1)],
        seen: weapons.chain(["spell.geyser".into()]).collect(),
        landmarks: ["broken_mill", "gallows_oak", "cairn_of_names"].map(String::from).into(),
        ..RunResult::default()
    };
    let mut profile = Profile::default();
    profile.settle(&RULES, "a", &result, today());
    let rewards = profile.settle_feats(&RULES, "a", feats("horde", 15, Some(1))).unwrap();
    assert_eq!((rewards.contracts.unwrap().tiers, rewards.opened_danger), ([1, 4], Some(2)));
    assert!((5..=profile.under(&RULES).achievements().len() / 3).contains(&rewards.achievements.len()), "{rewards:?}");
}

#[test]
fn a_win_opens_the_next_danger_of_its_own_mode() {
    let (mut profile, night) = (Profile::default(), Rules::night());
    let mut opened = |run, won_at| {
        let rewards = profile.settle_feats(&RULES, run, feats("night", 15, won_at)).unwrap_or_default();
        (rewards.opened_danger, profile.open_danger(&night), profile.open_danger(&RULES))
    };
    assert_eq!(opened("a", None), (None, 1, 1));
    assert_eq!(opened("b", Some(1)), (Some(2), 2, 1));
    assert_eq!(opened("c", Some(1)), (None, 2, 1));
    assert_eq!(opened("d", Some(4)), (Some(5), 5, 1));
    assert_eq!(opened("e", Some(5)), (None, 5, 1));
}

#[test]
fn a_night_unlocks_a_weapon_and_a_signature_for_the_horde() {
    let (mut profile, catalogue) = (Profile::default(), RULES.catalogue().unwrap());
    let snapvine = 1 << catalogue.weapons.iter().position(|&name| name == "snapvine").unwrap();
    let verdict = ProfileAction::ChooseSignature(catalogue.signatures.iter().position(|&it| it == "verdict").unwrap());
    let before = profile.under(&RULES).locked_weapons();
    assert_eq!((before.count_ones(), profile.act(&RULES, verdict)), (5, Err(PurchaseError::Locked)));
    profile.settle_feats(&RULES, "a", feats("night", 15, Some(1)));
    assert_eq!((profile.under(&RULES).locked_weapons(), profile.act(&RULES, verdict)), (before - snapvine, Ok(())));
}

#[test]
fn an_achievement_pays_once() {
    let mut profile = Profile::default();
    for run in ["a", "a", "b"] {
        profile.settle_feats(&RULES, run, feats("stair", 5, None));
        assert_eq!(profile.balance(), Wallet::coins(3000));
    }
}

#[test]
fn an_older_profile_keeps_every_signature_and_its_win_has_opened_danger_2() {
    let older = saved(json!({ "lifetime": { "wins": 1 } }));
    assert_eq!((locked_signatures(&saved(json!(older))), older.open_danger(&RULES)), (0, 2));
    assert_eq!(locked_signatures(&saved(json!(Profile::default()))), 7);
}
