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
        # The Linux packages run only on systems as new as the one that built them.
        os: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      DICETRIP_THROWAWAY: "1" # Lets a test run the Windows installer.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install system packages
        if: runner.os == 'Linux'
        run: sudo python3 packaging/run.py system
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

      - uses: actions/upload-artifact@v4
        with:
          name: dicetrip-${{ runner.os }}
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
