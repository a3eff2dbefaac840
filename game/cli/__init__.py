"""`detective-game`: the window, or a subcommand that opens none."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130  # what a shell reports for a program ended by SIGINT
ORPHANED = 1


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status. Without `arguments`, it takes those of the process."""
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Sequence[str]) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        # A frozen app starts a worker by running itself again. In a worker, this call never returns.
        try:
            multiprocessing.freeze_support()
        except (OSError, EOFError):
            # The game was killed as this worker started. Left to Windows' build, the error would wait in a dialog.
            return ORPHANED
    if not arguments:
        from game.launch import run_window

        return run_window()
    from game.cli.dispatch import run

    return run(arguments)
