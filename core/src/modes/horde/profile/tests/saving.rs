//! The profile in `careers.json`.

use super::*;
use crate::progress::CareerFile;

static BEFORE_PROFILES: LazyLock<String> = LazyLock::new(|| crate::store::sample("careers-1.json"));

fn folder_with(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("careers.json"), text).unwrap();
    folder
}

fn result() -> RunResult {
    let (arena, signature) = ("ashen_heath".into(), "pyre".into());
    RunResult { arena, signature, seconds: 200, kills: 300, coins: 70, procs: 2, ..RunResult::default() }
}

#[test]
fn a_save_from_before_profiles_opens_whole_and_loses_nothing_when_a_run_is_settled_into_it() {
    let folder = folder_with(&BEFORE_PROFILES);
    let file = CareerFile::new(folder.path(), "Ana").unwrap();
    let loaded = file.load().unwrap();
    assert_eq!((loaded.recovery, loaded.value.xp, loaded.value.profile), (None, 5210, Profile::of_old_career()));

    file.change(|career| _ = career.profile.settle(&RULES, "a", &result(), Date::default())).unwrap();
    let mut now: Value = serde_json::from_slice(&std::fs::read(folder.path().join("careers.json")).unwrap()).unwrap();
    let profiles = ["Ana", "Zoë"].map(|name| now["careers"][name].as_object_mut().unwrap().remove("profile").unwrap());
    assert_eq!(now["careers"], serde_json::from_str::<Value>(&BEFORE_PROFILES).unwrap()["careers"]);
    assert_eq!(profiles.map(|profile| saved(profile).balance().coins), [570, 0]);
}

#[test]
fn two_programs_that_settle_one_run_pay_it_once() {
    let folder = folder_with(&BEFORE_PROFILES);
    let [first, second] = [(); 2].map(|()| {
        let file = CareerFile::new(folder.path(), "Zoë").unwrap();
        file.change(|career| _ = career.profile.settle(&RULES, "a", &result(), Date::default())).unwrap();
        file.load().unwrap().value.profile
    });
    assert_eq!((first.balance(), &first), (Wallet { coins: 570, essence: 5, cores: 0 }, &second));
}
