name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: packages-${{ github.ref }}
  cancel-in-progress: true

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-15 }
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Install a virtual desktop
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb openbox xdotool imagemagick binutils
      - run: python build/dev.py package
      - run: python build/dev.py smoke
      - uses: actions/upload-artifact@v4
        with:
          name: topple-table-${{ matrix.system }}
          path: dist/${{ matrix.system }}/
          if-no-files-found: error
      - if: ${{ !cancelled() && matrix.system == 'linux' }}
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: .work/release/linux/screenshots/
          include-hidden-files: true
