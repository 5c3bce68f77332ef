#!/usr/bin/env bash
# The long checks: the same hashes on every driver that can be had, and the balance of a night.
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
"${soak[@]}" balance
