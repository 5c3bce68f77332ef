#!/usr/bin/env bash
# The long checks. Names choose among its parts, and with none it runs them all.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

modes=(stair siege horde night)
drivers=()

# Built as the tests are, so that a sum that wraps is a panic. The driver takes nearly all the time either way.
soak=(cargo run --quiet --locked --bin soak --)

find_drivers() {
  local driver
  [ "${#drivers[@]}" -eq 0 ] || return 0
  if driver=$(newer_lavapipe "$PWD"); then drivers+=("$driver"); else say "No newer lavapipe: it needs micromamba."; fi
  if driver=$(swiftshader); then drivers+=("$driver"); else say "No SwiftShader: it comes with Debian's chromium."; fi
  [ "${#drivers[@]}" -gt 0 ] || give_up "there is no second driver to compare with"
}

check_hashes() {
  local expected found driver
  find_drivers
  expected=$("${soak[@]}" hashes)
  printf '%s\n' "$expected"
  for driver in "${drivers[@]}"; do
    found=$(on_driver "$driver" "${soak[@]}" hashes)
    printf '%s\n' "$found"
    [ "$found" = "$expected" ] || {
      say "error: $driver computes different fights"
      exit 1
    }
  done
}

check_party() {
  local quality
  find_drivers
  cargo build --quiet --release --locked --bin throng --bin party
  for quality in clean lossy; do
    # Two drivers at least: this machine's own stands in if only one other was found.
    target/release/party target/release/throng "$quality" 1 "${drivers[@]}" ""
  done
}

# In an early wave, in the largest, and with as many standing as a night allows.
check_joining() {
  "${soak[@]}" join night "" 2 14
  "${soak[@]}" join night "waves = { first = 1000, batch = 40 }" 1
}

[ "$#" -gt 0 ] || set -- hashes order party join kills maze endless late whole crowd balance cluster
for part in "$@"; do
  case "$part" in
    hashes) check_hashes ;;
    order) THRONG_FIGHTS=500 cargo test --quiet --locked --workspace --lib any_content_gives_one_hash ;;
    party) check_party ;;
    join) check_joining ;;
    kills) cargo build --quiet --locked --bin throng && python3 scripts/kills.py target/debug/throng "$RANDOM" ;;
    cluster) scripts/cluster.sh ;;
    maze | endless) "${soak[@]}" "$part" ;;
    crowd) for check in danger sides tide elements; do "${soak[@]}" crowd "$check"; done ;;
    late | whole | balance) for mode in "${modes[@]}"; do "${soak[@]}" "$part" "$mode"; done ;;
    *)
      say "error: there is no part \`$part\`. There are hashes, order, party, join, kills, maze, endless, late, whole, crowd, balance and cluster."
      exit 2
      ;;
  esac
done
