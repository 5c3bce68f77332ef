#!/usr/bin/env bash
# Builds the Python package's wheel, and runs its tests and its example in a fresh environment outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

python_environment "$folder/environment" pytest==9.2.0 matplotlib==3.11.2
# Without optimisation it builds in a third of the time, and the driver does nearly all the work.
MATURIN_PEP517_ARGS="--profile dev" "$folder/environment/bin/pip" wheel --quiet --disable-pip-version-check --no-deps \
  --wheel-dir "$folder" ./benches/python
python_environment "$folder/environment" "$folder"/throng-*.whl
cp benches/python/tests/*.py benches/python/examples/corridor.py "$folder"
cd "$folder"

others=$(ldd environment/lib/*/site-packages/throng/*.so |
  grep -Ev '(linux-vdso|ld-linux[^ ]*|libc|libm|libdl|librt|libpthread|libgcc_s)\.so' || true)
[ -z "$others" ] || give_up "the package links more than the C runtime: $others"

environment/bin/pytest --quiet test_*.py
environment/bin/python corridor.py
[ -s corridor.png ]
