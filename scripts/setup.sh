# shellcheck shell=bash
# Finds or installs what Throng needs. All of it speaks on standard error.

say() { printf '%s\n' "$*" >&2; }

# Status 3 is a fault of the machine, as it is for the program.
give_up() {
  say "error: $*"
  exit 3
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  if [ "$(id -u)" -eq 0 ]; then
    say "Installing ${missing[*]}."
  elif command -v sudo >/dev/null; then
    say "Installing ${missing[*]} through sudo, which may ask for your password."
    as_root=(sudo)
  else
    give_up "as root, run: apt-get install ${missing[*]}"
  fi
  # One unreachable source fails the update, and need not fail the install.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    give_up "could not install ${missing[*]}"
}

require_rust() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$1/Cargo.toml")
  # A shell opened before rustup ran does not have it on its path.
  command -v cargo >/dev/null || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
  if [ -n "$found" ] && command -v cargo >/dev/null && [ "$(printf '%s\n' "$needed" "$found" | sort -V | head -n 1)" = "$needed" ]; then
    return 0
  fi
  local fix="curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
  command -v rustup >/dev/null && fix="rustup update stable && rustup default stable"
  give_up "Throng needs Rust $needed or newer, and this machine has ${found:-none}. Run:
  $fix"
}

has_libraries() {
  [[ $(PATH="$PATH:/sbin" ldconfig -p 2>/dev/null) == *libvulkan.so* ]] && pkg-config --exists alsa libudev 2>/dev/null
}

require_libraries() {
  if has_apt; then
    install_packages libvulkan1 mesa-vulkan-drivers libvulkan-dev gcc libc6-dev pkg-config libasound2-dev libudev-dev \
      libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
  elif [ "$(uname -s)" = Linux ] && ! has_libraries; then
    say "Throng needs a C compiler, Vulkan with a driver, and the ALSA and udev headers. Some are missing. Install:
  Fedora:  gcc pkgconf alsa-lib-devel systemd-devel libxkbcommon-x11 vulkan-loader mesa-vulkan-drivers
  Arch:    gcc pkgconf alsa-lib libxkbcommon-x11 vulkan-icd-loader vulkan-swrast, or your GPU's driver
The tests also need Xvfb, xdotool, xev, setxkbmap, Openbox, Sway and wl-clipboard."
  fi
}

# Prints the manifest of SwiftShader, a software driver unrelated to Mesa's. Debian ships it with Chromium.
swiftshader() {
  has_apt || return 1
  install_packages chromium
  dpkg-query --listfiles chromium chromium-common 2>/dev/null | grep 'vk_swiftshader_icd.json$'
}

# Prints the manifest of conda-forge's lavapipe, which is newer and faster than Debian's.
newer_lavapipe() {
  local prefix=$1/target/lavapipe
  if [ ! -d "$prefix/share/vulkan" ]; then
    command -v micromamba >/dev/null || return 1
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge mesa-lavapipe >&2 || return 1
  fi
  ls "$prefix"/share/vulkan/icd.d/lvp_icd*.json
}

# Installs conda-forge's Rust in a folder, with the other packages named. A standard library fits only the compiler
# that built it, so they come together.
conda_rust() {
  local version=1.96.0 packages=(rust "${@:2}")
  [ ! -x "$1/bin/cargo" ] || return 0
  command -v micromamba >/dev/null || give_up "this needs micromamba, to fetch other platforms' standard libraries"
  micromamba create --yes --quiet --prefix "$1" --channel conda-forge "${packages[@]/%/=$version}" >&2 ||
    give_up "could not install ${packages[*]} $version"
}

# Makes a Python environment in a folder, and gives pip the other arguments.
python_environment() {
  if ! python3 -c 'import ensurepip' 2>/dev/null; then
    has_apt || give_up "this needs Python 3, with venv"
    install_packages python3-venv
  fi
  [ -x "$1/bin/pip" ] || python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}" >&2 || give_up "pip could not install ${*:2}"
}

# Runs a command with only the driver of this manifest in view.
on_driver() {
  VK_ICD_FILENAMES=$1 VK_DRIVER_FILES=$1 "${@:2}"
}
