name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

# A newer push makes the run for an older one pointless.
concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      # The scripts install Debian's packages, and a newer Rust may bring new lints.
      image: rust:1.95-bookworm
      # The browser tests make a network of their own, and Chromium needs more shared memory than Docker's default.
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN --shm-size 1g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      # The checkout belongs to another user than the container's, which Git would refuse.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  windowless:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      # The tests that open a window are marked as ignored.
      - run: cargo test --locked --no-fail-fast
