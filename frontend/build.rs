//! Records the commit, which `--version`, the log and benchmark results name, and a fingerprint of what decides a fight.

mod fingerprint;

use std::path::{Path, PathBuf};
use std::process::Command;

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// `cargo package` leaves this file.
fn of_package() -> Option<String> {
    let json = std::fs::read_to_string(".cargo_vcs_info.json").ok()?;
    json.split('"').skip_while(|part| *part != "sha1").nth(2).map(String::from)
}

fn of_checkout() -> Option<String> {
    // Sources that were unpacked somewhere inside another repository must not take its commit.
    git(&["rev-parse", "--show-prefix"]).filter(|place| place == "frontend/")?;
    let log = git(&["rev-parse", "--path-format=absolute", "--git-path", "logs/HEAD"]);
    log.filter(|log| Path::new(log).exists()).inspect(|log| println!("cargo:rerun-if-changed={log}"));
    git(&["rev-parse", "HEAD"])
}

fn main() {
    let commit = of_package().or_else(of_checkout).unwrap_or_else(|| "unknown".into());
    println!("cargo:rustc-env=THRONG_COMMIT={commit:.12}");
    let root = |name: &str| PathBuf::from(std::env::var_os(format!("DEP_THRONG_{name}_ROOT")).expect("its build says"));
    let folders = [root("COMPUTE").join("src"), root("CORE").join("src"), root("CORE").join("rules")];
    folders.iter().for_each(|folder| println!("cargo:rerun-if-changed={}", folder.display()));
    println!(
        "cargo:rustc-env=THRONG_FINGERPRINT={}",
        fingerprint::fingerprint(&folders).expect("the sources can be read")
    );
}
