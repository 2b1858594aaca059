# Tests every push on three systems. A tag such as v1.2.0 also builds the downloads, and leaves
# them in a draft release.
name: Check

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run the linters and the tests
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool zbar-tools
          python tools/check.py
      - name: Run the tests
        if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -q -n auto

  download:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # A download needs a glibc as new as its Python's, so this is the oldest Ubuntu on offer.
          - { system: linux, os: ubuntu-22.04 }
          - { system: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      SYSTEM: ${{ matrix.system }}
      PROGRAM: build/${{ matrix.system }}/link-night/link-night${{ matrix.system == 'windows' && '.com' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/package.py "$SYSTEM"
      - name: See that its version is the tag's, and that it plays
        env:
          SDL_VIDEODRIVER: dummy
        run: |
          test "$("$PROGRAM" --version | tr -d '\r')" = "link-night ${GITHUB_REF_NAME#v}"
          "$PROGRAM" demo --game party --seed 1
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
