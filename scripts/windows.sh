#!/usr/bin/env bash
# Links Throng for Windows, and runs it under Wine beside the Linux build. Names choose among its parts.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

target=x86_64-pc-windows-gnu
folder=${CARGO_TARGET_DIR:-$PWD/target}/windows
linux=${CARGO_TARGET_DIR:-$PWD/target}/debug/throng
exe=$folder/$target/debug/throng.exe

fail() {
  say "error: under Wine, $*"
  exit 1
}

build() {
  has_apt || give_up "this needs Debian or Ubuntu"
  require_libraries
  install_packages gcc-mingw-w64-x86-64 wine wine64 xvfb xdotool jq
  conda_rust "$folder/rust" rust-src
  # conda-forge has no standard library for this target, so it is built from its source.
  PATH=$folder/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=x86_64-w64-mingw32-gcc \
    cargo build --locked -Zbuild-std --package throng --target "$target" --target-dir "$folder"
  # Wine 8 lacks the library from which Rust takes random bytes.
  x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$(dirname "$exe")/bcryptprimitives.dll" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
C
}

enter_scratch_folder() {
  scratch=$(mktemp -d)
  trap 'wineserver --kill || true; jobs -p | xargs -r kill 2>/dev/null; rm -rf "$scratch"' EXIT
  cd "$scratch"
  Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp >display &
  wait_for . display
  DISPLAY=:$(cat display)
  export DISPLAY WINEPREFIX=$folder/prefix WINEDEBUG=${WINEDEBUG--all} WINEDLLOVERRIDES='mscoree,mshtml='
  unset WAYLAND_DISPLAY THRONG_DATA_DIR
  wineboot --init
  saves=$(winepath --unix "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")/throng
  rm -rf "$saves"
  printf '%s\n' 'pace = { gathering = 0, first_wave = 0 }' 'hero.health = 1e6' >quick.toml
}

# Waits for a pattern to appear in a file.
wait_for() {
  for _ in $(seq 600); do
    if grep -qs -- "$1" "$2"; then return 0; fi
    sleep 0.5
  done
  fail "\`$1\` never came in $2: $(cat "$2")"
}

check_doctor() {
  wine "$exe" doctor || fail "doctor failed"
}

check_replay() {
  "$linux" run horde --bots 2 --seconds 20 --record linux.replay --json --data-dir linux >recorded.json
  wine "$exe" replay linux.replay --json >replayed.json || fail "a replay from Linux ran differently"
  [ "$(jq .hash recorded.json)" = "$(jq .hash replayed.json)" ] || fail "a replay from Linux ended in another hash"
}

check_save() {
  local runs
  printf '%s\n' 'waves = { count = 1, first = 2, more = 0 }' | cat quick.toml - >short.toml
  for runs in 1 2; do
    wine "$exe" run night --rules short.toml --name João >/dev/null || fail "a night failed"
    jq --exit-status "[.. | .runs_played? // empty] == [$runs]" "$saves/careers.json" >/dev/null || fail "run $runs was not saved"
  done
  grep -q João "$saves/careers.json" || fail "the name was not kept"
}

check_window() {
  local game window
  # With no adapter named, it would wait on a notice that Wine's DirectX 12 was passed over.
  wine "$exe" play night --adapter vulkan --rules quick.toml --verbose 2>window.log &
  game=$!
  wait_for 'ElementPicked { seat: 1' window.log
  window=$(xdotool search --sync --onlyvisible --name '^Throng$')
  xdotool windowfocus --sync "$window" mousemove --window "$window" 640 360 sleep 2 key 1 sleep 2 key r
  wait_for WaveOpened window.log
  xdotool mousedown 1
  sleep 5
  xdotool mouseup 1 key alt+F4
  wait "$game" || fail "the window ended with status $?: $(cat window.log)"
  "$linux" replay "$saves"/replays/*.replay --json --data-dir linux | jq --exit-status '.heroes[0].shots > 0' >/dev/null ||
    fail "the window's replay does not show her firing"
}

check_party() {
  local host guest
  "$linux" host --headless --bind 127.0.0.1:0 --rules quick.toml --json --data-dir linux >host.json 2>host.log &
  host=$!
  wait_for 'throng join ' host.log
  wine "$exe" join "$(sed -n 's/.*throng join //p' host.log)" --headless --json >guest.json 2>guest.log &
  guest=$!
  wait_for 'Playing in seat 1' guest.log
  sleep 15
  kill -TERM "$host"
  wait "$host" || fail "the Linux host failed: $(cat host.log)"
  wait "$guest" || fail "the guest failed: $(cat guest.log)"
  [ "$(jq .hash host.json)" = "$(jq .hash guest.json)" ] || fail "the guest and the Linux host ended in different hashes"
}

[ "$#" -gt 0 ] || set -- doctor replay save window party
build
# As the tests build it, so that nothing is compiled twice.
cargo test --locked --workspace --test command_line --no-run
enter_scratch_folder
for part in "$@"; do
  declare -F "check_$part" >/dev/null || give_up "there is no part \`$part\`. There are doctor, replay, save, window and party."
  "check_$part"
  say "Under Wine, $part passed."
done
