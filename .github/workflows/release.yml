name: Test and release

on:
  push:
    branches: [main]
    tags: ["**"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04, app: setupgen}
          - {system: windows, runner: windows-latest, app: setupgen.exe}
          - {system: macos, runner: macos-latest, app: setupgen}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[dev,app]"
      - run: python -m pytest --all
      - run: pyinstaller scripts/setupgen.spec
      - name: Test the app
        run: python -m pytest tests/cli/test_desktop.py
        env:
          SETUPGEN_APP: dist/${{ matrix.app }}
      - name: Archive it, as a bare download would lose the right to run
        if: matrix.system != 'windows'
        working-directory: dist
        run: tar -czf setupgen-${{ matrix.system }}.tar.gz setupgen && rm setupgen
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install .
      - run: python scripts/release_files.py dist
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
