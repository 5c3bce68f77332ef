name: Platforms

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  platform:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # The binary needs a C library at least as new as the one that it was built with, so that is Debian 12's.
          - { name: linux-x86_64, os: ubuntu-latest, container: "rust:1.95-bookworm", program: throng, features: "" }
          - { name: windows-x86_64, os: windows-latest, program: throng.exe, features: throng/static-dxc }
          - { name: macos-arm64, os: macos-latest, program: throng, features: "" }
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      FEATURES: ${{ matrix.features }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install the libraries, a software driver, an X server and the packaging tools
        if: runner.os == 'Linux'
        run: >-
          . scripts/setup.sh && require_libraries &&
          install_packages xvfb xdotool x11-utils x11-xkb-utils openbox sway wl-clipboard p7zip-full npm python3
      - name: Build
        run: cargo build --locked --release --package throng --features "$FEATURES"
      - name: Gather the licences of what is built in
        run: python3 scripts/notices.py THIRD-PARTY-NOTICES.txt "$FEATURES"
      - name: Zip
        run: >-
          7z a throng-${{ matrix.name }}.zip ./target/release/${{ matrix.program }}
          README.md LICENSE-MIT LICENSE-APACHE THIRD-PARTY-NOTICES.txt docs
      - uses: actions/upload-artifact@v5
        with:
          name: throng-${{ matrix.name }}
          path: throng-${{ matrix.name }}.zip
          if-no-files-found: error
      - name: Check the adapter
        run: ./target/release/${{ matrix.program }} doctor
      - name: Test
        run: cargo test --locked --workspace --no-fail-fast --features "$FEATURES"
