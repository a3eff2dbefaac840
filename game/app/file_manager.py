"""Opening a folder in the system's file manager, without waiting for it."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread

from game.storage.trouble import cause_of
from game.words.i18n import t

_LIBRARY_PATHS = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def open_folder(folder: Path, failed: Callable[[str], object]) -> None:
    """`failed` is given the cause in the player's words, perhaps later and on another thread."""
    try:
        if os.path.isdir(folder):  # noqa: PTH112 (it never raises)
            _open(folder.absolute(), failed)
        else:
            failed(t("export.cause.gone"))
    except OSError as error:
        failed(cause_of(error))


if sys.platform == "win32":

    def _open(folder: Path, failed: Callable[[str], object]) -> None:
        import ctypes

        # A frozen game has Windows look among its own libraries first, and a child would inherit that.
        bundle, search_first = getattr(sys, "_MEIPASS", None), ctypes.windll.kernel32.SetDllDirectoryW
        search_first(None)
        try:
            os.startfile(folder)
        finally:
            search_first(bundle)

else:

    def _open(folder: Path, failed: Callable[[str], object]) -> None:
        opener, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        try:
            process = subprocess.Popen(
                [opener, folder],
                stdin=nowhere,
                stdout=nowhere,
                stderr=nowhere,
                env=_environment_outside(),
                start_new_session=True,  # the file manager outlives the game and its terminal
            )
        except FileNotFoundError:
            failed(t("export.cause.no_opener", opener=opener))
            return

        def wait() -> None:
            if process.wait():
                failed(t("export.cause.refused", opener=opener))

        Thread(target=wait, daemon=True).start()


def _environment_outside() -> dict[str, str]:
    """As it was before a frozen game put its own libraries first, which would break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        for name in _LIBRARY_PATHS:
            environment.pop(name, None)
            if original := environment.pop(f"{name}_ORIG", None):
                environment[name] = original
    return {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
