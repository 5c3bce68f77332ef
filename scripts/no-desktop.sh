#!/usr/bin/env bash
# Builds the program without its `desktop` feature, and checks what it links and that it runs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "error: without a desktop, $*" >&2
  exit 1
}

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cargo build --locked --package throng --no-default-features
cp "${CARGO_TARGET_DIR:-target}/debug/throng" "$folder"
cd "$folder"
export THRONG_DATA_DIR=data

others=$(ldd throng | grep -Ev '(linux-vdso|ld-linux[^ ]*|libc|libm|libdl|librt|libpthread|libgcc_s)\.so' || true)
[ -z "$others" ] || fail "it links more than the C runtime: $others"

./throng run night --seconds 5 --screenshot night.png --size 320x180
[ -s night.png ] || fail "it left no screenshot"
./throng bench frame --monsters 280 --ticks 2 --repeats 1

status=0
./throng play 2>errors || status=$?
if [ "$status" -ne 3 ] || ! grep -q 'this build has no window' errors; then
  fail "play ended with status $status: $(cat errors)"
fi
