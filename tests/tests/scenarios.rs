//! Makes a test of every file under `tests/scenarios`, named by its path. Each file holds its own expected values.

use libtest_mimic::{Arguments, Failed, Trial};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use throng_core::{Rules, Scenario};
use throng_tests::{GPU, in_repository};

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    path.read_dir().unwrap().flat_map(|entry| files_under(entry.unwrap().path())).collect()
}

fn check(path: &Path) -> Result<(), Failed> {
    let scenario = Scenario::load(path, None)?;
    if scenario.expectation_count() == 0 {
        return Err("it expects nothing".into());
    }
    let failures = Vec::from_iter(scenario.run(&GPU)?.1.iter().map(ToString::to_string));
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn check_coverage(files: &[PathBuf]) -> Result<(), Failed> {
    let rules = Rules::horde();
    let (spells, catalogue) = (rules.spells(), rules.catalogue().unwrap());
    let (names, monsters) = (spells.iter().map(|spell| spell.name), &rules.to_json()["monsters"]);
    let specials = catalogue.monsters.iter().filter_map(|monster| monsters[monster.name]["specials"].as_object());
    let attacks = specials.flat_map(|all| all.keys().map(String::as_str)).filter(|&name| name != "brood");
    let names = names.chain(catalogue.weapons).chain(catalogue.signatures).chain(attacks);
    let missing = Vec::from_iter(names.filter(|name| !files.iter().any(|file| file.ends_with(format!("{name}.toml")))));
    if missing.is_empty() { Ok(()) } else { Err(format!("these have no file: {missing:?}").into()) }
}

fn main() -> ExitCode {
    let root = in_repository("tests/scenarios");
    let mut files = files_under(root.clone());
    files.sort();
    let mut tests = Vec::from_iter(files.iter().cloned().map(|path| {
        let name = path.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        Trial::test(name, move || check(&path))
    }));
    tests.push(Trial::test("every_spell_weapon_signature_and_boss_attack_has_a_scenario", move || {
        check_coverage(&files)
    }));
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
