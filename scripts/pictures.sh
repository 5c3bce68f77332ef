#!/usr/bin/env bash
# Makes each picture under docs/pictures from the scenario of its name, and the animation from a night that bots play.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

picture() {
  ./run run "docs/pictures/$1.toml" --screenshot "docs/pictures/$1.png" "${@:2}" >/dev/null
}

# The last seconds of a night that is stopped at this time.
animation() {
  local seconds=$1 length=$2 work=target/animation
  rm -rf "$work"
  mkdir -p "$work"
  ./run run night --density 10 --seed 1 --seconds "$seconds" --record "$work/night.replay" >/dev/null
  ./run replay "$work/night.replay" --screenshot "$work/night.png" --size 800x450 \
    --frames-from $(((seconds - length) * 60)) >/dev/null
  # Only key frames, since a fading tint leaves blocks behind in the others.
  img2webp -kmax 1 -lossy -q 30 -d 50 "$work"/night-*.png -o docs/pictures/night.webp
}

command -v img2webp >/dev/null || install_packages webp
animation 476 6
picture monsters --size 1280x720
picture wave --size 1280x720
picture hand --size 1280x720
picture siege --size 1280x720
picture stair --size 1280x720
picture horde --view above --size 1280x720
picture armies --view above --size 1280x720
