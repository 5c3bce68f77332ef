#!/usr/bin/env bash
# Makes each picture under docs/pictures from the scenario of its name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

picture() {
  ./run run "docs/pictures/$1.toml" --screenshot "docs/pictures/$1.png" "${@:2}" >/dev/null
}

picture shatter --view above --size 1600x800
picture monsters --size 1280x720
picture wave --size 1280x720
picture hand --size 1280x720
picture siege --size 1280x720
picture stair --size 1280x720
picture horde --view above --size 1280x720
