"""Plays the real app to make the README's pictures: `python -m tools.build_screenshots`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
import pytest
from PIL import Image

from tests.support.campaign import open_at
from tests.support.engine import dealt
from tests.support.player import Player

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1440, 900)
FILM_SIZE = (960, 600)
FRAME_MILLISECONDS = 50
NAMES = {"en": ("Ada", "Ben", "Mei"), "zh": ("阿岚", "老周", "小梅")}
ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
OPENING = "inspect 2, interrogate 1, bet 6 4; bet 4 2, inspect 3, bet 1 4; inspect 6, inspect 2"
ENDING = "bet 6 5; bet 2 5, bet 2 3, bet 3 4"


@contextmanager
def playing(language: str) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        player = Player(Path(folder), patch, size=SIZE, language=language, reduced_motion=False)
        yield player
        player.close()


def picture(player: Any) -> Image.Image:
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(player.app.window.surface, "RGB"))


def still(player: Any, name: str) -> None:
    player.post(pygame.WINDOWLEAVE)
    player.wait(1)
    picture(player).save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)


def film(player: Any, name: str) -> None:
    frames = []
    while not player.scene.board.playback.finished:
        player.tick(FRAME_MILLISECONDS / 1000)
        frames.append(picture(player).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    durations = [FRAME_MILLISECONDS] * (len(frames) - 1) + [3000]
    frames[0].save(FOLDER / f"{name}.webp", save_all=True, append_images=frames[1:], duration=durations, quality=72)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    for language, names in NAMES.items():
        with playing(language) as player:
            player.load(dealt(ROW, HANDS, OPENING), names, hints=True)
            player.take_turn()
            player.drag("bet.5", "card.5")
            still(player, f"table-{language}")
    with playing("en") as player:
        still(player, "title")
        player.load(dealt(ROW, HANDS, f"{OPENING}, {ENDING}"), NAMES["en"])
        player.take_turn()
        player.post(pygame.WINDOWLEAVE)
        player.wait(0.3)
        film(player, "resolution")
        player.click("review", "reason")
        still(player, "review")
        player.press(pygame.K_F1)
        still(player, "rulebook")
        open_at(player, "entertainer", "opening")
        player.click("next")
        still(player, "story")
        player.click("skip")
        still(player, "card")


if __name__ == "__main__":
    main()
