# A tag such as v0.1.0 builds the three packages and drafts a release. A run by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The package needs a glibc at least as new as its builder's, so build in an old Ubuntu.
          - os: ubuntu-24.04
            image: ubuntu:22.04
            program: dist/Starboard/Starboard
          - os: windows-2022
            program: dist/Starboard/Starboard-Console.exe
          - os: macos-15
            program: dist/Starboard.app/Contents/MacOS/Starboard
    runs-on: ${{ matrix.os }}
    container:
      # A job with no image runs directly on the runner.
      image: ${{ matrix.image || '' }}
      # Without an init process, the processes that tests orphan would stay as zombies.
      options: --init
      env:
        LANG: C.UTF-8
        # The runner's cached Pythons need its newer glibc. An empty cache makes setup-python
        # download the build for 22.04.
        AGENT_TOOLSDIRECTORY: /opt/python
    timeout-minutes: 30
    steps:
      - name: Install Git, and the libraries that Python needs
        if: matrix.image
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
            ca-certificates git libexpat1 libreadline8 libsqlite3-0
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "VERSION = \"${GITHUB_REF_NAME#v}\"" engine/version.py
      - name: Lint, test and play
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Build
        run: python build/run.py archive
      - name: Have the package play a game in two processes, and draw one
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" arena helios --seats easy,easy,easy --games 2 --jobs 2
          "$PROGRAM" shot tests/fixtures/red-planet-midgame.json "$RUNNER_TEMP/shot.png"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/Starboard-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Starboard-* >SHA256SUMS
          page="$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md"
          gh release create "$GITHUB_REF_NAME" Starboard-* SHA256SUMS --draft --verify-tag \
            --title "Starboard ${GITHUB_REF_NAME#v}" \
            --notes "The packages are unsigned. [Installing]($page) says how to open them."
