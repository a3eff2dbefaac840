"""The result is shown as a picture, and saved only when asked."""

from types import SimpleNamespace

import pygame
import pytest

from game.screens.match import result_sheet
from game.ui import painter
from game.ui.canvas import Canvas
from tests.support.engine import random_match
from tests.support.evening import win
from tests.support.legibility import LONG_NAMES, faults


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_holds_every_case_and_is_saved_as_it_was_shown(launch, tmp_path, monkeypatch, language):
    made = []

    def recording(*arguments):
        made.append(Canvas(*arguments))
        made[-1].drawn_text = []
        return made[-1]

    monkeypatch.setattr(result_sheet, "Canvas", recording)
    player, match = launch(language=language), random_match(5)
    win(player, LONG_NAMES, match)
    player.click("share", "picture.case", "picture.result")
    (canvas,) = made
    assert not list(faults(SimpleNamespace(canvas=canvas, controls={})))
    headings = {f"Case {case}" if language == "en" else f"第 {case} 局" for case in range(1, match.state.case + 1)}
    assert len(headings) > 8 and headings <= {drawn.text for drawn in canvas.drawn_text}
    assert not (tmp_path / "exports").exists()
    player.click("save_picture")
    saved = pygame.image.load(tmp_path / "exports/detective-game-result.png")
    assert pygame.image.tobytes(saved, "RGB") == pygame.image.tobytes(canvas.surface, "RGB")


def test_saving_before_the_painter_has_finished_still_saves_it(launch, tmp_path):
    player = launch()
    win(player)
    painter.start()
    try:
        player.click("share")
        player.press(pygame.K_RETURN)
        player.wait_for("open_folder")
    finally:
        painter.stop()
    assert pygame.image.load(tmp_path / "exports/detective-game-result.png").width == 1600
