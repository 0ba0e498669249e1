name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # This is the relay on which online rooms are made. If the repository has no such variable, the builds name no relay.
  COIL_RELAY: ${{ vars.COIL_RELAY }}
  # This is the address of the web version. Links that are made on the desktop, or in a frame on another site, lead
  # there.
  COIL_WEB_ADDRESS: ${{ vars.COIL_WEB_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
  # The web version is built once, into this folder, and the desktops' archives include it.
  COIL_SITE: site

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - run: scripts/web --build site
      - run: scripts/release web tools server
      - run: unzip dist/*-web.zip -d pages
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: archives-web
          path: dist/*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pages

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    # Linux builds in an older Debian, because the program needs the C library that it was built with, or a later one.
    container: ${{ matrix.os == 'ubuntu-latest' && 'rust:1-bookworm' || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - run: rustup update stable && rustup default stable
      - run: scripts/release desktop
      - uses: actions/upload-artifact@v7
        with:
          name: archives-${{ matrix.os }}
          path: dist/*

  release:
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: archives-*
          merge-multiple: true
          path: archives
      - run: scripts/release notes
        env:
          COIL_SOURCE_ADDRESS: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/
      - run: gh release create "$GITHUB_REF_NAME" archives/* --title "Coil $GITHUB_REF_NAME" --notes-file dist/notes.md
        env:
          GH_TOKEN: ${{ github.token }}
          # In a fork, `gh` might otherwise choose the repository that was forked.
          GH_REPO: ${{ github.repository }}

  page:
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
        uses: actions/deploy-pages@v5
