name: App

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where glibc is at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Test, lint, build and smoke-test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test, build and smoke-test
        if: runner.os != 'Linux'
        env:
          # Qt's offscreen platform finds no fonts on Windows by itself.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }}
        run: |
          python -m pip install --constraint constraints.txt --editable '.[dev,app]'
          QT_QPA_PLATFORM=offscreen python -m pytest
          python packaging/build.py
          python -m pytest -o pythonpath=packaging packaging/smoke.py
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.11'
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
