//! The shop and its sanitiser, Ascension, the talent tree, and the gifts that come of them.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn act(profile: &mut Profile, action: ProfileAction) -> Result<(), PurchaseError> {
    let before = profile.clone();
    profile.act(&RULES, action).inspect_err(|_| assert_eq!(*profile, before))
}

#[test]
fn the_shop_totals_420_000_and_a_sale_refunds_in_full() {
    let mut profile = holding(420_000, 0, 0);
    for item in Profile::default().under(&RULES).upgrades() {
        while act(&mut profile, ProfileAction::Buy(item)).is_ok() {}
        assert_eq!(act(&mut profile, ProfileAction::Buy(item)), Err(PurchaseError::Complete));
    }
    assert_eq!(profile.balance(), Wallet::NONE);
    (0..3).for_each(|_| act(&mut profile, ProfileAction::Sell(upgrade("power"))).unwrap());
    assert_eq!((profile.balance().coins, profile.under(&RULES).item(upgrade("power")).level), (36_000, 2));
}

#[test]
fn the_sanitiser_clamps_levels_and_disables_fury() {
    let upgrades = json!({ "vitality": { "level": 9 }, "power": { "level": -1 }, "fury": { "level": 2 } });
    let mut profile = saved(json!({ "arsenal": { "level": 4 }, "upgrades": upgrades }));
    profile.sanitise(&RULES);
    let levels =
        [upgrade("vitality"), upgrade("power"), ShopItem::Arsenal].map(|item| profile.under(&RULES).item(item).level);
    assert_eq!(levels, [5, 0, 2]);
    // The save keeps what other rules may allow.
    let upgrades = json!({ "vitality": { "level": 9 }, "fury": { "level": 2, "is_disabled": true } });
    let expected = saved(json!({ "arsenal": { "level": 4 }, "upgrades": upgrades }));
    assert_eq!(profile, expected);
    profile.sanitise(&RULES);
    assert_eq!(profile, expected);
}

#[test]
fn fury_needs_power_to_be_bought_or_enabled_and_keeps_its_first_level_from_sale() {
    let (mut profile, [power, fury]) = (holding(12_000, 0, 0), ["power", "fury"].map(upgrade));
    assert_eq!(act(&mut profile, ProfileAction::Buy(fury)), Err(PurchaseError::Needs(power)));
    for action in [
        ProfileAction::Buy(power),
        ProfileAction::Buy(power),
        ProfileAction::Buy(fury),
        ProfileAction::Sell(power),
        ProfileAction::Enable(fury, false),
    ] {
        act(&mut profile, action).unwrap();
    }
    assert_eq!(act(&mut profile, ProfileAction::Sell(power)), Err(PurchaseError::NeededBy(fury)));
    assert_eq!(profile.gifts(&RULES, 0).half_steps[..2], [1, 0]);
    [fury, power].into_iter().for_each(|item| act(&mut profile, ProfileAction::Sell(item)).unwrap());
    assert_eq!(profile, holding(12_000, 0, 0));
    let mut orphaned = saved(json!({ "upgrades": { "fury": { "level": 1 } } }));
    assert_eq!(act(&mut orphaned, ProfileAction::Enable(fury, true)), Err(PurchaseError::Needs(power)));
}

#[test]
fn a_path_that_would_change_nothing_is_not_sold() {
    let profile = holding(0, 99, 0);
    let paths = (0..RULES.spells().len()).flat_map(|spell| [ShopItem::Might(spell), ShopItem::Breadth(spell)]);
    let unsold = paths
        .filter(|&path| profile.under(&RULES).check(ProfileAction::Buy(path)) == Err(PurchaseError::NotInTheRules));
    let idle = [
        ShopItem::Might(spell("entangle")),
        ShopItem::Breadth(spell("frost_bolt")),
        ShopItem::Might(spell("glacial_prison")),
    ];
    assert_eq!(Vec::from_iter(unsold), idle);
}

#[test]
fn a_deed_that_cannot_be_done_says_why() {
    let mut profile = holding(2_999, 12, 0);
    for (action, error) in [
        (ProfileAction::Buy(upgrade("armour")), PurchaseError::Lacks(Wallet::coins(1))),
        (ProfileAction::Buy(ShopItem::Ascension), PurchaseError::Lacks(Wallet { coins: 0, essence: 8, cores: 1 })),
        (ProfileAction::Buy(ShopItem::School(school("fire"))), PurchaseError::Complete),
        (ProfileAction::Buy(ShopItem::Spell(spell("phoenix"))), PurchaseError::Complete),
        (
            ProfileAction::Buy(ShopItem::Spell(spell("stormcaller"))),
            PurchaseError::Needs(ShopItem::School(school("lightning"))),
        ),
        (ProfileAction::Buy(ShopItem::Might(spell("sunray"))), PurchaseError::Needs(ShopItem::School(school("holy")))),
        (ProfileAction::Buy(ShopItem::Breadth(spell("gaia"))), PurchaseError::Needs(ShopItem::Spell(spell("gaia")))),
        (ProfileAction::Buy(ShopItem::Might(99)), PurchaseError::NotInTheRules),
        (ProfileAction::Sell(ShopItem::Arsenal), PurchaseError::NotOwned),
        (ProfileAction::Sell(ShopItem::School(school("ice"))), PurchaseError::Permanent),
        (ProfileAction::Equip(Some(0)), PurchaseError::Locked),
        (ProfileAction::ChooseSignature(11), PurchaseError::NotInTheRules),
        (ProfileAction::ChooseVenture(Venture { arena: 1, ..Venture::default() }), PurchaseError::Locked),
    ] {
        assert_eq!(act(&mut profile, action), Err(error), "{action:?}");
    }
}

/// Three schools at 10, five ultimates at 20, and two paths at 5 for each of 28 spells, less three idle ones.
#[test]
fn the_tree_costs_395_essence_and_ascension_100_and_five_cores() {
    let mut profile = holding(0, 495, 5);
    for item in Profile::default().under(&RULES).talents().into_iter().chain([ShopItem::Ascension; 6]) {
        assert!(
            matches!(act(&mut profile, ProfileAction::Buy(item)), Ok(()) | Err(PurchaseError::Complete)),
            "{item:?}"
        );
    }
    let (gifts, all) = (profile.gifts(&RULES, 0), (1 << 28) - 1);
    assert_eq!(profile.balance(), Wallet::NONE);
    let might = all & !(1 << spell("entangle") | 1 << spell("glacial_prison"));
    let breadth = all & !(1 << spell("frost_bolt"));
    assert_eq!(
        (gifts.schools, gifts.spells, gifts.might, gifts.breadth, gifts.ascension),
        (63, all, might, breadth, 5)
    );
}

#[test]
fn gifts_hold_what_is_owned_enabled_and_equipped() {
    let profile = saved(json!({
        "balance": { "essence": 5 },
        "upgrades": { "vitality": { "level": 3 }, "reach": { "level": 2, "is_disabled": true } },
        "arsenal": { "level": 1 },
        "talents": ["school.holy", "might.sunray", "breadth.fireball", "might.shadow_bolt"],
        "mastery": { "rime": 31, "pyre": 70_000 },
        "achievements": ["first_ultimate"],
        "choices": { "mystic_card": "first_ultimate" },
    }));
    let gifts = profile.gifts(&RULES, 2);
    assert_eq!(gifts.schools, ["fire", "nature", "ice", "holy"].map(|name| 1 << school(name)).iter().sum::<u16>());
    assert_eq!((gifts.might, gifts.breadth), (1 << spell("sunray"), 1 << spell("fireball")));
    assert_eq!(["phoenix", "gaia", "eclipse"].map(|name| gifts.spells >> spell(name) & 1), [1, 0, 0]);
    assert_eq!(["vitality", "reach"].map(|name| gifts.half_steps[passive(name)]), [3, 0]);
    assert_eq!((gifts.signature, gifts.mastery, gifts.arsenal, gifts.can_revive), (2, 31, 1, true));
    assert_eq!((gifts.mystic_card, profile.gifts(&RULES, 1).mastery), (Some(passive("focus") as u8), u16::MAX));
    assert!(!holding(0, 4, 0).gifts(&RULES, 0).can_revive);
}

fn any_amount() -> impl Strategy<Value = i64> {
    prop_oneof![-3..9i64, any::<i64>()]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_sanitiser_mends_any_save_once_and_neither_refunds_nor_takes_a_level(
        balance in prop::array::uniform3(any_amount()),
        levels in prop::array::uniform6((any_amount(), any::<bool>())),
    ) {
        let [power, fury, focus, luck, arsenal, ascension] =
            levels.map(|(level, is_disabled)| json!({ "level": level, "is_disabled": is_disabled }));
        let mut profile = saved(json!({
            "balance": { "coins": balance[0], "essence": balance[1], "cores": balance[2] },
            "upgrades": { "power": power, "fury": fury, "focus": focus, "luck": luck },
            "arsenal": arsenal,
            "ascension": ascension["level"],
        }));
        let gifts = profile.gifts(&RULES, 0);
        profile.sanitise(&RULES);
        let tidy = json!(profile);
        prop_assert_eq!(["coins", "essence", "cores"].map(|key| tidy["balance"][key].as_i64().unwrap()), balance.map(|amount| amount.max(0)));
        for (nth, name) in ["power", "fury", "focus"].into_iter().enumerate() {
            let (level, is_disabled) = (levels[nth].0.max(0), levels[nth].1 || (name == "fury" && levels[0].0 < 1));
            let expected = if level > 0 { json!({ "level": level, "is_disabled": is_disabled }) } else { Value::Null };
            prop_assert_eq!(&tidy["upgrades"][name], &expected);
        }
        prop_assert_eq!(tidy["upgrades"]["luck"]["level"].as_i64(), Some(levels[3].0).filter(|&level| level > 0));
        prop_assert_eq!((profile.arsenal.level, profile.ascension), (levels[4].0.max(0), levels[5].0.max(0)));
        prop_assert_eq!((profile.gifts(&RULES, 0), gifts.schools), (gifts, 0b111));
        profile.sanitise(&RULES);
        prop_assert_eq!(json!(profile), tidy);
    }

    #[test]
    fn no_run_of_purchases_and_sales_makes_or_loses_a_coin(actions in prop::collection::vec((0..9usize, 0..4u8), 0..80)) {
        let (mut profile, items) = (holding(100_000, 0, 0), Profile::default().under(&RULES).upgrades());
        for (nth, kind) in actions {
            let item = items[nth];
            _ = act(&mut profile, [ProfileAction::Buy(item), ProfileAction::Buy(item), ProfileAction::Sell(item), ProfileAction::Enable(item, false)][usize::from(kind)]);
        }
        let in_passives: i64 = profile.upgrades.values().map(|own| 1_500 * own.level * (own.level + 1)).sum();
        let in_arsenal = [0, 20_000, 60_000][profile.arsenal.level as usize];
        prop_assert_eq!(profile.balance().coins as i64 + in_passives + in_arsenal, 100_000);
    }
}
