"""Drawing only shows a scene's state: files are read in `update`, `revealed` or the constructor."""

import os
import sys
from pathlib import Path

import pytest

import assets
from game.app.renderer import Renderer
from game.screens.menus.title import TitleScene
from tests.support import tour

ASSETS = Path(assets.__file__).parent
_watching = []  # holds the list to record in, while a scene is drawn


def _audit(event, arguments):
    if _watching and event in ("open", "os.scandir", "os.listdir") and not isinstance(arguments[0], int):
        path = Path(os.fsdecode(arguments[0]))
        is_import = any(frame.f_code.co_name == "_find_and_load" for frame in _callers())
        if not (is_import or path.is_relative_to(ASSETS)):
            _watching[-1].append(path)


def _callers():
    frame = sys._getframe()
    while frame := frame.f_back:
        yield frame


@pytest.fixture(scope="module")
def audit_hook():
    sys.addaudithook(_audit)  # it cannot be removed, but does nothing while `_watching` is empty


@pytest.fixture
def opened(audit_hook, monkeypatch):
    """The files and folders that drawing has opened."""
    paths, draw = [], Renderer._draw

    def watched(*arguments, **options):
        _watching.append(paths)
        try:
            return draw(*arguments, **options)
        finally:
            _watching.pop()

    monkeypatch.setattr(Renderer, "_draw", watched)
    return paths


@pytest.mark.parametrize("leg", tour.LEGS, ids=lambda leg: leg.__name__)
def test_drawing_opens_no_file_but_the_assets(opened, launch, leg):
    leg(launch())
    assert opened == []


def test_a_planted_read_is_noticed(opened, launch, monkeypatch):
    monkeypatch.setattr(TitleScene, "draw", lambda scene, canvas: Path(__file__).read_bytes())
    launch()
    assert Path(__file__) in opened
