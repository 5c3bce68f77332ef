#!/usr/bin/env bash
# The long checks: the same hashes on every driver that can be had, a party of four processes, and each mode's balance.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

soak=(cargo run --quiet --release --locked --package throng-tests --bin soak --)

drivers=()
if driver=$(newer_lavapipe "$PWD"); then drivers+=("$driver"); else say "No newer lavapipe: it needs micromamba."; fi
if driver=$(swiftshader); then drivers+=("$driver"); else say "No SwiftShader: it comes with Debian's chromium."; fi
[ "${#drivers[@]}" -gt 0 ] || give_up "there is no second driver to compare with"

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

cargo build --quiet --release --locked --bin throng --bin party
for weather in clean foul; do
  # Two drivers at least: this machine's own stands in if only one other was found.
  target/release/party target/release/throng "$weather" 1 "${drivers[@]}" ""
done
for mode in stair siege horde night; do
  "${soak[@]}" "$mode"
done
