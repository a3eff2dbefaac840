name: Test, build and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs the glibc that it was built against, or a newer one.
          - { system: linux-x86_64, runner: ubuntu-24.04, container: "debian:12" }
          - { system: windows-x86_64, runner: windows-latest }
          - { system: macos-arm64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
    steps:
      - name: Get Debian's Git and Python
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends ca-certificates git libpython3-dev locales python3-venv
          python3 -m venv /opt/python
          echo /opt/python/bin >>"$GITHUB_PATH"
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Keep line ends as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: |
          version=v$(python -c 'import game; print(game.__version__, end="")')
          [[ $GITHUB_REF_NAME == "$version" ]] || { echo "::error::The tag should be $version."; exit 1; }
      - name: Install
        id: install
        run: python -m pip install --editable ".[dev]"

      - name: Lint, test and try the packages
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test, and try the packages
        if: runner.os != 'Linux'
        run: |
          python run.py test
          python -m pytest -m delivery tests/delivery/test_packages.py

      # Built even after a failed test, so that the fault can be looked at on that system.
      - name: Build
        id: build
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: |
          pyinstaller build.spec
          rm -rf dist/detective-game
      - name: Unpack the download and try it
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: python -m pytest -m delivery tests/delivery/test_executable.py --download="$(echo dist/*)"
      - name: Build the wheel and the sdist
        if: runner.os == 'Linux'
        run: python -m build
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Publish the downloads as a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: |
            下载适合你的电脑的文件，解压后打开“使用说明 Read me.txt”。Windows 请选名字里带 windows 的那个。

            Download the file for your computer, unpack it, and open “使用说明 Read me.txt”.
            On a Mac, arm64 is for Apple silicon and x86_64 for Intel.
        run: |
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "$NOTES" \
            --title "侦探游戏 Detective Game ${GITHUB_REF_NAME#v}"
