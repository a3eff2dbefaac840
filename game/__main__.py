"""`python -m game`, and the entry point of the packaged app."""

# Only modules that Python has already loaded: any other, even pathlib, could come from the working folder.
import os
import sys


def _drop_working_folder_from_path() -> None:
    """`python -m` puts it first on the path, where a random.py of the user's would hide Python's own."""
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
    _drop_working_folder_from_path()
    from game.cli import main

    sys.exit(main())
