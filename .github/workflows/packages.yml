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
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

jobs:
  package:
    name: ${{ matrix.system }}-${{ matrix.processor }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, processor: x86_64, runner: windows-2022 }
          - { system: macos, processor: arm64, runner: macos-15 }
          - { system: macos, processor: x86_64, runner: macos-15-intel }
          - { system: linux, processor: x86_64, runner: ubuntu-24.04 }
          - { system: linux, processor: arm64, runner: ubuntu-24.04-arm }
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Install a virtual desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install -y --no-install-recommends <.ci/debian-packages.txt
      - run: python build/dev.py package
      - run: python build/dev.py smoke
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}-${{ matrix.processor }}
          path: dist/${{ matrix.system }}/
          if-no-files-found: error
      - if: ${{ !cancelled() && runner.os == 'Linux' }}
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-${{ matrix.processor }}
          path: .work/release/linux/screenshots/
          include-hidden-files: true

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: builds
      - run: python3 -m build.release.publish "$GITHUB_REF_NAME" builds
        env:
          GH_TOKEN: ${{ github.token }}
