//! Tells the program's build where these sources are, for its fingerprint of what decides a fight.

fn main() {
    println!("cargo::metadata=root={}", std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it"));
    println!("cargo::rerun-if-changed=build.rs");
}
