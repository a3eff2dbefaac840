"""`detective-game`: the window, or a subcommand that opens none."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130  # what a shell reports for a program ended by SIGINT


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status. Without `arguments`, it takes those of the process, and its Ctrl+C too."""
    try:
        if arguments is not None:
            return _run(arguments)
        from game.cli.interrupts import quiet_interrupts

        with quiet_interrupts():
            if getattr(sys, "frozen", False):
                import multiprocessing

                # A frozen app starts its worker processes by running itself again.
                multiprocessing.freeze_support()
            return _run(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Sequence[str]) -> int:
    if not arguments:
        from game.launch import run_window

        return run_window()
    from game.cli.dispatch import run

    return run(arguments)
