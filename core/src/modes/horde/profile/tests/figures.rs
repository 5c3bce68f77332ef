//! Rules files that make no sense are refused.

use super::*;

#[test]
fn incoherent_progress_is_refused_with_its_cause() {
    for (change, cause) in [
        ("contracts.kills = [250, 250, 900, 1000, 1100, 1200, 1300]", "more than the one before"),
        ("contracts.cores_at = [3, 8]", "from 1 to 7"),
        ("shop.a_level = 0", "from 1 to"),
        ("shop.arsenal = [1, 2, 3]", "must have 2"),
        ("shop.needs.power = 'fury'", "cannot itself need"),
        ("shop.needs.fury = 'powr'", "did you mean `power`"),
        ("ascension.price = { cores = 0, essence = 0 }", "more than nothing"),
        ("missions.daily_cull.counts = 'contracts'", "unknown counts"),
        ("missions.daily_cull.reward.gold = 1", "unknown key `gold`"),
        ("achievements.last_contract.goal = 8", "from 1 to 7"),
        ("achievements.first_win.card = 'luck'", "unknown card"),
    ] {
        let error = RULES.with_changes("mine", &format!("progress.{change}")).unwrap_err();
        assert!(error.message().contains(cause), "{change}: {error}");
    }
}

#[test]
fn a_mission_is_added_by_rules_alone() {
    let added = "progress.missions.encore = { each = 'day', counts = 'ultimates', goal = 3, reward = { cores = 2 } }";
    let (rules, mut profile) = (RULES.with_changes("mine", added).unwrap(), Profile::default());
    profile.settle(&rules, "a", &RunResult { seconds: 1, ultimates_cast: 3, ..RunResult::default() }, Date::default());
    assert_eq!(profile.balance(), Wallet::cores(2));
}
