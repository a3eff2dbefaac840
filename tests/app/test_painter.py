"""The app as it is launched, with slow art made on a thread, ends up showing what it shows without one."""

import time

import pygame

from game import routes
from game.ui import painter
from tests.support import tour
from tests.support.campaign import open_at
from tests.support.engine import dealt


def settle(player):
    """Until the painter, and the work done ahead, have been quiet for a while."""
    deadline, quiet = time.monotonic() + 120, 0
    while quiet < 3:
        assert time.monotonic() < deadline
        quiet = 0 if player.tick() or painter.busy() else quiet + 1
        time.sleep(0.002 * painter.busy())
    return player.pixels()


def test_no_draft_or_stand_in_is_left_on_screen(launch, tmp_path):
    def pictures(name, **options):
        (tmp_path / name).mkdir()
        player = launch(tmp_path / name, **options)
        player.load(dealt(tour.ROW, tour.HANDS, tour.OPENING))  # before any art is ready
        player.take_turn()
        yield settle(player)
        for size in ((1300, 700), (1100, 800)):
            player.resize(size)
            while player.app.renderer.drawn_size != size:
                player.tick(0.05)
        yield settle(player)
        open_at(player, "photographer", "card")
        player.click("chapters")
        yield settle(player)

    at_once, later = list(pictures("at once")), list(pictures("later", preload=routes.preload))
    assert len(set(at_once)) == 3
    assert [one == other for one, other in zip(at_once, later, strict=True)] == [True] * 3


def test_a_picture_that_is_still_being_drawn_is_saved_before_the_game_ends(launch, tmp_path):
    player = launch(preload=routes.preload)
    player.click("more", "sandbox", "notation", "picture")
    launch()
    (path,) = (tmp_path / "exports").iterdir()
    assert pygame.image.load(path).size == (1600, 1200)
