"""`python -m game`, and the entry point of the packaged app."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
