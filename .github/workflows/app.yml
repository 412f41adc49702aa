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
  linux:
    runs-on: ubuntu-24.04
    # A bundle needs a glibc as new as its builder's. Debian 12's is 2.36, whatever the runner's is.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git make python3
      - uses: actions/checkout@v7
      - name: Test, lint, build and smoke-test
        run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*.tar.gz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt --editable '.[dev,app]'
      - run: python -m pytest
      - run: python packaging/build.py
      - run: python -m pytest -o pythonpath=packaging packaging/smoke.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  versions:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: test, python: "3.12" }
          - { target: test, python: "3.13" }
          - { target: test, python: "3.14" }
          - { target: test, python: "3.15" }
          - { target: test-lowest, python: "3.11" }
          - { target: test-newest, python: "3.11" }
          - { target: test-newest, python: "3.15" }
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: make ${{ matrix.target }}

  release:
    # Even after a failure: a system that failed has uploaded no archive, and the others have.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives, also when a failed job is run again
        run: |
          ls archives/*
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
