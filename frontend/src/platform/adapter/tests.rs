use super::*;

fn adapter(name: &str, backend: &str, driver: &str) -> AdapterInfo {
    let fields = serde_json::json!({ "name": name, "backend": backend, "driver": driver, "software": false });
    serde_json::from_value(fields).unwrap()
}

fn three() -> [AdapterInfo; 3] {
    [adapter("Abacus", "vulkan", "1"), adapter("Abacus", "dx12", "1"), adapter("Slide Rule", "vulkan", "1")]
}

#[test]
fn the_flag_rules_others_out_and_a_saved_adapter_only_comes_first() {
    let all = three();
    let order = |flag, saved| {
        let found = candidates(&all, flag, saved).unwrap();
        Vec::from_iter(found.iter().map(|each| all.iter().position(|known| known == each).unwrap()))
    };
    assert_eq!([order(None, None), order(None, Some("one that has gone"))], [[0, 1, 2]; 2]);
    assert_eq!([order(None, Some("Abacus (dx12)")), order(None, Some("Slide Rule"))], [[1, 0, 2], [2, 0, 1]]);
    assert_eq!(order(Some("abacus"), Some("Slide Rule")), [0, 1]);
}

#[test]
fn the_first_that_passes_is_taken_and_one_that_fails_is_never_trusted() {
    let all = three();
    let chosen = |outcomes: [Result<bool, &str>; 3]| {
        let nth = |adapter: &AdapterInfo| all.iter().position(|known| known == adapter).unwrap();
        choose(&all, |adapter| {
            Ok::<_, AppError>((nth(adapter), outcomes[nth(adapter)].map_err(|cause| AppError::Machine(cause.into()))?))
        })
    };
    let found = chosen([Err("it will not open"), Ok(false), Ok(true)]).unwrap().require_trust().unwrap();
    assert_eq!(found.gpu, 2);
    assert!(found.failures[0].contains("will not open") && found.failures[1].contains("Abacus (dx12) computes"));

    let found = chosen([Err("it will not open"), Ok(false), Ok(false)]).unwrap();
    assert_eq!((found.gpu, found.is_trusted, found.failures.len()), (1, false, 3));
    assert!(matches!(found.require_trust(), Err(AppError::Machine(_))));
    assert!(matches!(chosen([Err("lost"); 3]), Err(AppError::Machine(said)) if said.matches("lost").count() == 3));
}

#[test]
fn a_verdict_holds_for_one_adapter_driver_and_version() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, [one, other, _]) = (CheckCache::new(Some(&folder.path().join("new"))), three());
    [(&one, false), (&other, false), (&one, true)].into_iter().for_each(|(adapter, ok)| cache.remember(adapter, ok));
    let updated = adapter("Abacus", "vulkan", "2");
    assert_eq!([&one, &other, &updated].map(|adapter| cache.recall(adapter)), [Some(true), Some(false), None]);

    let path = folder.path().join("new/adapters.json");
    for spoilt in
        [std::fs::read_to_string(&path).unwrap().replace(crate::platform::FIGHT_VERSION, "0.0.1"), "[{".into()]
    {
        std::fs::write(&path, spoilt).unwrap();
        assert_eq!(cache.recall(&one), None);
    }
}
