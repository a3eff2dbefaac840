"""`detective-game`: the window, or a subcommand that never imports pygame."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        # A frozen app starts its worker processes by running itself again.
        multiprocessing.freeze_support()
    if arguments is None:
        arguments = sys.argv[1:]
    if not arguments:
        from game.launch import run_window

        return run_window()
    from game.cli.dispatch import run

    return run(arguments)
