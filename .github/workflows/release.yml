name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # This is the relay on which online rooms are made. If the repository has no such variable, the builds name no relay.
  COIL_RELAY: ${{ vars.COIL_RELAY }}
  # This is the address of the web version. Links that are made on the desktop, or in a frame on another site, lead
  # there.
  COIL_WEB_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    # Linux builds in an older Debian, because the program needs the C library that it was built with, or a later one.
    container: ${{ matrix.os == 'ubuntu-latest' && 'rust:1-bookworm' || '' }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: scripts/release desktop
      - uses: actions/upload-artifact@v4
        with:
          name: coil-${{ matrix.os }}
          path: dist/*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: scripts/release web && unzip dist/*-web.zip -d site
      - uses: actions/upload-artifact@v4
        with:
          name: coil-web
          path: dist/*
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
