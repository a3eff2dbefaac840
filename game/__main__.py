"""`python -m game`, and the entry point of the packaged app."""

# Until the path is safe, only what Python has already loaded may be imported, and pathlib is not.
import os
import sys


def _distrust_working_folder() -> None:
    """`python -m` puts it first on the path, where a random.py of the user's would stand in for Python's own."""
    if sys.flags.safe_path or getattr(sys, "frozen", False) or not sys.path:
        return
    try:
        if not os.path.samefile(sys.path[0], os.curdir):  # noqa: PTH121
            return
        folder = sys.path.pop(0)
        is_ours = os.path.samefile(os.path.join(folder, "game", "__main__.py"), __file__)  # noqa: PTH118, PTH121
    except OSError:
        return
    if is_ours:  # a checkout: after the standard library, but before any installed copy of the game
        installed = (index for index, entry in enumerate(sys.path) if entry.endswith("-packages"))
        sys.path.insert(next(installed, len(sys.path)), folder)


if __name__ == "__main__":
    try:
        _distrust_working_folder()
        from game.cli import main
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(main())
