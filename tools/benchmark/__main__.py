"""Runs the parts, prints their figures, and exits with 1 if one misses its target."""

import argparse
import compileall
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

import psutil

from tools.benchmark.figure import HEADER

# Each is a module with a `measure()` that yields figures.
PARTS = ("frames", "startup", "idle", "memory", "odds", "playouts")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"{', '.join(PARTS)}; by default all")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL would swallow a request to stop
    for package in ("engine", "game"):  # as an installed game is
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    load = psutil.getloadavg()[0]
    print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores, load {load:.1f}")
    print(HEADER)
    missed = False
    for part in parts:
        for figure in import_module(f"tools.benchmark.{part}").measure():
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
