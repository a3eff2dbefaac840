name: Test and build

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
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    steps:
      - name: Keep line ends as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install
        id: install
        run: python -m pip install --editable ".[dev]"

      - name: Lint, test and try the builds in a real window
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test
      - name: Try the builds from the command line
        if: ${{ !cancelled() && runner.os != 'Linux' && steps.install.outcome == 'success' }}
        run: python -m pytest -m delivery tests/delivery

      # Built even after a failed test, so that the fault can be looked at on that system.
      - name: Build
        id: build
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        # Archived here, because an upload drops permissions and symbolic links.
        run: |
          pyinstaller build.spec
          mkdir upload
          case "$RUNNER_OS" in
            Linux)
              tar -czf upload/detective-game-linux.tar.gz -C dist detective-game
              python -m build --outdir upload
              ;;
            macOS) ditto -c -k --keepParent "dist/Detective Game.app" upload/detective-game-macos.zip ;;
            Windows) python -m zipfile -c upload/detective-game-windows.zip dist/detective-game ;;
          esac
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        with:
          name: detective-game-${{ matrix.system }}
          path: upload/
          if-no-files-found: error
