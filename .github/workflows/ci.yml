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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install system packages
        if: runner.os == 'Linux'
        run: sudo python3 packaging/run.py system
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress

      - run: python packaging/run.py test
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
