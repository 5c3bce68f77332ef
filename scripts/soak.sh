#!/usr/bin/env bash
# The long checks, one job to a core. Names choose among the parts, and with none it runs them all.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

# The longest go first.
all_parts=(hashes balance late crowd endless party kills cluster whole order join maze)
modes=(horde siege night stair)
built=${CARGO_TARGET_DIR:-target}
# It holds copies of the programs, so that the checkout can be built again meanwhile, and each job's output.
folder=$built/soak

jobs_of() {
  case "$1" in
    balance) printf 'balance %s\n' horde "night 100" siege "night 10" "night 1" stair ;;
    late | whole) printf "$1 %s\n" "${modes[@]}" ;;
    crowd) printf 'crowd %s\n' elements danger tide sides ;;
    party) printf 'party %s\n' clean lossy ;;
    *) echo "$1" ;;
  esac
}

find_drivers() {
  local driver
  drivers=()
  if driver=$(newer_lavapipe "$PWD"); then drivers+=("$driver"); else say "No newer lavapipe: it needs micromamba."; fi
  if driver=$(swiftshader); then drivers+=("$driver"); else say "No SwiftShader: it comes with Debian's chromium."; fi
  [ "${#drivers[@]}" -gt 0 ] || give_up "there is no second driver to compare with"
}

# Builds and installs what a part needs, which two jobs could not do at once.
prepare() {
  case "$1" in
    hashes) find_drivers ;;
    party)
      find_drivers
      # Four processes must keep to the real clock.
      cargo build --quiet --locked --release --bin throng
      cp "$built/release/throng" "$folder/throng-release"
      ;;
    cluster)
      [ "$(id -u)" -eq 0 ] || give_up "\`cluster\` starts a Slurm of its own, which needs root. Run it in a container"
      install_packages parallel slurmctld slurmd slurm-client munge jq
      cargo build --quiet --locked --package throng --no-default-features
      cp "$built/debug/throng" "$folder/throng-no-desktop"
      ;;
  esac
}

check_hashes() {
  local expected found driver
  find_drivers
  expected=$("$folder/soak" hashes)
  printf '%s\n' "$expected"
  for driver in "${drivers[@]}"; do
    found=$(on_driver "$driver" "$folder/soak" hashes)
    printf '%s\n' "$found"
    [ "$found" = "$expected" ] || {
      say "error: $driver computes different fights"
      return 1
    }
  done
}

run_job() {
  # Lavapipe spends longer handing a small dispatch to its threads than running it. These two look for races between them.
  [[ $1 == hashes || $1 == order ]] || export LP_NUM_THREADS=0
  case "$1" in
    hashes) check_hashes ;;
    order) THRONG_FIGHTS=500 cargo test --quiet --locked --workspace --lib any_content_gives_one_hash ;;
    party)
      find_drivers
      # Two drivers at least: this machine's own stands in if only one other was found.
      "$folder/party" "$folder/throng-release" "$2" 1 "${drivers[@]}" ""
      ;;
    join)
      # In an early wave, in the largest, and with as many standing as a night allows.
      "$folder/soak" join night "" 2 14
      "$folder/soak" join night "waves = { first = 1000, batch = 40 }" 1
      ;;
    kills) python3 scripts/kills.py "$folder/throng" "$RANDOM" ;;
    cluster) scripts/cluster.sh "$(realpath "$folder/throng-no-desktop")" ;;
    *) "$folder/soak" "$@" ;;
  esac
}

report_job() {
  local log verdict=passed
  log=$folder/$(tr ' ' - <<<"$*").log
  scripts/soak.sh --job "$@" >"$log" 2>&1 || { verdict=FAILED && echo "$*" >>"$folder/failures"; }
  printf '== %s: %s in %d s\n%s\n' "$*" "$verdict" "$SECONDS" "$(cat "$log")"
}

if [ "${1-}" = --job ]; then
  run_job "${@:2}"
  exit
fi

[ "$#" -gt 0 ] || set -- "${all_parts[@]}"
for part in "$@"; do
  [[ " ${all_parts[*]} " == *" $part "* ]] || {
    say "error: there is no part \`$part\`. The parts are: ${all_parts[*]}"
    exit 2
  }
done

rm -rf "$folder" && mkdir -p "$folder"
# Built as the tests are, so that a sum that wraps is a panic. The driver takes nearly all the time either way.
cargo test --quiet --workspace --locked --no-run
cp "$built"/debug/{soak,party,throng} "$folder"
for part in "$@"; do prepare "$part"; done

export folder
export -f report_job
for part in "$@"; do jobs_of "$part"; done | xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'report_job "$@"' report_job
if [ -s "$folder/failures" ]; then
  say "error: these jobs failed, and their output is in $folder:"
  sed 's/^/  /' "$folder/failures" >&2
  exit 1
fi
echo "The soak passed."
