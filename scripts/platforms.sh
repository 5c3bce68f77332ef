#!/usr/bin/env bash
# Checks that every crate and test compiles for Windows and macOS with no warning. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

# A standard library fits only the compiler that built it, so both come from conda-forge.
version=1.96.0
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
folder=${CARGO_TARGET_DIR:-$PWD/target}/platforms

if [ ! -x "$folder/rust/bin/cargo" ]; then
  command -v micromamba >/dev/null || give_up "this needs micromamba, to fetch the other platforms' standard libraries"
  libraries=("${targets[@]/#/rust-std-}")
  micromamba create --yes --quiet --prefix "$folder/rust" --channel conda-forge "rust=$version" "${libraries[@]/%/=$version}" >&2 ||
    give_up "could not install Rust $version for ${targets[*]}"
fi

PATH=$folder/rust/bin:$PATH RUSTFLAGS="--deny warnings" \
  cargo check --locked --workspace --all-targets --keep-going --target-dir "$folder" "${targets[@]/#/--target=}"
