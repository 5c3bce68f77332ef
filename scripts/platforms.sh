#!/usr/bin/env bash
# Checks that every crate and test compiles for Windows and macOS with no warning. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
folder=${CARGO_TARGET_DIR:-$PWD/target}/platforms

conda_rust "$folder/rust" "${targets[@]/#/rust-std-}"
PATH=$folder/rust/bin:$PATH RUSTFLAGS="--deny warnings" \
  cargo check --locked --workspace --all-targets --keep-going --target-dir "$folder" "${targets[@]/#/--target=}"
