"""Drawing only shows a scene's state: files are read in `update`, `revealed` or the constructor."""

import os
import sys
import threading
from functools import cache
from pathlib import Path

import assets
from game.app.renderer import Renderer

ASSETS = Path(assets.__file__).parent
_watching = []  # holds the list to record in, while a scene is drawn


def _audit(event, arguments):
    # Another thread may be reading the source for a traceback, as one does when a lab's worker is stopped.
    drawing = _watching and threading.current_thread() is threading.main_thread()
    if drawing and event in ("open", "os.scandir", "os.listdir") and not isinstance(arguments[0], int):
        path = Path(os.fsdecode(arguments[0]))
        is_import = any(frame.f_code.co_name == "_find_and_load" for frame in _callers())
        if not (is_import or path.is_relative_to(ASSETS)):
            _watching[-1].append(path)


def _callers():
    frame = sys._getframe()
    while frame := frame.f_back:
        yield frame


@cache
def _add_the_hook():
    sys.addaudithook(_audit)  # it cannot be removed, but does nothing while `_watching` is empty


def watch_drawing(monkeypatch):
    """Collects the files and folders that drawing opens from now on, other than the assets."""
    _add_the_hook()
    paths, draw = [], Renderer._draw

    def watched(*arguments, **options):
        _watching.append(paths)
        try:
            return draw(*arguments, **options)
        finally:
            _watching.pop()

    monkeypatch.setattr(Renderer, "_draw", watched)
    return paths
