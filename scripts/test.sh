#!/usr/bin/env bash
# Runs every test, or with `quick` those that fit in two minutes, one test program to a core.
# Cargo would run the programs in turn, and one alone mostly waits for its own device.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

run_target() {
  local output
  case "$*" in
    # These are the ones that look for races between a driver's threads. A quick run leaves that to the full one.
    --lib | *determinism) ;;
    # Lavapipe spends longer handing a small dispatch to its threads than running it.
    *) export LP_NUM_THREADS=0 ;;
  esac
  output=$(cargo test --workspace --locked --no-fail-fast --quiet "$@" 2>&1) || echo "$*" >>"$failures"
  printf '== %s\n%s\n' "$*" "$output"
}

all_targets() {
  local file
  # The longest go first.
  printf '%s\n' --bins --lib
  for file in ./*/tests/*.rs ./*/tests/*/main.rs; do
    echo "--test $(basename "${file%/main.rs}" .rs)"
  done
  echo --doc
}

# Every crate's unit tests, except those that play the game through its screens, and the pinned hashes.
quick_targets() {
  printf '%s -- --skip app::tests::\n' --lib --bins
  echo "--test determinism pinned"
}

case "$*" in
  "") list_targets=all_targets ;;
  quick)
    list_targets=quick_targets
    export PROPTEST_CASES=2
    ;;
  *)
    echo "usage: ./run test quick" >&2
    exit 2
    ;;
esac

cargo test --workspace --locked --no-run
failures=$(mktemp)
trap 'rm -f "$failures"' EXIT
export failures
export -f run_target
if "$list_targets" | xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'run_target "$@"' run_target &&
  [ ! -s "$failures" ]; then
  echo "All tests passed."
else
  echo "error: tests failed. To run them again:" >&2
  sed 's|^|  ./run test |' "$failures" >&2
  exit 1
fi
