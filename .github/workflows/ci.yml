name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux packages run only on systems as new as the one that built them.
          - { name: linux, os: ubuntu-24.04, container: "debian:12" }
          - { name: windows, os: windows-latest }
          - { name: macos-arm64, os: macos-latest }
          - { name: macos-x86_64, os: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.container || '' }} # Empty means none.
      options: --init --shm-size=1g
    timeout-minutes: 60
    env:
      DICETRIP_THROWAWAY: "1" # Lets a test run the Windows installer.
    steps:
      - name: Install Python and git
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python-is-python3 python3
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress

      - run: python packaging/run.py test
      - run: python packaging/run.py test -m soak -k test_a_short_run
        if: runner.os == 'Linux'
      - run: python packaging/run.py lint
        if: runner.os == 'Linux'
      - run: python packaging/run.py bundle
      - run: python packaging/run.py test -m bundle

      - uses: actions/upload-artifact@v6
        with:
          name: dicetrip-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
          compression-level: 0

  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - run: sudo python3 packaging/run.py system
      - run: python packaging/run.py test
